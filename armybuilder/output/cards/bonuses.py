"""A card's stats are final, so it must not state a bonus again: a player would add it twice."""

import re

from armybuilder.rules import Entry, Game
from armybuilder.rules.model.effects import ADD, SET, Effect

_SENTENCE_BREAK = re.compile(r"(?<=\.)\s+")
_CLAUSE_BREAK = re.compile(r",? and |[,;] ")
_BONUS = re.compile(r"[-+−]\d+(?:\.\d+)?[\"″”]? (?:to )?(.+)")
_SETTING = re.compile(r"(.+) \d+(?:\.\d+)?[\"″”+]?\.?")


def stats_changed(game: Game, entry: Entry) -> set[str]:
    """Every name, in lower case, of the stats that the entry adds to or takes from."""
    return _stat_names(game, [effect for effect in entry.effects if effect.operation is ADD])


def stats_set(game: Game, entry: Entry) -> set[str]:
    """Every name, in lower case, of the stats that the entry sets."""
    return _stat_names(game, [effect for effect in entry.effects if effect.operation is SET])


def _stat_names(game: Game, effects: list[Effect]) -> set[str]:
    fields = [effect.field for effect in effects]
    stats = [game.stats[field.key] for field in fields if field.kind == "stat" and field.key in game.stats]
    return {name.casefold() for stat in stats for name in (stat.name, stat.short)}


def without_settings(reminder: str, stats: set[str]) -> str:
    """The reminder, less each sentence that only gives the value of one of these stats, as "Move 9." does."""

    def is_setting(sentence: str) -> bool:
        setting = _SETTING.fullmatch(sentence)
        return setting is not None and setting[1].casefold() in stats

    if not stats:
        return reminder
    return " ".join(sentence for sentence in _SENTENCE_BREAK.split(reminder) if not is_setting(sentence))


def without_bonuses(reminder: str, stats: set[str]) -> str:
    """The reminder, less each sentence that only lists changes to these stats, as "+2 Move, −1 Aim." does.

    A sentence that says anything more, such as "+1 Aim in cover.", is a rule to apply in play, and stays.
    """

    def is_bonus(clause: str) -> bool:
        bonus = _BONUS.fullmatch(clause)
        return bonus is not None and bonus[1].casefold() in stats

    def lists_bonuses(sentence: str) -> bool:
        return all(map(is_bonus, _CLAUSE_BREAK.split(sentence.removesuffix("."))))

    if not stats:
        return reminder
    return " ".join(sentence for sentence in _SENTENCE_BREAK.split(reminder) if not lists_bonuses(sentence))

"""Choosing a battle size sets the list's limit, in a game whose companion knows its sizes."""

from armybuilder.rules.engine.roster import Roster
from armybuilder.rules.model.army import Army
from armybuilder.rules.words import Number, slug

from .edits import set_limit


def battle_size(roster: Roster) -> Number | None:
    """The limit that goes with the battle size that the list has chosen."""
    sizes = roster.game.companion.battle_sizes
    setup = [unit for unit in roster.units if sizes and unit.is_configuration]
    for name in (choice.entry.name for unit in setup for choice in unit.choices):
        for words, limit in sizes.items():
            if f"-{slug(words)}-" in f"-{slug(name)}-":
                return limit
    return None


def follow_battle_size(before: Roster, edited: Army) -> Army:
    """The edited army, with the limit of any battle size that the edit chose."""
    game = before.game
    if not (game.companion.battle_sizes and game.currencies):
        return edited
    size = battle_size(Roster(game, edited))
    if size is None or size == battle_size(before):
        return edited
    return set_limit(edited, next(iter(game.currencies)), size)

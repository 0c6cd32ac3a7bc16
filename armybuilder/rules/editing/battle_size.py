"""Choosing a battle size sets the list's limit, in a game whose companion knows its sizes."""

from armybuilder.rules.engine.roster import Roster
from armybuilder.rules.model.army import Army
from armybuilder.rules.model.game import Game
from armybuilder.rules.words import Number

from .edits import set_limit


def battle_size(roster: Roster) -> Number | None:
    """The limit that goes with the battle size that the list has chosen."""
    companion = roster.game.companion
    setup = [unit for unit in roster.units if companion.battle_sizes and unit.is_configuration]
    limits = (companion.limit_for(choice.entry.name) for unit in setup for choice in unit.choices)
    return next((limit for limit in limits if limit is not None), None)


def with_implied_limit(game: Game, army: Army) -> Army:
    """The army with the limit of its battle size, if it says nothing of a limit itself."""
    currency = next(iter(game.currencies), None)
    if currency is None or currency in army.limits or not game.companion.battle_sizes:
        return army
    size = battle_size(Roster(game, army))
    return army if size is None else set_limit(army, currency, size)


def follow_battle_size(before: Roster, edited: Army) -> Army:
    """The edited army, with the limit of any battle size that the edit chose."""
    game = before.game
    if not (game.companion.battle_sizes and game.currencies):
        return edited
    size = battle_size(Roster(game, edited))
    if size is None or size == battle_size(before):
        return edited
    return set_limit(edited, next(iter(game.currencies)), size)

"""One unit worked out by itself, for a card, a duel or a “what if”."""

from collections.abc import Mapping
from dataclasses import replace

from armybuilder.rules.engine.roster import Roster
from armybuilder.rules.model.army import Army, Selection
from armybuilder.rules.model.effects import SUPPOSE, Effect
from armybuilder.rules.model.game import Game
from armybuilder.rules.model.measures import Field
from armybuilder.rules.words import Value

from .edits import new_unit


def evaluate_unit(
    game: Game,
    unit: Selection | str,
    army: Army | None = None,
    what_if: Mapping[str, Value] | None = None,
) -> Roster:
    """A roster of just one unit: a selection, or a unit's id for that unit with its defaults.

    It takes the faction and settings of `army`. `what_if` replaces base stats, before options add to them.
    A game whose profiles are only text has no stats to replace.
    """
    army = replace(army or Army(game.id), units=())
    selection = new_unit(game, army, unit) if isinstance(unit, str) else replace(unit, count=1)
    if what_if and game.stats and selection.entry in game.units:
        entry = game.units[selection.entry]
        supposed = [Effect(Field("stat", id), SUPPOSE, v, label="What if") for id, v in what_if.items()]
        entry = replace(entry, effects=(*entry.effects, *supposed))
        game = replace(game, root=replace(game.root, options=(entry,)))
    return Roster(game, replace(army, units=(selection,)))

"""A whole army, or a game's typical targets, as the dice see them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from armybuilder.combat import Fighter, Matchmaker, Pick
from armybuilder.gui.state.workspace import Contender
from armybuilder.rules import Army, Value, evaluate, new_selection

Choice = Contender | Fighter  # what a side can be. A Fighter is a companion's typical target
Lineup = Sequence[tuple[Choice, Fighter]]
KEPT, MOST_STAND_INS = 8, 8


class Lineups:
    """Remembers the last few, since a large army takes a while and the conditions change often."""

    def __init__(self, matchmaker: Matchmaker) -> None:
        self._matchmaker = matchmaker
        self._known: list[tuple[Army | None, Mapping[str, Value], Lineup]] = []

    @cached_property
    def typical(self) -> Sequence[Choice]:
        """A companion's targets; or the units of the game's panel, or else the first few of its catalog."""
        game = self._matchmaker.game
        if game.has_forces:
            return self._matchmaker.typical_targets()
        ready = [id for id, entry in game.units.items() if not entry.named]
        ids = self._matchmaker.rules.panel or ready[:MOST_STAND_INS]
        return [Contender(game, new_selection(game.units[id]), Army(game.id)) for id in ids]

    def of(self, army: Army | None, settings: Mapping[str, Value]) -> Lineup:
        """Its fighting units or, with None, the typical targets. It can be slow, so call it from a worker."""
        own = {id: value for id, value in settings.items() if id in self._matchmaker.game.settings}
        for known, under, lineup in self._known:
            if known is army and under == own:
                return lineup
        lineup = self._units(army, own) if army else [(each, self._alone(each, own)) for each in self.typical]
        self._known = [(army, own, lineup), *self._known[: KEPT - 1]]
        return lineup

    def _units(self, army: Army, settings: Mapping[str, Value]) -> Lineup:
        matchmaker, game = self._matchmaker, self._matchmaker.game
        units = matchmaker.fighting_units(
            evaluate(game, replace(army, settings={**army.settings, **settings}))
        )
        return [
            (Contender(game, unit.selection, army), matchmaker.fighter_of(unit))
            for unit in units
            if unit.known
        ]

    def _alone(self, choice: Choice, settings: Mapping[str, Value]) -> Fighter:
        if isinstance(choice, Fighter):
            return choice
        return self._matchmaker.fighter(Pick(choice.unit, choice.army), settings)

"""A whole army as the dice see it."""

from collections.abc import Sequence

from armybuilder.combat import Fighter, Matchmaker
from armybuilder.rules import Army, Selection, evaluate

Lineup = Sequence[tuple[Selection, Fighter]]
KEPT = 8


class Lineups:
    """Remembers the last few, since a large army takes a while and the conditions change often."""

    def __init__(self, matchmaker: Matchmaker) -> None:
        self._matchmaker = matchmaker
        self._known: list[tuple[Army, Lineup]] = []

    def of(self, army: Army) -> Lineup:
        """Its known fighting units. This is slow at first, so call it off the window's thread."""
        for known, lineup in self._known:
            if known is army:
                return lineup
        matchmaker = self._matchmaker
        units = matchmaker.fighting_units(evaluate(matchmaker.game, army))
        lineup = [(unit.selection, matchmaker.fighter_of(unit)) for unit in units if unit.known]
        self._known = [(army, lineup), *self._known[: KEPT - 1]]
        return lineup

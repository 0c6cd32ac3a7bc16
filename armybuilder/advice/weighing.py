"""What each option of a unit does to its odds against one opponent."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from armybuilder.combat import FIRST, ROUNDS, Duel, Fighter, Matchmaker, MeanOdds, Pick, Progress
from armybuilder.combat.model.closing import Closing
from armybuilder.rules import Army, InputError, MenuItem, Value, edits, evaluate
from armybuilder.rules.model.duel import DISTANCE

from .moves import options_of


@dataclass(frozen=True)
class Difference:
    """The unit's odds with and without one of an option."""

    without: MeanOdds
    having: MeanOdds
    one_more: bool  # `having` is with one more than the unit has; or else it is the unit as it stands
    up_close: UpClose | None = None  # of a short gun that loses, as it starts out of range

    @property
    def gain(self) -> float:
        """In the chance to win, as a share of 1."""
        return self.having.first - self.without.first

    @property
    def margin(self) -> float:
        """How large a gain could be due to sampling alone. It is 0 for exact odds."""
        return 2 * max(self.having.margin, self.without.margin)


@dataclass(frozen=True)
class UpClose:
    """What an option does in a duel that starts within its range."""

    distance: str
    difference: Difference


@dataclass(frozen=True)
class Weighing:
    """One unit of an army, by its id, against an opponent."""

    matchmaker: Matchmaker
    army: Army
    unit: int
    opponent: Pick | Fighter
    conditions: Mapping[str, Value] = field(default_factory=dict)
    settings: Mapping[str, Value] = field(default_factory=dict)
    rounds: int = ROUNDS

    def odds(self, progress: Progress) -> MeanOdds:
        """Of the unit as it stands, averaged over who goes first."""
        return self._odds_in(self.army, progress)

    def options(self, progress: Progress) -> Iterator[tuple[MenuItem, Difference | None]]:
        """Each option that could change, and the difference that it makes.

        Those that the dice ignore come first, with None, since they need no solving.
        One whose duel cannot be solved is left out.
        """
        matchmaker, game = self.matchmaker, self.matchmaker.game
        unit = evaluate(game, self.army).unit(self.unit)
        self.odds(progress)  # a duel that cannot be fought at all is an error
        present = matchmaker.fighter(self._pick(self.army), self.settings)
        to_solve = []
        for item in options_of(unit.menu() if unit else ()):
            count = other_count(item)
            if count is None:
                continue
            army = edits.choose(game, self.army, item.parent, item.entry.id, count)
            if matchmaker.matters(present, matchmaker.fighter(self._pick(army), self.settings)):
                to_solve.append((item, count, army))
            else:
                yield item, None
        for item, count, army in to_solve:
            one_more = count > item.count
            without, having = (self.army, army) if one_more else (army, self.army)
            try:
                difference = self._difference(without, having, one_more, progress)
            except InputError:  # such as too large a fight
                continue
            yield item, difference

    def _difference(self, without: Army, having: Army, one_more: bool, progress: Progress) -> Difference:
        found = Difference(self._odds_in(without, progress), self._odds_in(having, progress), one_more)
        dice = self._duel(having).dice
        if found.gain >= 0 or not isinstance(dice, Closing):
            return found
        reach = dice.pace(FIRST, 1).reach
        if reach >= dice.distance:
            return found
        nearer = replace(self, settings={**self.settings, DISTANCE: reach})
        there = nearer._difference(without, having, one_more, progress)
        return replace(found, up_close=UpClose(dice.length(reach), there)) if there.gain > 0 else found

    def _pick(self, army: Army) -> Pick:
        return Pick(army.find(self.unit), army, conditions=self.conditions)

    def _odds_in(self, army: Army, progress: Progress) -> MeanOdds:
        return self._duel(army).either_first(progress)

    def _duel(self, army: Army) -> Duel:
        return self.matchmaker.duel(self._pick(army), self.opponent, self.settings, self.rounds)


def other_count(item: MenuItem) -> int | None:
    """One more, if it can be had; or else one fewer, which shows what the last one is doing."""
    if item.count == 0:
        return None if item.objection else int(max(1, item.min))
    if item.control == "stepper" and (item.max is None or item.count < item.max) and not item.objection:
        return int(item.count + 1)
    if item.control == "radio" or item.count <= item.min:
        return None
    return int(item.count - 1)

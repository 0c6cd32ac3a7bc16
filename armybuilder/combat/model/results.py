"""The odds of a duel, and how a chance is put into words."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from armybuilder.combat.rolls.roll import Column

# Called now and then with the share of the work that is done. To cancel the work, raise from it.
Progress = Callable[[float], None]

UNDECIDED = 3  # the ending in which both sides stand
NEARLY_CERTAIN = math.nextafter(1, 0)


def unwatched(done: float) -> None:
    """The progress callback of work that nobody watches."""


def part_of(progress: Progress, at: int, parts: int) -> Progress:
    return lambda done: progress((at + done) / parts)


def percent(chance: float, exact: bool = True) -> str:
    """Only the impossible is 0% and only the certain is 100%, which an estimate cannot know."""
    if exact and chance in (0, 1):
        return f"{chance:.0%}"
    if chance < 0.001:
        return "under 0.1%"
    return "over 99.9%" if chance > 0.999 else f"{chance:.1%}"


def margin_of(trials: int) -> float:
    """How far any share of this many trials may be from the truth, 19 times in 20."""
    return 0.98 / math.sqrt(trials)


def share(part: float, rest: Iterable[float]) -> float:
    """A chance that is 1 exactly when nothing else is possible, whatever the rounding of its sum."""
    return min(float(part), NEARLY_CERTAIN) if any(rest) else 1.0


def ending_of(left: Column) -> Column:
    """Who stands, with these two strengths: 0 for neither, 1 the first, 2 the second, or UNDECIDED."""
    return (left[0] > 0) + 2 * (left[1] > 0)


class Outcome(NamedTuple):
    first: float
    second: float
    both_out: float
    undecided: float

    @classmethod
    def of(cls, left: Column, chances: Column, going: float = 0) -> Outcome:
        """From the strengths left in some states, their chances, and the chance that the fight goes on."""
        return cls.of_endings(ending_of(left), chances, going)

    @classmethod
    def of_endings(cls, endings: Column, chances: Column, going: float) -> Outcome:
        both_out, first, second, undecided = np.bincount(endings, chances, 4).tolist()
        parts = [first, second, both_out, undecided + going]
        return cls(*(share(part, parts[:at] + parts[at + 1 :]) for at, part in enumerate(parts)))


@dataclass(frozen=True)
class Strength:
    """What one side has left when the duel ends."""

    start: int
    full: int
    left: Mapping[int, float]  # each possible strength, lowest first, with its chance

    @classmethod
    def of(cls, start: int, full: int, left: Column, chances: Column) -> Strength:
        totals = np.bincount(left, chances)
        possible = np.flatnonzero(totals).tolist()
        return cls(start, full, {n: share(totals[n], [len(possible) - 1]) for n in possible})

    @property
    def expected_left(self) -> float:
        return math.fsum(left * chance for left, chance in self.left.items())

    def at_least(self, strength: int) -> float:
        enough = math.fsum(chance for left, chance in self.left.items() if left >= strength)
        return share(enough, (left < strength for left in self.left))


class Precision:
    """How far to trust some odds, by their `trials` (none if exact) and what was `cut` from them."""

    trials: int
    cut: float
    _tried: ClassVar[str] = "fights"

    @property
    def exact(self) -> bool:
        return not self.trials

    @property
    def margin(self) -> float:
        return margin_of(self.trials) if self.trials else 0

    @property
    def method(self) -> str:
        if self.exact:
            return "Exact."
        return f"An estimate from {self.trials:,} {self._tried}, ±{100 * self.margin:.1f} points."

    def percent(self, chance: float) -> str:
        """One of these chances in words. It claims 0% or 100% only if every branch was followed."""
        return percent(chance, self.exact and not self.cut)


@dataclass(frozen=True)
class Odds(Precision):
    outcome: Outcome
    first: Strength
    second: Strength
    by_round: Mapping[int, Outcome]  # as each round ends, until nothing that matters can change
    trials: int = 0  # of an estimate; 0 if the odds are exact
    cut: float = 0  # the chance, under 1e-9, that was too thinly spread to follow; it counts as undecided
    transitions: int = 0


@dataclass(frozen=True)
class MeanOdds:
    """A duel's odds, averaged over who goes first."""

    first: float
    second: float
    left: tuple[float, float]  # the share of its starting strength that each side can expect to keep
    margin: float = 0
    certain: bool = False  # every branch was followed, so a chance of 0 or 1 means what it says

    @classmethod
    def of(cls, one: Odds, other: Odds) -> MeanOdds:
        def kept(*sides: Strength) -> float:
            return sum(side.expected_left / max(1, side.start) for side in sides) / 2

        def mean(a: float, b: float) -> float:
            return share((a + b) / 2, (1 - a, 1 - b))

        return cls(
            mean(one.outcome.first, other.outcome.first),
            mean(one.outcome.second, other.outcome.second),
            (kept(one.first, other.first), kept(one.second, other.second)),
            max(one.margin, other.margin),
            all(odds.exact and not odds.cut for odds in (one, other)),
        )

    @property
    def exact(self) -> bool:
        return not self.margin

    @property
    def percent(self) -> str:
        """The first side's chance, in words."""
        return percent(self.first, self.certain)

    def swapped(self) -> MeanOdds:
        return MeanOdds(self.second, self.first, self.left[::-1], self.margin, self.certain)

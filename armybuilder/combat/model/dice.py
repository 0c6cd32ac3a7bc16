"""What a game's dice are made of: a few counters, and the steps of a round that change them.

A step works on many fights at once. Each counter is a column with a row for each fight.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from armybuilder.combat.rolls.roll import Column, Roll
from armybuilder.rules import InputError
from armybuilder.rules.model.duel import Script
from armybuilder.rules.words import show

from .fighter import Fighter
from .results import percent

MAX_STRENGTH = 100_000
FIRST, SECOND, SHARED = 0, 1, 2  # whose counter it is
BOTH = (FIRST, SECOND)
TIED = 2  # a value of the counter "lead", which otherwise names the side that strikes first

Key = tuple[int, str]
State = dict[Key, Column]
Order = tuple[int, int]  # the sides, with the one that goes first in front
LEFT: tuple[Key, Key] = ((FIRST, "left"), (SECOND, "left"))


@dataclass(frozen=True)
class Track:
    """A counter that stays between 0 and `most`. One with no name is left out of the log."""

    name: str
    most: int
    start: int = 0
    labels: tuple[str, ...] = ()  # what each value is called, if not by its number
    limited: bool = False  # it counts uses, some of which a side may have spent before the duel
    rolled: bool = False  # it is a die of `most` sides, rolled once for a whole duel or battle


def uses(name: str, count: int) -> Track:
    return Track(name, count, count, limited=True)


LEAD = Track("", TIED)


class Counters:
    def __init__(self, dice: Dice, state: State, owner: int) -> None:
        self._tracks, self._state, self.index = dice.tracks, state, owner

    def __getitem__(self, id: str) -> Column:
        return self._state.get((self.index, id), 0)

    def __setitem__(self, id: str, value: Column) -> None:
        if track := self._tracks.get((self.index, id)):
            self._state[self.index, id] = np.minimum(np.maximum(value, 0), track.most)


class Side(Counters):
    """`side[id]` is its counter of that id or, failing that, its stat, ability, tag or condition."""

    def __init__(self, dice: Dice, state: State, index: int, busy: bool) -> None:
        super().__init__(dice, state, index)
        self.fighter, self.name = dice.fighters[index], dice.names[index]
        self.full = dice.tracks[LEFT[index]].most
        self.was: Column = self.left  # as the step began, which is what simultaneous blows are struck with
        self.struck: Column = self.left  # in `then`: once the blows have landed, before anyone has fled
        self.busy = busy  # in a battle: it spends its turn on another enemy, and here only reacts

    def __getitem__(self, id: str) -> Column:
        found = self._state.get((self.index, id))
        return self.fighter[id] if found is None else found

    @property
    def left(self) -> Column:
        return self._state[LEFT[self.index]]

    def lose(self, amount: Column) -> None:
        """Lose strength or, with a negative amount, regain it."""
        self["left"] = self.left - amount


class Fight(Counters):
    """`fight[id]` is a counter that the sides share."""

    def __init__(self, dice: Dice, state: State, roll: Roll, busy: Sequence[int] = ()) -> None:
        super().__init__(dice, state, SHARED)
        self.roll = roll
        self.sides = [Side(dice, state, index, index in busy) for index in BOTH]


Action = Callable[..., None]


@dataclass(frozen=True)
class Step:
    """One turn: `action(fight, me, foe, *args)` for each of `sides`. Two sides act simultaneously.

    Equal steps share their transitions, so `args` should say no more about the round than the rules need.
    With no sides it is `action(fight, *args)`, a roll that comes before the next turn.
    """

    action: Action
    sides: tuple[int, ...] = ()
    args: tuple[Hashable, ...] = ()
    then: Action | None = None  # `then(fight, me, foe, *args)` for both sides, once the blows have landed
    before: Action | None = None  # the same for each of `sides`, before any blow is struck
    lead: int | None = None  # it happens only in the fights whose counter "lead" has this value

    def applies(self, state: State) -> Column:
        going = (state[LEFT[FIRST]] > 0) & (state[LEFT[SECOND]] > 0)
        return going if self.lead is None else going & (state[SHARED, "lead"] == self.lead)

    def run(self, dice: Dice, state: State, roll: Roll, busy: Sequence[int] = ()) -> State:
        after = dict(state)
        fight = Fight(dice, after, roll, busy)
        if not self.sides:
            self.action(fight, *self.args)
        acting = [side for side in self.sides if side not in busy]
        for action, sides in ((self.before, acting), (self.action, acting), (self.then, BOTH)):
            if action:
                for side in fight.sides:
                    side.struck = side.left
                for at in sides:
                    action(fight, fight.sides[at], fight.sides[1 - at], *self.args)
        return after


def in_turn(
    order: Order, action: Action, *args: Hashable, then: Action | None = None, before: Action | None = None
) -> list[Step]:
    return [Step(action, (side,), args, then, before) for side in order]


def by_lead(
    action: Action, *args: Hashable, then: Action | None = None, before: Action | None = None
) -> list[Step]:
    """The side that the counter "lead" names acts first. If it is TIED, they act together."""
    turns = [Step(action, (side,), args, then, before, lead) for lead in BOTH for side in (lead, 1 - lead)]
    return [*turns, Step(action, BOTH, args, then, before, TIED)]


def leader(first: Column, second: Column) -> Column:
    """The value of "lead" for these two totals."""
    return SECOND * (second > first) + TIED * (second == first)


@dataclass(frozen=True)
class Working:
    """One line of an attack's arithmetic, such as "To hit needs 4+: Aim 4, point blank −2"."""

    result: str
    terms: tuple[tuple[str, float], ...] = ()

    @property
    def itemised(self) -> str:
        return ", ".join(
            f"{name} {'+' if at and value >= 0 else ''}{show(value)}"
            for at, (name, value) in enumerate(self.terms)
        )

    def __str__(self) -> str:
        return f"{self.result}: {self.itemised}" if self.terms else self.result


@dataclass(frozen=True)
class Extra:
    """A figure that a game shows beside its duel: for each side a chance, or a yes or no."""

    id: str
    name: str
    first: float | bool
    second: float | bool

    @property
    def words(self) -> list[str]:
        values = self.first, self.second
        return [("yes" if value else "no") if isinstance(value, bool) else percent(value) for value in values]


class Dice(ABC):
    """A game's duel between two particular sides."""

    reads: ClassVar[frozenset[str]] = frozenset()  # every stat, ability, tag and condition that counts
    strength_stat: ClassVar[str] = ""  # the stat that a side's strength is, or is in proportion to
    strength_name = "Strength"

    def __init__(
        self, fighters: Sequence[Fighter], settings: Mapping[str, Any], script: Script | None = None
    ) -> None:
        self.fighters, self.settings, self.script = fighters, settings, script
        self.names = [fighter.name for fighter in fighters]
        if self.names[FIRST] == self.names[SECOND]:
            self.names = [f"{self.names[FIRST]} (first)", f"{self.names[SECOND]} (second)"]

    def strength(self, fighter: Fighter) -> int:
        """Its full strength. A side is out when it has none left."""
        return int(fighter[self.strength_stat])

    @abstractmethod
    def round(self, number: int, order: Order) -> Sequence[Step]:
        """The steps of a round. The first round is number 1."""

    def counters(self, fighter: Fighter) -> Mapping[str, Track]:
        """What a side keeps count of, besides its strength."""
        return {}

    def shared(self) -> Mapping[str, Track]:
        return {}

    def opening(self) -> Sequence[Step]:
        """The rolls that come before the first round."""
        return ()

    def arithmetic(self, me: Fighter, foe: Fighter) -> Iterator[Working]:
        """How one attack is worked out, as the duel begins."""
        return iter(())

    def extras(self, first: Sequence[Fighter], second: Sequence[Fighter]) -> Iterator[Extra]:
        """Other figures, for one unit or a group on each side."""
        return iter(())

    def left(self, fighter: Fighter) -> int:
        """The strength that it starts with."""
        full = max(0, int(self.strength(fighter)))
        return full if fighter.left is None else min(fighter.left, full)

    @cached_property
    def tracks(self) -> Mapping[Key, Track]:
        """Every counter of the duel, with the value that it starts at."""
        tracks = {(SHARED, id): track for id, track in self.shared().items()}
        for side, fighter in enumerate(self.fighters):
            spent = dict(fighter.spent)
            for id, track in self.counters(fighter).items():
                if track.most > 0:
                    start = max(0, track.start - int(spent.get(id, 0)))
                    tracks[side, id] = replace(track, start=start)
        for key, fighter in zip(LEFT, self.fighters, strict=True):
            if (full := max(0, self.strength(fighter))) > MAX_STRENGTH:
                size = f"{fighter.name} has {full:,} {self.strength_name}, of at most {MAX_STRENGTH:,}"
                raise InputError(f"That is too large a fight: {size}.")
            tracks[key] = Track(self.strength_name, full, self.left(fighter))
        return tracks

    def steps(self, number: int, order: Order = BOTH) -> Sequence[Step]:
        """Those of a round, where round 0 is all that comes before the first."""
        if number:
            return self.round(number, order)
        rolled = [
            Step(_roll_track, (), (id, track)) for (_, id), track in self.tracks.items() if track.rolled
        ]
        return [*rolled, *self.opening()]


def _roll_track(fight: Fight, id: str, track: Track) -> None:
    fight[id] = fight[id] + fight.roll.total(track.name, fight[id] == 0, track.most)


@dataclass(frozen=True)
class Position:
    """A moment in a duel: its counters, just before step number `step` of a round."""

    counters: tuple[tuple[Key, int], ...]
    round: int = 0
    step: int = 0

    @classmethod
    def start(cls, dice: Dice) -> Position:
        return cls(tuple((key, track.start) for key, track in dice.tracks.items()))

    def state(self, rows: int = 1) -> State:
        return {key: np.full(rows, value) for key, value in self.counters}

    @property
    def left(self) -> tuple[int, int]:
        counters = dict(self.counters)
        return counters[LEFT[FIRST]], counters[LEFT[SECOND]]

    def rounds(self, dice: Dice, last: int, order: Order) -> Iterator[tuple[int, Sequence[Step]]]:
        """Each round from here on, with the steps that are still to come."""
        for number in range(self.round, last + 1):
            yield number, dice.steps(number, order)[self.step if number == self.round else 0 :]


def play(dice: Dice, step: Step, state: State, roll: Callable[[int], Roll], busy: Sequence[int] = ()) -> None:
    """Take a step, in place, in the fights that it applies to. `roll(rows)` draws for that many."""
    rows = step.applies(state).nonzero()[0]
    if len(rows) and not (step.sides and all(side in busy for side in step.sides)):
        before = {key: column[rows] for key, column in state.items()}
        for key, column in step.run(dice, before, roll(len(rows)), busy).items():
            if column is not before[key]:
                state[key][rows] = column

"""The state of a fight: a few counters. Each is a column, with a row for each of many fights at once."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from armybuilder.combat.rolls.roll import Column, Roll

from .fighter import Fighter

FIRST, SECOND, SHARED = 0, 1, 2  # whose counter it is
BOTH = (FIRST, SECOND)
TIED = 2  # a value of the counter "lead", which otherwise names the side that strikes first

Key = tuple[int, str]
State = dict[Key, Column]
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


class Pairing(Protocol):
    """Two particular sides, and what they keep count of."""

    @property
    def fighters(self) -> Sequence[Fighter]: ...

    @property
    def names(self) -> Sequence[str]: ...

    @property
    def tracks(self) -> Mapping[Key, Track]: ...


class Counters:
    def __init__(self, pairing: Pairing, state: State, owner: int) -> None:
        self._tracks, self._state, self.index = pairing.tracks, state, owner

    def __getitem__(self, id: str) -> Column:
        return self._state.get((self.index, id), 0)

    def __setitem__(self, id: str, value: Column) -> None:
        if track := self._tracks.get((self.index, id)):
            self._state[self.index, id] = np.minimum(np.maximum(value, 0), track.most)


class Side(Counters):
    """`side[id]` is its counter of that id or, failing that, its stat, ability, tag or condition."""

    def __init__(self, pairing: Pairing, state: State, index: int, busy: bool) -> None:
        super().__init__(pairing, state, index)
        self.fighter, self.name = pairing.fighters[index], pairing.names[index]
        self.full = pairing.tracks[LEFT[index]].most
        self.was: Column = self.left  # as the step began, which is what simultaneous blows are struck with
        self.struck: Column = self.left  # in `then`: once the blows have landed, before anyone has fled
        self.acted = False  # in `then`: whether this was its own turn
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

    def __init__(self, pairing: Pairing, state: State, roll: Roll, busy: Sequence[int] = ()) -> None:
        super().__init__(pairing, state, SHARED)
        self.roll = roll
        self.sides = [Side(pairing, state, index, index in busy) for index in BOTH]

"""One step of a duel as a sparse matrix, with a column for each state that the step has met."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csc_array

from armybuilder.combat.rolls.roll import Column

from .states import Growing

ROOM = 2**21  # transitions. Memory costs nothing until it is written to, and growing costs a copy
REVIEW = 5  # how many times it is carried between two looks for states that have faded
WORTH_NARROWING = 0.5  # of the transitions in use, the share that must be enough to pay for copying them


class _Columns(NamedTuple):
    matrix: csc_array
    sources: Column  # the state that each column leads from

    def carry(self, mass: Column) -> Column:
        return self.matrix @ mass.take(self.sources)


class Transitions:
    def __init__(self) -> None:
        self.batch = 64  # states to explore at once
        self._unmet = Growing(bool)
        self._sources = Growing(np.int64)
        self._starts = Growing(np.int32, 0)
        self._targets, self._chances = Growing(np.int32, room=ROOM), Growing(float, room=ROOM)
        self.in_use = 0  # the transitions that are carried
        self._newer: _Columns | None = None  # the columns since `_copied`, kept until more are added
        self.widen()

    def unmet(self, mass: Column) -> Column:
        """The states that have some chance, but no column yet."""
        return ((mass > 0) & self._unmet.padded(len(mass), True)).nonzero()[0]

    def add(self, sources: Column, counts: Column, targets: Column, chances: Column) -> None:
        self._unmet.array[sources] = False
        self._sources.add(sources)
        self._starts.add(self._starts.array[-1] + counts.cumsum())
        self._targets.add(targets)
        self._chances.add(chances)
        self.in_use += targets.size
        self._newer = None

    def widen(self) -> None:
        """Carry every state again."""
        self.faded: Column = np.zeros(0)  # by id: 1 if `carry` passes over that state, or else 0
        self.in_use = len(self._targets.array)
        self._live: _Columns | None = None  # a copy of the columns that had not faded
        self._copied = 0  # the columns from here on came after that copy
        self._newer = None
        self._since_review = 0

    def narrow(self, mass: Column, may_cut: float) -> None:
        """Now and then, stop carrying the least likely states, whose chances together are under `may_cut`."""
        self._since_review += 1
        if self._since_review < REVIEW:
            return
        self._since_review = 0
        sources = self._sources.array
        chances = mass.take(sources)
        # Sorting would take as long as carrying, so chances are ranked only by their power of two.
        ranks = chances.view(np.int64) >> 52
        is_live = ranks >= np.searchsorted(np.cumsum(np.bincount(ranks, chances)), may_cut)
        needed = int(np.diff(self._starts.array) @ is_live)
        if needed < WORTH_NARROWING * self.in_use:
            columns = np.flatnonzero(is_live)
            self._live = _Columns(self._columns_from(0, len(mass)).matrix[:, columns], sources[columns])
            self._copied, self._newer, self.in_use = len(sources), None, needed
            self.faded = np.zeros(len(mass))
            self.faded[sources] = ~is_live

    def carry(self, mass: Column, states: int) -> Column:
        """The chances of so many states after the step, but for what the faded states had."""
        if self._newer is None and self._copied < len(self._sources.array):
            self._newer = self._columns_from(self._copied, states)
        parts = [columns.carry(mass) for columns in (self._newer, self._live) if columns]
        # Each part knows only the states that had been reached when it was made.
        after = parts.pop(0) if parts and len(parts[0]) == states else np.zeros(states)
        for part in parts:
            after[: len(part)] += part
        return after

    def _columns_from(self, first: int, states: int) -> _Columns:
        starts = self._starts.array[first:]
        matrix = csc_array((states, len(starts) - 1))  # given these parts, SciPy would copy them
        matrix.data, matrix.indices = self._chances.array[starts[0] :], self._targets.array[starts[0] :]
        matrix.indptr = starts - starts[0]
        return _Columns(matrix, self._sources.array[first:])

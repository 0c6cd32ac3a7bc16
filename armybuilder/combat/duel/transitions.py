"""One step of a duel as a sparse matrix, with a column for each state that the step has met."""

import numpy as np
from scipy.sparse import csc_array

from armybuilder.combat.rolls.roll import Column

from .states import Growing

ROOM = 2**21  # transitions. Memory costs nothing until it is written to, and growing costs a copy
REVIEW = 5  # how many times it is carried between two looks for states that have faded
WORTH_NARROWING = 0.65  # of the transitions in use, the share that must be enough to pay for copying them


class Transitions:
    def __init__(self) -> None:
        self.known = Growing(bool)
        self.batch = 64  # states to explore at once
        self._sources = Growing(np.int64)
        self._starts = Growing(np.int32, 0)
        self._targets, self._chances = Growing(np.int32, room=ROOM), Growing(float, room=ROOM)
        self.widen()

    def add(self, sources: Column, counts: Column, targets: Column, chances: Column) -> None:
        self.known.array[sources] = True
        self._sources.add(sources)
        self._starts.add(self._starts.array[-1] + np.cumsum(counts))
        self._targets.add(targets)
        self._chances.add(chances)

    def widen(self) -> None:
        """Carry every state again."""
        self.faded: Column = np.zeros(0, np.int64)  # the states that `carry` passes over
        self._live: tuple[csc_array, Column] | None = None  # a copy of the other columns, and their states
        self._copied = 0  # the columns from here on came after that copy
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
        if np.diff(self._starts.array) @ is_live < WORTH_NARROWING * self.in_use:
            columns = np.flatnonzero(is_live)
            self._live = self._columns_from(0, len(mass))[:, columns], sources[columns]
            self.faded, self._copied = sources[~is_live], len(sources)

    @property
    def in_use(self) -> int:
        newer = int(self._starts.array[-1] - self._starts.array[self._copied])
        return newer + (self._live[0].nnz if self._live else 0)

    def carry(self, mass: Column, states: int) -> Column:
        """The chances after the step, but for what the faded states had."""
        newer = self._sources.array[self._copied :]
        after = (
            self._columns_from(self._copied, states) @ mass.take(newer) if len(newer) else np.zeros(states)
        )
        if self._live:
            matrix, sources = self._live
            after[: matrix.shape[0]] += matrix @ mass.take(sources)
        return after

    def _columns_from(self, first: int, states: int) -> csc_array:
        starts = self._starts.array[first:]
        matrix = csc_array((states, len(starts) - 1))  # given these parts, SciPy would copy them
        matrix.data, matrix.indices = self._chances.array[starts[0] :], self._targets.array[starts[0] :]
        matrix.indptr = starts - starts[0]
        return matrix

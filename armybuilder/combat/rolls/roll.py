"""The dice that a game's rules roll. The rules are written once; only the `Roll` that they are given varies.

`Sampled` draws once for each row, the exact solver's returns every result, and the referee's keeps a log.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

from armybuilder.rules import InputError

# A whole number or a truth, or a NumPy array of them with one for each fight. Columns broadcast together.
Column: TypeAlias = Any

# Takes a roll and some columns. Whatever else it uses must be the same for every fight.
Rule: TypeAlias = Callable[..., Column]

MAX_DICE = 1000  # that are thrown one by one
MAX_TRIES = 100


class Roll(ABC):
    """To roll in only some of the fights, give the others a `count` of 0: they get a result of 0."""

    @abstractmethod
    def total(self, label: str, count: Column, sides: int) -> Column:
        """The sum of `count` dice."""

    @abstractmethod
    def successes(self, label: str, count: Column, need: Column, sides: int = 6) -> Column:
        """How many of `count` dice show `need` or more."""

    @abstractmethod
    def fold(self, rule: Rule, *columns: Column, again: int | None = None) -> Column:
        """`rule(roll, *columns)` as one die, so that equal results are one branch. `again` is re-rolled."""

    @abstractmethod
    def repeat(self, times: Column, rule: Rule, *columns: Column) -> Column:
        """The sum of `rule(roll, *columns)`, which is never negative, rolled `times` times."""

    def note(self, where: Column, template: str, *values: Column) -> None:  # noqa: B027
        """A line for the referee's log, with each {} filled in. Other rolls ignore it."""

    def fails(self, label: str, count: int, sides: int, need: Column, where: Column) -> Column:
        """Where a test is taken and the sum of the dice is under `need`."""

        def test(roll: Roll, need: Column) -> Column:
            total = roll.total(label, count * (need > 0), sides)
            roll.note(need > 0, "needs {} or more", need)
            return total < need

        return self.fold(test, need * where) > 0


def check_pool(count: Column) -> int:
    most = int(np.max(count, initial=0))
    if most > MAX_DICE:
        raise InputError(f"That is too large a fight: {most:,} dice at once, of at most {MAX_DICE:,}.")
    return most


def chance_of(need: Column, sides: int) -> Column:
    """That one die shows `need` or more."""
    return np.minimum(np.maximum(sides + 1 - need, 0), sides) / sides


class Sampled(Roll):
    """One draw for each of `rows` fights."""

    def __init__(self, random: np.random.Generator, rows: int = 1) -> None:
        self.random, self.rows = random, rows
        self.thrown = 0  # a measure of the work done

    def for_rows(self, rows: int) -> Sampled:
        self.rows = rows
        return self

    def total(self, label: str, count: Column, sides: int) -> Column:
        total = 0
        for thrown in range(check_pool(count)):
            self.thrown += self.rows
            total = total + (self.random.random(self.rows) * sides + 1).astype(np.int64) * (count > thrown)
        return total

    def successes(self, label: str, count: Column, need: Column, sides: int = 6) -> Column:
        self.thrown += 4 * self.rows
        return self.random.binomial(np.maximum(count, 0, dtype=np.int64), chance_of(need, sides), self.rows)

    def fold(self, rule: Rule, *columns: Column, again: int | None = None) -> Column:
        result = rule(self, *columns) * 1
        for _ in range(0 if again is None else MAX_TRIES):
            rows = np.flatnonzero(self._column(result) == again)
            if not len(rows):
                break
            result = self._column(result).copy()
            result[rows] = self._on(rows, rule, columns)
        return result

    def repeat(self, times: Column, rule: Rule, *columns: Column) -> Column:
        check_pool(times)
        rows = np.repeat(np.arange(self.rows), self._column(np.maximum(times, 0)))
        if not len(rows):
            return 0
        return np.bincount(rows, self._on(rows, rule, columns), self.rows).astype(np.int64)

    def _on(self, rows: Column, rule: Rule, columns: tuple[Column, ...]) -> Column:
        """The rule's result in just these rows, which may repeat."""
        chosen = [self._column(column)[rows] for column in columns]
        whole, self.rows = self.rows, len(rows)
        try:
            return self._column(rule(self, *chosen))
        finally:
            self.rows = whole

    def _column(self, column: Column) -> Column:
        return np.broadcast_to(column, self.rows)

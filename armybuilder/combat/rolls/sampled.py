"""The roll of estimates: one draw for each fight."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from .exact import TooLarge, distinct
from .roll import MAX_TRIES, Column, Roll, Rule, chance_of, check_pool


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

    def tally(self, label: str, count: Column, sides: int) -> list[Column]:
        self.thrown += 4 * sides * self.rows
        return list(self.random.multinomial(self._column(np.maximum(count, 0)), [1 / sides] * sides).T)

    def by_case(self, chances: Callable[..., Column], rule: Rule, most: Column, *columns: Column) -> Column:
        cases, which = distinct([most, *columns])
        which = self._column(which)
        draws = self.random.random(self.rows)
        self.thrown += 4 * self.rows
        known, thrown = {}, []
        for at, numbers in enumerate(np.column_stack(np.broadcast_arrays(*cases)).tolist()):
            try:
                known[at] = chances(*numbers)
            except TooLarge:
                thrown.append((np.flatnonzero(which == at), numbers))
        table = np.zeros((len(known) + len(thrown), max(map(len, known.values()), default=1)))
        for at, found in known.items():
            table[at, : len(found)] = found
        so_far = table.cumsum(axis=1)
        result = (so_far[which] <= (draws * so_far[which, -1])[:, None]).sum(axis=1)
        for rows, numbers in thrown:
            result[rows] = self._on(rows, lambda roll: rule(roll, *numbers), ())  # noqa: B023
        return result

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

"""The exact roll: every result of a die, on a new leading axis, with the chance of each."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import cache, lru_cache

import numpy as np

from .roll import MAX_DICE, Column, ReusableRule, Roll, Rule, chance_of

MAX_CELLS = 4_000_000  # in one array


class TooLarge(Exception):
    """More than can be worked out exactly."""


def _fit(cells: int) -> None:
    if cells > MAX_CELLS:
        raise TooLarge


def distinct(columns: Sequence[Column]) -> tuple[list[Column], Column]:
    """The columns' different combinations, and which of them each place holds.

    A column that is the same throughout comes back as a plain number.
    """
    lows = [int(c.min()) if isinstance(c, np.ndarray) else int(c) for c in columns]
    spans = [
        int(c.max()) - low + 1 if isinstance(c, np.ndarray) else 1
        for c, low in zip(columns, lows, strict=True)
    ]
    size = math.prod(spans)
    if size == 1:
        return list(lows), 0
    code: Column = 0
    for column, low, span in zip(columns, lows, spans, strict=True):
        if span > 1:
            code = code * span + (column - low)
    if size <= 8 * code.size + 4096:
        seen = np.zeros(size, bool)
        seen[code] = True
        codes, which = seen.nonzero()[0], (seen.cumsum() - 1).take(code)
    else:
        codes, which = np.unique(code, return_inverse=True)
    parts = np.unravel_index(codes, spans)
    return [
        part + low if span > 1 else low for part, low, span in zip(parts, lows, spans, strict=True)
    ], which


def _cases(columns: Sequence[Column]) -> int:
    return max([column.size for column in columns if isinstance(column, np.ndarray)], default=1)


@lru_cache(maxsize=4096)
def _sums(count: int, sides: int) -> Column:
    if count <= 0:
        return np.ones(1)
    if count == 1:
        return np.append(0, np.full(sides, 1 / sides))
    return np.convolve(_sums(count // 2, sides), _sums(count - count // 2, sides))


@lru_cache(maxsize=4096)
def _chance(need: int, sides: int) -> float:
    return float(chance_of(need, sides))


@lru_cache(maxsize=4096)
def _binomial(count: int, chance: float) -> Column:
    if count <= 0:
        return np.ones(1)
    if count == 1:
        return np.array([1 - chance, chance])
    return np.convolve(_binomial(count // 2, chance), _binomial(count - count // 2, chance))


class Branching(Roll):
    """The last axis is that of the fights. `weight` is the chance of each branch so far."""

    def __init__(self, rows: int) -> None:
        self.shape: tuple[int, ...] = (rows,)
        self.weight: Column = np.ones(1)
        self.work = 0  # cells worked out inside folds

    def total(self, label: str, count: Column, sides: int) -> Column:
        return self._primitive(lambda count: _sums(count, sides), sides, count)

    def successes(self, label: str, count: Column, need: Column, sides: int = 6) -> Column:
        return self._primitive(lambda n, need: _binomial(n, _chance(need, sides)), 1, count, need)

    def fold(self, rule: Rule, *columns: Column, again: int | None = None) -> Column:
        cases, which = distinct(columns)
        if isinstance(rule, ReusableRule):
            plain = tuple(tuple(case.tolist()) if isinstance(case, np.ndarray) else case for case in cases)
            return self._branch(*_reused(rule, plain, again), which)
        return self._branch(*self.folded(rule, cases, again), which)

    def folded(self, rule: Rule, cases: Sequence[Column], again: int | None) -> tuple[Column, Column]:
        """As `tabulate`, with only the results that are possible once `again` is re-rolled."""
        values, table = self.tabulate(rule, cases)
        if again is not None:
            kept = table * (values != again)[:, None]
            total = kept.sum(axis=0)
            table = np.divide(kept, total, out=table, where=total > 0)
        return _possible(values, table)

    def repeat(self, times: Column, rule: Rule, *columns: Column) -> Column:
        cases, case = distinct(columns)
        values, table = self.tabulate(rule, cases)
        _fit(int(values[-1]) * table.shape[1])
        once = np.zeros((table.shape[1], values[-1] + 1))
        once[:, values] = table.T

        @cache
        def sums(times: int, case: int) -> Column:
            if times <= 1:
                return once[case] if times == 1 else np.ones(1)
            return np.convolve(sums(times // 2, case), sums(times - times // 2, case))

        return self._primitive(sums, int(values[-1]), times, case)

    def by_case(self, chances: Callable[..., Column], rule: Rule, most: Column, *columns: Column) -> Column:
        return self._primitive(chances, 1, most, *columns)

    def _primitive(self, chances: Callable[..., Column], most: int, *columns: Column) -> Column:
        """`chances(count, ...)` gives the chance of 0, 1, 2 and so on, up to `most` for each of `count`."""
        cases, which = distinct(columns)
        count = _cases(cases)
        lists = [case.tolist() if isinstance(case, np.ndarray) else [case] * count for case in cases]
        width = max(0, *lists[0]) * most + 1
        if width > 20 * MAX_DICE:
            raise TooLarge
        _fit(width * count)
        table = np.zeros((width, count))
        for at, case in enumerate(zip(*lists, strict=True)):
            found = chances(*case)
            table[: len(found), at] = found
        return self._branch(*_possible(np.arange(width), table), which)

    def tabulate(self, rule: Rule, cases: Sequence[Column]) -> tuple[Column, Column]:
        """A rule's results, and the chance of each in each case."""
        count = _cases(cases)
        inner = Branching(count)
        result = np.asarray(rule(inner, *cases), np.int64)
        low = int(result.min())
        width = int(result.max()) - low + 1
        _fit(width * count)
        places = np.broadcast_to((result - low) * count + np.arange(count), inner.shape)
        table = np.bincount(places.ravel(), np.broadcast_to(inner.weight, inner.shape).ravel(), width * count)
        self.work += inner.work + places.size
        return np.arange(low, low + width), table.reshape(width, count)

    def _branch(self, values: Column, table: Column, which: Column) -> Column:
        if len(values) == 1:
            return int(values[0])
        _fit(len(values) * math.prod(self.shape))
        ones = (1,) * len(self.shape)
        chances = table.take(which, axis=1)
        lined_up = (len(values), *ones[chances.ndim - 1 :], *chances.shape[1:])
        self.weight = chances.reshape(lined_up) * self.weight
        self.shape = (len(values), *self.shape)
        return values.reshape(-1, *ones).copy()  # a rule may change it in place


def _possible(values: Column, table: Column) -> tuple[Column, Column]:
    """Without the results that no case can give."""
    possible = table.any(axis=1)
    return values[possible], table[possible]


@lru_cache(maxsize=1024)
def _reused(
    rule: ReusableRule, cases: tuple[int | tuple[int, ...], ...], again: int | None
) -> tuple[Column, Column]:
    columns = [np.array(case) if isinstance(case, tuple) else case for case in cases]
    return Branching(1).folded(rule, columns, again)

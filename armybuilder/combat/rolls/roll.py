"""The dice that a game's rules roll. The rules are written once; only the `Roll` that they are given varies.

`Sampled` draws once for each row, the exact solver's returns every result, and the referee's keeps a log.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from armybuilder.rules import InputError

# A whole number or a truth, or a NumPy array of them with one for each fight. Columns broadcast together.
Column: TypeAlias = Any

# Takes a roll and some columns. Whatever else it uses must be the same for every fight.
Rule: TypeAlias = Callable[..., Column]

MAX_DICE = 1000  # that are thrown one by one
MAX_TRIES = 100


@dataclass(frozen=True)
class ReusableRule(ABC):
    """A rule whose fields are all that it depends on, so that equal folds of it are worked out only once."""

    @abstractmethod
    def __call__(self, roll: Roll, *columns: Column) -> Column: ...


class Roll(ABC):
    """To roll in only some of the fights, give the others a `count` of 0: they get a result of 0."""

    rows = 1  # how many fights it rolls for
    keeps_log = False  # if not, a note that is costly to make may be left out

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

    def tally(self, label: str, count: Column, sides: int) -> list[Column]:
        """How many of `count` dice show each side. Only a roll that really throws dice can say."""
        raise NotImplementedError

    @abstractmethod
    def by_case(self, chances: Callable[..., Column], rule: Rule, most: Column, *columns: Column) -> Column:
        """A result from 0 to `most`, for a rule that can be worked out only for plain numbers.

        For each case, `chances(most, ...)` gives the chance of 0, 1, 2 and so on, and `rule(roll, most, ...)`
        throws its dice.
        """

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
    most = int(count.max(initial=0) if isinstance(count, np.ndarray) else max(count, 0))
    if most > MAX_DICE:
        raise InputError(f"That is too large a fight: {most:,} dice at once, of at most {MAX_DICE:,}.")
    return most


def chance_of(need: Column, sides: int) -> Column:
    """That one die shows `need` or more."""
    return np.minimum(np.maximum(sides + 1 - need, 0), sides) / sides

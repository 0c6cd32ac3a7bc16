"""The questions that rules ask about an army.

A `Field` names one value of a node. A `Query` reads or sums a field, and a `Formula` combines answers.
A condition is simply a measure that is read for its truth.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from armybuilder.rules.words import Value

# A scope is SELF, PARENT, or a label: the nearest node that bears it. Besides ids and tags, nodes bear these.
SELF, PARENT = "@self", "@parent"
UNIT, FORCE, ARMY, WEAPON = "@unit", "@force", "@army", "@weapon"


class ScopeMarker:
    """A way from one node to another that a file format adds. The engine's `FormatScope` says more."""

    __slots__ = ()


Scope = str | ScopeMarker


class Extent(IntEnum):
    """How much of an army a rule looks at, from where its owner stands. Wider is greater."""

    UNIT = 0  # its own unit
    FORCE = 1  # its own force, with the forces that are part of it
    ROSTER = 2


class Field(NamedTuple):
    """One value of a node. The kinds that take a key:

    stat     a stat, by id
    price    what one of the node costs by itself, by currency
    total    the same with everything under it
    trait    how many of an ability or weapon it has, by id
    tag      1 if it bears that label
    bound    the bound of one of its limits, by the limit's id
    setting  a setting of the list, by id
    budget   the list's limit, by currency
    """

    kind: str
    key: str = ""


COUNT = Field("count")  # how many of the node there are in one of its unit
HIDDEN = Field("hidden")
FACTION = Field("faction")
NAME = Field("name")
ANNOTATION = Field("annotation")  # a note in brackets after its name
SLOT = Field("slot")


class Measure:
    """Something whose value depends on the army: a `Query`, a `Formula`, or the engine's `FormatMeasure`."""

    __slots__ = ()


Amount = Value | Measure


@dataclass(frozen=True, slots=True)
class Query(Measure):
    """Read `field` of the scope or, given `match`, sum it over all that bears that label in the scope."""

    field: Field = COUNT
    scope: Scope = SELF
    match: str | None = None
    deep: bool = True  # False looks only at the scope's own children


def either(test: Value, then: Value, otherwise: Value) -> Value:
    """The `if` of a formula."""
    return then if test else otherwise


@dataclass(frozen=True, slots=True)
class Formula(Measure):
    """A function of other amounts."""

    function: Callable[..., Value]
    arguments: tuple[Amount, ...]
    text: str = ""  # as its author wrote it, for receipts

    def apply(self, read: Callable[[Amount], Value]) -> Value:
        """Its value, where `read` gives that of an argument."""
        if self.function is either:  # the other branch may divide by the zero that the test guards against
            test, then, otherwise = self.arguments
            return read(then if read(test) else otherwise)
        return self.function(*map(read, self.arguments))


def work_out(amount: Amount, answer: Callable[[Query], Value]) -> Value:
    """An amount's value away from any army, where `answer` says what its names stand for."""
    if isinstance(amount, Query):
        return answer(amount)
    if isinstance(amount, Formula):
        return amount.apply(lambda argument: work_out(argument, answer))
    assert isinstance(amount, Value)
    return amount


def queries_in(amount: Amount) -> Iterator[Query]:
    """Every query that an amount asks, however deep in its formulas."""
    if isinstance(amount, Query):
        yield amount
    elif isinstance(amount, Formula):
        for argument in amount.arguments:
            yield from queries_in(argument)

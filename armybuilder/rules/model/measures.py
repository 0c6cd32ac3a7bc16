"""The questions that rules ask about an army.

A `Field` names one value of a node. A `Query` reads or sums a field, and a `Formula` combines answers.
A condition is simply a measure that is read for its truth.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Protocol

from armybuilder.rules.words import Value

if TYPE_CHECKING:
    from armybuilder.rules.engine.node import Node

# A scope is SELF, PARENT, or a label: the nearest node that bears it. Besides ids and tags, nodes bear these.
SELF, PARENT = "@self", "@parent"
UNIT, FORCE, ARMY, WEAPON = "@unit", "@force", "@army", "@weapon"
Scope = str | Callable[["Node"], "Node | None"]  # or any other way to get from one node to another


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
SLOT = Field("slot")


class Measure(Protocol):
    def at(self, node: Node) -> Value: ...


Amount = Value | Measure


@dataclass(frozen=True, slots=True)
class Query:
    """Read `field` of the scope or, given `match`, sum it over all that bears that label in the scope."""

    field: Field = COUNT
    scope: Scope = SELF
    match: str | None = None
    deep: bool = True  # False looks only at the scope's own children

    def at(self, node: Node) -> Value:
        scope = node.find(self.scope)
        if scope is None:
            return 0
        return scope.value(self.field) if self.match is None else scope.sum(self)

    def found(self, scope: Node) -> Sequence[Node]:
        """The nodes that it sums over."""
        return scope.matches(self.match or "", self.deep)


def either(test: Value, then: Value, otherwise: Value) -> Value:
    return then if test else otherwise


@dataclass(frozen=True, slots=True)
class Formula:
    function: Callable[..., Value]
    arguments: tuple[Amount, ...]
    text: str = ""  # as its author wrote it, for receipts

    def at(self, node: Node) -> Value:
        return self.apply(node.read)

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
    if isinstance(amount, Query):
        yield amount
    elif isinstance(amount, Formula):
        for argument in amount.arguments:
            yield from queries_in(argument)

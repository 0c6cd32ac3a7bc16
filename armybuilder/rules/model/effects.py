"""The two kinds of rule: an effect changes a value, and a limit bounds one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from armybuilder.rules.words import Number, Value, tidy

from .measures import COUNT, PARENT, SELF, UNIT, Amount, Field, Query, Scope

Severity = Literal["error", "warning"]

# Whose rule or number this is: the game's author's, our reading of an unclear rule, or one that we supply.
Origin = Literal["author", "ruling", "house"]


class ReachMarker:
    """A choice among the nodes in a scope that a file format adds. The engine's `FormatReach` says more."""

    __slots__ = ()


Reach = str | ReachMarker  # a plain one is a label


@dataclass(frozen=True, slots=True)
class Operation:
    """Operations apply in order of `step`, whatever the order in which their options were chosen."""

    symbol: str
    step: int
    apply: Callable[[Value, Value, Number], Value]  # the value so far, the amount, how many times


def number(value: Value) -> Number:
    """The value itself. Raises ArithmeticError if it is text."""
    if isinstance(value, str):
        raise ArithmeticError(f"“{value}” is not a number")
    return value


SET = Operation("=", 0, lambda _, amount, times: amount)
SUPPOSE = Operation("=", 1, SET.apply)  # a "what if": replaces the base value, however that was set
ADD = Operation("+", 2, lambda value, amount, times: tidy(number(value) + number(amount) * times))
MULTIPLY = Operation("×", 3, lambda value, amount, times: tidy(number(value) * float(amount) ** int(times)))


@dataclass(frozen=True, slots=True)
class Effect:
    """Changes `field` of the node at scope `target` or, given `reach`, of all there that bears that label."""

    field: Field
    operation: Operation
    amount: Amount
    target: Scope = SELF
    reach: Reach | None = None
    when: Amount = 1
    times: Amount = 1
    label: str = ""  # for receipts; its owner's name if empty

    @property
    def stays(self) -> bool:
        """Whether it changes its owner alone."""
        return self.target == SELF and self.reach is None


class LimitNote(NamedTuple):
    """What the rules reference says of a limit."""

    text: str = ""
    origin: Origin = "author"
    ruling: str = ""


@dataclass(frozen=True, slots=True)
class Limit:
    """Holds `measure` to at least or at most `bound`.

    `statement` and `remedy` replace the general wording. They may use {unit}, {faction}, {have}, {bound}
    and {gap}, and the names of its `facts`.
    """

    id: str
    side: Literal["min", "max"]
    measure: Amount
    bound: Amount
    when: Amount = 1
    severity: Severity = "error"
    subject: str = ""  # what is counted, as players say it; its owner's name if empty
    statement: str = ""
    remedy: str = ""
    note: LimitNote = LimitNote()  # noqa: RUF009
    facts: tuple[tuple[str, Amount], ...] = ()  # each read where the limit is broken
    automatic: bool = False  # when a choice moves its bound, the unit is changed to meet it

    @property
    def scope(self) -> Scope:
        """Where the limit holds. It is reported once there, however many nodes carry it."""
        return self.measure.scope if isinstance(self.measure, Query) else UNIT

    def needs(self, label: str) -> bool:
        """Whether this limit is about how many of `label` there are, in any scope."""
        return isinstance(self.measure, Query) and self.measure.match == label

    def counts(self, label: str) -> bool:
        """Whether this simply bounds how many of `label` are chosen under one parent."""
        query = self.measure
        return (
            isinstance(query, Query)
            and (query.field, query.scope, query.match) == (COUNT, PARENT, label)
            and self.severity == "error"
        )

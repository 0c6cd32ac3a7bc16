"""The numbers that rules work out, as data. Each says how much of the army it looks at."""

import math
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce

from armybuilder.rules.engine.node import FormatMeasure, FormatQuery, Node
from armybuilder.rules.model.effects import Effect
from armybuilder.rules.model.measures import Amount, Extent, Field
from armybuilder.rules.words import Number, Value

from .queries import Tally

ARITHMETIC: dict[str, Callable[[Number, Number], Number]] = {
    "add": operator.add, "subtract": operator.sub, "multiply": operator.mul, "divide": operator.truediv,
    "modulo": operator.mod, "power": math.pow, "min": min, "max": max,
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Percentage(FormatMeasure):
    """A share of a whole. An infinite one is a limit that is off, and stays so."""

    percent: Amount
    whole: Amount

    def at(self, node: Node) -> Number:
        percent = node.read_number(self.percent)
        if math.isinf(percent):
            return percent
        return round(percent * node.read_number(self.whole) / 100, 9)

    def extent(self, node: Node) -> Extent:
        return node.extent(self.percent, self.whole)


@dataclass(frozen=True, slots=True, kw_only=True)
class _Passing(FormatQuery):
    """As a query, so that its scope works it out once for all who ask."""

    among: Tally
    test: FormatMeasure

    def at(self, node: Node) -> Number:
        scope = node.find(self.scope)
        return round(scope.as_number(scope.sum(self)) * scope.number) if scope else 0

    def found(self, scope: Node) -> Sequence[Node]:
        return [other for other in self.among.found(scope) if self.test.at(other)]

    def extent(self, node: Node) -> Extent:
        inner = [self.test.extent(other) for other in _counted(self.among, node)]
        return max([self.among.extent(node), *inner])


@dataclass(frozen=True, slots=True)
class PassingCount(FormatMeasure):
    """How many selections in a scope each pass a test."""

    among: Tally
    test: FormatMeasure
    only_earlier: bool  # than the node that asks

    def at(self, node: Node) -> Number:
        if self.only_earlier:
            earlier = (other for other in _counted(self.among, node) if _is_before(other, node))
            return sum(other.number for other in earlier if self.test.at(other))
        return self._all.at(node)

    def extent(self, node: Node) -> Extent:
        return self._all.extent(node)

    @property
    def _all(self) -> _Passing:
        return _Passing(scope=self.among.scope, among=self.among, test=self.test)


@dataclass(frozen=True, slots=True)
class FirstCome(FormatMeasure):
    """“Leader, unless there is one” would depend on itself, so a node sees only what those before it got."""

    among: Tally
    category: str

    def at(self, node: Node) -> Number:
        total: Number = 0
        for other in _counted(self.among, node):
            bears = other.bears(self.category) if _is_before(other, node) else self.category in other.labels
            if bears:
                total += other.number
        return total

    def extent(self, node: Node) -> Extent:
        return self.among.extent(node)


@dataclass(frozen=True, slots=True)
class Computed(FormatMeasure):
    """Several amounts made into one, from the first to the last."""

    type: str  # one of ARITHMETIC
    amounts: tuple[Amount, ...]

    def at(self, node: Node) -> Number:
        try:
            return reduce(ARITHMETIC[self.type], map(node.read_number, self.amounts))
        except ValueError as error:
            raise ArithmeticError(error) from error

    def extent(self, node: Node) -> Extent:
        return node.extent(*self.amounts)


@dataclass(frozen=True, slots=True)
class Repeat(FormatMeasure):
    """So many times for each `step` of a measure."""

    measure: Amount
    step: Amount
    times: Number
    round_up: bool

    def at(self, node: Node) -> Number:
        step = node.read_number(self.step)
        if not step:
            return 0
        steps = round(node.read_number(self.measure) / step, 9)
        whole_steps = math.ceil(steps) if self.round_up else math.floor(steps)
        return max(0, whole_steps) * self.times

    def extent(self, node: Node) -> Extent:
        return node.extent(self.measure, self.step)


@dataclass(frozen=True, slots=True)
class Gate(FormatMeasure):
    """How often a modifier applies, with all the groups around it.

    The repeats of one modifier or group add up, and those of the groups around it multiply them.
    """

    tests: tuple[FormatMeasure, ...] = ()
    repeats: tuple[tuple[Repeat, ...], ...] = ()  # outermost first

    def at(self, node: Node) -> Number:
        for test in self.tests:
            if not test.at(node):
                return 0
        times: Number = 1
        for level in self.repeats:
            times *= sum(repeat.at(node) for repeat in level)
            if not times:
                break
        return times

    def extent(self, node: Node) -> Extent:
        return node.extent(*self.tests, *(repeat for level in self.repeats for repeat in level))


@dataclass(frozen=True, slots=True)
class Magnitude(FormatMeasure):
    """How far a number is from 0, either way."""

    number: Amount

    def at(self, node: Node) -> Number:
        return abs(node.read_number(self.number))

    def extent(self, node: Node) -> Extent:
        return node.extent(self.number)


@dataclass(frozen=True, slots=True)
class Modified(FormatMeasure):
    """A value that is no field of a node, such as a constraint's, after its modifiers."""

    value: Value
    effects: tuple[Effect, ...]
    from_afar: Field | None = None  # what other nodes' modifiers call it, if any change it

    def at(self, node: Node) -> Value:
        value = node.apply(self.effects, self.value)
        return node.adjust(self.from_afar, value) if self.from_afar else value

    def extent(self, node: Node) -> Extent:
        if self.from_afar:
            return Extent.ROSTER
        return node.extent(*(part for e in self.effects for part in (e.when, e.times, e.amount)))


@dataclass(frozen=True, slots=True)
class UnlessOff(FormatMeasure):
    """A constraint's bound, which -1 turns off."""

    bound: Amount

    def at(self, node: Node) -> Value:
        value = node.read(self.bound)
        return math.inf if value == -1 else value

    def extent(self, node: Node) -> Extent:
        return node.extent(self.bound)


def _counted(tally: Tally, node: Node) -> Sequence[Node]:
    scope = node.find(tally.scope)
    return tally.found(scope) if scope else ()


def _is_before(other: Node, node: Node) -> bool:
    """What has not been chosen would come after everything that has."""
    return node.selection is None or other.start < node.start

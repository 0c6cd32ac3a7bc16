"""The tests that a condition can make, as data. Each says how much of the army it looks at."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, replace

from armybuilder.rules.engine.node import FormatMeasure, Node
from armybuilder.rules.model.measures import SLOT, Amount, Extent, Scope
from armybuilder.rules.words import Number, Value

from .queries import Tally, ancestors, is_force

COMPARISONS: dict[str, Callable[[Number, Number], bool]] = {
    "atLeast": operator.ge, "atMost": operator.le, "equalTo": operator.eq,
    "notEqualTo": operator.ne, "lessThan": operator.lt, "greaterThan": operator.gt,
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Compares(FormatMeasure):
    """Holds one amount against another."""

    type: str  # one of COMPARISONS
    measure: Amount
    value: Amount

    def at(self, node: Node) -> bool:
        return COMPARISONS[self.type](node.read_number(self.measure), node.read_number(self.value))

    def extent(self, node: Node) -> Extent:
        return node.extent(self.measure, self.value)


@dataclass(frozen=True, slots=True)
class AncestorCompares(FormatMeasure):
    """Whether a count passes in any of the selections above a node."""

    type: str  # one of COMPARISONS
    tally: Tally
    value: Amount

    def at(self, node: Node) -> bool:
        compare = COMPARISONS[self.type]
        return any(
            compare(node.as_number(self.tally.within(above)), node.read_number(self.value))
            for above in ancestors(node)
            if above.unit
        )

    def extent(self, node: Node) -> Extent:
        return node.extent(self.value)  # the selections above a node are all in its unit


@dataclass(frozen=True, slots=True)
class InstanceOf(FormatMeasure):
    """Whether the node at a scope bears a label."""

    scope: Scope
    label: str

    def at(self, node: Node) -> bool:
        found = node.find(self.scope)
        return found is not None and found.bears(self.label)

    def extent(self, node: Node) -> Extent:
        return node.distance(node.find(self.scope))


@dataclass(frozen=True, slots=True)
class InForce(FormatMeasure):
    """Whether the node at a scope is a force of some kind, or sits within one."""

    scope: Scope
    kind: str

    def at(self, node: Node) -> bool:
        return any(self.kind in force.labels for force in self._forces(node))

    def extent(self, node: Node) -> Extent:
        return max(map(node.distance, self._forces(node)), default=node.distance(node.find(self.scope)))

    def _forces(self, node: Node) -> list[Node]:
        found = node.find(self.scope)
        around = (found, *ancestors(found)) if found else ()
        return [force for force in around if is_force(force) and force.parent]


@dataclass(frozen=True, slots=True)
class PartnerIs(FormatMeasure):
    """Whether a unit that fights together with the node at a scope bears a label."""

    scope: Scope
    label: str

    def at(self, node: Node) -> bool:
        found = node.find(self.scope)
        return found is not None and any(unit.bears(self.label) for unit in found.partners(whole_group=True))

    def extent(self, node: Node) -> Extent:
        return Extent.ROSTER


@dataclass(frozen=True, slots=True)
class OnOffer(FormatMeasure):
    """Whether a node stands for something that could be added, rather than for a selection."""

    def at(self, node: Node) -> bool:
        return node.selection is None

    def extent(self, node: Node) -> Extent:
        return Extent.UNIT


@dataclass(frozen=True, slots=True)
class OfSource(FormatMeasure):
    """In an association, a test of the selection that attaches rather than of its target. See `asked_by`."""

    test: FormatMeasure

    def at(self, node: Node) -> Value:
        return self.test.at(node)

    def extent(self, node: Node) -> Extent:
        return self.test.extent(node)


@dataclass(frozen=True, slots=True)
class AncestorIs(FormatMeasure):
    """Whether anything above a node, up to the roster, bears a label."""

    label: str

    def at(self, node: Node) -> bool:
        return any(above.bears(self.label) for above in ancestors(node))

    def extent(self, node: Node) -> Extent:
        return Extent.ROSTER


@dataclass(frozen=True, slots=True)
class InSlot(FormatMeasure):
    """Whether a node's unit has this primary category."""

    category: str

    def at(self, node: Node) -> bool:
        return (node.unit or node).value(SLOT) == self.category

    def extent(self, node: Node) -> Extent:
        return node.distance(node)


@dataclass(frozen=True, slots=True)
class HasScope(FormatMeasure):
    """Whether a scope leads anywhere from a node."""

    scope: Scope

    def at(self, node: Node) -> bool:
        return node.find(self.scope) is not None

    def extent(self, node: Node) -> Extent:
        return node.distance(node.find(self.scope))


@dataclass(frozen=True, slots=True)
class NeverHolds(FormatMeasure):
    """A condition that says so, or that names nothing to count."""

    def at(self, node: Node) -> bool:
        return False

    def extent(self, node: Node) -> Extent:
        return Extent.UNIT


@dataclass(frozen=True, slots=True)
class Negated(FormatMeasure):
    """The opposite of a test."""

    test: FormatMeasure

    def at(self, node: Node) -> bool:
        return not self.test.at(node)

    def extent(self, node: Node) -> Extent:
        return self.test.extent(node)


@dataclass(frozen=True, slots=True)
class AllOf(FormatMeasure):
    """Whether every test passes."""

    tests: tuple[FormatMeasure, ...]

    def at(self, node: Node) -> bool:
        return all(test.at(node) for test in self.tests)

    def extent(self, node: Node) -> Extent:
        return node.extent(*self.tests)


@dataclass(frozen=True, slots=True)
class AnyOf(FormatMeasure):
    """Whether some test passes."""

    tests: tuple[FormatMeasure, ...]

    def at(self, node: Node) -> bool:
        return any(test.at(node) for test in self.tests)

    def extent(self, node: Node) -> Extent:
        return node.extent(*self.tests)


@dataclass(frozen=True, slots=True)
class SomeOf(FormatMeasure):
    """Whether the number of tests that pass is within a range."""

    tests: tuple[FormatMeasure, ...]
    least: Number
    most: Number

    def at(self, node: Node) -> bool:
        passed = [test for test in self.tests if test.at(node)]
        return self.least <= len(passed) <= self.most

    def extent(self, node: Node) -> Extent:
        return node.extent(*self.tests)


ALWAYS = AllOf(())


def asked_by(test: FormatMeasure, source: Node) -> FormatMeasure:
    """An association's test, with the parts that are about its source already answered."""
    if isinstance(test, OfSource):
        return ALWAYS if test.at(source) else NeverHolds()
    if isinstance(test, Negated):
        return Negated(asked_by(test.test, source))
    if isinstance(test, AllOf | AnyOf | SomeOf):
        return replace(test, tests=tuple(asked_by(part, source) for part in test.tests))
    return test

"""Reads conditions and repeats into measures."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from lxml.etree import _Element as Element

from armybuilder.battlescribe.data.items import Item, flag, kind_of, to_number
from armybuilder.rules.engine.node import Node
from armybuilder.rules.model.measures import COUNT, PARENT, SLOT, Amount, Field, Measure, Scope
from armybuilder.rules.words import Number, Value

from .queries import ANY, Allowance, Tally, agreed, ancestors, scope_of

if TYPE_CHECKING:
    from armybuilder.battlescribe.catalog.catalogue import Catalogue

Test = Callable[[Node], object]
_COMPARISONS: dict[str, Callable[[Number, Number], bool]] = {
    "atLeast": operator.ge, "atMost": operator.le, "equalTo": operator.eq,
    "notEqualTo": operator.ne, "lessThan": operator.lt, "greaterThan": operator.gt,
}  # fmt: skip
_TESTS = ("conditions", "conditionGroups", "localConditionGroups")


class UnknownWordError(Exception):
    """The data uses a word of the format that has no meaning here."""


@dataclass(frozen=True, slots=True)
class Worked:
    """A measure that is simply a function of the node."""

    at: Callable[[Node], Value]


def all_of(tests: Sequence[Test]) -> Test:
    return tests[0] if len(tests) == 1 else lambda node: all(test(node) for test in tests)


class Conditions:
    """`in_group`: the owner is a group, which has no selection, so "self" means where its members are.

    `gives`: the category that these conditions decide on, if any.
    """

    def __init__(self, catalogue: Catalogue, in_group: bool = False, gives: str | None = None) -> None:
        self.catalogue, self.in_group, self.gives = catalogue, in_group, gives

    def tests(self, holder: Item) -> list[Test]:
        return [self._test(element) for element in holder.all(*_TESTS)]

    def repeats(self, holder: Item) -> Callable[[Node], Number] | None:
        """Several repeats add up."""
        repeats = [self._repeat(element) for element in holder.all("repeats")]
        return (lambda node: sum(repeat(node) for repeat in repeats)) if repeats else None

    def scope(self, word: str) -> Scope:
        if word == "self" and self.in_group:
            return PARENT
        scope = scope_of(word)
        if scope is None and self.catalogue.is_word(word):
            raise UnknownWordError(word)
        return scope or word

    def measure(
        self, element: Element, label: str, match: str | None = None, shallow: bool = False
    ) -> Measure:
        """What an element counts, among all that bears `label`. Only a limit has a `match`."""
        field, word = element.get("field", "selections"), element.get("scope", "parent")
        deep = flag(element, "includeChildSelections") and not shallow
        counted = COUNT
        if field not in ("selections", "forces"):
            currency = self.catalogue.currencies.get(field.removeprefix("limit::"))
            if currency is None and self.catalogue.is_word(field):
                raise UnknownWordError(field)
            if field.startswith("limit::") and not flag(element, "percentValue"):
                return Allowance(currency) if currency else Worked(lambda _: -1)
            counted = Field("total" if deep else "price", currency or field)
        return self.catalogue.tally(
            counted, self.scope(word), match or label, deep, label, word,
            field == "forces", flag(element, "includeChildForces"), match is not None,
        )  # fmt: skip

    def value(self, element: Element, value: Amount, match: str | None = None) -> Amount:
        """An element's value; for a percentage, as that share of everything that it could count."""
        if not flag(element, "percentValue"):
            return value
        field = element.get("field", "")
        currency = field.startswith("limit::") and self.catalogue.currencies.get(
            field.removeprefix("limit::")
        )
        whole = agreed(currency) if currency else self.measure(element, ANY, match)

        def share(node: Node) -> Value:
            percent = _read(node, value)
            return percent if math.isinf(percent) else round(percent * _read(node, whole) / 100, 9)

        return Worked(share)

    def _test(self, element: Element) -> Test:
        kind, type = kind_of(element), element.get("type", "and")
        if kind == "conditionGroup":
            return self._group(element, type)
        if type in ("instanceOf", "notInstanceOf"):
            test = self._instance(element.get("scope", "self"), element.get("childId", ""))
            return test if type == "instanceOf" else lambda node: not test(node)
        if type not in _COMPARISONS:
            raise UnknownWordError(type)
        if kind == "condition" and not element.get("childId"):
            return lambda _: False
        compare, value = _COMPARISONS[type], self.value(element, to_number(element.get("value")))
        measure = self.measure(element, element.get("childId") or ANY)
        if kind == "localConditionGroup" and isinstance(measure, Tally):
            measure = self._passing(element, measure)
        elif isinstance(measure, Tally) and measure.label == self.gives and measure.field == COUNT:
            measure = _first_come(replace(measure, label=ANY), measure.label)
        if isinstance(tally := measure, Tally) and tally.word == "ancestor":
            return lambda node: any(
                compare(node.as_number(tally.within(above)), _read(node, value))
                for above in ancestors(node)
                if above.unit
            )
        return lambda node: compare(_read(node, measure), _read(node, value))

    def _group(self, element: Element, type: str) -> Test:
        tests = self.tests(Item(element))
        if type == "and" or not tests:
            return all_of(tests)
        if type == "or":
            return lambda node: any(test(node) for test in tests)
        if type == "count":
            least, most = to_number(element.get("min")), to_number(element.get("max"), len(tests))
            return lambda node: least <= sum(bool(test(node)) for test in tests) <= most
        raise UnknownWordError(type)

    def _instance(self, word: str, label: str) -> Test:
        if word == "ancestor":
            return lambda node: any(above.bears(label) for above in ancestors(node))
        if word == "primary-category":
            return lambda node: (node.unit or node).value(SLOT) == label
        scope = self.scope(word)
        return lambda node: (found := node.find(scope)) is not None and found.bears(label)

    def _passing(self, element: Element, among: Tally) -> Measure:
        """How many selections in a scope each pass the inner conditions."""
        inner = Item(element).all(*_TESTS)
        earlier = any(condition.get("type") == "before" for condition in inner)
        reader = Conditions(self.catalogue)
        test = all_of([reader._test(condition) for condition in inner if condition.get("type") != "before"])

        def count(node: Node) -> Value:
            scope, place = node.find(among.scope), node.start if node.selection else math.inf
            others = among.found(scope) if scope else ()
            return sum(
                other.number for other in others if (other.start < place or not earlier) and test(other)
            )

        return Worked(count)

    def _repeat(self, element: Element) -> Callable[[Node], Number]:
        measure = self.measure(element, element.get("childId") or ANY)
        step = self.value(element, to_number(element.get("value")))
        times, whole = (
            to_number(element.get("repeats"), 1),
            math.ceil if flag(element, "roundUp") else math.floor,
        )

        def repeat(node: Node) -> Number:
            every = _read(node, step)
            return max(0, whole(round(_read(node, measure) / every, 9))) * times if every else 0

        return repeat


def _first_come(among: Tally, category: str) -> Measure:
    """“Leader, unless there is one” would depend on itself, so a node sees only what those before it got."""

    def count(node: Node) -> Value:
        scope, place = node.find(among.scope), node.start if node.selection else math.inf
        return sum(
            other.number
            for other in (among.found(scope) if scope else ())
            if (other.bears(category) if other.start < place else category in other.labels)
        )

    return Worked(count)


def _read(node: Node, amount: Amount) -> Number:
    return node.as_number(node.read(amount))

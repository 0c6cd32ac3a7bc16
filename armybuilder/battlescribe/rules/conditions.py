"""Reads conditions and repeats into measures."""

from __future__ import annotations

from dataclasses import replace

from lxml.etree import _Element as Element

from armybuilder.battlescribe.data.items import Item, flag, kind_of, to_number
from armybuilder.rules.engine.node import FormatMeasure
from armybuilder.rules.model.measures import COUNT, PARENT, Amount, Field, Measure, Scope

from .amounts import FirstCome, PassingCount, Percentage, Repeat
from .index import Index, UnknownWordError
from .predicates import (
    COMPARISONS,
    AllOf,
    AncestorCompares,
    AncestorIs,
    AnyOf,
    Compares,
    InSlot,
    InstanceOf,
    Negated,
    NeverHolds,
    SomeOf,
)
from .queries import ANY, Allowance, Tally, agreed, scope_of

_TESTS = ("conditions", "conditionGroups", "localConditionGroups")


class Conditions:
    """`in_group`: the owner is a group, which has no selection, so "self" means where its members are.

    `gives`: the category that these conditions decide on, if any.
    """

    def __init__(self, index: Index, in_group: bool = False, gives: str | None = None) -> None:
        self.index, self.in_group, self.gives = index, in_group, gives

    def tests(self, holder: Item) -> tuple[FormatMeasure, ...]:
        """The conditions and groups of conditions that an element holds."""
        return tuple(self._test(element) for element in holder.all(*_TESTS))

    def repeats(self, holder: Item) -> tuple[Repeat, ...]:
        """The repeats that an element holds."""
        return tuple(self._repeat(element) for element in holder.all("repeats"))

    def scope(self, word: str) -> Scope:
        """The scope that a word of the format, or an id, stands for."""
        if word == "self" and self.in_group:
            return PARENT
        scope = scope_of(word)
        if scope is None and self.index.is_word(word):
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
            currency = self.index.currencies.get(field.removeprefix("limit::"))
            if currency is None and self.index.is_word(field):
                raise UnknownWordError(field)
            if field.startswith("limit::") and not flag(element, "percentValue"):
                return Allowance(currency)
            counted = Field("total" if deep else "price", currency or field)
        return self.index.tally(
            field=counted,
            scope=self.scope(word),
            match=match or label,
            deep=deep,
            label=label,
            word=word,
            of_forces=field == "forces",
            child_forces=flag(element, "includeChildForces"),
            of_limit=match is not None,
        )

    def value(self, element: Element, value: Amount, match: str | None = None) -> Amount:
        """An element's value; for a percentage, as that share of everything that it could count."""
        if not flag(element, "percentValue"):
            return value
        field = element.get("field", "")
        if field.startswith("limit::"):
            currency = self.index.currencies.get(field.removeprefix("limit::"))
            if currency:
                return Percentage(value, agreed(currency))
        return Percentage(value, self.measure(element, ANY, match))

    def _test(self, element: Element) -> FormatMeasure:
        kind, type = kind_of(element), element.get("type", "and")
        if kind == "conditionGroup":
            return self._group(element, type)
        if type in ("instanceOf", "notInstanceOf"):
            test = self._instance(element.get("scope", "self"), element.get("childId", ""))
            return test if type == "instanceOf" else Negated(test)
        if type not in COMPARISONS:
            raise UnknownWordError(type)
        if kind == "condition" and not element.get("childId"):
            return NeverHolds()
        value = self.value(element, to_number(element.get("value")))
        measure = self.measure(element, element.get("childId") or ANY)
        if isinstance(measure, Tally):
            if kind == "localConditionGroup":
                measure = self._passing(element, measure)
            elif measure.label == self.gives and measure.field == COUNT:
                measure = FirstCome(among=replace(measure, label=ANY), category=measure.label)
            elif measure.word == "ancestor":
                return AncestorCompares(type, measure, value)
        return Compares(type, measure, value)

    def _group(self, element: Element, type: str) -> FormatMeasure:
        tests = self.tests(Item(element))
        if type == "and" or not tests:
            return tests[0] if len(tests) == 1 else AllOf(tests)
        if type == "or":
            return AnyOf(tests)
        if type == "count":
            least, most = to_number(element.get("min")), to_number(element.get("max"), len(tests))
            return SomeOf(tests, least, most)
        raise UnknownWordError(type)

    def _instance(self, word: str, label: str) -> FormatMeasure:
        if word == "ancestor":
            return AncestorIs(label)
        if word == "primary-category":
            return InSlot(label)
        return InstanceOf(self.scope(word), label)

    def _passing(self, element: Element, among: Tally) -> PassingCount:
        inner = Item(element).all(*_TESTS)
        reader = Conditions(self.index)
        tests = tuple(reader._test(condition) for condition in inner if condition.get("type") != "before")
        only_earlier = any(condition.get("type") == "before" for condition in inner)
        return PassingCount(among, AllOf(tests), only_earlier)

    def _repeat(self, element: Element) -> Repeat:
        return Repeat(
            measure=self.measure(element, element.get("childId") or ANY),
            step=self.value(element, to_number(element.get("value"))),
            times=to_number(element.get("repeats"), 1),
            round_up=flag(element, "roundUp"),
        )

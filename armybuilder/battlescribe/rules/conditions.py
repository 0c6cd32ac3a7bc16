"""Reads conditions and repeats into measures."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise

from lxml.etree import _Element as Element

from armybuilder.battlescribe.data.items import Item, flag, kind_of, to_number
from armybuilder.rules.engine.node import FormatMeasure
from armybuilder.rules.model.measures import ARMY, COUNT, PARENT, SELF, Amount, Field, Measure, Scope

from .amounts import ARITHMETIC, Computed, FirstCome, PassingCount, Percentage, Repeat
from .index import Index, UnknownWordError
from .predicates import (
    ALWAYS,
    COMPARISONS,
    AllOf,
    AncestorCompares,
    AncestorIs,
    AnyOf,
    Compares,
    InForce,
    InSlot,
    InstanceOf,
    Negated,
    NeverHolds,
    OfSource,
    OnOffer,
    PartnerIs,
    SomeOf,
)
from .queries import ANY, Allowance, Attachments, GroupHolder, Tally, agreed, scope_of

_TESTS = ("conditions", "conditionGroups", "localConditionGroups")
_GROUP_COMPARISONS = {
    "greater": "greaterThan", "greaterOrEqual": "atLeast", "less": "lessThan", "lessOrEqual": "atMost",
    "equal": "equalTo", "notEqual": "notEqualTo",
}  # fmt: skip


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
        """The repeats that an element holds. A local group that asks for enough of something is one too."""
        local = [
            group
            for group in holder.all("localConditionGroups")
            if group.get("type") in ("atLeast", "greaterThan", "always") and to_number(group.get("repeats"))
        ]
        return tuple(self._repeat(element) for element in (*holder.all("repeats"), *local))

    def scope(self, word: str) -> Scope:
        """The scope that a word of the format, or an id, stands for."""
        if word == "self" and self.in_group:
            return PARENT
        scope = scope_of(word)
        if scope is None and self.index.is_word(word):
            raise UnknownWordError(word)
        return scope or word

    def measure(
        self,
        element: Element,
        label: str,
        match: str | None = None,
        *,
        shallow: bool = False,
        of_forces: bool = False,
    ) -> Measure:
        """What an element counts, among all that bears `label`. Only a limit has a `match`.

        `of_forces`: it counts forces, or all that they cost, whatever its field.
        """
        field, word = element.get("field", "selections"), element.get("scope", "parent")
        deep = flag(element, "includeChildSelections") and not shallow
        whole_group = flag(element, "traverseAssociationGroup")
        if field == "associations":
            of_tie = self.index.kind_of(label) == "association"
            return Attachments(self.scope(word), label, of_tie=of_tie, whole_group=whole_group)
        counted = COUNT
        if field not in ("selections", "forces"):
            currency = self.index.currencies.get(field.removeprefix("limit::"))
            if currency is None and self.index.is_word(field):
                raise UnknownWordError(field)
            if field.startswith("limit::") and not flag(element, "percentValue"):
                return Allowance(currency)
            counted = Field("total" if deep or of_forces else "price", currency or field)
        # For New Recruit the roster is the whole army, however deep its forces lie.
        whole_army = word == "roster" and field != "forces" and self.index.by_new_recruit
        return self.index.tally(
            field=counted,
            scope=self._counted_in(element, word),
            match=match or label,
            deep=deep,
            label=label,
            word=word,
            of_forces=of_forces or field == "forces",
            child_forces=whole_army or flag(element, "includeChildForces"),
            of_limit=match is not None,
            whole_group=whole_group,
        )

    def _counted_in(self, element: Element, word: str) -> Scope:
        """To the constraint of a group's own member, the group is the same as its parent."""
        if self.index.kind_of(word) != "selectionEntryGroup":
            return self.scope(word)
        owners = [ancestor.get("id") for ancestor in element.iterancestors() if ancestor.get("id")]
        return PARENT if kind_of(element) == "constraint" and word in owners[1:2] else GroupHolder(word)

    def tally(self, element: Element, label: str) -> Tally:
        """As `measure`, where only a count of selections or forces will do."""
        measure = self.measure(element, label)
        if not isinstance(measure, Tally):
            raise UnknownWordError(element.get("field"))
        return measure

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
        test = self._plain_test(element)
        return OfSource(test) if flag(element, "queryFromSelf") else test

    def _plain_test(self, element: Element) -> FormatMeasure:
        kind, type = kind_of(element), element.get("type", "and")
        if type in ("always", "never"):
            return ALWAYS if type == "always" else NeverHolds()
        if kind == "conditionGroup":
            return self._group(element, type)
        if type in ("instanceOf", "notInstanceOf"):
            word, label = element.get("scope", "self"), element.get("childId", "")
            test = self._instance(word, label)
            if flag(element, "traverseAssociationGroup"):
                test = AnyOf((test, PartnerIs(self.scope(word), label)))
            return test if type == "instanceOf" else Negated(test)
        if type not in COMPARISONS:
            raise UnknownWordError(type)
        if kind == "condition" and not element.get("childId"):
            return NeverHolds()
        value = self.value(element, to_number(element.get("value")))
        measure = self._counted(element)
        if isinstance(measure, Tally):
            if measure.label == self.gives and measure.field == COUNT:
                measure = FirstCome(among=replace(measure, label=ANY), category=measure.label)
            elif measure.word == "ancestor":
                return AncestorCompares(type, measure, value)
        return Compares(type, measure, value)

    def _counted(self, element: Element) -> Measure:
        """The number that a condition, a repeat or a local group looks at."""
        label = element.get("childId") or ANY
        if kind_of(element) == "localConditionGroup":
            return self._passing(element, self.tally(element, label))
        return self.measure(element, label)

    def _operands(self, group: Element) -> tuple[Measure, ...]:
        """What the members of a group that does arithmetic count, in the order that they are written."""
        return tuple(
            self._test(member) if kind_of(member) == "conditionGroup" else self._counted(member)
            for member in Item(group).all(*_TESTS)
        )

    def _group(self, element: Element, type: str) -> FormatMeasure:
        if type in ARITHMETIC:
            return Computed(type, self._operands(element) or (0,))
        if type in _GROUP_COMPARISONS:
            pairs = pairwise(self._operands(element))
            return AllOf(tuple(Compares(_GROUP_COMPARISONS[type], *pair) for pair in pairs))
        tests = self.tests(Item(element))
        if type == "and" or not tests:
            return tests[0] if len(tests) == 1 else AllOf(tests)
        if type == "or":
            return AnyOf(tests)
        if type == "not":
            return Negated(AllOf(tests))
        if type == "count":
            least, most = to_number(element.get("min")), to_number(element.get("max"), len(tests))
            return SomeOf(tests, least, most)
        raise UnknownWordError(type)

    def _instance(self, word: str, label: str) -> FormatMeasure:
        if word == "ancestor":
            above = AncestorIs(label)
            counts_itself = self.index.by_new_recruit and not self.in_group
            return AnyOf((InstanceOf(SELF, label), above)) if counts_itself else above
        if word == "primary-category":
            return InSlot(label)
        if (word, label) == ("self", "header"):
            return OnOffer()
        if word != "primary-catalogue" and self.index.kind_of(label) in ("forceEntry", "forceEntryLink"):
            return InForce(self.scope(word), label)
        return InstanceOf(self.scope(word), ARMY if label == "roster" else label)

    def _passing(self, element: Element, among: Tally) -> PassingCount:
        inner = Item(element).all(*_TESTS)
        reader = Conditions(self.index)
        tests = tuple(reader._test(condition) for condition in inner if condition.get("type") != "before")
        only_earlier = any(condition.get("type") == "before" for condition in inner)
        return PassingCount(among, AllOf(tests), only_earlier)

    def _repeat(self, element: Element) -> Repeat:
        step = to_number(element.get("value"))
        if kind_of(element) == "localConditionGroup":
            step = step or 1
        return Repeat(
            measure=self._counted(element),
            step=self.value(element, step),
            times=to_number(element.get("repeats"), 1),
            round_up=flag(element, "roundUp"),
        )

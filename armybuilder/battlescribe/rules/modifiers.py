"""Reads an item's modifiers into effects, and its messages into limits."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from lxml.etree import _Element as Element

from armybuilder.battlescribe.data.items import Item, to_number
from armybuilder.rules.model.effects import Effect, Limit, Severity
from armybuilder.rules.model.measures import ANNOTATION, HIDDEN, NAME, SELF, SLOT, UNIT, Amount, Field
from armybuilder.rules.words import Number, Value, listing, show

from .amounts import Gate, Magnitude, Modified
from .conditions import Conditions
from .index import Index, UnknownWordError
from .messages import worded
from .operations import CLEAR, SET, on_number, on_text, step_of
from .predicates import InstanceOf, Negated
from .reach import Affected, part_field
from .vocabulary import is_number

_MESSAGES: dict[str, Severity] = {"error": "error", "warning": "warning", "info": "warning"}
_NAMES = {"name": NAME, "annotation": ANNOTATION}
_TEXTS = ("description", "page", "readme", "defaultAmount", "defaultSelectionEntryId")
_OTHER = Field("other")  # a constraint, a characteristic or one of the texts, which is no field of a node
_REASONS = {
    "atLeast": "With at least {} {}", "atMost": "With at most {} {}", "equalTo": "With {} {}",
    "notEqualTo": "Without exactly {} {}", "lessThan": "With fewer than {} {}",
    "greaterThan": "With more than {} {}", "instanceOf": "As {1}", "notInstanceOf": "Not as {1}",
}  # fmt: skip
_ON_THE_TABLE = Gate((Negated(InstanceOf(UNIT, "upgrade")),))  # not within what only sets an army up


def unchecked(*words: str, when: Amount = 1) -> Limit:
    """A warning that a rule was left out, for words that are not understood."""
    verb = "is" if len(words) == 1 else "are"
    statement = "{unit} could not be fully checked: its rules use {words}, which " + verb + " not understood."
    facts = (("words", listing(f"“{word}”" for word in words)),)
    return Limit(
        f"unchecked/{words[0]}", "max", when, 0, severity="warning", statement=statement, facts=facts
    )


class Modifiers:
    """`effects` change fields of nodes. `of` holds the rest, by constraint or characteristic."""

    def __init__(self, index: Index, item: Item, in_group: bool = False) -> None:
        self.effects: list[Effect] = []
        self.limits: list[Limit] = []
        self.of: dict[str, list[Effect]] = {}
        self.unknown: list[str] = []  # the words for which some were left out, of which `limits` warn
        self._index, self._item = index, item
        self._conditions = Conditions(index, in_group)
        for layer in item.layers:
            self._read(item if item.link is None else Item(layer), Gate())
        if self.of and "defaultAmount" not in self.of and not item.get("defaultAmount"):
            self._read_lifted_minimum()
        for effects in (self.effects, *self.of.values()):
            effects.sort(key=lambda effect: effect.operation.step)

    def value(self, field: str, value: Value) -> Amount:
        """A value after the modifiers of that field, if it has any."""
        from_afar = part_field("constraint", "", field) if field in self._index.far_fields else None
        if field not in self.of and from_afar is None:
            return value
        return Modified(value, tuple(self.of.get(field, ())), from_afar)

    def _read_lifted_minimum(self) -> None:
        """BattleScribe has no default amounts, so authors write a minimum that a modifier always lifts."""
        for limit in self._item.all("constraints"):
            effects, least = self.of.get(limit.get("id", ""), ()), to_number(limit.get("value"))
            is_lifted = list(effects) == [Effect(_OTHER, SET, 0)]
            asks = (limit.get("type"), limit.get("field"), limit.get("scope"))
            if is_lifted and least > 0 and asks == ("min", "selections", "parent"):
                self.of["defaultAmount"] = [Effect(_OTHER, SET, show(least), times=_ON_THE_TABLE)]

    def _read(self, holder: Item, outer: Gate) -> None:
        for element in holder.all("modifiers", "modifierGroups"):
            inner, gate = Item(element), outer
            try:
                gives = element.get("value") if element.get("field") == "category" else None
                conditions = Conditions(self._index, self._conditions.in_group, gives)
                tests, repeats = conditions.tests(inner), conditions.repeats(inner)
                gate = Gate((*outer.tests, *tests), (*outer.repeats, repeats) if repeats else outer.repeats)
                if element.get("field") is None:
                    self._read(inner, gate)
                else:
                    self._add(inner, gate if gate.tests or gate.repeats else 1)
            except UnknownWordError as unknown:
                self.unknown.append(str(unknown))
                self.limits.append(unchecked(str(unknown), when=gate))

    def _add(self, modifier: Item, times: Amount) -> None:
        element, field = modifier.target, modifier.get("field")
        if field in _MESSAGES:
            text, owner = modifier.get("value"), self._item
            id = f"{owner.id}/{field}/{text.replace('{this}', owner.name)}"
            if isinstance(times, Gate) and times.repeats:  # of opposite signs, they ask for a balance
                times = Magnitude(times)
            limit = Limit(id, "max", times, 0, severity=_MESSAGES[field])
            self.limits.append(worded(limit, text, self._index, owner.name, {}))
            return
        target = self._conditions.scope(modifier.get("scope")) if modifier.get("scope") else SELF
        reach = Affected.read(self._index, modifier.get("affects")) if modifier.get("affects") else None
        part = reach.part if reach else ""
        step = step_of(element) if self._index.by_new_recruit else 0
        for effect in self._effects(element, field, of_constraint=self._is_constraint(field, part)):
            operation = replace(effect.operation, step=step) if step else effect.operation
            effect = replace(effect, operation=operation, times=times, target=target, reach=reach)
            if effect.field.kind == "price":
                self.effects.append(replace(effect, label=_reason(self._index, modifier)))
            elif reach and part in ("profile", "rule", "categoryEntry") and field != "category":
                self.effects.append(replace(effect, field=part_field(part, reach.which, field)))
            elif effect.field != _OTHER:
                self.effects.append(effect)
            elif effect.stays:
                self.of.setdefault(field, []).append(effect)
            elif field in self._index.targets:  # a characteristic, of every profile that has it
                self.effects.append(replace(effect, field=part_field("profile", "", field)))
            else:
                self.effects.append(replace(effect, field=part_field("constraint", "", field)))

    def _is_constraint(self, field: str, part: str) -> bool:
        if part == "constraint" or any(own.get("id") == field for own in self._item.all("constraints")):
            return True
        return field not in _TEXTS and self._index.is_far_constraint(field)

    def _effects(self, element: Element, field: str, of_constraint: bool) -> Iterator[Effect]:
        type, value = element.get("type", ""), element.get("value", "")
        if field == "hidden":
            if type != "set" or value not in ("true", "false", "1", "0", ""):
                raise UnknownWordError(value if type == "set" else type)
            yield Effect(HIDDEN, SET, int(value in ("true", "1")))
        elif field == "category":
            if type not in ("add", "remove", "set-primary", "unset-primary"):
                raise UnknownWordError(type)
            if type != "unset-primary":
                yield Effect(Field("tag", value), SET, int(type != "remove"))
            if type != "add":
                yield Effect(SLOT, SET if type == "set-primary" else CLEAR, value)
        elif field in _NAMES:
            yield Effect(_NAMES[field], on_text(element), value)
        elif currency := self._index.currencies.get(field):
            yield Effect(Field("price", currency), on_number(element), _number(value))
        elif of_constraint:
            yield Effect(_OTHER, on_number(element), _number(value))
        elif field not in _TEXTS and self._index.is_word(field):
            raise UnknownWordError(field)
        else:
            yield Effect(_OTHER, on_text(element), value)


def _number(text: str) -> Number:
    if text and not is_number(text):
        raise UnknownWordError(text)
    return to_number(text)


def _reason(index: Index, modifier: Item) -> str:
    """Why a modifier changes a price, for receipts."""
    causes = modifier.all("repeats", "conditions")
    if not causes:
        return ""
    first = causes[0]
    id, value = first.get("childId", ""), to_number(first.get("value"))
    subject = index.name_of(id) or {"any": "selections", "model": "models", "unit": "units"}.get(id)
    if not subject:
        return ""
    for_repeat = "For each {1}" if value == 1 else "For every {} {}"
    return _REASONS.get(first.get("type", ""), for_repeat).format(show(value), subject)

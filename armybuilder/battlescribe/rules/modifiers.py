"""Reads an item's modifiers into effects, and its messages into limits."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from lxml.etree import _Element as Element

from armybuilder.battlescribe.data.items import Item, to_number
from armybuilder.rules.engine.node import FormatReach, Node
from armybuilder.rules.model.effects import Effect, Limit, Severity
from armybuilder.rules.model.measures import HIDDEN, NAME, SELF, SLOT, Amount, Field
from armybuilder.rules.words import Value, show

from .amounts import Gate, Modified
from .conditions import Conditions
from .index import Index, UnknownWordError
from .operations import ANNOTATE, CLEAR, SET, on_number, on_text

_MESSAGES: dict[str, Severity] = {"error": "error", "warning": "warning", "info": "warning"}
_TEXTS = ("name", "annotation", "description", "page", "readme", "defaultAmount")
_REASONS = {
    "atLeast": "With at least {} {}", "atMost": "With at most {} {}", "equalTo": "With {} {}",
    "notEqualTo": "Without exactly {} {}", "lessThan": "With fewer than {} {}",
    "greaterThan": "With more than {} {}", "instanceOf": "As {1}", "notInstanceOf": "Not as {1}",
}  # fmt: skip
_PATH_WORDS = ("self", "entries", "forces", "recursive")


@dataclass(frozen=True, slots=True)
class Affected(FormatReach):
    """The nodes in its scope that a path such as “self.entries.recursive.ID” means."""

    itself: bool
    children: bool
    deep: bool  # with `children`, all that is under them too
    labels: tuple[str, ...]  # which a node must all bear

    @classmethod
    def read(cls, path: str) -> Affected:
        """From the value of a modifier's `affects`."""
        words = [word for word in path.split(".") if word]
        children = "entries" in words or "forces" in words
        return cls(
            itself="self" in words or not children,
            children=children,
            deep="recursive" in words,
            labels=tuple(word for word in words if word not in _PATH_WORDS),
        )

    def reaches(self, scope: Node, node: Node) -> bool:
        near = self.itself if node is scope else self.children and (self.deep or node.parent is scope)
        return near and all(map(node.bears, self.labels))


def profile_field(type_name: str, field: str) -> Field:
    """A field of every profile of one type that a node has, for modifiers that reach them from afar."""
    return Field("profile", f"{type_name}/{field}")


def unchecked(word: str, when: Amount = 1) -> Limit:
    """A warning that a rule was left out, for a word that is not understood."""
    statement = f"{{unit}} could not be fully checked: its rules use “{word}”, which is not understood."
    return Limit(f"unchecked/{word}", "max", when, 0, severity="warning", statement=statement)


class Modifiers:
    """`effects` change fields of nodes. `of` holds the rest, by constraint or characteristic."""

    def __init__(self, index: Index, item: Item, in_group: bool = False) -> None:
        self.effects: list[Effect] = []
        self.limits: list[Limit] = []
        self.of: dict[str, list[Effect]] = {}
        self._index, self._item = index, item
        self._conditions = Conditions(index, in_group)
        for layer in item.layers:
            self._read(item if item.link is None else Item(layer), Gate())
        if annotations := self.of.get("annotation"):
            self.effects.append(Effect(NAME, ANNOTATE, Modified("", tuple(annotations))))

    def value(self, field: str, value: Value) -> Amount:
        """A value after the modifiers of that field, if it has any."""
        return Modified(value, tuple(self.of[field])) if field in self.of else value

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
                self.limits.append(unchecked(str(unknown), gate))

    def _add(self, modifier: Item, times: Amount) -> None:
        element, field = modifier.target, modifier.get("field")
        if field in _MESSAGES:
            text = modifier.get("value").replace("{this}", self._item.name)
            id = f"{self._item.id}/{field}/{text}"
            self.limits.append(Limit(id, "max", times, 0, severity=_MESSAGES[field], statement=text))
            return
        path, _, type_name = modifier.get("affects").partition("profiles.")
        target = self._conditions.scope(modifier.get("scope") or "self") if modifier.get("scope") else SELF
        reach = Affected.read(path) if modifier.get("affects") else None
        for effect in self._effects(element, field):
            effect = replace(effect, times=times, target=target, reach=reach)
            if type_name:
                self.effects.append(replace(effect, field=profile_field(type_name, field)))
            elif effect.field.kind != "other":
                label = _reason(self._index, modifier) if effect.field.kind == "price" else ""
                self.effects.append(replace(effect, label=label) if label else effect)
            elif effect.stays:
                self.of.setdefault(field, []).append(effect)
            elif field not in _TEXTS:
                raise UnknownWordError("affects")

    def _effects(self, element: Element, field: str) -> Iterator[Effect]:
        type, value = element.get("type", ""), element.get("value", "")
        if field == "hidden":
            yield Effect(HIDDEN, SET, int(value == "true"))
        elif field == "category":
            if type not in ("add", "remove", "set-primary", "unset-primary"):
                raise UnknownWordError(type)
            if type != "unset-primary":
                yield Effect(Field("tag", value), SET, int(type != "remove"))
            if type != "add":
                yield Effect(SLOT, SET if type == "set-primary" else CLEAR, value)
        elif currency := self._index.currencies.get(field):
            yield Effect(Field("price", currency), on_number(element), to_number(value))
        elif any(constraint.get("id") == field for constraint in self._item.all("constraints")):
            yield Effect(Field("other"), on_number(element), to_number(value))
        elif field not in _TEXTS and self._index.is_word(field):
            raise UnknownWordError(field)
        else:
            yield Effect(NAME if field == "name" else Field("other"), on_text(element), value)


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

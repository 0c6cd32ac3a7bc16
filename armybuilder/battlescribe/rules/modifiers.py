"""Reads an item's modifiers into effects, and its messages into limits."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from lxml.etree import _Element as Element

from armybuilder.battlescribe.data.items import Item, to_number
from armybuilder.rules.engine.node import Node
from armybuilder.rules.model.effects import Effect, Limit, Reach, Severity
from armybuilder.rules.model.measures import HIDDEN, NAME, SELF, SLOT, Amount, Field
from armybuilder.rules.words import Value

from .conditions import Conditions, Test, UnknownWordError, Worked
from .operations import ANNOTATE, CLEAR, SET, on_number, on_text

if TYPE_CHECKING:
    from armybuilder.battlescribe.catalog.catalogue import Catalogue

_MESSAGES: dict[str, Severity] = {"error": "error", "warning": "warning", "info": "warning"}
_TEXTS = ("name", "annotation", "description", "page", "readme", "defaultAmount")
_PATH_WORDS = ("self", "entries", "forces", "recursive")


@dataclass(frozen=True, slots=True)
class Modified:
    """A value that is no field of a node, such as a constraint's, after its modifiers."""

    value: Value
    effects: Sequence[Effect]

    def at(self, node: Node) -> Value:
        return node.apply(self.effects, self.value)


class Gate(NamedTuple):
    """When a modifier applies and how often, with all the groups around it."""

    tests: tuple[Test, ...] = ()
    repeats: tuple[Test, ...] = ()

    def times(self, node: Node) -> Value:
        times: Value = int(all(test(node) for test in self.tests))
        for repeat in self.repeats:
            times = times and times * repeat(node)  # type: ignore[operator]
        return times


def profile_field(type_name: str, field: str) -> Field:
    """A field of every profile of one type that a node has, for modifiers that reach them from afar."""
    return Field("profile", f"{type_name}/{field}")


def unchecked(word: str, when: Amount = 1) -> Limit:
    statement = f"{{unit}} could not be fully checked: its rules use “{word}”, which is not understood."
    return Limit(f"unchecked/{word}", "max", when, 0, severity="warning", statement=statement)


class Modifiers:
    """`effects` change fields of nodes. `of` holds the rest, by constraint or characteristic."""

    def __init__(self, catalogue: Catalogue, item: Item, in_group: bool = False) -> None:
        self.effects: list[Effect] = []
        self.limits: list[Limit] = []
        self.of: dict[str, list[Effect]] = {}
        self._catalogue, self._item = catalogue, item
        self._conditions = Conditions(catalogue, in_group)
        for layer in item.layers:
            self._read(item if item.link is None else Item(layer), Gate())
        if annotations := self.of.get("annotation"):
            self.effects.append(Effect(NAME, ANNOTATE, Modified("", annotations)))

    def value(self, field: str, value: Value) -> Amount:
        return Modified(value, self.of[field]) if field in self.of else value

    def _read(self, holder: Item, outer: Gate) -> None:
        for element in holder.all("modifiers", "modifierGroups"):
            inner, gate = Item(element), outer
            try:
                gives = element.get("value") if element.get("field") == "category" else None
                conditions = Conditions(self._catalogue, self._conditions.in_group, gives)
                tests, repeats = conditions.tests(inner), conditions.repeats(inner)
                gate = Gate((*outer.tests, *tests), (*outer.repeats, repeats) if repeats else outer.repeats)
                if element.get("field") is None:
                    self._read(inner, gate)
                else:
                    self._add(inner, Worked(gate.times) if gate.tests or gate.repeats else 1)
            except UnknownWordError as unknown:
                self.limits.append(unchecked(str(unknown), Worked(gate.times)))

    def _add(self, modifier: Item, times: Amount) -> None:
        element, field = modifier.target, modifier.get("field")
        if field in _MESSAGES:
            text = modifier.get("value").replace("{this}", self._item.name)
            id = f"{self._item.id}/{field}/{text}"
            self.limits.append(Limit(id, "max", times, 0, severity=_MESSAGES[field], statement=text))
            return
        path, _, type_name = modifier.get("affects").partition("profiles.")
        target = self._conditions.scope(modifier.get("scope") or "self") if modifier.get("scope") else SELF
        reach = _reach(path) if modifier.get("affects") else None
        for effect in self._effects(element, field):
            effect = replace(effect, times=times, target=target, reach=reach)
            if type_name:
                self.effects.append(replace(effect, field=profile_field(type_name, field)))
            elif effect.field.kind != "other":
                label = self._catalogue.reason(modifier) if effect.field.kind == "price" else ""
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
        elif currency := self._catalogue.currencies.get(field):
            yield Effect(Field("price", currency), on_number(element), to_number(value))
        elif any(constraint.get("id") == field for constraint in self._item.all("constraints")):
            yield Effect(Field("other"), on_number(element), to_number(value))
        elif field not in _TEXTS and self._catalogue.is_word(field):
            raise UnknownWordError(field)
        else:
            yield Effect(NAME if field == "name" else Field("other"), on_text(element), value)


def _reach(path: str) -> Reach:
    """Which nodes in its scope a path such as “self.entries.recursive.ID” means."""
    words = [word for word in path.split(".") if word]
    labels = [word for word in words if word not in _PATH_WORDS]
    below = "entries" in words or "forces" in words
    itself, deep = "self" in words or not below, "recursive" in words

    def reaches(scope: Node, node: Node) -> bool:
        near = itself if node is scope else below and (deep or node.parent is scope)
        return near and all(map(node.bears, labels))

    return reaches

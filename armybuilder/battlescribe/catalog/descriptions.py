"""A selection's profiles, rules and categories, each worked out where the selection stands."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property

from lxml.etree import _Element as Element

from armybuilder.battlescribe.data.items import Item, kind_of
from armybuilder.battlescribe.rules.index import Index
from armybuilder.battlescribe.rules.modifiers import Modifiers
from armybuilder.battlescribe.rules.reach import part_field
from armybuilder.battlescribe.rules.vocabulary import unknown_words
from armybuilder.rules import Entry, Profile
from armybuilder.rules.engine.node import Node
from armybuilder.rules.model.measures import ANNOTATION, HIDDEN, NAME, Field
from armybuilder.rules.words import Value, slug

INFO_LISTS = ("profiles", "rules", "infoGroups", "infoLinks")


class Description:
    """A profile, a rule, a group of them, or a category with those that it gives its bearers."""

    def __init__(self, index: Index, item: Item) -> None:
        self.index, self.item, self.kind = index, item, kind_of(item.target)

    @classmethod
    def within(cls, index: Index, holder: Item) -> list[Description]:
        """Those that an entry or a group holds or links to."""
        return [cls(index, item) for item in index.items(holder.all(*INFO_LISTS))]

    @cached_property
    def modifiers(self) -> Modifiers:
        return Modifiers(self.index, self.item)

    @cached_property
    def _members(self) -> list[Description]:
        return self.within(self.index, self.item) if self.kind in ("infoGroup", "categoryEntry") else []

    def walk(self) -> Iterator[Description]:
        """Itself and all that is in it, hidden or not."""
        yield self
        for member in self._members:
            yield from member.walk()

    @cached_property
    def unknown_words(self) -> Sequence[str]:
        """Those in it and its modifiers that mean nothing here."""
        return [*self.modifiers.unknown, *(w for layer in self.item.layers for w in unknown_words(layer))]

    @cached_property
    def type_name(self) -> str:
        item = self.item
        type_id = item.target.get("typeId") or item.get("profileTypeId")
        return item.get("typeName") or item.get("profileTypeName") or self.index.name_of(type_id)

    def is_hidden(self, node: Node) -> bool:
        """Whether it is left out of what describes a node."""
        return bool(self._value(node, HIDDEN, int(self.item.flag("hidden"))))

    def name(self, node: Node) -> str:
        """With its annotation, if it has one."""
        name, note = self._value(node, NAME, self.item.name), self._value(node, ANNOTATION, "")
        return f"{name} ({note})" if note else str(name)

    def shown(self, node: Node) -> Iterator[Description]:
        """The profiles and rules that it comes to, without the hidden."""
        if self.kind == "categoryEntry":  # hiding its name does not take its rules away
            if self.item.text("description"):
                yield self
        elif self.is_hidden(node):
            return
        elif self.kind != "infoGroup":
            yield self
        for member in self._members:
            yield from member.shown(node)

    def at(self, node: Node) -> Profile | Entry:
        """A profile, or a rule as an ability, after its modifiers."""
        name = self.name(node)
        if self.kind != "profile":
            text = self.text(node, "description", self.item.text("description"))
            return Entry(
                slug(name), name, "ability", text=text, reminder=self._citation(node), core=self._is_shared
            )
        values, printed = [], []
        for column in self.item.all("characteristics"):
            id = column.get("typeId") or column.get("characteristicTypeId") or ""
            title = column.get("name") or self.index.name_of(id)
            text = column.get("value") or _own_text(column)
            printed.append((title, text))
            values.append((title, self.text(node, id, text)))
        return Profile(name, self.type_name, tuple(values), self._rank, self._is_core, tuple(printed))

    @property
    def _is_shared(self) -> bool:
        return self.item.link is not None or self.kind == "categoryEntry"

    @cached_property
    def _is_core(self) -> bool:
        return self._is_shared and kind_of(self.item.target.getroottree().getroot()) == "gameSystem"

    @cached_property
    def _rank(self) -> int:
        """Where its type stands among the data's."""
        kind = self.index.targets.get(self.item.target.get("typeId") or self.item.get("profileTypeId"))
        return 0 if kind is None else len(list(kind.itersiblings(preceding=True)))

    def _citation(self, node: Node) -> str:
        """The data has no short form of a rule, so a card says where to find it."""
        book = self.index.name_of(self.item.get("publicationId")) or self.item.get("book")
        page = self.text(node, "page", self.item.get("page"))
        return ", ".join(filter(None, [book, page and f"p. {page}"]))

    def text(self, node: Node, field: str, text: str) -> str:
        """One of its texts after its own modifiers, and those that reach it from afar."""
        value = node.apply(self.modifiers.of.get(field, ()), text)
        return str(self._from_afar(node, field, value)).strip()

    def _value(self, node: Node, field: Field, value: Value) -> Value:
        own = (effect for effect in self.modifiers.effects if effect.field == field and effect.stays)
        return self._from_afar(node, field.kind, node.apply(own, value))

    def _from_afar(self, node: Node, field: str, value: Value) -> Value:
        for which in dict.fromkeys(("", self.type_name, self.item.id)):
            value = node.adjust(part_field(self.kind, which, field), value)
        return value


def _own_text(element: Element) -> str:
    """Editors leave stray elements in a characteristic, and its text goes on after them."""
    return "".join([element.text or "", *(child.tail or "" for child in element)])

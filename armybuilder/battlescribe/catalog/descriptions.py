"""A selection's profiles and rules, each worked out where the selection stands."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from armybuilder.battlescribe.data.items import Item, kind_of
from armybuilder.battlescribe.rules.index import Index
from armybuilder.battlescribe.rules.modifiers import Modifiers, profile_field
from armybuilder.rules import Entry, Profile
from armybuilder.rules.engine.node import Node
from armybuilder.rules.model.measures import HIDDEN, NAME, Field
from armybuilder.rules.words import Value, slug


class Description:
    """A profile, a rule, or a group of them."""

    def __init__(self, index: Index, item: Item) -> None:
        self.index, self.item, self.kind = index, item, kind_of(item.target)

    @classmethod
    def within(cls, index: Index, holder: Item) -> list[Description]:
        """Those that an entry or a group holds or links to."""
        items = index.items(holder.all("profiles", "rules", "infoGroups", "infoLinks"))
        return [cls(index, item) for item in items]

    @cached_property
    def _modifiers(self) -> Modifiers:
        return Modifiers(self.index, self.item)

    @cached_property
    def _members(self) -> list[Description]:
        return self.within(self.index, self.item)

    @cached_property
    def type_name(self) -> str:
        item = self.item
        type_id = item.target.get("typeId") or item.get("profileTypeId")
        return item.get("typeName") or item.get("profileTypeName") or self.index.name_of(type_id)

    def shown(self, node: Node) -> Iterator[Description]:
        """Itself or its members, without the hidden."""
        if not self._value(node, HIDDEN, int(self.item.flag("hidden"))):
            if self.kind == "infoGroup":
                yield from (shown for member in self._members for shown in member.shown(node))
            else:
                yield self

    def at(self, node: Node) -> Profile | Entry:
        """A profile, or a rule as an ability, after its modifiers."""
        name = str(self._value(node, NAME, self.item.name))
        if self.kind == "rule":
            text = self.text(node, "description", self.item.text("description"))
            return Entry(slug(name), name, "ability", text=text, reminder=self._citation(node))
        note = self.text(node, "annotation", "", own=False)
        values = []
        for column in self.item.all("characteristics"):
            id = column.get("typeId") or column.get("characteristicTypeId") or ""
            title = column.get("name") or self.index.name_of(id)
            values.append((title, self.text(node, id, column.get("value") or column.text or "")))
        return Profile(f"{name} ({note})" if note else name, self.type_name, tuple(values))

    def _citation(self, node: Node) -> str:
        """The data has no short form of a rule, so a card says where to find it."""
        book = self.index.name_of(self.item.get("publicationId")) or self.item.get("book")
        page = self.text(node, "page", self.item.get("page"))
        return ", ".join(filter(None, [book, page and f"p. {page}"]))

    def text(self, node: Node, field: str, text: str, own: bool = True) -> str:
        """One of its texts after its own modifiers, if `own`, and those that reach it from afar."""
        value = node.apply(self._modifiers.of.get(field, ()), text) if own else text
        return str(self._from_afar(node, field, value)).strip()

    def _value(self, node: Node, field: Field, value: Value) -> Value:
        value = node.apply((effect for effect in self._modifiers.effects if effect.field == field), value)
        return self._from_afar(node, field.kind, value)

    def _from_afar(self, node: Node, field: str, value: Value) -> Value:
        return node.adjust(profile_field(self.type_name, field), value) if self.kind == "profile" else value

"""The data's entries, groups, categories and forces as the engine's entries.

Shared option trees are used all over a catalogue, so each part is read only when it is first asked for.
An entry's id is what its composite id adds to its parent's: the links crossed, then its own id.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from armybuilder.battlescribe.data.items import Item, flag, kind_of, to_number
from armybuilder.battlescribe.rules.constraints import Owner, read_limits
from armybuilder.battlescribe.rules.modifiers import Modifiers
from armybuilder.battlescribe.rules.queries import ANY
from armybuilder.rules import Entry, Profile
from armybuilder.rules.engine.node import Node
from armybuilder.rules.model.effects import Effect, Limit
from armybuilder.rules.model.entry import Kind
from armybuilder.rules.model.measures import HIDDEN, NAME, Amount

from .defaults import outfit
from .descriptions import Description

if TYPE_CHECKING:
    from .catalogue import Catalogue

OPTION_LISTS = ("selectionEntries", "entryLinks", "selectionEntryGroups")


class DataEntry(Entry):
    """Fields that it does not set keep the defaults of an `Entry`."""

    catalogue: Catalogue
    item: Item
    owner: Owner

    def __init__(
        self, catalogue: Catalogue, item: Item, id: str, kind: Kind, owner: Owner, **fields: object
    ) -> None:
        known = {"name": item.name, "hidden": item.flag("hidden"), "stats": {}, "defaults": {}, **fields}
        vars(self).update(known, catalogue=catalogue, item=item, id=id, kind=kind, owner=owner)

    def __repr__(self) -> str:
        return f"<{self.kind} {self.name}>"

    @cached_property
    def modifiers(self) -> Modifiers:
        return self.catalogue.modifiers(self.item, in_group=self.owner in ("group", "category"))

    @cached_property
    def effects(self) -> Sequence[Effect]:
        return self.modifiers.effects

    @cached_property
    def limits(self) -> Sequence[Limit]:
        return read_limits(self.catalogue, self.item, self.modifiers, self.owner, self.id)

    @cached_property
    def costs(self) -> Mapping[str, Amount]:
        """A link's cost replaces its target's."""
        currencies = self.catalogue.currencies
        return {
            currencies[id]: to_number(cost.get("value"))
            for cost in self.item.all("costs")
            if (id := cost.get("typeId") or cost.get("costTypeId") or "") in currencies
        }

    @cached_property
    def descriptions(self) -> Sequence[Description]:
        return Description.within(self.catalogue, self.item)

    def describe(self, node: Node) -> Iterable[Profile | Entry]:
        return [shown.at(node) for description in self.descriptions for shown in description.shown(node)]

    def keywords(self, node: Node) -> Sequence[str]:
        """Its categories, but for the one that is its slot."""
        links = (link for link in self.item.all("categoryLinks") if not flag(link, "primary"))
        ids = (id for link in links if node.bears(id := link.get("targetId", "")))
        return list(dict.fromkeys(filter(None, map(self.catalogue.name_of, ids))))


class DataOption(DataEntry):
    """A selection entry or a group. It bears the ids and categories of the groups that it is in."""

    group: DataOption | None
    top: bool

    def __init__(self, catalogue: Catalogue, item: Item, top: bool, group: DataOption | None = None) -> None:
        links = item.all("categoryLinks")
        tags = {*item.ids, *(link.get("targetId", "") for link in links), *(group.tags if group else ())}
        primary = [link.get("targetId") for link in links if flag(link, "primary")]
        id = (group.id.removesuffix(group.item.id) if group else "") + item.route
        slot = primary[-1] if primary else group and group.slot
        if kind_of(item.target) == "selectionEntryGroup":
            tags -= set(item.ids[1:])  # the id of a link to a group matches nothing
            super().__init__(catalogue, item, id, "group", "group")
        else:
            type = item.target.get("type", "upgrade")
            tags |= {ANY, type, *(["model-or-unit"] if type != "upgrade" else [])}
            collective = item.flag("collective")
            super().__init__(
                catalogue, item, id, "unit" if top else "option", "entry", individual=not collective
            )
        vars(self).update(tags=frozenset(tags), slot=slot, group=group, top=top)

    @cached_property
    def options(self) -> Sequence[DataOption]:
        group = self if self.kind == "group" else None
        items = in_order(self.catalogue.items(self.item.all(*OPTION_LISTS)))
        return [DataOption(self.catalogue, item, self.top and group is not None, group) for item in items]

    @cached_property
    def effects(self) -> Sequence[Effect]:
        """A group's changes of category are its members' too."""
        inherited = [e for e in self.group.effects if e.field.kind in ("tag", "slot")] if self.group else []
        return [*inherited, *self.modifiers.effects] if inherited else self.modifiers.effects

    @cached_property
    def limits(self) -> Sequence[Limit]:
        limits = read_limits(self.catalogue, self.item, self.modifiers, self.owner, self.id)
        bounded = [link for link in self.item.all("categoryLinks") if len(link)]
        for item in self.catalogue.items(bounded):
            own = Item(item.layers[-1])
            own.id = item.id
            limits += read_limits(self.catalogue, own, Modifiers(self.catalogue, own), "category", item.id)
        return limits

    def outfit(self, node: Node) -> Mapping[str, int]:
        return outfit(node, self.options)


class Category(DataEntry):
    """A force's slot; or, as an empty group, a category that has limits but no slot."""

    def __init__(self, catalogue: Catalogue, item: Item, kind: Kind) -> None:
        super().__init__(catalogue, item, item.id, kind, "category")

    @cached_property
    def effects(self) -> Sequence[Effect]:
        return [effect for effect in self.modifiers.effects if effect.field in (HIDDEN, NAME)]


class ForceKind(DataEntry):
    around: frozenset[str]  # the forces that it is part of, which it cannot hold in its turn

    def __init__(self, catalogue: Catalogue, item: Item, around: frozenset[str] = frozenset()) -> None:
        tags = frozenset({ANY, catalogue.id, *item.ids})
        super().__init__(catalogue, item, item.route, "force", "force", tags=tags, faction=catalogue.id)
        vars(self).update(around=around | {item.id})

    @cached_property
    def limits(self) -> Sequence[Limit]:
        gaps = [
            Limit(f"missing/{gap}", "max", 1, 0, severity="warning", statement=gap)
            for gap in self.catalogue.gaps
        ]
        return [*gaps, *read_limits(self.catalogue, self.item, self.modifiers, self.owner, self.id)]

    @cached_property
    def slots(self) -> Sequence[Entry]:
        items = {item.id: item for item in self.catalogue.items(self.item.all("categoryLinks"))}
        return [Category(self.catalogue, item, "slot") for item in items.values()]

    @cached_property
    def options(self) -> Sequence[Entry]:
        unslotted = (item for item in self.catalogue.limited_categories if item.id not in self.slots_by_id)
        return [*self.catalogue.roots, *(Category(self.catalogue, item, "group") for item in unslotted)]

    @cached_property
    def forces(self) -> Sequence[Entry]:
        items = in_order(self.catalogue.items(self.item.all("forceEntries", "forceEntryLinks")))
        return [ForceKind(self.catalogue, item, self.around) for item in items if item.id not in self.around]

    def outfit(self, node: Node) -> Mapping[str, int]:
        return outfit(node, self.catalogue.roots)


def in_order(items: Iterable[Item]) -> list[Item]:
    """The file's order, unless its author gave another."""
    return sorted(items, key=lambda item: to_number(item.get("sortIndex"), 10**6))

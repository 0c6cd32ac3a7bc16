"""The data's entries, groups, categories and forces as the engine's entries.

Shared option trees are used all over a catalogue, so each part is read only when it is first asked for.
An entry's id is what its composite id adds to its parent's: the links crossed, then its own id.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from armybuilder.battlescribe.data.items import Item, flag, kind_of
from armybuilder.battlescribe.rules.associations import ASSOCIATION_LISTS
from armybuilder.battlescribe.rules.constraints import read_limits
from armybuilder.battlescribe.rules.modifiers import Modifiers
from armybuilder.battlescribe.rules.queries import ANY
from armybuilder.rules import Entry
from armybuilder.rules.engine.node import Node
from armybuilder.rules.model.effects import Effect, Limit
from armybuilder.rules.model.entry import Kind, Place
from armybuilder.rules.model.lazy import lazy
from armybuilder.rules.model.measures import ANNOTATION, HIDDEN, NAME

from .catalogue import Catalogue, in_order
from .data_entry import DataEntry
from .defaults import outfit
from .descriptions import Description
from .places import LazyChoices, Places


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class DataOption(DataEntry):
    """A selection entry or a group. It bears the ids and categories of the groups that it is in."""

    group: DataOption | None
    top: bool  # directly under a force, but for groups

    @classmethod
    def read(cls, catalogue: Catalogue, item: Item, top: bool, group: DataOption | None = None) -> DataOption:
        """The option that an item describes, with only its name and labels read so far."""
        links = item.all("categoryLinks")
        tags = {*item.ids, *(link.get("targetId", "") for link in links)}
        id, slot = item.route, None
        if group:
            tags |= group.tags
            id, slot = group.id.removesuffix(group.item.id) + item.route, group.slot
        for link in links:
            if flag(link, "primary"):
                slot = link.get("targetId")
        is_group = kind_of(item.target) == "selectionEntryGroup"
        kind: Kind
        if is_group:
            kind = "group"
            tags -= set(item.ids[1:])  # the id of a link to a group matches nothing
        else:
            kind = "unit" if top else "option"
            type = item.target.get("type", "upgrade")
            tags |= {ANY, type, item.target.get("subType") or type}
            if type != "upgrade":
                tags |= {"model-or-unit", "non-upgrade-entry"}
            tags.update(tie.id for tie in catalogue.items(item.all(*ASSOCIATION_LISTS)))
        return cls(
            id,
            item.name,
            kind,
            tags=frozenset(tags),
            slot=slot,
            hidden=item.flag("hidden"),
            individual=not is_group and not item.flag("collective"),
            catalogue=catalogue,
            item=item,
            owner="group" if is_group else "entry",
            group=group,
            top=top,
        )

    def _read_options(self) -> Sequence[DataOption]:
        group = self if self.kind == "group" else None
        top = self.top and group is not None
        items = self.catalogue.members(self.item)
        return [DataOption.read(self.catalogue, item, top=top, group=group) for item in items]

    def _read_effects(self) -> Sequence[Effect]:
        """A group's changes of category are its members' too."""
        inherited = [e for e in self.group.effects if e.field.kind in ("tag", "slot")] if self.group else []
        return [*inherited, *super()._read_effects()]

    def _read_limits(self) -> Sequence[Limit]:
        limits = read_limits(self.catalogue, self.item, self.modifiers, self.owner, self.id)
        bounded = [link for link in self.item.all("categoryLinks") if len(link)]
        for item in self.catalogue.items(bounded):
            own = Item(item.layers[-1])
            own.id = item.id
            limits += read_limits(self.catalogue, own, Modifiers(self.catalogue, own), "category", item.id)
        return limits

    options: Sequence[DataOption] = lazy(_read_options)
    effects: Sequence[Effect] = lazy(_read_effects)
    limits: Sequence[Limit] = lazy(_read_limits)

    @cached_property
    def places(self) -> Mapping[str, Place]:
        return Places(self.options, size=_size)

    @cached_property
    def choices(self) -> Mapping[str, Entry]:
        return LazyChoices(self.places)

    def outfit(self, node: Node, settled: Collection[str]) -> Mapping[str, int]:
        return outfit(node, self.options, settled)


def _size(option: Entry) -> int:
    assert isinstance(option, DataOption)
    return option.catalogue.size(option.item)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Category(DataEntry):
    """A force's slot; or, as an empty group, a category that has limits but no slot."""

    @classmethod
    def read(cls, catalogue: Catalogue, item: Item, kind: Kind) -> Category:
        """The category that an item describes, as a slot or as a group."""
        return cls(
            item.id,
            item.name,
            kind,
            hidden=item.flag("hidden"),
            catalogue=catalogue,
            item=item,
            owner="category",
        )

    def _read_effects(self) -> Sequence[Effect]:
        return [effect for effect in self.modifiers.effects if effect.field in (HIDDEN, NAME, ANNOTATION)]

    effects: Sequence[Effect] = lazy(_read_effects)


class Lineup:
    """A faction's units and kinds of force. All of its forces share the one set of units."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue

    @cached_property
    def units(self) -> Sequence[DataOption]:
        return [DataOption.read(self.catalogue, item, top=True) for item in self.catalogue.root_items]

    @cached_property
    def forces(self) -> Sequence[ForceKind]:
        return [ForceKind.read(self, item) for item in self.catalogue.force_items]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class ForceKind(DataEntry):
    """A force entry, as one faction fields it."""

    lineup: Lineup
    around: frozenset[str]  # itself and the forces that it is part of, which it cannot hold in its turn

    @classmethod
    def read(cls, lineup: Lineup, item: Item, around: frozenset[str] = frozenset()) -> ForceKind:
        """The kind of force that an item describes, as part of those in `around`."""
        catalogue = lineup.catalogue
        return cls(
            item.route,
            item.name,
            "force",
            tags=frozenset({ANY, catalogue.id, *item.ids}),
            faction=catalogue.id,
            hidden=item.flag("hidden"),
            catalogue=catalogue,
            item=item,
            owner="force",
            lineup=lineup,
            around=around | {item.id},
        )

    def _read_limits(self) -> Sequence[Limit]:
        gaps = [
            Limit(f"missing/{gap}", "max", measure=1, bound=0, severity="warning", statement=gap)
            for gap in self.catalogue.gaps
        ]
        return [*gaps, *super()._read_limits()]

    def _read_slots(self) -> Sequence[Entry]:
        items = {item.id: item for item in self.catalogue.items(self.item.all("categoryLinks"))}
        return [Category.read(self.catalogue, item, "slot") for item in items.values()]

    def _read_options(self) -> Sequence[DataEntry]:
        unslotted = (item for item in self.catalogue.limited_categories if item.id not in self.slots_by_id)
        return [*self.lineup.units, *(Category.read(self.catalogue, item, "group") for item in unslotted)]

    def _read_forces(self) -> Sequence[Entry]:
        items = in_order(self.catalogue.items(self.item.all("forceEntries", "forceEntryLinks")))
        return [
            ForceKind.read(self.lineup, item, self.around) for item in items if item.id not in self.around
        ]

    limits: Sequence[Limit] = lazy(_read_limits)
    slots: Sequence[Entry] = lazy(_read_slots)
    options: Sequence[DataEntry] = lazy(_read_options)
    forces: Sequence[Entry] = lazy(_read_forces)

    def describers(self, node: Node) -> Sequence[Description]:
        return self._fixed_describers()

    def _fixed_describers(self) -> Sequence[Description]:
        """The army's, its own, and what it adds to its slots. A category's own go with the units in it."""
        links = (Item(link) for link in self.item.all("categoryLinks") if len(link))
        of_slots = (part for link in links for part in Description.within(self.catalogue, link))
        return [*self.catalogue.army_rules, *self.descriptions, *of_slots]

    def outfit(self, node: Node, settled: Collection[str]) -> Mapping[str, int]:
        return outfit(node, self.lineup.units, settled)

"""What every entry that is read from the data has: costs, effects, limits and descriptions."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from armybuilder.battlescribe.data.items import Item, to_number
from armybuilder.battlescribe.rules.associations import Association, read_associations
from armybuilder.battlescribe.rules.constraints import Owner, read_limits
from armybuilder.battlescribe.rules.modifiers import Modifiers, unchecked
from armybuilder.battlescribe.rules.vocabulary import unknown_words
from armybuilder.rules import Entry, Profile
from armybuilder.rules.engine.formats import FormatEntry
from armybuilder.rules.engine.node import Node
from armybuilder.rules.model.effects import Effect, Limit
from armybuilder.rules.model.lazy import LazyFields, lazy
from armybuilder.rules.model.measures import SLOT, Amount

from .catalogue import Catalogue
from .descriptions import Description
from .rivals import rivals_of


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class DataEntry(FormatEntry, LazyFields):
    """Its `lazy` fields are read from its item when they are first asked for."""

    catalogue: Catalogue
    item: Item
    owner: Owner
    options: Sequence[DataEntry] = ()

    def __repr__(self) -> str:
        return f"<{self.kind} {self.name}>"

    @cached_property
    def modifiers(self) -> Modifiers:
        return self.catalogue.modifiers(self.item, in_group=self.owner in ("group", "category"))

    def _read_effects(self) -> Sequence[Effect]:
        """Its own, and those by which its profiles and rules change others."""
        reaching = self.catalogue.far_reaching
        if not reaching:
            return self.modifiers.effects
        parts = (part for description in self.descriptions for part in description.walk())
        far = (part for part in parts if not reaching.isdisjoint(part.item.layers))
        return [*self.modifiers.effects, *(e for part in far for e in part.modifiers.effects if not e.stays)]

    def _read_limits(self) -> Sequence[Limit]:
        return read_limits(self.catalogue, self.item, self.modifiers, self.owner, self.id)

    def _read_costs(self) -> Mapping[str, Amount]:
        """A link's cost replaces its target's."""
        currencies = self.catalogue.currencies
        return {
            currencies[id]: to_number(cost.get("value"))
            for cost in self.item.all("costs")
            if (id := cost.get("typeId") or cost.get("costTypeId") or "") in currencies
        }

    effects: Sequence[Effect] = lazy(_read_effects)
    limits: Sequence[Limit] = lazy(_read_limits)
    costs: Mapping[str, Amount] = lazy(_read_costs)

    def outfit(self, node: Node, settled: Collection[str]) -> Mapping[str, int]:
        return {}

    @cached_property
    def default_members(self) -> Sequence[str]:
        """Where the id that the data gives is stale, it is those with that entry's name or the group's."""
        wanted, members = self.item.get("defaultSelectionEntryId"), self.choices
        if wanted in ("", "none"):
            return ()
        name = (self.catalogue.name_of(wanted) or self.name).casefold()
        named = [id for id in members if wanted in members[id].tags]
        return named or [id for id in members if members[id].name.casefold() == name]

    @cached_property
    def descriptions(self) -> Sequence[Description]:
        return Description.within(self.catalogue, self.item)

    def categories(self, node: Node) -> Sequence[Description]:
        """Those that a selection bears after modifiers: its own in order, then those that it gained."""
        own = [link.get("targetId", "") for link in self.item.all("categoryLinks")]
        others = sorted(
            node.labels | node.context.changing_tags, key=lambda id: (self.catalogue.name_of(id), id)
        )
        categories = map(self.catalogue.category, dict.fromkeys([*own, *others]))
        return [category for category in categories if category and node.bears(category.item.id)]

    def describers(self, node: Node) -> Sequence[Description]:
        """All that may describe a selection: its own, its groups' and its categories'."""
        groups = [group for group in node.place.groups if isinstance(group, DataEntry)]
        of_groups = [part for group in groups for part in group.descriptions]
        return [*self.descriptions, *of_groups, *self.categories(node)]

    def shown(self, node: Node) -> Sequence[Description]:
        """Its profiles and rules, without the hidden."""
        return [shown for description in self.describers(node) for shown in description.shown(node)]

    def describe(self, node: Node) -> Iterable[Profile | Entry]:
        return [shown.at(node) for shown in self.shown(node)]

    def category_names(self, node: Node) -> Sequence[str]:
        return list(dict.fromkeys(each.name(node) for each in self.categories(node)))

    def keywords(self, node: Node) -> Sequence[str]:
        """Its categories, but for the hidden and the one that is its slot."""
        slot = node.value(SLOT)
        categories = (each for each in self.categories(node) if each.item.id != slot)
        return list(dict.fromkeys(each.name(node) for each in categories if not each.is_hidden(node)))

    @cached_property
    def _associations(self) -> tuple[Sequence[Association], Sequence[str]]:
        return read_associations(self.catalogue, self.item)

    def may_join(self, node: Node) -> Sequence[Node]:
        """By an association of its own, or of one of its options."""
        return [
            target.unit
            for part in node.walk()
            if isinstance(part.entry, DataEntry)
            for association in part.entry._associations[0]
            if association.is_outward(part)
            for target in association.targets(part)
            if target.unit
        ]

    def ruled_out_by(self, node: Node) -> Sequence[Node]:
        return rivals_of(node)

    def objections(self, node: Node) -> Iterable[Limit]:
        return self._objections

    @cached_property
    def _objections(self) -> Sequence[Limit]:
        associations, unknown = self._associations
        words = dict.fromkeys((*unknown, *self._unknown_words()))
        limits = [limit for association in associations for limit in association.limits()]
        return [*limits, unchecked(*words)] if words else limits

    def _unknown_words(self) -> Iterator[str]:
        """Those of which its modifiers and constraints have not already warned."""
        for layer in self.item.layers:
            yield from unknown_words(layer)
        for description in self._fixed_describers():
            for part in description.walk():
                yield from part.unknown_words

    def _fixed_describers(self) -> Sequence[Description]:
        return [*self.descriptions, *filter(None, map(self.catalogue.category, sorted(self.tags)))]

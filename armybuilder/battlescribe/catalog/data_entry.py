"""What every entry that is read from the data has: costs, effects, limits and descriptions."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from armybuilder.battlescribe.data.items import Item, flag, to_number
from armybuilder.battlescribe.rules.constraints import Owner, read_limits
from armybuilder.battlescribe.rules.modifiers import Modifiers
from armybuilder.rules import Entry, Profile
from armybuilder.rules.engine.formats import FormatEntry
from armybuilder.rules.engine.node import Node
from armybuilder.rules.model.effects import Effect, Limit
from armybuilder.rules.model.lazy import LazyFields, lazy
from armybuilder.rules.model.measures import Amount

from .catalogue import Catalogue
from .descriptions import Description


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
        return self.modifiers.effects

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
    def descriptions(self) -> Sequence[Description]:
        return Description.within(self.catalogue, self.item)

    def describe(self, node: Node) -> Iterable[Profile | Entry]:
        return [shown.at(node) for description in self.descriptions for shown in description.shown(node)]

    def may_join(self, node: Node) -> Sequence[Node]:
        return ()

    def keywords(self, node: Node) -> Sequence[str]:
        """Its categories, but for the one that is its slot."""
        links = (link for link in self.item.all("categoryLinks") if not flag(link, "primary"))
        ids = (id for link in links if node.bears(id := link.get("targetId", "")))
        return list(dict.fromkeys(filter(None, map(self.catalogue.name_of, ids))))

"""One unit as every output sees it: with its final stats, and all that it has bought or been granted."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from armybuilder.rules.model.army import Army, Selection
from armybuilder.rules.model.entry import Entry, Profile
from armybuilder.rules.model.game import Faction, Game
from armybuilder.rules.model.measures import COUNT, Field
from armybuilder.rules.words import Number, Value, bare, counted, slug

from .anatomy import Part
from .formats import FormatEntry
from .menu import Menu, MenuItem
from .muster import Models, count_profiles, models_in
from .node import Node
from .receipts import Receipt, cost_receipt, stat_receipt

T = TypeVar("T")


@dataclass(frozen=True)
class Trait:
    """An ability or a weapon that a unit has."""

    entry: Entry
    count: int  # how many of a weapon are carried, or an ability's uses or rating; otherwise 1
    stats: Mapping[str, Value]
    price: Number  # the catalog's, in the main currency, whether or not this unit paid it
    sources: Sequence[str]  # the ids of the entries that gave it

    @property
    def id(self) -> str:
        return self.entry.id

    @property
    def name(self) -> str:
        """With its rating, if it has one: "Tough(3)"."""
        return f"{self.entry.name}({self.count})" if self.entry.rated and self.count > 1 else self.entry.name

    @property
    def label(self) -> str:
        """With how many there are: "Rifle ×5"."""
        return self.name if self.entry.rated else counted(self.name, self.count)


@dataclass(frozen=True)
class Choice:
    """An option that a unit has taken."""

    entry: Entry
    name: str
    count: int
    costs: Mapping[str, Number]  # of all `count` of it, with its own options
    depth: int  # 0 directly under the unit
    known: bool
    label: str  # "Heal ×2" or, if it counts out a stat, "Speed 8"


class Unit:
    """Costs and stats are those of one such unit; `count` says how many the list has."""

    def __init__(self, node: Node) -> None:
        assert node.selection
        self._node = node
        self.game: Game = node.context.game
        self.army: Army = node.context.army
        self.selection: Selection = node.selection
        self.entry: Entry = node.entry
        self.id: int = node.selection.id
        self.name: str = self._kept(_name)
        self.count: int = node.count
        self.known: bool = node.offered
        self.bodyguard: Unit | None = None  # the unit that this leader is attached to
        self.leaders: Sequence[Unit] = ()  # those attached to it, in list order
        self._comrades: Sequence[Unit] = ()

    @property
    def is_configuration(self) -> bool:
        """Whether it only sets the army up, as a battle size does, and is nothing to put on the table."""
        slots = self.game.companion.configuration
        return bool(slots and self.slot and slug(self.slot.name) in map(slug, slots))

    @property
    def configuration(self) -> Sequence[Unit]:
        """What sets its army up, such as a detachment."""
        return [unit for unit in self._comrades if unit.is_configuration]

    @property
    def kind(self) -> str:
        """The catalog's name for it, with its leader's, whatever the player calls it."""
        return self._node.with_leader(self.entry.name)

    @property
    def slot(self) -> Entry | None:
        return self._node.slot

    @property
    def force(self) -> int:
        """The key of its force; 0 in a game that has none."""
        assert self._node.parent and self._node.parent.selection
        return -self._node.parent.selection.id

    @property
    def faction(self) -> Faction | None:
        return self.game.factions.get(self.entry.faction or self._node.context.faction or "")

    @property
    def flavor(self) -> str:
        return self.selection.flavor or self.entry.flavor

    @property
    def costs(self) -> Mapping[str, Number]:
        return self._kept(_costs)

    @property
    def stats(self) -> Mapping[str, Value]:
        return self._kept(stats_of)

    @cached_property
    def traits(self) -> Mapping[str, Trait]:
        """By id, in catalog order."""
        held = {node.entry.id: node for node in self._node.held}
        granted = {id: self._trait(held[id]) for id in self.game.traits if id in held}
        described = (part for part in self._description if isinstance(part, Entry))
        return granted | {
            entry.id: Trait(entry, count=1, stats={}, price=0, sources=()) for entry in described
        }

    @property
    def profiles(self) -> Sequence[Profile]:
        """Its own and its options', each once."""
        return list(dict.fromkeys(part for part in self._description if isinstance(part, Profile)))

    @cached_property
    def profile_counts(self) -> Counter[Profile]:
        """How many it has of each of its profiles, such as five of a rifle."""
        return count_profiles(self._node)

    @cached_property
    def models(self) -> Sequence[Models]:
        """Empty in a game that does not say which entries are models."""
        return list(models_in(self._node))

    @cached_property
    def anatomy(self) -> Part:
        """Its models and options as a tree, each with its own profiles and rules."""
        return Part.of(self._node)

    @cached_property
    def parts(self) -> Sequence[Unit]:
        """Each option directly under it, as if that were a unit."""
        return [Unit(child) for child in self._node.children if child.count]

    @property
    def keywords(self) -> Sequence[str]:
        return self.entry.keywords(self._node) if isinstance(self.entry, FormatEntry) else ()

    @cached_property
    def _description(self) -> Sequence[Profile | Entry]:
        parts: list[Profile | Entry] = []
        for node in self._node.walk():
            if isinstance(node.entry, FormatEntry):
                parts += node.entry.describe(node)
        return parts

    @property
    def abilities(self) -> Sequence[Trait]:
        return [trait for trait in self.traits.values() if trait.entry.kind == "ability"]

    @property
    def weapons(self) -> Sequence[Trait]:
        """One that has modes is here once for each."""
        carried = [trait for trait in self.traits.values() if trait.entry.kind == "weapon"]
        return [use for weapon in carried for use in self._modes(weapon) or [weapon]]

    def _modes(self, weapon: Trait) -> list[Trait]:
        """Whatever changes the weapon's stats changes each mode's."""
        node, modes = self._node.traits[weapon.id], []
        for mode in weapon.entry.modes:
            own = {id: node.adjust(Field("stat", id), node.read(value)) for id, value in mode.stats.items()}
            modes.append(replace(weapon, entry=mode, stats={**weapon.stats, **own}))
        return modes

    @property
    def choices(self) -> Sequence[Choice]:
        return self._kept(_all_choices)

    @cached_property
    def tags(self) -> frozenset[str]:
        """The ids and tags of the unit and of all its options: what a formula can ask of it."""
        nodes = list(self._node.walk())
        labels = self._node.context.changing_tags.union(*(node.labels for node in nodes))
        return frozenset(label for label in labels if any(node.bears(label) for node in nodes))

    def menu(self) -> Sequence[MenuItem]:
        """Its options, as a player is offered them."""
        return Menu(self._node).items(self._node)

    def cost_receipt(self, currency: str) -> Receipt:
        """Where its cost in a currency came from."""
        return cost_receipt(self._node, currency)

    def stat_receipt(self, stat: str, weapon: str | None = None) -> Receipt:
        """Where a stat came from: its own, or that of one of its weapons."""
        return stat_receipt(self._node.traits[weapon] if weapon else self._node, stat)

    def _kept(self, work: Callable[[Node], T]) -> T:
        """Only a whole unit's answers outlive an edit, not those of one of its `parts`."""
        return self._node.keep(work) if self._node.unit is self._node else work(self._node)

    def _trait(self, node: Node) -> Trait:
        entry = node.entry
        count = int(node.amount(COUNT)) if entry.limited or entry.rated or entry.kind == "weapon" else 1
        steps = self._node.steps(Field("trait", entry.id), 0)
        sources = tuple(dict.fromkeys(owner.entry.id for _, owner, *_ in steps))
        price = node.amount(Field("price", next(iter(self.game.currencies), "")))
        return Trait(entry, count, stats_of(node), price, sources)


def units_of(nodes: Sequence[Node]) -> list[Unit]:
    """The units of an army, each knowing its leaders. One that is itself attached to another has none."""
    units = [Unit(node) for node in nodes]
    by_id = {unit.id: unit for unit in units}
    for unit in units:
        unit._comrades = units
    for leader in units:
        bodyguard = by_id.get(leader.selection.joins)
        if bodyguard and bodyguard.selection.joins not in by_id:
            leader.bodyguard = bodyguard
            bodyguard.leaders = (*bodyguard.leaders, leader)
    return units


def _name(node: Node) -> str:
    return node.name


def _costs(node: Node, count: int = 1) -> dict[str, Number]:
    return {id: node.amount(Field("total", id)) * count for id in node.context.game.currencies}


def stats_of(node: Node) -> dict[str, Value]:
    """Those that its entry has, after effects."""
    return {id: node.value(Field("stat", id)) for id in node.entry.stats}


def _label(node: Node, count: int) -> str:
    stat = node.context.game.stats.get(node.entry.id)
    if stat and node.unit and stat.id in node.unit.entry.stats and stat.name == node.name:
        return f"{stat.name} {stat.show(node.unit.value(Field('stat', stat.id)))}"
    return counted(bare(node.name), count)


def _all_choices(unit: Node) -> list[Choice]:
    return list(_choices(unit, 0))


def _choices(parent: Node, depth: int) -> Iterator[Choice]:
    """Copies that are alike in every way are told as one."""
    counts: Counter[Node] = Counter()
    firsts: dict[object, Node] = {}
    for node in parent.children:
        likeness = (node.selection, *_costs(node, 1).values())
        first = firsts.setdefault(likeness, node)
        counts[first] += node.count
    for node, count in counts.items():
        known = node.offered or node.entry.id in node.context.game.options
        yield Choice(
            node.entry,
            node.name,
            count,
            costs=_costs(node, count),
            depth=depth,
            known=known,
            label=_label(node, count),
        )
        yield from _choices(node, depth + 1)

"""`evaluate`: the one resolved army that the window, the cards, the exports and the dice all read."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from armybuilder.rules.model.army import Army
from armybuilder.rules.model.entry import Entry, Place, Profile
from armybuilder.rules.model.game import Faction, Game
from armybuilder.rules.model.measures import Field
from armybuilder.rules.model.terms import Currency
from armybuilder.rules.words import Number, Value, show

from .checks import find_problems, overspending_once
from .formats import FormatEntry
from .leaders import among, attachment_problems, crowding_problems
from .menu import bounds
from .node import Node
from .problems import Problem, force_label
from .reuse import tree_after
from .shares import Share, ceiling_of, shares_of
from .tree import Tree
from .unit import Unit, units_of


@dataclass(frozen=True)
class Budget:
    currency: Currency
    spent: Number
    limit: Number | None


@dataclass(frozen=True)
class Section:
    """A slot and the units in it. Units that have no slot share a section whose `slot` is None."""

    slot: Entry | None
    name: str
    units: Sequence[Unit]
    min: Number = 0
    max: Number | None = None
    force: str = ""  # its force's title, in a game that has forces
    force_key: int = 0
    shares: Sequence[Share] = ()  # of the budgets, where the game bounds what its units cost

    @property
    def count(self) -> int:
        return sum(unit.count for unit in self.units)

    @property
    def tally(self) -> str:
        """Such as "2 of 3–8"."""
        if self.max is None:
            return f"{self.count} of {show(self.min)} or more" if self.min else str(self.count)
        return f"{self.count} of {show(self.min)}" + (f"–{show(self.max)}" if self.max != self.min else "")


@dataclass(frozen=True)
class Offer:
    """A unit or a force that can be added."""

    entry: Entry
    name: str
    slot: Entry | None


@dataclass(frozen=True)
class Detachment:
    """One of an army's forces."""

    key: int
    entry: Entry
    name: str
    faction: Faction | None
    depth: int  # 0 unless it is part of another
    costs: Mapping[str, Number]

    @property
    def title(self) -> str:
        return f"{self.name} ({self.faction.name})" if self.faction else self.name


class Roster:
    """Everything is worked out when first asked for. Give each thread a roster of its own."""

    def __init__(self, game: Game, army: Army, before: "Roster | None" = None) -> None:
        """It is the same roster with or without `before`, but far quicker to read if that is much like it."""
        self.game, self.army = game, army
        self._tree: Tree = tree_after(before._tree, game, army) if before else Tree(game, army)
        self.units: Sequence[Unit] = units_of(self._tree.units)

    @property
    def name(self) -> str:
        return self.army.name or "Unnamed army"

    @property
    def faction(self) -> Faction | None:
        return self.game.factions.get(self._tree.faction or "")

    @property
    def settings(self) -> Mapping[str, Value]:
        return {id: self._tree.root.value(Field("setting", id)) for id in self.game.settings}

    @cached_property
    def costs(self) -> Mapping[str, Number]:
        return {id: self._tree.root.amount(Field("total", id)) for id in self.game.currencies}

    @property
    def budgets(self) -> Sequence[Budget]:
        """A game of forces may have a dozen currencies, so there only those in use are told."""
        budgets = [
            Budget(c, self.costs[id], self._tree.context.limit(id)) for id, c in self.game.currencies.items()
        ]
        if not self.game.has_forces:
            return budgets
        return budgets[:1] + [
            b for b in budgets[1:] if b.limit is not None or (b.spent and self.game.shows(b.currency.id))
        ]

    def ceiling(self, currency: str) -> Number | None:
        """What the game's own rules allow of a currency, in an army that is one force with its parts."""
        forces = self._tree.root.children if self.game.has_forces else ()
        return ceiling_of(forces[0], currency) if len(forces) == 1 else None

    @cached_property
    def problems(self) -> Sequence[Problem]:
        found = [
            *overspending_once(self._tree, find_problems(self._tree)),
            *attachment_problems(self.units, self.may_join),
            *crowding_problems(self.units),
        ]
        return sorted(found, key=lambda problem: problem.severity != "error")

    @property
    def legal(self) -> bool:
        return not any(problem.severity == "error" for problem in self.problems)

    @property
    def each_unit(self) -> Sequence[Unit]:
        """The units in list order, each as many times as its count."""
        return [unit for unit in self.units for _ in range(unit.count)]

    @cached_property
    def forces(self) -> Sequence[Detachment]:
        """Each followed by those that are part of it. Empty in a game whose army is its one force."""
        forces, depths = [], {self._tree.root: -1}
        for key, node in sorted(self._tree.forces.items(), key=lambda item: item[1].start):
            depths[node] = depths[node.parent or node] + 1
            costs = {id: node.amount(Field("total", id)) for id in self.game.currencies}
            faction = self.game.factions.get(node.entry.faction or "")
            forces.append(Detachment(key, node.entry, node.name, faction, depth=depths[node], costs=costs))
        return forces

    @cached_property
    def sections(self) -> Sequence[Section]:
        """Every slot that can be filled, even an empty one, in the game's order, force by force."""
        if not self.forces:
            return self._sections(0, "")
        return [section for force in self.forces for section in self._sections(force.key, force.title)]

    def _sections(self, key: int, title: str) -> list[Section]:
        node, sections = self._force(key), []
        members = [unit for unit in self.units if unit.force == key]
        for slot in node.entry.slots:
            units, ghost = [unit for unit in members if unit.slot is slot], node.ghost(Place.of(slot))
            if units or not ghost.hidden:
                least, most = bounds(ghost)
                sections.append(
                    Section(
                        slot,
                        ghost.name,
                        units,
                        min=least,
                        max=most,
                        force=title,
                        force_key=key,
                        shares=shares_of(ghost),
                    )
                )
        if key:  # a force also counts mere keywords as slots
            fillable = {entry.slot for entry in node.entry.choices.values()}
            sections = [s for s in sections if s.units or (s.slot and s.slot.id in fillable)]
        rest = [unit for unit in members if unit.slot is None]
        if rest or not sections:
            sections.append(Section(None, "Other" if sections else "Units", rest, force=title, force_key=key))
        return sections

    @cached_property
    def offers(self) -> Sequence[Entry]:
        return [offer.entry for offer in self.catalog()]

    def catalog(self, force: int = 0) -> Sequence[Offer]:
        """The units that a force can add, by default the first: those of its faction, once it has one."""
        node = self._force(force)
        faction = self.game.factions.get(node.entry.faction or "") or self.faction
        ghosts = (
            node.ghost(node.entry.places[id])
            for id, entry in node.entry.choices.items()
            if faction is None or entry.faction in (None, faction.id, *faction.allies)
        )
        return [Offer(ghost.entry, ghost.name, ghost.slot) for ghost in ghosts if not ghost.hidden]

    def force_offers(self, within: int = 0, faction: str | None = None) -> Sequence[Offer]:
        """The kinds of force that can be added just now: to the army, or to the force whose key is `within`.

        They are of `faction`: by default, that of the force or army that they would be part of.
        """
        parent = self._tree.forces.get(within, self._tree.root)
        fielding = self.game.factions.get(faction or parent.entry.faction or "") or self.faction
        if fielding is None:
            return ()
        kinds = fielding.forces
        if parent.parent:
            known = fielding.every_force
            kinds = [known[kind.id] for kind in parent.entry.forces if kind.id in known]
        ghosts = (parent.ghost(Place.of(kind)) for kind in kinds)
        return [Offer(ghost.entry, ghost.name, slot=None) for ghost in ghosts if not ghost.hidden]

    def force_label(self, force: int) -> str:
        """What a player knows a force by, such as "Tribune’s Cohort"."""
        return force_label(self._force(force))

    def is_on_offer(self, force: int, unit: str) -> bool:
        """Whether a force's `catalog` shows the unit with that id."""
        node = self._force(force)
        return unit in node.entry.choices and not node.ghost(node.entry.places[unit]).hidden

    def has_slot(self, force: int, slot: Entry) -> bool:
        """Whether a force may have any unit in a slot. Some list every slot, and allow none in most."""
        return _room(self._force(force), slot) != 0

    def forces_with_room(self, slot: Entry, beside: int) -> Sequence[Detachment]:
        """The other forces, of the faction of the one whose key is `beside`, that could take one more."""
        own, held = self._force(beside), Counter[int]()
        for unit in self.units:
            held[unit.force] += unit.count if unit.slot and unit.slot.id == slot.id else 0
        others = (f for f in self.forces if f.key != beside and f.entry.faction == own.entry.faction)
        return [force for force in others if held[force.key] < _room(self._force(force.key), slot)]

    def force_offers_with(self, slot: Entry, within: int) -> Sequence[Offer]:
        """Those of `force_offers` that have a slot."""
        host = self._force(within)
        return [o for o in self.force_offers(within) if _room(host.ghost(Place.of(o.entry)), slot)]

    @cached_property
    def army_rules(self) -> Sequence[Profile | Entry]:
        """The profiles and rules of the army, its forces and their categories, each once.

        A rule is an entry of the kind "ability", with its `text`.
        """
        parts: dict[object, Profile | Entry] = {}
        for node in self._tree.forces.values():
            if isinstance(node.entry, FormatEntry):
                for part in node.entry.describe(node):
                    parts.setdefault(part if isinstance(part, Profile) else (part.name, part.text), part)
        return list(parts.values())

    def may_join(self, leader: Unit) -> Sequence[Unit]:
        """The units that the leader's own rules let it be attached to; empty if they name none."""
        nodes = dict(zip(self.units, self._tree.units, strict=True))
        own = next((node for unit, node in nodes.items() if unit.id == leader.id), None)
        if own is None or not isinstance(own.entry, FormatEntry):
            return ()
        allowed = own.entry.may_join(own)
        return [unit for unit, node in nodes.items() if node in allowed]

    def may_lead(self, leader: Unit) -> Sequence[Unit]:
        """The units that a leader may be attached to, by its own rules, the catalog or the companion."""
        allowed = {*self.may_join(leader), *among(leader, self.units)}
        return [unit for unit in self.units if unit in allowed and not unit.bodyguard]

    def _force(self, key: int) -> Node:
        forces = self._tree.forces
        return forces.get(key) or next(iter(forces.values()), self._tree.root)

    def unit(self, id: int) -> Unit | None:
        """The unit whose selection has that id."""
        return next((unit for unit in self.units if unit.id == id), None)


def _room(force: Node, slot: Entry) -> Number:
    """The most units that a force may have in a slot."""
    own = force.entry.slots_by_id.get(slot.id)
    most = bounds(force.ghost(Place.of(own)))[1] if own else 0
    return math.inf if most is None else most


def evaluate(game: Game, army: Army) -> Roster:
    """The army with its costs, stats and problems, each worked out when first asked for."""
    return Roster(game, army)

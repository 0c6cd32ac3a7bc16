"""What the tournament layout and the official apps' layout both say of an army."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from armybuilder.output.army_summary import ArmySummary
from armybuilder.rules import Number
from armybuilder.rules.engine.checks import surcharges_of
from armybuilder.rules.engine.menu import bounds
from armybuilder.rules.engine.muster import is_promotion, options_had
from armybuilder.rules.engine.node import Node
from armybuilder.rules.engine.tree import Tree
from armybuilder.rules.export_lines import MADE_FOR, MODEL, UPGRADE
from armybuilder.rules.model.measures import Field
from armybuilder.rules.words import tidy

from . import one_line
from .sent import army_to_send

Gear = tuple[tuple[str, int], ...]  # each name, and how many
_PARTS = frozenset({"mount", "crew"})  # the tags of models that share another's base


class ListedModels(NamedTuple):
    """Those of one kind in a unit."""

    name: str
    loadouts: Counter[Gear]  # how many carry each
    carried: bool = False  # whether they are part of the kind before them, as mounts and crew are

    @property
    def gear(self) -> Gear:
        """Of them all."""
        totals: Counter[str] = Counter()
        for loadout, models in self.loadouts.items():
            totals.update({name: count * models for name, count in loadout})
        return tuple(totals.items())


class Listing:
    def __init__(self, summary: ArmySummary) -> None:
        self.summary, self.game = summary, summary.game
        self.tree = Tree(self.game, army_to_send(summary))
        self.forces = self.tree.root.children if self.game.has_forces else [self.tree.root]
        self.currency = next(iter(self.game.currencies), "")
        self.limit = self.tree.context.limit(self.currency) if self.currency else None
        self.units = [unit for force in self.forces for unit in _in_order(force)]
        self._charges = list(surcharges_of(Tree(self.game, summary.roster.army)))

    @property
    def total(self) -> str:
        """With any surcharge, and any units that an opponent's copy hides."""
        extra = sum(charge.amount for charge in self._charges)
        return self._amount(self.summary.roster.costs.get(self.currency, 0) + extra)

    def surcharges(self) -> Iterator[tuple[str, str]]:
        """What the total has beyond the units' prices, in the official app's words."""
        for charge in self._charges:
            yield "Auxiliaries", f"{charge.units} (+{self._amount(charge.amount)} Points)"

    def price(self, node: Node) -> str:
        """Of one unit or force, with all that it has."""
        return self._amount(node.amount(Field("total", self.currency)))

    def _amount(self, amount: Number) -> str:
        return str(tidy(round(amount, 2))) if self.summary.priced else "?"

    def faction(self, force: Node | None = None) -> str:
        """The name of a force's faction, or of the army's."""
        faction = self.game.factions.get((force and force.entry.faction) or self.tree.faction or "")
        return faction.name if faction else ""

    def kind(self, force: Node) -> list[str]:
        """The line that names a kind of force, which the first need not have if it is the usual one."""
        if force is not self.forces[0]:
            return ["", f"Force: {force.entry.name} | {self.faction(force)}"]
        faction = self.game.factions.get(force.entry.faction or "")
        usual = faction is None or force.entry is min(
            faction.forces, key=lambda kind: kind.hidden, default=None
        )
        return [force.entry.name] if force.entry.forces or not usual else []

    def heading(self, force: Node, generals: Node | None = None) -> str:
        """Of a force that is part of another. One that has a price of its own states it.

        The force that is the `generals` is called so, in place of a number.
        """
        assert force.parent
        alike = [other for other in force.parent.children if other.entry.name == force.entry.name]
        foreign = f" | {self.faction(force)}" if force.entry.faction != force.parent.entry.faction else ""
        price = f" ({self.price(force)})" if force.amount(Field("price", self.currency)) else ""
        if force is generals:
            return f"General's {force.entry.name}{foreign}{price}"
        number = [other for other in alike if other is not generals].index(force) + 1
        return f"{force.entry.name} {number}{foreign}{price}"

    def setup(self, force: Node) -> Iterator[tuple[str, str]]:
        """Each choice that sets a force up, with its label. What a force must have goes without saying."""
        for node in force.children:
            if UPGRADE in node.labels:
                chosen = series(gear_of(node, only_chosen=True))
                if chosen:
                    yield node.entry.name, chosen
                elif not node.entry.choices and not _is_required(node):
                    yield from [("Option", node.entry.name)] * node.count

    def facts(self) -> Iterator[tuple[str, str]]:
        """The settings, the lesser limits, and any warning."""
        army = self.tree.army
        yield from (
            (self.game.settings[id].name, str(v))
            for id, v in army.settings.items()
            if id in self.game.settings
        )
        for id, currency in list(self.game.currencies.items())[1:]:
            limit = self.tree.context.limit(id)
            if limit != currency.limit:
                yield f"{currency.name} limit", "none" if limit is None else str(limit)
        if not self.summary.roster.legal:
            yield "Status", self.summary.status
        if self.summary.secrets:
            yield "Opponent's copy", self.summary.withheld

    def bodyguard(self, leader: Node) -> Node | None:
        """The unit that it is attached to."""
        joins = leader.selection.joins if leader.selection else 0
        return next((unit for unit in self.units if unit.selection and unit.selection.id == joins), None)

    def leading(self, leader: Node) -> list[str]:
        """The line that names its unit and, of several with that name, which."""
        unit = self.bodyguard(leader)
        if unit is None:
            return []
        alike = [other for other in self.units if other.entry.name == unit.entry.name]
        return [f"Leading {unit.entry.name}" + (f"[{alike.index(unit) + 1}]" if len(alike) > 1 else "")]

    def text(self, lines: Iterable[str]) -> str:
        """The lines, signed with the game. Nothing that a player typed can start a line of its own."""
        signed = [*lines, "", MADE_FOR + self.game.name]
        return "".join(" " * (len(line) - len(line.lstrip(" "))) + one_line(line) + "\n" for line in signed)


def units_in(force: Node) -> list[Node]:
    """Its own, slot by slot, each as often as its count."""
    order = {slot: at for at, slot in enumerate(force.entry.slots)}
    units = [node for node in force.children if node.unit and UPGRADE not in node.labels]
    units.sort(key=lambda unit: order.get(unit.slot, len(order)) if unit.slot else len(order))
    return [unit for unit in units for _ in range(unit.count)]


def forces_in(force: Node) -> Iterator[Node]:
    """Those that are part of it, each followed by its own."""
    return (node for node in force.walk() if node is not force and node.entry.kind == "force")


def _in_order(force: Node) -> list[Node]:
    return [unit for each in (force, *forces_in(force)) for unit in units_in(each)]


def models_in(unit: Node) -> list[ListedModels]:
    """Each kind is followed by its mounts and crew. Empty for a unit that is itself one model."""
    kinds: dict[str, dict[str | None, Counter[Gear]]] = {}
    for model in _own_models(unit):
        for node in model.walk():
            if MODEL in node.labels:
                parts = kinds.setdefault(model.entry.name, {})
                loadouts = parts.setdefault(None if node is model else node.entry.name, Counter())
                loadouts[gear_of(node)] += int(node.number // unit.number)
    return [
        ListedModels(part or name, loadouts, carried=part is not None)
        for name, parts in kinds.items()
        for part, loadouts in parts.items()
    ]


def size_of(unit: Node) -> int:
    """How many models a player would say that it has: no mount or crew, and no champion twice."""
    counted = (model for model in _own_models(unit) if not (is_promotion(model) or model.labels & _PARTS))
    return sum(int(model.number // unit.number) for model in counted) or 1


def _own_models(holder: Node) -> Iterator[Node]:
    """Those that are part of no other."""
    for node in holder.children:
        yield from [node] if MODEL in node.labels else _own_models(node)


def gear_of(holder: Node, only_chosen: bool = False) -> Gear:
    """What one of it has, at any depth, but for its models and their gear."""
    gear: Counter[str] = Counter()
    for node in options_had(holder):
        if MODEL not in node.labels:
            if only_chosen:
                implied = _is_required(node)
            else:
                implied = _is_bundle(node) or (node.entry.name == holder.entry.name and _is_required(node))
            if not implied:
                gear[node.entry.name] += node.count
            gear.update({name: count * node.count for name, count in gear_of(node, only_chosen)})
    return tuple(gear.items())


def is_enhancement(node: Node) -> bool:
    """Whether it is what the layouts give a line of its own."""
    return any("enhancement" in group.name.casefold() for group in node.place.groups)


def series(gear: Sequence[tuple[str, int]]) -> str:
    """Such as “Sword, 2x Pistol”."""
    return ", ".join(name if count == 1 else f"{count}x {name}" for name, count in gear)


def given_name(unit: Node) -> list[str]:
    """The line for what the player calls it, if anything."""
    return [f"Named: {unit.selection.name}"] if unit.selection and unit.selection.name else []


def telling_slot(unit: Node) -> list[str]:
    """The line that names its slot, where no heading does and a unit of another slot has the same name."""
    offered = unit.parent.entry.choices.values() if unit.parent else ()
    is_shared = any(other.name == unit.entry.name and other.slot != unit.entry.slot for other in offered)
    return [f"Slot: {unit.slot.name}"] if unit.slot and is_shared else []


def _is_bundle(node: Node) -> bool:
    """Whether it is only a name for what it holds, as “Sword and shield” and “2 Pistols” are."""
    name = node.entry.name.casefold()
    return sum(child.count for child in node.children) > 1 and all(
        child.entry.name.casefold() in name
        and child.entry.name != node.entry.name
        and MODEL not in child.labels
        and _is_required(child)
        for child in node.children
    )


def _is_required(node: Node) -> bool:
    """With its copies, which the data may keep apart."""
    peers = node.parent.children if node.parent else [node]
    return bounds(node)[0] == sum(peer.count for peer in peers if peer.entry is node.entry)

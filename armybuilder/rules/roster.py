"""`evaluate`: the one resolved army that the window, the cards, the exports and the dice all read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from .army import Army, Selection
from .checks import find_problems
from .defaults import new_selection
from .effects import SUPPOSE, Effect
from .entry import Entry, Place
from .game import Faction, Game
from .measures import Field
from .menu import bounds
from .node import Tree
from .problems import Problem
from .terms import Currency
from .unit import Unit
from .words import Number, Value, show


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

    @property
    def count(self) -> int:
        return sum(unit.count for unit in self.units)

    @property
    def tally(self) -> str:
        """Such as "2 of 3–8"."""
        if self.max is None:
            return f"{self.count} of {show(self.min)} or more" if self.min else str(self.count)
        return f"{self.count} of {show(self.min)}" + (f"–{show(self.max)}" if self.max != self.min else "")


class Roster:
    """Everything is worked out when first asked for. Give each thread a roster of its own."""

    def __init__(self, game: Game, army: Army) -> None:
        self.game, self.army = game, army
        self._tree = Tree(game, army)
        self.units: Sequence[Unit] = [Unit(node) for node in self._tree.root.children]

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
        return [Budget(c, self.costs[id], self._tree.limit(id)) for id, c in self.game.currencies.items()]

    @cached_property
    def problems(self) -> Sequence[Problem]:
        return find_problems(self._tree)

    @property
    def legal(self) -> bool:
        return not any(problem.severity == "error" for problem in self.problems)

    @property
    def each_unit(self) -> Sequence[Unit]:
        """The units in list order, each as many times as its count."""
        return [unit for unit in self.units for _ in range(unit.count)]

    @cached_property
    def sections(self) -> Sequence[Section]:
        """Every slot, even an empty one, in the game's order."""
        root, sections = self._tree.root, []
        for slot in self.game.slots.values():
            units = [unit for unit in self.units if unit.slot is slot]
            sections.append(Section(slot, slot.name, units, *bounds(root.ghost(Place.of(slot)))))
        rest = [unit for unit in self.units if unit.slot is None]
        if rest or not sections:
            sections.append(Section(None, "Other" if sections else "Units", rest))
        return sections

    @cached_property
    def offers(self) -> Sequence[Entry]:
        """The units that this army can add: those of its faction, once it has one."""
        root, faction = self._tree.root, self.faction
        return [
            entry
            for id, entry in self.game.units.items()
            if (faction is None or entry.faction in (None, faction.id))
            and not (entry.effects and root.ghost(root.entry.places[id]).hidden)
        ]

    def unit(self, id: int) -> Unit | None:
        return next((unit for unit in self.units if unit.id == id), None)


def evaluate(game: Game, army: Army) -> Roster:
    return Roster(game, army)


def evaluate_unit(
    game: Game,
    unit: Selection | str,
    army: Army | None = None,
    what_if: Mapping[str, Value] | None = None,
) -> Roster:
    """A roster of just one unit: a selection, or a unit's id for that unit with its defaults.

    It takes the faction and settings of `army`. `what_if` replaces base stats, before options add to them.
    """
    selection = new_selection(game.units[unit]) if isinstance(unit, str) else replace(unit, count=1)
    entry = game.units.get(selection.entry)
    if entry and what_if:
        supposed = [Effect(Field("stat", id), SUPPOSE, v, label="What if") for id, v in what_if.items()]
        entry = replace(entry, effects=(*entry.effects, *supposed))
        game = replace(game, root=replace(game.root, options=(entry,)))
    return Roster(game, replace(army or Army(game.id), units=(selection,)))

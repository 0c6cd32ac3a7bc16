"""An army's selections joined to their entries.

A tree serves one army and remembers its answers. It is not thread-safe, and is cheap to make again.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from armybuilder.rules.model.army import Army, Force, Selection
from armybuilder.rules.model.effects import Effect
from armybuilder.rules.model.entry import Entry, Kind, Place
from armybuilder.rules.model.game import Game
from armybuilder.rules.model.measures import ARMY, FORCE, Field
from armybuilder.rules.words import Number, name_in

from .node import NOT_OFFERED, Node


class Tree:
    def __init__(self, game: Game, army: Army) -> None:
        self.game, self.army = game, army
        self.faction = army.faction or _commonest_faction(game, army)
        self.nodes: list[Node] = []  # all that is chosen, parents first
        self.broadcasts: dict[Field, list[tuple[Effect, Node, Node]]] = {}  # with their owners and scopes
        self.changing_tags: set[str] = set()
        self.faults: dict[tuple[Node, str], None] = {}  # rules that could not be worked out, in order
        if game.has_forces:
            place = Place(Entry(game.root.id, game.root.name, "force"), (), 0, frozenset({ARMY}))
        else:
            place = Place(game.root, (), 0, frozenset({ARMY, FORCE}))
        self.root = Node(self, place, None, Selection(game.root.id, id=0))
        self.forces: dict[int, Node] = {}  # by key
        for force in army.forces:
            self.forces[force.key] = self._plant(force)
        first = next(iter(self.forces.values()), self.root)
        self.units = [self._sprout(self.forces.get(u.force, first), u) for u in army.units if u.count > 0]
        self._number(self.root)
        for node in self.nodes:
            node.send_effects()

    def _plant(self, force: Force) -> Node:
        parent, entry = self.forces.get(force.within, self.root), self.game.force_entry(force)
        place = Place.of(entry or self._unknown(force.entry, "force"), 0 if entry else NOT_OFFERED)
        node = Node(self, place, parent, Selection(force.entry, name=force.name, id=-force.key))
        parent.children.append(node)
        return node

    def _sprout(self, parent: Node, selection: Selection) -> Node:
        node = Node(self, self._place_of(parent, selection.entry), parent, selection)
        parent.children.append(node)
        for child in selection.children:
            if child.count > 0:
                self._sprout(node, child)
        node.children.sort(key=lambda child: child.place.order)  # the order of clicks never shows
        return node

    def _place_of(self, parent: Node, id: str) -> Place:
        """What is not on offer here keeps its meaning if the game knows it, and its spelling if not."""
        if id in parent.entry.choices:
            return parent.entry.places[id]
        entry = self.game.options.get(id) if parent.unit else None
        return Place.of(entry or self._unknown(id, "option" if parent.unit else "unit"), NOT_OFFERED)

    def _unknown(self, id: str, kind: Kind) -> Entry:
        return Entry(id, id if self.game.readable_ids else name_in(id), kind)

    def _number(self, node: Node) -> None:
        node.start = len(self.nodes)
        self.nodes.append(node)
        for child in node.children:
            self._number(child)
        node.stop = len(self.nodes)

    @cached_property
    def _bearers(self) -> dict[str, list[Node]]:
        bearers: dict[str, list[Node]] = {}
        for node in self.nodes:
            gained = {field.key for field in node.changed_fields if field.kind == "tag"}
            for label in node.labels | gained if gained else node.labels:
                bearers.setdefault(label, []).append(node)
        return bearers

    def candidates(self, label: str) -> Sequence[Node]:
        """All that might bear a label, parents first. Without an index, counting is quadratic."""
        if label in self.changing_tags and Field("tag", label) in self.broadcasts:
            return self.nodes
        return self._bearers.get(label, ())

    @property
    def top_forces(self) -> Sequence[Place]:
        """The kinds of force that the army's faction can field, some of which it may have to."""
        faction = self.game.factions.get(self.faction or "")
        return [Place.of(kind) for kind in faction.forces] if faction else ()

    def limit(self, currency: str) -> Number | None:
        return self.army.limits.get(currency, self.game.currencies[currency].limit)


def _commonest_faction(game: Game, army: Army) -> str | None:
    if game.has_forces:
        return army.forces[0].faction if army.forces else None
    factions = Counter(game.units[unit.entry].faction for unit in army.units if unit.entry in game.units)
    del factions[None]
    return max(factions, key=factions.__getitem__, default=None)

"""An army's selections joined to their entries.

A tree serves one army and remembers its answers. It is not thread-safe, and is cheap to make again.
"""

from collections import Counter
from collections.abc import Sequence
from operator import attrgetter

from armybuilder.rules.model.army import Army, Force, Selection
from armybuilder.rules.model.effects import Effect
from armybuilder.rules.model.entry import Entry, Kind, Place
from armybuilder.rules.model.game import Game
from armybuilder.rules.model.measures import ARMY, FORCE
from armybuilder.rules.words import name_in

from .branch import NOT_OFFERED
from .context import Context
from .node import FormatReach, Node

_ORDER = attrgetter("place.order")


class _ForceNode(Node):
    """A force, or the army. These are a rule's ways from it down to the units."""

    __slots__ = ("_children",)

    @property
    def children(self) -> list[Node]:
        self.context.lose_trail()
        return self._children

    @children.setter
    def children(self, nodes: list[Node]) -> None:
        self._children = nodes

    def matches(self, label: str, deep: bool) -> Sequence[Node]:
        self.context.lose_trail()
        return super().matches(label, deep)


class Tree:
    def __init__(self, game: Game, army: Army) -> None:
        self.game, self.army = game, army
        self.context: Context[Node] = Context(game, army, army.faction or _commonest_faction(game, army))
        self.faction, self.nodes, self.forces = self.context.faction, self.context.nodes, self.context.forces
        if game.has_forces:
            place = Place(Entry(game.root.id, game.root.name, "force"), (), 0, frozenset({ARMY}))
        else:
            place = Place(game.root, (), 0, frozenset({ARMY, FORCE}))
        self.root: Node = _ForceNode(self.context, place, None, Selection(game.root.id, id=0))
        for force in army.forces:
            self.forces[force.key] = self._plant(force)
        first = next(iter(self.forces.values()), self.root)
        self.units = [self._sprout(self.forces.get(u.force, first), u) for u in army.units if u.count > 0]
        self._number(self.root)
        self._attach_leaders()
        for node in self.nodes:
            if node.entry.felt_effects:
                _send_effects(node)

    def _attach_leaders(self) -> None:
        """A unit that is itself attached to another has no leaders."""
        by_id = {unit.selection.id: (unit, unit.selection.joins) for unit in self.units if unit.selection}
        for leader, joins in by_id.values():
            if joins in by_id:
                bodyguard, its_own = by_id[joins]
                if its_own not in by_id:
                    self.context.bodyguards[leader] = bodyguard
                    self.context.attached |= {leader, bodyguard}

    def _plant(self, force: Force) -> Node:
        parent, entry = self.forces.get(force.within, self.root), self.game.force_entry(force)
        place = Place.of(entry or self._unknown(force.entry, "force"), 0 if entry else NOT_OFFERED)
        node = _ForceNode(self.context, place, parent, Selection(force.entry, name=force.name, id=-force.key))
        parent.children.append(node)
        return node

    def _sprout(self, parent: Node, selection: Selection) -> Node:
        node = Node(self.context, self._place_of(parent, selection.entry), parent, selection)
        parent.children.append(node)
        for child in selection.children:
            if child.count > 0:
                self._sprout(node, child)
        if len(node.children) > 1:
            node.children.sort(key=_ORDER)  # the order of clicks never shows
        return node

    def _place_of(self, parent: Node, id: str) -> Place:
        """What is not on offer here keeps its meaning if the game knows it, and its spelling if not."""
        place = parent.entry.places.get(id)
        if place and place.entry.kind != "group":
            return place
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


def _send_effects(node: Node) -> None:
    """Tell other nodes of the effects that this one has on them, and of the traits that it grants."""
    context = node.context
    for effect in node.entry.felt_effects:
        target, (kind, key) = node.find(effect.target), effect.field
        if target is None:
            continue
        if kind == "tag":
            context.changing_tags.add(key)
        if effect.reach is not None:
            scopes = effect.reach.scopes(target) if isinstance(effect.reach, FormatReach) else [target]
            context.broadcasts.setdefault(effect.field, []).extend((effect, node, scope) for scope in scopes)
            for scope in scopes:
                _note_if_far(effect, node, scope)
        elif not effect.stays:
            target.causes.setdefault(effect.field, []).append((effect, node))
            _note_if_far(effect, node, target)
        if kind == "trait" and effect.reach is None:
            _grant(target, key)
        elif kind == "trait":
            for holder in target.walk():
                if effect.reach in holder.labels:
                    _grant(holder, key)


def _note_if_far(effect: Effect, owner: Node, target: Node) -> None:
    if owner.unit and target.unit is not owner.unit:
        assert owner.unit.selection and target.selection
        owner.context.far_effects.add((effect, owner.unit.selection.id, target.selection.id))


def _grant(holder: Node, id: str) -> None:
    """Most traits change nothing else, and need no node until they are asked about."""
    if id not in holder.granted:
        holder.granted[id] = None
        if holder.context.game.traits[id].felt_effects:
            trait = holder.granted[id] = holder.trait(id)
            _send_effects(trait)


def _commonest_faction(game: Game, army: Army) -> str | None:
    if game.has_forces:
        return army.forces[0].faction if army.forces else None
    factions = Counter(game.units[unit.entry].faction for unit in army.units if unit.entry in game.units)
    del factions[None]
    return max(factions, key=factions.__getitem__, default=None)

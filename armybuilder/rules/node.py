"""The engine: an army's selections joined to their entries, with every value worked out on demand.

A tree serves one army and remembers its answers. It is not thread-safe, and is cheap to make again.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from .army import Army, Selection
from .effects import Effect
from .entry import Entry, Place
from .game import Game
from .measures import ARMY, COUNT, FORCE, HIDDEN, PARENT, SELF, UNIT, WEAPON, Amount, Field, Query
from .words import Number, Value, tidy

Cause = tuple[Effect, "Node"]  # an effect and its owner
Step = tuple[Effect, "Node", Value, Number, Value]  # a cause, its amount, how many times, and the result

_LAST = 10**9


class Tree:
    def __init__(self, game: Game, army: Army) -> None:
        self.game, self.army = game, army
        self.faction = army.faction or _commonest_faction(game, army)
        self.nodes: list[Node] = []  # all that is chosen, parents first
        self.broadcasts: dict[Field, list[tuple[Effect, Node, Node]]] = {}  # with their owners and scopes
        self.changing_tags: set[str] = set()
        self.faults: dict[tuple[Node, str], None] = {}  # rules that could not be worked out, in order
        place = Place(game.root, (), 0, frozenset({ARMY, FORCE}))
        self.root = Node(self, place, None, Selection(game.root.id, children=army.units, id=0))
        self.root.grow()
        for node in self.nodes:
            node.send_effects()

    def limit(self, currency: str) -> Number | None:
        return self.army.limits.get(currency, self.game.currencies[currency].limit)


def _commonest_faction(game: Game, army: Army) -> str | None:
    factions = Counter(game.units[unit.entry].faction for unit in army.units if unit.entry in game.units)
    del factions[None]
    return max(factions, key=factions.__getitem__, default=None)


class Node:
    """A selection; or, with none, a granted trait or a ghost that stands for something not chosen."""

    __slots__ = (
        "_causes", "_memo", "children", "entry", "labels", "number",
        "parent", "place", "selection", "traits", "tree", "unit",
    )  # fmt: skip

    def __init__(self, tree: Tree, place: Place, parent: Node | None, selection: Selection | None) -> None:
        self.tree, self.place, self.parent, self.selection = tree, place, parent, selection
        self.entry: Entry = place.entry
        self.labels = place.labels
        self.unit: Node | None = parent.unit if parent else None
        if self.entry.kind == "unit" and self.unit is None:
            self.unit = self
            self.labels |= {UNIT}
        self.number: Number = (selection.count if selection else 1) * (parent.number if parent else 1)
        self.children: list[Node] = []
        self.traits: dict[str, Node] = {}  # all that might be granted; see `held`
        self._causes: dict[Field, list[Cause]] = {}
        self._memo: dict[Field | Query, Value | None] = {}  # None: being worked out

    # Building

    def grow(self) -> None:
        self.tree.nodes.append(self)
        for selection in self.selection.children if self.selection else ():
            if selection.count > 0:
                self.children.append(Node(self.tree, self._place_of(selection), self, selection))
        if self.unit:
            self.children.sort(key=lambda child: child.place.order)  # the order of clicks never shows
        for child in self.children:
            child.grow()

    def _place_of(self, selection: Selection) -> Place:
        """What is not on offer here keeps its meaning if the game knows it, and its spelling if not."""
        id = selection.entry
        if id in self.entry.choices:
            return self.entry.places[id]
        entry = self.tree.game.options.get(id) if self.unit else None
        entry = entry or Entry(id, id, "option" if self.unit else "unit")
        return Place.of(entry, _LAST)

    def send_effects(self) -> None:
        for effect in self.entry.effects:
            target = self.find(effect.target)
            if target is None:
                continue
            if effect.field.kind == "tag":
                self.tree.changing_tags.add(effect.field.key)
            if effect.reach is None:
                target._causes.setdefault(effect.field, []).append((effect, self))
            else:
                self.tree.broadcasts.setdefault(effect.field, []).append((effect, self, target))
            if effect.field.kind == "trait":
                for holder in [target] if effect.reach is None else target.walk():
                    if effect.field.key not in holder.traits and effect.reach in (None, *holder.labels):
                        holder.traits[effect.field.key] = holder.trait(effect.field.key)
                        holder.traits[effect.field.key].send_effects()

    def trait(self, id: str) -> Node:
        entry = self.tree.game.traits[id]
        labels = entry.tags | ({id, WEAPON} if entry.kind == "weapon" else {id})
        return Node(self.tree, Place(entry, (), 0, labels), self, None)

    def ghost(self, place: Place) -> Node:
        """An option not taken, a group or a slot, as it would be here. It affects nothing else."""
        ghost = Node(self.tree, place, self, None)
        for effect in ghost.entry.effects:
            if effect.target == SELF and effect.reach is None:
                ghost._causes.setdefault(effect.field, []).append((effect, ghost))
        return ghost

    # Finding

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()

    def find(self, scope: str) -> Node | None:
        if scope == SELF:
            return self
        if scope == PARENT:
            return self.parent
        if scope == UNIT:
            return self.unit
        node: Node | None = self
        while node and scope not in node.labels:
            node = node.parent
        return node

    def within(self, other: Node) -> bool:
        return self is other or (self.parent is not None and self.parent.within(other))

    def bears(self, label: str) -> bool:
        if label in self.tree.changing_tags:
            return bool(self.value(Field("tag", label)))
        return label in self.labels

    def matches(self, query: Query) -> Sequence[Node]:
        nodes = self.children if not query.deep else self.walk() if self.parent else self.tree.nodes
        label = query.match or ""
        if label in self.tree.changing_tags:
            return [node for node in nodes if node.bears(label)]
        return [node for node in nodes if label in node.labels]

    @property
    def name(self) -> str:
        return (self.selection and self.selection.name) or self.entry.name

    @property
    def offered(self) -> bool:
        return self.place.order != _LAST

    @property
    def is_trait(self) -> bool:
        return self.entry.kind in ("ability", "weapon")

    @property
    def held(self) -> list[Node]:
        """The traits that this node really has."""
        return [trait for id, trait in self.traits.items() if self.amount(Field("trait", id)) > 0]

    @property
    def hidden(self) -> bool:
        """Not on offer just now, by a rule of its own or of a group that it is in."""
        if self.value(HIDDEN):
            return True
        parent = self.parent
        return parent is not None and any(
            group.effects and parent.ghost(parent.entry.places[group.id]).value(HIDDEN)
            for group in self.place.groups
        )

    # Values

    def read(self, amount: Amount) -> Value:
        if isinstance(amount, (int, float, str)):
            return amount
        try:
            return amount.at(self)
        except ArithmeticError as error:
            self._fault(error)
            return 0

    def amount(self, field: Field) -> Number:
        return self.as_number(self.value(field))

    def as_number(self, value: Value) -> Number:
        if isinstance(value, str):
            self._fault(f"“{value}” is not a number")
            return 0
        return value

    def value(self, field: Field) -> Value:
        if field in self._memo:
            known = self._memo[field]
            if known is None:
                self._fault(f"its {field.key or field.kind} depends on itself")
                return 0
            return known
        self._memo[field] = None
        value = self._memo[field] = self.adjust(field, self.base(field))
        return value

    def sum(self, query: Query) -> Value:
        """Answer a query whose scope is this node, for one of this node."""
        known = self._memo.get(query)
        if known is None:
            nodes = self.matches(query)
            if query.field == COUNT:
                total = sum(node.number for node in nodes)
            else:
                total = sum(node.number * node.amount(query.field) for node in nodes)
            known = self._memo[query] = tidy(total if self.number == 1 else total / self.number)
        return known

    def base(self, field: Field) -> Value:
        """A value before any effect."""
        kind, key = field
        tree = self.tree
        match kind:
            case "stat":
                return self.read(self.entry.stats.get(key, 0))
            case "price":
                return self.read(self.entry.costs.get(key, 0))
            case "total":
                under = sum(child.amount(field) * child.count for child in self.children)
                return tidy(self.amount(Field("price", key)) + under)
            case "count" if self.parent and self.is_trait:
                return self.parent.value(Field("trait", self.entry.id))
            case "count":
                return tidy(self.number / self.unit.number) if self.unit else self.number
            case "tag":
                return int(key in self.labels)
            case "setting":
                return tree.army.settings.get(key, tree.game.settings[key].default)
            case "faction":
                return tree.faction or ""
            case "budget":
                limit = tree.limit(key)
                return tree.root.value(Field("total", key)) if limit is None else limit
        return 0

    @property
    def count(self) -> int:
        return self.selection.count if self.selection else 0

    def adjust(self, field: Field, value: Value) -> Value:
        if field in self._causes or field in self.tree.broadcasts:
            for *_, value in self.steps(field, value):  # noqa: B007, B020
                pass
        return value

    def steps(self, field: Field, value: Value) -> Iterator[Step]:
        """Apply the effects on a field one by one. Values and their receipts both come from here."""
        causes = list(self._causes.get(field, ()))
        for effect, owner, scope in self.tree.broadcasts.get(field, ()):
            if self.within(scope) and self.bears(effect.reach or ""):
                causes.append((effect, owner))
        if len(causes) > 1:
            causes.sort(key=lambda cause: (cause[0].operation.step, cause[1] is not self, cause[1].entry.id))
        for effect, owner in causes:
            if times := owner.times(effect):
                amount = owner.read(effect.amount)
                try:
                    value = effect.operation.apply(value, amount, times)
                except (ArithmeticError, ValueError) as error:
                    owner._fault(error)
                else:
                    yield effect, owner, amount, times, value

    def times(self, effect: Effect) -> Number:
        """How many times one of this node's effects applies."""
        if (self.is_trait and self.amount(COUNT) <= 0) or not self.read(effect.when):
            return 0
        return max(0, self.as_number(self.read(effect.times)))

    def _fault(self, cause: object) -> None:
        self.tree.faults[self, str(cause)] = None

"""The engine: one node of an army's tree, with every value worked out on demand and remembered."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING

from armybuilder.rules.model.army import Selection
from armybuilder.rules.model.effects import Effect, Reach
from armybuilder.rules.model.entry import Entry, Place
from armybuilder.rules.model.measures import (
    COUNT,
    FORCE,
    HIDDEN,
    NAME,
    PARENT,
    SELF,
    SLOT,
    UNIT,
    WEAPON,
    Amount,
    Field,
    Query,
    Scope,
)
from armybuilder.rules.words import Number, Value, tidy

if TYPE_CHECKING:
    from .tree import Tree

Cause = tuple[Effect, "Node"]  # an effect and its owner
Step = tuple[Effect, "Node", Value, Number, Value]  # a cause, its amount, how many times, and the result

NOT_OFFERED = 10**9  # as a place's order
_START = attrgetter("start")


class _CircleError(Exception):
    """A node's field was asked for while it was being worked out."""


class Node:
    """A selection; or, with none, a granted trait or a ghost that stands for something not chosen."""

    __slots__ = (
        "_causes", "_ghosts", "_memo", "children", "entry", "labels", "number",
        "parent", "place", "selection", "start", "stop", "traits", "tree", "unit",
    )  # fmt: skip

    def __init__(self, tree: Tree, place: Place, parent: Node | None, selection: Selection | None) -> None:
        self.tree, self.place, self.parent, self.selection = tree, place, parent, selection
        self.entry: Entry = place.entry
        self.labels = place.labels
        self.unit: Node | None = parent.unit if parent else None
        if self.entry.kind == "unit" and self.unit is None:
            self.unit = self
            self.labels |= {UNIT}
        elif self.entry.kind == "force" and parent:
            self.labels |= {FORCE}
        self.start = self.stop = 0  # it and all under it are `tree.nodes[start:stop]`
        self.number: Number = (selection.count if selection else 1) * (parent.number if parent else 1)
        self.children: list[Node] = []
        self.traits: dict[str, Node] = {}  # all that might be granted; see `held`
        self._causes: dict[Field, list[Cause]] = {}  # of other owners
        self._ghosts: dict[Entry, Node] = {}
        self._memo: dict[Field | Query, Value | None] = {}  # None: being worked out

    # Building

    def send_effects(self) -> None:
        for effect in self.entry.felt_effects:
            target = self.find(effect.target)
            if target is None:
                continue
            if effect.field.kind == "tag":
                self.tree.changing_tags.add(effect.field.key)
            if effect.reach is not None:
                self.tree.broadcasts.setdefault(effect.field, []).append((effect, self, target))
            elif not effect.stays:
                target._causes.setdefault(effect.field, []).append((effect, self))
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
        if place.entry not in self._ghosts:
            self._ghosts[place.entry] = Node(self.tree, place, self, None)
        return self._ghosts[place.entry]

    @property
    def changed_fields(self) -> Iterable[Field]:
        return (*self.entry.own_effects, *self._causes)

    # Finding

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()

    def find(self, scope: Scope) -> Node | None:
        if not isinstance(scope, str):
            return scope(self)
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

    def matches(self, label: str, deep: bool) -> Sequence[Node]:
        """What bears a label among its children or, if `deep`, among itself and all under it."""
        nodes: Sequence[Node] = self.children if not deep else [self]
        if deep and self.stop:
            nodes = self.tree.candidates(label)
            nodes = nodes[
                bisect_left(nodes, self.start, key=_START) : bisect_left(nodes, self.stop, key=_START)
            ]
        if label in self.tree.changing_tags:
            return [node for node in nodes if node.bears(label)]
        return [node for node in nodes if label in node.labels]

    @property
    def name(self) -> str:
        return (self.selection and self.selection.name) or self.with_leader(str(self.value(NAME)))

    def with_leader(self, name: str) -> str:
        """The name, as in "Zayed's Infantry" if one of this node's options leads it."""
        for child in self.children:
            if child.entry.leads and child.count:
                return f"{child.name}'s {name}"
        return name

    @property
    def slot(self) -> Entry | None:
        """Of a unit, where it stands in its force."""
        return self.parent.entry.slots_by_id.get(str(self.value(SLOT))) if self.parent else None

    @property
    def offered(self) -> bool:
        return self.place.order != NOT_OFFERED

    @property
    def is_trait(self) -> bool:
        return self.entry.kind in ("ability", "weapon")

    @property
    def held(self) -> list[Node]:
        """The traits that this node really has."""
        if not self.traits:
            return []
        return [trait for id, trait in self.traits.items() if self.amount(Field("trait", id)) > 0]

    @property
    def hidden(self) -> bool:
        """Not on offer just now, by a rule of its own or of a group that it is in."""
        if (self.entry.hidden or self.is_changed(HIDDEN)) and self.value(HIDDEN):
            return True
        for group in self.place.groups:
            if (group.hidden or HIDDEN in group.own_effects) and self.parent:
                ghost = self.parent.ghost(self.parent.entry.places[group.id])
                if ghost.value(HIDDEN):
                    return True
        return False

    # Values

    def read(self, amount: Amount) -> Value:
        if type(amount) is int or isinstance(amount, (int, float, str)):  # the first test is the quick one
            return amount
        try:
            return amount.at(self)
        except ArithmeticError as error:
            self._fault(error)
            return 0

    def amount(self, field: Field) -> Number:
        known = self._memo.get(field)
        return known if type(known) is int else self.as_number(self.value(field))

    def as_number(self, value: Value) -> Number:
        if isinstance(value, str):
            self._fault(f"“{value}” is not a number")
            return 0
        return value

    def value(self, field: Field) -> Value:
        if field in self._memo:
            if (known := self._memo[field]) is not None:
                return known
            if field.kind in ("tag", "slot", "name"):  # a label that depends on itself is taken as it stands
                return self.base(field)
            raise _CircleError(self, field)
        self._memo[field] = None
        try:
            value = self.base(field)
            if self.is_changed(field):
                value = _result(self.steps(field, value), value)
            self._memo[field] = value
        except _CircleError as circle:
            self._leave_circle(field)
            if circle.args != (self, field):
                raise
            return self.value(field)
        except RecursionError:  # nothing here may call a function, since the stack is full
            value = self._memo[field] = 0
            self.tree.faults[self, "it leads through too long a chain of formulas"] = None
        return value

    def _leave_circle(self, field: Field) -> None:
        """Every price and stat in a circle keeps its printed value, and is reported. Sums are done again."""
        kind, key = field
        if kind == "total":
            del self._memo[field]
            return
        printed = (self.entry.costs if kind == "price" else self.entry.stats if kind == "stat" else {}).get(
            key, 0
        )
        self._memo[field] = printed if isinstance(printed, (int, float, str)) else 0
        currency = self.tree.game.currencies.get(key) if kind == "price" else None
        self._fault(f"its {f'cost in {currency.name}' if currency else key or kind} depends on itself")

    def sum(self, query: Query) -> Value:
        """Answer a query whose scope is this node, for one of this node."""
        known = self._memo.get(query)
        if known is None:
            nodes = query.found(self)
            total: Number = 0
            for node in nodes:
                total += node.number if query.field == COUNT else node.number * node.amount(query.field)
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
                total = self.amount(Field("price", key))
                for child in self.children:
                    total += child.amount(field) * child.count
                return tidy(total)
            case "count" if self.parent and self.is_trait:
                return self.parent.value(Field("trait", self.entry.id))
            case "count":
                return tidy(self.number / self.unit.number) if self.unit else self.number
            case "tag":
                return int(key in self.labels)
            case "hidden":
                return int(self.entry.hidden)
            case "name":
                return self.entry.name
            case "slot":
                return self.entry.slot or ""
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

    def is_changed(self, field: tuple[str, str]) -> bool:
        """Whether any effect may bear on a field."""
        return field in self.entry.own_effects or field in self._causes or field in self.tree.broadcasts

    def adjust(self, field: Field, value: Value) -> Value:
        return _result(self.steps(field, value), value) if self.is_changed(field) else value

    def apply(self, effects: Iterable[Effect], value: Value) -> Value:
        """A value after some effects that this node owns."""
        return _result(_steps([(effect, self) for effect in effects], value), value)

    def steps(self, field: Field, value: Value) -> Iterator[Step]:
        """Apply the effects on a field one by one. Values and their receipts both come from here."""
        causes = [(effect, self) for effect in self.entry.own_effects.get(field, ())]
        causes += self._causes.get(field, ())
        for effect, owner, scope in self.tree.broadcasts.get(field, ()):
            if self.within(scope) and self._reached(effect.reach or "", scope):
                causes.append((effect, owner))
        if len(causes) > 1:
            causes.sort(key=lambda cause: (cause[0].operation.step, cause[1] is not self, cause[1].entry.id))
        return _steps(causes, value)

    def _reached(self, reach: Reach, scope: Node) -> bool:
        return self.bears(reach) if isinstance(reach, str) else reach(scope, self)

    def times(self, effect: Effect) -> Number:
        """How many times one of this node's effects applies."""
        if (self.is_trait and self.amount(COUNT) <= 0) or not self.read(effect.when):
            return 0
        return max(0, self.as_number(self.read(effect.times)))

    def _fault(self, cause: object) -> None:
        self.tree.faults[self, str(cause)] = None


def _steps(causes: Iterable[Cause], value: Value) -> Iterator[Step]:
    for effect, owner in causes:
        if times := owner.times(effect):
            amount = owner.read(effect.amount)
            try:
                value = effect.operation.apply(value, amount, times)
            except (ArithmeticError, ValueError) as error:
                owner._fault(error)
            else:
                yield effect, owner, amount, times, value


def _result(steps: Iterable[Step], value: Value) -> Value:
    for step in steps:
        value = step[-1]
    return value

"""The engine: one node of an army's tree, with every value worked out on demand and remembered."""

from __future__ import annotations

from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import TypeVar

from armybuilder.rules.model.effects import Effect, Reach, ReachMarker
from armybuilder.rules.model.entry import Entry, Place
from armybuilder.rules.model.measures import (
    ANNOTATION,
    COUNT,
    HIDDEN,
    NAME,
    SLOT,
    WEAPON,
    Amount,
    Extent,
    Field,
    Formula,
    Measure,
    Query,
)
from armybuilder.rules.words import Number, Value, tidy

from .branch import Branch
from .steps import Step, result_of, steps_of

Question = TypeVar("Question", Field, Query)

_START = attrgetter("start")


class _CircleError(Exception):
    """A node's field was asked for while it was being worked out."""


# What a file format may add. These have no `ABC`, whose `isinstance` is too slow here; mypy holds them.


class FormatMeasure(Measure):
    """A measure that a file format works out for itself."""

    __slots__ = ()

    @abstractmethod
    def at(self, node: Node) -> Value:
        """Its value at a node."""

    @abstractmethod
    def extent(self, node: Node) -> Extent:
        """The widest part of the army that `at` looks at. See `Node.extent`."""


class FormatQuery(Query, FormatMeasure):
    """A query that chooses for itself which nodes it sums over."""

    __slots__ = ()

    @abstractmethod
    def found(self, scope: Node) -> Sequence[Node]:
        """The nodes that it sums over."""


class FormatReach(ReachMarker):
    """Which of the nodes in an effect's scope it changes."""

    __slots__ = ()

    @abstractmethod
    def reaches(self, scope: Node, node: Node) -> bool:
        """Whether it means `node`, which is `scope` or is under it."""

    def scopes(self, scope: Node) -> Sequence[Node]:
        """Where it starts from, given its effect's target."""
        return [scope]

    def extent(self, owner: Node, scope: Node) -> Extent:
        """How far from its effect's owner it can reach, which is never beyond its `scopes`."""
        return owner.distance(scope)


class Node(Branch["Node"]):
    """A branch with its values."""

    __slots__ = ()

    def trait(self, id: str) -> Node:
        """An ability or weapon, as it would be if this node had it."""
        entry = self.context.game.traits[id]
        labels = entry.tags | ({id, WEAPON} if entry.kind == "weapon" else {id})
        return Node(self.context, Place(entry, (), 0, labels), self, None)

    def ghost(self, place: Place) -> Node:
        """An option not taken, a group or a slot, as it would be here. It affects nothing else."""
        if place.entry not in self._ghosts:
            self._ghosts[place.entry] = Node(self.context, place, self, None)
        return self._ghosts[place.entry]

    # Finding

    def bears(self, label: str) -> bool:
        """Whether it has a label, after effects."""
        if label in self.context.changing_tags:
            return bool(self.value(Field("tag", label)))
        return label in self.labels

    def matches(self, label: str, deep: bool) -> Sequence[Node]:
        """What bears a label among its children or, if `deep`, among itself and all under it."""
        nodes: Sequence[Node] = self.children if not deep else [self]
        if deep and self.stop and self.unit:
            nodes = self.context.part_of_unit(self.start, self.stop)
        elif deep and self.stop:
            nodes = self.context.candidates(label)
            nodes = nodes[
                bisect_left(nodes, self.start, key=_START) : bisect_left(nodes, self.stop, key=_START)
            ]
        if label in self.context.changing_tags:
            return [node for node in nodes if node.bears(label)]
        return [node for node in nodes if label in node.labels]

    def found(self, query: Query) -> Sequence[Node]:
        """The nodes that a query sums over, where this node is its scope."""
        if isinstance(query, FormatQuery):
            return query.found(self)
        return self.matches(query.match or "", query.deep)

    def extent(self, *amounts: Amount) -> Extent:
        """The widest part of the army that reading these amounts here looks at.

        The prices and labels that they read there have effects of their own, which may look further.
        """
        return max(map(self._extent, amounts), default=Extent.UNIT)

    def _extent(self, amount: Amount) -> Extent:
        if isinstance(amount, FormatMeasure):
            return amount.extent(self)
        if isinstance(amount, Formula):
            return self.extent(*amount.arguments)
        if not isinstance(amount, Query):
            return Extent.UNIT
        if amount.field.kind in ("setting", "faction", "budget"):
            return Extent.ROSTER
        return self.distance(self.find(amount.scope))

    @property
    def name(self) -> str:
        return (self.selection and self.selection.name) or self.with_leader(self.title)

    @property
    def title(self) -> str:
        """What the catalog calls it here, whatever the player does."""
        name, note = self.value(NAME), self.adjust(ANNOTATION, "")
        return f"{name} ({note})" if note else str(name)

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
    def traits(self) -> dict[str, Node]:
        """All that it might be granted, by id."""
        traits = {id: node or self.trait(id) for id, node in self.granted.items()}
        self.granted.update(traits)
        return traits

    @property
    def held(self) -> list[Node]:
        """The traits that this node really has."""
        if not self.granted:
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
        """An amount's value here. One that cannot be worked out is 0, and is reported as a fault."""
        if type(amount) is int or not isinstance(amount, Measure):  # the first test is the quick one
            return amount
        try:
            if isinstance(amount, FormatMeasure):
                return amount.at(self)
            if isinstance(amount, Formula):
                return amount.apply(self.read)
            assert isinstance(amount, Query)
            scope = self.find(amount.scope)
            if scope is None:
                return 0
            return scope.value(amount.field) if amount.match is None else scope.sum(amount)
        except ArithmeticError as error:
            self.fault(error)
            return 0

    def read_number(self, amount: Amount) -> Number:
        """As `read`, where only a number will do."""
        return self.as_number(self.read(amount))

    def amount(self, field: Field) -> Number:
        """A field's value, where only a number will do."""
        value = self.value(field)
        return value if type(value) is int else self.as_number(value)

    def as_number(self, value: Value) -> Number:
        """Text counts as 0, and is reported as a fault."""
        if isinstance(value, str):
            self.fault(f"“{value}” is not a number")
            return 0
        return value

    def value(self, field: Field) -> Value:
        """A field after its effects. It is worked out once, and remembered."""
        known, asker = self.memo.get(field), self.context.asker
        if known is not None and (asker is None or asker is self.trail):
            return known
        return self._work_out(field) if asker is self.trail else self._tell(self._work_out, field)

    def sum(self, query: Query) -> Value:
        """Answer a query whose scope is this node, for one of this node."""
        known, asker = self.memo.get(query), self.context.asker
        if known is not None and (asker is None or asker is self.trail):
            return known
        return self._add_up(query) if asker is self.trail else self._tell(self._add_up, query)

    def _tell(self, work: Callable[[Question], Value], question: Question) -> Value:
        """Answer someone outside this node's unit, and note that on their trail."""
        answer, asker = self.memo.get(question), self.context.asker
        if answer is None:
            answer = self.context.on_trail(self.trail, work, question)
        if self.unit or self.is_trait:
            self.context.lose_trail()
        elif asker:
            asker.answers[self, question] = answer
        return answer

    def _work_out(self, field: Field) -> Value:
        if field in self.memo:
            if field.kind in ("tag", "slot", "name"):  # a label that depends on itself is taken as it stands
                self.context.has_circle = True
                return self.base(field)
            raise _CircleError(self, field)
        self.memo[field] = None
        try:
            value = self.base(field)
            if self.is_changed(field):
                value = result_of(self.steps(field, value), value)
            self.memo[field] = value
        except _CircleError as circle:
            self._leave_circle(field)
            if circle.args != (self, field):
                raise
            return self.value(field)
        except RecursionError:  # nothing here may call a function, since the stack is full
            value = self.memo[field] = 0
            self.context.faults[self, "it leads through too long a chain of formulas"] = None
        return value

    def _leave_circle(self, field: Field) -> None:
        """Every price and stat in a circle keeps its printed value, and is reported. Sums are done again."""
        kind, key = field
        if kind == "total":
            del self.memo[field]
            return
        printed: Amount = 0
        what = key or kind
        if kind == "stat":
            printed = self.entry.stats.get(key, 0)
        elif kind == "price":
            printed = self.entry.costs.get(key, 0)
            if key in self.context.game.currencies:
                what = f"cost in {self.context.game.currencies[key].name}"
        self.memo[field] = 0 if isinstance(printed, Measure) else printed
        self.fault(f"its {what} depends on itself")

    def _add_up(self, query: Query) -> Value:
        total: Number = 0
        for node in self.found(query):
            total += node.number if query.field == COUNT else node.number * node.amount(query.field)
        known = self.memo[query] = tidy(total if self.number == 1 else total / self.number)
        return known

    def base(self, field: Field) -> Value:
        """A value before any effect."""
        kind, key = field
        context = self.context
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
                return context.army.settings.get(key, context.game.settings[key].default)
            case "faction":
                return context.faction or ""
            case "budget":
                limit = context.limit(key)
                return context.root.value(Field("total", key)) if limit is None else limit
        return 0

    def adjust(self, field: Field, value: Value) -> Value:
        """A value after the effects on a field, for one that is not remembered here."""
        return result_of(self.steps(field, value), value) if self.is_changed(field) else value

    def apply(self, effects: Iterable[Effect], value: Value) -> Value:
        """A value after some effects that this node owns."""
        return result_of(steps_of([(effect, self) for effect in effects], value), value)

    def steps(self, field: Field, value: Value) -> Iterator[Step[Node]]:
        """Apply the effects on a field one by one. Values and their receipts both come from here."""
        causes = [(effect, self) for effect in self.entry.own_effects.get(field, ())]
        causes += self.causes.get(field, ())
        for effect, owner, scope in self.context.broadcasts.get(field, ()):
            if self.within(scope) and self._reached(effect.reach or "", scope):
                causes.append((effect, owner))
        for _, owner in causes:
            if owner.unit and owner.unit is not self.unit:
                self.context.lose_trail()
        if len(causes) > 1:
            causes.sort(key=lambda cause: (cause[0].operation.step, cause[1] is not self, cause[1].entry.id))
        return steps_of(causes, value)

    def _reached(self, reach: Reach, scope: Node) -> bool:
        if isinstance(reach, str):
            return self.bears(reach)
        assert isinstance(reach, FormatReach)
        return reach.reaches(scope, self)

    def times(self, effect: Effect) -> Number:
        """How many times one of this node's effects applies."""
        if (self.is_trait and self.amount(COUNT) <= 0) or not self.read(effect.when):
            return 0
        return max(0, self.read_number(effect.times))

    def fault(self, cause: object) -> None:
        """Report that one of its rules cannot be worked out."""
        self.context.faults[self, str(cause)] = None

"""BattleScribe's scopes and its way of counting, as the engine's queries."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from armybuilder.rules.engine.branch import B, FormatScope
from armybuilder.rules.engine.node import FormatMeasure, FormatQuery, Node
from armybuilder.rules.model.measures import (
    ARMY,
    FORCE,
    PARENT,
    SELF,
    SLOT,
    UNIT,
    Extent,
    Field,
    Query,
    Scope,
)
from armybuilder.rules.words import Number, Value, tidy

ANY = "any"  # a label that every selection and force bears
TYPES = ("unit", "model", "upgrade", "mount", "crew", "model-or-unit", "non-upgrade-entry")
_SCOPES = {
    "self": SELF, "parent": PARENT, "force": FORCE, "roster": ARMY, "root-entry": UNIT,
    "ancestor": PARENT, "primary-category": FORCE, "primary-catalogue": FORCE,
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Enclosing(FormatScope):
    """The nearest selection of a type above a node or, failing that, the node itself if it is one."""

    type: str

    def find(self, node: B) -> B | None:
        return (node.parent and node.parent.find(self.type)) or node.find(self.type)


@dataclass(frozen=True, slots=True)
class GroupHolder(FormatScope):
    """A group has no node, so its members are looked for in the selection that it is under."""

    group: str

    def find(self, node: B) -> B | None:
        member = node.find(self.group)
        return member.parent if member else None


@cache
def scope_of(word: str) -> Scope | None:
    """None if it is not one of the format's words, and so is an id."""
    kind = word.removesuffix("-self")
    if kind not in TYPES:
        return _SCOPES.get(kind)
    if kind != word:
        return kind
    return Enclosing(kind)


def ancestors(node: Node) -> Iterator[Node]:
    """All that is above a node, nearest first."""
    while node.parent:
        node = node.parent
        yield node


def is_force(node: Node) -> bool:
    return node.entry.kind == "force"


@dataclass(frozen=True, slots=True, eq=False)
class Tally(FormatQuery):
    """Counts what bears `label`. `match` is only what the engine should take it to be about."""

    label: str = ANY
    word: str = ""  # the scope as the data spells it
    of_forces: bool = False  # counts forces, not selections
    child_forces: bool = False
    # A limit holds for each one of its scope, and may count the scope itself. A condition does neither.
    of_limit: bool = False
    whole_group: bool = False  # a unit is counted together with those that are attached to it

    # Each is made once, so identity will do, and it is far quicker than comparing fields.
    __hash__ = object.__hash__
    __eq__ = object.__eq__

    def at(self, node: Node) -> Value:
        scope = node.find(self.scope)
        if scope is None:
            return 0
        if self.word == "primary-category":
            slot = (node.unit or node).value(SLOT)
            return self._sum([n for n in self.found(scope) if n.unit and n.unit.value(SLOT) == slot])
        if self.word == "primary-catalogue":
            forces = [f for f in node.context.forces.values() if f.entry.faction == scope.entry.faction]
            nodes = dict.fromkeys(n for force in forces for n in self.found(force))
            priced = dict.fromkeys(n for force in forces for n in self._priced_forces(force))
            return tidy(self._sum(list(nodes)) + self._own_costs(priced))
        return self.within(scope)

    def extent(self, node: Node) -> Extent:
        if self.word == "primary-catalogue" or self.whole_group:
            return Extent.ROSTER
        return node.distance(node.find(self.scope))

    def within(self, scope: Node) -> Value:
        """The count in a scope that has already been found."""
        each = scope.sum(self)
        if scope.unit is None and self.field.kind != "count":
            return tidy(scope.as_number(each) + self._own_costs(self._priced_forces(scope)))
        return each if self.of_limit or scope.number == 1 else tidy(scope.as_number(each) * scope.number)

    def _priced_forces(self, scope: Node) -> list[Node]:
        """The forces in a scope whose own costs count, besides those of their selections."""
        if self.field.kind == "count" or self.of_forces:
            return []
        forces = [force for force in scope.context.forces.values() if force.within(scope)]
        if not self.child_forces:
            forces = [force for force in forces if force.parent is scope] if scope.parent is None else [scope]
        return [force for force in forces if is_force(force) and force.bears(self.label)]

    def _own_costs(self, forces: Iterable[Node]) -> Number:
        return sum(force.amount(Field("price", self.field.key)) for force in forces)

    def _sum(self, nodes: Sequence[Node]) -> Number:
        weighed = self.field.kind != "count"
        return tidy(sum(node.number * (node.amount(self.field) if weighed else 1) for node in nodes))

    def found(self, scope: Node) -> Sequence[Node]:
        if self.of_forces:
            inside = (scope, *scope.children) if scope.parent is None else (scope,)
            forces = (
                node for node in scope.matches(self.label, True) if is_force(node) and node is not scope
            )
            return [node for node in forces if self.child_forces or node.parent in inside]
        nodes = self._selections(scope)
        if isinstance(self.scope, GroupHolder):
            nodes = [node for node in nodes if node.find(self.scope) is scope]
        if self.whole_group and scope is scope.unit:
            nodes = [
                *nodes,
                *(n for unit in scope.partners(whole_group=True) for n in self._selections(unit)),
            ]
        if self.field.kind != "total":
            return nodes
        chosen = set(nodes)  # a total already holds those of the selections under it
        return [node for node in nodes if chosen.isdisjoint(ancestors(node))]

    def _selections(self, scope: Node) -> Sequence[Node]:
        if scope.unit:
            own = (
                self.of_limit and self.word != "parent" and self.label != ANY and scope.selection is not None
            )
            under = [node for node in scope.matches(self.label, self.deep) if node is not scope]
            return [scope, *under] if own and scope.bears(self.label) else under
        forces = scope.children if scope.parent is None else [scope]
        return [
            node
            for node in scope.matches(self.label, True)
            if node.unit
            and (self.deep or node is node.unit)
            and (self.child_forces or node.unit.parent in forces)
        ]


@dataclass(frozen=True, slots=True)
class Attachments(FormatMeasure):
    """How many units are attached to the one at a scope, or it to them, that bear a label."""

    scope: Scope
    label: str
    of_tie: bool  # the label is an association's, which only the leader bears
    whole_group: bool

    def at(self, node: Node) -> int:
        scope = node.find(self.scope)
        if scope is None:
            return 0
        bodyguards = node.context.bodyguards
        if scope.unit is None:
            return sum(1 for leader in bodyguards if leader.within(scope) and leader.bears(self.label))
        partners = scope.partners(self.whole_group)
        if self.of_tie:
            partners = [unit if unit in bodyguards else scope.unit for unit in partners]
        return sum(1 for unit in partners if unit.bears(self.label))

    def extent(self, node: Node) -> Extent:
        return Extent.ROSTER


@dataclass(frozen=True, slots=True)
class Allowance(FormatMeasure):
    """The list's limit in a currency; -1 if it has none."""

    currency: str | None  # None: one that the data does not have

    def at(self, node: Node) -> Value:
        limit = node.context.limit(self.currency) if self.currency else None
        return -1 if limit is None else limit

    def extent(self, node: Node) -> Extent:
        return Extent.ROSTER


def agreed(currency: str) -> Query:
    """What a percentage is of: the list's limit or, with none, what it spends."""
    return Query(Field("budget", currency))

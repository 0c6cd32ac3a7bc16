"""Where a node stands in an army's tree, and the ways from there to other nodes."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar, cast

from armybuilder.rules.model.army import Selection
from armybuilder.rules.model.effects import Effect
from armybuilder.rules.model.entry import Entry, Place
from armybuilder.rules.model.measures import (
    FORCE,
    PARENT,
    SELF,
    UNIT,
    Extent,
    Field,
    Query,
    Scope,
    ScopeMarker,
)
from armybuilder.rules.words import Number, Value

from .context import Context
from .trail import Trail

NOT_OFFERED = 10**9  # as a place's order

B = TypeVar("B", bound="Branch[Any]")  # the one kind of branch that a tree is made of
T = TypeVar("T")


class FormatScope(ScopeMarker):
    """A way from one node to another, which a file format adds."""

    __slots__ = ()

    @abstractmethod
    def find(self, node: B) -> B | None:
        """The node that it leads to, if there is one."""

    def extent(self, node: Branch[Any]) -> Extent:
        """How far from a node it leads."""
        return node.distance(self.find(node))


class Branch(Generic[B]):
    """A selection; or, with none, a granted trait or a ghost that stands for something not chosen."""

    __slots__ = (
        "_ghosts", "causes", "children", "context", "entry", "granted", "labels", "memo", "number",
        "parent", "passed", "place", "selection", "start", "stop", "trail", "unit",
    )  # fmt: skip

    def __init__(
        self, context: Context[B], place: Place, parent: B | None, selection: Selection | None
    ) -> None:
        self.context, self.place, self.parent, self.selection = context, place, parent, selection
        self.entry: Entry = place.entry
        self.labels = place.labels
        self.unit: B | None = parent.unit if parent else None
        self.trail: Trail[B] | None = parent.trail if parent else None  # its unit's
        if self.entry.kind == "unit" and self.unit is None:
            self.unit, self.trail = cast(B, self), Trail()
            self.labels |= {UNIT}
        elif self.entry.kind == "force" and parent:
            self.labels |= {FORCE}
        self.start = self.stop = 0  # it and all under it are `context.nodes[start:stop]`
        self.number: Number = (selection.count if selection else 1) * (parent.number if parent else 1)
        self.children: list[B] = []
        self.granted: dict[str, B | None] = {}  # see `Node.traits`; None until its node is needed
        self.causes: dict[Field, list[tuple[Effect, B]]] = {}  # effects on it, with their other owners
        self._ghosts: dict[Entry, B] = {}
        self.memo: dict[Field | Query, Value | None] = {}  # None: being worked out
        self.passed = False  # it has been checked, and has no problem

    @property
    def offered(self) -> bool:
        return self.place.order != NOT_OFFERED

    @property
    def is_trait(self) -> bool:
        return self.entry.kind in ("ability", "weapon")

    @property
    def count(self) -> int:
        return self.selection.count if self.selection else 0

    def is_changed(self, field: tuple[str, str]) -> bool:
        """Whether any effect may bear on a field."""
        return field in self.entry.own_effects or field in self.causes or field in self.context.broadcasts

    def keep(self: B, work: Callable[[B], T]) -> T:
        """Of a unit, something that `work` makes of it once. It may outlive the tree, so it holds no node."""
        assert self.trail and self.unit is self
        if work not in self.trail.kept:
            self.trail.kept[work] = self.context.on_trail(self.trail, work, self)
        kept: T = self.trail.kept[work]
        return kept

    def possible_labels(self) -> frozenset[str]:
        """Those that it bears, and those that an effect aimed at it might give it."""
        if not self.context.changing_tags or not (self.entry.own_effects or self.causes):
            return self.labels
        gained = {field.key for field in (*self.entry.own_effects, *self.causes) if field.kind == "tag"}
        return self.labels | gained if gained else self.labels

    def walk(self: B) -> Iterator[B]:
        """Itself and all under it, parents first."""
        yield self
        for child in self.children:
            yield from child.walk()

    def find(self: B, scope: Scope) -> B | None:
        """The node that a scope means from here, if there is one."""
        if not isinstance(scope, str):
            assert isinstance(scope, FormatScope)
            return scope.find(self)
        if scope == SELF:
            return self
        if scope == PARENT:
            return self.parent
        if scope == UNIT:
            return self.unit
        node: B | None = self
        while node and scope not in node.labels:
            node = node.parent
        return node

    def partners(self, whole_group: bool = False) -> list[B]:
        """The unit that its unit has joined, or the leaders that have joined it.

        `whole_group` adds a leader's fellow leaders.
        """
        if self.unit is None or self.unit not in self.context.attached:
            return []
        bodyguards = self.context.bodyguards
        joined = bodyguards.get(self.unit)
        if joined and not whole_group:
            return [joined]
        leaders = [leader for leader, unit in bodyguards.items() if unit is (joined or self.unit)]
        return [unit for unit in (joined, *leaders) if unit and unit is not self.unit]

    def within(self, other: Branch[B]) -> bool:
        """Whether it is the other node, or is under it."""
        return self is other or (self.parent is not None and self.parent.within(other))

    def distance(self, other: Branch[B] | None) -> Extent:
        """The narrowest part of the army around this node that holds the other."""
        if other is None or (self.unit and other.unit is self.unit):
            return Extent.UNIT
        force = self.find(FORCE)
        if force and force.parent and other.within(force):
            return Extent.FORCE
        return Extent.ROSTER

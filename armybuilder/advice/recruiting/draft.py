"""An army on the way to being complete: what is wrong with it, and what it has room for."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from armybuilder.rules import Army, Game, Number
from armybuilder.rules.engine.checks import breaches
from armybuilder.rules.engine.node import Node
from armybuilder.rules.engine.problems import Breach, bound_of
from armybuilder.rules.engine.tree import Tree
from armybuilder.rules.model.entry import Place
from armybuilder.rules.model.measures import ARMY, COUNT, Field, Query

Costs = Mapping[str, Number]


class DraftFault(NamedTuple):
    """Names one fault, so that it can be followed from a draft to the next."""

    rule: str
    side: str
    scope: int  # the id of the selection that it holds in


def id_of(node: Node | None) -> int:
    """The id of a node's selection. A force's is minus its key, and the army's is 0."""
    return node.selection.id if node and node.selection else 0


class ArmyDraft:
    """With a `focus`, only the faults within the unit that has that id are looked for."""

    def __init__(self, game: Game, army: Army, focus: int = 0) -> None:
        self.game, self.army, self.focus = game, army, focus
        self.tree = Tree(game, army)

    def node(self, id: int) -> Node:
        """The node of the selection with that id."""
        return next(node for node in self.tree.nodes if id_of(node) == id)

    @cached_property
    def _watched(self) -> list[Node]:
        return list(self.node(self.focus).walk())

    @cached_property
    def _broken(self) -> Mapping[DraftFault, Breach]:
        return {
            DraftFault(
                breach.limit.id, breach.limit.side, id_of(breach.node.find(breach.limit.scope))
            ): breach
            for breach in breaches(self._watched)
        }

    @cached_property
    def warnings(self) -> frozenset[DraftFault]:
        return frozenset(fault for fault, breach in self._broken.items() if breach.limit.severity != "error")

    @cached_property
    def breaches(self) -> Mapping[DraftFault, Breach]:
        """Those within a unit come first, since its choices may change what the army needs."""
        inner: dict[DraftFault, Breach] = {}
        outer: dict[DraftFault, Breach] = {}
        for fault, breach in self._broken.items():
            if breach.limit.severity == "error":
                scope = breach.node.find(breach.limit.scope)
                (inner if scope and scope.unit else outer)[fault] = breach
        return inner if self.focus else inner | outer

    @cached_property
    def hidden(self) -> list[Node]:
        """What is chosen, but is not on offer just now."""
        return [node for node in self._watched if node.unit and id_of(node) != self.focus and node.hidden]

    def is_no_worse_than(self, other: ArmyDraft) -> bool:
        """Whether it has no fault that the other lacks, and is no further over any maximum."""
        for fault, breach in self.breaches.items():
            was = other.breaches.get(fault)
            if was is None or (fault.side == "max" and breach.have - breach.bound > was.have - was.bound):
                return False
        return set(map(id_of, self.hidden)) <= set(map(id_of, other.hidden))

    def costs(self, node: Node) -> Costs:
        """Of a node and all under it."""
        return {id: node.amount(Field("total", id)) for id in self.game.currencies}

    def is_free(self, node: Node) -> bool:
        """Whether it costs nothing in the game's main currency, as what only sets an army up does."""
        return not any(node.amount(Field("total", id)) for id in list(self.game.currencies)[:1])

    @cached_property
    def limits(self) -> Costs:
        limits = {id: self.tree.context.limit(id) for id in self.game.currencies}
        return {id: limit for id, limit in limits.items() if limit is not None}

    @cached_property
    def left(self) -> Costs:
        return {id: limit - self.tree.root.amount(Field("total", id)) for id, limit in self.limits.items()}

    @property
    def overspent(self) -> bool:
        return any(left < 0 for left in self.left.values())

    def share(self, costs: Costs) -> float:
        """What these come to, as a share of the limits."""
        return sum(costs.get(id, 0) / limit for id, limit in self.limits.items() if limit)

    def dearness(self, costs: Costs) -> tuple[float, Number]:
        """For sorting by price, even where there is no limit."""
        return self.share(costs), next(iter(costs.values()), 0)

    @property
    def unspent(self) -> float:
        return self.share(self.left)

    def affords(self, costs: Costs) -> bool:
        """Whether there is this much left."""
        return all(costs.get(id, 0) <= left for id, left in self.left.items())


def places_under(node: Node) -> Iterator[Place]:
    """The units that a force might add, or the options that a selection might."""
    return (place for place in node.entry.places.values() if place.entry.kind != "group")


def room_for(ghost: Node) -> float:
    """How many more fit under the plainest maximums. It is a quick guess, to save trying what must fail."""
    parent = ghost.parent
    assert parent
    if ghost.hidden:
        return 0
    holders = [ghost, *(parent.ghost(parent.entry.places[group.id]) for group in ghost.place.groups)]
    if not parent.unit:
        holders += [parent, *(parent.ghost(p) for p in parent.entry.watched if p.entry.id in ghost.labels)]
    room = math.inf
    for holder in holders:
        for limit in holder.entry.limits:
            query = limit.measure
            if limit.side != "max" or limit.severity != "error" or not isinstance(query, Query):
                continue
            if query.field == COUNT and query.match in ghost.labels:
                bound = bound_of(holder, limit)
                if bound is not None:
                    room = min(room, bound - _have(holder, query))
    return room


def _have(holder: Node, query: Query) -> Number:
    """A unit's maximum for the army is kept to in all its forces, even where the data skips inner ones."""
    have = holder.read_number(query)
    if holder is holder.unit and query.scope == ARMY and query.match == holder.entry.id:
        return max(have, sum(node.number for node in holder.context.nodes if node.entry is holder.entry))
    return have

"""The options of a unit as a player is offered them: the control, the price, and any reason against."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from armybuilder.rules.model.effects import Limit
from armybuilder.rules.model.entry import Entry, Profile
from armybuilder.rules.model.measures import COUNT, PARENT, Field, Query
from armybuilder.rules.words import Number

from .formats import FormatEntry
from .node import Node
from .problems import Breach, bound_of

Control = Literal["group", "radio", "tick", "stepper"]
MODEL = "model"  # the tag of an option that is one of the unit's models


@dataclass(frozen=True)
class MenuItem:
    """An option, or a group of them. `edits.choose(game, army, item.parent, item.entry.id, n)` takes it."""

    entry: Entry
    parent: int  # the id of the selection that it goes under
    control: Control
    count: Number  # how many are chosen; of a group, how many of its members
    min: Number
    max: Number | None
    costs: Mapping[str, Number]  # of one; currencies in which it is free are left out
    objection: str = ""  # why taking it would break a rule, or why having it does
    items: Sequence[MenuItem] = ()  # a group's members, or a chosen option's own options
    selection: int | None = None  # the id of its selection, if it is chosen
    name: str = ""  # what to call it, where that is not its entry's name
    number: Number = 0  # how many the army has by this one choice, as when each of ten models has it
    describe: Callable[[], Sequence[Profile | Entry]] = field(default=list, compare=False, repr=False)

    @property
    def settled(self) -> bool:
        """Whether it is as it must be, which leaves nothing to choose."""
        fixed = self.control == "group" or self.count == self.min == self.max
        return fixed and all(item.settled for item in self.items)


def bounds(node: Node) -> tuple[Number, Number | None]:
    """The fewest and the most of this option, group or slot that its parent may have."""
    found: dict[str, list[Number]] = {"min": [], "max": []}
    for limit in node.entry.limits:
        if limit.counts(node.entry.id) and (bound := bound_of(node, limit)) is not None:
            found[limit.side].append(bound)
    return max(found["min"], default=0), min(found["max"], default=None)


def groups_of(node: Node) -> list[Node]:
    """The groups that an option is in, outermost first."""
    parent = node.parent
    return [parent.ghost(parent.entry.places[group.id]) for group in node.place.groups] if parent else []


def capacity(node: Node) -> Number:
    """The most of an option that its own maximum and those of its groups allow."""
    maximums = (bounds(limited)[1] for limited in (node, *groups_of(node)))
    return min((most for most in maximums if most is not None), default=math.inf)


def rank_and_file(model: Node, squad: Node) -> list[Node]:
    """The kinds of model that make up the numbers of a group, beside which this one is special.

    They are the group's default, and those present that it may have more of. The commonest come first.
    """
    parent, group = model.parent, squad.entry
    if not (parent and MODEL in model.labels and isinstance(group, FormatEntry) and bounds(squad)[0]):
        return []
    usual = () if model.entry.id in group.default_members else group.default_members
    present = [child.entry.id for child in parent.children if group.id in child.labels]
    kinds = (parent.ghost(parent.entry.places[id]) for id in dict.fromkeys((*usual, *present)))
    plain = (kind for kind in kinds if kind.entry.id in usual or capacity(kind) > capacity(model))
    return sorted(
        (kind for kind in plain if MODEL in kind.labels and not kind.hidden), key=held, reverse=True
    )


def gives_way(model: Node, squad: Node) -> Node | None:
    """The kind of model in a group of which one could leave, for one of this kind to take its place."""
    return next((other for other in rank_and_file(model, squad) if held(other) > bounds(other)[0]), None)


def equal_that_gives_way(model: Node, squad: Node) -> Node | None:
    """Where several kinds can each make up a group's numbers, the commonest other that can spare one."""
    parent = model.parent
    if not (parent and MODEL in model.labels and isinstance(squad.entry, FormatEntry) and bounds(squad)[0]):
        return None
    most = capacity(model)
    present = dict.fromkeys(c.entry.id for c in parent.children if {MODEL, squad.entry.id} <= c.labels)
    kinds = [parent.ghost(parent.entry.places[id]) for id in present if id != model.entry.id]
    if most <= 1 or any(capacity(kind) > most for kind in (*kinds, *rank_and_file(model, squad))):
        return None  # this one is special
    equals = (kind for kind in kinds if capacity(kind) == most and held(kind) > bounds(kind)[0])
    return max(equals, key=held, default=None)


def held(option: Node) -> int:
    """How many of an option its parent has."""
    assert option.parent
    return sum(child.count for child in option.parent.children if child.entry is option.entry)


def _is_unique(node: Node) -> bool:
    """Whether a rule beyond its parent, such as one general to an army, allows no more than one."""
    for limit in node.entry.limits:
        query = limit.measure
        counted = isinstance(query, Query) and query.field == COUNT and query.scope != PARENT
        if counted and limit.side == "max" and limit.needs(node.entry.id) and bound_of(node, limit) in (0, 1):
            return True
    return False


def _reaches(bearer: Node, limit: Limit, option: Node) -> bool:
    """Whether a limit would count an option, which it does not if it holds within some other model."""
    scope, holder = bearer.find(limit.scope), option.parent
    if scope is None or scope.unit is None or scope.selection is None:
        return True
    while holder and holder is not scope:
        holder = holder.parent
    return holder is not None


def _description(node: Node) -> list[Profile | Entry]:
    """The profiles and rules of an option and of all that is chosen under it."""
    return [part for n in node.walk() if isinstance(n.entry, FormatEntry) for part in n.entry.describe(n)]


class Menu:
    def __init__(self, unit: Node) -> None:
        self.unit = unit
        self._room: dict[Node, Number | None] = {}  # the most of each group that has been opened
        # What the unit has already can forbid an option too.
        self.ceilings = [
            (bearer, limit)
            for node in unit.walk()
            for bearer in (node, *node.held)
            for limit in bearer.entry.limits
            if limit.side == "max"
        ]

    def items(self, parent: Node) -> list[MenuItem]:
        """What is on offer under a selection, squad size first, then what it has that is not."""
        strays = [self._item(parent, child, ()) for child in parent.children if not child.offered]
        offered = self._items(parent, parent.entry.options, ())
        return sorted(offered, key=lambda item: not self._sets_size(item)) + strays

    def _sets_size(self, item: MenuItem) -> bool:
        if self.unit.context.game.companion.sets_size(item.entry.name):
            return True
        if item.control == "group":
            return any(map(self._sets_size, item.items))
        if MODEL in item.entry.tags:
            return item.min != item.max
        # A choice such as "10 models" holds a fixed number of them.
        return item.control == "radio" and any(MODEL in inner.tags for inner in item.entry.choices.values())

    def _items(self, parent: Node, options: Sequence[Entry], groups: tuple[Node, ...]) -> list[MenuItem]:
        items = []
        for option in options:
            chosen = [child for child in parent.children if child.entry is option]
            node = chosen[0] if chosen else parent.ghost(parent.entry.places[option.id])
            if not node.hidden or any(option.id in child.labels for child in parent.children):
                item = self._item(parent, node, groups)
                if item.control != "group" or item.items:
                    items.append(self._copies(item, chosen) if len(chosen) > 1 else item)
        return items

    def _copies(self, first: MenuItem, copies: Sequence[Node]) -> MenuItem:
        """One stepper for them all, over a group for each that has a choice to make."""
        groups = []
        for number, copy in enumerate(copies, 1):
            items = self.items(copy)
            if copy.selection and not all(item.settled for item in items):
                group = MenuItem(
                    first.entry,
                    first.parent,
                    "group",
                    count=0,
                    min=0,
                    max=None,
                    costs={},
                    items=items,
                    selection=copy.selection.id,
                    name=f"{copy.name} {number}",
                )
                groups.append(group)
        return replace(first, control="stepper", count=sum(copy.count for copy in copies), items=groups)

    def _item(self, parent: Node, node: Node, groups: tuple[Node, ...]) -> MenuItem:
        assert parent.selection
        entry, owner = node.entry, parent.selection.id
        least, most = bounds(node)
        if entry.kind == "group":
            count = sum(child.count for child in parent.children if entry.id in child.labels)
            self._room[node] = most
            members = self._items(parent, entry.options, (*groups, node))
            return MenuItem(entry, owner, "group", count=count, min=least, max=most, costs={}, items=members)
        room = [self._room[group] for group in groups]
        radio = bool(groups) and groups[-1].entry.fixed_bound("max") == 1
        most = min((bound for bound in (most, *room) if bound is not None), default=None)
        if node.selection and MODEL in node.labels and any(self._is_shut(group, node) for group in groups):
            most = held(node) if most is None else min(most, held(node))
        single = entry.fixed_bound("max") == 1 or any(map(_is_unique, (node, *groups)))
        control: Control = "stepper"
        if node.count <= 1 and radio:
            control = "radio"
        elif node.count <= 1 and (single or not node.offered):
            control = "tick"
        kind = "total" if node.selection else "price"
        name = node.name
        costs = {id: node.amount(Field(kind, id)) for id in node.context.game.currencies}
        return MenuItem(
            entry,
            owner,
            control,
            count=node.count,
            min=least,
            max=most,
            costs={id: cost for id, cost in costs.items() if cost},
            objection=self._objection(node, groups[:-1] if radio else groups),
            items=self.items(node) if node.selection else (),
            selection=node.selection.id if node.selection else None,
            name=name if name != entry.name else "",
            number=node.number if node.selection else 0,
            describe=partial(_description, node),
        )

    def _is_shut(self, squad: Node, model: Node) -> bool:
        """Whether a group is full, and none of its other models would give way to one more of this kind."""
        assert model.parent
        most = self._room[squad]
        size = sum(child.count for child in model.parent.children if squad.entry.id in child.labels)
        if most is None or size < most:
            return False
        return not (gives_way(model, squad) or equal_that_gives_way(model, squad))

    def _objection(self, node: Node, groups: tuple[Node, ...]) -> str:
        if not node.offered:
            return f"{self.unit.name} cannot take this."
        granted = {
            effect.field: node.read_number(effect.amount)
            for effect in node.entry.effects
            if effect.field.kind == "trait" and effect.reach is None and node.times(effect)
        }
        known = node.context.game.traits
        traits = [
            self.unit.trait(id) for (_, id), amount in granted.items() if amount > 0 and known[id].limits
        ]

        def gain(limit: Limit) -> Number:
            """How much taking the option would add to what a limit measures."""
            query = limit.measure
            if node.selection or not isinstance(query, Query):
                return 0
            if query.field != COUNT:
                return granted.get(query.field, 0)
            return 1 if query.match in node.labels else 0

        own = [(bearer, limit) for bearer in (node, *traits) for limit in bearer.entry.limits]
        around = [
            (group, limit)
            for group in groups
            for limit in group.entry.limits
            if gain(limit) > 0 and not (gives_way(node, group) or equal_that_gives_way(node, group))
        ]
        around += [
            (owner, limit)
            for owner, limit in self.ceilings
            if gain(limit) > 0 and _reaches(owner, limit, node)
        ]
        for bearer, limit in own + around:
            if limit.side == "min" and limit.needs(bearer.entry.id):
                continue  # too few of an option is no reason against it
            if breach := Breach.find(bearer, limit, gain(limit)):
                return breach.problem().statement if node.selection else breach.forecast()
        return ""

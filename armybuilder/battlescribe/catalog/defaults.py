"""What a new selection or force starts with: the data's default amounts, and what its minimums ask for."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from itertools import accumulate

from armybuilder.battlescribe.data.items import to_number
from armybuilder.battlescribe.rules.queries import Tally
from armybuilder.rules.engine.checks import is_set_further_out
from armybuilder.rules.engine.menu import MODEL, bounds
from armybuilder.rules.engine.node import Node
from armybuilder.rules.engine.problems import bound_of
from armybuilder.rules.model.measures import COUNT, PARENT
from armybuilder.rules.words import Number

from .data_entry import DataEntry


def outfit(node: Node, options: Sequence[DataEntry], settled: Collection[str]) -> dict[str, int]:
    """How many more of each option a node should be given, by id. It gets none of those in `settled`."""
    given: dict[str, int] = {}
    for option in options:
        ghost = node.ghost(node.entry.places[option.id])
        if option.kind == "group":
            if not ghost.hidden and option.options:  # in this order, a hidden group is never read
                given |= _members(node, option, ghost, settled)
        elif option.id not in settled:
            count = max(_minimum(ghost), _default_amount(node, ghost) - _count(node, option.id))
            elsewhere = _belongs_further_in(node, option) or is_set_further_out(node, option)
            if count > 0 and not ghost.hidden and not elsewhere:
                given[option.id] = count
    return given


def _belongs_further_in(node: Node, unit: DataEntry) -> bool:
    """Whether a force has no slot for a unit, while a force that can be part of it has."""
    slot = unit.slot or ""
    return slot not in node.entry.slots_by_id and any(slot in kind.slots_by_id for kind in node.entry.forces)


def _members(node: Node, group: DataEntry, ghost: Node, settled: Collection[str]) -> dict[str, int]:
    """The members' own defaults, and then enough to meet the group's minimum."""
    members = outfit(node, group.options, settled)
    lacking = _minimum(ghost) - sum(members.values())
    if lacking <= 0:
        return members
    for id in _fillers(node, group, members):
        more = int(min(lacking, _room(node, group, id, members)))
        if more > 0 and id not in settled:
            members[id] = members.get(id, 0) + more
            lacking -= more
    return members


def _fillers(node: Node, group: DataEntry, members: dict[str, int]) -> list[str]:
    """What makes up a group's number: its default, then the rank and file that it has.

    Failing those, it is the defaults of the groups within it, its one member, or its smallest squad.
    """
    shown = [id for id in group.choices if not node.ghost(node.entry.places[id]).hidden]
    counts = {id: _count(node, id) + members.get(id, 0) for id in shown}
    present = sorted((id for id in shown if counts[id]), key=lambda id: -counts[id])
    fillers = _default(group, shown) + present
    if fillers or len(shown) == 1:
        return fillers or shown
    inner = (option for option in group.options if option.kind == "group")
    return [id for each in inner for id in _default(each, shown)] or _smallest_squad(node, shown)


def _default(group: DataEntry, shown: Sequence[str]) -> list[str]:
    return [id for id in group.default_members if id in shown][:1]


def _smallest_squad(node: Node, shown: Sequence[str]) -> list[str]:
    """Where a unit's models all come with a choice of size, it starts at its least, as others do."""
    sizes: dict[str, Number] = {}
    for id in shown:
        ghost = node.ghost(node.entry.places[id])
        models = (place for place in ghost.entry.places.values() if MODEL in place.labels)
        sizes[id] = sum(bounds(ghost.ghost(place))[0] for place in models)
        if not sizes[id] or node is not node.unit or MODEL in node.labels:
            return []
    smallest = [id for id in sizes if sizes[id] == min(sizes.values())]
    return smallest if len(smallest) == 1 else []


def _count(node: Node, label: str) -> int:
    return sum(child.count for child in node.children if label in child.labels)


def _room(node: Node, group: DataEntry, id: str, members: dict[str, int]) -> float:
    """How many more of an option fit, within its own maximum and those of the groups inside `group`."""
    places, room = node.entry.places, math.inf
    inner = places[id].groups[places[id].groups.index(group) + 1 :]
    for entry in (places[id].entry, *inner):
        ghost = node.ghost(places[entry.id])
        coming = sum(count for member, count in members.items() if entry.id in places[member].labels)
        for limit in entry.limits:
            bound = bound_of(ghost, limit) if limit.side == "max" and limit.counts(entry.id) else None
            if bound is not None:
                room = min(room, bound - ghost.read_number(limit.measure) - coming)
    return room


def _minimum(ghost: Node) -> int:
    """How many more there must be. Within a unit only its own minimums count, not the army's."""
    lacking = 0
    for limit in ghost.entry.limits:
        tally = limit.measure
        if limit.side != "min" or not isinstance(tally, Tally) or tally.field != COUNT or tally.of_forces:
            continue
        local = tally.scope == PARENT or not ghost.parent or not ghost.parent.unit or _in_unit(ghost, tally)
        if local and limit.needs(ghost.entry.id) and ghost.find(tally.scope) is not ghost:
            bound = bound_of(ghost, limit) or 0
            lacking = max(lacking, math.ceil(bound - ghost.as_number(tally.at(ghost))))
    return lacking


def _in_unit(ghost: Node, tally: Tally) -> bool:
    return ghost.find(tally.scope) is ghost.parent


def _default_amount(parent: Node, ghost: Node) -> int:
    """Amounts of “1,1,3” make three batches of a model. Its options then have an amount for each batch."""
    if not parent.unit and parent.parent and parent.parent.parent:
        return 0  # a force within another starts with only what it must have
    amounts = _amounts(ghost)
    if len(amounts) <= 1 or not parent.parent or parent is parent.unit:
        return sum(amounts)
    copies = [node for node in parent.parent.children if node.entry is parent.entry]
    batches = _amounts(parent)
    if len(batches) <= 1:
        if len(copies) == 1:
            return sum(amounts)
        batches = [1] * len(copies)
    before = sum(copy.count for copy in copies[: copies.index(parent)])
    batch = sum(1 for end in accumulate(batches) if end <= before)
    return amounts[min(batch, len(batches) - 1, len(amounts) - 1)]  # further copies are like the last


def _amounts(node: Node) -> list[int]:
    entry = node.entry
    assert isinstance(entry, DataEntry)
    written = entry.item.get("defaultAmount")
    if not (written or "defaultAmount" in entry.modifiers.of):
        return []
    text = node.read(entry.modifiers.value("defaultAmount", written))
    return [int(to_number(amount)) for amount in str(text).split(",")]

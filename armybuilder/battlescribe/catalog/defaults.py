"""What a new selection or force starts with: whatever its minimums ask for, after their modifiers."""

from __future__ import annotations

import math
from collections.abc import Sequence

from armybuilder.battlescribe.data.items import to_number
from armybuilder.battlescribe.rules.queries import Tally
from armybuilder.rules.engine.node import Node
from armybuilder.rules.engine.problems import bound_of
from armybuilder.rules.model.measures import COUNT, PARENT

from .data_entry import DataEntry


def outfit(node: Node, options: Sequence[DataEntry]) -> dict[str, int]:
    """How many of each option a new node is given, by id."""
    given: dict[str, int] = {}
    for option in options:
        ghost = node.ghost(node.entry.places[option.id])
        if option.kind != "group":
            count = max(_minimum(ghost), _default_amount(ghost, option))
            if count and not ghost.hidden:
                given[option.id] = count
        elif option.options and not ghost.hidden:
            members = outfit(node, option.options)
            lacking = _minimum(ghost) - sum(members.values())
            if lacking > 0 and (default := _default(node, option)):
                members[default] = members.get(default, 0) + lacking
            given |= members
    return given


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


def _default_amount(ghost: Node, option: DataEntry) -> int:
    """A list of amounts has one for each copy of the parent; under a lone parent they are its own copies."""
    if not (option.item.get("defaultAmount") or "defaultAmount" in option.modifiers.of):
        return 0
    text = ghost.read(option.modifiers.value("defaultAmount", option.item.get("defaultAmount")))
    amounts = [int(to_number(amount)) for amount in str(text).split(",")]
    parent = ghost.parent
    copies = (
        [n for n in parent.parent.children if n.entry is parent.entry] if parent and parent.parent else []
    )
    if parent and parent is not parent.unit and len(copies) > 1 and len(amounts) > 1:
        return amounts[copies.index(parent) % len(amounts)]
    return sum(amounts)


def _default(node: Node, group: DataEntry) -> str | None:
    wanted = group.item.get("defaultSelectionEntryId")
    for id, member in group.choices.items():
        if wanted and wanted in member.tags and not node.ghost(node.entry.places[id]).hidden:
            return id
    return None

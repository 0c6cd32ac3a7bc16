"""A model with special gear takes the place of one of the rank and file, and gives it back when it goes."""

from typing import NamedTuple

from armybuilder.rules.engine.menu import (
    bounds,
    capacity,
    equal_that_gives_way,
    gives_way,
    groups_of,
    held,
    rank_and_file,
)
from armybuilder.rules.engine.node import Node
from armybuilder.rules.model.measures import Field


class Swap(NamedTuple):
    """How many of the rank and file there should now be."""

    option: str
    number: int


def swap_for(option: str, before: Node, after: Node) -> Swap | None:
    """What follows from a change in the number of a model, given its parent before and after the change.

    The squad keeps its size where it would outgrow its maximum or its price, or fall under its minimum.
    One of the rank and file takes an equal's place only at the maximum, or the squad could never grow.
    """
    was, model = (parent.ghost(parent.entry.places[option]) for parent in (before, after))
    change = held(model) - held(was)
    for squad in groups_of(model):
        least, most = bounds(squad)
        size = sum(child.count for child in after.children if squad.entry.id in child.labels)
        if change > 0:
            surplus, other = 0 if most is None else size - most, gives_way(model, squad)
            if other and _prices(after) != _prices(before):
                surplus = change
            if surplus > 0 and (other := other or equal_that_gives_way(model, squad)):
                return Swap(other.entry.id, int(max(held(other) - min(change, surplus), bounds(other)[0])))
        elif change < 0 and size < least:
            for other in rank_and_file(model, squad):
                if held(other) < capacity(other):
                    wanted = held(other) + min(-change, least - size)
                    return Swap(other.entry.id, int(min(wanted, capacity(other))))
    return None


def _prices(holder: Node) -> list[object]:
    """Its unit's own, which some games step up with the number of its models."""
    unit = holder.unit or holder
    return [unit.amount(Field("price", id)) for id in holder.context.game.currencies]

"""Finds the options whose number a unit's own rules dictate, so that the player need not set it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from armybuilder.rules.engine.checks import bearers
from armybuilder.rules.engine.node import Node
from armybuilder.rules.engine.problems import Breach, bound_of
from armybuilder.rules.model.effects import Limit
from armybuilder.rules.model.measures import COUNT, Query


class Correction(NamedTuple):
    """A change in how many of an option one selection has, which leads towards a dictated number."""

    holder: Node
    option: str
    change: int
    cause: tuple[object, ...]  # the limit, its scope and its bound, which compare between versions of an army


def corrections(nodes: Iterable[Node]) -> Iterator[Correction]:
    """Those of these nodes and of the options that they lack. Making one may make the others needless."""
    for node in nodes:
        if node.unit is None:
            continue
        for bearer in (node,) if node.hidden else bearers(node):
            if bearer.entry.kind == "option" and bearer is not node.unit:
                for limit in bearer.entry.limits:
                    yield from _correction(bearer, limit)


def _correction(option: Node, limit: Limit) -> Iterator[Correction]:
    holder, scope = option.parent, option.find(limit.scope)
    if not (holder and scope and scope.unit and scope.selection) or scope is option:
        return
    if not (_is_count(limit) and limit.needs(option.entry.id)):
        return
    breach = Breach.find(option, limit)
    if breach is None or not (limit.automatic or _is_exact(breach)):
        return
    if holder.number != scope.number:
        return  # a stack of models would all change together
    gap = int(breach.bound - breach.have)
    change = min(gap, _room(option, gap)) if gap > 0 else max(gap, -option.count)
    if change:
        yield Correction(holder, option.entry.id, change, (limit.id, scope.selection.id, breach.bound))


def _is_count(limit: Limit) -> bool:
    return isinstance(limit.measure, Query) and limit.measure.field == COUNT and limit.severity == "error"


def _is_exact(breach: Breach) -> bool:
    """Whether a minimum and a maximum agree. A maximum of 0 alone is a ban, and not a number to reach."""
    node, limit = breach.node, breach.limit
    opposites = (o for o in node.entry.limits if o.side != limit.side and o.measure == limit.measure)
    return any(bound_of(node, opposite) == breach.bound for opposite in opposites)


def _room(option: Node, wanted: int) -> int:
    """How many of those wanted fit, within the option's own maximums and those of its groups."""
    holder = option.parent
    assert holder
    if option.hidden:
        return 0
    groups = (holder.ghost(holder.entry.places[group.id]) for group in option.place.groups)
    for limited in (option, *groups):
        for limit in limited.entry.limits:
            if limit.side == "max" and _is_count(limit) and limit.needs(limited.entry.id):
                breach = Breach.find(limited, limit, extra=wanted)
                if breach:
                    wanted -= int(breach.have - breach.bound)
    return max(wanted, 0)

"""How much of a budget a slot has taken, where the game bounds that."""

from collections.abc import Sequence
from dataclasses import dataclass

from armybuilder.rules.model.measures import Query
from armybuilder.rules.model.terms import Currency
from armybuilder.rules.words import Number, show

from .node import Node
from .problems import bound_of


@dataclass(frozen=True)
class Share:
    currency: Currency
    spent: Number
    min: Number | None
    max: Number | None
    whole: Number | None  # the list's limit

    @property
    def tally(self) -> str:
        """Such as "450 of at least 500 pts (25%)"."""
        bounds = [bound for bound in (self.min, self.max) if bound is not None]
        extent = ""
        if self.max is None:
            extent = "at least "
        elif self.min is None:
            extent = "at most "
        text = f"{show(self.spent)} of {extent}{'–'.join(map(show, bounds))} {self.currency.short}"
        if not self.whole:
            return text
        return f"{text} ({'–'.join(show(100 * bound / self.whole) for bound in bounds)}%)"


def ceiling_of(force: Node, currency: str) -> Number | None:
    """The most that a force's own rules let it spend. A bound of 0 only awaits a choice, such as a size."""
    bounds = (
        bound_of(force, limit)
        for limit in force.entry.limits
        if limit.side == "max"
        and isinstance(limit.measure, Query)
        and limit.measure.field == ("total", currency)
        and limit.measure.match in (force.entry.id, "any")
    )
    return min((bound for bound in bounds if bound), default=None)


def shares_of(slot: Node) -> Sequence[Share]:
    """One for each currency in which the slot, or its force, limits what the slot's units cost."""
    context, shares = slot.context, []
    limits = [(bearer, limit) for bearer in (slot, slot.parent) if bearer for limit in bearer.entry.limits]
    for id, currency in context.game.currencies.items():
        bounds: dict[str, list[Number]] = {"min": [], "max": []}
        spent: Number = 0
        for bearer, limit in limits:
            query = limit.measure
            if not (isinstance(query, Query) and query.match == slot.entry.id):
                continue
            bound = bound_of(bearer, limit) if query.field in (("total", id), ("price", id)) else None
            if bound is not None:
                bounds[limit.side].append(bound)
                spent = bearer.read_number(query)
        least, most = max(bounds["min"], default=0) or None, min(bounds["max"], default=None)
        if (least is not None or most is not None) and not currency.hidden:
            shares.append(Share(currency, spent, min=least, max=most, whole=context.limit(id)))
    return shares

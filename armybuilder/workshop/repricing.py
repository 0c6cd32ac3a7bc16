"""Gives units and options their fair prices."""

from collections.abc import Iterable, Iterator

from armybuilder.advice.balance import Appraisal
from armybuilder.rules import Game
from armybuilder.rules.figures import read_printed
from armybuilder.storage.catalog.spellings import Keys

from .draft import Draft, typed

_SHARED = ("options", "abilities", "weapons")


def obstacle(game: Game, appraisal: Appraisal) -> str:
    """Why its fair price cannot be written for it, or nothing if it can."""
    if appraisal.verdict == "no-fighter":
        return "It does not fight."
    cost = _new_cost(game, appraisal)
    if cost is None:
        return "Its cost is a formula."
    if appraisal.bearer and any(appraisal.entry.id in unit.defaults for unit in game.units.values()):
        return "It is part of a unit's own price."
    if cost < 0:
        return "Its own cost would be below nothing."
    return ""


def use_fair_prices(draft: Draft, game: Game, appraisals: Iterable[Appraisal]) -> None:
    """All in one revision. They are of `game`, and none has an `obstacle`."""
    with draft.revision():
        for each in appraisals:
            trail = (*home_of(draft, game, each), "cost", _currency(game))
            draft.put(trail, typed(f"{_new_cost(game, each):.10g}"))


def home_of(draft: Draft, game: Game, appraisal: Appraisal) -> Keys:
    """The trail of the entry whose cost it pays. An option's may be shared, or be its bearer's own."""
    id = appraisal.entry.id
    if not appraisal.bearer:
        return "units", id
    bearer = "units", appraisal.bearer.id
    offers = [
        trail for start in (bearer, ("every-unit",)) for trail in _offers(draft, start) if trail[-1] == id
    ]
    shared = [(section, id) for section in _SHARED if id in draft.items((section,))]
    for trail in (*offers, *shared):
        written = read_printed(draft.text((*trail, "cost", _currency(game))))
        if written and written.number == appraisal.entry.costs.get(_currency(game)):
            return trail
    if shared and not appraisal.entry.costs:
        return shared[0]
    return offers[0] if offers else (*bearer, "options", id)


def _offers(draft: Draft, holder: Keys, seen: tuple[str, ...] = ()) -> Iterator[Keys]:
    """Every option under an entry, through any shared groups."""
    for id in draft.items((*holder, "options")):
        yield (*holder, "options", id)
        if id not in seen:
            for inner in ((*holder, "options", id), ("options", id)):
                yield from _offers(draft, inner, (*seen, id))


def _currency(game: Game) -> str:
    return next(iter(game.currencies))


def _new_cost(game: Game, appraisal: Appraisal) -> float | None:
    """A price may include other things, such as default options, so the cost moves by the difference."""
    cost = appraisal.entry.costs.get(_currency(game), 0)
    if not isinstance(cost, int | float):
        return None
    return round(cost + appraisal.rounded - appraisal.price, 6)

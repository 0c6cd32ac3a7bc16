"""Finds units that nobody would choose: another does all that they do, for less."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from armybuilder.advice.moves import options_of
from armybuilder.rules import Game, Number, Stat, Unit, Value, evaluate_unit
from armybuilder.rules.words import show

from .findings import Finding


def dominated(game: Game, better: Mapping[str, str], skip: Collection[str]) -> Iterator[Finding]:
    """`better` says of a stat whether "higher", "lower" or "neither" is."""
    ids = [id for id, entry in game.units.items() if id not in skip and not entry.named]
    units = [evaluate_unit(game, id).units[0] for id in ids]
    for unit in units:
        rivals = (other for other in units if _cheaper(other.costs, unit.costs))
        rival = next((other for other in rivals if _replaces(other, unit, better)), None)
        if rival:
            message = (
                f"{unit.name} ({_price(unit)}) is in no way better than {rival.name} ({_price(rival)}). "
                "Lower its price, or give it something of its own."
            )
            yield Finding("dominated", "warning", message, ("units", unit.entry.id, "cost"))


def _price(unit: Unit) -> str:
    costs = [f"{show(cost)} {unit.game.currencies[id].short}" for id, cost in unit.costs.items() if cost]
    return ", ".join(costs) or "free"


def _cheaper(ours: Mapping[str, Number], theirs: Mapping[str, Number]) -> bool:
    return any(ours.values()) and ours != theirs and all(cost <= theirs[id] for id, cost in ours.items())


def _replaces(rival: Unit, unit: Unit, better: Mapping[str, str]) -> bool:
    game, ours, theirs = unit.game, unit.entry, rival.entry
    return (
        theirs.slot == ours.slot
        and theirs.faction in (None, ours.faction)
        and theirs.tags - {theirs.faction} == ours.tags - {ours.faction}
        and all(
            _as_good(game.stats[id], rival.stats[id], value, better.get(id))
            for id, value in unit.stats.items()
        )
        and all(id in rival.traits and rival.traits[id].count >= t.count for id, t in unit.traits.items())
        # An ability that has no price may be a drawback.
        and all(
            id in unit.traits or t.price > 0 or t.entry.kind == "weapon" for id, t in rival.traits.items()
        )
        and _own_rules(rival) == _own_rules(unit)
        and _offers_as_much(rival, unit)
    )


def _as_good(stat: Stat, theirs: Value, ours: Value, better: str | None) -> bool:
    better = better or ("lower" if stat.suffix == "+" else "higher")
    if isinstance(theirs, str) or isinstance(ours, str) or stat.type == "flag" or better == "neither":
        return theirs == ours
    return theirs <= ours if better == "lower" else theirs >= ours


def _own_rules(unit: Unit) -> list[object]:
    """What sets a unit apart beyond its profile: its rules text, its limits and its effects on others."""
    entry = unit.entry
    limits = [limit for limit in entry.limits if limit.id != "faction"]
    effects = [replace(e, label="") for e in entry.effects if e.reach or e.field.kind != "trait"]
    return [entry.text, entry.reminder, *limits, *effects]


def _offers_as_much(rival: Unit, unit: Unit) -> bool:
    theirs = {item.entry.id: item for item in options_of(rival.menu())}
    for item in options_of(unit.menu()):
        other = theirs.get(item.entry.id)
        if not other or (other.objection and not item.objection):
            return False
        if other.max is not None and (item.max is None or item.max > other.max):
            return False
        if any(cost > item.costs.get(id, 0) for id, cost in other.costs.items()):
            return False
    return True

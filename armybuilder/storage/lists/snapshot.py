"""The prices that a list was saved with, so that it can say what a change of catalog did to it."""

import hashlib
from collections.abc import Iterator, Sequence

from armybuilder.rules import Army, Game, Roster, Selection, Unit, evaluate
from armybuilder.rules.figures import read_number
from armybuilder.rules.words import show, slug
from armybuilder.storage.yaml.emitting import BlockMapping
from armybuilder.storage.yaml.parsing import Data
from armybuilder.storage.yaml.source import get


def take_snapshot(game: Game, army: Army, typed: Sequence[Selection]) -> Data:
    """`typed` are the army's units as its file spells them."""
    roster = evaluate(game, army)
    prices = {key: dict(unit.costs) for key, unit in _keyed(roster, typed) if unit.known}
    return (
        BlockMapping(catalog=game.version, prices=BlockMapping(prices))
        if prices
        else BlockMapping(catalog=game.version)
    )


def changes_since(snapshot: Data, roster: Roster, typed: Sequence[Selection]) -> list[str]:
    """Sentences such as "Rifle Squad 120 → 130." A damaged snapshot only has less to say."""
    game, prices, changes = roster.game, get(snapshot, "prices"), []
    for key, unit in _keyed(roster, typed):
        saved = prices.get(key) if isinstance(prices, dict) else None
        if saved and not unit.known:
            changes.append(f"{unit.name} is no longer in the catalog. It stays in the list.")
            continue
        for id, cost in unit.costs.items():
            was = read_number(str(get(saved, id)))
            if was is not None and was != cost:
                currency = f" {game.currencies[id].short}" if id != next(iter(game.currencies)) else ""
                changes.append(f"{unit.name} {show(was)} → {show(cost)}{currency}.")
    for budget in roster.budgets if changes else ():
        if budget.limit is not None and budget.spent > budget.limit:
            changes.append(
                f"The list is now {show(budget.spent - budget.limit)} {budget.currency.short} over."
            )
    version = get(snapshot, "catalog")
    if isinstance(version, str) and version != game.version:
        outcome = "" if changes else " No price in this list has changed."
        changes.insert(0, f"Saved with {game.name} catalog {version}; this is {game.version}.{outcome}")
    return list(dict.fromkeys(changes))


def _keyed(roster: Roster, typed: Sequence[Selection]) -> Iterator[tuple[str, Unit]]:
    """A unit's price is filed under its choices, so one that was since edited by hand reports no change."""

    def choices(selection: Selection) -> object:
        return selection.entry, sorted((child.count, repr(choices(child))) for child in selection.children)

    settings = sorted((id, str(value)) for id, value in roster.army.settings.items())
    units = {unit.id: unit for unit in roster.units}
    for selection, spelt in zip(roster.army.units, typed, strict=True):
        unit = units.get(selection.id)
        if unit:
            digest = hashlib.sha256(ascii((choices(spelt), settings)).encode()).hexdigest()[:6]
            yield f"{slug(spelt.entry)}/{digest}", unit

"""What has changed between the data that a roster was made with and the data that is installed."""

from collections.abc import Iterator, Mapping

from armybuilder.rules import Game, Roster
from armybuilder.rules.words import Number, id_in, listing, name_in, show, tidy

from .reading import SavedRoster

MOST_NAMED = 5


def changes_since(saved: SavedRoster, roster: Roster) -> list[str]:
    """Sentences such as "Total 965 → 905." A roster that stores no costs only has less to say."""
    game, changes = roster.game, list[str]()
    if saved.totals:
        changes += _repriced(game, "Total", saved.totals, roster.costs)
        units = {unit.id: unit for unit in roster.units}
        for ids, stored in saved.prices:
            stacks = [units[id] for id in ids if id in units]
            if stacks and stacks[0].known:
                costs = {id: sum(unit.costs[id] * unit.count for unit in stacks) for id in game.currencies}
                changes += _repriced(game, stacks[0].name, dict.fromkeys(saved.totals, 0) | stored, costs)
            elif stacks:
                changes.append(f"{stacks[0].name} is no longer in the catalog. It stays in the list.")
    moved = list(dict.fromkeys(_matched_by_name(saved, roster)))
    if len(moved) > MOST_NAMED:
        moved[MOST_NAMED - 1 :] = [f"{len(moved) - MOST_NAMED + 1} more"]
    if moved:
        changes.append(f"Matched by name, since the data's ids have changed: {listing(moved)}.")
    if changes and saved.revision and saved.revision != game.version:
        changes.insert(0, f"Saved with {game.name} revision {saved.revision}; this is {game.version}.")
    return list(dict.fromkeys(changes))


def _repriced(
    game: Game, name: str, stored: Mapping[str, Number], now: Mapping[str, Number]
) -> Iterator[str]:
    for at, (id, currency) in enumerate(game.currencies.items()):
        if id in stored and not currency.hidden and show(tidy(stored[id])) != show(now[id]):
            short = f" {currency.short}" if at else ""
            yield f"{name} {show(stored[id])} → {show(now[id])}{short}."


def _matched_by_name(saved: SavedRoster, roster: Roster) -> Iterator[str]:
    bound = {selection.id: selection.entry for selection in roster.army.walk()}
    for selection in saved.army.walk():
        was, now = id_in(selection.entry), bound.get(selection.id, selection.entry)
        if was and now != selection.entry and was.split("::")[-1] != now.split("::")[-1]:
            yield name_in(selection.entry)

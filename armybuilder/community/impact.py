"""What other data would do to a player's lists."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from armybuilder.library import Library, ListFile
from armybuilder.rules import InputError, Roster, Unit, evaluate
from armybuilder.rules.words import Number, listing, show


@dataclass(frozen=True)
class Impact:
    name: str  # the list's
    changes: Sequence[str]  # in sentences
    harmful: bool  # it would have a new error, or not open


def impacts(
    lists: Sequence[Path | str], games: Collection[str], before: Library, after: Library
) -> Iterator[Impact]:
    """One for each list, a file or a text, that opens today as one of those games."""
    for source in lists:
        try:
            old = _open(before, source)
        except InputError:
            continue
        if old.game.id not in games:
            continue
        name = old.army.name or (source.stem if isinstance(source, Path) else "Unsaved list")
        try:
            new = _open(after, source)
            yield _compare(name, evaluate(old.game, old.army), evaluate(new.game, new.army))
        except InputError as error:
            yield Impact(name, [f"It would no longer open. {error.cause}"], harmful=True)


def _open(library: Library, source: Path | str) -> ListFile:
    if isinstance(source, Path):
        return library.open(source)
    return library.open_text(source)


def _compare(name: str, old: Roster, new: Roster) -> Impact:
    changes = [f"Total {change}." for change in _price_changes(old.costs, new.costs, new)]
    old_units, new_units = _by_place(old), _by_place(new)
    for place, unit in old_units.items():
        if place in new_units:
            changes += _unit_changes(unit, new_units[place], new)
    old_errors, new_errors = _errors(old), _errors(new)
    raised = [new_errors[key] for key in new_errors if key not in old_errors]
    changes += [f"New problem: {error}" for error in raised]
    changes += [f"No longer a problem: {old_errors[key]}" for key in old_errors if key not in new_errors]
    return Impact(name, list(dict.fromkeys(changes)), harmful=bool(raised))


def _places(roster: Roster) -> dict[int, int]:
    """Each unit's place in the list, by its id. That is all that two readings of a list share."""
    return {selection.id: place for place, selection in enumerate(roster.army.units)}


def _by_place(roster: Roster) -> dict[int, Unit]:
    places = _places(roster)
    return {places[unit.id]: unit for unit in roster.units if unit.id in places}


def _unit_changes(old: Unit, new: Unit, roster: Roster) -> Iterator[str]:
    if old.known and not new.known:
        yield f"{old.name} is no longer in the game. It stays in the list."
        return
    for change in _price_changes(old.costs, new.costs, roster):
        yield f"{old.name} {change}."
    before, after = _card(old), _card(new)
    differing = [name for name in before | after if before.get(name) != after.get(name)]
    if differing:
        yield f"{old.name} has changes to {listing(dict.fromkeys(name for _, name in differing))}."


def _card(unit: Unit) -> dict[tuple[str, str], object]:
    """All that its card says, by the kind and name of each part."""
    parts: dict[tuple[str, str], object] = {
        ("", "its stats"): unit.stats,
        ("", "its keywords"): unit.keywords,
    }
    for profile in unit.profiles:
        name = "its profile" if profile.name == unit.entry.name else profile.name
        parts[profile.kind, name] = profile.values
    for trait in unit.traits.values():
        parts["trait", trait.name] = trait.entry.text, trait.stats
    return parts


def _price_changes(old: Mapping[str, Number], new: Mapping[str, Number], roster: Roster) -> Iterator[str]:
    for id, currency in roster.game.currencies.items():
        if old.get(id, 0) != new.get(id, 0) and not currency.hidden:
            yield f"{show(old.get(id, 0))} → {show(new.get(id, 0))} {currency.short}"


def _errors(roster: Roster) -> dict[object, str]:
    """By the rule and the units at fault, so that a problem whose figures change is still the same one."""
    places = _places(roster)
    return {
        (problem.rule, problem.subject, *map(places.get, problem.units)): problem.statement
        for problem in roster.problems
        if problem.severity == "error"
    }

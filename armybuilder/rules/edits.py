"""Every edit is a pure function from an army to an army, so one undo command serves them all."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from .army import MAX_COUNT, Army, Selection, new_id
from .defaults import in_catalog_order, new_selection
from .entry import Entry
from .game import Game
from .words import Number, Value


def add(army: Army, *units: Selection, after: int | None = None) -> Army:
    """Insert units after the one with that id, or at the end. See `new_selection` and `copy`."""
    at = next((i + 1 for i, unit in enumerate(army.units) if unit.id == after), len(army.units))
    return replace(army, units=(*army.units[:at], *units, *army.units[at:]))


def copy(selection: Selection) -> Selection:
    """The same choices under new ids, ready to `add`."""
    return replace(selection, id=new_id(), children=tuple(map(copy, selection.children)))


def remove(army: Army, id: int) -> Army:
    return _edit(army, id, lambda _: None)


def move(army: Army, id: int, before: int | None) -> Army:
    """Put a unit before another, or at the end."""
    if id == before:
        return army
    rest = [unit for unit in army.units if unit.id != id]
    at = next((i for i, unit in enumerate(rest) if unit.id == before), len(rest))
    return replace(army, units=(*rest[:at], *(u for u in army.units if u.id == id), *rest[at:]))


def update(army: Army, id: int, **fields: Any) -> Army:
    """Change a selection's `name`, `notes`, `flavor`, `art` or `count`."""
    return _edit(army, id, lambda selection: replace(selection, **fields))


def choose(game: Game, army: Army, parent: int, option: str, count: int = 1) -> Army:
    """Set how many of an option a selection has. Where only one of a group is allowed, it takes the place."""
    entry = entry_of(game, army, parent) or Entry("", "", "unit")
    count = min(count, MAX_COUNT)

    def change(selection: Selection) -> Selection:
        dropped = {option, *(entry.rivals(option) if count > 0 else ())}
        children = [child for child in selection.children if child.entry not in dropped]
        if count > 0:
            had = next((child for child in selection.children if child.entry == option), None)
            known = entry.choices.get(option) or game.options.get(option)
            children.append(
                replace(had or (new_selection(known) if known else Selection(option)), count=count)
            )
        return replace(selection, children=in_catalog_order(entry, children))

    return _edit(army, parent, change)


def set_limit(army: Army, currency: str, limit: Number | None) -> Army:
    return replace(army, limits={**army.limits, currency: limit})


def set_setting(army: Army, setting: str, value: Value) -> Army:
    return replace(army, settings={**army.settings, setting: value})


def entry_of(game: Game, army: Army, id: int) -> Entry | None:
    """The catalog's entry for the selection with that id."""

    def search(parent: Entry | None, selections: Sequence[Selection]) -> Entry | None:
        for selection in selections:
            if any(inner.id == id for inner in selection.walk()):
                entry = parent.choices.get(selection.entry) if parent else None
                entry = entry or (None if parent is game.root else game.options.get(selection.entry))
                return entry if selection.id == id else search(entry, selection.children)
        return None

    return search(game.root, army.units)


def _edit(army: Army, id: int, change: Callable[[Selection], Selection | None]) -> Army:
    def visit(selections: tuple[Selection, ...]) -> tuple[Selection, ...]:
        for at, selection in enumerate(selections):
            if selection.id == id:
                changed = change(selection)
            elif (children := visit(selection.children)) is not selection.children:
                changed = replace(selection, children=children)
            else:
                continue
            return (*selections[:at], *([changed] if changed else []), *selections[at + 1 :])
        return selections

    return replace(army, units=visit(army.units))

"""Every edit is a pure function from an army to an army, so one undo command serves them all."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from armybuilder.rules.engine.menu import MODEL, bounds
from armybuilder.rules.engine.node import Node
from armybuilder.rules.engine.tree import Tree
from armybuilder.rules.model.army import MAX_COUNT, Army, Force, Selection, new_id
from armybuilder.rules.model.entry import Entry
from armybuilder.rules.model.game import Game
from armybuilder.rules.words import Number, Value

from .defaults import in_catalog_order, new_selection
from .forced import Correction, corrections
from .outfitting import outfit, taken
from .swapping import swap_for

MAX_CORRECTIONS = 50  # after one choice, since a catalog's rules can chase one another


def new_unit(game: Game, army: Army, entry: str, force: int = 0) -> Selection:
    """A unit with all that it starts with in this army, ready to `add` to the first force to offer it."""
    if not game.has_forces:
        return new_selection(game.units[entry])
    offering = (f.key for f in army.forces if (kind := game.force_entry(f)) and entry in kind.choices)
    unit = Selection(entry, force=force or next(offering, 0))
    return outfit(game, add(army, unit), {unit.id}).units[-1]


def add(army: Army, *units: Selection, after: int | None = None) -> Army:
    """Insert units after the one with that id, or at the end. See `new_unit` and `copy`."""
    at = next((i + 1 for i, unit in enumerate(army.units) if unit.id == after), len(army.units))
    return replace(army, units=(*army.units[:at], *units, *army.units[at:]))


def copy(selection: Selection) -> Selection:
    """The same choices under new ids, ready to `add`. A leader's copy is attached to nothing."""
    return replace(selection, id=new_id(), joins=0, children=tuple(map(copy, selection.children)))


def copy_all(units: Sequence[Selection]) -> list[Selection]:
    """As `copy`, but a leader that is copied with its unit is attached to that unit's copy."""
    copies = {unit.id: copy(unit) for unit in units}
    return [
        replace(copies[unit.id], joins=copies[unit.joins].id) if unit.joins in copies else copies[unit.id]
        for unit in units
    ]


def attach(army: Army, leader: int, unit: int) -> Army:
    """Attach a leader to a unit, both given by id; or with a `unit` of 0, detach it."""
    return update(army, leader, joins=0 if unit == leader else unit)


def remove(army: Army, id: int) -> Army:
    """Take out a unit or an option, with all under it. A unit's leaders stay, on their own."""
    return _release_leaders(_edit(army, id, lambda _: None))


def _release_leaders(army: Army) -> Army:
    """Detach those whose unit has gone."""
    present = {0, *(unit.id for unit in army.units)}
    return replace(army, units=tuple(u if u.joins in present else replace(u, joins=0) for u in army.units))


def move(army: Army, id: int, before: int | None) -> Army:
    """Put a unit before another, or at the end."""
    if id == before:
        return army
    rest = [unit for unit in army.units if unit.id != id]
    at = next((i for i, unit in enumerate(rest) if unit.id == before), len(rest))
    return replace(army, units=(*rest[:at], *(u for u in army.units if u.id == id), *rest[at:]))


def update(army: Army, id: int, **fields: Any) -> Army:
    """Change a selection's `name`, `notes`, `flavor`, `art`, `count` or `force`."""
    return _edit(army, id, lambda selection: replace(selection, **fields))


def choose(game: Game, army: Army, parent: int, option: str, count: int = 1) -> Army:
    """Set how many of an option a selection has. Where only one of a group is allowed, it takes the place.

    In a community's game, the rest of its unit then follows where the choice has moved a dictated number,
    and a model may take the place of one of the rank and file.
    """
    chosen = _choose(game, army, parent, option, count)
    if not game.exact_choices:
        return chosen
    return _swap(game, army, _follow(game, army, chosen, parent, option), parent, option)


def _swap(game: Game, before: Army, army: Army, parent: int, option: str) -> Army:
    entry = entry_of(game, army, parent)
    place = entry.places.get(option) if entry else None
    if not (place and place.groups and MODEL in place.labels):
        return army
    was, now = _node_of(game, before, parent), _node_of(game, army, parent)
    swap = swap_for(option, was, now) if was and now else None
    if swap is None:
        return army
    return _follow(game, before, _choose(game, army, parent, swap.option, swap.number), parent, option)


def _node_of(game: Game, army: Army, id: int) -> Node | None:
    return next((node for node in Tree(game, army).nodes if node.selection and node.selection.id == id), None)


def _follow(game: Game, before: Army, army: Army, parent: int, option: str) -> Army:
    """Make the corrections that a choice has called for, but none that would undo it."""
    old: set[object] | None = None
    for _ in range(MAX_CORRECTIONS):
        wanted = [each for each in _corrections(game, army, parent) if each.option != option]
        if wanted and old is None:
            old = {each.cause for each in _corrections(game, before, parent)}
        # What goes makes room for what comes.
        new = sorted((each for each in wanted if each.cause not in (old or ())), key=lambda c: c.change > 0)
        if not new:
            break
        holder, id, change, _ = new[0]
        assert holder.selection
        have = sum(child.count for child in holder.selection.children if child.entry == id)
        army = _choose(game, army, holder.selection.id, id, have + change)
    return army


def _corrections(game: Game, army: Army, id: int) -> list[Correction]:
    """Those of the unit that has a selection, from its last model to its first."""
    for unit in Tree(game, army).units:
        if unit.selection and any(inner.id == id for inner in unit.selection.walk()):
            return list(corrections(reversed(list(unit.walk()))))
    return []


def _choose(game: Game, army: Army, parent: int, option: str, count: int) -> Army:
    entry = entry_of(game, army, parent) or Entry("", "", "unit")
    known = entry.choices.get(option) or game.options.get(option) or Entry(option, option, "option")
    fresh: list[Selection] = []

    def change(selection: Selection) -> Selection:
        dropped = {option, *(entry.rivals(option) if count > 0 else ())}
        kept = _trim([child for child in selection.children if child.entry == option], min(count, MAX_COUNT))
        lacking = min(count, MAX_COUNT) - sum(child.count for child in kept)
        if kept and not known.copied:
            kept[-1] = replace(kept[-1], count=kept[-1].count + lacking)
        else:
            fresh.extend(taken(known, lacking))
        others = [child for child in selection.children if child.entry not in dropped]
        return replace(selection, children=in_catalog_order(entry, [*others, *kept, *fresh]))

    army = _edit(army, parent, change)
    army = outfit(game, army, {selection.id for selection in fresh}) if game.exact_choices else army
    if game.companion.sets_size(known.name):
        return _resize(game, army, parent)
    return army


def _resize(game: Game, army: Army, parent: int) -> Army:
    """Bring a selection's models within the bounds that its new size gives them."""
    node = _node_of(game, army, parent)
    models = [child for child in node.children if MODEL in child.labels] if node else []
    for id, model in {model.entry.id: model for model in models}.items():
        count = sum(other.count for other in models if other.entry.id == id)
        least, most = bounds(model)
        wanted = max(least, count if most is None else min(count, most))
        if wanted != count and not game.companion.sets_size(model.entry.name):
            army = _choose(game, army, parent, id, int(wanted))
    return army


def _trim(selections: Sequence[Selection], count: int) -> list[Selection]:
    """The first `count` of them."""
    kept = []
    for selection in selections:
        if count > 0:
            kept.append(replace(selection, count=min(selection.count, count)))
        count -= selection.count
    return kept


def add_force(game: Game, army: Army, faction: str, entry: str, within: int = 0) -> Army:
    """The new force is the army's last, and has the units that it must have."""
    force = Force(max((force.key for force in army.forces), default=0) + 1, entry, faction, within)
    return outfit(game, replace(army, forces=(*army.forces, force)), {-force.key})


def remove_force(army: Army, key: int) -> Army:
    """With its units, and the forces that are part of it."""
    gone = {key}
    for force in army.forces:
        if force.within in gone:
            gone.add(force.key)
    units = tuple(unit for unit in army.units if not ((home := army.force_of(unit)) and home.key in gone))
    forces = tuple(force for force in army.forces if force.key not in gone)
    return _release_leaders(replace(army, forces=forces, units=units))


def rename_force(army: Army, key: int, name: str) -> Army:
    """An empty name gives it back the catalog's."""
    return replace(army, forces=tuple(replace(f, name=name) if f.key == key else f for f in army.forces))


def set_limit(army: Army, currency: str, limit: Number | None) -> Army:
    """A limit of None means that the list has none, whatever the game's is."""
    return replace(army, limits={**army.limits, currency: limit})


def set_setting(army: Army, setting: str, value: Value) -> Army:
    """Change one of the choices that hold for the whole list."""
    return replace(army, settings={**army.settings, setting: value})


def switch_ability(army: Army, unit_id: int, reading_id: str, on: bool) -> Army:
    """Say whether the dice use one of a unit's abilities, as it was read from its text."""

    def change(unit: Selection) -> Selection:
        return replace(unit, switches=tuple({**dict(unit.switches), reading_id: on}.items()))

    return _edit(army, unit_id, change)


def set_effect(army: Army, unit_id: int | None, effect_id: str, on: bool) -> Army:
    """Add an effect for the dice by hand, or take it away: for one unit or, with None, for them all."""

    def changed(effects: tuple[str, ...]) -> tuple[str, ...]:
        if on:
            return tuple(dict.fromkeys((*effects, effect_id)))
        return tuple(id for id in effects if id != effect_id)

    if unit_id is None:
        return replace(army, effects=changed(army.effects))
    return _edit(army, unit_id, lambda unit: replace(unit, effects=changed(unit.effects)))


def entry_of(game: Game, army: Army, id: int) -> Entry | None:
    """The catalog's entry for the selection with that id."""

    def search(parent: Entry | None, selections: Sequence[Selection]) -> Entry | None:
        for selection in selections:
            if any(inner.id == id for inner in selection.walk()):
                entry = parent.choices.get(selection.entry) if parent else None
                entry = entry or (None if parent is game.root else game.options.get(selection.entry))
                return entry if selection.id == id else search(entry, selection.children)
        return None

    unit = next((unit for unit in army.units if any(inner.id == id for inner in unit.walk())), None)
    return search(game.force_entry(army.force_of(unit)), [unit]) if unit else None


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

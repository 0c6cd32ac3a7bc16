"""Writes a list's forces, units and options, keeping whatever was typed and has not changed."""

from armybuilder.rules import (
    Army,
    Entry,
    Force,
    Game,
    Selection,
    bind_unit,
)
from armybuilder.rules.editing.binding import identify
from armybuilder.rules.editing.defaults import missing_defaults
from armybuilder.rules.words import slug, with_id
from armybuilder.storage.yaml.emitting import BlockMapping
from armybuilder.storage.yaml.parsing import Data
from armybuilder.storage.yaml.source import get, key_in
from armybuilder.storage.yaml.spec import pairs
from armybuilder.storage.yaml.splicing import Edited

from .keys import put_key
from .spec import ChosenOption

_UNLIKE_ANY = (Selection(""),)  # as former options, this has the present ones written out


def write_force(game: Game, force: Force) -> BlockMapping:
    """A force's entry under `forces`."""
    faction, entry = game.factions.get(force.faction), game.force_entry(force)
    data = {
        "id": force.key,
        "force": with_id(entry.name, entry.id) if entry else force.entry,
        "faction": with_id(faction.name, faction.id) if faction else force.faction,
        "within": force.within,
        "name": force.name,
        "notes": force.notes,
    }
    return BlockMapping({key: value for key, value in data.items() if value})


def write_unit(
    game: Game, army: Army, unit: Selection, old: tuple[Data, Selection] | None, at: int | None
) -> BlockMapping:
    """`old` is what the file had for the unit, as data and as read, and `at` is where."""
    if old is None or at is None:
        data, was = BlockMapping(), Selection("", 1, _UNLIKE_ANY)
    else:
        data = Edited(old[0] if isinstance(old[0], dict) else {"unit": old[0]}, at)
        was = bind_unit(game, old[1], army.faction, army.force_of(old[1]))
    home = game.force_entry(army.force_of(unit))
    entry = home.choices.get(unit.entry) if home else None
    if unit.entry != was.entry:
        put_key(
            data, "unit", with_id(entry.name, entry.id) if entry and not game.readable_ids else unit.entry
        )
    force = army.force_of(unit)
    if force and (old is None or force.key != (old[1].force or army.forces[0].key)):
        put_key(data, "force", force.key)
    _describe(game, entry, unit, was, data)
    if unit.switches != was.switches:
        put_key(data, "switches", {id: "on" if on else "off" for id, on in unit.switches})
    if unit.effects != was.effects:
        put_key(data, "effects", list(unit.effects))
    return data


def _describe(game: Game, entry: Entry | None, now: Selection, was: Selection, data: dict[str, Data]) -> None:
    """Bring the keys that units and options share up to date."""
    changes = {
        key: getattr(now, key)
        for key in ("name", "count", "notes", "flavor")
        if getattr(now, key) != getattr(was, key)
    }
    if changes.get("count") == 1:
        changes["count"] = None
    if now.children != was.children:
        old = get(data, "options")
        changes["options"] = (
            _copies(game, entry, now) if game.exact_choices else _options(game, entry, now, old)
        )
    for key in ("name", "count", "options", "notes", "flavor"):
        if key in changes:
            spelt = key_in(data, key) or key
            data[spelt] = changes[key]
            if not changes[key] and changes[key] != 0:
                del data[spelt]


def _options(game: Game, entry: Entry | None, parent: Selection, old: Data) -> Data:
    choices = entry.choices if entry else {}
    typed = {
        identify(game, word, choices) or identify(game, word, game.options) or word: (word, value)
        for word, value in (pairs(old) if old else ())
    }
    # A removed default is recorded as 0, or opening the list would bring it back.
    written: dict[str, Data] = dict.fromkeys(_removed_defaults(entry, parent), 0)
    for child in parent.children:
        value = typed.get(child.entry, ("", None))[1]
        data = dict(value) if isinstance(value, dict) else {}
        blank = Selection("", ChosenOption.model_validate(data).count, _UNLIKE_ANY)
        for key in ("name", "notes"):
            data.pop(key_in(data, key) or key, None)
        _describe(game, choices.get(child.entry) or game.options.get(child.entry), child, blank, data)
        as_typed = child.entry in typed and ChosenOption.model_validate(value).count == child.count
        count = value if as_typed and isinstance(old, dict) and isinstance(value, str) else child.count
        written[child.entry] = data if set(map(slug, data)) - {"count"} else count
    order = [*(id for id in typed if id in written), *(id for id in written if id not in typed)]
    spelt = {typed[id][0] if id in typed else id: written[id] for id in order}
    if isinstance(old, dict) or (not isinstance(old, list) and any(value != 1 for value in spelt.values())):
        return spelt
    return [word if value == 1 else {word: value} for word, value in spelt.items()]


def _copies(game: Game, entry: Entry | None, parent: Selection) -> list[Data]:
    """Options as a list, since one may come several times over, each with options of its own."""
    written: list[Data] = []
    for child in parent.children:
        option, data = entry.choices.get(child.entry) if entry else None, BlockMapping()
        _describe(game, option, child, Selection(""), data)
        word = with_id(option.name, option.id) if option else child.entry
        if not data:
            written.append(word)
        elif set(data) == {"count"}:
            written.append(BlockMapping({word: child.count}))
        else:
            written.append(BlockMapping({word: data}))
    return written


def _removed_defaults(entry: Entry | None, parent: Selection) -> list[str]:
    """Recording one as 0 can make room for the next, so go on until none would come back."""
    children, removed = list(parent.children), list[str]()
    while entry:
        missing = missing_defaults(entry, children)
        if not missing:
            break
        removed += missing
        children += [Selection(id, 0) for id in missing]
    return removed

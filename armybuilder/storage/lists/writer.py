"""Writes an army as a list file. In the file that it came from, only what was edited changes."""

from collections.abc import Mapping
from dataclasses import asdict, replace

from pydantic import ValidationError

from armybuilder.rules import (
    Army,
    Currency,
    Entry,
    Force,
    Game,
    InputError,
    Selection,
    Setting,
    bind,
    bind_unit,
)
from armybuilder.rules.editing.binding import identify
from armybuilder.rules.editing.defaults import missing_defaults
from armybuilder.rules.model.art import framing_of
from armybuilder.rules.words import slug, with_id
from armybuilder.storage.files import size_text
from armybuilder.storage.yaml.emitting import BlockMapping, block
from armybuilder.storage.yaml.migrations import LIST
from armybuilder.storage.yaml.parsing import Data
from armybuilder.storage.yaml.source import get, key_in
from armybuilder.storage.yaml.spec import faults, pairs
from armybuilder.storage.yaml.splicing import Edited, rewrite

from .pictures import Pictures
from .reader import MAX_LIST_TEXT, TypedList, selection_of
from .snapshot import take_snapshot
from .spec import ChosenOption, ChosenUnit

_ORDER = (
    "format",
    "game",
    "name",
    "faction",
    "limits",
    "settings",
    "notes",
    "forces",
    "units",
    "saved-with",
    "pictures",
)
_UNLIKE_ANY = (Selection(""),)  # as former options, this has the present ones written out


def write_list(game: Game, army: Army, original: TypedList | None = None) -> str:
    """Raises InputError if the army is beyond what the format can hold."""
    _check_length(army)
    pictures = original.pictures if original else Pictures()
    data: dict[str, Data] = dict(original.data) if original else {}
    was = bind(game, replace(original.army, units=())) if original else Army("")
    for key in ("game", "name", "faction", "notes"):
        if getattr(army, key) != getattr(was, key):
            _put(data, key, getattr(army, key))
    if army.limits != was.limits:
        _put(data, "limits", _respelt(game, army.limits, get(data, "limits"), game.currencies))
    if army.settings != was.settings:
        _put(data, "settings", _respelt(game, army.settings, get(data, "settings"), game.settings))
    if (
        not game.readable_ids
        and army.faction != was.faction
        and (faction := game.factions.get(army.faction or ""))
    ):
        _put(data, "faction", with_id(faction.name, faction.id))
    if army.forces != was.forces:
        _put(data, "forces", [_force(game, force) for force in army.forces])
    album = _Album(pictures, original)
    units = []
    origins = {unit.id: at for at, unit in enumerate(original.army.units)} if original else {}
    for unit in army.units:
        at = origins.get(unit.id)
        old = None if original is None or at is None else (original.unit_data[at], original.army.units[at])
        units.append(written := _unit(game, army, unit, old, at))
        _put_art(written, unit.art, old[1].art if old else None, album)
    typed = list(map(_read_back, units))
    # What was typed as a bare id stays so.
    units = [_bare(unit, original) for unit in units]
    _put(data, "format", LIST.version)
    _put(data, "units", units)
    _put(data, "saved-with", take_snapshot(game, army, typed))
    album.put_in(data, shown={str(get(unit, "art")) for unit in units})
    return pictures.restore(rewrite(original.source.text, data) if original else block(data) + "\n")


def _check_length(army: Army) -> None:
    """Say which text is too long, and before the time is spent on writing it."""
    lengths = [(len(army.notes), "the list")]
    lengths += [(len(each.notes) + len(each.flavor), each.name or each.entry) for each in army.walk()]
    if sum(length for length, _ in lengths) > MAX_LIST_TEXT:
        _, owner = max(lengths)
        limit = size_text(MAX_LIST_TEXT)
        raise InputError(f"A list may have at most {limit} of text. Shorten the notes of {owner}.")


def _read_back(unit: BlockMapping) -> Selection:
    try:
        spec = ChosenUnit.model_validate(_as_read(unit))
    except ValidationError as error:
        _, cause = next(faults(error))
        raise InputError(f"{get(unit, 'name') or get(unit, 'unit')}: {cause}") from None
    return selection_of(spec.unit, spec)


def _respelt(
    game: Game, values: Mapping[str, Data], old: Data, known: Mapping[str, Currency | Setting]
) -> dict[str, Data]:
    """Under the keys that the file has for them, so that each stays on its line."""
    spelling = {identify(game, word, known): word for word in old} if isinstance(old, dict) else {}
    return {spelling.get(id, id): value for id, value in values.items()}


class _Album:
    """The `pictures` block. A picture leaves it only when the last unit to name it lets it go."""

    def __init__(self, pictures: Pictures, original: TypedList | None) -> None:
        self._pictures = pictures
        self._entries = dict(original.album) if original else {}
        self._names: dict[bytes, str] = {}
        self._once_shown: set[str] = set()
        if original:
            for spec, unit in zip(original.spec.units, original.army.units, strict=True):
                self._once_shown.add(spec.art)
                if unit.art and spec.art in original.album:
                    self._names[bytes(unit.art)] = spec.art

    def add(self, picture: bytes) -> str:
        """The name by which a unit may show it."""
        if picture not in self._names:
            name, token = self._pictures.add(picture)
            self._names[picture], self._entries[name] = name, token
        return self._names[picture]

    def put_in(self, data: dict[str, Data], shown: set[str]) -> None:
        dropped = self._once_shown - shown
        kept = BlockMapping({name: entry for name, entry in self._entries.items() if name not in dropped})
        old = get(data, "pictures")
        if isinstance(old, dict) or not old:
            _put(data, "pictures", kept)
        elif kept:  # what stood there could not be read, but may yet be mended
            _put(data, "pictures", BlockMapping(damaged=old, **kept))


def _put_art(unit: BlockMapping, art: bytes | None, was: bytes | None, album: _Album) -> None:
    """Art or a framing that could not be read stays as it was typed, until the player chooses another."""
    if art or was:
        _put(unit, "art", album.add(bytes(art)) if art else None)
    framing = framing_of(art)
    if framing != framing_of(was) or (art and not was) or (was and not art):
        _put(unit, "framing", asdict(framing) if framing else None)


def _put(data: dict[str, Data], key: str, value: Data) -> None:
    """Set a key under the spelling that it has, or in its usual place. An empty value removes it."""
    spelt = key_in(data, key)
    if not value and value != 0:
        data.pop(spelt or key, None)
    elif spelt or key not in _ORDER:
        data[spelt or key] = value
    else:
        later = _ORDER[_ORDER.index(key) + 1 :]
        items = list(data.items())
        at = next((at for at, (other, _) in enumerate(items) if slug(other) in later), len(items))
        data.clear()
        data.update([*items[:at], (key, value), *items[at:]])


def _force(game: Game, force: Force) -> BlockMapping:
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


def _unit(
    game: Game, army: Army, unit: Selection, old: tuple[Data, Selection] | None, at: int | None
) -> BlockMapping:
    if old is None or at is None:
        data, was = BlockMapping(), Selection("", 1, _UNLIKE_ANY)
    else:
        data = Edited(old[0] if isinstance(old[0], dict) else {"unit": old[0]}, at)
        was = bind_unit(game, old[1], army.faction, army.force_of(old[1]))
    home = game.force_entry(army.force_of(unit))
    entry = home.choices.get(unit.entry) if home else None
    if unit.entry != was.entry:
        _put(data, "unit", with_id(entry.name, entry.id) if entry and not game.readable_ids else unit.entry)
    if (force := army.force_of(unit)) and force.key != (old[1].force or army.forces[0].key if old else 0):
        _put(data, "force", force.key)
    _describe(game, entry, unit, was, data)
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
        written.append(
            BlockMapping({word: child.count if set(data) == {"count"} else data}) if data else word
        )
    return written


def _removed_defaults(entry: Entry | None, parent: Selection) -> list[str]:
    """Recording one as 0 can make room for the next, so go on until none would come back."""
    children, removed = list(parent.children), list[str]()
    while entry and (missing := missing_defaults(entry, children)):
        removed += missing
        children += [Selection(id, 0) for id in missing]
    return removed


def _bare(unit: BlockMapping, original: TypedList | None) -> Data:
    was = original.unit_data[unit.index] if original and isinstance(unit, Edited) else None
    return was if isinstance(was, str) and unit == {"unit": was} else unit


def _as_read(data: Data) -> Data:
    """As the parser will give it back: every scalar as text."""
    if isinstance(data, dict):
        return {key: _as_read(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(_as_read, data))
    return data if data is None else str(data)

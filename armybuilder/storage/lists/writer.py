"""Writes an army as a list file. In the file that it came from, only what was edited changes."""

from collections.abc import Mapping
from dataclasses import replace

from pydantic import ValidationError

from armybuilder.rules import (
    Army,
    Currency,
    Game,
    InputError,
    Selection,
    Setting,
    bind,
)
from armybuilder.rules.editing.binding import identify
from armybuilder.rules.words import with_id
from armybuilder.storage.files import size_text
from armybuilder.storage.yaml.emitting import BlockMapping, block
from armybuilder.storage.yaml.migrations import LIST
from armybuilder.storage.yaml.parsing import Data
from armybuilder.storage.yaml.source import get
from armybuilder.storage.yaml.spec import faults
from armybuilder.storage.yaml.splicing import Edited, rewrite

from .album import Album, put_art
from .attachments import put_attachments
from .keys import put_key
from .pictures import Pictures
from .reader import MAX_LIST_TEXT, TypedList, selection_of
from .selections import write_force, write_unit
from .snapshot import take_snapshot
from .spec import ChosenUnit


def write_list(game: Game, army: Army, original: TypedList | None = None) -> str:
    """Raises InputError if the army is beyond what the format can hold."""
    _check_length(army)
    pictures = original.pictures if original else Pictures()
    data: dict[str, Data] = dict(original.data) if original else {}
    _put_heading(game, army, original, data)
    album = Album(pictures, original)
    units = []
    origins = {unit.id: at for at, unit in enumerate(original.army.units)} if original else {}
    for unit in army.units:
        at = origins.get(unit.id)
        old = None if original is None or at is None else (original.unit_data[at], original.army.units[at])
        written = write_unit(game, army, unit, old, at)
        units.append(written)
        put_art(written, unit.art, old[1].art if old else None, album)
    attached = {unit.id for unit in original.army.units if unit.joins} if original else set()
    put_attachments(units, army.units, was=attached)
    typed = list(map(_read_back, units))
    # What was typed as a bare id stays so.
    units = [_bare(unit, original) for unit in units]
    put_key(data, "format", LIST.version)
    put_key(data, "units", units)
    put_key(data, "saved-with", take_snapshot(game, army, typed))
    album.put_in(data, shown={str(get(unit, "art")) for unit in units})
    return pictures.restore(rewrite(original.source.text, data) if original else block(data) + "\n")


def _put_heading(game: Game, army: Army, original: TypedList | None, data: dict[str, Data]) -> None:
    """Bring everything that stands above the units up to date."""
    was = bind(game, replace(original.army, units=())) if original else Army("")
    for key in ("game", "name", "faction", "notes"):
        if getattr(army, key) != getattr(was, key):
            put_key(data, key, getattr(army, key))
    if army.limits != was.limits:
        put_key(data, "limits", _respelt(game, army.limits, get(data, "limits"), game.currencies))
    if army.settings != was.settings:
        put_key(data, "settings", _respelt(game, army.settings, get(data, "settings"), game.settings))
    if army.effects != was.effects:
        put_key(data, "effects", list(army.effects))
    faction = game.factions.get(army.faction or "")
    if faction and not game.readable_ids and army.faction != was.faction:
        put_key(data, "faction", with_id(faction.name, faction.id))
    if army.forces != was.forces:
        put_key(data, "forces", [write_force(game, force) for force in army.forces])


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
        cause = next(faults(error)).cause
        raise InputError(f"{get(unit, 'name') or get(unit, 'unit')}: {cause}") from None
    return selection_of(spec.unit, spec)


def _respelt(
    game: Game, values: Mapping[str, Data], old: Data, known: Mapping[str, Currency | Setting]
) -> dict[str, Data]:
    """Under the keys that the file has for them, so that each stays on its line."""
    spelling = {identify(game, word, known): word for word in old} if isinstance(old, dict) else {}
    return {spelling.get(id, id): value for id, value in values.items()}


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

"""Reads a game's files as one.

A layer is a folder. Its files may share a section, such as `units`, but not an id within it. A later layer
(the game after the one that it extends, then the user's overlay) changes the earlier ones key by key.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from armybuilder.rules import InputError
from armybuilder.rules.errors import UnknownNameError
from armybuilder.rules.words import did_you_mean, slug
from armybuilder.storage.files import inside
from armybuilder.storage.yaml.migrations import CATALOG
from armybuilder.storage.yaml.parsing import Data
from armybuilder.storage.yaml.source import Source, Trail, get, key_in
from armybuilder.storage.yaml.spec import pairs

from .finder import yaml_files
from .report import Report

MAX_FILES = 200
REMOVE = "remove"  # as a value: take this key away
_KEYED_LISTS = {"options", "has", "starts-with"}  # lists of ids, which merge as mappings do
_NOT_INHERITED = {"name", "flavor", "text", "named", "origin", "like"}


class Clash(NamedTuple):
    """Something that a file says, and an earlier file of its layer has said already."""

    cause: str
    trail: Trail


def read_layers(folders: Sequence[Path], report: Report) -> Data:
    """The whole game as one document. `folders` are its layers, base first."""
    data: Data = {}
    for folder in folders:
        for own in ("id", "playable"):
            data.pop(own, None)
        data = merge(data, _read_layer(folder, report))
    return _inherit(data, report)


def _read_layer(folder: Path, report: Report) -> Data:
    paths, layer = yaml_files(folder), dict[str, Data]()
    if len(paths) > MAX_FILES:
        raise InputError(f"A game may have at most {MAX_FILES} files.", folder)
    version = 1
    for path in paths:
        try:
            source = Source.cached(inside(folder, path))
            sections = sections_of(source)
            if get(source.data, "format"):
                version = CATALOG.version_of(source)
        except InputError as error:
            report.add(InputError(error.cause, path, error.line))
        else:
            report.sources.append(source)
            for line, cause in source.warnings:
                report.doubt_in(source, line, cause)
            for clash in join_file(layer, CATALOG.upgrade(sections, version)):
                report.add(source.error(clash.cause, clash.trail))
    return layer


def join_file(layer: dict[str, Data], data: dict[str, Data]) -> list[Clash]:
    """Add one file's sections to its layer. Where they clash, the earlier file stands."""
    faction = get(data, "faction")
    clashes = []
    for key, value in data.items():
        section, had = slug(key), layer.get(slug(key))
        if value is None or section in ("format", "faction"):
            continue
        if section == "units" and faction and isinstance(value, dict):
            value = {id: merge({"faction": faction}, unit or {}) for id, unit in value.items()}
        if had is None:
            layer[section] = value
        elif isinstance(had, dict) and isinstance(value, dict):
            taken = set(map(slug, had))
            clashes += [
                Clash(f"“{id}” is also under “{key}” in another file. Keep one.", [key, id])
                for id in value
                if slug(id) in taken
            ]
            layer[section] = had | {id: item for id, item in value.items() if slug(id) not in taken}
        elif isinstance(had, list) and isinstance(value, list):
            layer[section] = had + value
        else:
            clashes.append(Clash(f"“{key}” is also given in another file. Keep one.", [key]))
    return clashes


def sections_of(source: Source) -> dict[str, Data]:
    """What a catalog's file says. Raises an InputError if it is not a mapping."""
    if not isinstance(source.data, dict | None):
        raise source.error("A catalog must be written as “key: value” lines.")
    return source.data or {}


def merge(base: Data, change: Data) -> Data:
    """`base` with `change` laid over it, key by key."""
    if not (isinstance(base, dict) and isinstance(change, dict)):
        return base if change is None else change
    merged, spellings = dict(base), {slug(key): key for key in base}
    for key, value in change.items():
        own = spellings.get(slug(key), key)
        if value == REMOVE:
            merged.pop(own, None)
        elif own in merged and slug(key) in _KEYED_LISTS:
            merged[own] = merge(_as_mapping(merged[own]), _as_mapping(value))
        else:
            merged[own] = merge(merged.get(own), value)
    return merged


def _as_mapping(data: Data) -> Data:
    try:
        return data if data is None else dict(pairs(data))
    except ValueError:
        return data  # checking will say what is wrong with it


def _inherit(data: Data, report: Report) -> Data:
    """Spell out each unit that is `like` another."""
    units = data.get("units")
    if not isinstance(units, dict):
        return data

    def whole(id: str, chain: tuple[str, ...]) -> Data:
        like = get(units[id], "like")
        if not isinstance(like, str):
            return units[id]
        with report.at("units", id, "like"):
            model = key_in(units, like)
            if model is None:
                raise UnknownNameError(f"Unknown unit “{like}”.{did_you_mean(like, units)}", name=like)
            if model in (*chain, id) or len(chain) > 20:
                raise InputError(f"“like” goes round in a circle: {' → '.join((*chain, id, model))}.")
            base = whole(model, (*chain, id))
            if isinstance(base, dict):
                return merge({k: v for k, v in base.items() if slug(k) not in _NOT_INHERITED}, units[id])
        return units[id]

    return data | {"units": {id: whole(id, ()) for id in units}}

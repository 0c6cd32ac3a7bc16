"""Finds game systems and their catalogues, reading only the start of each file."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from armybuilder.rules import InputError
from armybuilder.rules.words import slug

from .files import ARCHIVE_SUFFIXES, XmlFile, files_in


@dataclass(frozen=True)
class System:
    """One game's files. If `error` is set, it is all that is known of them."""

    id: str  # ours, made from its name
    name: str
    place: Path
    file: XmlFile | None = None
    catalogues: dict[str, XmlFile] = field(default_factory=dict)  # by BattleScribe's id
    unreadable: Sequence[InputError] = ()  # files beside it, any of which may be one of its catalogues
    error: InputError | None = None

    @property
    def system_id(self) -> str:
        return self.detail("id")

    @property
    def files(self) -> list[XmlFile]:
        """Its own file and its catalogues'."""
        return [file for file in (self.file, *self.catalogues.values()) if file]

    def detail(self, attribute: str) -> str:
        return (self.file and self.file.header.get(attribute)) or ""


def find_systems(place: Path) -> Iterator[System]:
    """Those in a zip, or in a folder and in the folders and zips that it holds."""
    try:
        inner = sorted(place.iterdir()) if place.is_dir() else []
        own = files_in(place, depth=0) if place.is_dir() else []
    except (OSError, InputError):
        return
    has_system = any(_is_system(file) for file in own)
    for candidate in inner:
        if candidate.name.startswith((".", "__MACOSX")):
            continue
        found = systems_in(candidate)
        if has_system and candidate.is_dir() and not any(system.file for system in found):
            with suppress(InputError):  # a folder of catalogues, beside their system
                own += files_in(candidate)
        else:
            yield from found
    yield from _systems(place, own) if place.is_dir() else systems_in(place)


def systems_in(place: Path) -> list[System]:
    """Those of one repository: a zip, or a folder, which is read as its zip would be."""
    try:
        if place.is_dir():
            return list(_systems(place, files_in(place)))
        if place.suffix.lower() in ARCHIVE_SUFFIXES and place.is_file():
            return list(_in_zip(place, place.absolute(), file_stamp(place)))
    except InputError as error:
        if not place.is_dir():
            return [_broken(place, error)]
    return []


def file_stamp(path: Path) -> tuple[int, ...]:
    """It changes when the file does. That of a zip's member is the zip's, and a folder has none."""
    file = next((each for each in (path, *path.parents) if os.path.isfile(each)), None)  # noqa: PTH113
    try:
        facts = file.stat() if file else None
    except OSError:
        return ()
    return (facts.st_mtime_ns, facts.st_ctime_ns, facts.st_size, facts.st_ino) if facts else ()


@lru_cache(maxsize=32)
def _in_zip(place: Path, *_version: object) -> tuple[System, ...]:
    """Every saved edit of any game has the zips looked through again."""
    return tuple(_systems(place, files_in(place)))


def _is_data(file: XmlFile) -> bool:
    return file.path.suffix.lower() != ".json" or file.is_json("gameSystem", "catalogue")


def _is_system(file: XmlFile) -> bool:
    try:
        return _is_data(file) and is_a(file, "gameSystem")
    except InputError:
        return False


def _systems(place: Path, files: Sequence[XmlFile]) -> Iterator[System]:
    systems: dict[str, XmlFile] = {}
    catalogues: dict[str, XmlFile] = {}
    unreadable: list[InputError] = []
    for file in files:
        try:
            if _is_data(file):
                _keep_newest(systems if is_a(file, "gameSystem") else catalogues, file)
        except InputError as error:
            unreadable.append(error)
    for id, file in systems.items():
        own = {
            key: catalogue
            for key, catalogue in catalogues.items()
            if catalogue.header.get("gameSystemId") == id
            or (len(systems) == 1 and (place.is_file() or catalogue.path.parent == file.path.parent))
        }
        name = file.header.get("name", "").strip() or file.path.stem
        try:
            file.check_version()
            yield System(_id(name), name, place, file, own, unreadable)
        except InputError as error:
            yield System(_id(name), name, place, file, error=error)
    if not systems and (unreadable or catalogues):
        lacking = InputError(
            "It has BattleScribe catalogues, but not their game system. Put its file beside them.",
            place,
        )
        yield _broken(place, unreadable[0] if unreadable else lacking)


def is_a(file: XmlFile, kind: str) -> bool:
    return str(file.header.tag).rpartition("}")[2] == kind


def _keep_newest(files: dict[str, XmlFile], file: XmlFile) -> None:
    def revision(file: XmlFile) -> tuple[int, str]:
        text = file.header.get("revision", "")
        return len(text), text

    id = file.header.get("id", "")
    files[id] = max(files.get(id, file), file, key=revision)


def _broken(place: Path, error: InputError) -> System:
    name = place.resolve().name.removesuffix(".zip").removesuffix(".bsr")
    return System(_id(name), name, place, error=error)


def _id(name: str) -> str:
    return slug(re.sub(r"[^\w\s.-]", "", name)) or "game"

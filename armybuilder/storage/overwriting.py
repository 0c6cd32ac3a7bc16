"""Keeps what is being written from replacing a file of another kind, as a slip of the name would."""

import io
import json
import re
import zipfile
from contextlib import suppress
from enum import Enum
from pathlib import Path, PurePosixPath

from armybuilder.rules import InputError
from armybuilder.storage.battles.reader import is_battle_text
from armybuilder.storage.catalog.schema import SCHEMA_TITLE
from armybuilder.storage.lists.pictures import Pictures
from armybuilder.storage.yaml.source import Source

from .archives import MAX_UNPACKED, zip_names
from .files import decode, read_bytes, real_path

_MOST_PARSED = 2**20  # characters; more would take many seconds, and no list has so many
_GAME_KEY = re.compile(r"""(?:^|[{,]\s*)["']?game["']? *: *["']?\w""", re.MULTILINE | re.IGNORECASE)
_PACKED_YAML = re.compile(r"([^/]+/game|overlays/[^/]+/[^/]+)\.ya?ml", re.IGNORECASE)


class FileKind(Enum):
    """What a file holds, as a message names it."""

    LIST = "an army list"
    BATTLE = "a battle"
    CATALOG = "a catalog or other YAML file"
    ROSTER = "a BattleScribe roster"
    DATA = "BattleScribe data"
    PDF = "a PDF"
    PICTURE = "a PNG picture"
    GAME = "a packed game"
    SCHEMA = "the catalog schema"
    ZIP = "a zip of other files"
    TEXT = "a text file"
    OTHER = "a file of another kind"


_IRREPLACEABLE = (FileKind.LIST, FileKind.BATTLE, FileKind.CATALOG, FileKind.ROSTER, FileKind.DATA)
_BATTLESCRIBE_SUFFIXES = {
    **dict.fromkeys((".ros", ".rosz"), FileKind.ROSTER),
    **dict.fromkeys((".gst", ".gstz", ".cat", ".catz"), FileKind.DATA),
}
_BATTLESCRIBE_ROOTS = {"roster": FileKind.ROSTER, "gameSystem": FileKind.DATA, "catalogue": FileKind.DATA}
_SUFFIXES = {
    FileKind.LIST: (".yaml", ".yml"),
    FileKind.BATTLE: (".yaml", ".yml"),
    FileKind.PDF: (".pdf",),
    FileKind.PICTURE: (".png",),
}


def refuse_to_replace(path: Path, writing: FileKind) -> None:
    """Raise unless the path is free, or holds an empty file or one of the kind being written."""
    try:
        real_path(path)  # which refuses a looping link
        size = path.stat().st_size
    except FileNotFoundError:
        return
    except OSError as error:
        raise InputError(f"It could not be saved: {error.strerror}.", path) from None
    if not path.is_file():
        what = "a folder" if path.is_dir() else "a device or a pipe"
        raise InputError(f"This is {what}. Name a file to write to.", path)
    if size == 0:
        return
    found = _kind_of(path, size)
    if found == writing:
        return
    if found not in _IRREPLACEABLE and path.suffix.lower() in _SUFFIXES.get(writing, ()):
        return  # a damaged one, by its name
    raise InputError(
        f"This is {found.value}, which {writing.value} would replace. Choose another name.", path
    )


def _kind_of(path: Path, size: int) -> FileKind:
    """Its content decides, since a list may have any name, and so may an earlier export."""
    suffix = path.suffix.lower()
    if suffix in _BATTLESCRIBE_SUFFIXES:
        return _BATTLESCRIBE_SUFFIXES[suffix]
    if size > MAX_UNPACKED:
        return FileKind.CATALOG if suffix in _SUFFIXES[FileKind.LIST] else FileKind.OTHER
    data = read_bytes(path, MAX_UNPACKED)
    if data.startswith(b"%PDF-"):
        return FileKind.PDF
    if data.startswith(b"\x89PNG"):
        return FileKind.PICTURE
    if zipfile.is_zipfile(io.BytesIO(data)):
        return _kind_of_zip(zip_names(path))
    try:
        text = decode(data).text
    except InputError:
        return FileKind.CATALOG if suffix in _SUFFIXES[FileKind.LIST] else FileKind.OTHER
    return _kind_of_text(text, named_yaml=suffix in _SUFFIXES[FileKind.LIST])


def _kind_of_zip(names: list[PurePosixPath]) -> FileKind:
    """In a packed game, every top folder is either a game or the overlays of games."""
    for name in names:
        if name.suffix.lower() in _BATTLESCRIBE_SUFFIXES:
            return _BATTLESCRIBE_SUFFIXES[name.suffix.lower()]
    packed = {name.parts[0] for name in names if _PACKED_YAML.fullmatch(str(name))}
    if packed and all(name.parts[0] in packed for name in names):
        return FileKind.GAME
    return FileKind.ZIP


def _kind_of_text(text: str, named_yaml: bool) -> FileKind:
    if is_battle_text(text) and _GAME_KEY.search(text):
        return FileKind.BATTLE
    top = {key.lower(): value for key, value in _top_level(text).items()}
    if isinstance(top.get("game"), str):
        return FileKind.LIST
    for root, kind in _BATTLESCRIBE_ROOTS.items():
        if list(top) == [root.lower()] or re.match(rf"\s*(<\?xml[^>]*>\s*)?<{root}\s", text):
            return kind
    if "$defs" in top and top.get("title") == SCHEMA_TITLE:
        return FileKind.SCHEMA
    exported_roster = "opponents_copy" in top
    if named_yaml and top and not exported_roster:
        return FileKind.CATALOG
    return FileKind.OTHER if "\0" in text else FileKind.TEXT


def _top_level(text: str) -> dict[str, object]:
    """The keys of JSON or YAML with their values. Of damaged YAML, the keys alone."""
    text = Pictures().lift(text)
    data: object = dict.fromkeys(re.findall(r"^([a-z][\w-]*) *:", text, re.MULTILINE), "")
    with suppress(InputError, RecursionError):
        try:
            data = json.loads(text)
        except ValueError:
            if len(text) <= _MOST_PARSED:
                data = Source(text).data
    return data if isinstance(data, dict) else {}

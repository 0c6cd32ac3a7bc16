"""The community's files, XML or JSON, plain or zipped, in a folder or a zip. Nothing is unpacked to disk."""

from __future__ import annotations

import io
import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import IO, TYPE_CHECKING

from armybuilder.rules import InputError
from armybuilder.zips import open_zip

from .json_flavour import header_from_tail, json_kind, read_json, read_json_header

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

DATA_SUFFIXES = (".gst", ".gstz", ".cat", ".catz")
ARCHIVE_SUFFIXES = (".zip", ".bsr")  # a .bsr is a repository's files in one zip
ROSTER_SUFFIXES = (".ros", ".rosz")
MAX_FILE = 64 * 2**20  # unzipped
MAX_MEMBERS = 5000
MAX_DEPTH = 2  # of folders: an unpacked repository is often in a second folder of its own name
_HEAD = 2**14  # enough for the root element's attributes

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)


@dataclass(frozen=True)
class XmlFile:
    path: Path  # for a member of a zip, the zip's path and then the member's
    opener: Callable[[ExitStack], IO[bytes]]

    @classmethod
    def at(cls, path: Path) -> XmlFile:
        return cls(path, lambda stack: stack.enter_context(path.open("rb")))

    def start(self, size: int) -> bytes:
        """Its first bytes, as they are stored."""
        with _reading(self.path), ExitStack() as stack:
            return self.opener(stack).read(size)

    def read(self, size: int = MAX_FILE + 1) -> bytes:
        """Unzipped, if it is a zip. Its suffix does not tell: some programs give a plain file a zip's."""
        stored = self._within_limit(self.start(MAX_FILE + 1))
        with _reading(self.path), ExitStack() as stack:
            if not zipfile.is_zipfile(io.BytesIO(stored)):
                return stored[:size]
            archive = stack.enter_context(open_zip(io.BytesIO(stored)))
            member = next(iter(_members(archive, self.path)), None)
            if member is None:
                raise InputError("The zip is empty.", self.path)
            if member.file_size > MAX_FILE:
                raise self._too_large()
            return self._within_limit(stack.enter_context(archive.open(member)).read(size))

    def _within_limit(self, data: bytes) -> bytes:
        if len(data) > MAX_FILE:
            raise self._too_large()
        return data

    def _too_large(self) -> InputError:
        return InputError(f"It is larger than the limit of {MAX_FILE // 2**20} MB, unzipped.", self.path)

    @cached_property
    def header(self) -> Element:
        """The root element alone, which is quick to read however long the file is."""
        head = self.start(_HEAD)
        if not json_kind(head):
            with suppress(InputError):  # telling a zip takes the file's end, so plain XML is spared that
                return self._root(head)
            head = self.read(_HEAD)
        if not json_kind(head):
            return self._root(head)
        data = self.read()
        if json_kind(head) == "catalogue":
            header = header_from_tail(data[-_HEAD:], self.path)
            if header is not None:
                return header
        return read_json_header(data, self.path)

    def is_json(self, *kinds: str) -> bool:
        """Whether it is New Recruit's JSON, with a root of one of those tags."""
        return json_kind(self.start(1000)) in kinds

    def _root(self, head: bytes) -> Element:
        from lxml import etree

        head = head.lstrip(b" \t\r\n")
        if head.lstrip(b"\xef\xbb\xbf")[:1] == b"{":
            raise InputError("It is JSON, but not a catalogue, game system or roster.", self.path)
        if b"<!DOCTYPE" in head.replace(b"\0", b""):
            raise self._declares_entities()
        parser = etree.XMLPullParser(["start"], resolve_entities=False, no_network=True)
        with self._parsing():
            parser.feed(head)
            for _, root in parser.read_events():
                return etree.Element(root.tag, dict(root.attrib))  # a copy lets go of the rest
        raise InputError("It is not a BattleScribe file.", self.path)

    def parse(self) -> Element:
        from lxml import etree

        self.check_version()
        data = self.read()
        if json_kind(data):
            return read_json(data, self.path)
        parser = etree.XMLParser(
            resolve_entities=False, no_network=True, remove_blank_text=True, remove_comments=True,
            remove_pis=True, collect_ids=False,
        )  # fmt: skip
        with self._parsing():
            root = etree.fromstring(data.lstrip(b" \t\r\n"), parser)
        if root.getroottree().docinfo.doctype:
            raise self._declares_entities()
        return root

    def check_version(self) -> None:
        version = self.header.get("battleScribeVersion") or "2.03"
        if not version.startswith("2."):
            remedy = " Saving it with BattleScribe 2 converts it." if version.startswith("1.") else ""
            cause = f"It is in BattleScribe's format {version}; only formats 2.01 to 2.03 can be read."
            raise InputError(cause + remedy, self.path)

    def _declares_entities(self) -> InputError:
        return InputError(
            "It declares a document type or entities, which BattleScribe files never do.", self.path
        )

    @contextmanager
    def _parsing(self) -> Iterator[None]:
        from lxml import etree

        try:
            yield
        except etree.XMLSyntaxError as error:
            if self.path.suffix.lower().endswith("z") and error.position == (1, 1):
                raise InputError("The zip is damaged or cut short.", self.path) from None
            cause = str(error.msg).partition(", line")[0]
            raise InputError(f"Its XML is damaged: {cause}.", self.path, error.lineno) from None


def is_roster(path: Path) -> bool:
    """Whether it is a roster of BattleScribe's or New Recruit's, rather than one of our lists."""
    return path.suffix.lower() in ROSTER_SUFFIXES or _is_json(path, "roster")


def is_game_data(path: Path) -> bool:
    """Whether it is a catalogue or a game system."""
    return path.suffix.lower() in DATA_SUFFIXES or _is_json(path, "gameSystem", "catalogue")


def _is_json(path: Path, *kinds: str) -> bool:
    try:
        return path.suffix.lower() == ".json" and XmlFile.at(path).is_json(*kinds)
    except InputError:
        return False  # whoever reads or writes it next says what is wrong


def files_in(place: Path, depth: int = MAX_DEPTH) -> list[XmlFile]:
    """The data files, and any JSON, anywhere in a zip or up to `depth` folders down, nearest first."""
    suffixes = (*DATA_SUFFIXES, ".json")
    with _reading(place):
        if place.is_dir():
            paths = [path for path in sorted(place.iterdir()) if not _is_hidden(path.name)]
            files = [XmlFile.at(path) for path in paths if _wanted(path.name, suffixes) and path.is_file()]
            for path in paths:
                if depth > 0 and os.access(path, os.R_OK | os.X_OK) and path.is_dir():
                    files += files_in(path, depth - 1)
            return files
        with open_zip(place) as archive:
            names = sorted(member.filename for member in _members(archive, place))
    return [_member(place, name) for name in names if _wanted(PurePosixPath(name).name, suffixes)]


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "__MACOSX"))


def _wanted(name: str, suffixes: tuple[str, ...]) -> bool:
    return name.lower().endswith(suffixes) and not _is_hidden(name)


def _member(archive: Path, name: str) -> XmlFile:
    def opener(stack: ExitStack) -> IO[bytes]:
        return stack.enter_context(stack.enter_context(open_zip(archive)).open(name))

    return XmlFile(archive / name.lstrip("/"), opener)


def _members(archive: zipfile.ZipFile, path: Path) -> list[zipfile.ZipInfo]:
    if len(archive.infolist()) > MAX_MEMBERS:
        raise InputError(f"A zip may hold at most {MAX_MEMBERS:,} files.", path)
    return [m for m in archive.infolist() if not m.is_dir() and not m.filename.startswith("__MACOSX/")]


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise InputError("There is no such file.", path) from None
    except OSError as error:
        raise InputError(f"It cannot be read: {error.strerror or error}.", path) from None
    except _DAMAGE as error:
        raise InputError(f"The zip is damaged or locked: {error}.", path) from None

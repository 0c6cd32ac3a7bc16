"""Reads as much of a faulty game as can be read, so that no error hides another."""

import re
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from armybuilder.rules import Game, InputError
from armybuilder.rules.errors import UnknownNameError
from armybuilder.rules.model.doubts import Doubt
from armybuilder.rules.words import slug
from armybuilder.storage.files import decode, inside, read_bytes
from armybuilder.storage.yaml.parsing import DuplicateKeyError, parse
from armybuilder.storage.yaml.source import MAX_CATALOG_FILE, Trail

from .finder import yaml_files
from .reader import read_game
from .report import CatalogError, Report

MAX_REPAIRS = 20  # of one file


class _Patient(Report):
    """Remembers where each error was, and lets the reading go on to its end."""

    def __init__(self) -> None:
        super().__init__()
        self.trails: dict[tuple[object, ...], Trail] = {}

    def locate(self, trail: Trail, cause: str) -> InputError:
        error = super().locate(trail, cause)
        self.trails[error.args] = tuple(trail)
        return error

    def raise_errors(self) -> None:
        if not self.sources:
            super().raise_errors()


@dataclass
class Salvage:
    game: Game | None = None  # without whatever was faulty
    errors: list[tuple[InputError, Trail]] = field(default_factory=list)
    report: Report = field(default_factory=Report)

    @property
    def doubts(self) -> Sequence[Doubt]:
        """None while a file cannot be read, since what it holds may settle them."""
        return () if any(not trail for _, trail in self.errors) else list(self.report.doubts)


def salvage(id: str, folders: Sequence[Path]) -> Salvage:
    """Every error in the game's layers, and the game without whatever is faulty."""
    first = _read(id, folders)
    read = {source.path for source in first.report.sources}
    unread = [error for error, _ in first.errors if error.file and error.file not in read]
    if not unread:
        return first
    # Read a copy in which the lines that stopped the parser are blank.
    with tempfile.TemporaryDirectory() as scratch:
        copies = [Path(scratch, str(at)) for at in range(len(folders))]
        errors, lost, originals = list(unread), "", {}
        for folder, copy in zip(folders, copies, strict=True):
            copy.mkdir()
            for path in yaml_files(folder):
                originals[copy / path.name] = path
                text, dropped = _repaired(folder, path, errors)
                (copy / path.name).write_text(text, encoding="utf-8")
                lost += dropped
        second = _read(id, copies)
    for source in second.report.sources:
        source.path = originals[source.path or Path()]
    found: dict[object, tuple[InputError, Trail]] = {error.args: (error, ()) for error in errors}
    for error, trail in second.errors:
        error = error.moved(originals.get(error.file or Path(), error.file), error.line)
        if not _follows_from(error, lost):
            found[error.args] = error, trail
    return Salvage(second.game, list(found.values()), second.report)


def _read(id: str, folders: Sequence[Path]) -> Salvage:
    report, game = _Patient(), None
    try:
        game = read_game(id, folders, report)
    except CatalogError:
        pass  # its errors are the report's
    except InputError as error:
        report.add(error)
    return Salvage(game, [(error, report.trails.get(error.args, ())) for error in report.errors], report)


def _repaired(folder: Path, path: Path, errors: list[InputError]) -> tuple[str, str]:
    """The text that parses, and the text that had to go. Further duplicates are added to `errors`."""
    try:
        original = decode(read_bytes(inside(folder, path), MAX_CATALOG_FILE), path).text
    except InputError:
        return "", ""
    lines, dropped = original.split("\n"), ""
    for attempt in range(MAX_REPAIRS):
        text = "\n".join(lines)
        try:
            parse(text, path)
        except InputError as error:
            # A second error of syntax is more often the echo of the first than a mistake of its own.
            may_be_echo = attempt > 0 and not isinstance(error, DuplicateKeyError)
            if may_be_echo or not error.line or error.line > len(lines):
                break
            errors.append(error)
            dropped += _blank(lines, error.line - 1)
        else:
            return text, dropped
    return "", original


def _blank(lines: list[str], start: int) -> str:
    """Empty a line and those indented under it, and give what they said."""

    def depth(line: str) -> int:
        return len(line) - len(line.lstrip())

    end = start + 1
    while end < len(lines) and (not lines[end].strip() or depth(lines[end]) > depth(lines[start])):
        end += 1
    said, lines[start:end] = lines[start:end], [""] * (end - start)
    return "\n".join([*said, ""])


def _follows_from(error: InputError, lost: str) -> bool:
    """Whether it only misses something that the lost text defines."""
    lost_ids = map(slug, re.findall(r"(\w[\w -]*):", lost))
    return isinstance(error, UnknownNameError) and slug(error.name) in lost_ids

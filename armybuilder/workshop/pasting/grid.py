"""Cuts pasted text into rows and cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from armybuilder.rules import InputError
from armybuilder.storage.files import tidy_text

MAX_ROWS = 500
MAX_COLUMNS = 100
MAX_TEXT = 10**6  # characters

SPACES = "  "
SEPARATORS = {"\t": "Tabs", ";": "Semicolons", ",": "Commas", "|": "Bars", SPACES: "Several spaces"}

_SPARE_ROWS = 20  # for titles, headings and totals
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f\u00ad\u200b\u2060\ufeff]")
_RULED = re.compile(r"[-=_:+\s]*")

Grid = list[list[str]]


def find_separator(text: str) -> str:
    """A tab, as spreadsheets copy; or else whichever cuts the most lines into the same number of cells."""
    lines = [line for line in _lines(text)[:50] if line.strip()]
    if 2 * sum("\t" in line.strip() for line in lines) >= len(lines):
        return "\t"

    def agreement(separator: str) -> int:
        widths = Counter(len(row) for row in _records(lines, separator) if len(row) > 1)
        return max(widths.values(), default=0)

    return max(SEPARATORS, key=agreement)


def read_grid(text: str, separator: str) -> Grid:
    """Rows of one length. Empty ones stay, so that the rest keep their numbers."""
    rows = [[_tidy(cell) for cell in row] for row in _records(_lines(text), separator)]
    rows = [[] if _RULED.fullmatch("".join(row)) else row for row in rows]
    if sum(map(bool, rows)) > MAX_ROWS + _SPARE_ROWS:
        raise InputError(f"At most {MAX_ROWS} rows can be pasted at once.")
    width = max((at + 1 for row in rows for at, cell in enumerate(row) if cell), default=0)
    if width > MAX_COLUMNS:
        raise InputError(f"At most {MAX_COLUMNS} columns can be pasted at once.")
    while rows and not rows[-1]:
        rows.pop()
    return [(row + [""] * width)[:width] for row in rows]


def letter(column: int) -> str:
    """A column's name in a spreadsheet: A to Z, and then AA."""
    rounds, rest = divmod(column, 26)
    return (letter(rounds - 1) if rounds else "") + chr(ord("A") + rest)


def _lines(text: str) -> list[str]:
    if len(text) > MAX_TEXT or text.count("\n") > 10 * MAX_ROWS:
        raise InputError(f"That is too much text. At most {MAX_ROWS} rows can be pasted at once.")
    return _UNSEEN.sub("", tidy_text(text)).splitlines(keepends=True)


def _tidy(cell: str) -> str:
    return "\n".join(" ".join(line.split()) for line in cell.strip().splitlines())


def _records(lines: Sequence[str], separator: str) -> Iterator[list[str]]:
    """Quotes are read as a spreadsheet writes them. A line where they make no sense is taken as it stands."""
    if separator == SPACES:
        lines, separator = [re.sub(" {2,}", "\t", line.lstrip(" ")) for line in lines], "\t"
    at = 0
    while at < len(lines):
        reader = csv.reader(islice(lines, at, None), delimiter=separator, strict=True, skipinitialspace=True)
        try:
            record = next(reader)
        except csv.Error:
            record = None
        if record is None or _swallows_cells(record, lines[at : at + reader.line_num], separator):
            yield lines[at].split(separator)
            at += 1
        else:
            yield record
            at += reader.line_num


def _swallows_cells(record: Sequence[str], lines: Sequence[str], separator: str) -> bool:
    """Whether a quote was left open, and only seems to be closed by a later one, such as that of 6"."""
    if separator == "\t":
        return any("\t" in cell for cell in record)
    whole = max(1, len(record) - 1)
    return len(lines) > 1 and all(line.count(separator) >= whole for line in lines if line.strip())

"""Finds an installed font for a character that ours lack."""

import os
import struct
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import BinaryIO


def folders() -> list[Path]:
    home = Path.home()
    windows = {"WINDIR": "Fonts", "LOCALAPPDATA": "Microsoft/Windows/Fonts"}
    return [
        *map(Path, ("/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts", "/Library/Fonts")),
        *(home / folder for folder in (".local/share/fonts", ".fonts", "Library/Fonts")),
        *(Path(os.environ[root], folder) for root, folder in windows.items() if root in os.environ),
    ]


def fonts_with(character: str) -> Iterator[Path]:
    code = ord(character)
    for file in _files():
        if any(first <= code <= last for first, last in _coverage(file)):
            yield file


@cache
def _files() -> list[Path]:
    """Plain upright faces first."""
    found = [file for folder in folders() for file in folder.rglob("*.[tT][tT][fFcC]")]
    styles = ("bold", "italic", "oblique", "light", "thin", "black", "mono", "serif", "math")
    return sorted(found, key=lambda file: (sum(word in file.name.lower() for word in styles), file))


@cache
def _coverage(file: Path) -> list[tuple[int, int]]:
    """Reads only the character map: loading each of a thousand fonts whole would take a minute."""
    try:
        with file.open("rb") as font:
            return list(_ranges(_character_map(font)))
    except (OSError, struct.error):
        return []


def _character_map(font: BinaryIO) -> bytes:
    header = font.read(16)
    font.seek(struct.unpack_from(">I", header, 12)[0] if header.startswith(b"ttcf") else 0)
    (count,) = struct.unpack(">4xH6x", font.read(12))
    tables = {tag: place for tag, *place in struct.iter_unpack(">4s4xII", font.read(16 * count))}
    if b"glyf" not in tables or b"cmap" not in tables:  # only TrueType outlines can be embedded
        return b""
    font.seek(tables[b"cmap"][0])
    return font.read(tables[b"cmap"][1])


def _ranges(table: bytes) -> Iterator[tuple[int, int]]:
    (count,) = struct.unpack_from(">2xH", table)
    for start in {start for (start,) in struct.iter_unpack(">4xI", table[4 : 4 + 8 * count])}:
        form, doubled, groups = struct.unpack_from(">H4xH4xI", table, start)
        if form == 4:
            lasts = struct.unpack_from(f">{doubled // 2}H", table, start + 14)
            firsts = struct.unpack_from(f">{doubled // 2}H", table, start + 16 + doubled)
            yield from zip(firsts, lasts, strict=True)
        elif form == 12:
            yield from struct.iter_unpack(">II4x", table[start + 16 : start + 16 + 12 * groups])

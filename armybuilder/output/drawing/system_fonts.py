"""Finds an installed font for characters that ours lack."""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from fontTools import unicodedata
from fontTools.ttLib import TTFont

_SUFFIXES = (".ttf", ".ttc", ".otf", ".otc")
_OUTLINES = ("glyf", "CFF ", "CFF2")
_STYLES = ("italic", "oblique", "light", "thin", "black", "mono", "serif", "math", "unifont")
_CJK = ("Hani", "Hira", "Kana", "Hang", "Bopo")


def folders() -> list[Path]:
    """Where Linux, macOS and Windows keep fonts."""
    home = Path.home()
    windows = {"WINDIR": "Fonts", "LOCALAPPDATA": "Microsoft/Windows/Fonts"}
    return [
        *map(Path, ("/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts", "/Library/Fonts")),
        *(home / folder for folder in (".local/share/fonts", ".fonts", "Library/Fonts")),
        *(Path(os.environ[root], folder) for root, folder in windows.items() if root in os.environ),
    ]


def fonts_with(characters: str, bold: bool = False) -> Iterator[Path]:
    """Those that have them all, best first. A font is not opened until those before it are passed over."""
    codes = set(map(ord, characters))
    for file in _ranked(unicodedata.script(characters[0]), bold):
        if codes <= _coverage(file):
            yield file


@cache
def _files() -> list[Path]:
    found = (file for folder in folders() for file in folder.rglob("*") if file.suffix.lower() in _SUFFIXES)
    return [file for file in found if "lastresort" not in file.name.lower()]  # it has a box for everything


@cache
def _ranked(script: str, bold: bool) -> list[Path]:
    """Fonts that are named for the script come first, and then plain upright ones of the right weight."""
    named = "cjk" if script in _CJK else unicodedata.script_name(script).replace(" ", "").lower()

    def rank(file: Path) -> tuple[bool, list[bool], bool, Path]:
        name = file.name.lower()
        return named not in name, [style in name for style in _STYLES], ("bold" in name) != bold, file

    return sorted(_files(), key=rank)


@cache
def _coverage(file: Path) -> frozenset[int]:
    try:
        with file.open("rb") as stream:
            font = TTFont(stream, fontNumber=0, lazy=True)
            if not any(table in font for table in _OUTLINES):
                return frozenset()
            # Reading the glyphs' real names would take most of the time.
            font.setGlyphOrder(list(map(str, range(font["maxp"].numGlyphs))))
            return frozenset(font.getBestCmap() or ())
    except Exception:  # fontTools raises all sorts for a damaged font
        return frozenset()

"""Which font prints each character, and how wide it is.

Most text is plain: our own fonts print it a character at a time, embedded by reportlab. The rest is shaped,
and drawn from its outlines, because reportlab can embed only TrueType fonts.
"""

import importlib.resources
import itertools
import threading
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from fontTools.unicodedata import script
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from .direction import has_backward, reflected, starts_backward, stretches
from .marks import Face, Style
from .shaping import Cluster, can_draw, can_join, shape
from .system_fonts import fonts_with

STAND_IN = "□"

_FOLDER = Path(str(importlib.resources.files(__package__) / "fonts"))
_FILES: dict[Face, str] = {
    "sans": "DejaVuSansCondensed.ttf",
    "bold": "DejaVuSansCondensed-Bold.ttf",
    "title": "DejaVuSerifCondensed-Bold.ttf",
    "italic": "DejaVuSerifCondensed-Italic.ttf",
}
_JOINERS = "\u200c\u200d"
_COMMON = "Zyyy"  # the script of spaces, digits, punctuation and symbols
_JOINED = {  # the scripts that cannot be read unless they are shaped
    *("Arab", "Syrc", "Nkoo", "Mong", "Tibt", "Khmr", "Mymr", "Sinh"),
    *("Deva", "Beng", "Guru", "Gujr", "Orya", "Taml", "Telu", "Knda", "Mlym"),
}
_LOCK = threading.RLock()


class _Font(TTFont):
    def addObjects(self, doc: Any) -> None:
        with _LOCK:  # subsetting moves one read position, which a preview and an export would share
            super().addObjects(doc)


class Run(NamedTuple):
    """Text in one font. If it is plain, it is in the order that it is seen in."""

    font: Path
    text: str
    width: float  # at a size of 1
    shaped: tuple[Cluster, ...] = ()
    lost: str = ""  # the characters that no font has, for which it stands in

    @property
    def gaps(self) -> int:
        """How often a style's letter spacing is added. It would pull shaped letters apart."""
        return 0 if self.shaped else len(self.text)

    @property
    def unjoined(self) -> bool:
        """Whether its script needs shaping rules that its font lacks."""
        return bool(self.shaped) and _script(self.text) in _JOINED and not can_join(self.font)


def font_name(face: Face) -> str:
    """As reportlab knows it."""
    return str(_embedded(_FOLDER / _FILES[face]).fontName)


def font_file(face: Face) -> Path:
    return _FOLDER / _FILES[face]


def embedded_font(run: Run) -> Any:
    """A plain run's font, as reportlab has it."""
    return _embedded(run.font)


@lru_cache(maxsize=16384)
def runs(text: str, face: Face, backward: bool | None = None) -> tuple[Run, ...]:
    """From left to right. Unless it is given, the text's first letter says whether it runs `backward`."""
    if backward is None:
        backward = starts_backward(text)
    found: list[Run] = []
    for stretch in stretches(text, backward):
        pieces = list(_runs(text[stretch.start : stretch.end], face, stretch.backward))
        found += reversed(pieces) if stretch.backward else pieces
    return tuple(found)


def width(text: str, style: Style) -> float:
    """In points."""
    ems, gaps = _extent(text, style.face)
    return ems * style.size + gaps * style.spacing


def letters(text: str) -> list[str]:
    """Each character together with the accents, vowel signs and joiners that follow it."""
    found: list[str] = []
    for each in text:
        if found and (each in _JOINERS or unicodedata.category(each).startswith("M")):
            found[-1] += each
        else:
            found.append(each)
    return found


@lru_cache(maxsize=65536)
def _extent(text: str, face: Face) -> tuple[float, int]:
    pieces = runs(text, face)
    return sum(run.width for run in pieces), sum(run.gaps for run in pieces)


def _runs(text: str, face: Face, backward: bool) -> Iterator[Run]:
    """In the order of reading."""
    text = "".join(map(_printable, unicodedata.normalize("NFC", text))).lstrip(_JOINERS)
    if text.isascii():
        yield _plain(text, _ours(face)[0], backward)
        return
    for _, group in itertools.groupby(letters(text), _script):
        for (font, plain), members in itertools.groupby(_fonts(list(group), face), lambda each: each[1:]):
            piece = [letter for letter, _, _ in members]
            joined = "".join(piece)
            if font is None:
                boxes = _plain(STAND_IN * len(piece), _FOLDER / _FILES["sans"])
                yield boxes._replace(lost=_lost(joined, face))
            elif plain:
                yield _plain(joined, font, backward)
            else:
                clusters = shape(joined, font, backward)
                yield Run(font, joined, sum(each.width for each in clusters), clusters)


def _fonts(word: list[str], face: Face) -> Iterator[tuple[str, Path | None, bool]]:
    """Each letter of a word in one script, its font, and whether it is plain.

    Letters join only within a font, so one that has the whole word is preferred.
    """
    whole = None if _script(word[0]) == _COMMON else _font_with("".join(word), face)
    for letter in word:
        font = whole or _font_with(letter, face)
        yield letter, font, font in _ours(face) and len(letter) == 1 and not has_backward(letter)


def _plain(text: str, font: Path, backward: bool = False) -> Run:
    seen = reflected(text) if backward else text
    return Run(font, seen, _embedded(font).stringWidth(seen, 1))


def _lost(text: str, face: Face) -> str:
    """A letter and its accent can each be in some font, and yet not in the same one."""
    return "".join(each for each in text if _font_with(each, face) is None) or text


@cache
def _printable(character: str) -> str:
    category = unicodedata.category(character)
    if character in _JOINERS:
        return character
    if category == "Cf" or "VARIATION SELECTOR" in unicodedata.name(character, ""):
        return ""
    return " " if category == "Cc" or character.isspace() else character


def _script(text: str) -> str:
    return "Arab" if text[0] == "\N{ARABIC TATWEEL}" else str(script(text[0]))


@lru_cache(maxsize=16384)
def _font_with(text: str, face: Face) -> Path | None:
    needed = "".join(each for each in text if each not in _JOINERS)
    for file in _ours(face):
        if all(_embedded(file).face.charToGlyph.get(ord(each)) for each in needed):
            return file
    if any(unicodedata.category(each) in ("Co", "Cs") for each in needed):
        return None  # a private character means something else in every font
    installed = fonts_with(needed, bold=face in ("bold", "title"))
    return next((file for file in installed if can_draw(file, needed[0])), None)


@cache
def _ours(face: Face) -> tuple[Path, ...]:
    nearest: Face = "bold" if face == "title" else "sans"
    return tuple(_FOLDER / _FILES[each] for each in (face, nearest, "sans"))


def _embedded(file: Path) -> Any:
    with _LOCK:
        return _load(file)


@cache
def _load(file: Path) -> Any:
    font = _Font(file.stem, str(file), asciiReadable=False)
    pdfmetrics.registerFont(font)
    return font

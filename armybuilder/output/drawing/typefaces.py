"""Which font prints each character, and how wide it is."""

import importlib.resources
import itertools
import threading
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from .marks import Face, Style
from .system_fonts import fonts_with

STAND_IN = "□"

_FOLDER = Path(str(importlib.resources.files(__package__) / "fonts"))
_FILES: dict[Face, str] = {
    "sans": "DejaVuSansCondensed.ttf",
    "bold": "DejaVuSansCondensed-Bold.ttf",
    "title": "DejaVuSerifCondensed-Bold.ttf",
    "italic": "DejaVuSerifCondensed-Italic.ttf",
}
_LOCK = threading.RLock()


class _Font(TTFont):
    def addObjects(self, doc: Any) -> None:
        with _LOCK:  # subsetting moves one read position, which a preview and an export would share
            super().addObjects(doc)


class Glyph(NamedTuple):
    font: str
    character: str  # what prints: the character itself, STAND_IN, or nothing
    width: float  # at a size of 1


def font_name(face: Face) -> str:
    return glyph(" ", face).font


@cache
def glyph(character: str, face: Face) -> Glyph:
    category = unicodedata.category(character)
    if category == "Cf" or "VARIATION SELECTOR" in unicodedata.name(character, ""):
        return Glyph(font_name(face), "", 0)
    if character != " " and (category == "Cc" or character.isspace()):
        return glyph(" ", face)
    ours = (_FOLDER / _FILES[each] for each in (face, "bold" if face == "title" else "sans", "sans"))
    for file in itertools.chain(ours, () if category in ("Co", "Cn", "Cs") else fonts_with(character)):
        with _LOCK:
            font = _load(file)
        if font and font.face.charToGlyph.get(ord(character)):
            return Glyph(font.fontName, character, font.stringWidth(character, 1))
    return glyph(STAND_IN, face)


@cache
def _load(file: Path) -> Any:
    try:
        font = _Font(str(file), str(file), asciiReadable=False)
    except Exception:  # reportlab raises all sorts for a font that is damaged or may not be embedded
        return None
    pdfmetrics.registerFont(font)
    return font


@lru_cache(maxsize=16384)
def runs(text: str, face: Face) -> tuple[tuple[str, str], ...]:
    """The text in stretches of one font each, with that font's name."""
    glyphs = (glyph(character, face) for character in unicodedata.normalize("NFC", text))
    stretches = itertools.groupby(glyphs, lambda each: each.font)
    return tuple((font, "".join(each.character for each in stretch)) for font, stretch in stretches)


def missing(text: str) -> list[str]:
    return [each for each in text if each != STAND_IN and glyph(each, "sans").character == STAND_IN]


def width(text: str, style: Style) -> float:
    return _width(text, style.face) * style.size + style.spacing * len(text)


@lru_cache(maxsize=65536)
def _width(text: str, face: Face) -> float:
    return sum(glyph(character, face).width for character in unicodedata.normalize("NFC", text))

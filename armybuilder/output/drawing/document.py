"""Writes pages of marks as a PDF."""

import hashlib
import io
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from ..options import Pdf
from .marks import Colour, Group, Mark, Photo, Shape, Stamp, Text
from .typefaces import STAND_IN, font_name, missing, runs

rl_config.useA85 = 0  # a slow encoding that only makes files larger

_FAR = 1000  # a stamp reaches no further from its origin


class Document:
    def __init__(self, title: str, duplex: str | None = None) -> None:
        """`duplex` is the edge to flip on, "short" or "long", for the print dialogs that heed it."""
        canvas: Any = Canvas  # its published types are wrong in places
        self._canvas = canvas = canvas(io.BytesIO(), initialFontName=font_name("sans"), invariant=True)
        canvas.setTitle(title.encode(errors="replace").decode())
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator("Army Builder")
        canvas.setViewerPreference("PrintScaling", "None")
        if duplex:
            canvas.setViewerPreference("Duplex", f"DuplexFlip{duplex.title()}Edge")
        self._forms: dict[Stamp | bytes, str] = {}
        self._characters: set[str] = set()
        self._pages = 0

    def add_page(self, width: float, height: float, marks: Iterable[Mark]) -> None:
        self._canvas.setPageSize((width, height))
        self._canvas.addLiteral(f"1 0 0 1 0 {height:.3f} cm 1 j")
        self._paint(marks, 0, 0)
        self._canvas.showPage()
        self._pages += 1

    def finish(self, warnings: Iterable[str] = ()) -> Pdf:
        found = list(warnings)
        characters = "".join(sorted(self._characters))
        if lost := missing(characters):
            names = ", ".join(
                f"{each} (U+{ord(each):04X})".encode(errors="replace").decode() for each in lost
            )
            found.append(f"No installed font has {names}, so {STAND_IN} is printed instead.")
        if backward := [each for each in characters if unicodedata.bidirectional(each) in ("R", "AL")]:
            found.append(f"Right-to-left letters print left to right, unjoined: {' '.join(backward)}.")
        return Pdf(self._canvas.getpdfdata(), self._pages, tuple(dict.fromkeys(found)))

    def _paint(self, marks: Iterable[Mark], x: float, y: float) -> None:
        canvas = self._canvas
        for mark in marks:
            if isinstance(mark, Text):
                self._write(mark, x + mark.x, y + mark.y)
            elif isinstance(mark, Shape):
                canvas.addLiteral(f"q {_origin(x + mark.x, y + mark.y)} {_painted(mark)} Q")
            elif isinstance(mark, Group) and mark.turn == 1 and not mark.clip:
                self._paint(mark.marks, x + mark.x, y + mark.y)
            elif isinstance(mark, Group):
                clip = f"{mark.clip.code} W n" if mark.clip else ""
                canvas.addLiteral(f"q {_origin(x + mark.x, y + mark.y, mark.turn)} {clip}")
                self._paint(mark.marks, 0, 0)
                canvas.addLiteral("Q")
            else:
                name = self._form(mark)
                canvas.addLiteral(f"q {_origin(x, y)}")
                canvas.doForm(name)
                canvas.addLiteral("Q")

    def _write(self, mark: Text, x: float, y: float) -> None:
        style = mark.style
        self._characters.update(mark.text)
        self._canvas.addLiteral(f"{_colour(style.colour)} rg {style.spacing:g} Tc")
        text = self._canvas.beginText(x, -y)
        for font, stretch in runs(mark.text, style.face):
            text.setFont(font, style.size)
            text.textOut(stretch)
        self._canvas.drawText(text)

    def _form(self, mark: Stamp | Photo) -> str:
        key = mark if isinstance(mark, Stamp) else mark.jpeg
        if key not in self._forms:
            name = self._forms[key] = f"S{len(self._forms)}"
            self._canvas.beginForm(name, -_FAR, -_FAR, _FAR, _FAR)
            if isinstance(mark, Stamp):
                self._paint(mark.marks, 0, 0)
            else:
                self._canvas.drawImage(_Jpeg(mark.jpeg), 0, -mark.height, mark.width, mark.height)
            self._canvas.endForm()
        return self._forms[key]


class _Jpeg(ImageReader):
    """A JPEG is embedded as it is, but reportlab would decode it just to tell it from others."""

    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        self._digest, self._dataA = hashlib.sha256(data).digest(), None

    def getRGBData(self) -> bytes:
        return self._digest


def _origin(x: float, y: float, turn: complex = 1) -> str:
    if turn == 1:
        return f"1 0 0 1 {x:.2f} {-y:.2f} cm"
    return f"{turn.real:.4f} {-turn.imag:.4f} {turn.imag:.4f} {turn.real:.4f} {x:.2f} {-y:.2f} cm"


def _painted(shape: Shape) -> str:
    fill = f"{_colour(shape.fill)} rg " if shape.fill else ""
    stroke = f"{_colour(shape.stroke)} RG {shape.weight:g} w " if shape.stroke else ""
    operator = "B" if fill and stroke else "f" if fill else "S" if stroke else "n"
    return f"{fill}{stroke}{shape.path.code} {operator}"


@lru_cache(maxsize=1024)
def _colour(colour: Colour) -> str:
    return " ".join(f"{part:.3f}" for part in colour)

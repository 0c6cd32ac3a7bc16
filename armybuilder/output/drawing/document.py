"""Writes pages of marks as a PDF."""

import io
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from armybuilder.output.options import Pdf

from .marks import Colour, Mark, MarkGroup, Photo, Shape, Stamp, Style, Text
from .shaping import EM, Cluster, ShapedGlyph, outline
from .typefaces import STAND_IN, Run, embedded_font, font_name, runs

rl_config.useA85 = 0  # a slow encoding that only makes files larger

_FAR = 1000  # a stamp reaches no further from its origin


class PdfDocument:
    def __init__(self, title: str, duplex: str | None = None, compressed: bool = True) -> None:
        """`duplex` is the edge to flip on, "short" or "long", for the print dialogs that heed it."""
        canvas: Any = Canvas  # its published types are wrong in places
        self._canvas = canvas = canvas(
            io.BytesIO(), initialFontName=font_name("sans"), invariant=True, pageCompression=compressed
        )
        canvas.setTitle(title.encode(errors="replace").decode())
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator("Army Builder")
        canvas.setViewerPreference("PrintScaling", "None")
        if duplex:
            canvas.setViewerPreference("Duplex", f"DuplexFlip{duplex.title()}Edge")
        self._forms: dict[Stamp | Photo | ShapedGlyph, str] = {}
        self._lost: set[str] = set()
        self._unjoined: set[str] = set()
        self._pages = 0

    def add_page(self, width: float, height: float, marks: Iterable[Mark]) -> None:
        self._canvas.setPageSize((width, height))
        self._canvas.addLiteral(f"1 0 0 1 0 {height:.3f} cm 1 j")
        self._paint(marks, 0, 0)
        self._canvas.showPage()
        self._pages += 1

    def finish(self, warnings: Iterable[str] = ()) -> Pdf:
        found = list(warnings)
        if self._lost:
            names = ", ".join(
                f"{each} (U+{ord(each):04X})".encode(errors="replace").decode() for each in sorted(self._lost)
            )
            found.append(f"No installed font can print {names}, so {STAND_IN} is printed instead.")
        if self._unjoined:
            found.append(
                f"The installed font cannot join the letters of {', '.join(sorted(self._unjoined))}. "
                "Install one that is made for that script, such as Noto Sans."
            )
        return Pdf(self._canvas.getpdfdata(), self._pages, tuple(dict.fromkeys(found)))

    def _paint(self, marks: Iterable[Mark], x: float, y: float) -> None:
        canvas = self._canvas
        for mark in marks:
            if isinstance(mark, Text):
                self._write(mark, x + mark.x, y + mark.y)
            elif isinstance(mark, Shape):
                canvas.addLiteral(f"q {_origin(x + mark.x, y + mark.y)} {_painted(mark)} Q")
            elif isinstance(mark, MarkGroup) and mark.turn == 1 and not mark.clip:
                self._paint(mark.marks, x + mark.x, y + mark.y)
            elif isinstance(mark, MarkGroup):
                clip = f"{mark.clip.code} W n" if mark.clip else ""
                canvas.addLiteral(f"q {_origin(x + mark.x, y + mark.y, mark.turn)} {clip}")
                self._paint(mark.marks, 0, 0)
                canvas.addLiteral("Q")
            else:
                self._place(mark, x, y)

    def _write(self, mark: Text, x: float, y: float) -> None:
        style = mark.style
        self._canvas.addLiteral(f"{_colour(style.colour)} rg {style.spacing:g} Tc")
        for run in runs(mark.text, style.face, mark.backward):
            self._lost.update(run.lost)
            if run.shaped:
                self._write_shaped(run, style, x, y)
            else:
                self._write_plain(run, style.size, x, y)
            x += run.width * style.size + run.gaps * style.spacing

    def _write_plain(self, run: Run, size: float, x: float, y: float) -> None:
        """As reportlab's text objects would, but without measuring it again."""
        font, document = embedded_font(run), self._canvas._doc
        shown = (
            f"{font.getSubsetInternalName(subset, document)} {size:g} Tf <{codes.hex()}> Tj"
            for subset, codes in font.splitString(run.text, document)
        )
        self._canvas.addLiteral(f"BT 1 0 0 1 {x:.3f} {-y:.3f} Tm {' '.join(shown)} ET")

    def _write_shaped(self, run: Run, style: Style, x: float, y: float) -> None:
        if run.unjoined:
            self._unjoined.add(run.text)
        for cluster in run.shaped:
            for glyph, place in cluster.glyphs:
                origin = complex(x, y) + place * style.size
                self._place(glyph, origin.real, origin.imag, style.size / EM)
            self._transcribe(cluster, style.size, x, y)
            x += cluster.width * style.size

    def _transcribe(self, cluster: Cluster, size: float, x: float, y: float) -> None:
        """Outlines cannot be searched or copied, so an unseen character as wide says what they spell."""
        canvas, font = self._canvas, font_name("sans")
        stretch = 100 * cluster.width / canvas.stringWidth(STAND_IN, font, 1)
        spelling = cluster.text.encode("utf-16-be").hex()
        canvas.addLiteral(f"q 3 Tr {max(stretch, 1):.1f} Tz /Span <</ActualText <feff{spelling}>>> BDC")
        text = canvas.beginText(x, -y)
        text.setFont(font, size)
        text.textOut(STAND_IN)
        canvas.drawText(text)
        canvas.addLiteral("EMC Q")

    def _place(self, mark: Stamp | Photo | ShapedGlyph, x: float, y: float, scale: float = 1) -> None:
        """The PDF holds it once, however often it is placed."""
        canvas = self._canvas
        if mark not in self._forms:
            self._forms[mark] = f"S{len(self._forms)}"
            canvas.beginForm(self._forms[mark], -_FAR, -_FAR, _FAR, _FAR)
            if isinstance(mark, Stamp):
                self._paint(mark.marks, 0, 0)
            elif isinstance(mark, Photo):
                canvas.drawImage(ImageReader(io.BytesIO(mark.jpeg)), 0, -mark.height, mark.width, mark.height)
            else:
                canvas.addLiteral(f"{outline(mark).code} f")
            canvas.endForm()
        canvas.addLiteral(f"q {_origin(x, y, scale)}")
        canvas.doForm(self._forms[mark])
        canvas.addLiteral("Q")


def _origin(x: float, y: float, turn: complex = 1) -> str:
    if turn == 1:
        return f"1 0 0 1 {x:.2f} {-y:.2f} cm"
    return f"{turn.real:.4f} {-turn.imag:.4f} {turn.imag:.4f} {turn.real:.4f} {x:.2f} {-y:.2f} cm"


# PDF's operator for a path, by whether it is filled and whether it is stroked.
_PAINT_OPERATORS = {(True, True): "B", (True, False): "f", (False, True): "S", (False, False): "n"}


def _painted(shape: Shape) -> str:
    fill = f"{_colour(shape.fill)} rg " if shape.fill else ""
    stroke = f"{_colour(shape.stroke)} RG {shape.weight:g} w " if shape.stroke else ""
    operator = _PAINT_OPERATORS[bool(fill), bool(stroke)]
    return f"{fill}{stroke}{shape.path.code} {operator}"


@lru_cache(maxsize=1024)
def _colour(colour: Colour) -> str:
    return " ".join(f"{part:.3f}" for part in colour)

"""Paints the marks that a PDF is made of on a widget, so that the window's map is the posted one."""

import cmath
import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPainter, QPainterPath, QPen, QPixmap, QRawFont

from armybuilder.gui.kit.theme import DARK, theme
from armybuilder.output.drawing.marks import Colour, Face, Mark, MarkGroup, Shape, Stamp, Text
from armybuilder.output.drawing.paths import Path
from armybuilder.output.drawing.typefaces import font_file, width

_EM = 64  # the size at which letters are outlined
_STAMP_REACH = 34  # no stamp of a map goes further from its origin


def is_dark() -> bool:
    return theme().colours is DARK


def paint_marks(painter: QPainter, marks: Iterable[Mark], stamped: bool = True) -> None:
    """If `stamped`, each stamp is painted once for each size, and then copied."""
    for mark in marks:
        if isinstance(mark, Shape):
            _paint_shape(painter, mark)
        elif isinstance(mark, Text):
            _paint_text(painter, mark)
        elif isinstance(mark, MarkGroup):
            painter.save()
            painter.translate(mark.x, mark.y)
            if mark.turn != 1:
                painter.rotate(math.degrees(cmath.phase(mark.turn)))
                painter.scale(abs(mark.turn), abs(mark.turn))
            if mark.clip:
                painter.setClipPath(_outline(mark.clip), Qt.ClipOperation.IntersectClip)
            paint_marks(painter, mark.marks, stamped)
            painter.restore()
        elif isinstance(mark, Stamp) and stamped:
            _paint_stamp(painter, mark)
        elif isinstance(mark, Stamp):
            paint_marks(painter, mark.marks, stamped=False)


def blank(wide: int, high: int) -> QPixmap:
    pixmap = QPixmap(max(wide, 1), max(high, 1))
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def picture_of(marks: Sequence[Mark], reach: float, side: int) -> QPixmap:
    """Of marks that lie within `reach` of the origin, `side` pixels across."""
    pixmap = blank(side, side)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(side / 2, side / 2)
        painter.scale(side / 2 / reach, side / 2 / reach)
        paint_marks(painter, marks, stamped=False)
    return pixmap


@lru_cache(maxsize=256)
def icon_of(stamp: Stamp, reach: float = 28) -> QIcon:
    return QIcon(picture_of([stamp], reach, 96))


def _paint_stamp(painter: QPainter, stamp: Stamp) -> None:
    """On whole pixels, so that it stays sharp and tiles leave no seams."""
    to_pixels = painter.deviceTransform()
    pixmap = _stamped(stamp, round(to_pixels.m11(), 5))
    left, top = (round(at) - pixmap.width() // 2 for at in (to_pixels.dx(), to_pixels.dy()))
    box = to_pixels.inverted()[0].mapRect(QRectF(left, top, pixmap.width(), pixmap.height()))
    painter.drawPixmap(box, pixmap, QRectF(pixmap.rect()))


@lru_cache(maxsize=1024)
def _stamped(stamp: Stamp, scale: float) -> QPixmap:
    half = math.ceil(_STAMP_REACH * scale)
    return picture_of(stamp.marks, half / scale, 2 * half)


def _paint_shape(painter: QPainter, shape: Shape) -> None:
    painter.translate(shape.x, shape.y)
    outline = _outline(shape.path)
    if shape.fill:
        painter.fillPath(outline, _colour(shape.fill))
    if shape.stroke:
        painter.strokePath(outline, _pen(shape.stroke, shape.weight))
    painter.translate(-shape.x, -shape.y)


def _paint_text(painter: QPainter, text: Text) -> None:
    """In the width that it was laid out for, even if a system's font must stand in for ours."""
    outline, extent = _lettering(text.text, text.style.face)
    painter.save()
    painter.translate(text.x, text.y)
    painter.scale(min(width(text.text, text.style) / extent, text.style.size / _EM), text.style.size / _EM)
    painter.fillPath(outline, _colour(text.style.colour))
    painter.restore()


@lru_cache(maxsize=2048)
def _lettering(text: str, face: Face) -> tuple[QPainterPath, float]:
    """With its width. Qt shapes any text that is not plain Latin."""
    outline, ours = QPainterPath(), _typeface(face)
    outline.setFillRule(Qt.FillRule.WindingFill)
    if all(ord(letter) < 0x250 or letter in "…’−" for letter in text):
        glyphs, x = ours.glyphIndexesForString(text), 0.0
        for glyph, advance in zip(glyphs, ours.advancesForGlyphIndexes(glyphs), strict=True):
            outline.addPath(ours.pathForGlyph(glyph).translated(x, 0))
            x += advance.x()
        return outline, max(x, 1)
    font = QFont()
    font.setPixelSize(_EM)
    font.setBold(face in ("bold", "title"))
    outline.addText(0, 0, font, text)
    return outline, max(outline.boundingRect().right(), 1)


@cache
def _typeface(face: Face) -> QRawFont:
    """Not installed as a font, since that could change the rest of the window's."""
    return QRawFont(str(font_file(face)), _EM, QFont.HintingPreference.PreferNoHinting)


@lru_cache(maxsize=2048)
def _outline(path: Path) -> QPainterPath:
    outline = QPainterPath()
    outline.setFillRule(Qt.FillRule.WindingFill)
    for operator, corners in path.segments:
        points = [QPointF(corner.real, corner.imag) for corner in corners]
        if operator == "m":
            outline.moveTo(points[0])
        elif operator == "l":
            outline.lineTo(points[0])
        elif operator == "c":
            outline.cubicTo(points[0], points[1], points[2])
        else:
            outline.closeSubpath()
    return outline


@lru_cache(maxsize=1024)
def _colour(colour: Colour) -> QColor:
    return QColor.fromRgbF(*colour)


@lru_cache(maxsize=1024)
def _pen(colour: Colour, weight: float) -> QPen:
    return QPen(
        _colour(colour), weight, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.RoundJoin
    )

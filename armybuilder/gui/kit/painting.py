"""What charts and rows paint with."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from .theme import Role, colour, font

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter


@contextmanager
def canvas(widget: QWidget) -> Iterator[QPainter]:
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield painter


def write(
    painter: QPainter, box: QRectF, text: str, role: Role, tone: str = "text", align: Qt.AlignmentFlag = LEFT
) -> None:
    """One line, ending in … if the box is too narrow."""
    painter.setFont(font(role))
    painter.setPen(colour(tone))
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
    draw_text(painter, box, align, fitted)


def draw_text(painter: QPainter, box: QRect | QRectF, flags: int, text: str) -> None:
    """In the direction of the text's own script, where a widget's painter would use the window's.

    It is for names. One of our sentences reads left to right, even if it starts with a name that does not.
    """
    direction = painter.layoutDirection()
    painter.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)
    painter.drawText(box, flags, text)
    painter.setLayoutDirection(direction)

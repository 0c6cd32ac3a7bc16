"""Every unit of one army against every unit of another."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QToolTip, QWidget

from armybuilder.gui.kit.painting import CENTRE, RIGHT, canvas, write
from armybuilder.gui.kit.row_list.row import line_height, text_width
from armybuilder.gui.kit.theme import PAD, TIGHT, colour
from armybuilder.gui.kit.widgets import Label, announce, frame, scrolled, side_by_side, tooltip, top_to_bottom

SMALLEST, LARGEST = (38, 24), (84, 44)  # of a cell
LONGEST_NAME, SLANT, OVERHANG = (
    150,
    0.6,
    60,
)  # the columns' names rise by SLANT for each pixel of their length
_STEPS = {Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0), Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1)}

Place = tuple[int, int]


class Tile(NamedTuple):
    figure: str
    heat: float  # from −1, wholly the second army's colour, to 1, wholly the first's
    words: str


class HeatMap(QWidget):
    chosen = Signal(int, int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows: Sequence[str] = ()
        self.columns: Sequence[str] = ()
        self.cells: dict[Place, Tile] = {}
        self.current: Place | None = None
        self._corner = QPointF()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(name)

    def begin(self, rows: Sequence[str], columns: Sequence[str]) -> None:
        self.rows, self.columns, self.cells, self.current = rows, columns, {}, None
        wide, high = (
            min(LONGEST_NAME, max((text_width(n, "small") for n in names), default=0))
            for names in (rows, columns)
        )
        self._corner = QPointF(wide + 12, high * SLANT + 20)
        size = self._corner + QPointF(len(columns) * SMALLEST[0] + OVERHANG, len(rows) * SMALLEST[1])
        self.setMinimumSize(int(size.x()), int(size.y()))
        self.update()

    def fill(self, row: int, column: int, cell: Tile) -> None:
        self.cells[row, column] = cell
        self.update()

    def box(self, place: Place) -> QRectF:
        wide = min(LARGEST[0], (self.width() - self._corner.x() - OVERHANG) / len(self.columns))
        high = min(LARGEST[1], (self.height() - self._corner.y()) / len(self.rows))
        return QRectF(self._corner.x() + place[1] * wide, self._corner.y() + place[0] * high, wide, high)

    def words(self, place: Place) -> str:
        cell = self.cells.get(place)
        return cell.words if cell else f"{self.rows[place[0]]} against {self.columns[place[1]]}"

    def paintEvent(self, event: QPaintEvent) -> None:
        line = line_height("small")
        with canvas(self) as painter:
            for i, name in enumerate(self.rows):
                box, lit = self.box((i, 0)), self.current and self.current[0] == i
                place = QRectF(0, box.top(), box.left() - 8, box.height())
                write(painter, place, name, "small", "accent" if lit else "text", RIGHT)
                for j in range(len(self.columns)):
                    if event.rect().intersects(self.box((i, j)).toAlignedRect()):
                        self._paint_cell(painter, (i, j))
            for j, name in enumerate(self.columns):
                box, lit = self.box((0, j)), self.current and self.current[1] == j
                painter.save()
                painter.translate(box.center().x() - 4, box.top() - 8)
                painter.rotate(-37)
                room = min(LONGEST_NAME, (self.width() - box.center().x()) / 0.8)
                write(painter, QRectF(0, -line / 2, room, line), name, "small", "rival" if lit else "text")
                painter.restore()

    def _paint_cell(self, painter: QPainter, place: Place) -> None:
        cell, box = self.cells.get(place), self.box(place).adjusted(1, 1, -1, -1)
        lead = cell.heat if cell else 0
        painter.setPen(Qt.PenStyle.NoPen)
        for ground in (colour("window"), colour("accent" if lead > 0 else "rival", 0.62 * abs(lead))):
            painter.setBrush(ground)
            painter.drawRoundedRect(box, 3, 3)
        if place == self.current:
            painter.setPen(colour("text"))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box, 3, 3)
        if cell:
            write(painter, box, cell.figure, "small", "text", CENTRE)

    def _place_at(self, point: QPointF) -> Place | None:
        if not self.rows:
            return None
        first = self.box((0, 0))
        i, j = (point.y() - first.top()) // first.height(), (point.x() - first.left()) // first.width()
        return (int(i), int(j)) if 0 <= i < len(self.rows) and 0 <= j < len(self.columns) else None

    def _go_to(self, place: Place | None) -> None:
        if place != self.current:
            self.current = place
            self.setAccessibleDescription(self.words(place) if place else "")
            self.setCursor(Qt.CursorShape.PointingHandCursor if place else Qt.CursorShape.ArrowCursor)
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._go_to(self._place_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        place = self._place_at(event.position())
        if place:
            self.chosen.emit(*place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = _STEPS.get(Qt.Key(event.key()))
        if step and self.rows:
            i, j = (at + by for at, by in zip(self.current, step, strict=True)) if self.current else (0, 0)
            self._go_to((i % len(self.rows), j % len(self.columns)))
            announce(self, self.accessibleDescription())
        elif self.current and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.chosen.emit(*self.current)
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            place = self._place_at(event.pos().toPointF())
            QToolTip.showText(event.globalPos(), tooltip(self.words(place)) if place else "", self)
            return True
        return super().event(event)


def map_and_findings(heat: HeatMap, about: str, notice: QWidget, bar: QWidget, findings: QLayout) -> QLayout:
    """Two panels: the map under its name, and what is to be learnt from it."""
    grid = scrolled(top_to_bottom(heat))
    title, legend = Label(heat.accessibleName(), "strong"), Label(about, "small", "muted", wrap=True)
    left = top_to_bottom(title, legend, notice, grid, bar, margins=(PAD, PAD - 4, PAD, TIGHT), spacing=2)
    left.setStretchFactor(grid, 1)
    right = frame(findings, "panel")
    right.setFixedWidth(350)
    return side_by_side(frame(left, "panel"), right, spacing=PAD)

"""A chart of each unit's price against its fair price."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from armybuilder.advice.balance import TOLERANCE, Appraisal
from armybuilder.gui.kit.painting import CENTRE, LEFT, RIGHT, canvas, write
from armybuilder.gui.kit.theme import colour
from armybuilder.rules.words import show

TONES = {"fair": "accent", "bargain": "warning", "trap": "error", "no-fighter": "muted"}


class PriceChart(QWidget):
    pointed = Signal(str)  # a unit's id

    def __init__(self) -> None:
        super().__init__()
        self.units: Sequence[Appraisal] = ()
        self.current: object = None
        self.setMouseTracking(True)
        self.setMinimumSize(300, 240)
        self.setAccessibleName("Price against fair price")

    def show_units(self, units: Sequence[Appraisal]) -> None:
        self.units = units
        most = max((max(each.price, each.fair_price) for each in units), default=1) * 1.06
        size = 10 ** math.floor(math.log10(most / 4))
        self._step = next(size * n for n in (1, 2, 5, 10) if most / (size * n) <= 7)
        self._most: float = math.ceil(most / self._step) * self._step
        self.update()

    def mark(self, id: object) -> None:
        self.current = id
        self.update()

    def _at(self, price: float, fair: float) -> QPointF:
        plot = QRectF(self.rect()).adjusted(44, 22, -16, -40)
        return plot.bottomLeft() + QPointF(price * plot.width(), -fair * plot.height()) / self._most

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.units:
            return
        most, at = self._most, self._at
        with canvas(self) as painter:
            for value in (self._step * n for n in range(round(most / self._step) + 1)):
                painter.setPen(colour("line"))
                painter.drawLines([at(0, value), at(most, value), at(value, 0), at(value, most)])
                write(painter, QRectF(0, at(0, value).y() - 9, 38, 18), show(value), "small", "muted", RIGHT)
                write(
                    painter,
                    QRectF(at(value, 0).x() - 25, at(0, 0).y() + 2, 50, 18),
                    show(value),
                    "small",
                    "muted",
                    CENTRE,
                )
            write(painter, QRectF(4, 0, 200, 16), "Fair price", "caption", "muted")
            write(
                painter,
                QRectF(0, self.height() - 18, self.width() - 8, 18),
                "Price",
                "caption",
                "muted",
                RIGHT,
            )
            plot = QRectF(at(0, most), at(most, 0)).adjusted(10, 8, -10, -8)
            write(painter, plot, "Bargains", "strong", "warning", Qt.AlignmentFlag.AlignTop)
            write(
                painter,
                plot,
                "Traps",
                "strong",
                "error",
                Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignRight,
            )
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("accent", 0.12))
            band = (
                at(0, 0),
                at(most * (1 - TOLERANCE), most),
                at(most, most),
                at(most, most / (1 + TOLERANCE)),
            )
            painter.drawPolygon(QPolygonF(band))
            for each in sorted(self.units, key=lambda each: each.entry.id == self.current):
                chosen, point = each.entry.id == self.current, at(each.price, each.fair_price)
                painter.setPen(colour("text" if chosen else "surface"))
                painter.setBrush(colour(TONES[each.verdict]))
                painter.drawEllipse(point, 5 + chosen, 5 + chosen)
                if chosen:
                    leftwards = point.x() > self.width() * 0.6
                    box = QRectF(point.x() + (-250 if leftwards else 10), point.y() - 22, 240, 18)
                    write(painter, box, each.entry.name, "strong", "text", RIGHT if leftwards else LEFT)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        def gap(each: Appraisal) -> float:
            return (self._at(each.price, each.fair_price) - event.position()).manhattanLength()

        if self.units and gap(nearest := min(self.units, key=gap)) < 24:
            self.mark(nearest.entry.id)
            self.pointed.emit(nearest.entry.id)

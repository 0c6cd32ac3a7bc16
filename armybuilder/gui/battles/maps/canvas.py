"""A map on the screen: it zooms and scrolls, and says what the mouse or the keyboard is pointing at."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QWidget

from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.theme import GAP, theme
from armybuilder.gui.kit.widgets import icon_button
from armybuilder.output.battles.chart import MapChart, Stand
from armybuilder.output.battles.scenery import SQUARE
from armybuilder.output.battles.tokens import INK, IVORY, MapToken
from armybuilder.output.drawing.marks import Mark, MarkGroup, Shape

from .easel import blank, is_dark, paint_marks

Key = Qt.Key

_WAYS: dict[int, complex] = {Key.Key_Left: -1, Key.Key_Right: 1, Key.Key_Up: -1j, Key.Key_Down: 1j}
_ZOOMS: dict[int, float] = {Key.Key_Plus: 1, Key.Key_Equal: 1, Key.Key_Minus: -1}
_ZOOM_STEP = 1.25
_SMALLEST, _READABLE, _FULL, _LARGEST = (
    0.35,
    0.56,
    1.5,
    2.0,
)  # scales. A map that fits only below the first scrolls


class Wash(NamedTuple):
    """Marks that let the map show through."""

    marks: Sequence[Mark]
    opacity: float = 1


class Spot(NamedTuple):
    """What is pointed at. Either may be empty."""

    place: str = ""
    unit: str = ""


class MapCanvas(QAbstractScrollArea):
    pointed = Signal(object)  # a Spot, whenever it is another
    pressed = Signal(object)  # by the left button, Space or Enter
    dragged = Signal(object)  # to another spot, with the button held
    released = Signal(object)
    backed = Signal()  # by Escape or the right button
    typed = Signal(int)  # any other key
    moved = Signal()  # the map has been scrolled or has changed its size

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setMouseTracking(True)
        self.viewport().setAutoFillBackground(False)
        self.setMinimumSize(240, 160)
        self.chart: MapChart | None = None
        self.spot = Spot()
        self.stands: dict[str, Stand] = {}
        self.scale = 1.0
        self._zoom: float | None = None  # the scale that the user chose
        self._by_keys = False
        self._panning: QPointF | None = None
        self._tokens: Sequence[MapToken] = ()
        self._under: Sequence[Wash] = ()
        self._over: Sequence[Wash] = ()
        self._land: list[Mark] | None = None
        self._pictures: dict[str, QPixmap] = {}  # of the land and of the armies, as they are now seen
        theme().changed.connect(self._relight)

    def sizeHint(self) -> QSize:
        return QSize(800, 520)

    def zoom_buttons(self) -> list[QWidget]:
        return [
            icon_button("magnify-minus-outline", "Zoom out (−)", lambda: self.zoom(-1)),
            icon_button("magnify-plus-outline", "Zoom in (+)", lambda: self.zoom(1)),
        ]

    def show_chart(self, chart: MapChart) -> None:
        """Tokens are to be shown afresh. The zoom stays if the size does."""
        if not self.chart or (chart.width, chart.height) != (self.chart.width, self.chart.height):
            self._zoom = None
        if self.spot.place not in chart.places:
            self.spot = Spot()
        self.chart, self._land = chart, None
        self._tokens, self.stands = (), {}
        self._measure()

    def show_tokens(self, tokens: Sequence[MapToken]) -> None:
        if self.chart and tokens != self._tokens:
            self._tokens, self.stands = tokens, self.chart.stands(tokens)
            self._pictures.pop("armies", None)
            spots = self._spots_in(self.spot.place)
            if self.spot not in spots:
                self.spot = Spot(self.spot.place) if self.chart.holds_many else spots[0]
            self.viewport().update()

    def show_washes(self, under: Sequence[Wash], over: Sequence[Wash] = ()) -> None:
        """Under the tokens, and over them."""
        self._under, self._over = under, over
        self.viewport().update()

    def on_screen(self, point: complex) -> QPointF:
        """Where a point of the chart is, in the viewport."""
        at = self._origin() + point * self.scale
        return QPointF(at.real, at.imag)

    def spot_at(self, position: QPointF) -> Spot:
        if not self.chart or not QRectF(self.viewport().rect()).contains(position):
            return Spot()
        point = self._on_chart(position)
        for name, (centre, scale) in self.stands.items():
            if max(abs((point - centre).real), abs((point - centre).imag)) < scale * SQUARE / 2:
                return Spot(self.chart.place_at(centre), name)
        return Spot(self.chart.place_at(point))

    def point_at(self, spot: Spot) -> None:
        if spot != self.spot:
            self.spot = spot
            self.viewport().update()
            self.pointed.emit(spot)

    def go_to(self, spot: Spot) -> None:
        """Point at it, and scroll it into view."""
        if self.chart and spot.place:
            at, margin = self.on_screen(self.chart.centre(spot.place)), 2 * SQUARE * self.scale
            for bar, along, room in (
                (self.horizontalScrollBar(), at.x(), self.viewport().width()),
                (self.verticalScrollBar(), at.y(), self.viewport().height()),
            ):
                if not 0 < along < room:
                    bar.setValue(bar.value() + round(along - room / 2))
                else:
                    bar.setValue(bar.value() + round(min(0, along - margin) + max(0, along - room + margin)))
        self.point_at(spot)

    def zoom(self, steps: float, about: QPointF | None = None) -> None:
        if not self.chart:
            return
        about = about or QRectF(self.viewport().rect()).center()
        point = self._on_chart(about)
        self._zoom = min(max((self._zoom or self.scale) * _ZOOM_STEP**steps, self._fit()), _LARGEST)
        self._measure()
        drift = (self.on_screen(point) - about).toPoint()
        self._scroll_by(drift)

    def _scroll_by(self, step: QPoint) -> None:
        self.horizontalScrollBar().setValue(self.horizontalScrollBar().value() + step.x())
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() + step.y())

    def _fit(self) -> float:
        assert self.chart
        room = self.maximumViewportSize() - QSize(2 * GAP, 2 * GAP)
        return min(room.width() / self.chart.width, room.height() / self.chart.height, _FULL)

    def _measure(self) -> None:
        if not self.chart:
            return
        fit = self._fit()
        wanted = max(self._zoom, fit) if self._zoom else fit
        if not self._zoom and fit < _SMALLEST:
            wanted = _READABLE
        half = SQUARE / 2 * self.devicePixelRatioF()  # must be whole pixels, or the squares leave seams
        self.scale = max(1, math.floor(wanted * half)) / half
        for bar, extent, room in (
            (self.horizontalScrollBar(), self.chart.width, self.viewport().width()),
            (self.verticalScrollBar(), self.chart.height, self.viewport().height()),
        ):
            bar.setRange(0, 0 if wanted <= fit else max(0, math.ceil(extent * self.scale - room)))
            bar.setPageStep(room)
            bar.setSingleStep(SQUARE // 3)
        self.scrollContentsBy(0, 0)

    def _origin(self) -> complex:
        assert self.chart
        ratio, room = self.devicePixelRatioF(), self.viewport().size()
        x = max(0, (room.width() - self.chart.width * self.scale) / 2) - self.horizontalScrollBar().value()
        y = max(0, (room.height() - self.chart.height * self.scale) / 2) - self.verticalScrollBar().value()
        return complex(round(x * ratio), round(y * ratio)) / ratio

    def _on_chart(self, position: QPointF) -> complex:
        return (complex(position.x(), position.y()) - self._origin()) / self.scale

    def _spots_in(self, place: str) -> list[Spot]:
        return [Spot(place, token.name) for token in self._tokens if token.at == place] or [Spot(place)]

    def _relight(self) -> None:
        self._land = None
        self.scrollContentsBy(0, 0)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._pictures.clear()
        self.viewport().update()
        self.moved.emit()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.chart:
            return
        if any(each.devicePixelRatio() != self.devicePixelRatioF() for each in self._pictures.values()):
            self._measure()
        if self._land is None:
            self._land = self.chart.land(is_dark())
        if "land" not in self._pictures:
            self._pictures["land"] = self._picture(self._land)
        if "armies" not in self._pictures:
            self._pictures["armies"] = self._picture(self.chart.armies(self._tokens))
        with QPainter(self.viewport()) as painter:
            painter.drawPixmap(0, 0, self._pictures["land"])
            clearings = Wash(self.chart.clearings(self._tokens, is_dark()))
            self._paint_washes(painter, [clearings, *self._under, self._cursor()])
            painter.drawPixmap(0, 0, self._pictures["armies"])
            self._paint_washes(painter, self._over)

    def _picture(self, marks: Sequence[Mark]) -> QPixmap:
        """Of those that are in view."""
        ratio, room = self.devicePixelRatioF(), self.viewport().size()
        pixmap = blank(math.ceil(room.width() * ratio), math.ceil(room.height() * ratio))
        pixmap.setDevicePixelRatio(ratio)
        first = self._on_chart(QPointF(0, 0)) - SQUARE * (1 + 1j)
        last = self._on_chart(QPointF(room.width(), room.height())) + SQUARE * (1 + 1j)
        seen = [
            mark
            for mark in marks
            if not isinstance(mark, MarkGroup)
            or (first.real < mark.x < last.real and first.imag < mark.y < last.imag)
        ]
        with QPainter(pixmap) as painter:
            self._paint_washes(painter, [Wash(seen)])
        return pixmap

    def _paint_washes(self, painter: QPainter, washes: Sequence[Wash]) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(self.on_screen(0))
        painter.scale(self.scale, self.scale)
        for marks, opacity in washes:
            painter.setOpacity(opacity)
            paint_marks(painter, marks)
        painter.restore()

    def _cursor(self) -> Wash:
        if not (self.chart and self.spot.place):
            return Wash(())
        at, outline = self.chart.centre(self.spot.place), self.chart.outline(self.spot.place)
        if self.spot.unit in self.stands:
            at, outline = self.stands[self.spot.unit].centre, self.stands[self.spot.unit].outline
        edges = [
            Shape(at.real, at.imag, outline, None, ink, weight) for ink, weight in ((INK, 5), (IVORY, 2.5))
        ]
        return Wash(edges, 1 if self._by_keys and self.hasFocus() else 0.55)

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._by_keys = False
        if event.button() == Qt.MouseButton.LeftButton:
            self.point_at(self.spot_at(event.position()))
            self.pressed.emit(self.spot)
        elif event.button() == Qt.MouseButton.RightButton:
            self.backed.emit()
        else:
            self._panning = event.position()

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._by_keys = False
        if self._panning is not None:
            self._scroll_by((self._panning - event.position()).toPoint())
            self._panning = event.position()
            return
        before = self.spot
        self.point_at(self.spot_at(event.position()))
        if event.buttons() & Qt.MouseButton.LeftButton and self.spot != before:
            self.dragged.emit(self.spot)

    @guarded
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._panning = None
        if event.button() == Qt.MouseButton.LeftButton:
            self.released.emit(self.spot_at(event.position()))

    @guarded
    def leaveEvent(self, event: QEvent) -> None:
        if not self._by_keys:
            self.point_at(Spot())

    @guarded
    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    @guarded
    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(event.angleDelta().y() / 120, event.position())
        else:
            super().wheelEvent(event)

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, commands = event.key(), Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        if not self.chart or event.modifiers() & commands:
            event.ignore()
            return
        self._by_keys = True
        if key in _WAYS or key == Key.Key_Period:
            self.go_to(self._next_spot(self.chart, _WAYS.get(key, 0)))
        elif key in _ZOOMS:
            self.zoom(_ZOOMS[key])
        elif key in (Key.Key_Space, Key.Key_Return, Key.Key_Enter):
            if not event.isAutoRepeat():  # or holding it would confirm what it chose
                self.pressed.emit(self.spot)
                self.released.emit(self.spot)
        elif key == Key.Key_Escape:
            self.backed.emit()
        else:
            self.typed.emit(key)

    def _next_spot(self, chart: MapChart, way: complex) -> Spot:
        """With no way to go, the next of the units that share its place, and then the place itself."""
        if not self.spot.place:
            middle = chart.place_at(self._on_chart(QRectF(self.viewport().rect()).center()))
            return self._spots_in(middle or next(iter(chart.places)))[0]
        if way:
            place = chart.beside(self.spot.place, way)
            return Spot(place) if chart.holds_many else self._spots_in(place)[0]
        spots = self._spots_in(self.spot.place)
        spots += [Spot(self.spot.place)] if chart.holds_many else []
        return spots[(spots.index(self.spot) + 1) % len(spots)] if self.spot in spots else spots[0]

"""A picture under a card's outline, to drag, zoom and turn."""

from dataclasses import replace

from PIL import Image
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.painting import CENTRE, canvas, write
from armybuilder.gui.kit.theme import colour
from armybuilder.output.cards.art_face import PHOTO_RIBBON
from armybuilder.output.pictures import CARD_PIXELS, backdrop, dots_per_inch, turned
from armybuilder.rules.model.art import Framing, Size, zoom_to_fit

ZOOM_STEP = 1.1

_MIDDLE = (CARD_PIXELS[0] / 2, CARD_PIXELS[1] / 2)
_STEP, _FINE_STEP = 30, 3  # of an arrow key, in the card's pixels
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def qt_image(picture: Image.Image) -> QImage:
    """Of an RGB picture. Safe on any thread."""
    data = picture.tobytes()
    return QImage(data, picture.width, picture.height, 3 * picture.width, QImage.Format.Format_RGB888).copy()


class ArtStage(QWidget):
    changed = Signal()

    def __init__(self, picture: Image.Image, framing: Framing, name: str) -> None:
        """`name` is the unit's, for the ribbon that will cover part of the picture."""
        super().__init__()
        self.picture, self.framing, self.name = picture, framing, name
        self._grip: tuple[QPointF, Framing] | None = None  # where a drag began, and how the picture lay
        self._turn_images()
        self.setAccessibleName("The picture on the card")
        self.setAccessibleDescription("The arrow keys move it, and plus and minus zoom it.")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(420, 260)

    @property
    def extent(self) -> Size:
        """The picture's size, as it is turned."""
        return self._image.width(), self._image.height()

    @property
    def least_zoom(self) -> float:
        return zoom_to_fit(self.extent, CARD_PIXELS)

    @property
    def dots_per_inch(self) -> int:
        return dots_per_inch(self.extent, self.framing)

    @property
    def card(self) -> QRectF:
        """Where the card lies, with room around it to show what is cut off."""
        scale = min(0.74 * self.width() / CARD_PIXELS[0], 0.7 * self.height() / CARD_PIXELS[1])
        card = QRectF(0, 0, CARD_PIXELS[0] * scale, CARD_PIXELS[1] * scale)
        card.moveCenter(QRectF(self.rect()).center())
        return card

    def zoom_to(self, zoom: float, about: Size = _MIDDLE) -> None:
        self._show(self.framing.zoomed(zoom, self.extent, CARD_PIXELS, about))

    def zoom_by(self, steps: float, about: Size = _MIDDLE) -> None:
        self.zoom_to(self.framing.zoom * ZOOM_STEP**steps, about)

    def fit(self) -> None:
        """Show the whole picture."""
        self._show(Framing(zoom=self.least_zoom, turn=self.framing.turn))

    def fill(self) -> None:
        """Cover the card, as a picture does at first."""
        self._show(replace(Framing.usual(self.extent), turn=self.framing.turn))

    def turn(self, degrees: int) -> None:
        """Clockwise. The picture then fits or fills the card afresh."""
        was_whole = self.framing.zoom < 1
        self.framing = Framing(turn=(self.framing.turn + degrees) % 360)
        self._turn_images()
        if was_whole:
            self.fit()
        else:
            self.fill()

    def _turn_images(self) -> None:
        picture = turned(self.picture, self.framing)
        self._image, self._backdrop = qt_image(picture), qt_image(backdrop(picture))

    def _show(self, framing: Framing) -> None:
        self.framing = framing
        self.update()
        self.changed.emit()

    def _in_card_pixels(self, distance: QPointF) -> Size:
        scale = CARD_PIXELS[0] / self.card.width()
        return distance.x() * scale, distance.y() * scale

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._grip = event.position(), self.framing
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self.update()

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip:
            start, framing = self._grip
            right, down = self._in_card_pixels(event.position() - start)
            self._show(framing.moved(right, down, self.extent, CARD_PIXELS))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.update()

    @guarded
    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self._grip:
            self.zoom_by(
                event.angleDelta().y() / 120, self._in_card_pixels(event.position() - self.card.topLeft())
            )

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        direction = _ARROWS.get(Qt.Key(event.key()))
        if direction is None:
            super().keyPressEvent(event)
            return
        step = _FINE_STEP if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else _STEP
        self._show(self.framing.moved(direction[0] * step, direction[1] * step, self.extent, CARD_PIXELS))

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        card = self.card
        box = self.framing.box(self.extent, (card.width(), card.height()))
        around = QPainterPath()
        around.addRect(QRectF(self.rect()))
        around.addRect(card)
        with canvas(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(self.rect(), colour("rail"))
            painter.drawImage(card, self._backdrop)
            painter.drawImage(QRectF(*box).translated(card.topLeft()), self._image)
            painter.fillPath(around, colour("rail", 0.72))
            self._paint_ribbon(painter, card)
            if self._grip:
                _paint_thirds(painter, card)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor("white") if self.hasFocus() else colour("on_rail", 0.6), 2))
            painter.drawRect(card)

    def _paint_ribbon(self, painter: QPainter, card: QRectF) -> None:
        left, top, width, height = PHOTO_RIBBON
        ribbon = QRectF(
            card.left() + left * card.width(),
            card.top() + top * card.height(),
            width * card.width(),
            height * card.height(),
        )
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(255, 255, 255, 220))  # as on paper, whatever the theme
        painter.drawRoundedRect(ribbon, 4, 4)
        write(painter, ribbon.adjusted(8, 0, -8, 0), self.name, "title", "rail", align=CENTRE)


def _paint_thirds(painter: QPainter, card: QRectF) -> None:
    painter.setPen(QColor(255, 255, 255, 110))
    for third in (1 / 3, 2 / 3):
        x, y = card.left() + third * card.width(), card.top() + third * card.height()
        painter.drawLine(QPointF(x, card.top()), QPointF(x, card.bottom()))
        painter.drawLine(QPointF(card.left(), y), QPointF(card.right(), y))

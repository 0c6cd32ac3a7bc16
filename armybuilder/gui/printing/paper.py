"""A page of a PDF, shown as paper."""

from PySide6.QtCore import QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from armybuilder.gui.kit.theme import colour

_SHADOW = 5


def page_image(pdf: bytes, page: int, width: float, height: float) -> QImage:
    """As large as fits in so many pixels. Safe on any thread."""
    from armybuilder.output.raster import render_page

    pixels = render_page(pdf, page, within=(max(width, 16), max(height, 16)))
    return QImage(pixels.data, pixels.width, pixels.height, pixels.stride, QImage.Format.Format_RGB888).copy()


class Paper(QWidget):
    resized = Signal()
    clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self._message = ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def room(self) -> tuple[float, float]:
        """The most that a page can take up, in the screen's own pixels."""
        ratio = self.devicePixelRatioF()
        return (self.width() - 2 * _SHADOW) * ratio, (self.height() - 2 * _SHADOW) * ratio

    def show_image(self, image: QImage) -> None:
        self.image = image
        self.update()

    def show_message(self, text: str) -> None:
        self._message = text
        self.show_image(QImage())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.image.isNull():
                painter.setPen(colour("muted"))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect(), flags, self._message)
                return
            size = QSizeF(self.image.size())
            fitted = size.scaled(QSizeF(*self.room), Qt.AspectRatioMode.KeepAspectRatio)
            # An image drawn for this size is shown pixel for pixel, which keeps small type sharp.
            size = (size if abs(fitted.width() - size.width()) < 3 else fitted) / self.devicePixelRatioF()
            left, top = (self.width() - size.width()) // 2, (self.height() - size.height()) // 2
            page = QRectF(left, top, size.width(), size.height())
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 16))
            for spread in range(1, _SHADOW):
                painter.drawRoundedRect(
                    page.adjusted(-spread, 1 - spread, spread, 1 + spread), spread, spread
                )
            painter.drawImage(page, self.image)

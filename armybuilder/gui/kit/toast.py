"""A passing message, over the foot of the window."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from .theme import WIDE
from .widgets import Banner, Tone, announce


class Toast(Banner):
    def __init__(self, over: QWidget) -> None:
        super().__init__(closable=True)
        self.setProperty("floating", True)
        self.setParent(over)
        self.hide()
        self._over = over
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)

    def announce(self, text: str, tone: Tone) -> None:
        self.say(text, tone)
        self.setAccessibleName(text)
        width = min(self.fontMetrics().horizontalAdvance(text) + 96, 640, self._over.width() - 2 * WIDE)
        height = self.heightForWidth(width)
        self.setGeometry((self._over.width() - width) // 2, self._over.height() - height - 56, width, height)
        self.raise_()
        announce(self, text)
        self._timer.start(2500 + len(text) * (40 if tone == "good" else 90))  # time to read it

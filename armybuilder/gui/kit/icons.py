"""Material Design icons, by name, in the colours of whichever theme is present when they are painted.

Only QtAwesome's font is used: importing the package would load twelve, and take longer than the window does.
"""

import importlib.util
import json
from functools import cache
from pathlib import Path

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QIconEngine, QPainter, QPixmap

from .theme import colour


@cache
def _typeface() -> tuple[str, dict[str, str]]:
    package = importlib.util.find_spec("qtawesome")
    assert package and package.origin
    folder = Path(package.origin).with_name("fonts")
    id = QFontDatabase.addApplicationFont(str(next(folder.glob("materialdesignicons6*.ttf"))))
    codes = json.loads(next(folder.glob("materialdesignicons6*.json")).read_bytes())
    return QFontDatabase.applicationFontFamilies(id)[0], codes


@cache
def _font(size: int) -> QFont:
    font = QFont(_typeface()[0])
    font.setPixelSize(max(size, 1))
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font


def paint_icon(painter: QPainter, rect: QRect | QRectF, name: str, ink: str | QColor, size: int = 16) -> None:
    """Centre an icon in `rect`. This changes the painter's pen and font."""
    painter.setFont(_font(size))
    painter.setPen(colour(ink) if isinstance(ink, str) else ink)
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, chr(int(_typeface()[1][name], 16)))


class _Engine(QIconEngine):
    def __init__(self, name: str, token: str) -> None:
        super().__init__()
        self.name, self.token = name, token

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        painter.save()
        token = "outline" if mode == QIcon.Mode.Disabled else self.token
        side = min(rect.width(), rect.height())
        paint_icon(painter, QRect(rect.left(), rect.top(), side, rect.height()), self.name, token, side)
        painter.restore()

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        pixmap.fill(Qt.GlobalColor.transparent)
        if not pixmap.isNull():
            with QPainter(pixmap) as painter:
                self.paint(painter, QRect(QPoint(), size), mode, state)
        return pixmap

    def clone(self) -> QIconEngine:
        return _Engine(self.name, self.token)


@cache
def icon(name: str, token: str = "muted") -> QIcon:
    """Such as `icon("sword-cross", "accent")`. The names are those of QtAwesome's `mdi6` set."""
    return QIcon(_Engine(name, token))


def app_icon() -> QIcon:
    return QIcon(str(Path(__file__).with_name("icon.svg")))

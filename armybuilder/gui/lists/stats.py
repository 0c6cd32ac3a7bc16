"""A unit's stats as a strip of tiles. A changed stat is marked, and each opens its receipt."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QWidget

from armybuilder.gui.kit.row_list.row import line_height, text_width
from armybuilder.gui.kit.theme import RADIUS, TIGHT, colour, font
from armybuilder.gui.kit.widgets import clear, tooltip
from armybuilder.rules import Stat, Unit

from .receipts import ReceiptPopup, stat_rows

MAX_ACROSS = 7


class _Tile(QAbstractButton):
    def __init__(self, stat: Stat) -> None:
        super().__init__()
        self.stat, self.altered = stat, False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(tooltip(f"{stat.text}\nClick for its receipt.".strip(), stat.name))

    def sizeHint(self) -> QSize:
        return QSize(36, line_height("strong") + line_height("small") + 9)

    def show_value(self, text: str, altered: bool) -> None:
        if (text, altered) != (self.text(), self.altered):
            self.altered = altered
            self.setText(text)
            self.setAccessibleName(f"{self.stat.name} {text}")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        stat, split = self.stat, line_height("small") + 4
        name = stat.name if text_width(stat.name, "small") <= self.width() - 2 else stat.short or stat.name
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colour("accent") if self.hasFocus() or self.underMouse() else colour("line", 0))
            painter.setBrush(colour("accent_wash" if self.altered else "window"))
            painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), RADIUS, RADIUS)
            for text, role, tone, box in (
                (name, font("small"), "muted", QRect(0, 4, self.width(), split - 4)),
                (self.text(), font("strong"), "accent" if self.altered else "text",
                 QRect(0, split, self.width(), self.height() - split - 4)),
            ):  # fmt: skip
                painter.setFont(role)
                painter.setPen(colour(tone))
                text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


class StatStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tiles: dict[str, _Tile] = {}
        self._unit: Unit | None = None
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(TIGHT)

    def show_unit(self, unit: Unit) -> None:
        self._unit = unit
        stats = [unit.game.stats[id] for id in unit.stats]
        if stats != [tile.stat for tile in self.tiles.values()]:
            self._build(stats)
        for id, value in unit.stats.items():
            base = unit.entry.stats.get(id)
            altered = (
                isinstance(base, int | float | str) and base != value and base != unit.game.stats[id].default
            )
            self.tiles[id].show_value(unit.game.stats[id].show(value), altered)

    def _build(self, stats: list[Stat]) -> None:
        clear(self._grid)
        self.tiles = {stat.id: _Tile(stat) for stat in stats}
        lines = max(1, -(-len(stats) // MAX_ACROSS))
        for at, tile in enumerate(self.tiles.values()):
            tile.clicked.connect(self._show_receipt)
            self._grid.addWidget(tile, *divmod(at, -(-len(stats) // lines)))

    def _show_receipt(self) -> None:
        tile = self.sender()
        if self._unit and isinstance(tile, _Tile):
            ReceiptPopup(
                self, stat_rows(self._unit, tile.stat.id), self.mapToGlobal(self.rect().bottomRight())
            )

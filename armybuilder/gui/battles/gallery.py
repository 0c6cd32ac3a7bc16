"""Battles as cards, each with a sketch of its ground."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.icons import paint_icon
from armybuilder.gui.kit.painting import canvas, write
from armybuilder.gui.kit.row_list.row import line_height
from armybuilder.gui.kit.theme import GAP, PAD, RADIUS, colour
from armybuilder.gui.kit.widgets import literal
from armybuilder.play import Battle

ACROSS, SKETCH_HEIGHT = 3, 136


class BattleCard(QAbstractButton):
    def __init__(self, title: str, game: str, about: str, battle: Battle | None = None) -> None:
        super().__init__()
        self._lines, self._battle = (game, title, about), battle
        self.setText(literal(title))
        self.setAccessibleDescription(f"{game}. {about}")
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(240, SKETCH_HEIGHT + 3 * line_height("body") + 2 * PAD)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        sketch = QRectF(whole.left(), whole.top(), whole.width(), SKETCH_HEIGHT)
        outline = QPainterPath()
        outline.addRoundedRect(whole, RADIUS + 2, RADIUS + 2)
        with canvas(self) as painter:
            painter.setClipPath(outline)
            painter.fillRect(sketch, colour("window" if self._battle else "accent_wash"))
            if self._battle:
                paint_sketch(painter, sketch, self._battle)
            else:
                paint_icon(painter, sketch, "plus-circle-outline", "accent", 44)
            painter.setClipping(False)
            lit = self.underMouse() or self.hasFocus()
            painter.strokePath(
                outline, QPen(colour("accent" if lit else "line"), 2 if self.hasFocus() else 1)
            )
            game, title, about = self._lines
            step = line_height("body") + 2
            box = QRectF(whole.left() + PAD, sketch.bottom() + GAP + 2, whole.width() - 2 * PAD, step)
            write(painter, box, game, "caption", "accent")
            write(painter, box.translated(0, step), title, "strong")
            write(painter, box.translated(0, 2 * step), about, "small", "muted")


class BattleGallery(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.grid.setSpacing(PAD)
        for column in range(ACROSS):
            self.grid.setColumnStretch(column, 1)

    def add(self, card: BattleCard) -> None:
        self.grid.addWidget(card, *divmod(self.grid.count(), ACROSS))


def paint_sketch(painter: QPainter, box: QRectF, battle: Battle) -> None:
    paint_icon(painter, box, "sword-cross", "outline", 44)

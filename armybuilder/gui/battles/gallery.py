"""Battles as cards, each with a picture of its ground."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from armybuilder.combat import BOTH
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.painting import RIGHT, canvas, write
from armybuilder.gui.kit.row_list.row import line_height, text_width
from armybuilder.gui.kit.theme import GAP, PAD, RADIUS, colour
from armybuilder.gui.kit.widgets import clear, literal
from armybuilder.gui.parts.wording import plural
from armybuilder.output.battles.picture import chart_of
from armybuilder.output.battles.tokens import badge, token_of
from armybuilder.output.drawing.marks import Mark, MarkGroup
from armybuilder.play import Battle

from .maps.easel import blank, is_dark, paint_marks

MOST_IN_ONE_COLUMN = 2
LOWEST, TALLEST = 150, 320  # of a card
MOST_IN_A_RANK, RANK_STEP = 7, 60  # of the units that stand for a battle at the table


class BattleCard(QPushButton):
    def __init__(self, battle: Battle) -> None:
        super().__init__()
        self.battle = battle
        turn = battle.board.turn
        state = battle.verdict or (f"At turn {turn}" if turn > 1 else "Ready to begin")
        self._about = f"{battle.battlefield.game_name} · {plural(len(battle.board.pieces), 'unit')} · {state}"
        self._picture, self._pictured_as = QPixmap(), (QSize(), False)
        self.setText(literal(battle.title))
        self.setAccessibleDescription(self._about)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAutoDefault(True)  # so that Enter opens it
        self.setMaximumHeight(TALLEST)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        whole, line = QRectF(self.rect()).adjusted(1, 1, -1, -1), line_height("body")
        top = whole.adjusted(0, 0, 0, -2 * line - 2 * GAP - 2)
        words = QRectF(whole.left() + PAD, top.bottom() + GAP, whole.width() - 2 * PAD, line)
        outline = QPainterPath()
        outline.addRoundedRect(whole, RADIUS + 2, RADIUS + 2)
        lit = self.underMouse() or self.hasFocus()
        with canvas(self) as painter:
            painter.fillPath(outline, colour("surface"))
            painter.setClipPath(outline)
            picture = self._picture_for(top.size())
            painter.drawPixmap(top, picture, QRectF(picture.rect()))
            painter.setClipping(False)
            painter.strokePath(
                outline, QPen(colour("accent" if lit else "line"), 2 if self.hasFocus() else 1)
            )
            write(
                painter,
                words.adjusted(0, 0, -text_width("Play", "strong") - GAP, 0),
                self.battle.title,
                "strong",
            )
            write(painter, words, "Play", "strong", "accent", RIGHT)
            write(painter, words.translated(0, line + 1), self._about, "small", "muted")

    def _picture_for(self, room: QSizeF) -> QPixmap:
        wanted = (room * self.devicePixelRatioF()).toSize(), is_dark()
        if wanted != self._pictured_as:
            self._picture, self._pictured_as = _picture_of(self.battle, *wanted), wanted
        return self._picture


class BattleGallery(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(PAD)

    def show_cards(self, cards: Sequence[BattleCard]) -> None:
        clear(self._grid)
        for row in range(self._grid.rowCount()):
            self._grid.setRowMinimumHeight(row, 0)
        across = 1 if len(cards) <= MOST_IN_ONE_COLUMN else 2
        for at, card in enumerate(cards):
            self._grid.setRowMinimumHeight(at // across, LOWEST)
            alone = at == len(cards) - 1 and at % across == 0
            self._grid.addWidget(card, *divmod(at, across), 1, across if alone else 1)


def _picture_of(battle: Battle, size: QSize, dark: bool) -> QPixmap:
    """A map fills the picture, and loses its edges. Two ranks of units are fitted within it."""
    field = battle.battlefield
    tokens = [token_of(piece, field.leaders) for piece in battle.board.living() if not piece.hidden]
    marks: list[Mark] = []
    if field.map.rows or field.map.links:
        chart = chart_of(field.map)
        marks += [*chart.land(dark), *chart.goals(field.goals), *chart.armies(tokens)]
        middle = complex(chart.width, chart.height) / 2
        scale = 1.06 * max(size.width() / chart.width, size.height() / chart.height)
    else:
        for army in BOTH:
            rank = [token for token in tokens if token.army == army][:MOST_IN_A_RANK]
            for at, token in enumerate(rank):
                x, y = at - (len(rank) - 1) / 2, 1.3 * (army - 0.5)
                marks.append(MarkGroup(x * RANK_STEP, y * RANK_STEP, [badge(token)]))
        middle = 0j
        scale = min(size.width() / (MOST_IN_A_RANK + 1), size.height() / 3) / RANK_STEP
    picture = blank(size.width(), size.height())
    picture.fill(colour("hover"))
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(size.width() / 2, size.height() / 2)
        painter.scale(scale, scale)
        painter.translate(-middle.real, -middle.imag)
        paint_marks(painter, marks)
    return picture

"""Both armies' units, each with a bar for its strength."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QIcon, QPainter

from armybuilder.combat import BOTH
from armybuilder.gui.kit.row_list.row import Cell, Row, text_width
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP, colour
from armybuilder.gui.kit.widgets import tooltip
from armybuilder.gui.odds.words import TONES
from armybuilder.output.battles.tokens import MapToken, badge, token_of
from armybuilder.play import Board, Ground, Piece

from .maps.easel import icon_of
from .wording import marks_in_words, strength_of

BAR_WIDTH, BAR_HEIGHT, BADGE = 44, 6, 22
ORDERED = "ordered"  # a mark that the badge shows, so that rows keep their height as orders are given


class ArmiesPane(RowList):
    """A unit's row has its name as its key."""

    opened = Signal()  # the user asked for more about the current unit

    def __init__(self, name: str = "Units of both armies", armies: Sequence[int] = BOTH) -> None:
        super().__init__(name, selects=True)
        self._armies = armies
        self._tokens: dict[object, MapToken] = {}

    def show_board(self, ground: Ground, board: Board) -> None:
        leaders = ground.battlefield.leaders
        self._tokens = {
            piece.name: token_of(piece, leaders, done=bool(piece.mark(ORDERED))) for piece in board.pieces
        }
        self.show_rows(list(self._rows(ground, board)))

    def _rows(self, ground: Ground, board: Board) -> Iterator[Row]:
        width = max((text_width(str(piece.profile.full), "small") for piece in board.pieces), default=0) + 12
        for army in self._armies:
            pieces = [piece for piece in board.pieces if piece.army == army]
            standing = Cell(f"{len(board.living(army))} of {len(pieces)} left", tone="muted", role="small")
            name = ground.battlefield.armies[army]
            yield Row(army, name, tone=TONES[army], role="caption", heading=True, cells=[standing])
            for piece in pieces:
                yield self._row(ground, piece, width)

    def _row(self, ground: Ground, piece: Piece, width: int) -> Row:
        if not piece.left or piece.mark("unknown"):
            state = Cell(strength_of(piece), tone="muted", role="small")
            return Row(piece.name, piece.name, tone="muted", depth=1, cells=[state])
        counters = {id: counter for id, counter in ground.counters(piece).items() if id != ORDERED}
        cloaked = ["Cloaked"] if piece.mark("cloaked") else []
        marks = " · ".join([*marks_in_words(counters, piece.marks), *cloaked])
        bar = Cell(width=BAR_WIDTH + GAP, name=f"{ground.battlefield.strength_name} {strength_of(piece)}")
        return Row(
            piece.name,
            piece.name,
            aside=piece.at,
            detail=marks,
            wrap=bool(marks) and not piece.at,  # with no map, this is where its counters are read
            depth=1,
            note="Has had its order" if piece.mark(ORDERED) else "",
            cells=[bar, Cell(str(piece.left), role="small", width=width)],
            tip=partial(tooltip, "\n".join(filter(None, (piece.profile.kind, piece.at, marks))), piece.name),
            action=self.opened.emit,
        )

    def height_of(self, row: Row) -> int:
        """Closer than other lists, so that both armies are in view."""
        return super().height_of(row) - (8 if row.heading or row.detail else 4)

    def paint_row(self, painter: QPainter, rect: QRect, row: Row) -> None:
        super().paint_row(painter, rect, row)
        token = self._tokens.get(row.key)
        if token is None:
            return
        place = QRect(rect.left() + GAP, rect.center().y() - BADGE // 2 + 1, BADGE, BADGE)
        mode = QIcon.Mode.Disabled if token.share == 0 else QIcon.Mode.Normal
        icon_of(badge(token)).paint(painter, place, mode=mode)
        if token.share:
            _, room = row.cell_rects(rect)[-1]
            box = QRectF(room.left() + GAP, room.center().y() - BAR_HEIGHT / 2 + 1, BAR_WIDTH, BAR_HEIGHT)
            _paint_bar(painter, box, token.share, TONES[token.army])


def _paint_bar(painter: QPainter, box: QRectF, share: float, tone: str) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for width, alpha in ((box.width(), 0.2), (max(box.height(), box.width() * share), 1.0)):
        painter.setBrush(colour(tone, alpha))
        painter.drawRoundedRect(QRectF(box.left(), box.top(), width, box.height()), 3, 3)

"""Both armies' units, each with a bar for its strength."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QPainter

from armybuilder.combat import BOTH
from armybuilder.gui.kit.row_list.row import Cell, Row, text_width
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import colour
from armybuilder.gui.kit.widgets import tooltip
from armybuilder.gui.odds.words import TONES
from armybuilder.play import Board, Ground, Piece

from .wording import marks_in_words

BAR_WIDTH, BAR_HEIGHT = 52, 6


class ArmiesPane(RowList):
    """A unit's row has its name as its key."""

    opened = Signal()  # the user asked for more about the current unit

    def __init__(self) -> None:
        super().__init__("Units of both armies", selects=True)
        self._pieces: dict[object, Piece] = {}

    def show_board(self, ground: Ground, board: Board) -> None:
        self._pieces = {piece.name: piece for piece in board.pieces}
        self.show_rows(list(self._rows(ground, board)))

    def _rows(self, ground: Ground, board: Board) -> Iterator[Row]:
        width = max((text_width(str(piece.profile.full), "small") for piece in board.pieces), default=0) + 12
        for army in BOTH:
            pieces = [piece for piece in board.pieces if piece.army == army]
            standing = Cell(f"{len(board.living(army))} of {len(pieces)} left", tone="muted", role="small")
            name = ground.battlefield.armies[army]
            yield Row(army, name, tone=TONES[army], role="caption", heading=True, cells=[standing])
            for piece in pieces:
                yield self._row(ground, piece, width)

    def _row(self, ground: Ground, piece: Piece, width: int) -> Row:
        if not piece.left:
            return Row(piece.name, piece.name, tone="muted", cells=[Cell("Out", tone="muted", role="small")])
        strength = f"{ground.battlefield.strength_name} {piece.left} of {piece.profile.full}"
        marks = " · ".join(marks_in_words(ground.counters(piece), piece.marks))
        return Row(
            piece.name,
            piece.name,
            aside=piece.at,
            detail=marks,
            cells=[Cell(width=BAR_WIDTH, name=strength), Cell(str(piece.left), role="small", width=width)],
            tip=partial(tooltip, marks, f"{piece.name}, {piece.profile.kind}"),
            action=self.opened.emit,
        )

    def paint_row(self, painter: QPainter, rect: QRect, row: Row) -> None:
        super().paint_row(painter, rect, row)
        piece = self._pieces.get(row.key)
        if piece and piece.left:
            _, room = row.cell_rects(rect)[-1]
            box = QRectF(room.left(), room.center().y() - BAR_HEIGHT / 2 + 1, BAR_WIDTH, BAR_HEIGHT)
            paint_strength(painter, box, piece)


def paint_strength(painter: QPainter, box: QRectF, piece: Piece) -> None:
    filled = max(box.height(), box.width() * piece.left / piece.profile.full)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for width, alpha in ((box.width(), 0.2), (filled, 1.0)):
        painter.setBrush(colour(TONES[piece.army], alpha))
        painter.drawRoundedRect(QRectF(box.left(), box.top(), width, box.height()), 3, 3)

"""The selected unit's card: the real PDF, drawn again after every edit."""

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QShowEvent
from PySide6.QtWidgets import QWidget

from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.preferences import recall
from armybuilder.gui.kit.theme import TIGHT
from armybuilder.gui.kit.widgets import Glyph, Label, icon_button, side_by_side, tooltip, top_to_bottom
from armybuilder.gui.state.document import Document
from armybuilder.output.options import CardSize, Pdf
from armybuilder.rules import Army, Game, InputError, evaluate

from .paper import Paper, page_image


def _cards_in(pdf: Pdf) -> int:
    return (pdf.pages + 1) // 2


class CardView(QWidget):
    """One face of one unit's card. A click turns it over."""

    drawn = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.pdf: Pdf | None = None
        self.card, self.art = 0, False  # which of the unit's cards shows, and whether its back
        self._subject: tuple[Game, Army, int, bool] | None = None
        self._work = Background(self, "cards")
        self._timer = QTimer(self, singleShot=True, interval=0)  # after the edit itself is handled
        self._timer.timeout.connect(self._draw)
        self.paper = Paper()
        self.paper.setCursor(Qt.CursorShape.PointingHandCursor)
        self.paper.clicked.connect(self.turn_over)
        self.paper.resized.connect(self._timer.start)
        self.turn = icon_button("rotate-3d-variant", "Turn the card over", self.turn_over)
        self.next = icon_button("card-multiple-outline", "Show the unit's next card", self._next_card)
        self.position = Label(role="small", tone="muted")
        self.position.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.warning = Glyph("alert", "warning", 20)
        tools = top_to_bottom(
            TIGHT, self.turn, self.next, self.position, None, self.warning, TIGHT, spacing=TIGHT
        )
        tools.setAlignment(self.warning, Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(side_by_side(self.paper, tools, spacing=0))
        self.setAccessibleName("Card preview")
        self.setMinimumSize(220, 120)
        self.clear()

    def sizeHint(self) -> QSize:
        return QSize(420, 240)

    def show_unit(self, game: Game, army: Army, id: int, legal: bool = True) -> None:
        """`id` is that of one of the army's units."""
        if self._subject is None or self._subject[2] != id:
            self.card = 0
        self._subject = game, army, id, legal
        self._timer.start()

    def clear(self, message: str = "Select a unit to see its card.") -> None:
        self._subject = self.pdf = None
        self._work.cancel()
        self.paper.show_message(message)
        for each in (self.turn, self.next, self.position, self.warning):
            each.hide()

    def turn_over(self) -> None:
        self.art = not self.art
        self._draw()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()

    def _next_card(self) -> None:
        self.card, self.art = self.card + 1, False
        self._draw()

    def _draw(self) -> None:
        if self._subject is None or not self.isVisible():
            return
        game, army, id, legal = self._subject
        art, room, save_ink = self.art, self.paper.room, recall("cards/save_ink", False)
        size: CardSize = "4x6" if recall("cards/size", "") == "4x6" else "3x5"
        card = self.card

        def work(job: Job) -> tuple[Pdf, QImage]:
            from armybuilder.output.cards.deck import unit_pdf

            roster = evaluate(game, army)
            unit = roster.unit(id)
            if unit is None:
                raise InputError("This unit is no longer in the list.")
            pdf = unit_pdf(
                roster, unit, legal, save_ink, art, size
            )  # art is slow, so it waits until it is seen
            job.check()
            page = 2 * (card % _cards_in(pdf)) + int(art)
            return pdf, page_image(pdf.data, page, *room)

        self._work.start(work, self._show, lambda error: self.clear(str(error)))

    def _show(self, drawn: tuple[Pdf, QImage]) -> None:
        self.pdf, image = drawn
        cards = _cards_in(self.pdf)
        self.card %= cards
        self.paper.show_image(image)
        self.position.setText(f"{self.card + 1}/{cards}")
        self.warning.setToolTip(tooltip("\n".join(self.pdf.warnings)))
        self.warning.setVisible(bool(self.pdf.warnings))
        self.turn.show()
        self.next.setVisible(cards > 1)
        self.position.setVisible(cards > 1)
        self.drawn.emit()


class CardPreview(CardView):
    """Follows a document's selected unit."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        document.changed.connect(self._follow)
        document.selection_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        document = self._document
        if document.selected is None:
            self.clear()
        else:
            self.show_unit(document.game, document.army, document.selected, document.roster.legal)

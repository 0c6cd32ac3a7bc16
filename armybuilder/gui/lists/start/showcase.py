"""A game's title beside a fan of its real cards."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QLinearGradient, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.theme import TIGHT, WIDE, colour
from armybuilder.gui.kit.widgets import Label, top_to_bottom
from armybuilder.library import ListFile
from armybuilder.rules import evaluate

CARD_WIDTH, CARD_HEIGHT = 210, 126
_FAN = ((-112, 92, 7), (-140, 80, -1), (-160, 98, -9))  # back to front: centre from the top right, and tilt


class Showcase(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(176)
        self.cards: Sequence[QImage] = ()
        self.title, self.author = Label(role="title", wrap=True), Label(wrap=True)
        self.title.setProperty("tone", "white")
        self.author.setProperty("tone", "on_rail")
        self.setLayout(
            top_to_bottom(None, self.title, self.author, margins=(WIDE, 0, 290, WIDE), spacing=TIGHT)
        )
        self._drawing = Background(self, "cards")

    def show_game(self, name: str, author: str) -> None:
        self.title.setText(name)
        self.author.setText(f"by {author}")
        self.author.setVisible(bool(author))
        self._drawing.cancel()
        self._show(())

    def show_cards(self, lists: Sequence[ListFile]) -> None:
        """The first unit of each list, and then the second of each."""
        ratio = self.devicePixelRatio()

        def draw(job: Job) -> list[QImage]:
            from armybuilder.gui.printing.paper import page_image
            from armybuilder.output import unit_pdf

            rosters, images = [evaluate(file.game, file.army) for file in lists], []
            units = [
                (roster, unit) for at in range(3) for roster in rosters for unit in roster.units[at : at + 1]
            ]
            for roster, unit in units[: len(_FAN)]:
                job.check()
                size = int(2 * CARD_WIDTH * ratio), int(2 * CARD_HEIGHT * ratio)  # twice, to tilt smoothly
                images.append(page_image(unit_pdf(roster, unit, art=False).data, 0, *size))
            return images

        self._drawing.start(draw, self._show, lambda _: None)

    def _show(self, cards: Sequence[QImage]) -> None:
        self.cards = cards
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ground, outline = QLinearGradient(0, self.height(), self.width(), 0), QPainterPath()
        ground.setColorAt(0, colour("rail"))
        ground.setColorAt(1, colour("brand"))
        outline.addRoundedRect(QRectF(-8, 0, self.width() + 8, self.height() + 8), 7, 7)  # one round corner
        card = QRectF(-CARD_WIDTH / 2, -CARD_HEIGHT / 2, CARD_WIDTH, CARD_HEIGHT)
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.fillPath(outline, ground)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("rail", 0.12))
            for image, (x, y, tilt) in zip(reversed(self.cards), _FAN, strict=False):
                painter.save()
                painter.translate(self.width() + x - 12, y)
                painter.rotate(tilt)
                for spread in (1, 2, 4, 6):
                    painter.drawRoundedRect(card.adjusted(-spread, 2 - spread, spread, spread + 2), 4, 4)
                painter.drawImage(card, image)
                painter.restore()

"""The very PDF that will be saved or printed, a page at a time."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from armybuilder.gui.kit.background import Background
from armybuilder.gui.kit.theme import PAD
from armybuilder.gui.kit.widgets import Banner, Label, button, icon_button, side_by_side, top_to_bottom
from armybuilder.gui.kit.working import WorkBar
from armybuilder.output.options import Pdf, Progress
from armybuilder.rules import InputError

from .paper import Paper, page_image

MAX_WARNINGS = 3  # under the page; a button shows the rest


class Pager(QWidget):
    changed = Signal()  # `pdf`

    def __init__(self) -> None:
        super().__init__()
        self.pdf: Pdf | None = None  # None while it is being made
        self.page = 0
        self.paper, self.position, self.warning = Paper(), Label(tone="muted"), Banner()
        self._show_all = self.warning.add_button("Show all", self._list_warnings)
        self._warnings: Sequence[str] = ()
        self.back = icon_button("chevron-left", "Previous page", lambda: self.turn(-1))
        self.next = icon_button("chevron-right", "Next page", lambda: self.turn(1))
        self._making, self._drawing = Background(self, "export"), Background(self, "cards")
        self._bar = WorkBar(self._making)
        turning = side_by_side(None, self.back, self.position, self.next, None)
        self.setLayout(top_to_bottom(self._bar, self.paper, self.warning, turning))
        self._resized = QTimer(self, singleShot=True, interval=30)
        self._resized.timeout.connect(self._draw)
        self.paper.resized.connect(self._resized.start)
        self.paper.clicked.connect(lambda: self.turn(1))

    def make(self, pdf: Callable[[Progress], Pdf]) -> None:
        self.pdf = None
        self._making.start(lambda job: pdf(job.report), self._take, self.refuse, self._bar.show_share)
        self.changed.emit()

    def turn(self, pages: int) -> None:
        if self.pdf:
            self.page = (self.page + pages) % self.pdf.pages
            self._draw()

    def _take(self, pdf: Pdf) -> None:
        self.pdf, self.page = pdf, min(self.page, pdf.pages - 1)
        self._warn(pdf.warnings)
        self._draw()
        self.changed.emit()

    def refuse(self, error: InputError) -> None:
        self.pdf = None
        self._making.cancel()
        self._drawing.cancel()
        self.paper.show_message(str(error))
        self.position.setText("")
        self._warn(())
        self.changed.emit()

    def _warn(self, warnings: Sequence[str]) -> None:
        self._warnings = warnings
        lines, rest = list(warnings[:MAX_WARNINGS]), warnings[MAX_WARNINGS:]
        if rest:
            lines.append(f"And {len(rest)} more.")
        self._show_all.setVisible(bool(rest))
        self.warning.say("\n".join(lines), "warning")

    def _list_warnings(self) -> None:
        dialog = QDialog(self)
        dialog.setWindowTitle("Warnings")
        text = QPlainTextEdit("\n\n".join(self._warnings), readOnly=True)
        text.setAccessibleName("Warnings")
        dialog.setLayout(top_to_bottom(text, side_by_side(None, button("Close", dialog.accept)), margins=PAD))
        dialog.resize(640, 400)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _draw(self) -> None:
        pdf = self.pdf
        if pdf:
            page, room = self.page, self.paper.room
            self.position.setText(f"Page {page + 1} of {pdf.pages}")
            self._drawing.start(lambda _: page_image(pdf.data, page, *room), self.paper.show_image)

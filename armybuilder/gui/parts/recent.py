"""The panel of a start page that lists the files that were open lately."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QDateTime, QLocale, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.row_list.row import Cell, Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP
from armybuilder.gui.kit.widgets import EmptyState, tooltip, top_to_bottom
from armybuilder.gui.state.shelf import DocumentShelf


class RecentFiles(QFrame):
    open_wanted = Signal(Path)

    def __init__(self, shelf: DocumentShelf[Any, Any]) -> None:
        super().__init__()
        self.shelf, several = shelf, f"{shelf.noun}s"
        self.list = RowList(f"Recent {several}")
        promise = f"{several.capitalize()} that you save or open will be waiting here."
        self._none = EmptyState("history", f"No {several} yet", promise)
        self.setProperty("kind", "panel")
        self.setLayout(top_to_bottom(self.list, self._none, margins=(2, 2, 2, GAP)))
        self.setFixedWidth(270)

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        rows = [self._row(path) for path in self.shelf.recent]
        self.list.show_rows([heading("recent", self.list.accessibleName()), *rows])
        self.list.setVisible(bool(rows))
        self._none.setVisible(not rows)

    def _row(self, path: Path) -> Row:
        title, game = self.shelf.about_recent(path)
        try:
            saved = QDateTime.fromSecsSinceEpoch(int(path.stat().st_mtime)).date()
            detail = f"{QLocale().toString(saved, 'd MMM yyyy')} · {game}"
        except OSError:
            detail = "Moved or deleted"
        forget = partial(self._forget, path)
        return Row(
            path,
            title,
            detail=detail,
            glyph="file-document-outline",
            cells=[
                Cell(glyph="close", tone="muted", name="Take off this list", on_hover=True, action=forget)
            ],
            tip=partial(tooltip, str(path)),
            action=partial(self.open_wanted.emit, path),
        )

    def _forget(self, path: Path) -> None:
        self.shelf.forget_recent(path)
        self._refresh()

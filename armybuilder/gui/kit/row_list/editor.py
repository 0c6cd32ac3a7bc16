"""A line of text that is typed over a row."""

from collections.abc import Callable

from PySide6.QtCore import (
    QEvent,
    Qt,
)
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListView

from armybuilder.gui.kit.entering import FieldNote
from armybuilder.rules import InputError


class RowEditor(QLineEdit):
    def __init__(
        self,
        view: QListView,
        name: str,
        text: str,
        done: Callable[[str], object],
        check: Callable[[str], object],
    ) -> None:
        super().__init__(text, view.viewport())
        self._view, self._done, self._check = view, done, check
        self.note = FieldNote(self)
        self.textEdited.connect(self.note.clear)
        self.setAccessibleName(name)
        self.setPlaceholderText(name)
        self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._done = lambda _: None
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            try:
                self._check(self.text().strip())
            except InputError as error:
                self.note.refuse(error.cause)
                return
        else:
            super().keyPressEvent(event)
            return
        self._view.setFocus()
        self._finish()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self._finish()
        return super().event(event)

    def _finish(self) -> None:
        done, self._done = self._done, lambda _: None
        self.note.clear()
        self.hide()
        self.deleteLater()
        done(self.text().strip())

"""Typed text, and which keys it leaves to the window."""

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QLineEdit,
    QPlainTextEdit,
    QToolButton,
    QWidget,
)

from armybuilder.gui.kit.icons import icon
from armybuilder.gui.kit.theme import Role, font

Key = QKeySequence.StandardKey
# On Linux a text field would take the last three for itself, as a shell does. None of them changes a list.
_THE_WINDOWS = (Key.Undo, Key.Redo, "Ctrl+E", "Ctrl+K", "Ctrl+U")


class TextLine(QLineEdit):
    """Each keystroke is an edit, so nothing typed is ever unsaved unseen, and Undo is the list's own."""

    edited = Signal(str)

    def __init__(self, name: str, role: Role = "body", inline: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(name)
        self.setFont(font(role))
        self.setMaxLength(200)
        self.setProperty("kind", "inline" if inline else "")
        self.textEdited.connect(lambda text: self.edited.emit(text.strip()))

    def set_value(self, text: str) -> None:
        if text != self.text().strip():
            self.setText(text)
            self.setCursorPosition(0)

    def event(self, event: QEvent) -> bool:
        return not _claims(event, *_THE_WINDOWS) and super().event(event)


class TextBox(QPlainTextEdit):
    """A TextLine of several lines."""

    edited = Signal(str)

    def __init__(self, name: str, hint: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(hint or name)
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self.textChanged.connect(lambda: self.edited.emit(self.toPlainText().strip()))

    def set_value(self, text: str) -> None:
        if text != self.toPlainText().strip():
            with QSignalBlocker(self):
                self.setPlainText(text)

    def event(self, event: QEvent) -> bool:
        return not _claims(event, *_THE_WINDOWS) and super().event(event)


class SearchLine(TextLine):
    """Typing stays here while the arrow keys go to the list that it searches."""

    def __init__(self, name: str, results: QWidget) -> None:
        super().__init__(name)
        self._results = results
        self.setProperty("finds_units", True)  # so the unit just added can be duplicated from here
        self.addAction(icon("magnify"), QLineEdit.ActionPosition.LeadingPosition)
        for glass in self.findChildren(QToolButton):
            glass.setAccessibleName("Search")

    def event(self, event: QEvent) -> bool:
        """Copied units are for the window to paste. Any other text is pasted here."""
        units = _claims(event, Key.Paste) and "\nunits:" in QApplication.clipboard().text()
        return not (units or _claims(event, "Ctrl+D")) and super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            QApplication.sendEvent(self._results, event)
        elif event.key() == Qt.Key.Key_Escape:
            self.clear()
        else:
            super().keyPressEvent(event)


def _claims(event: QEvent, *keys: Key | str) -> bool:
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    pressed = QKeySequence(event.keyCombination()).toString()
    return any(key == pressed if isinstance(key, str) else event.matches(key) for key in keys)

"""What holds for every field that is typed into: its keys are its own, and what is typed in it counts."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

from .guard import guarded
from .theme import GAP, TIGHT
from .widgets import Banner, Tone, announce, restyle

Key = Qt.Key
NOTE_WIDTH = 320

_PARAGRAPHS = (QPlainTextEdit, QTextEdit)
_FIELDS = (QLineEdit, QAbstractSpinBox, QComboBox, *_PARAGRAPHS)
# With one modifier or another, each of these edits or moves on some system.
_EDITING = (Key.Key_Backspace, Key.Key_Delete, Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Right)
_MOVES = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide)
_CLIPBOARD = (QKeySequence.StandardKey.Cut, QKeySequence.StandardKey.Copy, QKeySequence.StandardKey.Paste)


def belongs_to_field(event: QKeyEvent) -> bool:
    """Whether this key edits the field that has the focus, and so must not be taken for a command."""
    focus = QApplication.focusWidget()
    if not isinstance(focus, _FIELDS):
        return False
    if event.key() in (Key.Key_Return, Key.Key_Enter):
        return isinstance(focus, _PARAGRAPHS)
    if event.key() in _EDITING:
        return True
    if isinstance(focus, QComboBox) or focus.property("finds_units"):
        return False
    deletes = QKeySequence(event.keyCombination()) == QKeySequence("Ctrl+D")  # as in a shell
    return deletes or any(event.matches(key) for key in _CLIPBOARD)


def finish_typing() -> None:
    """Make what is half typed count, as leaving its field would. The focus stays there."""
    focus = QApplication.focusWidget()
    if isinstance(focus, QLineEdit | QAbstractSpinBox):
        focus.clearFocus()
        if focus.isVisible():
            focus.setFocus()


class FieldNote(QObject):
    """Says under a field why its text was refused, or how it was read. It floats, so no form needs room."""

    def __init__(self, field: QWidget) -> None:
        super().__init__(field)
        self.field, self.text, self.refused = field, "", False
        self.banner: Banner | None = None

    def refuse(self, why: str) -> None:
        """The text does not count until it is corrected."""
        self._say(why, "error")

    def warn(self, doubt: str) -> None:
        """The text counts. With no doubt, the note goes."""
        self._say(doubt, "warning")

    def clear(self) -> None:
        """Take the note away."""
        self._say("", "warning")

    def _say(self, text: str, tone: Tone) -> None:
        if not (text or self.text):
            return
        self.text, self.refused = text, tone == "error"
        restyle(self.field, "invalid", self.refused)
        (self.field.focusProxy() or self.field).setAccessibleDescription(text)
        self.banner = self.banner or self._make_banner()
        self.banner.say(text, tone)
        self._place()
        if text:
            announce(self.field, text)

    def _make_banner(self) -> Banner:
        banner = Banner(closable=True)
        banner.setProperty("floating", True)
        banner.setParent(self.field.window())
        for part in banner.findChildren(QWidget):
            part.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.field.destroyed.connect(banner.deleteLater)
        holder: QWidget | None = self.field
        while holder:  # the field moves when anything that holds it does
            holder.installEventFilter(self)
            holder = None if holder.isWindow() else holder.parentWidget()
        return banner

    def _place(self) -> None:
        assert self.banner
        window = self.field.window()
        width = min(NOTE_WIDTH, window.width() - 2 * GAP)
        height = self.banner.heightForWidth(width)
        corner = self.field.mapTo(window, QPoint(0, 0))
        top = corner.y() + self.field.height() + TIGHT
        if top + height > window.height():
            top = corner.y() - height - TIGHT
        self.banner.setGeometry(min(corner.x(), window.width() - width - GAP), top, width, height)
        self.banner.setVisible(bool(self.text) and self.field.isVisible())
        self.banner.raise_()

    @guarded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _MOVES and self.text:
            self._place()
        return False

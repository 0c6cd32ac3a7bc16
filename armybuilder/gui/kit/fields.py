"""Controls that edit one value. They emit `edited` for the user's own changes, never for `set_value`."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QValidator, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFrame,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from armybuilder.rules import InputError, Number, Value
from armybuilder.rules.figures import MAX_NUMBER, doubt_about
from armybuilder.rules.model.terms import Term
from armybuilder.rules.words import tidy

from .entering import FieldNote
from .guard import guarded
from .icons import icon
from .theme import TIGHT, Role, font
from .widgets import Label, column, icon_button, row, tooltip

Key = QKeySequence.StandardKey
# On Linux a text field would take the last three for itself, as a shell does. None of them changes a list.
_THE_WINDOWS = (Key.Undo, Key.Redo, "Ctrl+E", "Ctrl+K", "Ctrl+U")
MAX_DECIMALS = 6


class _NumberBox(QDoubleSpinBox):
    """Takes any keys, and then reads them as a file's are read. Refused text stays, to be corrected."""

    def __init__(self, name: str, suffix: str, default: Number, note: FieldNote) -> None:
        self._name, self._suffix, self._default, self._note = name, suffix, default, note
        self._refused: dict[float, str] = {}  # text to show in place of the value that still holds
        super().__init__()
        self.lineEdit().textEdited.connect(self._forget_refusal)

    def show_value(self, value: Number) -> None:
        """The same value again leaves alone whatever is being typed."""
        if value != self.value():
            self._forget_refusal()
            with QSignalBlocker(self):
                self.setValue(value)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return QValidator.State.Acceptable, text, position

    def textFromValue(self, value: float) -> str:
        return self._refused.get(value, f"{tidy(value)}{self._suffix}")

    @guarded
    def valueFromText(self, text: str) -> float:
        try:
            typed = float(self._term().read(text))
        except InputError as error:
            self._refused = {self.value(): text}
            self._note.refuse(error.cause)
            return self.value()
        value = round(typed, self.decimals())
        rounded = "" if value == typed else f"“{text}” is rounded to {tidy(value)}."
        self._note.warn(doubt_about(text) or rounded)
        return value

    def stepBy(self, steps: int) -> None:
        super().stepBy(steps)
        if self._note.refused:
            self._revert()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._note.text:
            self._revert()
        else:
            super().keyPressEvent(event)

    def _term(self) -> Term:
        return Term(
            id="",
            name=self._name,
            type="decimal" if self.decimals() else "number",
            default=self._default,
            min=tidy(self.minimum()) if self.minimum() > -MAX_NUMBER else None,
            max=tidy(self.maximum()) if self.maximum() < MAX_NUMBER else None,
            suffix=self._suffix,
        )

    def _forget_refusal(self) -> None:
        self._refused = {}
        self._note.clear()

    def _revert(self) -> None:
        self._forget_refusal()
        self.setValue(self.value())


class Stepper(QFrame):
    """− 3 +. The number can also be typed, or moved with the arrow keys."""

    edited = Signal(object)

    def __init__(
        self,
        name: str,
        least: Number = 0,
        most: Number = 9999,
        suffix: str = "",
        decimals: int = 0,
        default: Number = 0,
    ) -> None:
        """It starts at `default`, which is also what a typed dash means."""
        super().__init__()
        self.setProperty("kind", "field")
        default = min(max(default, least), most)
        self.note = FieldNote(self)
        self.box = _NumberBox(name, suffix, default, self.note)
        self.box.setDecimals(decimals)
        self.box.setRange(least, most)
        self.box.setKeyboardTracking(False)
        self.box.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.box.setAccessibleName(name)
        self.setAccessibleName(name)
        self.box.setMinimumWidth(self.fontMetrics().horizontalAdvance(f"{min(most, 9999)}{suffix}") + 14)
        self.box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.less = icon_button("minus", f"Decrease {name}", self.box.stepDown)
        self.more = icon_button("plus", f"Increase {name}", self.box.stepUp)
        for each in (self.less, self.more):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            each.setAutoRepeat(True)
            each.setFixedSize(24, 24)
        self.setLayout(row(self.less, self.box, self.more, spacing=0))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFocusProxy(self.box)
        self.box.valueChanged.connect(self._changed)
        self.set_value(default)

    def value(self) -> int:
        return int(self.box.value())

    def set_value(self, value: Number) -> None:
        self.box.show_value(value)
        self.less.setEnabled(value > self.box.minimum())
        self.more.setEnabled(value < self.box.maximum())

    def _changed(self, value: float) -> None:
        self.set_value(value)
        self.edited.emit(tidy(value))


class Dropdown(QComboBox):
    """Takes the room that it is given, and lets the wheel scroll the form rather than change a value."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(18)

    @property
    def chosen(self) -> str:
        return str(self.currentData() or "")

    def offer(self, choices: Mapping[str, str], chosen: str) -> None:
        """Names by id. A `chosen` that is not among them is offered too."""
        choices = {**choices, **({} if chosen in choices or not chosen else {chosen: chosen})}
        with QSignalBlocker(self):
            if [*choices.items()] != [(self.itemData(at), self.itemText(at)) for at in range(self.count())]:
                self.clear()
                for id, name in choices.items():
                    self.addItem(name, id)
            self.setCurrentIndex(max(0, self.findData(chosen)))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def captioned(control: QWidget, name: str = "") -> QWidget:
    """A control under its name."""
    if name:
        control.setAccessibleName(name)
    made = QWidget()
    made.setLayout(column(Label(control.accessibleName(), "caption", "muted"), control, spacing=TIGHT))
    return made


class TermField(QWidget):
    """The control that fits a game's setting or stat: a menu, a tick box, a stepper or a line of text."""

    edited = Signal(object)

    def __init__(self, term: Term) -> None:
        super().__init__()
        self.term = term
        self.control: QComboBox | QCheckBox | Stepper | QLineEdit
        if term.type == "choice":
            self.control = QComboBox()
            self.control.addItems(list(term.choices.values()))
            self.control.activated.connect(lambda at: self.edited.emit(list(term.choices)[at]))
        elif term.type == "flag":
            self.control = QCheckBox()
            self.control.clicked.connect(lambda on: self.edited.emit(int(on)))
        elif term.type in ("number", "decimal"):
            least = -MAX_NUMBER if term.min is None else term.min
            most = MAX_NUMBER if term.max is None else term.max
            self.control = Stepper(
                term.name,
                least,
                most,
                suffix=term.suffix,
                decimals=MAX_DECIMALS if term.type == "decimal" else 0,
                default=0 if isinstance(term.default, str) else term.default,
            )
            self.control.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            self.control.edited.connect(self.edited.emit)
        else:
            self.control = QLineEdit()
            self.control.editingFinished.connect(self._typed)
        self.control.setAccessibleName(term.name)
        self.setToolTip(tooltip(term.text))
        self.setFocusProxy(self.control)
        self.setLayout(row(self.control))
        self.set_value(term.default)

    def set_value(self, value: Value) -> None:
        control = self.control
        if isinstance(control, QComboBox):
            control.setCurrentIndex(control.findText(self.term.choices.get(str(value), "")))
        elif isinstance(control, QCheckBox):
            control.setChecked(bool(value))
        elif isinstance(control, QLineEdit):
            if not control.isModified():  # or it is being typed
                control.setText(str(value))
        elif not isinstance(value, str):
            control.set_value(value)

    def _typed(self) -> None:
        assert isinstance(self.control, QLineEdit)
        self.control.setModified(False)
        self.edited.emit(self.term.read(self.control.text()))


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

"""A number, typed or stepped."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QValidator
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QDoubleSpinBox,
    QFrame,
    QSizePolicy,
)

from armybuilder.gui.kit.entering import FieldNote
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.widgets import icon_button, side_by_side
from armybuilder.rules import InputError, Number
from armybuilder.rules.figures import MAX_NUMBER, doubt_about
from armybuilder.rules.model.terms import Term
from armybuilder.rules.words import tidy


class _NumberBox(QDoubleSpinBox):
    """Takes any keys, and then reads them as a file's are read. Refused text stays, to be corrected."""

    def __init__(self, name: str, suffix: str, default: Number, note: FieldNote, zero: str) -> None:
        self._zero = zero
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
        return self._refused.get(
            value, self._zero if self._zero and not value else f"{tidy(value)}{self._suffix}"
        )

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
            zero=self._zero,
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
        zero: str = "",
    ) -> None:
        """It starts at `default`, which is also what a typed dash means. `zero` is any name for 0."""
        super().__init__()
        self.setProperty("kind", "field")
        default = min(max(default, least), most)
        self.note = FieldNote(self)
        self.box = _NumberBox(name, suffix, default, self.note, zero)
        self.box.setDecimals(decimals)
        self.box.setRange(least, most)
        self.box.setKeyboardTracking(False)
        self.box.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.box.setAccessibleName(name)
        self.setAccessibleName(name)
        widths = map(self.fontMetrics().horizontalAdvance, (f"{min(most, 9999)}{suffix}", zero))
        self.box.setMinimumWidth(max(widths) + 14)
        self.box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.less = icon_button("minus", f"Decrease {name}", self.box.stepDown)
        self.more = icon_button("plus", f"Increase {name}", self.box.stepUp)
        for each in (self.less, self.more):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            each.setAutoRepeat(True)
            each.setFixedSize(24, 24)
        self.setLayout(side_by_side(self.less, self.box, self.more, spacing=0))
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

"""A game's setting or stat."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QSizePolicy,
    QWidget,
)

from armybuilder.gui.kit.widgets import side_by_side, tooltip
from armybuilder.rules import Value
from armybuilder.rules.figures import MAX_NUMBER
from armybuilder.rules.model.terms import Term

from .stepper import Stepper

MAX_DECIMALS = 6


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
                zero=term.zero,
            )
            self.control.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            self.control.edited.connect(self.edited.emit)
        else:
            self.control = QLineEdit()
            self.control.editingFinished.connect(self._typed)
        self.control.setAccessibleName(term.name)
        self.setToolTip(tooltip(term.text))
        self.setFocusProxy(self.control)
        self.setLayout(side_by_side(self.control))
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

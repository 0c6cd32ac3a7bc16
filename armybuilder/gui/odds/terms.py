"""A game's settings, conditions or stats as a block of labelled controls."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from armybuilder.gui.kit.fields.term import TermField
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT
from armybuilder.gui.kit.widgets import ElidedLabel, Label, clear, literal, tooltip
from armybuilder.rules import Value
from armybuilder.rules.model.terms import Term


class TermGrid(QWidget):
    edited = Signal(str, object)  # a term's id, and its new value

    def __init__(self, across: bool = False) -> None:
        """A line for each term; or, `across`, each under its name in one row, with tick boxes in pairs."""
        super().__init__()
        self._across = across
        self.fields: dict[str, TermField] = {}
        self._labels: dict[str, Label] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(PAD if across else GAP)
        self._grid.setVerticalSpacing(2 if across else TIGHT)

    def show_terms(
        self, terms: Sequence[Term], values: Mapping[str, Value], marked: Mapping[str, Value]
    ) -> None:
        """The `marked` values are the user's own, and stand out."""
        if list(terms) != [field.term for field in self.fields.values()]:
            self._build(terms)
        for id, field in self.fields.items():
            field.set_value(marked.get(id, values.get(id, field.term.default)))
            if id not in self._labels:
                continue
            if id in marked:
                self._labels[id].set_tone("accent")
            else:
                self._labels[id].set_tone("muted" if self._across else "text")

    def _build(self, terms: Sequence[Term]) -> None:
        clear(self._grid)
        self.fields, self._labels = {term.id: TermField(term) for term in terms}, {}
        for id, field in self.fields.items():
            field.edited.connect(partial(self.edited.emit, id))
        if self._across:
            self._lay_across()
        else:
            self._lay_down()

    def _lay_down(self) -> None:
        worded = (field.minimumSizeHint().width() for field in self.fields.values() if field.term.zero)
        width = max([112, *worded])
        for at, (id, field) in enumerate(self.fields.items()):
            label = self._labels[id] = ElidedLabel(field.term.name)
            label.setToolTip(tooltip(field.term.text))
            field.setMinimumHeight(26)
            field.setFixedWidth(width)
            self._grid.addWidget(label, at, 0)
            self._grid.addWidget(field, at, 1)
        self._grid.setColumnStretch(0, 1)

    def _lay_across(self) -> None:
        paired = sum(field.term.type == "flag" for field in self.fields.values()) > 1
        column, room_below = 0, False  # whether the last column has one tick box
        for id, field in self.fields.items():
            if paired and isinstance(field.control, QCheckBox):
                field.control.setText(literal(field.term.name))
                if room_below:
                    self._grid.addWidget(field, 1, column - 1)
                else:
                    self._grid.addWidget(field, 0, column)
                    column += 1
                room_below = not room_below
                continue
            label = self._labels[id] = Label(field.term.name, "small")
            label.setToolTip(tooltip(field.term.text))
            field.setMinimumHeight(26)
            self._grid.addWidget(label, 0, column)
            self._grid.addWidget(field, 1, column)
            column, room_below = column + 1, False

"""A game's settings, conditions or stats as a block of labelled controls."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from armybuilder.gui.kit.fields.term import TermField
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT
from armybuilder.gui.kit.widgets import ElidedLabel, Label, clear, tooltip
from armybuilder.rules import Value
from armybuilder.rules.model.terms import Term


class TermGrid(QWidget):
    edited = Signal(str, object)  # a term's id, and its new value

    def __init__(self, across: bool = False) -> None:
        """A line for each term; or, `across`, each under its name in one row."""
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
            if id in marked:
                self._labels[id].set_tone("accent")
            else:
                self._labels[id].set_tone("muted" if self._across else "text")

    def _build(self, terms: Sequence[Term]) -> None:
        clear(self._grid)
        self.fields, self._labels = {term.id: TermField(term) for term in terms}, {}
        for at, (id, field) in enumerate(self.fields.items()):
            label = Label(field.term.name, "small") if self._across else ElidedLabel(field.term.name)
            label.setToolTip(tooltip(field.term.text))
            self._labels[id] = label
            field.edited.connect(partial(self.edited.emit, id))
            field.setMinimumHeight(26)
            if not self._across:
                field.setFixedWidth(112)
            self._grid.addWidget(label, *((0, at) if self._across else (at, 0)))
            self._grid.addWidget(field, *((1, at) if self._across else (at, 1)))
        self._grid.setColumnStretch(0, not self._across)

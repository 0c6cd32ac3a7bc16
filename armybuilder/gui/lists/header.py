"""The head of the middle pane: the list's name, faction, settings, notes and budgets."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from armybuilder.gui.kit.fields.term import TermField
from armybuilder.gui.kit.fields.text import TextBox, TextLine
from armybuilder.gui.kit.icons import icon
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT, WIDE
from armybuilder.gui.kit.widgets import (
    ElidedLabel,
    Label,
    button,
    clear,
    icon_button,
    side_by_side,
    top_to_bottom,
)
from armybuilder.gui.state.document import Document
from armybuilder.rules import Army, Currency, Game, Value, edits

from .budgets import BudgetBar


class Header(QWidget):
    force_wanted = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self._game: Game | None = None
        self._army: Army | None = None
        self.name = TextLine("Name of the list", "title", inline=True)
        self.name.setPlaceholderText("Name this list")
        self.notes = TextBox(
            "Notes on the list", "Notes on this list: its plan, its story, what is left to paint."
        )
        self.notes.setFixedHeight(64)
        self.notes.hide()
        self.notes_button = icon_button("note-outline", "Notes on the list")
        self.notes_button.setCheckable(True)
        self.notes_button.toggled.connect(self._show_notes)
        self.faction = QComboBox()
        self.settings: dict[str, TermField] = {}
        self.budgets: dict[str, BudgetBar] = {}
        self._choices, self._budgets = side_by_side(margins=(3, 0, 0, 0)), QGridLayout()
        self._budgets.setHorizontalSpacing(WIDE)
        top = side_by_side(self.name, self.notes_button)
        parts = top, self._choices, self.notes, self._budgets
        self.setLayout(top_to_bottom(*parts, margins=(PAD - 3, PAD - 4, PAD, PAD - 2), spacing=TIGHT))
        self.name.edited.connect(lambda text: self._set("Rename the list", name=text))
        self.notes.edited.connect(lambda text: self._set("Edit the list's notes", notes=text))
        document.changed.connect(self._follow)
        self._follow()

    def start_renaming(self) -> None:
        self.name.setFocus()
        self.name.selectAll()

    def go_to_limit(self, currency: str = "") -> None:
        bar = self.budgets.get(currency) or next(iter(self.budgets.values()), None)
        if bar:
            bar.limit.setFocus()
            bar.limit.selectAll()

    def _set(self, label: str, **fields: Any) -> None:
        self.document.edit(label, replace(self.document.army, **fields), run=tuple(fields))

    def _set_setting(self, id: str, value: Value) -> None:
        label = f"Change {self.document.game.settings[id].name}"
        self.document.edit(label, edits.set_setting(self.document.army, id, value), run=("setting", id))

    def _show_notes(self, shown: bool) -> None:
        self.notes.setVisible(shown)
        if shown:
            self.notes.setFocus()

    def _build(self, game: Game) -> None:
        clear(self._choices)
        name = " + ".join([game.name, *game.overlays])
        self._choices.addWidget(ElidedLabel(name, tone="muted"), 1)
        self.faction = QComboBox()
        self.faction.setAccessibleName("Faction")
        self.faction.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.faction.setMinimumContentsLength(16)
        self.faction.setPlaceholderText("Choose a faction")
        for faction in game.factions.values():
            self.faction.addItem(faction.name, faction.id)
        self.faction.activated.connect(
            lambda: self._set("Change faction", faction=self.faction.currentData())
        )
        if game.has_forces:
            self._choices.addWidget(button("Add a force…", self.force_wanted.emit, "plus", "quiet"))
        elif game.factions:
            self._choices.addWidget(self.faction)
        self.settings = {id: TermField(setting) for id, setting in game.settings.items()}
        for id, field in self.settings.items():
            field.edited.connect(partial(self._set_setting, id))
            self._choices.addLayout(
                side_by_side(Label(field.term.name, tone="muted"), field, margins=(GAP, 0, 0, 0))
            )

    def _build_budgets(self, currencies: Sequence[Currency]) -> None:
        clear(self._budgets)
        self.budgets = {currency.id: BudgetBar(self.document, currency) for currency in currencies}
        for at, bar in enumerate(self.budgets.values()):
            self._budgets.addWidget(bar, *divmod(at, 2))

    def _follow(self) -> None:
        army, roster = self.document.army, self.document.roster
        if roster.game is not self._game:
            self._game = roster.game
            self._build(roster.game)
        self.name.set_value(army.name)
        if self._army is None or army.notes != self._army.notes:
            self.notes.set_value(army.notes)
            self.notes_button.setIcon(icon("note-text", "accent") if army.notes else icon("note-outline"))
        self._army = army
        self.faction.setCurrentIndex(self.faction.findData(roster.faction.id) if roster.faction else -1)
        for id, value in roster.settings.items():
            self.settings[id].set_value(value)
        budgets = roster.budgets
        currencies = [b.currency for b in budgets]
        if currencies != [bar.currency for bar in self.budgets.values()]:
            self._build_budgets(currencies)
        for budget in budgets:
            self.budgets[budget.currency.id].show_budget(budget)

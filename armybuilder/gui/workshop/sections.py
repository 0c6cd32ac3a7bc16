"""The editors of a game's parts: a table beside a form for those that are many, and a form for the rest."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QSplitter, QWidget

from armybuilder.gui.kit.fields.text import SearchLine
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.theme import GAP, PAD
from armybuilder.gui.kit.widgets import (
    EmptyState,
    Label,
    button,
    frame,
    icon_button,
    literal,
    rule,
    side_by_side,
    top_to_bottom,
)
from armybuilder.gui.printing.preview import CardView
from armybuilder.rules import Army, new_selection
from armybuilder.rules.words import title
from armybuilder.storage.catalog.spellings import Keys
from armybuilder.workshop.draft import Draft
from armybuilder.workshop.removal import delete

from .all_cards import AllCardsDialog
from .bench import Bench
from .controls import AWAITS_ENTER
from .inspector import Inspector
from .paste import PasteDialog
from .table import EntryTable
from .worked import WorkedAttack

PRINT_ALL = "Print every unit's card…"


class _Editor(QWidget):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self.bench, self.inspector, self.card = bench, Inspector(bench), CardView()
        bench.changed.connect(self._follow)

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _follow(self) -> None:
        if self.isVisible():
            self.load()

    def load(self) -> None:
        raise NotImplementedError

    def go_to(self, trail: Keys) -> None:
        """Show the entry that these keys lead into."""

    def print_cards(self) -> None:
        """Of every unit."""
        game, workspace = self.bench.game, self.bench.workspace
        if not (game and self.bench.loads):
            workspace.say("Mend the game's errors, and its cards can be printed.", "warning")
        elif not game.units:
            workspace.say("Add a unit, and its card can be printed.", "warning")
        else:
            AllCardsDialog(self, workspace, game).open()

    def show_card(self, id: str | None) -> None:
        game = self.bench.game
        if game and id in game.units:
            unit = new_selection(game.units[id or ""])
            self.card.show_unit(game, Army(game.id, (unit,)), unit.id)
        else:
            self.card.clear("A unit's card shows here.")


class FormEditor(_Editor):
    def __init__(self, bench: Bench, trail: Keys, kind: str, about: str) -> None:
        super().__init__(bench)
        self._trail, self._kind = trail, kind
        pane = frame(top_to_bottom(self.inspector, margins=(0, GAP, 0, 0)), "pane")
        pane.setFixedWidth(600)
        words = Label(about, tone="muted", wrap=True)
        self.card.setMaximumHeight(300)
        beside = top_to_bottom(words, margins=PAD + 4, spacing=PAD)
        if kind == "card":
            beside.addWidget(self.card)
            beside.addLayout(side_by_side(button(PRINT_ALL, self.print_cards, "printer-outline"), None))
        beside.addStretch(1)
        self.setLayout(side_by_side(pane, beside, spacing=0))

    def load(self) -> None:
        self.inspector.present(self._trail, self._kind)
        if self._kind == "card":
            self.show_card(next(iter(self.bench.game.units if self.bench.game else ()), None))


class DiceEditor(_Editor):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.attack = WorkedAttack(bench)
        pane = frame(top_to_bottom(self.inspector), "pane")
        pane.setFixedWidth(570)
        self.setLayout(side_by_side(pane, rule(upright=True), self.attack, spacing=0))

    def load(self) -> None:
        self.inspector.present(("duel",), "duel")


class TableEditor(_Editor):
    def __init__(self, bench: Bench, section: str, name: str, one: str, about: str) -> None:
        super().__init__(bench)
        self.section, self.table = section, EntryTable(bench, section, name)
        self.search, self.new = (
            SearchLine("Search", self.table),
            QLineEdit(placeholderText=f"Name a new {one}"),
        )
        self.new.setAccessibleName(f"New {one}")
        self.new.setObjectName(AWAITS_ENTER)
        self.search.setMaximumWidth(170)
        self.duplicate = icon_button("content-duplicate", "Duplicate", self._duplicate)
        self.remove = icon_button("trash-can-outline", "Delete", self._delete)
        self.paste = icon_button("table-arrow-down", "Paste rows copied from a spreadsheet", self._paste)
        self.restore = button("Removed", glyph="restore", kind="quiet")
        self.restore.setMenu(QMenu(self))
        pastes = section in ("units", "weapons")
        offers = [button("Paste from a spreadsheet", self._paste, "table-arrow-down")] if pastes else []
        self._empty = EmptyState("table-plus", f"No {name.lower()} yet", about, *offers)
        for offer in offers:
            offer.setShortcut(QKeySequence(QKeySequence.StandardKey.Paste))
        tools = self.new, button("Add", self._add, "plus"), PAD, self.search, self.duplicate, self.remove
        paste = [self.paste] if pastes else []
        printing = [icon_button("printer-outline", PRINT_ALL, self.print_cards)] if section == "units" else []
        top = side_by_side(*tools, *paste, *printing, self.restore, margins=(PAD, GAP, PAD, GAP), spacing=6)
        left = top_to_bottom(top, rule(), self.table, self._empty, spacing=0)
        left.setStretchFactor(self.table, 1)
        left.setStretchFactor(self._empty, 1)
        right = QSplitter(Qt.Orientation.Vertical, handleWidth=1)
        right.addWidget(self.inspector)
        if section == "units":
            right.addWidget(self.card)
        right.setSizes([400, 210])
        split = QSplitter(handleWidth=1, childrenCollapsible=False)
        for part in (frame(left, "pane"), right):
            split.addWidget(part)
        split.setStretchFactor(0, 1)
        split.setSizes([680, 370])
        right.setMinimumWidth(340)
        self.setLayout(top_to_bottom(split))
        self.new.returnPressed.connect(self._add)
        self.search.textChanged.connect(self.load)
        self.table.itemDelegate().closeEditor.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        self.table.selectionModel().currentRowChanged.connect(self._show_current)
        keys = {QKeySequence.StandardKey.Delete: self._delete} | (
            {QKeySequence.StandardKey.Paste: self._paste} if pastes else {}
        )
        for key, action in keys.items():
            QShortcut(key, self.table, action, context=Qt.ShortcutContext.WidgetShortcut)

    def load(self) -> None:
        draft = self.bench.draft
        self.table.load(self.search.text().casefold().split())
        any_there = bool(draft.items((self.section,)))
        self.table.setVisible(any_there)
        self._empty.setVisible(not any_there)
        menu = self.restore.menu()
        menu.clear()
        for id in draft.removed(self.section):
            trail = self.section, id
            back = partial(self.bench.put, trail, draft.original(trail), f"Restore {title(id)}")
            menu.addAction(literal(f"Restore {title(id)}"), back)
        self.restore.setVisible(not menu.isEmpty())
        self._show_current()

    def go_to(self, trail: Keys) -> None:
        self.search.clear()
        self.load()
        self.table.go_to(trail[1] if len(trail) > 1 else None)

    def _show_current(self) -> None:
        id = self.table.current
        for each in (self.duplicate, self.remove):
            each.setEnabled(id is not None)
        self.inspector.setVisible(id is not None)
        if id is not None:
            self.inspector.present((self.section, id), self.section)
        if self.section == "units":
            self.show_card(id)

    def _made(self, id: str | None) -> None:
        if id:
            self.go_to((self.section, id))

    def _add(self) -> None:
        name = self.new.text().strip()
        if name:
            id = self.bench.edit(f"Add {name}", lambda draft: draft.add((self.section,), name))
            if id:
                self.new.clear()
                self._made(id)
        self.new.setFocus()

    def _duplicate(self) -> None:
        trail = self.section, self.table.current or ""
        name = self.bench.draft.name(trail)

        def copy(draft: Draft) -> str:
            return draft.add(trail[:1], f"{name} Copy", draft.items(trail))

        self._made(self.bench.edit(f"Duplicate {name}", copy))

    def _delete(self) -> None:
        id = self.table.current
        if id:
            name = self.bench.draft.name((self.section, id))
            self.bench.edit(f"Delete {name}", lambda draft: delete(draft, (self.section, id)))

    def _paste(self) -> None:
        text, columns = QApplication.clipboard().text(), [field.label for field in self.table.entries.fields]
        dialog = PasteDialog(self.bench, self.section, text=text, usual_headings=columns, parent=self)
        dialog.pasted.connect(self._made)
        dialog.open()

"""The options of a list's selected unit. Choosing one is an edit of the list."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import Qt

from armybuilder.gui.kit.row_list.row import Cell, Row
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.parts import wording
from armybuilder.gui.parts.options import OptionRows
from armybuilder.rules import MenuItem, edits

from .advisor import Advisor
from .commands import Commands


class Options(OptionRows):
    """Those of a list's selected unit, with the advisor's notes."""

    def __init__(self, commands: Commands, advisor: Advisor) -> None:
        super().__init__(commands.workspace)
        self.document, self.advisor = commands.document, advisor
        advisor.notes_changed.connect(self.show_items)

    def choose(self, item: MenuItem, count: int) -> None:
        document, stepped = self.document, item.control == "stepper"
        army = edits.choose(document.game, document.army, item.parent, item.entry.id, count)
        if stepped:
            verb = "Change"
        elif count:
            verb = "Take"
        else:
            verb = "Drop"
        label = f"{verb} {item.entry.name}"
        document.edit(label, army, run=(item.parent, item.entry.id) if stepped else None)
        if count > item.count == 0 and item.entry.options:  # bring its own options into view
            self.scrollTo(self.currentIndex(), RowList.ScrollHint.PositionAtTop)

    def decorate(self, made: Row, item: MenuItem) -> None:
        note = self.advisor.note(item)
        if note:
            made.cells = [Cell(note.text, tone=note.tone, role="small")]
            made.tip = partial(wording.explanation, self._game, item.entry, item.objection, note.explanation)
        if item.entry.named and item.count:
            ask = partial(self._ask_name, made.key, item)
            made.keys = {Qt.Key.Key_F2: ask}
            made.cells = [
                *made.cells,
                Cell(glyph="pencil-outline", tone="accent", name="Name it", action=ask),
            ]

    def _ask_name(self, key: Hashable, item: MenuItem) -> None:
        def done(text: str) -> None:
            army = edits.update(self.document.army, item.selection or 0, name=text)
            self.document.edit(f"Rename {item.entry.name}", army)

        self.ask(key, f"Name of the {item.entry.name}", item.name, done)

"""A list of things to tick."""

from collections.abc import Hashable, Sequence
from functools import partial

from PySide6.QtCore import Signal

from armybuilder.gui.kit.row_list.row import Cell, Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.style import TICK


class Checklist(RowList):
    """Each thing has a name and an aside. Everything starts ticked."""

    changed = Signal()

    def __init__(self, name: str, groups: Sequence[tuple[str, dict[Hashable, tuple[str, str]]]]) -> None:
        super().__init__(name)
        self._groups = [(title, items) for title, items in groups if items]
        self.unticked: set[Hashable] = set()
        self._show()

    def _toggle(self, keys: set[Hashable]) -> None:
        self.unticked = self.unticked - keys if keys & self.unticked else self.unticked | keys
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        rows = []
        for title, items in self._groups:
            word = "All" if self.unticked & items.keys() else "None"
            every = Cell(word, tone="accent", role="small", action=partial(self._toggle, set(items)))
            rows.append(heading(("group", title), title, every))
            for key, (name, aside) in items.items():
                on = key not in self.unticked
                tone = "accent" if on else "muted"
                rows.append(
                    Row(
                        key, name, aside, glyph=TICK[on], glyph_tone=tone, action=partial(self._toggle, {key})
                    )
                )
        self.show_rows(rows)

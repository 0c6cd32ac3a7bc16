"""Says what an update would do to the player's lists, and asks whether to make it."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from armybuilder.community.updates import Update
from armybuilder.gui.kit.row_list.row import Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP, PAD, WIDE
from armybuilder.gui.kit.widgets import TONE_ICONS, Label, button, frame, side_by_side, top_to_bottom


class UpdatePreview(QDialog):
    def __init__(self, update: Update, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Update")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.changes = RowList("What would change")
        self.changes.show_rows(list(_rows(update)))
        confirm = button("Update", self.accept, kind="primary")
        confirm.setDefault(True)
        head = top_to_bottom(
            Label(f"Update {update.added.name}?", "title", wrap=True),
            Label(update.summary, tone="muted", wrap=True),
            spacing=2,
        )
        panel = frame(top_to_bottom(self.changes, margins=(2, 2, 2, GAP)), "panel")
        note = Label("You can take it back afterwards.", tone="muted")
        footer = side_by_side(note, None, button("Not now", self.reject), confirm)
        layout = top_to_bottom(head, panel, footer, margins=WIDE, spacing=PAD)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.resize(600, 480)


def _rows(update: Update) -> Iterator[Row]:
    for warning in update.warnings:
        yield Row(warning, warning, glyph=TONE_ICONS["warning"], glyph_tone="warning", wrap=True)
    yield heading("lists", "Your open and recent lists")
    if not update.lists:
        yield Row("none", "None of them is of this game.", tone="muted")
    for place, impact in enumerate(update.lists):
        tone = "good"
        if impact.harmful:
            tone = "error"
        elif impact.changes:
            tone = "accent"
        yield Row(place, impact.name, role="strong", glyph=TONE_ICONS[tone], glyph_tone=tone)
        for change in impact.changes or ["No change."]:
            yield Row((place, change), change, depth=1, wrap=True)

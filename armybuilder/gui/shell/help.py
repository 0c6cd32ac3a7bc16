"""The Help menu's two dialogs."""

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QLabel, QMainWindow, QMenu, QWidget

from armybuilder import __version__
from armybuilder.gui.kit.icons import app_icon
from armybuilder.gui.kit.row_list.row import Cell, Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP, PAD, WIDE
from armybuilder.gui.kit.widgets import Label, button, frame, side_by_side, top_to_bottom
from armybuilder.storage.files import data_folder

_IN_LISTS = {
    "Add the top match of a search": "Enter",
    "Go from a unit to its options": "Enter",
    "Take or drop an option": "Space",
    "One more or one fewer": "+ and −",
    "Go through a row's buttons": "Tab",
    "Other fixes for a problem": "Right",
}


class Shortcuts(QDialog):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.setWindowTitle("Keyboard shortcuts")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        groups = {"In the panes": _IN_LISTS}
        for menu in window.menuBar().findChildren(QMenu):
            groups[menu.title().replace("&", "")] = {
                action.iconText(): action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                for action in menu.actions()
                if not action.shortcut().isEmpty()
            }
        rows: list[Row] = []
        for title, commands in groups.items():
            rows += [heading(title, title)] if commands else []
            rows += [
                Row((title, name), name, cells=[Cell(keys, tone="accent")]) for name, keys in commands.items()
            ]
        self.list = RowList("Keyboard shortcuts")
        self.list.show_rows(rows)
        self.setLayout(top_to_bottom(frame(top_to_bottom(self.list), "pane")))
        self.resize(440, 600)


class About(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("About Army Builder")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        logo = QLabel()
        logo.setPixmap(app_icon().pixmap(72, 72))
        facts = Label(
            f"Version {__version__}, under the MIT licence. Made with Qt {qVersion()} (LGPL) and Material "
            "Design Icons. Each game belongs to its author, who is named in its rules.\n\n"
            f"Your games, designs and preferences are in {data_folder()}",
            wrap=True,
        )
        facts.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        text = top_to_bottom(
            Label("Army Builder", "title"), facts, GAP, side_by_side(None, button("Close", self.accept))
        )
        self.setLayout(side_by_side(top_to_bottom(logo, None), text, margins=WIDE, spacing=PAD))
        self.setFixedWidth(520)

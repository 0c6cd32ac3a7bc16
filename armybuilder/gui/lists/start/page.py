"""The start page: a new list, the examples, and recent lists."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QWidget

from armybuilder.gui.kit.icons import app_icon
from armybuilder.gui.kit.theme import GAP, PAD, WIDE
from armybuilder.gui.kit.widgets import Label, button, frame, side_by_side, top_to_bottom
from armybuilder.gui.parts.recent import RecentFiles
from armybuilder.gui.state.workspace import Workspace

from .new_list import NewList


class StartPage(QWidget):
    open_wanted = Signal(Path)
    browse_wanted = Signal()
    game_wanted = Signal()  # of the player's own

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.new, self.recent = NewList(workspace), RecentFiles(workspace)
        self.new.open_wanted.connect(self.open_wanted)
        self.recent.open_wanted.connect(self.open_wanted)
        logo = QLabel()
        logo.setPixmap(app_icon().pixmap(56, 56))
        motto = Label("Build a legal army, print its cards, and know its odds.", tone="muted")
        head = side_by_side(
            logo,
            top_to_bottom(None, Label("Army Builder", "display"), motto, None, spacing=0),
            None,
            button("Add a community game", self.add_community_game, "cloud-download-outline", "quiet"),
            button("Make your own game", self.game_wanted.emit, "hammer-wrench", "quiet"),
            button("Open a list…", self.browse_wanted.emit, "folder-open-outline"),
            spacing=PAD,
        )
        layout = top_to_bottom(head, side_by_side(self.new, self.recent, spacing=PAD), spacing=WIDE)
        layout.setStretch(1, 1)
        page = frame(layout)
        page.setMaximumSize(1160, 680)
        self.setLayout(side_by_side(page, margins=(WIDE + GAP, WIDE, WIDE + GAP, WIDE + GAP)))
        self.setFocusProxy(self.new.games)

    def add_community_game(self) -> None:
        from .community import CommunityGames  # it loads the network's modules, which start-up is spared

        CommunityGames(self.workspace, self).open()

"""The start page: a new list, the examples, and recent lists."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLabel, QWidget

from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.icons import app_icon
from armybuilder.gui.kit.preferences import recall
from armybuilder.gui.kit.row_list.row import Cell, Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP, PAD, WIDE
from armybuilder.gui.kit.widgets import EmptyState, Label, button, frame, side_by_side, tooltip, top_to_bottom
from armybuilder.gui.state.workspace import Workspace

from .new_list import NewList


class StartPage(QWidget):
    open_wanted = Signal(Path)
    browse_wanted = Signal()
    game_wanted = Signal()  # of the player's own

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.new, self.recent = NewList(workspace), RowList("Recent lists")
        self.new.open_wanted.connect(self.open_wanted)
        self._none = EmptyState(
            "history", "No lists yet", "Lists that you save or open will be waiting here."
        )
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
        recent = frame(top_to_bottom(self.recent, self._none, margins=(2, 2, 2, GAP)), "panel")
        recent.setFixedWidth(270)
        layout = top_to_bottom(head, side_by_side(self.new, recent, spacing=PAD), spacing=WIDE)
        layout.setStretch(1, 1)
        page = frame(layout)
        page.setMaximumSize(1160, 680)
        self.setLayout(side_by_side(page, margins=(WIDE + GAP, WIDE, WIDE + GAP, WIDE + GAP)))
        self.setFocusProxy(self.new.games)

    def add_community_game(self) -> None:
        from .community import CommunityGames  # it loads the network's modules, which start-up is spared

        CommunityGames(self.workspace, self).open()

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        self._list_recent()

    def _list_recent(self) -> None:
        rows = [self._row(path) for path in self.workspace.recent]
        self.recent.show_rows([heading("recent", "Recent lists"), *rows])
        self.recent.setVisible(bool(rows))
        self._none.setVisible(not rows)

    def _row(self, path: Path) -> Row:
        title, game = recall("recent_about", dict[str, list[str]]()).get(
            str(path), (path.stem, path.parent.name)
        )
        try:
            saved = QDateTime.fromSecsSinceEpoch(int(path.stat().st_mtime)).date()
            detail = f"{QLocale().toString(saved, 'd MMM yyyy')} · {game}"
        except OSError:
            detail = "Moved or deleted"
        forget = partial(self._forget, path)
        return Row(
            path,
            title,
            detail=detail,
            glyph="file-document-outline",
            cells=[
                Cell(glyph="close", tone="muted", name="Take off this list", on_hover=True, action=forget)
            ],
            tip=partial(tooltip, str(path)),
            action=partial(self.open_wanted.emit, path),
        )

    def _forget(self, path: Path) -> None:
        self.workspace.forget_recent(path)
        self._list_recent()

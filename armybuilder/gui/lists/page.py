"""The Lists page: a tab for each open list, after the start page."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu

from armybuilder.gui.lists.art.shrinking import Shrinker
from armybuilder.gui.lists.start.page import StartPage
from armybuilder.gui.parts.tabbed import TabbedPage
from armybuilder.gui.state.document import Document
from armybuilder.gui.state.workspace import Workspace

if TYPE_CHECKING:
    from .tab import ListTab


class ListsPage(TabbedPage[Document, "ListTab"]):
    def __init__(self, workspace: Workspace) -> None:
        start = StartPage(workspace)
        super().__init__(workspace, workspace, start)
        self.start = start
        self.unit_menu: QMenu | None = None
        start.open_wanted.connect(self.filing.open)
        start.browse_wanted.connect(self.filing.choose_and_open)
        workspace.game_wanted.connect(self._offer_game)

    def may_close(self) -> bool:
        """It asks about a game's designs too, if the window holds their only copy."""
        open_files = {document.path for document in self.workspace.documents}
        for file in self.workspace.designs.stranded():
            if file.path not in open_files:
                self.workspace.add(file, show=False)
        return super().may_close()

    def _add(self, document: Document) -> None:
        Shrinker(document)
        document.selection_changed.connect(self.state_changed)
        super()._add(document)

    def _build_tab(self, document: Document) -> "ListTab":
        from .tab import ListTab

        tab = ListTab(self.workspace, document)
        tab.army.menu_wanted.connect(self._show_unit_menu)
        return tab

    def _finish_typing(self, document: Document) -> bool:
        return document not in self._tabs or self._tabs[document].finish_typing()

    def _offer_game(self, id: str) -> None:
        self.workspace.show(None)
        self.start.new.choose_game(id)

    def _show_unit_menu(self, point: QPoint) -> None:
        if self.unit_menu:
            self.unit_menu.popup(point)

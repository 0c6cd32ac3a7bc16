"""The Battles page: a tab for each open battle, after a start page on which a new one is set up."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedWidget

from armybuilder.battle_files import BattleFile
from armybuilder.gui.parts.tabbed import TabbedPage
from armybuilder.gui.state.battles import BattleDocument
from armybuilder.gui.state.workspace import Workspace

from .start import BattlesStart
from .tab import BattleTab

if TYPE_CHECKING:
    from .setting_up import NewBattle


class BattlesPage(TabbedPage[BattleDocument, BattleTab]):
    def __init__(self, workspace: Workspace) -> None:
        starts = QStackedWidget()
        super().__init__(workspace, workspace.battles, starts)
        self._starts, self.start = starts, BattlesStart(workspace)
        starts.addWidget(self.start)
        starts.setFocusProxy(self.start)
        self.start.open_wanted.connect(self.filing.open)
        self.start.browse_wanted.connect(self.filing.choose_and_open)
        self.start.new_wanted.connect(self.present)

    @cached_property
    def new(self) -> "NewBattle":
        from .setting_up import NewBattle

        form = NewBattle(self.workspace)
        form.begun.connect(self._begin)
        form.left.connect(self._show_start)
        self._starts.addWidget(form)
        return form

    def present(self, subject: object) -> None:
        """Set up a new battle of the game with this id; or, if it is empty, of the likeliest game."""
        self.new.choose_game(str(subject))
        self._starts.setCurrentWidget(self.new)
        self._starts.setFocusProxy(self.new)
        self.shelf.set_current(None)
        self.new.setFocus()

    def _build_tab(self, document: BattleDocument) -> BattleTab:
        tab = BattleTab(self.workspace, document)
        tab.state_changed.connect(self.state_changed)
        return tab

    def _show_start(self) -> None:
        self._starts.setCurrentWidget(self.start)
        self._starts.setFocusProxy(self.start)
        self.start.setFocus()

    def _begin(self, file: BattleFile) -> None:
        self._show_start()
        self.shelf.add(file, unsaved=True)

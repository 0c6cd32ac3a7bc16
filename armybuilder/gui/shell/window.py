"""The main window: the menus, the rail, and whichever page it has chosen."""

import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QMimeData, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from armybuilder.battlescribe.data.files import ARCHIVE_SUFFIXES, is_game_data
from armybuilder.gui.kit.background import Background
from armybuilder.gui.kit.entering import belongs_to_field
from armybuilder.gui.kit.files import can_enter
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.preferences import recall, remember
from armybuilder.gui.kit.toast import Toast
from armybuilder.gui.kit.widgets import EmptyState, frame, side_by_side
from armybuilder.gui.lists.page import ListsPage
from armybuilder.gui.parts.recovery import abandoned
from armybuilder.gui.parts.tabbed import TabbedPage
from armybuilder.gui.state.workspace import Workspace
from armybuilder.gui.workshop.watcher import watch
from armybuilder.output import PICTURE_SUFFIXES

from .menus import Menus
from .pages import PAGES, Page
from .rail import Rail


class MainWindow(QMainWindow):
    painted = Signal()  # for the first time

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace, self.lists = workspace, ListsPage(workspace)
        lists = Page("lists", "Lists", "format-list-text", lambda _: self.lists)
        self.pages = {page.id: page for page in (lists, *PAGES)}
        self._built: dict[str, QWidget] = {}
        # In the lane that reads games: two threads that both import pydantic for the first time can fail.
        self._loading, self._importing = Background(self, "games"), set[str]()
        self._was_painted = False
        self.rail, self._stack = Rail(list(self.pages.values())), QStackedWidget()
        self.setCentralWidget(frame(side_by_side(self.rail, self._stack, spacing=0)))
        self.toast = Toast(self)
        self.menus = Menus(
            self,
            self.lists,
            pages=list(self.pages.values()),
            current_page=lambda: self.current_page,
            new_game=self.new_game,
            add_game=self.add_game,
        )
        self.rail.chosen.connect(workspace.show_page)
        workspace.page_wanted.connect(self._show_page)
        workspace.said.connect(self.toast.announce)
        self.lists.start.game_wanted.connect(self.new_game)
        self.lists.unit_menu = self.menus.unit_menu
        self.setAcceptDrops(True)
        self.resize(1280, 720)
        self.restoreGeometry(QByteArray.fromBase64(recall("geometry", "").encode()))
        self._show_title()
        workspace.show_page("lists")

    def resume(self, lists: Sequence[Path] = ()) -> None:
        """All that can wait until the window is on the screen."""
        self.lists.resume()
        self._return_to_battles(wanted=not lists and not self.lists.offer.isVisible())
        for path in lists:
            self.lists.filing.open(path)
        self.lists.start.new.load()
        watch(self.workspace)

    def _return_to_battles(self, wanted: bool) -> None:
        """That page brings back its own tabs and drafts, once it is shown."""
        unsaved = bool(abandoned(self.workspace.battles))
        if wanted and (unsaved or recall("quit_in_battle", False)):
            self.workspace.show_page("battles")
        elif unsaved:
            self.workspace.say("A battle was left unsaved last time. The Battles page has it.", "warning")

    def open(self, path: Path) -> None:
        """A list, a battle, a game to install, or a picture for the selected unit."""
        suffix = path.suffix.lower()
        if can_enter(path) or suffix in ARCHIVE_SUFFIXES or is_game_data(path):
            from armybuilder.gui.workshop.actions import install_game

            install_game(self.workspace, self, path)
        elif suffix in PICTURE_SUFFIXES and (tab := self.lists.tab) and tab.document.unit:
            tab.commands.set_art(path)
        else:
            self.lists.filing.open(path)

    def new_game(self) -> None:
        from armybuilder.gui.workshop.actions import NewGame

        NewGame(self.workspace, self).open()

    def add_game(self) -> None:
        from armybuilder.gui.workshop.actions import add_game

        add_game(self.workspace, self)

    def page(self, id: str) -> QWidget:
        if id not in self._built:
            page = self._built[id] = self.pages[id].build(self.workspace)
            self._stack.addWidget(page)
            if isinstance(page, TabbedPage):
                self.menus.equip(page)
                page.state_changed.connect(self._show_title)
                if page is not self.lists:
                    page.resume()
        return self._built[id]

    @property
    def current_page(self) -> QWidget:
        return self._stack.currentWidget() or self.lists

    def _show_page(self, id: str, subject: object) -> None:
        self._loading.cancel()
        if any(name in self._importing or name not in sys.modules for name in self.pages[id].needs):
            self._show_once_imported(id, subject)
            return
        page = self.page(id)
        self._stack.setCurrentWidget(page)
        self.rail.buttons[id].setChecked(True)
        self.menus.refresh()
        self._show_title()
        if subject is not None and hasattr(page, "present"):
            page.present(subject)

    def _show_once_imported(self, id: str, subject: object) -> None:
        page = self.pages[id]
        self._importing.update(page.needs)
        waiting = EmptyState(page.glyph, page.name, "Opening…")
        self._stack.setCurrentIndex(self._stack.addWidget(waiting))
        self._stack.currentChanged.connect(waiting.deleteLater)
        self.rail.buttons[id].setChecked(True)
        self.menus.refresh()

        def done(_: object) -> None:
            self._importing.difference_update(page.needs)
            self._show_page(id, subject)

        self._loading.start(lambda _: [import_module(name) for name in page.needs], done)

    def _show_title(self) -> None:
        page = self.current_page
        document = page.shelf.current if isinstance(page, TabbedPage) else self.workspace.current
        title = f"{document.title.replace('[*]', '')}[*] – Army Builder" if document else "Army Builder[*]"
        self.setWindowTitle(title)
        self.setWindowModified(document is not None and document.unsaved)

    @guarded
    def event(self, event: QEvent) -> bool:
        """Qt offers each key to the focus and then its parents, before it looks for a shortcut."""
        offered = event.type() == QEvent.Type.ShortcutOverride
        if offered and isinstance(event, QKeyEvent) and belongs_to_field(event):
            event.accept()
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._was_painted:
            self._was_painted = True
            self.painted.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        for path in _files(event.mimeData()):
            self.open(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(
            all(page.may_close() for page in self._built.values() if hasattr(page, "may_close"))
        )
        if event.isAccepted():
            remember("geometry", self.saveGeometry().toBase64().toStdString())
            remember("quit_in_battle", self.menus.battle_tab is not None)
            self.end_drafts()

    def end_drafts(self) -> None:
        for page in self._built.values():
            if isinstance(page, TabbedPage):
                page.recovery.end()


def _files(dragged: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile()]

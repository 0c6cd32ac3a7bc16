"""The Lists page: a tab for each open list after the start page, and what is restored on restart."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import QMenu, QSizePolicy, QStackedWidget, QTabBar, QToolButton, QWidget

from armybuilder.gui.kit.icons import icon
from armybuilder.gui.kit.preferences import recall, remember
from armybuilder.gui.kit.questions import ask
from armybuilder.gui.kit.tabs import FairTabs
from armybuilder.gui.kit.theme import GAP, TIGHT
from armybuilder.gui.kit.widgets import (
    Banner,
    icon_button,
    literal,
    restyle,
    rule,
    side_by_side,
    tooltip,
    top_to_bottom,
)
from armybuilder.gui.lists.start.page import StartPage
from armybuilder.gui.state.document import Document
from armybuilder.gui.state.workspace import Workspace
from armybuilder.rules import InputError
from armybuilder.rules.words import listing

from .filing import Filing
from .recovery import Recovery, RecoveryDraft

if TYPE_CHECKING:
    from .tab import ListTab


class ListsPage(QWidget):
    state_changed = Signal()  # anything that decides what the menus allow, or the window's title

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.filing, self.recovery = Filing(workspace, self, self._finish_typing), Recovery(workspace, self)
        self.start, self._stack = StartPage(workspace), QStackedWidget()
        self._stack.addWidget(self.start)
        self._tabs: dict[Document, ListTab] = {}  # each is built when it is first shown
        self._had_tabs = False  # until then, those of last time are not to be forgotten
        self.unit_menu: QMenu | None = None
        self._drafts: Sequence[RecoveryDraft] = ()
        self.home = QToolButton()
        self.home.setText("Start")
        self.home.setIcon(icon("home-outline"))
        self.home.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.home.setCheckable(True)
        self.home.setObjectName("home")
        self.home.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.home.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
        self.home.clicked.connect(self._go_home)
        self.bar = FairTabs()
        self.bar.setAccessibleName("Open lists")
        self.bar.setObjectName("lists")
        self.bar.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tools = side_by_side(spacing=2)
        self.offer = Banner()
        self.offer.setProperty("flush", True)
        self.offer.add_button("Restore", self._restore)
        self.offer.add_button("Discard", self._discard)
        strip = side_by_side(self.home, self.bar, self.tools, margins=(GAP, 0, GAP, 0), spacing=TIGHT)
        strip.setStretchFactor(self.bar, 1)
        strip.addStrut(38)
        strip.setAlignment(self.bar, Qt.AlignmentFlag.AlignBottom)
        layout = top_to_bottom(strip, rule(), self.offer, self._stack, spacing=0)
        layout.setStretchFactor(self._stack, 1)
        self.setLayout(layout)
        self.start.open_wanted.connect(self.filing.open)
        self.start.browse_wanted.connect(self.filing.choose_and_open)
        self.bar.tabBarClicked.connect(self._choose)
        self.bar.currentChanged.connect(self._choose)
        self.bar.tabMoved.connect(self._reorder)
        workspace.game_wanted.connect(self._offer_game)
        workspace.opened.connect(self._add)
        workspace.closed.connect(self._remove)
        workspace.current_changed.connect(self._show_current)
        for document in workspace.documents:
            self._add(document)
        self._show_current()

    @property
    def tab(self) -> "ListTab | None":
        return self._tabs.get(self.workspace.current) if self.workspace.current else None

    def resume(self, lists: Sequence[Path]) -> None:
        """Bring back the tabs of last time, open `lists`, and offer any work that a crash left unsaved."""
        paths, front = recall("tabs", list[str]()), recall("front", "")
        for path in map(Path, map(str, paths)):
            try:
                self.filing.open_or_raise(path, show=False)
            except InputError as error:
                self.workspace.say(str(error), "warning")
        self.workspace.set_current(next((d for d in self.workspace.documents if str(d.path) == front), None))
        self._offer(self.recovery.abandoned())
        for path in lists:
            self.filing.open(path)
        self.start.new.load()

    def may_close(self) -> bool:
        """Asks about each list, and each game's designs, of which the window holds the only copy."""
        open_files = {document.path for document in self.workspace.documents}
        for file in self.workspace.designs.stranded():
            if file.path not in open_files:
                self.workspace.add(file, show=False)
        return all(self.filing.may_close(document) for document in list(self.workspace.documents))

    def _finish_typing(self, document: Document) -> bool:
        return document not in self._tabs or self._tabs[document].finish_typing()

    def go_to_next_tab(self, step: int) -> None:
        ring = [None, *self.workspace.documents]
        self.workspace.show(ring[(ring.index(self.workspace.current) + step) % len(ring)])

    def _offer_game(self, id: str) -> None:
        self.workspace.show(None)
        self.start.new.choose_game(id)

    def _go_home(self) -> None:
        self.workspace.show(None)
        self.home.setChecked(True)

    def _offer(self, drafts: Sequence[RecoveryDraft]) -> None:
        self._drafts = drafts
        names = listing(f"“{draft.title}”" for draft in drafts)
        self.offer.say(f"Army Builder ended last time with unsaved work in {names}." if drafts else "")

    def _restore(self) -> None:
        failed = []
        for draft in self._drafts:
            try:
                self.recovery.restore(draft)
            except InputError as error:
                failed.append(draft)
                question = f"“{draft.title}” is kept, but cannot be opened yet."
                if ask(self, question, str(error), "Save its text…", "Not now") != "Not now":
                    self.filing.save_text(draft.title, draft.text)
        self._offer(failed)

    def _discard(self) -> None:
        if ask(self, "Discard the unsaved work?", "This cannot be undone.", "Discard", "Cancel") == "Discard":
            for draft in self._drafts:
                self.recovery.discard(draft)
            self._offer(())

    def _add(self, document: Document) -> None:
        close = icon_button("close", "Close this list", partial(self.filing.close, document))
        close.setIconSize(QSize(14, 14))
        close.setFixedSize(20, 20)
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        with QSignalBlocker(self.bar):
            at = self.bar.addTab("")
            self.bar.setTabData(at, document.key)
            self.bar.setTabButton(at, QTabBar.ButtonPosition.RightSide, close)
        document.changed.connect(self._show_titles)
        document.file_changed.connect(self._show_titles)
        document.danger_changed.connect(self._show_titles)
        document.file_changed.connect(self._remember)
        document.selection_changed.connect(self.state_changed)
        self._show_titles()

    def _remove(self, document: Document) -> None:
        with QSignalBlocker(self.bar):
            self.bar.removeTab(self._index(document))
        tab = self._tabs.pop(document, None)
        if tab:
            self._stack.removeWidget(tab)
            tab.deleteLater()
        self._show_current()

    def _index(self, document: Document) -> int:
        return next(at for at in range(self.bar.count()) if self.bar.tabData(at) == document.key)

    def _choose(self, at: int) -> None:
        if at >= 0:
            self.workspace.set_current(next(d for d in self.workspace.documents if self._index(d) == at))

    def _reorder(self) -> None:
        self.workspace.documents.sort(key=self._index)
        self._remember()

    def _show_current(self) -> None:
        document = self.workspace.current
        if document:
            if document not in self._tabs:
                from .tab import ListTab

                self._tabs[document] = ListTab(self.workspace, document)
                self._tabs[document].army.menu_wanted.connect(self._show_unit_menu)
                self._stack.addWidget(self._tabs[document])
            with QSignalBlocker(self.bar):
                self.bar.setCurrentIndex(self._index(document))
        page = self.tab or self.start
        self._stack.setCurrentWidget(page)
        page.setFocus()
        self.home.setChecked(document is None)
        restyle(self.bar, "idle", document is None)
        self.state_changed.emit()
        if self.workspace.documents or self._had_tabs:
            self._remember()

    def _show_unit_menu(self, point: QPoint) -> None:
        if self.unit_menu:
            self.unit_menu.popup(point)

    def _show_titles(self) -> None:
        for document in self.workspace.documents:
            at, text = self._index(document), literal(document.title[:100])
            if document.unsaved:
                text = f"• {text}"
            if self.bar.tabText(at) != text:
                self.bar.setTabText(at, text)
            self.bar.setTabToolTip(at, tooltip(str(document.path or "Not saved yet")))
        self.state_changed.emit()

    def _remember(self) -> None:
        self._had_tabs = True
        current = self.workspace.current
        remember("tabs", [str(document.path) for document in self.workspace.documents if document.path])
        remember("front", str(current.path) if current and current.path else "")

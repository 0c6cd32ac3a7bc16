"""A page of documents: a tab for each after its start page, and what is restored on restart."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QTabBar, QToolButton, QWidget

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
from armybuilder.gui.state.shelf import DocumentShelf, DocumentT
from armybuilder.gui.state.workspace import Workspace
from armybuilder.rules import InputError
from armybuilder.rules.words import listing

from .filing import Filing
from .recovery import Recovery, RecoveryDraft, abandoned

TabT = TypeVar("TabT", bound=QWidget)


class TabbedPage(QWidget, Generic[DocumentT, TabT]):
    state_changed = Signal()  # anything that decides what the menus allow, or the window's title

    def __init__(self, workspace: Workspace, shelf: DocumentShelf[DocumentT, Any], start: QWidget) -> None:
        super().__init__()
        self.workspace, self.shelf = workspace, shelf
        self.filing = Filing(workspace, shelf, self, self._finish_typing)
        self.recovery = Recovery(shelf, self)
        self._start, self._stack = start, QStackedWidget()
        self._stack.addWidget(start)
        self._tabs: dict[DocumentT, TabT] = {}  # each is built when it is first shown
        self._resumed = False  # until then, the tabs of last time are not to be forgotten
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
        self.bar.setAccessibleName(f"Open {shelf.noun}s")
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
        self.bar.tabBarClicked.connect(self._choose)
        self.bar.currentChanged.connect(self._choose)
        self.bar.tabMoved.connect(self._reorder)
        shelf.opened.connect(self._add)
        shelf.closed.connect(self._remove)
        shelf.current_changed.connect(self._show_current)
        for document in shelf.documents:
            self._add(document)
        self._show_current()

    @property
    def tab(self) -> TabT | None:
        return self._tabs.get(self.shelf.current) if self.shelf.current else None

    def _build_tab(self, document: DocumentT) -> TabT:
        raise NotImplementedError

    def _finish_typing(self, document: DocumentT) -> bool:
        """Make its half-typed field count, or say to go no further."""
        return True

    def resume(self) -> None:
        """Bring back the tabs of last time, and offer any work that a crash left unsaved."""
        shelf = self.shelf
        paths, front = recall(f"{shelf.prefix}tabs", list[str]()), recall(f"{shelf.prefix}front", "")
        for path in map(Path, map(str, paths)):
            try:
                self.filing.open_or_raise(path, show=False)
            except InputError as error:
                self.workspace.say(str(error), "warning")
        self._resumed = True
        if shelf.current is None:
            shelf.set_current(next((each for each in shelf.documents if str(each.path) == front), None))
        if shelf.documents:
            self._remember()
        self._offer(abandoned(shelf))

    def may_close(self) -> bool:
        """Asks about each document of which the window holds the only copy."""
        return all(self.filing.may_close(document) for document in list(self.shelf.documents))

    def go_to_next_tab(self, step: int) -> None:
        ring = [None, *self.shelf.documents]
        self.shelf.show(ring[(ring.index(self.shelf.current) + step) % len(ring)])

    def _go_home(self) -> None:
        self.shelf.show(None)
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

    def _add(self, document: DocumentT) -> None:
        close = icon_button("close", f"Close this {document.noun}", partial(self.filing.close, document))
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
        self._show_titles()

    def _remove(self, document: DocumentT) -> None:
        with QSignalBlocker(self.bar):
            self.bar.removeTab(self._index(document))
        tab = self._tabs.pop(document, None)
        if tab:
            self._stack.removeWidget(tab)
            tab.deleteLater()
        self._show_current()

    def _index(self, document: DocumentT) -> int:
        return next(at for at in range(self.bar.count()) if self.bar.tabData(at) == document.key)

    def _choose(self, at: int) -> None:
        if at >= 0:
            self.shelf.set_current(next(d for d in self.shelf.documents if self._index(d) == at))

    def _reorder(self) -> None:
        self.shelf.documents.sort(key=self._index)
        self._remember()

    def _show_current(self) -> None:
        document = self.shelf.current
        if document:
            if document not in self._tabs:
                self._tabs[document] = self._build_tab(document)
                self._stack.addWidget(self._tabs[document])
            with QSignalBlocker(self.bar):
                self.bar.setCurrentIndex(self._index(document))
        page = self.tab or self._start
        self._stack.setCurrentWidget(page)
        page.setFocus()
        self.home.setChecked(document is None)
        restyle(self.bar, "idle", document is None)
        self.state_changed.emit()
        self._remember()

    def _show_titles(self) -> None:
        documents = {document.key: document for document in self.shelf.documents}
        for at in range(self.bar.count()):
            document = documents[self.bar.tabData(at)]
            text = literal(document.title[:100])
            if document.unsaved:
                text = f"• {text}"
            if self.bar.tabText(at) != text:
                self.bar.setTabText(at, text)
            self.bar.setTabToolTip(at, tooltip(str(document.path or "Not saved yet")))
        self.state_changed.emit()

    def _remember(self) -> None:
        if self._resumed:
            shelf, current = self.shelf, self.shelf.current
            remember(f"{shelf.prefix}tabs", [str(each.path) for each in shelf.documents if each.path])
            remember(f"{shelf.prefix}front", str(current.path) if current and current.path else "")

"""The main window: the rail, and whichever page it has chosen."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from ..rules import InputError
from .pages import PAGES, Page
from .rail import Rail
from .toast import Toast
from .widgets import EmptyState, frame, row
from .workspace import Workspace


class MainWindow(QMainWindow):
    painted = Signal()  # for the first time

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        lists = Page("lists", "Lists", "format-list-text", lambda _: EmptyState("format-list-text", "Lists"))
        self.pages = {page.id: page for page in (lists, *PAGES)}
        self._built: dict[str, QWidget] = {}
        self._was_painted = False
        self.rail, self._stack = Rail(list(self.pages.values())), QStackedWidget()
        self.setCentralWidget(frame(row(self.rail, self._stack, spacing=0)))
        self.toast = Toast(self)
        self.rail.chosen.connect(workspace.show_page)
        workspace.page_wanted.connect(self._show_page)
        workspace.said.connect(self.toast.announce)
        self.resize(1280, 720)
        workspace.show_page("lists")

    def resume(self, lists: Sequence[Path] = ()) -> None:
        for path in lists:
            self.open(path)

    def open(self, path: Path) -> None:
        try:
            self.workspace.open(path)
        except InputError as error:
            self.workspace.say(str(error), "error")

    def page(self, id: str) -> QWidget:
        if id not in self._built:
            self._built[id] = self.pages[id].build(self.workspace)
            self._stack.addWidget(self._built[id])
        return self._built[id]

    def _show_page(self, id: str, subject: object) -> None:
        page = self.page(id)
        self._stack.setCurrentWidget(page)
        self.rail.buttons[id].setChecked(True)
        if subject is not None and hasattr(page, "present"):
            page.present(subject)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._was_painted:
            self._was_painted = True
            self.painted.emit()

"""The open documents of one kind, in the order of their tabs, and those that were open lately."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from armybuilder.gui.kit.preferences import recall, remember

from .open_file import FileT, OpenFile

MAX_RECENT = 12

DocumentT = TypeVar("DocumentT", bound=OpenFile[Any])


class DocumentShelf(QObject, Generic[DocumentT, FileT]):
    opened = Signal(object)
    closed = Signal(object)
    current_changed = Signal()
    page_wanted = Signal(str, object)  # a page's id, and what to hand to its `present` method, if anything

    noun: ClassVar[str]
    page: ClassVar[str]  # the id of the one that shows them
    prefix: ClassVar[str] = ""  # to the names of its preferences, and of its folder of drafts

    def __init__(self) -> None:
        super().__init__()
        self.documents: list[DocumentT] = []
        self.current: DocumentT | None = None  # None while the start page shows

    def read(self, path: Path) -> FileT:
        """On any thread. A game's example is read as a copy. Raises InputError."""
        raise NotImplementedError

    def read_text(self, text: str, path: Path | None = None) -> FileT:
        """Likewise, of one that is pasted or recovered. `path` is where it would be saved."""
        raise NotImplementedError

    def _document_of(self, file: FileT, unsaved: bool) -> DocumentT:
        raise NotImplementedError

    def document_at(self, path: Path) -> DocumentT | None:
        path = Path(os.path.realpath(path))
        return next((document for document in self.documents if document.path == path), None)

    def open(self, path: Path, show: bool = True, file: FileT | None = None) -> DocumentT:
        """Open a file, or go to its tab. `file` is what was read already, if anything. Raises InputError."""
        document = self.document_at(path) or self.add(file or self.read(path), show=False)
        if show:
            self._note_recent(document)
            self.show(document)
        return document

    def add(self, file: FileT, unsaved: bool = False, show: bool = True) -> DocumentT:
        """`unsaved` says that even what it starts with would be lost by closing it."""
        document = self._document_of(file, unsaved)
        self.documents.append(document)
        self.opened.emit(document)
        if show:
            self.show(document)
        return document

    def close(self, document: DocumentT) -> None:
        """At once, without asking."""
        at = self.documents.index(document)
        self.documents.remove(document)
        if document is self.current:
            self.set_current(self.documents[min(at, len(self.documents) - 1)] if self.documents else None)
        self.closed.emit(document)

    def set_current(self, document: DocumentT | None) -> None:
        if document is not self.current:
            self.current = document
            self.current_changed.emit()

    def show(self, document: DocumentT | None) -> None:
        """Bring one to the front; or, with None, the start page."""
        self.set_current(document)
        self.show_page(self.page)

    def show_page(self, id: str, subject: object = None) -> None:
        self.page_wanted.emit(id, subject)

    @property
    def recent(self) -> Sequence[Path]:
        return [Path(str(path)) for path in recall(f"{self.prefix}recent", list[str]())]

    def about_recent(self, path: Path) -> Sequence[str]:
        """Its title and its game's name."""
        about = recall(f"{self.prefix}recent_about", dict[str, list[str]]())
        return about.get(str(path), (path.stem, path.parent.name))

    def note_saved(self, document: DocumentT) -> None:
        self._note_recent(document)

    def forget_recent(self, path: Path) -> None:
        remember(f"{self.prefix}recent", [str(each) for each in self.recent if each != path])

    def _note_recent(self, document: DocumentT) -> None:
        if document.path and not document.is_the_apps_own:
            paths = dict.fromkeys([document.path, *self.recent])
            recent = [str(each) for each in paths][:MAX_RECENT]
            remember(f"{self.prefix}recent", recent)
            about = recall(f"{self.prefix}recent_about", dict[str, object]())
            about[recent[0]] = [document.title, document.game_name]
            remember(f"{self.prefix}recent_about", {path: about[path] for path in recent if path in about})

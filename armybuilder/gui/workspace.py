"""What every page of the window shares: the games, the open lists, and ways to ask for another page."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ..library import Library, ListFile
from ..rules import Army, Game, InputError, Selection
from .designs import Designs
from .document import Document
from .preferences import recall, remember

MAX_RECENT = 12


@dataclass(frozen=True)
class Contender:
    """A unit to put in a duel. Its army gives it a faction and settings."""

    game: Game
    unit: Selection
    army: Army


class Workspace(QObject):
    opened = Signal(Document)
    closed = Signal(Document)
    current_changed = Signal()
    games_changed = Signal()  # the library was read again
    page_wanted = Signal(str, object)  # a page's id, and what to hand to its `present` method, if anything
    said = Signal(str, str)  # a passing message, and its tone

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
        self.documents: list[Document] = []  # in the order of their tabs
        self.current: Document | None = None  # None while the start page shows
        self.designs = Designs(library)

    def open(self, path: Path) -> Document:
        """Open a list, or go to its tab. A bundled example opens as a copy. Raises InputError."""
        path = path.resolve()
        for document in self.documents:
            if document.path == path:
                self.show(document)
                return document
        file = self.library.open(path)
        if path in (example.resolve() for example in self.library.examples(file.game.id)):
            return self.add(ListFile(file.game, file.army))
        self.note_recent(path)
        return self.add(file)

    def add(self, file: ListFile, unsaved: bool = False) -> Document:
        document = Document(file, unsaved)
        self.documents.append(document)
        self.opened.emit(document)
        self.show(document)
        return document

    def close(self, document: Document) -> None:
        """At once, without asking."""
        at = self.documents.index(document)
        self.documents.remove(document)
        if document is self.current:
            self.set_current(self.documents[min(at, len(self.documents) - 1)] if self.documents else None)
        self.closed.emit(document)

    def set_current(self, document: Document | None) -> None:
        if document is not self.current:
            self.current = document
            self.current_changed.emit()

    def show(self, document: Document | None) -> None:
        """Bring a list to the front; or, with None, the start page."""
        self.set_current(document)
        self.show_page("lists")

    def show_page(self, id: str, subject: object = None) -> None:
        self.page_wanted.emit(id, subject)

    def say(self, text: str, tone: str = "good") -> None:
        self.said.emit(text, tone)

    def reload_games(self) -> None:
        """Read the catalogs again. An open list whose game no longer reads keeps the one that it has."""
        self.library.reload()
        self.designs.forget()
        for document in self.documents:
            try:
                fresh = self.library.open_text(document.file.text(document.army))
            except InputError as error:
                self.say(str(error), "error")
            else:
                document.replace_game(fresh.game, tuple(fresh.changes))
        self.games_changed.emit()

    @property
    def recent(self) -> Sequence[Path]:
        return [Path(str(path)) for path in recall("recent", list[str]())]

    def note_recent(self, path: Path) -> None:
        paths = dict.fromkeys([path, *self.recent])
        remember("recent", [str(each) for each in paths][:MAX_RECENT])

"""What every page of the window shares: the games, the open lists, and ways to ask for another page."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from armybuilder.gui.kit.preferences import recall, remember
from armybuilder.library import Library, ListFile
from armybuilder.rules import Army, Game, InputError, Selection

from .designs import Designs
from .document import Document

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
    game_wanted = Signal(str)  # by its id, to start a list of
    history_changed = Signal()  # the page in front has another to undo
    scenario_changed = Signal()
    said = Signal(str, str)  # a passing message, and its tone

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
        self.documents: list[Document] = []  # in the order of their tabs
        self.current: Document | None = None  # None while the start page shows
        self.designs = Designs(library)
        self.designs.noticed.connect(lambda text: self.say(text, "warning"))
        self.games_with_opponent: set[str] = set()  # the ids of those in which one is pinned
        self.last_game = ""  # the id of the one that any page showed last

    def document_at(self, path: Path) -> Document | None:
        path = Path(os.path.realpath(path))
        return next((document for document in self.documents if document.path == path), None)

    def read(self, path: Path) -> ListFile:
        """On any thread. A game's example is read as a copy. Raises InputError."""
        path = Path(os.path.realpath(path))
        file = self.library.open(path)
        if path in (example.resolve() for example in self.library.examples(file.game.id)):
            return ListFile(file.game, file.army)
        return file

    def open(self, path: Path, show: bool = True, file: ListFile | None = None) -> Document:
        """Open a list, or go to its tab. `file` is what was read already, if anything. Raises InputError."""
        document = self.document_at(path) or self.add(file or self.read(path), show=False)
        if show:
            self._note_recent(document)
            self.show(document)
        return document

    def open_designs(self, game: Game, at: int = 0) -> None:
        """Open the player's designs as a list, with the one at that place selected."""
        try:
            document = self.open(self.designs.saved_path(game))
        except InputError as error:
            self.say(str(error), "error")
        else:
            document.select(next((unit.id for unit in document.army.units[at:]), None))

    def add(self, file: ListFile, unsaved: bool = False, show: bool = True) -> Document:
        document = Document(file, unsaved)
        document.is_designs = file.path == self.designs.path(file.game)
        self.documents.append(document)
        self.opened.emit(document)
        if show:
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
            self.last_game = document.game.id if document else self.last_game
            self.current_changed.emit()

    def show(self, document: Document | None) -> None:
        """Bring a list to the front; or, with None, the start page."""
        self.set_current(document)
        self.show_page("lists")

    def show_page(self, id: str, subject: object = None) -> None:
        if id == "lists" and self.current:
            self.last_game = self.current.game.id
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
                document.replace_game(
                    fresh.game, tuple(dict.fromkeys([*document.file.changes, *fresh.changes]))
                )
        self.games_changed.emit()

    @property
    def recent(self) -> Sequence[Path]:
        return [Path(str(path)) for path in recall("recent", list[str]())]

    def note_saved(self, document: Document) -> None:
        self._note_recent(document)
        if document.is_designs:
            self.designs.note_saved(document.file)

    def forget_recent(self, path: Path) -> None:
        remember("recent", [str(each) for each in self.recent if each != path])

    def _note_recent(self, document: Document) -> None:
        if document.path and not document.is_designs:
            paths = dict.fromkeys([document.path, *self.recent])
            recent = [str(each) for each in paths][:MAX_RECENT]
            remember("recent", recent)
            about = recall("recent_about", dict[str, object]()) | {
                recent[0]: [document.title, document.game.name]
            }
            remember("recent_about", {path: about[path] for path in recent if path in about})

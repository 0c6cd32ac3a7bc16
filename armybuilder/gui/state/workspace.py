"""What every page of the window shares: the games, the open lists and battles, and ways to ask for a page."""

import gc
import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QTimer, Signal

from armybuilder.battlescribe.data.files import is_roster
from armybuilder.library import MAX_LIST_FILE, Library, ListFile
from armybuilder.rules import Army, Game, InputError, Selection
from armybuilder.storage.files import decode, read_bytes

from .battles import BattleShelf
from .designs import Designs
from .document import Document
from .shelf import DocumentShelf

SETTLED = 1000  # ms, by when the pages have let go of a game that was read again


@dataclass(frozen=True)
class Contender:
    """A unit to put in a duel. Its army gives it a faction and settings."""

    game: Game
    unit: Selection
    army: Army


class Workspace(DocumentShelf[Document, ListFile]):
    """It is itself the shelf of lists, which every page reads."""

    games_changed = Signal()  # the library was read again
    game_wanted = Signal(str)  # by its id, to start a list of
    history_changed = Signal()  # the page in front has another to undo
    scenario_changed = Signal()
    said = Signal(str, str)  # a passing message, and its tone

    noun, page = "list", "lists"

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
        self.battles = BattleShelf(library)
        self.battles.page_wanted.connect(self.page_wanted)
        self.designs = Designs(library)
        self.designs.noticed.connect(lambda text: self.say(text, "warning"))
        self.games_with_opponent: set[str] = set()  # the ids of those in which one is pinned
        self.last_game = ""  # the id of the one that any page showed last

    def shelf_for_text(self, text: str) -> DocumentShelf[Any, Any]:
        from armybuilder.storage.battles.reader import is_battle_text  # it loads pydantic

        return self.battles if is_battle_text(text) else self

    def shelf_for(self, path: Path) -> DocumentShelf[Any, Any]:
        """By what the file holds. Raises InputError if it cannot be read."""
        if is_roster(path):
            return self
        return self.shelf_for_text(decode(read_bytes(path, MAX_LIST_FILE), path).text)

    def read(self, path: Path) -> ListFile:
        path = Path(os.path.realpath(path))
        file = self.library.open(path)
        if path in (example.resolve() for example in self.library.examples(file.game.id)):
            return ListFile(file.game, file.army)
        return file

    def read_text(self, text: str, path: Path | None = None) -> ListFile:
        return replace(self.library.open_text(text), path=path)

    def open_designs(self, game: Game, at: int = 0) -> None:
        """Open the player's designs as a list, with the one at that place selected."""
        try:
            document = self.open(self.designs.saved_path(game))
        except InputError as error:
            self.say(str(error), "error")
        else:
            document.select(next((unit.id for unit in document.army.units[at:]), None))

    def _document_of(self, file: ListFile, unsaved: bool) -> Document:
        document = Document(file, unsaved)
        document.is_designs = file.path == self.designs.path(file.game)
        return document

    def set_current(self, document: Document | None) -> None:
        if document and document is not self.current:
            self.last_game = document.game.id
        super().set_current(document)

    def show_page(self, id: str, subject: object = None) -> None:
        if id == "lists" and self.current:
            self.last_game = self.current.game.id
        super().show_page(id, subject)

    def say(self, text: str, tone: str = "good") -> None:
        self.said.emit(text, tone)

    def reload_games(self) -> None:
        """Read the catalogs again. An open list whose game no longer reads keeps the one that it has."""
        if self.library.reload():
            # A community game is large and full of cycles, and the collector seldom looks at what is old.
            QTimer.singleShot(SETTLED, self, gc.collect)
        self.designs.forget()
        for document in self.documents:
            try:
                if self.library.game(document.game.id) is document.game:  # its files are as they were
                    continue
                fresh = self.library.open_text(document.file.text(document.army))
            except InputError as error:
                self.say(str(error), "error")
            else:
                document.replace_game(
                    fresh.game, tuple(dict.fromkeys([*document.file.changes, *fresh.changes]))
                )
        self.games_changed.emit()

    def note_saved(self, document: Document) -> None:
        super().note_saved(document)
        if document.is_designs:
            self.designs.note_saved(document.file)

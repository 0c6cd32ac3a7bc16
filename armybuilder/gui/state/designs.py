"""The player's own library of units: an ordinary list file for each game, in the data folder."""

import itertools
import os
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from armybuilder.gui.kit.files import exists
from armybuilder.library import Library, ListFile
from armybuilder.rules import Army, Game, InputError, Selection, edits
from armybuilder.rules.words import slug
from armybuilder.storage.files import data_folder

from .open_file import still_holds


class Designs(QObject):
    changed = Signal()
    noticed = Signal(str)  # a warning about a file of designs, as it is read

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self._files: dict[str, ListFile] = {}

    def path(self, game: Game) -> Path:
        return Path(os.path.realpath(data_folder() / "designs" / f"{game.id}.yaml"))

    def of(self, game: Game) -> tuple[Selection, ...]:
        """Raises InputError if the file cannot be read; it is then never written either."""
        return self._file(game).army.units

    def named(self, game: Game, name: str) -> Selection | None:
        return next((design for design in self.of(game) if slug(design.name) == slug(name)), None)

    def free_name(self, game: Game, name: str) -> str:
        """`name`, with a number after it if a design has it already."""
        names = itertools.chain([name], (f"{name} {number}" for number in itertools.count(2)))
        return next(each for each in names if self.named(game, each) is None)

    def saved_path(self, game: Game) -> Path:
        """The file of designs, written empty if there is none yet."""
        if not exists(self.path(game)):
            self._save(game, self._file(game).army)
        return self.path(game)

    def keep(self, game: Game, unit: Selection, replacing: int | None = None) -> Selection:
        """Store a copy of a unit, in place of the design with the id `replacing` or else at the end."""
        design = replace(edits.copy(unit), count=1)
        army = edits.add(self._file(game).army, design, after=replacing)
        self._save(game, army if replacing is None else edits.remove(army, replacing))
        return design

    def delete(self, game: Game, id: int) -> None:
        self._save(game, edits.remove(self._file(game).army, id))

    def stranded(self) -> list[ListFile]:
        """The designs that were read or kept here, and whose file is now gone or no longer reads."""
        return [file for file in self._files.values() if file.army.units and self._is_lost(file)]

    def note_saved(self, file: ListFile) -> None:
        """They were saved as a list, perhaps elsewhere, so what is held here is no longer the only copy."""
        self._files.pop(file.game.id, None)
        self.changed.emit()

    def forget(self) -> None:
        """Read each file afresh when it is next wanted, if it still can be."""
        self._files = {file.game.id: file for file in self.stranded()}

    def _is_lost(self, file: ListFile) -> bool:
        if still_holds(file):
            return False
        try:
            self._library.open(self.path(file.game))
        except InputError:
            return True
        return False

    def _file(self, game: Game) -> ListFile:
        file, path = self._files.get(game.id), self.path(game)
        if exists(path) and not (file and still_holds(file)):
            file = self._library.open(path)
            if file.notices:
                self.noticed.emit(" ".join(["My designs:", *(notice.message for notice in file.notices[:3])]))
        elif file is None:
            file = ListFile(game, Army(game.id, name="My designs", limits=dict.fromkeys(game.currencies)))
        self._files[game.id] = file
        return file

    def _save(self, game: Game, army: Army) -> None:
        path = self.path(game)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"It could not be saved: {error.strerror or error}.", path) from None
        self._files[game.id] = self._files[game.id].save(army, path)
        self.changed.emit()

"""Finds the installed games, and opens and saves lists."""

from __future__ import annotations

import importlib.resources
import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from armybuilder.battlescribe.data.files import is_roster
from armybuilder.battlescribe.data.systems import System, file_stamp, find_systems
from armybuilder.rules import Army, Game, InputError, Problem, bind, evaluate
from armybuilder.rules.editing.binding import bind_typed
from armybuilder.rules.engine.checks import doubt_as_problem
from armybuilder.rules.words import did_you_mean, look_up
from armybuilder.storage.catalog.finder import GameFolder, find_games, yaml_files
from armybuilder.storage.files import (
    Decoded,
    data_folder,
    decode,
    read_bytes,
    real_path,
    size_text,
    tidy_text,
    write_atomically,
)

# The readers load pydantic, which takes longer than opening the window, so each is imported where it is used.
if TYPE_CHECKING:
    from armybuilder.storage.lists.reader import TypedList

BUNDLED = Path(str(importlib.resources.files("armybuilder.catalogs")))
MAX_LIST_FILE = 256 * 2**20
_ROSTER_TEXT = re.compile(r'\s*(?:(?:<\?xml[^>]*>\s*)?<roster\s|\{\s*"roster"\s*:)')


def _read(path: Path) -> Decoded:
    return decode(read_bytes(path, MAX_LIST_FILE), path)


def _companion_places() -> list[Path]:
    return [BUNDLED / "companions", data_folder() / "companions"]


def _with_small_pictures(army: Army) -> Army:
    if not any(unit.art for unit in army.units):
        return army
    from armybuilder.output.pictures import at_print_size

    units = (replace(unit, art=at_print_size(unit.art)) if unit.art else unit for unit in army.units)
    return replace(army, units=tuple(units))


def _typed(text: str, path: Path | None) -> TypedList:
    from armybuilder.storage.lists.reader import TypedList

    return TypedList(text, path)


@dataclass(frozen=True)
class ListFile:
    """An army with its game, as it was last opened or saved."""

    game: Game
    army: Army
    path: Path | None = None
    notices: Sequence[Problem] = ()  # warnings about the file itself, such as a misspelt key
    changes: Sequence[str] = ()  # what a change of catalog has done to it since it was saved
    source: Path | None = field(default=None, kw_only=True)  # another program's file that it was read from
    _original: TypedList | None = field(default=None, repr=False)
    _on_disk: str | None = field(default=None, repr=False)

    def text(self, army: Army | None = None) -> str:
        """The file for `army`, an edit of this one, keeping the comments and unknown keys that it had.

        Raises InputError rather than give a text that could not be opened again.
        """
        from armybuilder.storage.lists.writer import write_list

        text = write_list(self.game, _with_small_pictures(army or self.army), self._original)
        if len(text.encode()) > MAX_LIST_FILE:
            limit = size_text(MAX_LIST_FILE)
            raise InputError(f"A list may be at most {limit} with its pictures. Remove some of them.")
        try:
            _typed(tidy_text(text), None)
        except InputError as error:
            raise InputError(error.cause) from None  # its line is in a text that nobody will see
        return text

    def save(self, army: Army | None = None, path: Path | str | None = None) -> ListFile:
        """Write atomically, and return the list as it now stands on disk."""
        target = Path(path) if path else self.path
        if target is None:
            raise InputError("This list has no file yet. Say where to save it.")
        if is_roster(target):
            raise InputError(
                "A BattleScribe roster is never overwritten. Save the list as a .yaml file.", target
            )
        try:
            text = self.text(army)
        except InputError as error:
            raise InputError(f"It was not saved. {error.cause}", target) from None
        write_atomically(target, text.encode())
        notices = [notice for notice in self.notices if notice.rule != "encoding"]  # it is UTF-8 now
        return replace(self, army=army or self.army, path=target, notices=notices, changes=(), _on_disk=text)

    def changed_on_disk(self) -> bool:
        """Whether someone else has written to the file since it was opened or saved."""
        if self.path is None or not os.path.exists(self.path):  # noqa: PTH110, as Path's raises if denied
            return False
        try:
            return _read(self.path).text != tidy_text(self._on_disk or "")
        except InputError:
            return True


class Library:
    """The bundled games, those in the user's data folder, and those in `folders`. The last of an id wins."""

    def __init__(self, folders: Iterable[Path | str] = (), without: Path | None = None) -> None:
        """`without` is a game's folder or zip to pass over, to see how things would be if it were gone."""
        self._without = without
        self.folders = [Path(folder) for folder in folders]
        self.user_games = data_folder() / "games"
        self._games: dict[str, Game] = {}
        self._stamps: dict[str, object] = {}  # of the files that each community game was read from
        self.reload()
        for folder in self.folders:
            if not any(found.folder.is_relative_to(folder) for found in self._everything):
                cause = "It holds no game.yaml and no BattleScribe data, nor do the folders in it."
                raise InputError(cause if folder.exists() else "There is no such folder.", folder)

    def reload(self) -> list[str]:
        """Look again for games, and read each afresh when it is next asked for.

        A community game takes seconds to read, so it is kept unless its files or a companion have changed.
        It gives the ids of those that it let go.
        """
        self._everything = list(find_games(BUNDLED))
        self._systems: dict[str, System] = {}
        for place in (self.user_games, *self.folders):
            for system in find_systems(place):
                if system.place == self._without:
                    continue
                self._systems[system.id] = system
                author = system.detail("authorName")
                self._everything.append(
                    GameFolder(
                        system.id, system.name, system.place, author, error=system.error, editable=False
                    )
                )
            self._everything += find_games(place)
        self._found = {found.id: found for found in self._everything if found.folder != self._without}
        games, stamps = self._games.copy(), self._stamps.copy()  # a worker may be adding to them
        self._stamps = {id: stamp for id, stamp in stamps.items() if id in games and stamp == self._stamp(id)}
        self._games = {id: games[id] for id in self._stamps}
        return [id for id in stamps if id not in self._stamps]

    def _stamp(self, id: str) -> object:
        """It changes with any file that a community game is read from. Any other game has None."""
        found = self._found.get(id)
        if found is None or found.editable:
            return None
        system = self._systems[id]
        companions = (path for place in _companion_places() for path in place.rglob("*"))
        paths = {system.place, *(file.path for file in system.files), *companions}
        return {path: file_stamp(path) for path in paths}, [str(error) for error in system.unreadable]

    @property
    def installed(self) -> list[GameFolder]:
        """Quick, since no game is read whole. One whose game.yaml is unreadable has its `error` set."""
        return sorted((found for found in self._found.values() if found.playable), key=lambda found: found.id)

    def find(self, name: str) -> GameFolder:
        """The game with this id or name. Raises an InputError if there is none."""
        names = {found.id: found.name for found in self.installed}
        id = look_up(name, names)
        if id:
            return self._found[id]
        hint = did_you_mean(name, names) or f" The installed games are {', '.join(names)}."
        raise InputError(f"There is no game “{name}”.{hint}")

    def game(self, name: str) -> Game:
        """By id or by name."""
        found = self.find(name)
        if found.id not in self._games and not found.editable:
            from armybuilder.battlescribe.catalog.game import read_system
            from armybuilder.storage.companions.reader import with_companion

            system, stamp = self._systems[found.id], self._stamp(found.id)
            self._games[found.id] = with_companion(read_system(system), system.system_id, _companion_places())
            self._stamps[found.id] = stamp
        elif found.id not in self._games:
            from armybuilder.storage.catalog.reader import read_game

            game = read_game(found.id, self.layers(found.id))
            overlays = [path.stem for path in yaml_files(self.overlay(found.id))]
            self._games[found.id] = replace(game, overlays=overlays)
        return self._games[found.id]

    def layers(self, id: str) -> list[Path]:
        """The folders that a game is read from: what it extends, its own, and the user's overlay."""
        chain = [self._found[id]]
        while (base := chain[0].extends) is not None:
            if base not in self._found or self._found[base] in chain:
                cause = "which leads back to it." if base in self._found else "which is not installed."
                raise InputError(f"It extends “{base}”, {cause}", chain[0].folder / "game.yaml")
            chain.insert(0, self._found[base])
        return [*(found.folder for found in chain), self.overlay(id)]

    def overlay(self, id: str) -> Path:
        """The folder for the user's changes to a game. It need not exist."""
        return data_folder() / "overlays" / id

    def examples(self, name: str) -> list[Path]:
        """The example lists that come with a game."""
        return yaml_files(self.find(name).folder / "examples")

    def new(self, game: str) -> ListFile:
        """An empty list for the game."""
        loaded = self.game(game)
        return ListFile(loaded, Army(loaded.id))

    def open(self, path: Path | str) -> ListFile:
        """One of our lists, a BattleScribe or New Recruit roster, or another app's text list."""
        if is_roster(Path(path)):
            return self._import(Path(path))
        text, warning = _read(Path(path))
        opened = self._foreign(text, Path(path)) or self._bound(_typed(text, Path(path)))
        if warning:
            return replace(opened, notices=[Problem("encoding", "warning", warning), *opened.notices])
        return opened

    def _import(self, path: Path, text: str | None = None) -> ListFile:
        """A roster. It opens with no path, so that it is never written to."""
        from armybuilder.battlescribe.rosters.changes import changes_since
        from armybuilder.battlescribe.rosters.reading import SavedRoster

        saved = SavedRoster(path, text)
        own = self._found.get(saved.system_id)  # we write rosters of YAML games too
        game = self.game(own.id if own else saved.system_among(list(self._systems.values())).id)
        army = saved.army_in(game)
        changes = changes_since(saved, evaluate(game, army))
        return ListFile(game, army, changes=changes, source=None if text else real_path(path))

    def open_text(self, text: str) -> ListFile:
        """A list that has no file: pasted, or recovered."""
        text = tidy_text(text.encode(errors="replace").decode())
        return self._foreign(text, None) or self._bound(_typed(text, None))

    def _foreign(self, text: str, path: Path | None) -> ListFile | None:
        """A list in any text but our own YAML: an export of ours, a roster, or another app's list."""
        from armybuilder.storage.lists.received.lines import is_text_list

        if _ROSTER_TEXT.match(text):
            return self._import(path) if path else self._import(Path("The pasted roster"), text)
        opened = self._exported(text)
        if opened is None and is_text_list(text):
            from armybuilder.storage.lists.received.reading import read_text_list

            try:
                game, army, notices = read_text_list(text, self.installed, self.game)
            except InputError as error:
                raise error.moved(error.file or path, error.line) from None
            opened = ListFile(game, army, notices=notices)
        return opened and replace(opened, source=real_path(path) if path else None)

    def _exported(self, text: str) -> ListFile | None:
        """Our own full text export. It opens with no file, so that saving never overwrites it."""
        from armybuilder.storage.lists.pasted import read_export

        found = read_export(text, self.game)
        return found and self._bound(_typed(ListFile(*found).text(), None))

    def _bound(self, typed: TypedList) -> ListFile:
        from armybuilder.storage.lists.snapshot import changes_since

        try:
            found = self.find(typed.army.game)
        except InputError as error:
            raise typed.source.error(error.cause, ["game"]) from None
        game = self.game(found.id)
        snapshot = typed.spec.saved_with
        army = bind(game, typed.army) if snapshot else bind_typed(game, typed.army)
        changes = changes_since(snapshot, evaluate(game, army), typed.army.units) if snapshot else []
        # Doubts about numbers are among the army's problems. Those about wording concern every list alike.
        notices = [*typed.notices, *(doubt_as_problem(doubt) for doubt in game.doubts if not doubt.trail)]
        return ListFile(
            game,
            army,
            path=typed.source.path,
            notices=notices,
            changes=changes,
            _original=typed,
            _on_disk=typed.text,
        )

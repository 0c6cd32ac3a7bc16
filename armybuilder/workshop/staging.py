"""Makes a game ready to install, in a folder of its own, so that a bad one changes nothing."""

import re
import shutil
import tempfile
import weakref
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from armybuilder.battlescribe.data.files import ARCHIVE_SUFFIXES, files_in, is_game_data
from armybuilder.battlescribe.data.systems import System, find_systems, systems_in
from armybuilder.library import Library
from armybuilder.rules import InputError
from armybuilder.storage.archives import MAX_UNPACKED, read_zip
from armybuilder.storage.catalog.finder import GameFolder, find_games, game_file, yaml_files
from armybuilder.storage.files import data_folder, inside, read_bytes

OVERLAYS = "overlays"  # in a zip, the folder of changes to games that the receiver has already
_BESIDE = (".md", ".txt", ".json")  # a game's notes, licence and schema travel with it

Files = Mapping[PurePosixPath, bytes]


class Staged:
    """A checked copy of the games at `source`. What is not moved into place goes when this object does."""

    moves: dict[Path, Path]  # where each staged zip or folder is to go
    ids: list[str]  # of the games that they are or change

    def __init__(self, library: Library, source: Path) -> None:
        if not source.exists():
            raise InputError("There is no such file or folder.", source)
        self.source = source.parent if source.suffix.lower() in (".yaml", ".yml") else source
        with installing(self.source):
            data_folder().mkdir(parents=True, exist_ok=True)
            stage = Path(tempfile.mkdtemp(dir=data_folder()))
            self.discard = weakref.finalize(self, shutil.rmtree, stage, ignore_errors=True)
            try:
                systems = _systems_at(self.source)
                if systems:
                    self.moves, self.ids = _stage_battlescribe(library, systems, stage)
                else:
                    self.moves, self.ids = _stage_games(library, self.source, stage)
            except BaseException:
                self.discard()
                raise


@contextmanager
def installing(source: Path) -> Iterator[None]:
    """Turns a failure of the disk into a message."""
    try:
        yield
    except OSError as error:
        raise InputError(f"It could not be installed: {error.strerror or error}.", source) from None


def _systems_at(source: Path) -> list[System]:
    """Empty if it is not BattleScribe data. One file stands for all the data in its folder."""
    if is_game_data(source):
        return [system for system in find_systems(source.parent) if system.place == source.parent]
    if source.is_dir():
        has_data = any(is_game_data(path) for path in source.iterdir())
        if game_file(source) or (any(find_games(source)) and not has_data):
            return []
    elif source.suffix.lower() in ARCHIVE_SUFFIXES:
        try:
            files_in(source)
        except InputError:
            return []  # reading it as a packed game says what is wrong
    return systems_in(source)


def _stage_battlescribe(
    library: Library, systems: list[System], stage: Path
) -> tuple[dict[Path, Path], list[str]]:
    """A zip stays whole. Of a folder, only the data is copied."""
    errors = [system.error for system in systems if system.error]
    readable = [system for system in systems if not system.error]
    if not readable:
        raise errors[0]
    place = readable[0].place
    if place.is_dir():
        staged = stage / readable[0].id
        paths = {file.path for system in readable for file in system.files}
        paths |= {error.file for error in readable[0].unreadable if error.file}  # to go on warning of them
        for path in paths:
            copy = staged / path.relative_to(place)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
    else:
        staged = stage / f"{readable[0].id}.zip"
        shutil.copyfile(place, staged)
    return {staged: library.user_games / staged.name}, [system.id for system in readable]


def _stage_games(library: Library, source: Path, stage: Path) -> tuple[dict[Path, Path], list[str]]:
    """Where each staged folder is to go, and the ids of the games that they are or change."""
    for name, data in _contents(source).items():
        (stage / name).parent.mkdir(parents=True, exist_ok=True)
        (stage / name).write_bytes(data)
    folders = [folder for folder in sorted(stage.rglob("*")) if folder.is_dir()]
    games = [game for folder in folders if game_file(folder) for game in find_games(folder)]
    games = [game for game in games if game.folder.parent.name != OVERLAYS]
    overlays = [folder for folder in folders if folder.parent.name == OVERLAYS and yaml_files(folder)]
    if not games and not overlays:
        raise InputError("It holds no game: neither a game.yaml nor BattleScribe data.", source)
    ids = [*(game.id for game in games if game.playable), *(folder.name for folder in overlays)]
    _try_out(library, source, games, overlays)
    moves = {game.folder: library.user_games / game.id for game in games}
    return moves | {folder: library.overlay(folder.name) for folder in overlays}, ids


def _try_out(library: Library, source: Path, games: list[GameFolder], overlays: list[Path]) -> None:
    from armybuilder.storage.catalog.reader import read_game

    trial = Library([*library.folders, *(game.folder for game in games)])
    changes = {folder.name: [folder] for folder in overlays}
    try:
        for game in games:
            if not re.fullmatch(r"\w[\w '’()+&!.-]*", game.id):
                raise InputError(f"“{game.id}” cannot be a game's id. Use letters, digits and hyphens.")
        for id in {*changes, *(game.id for game in games if game.playable)}:
            read_game(id, [*trial.layers(trial.find(id).id)[:-1], *changes.get(id, ())])
    except InputError as error:
        place = InputError(error.cause, Path(error.file.name) if error.file else None, error.line)
        raise InputError(f"It was not installed, as it has an error. {place}", source) from None


def _contents(source: Path) -> Files:
    """Under a folder named for the source, in case its files lie loose."""
    if source.is_dir():
        return {
            name: data
            for game in find_games(source)
            for name, data in game_files(game.folder, PurePosixPath(game.folder.resolve().name)).items()
        }
    wanted = (".yaml", ".yml", *_BESIDE)
    top = re.sub(r" *\(\d+\)$", "", source.stem).strip(". ") or "game"  # as a browser numbers downloads
    return {top / name: data for name, data in read_zip(source).items() if name.suffix.lower() in wanted}


def game_files(folder: Path, under: PurePosixPath) -> dict[PurePosixPath, bytes]:
    """All that belongs to a YAML game, named as if its folder were `under`."""
    paths = [*yaml_files(folder), *yaml_files(folder / "examples")]
    paths += [p for p in folder.glob("[!.]*") if p.suffix.lower() in _BESIDE and p.is_file()]
    return {
        under / p.relative_to(folder).as_posix(): read_bytes(inside(folder, p), MAX_UNPACKED) for p in paths
    }

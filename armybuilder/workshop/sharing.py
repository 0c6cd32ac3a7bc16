"""Packs a game into a zip, and installs one from a zip or a folder."""

import re
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from armybuilder.battlescribe.data.systems import find_systems
from armybuilder.library import BUNDLED, Library
from armybuilder.rules import InputError
from armybuilder.rules.words import listing
from armybuilder.storage.archives import MAX_UNPACKED, read_zip, write_zip, zip_names
from armybuilder.storage.catalog.finder import GameFolder, find_games, game_file, yaml_files
from armybuilder.storage.files import data_folder, inside, read_bytes, real_path
from armybuilder.storage.overwriting import FileKind, refuse_to_replace

BATTLESCRIBE = (".gst", ".cat", ".gstz", ".catz")
OVERLAYS = "overlays"  # in a zip, the folder of changes to games that the receiver has already
_BESIDE = (".md", ".txt", ".json")  # a game's notes, licence and schema travel with it

Files = Mapping[PurePosixPath, bytes]


class AlreadyInstalled(InputError):
    """Installing would replace something of the user's."""


def is_bundled(folder: Path) -> bool:
    """Whether the folder comes with the program, and so is never written to."""
    return real_path(folder).is_relative_to(BUNDLED.resolve())


def pack(library: Library, name: str, target: Path) -> None:
    """The game, what it extends, and the user's changes. Of a bundled game with changes, only those."""
    found = library.find(name)
    if not game_file(found.folder):
        raise InputError(f"{found.name} is BattleScribe data. Share its own files.", found.folder)
    refuse_to_replace(target, FileKind.GAME)
    library.game(found.id)  # never hand on what does not load
    *layers, overlay = library.layers(found.id)
    files = _files(overlay, PurePosixPath(OVERLAYS, found.id))
    for folder in [layer for layer in layers if not is_bundled(layer)] or ([] if files else layers[-1:]):
        files |= _files(folder, PurePosixPath(folder.resolve().name))
    write_zip(target, {str(name): data for name, data in files.items()})


def install(library: Library, source: Path, replace: bool = False) -> list[GameFolder]:
    """Copy into the user's folder, and give the games that this added or changed. It does all or nothing."""
    if not source.exists():
        raise InputError("There is no such file or folder.", source)
    source = source.parent if source.suffix.lower() in (".yaml", ".yml") else source
    with _staging(source) as stage:
        moves, ids = (_stage_battlescribe if _is_battlescribe(source) else _stage_games)(
            library, source, stage
        )
        # Another revision of the same BattleScribe game may lie under another name.
        older = [
            g
            for g in library.installed
            if g.id in ids and g.folder.parent == library.user_games and not g.editable
        ]
        hidden = {game.id for game in library.installed if library.user_games / game.id in moves.values()}
        there = {target.name for target in moves.values() if target.exists()}
        taken = sorted({game.name for game in older} or hidden | there)
        if taken and not replace:
            raise AlreadyInstalled(f"You already have {listing(f'“{name}”' for name in taken)}.", source)
        for game in older:
            set_aside(game.folder)
        for staged, target in moves.items():
            set_aside(target)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(staged, target)
    library.reload()
    return [
        game
        for game in library.installed
        if game.id in ids or any(game.folder.is_relative_to(target) for target in moves.values())
    ]


def set_aside(path: Path) -> Path | None:
    """Move something of the user's to the data folder's `replaced`, from where it can be brought back."""
    if not path.exists():
        return None
    attic = data_folder() / "replaced"
    attic.mkdir(parents=True, exist_ok=True)
    places = (attic / f"{path.stem}-{number}{path.suffix}" for number in range(1, 10**6))
    kept = next(place for place in places if not place.exists())
    return Path(shutil.move(path, kept))


@contextmanager
def _staging(source: Path) -> Iterator[Path]:
    try:
        data_folder().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=data_folder()) as stage:
            yield Path(stage)
    except OSError as error:
        raise InputError(f"It could not be installed: {error.strerror or error}.", source) from None


def _is_battlescribe(source: Path) -> bool:
    if source.is_dir():
        return not game_file(source) and any(p.suffix.lower() in BATTLESCRIBE for p in source.iterdir())
    return source.suffix.lower() in BATTLESCRIBE or any(
        name.suffix.lower() in BATTLESCRIBE for name in zip_names(source)
    )


def _stage_battlescribe(library: Library, source: Path, stage: Path) -> tuple[dict[Path, Path], list[str]]:
    """A zip stays whole. Any other file stands for all the data in its folder."""
    zipped = source.suffix.lower() == ".zip"
    place = source if zipped or source.is_dir() else source.parent
    systems = [system for system in find_systems(place) if system.place == place]
    readable = [system for system in systems if not system.error]
    if not readable:
        raise next((s.error for s in systems if s.error), InputError("It holds no game system.", source))
    staged = stage / (f"{readable[0].id}.zip" if zipped else readable[0].id)
    if zipped:
        shutil.copyfile(source, staged)
    else:
        staged.mkdir()
        for path in place.iterdir():
            if path.suffix.lower() in BATTLESCRIBE and path.is_file():
                shutil.copyfile(path, staged / path.name)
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
            for name, data in _files(game.folder, PurePosixPath(game.folder.resolve().name)).items()
        }
    wanted = (".yaml", ".yml", *_BESIDE)
    top = re.sub(r" *\(\d+\)$", "", source.stem).strip(". ") or "game"  # as a browser numbers downloads
    return {top / name: data for name, data in read_zip(source).items() if name.suffix.lower() in wanted}


def _files(folder: Path, under: PurePosixPath) -> dict[PurePosixPath, bytes]:
    paths = [*yaml_files(folder), *yaml_files(folder / "examples")]
    paths += [p for p in folder.glob("[!.]*") if p.suffix.lower() in _BESIDE and p.is_file()]
    return {
        under / p.relative_to(folder).as_posix(): read_bytes(inside(folder, p), MAX_UNPACKED) for p in paths
    }

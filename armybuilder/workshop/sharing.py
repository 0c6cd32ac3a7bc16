"""Packs a game into a zip, and installs one from a zip or a folder."""

import shutil
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from datetime import date
from pathlib import Path, PurePosixPath

from armybuilder.library import BUNDLED, Library
from armybuilder.rules import InputError
from armybuilder.rules.words import listing
from armybuilder.storage.archives import write_zip
from armybuilder.storage.catalog.finder import GameFolder, game_file
from armybuilder.storage.files import data_folder, real_path
from armybuilder.storage.overwriting import FileKind, refuse_to_replace

from .origins import Origin, forget_origin, note_origin
from .staging import OVERLAYS, Staged, game_files, installing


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
    files = game_files(overlay, PurePosixPath(OVERLAYS, found.id))
    for folder in [layer for layer in layers if not is_bundled(layer)] or ([] if files else layers[-1:]):
        files |= game_files(folder, PurePosixPath(folder.resolve().name))
    write_zip(target, {str(name): data for name, data in files.items()})


def install(library: Library, source: Path, replace: bool = False) -> list[GameFolder]:
    """Copy into the user's folder, and give the games that this added or changed. It does all or nothing."""
    staged = Staged(library, source)
    try:
        return install_staged(library, staged, str(source.resolve()), replace)
    finally:
        staged.discard()


def install_staged(library: Library, staged: Staged, origin: str, replace: bool = False) -> list[GameFolder]:
    """As `install`, for games that are ready. `origin` is the address or path that they came from."""
    targets = list(staged.moves.values())
    # Another revision of the same BattleScribe game may lie under another name.
    older = [
        game
        for game in library.installed
        if game.id in staged.ids and game.folder.parent == library.user_games and not game.editable
    ]
    hidden = {game.id for game in library.installed if library.user_games / game.id in targets}
    there = {target.name for target in targets if target.exists()}
    taken = sorted({game.name for game in older} or hidden | there)
    if taken and not replace:
        raise AlreadyInstalled(f"You already have {listing(f'“{name}”' for name in taken)}.", staged.source)
    with installing(staged.source):
        exchange([game.folder for game in older], staged.moves)
        for game in older:
            forget_origin(game.folder)
        for target in targets:
            if target.parent == library.user_games:
                note_origin(target, Origin(origin, date.today().isoformat()))
    library.reload()
    return [
        game
        for game in library.installed
        if game.id in staged.ids or any(game.folder.is_relative_to(target) for target in targets)
    ]


def exchange(old: Iterable[Path], moves: Mapping[Path, Path]) -> dict[Path, Path]:
    """Set aside the old and whatever is in the way, then make the moves: all of that, or none of it.

    Gives where each thing that was set aside now is.
    """
    kept = {}
    with ExitStack() as undo:
        for path in [*old, *moves.values()]:
            aside = set_aside(path)
            if aside:
                kept[path] = aside
                undo.callback(shutil.move, aside, path)
        for source, target in moves.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(source, target)
            undo.callback(shutil.move, target, source)
        undo.pop_all()
    return kept


def attic() -> Path:
    """The folder that keeps whatever was replaced or removed."""
    return data_folder() / "replaced"


def set_aside(path: Path) -> Path | None:
    """Move something of the user's to the data folder's `replaced`, from where it can be brought back."""
    if not path.exists():
        return None
    attic().mkdir(parents=True, exist_ok=True)
    places = (attic() / f"{path.stem}-{number}{path.suffix}" for number in range(1, 10**6))
    kept = next(place for place in places if not place.exists())
    return Path(shutil.move(path, kept))

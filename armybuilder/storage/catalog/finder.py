"""Finds games on disk, reading no more of each than its game.yaml."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from armybuilder.rules import InputError
from armybuilder.rules.figures import read_truth
from armybuilder.rules.words import slug, title
from armybuilder.storage.files import inside
from armybuilder.storage.yaml.source import Source, get


@dataclass(frozen=True)
class GameFolder:
    id: str
    name: str
    folder: Path
    author: str = ""
    about: str = ""
    extends: str | None = None
    playable: bool = True  # False: it only holds what other games share
    error: InputError | None = None
    editable: bool = True  # False: it is not in YAML, and `folder` may be a zip


def yaml_files(folder: Path) -> list[Path]:
    """With game.yaml first, then by name. Hidden files and editors' lock files are passed over."""
    paths = _yaml_entries(folder, Path.is_file)
    return sorted(paths, key=lambda path: (path.stem.lower() != "game", path.name.casefold()))


def broken_links(folder: Path) -> list[Path]:
    """What would be among `yaml_files`, if it were not a link that loops or leads nowhere."""
    return sorted(_yaml_entries(folder, lambda path: not path.exists()))


def _yaml_entries(folder: Path, wanted: Callable[[Path], bool]) -> list[Path]:
    try:
        return [
            path
            for path in folder.iterdir()
            if path.suffix.lower() in (".yaml", ".yml") and path.name[0] not in ".~#" and wanted(path)
        ]
    except OSError:
        return []


def game_file(folder: Path) -> Path | None:
    """The folder's game.yaml, in whatever case it is spelt."""
    return next((path for path in yaml_files(folder) if path.stem.lower() == "game"), None)


def find_games(folder: Path) -> Iterator[GameFolder]:
    """The game that a folder is, or else the games in it."""
    try:
        folders = (
            [folder] if game_file(folder) else sorted(path for path in folder.iterdir() if path.is_dir())
        )
    except OSError:
        return
    for candidate in folders:
        path = game_file(candidate)
        if path:
            yield _describe(candidate, path)


def _describe(folder: Path, path: Path) -> GameFolder:
    id = slug(folder.resolve().name)
    try:
        data = Source.cached(inside(folder, path)).data
    except InputError as error:
        return GameFolder(id, title(id), folder, error=InputError(error.cause, path, error.line))

    def text(key: str) -> str:
        value = get(data, key)
        return value.strip() if isinstance(value, str) else ""

    id = slug(text("id")) or id
    playable = read_truth(text("playable")) != 0
    return GameFolder(
        id,
        name=text("name") or title(id),
        folder=folder,
        author=text("author"),
        about=text("about"),
        extends=slug(text("extends")) or None,
        playable=playable,
    )

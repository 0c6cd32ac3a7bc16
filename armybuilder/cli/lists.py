"""Opens a list or a game for a command."""

from collections.abc import Sequence
from pathlib import Path

from armybuilder.library import Library, ListFile
from armybuilder.rules import Game, InputError

from .terminal import warn


def open_list(library: Library, path: Path) -> ListFile:
    """Open it, and give the warnings about its file on standard error."""
    opened = library.open(path)
    for notice in opened.notices:
        warn(f"warning: {path}: {notice.message}")
    return opened


def open_rivals(library: Library, paths: Sequence[Path]) -> list[ListFile]:
    """Lists that are to fight each other, and so must be of one game."""
    lists = [open_list(library, path) for path in paths]
    if len({opened.game.id for opened in lists}) > 1:
        games = (f"{path} is for {opened.game.name}" for path, opened in zip(paths, lists, strict=True))
        raise InputError(f"Armies of different games cannot fight: {', and '.join(games)}.")
    return lists


def open_game(library: Library, name: str) -> Game:
    """Read it, and give whatever is doubtful in its catalog on standard error."""
    game = library.game(name)
    for doubt in game.doubts:
        warn(f"warning: {doubt.message}")
    return game

"""Opens a list or a game for a command."""

from pathlib import Path

from armybuilder.library import Library, ListFile
from armybuilder.rules import Game

from .terminal import warn


def open_list(library: Library, path: Path) -> ListFile:
    """Open it, and give the warnings about its file on standard error."""
    opened = library.open(path)
    for notice in opened.notices:
        warn(f"warning: {path}: {notice.message}")
    return opened


def open_game(library: Library, name: str) -> Game:
    """Read it, and give whatever is doubtful in its catalog on standard error."""
    game = library.game(name)
    for doubt in game.doubts:
        warn(f"warning: {doubt.message}")
    return game

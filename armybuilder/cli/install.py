"""`armybuilder install PATH`"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from armybuilder.library import Library
from armybuilder.rules import InputError
from armybuilder.storage.catalog.finder import GameFolder
from armybuilder.workshop.sharing import AlreadyInstalled, install

from .terminal import print_json, say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path", type=Path, metavar="PATH", help="a game's zip or folder, or BattleScribe data"
    )
    parser.add_argument("--replace", action="store_true", help="take the place of a game of the same id")


def run(arguments: argparse.Namespace, library: Library) -> int:
    try:
        games = install(library, arguments.path, arguments.replace)
    except AlreadyInstalled as error:
        raise InputError(f"{error.cause} Add --replace to replace it.", error.file) from None
    report(games, library, arguments.json)
    return 0


def report(games: Sequence[GameFolder], library: Library, as_json: bool) -> None:
    """Say which games were installed."""
    if as_json:
        print_json([{"id": game.id, "name": game.name} for game in games])
        return
    for game in games:
        say(f"Installed {game.name} ({game.id}).", "bold green")
    if not games:
        say(f"Copied it to {library.user_games}. It adds no game by itself.")

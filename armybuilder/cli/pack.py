"""`armybuilder pack GAME [-o OUT]`"""

import argparse
from pathlib import Path

from armybuilder.library import Library
from armybuilder.storage.catalog.finder import find_games, game_file
from armybuilder.storage.overwriting import FileKind
from armybuilder.workshop.sharing import pack

from .outputs import refuse_standard_output
from .terminal import print_json, say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a game's id, name or folder")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="OUT", help="the zip to write (default: GAME.zip)"
    )


def run(arguments: argparse.Namespace, library: Library) -> int:
    name, folder = arguments.game, Path(arguments.game)
    if game_file(folder):
        name, library = next(find_games(folder)).id, Library([*library.folders, folder])
    found = library.find(name)
    target = arguments.output or Path(f"{found.id}.zip")
    refuse_standard_output(target, FileKind.GAME)
    pack(library, found.id, target)
    if arguments.json:
        print_json({"id": found.id, "file": str(target)})
    else:
        say(f"Packed {found.name} into {target}.", "bold green")
    return 0

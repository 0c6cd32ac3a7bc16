"""`armybuilder remove GAME`"""

import argparse

from armybuilder.community.games import find_added, remove
from armybuilder.library import Library

from .terminal import print_json, say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="its id or name")


def run(arguments: argparse.Namespace, library: Library) -> int:
    added = find_added(library, arguments.game)
    kept = remove(library, added)
    if arguments.json:
        print_json({"removed": sorted(added.ids), "kept": str(kept)})
    else:
        say(f"Removed {added.name}. Your lists are untouched, and its files are kept as {kept}.")
    return 0

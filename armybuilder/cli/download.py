"""`armybuilder download [ADDRESS]`"""

import argparse

from armybuilder.community.addresses import POPULAR
from armybuilder.community.games import fetch
from armybuilder.library import Library
from armybuilder.rules import InputError
from armybuilder.workshop.sharing import AlreadyInstalled, install_staged

from .install import report
from .terminal import download_progress, print_json, print_table, say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "address",
        nargs="?",
        metavar="ADDRESS",
        help="a GitHub repository, such as owner/name, or a zip's address; without one, list popular games",
    )
    parser.add_argument("--replace", action="store_true", help="take the place of a game of the same id")


def run(arguments: argparse.Namespace, library: Library) -> int:
    if arguments.address is None:
        _list_popular(arguments.json)
        return 0
    with download_progress() as progress:
        staged = fetch(library, arguments.address, progress)
    try:
        games = install_staged(library, staged, arguments.address.strip(), arguments.replace)
    except AlreadyInstalled as error:
        raise InputError(f"{error.cause} Use `armybuilder update`, or add --replace to replace it.") from None
    report(games, library, arguments.json)
    return 0


def _list_popular(as_json: bool) -> None:
    if as_json:
        print_json([{"name": each.game, "address": each.address} for each in POPULAR])
    else:
        print_table(["Game", "Address"], POPULAR)
        say("Add one, or any other, with: armybuilder download ADDRESS")

"""`armybuilder rules GAME [WORD...]`"""

import argparse
from dataclasses import asdict

from armybuilder.library import Library
from armybuilder.output import reference
from armybuilder.rules import InputError

from .lists import open_game
from .terminal import print_json


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a game's id or name")
    parser.add_argument("words", nargs="*", metavar="WORD", help="show only what mentions these")


def run(arguments: argparse.Namespace, library: Library) -> int:
    game, words = open_game(library, arguments.game), " ".join(arguments.words)
    shown = reference.search(reference.topics(game), words)
    if words and not shown:
        raise InputError(f"Nothing in the rules of {game.name} mentions “{words}”.")
    if arguments.json:
        print_json([asdict(topic) for topic in shown])
    else:
        print(reference.to_markdown(game, shown), end="")
    return 0

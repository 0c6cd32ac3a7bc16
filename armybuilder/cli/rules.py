"""`armybuilder rules GAME [WORD...]`"""

import argparse
from dataclasses import asdict

from armybuilder.library import Library
from armybuilder.output import reference
from armybuilder.rules import InputError
from armybuilder.rules.editing.binding import identify
from armybuilder.rules.words import did_you_mean

from .lists import open_game
from .terminal import print_json


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a game's id or name")
    parser.add_argument("words", nargs="*", metavar="WORD", help="show only what mentions these")
    parser.add_argument("--faction", help="of a community game: this faction's units and rules")


def run(arguments: argparse.Namespace, library: Library) -> int:
    game, words = open_game(library, arguments.game), " ".join(arguments.words)
    faction = arguments.faction and identify(game, arguments.faction, game.factions)
    if arguments.faction and not game.has_forces:
        raise InputError(f"The rules of {game.name} have every faction already, so leave out --faction.")
    if arguments.faction and not faction:
        hint = did_you_mean(arguments.faction, (known.name for known in game.factions.values()))
        raise InputError(f"{game.name} has no faction “{arguments.faction}”.{hint}")
    shown = reference.search(reference.topics(game, faction), words)
    if words and not shown:
        raise InputError(f"Nothing in the rules of {game.name} mentions “{words}”.")
    if arguments.json:
        print_json([asdict(topic) for topic in shown])
    else:
        print(reference.to_markdown(game, shown), end="")
        if game.has_forces and not faction:
            print("\nFor a faction's units and its own rules, add --faction NAME.")
    return 0

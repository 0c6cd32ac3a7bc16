"""`armybuilder games`"""

import argparse

from armybuilder.community.games import added_games
from armybuilder.library import Library
from armybuilder.rules import InputError

from .terminal import print_json, print_table, say, warn


def configure(parser: argparse.ArgumentParser) -> None:
    pass


def run(arguments: argparse.Namespace, library: Library) -> int:
    games = []
    for found in library.installed:
        try:
            games.append(library.game(found.id))
        except InputError as error:
            warn(f"{found.id} is left out. {error}")
    if arguments.json:
        print_json([{"id": game.id, "name": game.name} for game in games])
    else:
        print_table(
            ["Id", "Name", "Author", "Units"],
            ([g.id, g.name, g.author, "" if g.has_forces else str(len(g.units))] for g in games),
            [3],
        )
        for added in added_games(library):
            if added.origin:
                say(f"{added.name} came from {added.origin.source} on {added.origin.day}.")
    return 0

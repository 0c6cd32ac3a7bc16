"""`armybuilder units GAME`"""

import argparse

from ..library import Library
from ..rules import evaluate_unit
from .terminal import price, print_json, print_table, say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a game's id or name")


def run(arguments: argparse.Namespace, library: Library) -> int:
    game = library.game(arguments.game)
    units = [evaluate_unit(game, id).units[0] for id in game.units]
    if arguments.json:
        print_json(
            [
                {
                    "id": unit.entry.id,
                    "name": unit.name,
                    "faction": unit.entry.faction,
                    "slot": unit.entry.slot,
                    "costs": unit.costs,
                    "stats": unit.stats,
                }
                for unit in units
            ]
        )
        return 0
    stats = [stat for stat in game.stats.values() if not stat.of_weapon]
    slot = ["Slot"] if game.slots else []
    for faction in dict.fromkeys(unit.entry.faction for unit in units):
        say(f"{game.name}: {game.factions[faction].name}" if faction else game.name, "bold")
        headers = ["Id", "Name", *slot, "Price", *(stat.short for stat in stats)]
        rows = (
            [
                unit.entry.id,
                unit.name,
                *(unit.slot.name if unit.slot else "" for _ in slot),
                price(game, unit.costs),
                *(stat.show(unit.stats[stat.id]) if stat.id in unit.stats else "" for stat in stats),
            ]
            for unit in units
            if unit.entry.faction == faction
        )
        print_table(headers, rows, range(2 + len(slot), len(headers)))
        say()
    if game.price_origin == "house":
        say("The prices are house values: ours, not the author's.")
    return 0

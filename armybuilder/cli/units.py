"""`armybuilder units GAME`"""

import argparse
import gc
from collections.abc import Iterator

from armybuilder.library import Library
from armybuilder.output.unit_summary import price
from armybuilder.rules import Army, Force, Game, InputError, Unit, evaluate, evaluate_unit
from armybuilder.rules.editing.binding import identify
from armybuilder.rules.words import did_you_mean

from .lists import open_game
from .terminal import print_json, print_table, say, warn


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a game's id or name")
    parser.add_argument("--faction", help="only the units that this faction can take")


def _offered(game: Game, only: str | None) -> Iterator[tuple[str | None, Unit]]:
    """Each unit with its defaults, and its faction."""
    faction = only and identify(game, only, game.factions)
    if only and not faction:
        hint = did_you_mean(only, (known.name for known in game.factions.values()))
        raise InputError(f"{game.name} has no faction “{only}”.{hint}")
    if not game.has_forces:
        for entry in (
            evaluate(game, Army(game.id, faction=faction)).offers if faction else game.units.values()
        ):
            alone = evaluate_unit(game, entry.id)
            for problem in alone.problems:
                if problem.rule == "faulty-rule":
                    warn(f"warning: {problem.message}")
            yield entry.faction, alone.units[0]
        return
    for id in [faction] if faction else game.factions:
        seen = set()
        for kind in game.factions[id].every_force:
            army = Army(game.id, forces=(Force(1, kind, id),))
            for entry in evaluate(game, army).offers:
                if entry not in seen:
                    seen.add(entry)
                    yield id, evaluate_unit(game, entry.id, army).units[0]


def run(arguments: argparse.Namespace, library: Library) -> int:
    gc.disable()  # a large game makes many objects that all stay, so the search for garbage is wasted
    try:
        game = open_game(library, arguments.game)
        offered = list(_offered(game, arguments.faction))
    finally:
        gc.freeze()  # or the next search, and the one on leaving, would go through them all
        gc.enable()
    if arguments.json:
        print_json(
            [
                {
                    "id": unit.entry.id,
                    "name": unit.name,
                    "faction": faction,
                    "slot": unit.slot.id if unit.slot else None,
                    "costs": unit.costs,
                    "stats": unit.stats,
                }
                for faction, unit in offered
            ]
        )
        return 0
    stats = [stat for stat in game.stats.values() if not stat.of_weapon]
    ids = ["Id"] if game.readable_ids else []
    slot = ["Slot"] if any(unit.slot for _, unit in offered) else []
    for faction in dict.fromkeys(faction for faction, _ in offered):
        say(f"{game.name}: {game.factions[faction].name}" if faction else game.name, "bold")
        headers = [*ids, "Name", *slot, "Price", *(stat.short for stat in stats)]
        rows = (
            [
                *(unit.entry.id for _ in ids),
                unit.name,
                *(unit.slot.name if unit.slot else "" for _ in slot),
                price(game, unit.costs),
                *(stat.show(unit.stats[stat.id]) if stat.id in unit.stats else "" for stat in stats),
            ]
            for own, unit in offered
            if own == faction
        )
        print_table(headers, rows, range(len(ids) + 1 + len(slot), len(headers)))
        say()
    if game.price_origin == "house":
        say("The prices are house values: ours, not the author's.")
    return 0

"""`armybuilder balance GAME`"""

import argparse
from collections.abc import Sequence

from armybuilder.advice.balance import METHOD, VERDICTS, Appraisal, balance
from armybuilder.library import Library
from armybuilder.rules.words import listing, show

from .lists import open_game
from .terminal import print_json, print_table, progress, say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a game's id or name")
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="the same seed gives the same result"
    )
    parser.add_argument("--options", action="store_true", help="with --json, list the options, not the units")


def run(arguments: argparse.Namespace, library: Library) -> int:
    game = open_game(library, arguments.game)
    with progress("Weighing each unit") as report:
        found = balance(game, arguments.seed, report, options=arguments.options or not arguments.json)
    if arguments.json:
        print_json(list(map(_as_json, found.options if arguments.options else found.units)))
        return 0
    say(f"Fair prices in {game.name}", "bold")
    say(METHOD)
    say(f"The panel: {listing(entry.name for entry in found.panel)}. Distances: {listing(found.distances)}.")
    _describe("Unit", found.units)
    _describe("Unit with no price", found.unpriced)
    _describe("Option", found.options)
    say()
    say(found.summary, "bold")
    return 0


def _as_json(each: Appraisal) -> object:
    return {
        "id": each.entry.id,
        "name": each.entry.name,
        "price": each.price,
        "fair_price": each.fair_price,
        "verdict": each.verdict,
        "note": each.entry.price_note,
        **({"unit": each.bearer.id} if each.bearer else {}),
    }


def _describe(kind: str, appraisals: Sequence[Appraisal]) -> None:
    rows = [
        [
            each.entry.name + (f", on {each.bearer.name}" if each.bearer else ""),
            show(each.price),
            each.fair_words,
            VERDICTS[each.verdict],
            each.entry.price_note,
        ]
        for each in appraisals
    ]
    if rows:
        say()
        print_table([kind, "Price", "Fair price", "", ""], rows, [1, 2])

"""`armybuilder odds GAME SIDE SIDE`"""

import argparse
import math
from collections.abc import Iterable, Sequence
from typing import get_args

from armybuilder.combat import BOTH, ROUNDS, Duel, Matchmaker, Odds, Referee, Strength
from armybuilder.library import Library
from armybuilder.output.fight_log import LogMarkup, fight_log
from armybuilder.output.wording import quantity
from armybuilder.rules import InputError

from .sides import read_side
from .terminal import print_json, print_table, progress, say, warn

ROUNDS_SHOWN = (1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 100, 200, 500)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a game's id or name")
    side = 'a unit, +options, conditions and what-if stats, such as "archer +barrage=2 numbers=200 left=120"'
    parser.add_argument("first", metavar="SIDE", help=side)
    parser.add_argument("second", metavar="SIDE", help="its opponent")
    parser.add_argument("--rounds", type=int, default=ROUNDS, metavar="N", help=f"the most rounds ({ROUNDS})")
    add_settings(parser, "a setting of the whole duel, such as distance=6")
    parser.add_argument(
        "--fight", type=int, metavar="SEED", help="roll one fight to its end, and print its log"
    )
    parser.add_argument("--markup", choices=get_args(LogMarkup), default="text", help="of that log")


def add_settings(parser: argparse.ArgumentParser, help: str, flag: str = "--set") -> None:
    parser.add_argument(flag, action="append", default=[], metavar="KEY=VALUE", help=help)


def read_settings(words: Iterable[str]) -> dict[str, str]:
    """A key alone means yes."""
    pairs = (word.removeprefix("+").partition("=") for word in words)
    return {key: value if equals else "yes" for key, equals, value in pairs}


def run(arguments: argparse.Namespace, library: Library) -> int:
    matchmaker = Matchmaker(library.game(arguments.game))
    picks = []
    for place in ("first", "second"):
        try:
            picks.append(read_side(matchmaker, getattr(arguments, place)))
        except InputError as error:
            raise InputError(f"The {place} side: {error.cause}") from None
    duel = matchmaker.duel(picks[0], picks[1], read_settings(arguments.set), arguments.rounds)
    for warning in (*duel.warnings, *(doubt.message for doubt in matchmaker.game.doubts if not doubt.trail)):
        warn(f"warning: {warning}")
    if arguments.fight is not None:
        log = fight_log(Referee.start(duel, arguments.fight).to_the_end(), arguments.markup)
        if arguments.json:
            print_json({"log": log})
        else:
            say(log.rstrip())
        return 0
    with progress("Working out the odds") as report:
        odds = duel.odds(report)
    if arguments.json:
        print_json(_as_json(duel, odds))
    else:
        _describe(matchmaker, duel, odds)
    return 0


def _as_json(duel: Duel, odds: Odds) -> object:
    def side(index: int, strength: Strength) -> object:
        return {
            "name": duel.fighters[index].name,
            "start": strength.start,
            "full": strength.full,
            "expected_left": strength.expected_left,
            "left": strength.left,
            "arithmetic": list(map(str, duel.arithmetic(index))),
        }

    return {
        "outcome": odds.outcome._asdict(),
        "first": side(0, odds.first),
        "second": side(1, odds.second),
        "not_modelled": duel.not_modelled,
        "extras": {extra.id: {"first": extra.first, "second": extra.second} for extra in duel.extras},
        "by_round": [{"round": number, **outcome._asdict()} for number, outcome in odds.by_round.items()],
        "exact": odds.exact,
        "margin": odds.margin,
        "trials": odds.trials,
        "warnings": duel.warnings,
    }


def describe_settings(matchmaker: Matchmaker, settings: Iterable[tuple[str, str | float]]) -> list[str]:
    return [
        f"{matchmaker.settings[id].name}: {matchmaker.settings[id].show(value)}." for id, value in settings
    ]


def say_not_modelled(names: Sequence[str]) -> None:
    if names:
        say()
        say(f"Not modelled: {'; '.join(names)}.", "yellow")


def _bar(chance: float) -> str:
    return "█" * round(24 * chance)


def _describe(matchmaker: Matchmaker, duel: Duel, odds: Odds) -> None:
    names, strengths = duel.names, (odds.first, odds.second)
    say(f"{names[0]} against {names[1]} ({matchmaker.game.name})", "bold")
    rounds = f"At most {quantity(duel.rounds, 'round')}."
    say(" ".join([*describe_settings(matchmaker, duel.setup.settings), rounds, odds.method]))
    say()
    results = [f"{names[0]} wins", f"{names[1]} wins", "Both out", "Undecided"]
    rows = [[name, odds.percent(p), _bar(p)] for name, p in zip(results, odds.outcome, strict=True)]
    print_table(["Outcome", "Chance", ""], rows, [1])
    for side, strength in zip(BOTH, strengths, strict=True):
        say()
        say(names[side], "bold")
        for line in duel.arithmetic(side):
            say(f"  {line}")
        average = f"{strength.expected_left:.1f} on average"
        say(f"  Starts with {strength.start} {duel.strength_name} and ends with {average}:")
        marks = sorted({max(1, math.ceil(strength.start * quarter / 4)) for quarter in range(5)})
        for mark in marks:
            chance = strength.at_least(mark)
            label = f"at least {mark:<{len(str(marks[-1]))}}"
            say(f"    {label} {odds.percent(chance):>11} {_bar(chance)}".rstrip())
    settled = next(
        (n for n, o in odds.by_round.items() if o.undecided < 0.001), max(odds.by_round, default=0)
    )
    shown = [n for n in odds.by_round if n == settled or (n < settled and n in ROUNDS_SHOWN)]
    if len(shown) > 1:
        say()
        by_round = ([str(n), *map(odds.percent, odds.by_round[n])] for n in shown)
        print_table(["By round", *results], by_round, range(5))
    extras = duel.extras
    if extras:
        say()
        print_table(["", *names], ([extra.name, *extra.words] for extra in extras), [1, 2])
    say_not_modelled(duel.not_modelled)

"""`armybuilder attack LIST LIST --by UNIT --at UNIT`"""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path

from armybuilder.combat import Matchmaker, Pick, Strike, StrikeOdds, WeaponShare, at_least
from armybuilder.combat.strike.odds import average
from armybuilder.library import Library, ListFile
from armybuilder.rules import InputError, Unit, evaluate
from armybuilder.rules.words import counted, did_you_mean, slug

from .lists import open_rivals
from .odds import add_settings, read_settings, say_not_modelled
from .terminal import print_json, print_table, progress, say, warn

MOST_ROWS = 12  # of an "at least" table


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lists", nargs=2, type=Path, metavar="LIST")
    for flag, help in (
        ("--by", "a unit of the first list; several strike in that order"),
        ("--at", "a unit of the second; several are one unit, its bodyguard and then its leaders"),
    ):
        parser.add_argument(flag, action="append", required=True, metavar="UNIT", help=help)
    parser.add_argument(
        "--weapon",
        action="append",
        default=[],
        metavar="NAME",
        help="use only these weapons or modes, in order",
    )
    add_settings(parser, "a setting, such as phase=melee or distance=12")
    add_settings(parser, "a condition of the attackers, such as moved=6", "--first")
    add_settings(parser, "a condition of the target, such as cover=good", "--second")


def run(arguments: argparse.Namespace, library: Library) -> int:
    first, second = open_rivals(library, arguments.lists)
    matchmaker = Matchmaker(first.game)
    strike = matchmaker.strike(
        _picks(matchmaker, first, arguments.by, read_settings(arguments.first)),
        _picks(matchmaker, second, arguments.at, read_settings(arguments.second)),
        read_settings(arguments.set),
        arguments.weapon,
    )
    with progress("Working out the attack") as report:
        odds, shares = strike.odds(report), strike.shares(report)
    warnings = [*strike.warnings, *_unused(arguments.weapon, shares)]
    for warning in warnings:
        warn(f"warning: {warning}")
    if arguments.json:
        print_json(_as_json(strike, odds, shares, warnings))
    else:
        _describe(matchmaker, strike, odds, shares)
    return 0


def _picks(
    matchmaker: Matchmaker, opened: ListFile, words: Sequence[str], conditions: Mapping[str, str]
) -> list[Pick]:
    """A name that is given twice is the next unit of that name. Attached leaders come along by themselves."""
    everyone = [unit for unit in evaluate(opened.game, opened.army).each_unit if not unit.is_configuration]
    free, units = list(everyone), list[Unit]()
    for word in words:
        units.append(_named(word, free, everyone))
        free.remove(units[-1])
    named = {unit.id for unit in units}
    units = [unit for unit in units if not (unit.bodyguard and unit.bodyguard.id in named)]
    if not matchmaker.joins_leaders:
        units = [each for unit in units for each in (unit, *unit.leaders)]
    return [Pick(unit.selection, opened.army, conditions=conditions) for unit in units]


def _named(word: str, free: Sequence[Unit], everyone: Sequence[Unit]) -> Unit:
    """By the name that it bears or, failing that, by the catalog's name or id."""

    def matches(units: Sequence[Unit]) -> list[Unit]:
        by_name = [unit for unit in units if slug(unit.name) == slug(word)]
        return by_name or [
            unit for unit in units if slug(word) in (slug(unit.entry.name), slug(unit.entry.id))
        ]

    if not matches(everyone):
        raise InputError(f"That list has no unit “{word}”.{did_you_mean(word, (u.name for u in everyone))}")
    found = matches(free)
    if not found:
        raise InputError(f"That list has no more units called “{word}”.")
    if len({unit.selection.children for unit in found}) > 1:
        warn(f"warning: Units that differ are called “{word}”, and the first is taken. Name each to choose.")
    return found[0]


def _unused(weapons: Sequence[str], shares: Sequence[WeaponShare]) -> list[str]:
    used = " ".join(slug(share.weapon) for share in shares)
    return [
        f"“{name}” cannot be used in this phase or at this distance."
        for name in weapons
        if slug(name) not in used
    ]


def _as_json(
    strike: Strike, odds: StrikeOdds, shares: Sequence[WeaponShare], warnings: Sequence[str]
) -> object:
    return {
        "damage": odds.damage,
        "slain": odds.slain,
        "expected_damage": odds.expected_damage,
        "expected_slain": odds.expected_slain,
        "wiped": odds.wiped,
        "modelled": strike.modelled,
        "not_modelled": strike.not_modelled,
        "exact": odds.exact,
        "margin": odds.margin,
        "trials": odds.trials,
        "weapons": [{**vars(share), "arithmetic": list(map(str, share.arithmetic))} for share in shares],
        "choices": strike.choices,
        "warnings": warnings,
    }


def _describe(
    matchmaker: Matchmaker, strike: Strike, odds: StrikeOdds, shares: Sequence[WeaponShare]
) -> None:
    attackers, target = ", ".join(attacker.name for attacker in strike.attackers), strike.target
    say(f"{attackers} against {target.name} ({matchmaker.game.name})", "bold")
    terms = ((matchmaker.settings[id], value) for id, value in strike.setup.settings)
    told = [
        f"{term.name}: {term.show(value)}."
        for term, value in terms
        if value != term.default or term.id == "phase"
    ]
    say(" ".join([*told, odds.method]))
    say()
    say(f"Damage: {average(odds.expected_damage)} of {strike.start} {strike.strength_name}, on average.")
    say(f"Models slain: {average(odds.expected_slain)} of {target.living(strike.start)}.")
    say(f"Wiped out: {odds.percent(odds.wiped)}.")
    if strike.price:
        currency = next(iter(matchmaker.game.currencies.values())).short
        say(f"Damage for 100 {currency}: {average(100 * odds.expected_damage / strike.price)}.")
    for title, spread in (("Damage", odds.damage), ("Slain", odds.slain)):
        chances = [(n, chance) for n, chance in at_least(spread).items() if chance >= 0.001]
        shown = chances[:: -(-len(chances) // MOST_ROWS) or 1]
        if shown and (title == "Damage" or odds.slain != odds.damage):
            say()
            rows = ([f"{n} or more", odds.percent(chance), "█" * round(24 * chance)] for n, chance in shown)
            print_table([title, "Chance", ""], rows, [0, 1])
    for share in shares:
        say()
        whose = f"{share.attacker}, " if len(strike.attackers) > 1 else ""
        say(f"{whose}{counted(share.weapon, share.count)}: {average(share.damage)} damage", "bold")
        for line in share.arithmetic:
            say(f"  {line}")
    for sentence in strike.choices if shares else ["Nothing can attack in this phase or at this distance."]:
        say(sentence)
    if strike.modelled:
        say()
        say(f"Modelled: {'; '.join(strike.modelled)}.")
    say_not_modelled(strike.not_modelled)

"""`armybuilder versus LIST LIST`"""

import argparse
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

from armybuilder.combat import (
    BOTH,
    POLICY,
    BattleOdds,
    Matchmaker,
    Matrix,
    Progress,
    Versus,
    percent,
)
from armybuilder.library import Library, ListFile
from armybuilder.rules import InputError
from armybuilder.rules.words import slug

from .lists import open_rivals
from .odds import add_settings, describe_settings, read_settings, say_not_modelled
from .terminal import print_json, print_table, progress, say, warn

COLUMNS = 8  # of the matrix in one table


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lists", nargs=2, type=Path, metavar="LIST")
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="the same seed gives the same result"
    )
    ground = parser.add_mutually_exclusive_group()
    ground.add_argument(
        "--margin", type=float, default=1, metavar="POINTS", help="the battle's margin of error (1)"
    )
    ground.add_argument("--map", help="have the computer fight on this map: one of the game's, or a file")
    parser.add_argument("--battles", type=int, metavar="N", help="how many to fight on the map (400)")
    add_settings(parser, "a setting of every duel, such as distance=6")
    add_settings(parser, "a condition of all the first army's units, such as cover=good", "--first")
    add_settings(parser, "the same for the second army", "--second")


def run(arguments: argparse.Namespace, library: Library) -> int:
    first, second = lists = open_rivals(library, arguments.lists)
    conditions = read_settings(arguments.first), read_settings(arguments.second)
    # The duels start as those of `odds` do. In the battle, short guns close unless they are told not to.
    matchmaker = Matchmaker(first.game)
    versus, closing = (
        each.versus(first.army, second.army, read_settings(arguments.set), conditions)
        for each in (matchmaker, Matchmaker(first.game, usual=True))
    )
    for warning in dict.fromkeys(versus.warnings):
        warn(f"warning: {warning}")
    with progress("Fighting the battle") as report:
        if arguments.map:
            battle, method = _on_map(arguments, library, lists, report)
        elif arguments.battles is not None:
            raise InputError("--battles goes with --map. Without a map, use --margin.")
        else:
            battle, method = closing.battle(arguments.seed, arguments.margin / 100, report), POLICY
    with progress("Solving each duel") as report:
        matrix = versus.matrix(report)
    if arguments.json:
        print_json(_as_json(versus, matrix, battle, method))
        return 0
    names = [opened.army.name or path.stem for opened, path in zip(lists, arguments.lists, strict=True)]
    names = names if names[0] != names[1] else [f"{names[0]} (first)", f"{names[1]} (second)"]
    say(f"{names[0]} against {names[1]} ({first.game.name})", "bold")
    terms, battle_terms = (_terms(matchmaker, each, names) for each in (versus, closing))
    say(terms)
    _describe_matrix(versus, matrix, names)
    if battle_terms != terms:
        method = f"{battle_terms} {method}"
    _describe_battle(versus, battle, method, names, arguments.seed)
    say_not_modelled(versus.not_modelled)
    return 0


def _on_map(
    arguments: argparse.Namespace, library: Library, lists: Sequence[ListFile], report: Progress
) -> tuple[BattleOdds, str]:
    from armybuilder.battle_files import find_map
    from armybuilder.play import begin, ground_of, line_up
    from armybuilder.play.estimate import METHOD, TRIALS, estimate

    game = lists[0].game
    map = find_map(library, game.id, arguments.map)
    setup = line_up(game, [opened.army for opened in lists], map)
    if any(len(side.places) < len(side.army.units) for side in setup.armies):
        raise InputError(f"The “starts” of {map.name} do not have a place for every unit.")
    given = {id: v for id, v in read_settings(arguments.set).items() if ground_of(game).takes(game, slug(id))}
    battle = begin(game, replace(setup, settings=given))  # the others are for the matrix
    trials = TRIALS if arguments.battles is None else arguments.battles
    odds = estimate(battle, trials, arguments.seed, report, tossed=True)
    return odds, f"{map.name}. {METHOD} Each army goes first in half of the battles."


def _as_json(versus: Versus, matrix: Matrix, battle: BattleOdds, method: str) -> object:
    return {
        "matrix": [[cell.first for cell in row] for row in matrix.cells],
        "matrix_margin": [[cell.margin for cell in row] for row in matrix.cells],
        "battle": {**asdict(battle), "margin": battle.margin, "method": method},
        "units": [[fighter.name for fighter in army] for army in versus.fighters],
        "unanswered": [[enemy for enemy, _, _ in matrix.unanswered(side)] for side in BOTH],
        "not_modelled": versus.not_modelled,
        "warnings": versus.warnings,
    }


def _terms(matchmaker: Matchmaker, versus: Versus, names: Sequence[str]) -> str:
    """The settings, and the conditions in force, which are the same for all of an army's units."""
    words = list(describe_settings(matchmaker, versus.setup.settings))
    for name, (unit, *_) in zip(names, versus.fighters, strict=True):
        held = [term for term in matchmaker.conditions.values() if unit[term.id] not in (0, "none")]
        if held:
            words += [f"Conditions of {name}.", *(f"{t.name}: {t.show(unit[t.id])}." for t in held)]
    return " ".join(words)


def _describe_matrix(versus: Versus, matrix: Matrix, names: Sequence[str]) -> None:
    ours, theirs = versus.fighters
    say()
    say("Unit against unit: the chance that the row beats the column, whoever goes first", "bold")
    for start in range(0, len(theirs), COLUMNS):
        shown = slice(start, start + COLUMNS)
        rows = (
            [unit.name, *(cell.percent if cell.exact else f"{cell.percent}*" for cell in row[shown])]
            for unit, row in zip(ours, matrix.cells, strict=True)
        )
        print_table(["", *(unit.name for unit in theirs[shown])], rows, range(1, COLUMNS + 1))
        say()
    margin = max(cell.margin for row in matrix.cells for cell in row)
    if margin:
        say(f"* Too large to solve exactly: an estimate, ±{100 * margin:.1f} points.")
    for side in BOTH:
        own, other = versus.fighters[side], versus.fighters[1 - side]
        gaps = matrix.unanswered(side)
        say(f"{names[side]} has {'no good answer to:' if gaps else 'an answer to every enemy unit.'}")
        for enemy, best, chance in gaps:
            say(f"  {other[enemy].name} (its best is {own[best].name}, {percent(chance, exact=False)})")


def _describe_battle(
    versus: Versus, battle: BattleOdds, method: str, names: Sequence[str], seed: int
) -> None:
    say()
    say(f"The battle: {battle.trials:,} fought from seed {seed}, ±{100 * battle.margin:.1f} points", "bold")
    say(method)
    for name, in_front in zip(names, battle.leaders_in_front, strict=True):
        if in_front:
            say(f"{name} is led from the front.")
    say()
    results = (f"{names[0]} wins", battle.first), (f"{names[1]} wins", battle.second), ("Draw", battle.draw)
    print_table(["Outcome", "Chance"], ([name, percent(p, exact=False)] for name, p in results), [1])
    for side in BOTH:
        say()
        units = zip(versus.fighters[side], battle.survival[side], battle.strength_left[side], strict=True)
        rows = ([unit.name, *(percent(share, exact=False) for share in shares)] for unit, *shares in units)
        print_table([names[side], "Survives", "Strength left"], rows, [1, 2])

"""`armybuilder check LIST...`"""

import argparse
from pathlib import Path

from armybuilder.library import Library, ListFile
from armybuilder.output.unit_summary import price
from armybuilder.output.wording import times
from armybuilder.rules import InputError, Roster, evaluate
from armybuilder.rules.words import show

from .terminal import print_json, print_table, say, warn


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lists", nargs="+", type=Path, metavar="LIST")


def run(arguments: argparse.Namespace, library: Library) -> int:
    """One unreadable list does not keep the others from being checked."""
    status, reports = 0, list[object]()
    for path in arguments.lists:
        try:
            opened = library.open(path)
        except InputError as error:
            if len(arguments.lists) == 1:
                raise
            warn(str(error))
            status = 2
            problem = {"severity": "error", "message": str(error), "rule": "unreadable"}
            reports.append({"legal": False, "costs": {}, "problems": [problem], "units": [], "changes": []})
            continue
        roster = evaluate(opened.game, opened.army)
        if not roster.legal:
            status = max(status, 1)
        if arguments.json:
            reports.append(_as_json(opened, roster))
        else:
            _describe(opened, roster)
    if arguments.json:
        print_json(reports if len(reports) > 1 else reports[0])
    return status


def _as_json(opened: ListFile, roster: Roster) -> object:
    return {
        "legal": roster.legal,
        "costs": roster.costs,
        "problems": [
            {"severity": problem.severity, "message": problem.message, "rule": problem.rule}
            for problem in (*roster.problems, *opened.notices)
        ],
        "units": [{"name": unit.name, "costs": unit.costs, "stats": unit.stats} for unit in roster.each_unit],
        "changes": opened.changes,
    }


def _describe(opened: ListFile, roster: Roster) -> None:
    game = roster.game
    say(f"{roster.name} ({game.name}{f', {roster.faction.name}' if roster.faction else ''})", "bold")
    rows = [
        [
            times(unit.count, unit.name),
            ", ".join(choice.label for choice in unit.choices),
            price(game, {id: cost * unit.count for id, cost in unit.costs.items()}),
        ]
        for unit in roster.units
    ]
    if rows:
        print_table(["Unit", "Options", "Price"], rows, [2])
    say()
    for budget in roster.budgets:
        limit = "" if budget.limit is None else f" of {show(budget.limit)}"
        say(f"{budget.currency.name}: {show(budget.spent)}{limit}")
    for change in opened.changes:
        say(f"Changed: {change}", "cyan")
    for problem in (*roster.problems, *opened.notices):
        say(
            f"{problem.severity.title()}: {problem.message}",
            "red" if problem.severity == "error" else "yellow",
        )
    if roster.legal:
        say("Legal.", "bold green")
    else:
        say("Not legal.", "bold red")
    say()

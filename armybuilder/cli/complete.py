"""`armybuilder complete LIST -o OUT`"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from armybuilder.advice.completion import Completion, complete
from armybuilder.library import Library, ListFile
from armybuilder.output.unit_summary import price
from armybuilder.output.wording import times
from armybuilder.rules import InputError, Problem, evaluate
from armybuilder.rules.words import show
from armybuilder.storage.files import real_path
from armybuilder.storage.overwriting import FileKind, refuse_to_replace

from .lists import open_list
from .outputs import STANDARD_OUTPUT
from .terminal import print_json, say, warn


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("list", type=Path, metavar="LIST")
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="OUT", help="where to save it; - prints it"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="another seed gives another army")


def run(arguments: argparse.Namespace, library: Library) -> int:
    to_file = arguments.output != STANDARD_OUTPUT
    if arguments.json and not to_file:
        raise InputError("With --json, standard output holds the report. Name a file for the list.")
    opened = open_list(library, arguments.list)
    if to_file and real_path(arguments.output) != real_path(arguments.list):
        refuse_to_replace(arguments.output, FileKind.LIST)
    completion = complete(opened.game, opened.army, arguments.seed)
    if not to_file:
        return _print_list(opened, completion)
    roster, blockers = evaluate(opened.game, completion.army), completion.blockers
    added = [unit for unit in roster.units if not opened.army.find(unit.id)]
    if not blockers:
        opened.save(completion.army, arguments.output)
    if arguments.json:
        problems, warnings = _as_json(blockers), _as_json(completion.warnings)
        names = [unit.name for unit in added for _ in range(unit.count)]
        print_json(
            {
                "legal": not blockers,
                "costs": roster.costs,
                "added": names,
                "problems": problems,
                "warnings": warnings,
            }
        )
    elif blockers:
        say("Adding to this list cannot make it legal, so nothing was saved. At best:", "bold red")
        for problem in blockers:
            say(f"  {problem.message}")
    else:
        for unit in added:
            say(f"Added {times(unit.count, unit.name)}, {price(opened.game, unit.costs)}")
        for budget in roster.budgets:
            limit = "" if budget.limit is None else f" of {show(budget.limit)}"
            say(f"{budget.currency.name}: {show(budget.spent)}{limit}")
        if roster.budgets and all(budget.limit is None for budget in roster.budgets):
            say("The list has no limit, so it was given only what it must have. Set “limits” to fill it.")
        for problem in completion.warnings:
            say(f"Warning: {problem.message}", "yellow")
        say(f"Saved {arguments.output}.", "bold green")
    return 1 if blockers else 0


def _as_json(problems: Sequence[Problem]) -> list[dict[str, str]]:
    return [{"severity": p.severity, "message": p.message, "rule": p.rule} for p in problems]


def _print_list(opened: ListFile, completion: Completion) -> int:
    """Standard output gets the list and nothing else, so that it can be piped."""
    if completion.blockers:
        warn("Adding to this list cannot make it legal. At best:")
        for problem in completion.blockers:
            warn(problem.message)
        return 1
    for problem in completion.warnings:
        warn(problem.message)
    print(opened.text(completion.army), end="")
    return 0

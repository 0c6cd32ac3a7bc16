"""Does our own text read back as the same list? Complete's armies are written in both layouts, and read again.

    python -m tests.benchmarks.round_trip DATA... [--factions N] [--seed N] [--limit POINTS] [--keep FOLDER]

Each DATA is a folder or a zip of one game. With --keep, the armies and their texts are saved, and used again.
"""

import argparse
import pickle
import random
from collections import Counter
from pathlib import Path

from armybuilder.advice.completion import complete
from armybuilder.advice.moves import open_options, options_of
from armybuilder.library import Library
from armybuilder.output.army_summary import ArmySummary
from armybuilder.output.formats import app, wtc
from armybuilder.rules import Army, edits, evaluate
from armybuilder.rules.engine.tree import Tree
from armybuilder.rules.words import slug
from armybuilder.storage.lists.received.reading import read_text_list

LAYOUTS = {"wtc": wtc, "app": app}
CHECKS = ("same totals", "same errors", "same choices", "no notice")


def army_of(game, faction, arguments):
    kept = arguments.keep and arguments.keep / f"{slug(faction.name)}-{arguments.seed}.pickle"
    if kept and kept.exists():
        return pickle.loads(kept.read_bytes())
    limits = {next(iter(game.currencies)): arguments.limit}
    army = complete(game, Army(game.id, faction=faction.id, limits=limits), arguments.seed).army
    army = varied(game, army, random.Random(arguments.seed), arguments.edits)
    if kept:
        kept.write_bytes(pickle.dumps(army))
    return army


def varied(game, army, dice, tries):
    """With options taken and dropped at random, as Complete never does those that are free. No error is added."""
    roster = evaluate(
        game, edits.set_limit(army, next(iter(game.currencies)), 2 * max(filter(None, army.limits.values())))
    )
    roster = roster if errors(roster) <= errors(evaluate(game, army)) else evaluate(game, army)
    units = [unit.id for unit in roster.units if not unit.is_configuration]
    for _ in range(tries if units else 0):
        unit = roster.unit(dice.choice(units))
        spare = [item for item in options_of(unit.menu()) if item.count > item.min]
        moves = [(item, 1) for item in open_options(unit)] + [(item, -1) for item in spare]
        if moves:
            item, more = dice.choice(moves)
            after = evaluate(
                game, edits.choose(game, roster.army, item.parent, item.entry.id, item.count + more)
            )
            roster = after if errors(after) <= errors(roster) else roster
    return roster.army


def contents(game, army):
    """How many there are of each thing, by its name and those of all that it is part of."""
    found = Counter()

    def count(node, path):
        found[" > ".join(path)] += node.number
        for child in node.children:
            count(child, (*path, child.entry.name))

    for unit in Tree(game, army).units:
        count(unit, (unit.entry.name,))
    return found


def errors(roster):
    return Counter(problem.message for problem in roster.problems if problem.severity == "error")


def losses(library, sent, text):
    """What each of the CHECKS has to complain of."""
    game, army, notices = read_text_list(text, library.installed, library.game)
    back = evaluate(game, army)
    was, now = contents(game, sent.army), contents(game, army)
    return (
        [] if back.costs == sent.costs else [f"{dict(sent.costs)} became {dict(back.costs)}"],
        [] if back.legal == sent.legal else [*(errors(back) - errors(sent)), *(errors(sent) - errors(back))],
        [f"{path}: {was[path]} became {now[path]}" for path in was | now if was[path] != now[path]],
        [notice.message for notice in notices],
    )


def survey(path, arguments):
    library = Library([path])
    game = library.game(next(found.id for found in library.installed if not found.editable))
    factions = sorted(game.factions.values(), key=lambda faction: faction.name)
    random.Random(arguments.seed).shuffle(factions)
    counts = Counter()
    for faction in factions[: arguments.factions]:
        sent = evaluate(game, army_of(game, faction, arguments))
        for name, layout in LAYOUTS.items() if sent.units else ():
            text = layout.write(ArmySummary(sent))
            if arguments.keep:
                (arguments.keep / f"{slug(faction.name)}-{arguments.seed}.{name}.txt").write_text(text)
            print(f"{faction.name}, {name}", flush=True)
            counts["texts"] += 1
            for check, complaints in zip(CHECKS, losses(library, sent, text), strict=True):
                counts[check] += not complaints
                for complaint in complaints[: arguments.show]:
                    print(f"  not {check}: {complaint[:200]}", flush=True)
    return " | ".join(["", game.name, *(str(counts[column]) for column in ("texts", *CHECKS)), ""]).strip()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("data", type=Path, nargs="+")
    parser.add_argument("--factions", type=int, default=4, help="how many of each game")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--limit", type=int, default=2000)
    parser.add_argument("--edits", type=int, default=60, help="how many options to try changing in each army")
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--show", type=int, default=5, help="how many complaints of each kind to print")
    arguments = parser.parse_args()
    if arguments.keep:
        arguments.keep.mkdir(parents=True, exist_ok=True)
    rows = [survey(path, arguments) for path in arguments.data]
    print(f"| game | texts | {' | '.join(CHECKS)} |", "|---" * (len(CHECKS) + 2) + "|", *rows, sep="\n")

"""Every faction of some BattleScribe data: are its default units legal, and does Complete give a legal army?

    python -m tests.benchmarks.survey DATA... [--faction WORD]... [--limit POINTS] [--show]

Each DATA is a folder or a zip of one game. Times are the process's CPU time, and leave out reading the files.
"""

import argparse
import gc
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

from armybuilder.advice.completion import complete
from armybuilder.library import Library
from armybuilder.rules import Army, edits, evaluate
from armybuilder.rules.engine.checks import breaches
from armybuilder.rules.engine.tree import Tree
from armybuilder.rules.model.measures import Extent, Query


def default_faults(game, army, offer, force):
    """What is wrong within a new unit: as "open" where the player has a choice to make, or else "wrong"."""
    unit = edits.new_unit(game, army, offer.entry.id, force)
    top = Tree(game, edits.add(army, unit)).units[-1]
    for node in top.walk():
        if node is not top and node.hidden:
            yield "wrong", f"{offer.name}: {node.name} is hidden."
    for breach in breaches(top.walk()):
        limit, bearer = breach.limit, breach.node
        scope = bearer.find(limit.scope)
        # A message about the rest of the army, such as that a leader has no one to lead, is not its fault.
        looks_out = (
            not isinstance(limit.measure, Query) and bearer.extent(limit.measure, limit.when) > Extent.UNIT
        )
        if limit.severity == "error" and scope and scope.unit and not looks_out:
            is_open = limit.side == "min" and bearer.entry.kind == "group"
            yield "open" if is_open else "wrong", breach.problem().statement


def survey_defaults(game, army, counts, show):
    """Each unit that a force of the completed army is offered, beside that army's configuration."""
    free = {unit.id for unit in evaluate(game, army).units if not any(unit.costs.values())}
    setting = replace(army, units=tuple(unit for unit in army.units if unit.id in free))
    roster = evaluate(game, setting)
    offers = {
        offer.entry: (offer, force.key) for force in roster.forces for offer in roster.catalog(force.key)
    }
    for offer, force in offers.values():
        faults = set(default_faults(game, setting, offer, force))
        counts["units"] += 1
        counts.update({kind for kind, _ in faults})
        for kind, message in sorted(faults):
            if kind == "wrong" or show:
                print(f"  {kind}: {message[:150]}")


def survey(path, arguments):
    library = Library([path])
    game = library.game(next(found.id for found in library.installed if not found.editable))
    currency, counts, times, spent = next(iter(game.currencies)), Counter(), [], []
    for faction in game.factions.values():
        if arguments.faction and not any(word in faction.name for word in arguments.faction):
            continue
        len(faction.forces)  # reads its files
        gc.freeze()  # or the collector's walk over every faction read so far would be timed too
        began = time.process_time()
        done = complete(game, Army(game.id, faction=faction.id, limits={currency: arguments.limit}))
        times.append(time.process_time() - began)
        roster = evaluate(game, done.army)
        print(f"{faction.name}: {roster.costs[currency]} in {times[-1]:.1f} s", flush=True)
        for problem in done.blockers:
            print(f"  blocked: {problem.message[:150]}")
        if roster.legal and not done.blockers:
            spent.append(roster.costs[currency] / arguments.limit)
        for force in roster.forces if arguments.show else ():
            units = [f"{u.name} {u.costs[currency]}" for u in roster.units if u.force == force.key]
            print(f"  {force.name}: {', '.join(units)}")
        army = done.army
        if not army.forces:
            army = edits.add_force(game, army, faction.id, faction.forces[0].id)
        survey_defaults(game, army, counts, arguments.show)
    full = sum(share >= 0.95 for share in spent)
    seconds = f"{sorted(times)[len(times) // 2]:.1f} | {max(times):.1f}" if times else " | "
    units = f"{counts['units']} | {counts['open']} | {counts['wrong']}"
    return f"| {game.name} | {len(times)} | {len(spent)} | {full} | {seconds} | {units} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("data", type=Path, nargs="+")
    parser.add_argument("--faction", action="append", help="only those with this in their names")
    parser.add_argument("--limit", type=int, default=2000)
    parser.add_argument("--show", action="store_true", help="print each army, and each open choice")
    arguments = parser.parse_args()
    rows = [survey(path, arguments) for path in arguments.data]
    print("| game | factions | legal | 95% spent | median s | slowest s | units | left open | wrong |")
    print("|---" * 9 + "|", *rows, sep="\n")

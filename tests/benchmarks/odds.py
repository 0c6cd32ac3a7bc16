"""The solver beside icepool, and at its limits: python -m tests.benchmarks.odds"""

import itertools
import random
import resource
import statistics
import subprocess
import sys
from dataclasses import replace
from functools import partial

from armybuilder.combat import Matchmaker, Pick
from armybuilder.combat.duel.duel import MEMORY
from armybuilder.library import Library
from armybuilder.rules import Selection, bind_unit, evaluate_unit
from tests.benchmarks.timing import median_ms
from tests.combat.twins import infantry_mirror

MOST_PAIRS = 600  # of one game, drawn at random
TOO_LARGE = {
    "500 Numbers a side, with Heal and spells": (
        "mass-combat",
        "infantry numbers=500 +heal=2 +lightning-strike=2",
    ),
    "60 models a side, of 3 wounds": ("fury-storm", "rifle-squad models=60 wounds=3"),
}


def afresh(work):
    MEMORY.clear()
    return work()


def sides(game):
    """Every unit, and every unit under each leader that may lead it."""
    plain = [Selection(id) for id in game.units]
    unique = [
        id for id, entry in game.options.items() if any(each.id.startswith("unique") for each in entry.limits)
    ]
    led = [
        Selection(u, children=(Selection(o),))
        for u, entry in game.units.items()
        for o in unique
        if o in entry.choices
    ]
    for unit in (bind_unit(game, each) for each in (*plain, *led)):
        if not any(unit.id in problem.units for problem in evaluate_unit(game, unit).problems):
            yield Pick(unit)


def against_icepool(library):
    matchmaker = Matchmaker(library.game("mass-combat"))
    ours = median_ms(lambda: afresh(matchmaker.duel(Pick("infantry"), Pick("infantry"), rounds=10).odds), 15)
    theirs = median_ms(partial(infantry_mirror, 10))
    print(
        f"| infantry against infantry, 10 rounds | {ours:.0f} ms; icepool {theirs / 1000:.0f} s; {theirs / ours:,.0f}× |"
    )


def bundled_pairs(game):
    matchmaker, timed = Matchmaker(game), []
    pairs = list(itertools.product([matchmaker.fighter(pick) for pick in sides(game)], repeat=2))
    for pair in random.Random(0).sample(pairs, min(len(pairs), MOST_PAIRS)):
        duel = matchmaker.duel(*pair)
        timed.append((median_ms(partial(afresh, duel.odds)), replace(duel.odds(), first=None, second=None)))
    times, estimates = [ms for ms, _ in timed], sum(not odds.exact for _, odds in timed)
    print(
        f"| {game.name}, {len(timed)} of {len(pairs):,} pairs | median {statistics.median(times):.0f} ms, "
        f"worst {max(times):,.0f} ms; at most {max(odds.transitions for _, odds in timed):,} transitions; "
        f"{estimates} estimated |"
    )


def armies(library, id):
    lists = [library.open(path).army for path in library.examples(id)[:2]]
    twelve = [
        replace(army, units=tuple(replace(u, count=1) for u in (army.units * 3)[:12])) for army in lists
    ]
    versus = Matchmaker(library.game(id)).versus(*twelve)
    matrix, battle = median_ms(partial(afresh, versus.matrix)), median_ms(versus.battle)
    print(
        f"| {library.game(id).name}, 12 units a side | matrix {matrix / 1000:.1f} s, battle {battle / 1000:.1f} s |"
    )


def too_large():
    for name, (game, side) in TOO_LARGE.items():
        command = [sys.executable, "-m", "armybuilder", "odds", game, side, side, "--json"]
        seconds = median_ms(partial(subprocess.run, command, capture_output=True, check=True)) / 1000
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
        print(f"| {name} | {seconds:.1f} s, at most {peak:.0f} MB |")


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    library = Library()
    print("| work | measured |\n|---|---|")
    too_large()
    for found in library.installed:
        armies(library, found.id)
    for found in library.installed:
        bundled_pairs(library.game(found.id))
    against_icepool(library)

"""python -m tests.benchmarks.odds [--beside FOLDER]: the solver beside icepool and another checkout."""

import argparse
import itertools
import random
import resource
import statistics
import subprocess
import sys
from dataclasses import replace
from functools import cache, partial

from armybuilder import combat
from armybuilder.combat import Pick
from armybuilder.library import Library
from armybuilder.rules import Selection, bind_unit, evaluate_unit
from tests.benchmarks.checkouts import add_beside, checkouts, clock, medians, moved, print_row
from tests.benchmarks.timing import median_ms
from tests.combat.twins import infantry_mirror

MOST_PAIRS = 200  # of one game, drawn at random
TOO_LARGE = {
    "500 Numbers a side, with Heal and spells": (
        "mass-combat",
        "infantry numbers=500 +heal=2 +lightning-strike=2",
    ),
    "60 models a side, of 3 wounds": ("fury-storm", "rifle-squad models=60 wounds=3"),
}

library = cache(Library)


def matchmaker_of(id, usual=False):
    """In the first release it had another name, and nobody advanced."""
    game = library().game(id)
    return combat.Matchmaker(game, usual) if hasattr(combat, "Matchmaker") else combat.Arena(game)


def afresh(work):
    """Its time in milliseconds, with nothing remembered."""
    moved("combat.duel.duel", "combat.duel").MEMORY.clear()
    start = clock()
    work()
    return [(clock() - start) * 1000]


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


@cache
def duels(id):
    matchmaker = matchmaker_of(id)
    pairs = list(itertools.product(map(matchmaker.fighter, sides(matchmaker.game)), repeat=2))
    return [matchmaker.duel(*pair) for pair in random.Random(0).sample(pairs, min(len(pairs), MOST_PAIRS))]


def count_duels(id):
    return len(duels(id))


def one_duel(id, at):
    return afresh(duels(id)[at].odds)


def mirror():
    duel = partial(matchmaker_of("mass-combat").duel, Pick("infantry"), Pick("infantry"), rounds=10)
    return [statistics.median(afresh(duel().odds)[0] for _ in range(9))]


def icepool_mirror():
    return afresh(partial(infantry_mirror, 10))


def armies(id):
    lists = [library().open(path).army for path in library().examples(id)[:2]]
    twelve = [
        replace(army, units=tuple(replace(u, count=1) for u in (army.units * 3)[:12])) for army in lists
    ]
    duelling, closing = (matchmaker_of(id, usual).versus(*twelve) for usual in (False, True))
    return afresh(duelling.matrix) + afresh(closing.battle)


def too_large():
    for name, (game, side) in TOO_LARGE.items():
        command = [sys.executable, "-m", "armybuilder", "odds", game, side, side, "--json"]
        seconds = median_ms(partial(subprocess.run, command, capture_output=True, check=True)) / 1000
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
        print_row(name, [f"{seconds:.1f} s, at most {peak:.0f} MB"])


def main():
    parser = argparse.ArgumentParser()
    add_beside(parser)
    with checkouts("odds", parser.parse_args().beside) as found:
        too_large()
        for game in library().installed:
            works = [partial(each.call, armies, game.id) for each in found]
            cells = [
                f"matrix {one / 1000:.1f} s, battle {other / 1000:.1f} s" for one, other in medians(works, 3)
            ]
            print_row(f"{game.name}, 12 units a side", cells)
            pairs = range(min(each.call(count_duels, game.id) for each in found))
            times = zip(
                *([each.call(one_duel, game.id, at)[0] for each in found] for at in pairs), strict=True
            )
            cells = [f"median {statistics.median(own):.0f} ms, worst {max(own):,.0f} ms" for own in times]
            print_row(f"{game.name}, {len(pairs)} duels", cells)
        works = [icepool_mirror, *(partial(each.call, mirror) for each in found)]
        (theirs,), *ours = medians(works, 3)
        cells = [f"{ms:.0f} ms; icepool {theirs / 1000:.0f} s; {theirs / ms:,.0f}×" for (ms,) in ours]
        print_row("infantry against infantry, 10 rounds", cells)


if __name__ == "__main__":
    main()

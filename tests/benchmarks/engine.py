"""Repricing and loading: python -m tests.benchmarks.engine"""

import os
import statistics
import tempfile
import time
import tracemalloc
from dataclasses import replace
from pathlib import Path

from armybuilder.library import Library
from armybuilder.rules import Army, Selection, bind, edits, evaluate

OPTIONS = ["hq", "analyze", "critical", "evade", "heal", "more-numbers", "wings"]


def median_ms(work, repeats):
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000


def army_of(game, units):
    """Eight selections to a unit."""
    kinds = ["infantry", "archer", "scout", "mage"]
    chosen = [Selection(kinds[n % 4], children=tuple(map(Selection, OPTIONS))) for n in range(units)]
    return bind(game, replace(Army(game.id, tuple(chosen)), limits={"points": None}))


def edit(game, army):
    roster = evaluate(game, edits.choose(game, army, army.units[-1].id, "backstab"))
    return roster.problems, roster.sections, [unit.costs for unit in roster.units], roster.units[-1].menu()


def big_catalog(folder, units):
    folder.mkdir()
    (folder / "game.yaml").write_text(
        "stats: [move, fight, save, wounds]\nslots: [heroes, troops]\n"
        "abilities: {brave: {cost: 5, reminder: Never flees.}, fast: {cost: 5, add: {move: 2}}}\n"
        "options: {banner: 10}\n"
    )
    for part in range(10):
        (folder / f"faction-{part}.yaml").write_text("units:\n" + "".join(
            f"  unit-{part}-{n}:\n    slot: troops\n    cost: {20 + n}\n    has: [brave]\n"
            f"    stats: {{move: 5, fight: {n % 6}, save: 4, wounds: 1}}\n    options: [banner, fast]\n"
            for n in range(units // 10)
        ))  # fmt: skip


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["ARMYBUILDER_HOME"] = home
        game = Library().game("mass-combat")
        print("| work | time | peak memory |\n|---|---|---|")
        for units in (25, 250):
            army = army_of(game, units)
            elapsed = median_ms(lambda army=army: edit(game, army), 41)
            tracemalloc.start()
            edit(game, army)
            peak = tracemalloc.get_traced_memory()[1] / 2**20
            tracemalloc.stop()
            print(
                f"| an edit repriced and checked, {units} units, {units * 8} selections "
                f"| {elapsed:.1f} ms | {peak:.1f} MB |"
            )
        big_catalog(folder := Path(home, "big"), 2000)
        for label, repeats in (("first time", 1), ("cached", 5)):
            elapsed = median_ms(lambda: Library([folder]).game("big"), repeats)
            print(f"| a 2,000-unit catalog opened, {label} | {elapsed:.0f} ms | |")


if __name__ == "__main__":
    main()

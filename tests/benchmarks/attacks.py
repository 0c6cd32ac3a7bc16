"""One attack, exact and thrown, and what is built on it for two armies of 2,000 points.

    python -m tests.benchmarks.attacks [DATA FACTION FACTION]

The baseline throws the same dice one by one, as the calculators that simulate do.
"""

import statistics
import sys
import time
from functools import partial
from pathlib import Path

from armybuilder.advice.completion import complete
from armybuilder.advice.firepower import damage_map
from armybuilder.advice.loadout import best_loadout
from armybuilder.combat import Fighter, Matchmaker, Weapon
from armybuilder.combat.model.fighter import freeze
from armybuilder.library import BUNDLED, Library
from armybuilder.rules import Army, evaluate
from armybuilder.rules.editing.binding import identify
from armybuilder.storage.catalog.reader import read_game
from tests.benchmarks.timing import median_ms

THROWS = 10_000
GUN = {"range": 24, "attacks": 6, "skill": 3, "strength": 5, "ap": -1, "damage": "d3", "sustained-hits": 1}
TARGET = {"toughness": 5, "armor": 3, "feel-no-pain": 5}
REROLLS = {"reroll-hits": "failed", "reroll-wounds": "ones"}
CASES = {
    "60 attacks, 10th": (["wh40k-10e"], {}),
    "with Lethal Hits and Devastating Wounds, 11th": (
        ["wh40k-10e", "wh40k-11e"],
        {"lethal-hits": 1, "devastating-wounds": 1},
    ),
}


def cold_ms(work):
    """With nothing remembered from an earlier answer."""
    for module in list(sys.modules.values()):
        if module.__name__.startswith("armybuilder.combat"):
            for each in vars(module).values():
                if callable(getattr(each, "cache_clear", None)):
                    each.cache_clear()
    return median_ms(work)


def one_attack():
    print(f"| attack | exact | {THROWS:,} throws | expected damage |\n|---|---|---|---|")
    for name, (layers, keywords) in CASES.items():
        game = read_game("dice", [Path(BUNDLED, "companions", id, "dice") for id in layers])
        attacker = Fighter("A", weapons=(Weapon("Gun", freeze(GUN | keywords)),)).mustered(10, 1)
        target = Fighter("B", freeze(TARGET)).mustered(10, 3)

        def strike(game=game, attacker=attacker, target=target):
            return Matchmaker(game).strike([attacker], [target], REROLLS)

        exact = statistics.median(cold_ms(lambda: strike().odds()) for _ in range(9))
        thrown = median_ms(partial(strike().estimate, THROWS, 0))
        print(f"| {name} | {exact:.1f} ms | {thrown:,.0f} ms | {strike().odds().expected_damage:.4f} |")


def two_armies(data, *factions):
    library = Library([data])
    game = library.game(next(found.id for found in library.installed if not found.editable))
    empty = (Army(game.id, faction=identify(game, f, game.factions), limits={"pts": 2000}) for f in factions)
    ours, theirs = (evaluate(game, complete(game, army, 0).army) for army in empty)

    def fielded(roster):
        return [unit for unit in roster.units if not unit.is_configuration and not unit.bodyguard]

    def heat_map(settings):
        matchmaker = Matchmaker(game)
        sides = ([matchmaker.fighter_of(unit) for unit in fielded(roster)] for roster in (ours, theirs))
        return damage_map(matchmaker, *sides, settings)

    for phase in ("shooting", "melee"):
        ms = cold_ms(partial(heat_map, {"phase": phase}))
        print(f"heat map of {len(fielded(ours))} by {len(fielded(theirs))}, {phase}: {ms / 1000:.2f} s")
    versus = Matchmaker(game).versus(ours.army, theirs.army)
    for name, work in (("battle", versus.battle), ("every duel", versus.matrix)):
        began = time.perf_counter()
        work()
        print(f"{name}, shooting and melee: {time.perf_counter() - began:.1f} s")
    target, times = Matchmaker(game).typical_targets()[2], []
    for unit in fielded(ours) + fielded(theirs):
        army = (ours if unit in fielded(ours) else theirs).army
        times.append(cold_ms(partial(best_loadout, Matchmaker(game), army, unit.id, target)) / 1000)
    print(
        f"best loadout against {target.name}: median {statistics.median(times):.2f} s,"
        f" worst {max(times):.2f} s of {len(times)} units"
    )


if __name__ == "__main__":
    one_attack()
    if sys.argv[1:]:
        two_armies(*sys.argv[1:])

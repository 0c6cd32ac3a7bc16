"""Checks our house prices: against `balance`, and against battles that they were not fitted to.

python -m tests.benchmarks.prices [GAME...]
"""

import sys
import time
from itertools import combinations

import numpy as np

from armybuilder.advice.balance import balance
from armybuilder.combat import Matchmaker
from armybuilder.combat.battle.batch import BattleBatch
from armybuilder.combat.battle.estimate import ROUNDS
from armybuilder.combat.battle.leading import leaders_in_front
from armybuilder.combat.rolls.sampled import Sampled
from armybuilder.library import Library

TRIALS = 3000


def lead(versus, side, absent, in_front):
    """That side's wins less its losses, when each of its units but the leaders is absent by that chance.

    Also the share of its points that is absent, on average.
    """
    random = np.random.default_rng(0)
    batch = BattleBatch(versus.setup, versus.rules, versus.fighters, TRIALS, Sampled(random))
    own, enemy = batch.armies[side], batch.armies[1 - side]
    own.in_front[:], enemy.in_front[:] = in_front[side], in_front[1 - side]
    gone = (random.random(own.left.shape) < absent) & ~own.leads[:, None]
    own.left[gone] = 0
    batch.fight(ROUNDS, lambda _: None)
    prices = np.array([fighter.price for fighter in own.fighters])
    return enemy.beaten().mean() - own.beaten().mean(), (prices @ gone).mean() / prices.sum()


def handicap(versus):
    """The stronger side, and the share of its points that it must give up for an even battle."""
    in_front = leaders_in_front(versus.setup, versus.rules, versus.fighters, lambda _: None)
    side = int(lead(versus, 0, 0, in_front)[0] < 0)
    low, high, lost = 0, 0.6, 0
    for _ in range(7):
        ahead, lost = lead(versus, side, (low + high) / 2, in_front)
        low, high = ((low + high) / 2, high) if ahead > 0 else (low, (low + high) / 2)
    return side, lost


def fair(appraisals):
    return f"{sum(each.verdict == 'fair' for each in appraisals)} of {len(appraisals)}"


def main(names):
    library = Library()
    games = [library.game(name) for name in names or (found.id for found in library.installed)]
    print("| battle | stronger | handicap for an even battle |\n|---|---|---|")
    for game in (game for game in games if game.price_origin == "house"):
        for lists in combinations(map(library.open, library.examples(game.id)), 2):
            armies = [each.army for each in lists]
            side, share = handicap(Matchmaker(game, usual=True).versus(*armies))
            print(f"| {game.name}: {armies[0].name}, {armies[1].name} | {armies[side].name} | {share:.0%} |")
    print("\n| game | `balance` takes | units within 15% | options | outside, with no note |")
    print("|---|---|---|---|---|")
    for game in games:
        began = time.perf_counter()
        found = balance(game)
        took = time.perf_counter() - began
        off = [each.entry for each in (*found.units, *found.options) if each.verdict != "fair"]
        bare = ", ".join(entry.id for entry in off if not entry.price_note) or "none"
        if game.price_origin != "house":
            bare = "the author's prices stand"
        print(
            f"| {game.name} | {took:.0f} s | {fair(found.units)} | {fair(found.options)} | {bare} |",
            flush=True,
        )


if __name__ == "__main__":
    main(sys.argv[1:])

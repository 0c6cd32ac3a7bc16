"""Completing an empty list of every faction, at three limits: python -m tests.benchmarks.completion"""

import time

from armybuilder.advice.completion import complete
from armybuilder.library import Library
from armybuilder.rules import Army, evaluate

if __name__ == "__main__":
    library = Library()
    print("| game | slowest | most left unspent |\n|---|---|---|")
    for game in (library.game(found.id) for found in library.installed):
        times, unspent = [], []
        for faction in game.factions or [None]:
            for scale in (0.5, 1, 2):
                limits = {
                    id: int(currency.limit * scale)
                    for id, currency in game.currencies.items()
                    if currency.limit
                }
                began = time.perf_counter()
                done = complete(game, Army(game.id, faction=faction, limits=limits))
                times.append(time.perf_counter() - began)
                unspent += [1 - b.spent / b.limit for b in evaluate(game, done.army).budgets if b.limit]
        print(f"| {game.name} | {max(times):.2f} s | {max(unspent):.1%} |")

"""Loading BattleScribe data beside lxml's bare parse, and the time of an edit to saved rosters.

    python -m tests.benchmarks.battlescribe DATA_FOLDER FACTION [ROSTER...]

Each roster's data is taken from the folder that it is in.
"""

import sys
from dataclasses import replace
from pathlib import Path

from lxml import etree

from armybuilder.library import Library
from armybuilder.rules import Army, edits, evaluate
from armybuilder.rules.editing.binding import identify
from tests.benchmarks.timing import median_ms


def load(folder, faction):
    """All that the window needs for a new list: the game, a force, its units and its problems."""
    library = Library([folder])
    game = library.game(next(found.id for found in library.installed if not found.editable))
    faction = game.factions[identify(game, faction, game.factions)]
    kind = next(kind for kind in faction.forces if not kind.hidden)
    roster = evaluate(game, edits.add_force(game, Army(game.id), faction.id, kind.id))
    return kind.catalogue, roster.catalog(), roster.problems


def loading(folder, faction):
    catalogue, offers, _ = load(folder, faction)
    files = [document.file.read() for document in catalogue.documents]
    bare = median_ms(lambda: [etree.fromstring(data) for data in files], 9)
    ours = median_ms(lambda: load(folder, faction), 9)
    print(
        f"{faction}: {len(files)} files, {sum(map(len, files)) / 2**20:.1f} MB, {len(offers)} units on offer"
    )
    print(f"  lxml's bare parse {bare:.0f} ms; ours {ours:.0f} ms; {ours / bare:.1f}×")


def editing(path, times):
    opened = Library([path.parent]).open(path)
    game, army = opened.game, replace(opened.army, units=tuple(map(edits.copy, opened.army.units * times)))
    unit = max(army.units, key=lambda unit: len(unit.children))
    option = unit.children[-1]

    def edit():
        roster = evaluate(game, edits.choose(game, army, unit.id, option.entry, option.count + 1))
        return roster.costs, [unit.costs for unit in roster.units], roster.problems

    edit()
    size, taken = len(list(army.walk())), median_ms(edit, 21)
    print(
        f"{path.stem} ×{times}: {size} selections, an edit {taken:.1f} ms, {taken / size * 1000:.0f} µs a selection"
    )


if __name__ == "__main__":
    loading(Path(sys.argv[1]), sys.argv[2])
    for roster in sys.argv[3:]:
        for times in (1, 4):
            editing(Path(roster), times)

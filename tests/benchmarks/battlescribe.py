"""Loading BattleScribe data beside lxml's bare parse, and the time of an edit to saved rosters.

    python -m tests.benchmarks.battlescribe [--beside FOLDER] [--load DATA_FOLDER FACTION] [ROSTER...]

Each roster's data is taken from the folder that it is in. With BENCHMARK_CPU=1 it counts the processor's
time, not the clock's.
"""

import argparse
import gc
import sys
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from lxml import etree

from armybuilder.library import Library
from armybuilder.rules import Army, edits, evaluate
from tests.benchmarks.checkouts import add_beside, checkouts, clock, medians, moved, print_row

# In each checkout's own process


def timed(work):
    gc.collect()
    start = clock()
    work()
    return 1000 * (clock() - start)


def load(folder, faction):
    """All that the window needs for a new list: the game, a force, its units and its problems."""
    library, identify = Library([Path(folder)]), moved("rules.editing.binding", "rules.binding").identify
    game = library.game(next(found.id for found in library.installed if not found.editable))
    found = identify(game, faction, game.factions)
    if found is None:
        sys.exit(f"There is no “{faction}” among: {'; '.join(each.name for each in game.factions.values())}.")
    faction = game.factions[found]
    kind = next(kind for kind in faction.forces if not kind.hidden)
    roster = evaluate(game, edits.add_force(game, Army(game.id), faction.id, kind.id))
    return kind.catalogue, roster.catalog(), roster.problems


@cache
def files_of(folder, faction):
    return [document.file.read() for document in load(folder, faction)[0].documents]


def timed_load(folder, faction):
    files = files_of(folder, faction)
    bare = timed(lambda: [etree.fromstring(data) for data in files])
    return timed(partial(load, folder, faction)), bare, len(files), sum(map(len, files)) / 2**20


@cache
def document_of(path, times):
    """The window's own, so that an edit is evaluated as it is there."""
    opened = Library([Path(path).parent]).open(Path(path))
    army = replace(opened.army, units=tuple(map(edits.copy, opened.army.units * times)))
    document = moved("gui.state.document", "gui.document").Document(replace(opened, army=army))
    read(document.roster)
    return document, max(army.units, key=lambda unit: len(unit.children))


def read(roster):
    return roster.costs, [unit.costs for unit in roster.units], roster.problems


def timed_edit(path, times):
    """It takes one more of an option, or one fewer again."""
    document, unit = document_of(path, times)
    option = unit.children[-1]

    def edit():
        count = option.count + 1 - document.history.count() % 2
        document.edit("Edit", edits.choose(document.game, document.army, unit.id, option.entry, count))
        read(document.roster)

    before = document.army
    taken = timed(edit)
    assert document.army != before
    return taken, len(list(document.army.walk()))


# In the process that compares them


def loading(versions, folder, faction):
    found = medians([partial(each.call, timed_load, folder, faction) for each in versions], 9)
    cells = [f"{ms:.0f} ms; lxml's bare parse {bare:.0f} ms; {ms / bare:.1f}×" for ms, bare, *_ in found]
    *_, files, size = found[0]
    print_row(f"{faction} loaded: {files} files, {size:.1f} MB", cells)


def editing(versions, path):
    for times in (1, 4):
        found = medians([partial(each.call, timed_edit, path, times) for each in versions], 21)
        work = f"an edit to {Path(path).stem} ×{times}, of {found[0][1]} selections"
        print_row(work, [f"{ms:.1f} ms" for ms, _ in found])


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("rosters", nargs="*", metavar="ROSTER")
    parser.add_argument("--load", nargs=2, metavar=("DATA_FOLDER", "FACTION"))
    add_beside(parser)
    arguments = parser.parse_args()
    with checkouts("battlescribe", arguments.beside) as versions:
        if arguments.load:
            loading(versions, *arguments.load)
        for roster in arguments.rosters:
            editing(versions, roster)

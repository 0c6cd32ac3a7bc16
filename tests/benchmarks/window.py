"""Starting, editing and searching in the real window. It needs a display.

    python -m tests.benchmarks.window [--beside FOLDER] [start] [edit] [catalog]

With BENCHMARK_CPU=1 it counts the processor's time, not the clock's.
"""

import argparse
import os
import subprocess
import sys
import time
import tracemalloc
from functools import cache, partial
from itertools import cycle
from pathlib import Path

from armybuilder.library import Library, ListFile
from armybuilder.rules import Army, Selection, bind, edits
from tests.benchmarks.checkouts import add_beside, checkouts, clock, medians, moved, print_row

OPTIONS = ["hq", "analyze", "critical", "evade", "heal", "more-numbers", "wings"]
COUNTS, WORDS = cycle(range(2, 8)), cycle(["u", "un", "unit 7", "unit 7 1", ""])
EMPTY = """
import os, time
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow):
    def paintEvent(self, event): print(time.process_time(), flush=True); os._exit(0)
app = QApplication([]); window = Window(); window.show(); app.exec()
"""
OURS = """
import os, time
from {module} import MainWindow
# It is called once the window is painted.
MainWindow.resume = lambda *_: (print(time.process_time(), flush=True), os._exit(0))
from armybuilder.__main__ import main
main([])
"""


# In each checkout's own process


def window_module():
    return moved("gui.shell.window", "gui.window").__name__


@cache
def running():
    app = moved("gui.shell.app", "gui.app").Application()
    workspace = moved("gui.state.workspace", "gui.workspace").Workspace(Library())
    window = moved("gui.shell.window", "gui.window").MainWindow(workspace)
    window.show()
    return app, window


def settle(seconds, until=bool):
    end = time.monotonic() + seconds
    while time.monotonic() < end and not until():
        running()[0].processEvents()
        time.sleep(0.001)


def bring_forward():
    """The checkouts' windows may cover one another, and a covered one would paint nothing."""
    running()[1].raise_()
    settle(0.15)


@cache
def army_of(units):
    """Eight selections to a unit. Gives its document, and the times at which its card is drawn."""
    _, window = running()
    game, kinds = window.workspace.library.game("mass-combat"), ["infantry", "archer", "scout", "mage"]
    chosen = [Selection(kinds[n % 4], children=tuple(map(Selection, OPTIONS))) for n in range(units)]
    army = bind(game, Army(game.id, tuple(chosen), limits={"points": None}))
    document, drawn = window.workspace.add(ListFile(game, army)), []
    window.lists.tab.unit.details.card.drawn.connect(lambda: drawn.append(clock()))
    settle(30, until=lambda: drawn)
    settle(1)
    return document, drawn


def edit(document):
    army = edits.choose(document.game, document.army, document.selected, "more-numbers", next(COUNTS))
    document.edit("Edit", army)
    running()[0].sendPostedEvents()  # lays out and repaints, and leaves the timers for later


def timed_edit(units):
    """The milliseconds until it is repainted, and until its card follows."""
    document, drawn = army_of(units)
    running()[1].workspace.show(document)
    bring_forward()
    settle(0.4)
    drawn.clear()
    start = clock()
    edit(document)
    repainted = clock()
    settle(30, until=lambda: drawn)
    settle(0.6 + units / 200)  # for the options' prices, which would slow the next checkout's turn
    return 1000 * (repainted - start), 1000 * (drawn[0] - start)


def memory_of_edit(units):
    document, _ = army_of(units)
    running()[1].workspace.show(document)
    settle(1)
    tracemalloc.start()
    edit(document)
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    settle(1)
    return peak


def write_big_catalog(folder, units):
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


@cache
def big_folder():
    folder = Path(os.environ["ARMYBUILDER_HOME"], "big")
    write_big_catalog(folder, 2000)
    return folder


def timed_opening():
    folder, start = big_folder(), clock()
    Library([folder]).game("big")
    return [1000 * (clock() - start)]


@cache
def big_list():
    _, window = running()
    window.workspace.add(Library([big_folder()]).new("big"))
    settle(1)
    return window.lists.tab


def timed_keystroke():
    search = big_list().catalog.search
    bring_forward()
    start = clock()
    search.setText(next(WORDS))
    running()[0].sendPostedEvents()
    return [1000 * (clock() - start)]


# In the process that compares them


def timed_start(code, environment):
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-P", "-c", code], env=environment, check=True, capture_output=True
    )
    return [1000 * (float(done.stdout) if clock is time.process_time else time.perf_counter() - start)]


def starting(versions):
    works = [partial(timed_start, EMPTY, versions[0].environment)]
    for each in versions:
        works.append(partial(timed_start, OURS.format(module=each.call(window_module)), each.environment))
    medians(works, 1)  # the first start fills the caches
    (empty,), *times = medians(works, 11)
    cells = [f"{ms:.0f} ms; {ms / empty:.1f}×" for (ms,) in times]
    print_row(f"the window ready; an empty PySide6 window takes {empty:.0f} ms", cells)


def editing(versions):
    works = [partial(each.call, timed_edit, units) for units in (25, 250) for each in versions]
    times = medians(works, 15)
    small, large = times[: len(versions)], times[len(versions) :]
    print_row("an edit to 25 units, repriced, checked and repainted", [f"{ms:.1f} ms" for ms, _ in small])
    print_row("its card's preview, from the start of that edit", [f"{ms:.0f} ms" for _, ms in small])
    pairs = zip(small, large, strict=True)
    print_row(
        "an edit to 250 units", [f"{big[0]:.1f} ms; {big[0] / little[0]:.1f}×" for little, big in pairs]
    )
    print_row("its card's preview", [f"{ms:.0f} ms" for _, ms in large])
    peaks = [[each.call(memory_of_edit, units) for units in (25, 250)] for each in versions]
    print_row("the memory of an edit to each", [f"{little:.1f} MB, {big:.1f} MB" for little, big in peaks])


def big_catalog(versions):
    opening = [partial(each.call, timed_opening) for each in versions]
    pairs = zip(medians(opening, 1), medians(opening, 7), strict=True)
    cells = [f"{cached:.0f} ms once cached; {first:,.0f} ms the first time" for (first,), (cached,) in pairs]
    print_row("a 2,000-unit catalog opened", cells)
    times = medians([partial(each.call, timed_keystroke) for each in versions], 25)
    print_row("a keystroke in its search", [f"{ms:.0f} ms" for (ms,) in times])


if __name__ == "__main__":
    parts = {"start": starting, "edit": editing, "catalog": big_catalog}
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", help=f"some of: {', '.join(parts)}")
    add_beside(parser)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"there is no part “{unknown.pop()}”")
    with checkouts("window", arguments.beside) as versions:
        for name in arguments.parts or parts:
            parts[name](versions)

"""Starting, editing and searching in the real window. It needs a display: python -m tests.benchmarks.window"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from functools import partial
from itertools import cycle
from pathlib import Path

from armybuilder.gui.shell.app import Application
from armybuilder.gui.shell.window import MainWindow
from armybuilder.gui.state.workspace import Workspace
from armybuilder.library import Library, ListFile
from armybuilder.rules import Army, Selection, bind, edits
from tests.benchmarks.timing import median_ms

OPTIONS = ["hq", "analyze", "critical", "evade", "heal", "more-numbers", "wings"]
EMPTY = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow):
    def paintEvent(self, event): os._exit(0)
app = QApplication([]); window = Window(); window.show(); app.exec()
"""
OURS = """
import os
from armybuilder.gui.shell.window import MainWindow
MainWindow.resume = lambda *_: os._exit(0)  # called once the window is painted
from armybuilder.__main__ import main
main([])
"""


def starting():
    empty, ours = (
        median_ms(partial(subprocess.run, [sys.executable, "-c", code], check=True), 7)
        for code in (EMPTY, OURS)
    )
    print(
        f"| the window ready | {ours:.0f} ms; an empty PySide6 window {empty:.0f} ms; {ours / empty:.1f}× |"
    )


def settle(app, seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        app.processEvents()
        time.sleep(0.001)


def editing(app, window, units):
    """Eight selections to a unit."""
    game, kinds = window.workspace.library.game("mass-combat"), ["infantry", "archer", "scout", "mage"]
    chosen = [Selection(kinds[n % 4], children=tuple(map(Selection, OPTIONS))) for n in range(units)]
    document = window.workspace.add(
        ListFile(game, bind(game, Army(game.id, tuple(chosen), limits={"points": None})))
    )
    counts, drawn, times, previews = cycle(range(2, 8)), [], [], []
    window.lists.tab.unit.details.card.drawn.connect(lambda: drawn.append(time.perf_counter()))

    def edit():
        document.edit(
            "Edit", edits.choose(game, document.army, document.selected, "more-numbers", next(counts))
        )
        app.sendPostedEvents()  # lays out and repaints, and leaves the timers for later

    settle(app, 1.5)
    for _ in range(25):
        start = time.perf_counter()
        edit()
        times.append(time.perf_counter() - start)
        settle(app, 0.7)
        previews.append(drawn[-1] - start)
    tracemalloc.start()
    edit()
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    ms, preview = (1000 * statistics.median(each) for each in (times, previews))
    print(
        f"| an edit to {units} units, repriced, checked and repainted | {ms:.1f} ms, {peak:.1f} MB; its card follows at {preview:.0f} ms |"
    )
    window.workspace.close(document)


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


def big_catalog(app, window, folder):
    write_big_catalog(folder, 2000)
    first, cached = (median_ms(lambda: Library([folder]).game("big"), runs) for runs in (1, 7))
    print(f"| a 2,000-unit catalog opened | {cached:.0f} ms once cached; {first:,.0f} ms the first time |")
    window.workspace.add(Library([folder]).new("big"))
    settle(app, 1)
    words = cycle(["u", "un", "unit 7", "unit 7 1", ""])

    def search():
        window.lists.tab.catalog.search.setText(next(words))
        app.sendPostedEvents()

    print(f"| a keystroke in its search | {median_ms(search, 25):.0f} ms |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ARMYBUILDER_HOME"] = home
        print("| work | measured |\n|---|---|")
        starting()
        app = Application()
        window = MainWindow(Workspace(Library()))
        window.show()
        for units in (25, 250):
            editing(app, window, units)
        big_catalog(app, window, Path(home, "big"))

"""How soon an order shows in the real window. It needs a display: python -m tests.benchmarks.orders"""

import os
import statistics
import tempfile
import time
from functools import partial

from armybuilder.gui.shell.app import Application
from armybuilder.gui.shell.window import MainWindow
from armybuilder.gui.state.workspace import Workspace
from armybuilder.library import BUNDLED, Library
from armybuilder.play.computer import play_turn
from tests.benchmarks.timing import median_ms

TURNS = 10


def main():
    app, workspace = Application(), Workspace(Library())
    window = MainWindow(workspace)
    window.show()
    document = workspace.battles.open(BUNDLED / "mass-combat/battles/the-five-at-the-fords.yaml")

    def pause(seconds):
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            app.processEvents()
            time.sleep(0.005)

    def shown(order):
        document.play(document.battle.give(order), "")
        app.processEvents()  # which repaints

    pause(3)
    assert window.menus.battle_tab
    times, bare = [], []
    for turn in range(TURNS):
        for order in play_turn(document.battle, turn % 2).orders():
            times.append(median_ms(partial(shown, order)))
            bare.append(median_ms(window.repaint))
            pause(0.1)
        document.play(document.battle.end_turn(), "")
    print(
        f"{len(times)} orders, played and repainted: median {statistics.median(times):.0f} ms, "
        f"worst {max(times):.0f} ms. A bare repaint: {statistics.median(bare):.0f} ms."
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ARMYBUILDER_HOME"] = home
        main()

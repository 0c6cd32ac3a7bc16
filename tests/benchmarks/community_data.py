"""Opening a JSON faction beside `json.load`, and the memory of a window with lists of several games.

    python -m tests.benchmarks.community_data speed DATA FACTION
    python -m tests.benchmarks.community_data memory DATA:FACTION...

Each DATA is the zip or folder of one game. For memory, each faction gets a list of ten units.
"""

import json
import resource
import sys
from pathlib import Path

from armybuilder.battlescribe.catalog.game import read_system
from armybuilder.battlescribe.data.systems import systems_in
from armybuilder.library import Library, ListFile
from armybuilder.rules import Army, edits, evaluate
from tests.benchmarks.timing import median_ms


def faction_of(game, name):
    return next(faction for faction in game.factions.values() if name in faction.name)


def new_army(game, faction):
    kind = next(kind for kind in faction.forces if not kind.hidden)
    return edits.add_force(game, Army(game.id), faction.id, kind.id)


def speed(data, name):
    (system,) = systems_in(Path(data))

    def opened():
        """Its files read, and its forces and units known."""
        game = read_system(system)
        faction = faction_of(game, name)
        return game, faction, faction.forces[0].options

    def offered():
        """And a new list, with every unit priced as the window offers it."""
        game, faction, _ = opened()
        return evaluate(game, new_army(game, faction)).catalog()

    files = [document.file.read() for document in opened()[1].forces[0].catalogue.documents]
    bare = median_ms(lambda: [json.loads(file) for file in files], 9)
    size = sum(map(len, files)) / 2**20
    print(f"{name}: {len(files)} files, {size:.1f} MB; json.load {bare:.0f} ms")
    for step in (opened, offered):
        ours = median_ms(step, 9)
        print(f"  {step.__name__} {ours:.0f} ms; {ours / bare:.1f}×")


def memory(*wanted):
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from armybuilder.gui.kit.setup import set_up_kit
    from armybuilder.gui.shell.window import MainWindow
    from armybuilder.gui.state.workspace import Workspace

    def report(step):
        QTest.qWait(1500)  # for the work that the window does in the background
        print(f"{step}: at most {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB so far")

    pairs = [each.rsplit(":", 1) for each in wanted]
    _app = QApplication([])
    set_up_kit()
    workspace = Workspace(Library({data for data, _ in pairs}))
    window = MainWindow(workspace)
    window.show()
    report("The window")
    for data, name in pairs:
        game = workspace.library.game(systems_in(Path(data))[0].id)
        army = new_army(game, faction_of(game, name))
        force = army.forces[0]
        units = [entry for entry in game.force_entry(force).choices.values() if not entry.hidden]
        for entry in units[:10]:
            army = edits.add(army, edits.new_unit(game, army, entry.id, force.key))
        workspace.add(ListFile(game, army)).select(army.units[-1].id)
        report(f"{game.name}, {name}")
    for page in window.pages:
        workspace.show_page(page)
        report(f"The {page} page")


if __name__ == "__main__":
    {"speed": speed, "memory": memory}[sys.argv[1]](*sys.argv[2:])

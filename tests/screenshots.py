"""Takes the manual's pictures, in the real window. It needs a display: python -m tests.screenshots"""

import os
import tempfile
import time
from pathlib import Path

from PIL import Image
from PySide6.QtWidgets import QDialog

from armybuilder.gui.kit.theme import theme
from armybuilder.gui.odds.page import ARMIES, DUEL
from armybuilder.gui.shell.app import Application
from armybuilder.gui.shell.window import MainWindow
from armybuilder.gui.state.workspace import Contender, Workspace
from armybuilder.library import Library
from armybuilder.output import unit_pdf
from armybuilder.output.raster import render_page
from armybuilder.play.computer import play_turn
from armybuilder.rules import Army, edits, new_selection
from armybuilder.workshop.creation import create_game

IMAGES = Path(__file__).parent.parent / "docs" / "images"


def save(picture, name):
    picture.convert("RGB").quantize(
        256, dither=Image.Dither.NONE, method=Image.Quantize.MAXCOVERAGE, kmeans=2
    ).save(IMAGES / f"{name}.png", optimize=True)


def card(roster, unit):
    pdf, both = unit_pdf(roster, unit).data, Image.new("RGB", (600, 732), "white")
    for page in (0, 1):
        wide, high, stride, data = render_page(pdf, page, (600, 360))
        both.paste(Image.frombytes("RGB", (wide, high), data, "raw", "RGB", stride), (0, 372 * page))
    save(both, "card")


def main():
    app, workspace = Application(), Workspace(Library())
    window, library = MainWindow(workspace), workspace.library
    window.show()

    def shoot(name, ready=lambda: True, widget=window):
        until = time.monotonic() + 2
        while time.monotonic() < until or not ready():
            app.processEvents()
            time.sleep(0.01)
        widget.grab().save(str(IMAGES / f"{name}.png"))
        save(Image.open(IMAGES / f"{name}.png"), name)

    theme().choose("dark")
    relief = workspace.open(library.examples("mass-combat")[0])
    relief.edit(
        "",
        edits.choose(relief.game, relief.army, relief.army.units[1].id, "first-strike"),
        relief.army.units[1].id,
    )
    shoot("problem")
    theme().choose("light")
    workspace.close(relief)
    rifles = workspace.open(library.examples("fury-storm")[2])
    rifles.select(rifles.army.units[5].id)
    game, tab = rifles.game, window.lists.tab
    tab.unit.advisor.pin_against(Contender(game, new_selection(game.units["reavers"]), Army(game.id)))
    shoot("list", lambda: not tab.unit.advisor.work.busy)
    card(rifles.roster, rifles.roster.units[0])
    tab.print_cards()
    dialog = window.findChild(QDialog)
    dialog.paper.setCurrentIndex(2)
    shoot("printing", widget=dialog)
    dialog.reject()
    tab.commands.duel()
    table = window.page("odds").tables[game.id]
    table.scenario.add_attacker(Contender(game, rifles.army.units[2], rifles.army))
    shoot("attack", lambda: table.attack.odds)
    table.tabs.setCurrentIndex(DUEL)
    shoot("odds", lambda: table.odds.odds)
    table.tabs.setCurrentIndex(ARMIES)
    shoot("armies", lambda: table.armies.damage.found)
    fought = workspace.battles.open(library.find("mass-combat").folder / "battles/the-five-at-the-fords.yaml")
    for army in (0, 1, 0, 1):
        fought.play(play_turn(fought.battle, army).end_turn(), "")
    shoot("battle", lambda: window.menus.battle_tab)
    workspace.show_page("workshop", "raskoll-skirmish")
    shoot("workshop")
    create_game(library.user_games / "hit-wound-save", template="hit-wound-save")
    workspace.reload_games()
    workspace.show_page("workshop", "hit-wound-save")
    dice = window.page("workshop").desk.open("duel")
    shoot("dice", lambda: dice.attack.worked)
    workspace.show_page("workshop", "fury-storm")
    prices = window.page("workshop").desk.open("prices")
    shoot("prices", lambda: prices.balance)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ARMYBUILDER_HOME"] = home
        main()

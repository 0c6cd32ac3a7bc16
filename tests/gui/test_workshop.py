import icepool
import pytest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

from armybuilder.gui.odds.page import DUEL
from armybuilder.gui.workshop.actions import NewGame
from armybuilder.library import Library
from tests.pdfs import text_of
from tests.rules.legion import legion

FLEET = "Name\tCost\tRole\tHull\tGuns\nSloop\t30\tEscort\t3\t8\nGalleon\t70\tFlagship\t6\t12\n"


def new_game(user, name, base):
    user.click("Make your own game")
    dialog = user.find("", NewGame)
    dialog.name.setText(name)
    user.choose(dialog.base, base)
    user.click("Make the game")
    return user.window.current_page.desk


def settled(user, desk):
    user.wait(lambda: not desk.bench.checking)
    return [finding.message for finding in desk.bench.findings]


def test_a_game_unlike_the_starter_is_made_through_the_widgets_alone(start, tmp_path, monkeypatch):
    user = start()
    desk = new_game(user, "Broadsides", "Nothing at all")
    QApplication.clipboard().setText(FLEET)
    user.click("Paste rows copied from a spreadsheet")
    user.click("Paste 2 units")
    user.fill("May buy", "Chain Shot")
    user.click_row(desk.parts, "Options")
    user.fill("Points", "5")
    user.fill("Adds to", "Guns")
    user.click_row(desk.parts, "Slots")
    desk.editors["slots"].table.go_to("flagship")
    user.fill("At least", "1")
    user.click_row(desk.parts, "Dice")
    for name, text in (
        ("Damage wears down", "hull"),
        ("Roll", "d20"),
        ("Or at most", "guns"),
        ("Damage of each", "d4"),
    ):
        user.fill(name, text)
    user.choose(user.find("Who strikes first", QComboBox), "Both at once")
    assert settled(user, desk) == []

    user.click("Start a list")
    user.click("Start a list")
    user.wait(lambda: user.document)
    assert "Flagship: 0 of at least 1" in user.document.problems[0].message
    user.add("galleon", "sloop")
    user.click_row(user.tab.unit.options, "Chain Shot")
    assert user.document.roster.legal
    assert (user.document.roster.costs) == ({"points": 105})
    card = user.tab.unit.details.card
    user.wait(lambda: card.pdf and "chainshot" in text_of(card.pdf.data))
    user.press("Ctrl+U")
    table = user.window.current_page.tables["broadsides"]
    table.tabs.setCurrentIndex(DUEL)
    user.wait(lambda: not table.busy)
    user.type("1\n", table.settings.fields["@rounds"])
    sunk = float((((icepool.d20 <= 9) @ icepool.d4) >= 3).probability(True))
    table.scenario.corners[1].what_if["hull"] = 3
    user.wait(lambda: table.odds.odds and table.odds.odds.second.left.get(0) == pytest.approx(sunk))

    user.workspace.show_page("workshop")
    user.will_answer(shared := tmp_path / "broadsides.zip")
    user.click("Share…")
    monkeypatch.setenv("ARMYBUILDER_HOME", str(tmp_path / "friend"))
    friend = start()
    friend.window.open(shared)
    friend.wait(lambda: "Added Broadsides." in friend.said)
    assert list(Library().game("broadsides").units) == ["sloop", "galleon"]


def test_a_price_typed_into_a_bundled_game_goes_to_an_overlay_and_is_undone(start, home):
    user = start()
    document = user.open_example("mass-combat")
    user.workspace.show_page("workshop")
    table = user.window.current_page.desk.editors["units"].table
    table.go_to("scout", 1)
    user.activate()
    table.setFocus()
    user.type("95\n")
    user.wait(lambda: "90 → 95" in " ".join(document.file.changes))
    assert "scout: {cost: 95}" in (overlay := home / "overlays/mass-combat/my-changes.yaml").read_text()
    user.press("Ctrl+Z")
    user.wait(lambda: not document.game.overlays)
    assert not overlay.exists()


def test_a_slip_in_a_file_is_found_by_line_and_mended_in_place(start, home):
    user = start()
    desk = new_game(user, "Border Wars", "A small working game")
    units = home / "games/border-wars/units.yaml"
    good = units.read_text(encoding="utf-8")
    units.write_text(good.replace("has: [bow]", "has: [boww]"), encoding="utf-8")
    user.click_row(desk.problems, "Did you mean “bow”?", "units.yaml, line")
    editor = desk.editors["files"].box
    assert editor.textCursor().block().text().strip() == "has: [boww]"
    user.press("End", "Left", "Backspace")
    user.wait(lambda: units.read_text(encoding="utf-8") == good)
    assert settled(user, desk) == []


def test_fair_prices_are_charted_and_lead_to_the_unit(start, home):
    (folder := home / "games" / "duel").mkdir(parents=True)
    (folder / "game.yaml").write_text(
        "stats: {life: {default: 3}}\nunits: {a: {cost: 10}, b: {cost: 10}, cheap: {cost: 5}}\n"
        "duel: {strength: life, attack: {steps: {roll: d6, at-least: 3}}}"
    )
    user = start()
    user.workspace.show_page("workshop", "duel")
    desk = user.window.current_page.desk
    user.click_row(desk.parts, "Fair prices")
    prices = desk.editors["prices"]
    assert [cell.text for cell in user.row(prices.list, "Cheap").cells[:3]] == ["5", "10", "Bargain"]
    user.click_row(prices.list, "Cheap")
    user.window.grab()
    user.press("Return")
    assert user.find("Name", QLineEdit).text() == "Cheap"


def test_tab_keeps_its_place_as_the_dice_form_grows_and_each_game_keeps_its_history(start):
    user = start()
    desk = new_game(user, "Broadsides", "Nothing at all")
    user.click_row(desk.parts, "Dice")
    user.type("To hit", user.find("Name", QLineEdit))
    user.press("Tab")
    user.type("D6\n")
    roll = ("duel", "attack", "0", "steps", "0", "roll")
    assert desk.bench.draft.text(roll) == "D6"
    for game in ("Dice Pool", "Broadsides"):
        user.choose(user.window.current_page.games, game)
    user.window.menus.actions["Undo"].trigger()
    assert desk.bench.draft.text(roll) == ""


def test_a_look_at_another_games_list_leaves_the_game_in_hand(start, tmp_path, home):
    user = start(legion(tmp_path, home))
    desk = new_game(user, "Broadsides", "Nothing at all")
    page = user.window.current_page
    user.new_list("legion")
    user.workspace.show_page("workshop")
    assert page.desk is desk
    user.click_row(desk.parts, "Dice")
    user.fill("Roll", "d20")
    user.open_example("fury-storm")
    user.workspace.show_page("workshop")
    assert (page.desk, page.games.currentText()) == (desk, "Broadsides")

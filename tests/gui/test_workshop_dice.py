"""The workshop's forms for the dice, its worked attack, its fair prices and its cards."""

import pytest
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from armybuilder.advice import balance
from armybuilder.gui.workshop.all_cards import AllCardsDialog
from armybuilder.gui.workshop.dice_forms import dice_form
from armybuilder.gui.workshop.form import FormPart
from armybuilder.library import Library
from armybuilder.rules import evaluate_unit
from armybuilder.storage.catalog.specs import duel
from armybuilder.workshop.creation import TEMPLATES
from tests.gui.test_workshop import new_game, settled
from tests.pdfs import text_of

SQUADS = """\
stats: {men: {default: 6}, life: {default: 1}, power: {default: 3}}
units: {archers: {cost: 10}, ogres: {cost: 30, stats: {men: 20, life: 2}}}
duel:
  models: men
  wounds: life
  attack: {attacks: 6, steps: {name: To hit, roll: d6, at-least: 4}}
"""


def open_part(start, home, text, part):
    (folder := home / "games" / "mine").mkdir(parents=True)
    (folder / "game.yaml").write_text(text, encoding="utf-8")
    user = start()
    user.workspace.show_page("workshop", "mine")
    desk = user.window.current_page.desk
    user.click_row(desk.parts, part)
    return user, desk, folder / "game.yaml"


def wait_for_damage(user, desk, expected):
    attack = desk.editors["duel"].attack
    user.wait(lambda: attack.worked and attack.worked.odds.expected_damage == pytest.approx(expected))


def labels(editor):
    return [control.field.label for control in editor.inspector.fields.controls]


def test_the_worked_attack_follows_typing_before_it_is_saved_and_says_what_is_wrong(start, home):
    user, desk, file = open_part(start, home, SQUADS, "Dice")
    attack = desk.editors["duel"].attack
    wait_for_damage(user, desk, 3)
    assert "4+" in " ".join(map(str, attack.worked.shares[0].arithmetic))
    user.type("3", user.find("At least", QLineEdit))
    wait_for_damage(user, desk, 4)
    assert file.read_text(encoding="utf-8") == SQUADS
    user.type("powr", user.find("At least", QLineEdit))
    user.wait(lambda: "powr" in attack.notice.label.text())
    assert not attack.damage.isVisible()
    user.type("\n")
    assert settled(user, desk)
    user.wait(lambda: "powr" in attack.notice.label.text())
    user.fill("At least", "power - 1")
    wait_for_damage(user, desk, 5)
    user.click("Swap sides")
    user.wait(lambda: "can take 6 damage" in attack.summary.text())


def test_the_worked_attack_gives_the_odds_of_morale(start, home):
    results = "[{becomes: out, when: margin > 3}, shaken]"
    morale = f"  morale: {{when: lost > 3, roll: d6, at-most: 2, results: {results}}}\n"
    user, desk, _ = open_part(start, home, SQUADS + morale, "Dice")
    attack = desk.editors["duel"].attack
    wait_for_damage(user, desk, 3)
    # Four or more of six hit 22 times in 64. Then a 6 flees, and a 3 to 5 is shaken.
    assert attack.morale.text() == (
        "Morale: the chance is 34.4% that the target must test, 5.7% that it flees "
        "and 17.2% that it becomes Shaken."
    )
    assert "Being “shaken” does nothing" in attack.notice.label.text()


def test_a_weapon_given_to_a_unit_is_one_for_each_model_and_the_table_shows_modes(start, home):
    user = start()
    desk = new_game(user, "Mine", TEMPLATES["hit-wound-save"])
    settled(user, desk)
    desk.open("units").table.go_to("ironclads")
    user.type("Rifle\n", user.find("Always has", QLineEdit))
    user.wait(lambda: "rifle" in desk.bench.draft.items(("units", "ironclads", "has")))
    assert evaluate_unit(Library().game("mine"), "ironclads").units[0].traits["rifle"].count == 5
    model = desk.open("weapons").table.entries
    cells = [model.index(model.ids.index("launcher"), at).data() for at in range(model.columnCount())]
    assert cells == ["Launcher (2 modes)", "45", "48″", "d6 / 1", "3 / 8", "0 / 2", "1 / d6", "heavy"]


def test_rare_fields_are_folded_until_wanted_and_parts_are_added_and_removed(start, home):
    user, desk, file = open_part(start, home, SQUADS, "Dice")
    editor = desk.editors["duel"]
    assert "Critical on" not in labels(editor)
    user.click("More fields of Step 1")
    user.fill("Critical on", "6")
    user.click("Add an effect of a critical")
    user.fill("Extra passes", "2")
    wait_for_damage(user, desk, 5)
    user.click("Fewer fields of Step 1")
    assert "Critical on" in labels(editor)
    assert "Fumble on" not in labels(editor)
    user.click("Remove On a critical")
    wait_for_damage(user, desk, 3)
    assert "on-critical" not in file.read_text(encoding="utf-8")
    user.click("Add a step")
    user.press("Tab")
    user.type("d6")
    user.press("Tab")
    user.type("3\n")
    wait_for_damage(user, desk, 2)
    user.click("Move Step 2 up")
    assert user.find("At least", QLineEdit).text() == "3"
    user.click("Add a test of morale")
    user.press("Tab")
    user.type("2d6")
    user.press("Tab")
    user.type("7\n")
    user.click("Add a result")
    user.type("shaken\n")
    (warning,) = settled(user, desk)
    assert "“shaken” does nothing" in warning
    assert len(Library().game("mine").duel.dice.morale_results) == 1


def test_a_value_a_table_and_a_die_are_made_in_their_forms_and_used_by_name(start, home):
    user, desk, file = open_part(start, home, SQUADS, "Dice")
    user.click("More fields of Words for your formulas")
    user.fill("Tables", "Chart")
    user.click("Edit Chart")
    user.fill("The row is chosen by", "power")
    user.fill("The column is chosen by", "enemy(life)")
    rows = user.find("Rows, each after its heading. A dash is never reached", QPlainTextEdit)
    user.type("1: 6, -\n3: 4 5", rows)
    user.click("Back")
    user.fill("At least", "chart")
    wait_for_damage(user, desk, 2)
    user.fill("Dice with their own faces", "Heavy")
    user.click("Edit Heavy")
    user.fill("Its faces, with a word for each symbol", "5, 5, 5, 1")
    user.click("Back")
    user.fill("Roll", "heavy")
    wait_for_damage(user, desk, 4.5)
    user.fill("Named values", "Volley")
    user.click("Edit Volley")
    user.fill("It is", "8")
    user.click("Back")
    user.fill("Attacks", "volley")
    wait_for_damage(user, desk, 6)
    assert "volley: 8" in file.read_text(encoding="utf-8")
    assert settled(user, desk) == []


def test_a_game_with_many_conditions_does_not_widen_the_window(start):
    user = start()
    user.workspace.show_page("workshop", "fury-storm")
    dice = user.window.current_page.desk.open("duel")
    user.wait(lambda: dice.attack.worked)
    assert user.window.minimumSizeHint().width() <= 1280


def test_every_key_of_the_dice_has_a_field(start, home):
    _, desk, _ = open_part(start, home, SQUADS, "Dice")

    def keys(form):
        for item in form:
            yield from item.keys
            if isinstance(item, FormPart):
                yield from keys(item.fields)

    specs = duel.DuelSpec, duel.AttackSpec, duel.StepSpec, duel.CriticalSpec, duel.ResultSpec, duel.BattleSpec
    language = {key for spec in (*specs, duel.MoraleSpec, duel.InitiativeSpec) for key in spec.keys()}  # noqa: SIM118
    assert language - set(keys(dice_form(desk.bench.draft))) == {"dice"}


def test_keywords_modes_and_allies_have_fields(start, home):
    text = (
        "weapon-stats: {range: {default: 12}}\nweapons: {gun: {keywords: {blast: 3}}}\n"
        "factions: {north: {}, south: {}}\nunits: {a: {cost: 1, faction: north, has: gun}}\n"
    )
    user, desk, file = open_part(start, home, text, "Weapons")
    assert user.find("Keywords", QLineEdit).text() == "blast(3)"
    user.fill("Keywords", "rending, Blast(2)")
    user.fill("Modes, of which a model uses one", "Long shot")
    user.click("Edit Long shot")
    user.fill("Range", "30")
    user.click_row(desk.parts, "Factions")
    user.fill("Allies, whose units it may take too", "South")
    user.wait(lambda: "allies: [south]" in file.read_text(encoding="utf-8"))
    gun = Library().game("mine").traits["gun"]
    assert gun.ratings == {"rending": 1, "blast": 2}
    assert gun.modes[0].stats["range"] == 30
    desk.editors["factions"].table.go_to("south")
    user.click("Delete")
    assert "south" not in file.read_text(encoding="utf-8")


@pytest.mark.parametrize("kind", TEMPLATES)
def test_a_game_made_from_a_template_has_a_worked_attack(start, kind):
    user = start()
    desk = new_game(user, "Mine", TEMPLATES[kind])
    user.click_row(desk.parts, "Dice")
    user.wait(lambda: desk.editors["duel"].attack.worked)
    assert desk.editors["duel"].attack.worked.odds.expected_damage > 0


@pytest.mark.parametrize("kind", ["hit-wound-save", "symbols"])
def test_a_template_takes_all_its_fair_prices_in_one_step(start, home, kind):
    user = start()
    desk = new_game(user, "Mine", TEMPLATES[kind])
    file = home / "games/mine/game.yaml"
    before = file.read_text(encoding="utf-8")
    user.click_row(desk.parts, "Fair prices")
    prices = desk.editors["prices"]
    user.qtbot.waitUntil(lambda: prices.balance is not None, timeout=100_000)
    first = prices.balance
    user.click("Use all")
    user.wait(lambda: prices.balance is not first)
    assert [each.price for each in prices.balance.units] == [each.rounded for each in first.units]
    desk.bench.history.undo()
    assert file.read_text(encoding="utf-8") == before


def test_one_price_is_used_and_the_results_are_kept_without_fighting_again(start, home, monkeypatch):
    text = (
        "stats: {life: {default: 3}}\nunits:\n  a: {cost: 20}\n  b: {cost: 20}\n  c: {cost: life * 7}\n"
        "  d: {cost: 20, options: {plate: {cost: 1, add: {life: 3}}}}\n"
        "  cheap: {cost: 5, options: {flag: {cost: 2, default: 1}}}\n"
        "duel: {strength: life, attack: {steps: {roll: d6, at-least: 3}}}\n"
    )
    user, desk, _ = open_part(start, home, text, "Fair prices")
    prices = desk.editors["prices"]
    assert "formula" in user.row(prices.list, "C").cells[-1].name
    fought = []
    monkeypatch.setattr(balance, "in_parallel", lambda _, trials, __: fought.extend(trials) or [])
    first = prices.balance
    user.workspace.show_page("lists")
    user.workspace.show_page("workshop", "mine")
    assert prices.balance is first
    user.click_row(prices.list, "Cheap", "Use this price")
    user.wait(lambda: user.row(prices.list, "Cheap").cells[0].text == "20")
    assert evaluate_unit(Library().game("mine"), "cheap").costs == {"points": 20}
    user.click_row(prices.list, "Plate", "Use this price")
    user.wait(lambda: prices.balance.options[0].price == first.options[0].rounded)
    assert fought == []


def test_every_units_card_is_printed_without_a_list(start, home):
    user = start()
    desk = new_game(user, "Mine", TEMPLATES["ranks"])
    settled(user, desk)
    user.click("Print every unit's card…")
    dialog = user.find("", AllCardsDialog)
    user.wait(lambda: dialog.pager.pdf)
    text = text_of(dialog.pager.pdf.data)
    assert all(name in text for name in ("pikemen", "lancers", "reeve", "axemen"))
    assert "notlegal" not in text
    assert not user.workspace.documents


def test_a_table_gives_an_empty_columns_room_to_the_cells_that_need_it(start, home):
    name = "Grenadiers of the Household Guard of Honour"
    text = f"abilities: {{guard: {{name: {name}}}}}\nunits: {{a: {{cost: 1}}}}\n"
    _, desk, _ = open_part(start, home, text, "Abilities")
    table = desk.editors["abilities"].table
    assert table.columnWidth(0) >= table.sizeHintForColumn(0)
    assert table.horizontalHeader().length() <= table.viewport().width()

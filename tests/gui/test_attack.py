"""One attack, the advice while building and the map of damage, in the real window."""

import sys
import threading
from dataclasses import replace
from types import ModuleType

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from armybuilder.cli.sides import read_side
from armybuilder.combat import Matchmaker
from armybuilder.gui.kit.widgets import EmptyState
from armybuilder.gui.odds.loadout import LoadoutDialog
from armybuilder.gui.odds.page import ARMIES, ATTACK, DUEL
from armybuilder.library import Library, ListFile
from armybuilder.output.formats import export_text
from armybuilder.rules import Army, Force, edits, evaluate
from tests.battlescribe.xml_data import write_game
from tests.gui.test_odds import pick, show

SYSTEM = "sys-352e-adc2-7639-d6a9"  # which has a companion with dice. The units are made up
VOLLEY = 6 * (2 / 3) * (1 / 2) * (1 / 2)  # of the Wardens' Coilgun, against the Lurkers


def profile(name, kind, **values):
    characteristics = [{"name": key, "typeId": f"{kind}-{key}", "value": v} for key, v in values.items()]
    return {"id": f"{name}-{kind}", "name": name, "typeId": kind, "typeName": kind} | {
        "characteristics": characteristics
    }


def entry(name, kind, price=0, least=0, most=None, **more):
    bounds = [("min", least)] + ([("max", most)] if most else [])
    constraints = [
        {"id": f"{name}-{type}", "type": type, "value": value, "field": "selections", "scope": "parent"}
        for type, value in bounds
    ]
    costs = [{"name": "pts", "typeId": "pts", "value": price}]
    return {"id": name, "name": name, "type": kind, "costs": costs, "constraints": constraints, **more}


def weapon(name, attacks, reach='24"', price=0, least=1):
    kind, skill = ("Melee Weapons", "WS") if reach == "Melee" else ("Ranged Weapons", "BS")
    stats = profile(name, kind, Range=reach, A=attacks, **{skill: "3+"}, S=4, AP=0, D=1, Keywords="-")
    return entry(name, "upgrade", price, least, 1, profiles=[stats])


def unit(name, wounds, gear, **abilities):
    profiles = [profile(name, "Unit", T=4, SV="4+", W=wounds)]
    profiles += [profile(title, "Abilities", Description=text) for title, text in abilities.items()]
    return entry(name, "model", 50, profiles=profiles, selectionEntries=gear)


@pytest.fixture
def player(start, tmp_path):
    """With a list of Wardens and Sentries open, and an opponent's list of Lurkers on the clipboard."""
    wardens = unit(
        "Wardens",
        8,
        [weapon("Coilgun", 6), weapon("Maul", 3, "Melee"), weapon("Arc lamp", 3, price=10, least=0)],
        Steady="Each time this model makes a ranged attack, add 1 to the Hit roll if it is raining.",
        Beacon="At the end of the battle, this model lights a fire.",
    )
    staff = weapon("Staff", 3)["profiles"] + weapon("Staff", 2, "Melee")["profiles"]
    units = [
        wardens,
        unit("Sentries", 4, [weapon("Dart", 3)]),
        unit("Lurkers", 30, [weapon("Claw", 4, "Melee")]),
        unit("Seers", 3, [weapon("Staff", 3) | {"profiles": staff}]),
    ]
    kinds = {p["typeId"]: p for u in units for e in (u, *u["selectionEntries"]) for p in e["profiles"]}
    system = {
        "id": SYSTEM,
        "name": "Made-up War",
        "costTypes": [{"id": "pts", "name": "pts"}],
        "forceEntries": [{"id": "army", "name": "Army"}],
        "profileTypes": [
            {"id": kind, "name": kind}
            | {"characteristicTypes": [{"id": c["typeId"], "name": c["name"]} for c in p["characteristics"]]}
            for kind, p in kinds.items()
        ],
    }
    folder = write_game(tmp_path / "war", system, {"id": "folk", "name": "Folk", "selectionEntries": units})
    user = start(Library([folder]))
    game = user.workspace.library.game("Made-up War")

    def army(name, *entries):
        made = Army(game.id, name=name, forces=(Force(1, "army", "folk"),))
        for id in entries:
            made = edits.add(made, edits.new_unit(game, made, id, 1))
        return made

    QApplication.clipboard().setText(export_text(evaluate(game, army("Theirs", "Lurkers")), "text"))
    user.workspace.add(ListFile(game, army("Ours", "Wardens", "Sentries")))
    return user


def attack_of(user):
    user.press("Ctrl+U")
    table = user.window.current_page.tables[user.document.game.id]
    user.wait(lambda: table.attack.odds)
    return table


def against_the_pasted(user):
    table = attack_of(user)
    user.click("Paste an opponent's list")
    does(user, table, VOLLEY)
    return table


def does(user, table, damage):
    user.wait(lambda: table.attack.odds and table.attack.odds.expected_damage == pytest.approx(damage))


def test_one_attack_comes_first_and_agrees_with_the_engine_either_way_round(user):
    user.new_list("fury-storm")
    user.add("rifle squad")
    table = attack_of(user)
    matchmaker = Matchmaker(table.scenario.game)
    rifles, reavers = read_side(matchmaker, "rifle-squad"), read_side(matchmaker, "reavers cover=good")
    assert table.tabs.currentIndex() == ATTACK
    pick(user, table.sides[1].unit, "reavers")
    table.sides[1].tabs.setCurrentIndex(2)
    user.choose(user.find("Cover", QComboBox, table.sides[1]), "Good")
    does(user, table, matchmaker.strike([rifles], [reavers]).odds().expected_damage)
    user.wait(table.attack.distance_chart.isVisible)
    user.click("Swap the sides")
    does(user, table, matchmaker.strike([reavers], [rifles]).odds().expected_damage)


def test_a_pasted_list_becomes_the_target_in_one_click(player):
    table = against_the_pasted(player)
    assert table.attack.damage.number.text() == "1.00"
    assert table.attack.value.number.text() == "2.00"
    assert table.attack.method.text() == "Exact"
    assert table.attack.damage_chart.reading == f"At least 1: {1 - (5 / 6) ** 6:.1%}"
    player.wait(lambda: player.row(table.targets.rows, "Lurkers").cells[0].text == "1.00")


def test_a_clipboard_without_a_list_says_so_and_opens_nothing(player):
    attack_of(player)
    QApplication.clipboard().setText("milk, eggs")
    player.click("Paste an opponent's list")
    player.wait(lambda: any("holds no list" in text for text in player.said))
    assert len(player.workspace.documents) == 1


def test_a_click_picks_a_typical_target_whose_damage_was_on_show(player):
    table = attack_of(player)
    last = table.scenario.typical[-1]
    player.wait(lambda: player.row(table.targets.rows, last.name).cells[0].text != "…")
    shown = player.row(table.targets.rows, last.name).cells[0].text
    player.click_row(table.targets.rows, last.name)
    player.wait(lambda: table.sides[1].unit.text() == last.name and table.attack.odds)
    assert table.attack.damage.number.text() == shown


def test_a_second_attacker_adds_its_share_and_a_weapon_can_be_ticked_off(player):
    table = against_the_pasted(player)
    pick(player, table.weapons.add, "sentries")
    does(player, table, 1.5 * VOLLEY)
    assert [share.weapon for share in table.attack.breakdown.shares] == ["Coilgun", "Dart"]
    assert player.row(table.weapons.rows, "Maul").cells[0].text == "not used"
    player.click_row(table.weapons.rows, "Coilgun")
    does(player, table, 0.5 * VOLLEY)


def test_an_attack_that_does_nothing_takes_another_phase_at_first_and_then_only_offers_it(player):
    table = against_the_pasted(player)
    player.click("Swap the sides")
    does(player, table, 4 / 6)
    phase = player.find("Phase", QComboBox)
    assert phase.currentText() == "Melee"
    player.choose(phase, "Shooting")
    does(player, table, 0)
    player.click("Try melee")
    does(player, table, 4 / 6)


def test_a_switched_ability_is_an_edit_of_the_list_and_is_saved(player, tmp_path):
    table = against_the_pasted(player)
    abilities = table.sides[0].abilities
    table.sides[0].tabs.setCurrentWidget(abilities)
    steady = next(row for row in abilities.rows.rows if "if it is raining" in row.detail)
    assert not steady.checked
    assert "Beacon" in table.attack.not_modelled.text()
    player.click_row(abilities.rows, steady.title)
    does(player, table, VOLLEY * 5 / 4)
    player.document.save(tmp_path / "ours.yaml")
    assert player.workspace.library.open(tmp_path / "ours.yaml").army.units[0].switches
    player.press("Ctrl+Z")
    does(player, table, VOLLEY)


def test_an_effect_is_added_to_the_army_by_hand_and_taken_away(player):
    table = against_the_pasted(player)
    abilities = table.sides[0].abilities
    table.sides[0].tabs.setCurrentWidget(abilities)
    menu = abilities.for_army.menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == "+1 to hit").trigger()
    does(player, table, VOLLEY * 5 / 4)
    assert len(player.document.army.effects) == 1
    player.click_row(abilities.rows, "+1 to hit", "Remove")
    does(player, table, VOLLEY)
    assert player.document.army.effects == ()


def pinned(user):
    against_the_pasted(user)
    user.click("Pin as my opponent", user.window.current_page.tables[user.document.game.id].sides[1])
    user.workspace.show_page("lists")
    advisor = user.tab.unit.advisor
    user.wait(lambda: advisor.verdict.text() == "1.00 damage to Lurkers")
    return advisor


def test_each_option_shows_its_change_in_damage_under_conditions_in_view(player):
    advisor = pinned(player)
    player.wait(lambda: player.row(player.tab.unit.options, "Arc lamp").cells[0].text == "+0.50 dmg")
    assert advisor.conditions.text() == "Phase: Shooting · Over half range"
    player.click("Conditions")
    player.choose(player.find("Phase", QComboBox), "Melee")
    player.wait(lambda: advisor.verdict.text() == "0.50 damage to Lurkers")
    assert advisor.conditions.text() == "Phase: Melee · Over half range"
    QApplication.activePopupWidget().close()


def test_the_best_loadout_keeps_to_the_price_given_and_is_one_undo_step(player):
    pinned(player)
    before = player.document.army
    player.click("Best loadout")
    dialog = player.window.findChild(LoadoutDialog)
    player.wait(lambda: dialog.loadout)
    assert not dialog.apply.isEnabled()
    dialog.budget.box.setValue(60)
    player.wait(lambda: dialog.loadout)
    assert [row.title for row in dialog.changes.rows] == ["Add Arc lamp"]
    assert player.document.army == before
    player.click("Use this loadout")
    assert player.document.unit.costs == {"pts": 60}
    player.document.history.undo()
    assert player.document.army == before


def test_the_map_of_damage_names_what_has_no_answer_and_a_click_opens_that_attack(player):
    table = attack_of(player)
    show(player, table, ARMIES)
    view = table.armies.damage
    player.wait(lambda: view.found)
    assert list(view.map.columns) == [target.name for target in table.scenario.typical]
    player.click("Paste an opponent's list")
    player.wait(lambda: view.found and view.map.columns == ["Lurkers"])
    assert view.map.cells[1, 0].figure == "0.5"
    assert [row.title for row in view.findings.rows[1:3]] == ["No good answer to", "Lurkers"]
    QTest.mouseClick(view.map, Qt.MouseButton.LeftButton, pos=view.map.box((1, 0)).center().toPoint())
    does(player, table, 0.5 * VOLLEY)
    assert table.tabs.currentIndex() == ATTACK


def test_a_community_game_has_duels(player):
    table = against_the_pasted(player)
    show(player, table, DUEL)
    player.wait(lambda: table.odds.odds)
    assert table.odds.verdict.names[1].text() == "Lurkers to win"


def test_a_community_game_is_played_at_the_table_with_its_profiles(player):
    player.workspace.show_page("battles", player.document.game.id)
    player.click("Begin the battle")
    tab = player.window.current_page.tab
    player.click_row(tab.armies, "Wardens")
    assert "lights a fire" in player.row(tab.unit, "Beacon").detail


def test_with_no_list_open_a_pasted_one_is_the_attacker(player):
    game = player.document.game.id
    player.workspace.close(player.document)
    player.workspace.show_page("odds", game)
    player.click("Paste a list")
    table = player.window.current_page.tables[game]
    player.wait(lambda: table.attack.odds)
    assert table.sides[0].unit.text() == "Lurkers"


def test_typical_targets_are_at_the_scale_of_the_attack(user):
    user.new_list("dice-pool")
    user.choose(user.find("Scale", QComboBox), "Skirmish")
    user.add("levy")
    table = attack_of(user)
    user.wait(lambda: user.row(table.targets.rows, "Riflemen").cells[0].text != "…")
    row = user.row(table.targets.rows, "Riflemen")
    assert row.detail == "4 models"
    user.click_row(table.targets.rows, "Riflemen")
    user.wait(lambda: table.sides[1].price.text() == "184" and table.attack.odds)
    assert table.attack.damage.number.text() == row.cells[0].text


def test_the_page_follows_the_game_of_the_page_before(user):
    user.new_list("fury-storm")
    user.workspace.show_page("workshop", "dice-pool")
    user.workspace.show_page("odds")
    assert user.window.current_page.games.chosen == "dice-pool"
    user.workspace.show_page("lists")
    user.workspace.show_page("odds")
    assert user.window.current_page.games.chosen == "fury-storm"


def test_a_page_that_is_slow_to_import_does_not_hold_up_the_window(user, monkeypatch):
    gate = threading.Event()
    monkeypatch.setattr("armybuilder.gui.shell.window.import_module", lambda _: gate.wait(30))
    monkeypatch.delitem(sys.modules, "wave", raising=False)
    window = user.window
    window.pages["odds"] = replace(window.pages["odds"], needs=("wave",))
    user.workspace.show_page("odds", "fury-storm")
    assert isinstance(window.current_page, EmptyState)
    monkeypatch.setitem(sys.modules, "wave", ModuleType("wave"))
    gate.set()
    user.wait(lambda: "fury-storm" in getattr(window.current_page, "tables", ()))


def test_a_duel_has_each_phase_whichever_one_attack_is_made_in(player):
    table = against_the_pasted(player)
    table.scenario.set(table.scenario.settings, "phase", "shooting")
    table.tabs.setCurrentIndex(DUEL)
    menu = player.find("Phase", QComboBox)
    assert menu.currentText() == "Each in turn"
    assert table.scenario.duel().odds().outcome.second > 0
    player.choose(menu, "Shooting")
    assert table.scenario.duel().odds().outcome.second == 0


def test_a_weapon_for_both_shooting_and_melee_is_one_with_two_profiles(player):
    player.add("Seers")
    row = player.row(attack_of(player).weapons.rows, "Staff")
    assert row.title == "Staff"
    assert [line.split("\N{NO-BREAK SPACE}")[0] for line in row.detail.splitlines()] == ["Range", "A"]

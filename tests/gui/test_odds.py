import threading

import pytest
from PySide6.QtCore import QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from armybuilder.cli.sides import read_side
from armybuilder.combat import Matchmaker
from armybuilder.gui.kit.background import Background
from armybuilder.gui.odds.page import ARMIES, DUEL
from armybuilder.gui.odds.picker import UnitPicker
from tests.walk import GAMES


def duel_from(user, game, *units):
    user.new_list(game)
    user.add(*units)
    user.press("Ctrl+U")
    table = user.window.current_page.tables[game]
    show(user, table, DUEL)
    return table


def show(user, table, tab):
    table.tabs.setCurrentIndex(tab)
    user.wait(lambda: not table.busy)


def pick(user, button, name):
    button.click()
    picker = user.find("", UnitPicker)
    QTest.keyClicks(picker.search, name)
    QTest.keyClick(picker.search, Qt.Key.Key_Return)


def shows(user, table, first, second, **settings):
    matchmaker = Matchmaker(table.scenario.game)
    expected = matchmaker.duel(read_side(matchmaker, first), read_side(matchmaker, second), settings).odds()
    user.wait(lambda: table.odds.odds == expected)
    return table.odds.verdict.figures[0].text() == expected.percent(expected.outcome.first)


def test_conditions_persist_while_units_change_swap_and_are_supposed(user):
    table = duel_from(user, "fury-storm", "rifle squad")
    user.choose(user.find("Cover", QComboBox, table.sides[1]), "Good")
    user.choose(user.find("Weather", QComboBox), "Fog")
    pick(user, table.sides[1].unit, "reavers")
    assert shows(user, table, "rifle-squad", "reavers cover=good", weather="fog")
    table.sides[0].what_if.fields["aim"].control.less.click()
    table.odds.swap.click()
    assert shows(user, table, "reavers cover=good", "rifle-squad aim=3", weather="fog")
    assert "Hand-to-hand" in table.odds.not_modelled.text()
    assert table.odds.strengths[0].reading.startswith("At least 6: ")


def test_an_option_is_tried_on_without_changing_the_list_and_a_side_starts_hurt(user):
    table = duel_from(user, "mass-combat", "archer")
    pick(user, table.sides[1].unit, "mage")
    user.wait(lambda: not table.busy)
    table.sides[0].tabs.setCurrentWidget(table.sides[0].options)
    user.click_row(table.sides[0].options, "Critical")
    user.type("40\n", table.sides[1].hurt.fields["@left"])
    assert shows(user, table, "archer +critical", "mage left=40")
    assert user.document.army.units[0].children == ()


@pytest.mark.parametrize("id", GAMES)
def test_every_game_shows_odds_of_an_attack_and_of_a_duel(user, id):
    user.workspace.show_page("odds", id)
    page = user.window.current_page
    user.wait(lambda: id in page.tables and page.tables[id].attack.odds)
    user.window.grab()
    show(user, page.tables[id], DUEL)
    user.wait(lambda: page.tables[id].odds.odds)
    user.window.grab()
    assert page.tables[id].odds.verdict.figures[0].text().endswith("%")


def test_both_sides_are_priced_at_the_scale_of_the_duel(user):
    user.new_list("dice-pool")
    user.choose(user.find("Scale", QComboBox), "Skirmish")
    user.add("levy")
    user.press("Ctrl+U")
    table = user.window.current_page.tables["dice-pool"]
    pick(user, table.sides[1].unit, "riflemen")
    user.wait(lambda: table.sides[1].price.text() == "184")
    assert table.sides[1].hurt.fields["@left"].control.value() == 4


def test_a_pinned_opponent_puts_a_change_in_win_chance_beside_each_option(user):
    user.new_list("armies-of-honour")
    user.add("footman")
    pick(user, user.tab.unit.advisor.pin, "footman")
    user.choose(user.tab.unit.advisor.measure, "Change in win chance")
    options = user.tab.unit.options
    user.wait(lambda: "%" in user.row(options, "Sword").cells[0].text and not user.tab.unit.advisor.work.busy)
    matchmaker = Matchmaker(user.document.game)
    plain, armed = (
        matchmaker.duel(read_side(matchmaker, side), read_side(matchmaker, "footman")).either_first().first
        for side in ("footman", "footman +sword")
    )
    assert user.row(options, "Sword").cells[0].text == f"+{100 * (armed - plain):.1f}%"
    assert "not modelled" in [row.cells[0].text for row in options.rows if row.cells]


def test_the_heat_map_fills_in_and_a_click_opens_that_duel(user):
    user.open_example("armies-of-honour")
    user.press("Ctrl+U")
    table = user.window.current_page.tables["armies-of-honour"]
    show(user, table, ARMIES)
    view = table.armies.fights
    assert not view.work.busy
    table.armies.tabs.setCurrentIndex(1)
    user.wait(lambda: view.matrix and view.battle)
    assert len(view.map.cells) == 36
    assert "An estimate without a map" in view.verdict.rest.text()
    QTest.mouseClick(view.map, Qt.MouseButton.LeftButton, pos=view.map.box((1, 2)).center().toPoint())
    assert table.tabs.currentIndex() == DUEL
    assert (table.scenario.duel().key) == (view.versus.duel(1, 2).key)


def test_a_stale_result_is_dropped(qtbot):
    owner, results, release = QObject(), [], threading.Event()
    work = Background(owner, "test")
    work.start(lambda _: release.wait() and "stale", results.append)
    work.start(lambda _: "fresh", results.append)
    release.set()
    qtbot.waitUntil(lambda: not work.busy)
    assert results == ["fresh"]

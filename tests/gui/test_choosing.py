"""What the window tells a player who is choosing units, options and leaders."""

import pytest
from PySide6.QtWidgets import QMenu

from armybuilder.output.reference import to_html, topics
from tests.rules.warband import saga, warband


@pytest.fixture
def player(start, tmp_path):
    user = start(warband(tmp_path))
    user.new_list("warband")
    return user


@pytest.fixture
def viking(start, tmp_path, home):
    user = start(saga(tmp_path, home))
    user.new_list("saga")
    return user


def price(user, title):
    return user.row(user.tab.unit.options, title).cells[-1].text


def shown(rows):
    return [(row.title, row.depth) for row in rows.rows if not row.heading]


def beside(user, heading):
    return next(row.aside for row in user.tab.army.list.rows if row.title == heading)


def test_a_catalog_unit_is_seen_before_it_is_bought(player):
    prospect = player.tab.unit.prospect
    player.click_row(player.tab.catalog.list, "Scouts")
    player.wait(lambda: prospect.card.pdf)
    assert prospect.price.text() == "20"
    assert shown(prospect.rules) == [("Sudden Ambush", 0)]
    assert player.names() == []
    player.click("Add to the list")
    assert player.names() == ["Scouts"]
    assert not prospect.isVisible()


def test_clicking_the_selected_unit_ends_the_preview(player):
    player.add("Captain")
    player.click_row(player.tab.catalog.list, "Captain")
    assert not player.tab.unit.options.isVisible()
    player.click_row(player.tab.army.list, "Captain")
    assert player.tab.unit.options.isVisible()


def test_size_comes_first_and_a_swap_shows_its_difference(player):
    player.add("Spearmen")
    player.wait(lambda: price(player, "Halberd") == "+5")
    assert player.tab.unit.options.rows[0].title == "Models"
    assert price(player, "Club") == "−3"
    assert price(player, "Pike") == "4"
    assert price(player, "Models") == "+2"


def test_search_finds_an_ability_and_names_it(player):
    player.type("sudden", into=player.tab.catalog.search)
    assert player.row(player.tab.catalog.list, "Scouts").aside == "Sudden Ambush"
    assert shown(player.tab.catalog.list) == [("Scouts", 0)]


def test_a_leader_shows_under_its_unit_through_removal_and_undo(player):
    army = player.tab.army.list
    player.add("Scouts", "Spearmen", "Captain")
    assert shown(player.tab.unit.options) == [("Spearmen", 0)]
    player.click_row(player.tab.unit.options, "Spearmen")
    assert shown(army) == [("Scouts", 0), ("Spearmen", 0), ("Captain", 1)]
    assert player.document.modified
    player.click_row(army, "Spearmen", "Remove")
    assert shown(army) == [("Captain", 0), ("Scouts", 0)]
    player.document.history.undo()
    assert shown(army) == [("Scouts", 0), ("Spearmen", 0), ("Captain", 1)]


def test_attaching_sets_one_of_several_units_apart(player):
    player.add("Spearmen")
    player.tab.commands.set_count(3)
    player.add("Captain")
    player.click_row(player.tab.unit.options, "Spearmen")
    assert shown(player.tab.army.list) == [("Spearmen", 0), ("Captain", 1), ("Spearmen ×2", 0)]


def test_a_heading_shows_its_share_of_the_budget(player):
    player.add("Captain")
    assert beside(player, "Heroes") == "30 of at most 50 pts (25%)"


def test_a_battle_size_sets_the_limit_in_the_same_undo_step(viking):
    viking.add("Horse Archers", "Battle Size")
    viking.click_row(viking.tab.unit.options, "Great War")
    assert viking.document.army.limits["pts"] == 2000
    assert beside(viking, "Troops") == "10 of at least 500 pts (25%)"
    assert beside(viking, "Configuration") == ""
    viking.document.history.undo()
    assert viking.document.army.limits.get("pts") is None


def test_the_datas_marks_are_not_shown_raw(viking):
    viking.click_row(viking.tab.catalog.list, "Oathsworn")
    prospect = viking.tab.unit.prospect
    assert viking.row(prospect.rules, "Retinue").detail == "Whoever may lead Huscarls may lead this."
    assert prospect.price.text() == "10"


def test_the_reference_has_the_games_rules_and_each_factions(tmp_path, home):
    game = saga(tmp_path, home).game("saga")
    assert "Foes <b>must</b> test." in to_html(game)
    assert [topic.name for topic in topics(game, "north")] == ["Units", "Oath"]


def test_an_option_that_sets_a_squads_size_brings_its_models(viking):
    viking.add("Horse Archers")
    assert viking.tab.unit.options.rows[0].title == "Doubled"
    assert viking.tab.unit.options.rows[0].control == "tick"  # though it is the army that may have only one
    viking.click_row(viking.tab.unit.options, "Doubled")
    assert viking.row(viking.tab.army.list, "Horse Archers").detail == "Rider ×4, Doubled"
    viking.click_row(viking.tab.unit.options, "Doubled")
    assert viking.row(viking.tab.army.list, "Horse Archers").detail == "Rider ×2"


def test_a_leader_with_many_units_to_choose_from_has_a_menu(player):
    player.add(*["Spearmen"] * 4, "Captain")
    player.click_row(player.tab.unit.options, "Choose a unit")
    menu = player.tab.unit.options.findChild(QMenu)
    menu.actions()[2].trigger()
    menu.close()
    assert player.document.unit.bodyguard is player.document.roster.units[2]

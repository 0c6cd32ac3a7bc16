"""Choosing where the data's limits move, and adding units to forces that each have few slots."""

import pytest
from PySide6.QtWidgets import QApplication

from armybuilder.gui.lists.catalog import NO_SLOT
from armybuilder.gui.lists.forces import forces_menu
from armybuilder.gui.parts.wording import summary
from tests.rules.coven import circle_of, coven


@pytest.fixture
def player(start, tmp_path, home):
    user = start(coven(tmp_path, home))
    user.new_list("coven")
    user.document.edit("Begin", circle_of(user.document.game).army)
    user.document.select_force(2)
    return user


def chosen(player):
    return {choice.name for choice in player.document.unit.choices}


def add_rider(player, answer):
    """Gives what the menu offered."""
    player.click_row(player.tab.catalog.list, "Rider", "Add")
    player.wait(QApplication.activePopupWidget)
    menu = QApplication.activePopupWidget()
    actions = {action.text(): action for action in menu.actions() if action.text()}
    actions[answer].trigger()
    menu.close()
    return list(actions)


def test_one_lore_takes_the_place_of_another_until_two_are_allowed(player):
    player.add("Witch")
    options = player.tab.unit.options
    for lore in ("Weather", "Tides", "Blight"):
        assert not player.row(options, lore).detail.startswith("Lores")
        player.click_row(options, lore)
        assert chosen(player) == {lore}
    player.click_row(options, "Grimoire")
    player.click_row(options, "Weather")
    assert chosen(player) == {"Grimoire", "Blight", "Weather"}


def test_options_swap_across_groups_where_their_unit_allows_only_one(player):
    player.add("Omens")
    options = player.tab.unit.options
    for omen in ("Comet", "Tremor", "Halo"):
        assert (player.row(options, omen).control, player.row(options, omen).detail) == ("radio", "")
        player.click_row(options, omen)
        assert [child.entry for child in player.document.unit.selection.children] == [omen]


def test_a_list_with_no_name_is_called_by_its_faction(player):
    assert player.document.title == "Fens"
    assert player.window.windowTitle().startswith("Fens")


def test_a_maximum_of_none_is_said_in_words(player):
    player.add("Witch")
    assert player.row(player.tab.unit.options, "Iron").detail == "Iron: not allowed here."


def test_a_units_line_drops_the_colon_that_ends_an_options_name(player):
    player.add("Witch")
    player.click_row(player.tab.unit.options, "Birthmark")
    assert summary(player.document.unit) == "Birthmark"


def test_a_slot_that_the_force_lacks_is_marked_and_comes_last(player):
    headings = [(row.title, row.aside) for row in player.tab.catalog.list.rows if row.heading]
    assert headings[-2:] == [("Witches", ""), ("Riders", NO_SLOT)]


def test_a_force_of_which_one_is_allowed_is_not_offered_again(player):
    assert "New Circle" not in [row.title for row in player.tab.catalog.list.rows]
    menu = forces_menu(player.window, player.document, 1)
    assert [action.text() for action in menu.actions()] == ["Hunt"]


def test_a_unit_with_no_slot_here_goes_to_a_force_that_has_one(player):
    assert add_rider(player, "Add to a new Hunt") == ["Add to a new Hunt", "Add here anyway"]
    assert [force.name for force in player.document.roster.forces] == ["Host", "Circle", "Hunt"]
    assert player.document.unit.force == 3
    assert player.document.roster.legal
    assert "New Hunt" in [row.title for row in player.tab.catalog.list.rows]


def test_the_force_that_holds_the_others_offers_their_units(player):
    player.document.select_force(1)
    headings = [(row.title, row.aside) for row in player.tab.catalog.list.rows if row.heading]
    assert headings[-3:] == [("Setup", ""), ("Witches", NO_SLOT), ("Riders", NO_SLOT)]
    assert add_rider(player, "Add to a new Hunt") == ["Add to a new Hunt", "Add here anyway"]
    assert player.document.unit.force == 3
    assert player.document.roster.legal


def test_a_search_finds_what_only_another_force_shows(player):
    assert "Summonings" not in [row.title for row in player.tab.catalog.list.rows]
    player.add("summon")
    player.wait(QApplication.activePopupWidget)
    menu = QApplication.activePopupWidget()
    assert menu.actions()[0].text() == "Add to Host"
    menu.actions()[0].trigger()
    menu.close()
    assert (player.document.unit.name, player.document.unit.force) == ("Summonings", 1)


def test_a_unit_in_a_force_without_its_slot_can_be_moved_in_one_click(player):
    add_rider(player, "Add here anyway")
    problems = player.tab.army.problems.list
    player.wait(lambda: player.row(problems, "another kind of force").buttons)
    player.click_row(problems, "another kind of force", "Move")
    assert player.document.roster.units[0].force == 3
    assert player.document.roster.legal

"""Building an army of regiments in a community's game."""

import pytest

from tests.rules.legion import legion


@pytest.fixture
def player(start, tmp_path, home):
    user = start(legion(tmp_path, home))
    user.new_list("legion")
    return user


@pytest.fixture
def tribune(player):
    player.wait(lambda: player.row(player.tab.army.problems.list, "Cohort").buttons)
    player.click_row(player.tab.army.problems.list, "Cohort", "Add Cohort")
    return player


def titles(rows):
    return [row.title for row in rows.rows]


def carried(user):
    unit = user.document.unit
    return sorted(
        gear.name for model in unit.anatomy.parts for gear in model.parts for _ in range(model.count)
    )


def test_another_apps_instructions_are_not_shown(player):
    assert len(player.document.problems) == 2
    assert titles(player.tab.army.problems.list) == ["Cohort: 0 of at least 1. Add one."]
    assert "READ ME" not in titles(player.tab.catalog.list)


def test_a_regiment_is_named_after_its_leader_and_holds_its_units(tribune):
    tribune.add("Tribune")
    rows = tribune.tab.army.list
    assert rows.row_with(tribune.document.selected).depth > tribune.row(rows, "Tribune’s Cohort").depth


def test_one_order_takes_the_place_of_another(player):
    player.add("Order")
    options = player.tab.unit.options
    player.click_row(options, "Wedge")
    assert player.row(options, "Square").control == "radio"
    assert not player.row(options, "Square").detail
    player.click_row(options, "Square")
    assert [choice.name for choice in player.document.unit.choices] == ["Square"]


def test_a_budget_shows_the_limit_that_the_rules_set(player):
    player.add("Order")
    player.click_row(player.tab.unit.options, "Wedge")
    points, favour = player.tab.army.header.budgets.values()
    assert favour.limit.placeholderText() == "2"
    assert points.limit.placeholderText() == "no limit"


def test_spending_before_there_is_a_size_asks_for_one(tribune):
    tribune.add("Cart")
    assert titles(tribune.tab.army.problems.list) == [
        "Host (pts): nothing may be spent until the battle has a size. Choose one."
    ]


def test_like_models_share_their_options(tribune):
    tribune.add("Guards")
    options = tribune.tab.unit.options
    assert titles(options).count("Axe") == 1
    for _ in range(3):
        tribune.click_row(options, "Axe", "More")
    tribune.click_row(options, "Axe", "Fewer")
    assert carried(tribune) == ["Axe", "Axe", "Sword", "Sword"]
    tribune.click_row(options, "Equip each model")
    assert titles(options).count("Axe") == 4

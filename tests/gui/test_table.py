"""A battle at the table, played in the window."""

from tests.gui.battling import left_of, log_of, open_battle

FIREFIGHT = """\
game: fury-storm
armies:
  - name: Line
    faction: calipsum-directorate
    units: [{unit: rifle-squad, name: Rifles}, {unit: rifle-squad, name: Reserve}]
  - name: Band
    faction: calipsum-directorate
    units: [{unit: rifle-squad, name: Raiders}]
"""
SQUADS = """\
game: dice-pool
armies:
  - units: [{unit: custom, name: Guard}, {unit: custom, name: Levy}]
  - units: [{unit: custom, name: Foe}]
"""


def go_on(user, *buttons):
    for name in buttons:
        user.click(name)


def test_a_turn_is_played_with_typed_dice_and_the_odds_in_view(user, tmp_path):
    tab = open_battle(user, tmp_path / "fight.yaml", FIREFIGHT)
    view = tab.ground
    user.type("2 6 1\n", view.bar.dice)
    assert view.bar.title.text() == "Organization: Line"
    go_on(user, "Over to Band", "On to Movement", "Over to Band", "On to Attack")
    assert view.title.text() == "Rifles: Shoot"

    user.type("40\n", view.form.fields["distance"].control.box)
    user.wait(lambda: "out of range" in view.refusal.label.text())
    assert not view.give.isEnabled()

    user.type("18\n", view.form.fields["distance"].control.box)
    user.wait(lambda: view.prospects.figures[:1] == [("4.99", "Wounds lost, on average")])
    user.type("9\n", view.dice)
    assert "cannot show 9" in view.refusal.label.text()
    user.type("6 " * 2 + "1 " * 20 + "\n", view.dice)
    assert left_of(tab, "Raiders") == 8
    assert 'Rifles attacked Raiders from 18".' in log_of(tab)
    assert tab.selected == "Reserve"

    go_on(user, "Over to Band", "End the turn")
    assert view.bar.title.text() == "Organization: Band"


def test_a_forbidden_order_says_why_and_linked_units_share_one(user, tmp_path):
    tab = open_battle(user, tmp_path / "squads.yaml", SQUADS)
    view = tab.ground
    user.click("Begin the round")
    user.click_row(view.orders, "Assault")
    view.form.linked.menu().actions()[0].trigger()
    user.click("Give the order")
    assert tab.document.battle.board.find("Levy").mark("order") == "assault"

    go_on(user, "On to Actions", "End the round", "Begin the round")
    assert (
        user.row(view.orders, "Assault").detail == "Guard had Assault last round, and it cannot be repeated."
    )


def test_an_army_cannot_order_the_enemy(user, tmp_path):
    tab = open_battle(user, tmp_path / "squads.yaml", SQUADS)
    user.click("Begin the round")
    tab.see_as(0)
    user.click_row(tab.armies, "Foe")
    assert user.row(tab.ground.orders, "Engage").detail == "Foe is not yours to order."


def test_a_battle_whose_game_is_gone_says_so(user, tmp_path):
    tab = open_battle(user, tmp_path / "squads.yaml", SQUADS)
    battle = tab.document.battle
    orphan = type(battle)(type(battle.ground)(battle.battlefield, None), battle.moments)
    tab.ground.show_battle(orphan, 2)
    assert tab.ground.missing.isVisible()
    assert "no longer installed" in tab.ground.missing.text.text()

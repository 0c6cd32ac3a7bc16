"""A battle at the table, played in the window."""

from armybuilder.gui.battles.tab import UNIT
from armybuilder.play import Order
from tests.gui.battling import left_of, log_of, open_battle
from tests.gui.test_battles_setup import begin, form_for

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
RANKS = """\
game: raskoll-ranks
armies:
  - {faction: french, units: [{unit: french-pikemen, name: Pikes}]}
  - {faction: dominion, units: [{unit: drone-swarm, name: Drones}, {unit: drone-swarm, name: Motes}]}
this-turn: [{unit: Motes, charge: Pikes, distance: 3}, {next: yes}]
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

    user.type("40", view.form.fields["distance"])
    user.wait(lambda: "out of range" in view.refusal.label.text())
    assert not view.give.isEnabled()

    user.type("18\n", view.form.fields["distance"])
    user.wait(lambda: view.prospects.figures[:1] == [("4.99", "Wounds lost, on average")])
    user.type("9\n", view.dice)
    assert "cannot show 9" in view.refusal.label.text()
    user.type("6 " * 2 + "1 " * 20 + "\n", view.dice)
    assert left_of(tab, "Raiders") == 8
    assert 'Rifles attacked Raiders from 18".' in log_of(tab)
    assert tab.selected == "Reserve"

    go_on(user, "Over to Band", "End the turn")
    assert view.bar.title.text() == "Organization: Band"


def to_the_shooting(user, tmp_path):
    tab = open_battle(user, tmp_path / "fight.yaml", FIREFIGHT)
    user.type("2 6 1\n", tab.ground.bar.dice)
    go_on(user, "Over to Band", "On to Movement", "Over to Band", "On to Attack")
    return tab, tab.ground


def test_a_distance_starts_empty_and_must_be_given(user, tmp_path):
    tab, view = to_the_shooting(user, tmp_path)
    assert "Weather: Cold" in tab.header.about.text()
    assert (view.form.fields["distance"].text(), view.give.isEnabled()) == ("", False)
    user.type("\n", view.dice)
    assert view.refusal.label.text() == "Fill in “Distance”."
    assert left_of(tab, "Raiders") == 10
    user.type("far", view.form.fields["distance"])
    assert "Distance must be a number" in view.refusal.label.text()
    user.type("0", view.form.fields["distance"])
    user.wait(view.give.isEnabled)
    assert view.form.order.words["distance"] == "0"


def test_all_that_was_entered_outlasts_another_units_order_but_not_the_phase(user, tmp_path):
    tab, view = to_the_shooting(user, tmp_path)
    user.type("30", view.form.fields["distance"])
    user.choose(view.form.fields["cover"].control, "Good")
    user.click_row(tab.armies, "Raiders")
    user.click_row(view.orders, "Be pinned")
    user.click("Give the order")
    user.click_row(tab.armies, "Rifles")
    assert view.form.order.words == {"attack": "Raiders", "distance": "30", "cover": "good"}
    go_on(user, "Over to Band")
    assert view.form.missing


def test_end_turn_asks_before_it_skips_and_waits_at_a_storm(user, tmp_path):
    tab = open_battle(user, tmp_path / "fight.yaml", FIREFIGHT)
    user.type("5 6 1\n", tab.ground.bar.dice)
    before = tab.document.battle
    user.click("End turn")
    assert user.asked[-1].startswith("Skip the rest of Organization and Movement?")
    assert tab.document.battle is before
    user.will_answer("Skip to Storm")
    user.click("End turn")
    assert tab.ground.bar.title.text() == "Storm"
    user.will_answer("Skip, and end the turn")
    user.click("End turn")
    assert tab.document.battle.board.turn == 2
    assert "The players skipped Attack." in tab.document.battle.log(1)


def test_the_target_that_is_offered_is_one_that_can_be_fought(user, tmp_path):
    tab = open_battle(user, tmp_path / "ranks.yaml", RANKS)
    assert tab.ground.title.text() == "Pikes: Fight"
    assert tab.ground.form.target.chosen == "Motes"
    assert user.row(tab.armies, "Pikes").detail.startswith("Engaged with: Motes")


def test_the_next_to_act_is_one_that_has_an_order(user, tmp_path):
    orders = "this-turn: [{unit: Levy, engage: yes}, {next: yes}]"
    tab = open_battle(user, tmp_path / "squads.yaml", SQUADS + orders)
    assert tab.ground.bar.hint.text().startswith("Next to act: Levy.")


def test_a_unit_that_is_half_way_through_its_go_is_named_before_the_next(user, tmp_path):
    orders = "[{unit: Levy, engage: yes}, {unit: Foe, engage: yes}, {next: yes}, {unit: Levy, move: 1}]"
    tab = open_battle(user, tmp_path / "squads.yaml", f"{SQUADS}this-turn: {orders}")
    assert tab.ground.bar.hint.text().startswith("Levy is acting, then Foe.")


def test_the_set_up_offers_rolled_weather_and_clear(user):
    form = form_for(user, "fury-storm")
    weather = form.settings.fields["weather"].control
    assert weather.currentText() == "To be rolled"
    user.choose(weather, "Clear")
    document = begin(user)
    user.click("Begin the turn")
    assert document.battle.log(1)[0] == "The weather was Clear."


def test_a_forbidden_order_says_why_and_linked_units_share_one(user, tmp_path):
    tab = open_battle(user, tmp_path / "squads.yaml", SQUADS)
    view = tab.ground
    user.click("Begin the round")
    user.click_row(view.orders, "Assault")
    view.form.linked.menu().actions()[0].trigger()
    user.click("Give the order")
    assert tab.document.battle.board.find("Levy").mark("order") == "assault"

    user.will_answer("Go on")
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


def test_it_asks_before_one_army_is_left_out_of_a_phase_that_both_share(user, tmp_path):
    tab = open_battle(user, tmp_path / "squads.yaml", SQUADS + "this-turn: [{unit: Levy, engage: yes}]")
    user.click("On to Actions")
    assert user.asked[-1].startswith("Go on with no order for Second army?")
    assert tab.ground.bar.title.text() == "Orders"
    user.click_row(tab.armies, "Foe")
    go_on(user, "Give the order", "On to Actions")
    assert (len(user.asked), tab.ground.bar.title.text()) == (1, "Actions")
    user.type("1\n", tab.ground.form.fields["inches"])
    user.click("End turn")
    assert user.asked[-1].startswith("Go on with no order for")
    assert (len(user.asked), tab.document.battle.board.turn) == (2, 1)


def test_undo_goes_back_to_the_unit_and_its_order_and_redo_goes_on(user, tmp_path):
    tab, view = to_the_shooting(user, tmp_path)
    user.type("30\n\n", view.form.fields["distance"])
    assert tab.selected == "Reserve"
    assert view.form.fields["distance"].hasFocus()
    user.press("Ctrl+Z")
    assert (tab.selected, view.title.text()) == ("Rifles", "Rifles: Shoot")
    assert view.form.fields["distance"].text() == "30"
    user.press("Ctrl+Shift+Z")
    assert tab.selected == "Reserve"
    user.click_row(view.orders, "Be pinned")
    user.click("Give the order")
    user.press("Ctrl+Z")
    assert view.title.text() == "Reserve: Be pinned"


def test_enter_gives_a_move_and_one_that_is_refused_is_typed_over(user, tmp_path):
    tab = open_battle(user, tmp_path / "fight.yaml", FIREFIGHT)
    view = tab.ground
    user.type("2 6 1\n", view.bar.dice)
    go_on(user, "Over to Band", "On to Movement")
    assert view.form.hint.text() == 'It can move 6", or 12" at double time.'
    user.type("16\n", view.form.fields["inches"])
    assert 'at most 12"' in view.refusal.label.text()
    user.type("5\n3\n")
    assert [tab.document.battle.board.find(name).mark("moved") for name in ("Rifles", "Reserve")] == [5, 3]


def test_enter_in_a_stepper_gives_the_order_unless_its_text_is_refused(user, tmp_path):
    fight = "game: raskoll-rpg\narmies: [{units: [sir-kaelen]}, {units: [pike-sergeant]}]"
    tab = open_battle(user, tmp_path / "fight.yaml", fight)
    user.click_row(tab.ground.orders, "Take Corruption")
    before = tab.document.battle
    user.type("lots\n", tab.ground.form.fields["points"])
    user.click("Give the order")
    assert tab.document.battle is before
    user.type("3\n", tab.ground.form.fields["points"])
    assert tab.document.battle.board.pieces[0].mark("corruption") == 3


def test_the_unit_tab_names_the_will_that_a_commander_lends(user, tmp_path):
    led = RANKS.replace("name: Pikes}", "name: Pikes}, {unit: sir-kaelen, name: Kaelen}")
    tab = open_battle(user, tmp_path / "ranks.yaml", led)
    user.click_row(tab.armies, "Kaelen")
    assert not any("commander lives" in row.title for row in tab.unit.rows)
    user.click_row(tab.armies, "Pikes")
    assert (
        user.row(tab.unit, "commander").title == "It uses its commander's Will 3 while the commander lives."
    )
    tab.document.play(tab.document.battle.give(Order("Kaelen", {"left": "0"}, by_referee=True)), "Overrule")
    assert user.row(tab.unit, "commander").title == "Its commander has fallen, so it uses its own Will 1."


def test_house_rules_are_marked_in_an_order_and_among_the_specials(user, tmp_path):
    text = FIREFIGHT.replace("rifle-squad, name: Rifles", "mule-carrier, name: Mule")
    tab = open_battle(user, tmp_path / "fight.yaml", text)
    tab.select("Mule")
    tab.tabs.setCurrentIndex(UNIT)
    reminders = {row.title: row.detail for row in tab.unit.rows}
    assert reminders["Transport"].startswith("House rule: ")
    assert not reminders["Vehicle"].startswith("House rule: ")
    tab.ground.orders.moved.emit("take-aboard")
    assert tab.ground.text.text().startswith("House rule: ")

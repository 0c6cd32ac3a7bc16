"""Writing secret orders in the zones."""

import random
from collections import Counter
from itertools import product

import pytest
from PySide6.QtWidgets import QApplication

from armybuilder.gui.battles.zones.view import ZoneView
from armybuilder.play import REFEREE, Order
from tests.gui.maps import Hand, typed_battle

MAP = {"Keep": ["Ford"], "Ford": ["Wood", "Hill"], "Hill": ["Camp"]}
RIDER, PIKE = ("horseman", "Rider", "Keep"), ("footman", "Pike", "Hill")


@pytest.fixture
def play(qtbot, library):
    def play(first=(RIDER,), second=(PIKE,), reader=REFEREE, **more):
        battle = typed_battle(library, "armies-of-honour", MAP, first, second, **more)
        return Hand.playing(qtbot, ZoneView(), battle, reader)

    return play


def test_an_order_is_given_changed_and_withdrawn(play):
    hand = play()
    hand.click("Rider", "Ford", "Wood", "Wood")
    assert hand.view.battle.orders() == [Order("Rider", {"path": ("Ford", "Wood")})]
    hand.click("Rider")
    assert hand.message == "Its order: Go to Ford, then Wood."
    hand.click("Ford", "Ford")
    assert hand.view.battle.orders() == [Order("Rider", {"path": ("Ford",)})]
    hand.click("Rider")
    hand.view.withdraw.click()
    assert not hand.view.battle.orders()


def test_a_path_that_is_too_long_is_explained(play):
    hand = play()
    hand.click("Rider", "Camp", "Camp")
    assert hand.message == "The path has 3 zones, and Rider has Speed 2."
    assert not hand.view.battle.orders()


def test_the_keyboard_reaches_a_unit_within_a_zone(play):
    hand = play([RIDER], [("footman", "Pike", "Keep")])
    hand.keys("N", "Period", "Return", "Return")
    assert hand.last_order == Order("Rider", {"attack": "Pike"})


@pytest.mark.parametrize("repeats", ["yes", "no"])
def test_the_odds_are_those_of_every_roll_of_the_dice(play, repeats):
    giant, guard = ("giant", "Tom", "Ford"), ("gatekeeper", "Gate", "Hill")
    hand = play([giant], [guard], settings={"defense-repeats": repeats})
    hand.click("Tom")
    hand.point("Gate")
    battle, dealt, taken = hand.view.battle, Counter(), Counter()
    for dice in product(range(1, 7), repeat=3):
        board = battle.give(Order("Tom", {"path": "Hill", "attack": "Gate"}, dice)).end_turn().board
        dealt[2 - board.find("Gate").left] += 1 / 216
        taken[4 - board.find("Tom").left] += 1 / 216
    assert [loss.chances for loss in hand.forecast.losses] == [pytest.approx(dealt), pytest.approx(taken)]


def test_morale_counts_the_friends_that_enter_together(play):
    hand = play([RIDER, ("horseman", "Second", "Keep")])
    hand.click("Rider", "Pike")
    assert "Morale 1 against 2" in hand.forecast.warnings[0]
    hand.click("Pike", "Second", "Pike")
    assert hand.forecast.notes == ["Morale 2 against 2: as things stand, it gets into Hill."]
    hand.click("Pike")
    assert hand.view.battle.end_turn().board.find("Second").at == "Hill"


def test_dice_are_checked_before_the_turn_ends(play):
    hand = play()
    hand.click("Rider", "Pike")
    hand.type_dice("1 2 3")
    assert hand.message == "This order rolls 2 dice, not 3."
    hand.type_dice("7")
    assert hand.message == "A d6 cannot show 7."
    hand.type_dice("4 2")
    hand.keys("G")
    assert hand.last_order.dice == (4, 2)


def test_the_house_abilities_can_be_ordered(play):
    first = [("champion", "Ann", "Ford", "longbow", "elixir"), ("friar", "Tuck", "Keep")]
    hand = play(first)
    hand.click("Ann")
    for deed in ("elixir", "bodyguard", "longbow"):
        hand.choose(deed)
    hand.click("Pike", "Pike")
    assert hand.last_order.words == {"longbow": "Pike", "elixir": "yes", "bodyguard": "yes"}
    hand.click("Tuck")
    hand.choose("mend")
    hand.click("Ann", "Ann")
    assert hand.last_order.words == {"path": ("Ford",), "mend": "Ann"}


def test_far_sight_tells_the_answer_and_fixes_the_order_that_it_saw(play):
    hand = play([("outrider", "Wren", "Keep")], reader=0)
    hand.view.show_battle(hand.view.battle.give(Order("Pike", {"path": "Camp"})), 0)
    hand.click("Wren")
    hand.choose("far-sight")
    hand.click("Pike", "Pike")
    assert "to go to Camp" in hand.message
    hand.view.show_battle(hand.view.battle, 1)
    hand.keys("Escape")
    hand.click("Pike")
    hand.view.withdraw.click()
    assert hand.message == "The order of Pike can no longer be changed."


def test_an_army_sees_nothing_of_the_enemys_orders_or_of_who_is_cloaked(play):
    def seen(enemy, *orders):
        hand = play(second=[enemy], reader=0)
        hand.view.show_battle(hand.view.battle.give_all(orders), 0)
        hand.click("Rider", "Cloaked figure in Hill")
        hand.canvas.clearFocus()
        return hand.view.grab().toImage(), hand.forecast

    other = seen(("giant", "Tom", "Hill", "cloak"), Order("Tom", {"path": "Ford", "attack": "Rider"}))
    assert seen((*PIKE, "cloak")) == other


def test_the_referee_writes_a_cloaked_target_as_its_enemy_knows_it(play):
    hand = play(second=[(*PIKE, "cloak")])
    hand.click("Rider", "Pike", "Pike")
    assert hand.last_order.words["attack"] == "Cloaked figure in Hill"


def test_pasted_orders_have_each_broken_line_named(play):
    hand = play([RIDER, ("friar", "Tuck", "Keep")])
    hand.view.orders.click()
    dialog = hand.view.dispatches
    dialog.text.setPlainText("Rider: path Ford\n\nTuck: path Hill\nPike: hold\nRider: hold\nnonsense")
    lines = dialog.verdict.label.text().splitlines()
    assert [line.partition(":")[0] for line in lines] == ["Line 3", "Line 4", "Line 5", "Line 6"]
    assert not dialog.give.isEnabled()


def pasted(hand, text):
    hand.view.orders.click()
    hand.view.dispatches.text.setPlainText(text)
    return hand.view.dispatches.verdict.label.text()


def test_orders_that_are_pasted_for_the_wrong_army_say_so(play):
    assert "choose it above" in pasted(play(), "Pike: hold")


@pytest.mark.parametrize(
    ("second", "reader", "why"),
    [
        ([PIKE], REFEREE, "This order rolls 2 dice, not 3."),
        ([("king", "Pike", "Hill"), ("champion", "Ann", "Hill")], 0, "This order rolls 2 dice, not 3."),
        ([(*PIKE, "cloak")], REFEREE, "A cloaked unit's reply is rolled for it. Type 1 die, not 3."),
        ([(*PIKE, "cloak")], 0, "A cloaked unit's reply is rolled for it. Type 1 die, not 3."),
    ],
)
def test_too_many_pasted_dice_are_refused_at_once(play, second, reader, why):
    hand = play(second=second, reader=reader)
    assert pasted(hand, "Rider: path Ford, Hill; attack Pike; dice 1 2 3") == f"Line 1: {why}"


def test_orders_go_from_one_window_to_another_as_text(play):
    player, host = play(reader=0), play()
    player.view.show_battle(player.view.battle.give(Order("Pike", {"path": "Camp"})), 0)
    player.click("Rider", "Pike", "Pike")
    player.view.orders.click()
    player.view.dispatches.copy.click()
    assert QApplication.clipboard().text() == "Rider: path Ford, Hill; attack Pike"
    host.click("Rider", "Ford", "Ford")
    host.view.orders.click()
    host.view.dispatches.text.paste()
    host.view.dispatches.give.click()
    assert len(host.view.battle.orders()) == 1
    assert host.view.given == player.view.given


@pytest.mark.parametrize("reader", [0, REFEREE])
def test_whatever_is_offered_can_be_given_and_resolved(play, reader):
    first = [("outrider", "Wren", "Keep", "cloak", "longbow"), ("friar", "Tuck", "Ford", "elixir"), RIDER]
    second = [(*PIKE, "cloak"), ("champion", "Ann", "Camp", "longbow"), ("assassin", "Clerk", "Wood")]
    hand = play(first, second, reader)
    view, chance = hand.view, random.Random(reader)
    for step in range(400):
        hand.keys(chance.choice(["N", "Escape", "Left", "Up", "Period", "Return", *"1234"]))
        hand.click(chance.choice([*MAP, *hand.canvas.stands]))
        if view.bar.give.isEnabled() and chance.random() < 0.4:
            before = view.battle
            hand.keys("G")
            assert view.battle is not before
        if step % 25 == 0:
            view.show_battle(view.battle.end_turn(), reader)
    assert sum(bool(moment.order) for moment in view.battle.moments) > 10


def test_the_host_is_told_of_dice_that_a_player_chose(play):
    hand = play()
    hand.view.orders.click()
    hand.view.dispatches.text.setPlainText("\nRider: path Ford, Hill; attack Pike; dice 6")
    assert "dice on line 2 will be used as written" in hand.view.dispatches.verdict.label.text()

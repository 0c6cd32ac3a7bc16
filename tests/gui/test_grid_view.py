"""Giving orders on the grid."""

import random
from collections import Counter
from itertools import product

import pytest

from armybuilder.gui.battles.grid.pasting import PasteTurnDialog
from armybuilder.gui.battles.grid.view import GridView
from armybuilder.play import REFEREE, Order
from tests.gui.maps import Hand, typed_battle

FIELD = ["..........", "..........", "....w.....", "..........", ".........."]
SPEARS, PIKES = ("infantry", "Spears", "A1"), ("infantry", "Pikes", "D1")
EVERYTHING = ["barrage", "blizzard", "construct", "crystal-shower", "fire-blast", "heal", "lightning-strike"]
EVERYTHING += ["teleport", "analyze", "expedience", "galvanize"]


@pytest.fixture
def play(qtbot, library):
    def play(first=(SPEARS,), second=(PIKES,), reader=REFEREE, map=FIELD):
        return Hand.playing(
            qtbot, GridView(), typed_battle(library, "mass-combat", map, first, second), reader
        )

    return play


def test_a_square_chosen_twice_is_a_move(play):
    hand = play()
    hand.click("Spears", "B2")
    assert not hand.view.battle.orders()
    hand.click("B2")
    assert hand.last_order == Order("Spears", {"move": "B2"})
    assert hand.message == "Spears has had its order in this turn."


def test_selecting_twice_gives_no_order(play):
    hand = play()
    hand.click("Spears", "Spears", "Spears")
    assert not hand.view.battle.orders()
    hand.view.bar.give.click()
    assert hand.last_order == Order("Spears")


def test_the_keyboard_closes_and_attacks_with_typed_dice(play):
    hand = play()
    hand.keys("N", "Right", "Right", "Right", "Return")
    hand.type_dice("6 1")
    hand.keys("G")
    assert hand.last_order == Order("Spears", {"move": "C1", "attack": "Pikes"}, (6, 1))


def test_the_odds_are_those_of_every_roll_of_the_dice(play):
    first = [("infantry", "Spears", "C1", "first-strike", "critical", "backstab"), ("archer", "Bows", "E1")]
    hand = play(first, [("scout", "Foes", "D1", "heavy-armor")])
    hand.click("Spears")
    hand.point("Foes")
    battle, dealt, taken = hand.view.battle, Counter(), Counter()
    for dice in product(range(1, 7), repeat=2):
        order = Order("Spears", {"attack": "Foes"}, dice)
        board = battle.give(
            Order(order.unit, order.words, dice[:1]) if battle.why_not(order) else order
        ).board
        dealt[200 - board.find("Foes").left] += 1 / 36
        taken[200 - board.find("Spears").left] += 1 / 36
    attack, counter = hand.forecast.losses
    assert attack.chances == pytest.approx(dealt)
    assert counter.chances == pytest.approx(taken)
    assert attack.note == "Attack 6, Backstab +3, Critical against Defense 7, Heavy Armor"


def test_a_blast_lists_each_unit_under_it_and_warns_of_friends(play):
    hand = play([("mage", "Circle", "A1", "blizzard"), ("infantry", "Spears", "C2")])
    hand.click("Circle")
    hand.choose("blizzard")
    hand.point("D1")
    assert hand.forecast.title == "Blizzard (cold) at D1"
    assert [loss.name for loss in hand.forecast.losses] == ["Spears", "Pikes"]
    assert hand.forecast.warnings == ["It strikes its own side: Spears."]


@pytest.mark.parametrize(
    ("deed", "target"),
    [
        *((deed, "Pikes") for deed in ("attack", "barrage", "lightning-strike", "crystal-shower", "analyze")),
        *((deed, "D2") for deed in ("fire-blast", "blizzard", "teleport")),
        ("heal", "Spears"),
        ("then", "B3"),
    ],
)
def test_every_action_can_follow_a_move(play, deed, target):
    hand = play([("mage", "Circle", "A2", *EVERYTHING), SPEARS])
    hand.click("Circle", "B2")
    hand.choose(deed)
    hand.click(target)
    assert not hand.forecast.problem
    hand.click(target)
    assert hand.last_order.words == {"move": "B2", deed: target}


def test_galvanize_says_who_may_act_again(play):
    hand = play([("mage", "Circle", "A2", "galvanize"), SPEARS])
    hand.click("Spears")
    hand.keys("G", "N", "2")
    assert hand.forecast.notes == ["Spears may act again."]
    hand.keys("G")
    assert hand.last_order.words == {"galvanize": "yes"}


def test_a_construct_has_a_name_and_a_form(play, qtbot):
    hand = play([("mage", "Circle", "A2", "construct")])
    hand.click("Circle")
    hand.choose("construct")
    hand.click("E3")
    assert "cannot swim" in hand.message
    hand.view.construct_name.selectAll()
    qtbot.keyClicks(hand.view.construct_name, "Eel")
    form = hand.view.construct_form
    form.setCurrentIndex(form.findData("swim"))
    form.activated.emit(form.currentIndex())
    hand.view.bar.give.click()
    assert hand.last_order.words == {"construct": "E3", "name": "Eel", "form": "swim"}


def test_a_broken_order_is_explained_and_cannot_be_given(play):
    hand = play()
    hand.click("Spears", "A5", "A5")
    assert hand.message == "A5 is 4 squares from A1, and Spears has Move 2."
    hand.click("Pikes")
    hand.type_dice("7")
    assert "cannot show 7" in hand.message
    hand.type_dice("six")
    assert "as a number" in hand.message
    hand.keys("G")
    assert not hand.view.battle.orders()


def test_an_army_cannot_order_the_enemy(play):
    hand = play(reader=1)
    hand.click("Spears", "B1", "B1")
    hand.keys("G")
    assert not hand.view.battle.orders()


def test_an_army_sees_the_same_whatever_is_hidden_from_it(play):
    def pictures(*enemies):
        hand = play([("mage", "Circle", "A1", "fire-blast", "fleet")], enemies, reader=0)
        for step in (("Circle",), ("Pikes",), "fire-blast", ("D2",)):
            hand.choose(step) if isinstance(step, str) else hand.click(*step)
            hand.canvas.clearFocus()
            yield hand.view.grab().toImage(), hand.forecast

    assert list(pictures(PIKES)) == list(pictures((*PIKES, "evade", "heavy-armor"), ("scout", "Spy", "D3")))


def test_an_army_is_stopped_short_by_what_it_cannot_see(play):
    hand = play([("infantry", "Riders", "A1", "cavalry")], [("scout", "Spy", "D1"), ("mage", "Far", "J5")], 0)
    hand.click("Riders", "D1", "D1")
    assert hand.last_order.words == {"move": "C1", "stopped": "yes"}
    assert "Spy" in hand.canvas.stands


def test_the_largest_map_scrolls_to_the_selected_unit(play):
    hand = play(second=[("infantry", "Pikes", "BH60")], map=["." * 60] * 60)
    assert not hand.canvas.viewport().rect().contains(hand.position("Pikes"))
    hand.view.select("Pikes")
    assert hand.canvas.viewport().rect().contains(hand.position("Pikes"))
    hand.canvas.zoom(-20)
    assert hand.canvas.viewport().rect().contains(hand.position("Spears"))


@pytest.mark.parametrize("reader", [0, REFEREE])
def test_whatever_is_offered_can_be_given(play, reader):
    first = [("mage", "Circle", "A2", *EVERYTHING), SPEARS, ("scout", "Eyes", "B5", *EVERYTHING)]
    hand = play(first, [PIKES, ("scout", "Spy", "G4", *EVERYTHING), ("mage", "Far", "J5")], reader)
    view, chance = hand.view, random.Random(reader)
    for step in range(400):
        hand.keys(chance.choice(["N", "Escape", "Left", "Up", "Return", *"123456789"]))
        hand.click(chance.choice([*view.chart.places, *list(hand.canvas.stands) * 6]))
        if view.bar.give.isEnabled() and chance.random() < 0.4:
            before = view.battle
            hand.keys("G")
            assert view.battle is not before, hand.message
        if step % 10 == 0:
            view.show_battle(view.battle.end_turn(), reader)
    assert sum(bool(moment.order) for moment in view.battle.moments) > 10


def test_the_referee_pastes_a_players_turn(play):
    hand = play(
        [("infantry", "Riders", "A1", "cavalry")], [("scout", "Lurkers", "E1"), ("mage", "Far", "J5")]
    )
    hand.view.paste.click()
    dialog = hand.view.findChild(PasteTurnDialog)
    dialog.text.setPlainText("Riders - move to E1.\nFar: hold")
    assert dialog.give.text() == "Give the 1 order before it"
    assert dialog.box.reading.toPlainText() == "Riders: move D1 (cut short by a hidden enemy)"
    dialog.give.click()
    assert hand.last_order == Order("Riders", {"move": "D1", "stopped": "yes"})
    assert dialog.text.toPlainText() == "Far: hold"


def pasted(hand, text):
    hand.view.paste.click()
    dialog = hand.view.findChild(PasteTurnDialog)
    dialog.text.setPlainText(text)
    return dialog


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("Riders: move F1", "F1 is 5 squares from A1, and Riders has Move 4."),
        ("Riders: move E1; attack Far", "Far is 9 squares from E1, and Riders has Range 1."),
        ("Riders: attack Sneaks", "There is no unit “Sneaks” in this battle."),
        ("Sneaks: hold", "There is no unit “Sneaks” in this battle."),
    ],
)
def test_the_refusal_of_a_pasted_order_tells_of_no_hidden_unit(play, line, why):
    second = [("scout", "Lurkers", "E1"), ("scout", "Sneaks", "F1"), ("mage", "Far", "J5")]
    dialog = pasted(play([("infantry", "Riders", "A1", "cavalry")], second), line)
    assert dialog.verdict.label.text() == f"Line 1: {why}"


@pytest.mark.parametrize("hidden_at", ["E1", "J1"])
def test_the_count_of_pasted_dice_tells_of_no_hidden_unit(play, hidden_at):
    second = [("scout", "Lurkers", hidden_at), ("infantry", "Wall", "D1")]
    hand = play([("mage", "Circle", "A1", "fire-blast")], second)
    dialog = pasted(hand, "Circle: fire blast D1; dice 4 4 4")
    assert dialog.verdict.label.text() == "Line 1: This order rolls one die, but it gives three."


def test_quoted_orders_are_shown_and_not_played(play):
    quote = "[quote=Red]\nSpears: move B1\n[/quote]"
    dialog = pasted(play(), quote)
    assert "quoted" in dialog.verdict.label.text()
    assert not dialog.give.isEnabled()
    dialog.text.setPlainText(f"{quote}\nSpears: hold")
    assert dialog.box.reading.toPlainText().splitlines() == [
        "Spears: hold",
        "",
        "Not played, as it is quoted or struck out:",
        "Line 2: Spears: move B1",
    ]

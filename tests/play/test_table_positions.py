"""Units that are inside a transport or off the field, and shots that are declared."""

import pytest

from armybuilder.play import Order
from armybuilder.play.table.foresight import orders_for
from armybuilder.play.table.scene import Scene

NEXT = {"next": "yes"}
BOARD = {"unit": "Mule", "take-aboard": "Rifles"}


def army(faction, **units):
    return {"faction": faction, "units": [{"unit": id, "name": name} for name, id in units.items()]}


@pytest.fixture
def fury(table):
    """In the rain, and the first army leads."""
    first = army("calipsum-directorate", Rifles="rifle-squad", Mule="mule-carrier", Eyes="pathfinders")
    second = army("calipsum-directorate", Raiders="rifle-squad", Reserve="rifle-squad")
    opening = {**NEXT, "dice": [1, 6, 1]}
    return lambda *orders: table("fury-storm", first, second, [opening, *orders])


def shot(unit, target):
    return Order(unit, {"attack": target, "distance": "10"})


def test_a_passenger_does_not_move_or_shoot_and_cannot_be_shot_at(fury):
    battle = fury(BOARD)
    for order in (Order("Rifles", {"move": "2"}), shot("Rifles", "Raiders"), shot("Raiders", "Rifles")):
        assert battle.why_not(order) == "Rifles is inside a transport."
    assert battle.why_not(Order("Mule", {"take-aboard": "Eyes"})) == "Mule is carrying Rifles."


def test_boarding_and_leaving_each_take_the_place_of_a_move(fury):
    leave = Order("Mule", {"set-down": "Rifles"})
    assert "no move left" in fury(BOARD).why_not(leave)
    assert "no move left" in fury({"unit": "Rifles", "move": 1}).why_not(
        Order("Mule", {"take-aboard": "Rifles"})
    )
    battle = fury({**BOARD, "began-inside": "yes"}).give(leave)
    assert "cannot move" in battle.why_not(Order("Rifles", {"move": "2"}))
    assert battle.why_not(shot("Rifles", "Raiders")) == ""


def test_the_passengers_of_a_wreck_are_set_down_stunned(fury):
    battle = fury(BOARD, {"unit": "Mule", "referee": {"left": 0}})
    assert battle.log(1)[-1] == "Rifles was set down, stunned."
    assert not battle.board.find("Rifles").mark("inside")
    assert not battle.board.find("Eyes").mark("stunned")


def test_the_log_says_how_a_passenger_came_aboard(fury):
    assert fury(BOARD).log(1)[-1] == "Rifles boarded Mule."
    assert fury({**BOARD, "began-inside": "yes"}).log(1)[-1] == "Rifles began the battle inside Mule."


WRECK = Order("Mule", {"left": "0"}, by_referee=True)


@pytest.mark.parametrize(
    "leaving", [[Order("Mule", {"set-down": "Rifles"})], [WRECK], [WRECK, Order("Rifles", {"move": "0"})]]
)
def test_a_unit_that_leaves_a_transport_or_its_wreck_has_moved(fury, leaving):
    dug_in = {"unit": "Rifles", "referee": {"dug-in": "yes"}}
    battle = fury({**BOARD, "began-inside": "yes"}, dug_in).give_all(leaving)
    assert not battle.board.find("Rifles").mark("dug-in")
    beyond_half_range = Order("Rifles", {"attack": "Raiders", "distance": "30"})
    assert "no attack that could hurt" in battle.why_not(beyond_half_range)


def pace(battle):
    return Scene(battle.ground.book, battle.board, battle.board.find("Rifles")).value("pace")


def test_a_stunned_unit_has_half_speed_in_the_next_turn_only(fury):
    next_turn = fury(BOARD).give(WRECK).end_turn()
    assert pace(next_turn) == pace(fury()) / 2
    assert pace(next_turn.end_turn()) == pace(fury())


def test_stand_fast_gives_a_stunned_unit_its_speed_back(table, fury):
    first = army("calipsum-directorate", Rifles="rifle-squad", Captain="line-captain")
    second = army("calipsum-directorate", Raiders="rifle-squad")
    first_turn = [{**NEXT, "dice": [1, 6, 1]}, {"unit": "Rifles", "referee": {"stunned": "yes"}}]
    order = {"unit": "Captain", "stand-fast": "Rifles", "dice": [1]}
    assert pace(table("fury-storm", first, second, first_turn, [order])) == pace(fury())


def test_a_passenger_cannot_be_beckoned(table):
    first = army("calipsum-directorate", Rifles="rifle-squad", Mule="mule-carrier")
    second = army("hollow-choir", Singer="precentor")
    battle = table("fury-storm", first, second, [{**NEXT, "dice": [1, 6, 1]}, BOARD]).end_turn()
    assert battle.why_not(Order("Singer", {"beckon": "Rifles"})) == "Rifles is inside a transport."


def test_a_passenger_is_safe_from_its_own_skyfire(table):
    first = army("stormborn-clans", Galleon="land-galleon")
    first["units"].append({"unit": "storm-seer", "name": "Seer"})
    second = army("calipsum-directorate", Raiders="rifle-squad")
    first_turn = [{**NEXT, "dice": [1, 6, 1]}, {"unit": "Galleon", "take-aboard": "Seer"}]
    battle = table(
        "fury-storm", first, second, first_turn, [{"unit": "Seer", "skyfire": "Raiders", "dice": [1, 20]}]
    )
    assert battle.log(2)[-1] == "Seer was safe inside its transport."
    assert battle.board.find("Seer").left == 4


def test_every_order_of_a_fallen_unit_gives_that_as_its_reason(fury):
    battle = fury({"unit": "Raiders", "referee": {"left": 0}})
    orders = orders_for(battle.ground.book, battle.board, battle.board.find("Raiders"))
    assert {order.why_not for order in orders} == {"Raiders is out of the battle."}


def test_a_declared_shot_is_binding_and_is_lost_with_its_target(fury):
    battle = fury({"unit": "Rifles", "declare": "Raiders"})
    assert battle.why_not(shot("Rifles", "Reserve")) == "Rifles declared its shot at Raiders."
    after_shooting = battle.give(shot("Rifles", "Raiders"))
    assert after_shooting.why_not(Order("Eyes", {"declare": "Reserve"})) == "Its army has begun to shoot."
    battle = battle.give(Order("Raiders", {"left": "0"}, by_referee=True))
    assert "its shot is lost" in battle.why_not(shot("Rifles", "Reserve"))


def test_the_players_are_left_the_specials_that_nothing_reads(fury):
    battle = fury()
    left = {each.name for piece in battle.board.pieces for each in battle.ground.left_to_players(piece)}
    assert left == {"Infiltrate"}


def test_a_burrower_is_out_of_reach_until_it_comes_up_in_a_later_round(table):
    first, second = army("terra-forged", Crew="tunnel-crew"), army("french", Pikes="french-pikemen")
    battle = table("raskoll-ranks", first, second, [{"unit": "Crew", "burrow": "yes"}])
    charge, come_up = Order("Pikes", {"charge": "Crew", "distance": "3"}), Order("Crew", {"come-up": "yes"})
    assert battle.why_not(charge) == "Crew is off the field."
    assert "from round 2" in battle.why_not(come_up)
    assert battle.end_turn().give(come_up).why_not(charge) == ""

"""The house abilities and items, and orders as text."""

import pytest

from armybuilder.combat import Matchmaker, Pick
from armybuilder.output.battles.post import write_post
from armybuilder.play import BrokenRule, Order
from armybuilder.play.order_text import orders_sent, read_orders, write_order
from armybuilder.rules import InputError
from tests.battles import unit

ROAD = {"Keep": ["Ford"], "Ford": ["Wood"], "Wood": ["Hill"]}
FAR_KING = unit("Osric", "king", "Hill")


@pytest.fixture
def zones(fought):
    return lambda first, second, *turns, **more: fought(
        "armies-of-honour", ROAD, first, second, *turns, **more
    )


def lefts(battle):
    return {piece.name: piece.left for piece in battle.board.pieces}


@pytest.mark.parametrize(("repeats", "left"), [("no", 2), ("yes", 3)])
def test_defense_may_repeat_in_a_battle(zones, repeats, left):
    attack = [{"unit": "Ulf", "attack": "Hob", "dice": [1, 1, 1]}]
    first, second = [unit("Ulf", "berserker", "Keep")], [unit("Hob", "footman", "Keep")]
    assert lefts(zones(first, second, attack, settings={"defense-repeats": repeats}))["Hob"] == left


def test_defense_may_repeat_in_a_duel(library):
    matchmaker = Matchmaker(library.game("armies-of-honour"))
    odds = matchmaker.duel(Pick("berserker"), Pick("footman"), {"defense-repeats": "yes"}, rounds=1).odds()
    assert odds.second.expected_left == pytest.approx(3 - 3 / 6 - 2 / 6)  # 5 and 2 each meet Defense 4


def test_unseen_enters_any_zone_but_only_alone(zones):
    first = [unit("Clerk", "assassin", "Wood"), unit("Rider", "horseman", "Wood")]
    alone, both = [{"unit": "Clerk", "path": ["Hill"]}], [{"unit": "Rider", "path": ["Hill"]}]
    assert zones(first, [FAR_KING], alone).board.find("Clerk").at == "Hill"
    assert zones(first, [FAR_KING], alone + both).board.find("Clerk").at == "Wood"


def test_a_bodyguard_fights_for_the_king_when_told_to(zones):
    first, second = [unit("Tom", "giant", "Hill")], [FAR_KING, unit("Dame", "champion", "Hill")]
    attack = {"unit": "Tom", "attack": "Osric", "dice": [6, 6, 1]}
    assert lefts(zones(first, second, [attack])) == {"Tom": 4, "Osric": 2, "Dame": 4}
    guarded = zones(first, second, [attack, {"unit": "Dame", "bodyguard": "yes"}])
    assert lefts(guarded) == {"Tom": 4, "Osric": 4, "Dame": 2}


def test_a_longbow_shoots_into_the_next_zone_with_no_reply(zones):
    shot = {"unit": "Hob", "longbow": "Osric", "dice": [5]}
    assert lefts(zones([unit("Hob", "footman", "Wood", "longbow")], [FAR_KING], [shot])) == {
        "Hob": 3,
        "Osric": 3,
    }
    assert lefts(zones([unit("Hob", "footman", "Ford", "longbow")], [FAR_KING], [shot]))["Osric"] == 4
    with pytest.raises(BrokenRule, match="must stay put"):
        zones([unit("Hob", "footman", "Ford", "longbow")], [FAR_KING], [{**shot, "path": ["Wood"]}])


def test_mend_and_elixir_remove_damage_and_run_out(zones):
    first = [unit("Aldric", "king", "Keep", "elixir", left=1), unit("Friar", "friar", "Ford")]
    turn = [{"unit": "Aldric", "elixir": "yes"}, {"unit": "Friar", "path": ["Keep"], "mend": "Aldric"}]
    battle = zones(first, [FAR_KING], turn)
    assert lefts(battle)["Aldric"] == 4
    assert battle.board.find("Friar").mark("mend") == 1
    assert "no use of Elixir left" in battle.why_not(Order("Aldric", {"elixir": "yes"}))


def test_far_sight_tells_one_army_of_one_path(zones):
    battle, look = (
        zones([unit("Wren", "outrider", "Keep")], [FAR_KING]),
        Order("Wren", {"far-sight": "Osric"}),
    )
    assert "has no order yet" in battle.why_not(look)
    theirs = Order("Osric", {"path": ("Wood",)})
    battle = battle.give_all([theirs, look, Order("Wren", {"path": ("Ford",)})])
    assert battle.log(1, 0) == ["By Far Sight, Wren learnt the orders of Osric: to go to Wood."]
    assert battle.log(1, 1) == []
    with pytest.raises(BrokenRule):
        battle.withdraw(theirs)


def test_a_cloaked_unit_is_a_figure_that_can_still_be_attacked(zones):
    first, second = [unit("Tom", "giant", "Keep")], [unit("Osric", "king", "Hill", "cloak")]
    battle = zones(first, second, [{"unit": "Osric", "path": "Wood"}, {"unit": "Tom", "path": "Ford"}])
    assert "Osric" not in write_post(battle, 1, 0)
    battle = battle.give(Order("Tom", {"path": "Wood", "attack": "Cloaked figure in Wood"})).end_turn()
    assert battle.log(2, 0)[1].startswith("Tom attacked Osric in Wood.")


def test_an_attack_that_never_happened_stays_secret(zones):
    battle = zones([unit("Tom", "giant", "Keep")], [FAR_KING], [{"unit": "Tom", "attack": "Osric"}])
    assert battle.log(1, 0)
    assert battle.log(1, 1) == []


def test_wrong_dice_stop_the_whole_turn(zones):
    first = [unit("Rider", "horseman", "Keep"), unit("Tom", "giant", "Hill")]
    battle = zones(first, [FAR_KING]).give_all(
        [Order("Rider", {"path": "Ford"}), Order("Tom", {"attack": "Osric"}, (1, 1, 1, 1))]
    )
    with pytest.raises(BrokenRule, match="three dice") as broken:
        battle.end_turn()
    assert broken.value.unit == "Tom"


def test_orders_are_read_as_players_write_them(zones):
    text = "- rider: Path Ford, wood; attack: Osric; dice 4, 2\n\nSir: Bob: hold.\nWren: far sight Osric\n"
    orders = read_orders(text, ["Sir: Bob", "Sir"])
    assert orders == [
        Order("rider", {"path": "Ford, wood", "attack": "Osric"}, (4, 2)),
        Order("Sir: Bob"),
        Order("Wren", {"far-sight": "Osric"}),
    ]
    assert read_orders("\n".join(map(write_order, orders)), ["Sir: Bob"]) == orders
    battle = zones([unit("Rider", "horseman", "Keep")], [FAR_KING]).give(orders[0]).end_turn()
    assert battle.board.find("Rider").at == "Wood"


@pytest.mark.parametrize("line", ["Rider goes to Ford", "Rider: dice four", "Rider: path Ford; path Wood"])
def test_a_line_that_is_not_understood_is_named(line):
    with pytest.raises(InputError) as error:
        read_orders(f"Tom: hold\n{line}")
    assert error.value.line == 2


@pytest.mark.parametrize(
    "line",
    [
        "Rider - move Ford, attack Osric.",
        "Rider: move to Ford and attack Osric",
        "Rider – move Ford; attack Osric",
        "1. **Rider**: moves to Ford, attacks Osric",
        "[*][b]Rider[/b]: move Ford then attack Osric",
        "> Rider: move [Ford]. Attack Osric.",
        "[spoiler]Rider: move Ford & attack Osric[/spoiler]",
    ],
)
def test_an_order_may_be_worded_loosely(line):
    assert read_orders(line, ["Rider"]) == [Order("Rider", {"move": "Ford", "attack": "Osric"})]


@pytest.mark.parametrize("deed", ["longbow", "far-sight"])
def test_a_cloaked_unit_cannot_be_found_by_trying_its_name(zones, deed):
    first, second = [unit("Wren", "outrider", "Wood", "longbow")], [unit("Osric", "king", "Hill", "cloak")]
    battle = zones(first, second).give(Order("Osric"))
    assert "not to be seen" in battle.why_not(Order("Wren", {deed: "Osric"}))
    assert "Osric" not in battle.why_not(Order("Wren", {deed: "Osrik"}))
    assert battle.why_not(Order("Wren", {deed: "Cloaked figure in Hill"})) == ""
    assert "Cloaked" in write_post(battle, 1, 1)


def test_an_elixir_is_kept_by_a_unit_that_has_no_wound(zones):
    battle = zones([unit("Tom", "giant", "Keep", "elixir")], [FAR_KING], [{"unit": "Tom", "elixir": "yes"}])
    assert battle.board.find("Tom").mark("elixir") == 1


def test_a_path_may_be_written_with_arrows_and_an_item_used():
    orders = read_orders("Rider: path Ford -> Wood then Hill; drink elixir")
    assert orders == [Order("Rider", {"path": "Ford, Wood, Hill", "elixir": "yes"})]


@pytest.fixture
def sent(zones):
    first = [unit("Aldric the Patient", "king", "Keep"), unit("March Riders", "horseman", "Keep")]
    second = [
        unit("The Widow's Clerk", "assassin", "Wood"),
        unit("The Fen Riders", "horseman", "Wood"),
        unit("Red Ulf", "king", "Hill", "cloak"),
    ]
    return lambda line: list(orders_sent(line, zones(first, second), 0))


@pytest.mark.parametrize("target", ["Clerk", "The Widow’s Clerk", "widow's clerk"])
def test_a_unit_may_be_called_by_part_of_its_name(sent, target):
    assert sent(f"Aldric: attack {target}") == [Order("Aldric the Patient", {"attack": "The Widow's Clerk"})]


def test_part_of_a_name_is_looked_for_on_the_side_that_it_must_be(sent):
    assert sent("Riders: attack Riders") == [Order("March Riders", {"attack": "The Fen Riders"})]


def test_telling_an_enemy_to_stay_does_not_find_it(sent):
    assert sent("Red Ulf: stay in Hill") == sent("Red Ulf: stay in Wood")


def test_a_second_move_on_the_grid_and_an_order_copied_as_text_keep_their_sequence():
    order = Order("Rider", {"move": "C3", "attack": "Pike", "then": "B3"})
    assert read_orders("Rider: go to C3, attack Pike, then B3") == [order]
    assert write_order(Order("Rider", {"attack": "Pike", "path": "Ford"})) == "Rider: path Ford; attack Pike"


def test_part_of_a_cloaked_name_finds_nobody(sent):
    assert sent("Aldric: attack Ulf") == [Order("Aldric the Patient", {"attack": "Ulf"})]


@pytest.mark.parametrize("staying", ["hold position", "stays", "stay in keep", "hold Keep"])
def test_staying_may_be_worded_loosely(sent, staying):
    assert sent(f"March: {staying}") == [Order("March Riders")]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("Riders: attack The", "fits The Widow's Clerk and The Fen Riders"),
        ("March: attack Clerk; move Ford", "must move first"),
        ("March: stay in Ford", "is not in “Ford”"),
        ("March: hold; move Ford", "both to stay and to move"),
        ("March: hold; then C4", "both to stay and to move"),
        ("March: attack Clerk then move to Ford", "must move first"),
        ("March: attack", "say which unit"),
        ("March: move", "say where to"),
    ],
)
def test_an_order_with_two_meanings_or_none_is_refused(sent, line, why):
    with pytest.raises(InputError, match=why):
        sent(line)


def test_a_zone_may_be_named_like_a_verb():
    orders = read_orders("Rider: path Ford, Hold Fast, elixir", ["Hold Fast"])
    assert orders == [Order("Rider", {"path": "Ford, Hold Fast", "elixir": "yes"})]

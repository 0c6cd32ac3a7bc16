"""The house abilities and items."""

import pytest

from armybuilder.combat import Matchmaker, Pick
from armybuilder.output.battles.post import write_post
from armybuilder.play import BrokenRule, Order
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


def test_dice_that_a_bodyguard_leaves_over_do_not_stop_the_turn(zones):
    first, second = [unit("Tom", "giant", "Hill")], [FAR_KING, unit("Dame", "champion", "Hill")]
    attack = {"unit": "Tom", "attack": "Osric", "dice": [6, 6, 1, 1]}
    assert lefts(zones(first, second, [attack, {"unit": "Dame", "bodyguard": "yes"}]))["Dame"] == 2


def test_taking_back_the_end_of_a_turn_keeps_only_the_dice_that_were_typed(fought):
    first, second = [unit("Ann", "king", "Keep")], [unit("Bob", "king", "Keep")]
    battle = fought("armies-of-honour", {"Keep": ["Ford"]}, first, second)
    ordered = battle.give(Order("Ann", {"attack": "Bob"}, (1, 1))).give(Order("Bob", {"attack": "Ann"}))
    assert ordered.end_turn().orders(1)[1].dice
    assert ordered.end_turn().taken_back() == ordered

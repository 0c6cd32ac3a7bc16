"""What the cases leave out: the log, what each army is told, the referee's word, and unseen obstacles."""

import pytest

from armybuilder.output.battles.post import write_post
from armybuilder.play import REFEREE, BrokenRule, Order
from armybuilder.play.grid.blows import Skirmish
from armybuilder.play.grid.sight import stopped_short
from armybuilder.play.naming import named_apart
from tests.battles import unit

LINE = "........."
SPEARS = unit("Spears", "infantry", "A1", "hq")


@pytest.fixture
def grid(fought):
    return lambda first, second, *turns, map=LINE: fought("mass-combat", map, first, second, *turns)


def test_the_log_tells_a_turn_in_the_order_that_it_happened(grid):
    wall = unit("Wall", "infantry", "C1", "heavy-armor", "recovery", "hq")
    battle = grid([SPEARS], [wall], [{"unit": "Spears", "move": "B1", "attack": "Wall", "dice": [5, 2]}], [])
    assert battle.log(1) == [
        "Spears moved from A1 to B1.",
        "Spears attacked Wall, rolling 5 + Attack 6 = 11 against Defense 9: a margin of 2, with "
        "200 Numbers, halved by Heavy Armor. Wall lost 20 (200 → 180).",
        "Wall struck back, rolling 2 + Attack 6 = 8 against Defense 9: not enough. Spears lost nothing.",
    ]
    assert battle.log(2) == ["Wall regained 20 (180 → 200) by Recovery."]
    assert "Heavy Armor" not in " ".join(battle.log(1, 0))
    assert battle.log(2, 0) == ["Wall regained 20 (180 → 200)."]


def test_a_blow_that_does_nothing_is_not_said_to_be_halved(grid):
    wall = unit("Wall", "infantry", "B1", "heavy-armor")
    battle = grid([SPEARS], [wall], [{"unit": "Spears", "attack": "Wall", "dice": [3, 1]}])
    assert "Heavy Armor" not in " ".join(battle.log(1))


@pytest.mark.parametrize(
    ("spell", "at", "element"),
    [("fire-blast", "E1", "fire"), ("blizzard", "E1", "cold"), ("lightning-strike", "Bows", "electric")],
)
def test_a_spell_keeps_its_element_and_is_learnt_by_being_seen(grid, spell, at, element):
    mage = unit("Circle", "mage", "A1", spell, "teleport")
    battle = grid([mage], [unit("Bows", "archer", "E1")], [{"unit": "Circle", spell: at, "dice": [1]}])
    assert f"({element} magic)" in battle.log(1, 1)[0]
    seen = battle.board_after(1, 1).find("Circle")
    assert {special.id for special in seen.profile.specials} == {spell, "no-melee-counter"}


def test_specials_are_learnt_by_analyze_and_by_attacking_a_unit_that_has_it(grid):
    first = [unit("Scholars", "infantry", "A1", "analyze")]
    second = [unit("Dodgers", "infantry", "F1", "evade"), unit("Bows", "archer", "D1", "critical")]
    battle = grid(
        first, second, [{"unit": "Scholars", "analyze": "Dodgers"}], [{"unit": "Bows", "attack": "Scholars"}]
    )
    assert "Evade" not in write_post(battle, 0, 0)
    assert "Scholars learnt the specials of Dodgers: Evade." in battle.log(1, 0)
    assert "Critical" not in write_post(battle, 1, 0)
    assert "Critical" in write_post(battle, 2, 0)


def test_a_hidden_unit_under_a_blast_is_not_in_the_casters_copy(grid):
    second = [unit("Lurkers", "scout", "E1", left=5), unit("Bows", "archer", "I1")]
    battle = grid(
        [unit("Circle", "mage", "A1", "blizzard")],
        second,
        [{"unit": "Circle", "blizzard": "E1", "dice": [6]}],
    )
    assert "Lurkers lost the last 5, and fell." in write_post(battle, 1, 1)
    assert "Lurkers" not in write_post(battle, 1, 0)


def test_inspiration_passes_on_a_made_up_leaders_attack(grid):
    leader = {"made-up-leader": {"name": "Maud", "options": {"attack-bonus": 3, "inspiration": 1}}}
    first = [unit("Guard", "infantry", "A1", leader, "more-attack"), unit("Bows", "archer", "D1")]
    battle = grid(first, [unit("Foe", "infantry", "G1")], [{"unit": "Bows", "attack": "Foe", "dice": [4]}])
    assert "+ Inspiration 3" in battle.log(1)[0]
    assert battle.board.find("Foe").left == 200 - 3 * 15


def test_the_odds_of_a_skirmish_are_those_of_playing_every_roll(grid):
    battle = grid(
        [unit("Riders", "infantry", "A1", "first-strike", "critical")], [unit("Bows", "archer", "B1")]
    )
    skirmish = Skirmish.between(battle.ground.terrain, battle.board, *battle.board.pieces)
    lost = 0
    for attack in range(1, 7):
        for counter in range(1, 7):
            dice = (attack, counter) if attack < 6 else (attack,)  # a 6 leaves nobody to counter
            lost += 200 - battle.give(Order("Riders", {"attack": "Bows"}, dice)).board.pieces[0].left
    assert sum(n * chance for n, chance in skirmish.counter_chances().items()) == pytest.approx(lost / 36)


@pytest.mark.parametrize(
    ("words", "turns_out"),
    [
        ({"move": "E1", "attack": "Bows"}, {"move": "C1"}),
        ({"move": "D1"}, {"move": "C1"}),
        ({"move": "B1", "then": "E1"}, {"move": "B1", "then": "C1"}),
        ({"teleport": "D1"}, {"teleport": "C1"}),
        ({"move": "B1"}, {"move": "B1"}),
        ({"move": "I1"}, {"move": "I1"}),
    ],
)
def test_an_order_given_without_sight_of_a_hidden_unit_stops_short(grid, words, turns_out):
    riders = unit("Riders", "infantry", "A1", "cavalry", "expedience", "teleport")
    battle = grid([riders], [unit("Lurkers", "scout", "D1"), unit("Bows", "archer", "F1")])
    order = stopped_short(battle, Order("Riders", words))
    assert order.words == (words if words == turns_out else {**turns_out, "stopped": "yes"})
    if words != turns_out:
        assert any("ran into a hidden enemy" in line for line in battle.give(order).log(1, 0))


def test_the_referee_may_overrule_and_the_log_says_so(grid):
    ruling = {"unit": "Bows", "referee": {"at": "c1", "left": 40, "barrage": 0, "note": "A landslide."}}
    battle = grid([SPEARS], [unit("Bows", "archer", "I1", "hq")], [ruling])
    assert battle.log(1) == [
        "The referee overruled Bows: moved from I1 to C1; Numbers 150 → 40; Barrage 1 → 0.",
        "The referee: A landslide.",
    ]
    assert battle.log(1, 0)[0] == "The referee overruled Bows: moved from I1 to C1; Numbers 150 → 40."
    won = battle.give(Order("Bows", {"left": "0"}, by_referee=True))
    assert won.board.winner == "first"
    assert won.give(Order("Bows", {"left": "1"}, by_referee=True)).board.winner is None
    assert battle.give(Order("", {"winner": "draw"}, by_referee=True)).verdict == "A draw"


def test_overruling_a_hidden_unit_is_not_told_to_its_enemy(grid):
    battle = grid([SPEARS], [unit("Lurkers", "scout", "I1")], [{"unit": "Lurkers", "referee": {"at": "H1"}}])
    assert [len(battle.log(1, reader)) for reader in (0, 1, REFEREE)] == [0, 1, 1]


@pytest.mark.parametrize(
    ("order", "says"),
    [
        ({"unit": "Spear", "move": "B1"}, "Did you mean “Spears”?"),
        ({"unit": "Spears", "atack": "Bows"}, "Did you mean “attack”?"),
        ({"unit": "Spears", "attack": "Bows", "heal": "Spears"}, "at most one action"),
        ({"unit": "Spears", "move": "B9"}, "runs from A1 to I1"),
        ({"unit": "Spears", "move": ["B1", "C1"]}, "one value"),
        ({"unit": "Spears", "move": None}, "needs a value"),
        ({"unit": "Spears", "move": "B1", "dice": [3]}, "rolls no dice"),
        ({"unit": "Spears", "move": "B1", "form": "buff"}, "only with “construct”"),
        ({"move": "B1"}, "which unit"),
        ({"unit": "Spears", "referee": {"left": 201}}, "from 0 to 200"),
        ({"unit": "Spears", "referee": {"at": "I1"}}, "taken by Bows"),
    ],
)
def test_a_broken_order_says_why(grid, order, says):
    with pytest.raises(BrokenRule, match=says) as broken:
        grid([SPEARS], [unit("Bows", "archer", "I1")], [], [], [order])
    assert broken.value.turn == 3


def test_a_hidden_inspirer_does_not_change_how_an_enemys_blow_is_worded(grid):
    turns = [{"unit": "Spears", "analyze": "Bows"}], [{"unit": "Bows", "attack": "Spears", "dice": [2]}]
    first, bows = [unit("Spears", "infantry", "A1", "analyze")], unit("Bows", "archer", "D1")
    alone = grid(first, [bows], *turns)
    inspired = grid(first, [bows, unit("Lurkers", "scout", "F1", "inspiration")], *turns)
    assert alone.log(2) != inspired.log(2)
    assert alone.log(2, 0) == inspired.log(2, 0)


def test_the_name_of_a_unit_that_may_hide_does_not_tell_how_many_there_are(library):
    game = library.game("mass-combat")
    army = library.open_text(
        "game: mass-combat\nunits: [{unit: scout, count: 2}, {unit: mage, count: 2}]"
    ).army
    first, second, *mages = (unit.name for unit in named_apart(game, [army], hiding=True)[0].units)
    assert first != second
    assert all(name.removeprefix("Scout ").isalpha() for name in (first, second))
    assert mages == ["Mage 1", "Mage 2"]

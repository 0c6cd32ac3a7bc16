"""Sides that advance. Fury Storm's exact odds are among the cases of test_duels.py."""

import json

import pytest

from armybuilder.advice.firepower import by_distance
from armybuilder.cli.sides import read_side
from armybuilder.combat import Matchmaker, Pick, Referee
from armybuilder.output.fight_log import fight_log
from armybuilder.rules import Army, InputError, Selection, bind
from tests.homebrew import library_of

GUNNER = "models=1 aim=4 armor=0 power=6 shots=1"  # it hits 1 time in 2, and 5 in 6 of its hits kill
GAME = """
stats: {models: {}, move: {default: 2}}
weapon-stats: {range: {}}
weapons: {bow: {stats: {range: 6}}, spear: {stats: {range: 1}}}
units:
  archer: {stats: {models: 1}, has: bow}
  skirmisher: {stats: {models: 1}, has: [bow, spear]}
  spearman: {stats: {models: 1}, has: spear}
duel:
  %s
  settings: {distance: {default: 7, suffix: cm}}
  conditions: {advance: {type: flag}}
  movement: {speed: move, reach: range}
  attack: {when: distance <= range, attacks: carried, steps: {roll: d6, at-least: 4}}
"""


def moves(duel, rounds):
    return [tuple(duel.dice.strides(number).moved) for number in range(1, rounds + 1)]


def test_half_speed_is_not_rounded_and_heat_winds_from_round_five(duel):
    fight = duel("fury-storm", f"{GUNNER} range=1 speed=5 +advance", GUNNER, distance=25, weather="heat")
    assert [first for first, _ in moves(fight, 7)] == [5, 5, 5, 5, 2.5, 1.5, 0]


def test_many_small_moves_end_just_in_range(duel):
    fight = duel("fury-storm", f"{GUNNER} range=1 speed=0.1 +advance", GUNNER, distance=2)
    assert moves(fight, 11)[-2:] == [(0.1, 0), (0, 0)]
    assert fight.odds().by_round[9].first == 0
    assert fight.odds().by_round[10].first > 0


@pytest.mark.parametrize(("speed", "cover", "needs"), [(12, "none", (3, 2)), (6, "good", (3, 4))])
def test_a_target_is_fast_or_out_of_good_cover_only_as_it_moves(duel, speed, cover, needs):
    runner = f"{GUNNER} shots=0 range=18 speed={speed} cover={cover} +advance"
    odds = duel("fury-storm", f"{GUNNER} aim=2 range=36", runner, 2, distance=18 + speed).odds()
    moving, planted = (1 - (7 - need) / 6 * 5 / 6 for need in needs)
    assert odds.by_round[1].undecided == pytest.approx(moving)
    assert odds.by_round[2].undecided == pytest.approx(moving * planted)


def test_fog_stops_mattering_within_twelve_inches(duel):
    sides = f"{GUNNER} range=12 +advance", f"{GUNNER} range=36"
    foggy, clear = (duel("fury-storm", *sides, weather=weather).odds() for weather in ("fog", "clear"))
    assert foggy.outcome == pytest.approx(clear.outcome)


def test_a_unit_with_no_gun_stays_where_it_is(library):
    matchmaker = Matchmaker(library.game("fury-storm"), usual=True)
    unarmed = matchmaker.fighter(Pick("reavers")).armed_with([])
    assert moves(matchmaker.duel(unarmed, Pick("rifle-squad")), 1) == [(0, 0)]


def test_in_dice_pool_a_longer_range_has_the_first_rounds_to_itself(duel):
    odds = duel("dice-pool", "levy +advance", "riflemen +advance", distance=24).odds()
    assert odds.by_round[3].first == 0
    assert odds.by_round[3].second > 0
    assert odds.by_round[4].first > 0


def test_in_dice_pool_the_seats_make_no_difference(duel):
    sides = "lancers +advance", "riflemen +advance"
    one, other = (duel("dice-pool", *pair, distance=40).odds().outcome for pair in (sides, sides[::-1]))
    assert (one.first, one.second) == pytest.approx((other.second, other.first))


def test_an_assault_waits_for_contact_and_a_trench_is_left_behind(duel):
    dummy = "soak=9 initiative=1"
    closing = duel("dice-pool", "levy +advance +assault entrenched=3", dummy, 4, distance=18)
    at_hand = duel("dice-pool", "levy +assault", dummy, 2)
    assert closing.odds().second.left == pytest.approx(at_hand.odds().second.left)
    assert "entrenched" not in " ".join(map(str, closing.arithmetic(1)))


@pytest.mark.parametrize(
    ("side", "distance", "strikes"),
    [
        ("drone", 8, True),
        ("drone", 9, False),
        ("french-pikeman", 8, True),
        ("french-pikeman", 9, False),
        ("reaver", 10, True),
        ("reaver", 11, False),
        ("arbalester", 24, True),
        ("arbalester", 25, False),
    ],
)
def test_a_skirmisher_attacks_what_it_can_reach_after_one_move(duel, side, distance, strikes):
    odds = duel("raskoll-skirmish", f"{side} +advance", "drone", 1, distance=distance).odds()
    assert (odds.outcome.first > 0) is strikes


def test_the_second_skirmishers_move_is_no_help_to_the_first(duel):
    odds = duel("raskoll-skirmish", "drone +advance", "drone +advance", 1, distance=16).odds()
    assert (odds.outcome.first, odds.outcome.second) == pytest.approx((0, 0.6))


@pytest.mark.parametrize(("game", "unit"), [("dice-pool", "riflemen"), ("raskoll-skirmish", "arbalester")])
def test_with_no_distance_range_is_listed_as_left_out(duel, game, unit):
    left_out = "Range and movement (both sides are in range)"
    assert left_out in duel(game, unit, unit).not_modelled
    assert left_out not in duel(game, unit, unit, distance=12).not_modelled


def test_a_pace_that_an_advance_overrides_is_not_ignored_in_silence(duel):
    assert any(
        "Moved" in name for name in duel("fury-storm", "reavers +advance moved=3", "whelps").not_modelled
    )
    assert not any("Moved" in name for name in duel("fury-storm", "reavers moved=3", "whelps").not_modelled)


def test_the_log_and_the_arithmetic_tell_of_the_advance(duel):
    fight = duel("fury-storm", "censer-drones +advance", "pathfinders", distance=30)
    lines = list(map(str, fight.arithmetic(0)))
    assert lines[:2] == [
        'It advances 18" in rounds 1 to 2, to a distance of 12"',
        'In round 3 it fires from 12"',
    ]
    assert 'Censer Drones advances 10", and is 20" away' in fight_log(
        Referee.start(fight).next_turn(), "text"
    )


def test_one_attack_is_made_once_the_attacker_has_closed(library):
    game = library.game("fury-storm")
    usual, plain = Matchmaker(game, usual=True), Matchmaker(game)
    sides = [read_side(plain, "rifle-squad +flamer")], [Pick("reavers")]
    closed, there = usual.strike(*sides), plain.strike(*sides, {"distance": 12})
    assert closed.shares() == there.shares()
    assert closed.choices == ['Rifle Squad first advances to a distance of 12".']
    assert by_distance(usual, *sides) == by_distance(plain, *sides)


@pytest.mark.parametrize(
    ("game", "units"),
    [
        ("fury-storm", ("censer-drones", "sappers")),
        ("dice-pool", ("lancers", "riflemen")),
        ("raskoll-skirmish", ("berserker", "slag-thrower")),
    ],
)
def test_a_battle_of_two_units_closes_as_their_duel_does(library, game, units):
    armies = (bind(library.game(game), Army(game, (Selection(unit),))) for unit in units)
    versus = Matchmaker(library.game(game), usual=True).versus(*armies, {"distance": 26})
    cell, battle = versus.matrix().cells[0][0], versus.battle(seed=1)
    assert 0.02 < cell.first < 0.98
    assert battle.first == pytest.approx(cell.first, abs=1.5 * battle.margin)


def test_armies_advance_unless_told_not_to_and_a_duel_does_not(run, tmp_path):
    (first := tmp_path / "a.yaml").write_text("game: fury-storm\nunits: [censer-drones]")
    (second := tmp_path / "b.yaml").write_text("game: fury-storm\nunits: [sappers]")

    def wins(*flags):
        return json.loads(run("versus", first, second, "--json", "--margin", 5, *flags)[1])["battle"]["first"]

    assert wins() > 0.5
    assert wins("--first", "advance=no") == 0
    assert "Advance: yes." in run("versus", first, second, "--margin", 5)[1]
    assert (
        json.loads(run("odds", "fury-storm", "censer-drones", "sappers", "--json")[1])["outcome"]["first"]
        == 0
    )


@pytest.mark.parametrize("strength", ["strength: models", "models: models"])
def test_a_game_in_yaml_closes_to_its_shortest_weapon(tmp_path, strength):
    matchmaker = Matchmaker(library_of(tmp_path, GAME % strength).game("border-wars"))

    def duel(first):
        return matchmaker.duel(read_side(matchmaker, f"{first} +advance"), Pick("archer"), rounds=3)

    # The spearman must live through two arrows before its one thrust.
    assert duel("spearman").odds().outcome.first == pytest.approx(1 / 8)
    assert str(duel("skirmisher").arithmetic(0)[0]).endswith("to a distance of 1cm")
    assert str(duel("archer").arithmetic(0)[0]).endswith("to a distance of 6cm")


@pytest.mark.parametrize(
    ("written", "instead", "says"),
    [
        ("advance: {type", "charge: {type", "the condition “advance”"),
        ("speed: move", "speed: mvoe", "mvoe"),
        ("speed: move", "speed: range", "belongs to a weapon"),
        ("  movement:", "  usual: {advanse: yes}\n  movement:", "advanse"),
        ("  movement:", "  usual: {distance: far}\n  movement:", "Distance must be"),
    ],
)
def test_faulty_movement_is_refused(tmp_path, written, instead, says):
    text = (GAME % "strength: models").replace(written, instead)
    with pytest.raises(InputError, match=says):
        Matchmaker(library_of(tmp_path, text).game("border-wars"))

import json
import random
from pathlib import Path

import pytest

from armybuilder.combat import Matchmaker, Pick, Referee, percent
from armybuilder.combat.duel import solver
from armybuilder.combat.duel.duel import MEMORY, solve
from armybuilder.output.fight_log import fight_log
from armybuilder.rules import InputError
from tests.combat.twins import infantry_mirror
from tests.walk import GAMES, random_army

CASES = list(
    map(json.loads, Path(__file__).with_name("duels.jsonl").read_text(encoding="utf-8").splitlines())
)


@pytest.mark.parametrize(
    "case", CASES, ids=lambda case: f"{case['game']}: {case['first']} v {case['second']}"
)
def test_the_odds_are_those_worked_out_independently(duel, case):
    settings = dict(word.split("=") for word in case["set"].split())
    odds = duel(case["game"], case["first"], case["second"], case["rounds"], **settings).odds()
    left = {"first_left": odds.first.expected_left, "second_left": odds.second.expected_left}
    assert odds.outcome._asdict() | left == pytest.approx(case["expect"], abs=1e-6)


def test_the_authors_example_rolls_of_4_and_5_deal_40_and_60(duel):
    referee = Referee.start(duel("mass-combat", "infantry defense=8", "infantry defense=8")).next_turn([4, 5])
    assert referee.left == (140, 160)


def test_mass_combat_agrees_with_icepool(duel):
    side = "infantry numbers=30 defense=7"
    theirs, ours = infantry_mirror(3, numbers=30, defense=7), duel("mass-combat", side, side, 3).odds()
    first = theirs.marginals[0]
    assert ours.first.left == pytest.approx(
        {left: float(first.probability(left)) for left in first}, abs=1e-12
    )


@pytest.mark.parametrize("id", GAMES)
def test_fights_rolled_die_by_die_agree_with_the_exact_odds(library, id):
    """Random units with random options, so that abilities meet in pairs."""
    game, dice, fights = library.game(id), random.Random(4), 30
    matchmaker, army = Matchmaker(game), random_army(game, dice, 70)
    surprise = variance = 0
    for _ in range(5):
        settings = dice.choice(list(matchmaker.distances.values()))
        pair = matchmaker.duel(
            *(Pick(unit, army) for unit in dice.choices(army.units, k=2)), settings, rounds=3
        )
        exact, sampled = pair.odds(), pair.estimate(trials=8000)
        assert sampled.outcome == pytest.approx(exact.outcome, abs=0.025)
        ends = [Referee.start(pair, seed).to_the_end().left for seed in range(fights)]
        for side, strength in enumerate((exact.first, exact.second)):
            assert {end[side] for end in ends} <= strength.left.keys() or not exact.exact
            spread = sum(p * (left - strength.expected_left) ** 2 for left, p in strength.left.items())
            error = sum(end[side] for end in ends) - fights * strength.expected_left
            surprise, variance = surprise + error**2 / max(fights * spread, 1), variance + 1
    assert surprise < 3 * variance


def test_a_hurt_side_keeps_its_full_strength_and_spent_uses_stay_spent(duel):
    def healed(side):
        return Referee.start(duel("mass-combat", side, "infantry", distance=20)).next_turn().left[0]

    assert healed("infantry +heal left=60") == 160
    assert healed("infantry +heal left=60 spent-heal=1") == 60


def test_what_a_duel_ignores_is_listed(duel):
    assert duel("mass-combat", "mage +teleport", "infantry +critical").not_modelled == ["Teleport"]


@pytest.mark.parametrize("sides", [("infantry +roslyn", "scout"), ("mage +heal=2", "archer +evade")])
def test_dropping_faint_states_changes_no_chance_by_a_billionth(duel, monkeypatch, sides):
    def both_orders(worth_cutting):
        monkeypatch.setattr(solver, "WORTH_CUTTING", worth_cutting)
        MEMORY.clear()
        fight = duel("mass-combat", *(f"{side} numbers=60" for side in sides))
        return solve(fight.each_first(), lambda _: None)

    for cut, whole in zip(both_orders(0), both_orders(solver.MAX_TRANSITIONS), strict=True):
        assert whole.cut == 0
        assert 0 < cut.cut < 1e-9
        assert cut.outcome == pytest.approx(whole.outcome, abs=1e-9)
        assert sum(cut.first.left.values()) == pytest.approx(1, abs=1e-12)
        for number, outcome in cut.by_round.items():
            assert outcome == pytest.approx(whole.by_round[number], abs=1e-9)


def test_a_duel_past_the_limit_is_a_seeded_estimate_with_its_margin(duel, monkeypatch):
    monkeypatch.setattr(solver, "MAX_TRANSITIONS", 1000)
    odds = duel("mass-combat", "infantry numbers=217", "infantry numbers=217", 4).odds()
    assert not odds.exact
    assert odds.method == "An estimate from 40,000 fights, ±0.5 points."
    assert odds.percent(0) == "under 0.1%"


@pytest.mark.parametrize(
    ("chance", "words"),
    [(0, "0%"), (1e-12, "under 0.1%"), (0.612, "61.2%"), (0.9996, "over 99.9%"), (1, "100%")],
)
def test_a_possibility_is_never_rounded_away(chance, words):
    assert percent(chance) == words


@pytest.mark.parametrize(
    ("game", "side", "said"),
    [
        ("mass-combat", "infantri", "Did you mean “infantry”?"),
        ("mass-combat", "attack=5", "a side must name its unit"),
        ("mass-combat", "infantry left=900", "from 1 to 200"),
        ("mass-combat", "infantry numbers=99999999", "Numbers"),
        ("raskoll-rpg", "health=5 damage=banana", "Damage must be a number or dice"),
        ("dice-pool", "accuracy=-2", "Accuracy must be a whole number"),
    ],
)
def test_a_side_that_cannot_fight_is_refused_by_name(run, game, side, said):
    status, out, error = run("odds", game, side, side)
    assert (status, out) == (2, "")
    assert said in error


def test_the_command_gives_the_contracts_json_and_itemises_an_attack(run):
    words = "odds", "fury-storm", "rifle-squad", "rifle-squad cover=good", "--set", "distance=10"
    answer = json.loads(run(*words, "--json")[1])
    assert sum(answer["outcome"].values()) == pytest.approx(1)
    assert answer["first"]["start"] == 10
    assert answer["extras"]["morale_test"] == {"first": 0.55, "second": 0.55}
    assert "needs 4+: Aim 4, point blank −2, good cover +2" in run(*words)[1]


def test_typed_dice_are_checked_and_the_log_keeps_names_as_text(duel):
    referee = Referee.start(duel("mass-combat", "infantry", "infantry"))
    for dice, said in (
        ([7, 1], "cannot show 7"),
        ([4], "needs 1 more d6"),
        ([4, 5, 6], "no use for the last 1"),
    ):
        with pytest.raises(InputError, match=said):
            referee.next_turn(dice)
    assert fight_log(referee.to_the_end()) == fight_log(referee.to_the_end())
    assert "[b]Round 1: Infantry (first)[/b]" in fight_log(referee.next_turn(), "bbcode")


@pytest.mark.parametrize(("allies", "may_enter"), [(0, (False, True)), (2, (True, True)), (3, (True, False))])
def test_a_group_may_enter_a_zone_unless_its_summed_morale_is_lower(duel, allies, may_enter):
    (zone,) = duel(
        "armies-of-honour", f"stamina=1 morale=3 allied-morale={allies}", "stamina=1 morale=5"
    ).extras
    assert (zone.first, zone.second) == may_enter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.homebrew import roster_of

GAME = "dice-pool"
SPEEDS = {"equipment": (0, 3), "foot": (1, 6), "fast": (3, 9), "vehicle": (6, 12), "flight": (9, 24)}
COHERENCIES = {"regiment": (0, 0), "squad": (2, 2), "scouts": (4, 4)}
PER_DIE = {"initiative": 4, "accuracy": 4, "damage": 3, "soak": 3, "morale": 2, "veterancy": 10}


@settings(max_examples=60)
@given(
    speed=st.sampled_from(list(SPEEDS)),
    coherency=st.sampled_from(list(COHERENCIES)),
    dice=st.fixed_dictionaries({pool: st.integers(0, 20) for pool in PER_DIE}),
    members=st.integers(1, 60),
    skirmish=st.booleans(),
)
def test_a_design_has_the_authors_price_and_wounds(library, speed, coherency, dice, members, skirmish):
    options = {speed: 1, coherency: 1, "members": members, **dice}
    scale = {"scale": "skirmish"} if skirmish else {}
    roster = roster_of(library, ("custom", options), game=GAME, settings=scale, limits={"points": "none"})
    each = SPEEDS[speed][0] + COHERENCIES[coherency][0] + sum(PER_DIE[id] * n for id, n in dice.items())
    assert roster.costs["points"] == (each * members if skirmish else each)
    assert [problem.rule for problem in roster.problems] == ([] if any(dice.values()) else ["min:dice"])
    assert roster.units[0].stats == dice | {
        "members": members,
        "speed": SPEEDS[speed][1],
        "coherency": COHERENCIES[coherency][1],
        "range": 0,
        "wounds": max(1, dice["soak"] // 3 if skirmish else dice["soak"]),
    }


def test_the_blank_unit_is_one_member_of_a_regiment_on_foot(army):
    assert {choice.entry.id: choice.count for choice in army("custom").units[0].choices} == {
        "foot": 1,
        "regiment": 1,
        "members": 1,
    }


def test_a_unit_with_no_dice_is_legal_but_warned_of(army):
    blank = army("custom")
    assert blank.legal
    assert [problem.statement for problem in blank.problems] == ["Custom Unit has no dice at all."]
    assert army(("custom", {"morale": 1})).problems == []


def test_range_comes_in_steps_of_six_inches(army):
    assert army(("custom", {"range": 4})).units[0].stats["range"] == 24


@pytest.mark.parametrize("options", [["fast", "flight"], ["squad", "scouts"], {"foot": 0}, {"members": 0}])
def test_a_design_needs_one_speed_one_coherency_and_a_member(army, options):
    assert not army(("custom", options)).legal


def test_a_ready_made_unit_is_a_design_that_anyone_could_make(library, army):
    ready_made = [id for id in library.game(GAME).units if id != "custom"]
    assert len(ready_made) >= 8
    for unit in army(*ready_made).units:
        copy = army(("custom", {choice.entry.id: choice.count for choice in unit.choices})).units[0]
        assert (copy.stats, copy.costs) == (unit.stats, unit.costs)


def test_the_nine_orders_are_on_the_reference_card(library):
    orders = next(topic for topic in library.game(GAME).reference if topic.id == "orders")
    assert orders.on_card
    assert len(orders.table[1:]) == 9
    assert [row[0] for row in orders.table if row[-1] == "Yes"] == ["Patrol", "Melee", "Overwatch"]

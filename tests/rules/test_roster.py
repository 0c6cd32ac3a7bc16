import pytest

from armybuilder.rules import evaluate_unit
from tests.homebrew import library_of, messages, roster_of

CORE = ("captain", "spearmen", "spearmen")


def test_a_legal_army_has_its_costs_and_no_problems(wars):
    roster = roster_of(wars, ("captain", ["crown"]), {"unit": "spearmen", "count": 2})
    assert (roster.legal, roster.problems) == (True, [])
    assert roster.costs == {"points": 120, "relics": 1}
    assert [unit.name for unit in roster.each_unit] == ["Captain", "Spearmen", "Spearmen"]
    assert [(s.name, s.tally) for s in roster.sections] == [
        ("Heroes", "1 of 1"), ("Troops", "2 of 2–5"), ("Monsters", "0"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("units", "message"),
    [
        (["captain", "spearmen"], "Troops: 1 of at least 2. Add one more."),
        (["spearmen", "spearmen"], "Heroes: 0 of exactly 1. Add one."),
        ([*CORE, {"unit": "spearmen", "count": 5}], "Troops: 7 of at most 5. Remove two."),
        ([*CORE, "ogre", "ogre"], "Points in Monsters: 200 of at most 125. Remove 75."),
        (
            [*CORE, {"unit": "spearmen", "name": "First {unit}", "options": ["mounted", "shield-wall"]}],
            "First {unit} cannot have both Shield Wall and Mounted. Give up one of them.",
        ),
        (
            [*CORE, ("spearmen", ["mounted", "drillmaster"])],
            "Spearmen cannot have both Shield Wall and Mounted. Give up one of them.",
        ),
        (
            [("captain", ["lance"]), *CORE[1:]],
            "Captain cannot have Lance without Mounted. Take that, or remove Lance.",
        ),
        (
            [*CORE, ("ogre", ["shield-wall"])],
            "Ogre cannot have Shield Wall: it is never for Ogre. Remove it.",
        ),
        (
            [("captain", ["crown"]), ("spearmen", ["crown"]), "spearmen"],
            "Crown: 2 of at most 1 (Captain, Spearmen). Remove one.",
        ),
        (
            [("captain", ["calm", "fierce"]), *CORE[1:]],
            "Captain, Temper: 2 of exactly 1 (Calm, Fierce). Remove one.",
        ),
        ([("captain", {"calm": 0}), *CORE[1:]], "Captain, Temper: 0 of exactly 1. Choose one."),
        ([*CORE, ("spearmen", {"models": 0})], "Spearmen, Models: 0 of at least 5. Add five."),
        ([*CORE, ("spearmen", {"models": 9, "pike": 2})], "Spearmen, Pikes: 2 of at most 1. Remove one."),
        ([*CORE, ("ogre", ["mounted"])], "Ogre cannot take Mounted. Remove it."),
        ([*CORE, ("spearmen", ["mountd"])], "Spearmen has no option “mountd”. Did you mean “Mounted”?"),
        ([*CORE, "oger"], "Border Wars has no unit “oger”. Did you mean “Ogre”?"),
        ([*CORE, "huscarls", "lancers"], "Lancers belongs to South, but this army is North. Remove it."),
        (
            [("captain", ["snowshoes"]), *CORE[1:]],
            "Snowshoes is not available to Captain. Remove it, or change the choices that rule it out.",
        ),
    ],
)
def test_a_problem_names_the_rule_the_unit_and_the_remedy(wars, units, message):
    roster = roster_of(wars, *units)
    assert messages(roster) == [message]
    assert not roster.legal


def test_the_limit_is_inclusive_and_may_be_lifted(wars):
    army = (*CORE, ("spearmen", {"models": 15}), "lancers")
    assert roster_of(wars, *army, limits={"points": 400}).legal
    assert roster_of(wars, "captain", "lancers", "lancers", limits={"points": 200, "relics": 0}).legal
    over = roster_of(wars, ("captain", ["crown"]), *CORE[1:], limits={"relics": 0})
    assert messages(over) == ["Relics: 1 of at most 0. Cut 1, or raise the limit."]
    assert roster_of(wars, *CORE, limits={"points": None}).budgets[0].limit is None


def test_a_list_with_an_unknown_faction_limit_or_setting_is_flagged(wars):
    roster = roster_of(wars, *CORE, faction="nort", limits={"pionts": 5}, settings={"season": "autumn"})
    assert [problem.rule for problem in roster.problems] == [
        "unknown-faction",
        "unknown-limit",
        "bad-setting",
    ]


def test_a_problem_points_at_its_units(wars):
    roster = roster_of(wars, ("captain", ["crown"]), "spearmen", ("spearmen", ["crown"]))
    assert roster.problems[0].units == (roster.units[0].id, roster.units[2].id)


def test_a_grant_that_does_not_suit_the_unit_lapses(wars):
    roster = roster_of(wars, *CORE, ("ogre", ["drillmaster"]))
    assert roster.legal
    assert (roster.units[3].traits, roster.units[3].stats["move"]) == ({}, 6)


def test_an_ability_bought_and_granted_applies_once_and_warns(wars):
    roster = roster_of(wars, *CORE, ("spearmen", ["drillmaster", "shield-wall"]))
    assert roster.units[3].stats["move"] == 4
    assert roster.legal
    assert messages(roster) == ["Spearmen already has Shield Wall. Buying it again adds nothing."]


def test_uses_add_to_those_built_in(wars):
    assert roster_of(wars, ("captain", {"prayer": 2})).units[0].traits["prayer"].count == 3


def test_weapons_follow_the_models_and_their_swaps(wars):
    unit = roster_of(wars, ("spearmen", {"models": 10, "pike": 2, "whetstone": 1})).units[0]
    assert [(w.id, w.count, w.stats, w.price) for w in unit.weapons] == [
        ("spear", 8, {"power": 3}, 1), ("pike", 2, {"power": 4}, 3),
    ]  # fmt: skip


def test_an_effect_can_reach_the_whole_army(wars):
    roster = roster_of(wars, "spearmen", ("captain", ["crown"]), "ogre")
    assert [unit.stats["move"] for unit in roster.units] == [6, 6, 7]


def test_a_faction_comes_from_the_units_and_rules_them_all(wars):
    roster = roster_of(wars, "captain", "spearmen", "huscarls")
    assert roster.faction.id == "north"
    assert [unit.stats["fight"] for unit in roster.units] == [4, 3, 3]
    assert all("hardy" in unit.traits for unit in roster.units)
    assert "lancers" not in [entry.id for entry in roster.offers]
    assert "hardy" not in roster_of(wars, "captain", "lancers").units[0].traits


def test_additions_come_before_multiplications_whatever_the_order(wars):
    for options in (["fierce", "veteran"], ["veteran", "fierce"]):
        assert roster_of(wars, ("captain", options)).units[0].stats["fight"] == 10


def test_a_price_has_its_receipt(wars):
    unit = roster_of(wars, ("spearmen", {"models": 6, "mounted": 1}), settings={"season": "Winter"}).units[0]
    receipt = unit.cost_receipt("points")
    assert [(line.label, line.change, line.result, line.detail) for line in receipt.lines] == [
        ("Spearmen", "0", 0, ""),
        ("Models", "+24", 24, "6 × 4"),
        ("Mounted", "+15", 39, ""),
        ("Winter pay", "× 1.5", 58.5, ""),
    ]
    assert receipt.value == unit.costs["points"] == 58.5


def test_a_stat_has_its_receipt(wars):
    roster = roster_of(wars, ("spearmen", ["drillmaster"]), ("captain", ["crown"]))
    lines = roster.units[0].stat_receipt("move").lines
    assert [(line.label, line.change, line.result) for line in lines] == [
        ("Spearmen", "5", 5), ("Crown", "+1", 6), ("Shield Wall", "−1", 5),
    ]  # fmt: skip


def test_a_what_if_replaces_the_base_before_options_add(wars):
    game = wars.game("border-wars")
    knight = roster_of(wars, ("spearmen", ["mounted"])).army.units[0]
    unit = evaluate_unit(game, knight, what_if={"move": 1, "models": 7}).units[0]
    assert (unit.stats["move"], unit.stats["models"], unit.traits["spear"].count) == (5, 7, 7)


@pytest.mark.parametrize(
    ("unit", "cause"),
    [
        ("{stats: {a: b + 1, b: a}}", "its a depends on itself"),
        ("{cost: 10 / a}", "division by zero"),
        ("{cost: points + 1}", "its cost in Points depends on itself"),
    ],
)
def test_a_rule_that_cannot_be_worked_out_is_a_problem_not_a_crash(tmp_path, unit, cause):
    library = library_of(tmp_path, f"stats: [a, b]\nunits:\n  odd: {unit}")
    message = f"A rule of Odd cannot be worked out: {cause}. Correct it in the catalog."
    assert message in messages(roster_of(library, "odd"))

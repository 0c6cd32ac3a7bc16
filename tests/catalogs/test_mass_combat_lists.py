import pytest

from armybuilder.library import Library
from armybuilder.rules import evaluate
from tests.homebrew import messages

GAME = "mass-combat"
HQ = ("infantry", ["hq"])
TYPES = ["infantry", "scout", "archer", "mage"]
LEADERS = {
    "zayed": {"infantry": (100, 1, 1), "archer": (50, -1, 1)},
    "tansley": {"archer": (75, 0, 2), "scout": (65, -1, 1), "mage": (30, -1, 1)},
    "angir": {"mage": (50, 1, 0), "infantry": (75, 1, -1)},
    "kalinah": {"infantry": (100, 1, 0), "archer": (50, 0, 1)},
    "roslyn": {"scout": (100, 1, 1), "archer": (50, 0, 1)},
}
SPECIALS = [
    "analyze", "backstab", "barrage", "blizzard", "cavalry", "construct", "critical", "crystal-shower",
    "evade", "expedience", "feather-step", "fire-blast", "first-strike", "fleet", "galvanize", "heal",
    "heavy-armor", "inspiration", "lightning-strike", "phalanx", "recovery", "stealth", "swim", "teleport",
    "wings",
]  # fmt: skip
BARRED = {
    "infantry": {"barrage"},
    "scout": {"barrage", "cavalry", "fleet", "heavy-armor", "phalanx"},
    "archer": {"heavy-armor", "phalanx", "swim"},
    "mage": {"barrage", "heavy-armor", "phalanx", "swim"},
}


def traits(unit):
    return {id: trait.count for id, trait in unit.traits.items()}


def leader(**options):
    chosen = {id.replace("_", "-"): count for id, count in options.items()}
    return {"made-up-leader": {"name": "Maugrim", "options": chosen}}


@pytest.mark.parametrize(
    ("unit", "stats", "has"),
    [
        ("infantry", [2, 1, 6, 9, 200], {}),
        ("scout", [2, 1, 5, 7, 200], {"backstab": 1, "feather-step": 1, "stealth": 1}),
        ("archer", [2, 3, 5, 7, 150], {"barrage": 1}),
        ("mage", [1, 4, 8, 4, 100], {"no-melee-counter": 1}),
    ],
)
def test_each_type_has_the_authors_profile_even_when_made_up(army, unit, stats, has):
    own = dict(zip(["attack", "defense", "numbers"], stats[2:], strict=True))
    for one in army(unit, ("made-up-unit", {f"as-{unit}": 1, **own})).units:
        assert (list(one.stats.values()), traits(one)) == (stats, has)
        assert one.tags & set(TYPES) == {unit}
    assert not army(unit, HQ).problems


@pytest.mark.parametrize("name", LEADERS)
@pytest.mark.parametrize("unit", [*TYPES, "astral-construct"])
def test_a_leader_leads_only_some_types_and_gives_each_its_bonus(army, name, unit):
    roster = army((unit, [name]), ("infantry", ["hq", "construct"]))
    assert roster.legal == (unit in LEADERS[name])
    if roster.legal:
        led, plain = roster.units[0].stats, army(unit).units[0].stats
        assert tuple(led[id] - plain[id] for id in ("numbers", "attack", "defense")) == LEADERS[name][unit]


@pytest.mark.parametrize(
    ("unit", "options", "has"),
    [
        ("infantry", ["zayed"], {"analyze": 1, "evade": 1, "phalanx": 1}),
        ("archer", ["zayed", "torrent"], {"analyze": 1, "evade": 1, "barrage": 1, "recovery": 1}),
        ("archer", ["tansley", "heal"], {"fire-blast": 1, "heal": 3, "feather-step": 1, "barrage": 1}),
        ("infantry", ["angir"], {"construct": 1, "crystal-shower": 1, "teleport": 1}),
        ("infantry", ["kalinah"], {"cavalry": 1, "expedience": 1, "critical": 1}),
        ("archer", ["kalinah", "kalinah-barrage"], {"cavalry": 1, "expedience": 1, "barrage": 3}),
        ("archer", ["roslyn"], {"expedience": 1, "first-strike": 1, "barrage": 1}),
    ],
)
def test_what_leaders_grant(army, unit, options, has):
    roster = army((unit, options), HQ)
    assert (traits(roster.units[0]), messages(roster)) == (has, [])


@pytest.mark.parametrize("unit", TYPES)
def test_who_may_buy_each_special_and_where_a_grant_lapses(army, unit):
    bought = {id for id in SPECIALS if not army((unit, [id]), HQ).legal}
    made_up = {id for id in SPECIALS if not army(("made-up-unit", [f"as-{unit}", id]), HQ).legal}
    granted = {id: army((unit, leader(**{id: 1})), HQ) for id in SPECIALS}
    lapsed = {id for id, roster in granted.items() if id not in roster.units[0].traits}
    assert bought == made_up == lapsed == BARRED[unit]
    assert all(roster.legal for roster in granted.values())


@pytest.mark.parametrize(
    ("units", "says"),
    [
        ([("infantry", ["heavy-armor", "fleet"])], "Heavy Armor and Fleet"),
        ([("infantry", ["heavy-armor", "stealth"])], "Heavy Armor and Stealth"),
        ([("infantry", {"heavy-armor": 1, **leader(first_strike=1)})], "Heavy Armor and First Strike"),
        ([("infantry", leader(heavy_armor=1, stealth=1))], "Heavy Armor and Stealth"),
        ([("infantry", ["kalinah", "fleet"])], "Cavalry and Fleet"),
        ([("infantry", ["kalinah", "kalinah-barrage"])], "Kalinah's Barrage"),
        ([("archer", ["kalinah-barrage"])], "Kalinah's Barrage"),
        ([("infantry", {"zayed": 1, **leader()})], "Leader"),
        ([("infantry", ["torrent"]), ("mage", ["torrent"])], "Torrent"),
        ([{"unit": "archer", "count": 2, "options": ["roslyn"]}], "Roslyn"),
        ([("mage", ["angir"]), "astral-construct", "astral-construct"], "Construct"),
        ([("mage", ["angir"]), ("astral-construct", ["muscle", "wings"])], "Muscle"),
        ([("mage", ["angir"]), ("astral-construct", ["critical"])], "Critical"),
    ],
)
def test_what_is_illegal(army, units, says):
    roster = army(*units, HQ)
    assert not roster.legal
    assert says in " ".join(messages(roster))


@pytest.mark.parametrize(
    ("unit", "options", "stats"),
    [
        ("astral-construct", [], [2, 1, 7, 10, 150]),
        ("astral-construct", ["deflection"], [2, 1, 7, 12, 100]),
        ("astral-construct", ["fleet"], [4, 1, 7, 10, 100]),
        ("astral-construct", ["wings"], [3, 1, 7, 10, 100]),
        ("astral-construct", ["swim"], [2, 1, 7, 10, 100]),
        ("mage", ["fleet", "wings"], [4, 3, 8, 4, 100]),
        ("infantry", ["zayed", "phalanx"], [2, 2, 7, 10, 300]),
        ("infantry", {"more-numbers": 8}, [2, 1, 6, 9, 400]),
        ("infantry", leader(numbers_bonus=13, attack_penalty=1, defense_bonus=2), [2, 1, 5, 11, 265]),
        ("made-up-unit", ["as-mage", "cavalry", "angir"], [3, 3, 7, 9, 250]),
    ],
)
def test_stat_changes(army, unit, options, stats):
    roster = army((unit, options), ("infantry", ["hq", "construct"]))
    assert (list(roster.units[0].stats.values()), roster.legal) == (stats, True)


@pytest.mark.parametrize(
    ("attack", "defense", "warnings"),
    [(3, 5, 0), (10, 12, 0), (2, 5, 1), (11, 12, 1), (10, 4, 1), (2, 13, 2)],
)
def test_unusual_base_stats_warn_whatever_the_bonuses(army, attack, defense, warnings):
    roster = army(("made-up-unit", {"attack": attack, "defense": defense, "zayed": 1, "hq": 1}))
    assert [problem.severity for problem in roster.problems] == ["warning"] * warnings


@pytest.mark.parametrize("stat", ["attack", "defense", "numbers"])
def test_a_better_made_up_unit_costs_more(army, stat):
    worse, better = army(("made-up-unit", {stat: 6}), ("made-up-unit", {stat: 10})).units
    assert 0 < worse.costs["points"] < better.costs["points"]


def test_a_list_carries_its_made_up_units_and_leaders_to_a_friend(library, army, tmp_path, monkeypatch):
    mine = army(("made-up-unit", {"as-archer": 1, "numbers": 90, "hq": 1, **leader(heal=2, attack_bonus=1)}))
    library.new(GAME).save(mine.army, tmp_path / "army.yaml")
    monkeypatch.setenv("ARMYBUILDER_HOME", str(tmp_path / "friend"))
    opened = Library().open(tmp_path / "army.yaml")
    theirs = evaluate(opened.game, opened.army)
    assert (theirs.army, theirs.costs, theirs.legal) == (mine.army, mine.costs, True)
    assert "Maugrim" in [choice.name for choice in theirs.units[0].choices]

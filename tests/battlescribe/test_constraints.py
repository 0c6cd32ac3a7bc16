"""Constraints on each kind of owner, and the defaults that their minimums give."""

import pytest

from tests.battlescribe.marches import constraint, modifier, repeat, with_a

ARMY = """
    host(guard(trooper*2(blade*3) shield torch*2 hound*4 gem-a) scout(gem-b*2 rope*3) wing(scout(gem-b*4)))
    raid(guard(trooper*2(blade*3) shield torch*2 hound*4 gem-a) scout(gem-b*2 rope*3))
"""
ONE = "host(guard(trooper*2(blade*3) gem-a) guard(trooper*3) scout(gem-b*2) wing(scout))"
DEEP, FORCES, PERCENT = {"deep": True}, {"forces": True}, {"percent": True}
MEASURES = {  # the owner, its scope and flags, an army, and what the constraint finds there
    "an option in its parent": ("trooper", "parent", {}, ARMY, 2),
    "an option of each model": ("blade", "parent", {}, ARMY, 3),
    "a member of a group": ("torch", "parent", {}, ARMY, 2),
    "a group": ("kit", "parent", {}, ARMY, 7),
    "a group, as self": ("kit", "self", {}, ARMY, 7),
    "an inner group": ("pets", "parent", {}, ARMY, 4),
    "a link to a group": ("bag", "parent", {}, "host(scout(rope*3))", 3),
    "a group's cost": ("kit", "parent", {"field": "pts"}, ARMY, 21),
    "a unit in its parent": ("scout", "parent", {}, ARMY, 1),
    "a unit in its force": ("scout", "force", {}, ARMY, 1),
    "a unit in the roster": ("scout", "roster", {}, ARMY, 2),
    "a unit in the roster's child forces": ("scout", "roster", FORCES, ARMY, 3),
    "an option in the roster": ("blade", "roster", DEEP, ARMY, 12),
    "an option in a force": ("trooper", "force", DEEP, "host(guard(trooper*2) guard(trooper*3))", 5),
    "an option in an entry above": ("blade", "guard", DEEP, ARMY, 6),
    "an option in its unit": ("blade", "root-entry", DEEP, ARMY, 6),
    "a unit's own options": ("guard", "self", {}, ARMY, 10),
    "a unit's own cost": ("guard", "self", {"field": "pts"} | DEEP, "host(guard(trooper*2(blade*3)))", 20),
    "units' costs": ("guard", "roster", {"field": "pts"}, ARMY, 20),
    "units' costs with their options": ("guard", "roster", {"field": "pts"} | DEEP, ARMY, 92),
    "shared, by every link": ("gem-a", "roster", DEEP | {"shared": True}, ARMY, 6),
    "not shared, by one link": ("gem-a", "roster", DEEP | {"shared": False}, ARMY, 2),
    "a shared entry": ("gem", "roster", DEEP | FORCES, ARMY, 10),
    "a slot": ("host-core", "parent", {}, ONE, 2),
    "a slot without child forces": ("host-elite", "force", {}, ONE, 1),
    "a slot with child forces": ("host-elite", "force", FORCES, ONE, 2),
    "a slot's cost": ("host-core", "parent", {"field": "pts"} | DEEP, ONE, 41),
    "a category that is a slot": ("core", "roster", {}, ARMY, 2),
    "a category that is no slot": ("flying", "roster", FORCES, ARMY, 3),
    "a force's units": ("host", "self", {}, ONE, 3),
    "a force's cost": ("raid", "self", {"field": "pts"} | DEEP, ARMY, 79),
    "forces of a kind": ("raid", "roster", {"field": "forces"}, "host raid raid", 2),
    "child forces": ("wing", "parent", {"field": "forces"}, "host(wing wing) host(wing wing)", 2),
    "a share of the units": ("scout", "force", PERCENT, "host(scout guard guard guard)", 25),
    "a share of what is spent": ("scout", "force", {"field": "pts"} | PERCENT, "host(scout guard guard guard)", 40),
    "a share of the limit": ("host-elite", "roster", {"field": "limit::pts"} | PERCENT, "host(scout guard)", 4),
}  # fmt: skip


@pytest.mark.parametrize(("owner", "scope", "flags", "army", "found"), MEASURES.values(), ids=MEASURES)
def test_a_constraint_holds_up_to_its_edge(play, owner, scope, flags, army, found):
    bounds = {
        "min-met": ("min", found),
        "max-met": ("max", found),
        "exactly-met": ("exactly", found),
        "min-broken": ("min", found + 1),
        "max-broken": ("max", found - 1),
        "exactly-more": ("exactly", found + 1),
        "exactly-fewer": ("exactly", found - 1),
    }
    for id, (type, value) in bounds.items():
        played = play({owner: {"constraints": [constraint(type, value, scope, id=id, **flags)]}}, army, 500)
        assert set(played.broken) == (set() if id.endswith("met") else {f"{owner}/{id}"})


def limited(owner, *constraints, **more):
    return {owner: {"constraints": list(constraints), **more}}


@pytest.mark.parametrize(
    ("owner", "army", "asked"),
    [
        ("flag", "host(guard)", True),
        ("kit", "host(guard)", True),
        ("scout", "host", True),
        ("host-elite", "host", True),
        ("host-elite", "raid", False),
        ("blade", "host(guard(trooper))", True),
        ("blade", "host(guard)", False),
    ],
)
def test_a_minimum_is_asked_for_once_the_parent_is_there(play, owner, army, asked):
    assert play(limited(owner, constraint("min", 1)), army).broken == ([f"{owner}/limit"] if asked else [])


def test_a_force_that_must_be_there_is_asked_for(play):
    rules = limited("raid", constraint("min", 1, "roster", field="forces"))
    assert play(rules, "host").broken == ["raid/limit"]
    assert play(rules, "host raid").broken == []


@pytest.mark.parametrize(("forces", "legal"), [(False, True), (True, False)])
def test_a_forces_limit_counts_its_child_forces_only_if_told(play, forces, legal):
    rules = limited("host", constraint("max", 1, "self", forces=forces))
    assert play(rules, "host(guard wing(scout))").legal == legal


def test_a_constraint_looks_no_deeper_than_it_is_told(play):
    army = "host(guard(trooper*2))"
    assert play(limited("trooper", constraint("max", 1, "force")), army).broken == []
    assert play(limited("trooper", constraint("max", 1, "force", deep=True)), army).broken == [
        "trooper/limit"
    ]


def test_a_constraint_whose_scope_is_not_above_it_does_not_apply(play):
    rules = limited("gem", constraint("min", 1, "scout"))
    assert play(rules, "host(guard)").broken == []
    assert play(rules, "host(scout)").broken == ["gem/limit"]


def test_a_link_has_its_targets_constraints_and_its_own(play):
    rules = limited("gem", constraint("max", 2)) | limited("gem-a", constraint("max", 1))
    assert play(rules, "host(guard(gem-a) scout(gem-b*2))").broken == []
    assert play(rules, "host(guard(gem-a*2))").broken == ["gem-a/limit"]
    assert play(rules, "host(guard(gem-a*3))").broken == ["gem-a/limit", "gem/limit"]


def test_an_entrys_category_link_may_have_a_constraint(play):
    link = {"id": "oath", "targetId": "sworn", "constraints": [constraint("max", 1, "force")]}
    assert play({"guard": {"categoryLinks": [link]}}, "host(guard scout)").broken == []
    assert play({"guard": {"categoryLinks": [link]}}, "host(guard guard)").broken == ["oath/limit"]


def test_a_breach_is_told_once_for_each_scope_and_points_to_its_units(play):
    army = "host(guard(flag*2) scout guard(flag) guard(flag*2))"
    in_each = play(limited("flag", constraint("max", 1)), army)
    assert in_each.broken == ["flag/limit", "flag/limit"]
    assert in_each.blamed == [0, 3]
    in_all = play(limited("flag", constraint("max", 1, "roster", deep=True)), army)
    assert in_all.broken == ["flag/limit"]
    assert in_all.blamed == [0, 2, 3]


@pytest.mark.parametrize(("value", "negative", "legal"), [(-1, False, True), (0, False, False), (-1, True, False)])  # fmt: skip
def test_minus_one_is_no_limit_unless_it_is_meant(play, value, negative, legal):
    assert play(limited("flag", constraint("max", value) | {"negative": negative}), "host(guard(flag))").legal == legal  # fmt: skip


@pytest.mark.parametrize(("type", "value", "most"), [("set", 5, 5), ("increment", 1, 3), ("decrement", 1, 1), ("multiply", 2, 4)])  # fmt: skip
def test_a_modifier_moves_a_maximum_of_two(play, type, value, most):
    rules = limited("torch", constraint("max", 2), modifiers=[modifier(type, "limit", value, with_a("flag"))])
    assert play(rules, f"host(guard(flag torch*{most}))").legal
    assert not play(rules, f"host(guard(flag torch*{most + 1}))").legal
    assert play(rules, "host(guard(torch*2))").legal
    assert not play(rules, "host(guard(torch*3))").legal


@pytest.mark.parametrize(("type", "before", "after"), [("max", 0, -1), ("min", 2, 0)])
def test_a_modifier_turns_a_constraint_off_or_on(play, type, before, after):
    off = limited(
        "torch", constraint(type, before), modifiers=[modifier("set", "limit", after, with_a("flag"))]
    )
    assert play(off, "host(guard(flag torch))").legal
    assert not play(off, "host(guard(torch))").legal
    on = limited(
        "torch", constraint(type, after), modifiers=[modifier("set", "limit", before, with_a("flag"))]
    )
    assert not play(on, "host(guard(flag torch))").legal
    assert play(on, "host(guard(torch))").legal


@pytest.mark.parametrize(("troopers", "legal"), [(9, False), (10, True)])
def test_one_for_every_five(play, troopers, legal):
    one_more = modifier("increment", "limit", 1, repeats=[repeat(5, "trooper")])
    rules = limited("torch", constraint("max", 0), modifiers=[one_more])
    assert play(rules, f"host(guard(torch*2 trooper*{troopers}))").legal == legal


def test_a_modifier_moves_only_its_own_entrys_constraint_of_that_id(play):
    rules = limited("torch", constraint("max", 1), modifiers=[modifier("set", "limit", 5)])
    rules |= limited("shield", constraint("max", 1))
    assert play(rules, "host(guard(torch*2 shield*2))").broken == ["shield/limit"]


def test_a_collective_options_limit_is_for_each_model(play):
    rules = limited("blade", constraint("max", 1), collective=True)
    assert play(rules, "host(guard(trooper*3(blade)))").legal
    assert play(rules, "host(guard(trooper*3(blade)))").costs["pts"] == 19
    assert not play(rules, "host(guard(trooper*3(blade*2)))").legal


@pytest.mark.parametrize(("collective", "stacks"), [(True, [3]), (False, [1, 1, 1])])
def test_models_are_one_stack_only_if_all_their_options_are_collective(play, collective, stacks):
    rules = {"blade": {"collective": True}, "badge": {"collective": collective}}
    assert play(rules, "host(guard)").choose("trooper", 3).stacks == stacks


def test_a_constraint_may_bring_its_own_words(play):
    rules = limited("flag", constraint("max", 1) | {"message": "One {this} is plenty."})
    assert play(rules, "host(guard(flag*2))").messages == ["Guard: One Flag is plenty."]


def test_an_unknown_kind_of_constraint_is_named(play):
    assert "roughly" in play(limited("flag", constraint("roughly", 1)), "host(guard(flag))").messages[0]


@pytest.mark.parametrize(
    ("limit", "broken"), [(10, []), (9, ["budget"]), (0, ["budget"]), (-1, []), (None, [])]
)
def test_the_rosters_cost_limit(play, limit, broken):
    assert play({}, "host(guard)", limit).broken == broken


AT_LEAST_TWO = constraint("min", 2)
DEFAULTS = {
    "none": ({}, {}),
    "a minimum": (limited("torch", AT_LEAST_TWO), {"Torch": 2}),
    "a minimum within a minimum": (limited("trooper", AT_LEAST_TWO) | limited("blade", constraint("min", 1)), {"Trooper": 2, "Blade": 1}),
    "a modified minimum": (limited("torch", AT_LEAST_TWO, modifiers=[modifier("increment", "limit", 1)]), {"Torch": 3}),
    "a hidden minimum": (limited("torch", AT_LEAST_TWO, hidden=True), {}),
    "a minimum of the whole roster": (limited("torch", constraint("min", 2, "roster", deep=True)), {}),
    "a group's default": (limited("kit", AT_LEAST_TWO, defaultSelectionEntryId="torch"), {"Torch": 2}),
    "a group with no default": (limited("kit", AT_LEAST_TWO), {}),
    "a member's minimum counts for its group": (limited("kit", AT_LEAST_TWO, defaultSelectionEntryId="torch") | limited("shield", constraint("min", 1)), {"Shield": 1, "Torch": 1}),
    "a default amount": ({"torch": {"defaultAmount": 3}}, {"Torch": 3}),
    "a modified default amount": ({"torch": {"modifiers": [modifier("set", "defaultAmount", 2)]}}, {"Torch": 2}),
}  # fmt: skip


@pytest.mark.parametrize(("rules", "chosen"), DEFAULTS.values(), ids=DEFAULTS)
def test_a_new_unit_takes_defaults_and_a_saved_one_does_not(play, rules, chosen):
    assert play(rules, "host").add_unit("guard").chosen == chosen
    assert play(rules, "host(guard)").chosen == {}


def test_a_new_force_takes_the_units_that_it_must_have(play):
    played = play(limited("scout", AT_LEAST_TWO), "").add_force("host")
    assert [unit.name for unit in played.units] == ["Scout", "Scout"]


@pytest.mark.parametrize(("imports", "exported", "offered"), [(True, True, True), (True, False, False), (False, True, False)])  # fmt: skip
def test_a_linked_catalogues_units_are_offered_if_both_sides_agree(play, imports, exported, offered):
    rules = {
        "vault": {"selectionEntries": [{"id": "golem", "name": "Golem", "type": "unit", "import": exported}]},
        "north": {"catalogueLinks": [{"id": "l", "targetId": "vault", "importRootEntries": imports}]},
    }
    assert ("Golem" in play(rules, "host").offered_units) == offered
    assert "Golem" not in play(rules, "south:host").offered_units


@pytest.mark.parametrize(
    ("limit", "broken", "remedy"),
    [
        (25, ["budget"], "Cut 5."),
        (28, ["budget", "host/limit"], "Cut 2, or raise the limit."),
        (30, ["host/limit"], "Remove five."),
    ],
)
def test_a_forces_cap_is_told_unless_it_repeats_the_lists_limit(play, limit, broken, remedy):
    cap = constraint("max", 25, "self", field="pts", deep=True)
    played = play({"host": {"constraints": [cap]}}, "host(guard scout)", limit)
    assert (played.broken, played.problems[0].remedy) == (broken, remedy)

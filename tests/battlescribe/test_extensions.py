"""What New Recruit adds to conditions, modifiers and constraints, and what becomes of words that are new."""

import pytest

from tests.battlescribe.marches import condition, constraint, modifier, with_a

ARMY = "host(guard(flag trooper*3 torch*2) scout wing(scout))"
YES, NO = with_a("scout"), with_a("hound")
TROOPERS, TORCHES = condition("atLeast", 9, "trooper"), condition("atLeast", 9, "torch")


def group(type, *conditions, **more):
    return {"conditionGroups": [{"type": type, "conditions": list(conditions), **more}]}


def local(type, value, child, repeats=1):
    each = {"conditions": [condition("instanceOf", 1, child, "self")], "repeats": repeats}
    return condition(type, value, None, "roster", deep=True, forces=True) | each


GATES = {  # how often the flag's modifier applies
    "not, of one that holds": (group("not", YES), 0),
    "not, of one that fails": (group("not", NO), 1),
    "not all": (group("not", YES, NO), 1),
    "never": ({"conditions": [condition("never", 1, "any")]}, 0),
    "always": ({"conditions": [condition("always", 1, "hound")]}, 1),
    "a group that never holds": (group("never", YES), 0),
    "more troopers than torches": (group("greater", TROOPERS, TORCHES), 1),
    "fewer troopers than torches": (group("less", TROOPERS, TORCHES), 0),
    "a sum": (group("equal", TROOPERS, **group("add", TORCHES, condition("atLeast", 9, "flag"))), 1),
    "a product": (group("equal", TROOPERS, **group("multiply", TORCHES, TORCHES)), 0),
    "a local group repeats": ({"localConditionGroups": [local("atLeast", 1, "flying")]}, 2),
    "unless it is in a group": (group("and", localConditionGroups=[local("atLeast", 1, "flying")]), 1),
    "or asks for few": ({"localConditionGroups": [local("lessThan", 1, "sworn")]}, 1),
    "one local group less another": (
        {"localConditionGroups": [local("always", 1, "model"), local("always", 1, "flying", repeats=-1)]},
        1,
    ),
    "its parent sits within its force": ({"conditions": [condition("instanceOf", 1, "host")]}, 1),
    "but not in a force beside it": ({"conditions": [condition("instanceOf", 1, "wing")]}, 0),
}


@pytest.mark.parametrize(("gate", "marks"), GATES.values(), ids=GATES)
def test_a_gate(play, gate, marks):
    played = play({"flag": {"modifiers": [modifier("increment", "marks", 1) | gate]}}, ARMY)
    assert played.costs["marks"] == marks
    assert played.messages == []


@pytest.mark.parametrize(
    ("scope", "label", "marks"), [("force", "host", 1), ("primary-catalogue", "north", 0)]
)
def test_a_force_sits_within_the_force_around_it_but_keeps_its_own_faction(play, scope, label, marks):
    mark = modifier("increment", "marks", 1, condition("instanceOf", 1, label, scope))
    assert play({"scout": {"modifiers": [mark]}}, "host(south:wing(scout))").costs["marks"] == marks


@pytest.mark.parametrize(
    ("scope", "forces", "points"),
    [("force", False, 110), ("force", True, 1130), ("roster", False, 110), ("roster", True, 1130)],
)
@pytest.mark.parametrize("deep", [False, True])
def test_a_condition_sees_a_forces_own_cost(play, scope, forces, points, deep):
    test = condition("equalTo", points, "any", scope, field="pts", deep=deep, forces=forces)
    rules = {
        "host": {"costs": [{"typeId": "pts", "value": 100}]},
        "wing": {"costs": [{"typeId": "pts", "value": 1000}]},
        "guard": {"modifiers": [modifier("increment", "marks", 1, test)]},
    }
    assert play(rules, "host(guard wing(scout))").costs["marks"] == 1


@pytest.mark.parametrize(("army", "top", "inner"), [("host", ["Host"], []), ("host(scout)", ["Host", "Raid"], ["Wing"])])  # fmt: skip
def test_a_force_that_a_modifier_shows_is_offered(play, army, top, inner):
    shown = {"hidden": True, "modifiers": [modifier("set", "hidden", False, YES)]}
    played = play({"raid": shown, "wing": shown}, army)
    assert played.offered_forces() == top
    assert played.offered_forces(within=1) == inner


def test_a_sub_type_is_counted_and_is_a_scope(play):
    mark = modifier("increment", "marks", 1, condition("atLeast", 1, "badge", "mount"), with_a("mount"))
    rules = {"trooper": {"subType": "mount"}, "blade": {"modifiers": [mark]}}
    assert play(rules, "host(guard(trooper(blade badge) trooper(blade)))").costs["marks"] == 1


def test_a_header_leaves_the_catalog_once_it_is_taken(play):
    hide = modifier("set", "hidden", True, YES, condition("instanceOf", 1, "header", "self"))
    played = play({"scout": {"modifiers": [hide]}}, "host(scout)")
    assert played.offered_units == ["Guard"]
    assert played.legal


@pytest.mark.parametrize(("catalogue", "points"), [({"type": "catalogue"}, 8), ({}, 7)])
def test_new_recruit_sets_before_it_adds(play, catalogue, points):
    changes = [modifier("increment", "pts", 1), modifier("set", "pts", 7)]
    assert play({"north": catalogue, "guard": {"modifiers": changes}}, "host(guard)").costs["pts"] == points


@pytest.mark.parametrize(("type", "points"), [("modulo", 1), ("power", 1000)])
def test_more_arithmetic(play, type, points):
    assert play({"guard": {"modifiers": [modifier(type, "pts", 3)]}}, "host(guard)").costs["pts"] == points


@pytest.mark.parametrize(
    ("affects", "marks"),
    [("entries.costs", 1), ("entries.recursive.unit.costs", 1), ("entries.forces.recursive.unit.costs", 2)],
)
def test_a_modifier_affects_costs_in_child_forces_only_if_told(play, affects, marks):
    rules = {"host": {"modifiers": [modifier("increment", "marks", 1, affects=affects)]}}
    assert play(rules, "host(guard(flag) wing(scout))").costs["marks"] == marks


@pytest.mark.parametrize(("before", "after"), [(1, 2), (-1, 1)])
def test_a_modifier_affects_constraints(play, before, after):
    rules = {
        "torch": {"constraints": [constraint("max", before)]},
        "flag": {
            "modifiers": [modifier("set", "limit", after, scope="parent", affects="entries.constraints")]
        },
    }
    assert play(rules, "host(guard(torch*2))").legal == (before == -1)
    assert play(rules, "host(guard(torch*2 flag))").legal == (after == 2)


@pytest.mark.parametrize(
    ("army", "legal"), [("host(guard(torch*2 flag))", True), ("host(guard(torch*3))", False)]
)
def test_a_constraint_on_itself_may_name_what_it_counts(play, army, legal):
    most = constraint("max", 2, "self") | {"childId": "torch"}
    assert play({"guard": {"constraints": [most]}}, army).legal == legal


def test_a_units_least_cost_is_not_asked_of_a_list_without_it(play):
    rules = {"guard": {"constraints": [constraint("min", 15, "self", field="pts", deep=True)]}}
    assert play(rules, "host(scout)").legal
    assert not play(rules, "host(guard)").legal


def test_a_constraints_message_fills_its_placeholders(play):
    text = "**{self}**, {group}, {parent}, {force}, {flying}: {current} {field} in {scope}, {difference} over {value}{%} {x}"
    played = play(
        {"torch": {"constraints": [constraint("max", 1) | {"message": text}]}}, "host(guard(torch*3))"
    )
    assert played.messages == ["Torch, Kit, Guard, Host, Flying: 3 selections in Guard, 2 over 1 {x}"]


def test_a_modifiers_message_fills_its_placeholders(play):
    played = play(
        {"flag": {"modifiers": [modifier("add", "error", "{self} of {unit}")]}}, "host(guard(flag))"
    )
    assert played.messages == ["Flag of Guard"]


NEW_WORDS = {
    "an entry's attribute": {"guard": {"warp": 1}},
    "an entry's type": {"flag": {"type": "warp"}},
    "an entry's sub-type": {"flag": {"subType": "warp"}},
    "an entry's part": {"guard": {"warps": [{"id": "one"}]}},
    "a flag": {"flag": {"collective": "warp"}},
    "a group's attribute": {"kit": {"warp": 1}},
    "a force's attribute": {"host": {"warp": 1}},
    "a category's attribute": {"core": {"warp": 1}},
    "a cost": {"flag": {"costs": [{"typeId": "pts", "value": "warp"}]}},
    "a modifier's price": {"guard": {"modifiers": [modifier("set", "pts", "warp")]}},
    "a modifier's attribute": {"guard": {"modifiers": [modifier("set", "pts", 1, warp=True)]}},
    "a way to hide": {"guard": {"modifiers": [modifier("warp", "hidden", True)]}},
    "a condition's attribute": {"guard": {"modifiers": [modifier("set", "pts", 1, YES | {"warp": 1})]}},
    "a constraint's value": {"guard": {"constraints": [constraint("min", "warp")]}},
    "a profile's modifier": {"body": {"modifiers": [modifier("warp", "move", 1)]}},
    "a rule's condition": {"steady": {"modifiers": [modifier("set", "name", "Firm", condition("warp", 1, "flag"))]}},
    "an army's rule": {"north": {"rules": [{"id": "oath", "name": "Oath", "warp": 1}]}},
    "an association's scope": {"guard": {"associations": [{"id": "tie", "scope": "warp"}]}},
}  # fmt: skip


@pytest.mark.parametrize("rules", NEW_WORDS.values(), ids=NEW_WORDS)
def test_a_word_that_is_not_known_is_named_in_a_warning(play, rules):
    played = play(rules, "host(guard(flag))")
    assert "“warp" in " ".join(played.messages)
    assert played.legal


@pytest.mark.parametrize(("system", "limit"), [({"type": "gameSystem"}, None), ({}, 0)])
def test_a_default_limit_of_zero_is_none_only_for_new_recruit(play, system, limit):
    assert play({"marches": system, "pts": {"defaultCostLimit": 0}}, "host").default_limit == limit


def test_a_crowded_force_says_that_it_counts_units(play):
    played = play({"host": {"constraints": [constraint("max", 1, "self")]}}, "host(guard scout)")
    assert played.messages == ["Host, units: 2 of at most 1. Remove one."]

"""Conditions, scopes and repeats. Each case gives its owner marks, a cost that nothing else has."""

import pytest

from tests.battlescribe.marches import condition, modifier, repeat, with_a


@pytest.fixture
def marks(play):
    """How often a modifier with these conditions or repeats applies to `owner`."""

    def marks(owner, army, limit=None, **gate):
        played = play({owner: {"modifiers": [modifier("increment", "marks", 1) | gate]}}, army, limit)
        assert [rule for rule in played.broken if rule != "budget"] == []
        return played.costs["marks"]

    return marks


@pytest.mark.parametrize("troopers", [1, 2, 3])
@pytest.mark.parametrize(
    ("type", "holds_for"),
    [("atLeast", {2, 3}), ("atMost", {1, 2}), ("equalTo", {2}), ("notEqualTo", {1, 3}), ("lessThan", {1}), ("greaterThan", {3})],
)  # fmt: skip
def test_a_comparison_with_two(marks, type, holds_for, troopers):
    given = marks("flag", f"host(guard(flag trooper*{troopers}))", conditions=[condition(type, 2, "trooper")])
    assert given == (1 if troopers in holds_for else 0)


# The flag and the badge are each there once. Every scope holds another number of troopers.
ARMY = """
    host(
        guard(flag trooper(badge blade*2) trooper*2(blade*3) shield torch*2 hound*4 gem-a)
        guard(trooper*4)
        scout(gem-b*2 rope*3)
        wing(guard(trooper*8))
    )
    raid(guard(trooper*16))
    south:raid(guard(trooper*32))
"""
DEEP, FORCES = {"deep": True}, {"forces": True}
COUNTS = {  # the owner, what it counts, its scope, its flags, and the answer
    "self holds its children": ("scout", "any", "self", {}, 5),
    "self is not among them": ("scout", "scout", "self", {}, 0),
    "parent": ("flag", "trooper", "parent", {}, 3),
    "parent holds the owner": ("flag", "flag", "parent", {}, 1),
    "parent is the nearest": ("badge", "blade", "parent", {}, 2),
    "parent skips groups": ("shield", "trooper", "parent", {}, 3),
    "parent of a unit is its force": ("scout", "guard", "parent", {}, 2),
    "parent, children only": ("flag", "blade", "parent", {}, 0),
    "parent, deep, multiplies stacks": ("flag", "blade", "parent", DEEP, 8),
    "force": ("flag", "guard", "force", {}, 2),
    "force, units only": ("flag", "trooper", "force", {}, 0),
    "force, deep": ("flag", "trooper", "force", DEEP, 7),
    "force and its child forces": ("flag", "guard", "force", FORCES, 3),
    "force and its child forces, deep": ("flag", "trooper", "force", DEEP | FORCES, 15),
    "roster": ("flag", "guard", "roster", {}, 4),
    "roster, units only": ("flag", "trooper", "roster", {}, 0),
    "roster, deep": ("flag", "trooper", "roster", DEEP, 55),
    "roster and child forces": ("flag", "guard", "roster", FORCES, 5),
    "roster and child forces, deep": ("flag", "trooper", "roster", DEEP | FORCES, 63),
    "primary-category": ("flag", "unit", "primary-category", {}, 2),
    "primary-category of another slot": ("scout", "unit", "primary-category", {}, 1),
    "primary-catalogue": ("flag", "trooper", "primary-catalogue", DEEP | FORCES, 31),
    "root-entry": ("badge", "trooper", "root-entry", {}, 3),
    "an entry's id": ("badge", "blade", "guard", DEEP, 8),
    "the owner's own id": ("scout", "gem", "scout", {}, 2),
    "a force's id": ("badge", "guard", "host", {}, 2),
    "a category's id": ("badge", "trooper", "core", {}, 3),
    "an id that is not above": ("badge", "any", "scout", {}, 0),
    "unit": ("badge", "blade", "unit", DEEP, 8),
    "model": ("badge", "blade", "model", {}, 2),
    "model, with none above": ("flag", "any", "model", {}, 0),
    "model-or-unit finds a model": ("badge", "blade", "model-or-unit", DEEP, 2),
    "model-or-unit finds a unit": ("flag", "blade", "model-or-unit", DEEP, 8),
    "unit-self": ("scout", "gem", "unit-self", {}, 2),
    "any": ("flag", "any", "parent", {}, 12),
    "units": ("flag", "unit", "force", DEEP, 3),
    "models": ("flag", "model", "parent", {}, 3),
    "upgrades": ("flag", "upgrade", "parent", {}, 9),
    "a primary category": ("flag", "core", "force", {}, 2),
    "another category": ("flag", "flying", "force", {}, 1),
    "a group, with the groups in it": ("flag", "kit", "parent", {}, 7),
    "an inner group": ("flag", "pets", "parent", {}, 4),
    "a shared entry, by every link": ("flag", "gem", "force", DEEP, 3),
    "one link to it": ("flag", "gem-b", "force", DEEP, 2),
    "a shared group": ("flag", "tools", "force", DEEP, 3),
    "a link to a group matches nothing": ("flag", "bag", "force", DEEP, 0),
    "forces of one kind": ("flag", "raid", "roster", {"field": "forces"}, 2),
    "forces, with child forces": ("flag", "any", "roster", {"field": "forces"} | FORCES, 4),
    "forces in a force": ("flag", "wing", "force", {"field": "forces"}, 1),
    "a cost": ("flag", "trooper", "parent", {"field": "pts"}, 6),
    "a cost, deep": ("flag", "trooper", "parent", {"field": "pts"} | DEEP, 14),
    "a cost, deep, counts nothing twice": ("scout", "any", "self", {"field": "pts"} | DEEP, 13),
    "a force's whole cost": ("flag", "any", "force", {"field": "pts"} | DEEP, 101),
    "the roster's limit": ("flag", "any", "roster", {"field": "limit::pts"}, 900),
}


@pytest.mark.parametrize(("owner", "child", "scope", "flags", "count"), COUNTS.values(), ids=COUNTS)
def test_conditions_and_repeats_count_alike(marks, owner, child, scope, flags, count):
    assert marks(owner, ARMY, 900, conditions=[condition("atLeast", count, child, scope, **flags)]) == 1
    assert marks(owner, ARMY, 900, conditions=[condition("atLeast", count + 1, child, scope, **flags)]) == 0
    assert marks(owner, ARMY, 900, repeats=[repeat(1, child, scope, **flags)]) == count


def test_a_stack_counts_the_options_of_all_its_models(marks):
    army = "host(guard(trooper*2(blade*3)))"
    assert marks("trooper", army, conditions=[condition("equalTo", 6, "blade", "self")]) == 2
    assert marks("trooper", army, conditions=[condition("equalTo", 3, "blade", "self")]) == 0


@pytest.mark.parametrize(("child", "value", "given"), [("blade", 2, 1), ("blade", 3, 0), ("trooper", 3, 1), ("trooper", 4, 0)])  # fmt: skip
def test_one_ancestor_that_has_enough_will_do(marks, child, value, given):
    assert marks("badge", ARMY, conditions=[condition("atLeast", value, child, "ancestor")]) == given


@pytest.mark.parametrize(
    ("scope", "is_a", "is_not_a"),
    [
        ("self", "badge", "trooper"),
        ("self", "upgrade", "model"),
        ("parent", "trooper", "guard"),
        ("parent", "model", "unit"),
        ("ancestor", "trooper", "badge"),
        ("ancestor", "guard", "scout"),
        ("ancestor", "core", "elite"),
        ("root-entry", "guard", "trooper"),
        ("primary-category", "core", "elite"),
        ("force", "host", "raid"),
        ("primary-catalogue", "north", "south"),
    ],
)
def test_instance_of_asks_what_the_scope_is(marks, scope, is_a, is_not_a):
    assert marks("badge", ARMY, conditions=[condition("instanceOf", 99, is_a, scope)]) == 1
    assert marks("badge", ARMY, conditions=[condition("instanceOf", 0, is_not_a, scope)]) == 0
    assert marks("badge", ARMY, conditions=[condition("notInstanceOf", 0, is_a, scope)]) == 0
    assert marks("badge", ARMY, conditions=[condition("notInstanceOf", 99, is_not_a, scope)]) == 1


def test_the_roster_is_an_instance_of_nothing(marks):
    assert marks("badge", ARMY, conditions=[condition("instanceOf", 1, "host", "roster")]) == 0


@pytest.mark.parametrize("scope", ["model", "scout"])
def test_a_scope_that_is_not_above_is_an_instance_of_nothing(marks, scope):
    assert marks("flag", ARMY, conditions=[condition("instanceOf", 1, scope, scope)]) == 0


def test_a_keyword_is_not_the_primary_category(marks):
    assert marks("scout", ARMY, conditions=[condition("instanceOf", 1, "flying", "primary-category")]) == 0
    assert marks("scout", ARMY, conditions=[condition("instanceOf", 1, "flying", "self")]) == 1


def test_a_condition_with_nothing_to_count_is_false(marks):
    assert marks("flag", ARMY, conditions=[condition("atLeast", 0, None)]) == 0


@pytest.mark.parametrize(("limit", "given"), [(None, 1), (0, 0)])
def test_no_limit_reads_as_less_than_zero(marks, limit, given):
    unlimited = condition("lessThan", 0, "any", "roster", field="limit::pts")
    assert marks("flag", ARMY, limit, conditions=[unlimited]) == given


@pytest.mark.parametrize(("field", "share"), [("selections", 25), ("pts", 40), ("limit::pts", 10)])
def test_a_percentage_is_of_all_that_could_be_counted(marks, field, share):
    def given(percent):
        at_least = condition("atLeast", percent, "scout", "force", field=field, percent=True)
        return marks("scout", "host(scout guard guard guard)", 200, conditions=[at_least])

    assert given(share) == 1
    assert given(share + 1) == 0


YES, NO = with_a("flag"), with_a("scout")


def group(type, *conditions, **more):
    return {"type": type, "conditions": list(conditions), **more}


GROUPS = {
    "and of both": (group("and", YES, YES), 1),
    "and of the first": (group("and", YES, NO), 0),
    "and of the last": (group("and", NO, YES), 0),
    "or of both": (group("or", YES, YES), 1),
    "or of the first": (group("or", YES, NO), 1),
    "or of the last": (group("or", NO, YES), 1),
    "or of neither": (group("or", NO, NO), 0),
    "a true or in an and": (group("and", YES, conditionGroups=[group("or", NO, YES)]), 1),
    "a false or in an and": (group("and", YES, conditionGroups=[group("or", NO, NO)]), 0),
    "a true and in an or": (group("or", NO, conditionGroups=[group("and", YES, YES)]), 1),
    "a false and in an or": (group("or", NO, conditionGroups=[group("and", YES, NO)]), 0),
    "count under its min": (group("count", YES, NO, NO, NO, min=2, max=3), 0),
    "count at its min": (group("count", YES, YES, NO, NO, min=2, max=3), 1),
    "count at its max": (group("count", YES, YES, YES, NO, min=2, max=3), 1),
    "count over its max": (group("count", YES, YES, YES, YES, min=2, max=3), 0),
    "count with no max": (group("count", YES, YES, YES, min=2), 1),
}


@pytest.mark.parametrize(("conditions", "given"), GROUPS.values(), ids=GROUPS)
def test_a_condition_group(marks, conditions, given):
    assert marks("flag", "host(guard(flag))", conditionGroups=[conditions]) == given


@pytest.mark.parametrize(("first", "second", "grouped", "given"), [(YES, YES, YES, 1), (NO, YES, YES, 0), (YES, NO, YES, 0), (YES, YES, NO, 0)])  # fmt: skip
def test_all_that_is_on_a_modifier_must_hold(marks, first, second, grouped, given):
    gate = {"conditions": [first, second], "conditionGroups": [group("or", grouped)]}
    assert marks("flag", "host(guard(flag))", **gate) == given


@pytest.mark.parametrize(("value", "given"), [(2, 1), (3, 0)])
def test_a_local_group_counts_the_selections_that_each_pass(marks, value, given):
    flagged = condition("atLeast", value, "guard", "force") | {"conditions": [condition("atLeast", 1, "flag", "self")]}  # fmt: skip
    assert (
        marks("scout", "host(scout guard(flag) guard guard(flag))", localConditionGroups=[flagged]) == given
    )


@pytest.mark.parametrize(("guards", "given"), [(2, 0), (3, 1), (4, 2)])
def test_before_counts_only_earlier_selections(marks, guards, given):
    third_on = condition("atLeast", 2, "guard", "force") | {"conditions": [condition("before", 1, "any", "self")]}  # fmt: skip
    assert marks("guard", f"host({'guard ' * guards})", localConditionGroups=[third_on]) == given


REPEATS = {  # by the number of troopers
    "rounds down": ([repeat(3, "trooper")], {0: 0, 2: 0, 3: 1, 5: 1, 6: 2}),
    "rounds up": ([repeat(3, "trooper", round_up=True)], {0: 0, 1: 1, 3: 1, 4: 2}),
    "several times for each": ([repeat(3, "trooper", repeats=2)], {2: 0, 3: 2, 6: 4}),
    "two add up": ([repeat(2, "trooper"), repeat(3, "trooper")], {2: 1, 6: 5}),
    "every 0 is never": ([repeat(0, "trooper")], {0: 0, 3: 0}),
    "every quarter of the whole": ([repeat(25, "trooper", percent=True)], {1: 2, 2: 2, 3: 3}),
}


@pytest.mark.parametrize(("repeats", "times"), REPEATS.values(), ids=REPEATS)
def test_a_repeat(marks, repeats, times):
    assert {n: marks("flag", f"host(guard(flag trooper*{n}))", repeats=repeats) for n in times} == times


@pytest.mark.parametrize(("gate", "given"), [(YES, 3), (NO, 0)])
def test_a_repeat_waits_on_its_conditions(marks, gate, given):
    assert (
        marks("flag", "host(guard(flag trooper*3))", conditions=[gate], repeats=[repeat(1, "trooper")])
        == given
    )


@pytest.mark.parametrize(
    ("gate", "word"),
    [
        ({"conditions": [condition("roughly", 1, "flag")]}, "roughly"),
        ({"conditions": [condition("atLeast", 1, "flag", "cousin")]}, "cousin"),
        ({"conditions": [condition("atLeast", 1, "flag", field="weight")]}, "weight"),
        ({"conditionGroups": [group("xor", YES)]}, "xor"),
    ],
)
def test_an_unknown_word_is_named_and_changes_nothing(play, gate, word):
    played = play({"flag": {"modifiers": [modifier("increment", "marks", 1) | gate]}}, "host(guard(flag))")
    assert played.costs["marks"] == 0
    assert [problem.severity for problem in played.problems] == ["warning"]
    assert word in played.messages[0]


@pytest.mark.parametrize(("gear", "legal"), [("shield*2 flag trooper", True), ("shield*2 hound", False)])
def test_a_group_as_a_scope_counts_its_members_and_no_others(play, gear, legal):
    crowded = modifier("add", "error", "Too much kit", condition("greaterThan", 2, "any", "kit"))
    assert play({"shield": {"modifiers": [crowded]}}, f"host(guard({gear}))").legal == legal

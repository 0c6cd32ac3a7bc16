"""Each rule says how much of the army it looks at, and an edit beyond that never changes its answer."""

import pytest

from armybuilder import Library
from armybuilder.rules import edits
from armybuilder.rules.engine.tree import Tree
from armybuilder.rules.model.measures import Extent
from tests.battlescribe.marches import condition, modifier, repeat, roster_xml, with_a, write_marches

ARMY = "host(guard(flag trooper(badge)) guard(trooper*4) scout) raid(guard(trooper*8))"
UNIT, FORCE, ROSTER = Extent


def when(*args, **flags):
    return {"conditions": [condition(*args, **flags)]}


def group(type, *conditions):
    return {"conditionGroups": [{"type": type, "conditions": list(conditions)}]}


def each_trooper(scope, inner):
    return {
        "localConditionGroups": [
            condition("atLeast", 1, "trooper", scope, deep=True) | {"conditions": [inner]}
        ]
    }


NEAR = condition("atLeast", 2, "trooper")
CASES = {
    "self": ("scout", when("atLeast", 1, "any", "self"), UNIT),
    "an option's parent": ("flag", when("atLeast", 2, "trooper"), UNIT),
    "a unit's parent": ("scout", when("atLeast", 1, "guard"), FORCE),
    "a force's parent": ("host", when("atLeast", 1, "guard"), ROSTER),
    "the enclosing model": ("badge", when("atLeast", 1, "badge", "model"), UNIT),
    "the id of a unit": ("badge", when("atLeast", 1, "flag", "guard"), UNIT),
    "the id of a force": ("badge", when("atLeast", 1, "scout", "host"), FORCE),
    "a count in any ancestor": ("badge", when("atLeast", 1, "flag", "ancestor"), UNIT),
    "force": ("flag", when("atLeast", 1, "scout", "force"), FORCE),
    "primary category": ("flag", when("atLeast", 2, "guard", "primary-category"), FORCE),
    "primary catalogue": ("flag", when("atLeast", 3, "guard", "primary-catalogue"), ROSTER),
    "roster": ("flag", when("atLeast", 3, "guard", "roster"), ROSTER),
    "the list's limit": ("flag", when("atLeast", 1, "any", "self", field="limit::pts"), ROSTER),
    "a share of the limit": ("flag", when("atLeast", 1, "any", field="limit::pts", percent=True), ROSTER),
    "instance of its parent": ("flag", when("instanceOf", 1, "guard"), UNIT),
    "not an instance of a force": ("flag", when("notInstanceOf", 1, "raid", "force"), FORCE),
    "instance of any ancestor": ("flag", when("instanceOf", 1, "host", "ancestor"), ROSTER),
    "all, near": ("flag", group("and", NEAR, NEAR), UNIT),
    "all, one far": ("flag", group("and", NEAR, with_a("scout")), ROSTER),
    "any, one far": ("flag", group("or", NEAR, with_a("scout")), ROSTER),
    "a local group, near": ("flag", each_trooper("parent", NEAR), UNIT),
    "a local group that looks out": ("flag", each_trooper("parent", with_a("scout")), ROSTER),
    "a repeat, near": ("flag", {"repeats": [repeat(1, "trooper")]}, UNIT),
    "a repeat in the force": ("flag", {"repeats": [repeat(1, "trooper", "force", deep=True)]}, FORCE),
}


def opened_with(folder, owner, rule):
    write_marches(folder / "data", {owner: {"modifiers": [rule]}})
    (folder / "case.ros").write_bytes(roster_xml(ARMY))
    return Library([folder / "data"]).open(folder / "case.ros")


def node_of(game, army, id):
    return next(node for node in Tree(game, army).nodes if node.entry.id == id)


@pytest.mark.parametrize(("owner", "gate", "extent"), CASES.values(), ids=CASES)
def test_a_rule_looks_no_further_than_it_declares(tmp_path, owner, gate, extent):
    opened = opened_with(tmp_path, owner, modifier("increment", "marks", 1) | gate)
    node = node_of(opened.game, opened.army, owner)
    [effect] = node.entry.effects
    assert node.extent(effect.times) == extent

    for unit in node.context.nodes:
        if unit is unit.unit and node.distance(unit) > extent:
            without = node_of(opened.game, edits.remove(opened.army, unit.selection.id), owner)
            assert without.read(effect.times) == node.read(effect.times)


@pytest.mark.parametrize(("scope", "extent"), [("unit", UNIT), ("force", FORCE), ("roster", ROSTER)])
def test_a_modifier_declares_how_far_it_reaches(tmp_path, scope, extent):
    opened = opened_with(tmp_path, "flag", modifier("increment", "marks", 1, scope=scope, affects="entries"))
    node = node_of(opened.game, opened.army, "flag")
    [effect] = node.entry.effects
    assert effect.reach.extent(node, node.find(effect.target)) == extent

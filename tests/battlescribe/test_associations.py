"""Associations: whom a leader may or must join, and the rules that follow from it."""

import pytest

from tests.battlescribe.marches import condition, constraint, modifier


def leads(child="guard", scope="force", least=0, **more):
    tie = {"id": "leading", "name": "Leading", "scope": scope, "childId": child, "min": least, "max": 1}
    return {"associations": [tie | more]}


ARMY = "host(scout guard guard(flag) scout) raid(guard)"
FLAGGED = condition("atLeast", 1, "flag", "self")


@pytest.mark.parametrize(
    ("tie", "places"),
    [
        (leads(), [1, 2]),
        (leads(scope="roster"), [1, 2, 4]),
        (leads("unit"), [1, 2, 3]),
        (leads("flag", includeChildSelections=True), [2]),
        (leads(conditions=[FLAGGED]), [2]),
        (leads(conditions=[FLAGGED | {"queryFromSelf": True}]), []),
        (leads(conditions=[condition("instanceOf", 1, "flying", "self") | {"queryFromSelf": True}]), [1, 2]),
        (leads(max=0), []),
        ({}, []),
    ],
)
def test_whom_a_leader_may_join(play, tie, places):
    played = play({"scout": tie}, ARMY)
    assert played.may_join == places
    assert played.messages == []


def test_an_association_may_be_shared(play):
    rules = {
        "marches": {"sharedAssociations": leads()["associations"]},
        "scout": {"associationLinks": [{"id": "link", "targetId": "leading", "type": "association"}]},
    }
    assert play(rules, ARMY).may_join == [1, 2]


@pytest.mark.parametrize(("unit", "legal"), [(1, True), (3, False), (4, False)])
def test_a_leader_joins_only_what_it_may(play, unit, legal):
    assert play({"scout": leads()}, ARMY).attach(0, unit).legal == legal


def test_a_leader_that_must_join_needs_a_unit_and_is_told_to_join_it(play):
    rules = {"scout": leads(least=1)}
    assert not play(rules, "host(scout)").legal
    assert play(rules, "host(scout guard)").broken == ["leading/attached"]
    assert play(rules, "host(scout guard)").attach(0, 1).broken == []


@pytest.mark.parametrize(("army", "broken"), [("host(guard(flag trooper))", []), ("host(guard(flag))", ["leading/targets"])])  # fmt: skip
def test_an_option_needs_a_bearer_in_its_own_unit(play, army, broken):
    assert play({"flag": leads("model", "parent", least=1)}, army).broken == broken


@pytest.mark.parametrize(("child", "legal"), [("any", False), ("flying", False), ("leading", False), ("sworn", True)])  # fmt: skip
def test_a_unit_limits_its_leaders(play, child, legal):
    most = constraint("max", 1, "self", field="associations") | {"childId": child}
    played = play({"scout": leads(), "guard": {"constraints": [most]}}, ARMY)
    assert played.attach(0, 1).legal
    assert played.attach(3, 1).legal == legal


@pytest.mark.parametrize(
    "test",
    [
        condition("atLeast", 1, "guard", "self", field="associations"),
        condition("atLeast", 1, "leading", "self", field="associations"),
        FLAGGED | {"traverseAssociationGroup": True},
        condition("instanceOf", 1, "core", "self") | {"traverseAssociationGroup": True},
    ],
)
def test_a_condition_sees_the_unit_that_a_leader_has_joined(play, test):
    played = play({"scout": leads() | {"modifiers": [modifier("increment", "marks", 1, test)]}}, ARMY)
    assert played.costs["marks"] == 0
    assert played.attach(0, 2).costs["marks"] == 1


@pytest.mark.parametrize("affects", ["associations.profiles.Unit", "group.profiles.Unit"])
def test_a_leader_changes_the_unit_that_it_has_joined(play, affects):
    rules = {"scout": leads() | {"modifiers": [modifier("increment", "move", 1, affects=affects)]}}
    played = play(rules, "host(guard guard scout)")
    assert played.attach(2, 1).profiles["Body"]["Move"] == "6"
    assert played.attach(2, 0).profiles["Body"]["Move"] == "7"


def test_a_model_may_be_the_bearer_of_its_own_option(play):
    assert play({"badge": leads("model", "parent", least=1)}, "host(guard(trooper(badge)))").broken == []

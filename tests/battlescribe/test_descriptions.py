"""The profiles, rules and keywords that an army and its units are described by."""

import pytest
from lxml import etree

from armybuilder import Library, evaluate
from tests.battlescribe.marches import condition, modifier, roster_xml, with_a, write_marches

OATH = {"id": "oath", "name": "Oath", "description": "Never flees."}


@pytest.mark.parametrize("owner", ["marches", "north", "host", "host-core"])
def test_a_rule_of_the_game_the_faction_a_force_or_its_slot_is_the_armys_once(play, owner):
    assert play({owner: {"rules": [OATH]}}, "host(guard) host").army_rules == ["Oath"]


@pytest.mark.parametrize("owner", ["south", "raid", "guard"])
def test_a_rule_of_another_faction_or_force_or_of_a_unit_is_not_the_armys(play, owner):
    assert play({owner: {"rules": [OATH]}}, "host(guard)").army_rules == []


@pytest.mark.parametrize(("imports", "rules"), [(True, ["Oath"]), (False, [])])
def test_a_linked_catalogues_rules_come_with_its_root_entries(play, imports, rules):
    link = {"targetId": "vault", "importRootEntries": imports}
    assert play({"vault": {"rules": [OATH]}, "north": {"catalogueLinks": [link]}}, "host").army_rules == rules


@pytest.mark.parametrize(("army", "rules"), [("host(guard)", ["Oath"]), ("host(scout)", [])])
def test_an_armys_rule_may_be_hidden(play, army, rules):
    oath = OATH | {"modifiers": [modifier("set", "hidden", True, with_a("scout"))]}
    assert play({"north": {"rules": [oath]}}, army).army_rules == rules


@pytest.mark.parametrize(("army", "has"), [("host(guard(flag))", True), ("host(guard)", False)])
def test_a_gained_category_is_a_keyword_and_brings_its_rules(play, army, has):
    gain = modifier("add", "category", "sworn", scope="parent")
    played = play({"flag": {"modifiers": [gain]}, "sworn": {"rules": [OATH]}}, army)
    assert ("Sworn" in played.keywords) == has
    assert ("Oath" in played.rules) == has


def test_a_unit_that_moves_to_another_slot_keeps_the_first_as_a_keyword(play):
    played = play({"guard": {"modifiers": [modifier("set-primary", "category", "elite")]}}, "host(guard)")
    assert played.slot == "Elite"
    assert played.keywords == ["Core"]


def test_a_hidden_category_is_no_keyword_but_keeps_its_rules(play):
    played = play({"flying": {"hidden": True, "rules": [OATH]}}, "host(scout)")
    assert played.keywords == []
    assert list(played.rules) == ["Oath"]


def test_a_category_may_explain_itself(play):
    assert play({"flying": {"description": "Ignores walls."}}, "host(scout)").rules == {
        "Flying": "Ignores walls."
    }


@pytest.mark.parametrize(("army", "has"), [("host(guard(hound))", True), ("host(guard)", False)])
def test_a_groups_rule_comes_with_its_members(play, army, has):
    assert ("Oath" in play({"kit": {"rules": [OATH]}}, army).rules) == has


def test_a_characteristics_text_goes_on_after_a_stray_element(tmp_path):
    path = write_marches(tmp_path / "data", {}) / "system.gst"
    tree = etree.parse(path)
    move = next(tree.iter("{*}characteristic"))
    etree.SubElement(move, "conditionGroups").tail = " or 8"
    tree.write(path)
    (tmp_path / "case.ros").write_bytes(roster_xml("host(guard)"))
    opened = Library([tmp_path / "data"]).open(tmp_path / "case.ros")
    assert evaluate(opened.game, opened.army).units[0].profiles[0].values[0] == ("Move", "6 or 8")


def from_the_flag(*args, **more):
    return {"flag": {"modifiers": [modifier(*args, scope="parent", **more)]}}


@pytest.mark.parametrize(
    ("affects", "steady"), [("rules", "Firm."), ("steady.rules", "Firm."), ("wary.rules", "Holds the line.")]
)
def test_a_modifier_affects_rules(play, affects, steady):
    rules = from_the_flag("set", "description", "Firm.", affects=affects)
    assert play(rules, "host(guard(flag))").rules == {"Steady": steady}


@pytest.mark.parametrize("affects", ["profiles", "profiles.Unit", "body.profiles", "self"])
def test_a_modifier_affects_profiles_of_any_type(play, affects):
    rules = from_the_flag("increment", "move", 1, affects=affects)
    assert play(rules, "host(guard(flag))").profiles["Body"]["Move"] == "7"


def test_a_modifier_affects_categories(play):
    rules = {
        "rope": {"modifiers": [modifier("set", "name", "Towed", scope="parent", affects="flying.categories")]}
    }
    assert play(rules, "host(scout(rope))").keywords == ["Towed"]


def test_a_modifier_annotates_another_selection(play):
    assert (
        play(from_the_flag("set", "annotation", "Proud"), "host(guard(flag))").units[0].name
        == "Guard (Proud)"
    )


def test_a_rules_modifier_affects_the_profiles_beside_it(play):
    rules = {"steady": {"modifiers": [modifier("increment", "move", 2, affects="profiles.Unit")]}}
    assert play(rules, "host(guard)").profiles["Body"]["Move"] == "8"


@pytest.mark.parametrize(
    ("value", "unless", "save"),
    [("6+", True, "4+ or 6+"), ("5+", True, "4+ or 6+ 5+"), ("6+", False, "4+ or 6+ 6+"), ("5+", "4+", "4+ or 6+")],
)  # fmt: skip
def test_a_text_is_added_unless_it_is_present(play, value, unless, save):
    rules = {"body": {"modifiers": [modifier("append", "save", value, skipIfPresent=unless)]}}
    assert play(rules, "host(guard)").profiles["Body"]["Save"] == save


@pytest.mark.parametrize(("catalogue", "rules"), [({"type": "catalogue"}, []), ({}, ["Steady"])])
def test_new_recruit_counts_a_selection_among_its_own_ancestors(play, catalogue, rules):
    hide = modifier("set", "hidden", True, condition("instanceOf", 1, "core", "ancestor"))
    assert list(play({"north": catalogue, "steady": {"modifiers": [hide]}}, "host(guard)").rules) == rules

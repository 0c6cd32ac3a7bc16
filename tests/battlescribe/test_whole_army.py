"""Rules that look beyond one unit: at forces within forces, at the army's costs, and at a unit's leaders."""

import pytest

from armybuilder import Library
from armybuilder.advice.completion import complete
from armybuilder.rules import Army, edits, evaluate
from tests.battlescribe.marches import condition, constraint, modifier, repeat, write_marches
from tests.rules.warband import saga

NEW = {"north": {"type": "catalogue"}}


def limited(id, *args, **flags):
    return {id: {"constraints": [constraint(*args, **flags)]}}


def test_a_forces_limit_in_the_roster_counts_forces_of_its_kind(play):
    rules = NEW | limited("wing", "max", 1, "roster")
    assert play(rules, "host(guard guard wing(scout scout))").messages == []
    assert play(rules, "host(wing(scout) wing)").messages == ["Wing: 2 of at most 1. Remove one."]


def test_a_forces_limit_on_itself_still_counts_its_units(play):
    rules = NEW | limited("wing", "max", 1, "self")
    assert play(rules, "host(guard guard wing(scout))").legal
    assert not play(rules, "host(wing(scout scout))").legal


@pytest.mark.parametrize(("limit", "legal"), [(200, True), (199, False)])
def test_a_forces_share_of_the_points_is_what_its_kind_costs(play, limit, legal):
    rules = NEW | limited("raid", "max", 25, "roster", field="limit::pts", percent=True)
    rules["raid"]["costs"] = [{"typeId": "pts", "value": 5}]
    assert play(rules, "host(scout scout scout) raid(scout) raid(guard(gem-a*2))", limit).legal is legal


@pytest.mark.parametrize("deep", [False, True])
def test_a_unique_unit_is_unique_across_inner_forces(play, deep):
    rules = NEW | limited("scout", "max", 1, "roster", deep=deep)
    assert play(rules, "host(wing(scout) wing(guard))").broken == []
    assert play(rules, "host(wing(scout) wing(scout))").broken == ["scout/limit"]


def test_a_condition_on_the_roster_sees_into_inner_forces(play):
    cheaper = modifier("decrement", "pts", 3, condition("atLeast", 1, "scout", "roster"))
    assert play(NEW | {"guard": {"modifiers": [cheaper]}}, "host(guard wing(scout))").costs["pts"] == 27


@pytest.mark.parametrize(("field", "warnings"), [("hidden", 0), ("defaultCostLimit", 1)])
def test_a_modifier_of_a_cost_type_warns_if_it_could_matter(play, field, warnings):
    played = play({"marks": {"modifiers": [modifier("set", field, 1)]}}, "host(guard)")
    assert sum("“marks” could not be fully checked" in message for message in played.messages) == warnings


@pytest.mark.parametrize(("units", "legal"), [("", False), ("scout", True), ("scout scout", False)])
def test_a_message_with_opposite_repeats_asks_for_a_balance(play, units, legal):
    repeats = [repeat(1, "guard", "roster", repeats=-1), repeat(1, "scout", "roster")]
    rules = {"guard": {"modifiers": [modifier("add", "error", "Uneven.", repeats=repeats)]}}
    assert play(rules, f"host(guard {units})").legal is legal


def test_complete_opens_forces_in_pairs_to_keep_a_balance(tmp_path):
    repeats = [repeat(1, "guard", "roster", repeats=-1), repeat(1, "scout", "roster")]
    even = {"modifiers": [modifier("add", "error", "Uneven.", repeats=repeats)]}
    one_unit = [constraint(side, 1, "self", id=side) for side in ("min", "max")]
    rules = NEW | limited("host", "max", 0, "self") | {"guard": even, "scout": even}
    rules["wing"] = {"constraints": [constraint("min", 1, "roster", field="forces"), *one_unit]}
    game = Library([write_marches(tmp_path / "data", rules)]).game("marches")
    army = edits.add_force(game, Army("marches", limits={"pts": 60}), "north", "host")
    roster = evaluate(game, complete(game, army).army)
    assert roster.legal
    assert sorted(unit.name for unit in roster.units) == ["Guard", "Guard", "Scout", "Scout"]


def test_two_leaders_of_a_kind_in_one_unit_are_a_warning(tmp_path, home):
    file = saga(tmp_path, home).open_text("game: saga\nunits: [Oathsworn, Jarl, Jarl]")
    unit, first, second = file.army.units
    one = edits.attach(file.army, first.id, unit.id)
    two = edits.attach(one, second.id, unit.id)

    def told(army):
        problems = evaluate(file.game, army).problems
        return [(p.severity, p.statement) for p in problems if p.rule == "several-leaders"]

    assert told(one) == []
    assert told(two) == [("warning", "Oathsworn is joined by more than one Leader: Jarl and Jarl.")]


@pytest.mark.parametrize("category", ["host-elite", "flying"], ids=["a slot", "a category with no slot"])
def test_a_hidden_category_keeps_its_maximum_but_not_its_minimum(play, category):
    limits = [constraint("max", 1, "force", id="most"), constraint("min", 1, "force", id="least")]
    rules = {category: {"hidden": True, "constraints": limits}}
    assert play(rules, "host(guard)").legal
    assert play(rules, "host(scout)").legal
    assert [rule.partition("/")[2] for rule in play(rules, "host(scout scout)").broken] == ["most"]


@pytest.mark.parametrize(
    ("stated", "limit"), [("", 2000), ("limits: {pts: 1500}", 1500), ("limits: {pts: none}", None)]
)
def test_a_typed_battle_size_sets_a_limit_that_is_not_stated(tmp_path, home, stated, limit):
    typed = f"game: saga\n{stated}\nunits:\n  - unit: Battle Size\n    options: [war]\n"
    assert saga(tmp_path, home).open_text(typed).army.limits == {"pts": limit}

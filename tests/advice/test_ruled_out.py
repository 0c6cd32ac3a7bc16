"""Problems whose cause lies elsewhere in the army: they name it, and their fixes reach it."""

from dataclasses import replace

import pytest

from armybuilder import Library, evaluate
from armybuilder.advice.fixes import fixes_for
from armybuilder.rules import Army, Selection, edits
from armybuilder.rules.model.companion import Companion
from tests.battlescribe.marches import condition, constraint, modifier, with_a, write_marches

NO_SCOUT = condition("lessThan", 1, "scout", "roster", deep=True, forces=True)


def host(tmp_path, rules, *units):
    game = Library([write_marches(tmp_path, rules)]).game("marches")
    army = edits.add_force(game, Army(game.id), "north", "host")
    return evaluate(game, edits.add(army, *units))


@pytest.mark.parametrize(
    "rule",
    [
        {"modifiers": [modifier("set", "hidden", True, with_a("flying"))]},
        {"hidden": True, "modifiers": [modifier("set", "hidden", False, NO_SCOUT)]},
    ],
    ids=["hides it", "keeps it from showing"],
)
def test_the_unit_that_rules_an_option_out_is_named_and_may_take_it_over(tmp_path, rule):
    guard = Selection("guard", children=(Selection("gem-a::gem"),))
    roster = host(tmp_path, {"gem-a": rule}, guard, Selection("scout"))
    (problem,) = roster.problems
    assert problem.message == "Gem is not available to Guard, because of Scout. Remove one or the other."
    fixes = fixes_for(roster, problem)
    assert [fix.label for fix in fixes] == ["Move Gem to Scout", "Remove Scout", "Remove Gem from Guard"]
    assert all(evaluate(roster.game, fix.army).legal for fix in fixes)


def test_an_option_that_rules_a_unit_out_is_named_with_its_unit(tmp_path):
    rules = {"scout": {"modifiers": [modifier("set", "hidden", True, with_a("flag"))]}}
    roster = host(tmp_path, rules, Selection("guard", children=(Selection("flag"),)), Selection("scout"))
    (problem,) = roster.problems
    assert problem.statement == "Scout is not available in this army, because of Flag (Guard)."
    assert "Remove Flag from Guard" in [fix.label for fix in fixes_for(roster, problem)]


def test_nothing_is_blamed_for_what_is_hidden_by_a_lack(tmp_path):
    rules = {"guard": {"modifiers": [modifier("set", "hidden", True, NO_SCOUT)]}}
    (problem,) = host(tmp_path, rules, Selection("guard")).problems
    assert problem.statement == "Guard is not available in this army."


def test_an_empty_force_does_not_ask_for_another_apps_note(tmp_path):
    once_filled = modifier("set", "hidden", True, condition("atLeast", 1, "any", "force"))
    note = {
        "id": "note",
        "name": "Read This",
        "constraints": [constraint("min", 1)],
        "modifiers": [once_filled],
    }
    roster = host(tmp_path, {"marches": {"selectionEntries": [note]}}, Selection("guard"))
    game = replace(roster.game, companion=Companion(omit=["read this"]))
    army = edits.add_force(game, roster.army, "north", "wing", within=1)
    roster = evaluate(game, replace(army, units=tuple(u for u in army.units if u.entry == "guard")))
    (problem,) = roster.problems
    assert problem.message == "Wing is empty. Add a unit to it, or remove it."
    assert [fix.label for fix in fixes_for(roster, problem)] == ["Remove the empty Wing"]


def test_a_force_that_cannot_take_a_unit_is_named_by_its_leader_and_the_unit_may_move(tmp_path):
    beside_a_scout = modifier("set", "hidden", True, condition("atLeast", 1, "scout", "force"))
    roster = host(tmp_path, {"guard": {"modifiers": [beside_a_scout]}})
    game, army = replace(roster.game, companion=Companion(force_leaders=["Elite"])), roster.army
    for _ in range(3):
        army = edits.add_force(game, army, "north", "wing", within=1)
    units = [Selection("scout", force=key) for key in (1, 2, 3)] + [Selection("guard", force=2)]
    roster = evaluate(game, edits.add(edits.rename_force(army, 4, "Reserve"), *units))
    (problem,) = roster.problems
    assert problem.statement == "Scout’s Wing cannot take Guard, because of Scout."
    fixes = fixes_for(roster, problem, most=9)
    moves = [fix.label for fix in fixes if fix.label.startswith("Move")]
    assert moves == ["Move Guard to Reserve", "Move Guard to a new Wing"]
    assert fixes[0].label == moves[0]
    assert all(evaluate(game, fix.army).legal for fix in fixes)


def test_a_limit_is_not_raised_past_the_games_own_cap(tmp_path):
    rules = {"host": {"constraints": [constraint("max", 25, "self", field="pts", deep=True)]}}
    roster = host(tmp_path, rules, Selection("guard"), Selection("scout"))
    roster = evaluate(roster.game, edits.set_limit(roster.army, "pts", 25))
    (problem,) = roster.problems
    assert [fix.label for fix in fixes_for(roster, problem)] == ["Remove Guard", "Remove Scout"]

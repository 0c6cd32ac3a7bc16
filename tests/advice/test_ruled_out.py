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

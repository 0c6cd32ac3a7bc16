"""A roster that is made from the one before says just what a fresh one says, and works out far less."""

from random import Random

import pytest

from armybuilder import Library
from armybuilder.rules import Army, Roster, edits, evaluate, new_selection
from armybuilder.rules.engine.node import Node
from tests.battlescribe.marches import condition, constraint, modifier, roster_xml, with_a, write_marches
from tests.battlescribe.test_associations import leads
from tests.battlescribe.test_extents import CASES, when
from tests.homebrew import library_of, roster_of
from tests.walk import GAMES, everything_about, random_army, walk_beside_full_evaluation

ARMY = "host(guard(flag trooper(badge)) guard(trooper*2) scout wing(guard(flag))) raid(guard(trooper) scout)"
FLAGGED = condition("atLeast", 1, "flag", "self")
TOGETHER = {"traverseAssociationGroup": True}
EARLIER = condition("atLeast", 1, "guard", "force") | {"conditions": [{"type": "before"}]}
FLAG_BEARERS = condition("atLeast", 2, "guard", "force") | {"conditions": [FLAGGED]}
GATES = {name: (owner, gate) for name, (owner, gate, extent) in CASES.items() if extent} | {
    "the points of the roster": ("scout", when("atLeast", 90, "any", "roster", field="pts", deep=True)),
    "earlier units": ("guard", {"localConditionGroups": [EARLIER]}),
    "units that pass a test": ("scout", {"localConditionGroups": [FLAG_BEARERS]}),
    "its partners": ("guard", when("atLeast", 1, "any", "self", field="associations")),
    "leaders in the force": ("guard", when("atLeast", 1, "any", "force", field="associations")),
    "a partner's option": ("scout", {"conditions": [condition("atLeast", 1, "flag", "self") | TOGETHER]}),
    "a partner's kind": ("scout", {"conditions": [condition("instanceOf", 1, "core", "self") | TOGETHER]}),
}
SWORN = condition("atLeast", 2, "sworn", "roster", deep=True, forces=True)
DEAR = condition("atLeast", 40, "any", "force", field="pts")
RULES = {
    "a price for the whole force": {
        "flag": {"modifiers": [modifier("increment", "marks", 1, scope="force", affects="entries")]}
    },
    "a price that another unit's options decide": {
        "guard": {"modifiers": [modifier("increment", "marks", 1, FLAGGED, scope="force", affects="entries")]}
    },
    "a force's rule for its units": {
        "host": {"modifiers": [modifier("increment", "marks", 1, with_a("shield"), affects="entries")]}
    },
    "a leader's rule for its unit": {
        "scout": leads() | {"modifiers": [modifier("increment", "marks", 1, affects="associations")]}
    },
    "a leader that must join": {"scout": leads(least=1, conditions=[FLAGGED])},
    "a chain through a category": {
        "guard": {"modifiers": [modifier("add", "category", "sworn", FLAGGED)]},
        "scout": {"modifiers": [modifier("increment", "pts", 7, SWORN)]},
    },
    "the first to come": {
        "guard": {
            "modifiers": [
                modifier("add", "category", "sworn", condition("lessThan", 1, "sworn", "force")),
                modifier("increment", "marks", 1, condition("instanceOf", 1, "sworn", "self")),
            ]
        }
    },
    "a limit for the roster": {
        "flag": {"constraints": [constraint("max", 2, "roster", deep=True, forces=True)]}
    },
    "a bound that another unit moves": {
        "trooper": {
            "constraints": [constraint("max", 1)],
            "modifiers": [modifier("set", "limit", 3, with_a("torch"))],
        }
    },
    "a price that depends on itself": {
        "guard": {"modifiers": [modifier("increment", "pts", 1, FLAGGED, DEAR)]}
    },
}
for name, (owner, gate) in GATES.items():
    effects = [modifier("increment", "marks", 1) | gate, modifier("set", "hidden", True) | gate]
    RULES[name] = {owner: {"modifiers": effects}}


@pytest.mark.parametrize("id", GAMES)
def test_a_walk_in_a_bundled_game(id):
    game, dice = Library().game(id), Random(id)
    walk_beside_full_evaluation(game, random_army(game, dice, 20), dice, steps=40)


def test_a_walk_with_effects_on_the_whole_army(wars):
    game, dice = wars.game("border-wars"), Random(1)
    walk_beside_full_evaluation(game, random_army(game, dice, 20), dice, steps=200)


@pytest.mark.parametrize("name", RULES)
def test_a_walk_under_a_rule_that_looks_beyond_its_unit(tmp_path, name):
    write_marches(tmp_path / "data", RULES[name])
    (tmp_path / "case.ros").write_bytes(roster_xml(ARMY))
    opened, dice = Library([tmp_path / "data"]).open(tmp_path / "case.ros"), Random(name)
    for _ in range(2):
        walk_beside_full_evaluation(opened.game, opened.army, dice, steps=25)


def test_only_the_edited_unit_is_worked_out_again(wars, monkeypatch):
    game = wars.game("border-wars")
    army = Army(game.id, tuple(new_selection(game.units["captain"]) for _ in range(5)))
    before, edited = evaluate(game, army), army.units[2].id
    assert not before.legal
    roster = Roster(game, edits.choose(game, army, edited, "mounted"), before)
    worked_out, base = set(), Node.base

    def spy(node, field):
        if node.unit:
            worked_out.add(node.unit.selection.id)
        return base(node, field)

    monkeypatch.setattr(Node, "base", spy)
    assert not roster.legal
    assert roster.costs["points"] == before.costs["points"] + 15
    assert worked_out == {edited}


def test_a_faulty_rule_is_still_told_after_an_edit_to_another_unit(tmp_path):
    text = "stats: [move, fight]\nunits:\n  statue: {cost: 10 / move, stats: {move: 0, fight: 1}}\n"
    before = roster_of(library_of(tmp_path, text), "statue", "statue")
    assert [problem.rule for problem in before.problems] == ["faulty-rule"] * 2
    army = edits.update(before.army, before.units[0].id, notes="Marble")
    assert Roster(before.game, army, before).problems == before.problems


def test_nothing_is_handed_on_to_another_game(tmp_path):
    (tmp_path / "case.ros").write_bytes(roster_xml(ARMY))
    write_marches(tmp_path / "old", {})
    write_marches(tmp_path / "new", {"guard": {"modifiers": [modifier("increment", "pts", 1)]}})
    old, new = (Library([tmp_path / name]).open(tmp_path / "case.ros") for name in ("old", "new"))
    before = evaluate(old.game, old.army)
    everything_about(before)
    assert Roster(new.game, old.army, before).costs["pts"] == before.costs["pts"] + 4

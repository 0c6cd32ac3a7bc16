"""Rules that look beyond one unit: at forces within forces, at the army's costs, and at a unit's leaders."""

import pytest

from armybuilder import Library
from armybuilder.advice.completion import complete
from armybuilder.rules import Army, Selection, edits, evaluate
from armybuilder.rules.editing.outfitting import outfit
from armybuilder.rules.model.army import Force
from armybuilder.storage.companions.reader import with_companion
from tests.battlescribe.marches import condition, constraint, modifier, repeat, with_a, write_marches
from tests.rules.warband import saga

NEW = {"north": {"type": "catalogue"}}
EXACTLY_ONE = [constraint("max", 1, "force", id="most"), constraint("min", 1, "force", id="least")]
OATH = {
    "id": "oath",
    "name": "Oath",
    "type": "upgrade",
    "categoryLinks": [{"targetId": "sworn", "primary": True}],
}
SWORN_HOST = {
    "host": {"categoryLinks": [{"id": "host-sworn", "targetId": "sworn"}]},
    "marches": {"selectionEntries": [OATH]},
}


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
def test_a_category_that_is_always_hidden_keeps_its_limits(play, category):
    rules = {category: {"hidden": True, "constraints": EXACTLY_ONE}}
    assert [rule.partition("/")[2] for rule in play(rules, "host(guard)").broken] == ["least"]
    assert play(rules, "host(scout)").legal
    assert [rule.partition("/")[2] for rule in play(rules, "host(scout scout)").broken] == ["most"]


def test_a_category_that_a_rule_hides_keeps_only_its_maximum(play):
    hiding = [modifier("set", "hidden", True, with_a("guard"))]
    rules = {"host-elite": {"modifiers": hiding, "constraints": EXACTLY_ONE}}
    assert play(rules, "host(guard)").legal
    assert play(rules, "host(guard scout scout)").broken == ["host-elite/most"]


def test_complete_opens_a_force_for_a_unit_that_a_hidden_category_asks_for(tmp_path):
    one = [constraint("min", 1, "roster", forces=True)]
    rules = {
        "wing": {"categoryLinks": [{"id": "wing-sworn", "targetId": "sworn"}]},
        "sworn": {"hidden": True, "constraints": one},
        "marches": {"selectionEntries": [OATH]},
    }
    game = Library([write_marches(tmp_path, rules)]).game("marches")
    army = complete(game, Army(game.id, faction="north")).army
    assert [(unit.entry, army.force_of(unit).entry) for unit in army.units] == [("oath", "wing")]


def test_what_belongs_to_the_whole_army_cannot_stand_in_a_part_of_it(play):
    played = play(SWORN_HOST, "host(wing(oath))")
    assert played.messages == ["Wing cannot take Oath. Move it to Host, or remove it."]
    assert played.fixes == ["Move Oath to Host", "Remove Oath"]
    assert play(SWORN_HOST, "host(oath wing(guard))").legal


def test_forces_that_are_outfitted_together_leave_it_to_the_one_with_its_slot(tmp_path):
    once = [constraint(side, 1, "roster", id=side, forces=True) for side in ("min", "max")]
    rules = SWORN_HOST | {"marches": {"selectionEntries": [OATH | {"constraints": once}]}}
    game = Library([write_marches(tmp_path, rules)]).game("marches")
    army = Army(game.id, forces=(Force(1, "host", "north"), Force(2, "wing", "north", within=1)))
    assert [(unit.entry, unit.force) for unit in outfit(game, army, {-1, -2}).units] == [("oath", 1)]


@pytest.mark.parametrize(
    ("within", "units", "told"),
    [
        ("ho*", 1, []),
        ("raid", 3, []),
        ("ho*", 2, ["The game adds 5 pts for having 2 units in Wing, which its data leaves out. The total is then 25."]),
        ("ho*", 4, ["The game adds 30 pts for having 4 units in Wing, which its data leaves out. The total is then 70. That is 20 over the limit."]),
    ],
)  # fmt: skip
def test_a_surcharge_that_the_data_leaves_out_is_told_and_not_counted(tmp_path, within, units, told):
    companion = tmp_path / "companions/marches/companion.yaml"
    companion.parent.mkdir(parents=True)
    companion.write_text(f"system: marches\nsurcharges:\n  wing: {{step: 5, within: {within}}}\n")
    game = Library([write_marches(tmp_path / "data", {})]).game("marches")
    game = with_companion(game, "marches", [tmp_path / "companions"])
    forces = Force(1, "host", "north"), Force(2, "wing", "north", within=1)
    guards = tuple(Selection("guard", force=2) for _ in range(units))
    roster = evaluate(game, Army(game.id, forces=forces, units=guards, limits={"pts": 50}))
    assert [problem.message for problem in roster.problems] == told
    assert roster.costs["pts"] == 10 * units
    assert roster.legal == (units < 4)


@pytest.mark.parametrize(
    ("stated", "limit"), [("", 2000), ("limits: {pts: 1500}", 1500), ("limits: {pts: none}", None)]
)
def test_a_typed_battle_size_sets_a_limit_that_is_not_stated(tmp_path, home, stated, limit):
    typed = f"game: saga\n{stated}\nunits:\n  - unit: Battle Size\n    options: [war]\n"
    assert saga(tmp_path, home).open_text(typed).army.limits == {"pts": limit}

"""Complete, in a game whose armies are made of forces."""

from collections import Counter
from dataclasses import replace

from armybuilder import Library, evaluate
from armybuilder.advice.completion import complete
from armybuilder.cli import main
from armybuilder.rules import Army, edits
from armybuilder.rules.model.companion import Companion, Leading
from tests.battlescribe.marches import condition, constraint, modifier, repeat, with_a, write_marches


def marches(tmp_path, rules):
    return Library([write_marches(tmp_path / "data", rules)]).game("marches")


def empty(limit, faction="north"):
    return Army("marches", faction=faction, limits={"pts": limit})


def completed(game, army, seed=0):
    done = complete(game, army, seed)
    assert done.blockers == ()
    roster = evaluate(game, done.army)
    assert roster.legal
    return roster


def kinds(roster):
    return Counter(unit.entry.id for unit in roster.each_unit)


def test_a_list_with_no_force_is_given_one_and_filled_with_variety(tmp_path):
    roster = completed(marches(tmp_path, {}), empty(300, "south"))
    assert [(force.entry, force.faction) for force in roster.army.forces] == [("host", "south")]
    assert roster.costs["pts"] >= 294
    assert abs(kinds(roster)["guard"] - kinds(roster)["scout"]) <= 3


def test_a_list_with_no_faction_takes_the_first(tmp_path):
    assert completed(marches(tmp_path, {}), empty(100, None)).faction.id == "north"


def test_a_seed_repeats(tmp_path):
    game = marches(tmp_path, {})
    assert complete(game, empty(205), 1).army == complete(game, empty(205), 1).army


def test_minimums_that_grow_with_the_points_spent_are_kept_up(tmp_path):
    def for_each_hundred(count, id):
        every = repeat(100, "any", "roster", field="pts", round_up=True)
        return {
            "constraints": [constraint("min", 0, "roster", id=id, forces=True)],
            "modifiers": [modifier("increment", id, count, repeats=[every])],
        }

    rules = {"guard": for_each_hundred(4, "guards"), "scout": for_each_hundred(2, "scouts")}
    roster = completed(marches(tmp_path, rules), empty(300))
    assert roster.costs["pts"] >= 294
    assert kinds(roster)["guard"] >= 12


def test_a_required_unit_has_its_required_choices_made(tmp_path):
    rules = {
        "core": {"constraints": [constraint("min", 1, "force")]},
        "kit": {"constraints": [constraint("min", 2)]},
        "trooper": {"constraints": [constraint("min", 3)]},
    }
    roster = completed(marches(tmp_path, rules), empty(None))
    assert kinds(roster) == {"guard": 1}
    assert roster.costs["pts"] == 18


def test_a_required_option_brings_a_unit_that_can_take_it(tmp_path):
    rules = {
        "sworn": {"constraints": [constraint("min", 1, "roster", deep=True, forces=True)]},
        "flag": {"categoryLinks": [{"targetId": "sworn"}]},
    }
    (unit,) = completed(marches(tmp_path, rules), empty(None)).army.units
    assert [child.entry for child in unit.children] == ["flag"]


def test_forces_within_a_force_are_added_as_each_fills(tmp_path):
    outside = modifier("set", "hidden", True, condition("notInstanceOf", 1, "wing", "ancestor"))
    needed = constraint("min", 1, "roster", field="forces", forces=True)
    rules = {
        "wing": {"constraints": [needed, constraint("max", 3, "self", id="size")]},
        "guard": {"modifiers": [outside]},
        "scout": {"modifiers": [outside], "constraints": [constraint("max", 1, "roster", deep=True)]},
    }
    roster = completed(marches(tmp_path, rules), empty(100))
    assert [force.entry for force in roster.army.forces] == ["host", "wing", "wing", "wing"]
    assert kinds(roster)["scout"] == 1
    assert roster.costs["pts"] >= 98


def test_a_unit_that_would_break_a_rule_is_passed_over(tmp_path):
    rules = {"scout": {"modifiers": [modifier("add", "error", "No scouts.", with_a("scout"))]}}
    assert set(kinds(completed(marches(tmp_path, rules), empty(100)))) == {"guard"}


def test_an_error_that_is_only_a_message_is_mended_by_an_option(tmp_path):
    unarmed = modifier("add", "error", "Take a torch.", condition("lessThan", 1, "torch", "self"))
    game = marches(tmp_path, {"guard": {"modifiers": [unarmed]}})
    army = edits.add_force(game, empty(None), "north", "raid")
    army = edits.add(army, edits.new_unit(game, army, "guard"))
    (guard,) = completed(game, army).army.units
    assert [child.entry for child in guard.children] == ["torch"]


def test_the_players_choices_are_kept(tmp_path):
    game = marches(tmp_path, {"kit": {"constraints": [constraint("max", 1)]}})
    army = edits.add_force(game, empty(100), "north", "raid")
    army = edits.add(army, edits.new_unit(game, army, "guard"))
    army = edits.choose(game, army, army.units[0].id, "torch")
    assert {s.id for s in army.walk()} <= {s.id for s in completed(game, army).army.walk()}


def test_what_cannot_be_afforded_is_said(tmp_path):
    game = marches(tmp_path, {"elite": {"constraints": [constraint("min", 3, "force")]}})
    done = complete(game, empty(50))
    assert done.army == empty(50)
    assert [problem.message for problem in done.blockers] == [
        "pts: 60 of at most 50. Cut 10, or raise the limit."
    ]


def sized(tmp_path):
    names = {"s": "1. Foray", "m": "2. Battle", "l": "3. War"}
    sizes = [{"id": id, "name": name} for id, name in names.items()]
    group = {"id": "sizes", "selectionEntries": sizes, "constraints": [constraint("exactly", 1, id="one")]}
    size = {"id": "size", "selectionEntryGroups": [group], "constraints": [constraint("exactly", 1)]}
    game = marches(tmp_path, {"north": {"selectionEntries": [size]}})
    return replace(game, companion=Companion(battle_sizes={"Foray": 100, "Battle": 200, "War": 300}))


def test_the_battle_size_is_the_smallest_that_allows_the_limit(tmp_path):
    game = sized(tmp_path)
    for limit, size in ((100, "s"), (150, "m"), (400, "l")):
        army = completed(game, empty(limit)).army
        assert army.units[0].children[0].entry == size
        assert army.limits == {"pts": limit}


def test_the_players_battle_size_stands(tmp_path):
    game = sized(tmp_path)
    army = edits.add_force(game, empty(100), "north", "host")
    army = edits.choose(game, army, army.units[0].id, "l")
    assert completed(game, army).army.units[0].children[0].entry == "l"


def test_leaders_are_attached_one_to_a_unit(tmp_path):
    companion = Companion(leaders=Leading(may_lead={"Scout": ["Guard"]}))
    roster = completed(replace(marches(tmp_path, {}), companion=companion), empty(90))
    joined = [unit.joins for unit in roster.army.units if unit.joins]
    assert len(set(joined)) == len(joined) == min(kinds(roster).values())


def test_a_leader_is_not_attached_on_a_guess(tmp_path):
    companion = Companion(leaders=Leading(might_lead={"Scout": ["Guard"]}))
    roster = completed(replace(marches(tmp_path, {}), companion=companion), empty(90))
    assert not any(unit.joins for unit in roster.army.units)
    scout = next(unit for unit in roster.units if unit.name == "Scout")
    assert {unit.name for unit in roster.may_lead(scout)} == {"Guard"}


def test_the_battle_size_that_it_chooses_sets_the_limit(tmp_path):
    game = sized(tmp_path)
    for usual, limit in ((None, 100), (200, 200)):
        known = replace(game, companion=replace(game.companion, usual_limit=usual))
        roster = completed(known, Army("marches", faction="north"))
        assert roster.army.limits == {"pts": limit}
        assert roster.costs["pts"] > 0.9 * limit


def test_units_that_come_unarmed_are_given_a_weapon(tmp_path):
    weapon = {"profiles": [{"id": "blow", "name": "Club", "typeName": "Melee Weapon"}]}
    rules = {
        "guard": {"constraints": [constraint("min", 1, "force")]},
        "kit": {"selectionEntries": [{"id": "club", "name": "Club", **weapon}]},
    }
    guards = [
        unit for unit in completed(marches(tmp_path, rules), empty(100)).army.units if unit.entry == "guard"
    ]
    assert len(guards) > 1
    assert all("club" in {child.entry for child in guard.children} for guard in guards)


def test_the_players_unarmed_unit_is_given_a_weapon(tmp_path):
    weapon = {"profiles": [{"id": "blow", "name": "Club", "typeName": "Melee Weapon"}]}
    rules = {
        "guard": {"constraints": [constraint("min", 1, "force")]},
        "kit": {"selectionEntries": [{"id": "club", "name": "Club", **weapon}]},
    }
    game = marches(tmp_path, rules)
    army = edits.add_force(game, empty(100), "north", "host")
    guard = completed(game, army).army.find(army.units[0].id)
    assert "club" in {child.entry for child in guard.children}


def test_a_list_with_no_limit_takes_the_games_usual_one(tmp_path):
    game = replace(marches(tmp_path, {}), companion=Companion(usual_limit=200))
    roster = completed(game, empty(None))
    assert roster.army.limits == {"pts": 200}
    assert roster.costs["pts"] >= 195


FROWNED_ON = {"modifiers": [modifier("add", "warning", "Not for contests")]}


def test_what_brings_a_warning_is_passed_over(tmp_path):
    roster = completed(marches(tmp_path, {"scout": FROWNED_ON, "shield": FROWNED_ON}), empty(305))
    assert list(roster.problems) == []
    assert roster.costs["pts"] >= 300


def test_warnings_that_cannot_be_avoided_are_said_with_their_units(tmp_path, capsys):
    data = write_marches(tmp_path / "data", {"scout": FROWNED_ON, "guard": FROWNED_ON})
    path = tmp_path / "list.yaml"
    path.write_text("game: marches\nfaction: north\nlimits: {pts: 30}\n")
    assert main(["complete", str(path), "-o", str(path), "--catalogs", str(data)]) == 0
    said = capsys.readouterr().out
    assert "pts: 30 of 30" in said
    assert "Warning: Guard: Not for contests" in said

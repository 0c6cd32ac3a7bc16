"""What a new or typed unit starts with, in the Marches."""

from collections import Counter

import pytest

from armybuilder import Library, evaluate
from armybuilder.rules import Army, edits

from .marches import condition, constraint, modifier, roster_xml, write_marches


def between(least, most, id):
    return [constraint("min", least, id=f"{id}-min"), constraint("max", most, id=f"{id}-max")]


def hidden_by(other, scope="parent"):
    return [modifier("set", "hidden", True, condition("atLeast", 1, other, scope))]


def library_with(tmp_path, rules):
    return Library([write_marches(tmp_path / "data", rules)])


def new_guard(tmp_path, rules):
    game = library_with(tmp_path, rules).game("marches")
    army = edits.add_force(game, Army(game.id), "north", "host")
    return evaluate(game, edits.add(army, edits.new_unit(game, army, "guard")))


def held(selection):
    """How many of each option there are in all, at any depth."""
    counts = Counter()
    for child in selection.children:
        counts[child.entry] += child.count
        counts.update({id: count * child.count for id, count in held(child).items()})
    return counts


SQUAD = {
    "trooper": {"defaultAmount": "1,1,3", "constraints": between(5, 10, "trooper")},
    "badge": {"defaultAmount": "1,0,0", "constraints": [constraint("max", 1, "guard", deep=True)]},
    "blade": {"defaultAmount": "0,1,0"},
}


def test_a_list_of_amounts_has_one_for_each_batch_of_models(tmp_path):
    roster = new_guard(tmp_path, SQUAD)
    assert held(roster.army.units[0]) == {"trooper": 5, "badge": 1, "blade": 1}
    assert roster.legal


def test_further_models_are_like_the_last_batch(tmp_path):
    roster = new_guard(tmp_path, SQUAD)
    army = edits.choose(roster.game, roster.army, roster.units[0].id, "trooper", 10)
    assert held(army.units[0]) == {"trooper": 10, "badge": 1, "blade": 1}


def test_a_default_on_every_model_stops_at_the_units_maximum(tmp_path):
    rules = {
        "trooper": {"constraints": between(4, 4, "trooper")},
        "badge": SQUAD["badge"] | {"defaultAmount": 1},
    }
    roster = new_guard(tmp_path, rules)
    assert held(roster.army.units[0]) == {"trooper": 4, "badge": 1}


def test_a_default_that_another_hides_is_not_given(tmp_path):
    rules = {"flag": {"defaultAmount": 1}, "torch": {"defaultAmount": 1, "modifiers": hidden_by("flag")}}
    assert held(new_guard(tmp_path, rules).army.units[0]) == {"flag": 1}


def test_of_two_defaults_that_hide_each_other_one_stays(tmp_path):
    rules = {
        "flag": {"defaultAmount": 1, "modifiers": hidden_by("torch")},
        "torch": {"defaultAmount": 1, "modifiers": hidden_by("flag")},
    }
    assert len(held(new_guard(tmp_path, rules).army.units[0])) == 1


def test_an_entry_that_hides_once_the_force_has_anything_is_not_added(tmp_path):
    rules = {
        "guard": {"constraints": [constraint("min", 1)]},
        "scout": {"defaultAmount": 1, "modifiers": hidden_by("any", "force")},
    }
    game = library_with(tmp_path, rules).game("marches")
    assert [unit.entry for unit in edits.add_force(game, Army(game.id), "north", "host").units] == ["guard"]


def test_a_force_within_another_takes_no_optional_defaults(tmp_path):
    game = library_with(tmp_path, {"scout": {"defaultAmount": 1}}).game("marches")
    army = edits.add_force(game, Army(game.id), "north", "host")
    army = edits.add_force(game, army, "north", "wing", within=1)
    assert [unit.force for unit in army.units] == [1]


def test_a_minimum_that_another_default_raises_is_met(tmp_path):
    raised = modifier("increment", "limit", 3, condition("atLeast", 1, "flag"))
    rules = {
        "flag": {"defaultAmount": 1},
        "torch": {"constraints": [constraint("min", 1)], "modifiers": [raised]},
    }
    assert held(new_guard(tmp_path, rules).army.units[0]) == {"flag": 1, "torch": 4}


def test_a_group_is_made_up_from_its_rank_and_file_when_its_default_is_full(tmp_path):
    rules = {
        "kit": {"defaultSelectionEntryId": "shield", "constraints": [constraint("min", 9)]},
        "shield": {"constraints": between(1, 1, "shield")},
        "torch": {"constraints": between(3, 9, "torch")},
    }
    assert held(new_guard(tmp_path, rules).army.units[0]) == {"shield": 1, "torch": 8}


def test_a_group_with_one_member_leaves_no_choice_open(tmp_path):
    rules = {"pets": {"constraints": [constraint("min", 1)]}}
    assert held(new_guard(tmp_path, rules).army.units[0]) == {"hound": 1}


def test_an_options_text_depends_on_a_force_around_its_own(tmp_path):
    def text(id, hidden_if):
        hide = modifier("set", "hidden", True, condition(hidden_if, 1, "host"))
        return {"id": id, "name": id, "description": id, "modifiers": [hide]}

    rules = {"blade": {"rules": [text("alone", "instanceOf"), text("hosted", "notInstanceOf")]}}
    forces = "forces: [{id: 1, force: Host}, {id: 2, force: Wing, within: 1}]\n"
    unit = "{unit: Guard, force: 2, options: {Trooper: {options: [Blade]}}}"
    opened = library_with(tmp_path, rules).open_text(forces + TYPED + unit)
    (guard,) = evaluate(opened.game, opened.army).units
    assert {"alone", "hosted"} & {ability.name for ability in guard.abilities} == {"hosted"}


ARMED = SQUAD | {"kit": {"defaultSelectionEntryId": "shield", "constraints": between(1, 1, "kit")}}
TYPED = "game: marches\nfaction: North\nunits:\n  - "


@pytest.mark.parametrize(
    ("unit", "expected"),
    [
        ("Guard", {"trooper": 5, "badge": 1, "blade": 1, "shield": 1}),
        ("{unit: Guard, options: [Torch]}", {"trooper": 5, "badge": 1, "blade": 1, "torch": 1}),
        ("{unit: Guard, options: {Trooper: 7}}", {"trooper": 7, "badge": 1, "blade": 1, "shield": 1}),
        ("{unit: Guard, options: {Trooper: 0, Shield: 0}}", {}),
    ],
)
def test_a_typed_unit_takes_the_defaults_that_it_does_not_mention_and_reopens_equal(tmp_path, unit, expected):
    library = library_with(tmp_path, ARMED)
    opened = library.open_text(TYPED + unit)
    assert held(opened.army.units[0]) == expected
    assert library.open_text(opened.text(opened.army)).army == opened.army


def test_a_default_gives_way_to_a_typed_option_that_it_would_hide(tmp_path):
    library = library_with(
        tmp_path, {"flag": {"defaultAmount": 1}, "torch": {"modifiers": hidden_by("flag")}}
    )
    assert held(library.open_text(TYPED + "{unit: Guard, options: [Torch]}").army.units[0]) == {"torch": 1}


def test_a_typed_unit_that_loses_every_default_reopens_without_them(tmp_path):
    library = library_with(tmp_path, ARMED)
    opened = library.open_text(TYPED + "Guard")
    bare = edits.update(opened.army, opened.army.units[0].id, children=())
    assert library.open_text(opened.text(bare)).army == bare


def test_every_unit_of_a_long_typed_list_takes_its_defaults(tmp_path):
    needed = {"constraints": [constraint("min", 1)]}
    rules = {"trooper": {"constraints": between(40, 40, "trooper")}, "blade": needed, "badge": needed}
    opened = library_with(tmp_path, rules).open_text(TYPED + "\n  - ".join(["Guard"] * 20))
    assert held(opened.army.units[-1]) == {"trooper": 40, "blade": 40, "badge": 40}


def test_a_saved_list_gains_no_defaults(tmp_path):
    opened = library_with(tmp_path, ARMED).open_text(TYPED + "Guard\nsaved-with: {catalog: '1'}")
    assert held(opened.army.units[0]) == {}


def test_a_roster_gains_no_defaults(tmp_path):
    (tmp_path / "old.ros").write_bytes(roster_xml("host(guard)"))
    assert held(library_with(tmp_path, ARMED).open(tmp_path / "old.ros").army.units[0]) == {}


@pytest.mark.parametrize(
    ("rules", "given"),
    [
        ({"kit": {"defaultSelectionEntryId": "gem"}, "gem": {"name": "Torch"}}, {"torch": 1}),
        ({"kit": {"defaultSelectionEntryId": "gone", "name": "TORCH"}}, {"torch": 1}),
        ({"kit": {"defaultSelectionEntryId": "gone"}}, {}),
        ({"kit": {"name": "Torch"}}, {}),
        ({"kit": {}, "pets": {"defaultSelectionEntryId": "hound"}}, {"hound": 1}),
    ],
    ids=["another copy", "the group's name", "no clue", "no default", "an inner group's"],
)
def test_a_group_is_filled_only_where_the_data_says_with_what(tmp_path, rules, given):
    rules = rules | {"kit": rules["kit"] | {"constraints": between(1, 1, "kit")}}
    assert held(new_guard(tmp_path, rules).army.units[0]) == given


def test_a_choice_of_size_starts_at_the_smallest(tmp_path):
    def size(id, models):
        model = {"id": f"{id}-man", "type": "model", "constraints": between(models, models, id)}
        return {"id": id, "selectionEntries": [model]}

    sizes = {
        "id": "sizes",
        "constraints": between(1, 1, "sizes"),
        "selectionEntries": [size("ten", 10), size("five", 5)],
    }
    roster = new_guard(tmp_path, {"guard": {"selectionEntryGroups": [sizes]}})
    assert held(roster.army.units[0]) == {"five": 1, "five-man": 5}


def lifted(*conditions):
    return {"constraints": [constraint("min", 2)], "modifiers": [modifier("set", "limit", 0, *conditions)]}


def test_a_minimum_that_is_always_lifted_is_a_default(play):
    played = play({"shield": lifted()}, "host").add_unit("guard")
    assert played.chosen == {"Shield": 2}
    assert played.choose("shield", 0).legal
    assert play({"shield": lifted()}, "host(guard)").chosen == {}  # as it was saved


def test_a_minimum_that_a_condition_lifts_is_no_default(play):
    rules = {"shield": lifted(condition("equalTo", 0, "torch"))}
    assert play(rules, "host").add_unit("guard").chosen == {}


def test_a_lifted_minimum_switches_on_nothing_that_only_sets_an_army_up(play):
    rules = {"guard": {"type": "upgrade"}, "shield": lifted()}
    assert play(rules, "host").add_unit("guard").chosen == {}


def test_a_members_limits_in_its_group_give_its_number(play):
    limits = [constraint("min", 3, "kit", id="least"), constraint("max", 6, "kit", id="most")]
    played = play({"shield": {"constraints": limits}}, "host").add_unit("guard")
    assert played.chosen == {"Shield": 3}
    assert played.legal
    assert played.choose("shield", 7).broken == ["shield/most"]

"""What modifiers change: costs, names, categories, what is hidden, profiles and rules, here and from afar."""

import pytest

from tests.battlescribe.marches import condition, constraint, modifier, repeat, with_a

FLAGGED = with_a("flag")
WITH, WITHOUT = "host(guard(flag))", "host(guard)"


def on(owner, *modifiers, **more):
    return {owner: {"modifiers": list(modifiers), **more}}


@pytest.mark.parametrize(
    ("type", "value", "once", "twice"),
    [
        ("set", 4, 4, 4),
        ("increment", 4, 14, 18),
        ("increment", 0.25, 10.25, 10.5),
        ("decrement", 6, 4, -2),
        ("multiply", 3, 30, 90),
        ("divide", 2, 5, 2.5),
        ("floor", 11, 11, 11),
        ("floor", 9, 10, 10),
        ("ceil", 9, 9, 9),
        ("ceil", 11, 10, 10),
    ],
)
def test_arithmetic_on_a_cost_of_ten(play, type, value, once, twice):
    rules = on("guard", modifier(type, "pts", value, repeats=[repeat(1, "flag", "self")]))
    assert play(rules, WITHOUT).costs["pts"] == 10
    assert play(rules, WITH).costs["pts"] == once
    assert play(rules, "host(guard(flag*2))").costs["pts"] == twice


def test_modifiers_apply_in_the_files_order_and_groups_last(play):
    add, reset = modifier("increment", "pts", 1), modifier("set", "pts", 4)
    assert play(on("guard", add, reset), WITHOUT).costs["pts"] == 4
    assert play(on("guard", reset, add), WITHOUT).costs["pts"] == 5
    grouped_first = {"guard": {"modifierGroups": [{"modifiers": [add]}], "modifiers": [reset]}}
    assert play(grouped_first, WITHOUT).costs["pts"] == 5


@pytest.mark.parametrize(("options", "marks"), [("", 0), ("flag", 1), ("torch", 0), ("flag torch", 11)])
def test_a_modifier_group_gates_all_that_is_in_it(play, options, marks):
    inner = {"conditions": [with_a("torch")], "modifiers": [modifier("increment", "marks", 10)]}
    outer = {"conditions": [FLAGGED], "modifiers": [modifier("increment", "marks", 1)], "modifierGroups": [inner]}  # fmt: skip
    assert play(on("guard", modifierGroups=[outer]), f"host(guard({options}))").costs["marks"] == marks


def test_a_groups_repeats_multiply_those_in_it(play):
    each_torch = modifier("increment", "marks", 1, repeats=[repeat(1, "torch", "self")])
    rules = on("guard", modifierGroups=[{"repeats": [repeat(1, "flag", "self")], "modifiers": [each_torch]}])
    assert play(rules, "host(guard(flag*2 torch*3))").costs["marks"] == 6
    assert play(rules, "host(guard(torch*3))").costs["marks"] == 0


def test_a_cost_is_paid_for_each_of_a_stack(play):
    assert play(on("blade", modifier("set", "pts", 5)), "host(guard(trooper*2(blade*3)))").costs["pts"] == 44


def test_an_option_is_priced_before_it_is_taken(play):
    rules = on("shield", modifier("set", "pts", 8, FLAGGED))
    assert play(rules, WITH).offered_options["Shield"] == 8
    assert play(rules, WITHOUT).offered_options["Shield"] == 3


@pytest.mark.parametrize("price", [0, 2])
def test_a_links_cost_replaces_its_targets_by_that_link_alone(play, price):
    played = play(
        {"gem-a": {"costs": [{"typeId": "pts", "value": price}]}}, "host(guard(gem-a) scout(gem-b))"
    )
    assert [unit.costs["pts"] for unit in played.units] == [10 + price, 25]


def test_a_link_has_its_targets_name_and_modifiers_and_then_its_own(play):
    rules = on("gem", modifier("set", "pts", 7)) | on("gem-a", modifier("increment", "pts", 1))
    played = play(rules, "host(guard(gem-a) scout(gem-b))")
    assert [unit.costs["pts"] for unit in played.units] == [18, 27]
    assert played.chosen == {"Gem": 1}


def test_a_force_may_have_a_cost(play):
    assert play({"host": {"costs": [{"typeId": "pts", "value": 7}]}}, "host(guard) raid").costs["pts"] == 17


def test_a_cost_that_depends_on_itself_is_reported(play):
    rules = on("guard", modifier("increment", "pts", 1, repeats=[repeat(1, "any", "force", field="pts")]))
    assert play(rules, WITHOUT).broken == ["faulty-rule"]


@pytest.mark.parametrize(
    ("type", "field", "more", "name"),
    [
        ("set", "name", {}, "Old"),
        ("append", "name", {}, "Guard Old"),
        ("append", "name", {"join": ", "}, "Guard, Old"),
        ("prepend", "name", {}, "Old Guard"),
        ("replace", "name", {"arg": "Gu"}, "Oldard"),
        ("set", "annotation", {}, "Guard (Old)"),
    ],
)
def test_a_name(play, type, field, more, name):
    rules = on("guard", modifier(type, field, "Old", FLAGGED, **more))
    assert play(rules, WITH).units[0].name == name
    assert play(rules, WITHOUT).units[0].name == "Guard"


@pytest.mark.parametrize(
    ("type", "value", "more", "save"),
    [
        ("set", "2+", {}, "2+"),
        ("append", "(cover)", {}, "4+ or 6+ (cover)"),
        ("increment", 1, {}, "5+ or 7+"),
        ("decrement", 1, {"position": 1}, "3+ or 6+"),
        ("decrement", 1, {"position": 2}, "4+ or 5+"),
        ("decrement", 1, {"position": -2}, "3+ or 6+"),
        ("multiply", 2, {}, "8+ or 12+"),
        ("divide", 2, {}, "2+ or 3+"),
        ("floor", 5, {}, "5+ or 6+"),
        ("ceil", 5, {}, "4+ or 5+"),
        ("replace", "++", {"arg": "+"}, "4++ or 6++"),
        ("replace", "++", {"arg": "+", "position": -1}, "4+ or 6++"),
    ],
)
def test_a_characteristic(play, type, value, more, save):
    rules = on("body", modifier(type, "save", value, FLAGGED, **more))
    assert play(rules, WITH).profiles == {"Body": {"Move": "6", "Save": save}}
    assert play(rules, WITHOUT).profiles == {"Body": {"Move": "6", "Save": "4+ or 6+"}}


def test_a_characteristic_repeats(play):
    rules = on("body", modifier("increment", "move", 2, repeats=[repeat(1, "flag", "self")]))
    assert play(rules, "host(guard(flag*3))").profiles["Body"]["Move"] == "12"


def test_a_rules_name_text_and_page(play):
    changes = {"name": "Firm", "description": "Never yields.", "page": "9"}
    rules = on("steady", *(modifier("set", field, text, FLAGGED) for field, text in changes.items()))
    assert play(rules, WITH).rules == {"Firm": "Never yields."}
    assert play(rules, WITH).citations == ["p. 9"]
    assert play(rules, WITHOUT).rules == {"Steady": "Holds the line."}
    assert play(rules, WITHOUT).citations == ["p. 7"]


def test_an_info_link_brings_a_shared_rule_and_may_change_it(play):
    link = {"id": "l", "targetId": "wary", "type": "rule", "modifiers": [modifier("append", "name", "2", FLAGGED)]}  # fmt: skip
    assert play({"guard": {"infoLinks": [link]}}, WITH).rules["Wary 2"] == "Never surprised."
    assert play({"guard": {"infoLinks": [link]}}, WITHOUT).rules["Wary"] == "Never surprised."


# Hidden

HIDE = modifier("set", "hidden", True, FLAGGED)


@pytest.mark.parametrize(
    ("owner", "gone"),
    [("shield", {"Shield"}), ("gem", {"Gem"}), ("gem-a", {"Gem"}), ("pets", {"Hound"}), ("kit", {"Shield", "Torch", "Hound"})],
)  # fmt: skip
def test_a_hidden_option_is_not_offered(play, owner, gone):
    everything = {"Trooper", "Flag", "Shield", "Torch", "Hound", "Gem"}
    assert set(play(on(owner, HIDE), WITHOUT).offered_options) == everything
    assert set(play(on(owner, HIDE), WITH).offered_options) == everything - gone
    assert set(play({owner: {"hidden": True}}, WITHOUT).offered_options) == everything - gone


@pytest.mark.parametrize(("value", "offered"), [("1", ["Guard"]), ("0", ["Guard", "Scout"])])
def test_hidden_may_be_set_with_a_digit(play, value, offered):
    rules = on("scout", modifier("set", "hidden", value), hidden=value == "0")
    played = play(rules, WITHOUT)
    assert (played.offered_units, played.broken) == (offered, [])


def test_a_hidden_unit_is_offered_once_it_is_revealed(play):
    rules = on("scout", modifier("set", "hidden", False, FLAGGED), hidden=True)
    assert play(rules, WITHOUT).offered_units == ["Guard"]
    assert play(rules, WITH).offered_units == ["Guard", "Scout"]


@pytest.mark.parametrize("owner", ["shield", "kit"])
def test_what_is_hidden_but_taken_is_paid_for_and_is_one_error(play, owner):
    played = play(on(owner, HIDE), "host(guard(flag shield))")
    assert played.costs["pts"] == 13
    assert played.broken == ["unavailable"]
    assert play(on(owner, HIDE), "host(guard(shield))").broken == []


@pytest.mark.parametrize("owner", ["shield", "kit", "scout"])
def test_the_minimum_of_what_is_hidden_is_not_asked_for(play, owner):
    rules = on(owner, HIDE, constraints=[constraint("min", 1)])
    assert play(rules, WITH).broken == []
    assert play(rules, WITHOUT).broken == [f"{owner}/limit"]


def test_hidden_profiles_rules_and_info_groups_are_left_out(play):
    lore = {"id": "lore", "name": "Lore", "modifiers": [HIDE], "rules": [{"id": "old", "name": "Old"}]}
    rules = on("body", HIDE) | on("steady", HIDE) | {"guard": {"infoGroups": [lore]}}
    assert play(rules, WITH).profiles == {}
    assert play(rules, WITH).rules == {}
    assert list(play(rules, WITHOUT).profiles) == ["Body"]
    assert list(play(rules, WITHOUT).rules) == ["Steady", "Old"]


# Categories


@pytest.mark.parametrize(
    ("type", "category", "slot", "is_a"),
    [("add", "sworn", "Core", True), ("remove", "core", None, False), ("set-primary", "elite", "Elite", True), ("unset-primary", "core", None, True)],
)  # fmt: skip
def test_a_category_is_changed_and_queries_see_it(play, type, category, slot, is_a):
    mark = modifier("set", "marks", 1, condition("atLeast", 1, category, "force"))
    rules = on("guard", modifier(type, "category", category, FLAGGED), mark)
    assert play(rules, WITH).slot == slot
    assert play(rules, WITH).costs["marks"] == (1 if is_a else 0)
    assert play(rules, WITHOUT).slot == "Core"
    assert play(rules, WITHOUT).costs["marks"] == (1 if category == "core" else 0)


def test_a_removed_category_is_no_longer_a_keyword(play):
    rules = on("scout", modifier("remove", "category", "flying", FLAGGED))
    assert play(rules, "host(scout guard)").keywords == ["Flying"]
    assert play(rules, "host(scout guard(flag))").keywords == []


@pytest.mark.parametrize("given", [{"categoryLinks": [{"targetId": "sworn"}]}, {"modifiers": [modifier("add", "category", "sworn")]}])  # fmt: skip
def test_a_groups_categories_are_its_members(play, given):
    rules = {"kit": given} | on(
        "guard", modifier("increment", "marks", 1, repeats=[repeat(1, "sworn", "self")])
    )
    assert play(rules, "host(guard(shield hound*2 flag))").costs["marks"] == 3


def test_a_category_given_unless_someone_has_it_goes_to_the_first(play):
    unless_taken = modifier("add", "category", "sworn", condition("lessThan", 1, "sworn", "force"))
    mark = modifier("set", "marks", 1, condition("instanceOf", 1, "sworn", "self"))
    played = play(on("guard", unless_taken, mark), "host(guard guard)")
    assert [unit.costs["marks"] for unit in played.units] == [1, 0]
    assert played.broken == []


def test_self_on_a_group_is_where_its_members_are(play):
    rules = on("kit", modifier("set", "hidden", True, condition("atLeast", 1, "flag", "self")))
    assert "Shield" in play(rules, WITHOUT).offered_options
    assert "Shield" not in play(rules, WITH).offered_options


# New Recruit's messages, and its modifiers of other selections


@pytest.mark.parametrize(("field", "severity"), [("error", "error"), ("warning", "warning"), ("info", "warning")])  # fmt: skip
def test_a_message(play, field, severity):
    rules = on("guard", modifier("add", field, "{this} is too proud.", FLAGGED))
    assert play(rules, WITH).messages == ["Guard is too proud."]
    assert play(rules, WITH).problems[0].severity == severity
    assert play(rules, WITHOUT).messages == []


@pytest.mark.parametrize(
    ("scope", "affects", "marks"),
    [
        ("parent", None, [1, 0]),
        ("parent", "self", [1, 0]),
        ("parent", "entries", [3, 0]),
        ("parent", "self.entries", [4, 0]),
        ("parent", "entries.recursive", [9, 0]),
        ("parent", "entries.blade", [0, 0]),
        ("parent", "entries.recursive.blade", [6, 0]),
        ("force", "entries.recursive.trooper", [2, 1]),
    ],
)
def test_a_modifier_reaches_what_it_affects(play, scope, affects, marks):
    rules = on("flag", modifier("increment", "marks", 1, scope=scope, affects=affects))
    played = play(rules, "host(guard(flag trooper*2(blade*3)) guard(trooper))")
    assert [unit.costs["marks"] for unit in played.units] == marks


@pytest.mark.parametrize(("kind", "army", "move"), [("Unit", WITH, "8"), ("Unit", WITHOUT, "6"), ("Weapon", WITH, "6")])  # fmt: skip
def test_a_modifier_reaches_profiles_of_one_type(play, kind, army, move):
    rules = on("flag", modifier("increment", "move", 2, scope="parent", affects=f"self.profiles.{kind}"))
    assert play(rules, army).profiles["Body"]["Move"] == move

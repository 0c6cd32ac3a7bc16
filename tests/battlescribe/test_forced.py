"""A unit follows when a choice moves a number that its rules dictate."""

from tests.battlescribe.marches import condition, constraint, modifier

FLAGGED = condition("atLeast", 1, "flag", "guard")


def moved(id, scope="parent", start=1, flagged=2, sides=("min", "max"), **more):
    """Bounds on an option, which the flag moves."""
    limits = [constraint(side, start, scope, id=side, deep=True) | more for side in sides]
    return {id: {"constraints": limits, "modifiers": [modifier("set", s, flagged, FLAGGED) for s in sides]}}


def one_blade_each(rules):
    rules["blade"]["constraints"].append(constraint("max", 1, id="each"))
    return rules


def test_an_exact_number_rises_and_falls_with_a_choice(play):
    played = play(moved("torch"), "host(guard(torch))")
    assert played.choose("flag", 1).chosen == {"Torch": 2, "Flag": 1}
    assert played.choose("flag", 0).chosen == {"Torch": 1}


def test_a_lone_minimum_is_met_only_if_it_is_automatic(play):
    plain = play(moved("torch", sides=["min"]), "host(guard(torch))")
    assert plain.choose("flag", 1).broken == ["torch/min"]
    automatic = play(moved("torch", sides=["min"], automatic=True), "host(guard(torch))")
    assert automatic.choose("flag", 1).chosen == {"Torch": 2, "Flag": 1}


def test_one_option_gives_way_to_another_in_a_full_group(play):
    rules = moved("torch", flagged=0) | moved("shield", start=0, flagged=1)
    rules["kit"] = {"constraints": [constraint("max", 1)]}
    assert play(rules, "host(guard(torch))").choose("flag", 1).chosen == {"Shield": 1, "Flag": 1}


def test_a_units_number_goes_to_a_model_that_has_room(play):
    played = play(one_blade_each(moved("blade", "guard")), "host(guard(trooper trooper(blade)))")
    assert played.choose("flag", 1).broken == []
    assert played.costs["pts"] == 16


def test_a_new_unit_shares_out_its_number_among_its_models(play):
    rules = one_blade_each(moved("blade", "guard", start=2))
    rules["trooper"] = {"constraints": [constraint("min", 3)]}
    played = play(rules, "host").add_unit("guard")
    assert (played.broken, played.costs["pts"]) == ([], 18)


def test_the_players_own_choice_is_never_undone(play):
    played = play(moved("torch"), "host(guard(torch))").choose("torch", 0)
    assert played.broken == ["torch/min"]
    assert played.choose("shield", 1).chosen == {"Shield": 1}


def test_a_saved_list_gains_nothing(play):
    assert play(moved("torch", automatic=True), "host(guard(torch flag))").broken == ["torch/min"]

from itertools import product

import pytest

from armybuilder.advice.firepower import by_distance, damage_map, option_changes
from armybuilder.advice.loadout import best_loadout
from armybuilder.advice.moves import options_of
from armybuilder.combat import Matchmaker, Pick
from armybuilder.library import Library
from armybuilder.rules import InputError, edits, evaluate
from armybuilder.workshop.creation import create_game
from tests.combat.test_reading import IDS, TENTH, Table, body, entry, gun, option, wall


@pytest.fixture
def library(tmp_path):
    create_game(tmp_path / "mine", template="hit-wound-save")
    return Library([tmp_path / "mine"])


def riflemen(library, repeaters=0, launchers=0):
    options = f"{{repeater: {repeaters}, launcher: {launchers}}}"
    return library.open_text(f"game: mine\nunits: [{{unit: riflemen, options: {options}}}]").army


def damage(matchmaker, army, target):
    return matchmaker.strike([Pick(army.units[0], army)], [Pick(target)]).odds().expected_damage


@pytest.mark.parametrize("target", ["riflemen", "ironclads", "landship"])
@pytest.mark.parametrize("budget", [None, 75, 90, 135, 165])
@pytest.mark.parametrize("start", [(0, 0), (2, 0), (0, 2)])
def test_the_best_loadout_is_the_best_of_all_that_are_legal_and_affordable(library, target, budget, start):
    matchmaker, army = Matchmaker(library.game("mine")), riflemen(library, *start)
    most = budget or evaluate(matchmaker.game, army).costs["points"]
    legal = [riflemen(library, *counts) for counts in product(range(3), repeat=2) if sum(counts) <= 2]
    affordable = [each for each in legal if evaluate(matchmaker.game, each).costs["points"] <= most]
    found = best_loadout(matchmaker, army, army.units[0].id, Pick(target), budget=budget)
    assert found.after == pytest.approx(max(damage(matchmaker, each, target) for each in affordable))
    assert found.after == pytest.approx(damage(matchmaker, found.army, target))
    assert evaluate(matchmaker.game, found.army).costs["points"] <= most


def test_a_loadout_says_what_it_changes(library):
    matchmaker, army = Matchmaker(library.game("mine")), riflemen(library, repeaters=2)
    found = best_loadout(matchmaker, army, army.units[0].id, Pick("landship"), budget=120)
    assert found.changes == ["Add Launcher", "Remove Repeater ×2"]


def test_a_price_that_cannot_be_met_is_said(library):
    matchmaker, army = Matchmaker(library.game("mine")), riflemen(library)
    with pytest.raises(InputError, match="cannot cost less than 75"):
        best_loadout(matchmaker, army, army.units[0].id, Pick("landship"), budget=10)


def test_each_option_shows_its_change_in_damage(library):
    matchmaker, army = Matchmaker(library.game("mine")), riflemen(library)
    changes = {
        id: change for (_, id), change in option_changes(matchmaker, army, army.units[0].id, Pick("landship"))
    }
    assert changes["launcher"].damage == pytest.approx(4 / 6 * 3 / 6 * 4 / 6 * 3.5)
    assert changes["repeater"] == (0, True, ())


def test_damage_falls_away_with_range(library):
    at = dict(by_distance(Matchmaker(library.game("mine")), [Pick("colonel")], [Pick("riflemen")]))
    assert at[18].damage == at[1].damage > 0
    assert at[19].damage == 0


def test_the_map_names_what_an_army_has_no_answer_to(library):
    matchmaker = Matchmaker(library.game("mine"))
    ours, *theirs = (matchmaker.fighter(Pick(id)) for id in ("ironclads", "riflemen", "landship"))
    assert damage_map(matchmaker, [ours], theirs).unanswered() == [(1, 0, 0)]


def test_the_units_own_conditions_count(library):
    matchmaker, army = Matchmaker(library.game("mine")), riflemen(library)
    asked = matchmaker, army, army.units[0].id, Pick("landship")
    changes = {id: change for (_, id), change in option_changes(*asked, conditions={"moved": 1})}
    assert changes["launcher"].damage == pytest.approx(3 / 6 * 3 / 6 * 4 / 6 * 3.5)
    assert (
        best_loadout(*asked, budget=999, conditions={"moved": 1}).after
        < best_loadout(*asked, budget=999).after
    )


def test_what_rests_on_thrown_dice_says_so(library):
    matchmaker, army = Matchmaker(library.game("mine")), riflemen(library)
    small, vast = Pick("riflemen"), Pick("riflemen", what_if={"models": 1, "wounds": 700})
    for target, exact in ((small, True), (vast, False)):
        asked = matchmaker, army, army.units[0].id, target
        assert {change.exact for _, change in option_changes(*asked)} == {exact}
        assert best_loadout(*asked).exact == exact
        assert by_distance(matchmaker, [Pick("colonel")], [target])[0][1].exact == exact


def bounded(made, least, most):
    limits = [
        {"id": next(IDS), "type": kind, "value": value, "field": "selections", "scope": "parent"}
        for kind, value in (("min", least), ("max", most))
    ]
    return made | {"constraints": limits}


def group(name, count, *members, default=None):
    made = {"id": next(IDS), "name": name, "selectionEntries": list(members)}
    return bounded(made | ({"defaultSelectionEntryId": default["id"]} if default else {}), count, count)


def with_a_specialist(folder, issued=False):
    """Four models, of which one may swap its gun for a special one. One shot does the wall 1/8 damage."""
    guns = [bounded(option(gun(name, A=shots)), 0, 1) for name, shots in (("Popgun", 1), ("Lance", 5))]
    specialist = bounded(entry("Specialist", "model", body()), 0, 1)
    specialist["selectionEntryGroups"] = [group("Special", 1, *guns, default=guns[0] if issued else None)]
    trooper = bounded(entry("Trooper", "model", body(), bounded(option(gun()), 1, 1)), 3, 4)
    unit = entry("Squad", "unit") | {
        "selectionEntryGroups": [group("Models", 4, trooper, specialist, default=trooper)]
    }
    return Table(folder, [unit, wall()], TENTH), specialist["id"]


@pytest.mark.parametrize("issued", [False, True])
def test_a_model_is_tried_with_the_best_of_its_weapons(tmp_path, issued):
    game, specialist = with_a_specialist(tmp_path, issued)
    asked = game.matchmaker, game.army, game.ids[0], game.pick(1)
    found = best_loadout(*asked)
    assert found.after == pytest.approx((3 + 5) / 8)
    assert evaluate(game.game, found.army).legal
    gain = dict(option_changes(*asked))[game.ids[0], specialist]
    assert gain.damage == pytest.approx(4 / 8)
    assert gain.needs == ("Lance",)


@pytest.mark.parametrize(("most", "gain"), [(4, -1 / 8), (2, 1 / 8)], ids=["equal", "special"])
def test_a_model_in_a_full_squad_is_worth_a_swap_or_else_what_the_last_one_does(tmp_path, most, gain):
    trooper, gunner = (
        bounded(entry(name, "model", body(), bounded(option(gun(name, A=shots)), 1, 1)), 0, cap)
        for name, shots, cap in (("Trooper", 1, 4), ("Gunner", 2, most))
    )
    models = group("Models", 4, trooper, gunner, default=trooper)
    game = Table(tmp_path, [entry("Squad", "unit") | {"selectionEntryGroups": [models]}, wall()], TENTH)
    army = edits.choose(game.game, game.army, game.ids[0], gunner["id"])
    found = dict(option_changes(game.matchmaker, army, game.ids[0], game.pick(1)))
    assert found[game.ids[0], trooper["id"]].damage == pytest.approx(gain)


def test_an_option_is_tried_with_the_choice_that_it_needs(tmp_path):
    """The Torch is allowed only beside the Popgun, which by itself is a loss."""
    rifle, popgun, torch = (
        bounded(option(gun(name, A=shots)), 0, 1)
        for name, shots in (("Rifle", 2), ("Popgun", 1), ("Torch", 5))
    )
    lacking = {
        "type": "equalTo",
        "value": 0,
        "field": "selections",
        "scope": "parent",
        "childId": popgun["id"],
    }
    torch["modifiers"] = [
        {"type": "add", "field": "error", "value": "Take a Popgun", "conditions": [lacking]}
    ]
    hero = bounded(entry("Hero", "model", body(), torch), 1, 1)
    hero["selectionEntryGroups"] = [group("Gun", 1, rifle, popgun, default=rifle)]
    game = Table(tmp_path, [entry("Squad", "unit", hero), wall()], TENTH)
    found = best_loadout(game.matchmaker, game.army, game.ids[0], game.pick(1))
    assert found.after == pytest.approx((1 + 5) / 8)
    assert evaluate(game.game, found.army).legal


def test_mending_one_error_does_not_pay_for_another(tmp_path):
    """Taking the Lance mends one error, which would otherwise leave room for a fifth model."""
    game, specialist = with_a_specialist(tmp_path)
    army = edits.choose(game.game, game.army, game.ids[0], specialist)
    assert not evaluate(game.game, army).legal
    found = best_loadout(game.matchmaker, army, game.ids[0], game.pick(1))
    roster = evaluate(game.game, found.army)
    assert roster.legal
    counts = {item.entry.name: item.count for item in options_of(roster.units[0].menu())}
    assert counts["Trooper"] == 3


def test_a_loadout_says_if_it_takes_the_army_past_its_limit(library):
    army = library.open_text("game: mine\nlimits: {points: 80}\nunits: [riflemen]").army
    asked = Matchmaker(library.game("mine")), army, army.units[0].id, Pick("landship")
    assert not best_loadout(*asked).overspends
    assert best_loadout(*asked, budget=999).overspends

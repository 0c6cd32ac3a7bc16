from itertools import product

import pytest

from armybuilder.advice.firepower import by_distance, damage_map, option_changes
from armybuilder.advice.loadout import best_loadout
from armybuilder.combat import Matchmaker, Pick
from armybuilder.library import Library
from armybuilder.rules import InputError, evaluate
from armybuilder.workshop.creation import create_game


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
    assert changes["repeater"] == (0, True)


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

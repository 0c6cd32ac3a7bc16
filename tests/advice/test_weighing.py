import pytest

from armybuilder.advice.weighing import Weighing
from armybuilder.cli.sides import read_side
from armybuilder.combat import Matchmaker, Pick
from armybuilder.rules import Army, edits, new_selection
from tests.homebrew import library_of

GAME = """
stats: {models: {}, skill: {default: 4}}
options: {drill: {cost: 1, add: {skill: -2}}, flag: {cost: 5, reminder: Pretty.}}
units: {levy: {cost: 40, stats: {models: 1}, options: [drill, flag]}}
duel: {strength: models, attack: {attacks: left, steps: {roll: d6, at-least: skill}}}
"""


@pytest.mark.parametrize("drilled", [False, True])
def test_an_option_makes_the_same_difference_whether_it_is_taken_or_not(tmp_path, drilled):
    game = library_of(tmp_path, GAME).game("border-wars")
    matchmaker, unit = Matchmaker(game), new_selection(game.units["levy"])
    army = Army(game.id, (unit,))
    if drilled:
        army = edits.choose(game, army, unit.id, "drill")
    weighing = Weighing(matchmaker, army, unit.id, opponent=Pick(unit))
    found = {item.entry.id: difference for item, difference in weighing.options(lambda _: None)}
    assert list(found) == ["flag", "drill"]
    assert found["flag"] is None
    assert found["drill"].one_more is not drilled
    # Hitting 5 times in 6 against 3 in 6, it wins 10 in 11 going first and 5 in 11 going second.
    assert found["drill"].gain == pytest.approx(15 / 22 - 1 / 2, abs=1e-4)


def flamer_on(library, side, usual):
    matchmaker = Matchmaker(library.game("fury-storm"), usual)
    unit = read_side(matchmaker, side).unit
    weighing = Weighing(matchmaker, Army("fury-storm", (unit,)), unit.id, opponent=Pick("reavers"))
    return next(found for item, found in weighing.options(lambda _: None) if item.entry.id == "flamer")


@pytest.mark.parametrize("side", ["grenadiers", "grenadiers +flamer=2", "sappers", "rifle-squad +flamer"])
def test_a_flamer_pays_once_its_squad_may_advance(library, side):
    assert flamer_on(library, side, usual=False).gain < 0
    assert flamer_on(library, side, usual=True).gain > 0


def test_a_short_gun_that_is_not_worth_the_walk_says_what_it_does_up_close(library):
    difference = flamer_on(library, "rifle-squad", usual=True)
    assert difference.gain < 0
    assert difference.up_close.distance == '12"'
    assert difference.up_close.difference.gain > 0.05

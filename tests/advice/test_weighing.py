import pytest

from armybuilder.advice.weighing import Weighing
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

import pytest

from armybuilder.cli.sides import read_side
from armybuilder.combat import Matchmaker


@pytest.fixture
def duel(library):
    def duel(game, first, second, rounds=50, **settings):
        matchmaker = Matchmaker(library.game(game))
        return matchmaker.duel(read_side(matchmaker, first), read_side(matchmaker, second), settings, rounds)

    return duel

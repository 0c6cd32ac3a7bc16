import pytest

from armybuilder.combat import Matchmaker


@pytest.fixture
def duel(library):
    def duel(game, first, second, rounds=50, **settings):
        matchmaker = Matchmaker(library.game(game))
        return matchmaker.duel(matchmaker.read_pick(first), matchmaker.read_pick(second), settings, rounds)

    return duel

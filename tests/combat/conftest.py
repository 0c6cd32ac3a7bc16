import pytest

from armybuilder.combat import Arena


@pytest.fixture
def duel(library):
    def duel(game, first, second, rounds=50, **settings):
        arena = Arena(library.game(game))
        return arena.duel(arena.read_pick(first), arena.read_pick(second), settings, rounds)

    return duel

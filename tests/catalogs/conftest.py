import pytest

from tests.homebrew import roster_of


@pytest.fixture
def army(library, request):
    """Evaluates units in the test module's GAME, with no points limit unless one is given."""

    def army(*units, game=None, **header):
        game = game or request.module.GAME
        limits = {"limits": {"points": "none"}} if "points" in library.game(game).currencies else {}
        return roster_of(library, *units, game=game, **limits | header)

    return army

import pytest

from armybuilder.library import Library
from armybuilder.workshop.creation import create_game


@pytest.fixture
def starter(home):
    """The folder of a new game, “mine”, among the user's games."""
    create_game(home / "games" / "mine")
    return home / "games" / "mine"


@pytest.fixture
def make_game(home):
    """Write the game “mine” from the text of its files, and give a library that has it."""

    def make(game, **others):
        folder = home / "games" / "mine"
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in {"game": game, **others}.items():
            (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
        return Library()

    return make

import pytest

from armybuilder.gui.theme import theme
from armybuilder.gui.workspace import Workspace


@pytest.fixture(scope="session", autouse=True)
def _themed(qapp, _never_the_users_folders):
    theme().apply()


@pytest.fixture
def workspace(library):
    return Workspace(library)

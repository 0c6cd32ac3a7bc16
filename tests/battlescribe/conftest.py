import pytest

from tests.battlescribe.engine import Played


@pytest.fixture
def play(tmp_path):
    """Reads an army of the Marches under some rules: see marches.py."""
    return lambda rules, army, limit=None: Played(tmp_path, rules, army, limit)

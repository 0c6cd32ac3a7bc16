import shutil

import pytest

from tests.released.reading import FROZEN


@pytest.fixture
def old_home(home):
    """The data folder as 1.0.0 left it after a crash. @HOME@ stands in its files for where it was."""
    shutil.copytree(FROZEN / "home", home, dirs_exist_ok=True)
    for path in [home / "preferences.ini", *home.glob("recovery/*/*.json")]:
        path.write_bytes(path.read_bytes().replace(b"@HOME@", home.resolve().as_posix().encode()))
    return home

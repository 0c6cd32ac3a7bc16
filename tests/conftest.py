import os

import pytest
from hypothesis import HealthCheck, settings

from armybuilder.library import Library

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def library():
    """The bundled games, read once. Tests that add or change games make a Library of their own."""
    return Library()


@pytest.fixture(scope="session", autouse=True)
def _never_the_users_folders(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ARMYBUILDER_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session")
def _cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch, _cache):
    """Each test has an empty data folder. They share a cache, or each would parse the bundled games again."""
    folder = tmp_path_factory.mktemp("home")
    (folder / "cache").symlink_to(_cache)
    monkeypatch.setenv("ARMYBUILDER_HOME", str(folder))
    return folder


@pytest.fixture
def run(capsys):
    """Run a command in this process, and give its status, standard output and standard error."""
    from armybuilder.__main__ import main

    def run(*words):
        try:
            status = main(list(map(str, words)))
        except SystemExit as stop:
            status = stop.code
        return (status, *capsys.readouterr())

    return run

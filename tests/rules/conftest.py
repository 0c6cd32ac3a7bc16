import pytest

from tests.homebrew import library_of


@pytest.fixture(scope="module")
def wars(tmp_path_factory):
    return library_of(tmp_path_factory.mktemp("games"))

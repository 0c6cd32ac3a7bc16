import pytest

from armybuilder.gui.system import debian_package, install_advice


@pytest.mark.parametrize(
    ("library", "package"),
    [("libEGL.so.1", "libegl1"), ("libdbus-1.so.3", "libdbus-1-3"), ("libxcb-icccm.so.4", "libxcb-icccm4")],
)
def test_a_missing_library_is_named_with_its_package(library, package):
    assert debian_package(library) == package
    assert library in install_advice([library])

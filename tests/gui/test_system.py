import shutil
import subprocess
import sys

import pytest

from armybuilder.gui.shell.system import install_advice, obstacle

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Qt brings all that it needs")


def test_nothing_stands_in_the_way_here():
    assert obstacle() == ""


def test_a_plugin_that_cannot_load_is_explained(tmp_path, monkeypatch):
    plugins = tmp_path / "PySide6" / "Qt" / "plugins" / "platforms"
    plugins.mkdir(parents=True)
    (plugins / "libqoffscreen.so").write_text("damaged")
    (tmp_path / "PySide6" / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "PySide6", raising=False)
    advice = obstacle()
    assert "libqoffscreen.so" in advice
    assert "libxcb-icccm" in advice


@pytest.mark.parametrize(
    ("tool", "words"),
    [
        ("apt-get", "apt-get install libegl1"),
        ("dnf", "dnf install 'libEGL.so.1()(64bit)'"),
        ("", "libEGL.so.1,"),
    ],
)
def test_the_advice_suits_the_package_manager(monkeypatch, tool, words):
    monkeypatch.setattr(shutil, "which", lambda name: name == tool)
    assert words in install_advice("libGL.so.1: cannot open shared object file")


def test_the_window_starts_without_the_slow_libraries():
    code = "import sys, armybuilder.gui.shell.app, armybuilder.gui.shell.window; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {"numpy", "pydantic", "reportlab"} & set(loaded.split()) == set()

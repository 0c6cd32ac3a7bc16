"""What the window takes from the system, and hands to it."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices

from armybuilder.gui.kit.outside import open_outside

LAUNCHER = "from armybuilder.gui.shell.app import Application\nprint(*Application().arguments(), sep='\\n')"


class FileManager(QObject):
    @Slot(QUrl)
    def show(self, url):
        self.folder, self.libraries = url.toLocalFile(), os.environ.get("LD_LIBRARY_PATH")


@pytest.mark.parametrize("users_own", [[], ["/opt/lib"]])
def test_a_program_that_is_started_does_not_get_the_bundles_libraries(qapp, monkeypatch, tmp_path, users_own):
    ours = os.pathsep.join([str(tmp_path / "bundle"), *users_own])
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path / "bundle"), raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", ours)
    manager = FileManager()
    QDesktopServices.setUrlHandler("file", manager, "show")
    assert open_outside(tmp_path)
    QDesktopServices.unsetUrlHandler("file")
    assert manager.folder == tmp_path.as_posix()
    assert manager.libraries == next(iter(users_own), None)
    assert os.environ["LD_LIBRARY_PATH"] == ours


def test_qt_knows_the_command_line_so_that_macos_does_not_open_the_launcher(tmp_path):
    (tmp_path / "launcher").write_text(LAUNCHER)
    words = [str(tmp_path / "launcher"), "army.yaml"]
    done = subprocess.run([sys.executable, *words], capture_output=True, text=True, check=True)
    assert set(words) <= set(done.stdout.splitlines())

import os
import subprocess
import sys

import pytest

TYPED = "game: mass-combat  # mine\nunits:\n  - archer\n"
CRASH = """
import os, signal, sys
from pathlib import Path
from armybuilder.gui.shell.app import Application
from armybuilder.gui.shell.window import MainWindow
from armybuilder.gui.state.workspace import Workspace
from armybuilder.library import Library
app = Application()
window = MainWindow(Workspace(Library()))
window.open(Path(sys.argv[1]))
window.lists.tab.commands.update("Rename", name="Unsaved Bows")
while not list(window.lists.recovery.folder.glob("*.json")):
    app.processEvents()
os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
"""


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "army.yaml").write_text(TYPED)
    return path


def test_unsaved_work_is_offered_back_after_a_kill(start, library, path):
    assert subprocess.run([sys.executable, "-c", CRASH, path], timeout=60).returncode != 0
    user = start(library)
    user.click("Restore")
    assert (user.names()) == (["Unsaved Bows"])
    assert (path.read_text()) == (TYPED)
    user.press("Ctrl+S")
    assert "Unsaved Bows" in path.read_text()
    assert "# mine" in path.read_text()
    assert (user.asked) == ([])


def test_closing_asks_and_tabs_come_back(start, library, path):
    user = start(library)
    user.window.open(path)
    user.add("mage")
    user.will_answer("Cancel", "Save")
    assert not (user.window.close())
    assert user.window.close()
    assert start(library).names() == ["Archer", "Mage"]


def test_a_file_changed_by_someone_else_is_not_overwritten_unasked(user, path):
    user.window.open(path)
    user.add("mage")
    path.write_text(theirs := TYPED + "  - scout\n")
    user.will_answer("Cancel")
    user.press("Ctrl+S")
    assert (path.read_text()) == (theirs)
    assert "changed by another program" in user.asked[0]


def test_an_untouched_list_follows_its_file(user, path):
    user.window.open(path)
    path.write_text(TYPED + "  - scout\n")
    user.wait(lambda: user.names() == ["Archer", "Scout"])
    assert not user.document.modified


def test_a_save_that_fails_says_so_and_keeps_the_list(user, path, tmp_path):
    user.window.open(path)
    user.add("mage")
    path.unlink()
    path.mkdir()
    user.will_answer("Overwrite", "Save elsewhere…", other := tmp_path / "other.yaml")
    user.press("Ctrl+S")
    assert "was not saved" in user.asked[1]
    assert "mage" in other.read_text()


def test_a_catalog_edited_outside_reloads_and_the_list_says_what_changed(start, home, path):
    user = start()
    user.window.open(path)
    (overlay := home / "overlays" / "mass-combat").mkdir(parents=True)
    (overlay / "club.yaml").write_text("units: {archer: {cost: 65}}")
    user.wait(lambda: "Archer 55 → 65" in user.tab.news.label.text())
    assert user.document.roster.costs == {"points": 65}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_what_to_do():
    bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    done = subprocess.run([sys.executable, "-m", "armybuilder"], env=bare, capture_output=True, text=True)
    assert (done.returncode) == (2)
    assert "There is no display" in done.stderr

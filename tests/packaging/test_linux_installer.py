import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not (shutil.which("gio") and shutil.which("desktop-file-validate")),
    reason="needs GLib's and freedesktop's tools",
)
SOURCE = Path(__file__).parents[2] / "packaging" / "linux"


@pytest.fixture
def call(tmp_path):
    """Run a program as a user whose home is empty, and give its output."""
    surroundings = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "LC_ALL": "C.UTF-8"}
    return lambda *words: subprocess.check_output(words, env=surroundings, text=True)


def install(call, folder):
    """With a stand-in for the program, which prints its arguments. Gives the menu's entry."""
    shutil.copytree(SOURCE, folder)
    (folder / "armybuilder.svg").touch()
    (folder / "armybuilder").write_text("#!/bin/sh\nprintf '%s\\n' \"$@\"\n")
    (folder / "armybuilder").chmod(0o755)
    call("sh", folder / "install.sh")
    return folder.parent / ".local/share/applications/armybuilder.desktop"


@pytest.mark.parametrize("name", ["plain", 'Jo\'s "Légion" $HOME `x` \\n & (2)', '100%f a=b "$x" \\'])
def test_the_menu_starts_the_program_from_any_folder(call, tmp_path, name):
    entry = install(call, tmp_path / name)
    assert call("desktop-file-validate", entry) == ""
    assert call("gio", "launch", entry, tmp_path / "my raid.ros") == f"{tmp_path}/my raid.ros\n"


def test_it_claims_rosters_and_not_yaml(call, tmp_path):
    install(call, tmp_path / "plain")
    assert "armybuilder.desktop" in call("gio", "mime", "application/x-battlescribe-roster")
    assert "armybuilder" not in call("gio", "mime", "application/yaml")
    assert "armybuilder" not in call("gio", "mime", "application/x-yaml")

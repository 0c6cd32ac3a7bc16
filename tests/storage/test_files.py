import os
import subprocess
import sys

import pytest

from armybuilder.rules import InputError
from armybuilder.storage.files import write_atomically

SAVER = """
import os, sys
from dataclasses import replace
from armybuilder import Library, InputError
opened = Library().open(sys.argv[1])
{hazard}
try:
    opened.save(replace(opened.army, notes="x" * 100_000))
except InputError as error:
    print(error)
"""


@pytest.fixture
def saved(library, tmp_path):
    return library.open(library.examples("mass-combat")[0]).save(path=tmp_path / "army.yaml").path


def saver(path, hazard):
    return subprocess.Popen(
        [sys.executable, "-c", SAVER.format(hazard=hazard), path], stdout=subprocess.PIPE, text=True
    )


def test_a_process_killed_during_a_save_leaves_the_old_file_whole(saved):
    before = saved.read_bytes()
    with saver(
        saved, "import time; os.fsync = lambda _: (print('writing', flush=True), time.sleep(60))"
    ) as process:
        assert process.stdout.readline() == "writing\n"
        process.kill()
    assert saved.read_bytes() == before


@pytest.mark.skipif(os.name == "nt", reason="needs a limit on file size")
def test_a_full_disk_gives_a_message_and_leaves_the_old_file_whole(saved):
    before = saved.read_bytes()
    with saver(saved, "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))") as process:
        assert "It could not be saved: File too large." in process.stdout.read()
    assert saved.read_bytes() == before
    assert list(saved.parent.iterdir()) == [saved]


@pytest.mark.skipif(os.name == "nt", reason="needs links")
def test_a_looping_link_is_named_wherever_it_is_met(library, tmp_path):
    loop = tmp_path / "loop"
    loop.symlink_to(loop)
    with pytest.raises(InputError, match="in a loop"):
        library.open(loop)
    with pytest.raises(InputError, match="in a loop"):
        write_atomically(loop, b"")
    with pytest.raises(InputError, match="in a loop"):
        write_atomically(loop / "army.yaml", b"")
    assert loop.is_symlink()
    (tmp_path / "army.yaml").write_text("game: mass-combat\nunits: [{unit: mage, art: loop}]")
    assert "in a loop" in library.open(tmp_path / "army.yaml").notices[0].message


def test_a_folder_that_cannot_be_written_gives_a_message(tmp_path):
    with pytest.raises(InputError, match="could not be saved"):
        write_atomically(tmp_path / "missing" / "army.yaml", b"")


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
def test_saving_keeps_a_link_and_the_files_mode(tmp_path):
    real, link = tmp_path / "real.yaml", tmp_path / "link.yaml"
    real.touch(0o600)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o600)


@pytest.mark.skipif(sys.platform == "win32", reason="there an open file cannot be replaced")
def test_the_old_file_is_replaced_and_never_written_into(tmp_path):
    (path := tmp_path / "army.yaml").write_text("old")
    with path.open() as old:
        write_atomically(path, b"new")
        assert (old.read(), path.read_text()) == ("old", "new")

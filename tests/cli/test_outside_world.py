"""Commands as real processes, among pipes, full disks, links and signals."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.homebrew import write_game

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's shell, devices and signals")
PROGRAM = [sys.executable, "-m", "armybuilder"]


@pytest.fixture(autouse=True)
def _beside_two_lists(tmp_path, monkeypatch, home):
    monkeypatch.chdir(tmp_path)
    write_game(home / "games" / "border-wars")
    Path("legal.yaml").write_text("game: border-wars\nunits: [captain, {unit: spearmen, count: 2}]")
    Path("illegal.yaml").write_text("game: border-wars\nunits: [captain, spearmen]")


def shell(line):
    return subprocess.run(["sh", "-c", f'exec "$@" {line}', "sh", *PROGRAM], capture_output=True)


def script(text):
    """Run a program in a process group of its own, which is what Ctrl+C goes to."""
    Path("script.py").write_text(text)
    return subprocess.run(
        [sys.executable, "script.py"],
        capture_output=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        timeout=120,
    )


@pytest.mark.parametrize(
    ("command", "status"),
    [("check legal.yaml", 0), ("check illegal.yaml", 1), ("check illegal.yaml --json", 1), ("--help", 0)],
)
def test_a_reader_that_leaves_does_not_change_the_verdict(command, status):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*PROGRAM, *command.split()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.returncode == status
    assert done.stderr == b""


@pytest.mark.parametrize("command", ["check legal.yaml", "export legal.yaml --to csv", "--version"])
def test_a_full_output_is_an_error(command):
    done = shell(f"{command} >/dev/full")
    assert done.returncode == 2
    assert done.stderr == b"armybuilder: The output could not be written: No space left on device.\n"


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("check illegal.yaml >&-", 1),
        ("cards legal.yaml -o a.pdf >&- 2>&-", 0),
        ("check gone.yaml --json 2>&-", 2),
        ("check gone.yaml 2>/dev/full", 2),
    ],
)
def test_a_closed_stream_does_not_change_the_verdict(line, status):
    done = shell(line)
    assert done.returncode == status
    assert done.stdout + done.stderr == b""


def test_csv_has_the_same_line_ends_where_the_system_would_translate_them():
    done = script(
        "import sys; from armybuilder.__main__ import main\n"
        "sys.stdout.reconfigure(newline='\\r\\n')\n"
        "main(['export', 'legal.yaml', '--to', 'csv']); main(['export', 'legal.yaml', '-o', 'a.csv'])"
    )
    saved = Path("a.csv").read_bytes().removeprefix(b"\xef\xbb\xbf")
    assert saved.count(b"\r\n") == 3
    assert done.stdout.startswith(saved)


@pytest.mark.parametrize(
    "command",
    [
        "check loop",
        "games --catalogs loop",
        "cards loop -o a.pdf",
        "cards legal.yaml -o loop",
        "export legal.yaml -o loop/a.txt",
        "complete legal.yaml -o loop",
        "schema -o loop",
        "pack border-wars -o loop",
        "pack loop",
        "lint loop",
        "install loop",
        "new-game loop/mine",
        "loop",
    ],
)
def test_a_looping_link_is_named(run, command):
    Path("loop").symlink_to("loop")
    status, _, error = run(*command.split())
    assert status == 2
    assert "loop" in error


@pytest.mark.parametrize("name", ["more.yaml", "examples", "notes.txt", "a.cat", "a.zip"])
def test_a_looping_link_in_a_games_folder_does_not_stop_the_game(run, name):
    (write_game(Path("ours")) / name).symlink_to(name)
    assert run("games", "--catalogs", "ours")[0] == 0
    assert run("pack", "ours")[0] == 0
    assert run("install", "ours", "--replace")[0] == 0


def test_lint_names_a_catalog_that_is_a_looping_link(run):
    (write_game(Path("ours")) / "more.yaml").symlink_to("more.yaml")
    assert "more.yaml:1: warning: This link leads to no file" in run("lint", "ours")[1]


def test_a_name_that_is_too_long_is_an_error(run):
    assert run("games", "--catalogs", "x" * 300)[0] == 2


@pytest.mark.parametrize("module", ["argparse", "armybuilder.cli", "armybuilder.cli.check", "pydantic"])
def test_ctrl_c_while_loading_ends_quietly(module):
    done = script(f"""
import runpy, signal, sys
class Interrupter:
    def find_spec(self, name, *_):
        if name == {module!r}:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                raise ImportError("as an interrupted extension does") from None
sys.meta_path.insert(0, Interrupter())
sys.argv[1:] = ["check", "legal.yaml"]
runpy.run_module("armybuilder", run_name="__main__")
""")
    assert done.returncode == 130
    assert done.stderr == b""


POOL = """
import os, signal, sys
from armybuilder.__main__ import main
from armybuilder.cli import games
from armybuilder.combat import parallel

def work(item, progress):
    {work}

if __name__ == "__main__":
    games.run = lambda *_: len(list(parallel._spawned(work, range(4), 0, 2, lambda _: None)))
    sys.argv[1:] = ["games"]
    sys.exit(main())
else:
    {loading}
"""


def test_a_killed_worker_is_an_error():
    done = script(POOL.format(work="signal.raise_signal(signal.SIGKILL)", loading="pass"))
    assert done.returncode == 2
    assert b"perhaps for lack of memory" in done.stderr
    assert b"Traceback" not in done.stderr


def test_a_worker_that_is_still_loading_leaves_ctrl_c_to_its_parent():
    done = script(POOL.format(work="return item", loading="signal.raise_signal(signal.SIGINT)"))
    assert done.returncode == 4  # the number of results
    assert done.stderr == b""

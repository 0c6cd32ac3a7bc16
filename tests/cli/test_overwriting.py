import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from armybuilder.output.formats import FORMATS

LIST = "game: mass-combat\nlimits: {points: 300}\nunits: [infantry]\n"
WRITERS = [
    "cards a.yaml",
    "cards --calibration",
    "export a.yaml",
    "export a.yaml --to pdf",
    "export a.yaml --to json",
    "pack mass-combat",
    "schema",
]
LISTS = {
    "b.yaml": LIST.encode(),
    "b.txt": LIST.encode("utf-16"),
    "b.pdf": LIST.encode(),
    "b.json": b'{"game": "mass-combat"}',
    "damaged": b"game: mass-combat\nunits: [infantry",
}
OTHERS = {
    "units.yaml": b"units: {a: {cost: 1}}",
    "damaged.yml": b"units: {a: {cost: 1",
    "raid.ros": b"<roster id='a'/>",
    "raid.xml": b"<?xml version='1.0'?>\n<roster id='a'/>",
    "raid.json": b'{"roster": {}}',
    "gang.catz": b"half a download",
    "photo.png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81",
}


@pytest.fixture(autouse=True)
def _beside_a_list(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.yaml").write_text(LIST)


@pytest.mark.parametrize("command", [*WRITERS, "complete a.yaml"])
def test_no_output_replaces_a_file_of_another_kind(run, command):
    files = OTHERS if command.startswith("complete") else LISTS | OTHERS
    if command == "export a.yaml":  # by that name it would write a roster, which is of the same kind
        files = {name: content for name, content in files.items() if name != "raid.ros"}
    for name, content in files.items():
        Path(name).write_bytes(content)
        status, _, error = run(*command.split(), "-o", name)
        assert status == 2, name
        assert f"{name}: This is" in error
        assert Path(name).read_bytes() == content


@pytest.mark.parametrize("name", ["out", "out.yaml"])
@pytest.mark.parametrize(
    "command", [*WRITERS, "complete a.yaml", *(f"export a.yaml --to {format}" for format in FORMATS)]
)
def test_a_command_replaces_an_empty_file_and_its_own_output(run, command, name):
    Path(name).touch()
    assert run(*command.split(), "-o", name)[0] == 0
    assert run(*command.split(), "-o", name)[0] == 0


def test_a_list_is_completed_in_place(run):
    Path("a.yaml").write_text("game: mass-combat\nlimits: {points: 1000}\n")
    assert run("complete", "a.yaml", "-o", "a.yaml")[0] == 0
    assert "units:" in Path("a.yaml").read_text()


def test_a_damaged_pdf_is_replaced(run):
    Path("cards.pdf").write_text("half")
    assert run("cards", "a.yaml", "-o", "cards.pdf")[0] == 0


def test_a_packed_game_does_not_replace_battlescribe_data(run):
    with zipfile.ZipFile("data.zip", "w") as archive:
        archive.writestr("a.gst", "<gameSystem/>")
    assert "This is BattleScribe data" in run("pack", "mass-combat", "-o", "data.zip")[2]


@pytest.mark.skipif(os.name != "posix", reason="needs links and named pipes")
def test_a_link_to_a_list_and_a_named_pipe_are_kept(run):
    Path("link.json").symlink_to("a.yaml")
    os.mkfifo("pipe")
    assert "This is an army list" in run("schema", "-o", "link.json")[2]
    assert "a device or a pipe" in run("schema", "-o", "pipe")[2]


@pytest.mark.parametrize("name", ["notes.md", "plug.py", "other.json"])
def test_the_schema_replaces_no_other_text(run, name):
    text = '{"$defs": {}, "title": "Mine"}' if name.endswith("json") else "# mine"
    Path(name).write_text(text)
    assert run("schema", "-o", name)[0] == 2
    assert Path(name).read_text() == text


@pytest.mark.parametrize("names", [["a.jpg"], ["trip/a.jpg", "mine/game.yaml"]])
def test_a_packed_game_replaces_no_other_zip(run, names):
    with zipfile.ZipFile("photos.zip", "w") as archive:
        for name in names:
            archive.writestr(name, "mine")
    before = Path("photos.zip").read_bytes()
    assert "a zip of other files" in run("pack", "mass-combat", "-o", "photos.zip")[2]
    assert Path("photos.zip").read_bytes() == before


def test_a_pack_of_changes_alone_is_replaced(run):
    with zipfile.ZipFile("changes.zip", "w") as archive:
        archive.writestr("overlays/mass-combat/units.yaml", "units: {}")
    assert run("pack", "mass-combat", "-o", "changes.zip")[0] == 0


@pytest.mark.parametrize(
    "command", ["schema", "export a.yaml", "export a.yaml --json", "export a.yaml --to csv"]
)
def test_a_dash_is_standard_output(run, command):
    assert run(*command.split(), "-o", "-") == run(*command.split())
    assert not Path("-").exists()


def test_a_completed_list_can_be_piped(run):
    Path("a.yaml").write_text("game: mass-combat\nlimits: {points: 1000}\n")
    run("complete", "a.yaml", "-o", "out.yaml")
    assert run("complete", "a.yaml", "-o", "-") == (0, Path("out.yaml").read_text(encoding="utf-8"), "")


@pytest.mark.parametrize(
    "command", ["cards a.yaml", "export a.yaml --to pdf", "pack mass-combat", "complete a.yaml --json"]
)
def test_a_dash_is_refused_where_it_cannot_serve(run, command):
    status, _, error = run(*command.split(), "-o", "-")
    assert status == 2
    assert "standard output" in error
    assert not Path("-").exists()


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/stdout")
def test_a_piped_standard_output_is_called_a_pipe():
    command = [sys.executable, "-m", "armybuilder", "schema", "-o", "/dev/stdout"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2], check=False)
    assert done.returncode == 2
    assert "a device or a pipe" in done.stderr

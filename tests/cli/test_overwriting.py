import os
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

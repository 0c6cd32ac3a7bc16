import shutil
import unicodedata
import zipfile

import pytest

from armybuilder.battlescribe.data.systems import find_systems
from armybuilder.library import Library
from armybuilder.rules import InputError, evaluate_unit
from armybuilder.storage import archives
from armybuilder.workshop.draft import Draft
from armybuilder.workshop.sharing import AlreadyInstalled, install, pack


@pytest.fixture
def zipped(tmp_path):
    def zipped(files, name="game.zip"):
        with zipfile.ZipFile(tmp_path / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for member, text in files.items():
                archive.writestr(member, text)
        return tmp_path / name

    return zipped


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_game_reaches_a_friend_unchanged(run, starter, tmp_path, monkeypatch):
    assert run("pack", "mine", "-o", tmp_path / "gift.zip")[0] == 0
    monkeypatch.setenv("ARMYBUILDER_HOME", str(tmp_path / "friend"))
    assert "Installed Mine" in run("install", tmp_path / "gift.zip")[1]
    assert contents(tmp_path / "friend" / "games" / "mine") == contents(starter)
    assert run("units", "mine")[0] == 0


def test_changes_to_a_bundled_game_travel_as_an_overlay(tmp_path, monkeypatch):
    Draft(Library(), "mass-combat").put(("units", "archer", "cost"), "7")
    pack(Library(), "mass-combat", tmp_path / "gift.zip")
    assert zipfile.ZipFile(tmp_path / "gift.zip").namelist() == ["overlays/mass-combat/my-changes.yaml"]
    monkeypatch.setenv("ARMYBUILDER_HOME", str(tmp_path / "friend"))
    assert [game.id for game in install(Library(), tmp_path / "gift.zip")] == ["mass-combat"]
    assert evaluate_unit(Library().game("mass-combat"), "archer").costs == {"points": 7}


def test_replacing_needs_leave_and_keeps_the_old(starter, tmp_path, home):
    shutil.copytree(starter, tmp_path / "mine")
    (starter / "notes.txt").write_text("my notes")
    with pytest.raises(AlreadyInstalled):
        install(Library(), tmp_path / "mine")
    install(Library(), tmp_path / "mine", replace=True)
    assert not (starter / "notes.txt").exists()
    assert (home / "replaced" / "mine-1" / "notes.txt").read_text() == "my notes"


def test_loose_files_are_named_for_their_zip(zipped):
    source = zipped({"game.yaml": "units: {a: {cost: 1}}", "__MACOSX/._game.yaml": "\0"}, "Frost (2).zip")
    assert [game.id for game in install(Library(), source)] == ["frost"]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"a/game.yaml": "name: A", "../../out.yaml": ""}, "not safe"),
        ({"/a/game.yaml": "name: A"}, "not safe"),
        ({"a/game.yaml": "id: ../../out"}, "cannot be a game's id"),
        ({"a/game.yaml": "name: A\nunits: {a: {cots: 1}}"}, "game.yaml, line 2: Unknown key"),
        ({"a/game.yaml": "extends: absent"}, "not installed"),
        ({"a/game.yaml": "#" * 5000}, "more than the limit"),
        ({"readme.txt": "hello"}, "holds no game"),
    ],
)
def test_a_bad_zip_is_refused_and_leaves_nothing(zipped, home, monkeypatch, files, words):
    monkeypatch.setattr(archives, "MAX_UNPACKED", 4096)
    with pytest.raises(InputError, match=words):
        install(Library(), zipped(files))
    assert {path.name for path in home.iterdir()} <= {"cache"}


@pytest.mark.parametrize("stored", ["Légion".encode(), "Le\u0301gion".encode(), "Légion".encode("cp437")])
def test_a_name_that_a_zip_does_not_flag_is_read_right(zipped, stored):
    stand_in = "X" * len(stored)
    source = zipped({f"{stand_in}/game.yaml": "units: {a: {cost: 1}}", f"{stand_in}/a.gst": "<gameSystem/>"})
    source.write_bytes(source.read_bytes().replace(stand_in.encode(), stored))
    assert str(archives.zip_names(source)[0]) == "Légion/game.yaml"
    (system,) = find_systems(source)
    assert unicodedata.normalize("NFC", system.file.path.parent.name) == "Légion"


def test_what_is_not_a_zip(run, tmp_path):
    (tmp_path / "a.zip").write_text("hello")
    status, _, err = run("install", tmp_path / "a.zip")
    assert (status, "not a zip" in err) == (2, True)


def test_battlescribe_data_is_copied_whole(zipped, home):
    source = zipped({"data/system.gst": "<gameSystem id='a' name='A'/>"}, "data.zip")
    install(Library(), source)
    assert (home / "games" / "a.zip").read_bytes() == source.read_bytes()

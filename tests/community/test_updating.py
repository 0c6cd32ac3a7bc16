import json
import shutil

import pytest

from armybuilder.library import Library
from tests.battlescribe.sample import SYSTEM
from tests.community.server import RAID, repository


@pytest.fixture
def raid(run, server, tmp_path):
    run("download", server.serve("/wars.zip", repository()))
    (tmp_path / "raid.yaml").write_text(RAID)
    return tmp_path / "raid.yaml"


@pytest.fixture
def price(run, raid):
    return lambda: json.loads(run("check", raid, "--json")[1])["costs"]["pts"]


@pytest.fixture
def preview(run, server, raid):
    def preview(**changed):
        server.serve("/wars.zip", repository(**changed))
        return json.loads(run("update", "road-wars", raid, "--json")[1])

    return preview


def test_an_update_first_says_what_it_would_do(preview, price):
    told = preview(price=20)
    (impact,) = told["lists"]
    assert told["files"] == ["Dust Gang.json"]
    assert impact["changes"][:2] == ["Total 12 → 22 pts.", "Buggy 12 → 22 pts."]
    assert impact["changes"][2].startswith("New problem:")
    assert impact["harmful"]
    assert price() == 12


def test_a_problem_that_only_grows_is_not_called_new(preview, raid):
    raid.write_text(RAID.replace("15", "5"))
    assert preview(price=20)["lists"][0]["changes"] == ["Total 12 → 22 pts.", "Buggy 12 → 22 pts."]


def test_a_changed_rule_is_named(preview):
    told = preview(rules=[{"id": "r", "name": "Roll Cage", "description": "It ignores one flip."}])
    assert told["lists"][0]["changes"] == ["Buggy has changes to Roll Cage."]


def test_a_unit_that_has_gone_is_named(preview):
    changes = preview(id="tank", name="Tank")["lists"][0]["changes"]
    assert "Buggy is no longer in the game. It stays in the list." in changes


def test_a_damaged_catalogue_is_warned_of(preview):
    told = preview(more={"New.cat": '<catalogue id="new" gameSystemId="sys">' + " " * 20_000 + "<oops"})
    assert told["warnings"][0].startswith("“New.cat” cannot be read.")


def test_the_same_data_in_another_folder_is_no_update(preview):
    assert preview(folder="road-wars-1234")["files"] == []


def test_an_update_is_made_and_taken_back(run, server, price):
    server.serve("/wars.zip", repository(price=11))
    run("update", "road-wars", "--yes")
    assert price() == 13
    run("update", "road-wars", "--undo")
    assert price() == 12
    assert "no update to take back" in run("update", "road-wars", "--undo")[2]
    run("update", "road-wars", "--yes")
    assert price() == 13


def test_a_disk_that_fails_halfway_leaves_the_old_data(run, server, price, monkeypatch):
    def move(source, target, move=shutil.move):
        if source.name == target.name:
            raise OSError(28, "No space left on device")
        return move(source, target)

    server.serve("/wars.zip", repository(price=11))
    monkeypatch.setattr(shutil, "move", move)
    assert "No space left" in run("update", "road-wars", "--yes")[2]
    assert price() == 12


def test_another_game_at_the_address_is_no_update(run, server, price):
    server.serve("/wars.zip", repository(system=SYSTEM | {"name": "Sea Wars"}))
    assert "sea-wars instead" in run("update", "road-wars", "--yes")[2]
    assert price() == 12


def test_a_yaml_game_is_updated_from_its_folder(run, tmp_path):
    run("new-game", tmp_path / "broadsides")
    run("install", tmp_path / "broadsides")
    assert "up to date" in run("update", "broadsides")[1]
    (tmp_path / "broadsides" / "notes.md").write_text("Second printing")
    installed = Library().find("broadsides").folder
    assert "The update changes notes.md." in run("update", "broadsides", "--yes")[1]
    assert (installed / "notes.md").exists()
    run("update", "broadsides", "--undo")
    assert not (installed / "notes.md").exists()
    assert (installed / "game.yaml").exists()


def test_a_removed_game_can_be_brought_back(run, price):
    kept = json.loads(run("remove", "Road Wars", "--json")[1])["kept"]
    assert "road-wars" not in [game.id for game in Library().installed]
    run("install", kept)
    assert price() == 12


def test_a_bundled_game_is_not_removed(run):
    assert "not a game that you added" in run("remove", "mass-combat")[2]

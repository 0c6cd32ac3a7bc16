import pytest

from armybuilder.library import BUNDLED
from armybuilder.rules import Entry, Game
from armybuilder.storage.companions.reader import with_companion
from tests.rules.warband import saga

GAME = Game("any", "Any", Entry("any", "Any", "force"))
TENTH, ELEVENTH = "sys-352e-adc2-7639-d6a9", "sys-352e-adc2-7639-d610"


def found(system, home, **files):
    for name, text in files.items():
        (home / "mine").mkdir(exist_ok=True)
        (home / "mine" / f"{name}.yaml").write_text(text)
    return with_companion(GAME, system, [BUNDLED / "companions", home])


@pytest.mark.parametrize(
    "path", sorted(BUNDLED.glob("companions/*/companion.yaml")), ids=lambda p: p.parent.name
)
def test_every_bundled_companion_reads_cleanly(home, path):
    system = path.read_text().split("system: ")[1].split()[0]
    assert found(system, home).doubts == ()


def test_one_companion_extends_another(home):
    eleventh = found(ELEVENTH, home).companion
    assert eleventh.battle_sizes["Strike Force"] == 2000
    assert "Support" in eleventh.leaders.abilities
    assert "Support" not in found(TENTH, home).companion.leaders.abilities


def test_a_game_without_one_still_knows_its_configuration(home):
    assert found("other", home).companion.configuration == ["Configuration"]


def test_a_users_files_join_and_change_the_bundled_one(home):
    game = found(
        TENTH, home, companion=f"system: {TENTH}", sizes="battle-sizes: {Patrol: 500, Onslaught: remove}"
    )
    assert game.companion.battle_sizes == {"Incursion": 1000, "Strike Force": 2000, "Patrol": 500}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"system: {TENTH}\nbattle-size: 3", "line 2: Unknown key “battle-size”"),
        (f"system: {TENTH}\nbattle-sizes:\n  Patrol: few", "line 3: “Patrol” must be a whole number"),
        (f"system: {TENTH}\nextends: wh40k-9e", "line 2: There is no companion “wh40k-9e”"),
        (f"system: {TENTH}\nextends: mine", "line 2: It extends “mine”, which leads back to it"),
        ("configuration: Setup", "line 1: “system” must give the id"),
        ("system: [a", "line 1"),
    ],
)
def test_a_fault_names_its_file_and_line_and_leaves_the_bundled_one(home, text, said):
    game = found(TENTH, home, companion=text)
    assert f"companion.yaml, {said}" in game.doubts[0].message
    assert game.companion.battle_sizes["Incursion"] == 1000


def test_a_list_opens_despite_a_faulty_companion(tmp_path, home, run):
    file = saga(tmp_path, home, "system: saga\nleaders: 3").open_text("game: saga\nunits: [Jarl]")
    assert len(file.army.units) == 1
    assert "companion.yaml, line 2" in file.notices[0].message
    assert file.notices[0].message.startswith("A companion is left out.")
    file.save(path=tmp_path / "list.yaml")
    assert (
        "A companion is left out." in run("check", tmp_path / "list.yaml", "--catalogs", tmp_path / "saga")[1]
    )

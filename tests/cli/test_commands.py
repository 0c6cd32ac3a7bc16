import json
import os
import subprocess
import sys

import pytest

from tests.homebrew import write_game
from tests.walk import GAMES

LEGAL = "game: border-wars\nunits: [{unit: captain, name: '[red]Żuk[/]'}, {unit: spearmen, count: 2}]"


@pytest.fixture
def wars(tmp_path):
    (tmp_path / "legal.yaml").write_text(LEGAL, encoding="utf-8")
    (tmp_path / "illegal.yaml").write_text("game: border-wars\nunits: [captain, spearmen]")
    return "--catalogs", write_game(tmp_path / "border-wars")


def test_games_lists_the_bundled_ones(run):
    status, out, err = run("games", "--json")
    assert (status, [game["id"] for game in json.loads(out)], err) == (0, GAMES, "")


def test_units_are_priced_with_their_defaults(run, wars):
    assert json.loads(run("units", "border-wars", "--json", *wars)[1])[3] == {
        "id": "huscarls",
        "name": "Huscarls",
        "faction": "north",
        "slot": "troops",
        "costs": {"points": 40, "relics": 0},
        "stats": {"move": 5, "fight": 3, "models": 10},
    }
    assert "Border Wars: North" in run("units", "border-wars", *wars)[1]


def test_check_expands_counts_and_gives_its_verdict_as_status(run, wars, tmp_path):
    status, out, _ = run("check", tmp_path / "legal.yaml", "--json", *wars)
    report = json.loads(out)
    assert (status, report["legal"], report["costs"]["points"], len(report["units"])) == (0, True, 100, 3)
    status, out, _ = run("check", tmp_path / "legal.yaml", tmp_path / "illegal.yaml", *wars)
    assert status == 1
    assert "[red]Żuk[/]" in out
    assert "Error: Troops: 1 of at least 2. Add one more." in out


def test_an_unreadable_list_does_not_stop_the_others(run, wars, tmp_path):
    status, out, err = run("check", tmp_path / "gone.yaml", tmp_path / "legal.yaml", "--json", *wars)
    assert (status, [report["legal"] for report in json.loads(out)]) == (2, [False, True])
    assert "gone.yaml: There is no such file." in err


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["units", "fury-strom"], "Did you mean “fury-storm”?"),
        (["chekc"], "Did you mean “check”?"),
        (["check", "."], "This is a folder"),
        (["games", "--catalogs", "nowhere"], "There is no such folder."),
    ],
)
def test_input_that_cannot_be_used_gives_status_2(run, words, said):
    status, out, err = run(*words)
    assert (status, out) == (2, "")
    assert said in err


def test_a_command_works_in_a_c_locale_without_qt(wars, tmp_path):
    path = (tmp_path / "legal.yaml").rename(tmp_path / "armée.yaml")
    env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-X", "importtime", "-m", "armybuilder", "check", path, *wars]
    done = subprocess.run(command, env=env, capture_output=True)
    assert (done.returncode, "Żuk".encode() in done.stdout, b"PySide6" in done.stderr) == (0, True, False)

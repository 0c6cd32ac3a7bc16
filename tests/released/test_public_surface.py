"""Programs written against 1.0.0 keep working. A release may add names, flags and keys, but drop none."""

import json
import shlex
import shutil

import pytest

import armybuilder
from armybuilder import InputError, Library, evaluate
from tests.released.reading import FROZEN, flags_in, frozen, keys_in

COMMANDS = frozen("commands")


@pytest.mark.parametrize("command", COMMANDS["flags"])
def test_a_command_has_all_its_flags_and_their_choices(run, command):
    status, help, _ = run(*command.split(), "--help")
    assert status == 0
    assert set(COMMANDS["flags"][command]) - flags_in(help) == set()


@pytest.mark.parametrize("line", COMMANDS["runs"])
def test_a_command_line_gives_its_status_and_all_its_keys(run, home, tmp_path, monkeypatch, line):
    shutil.copytree(FROZEN / "home" / "games", home / "games")
    shutil.copytree(FROZEN, tmp_path, dirs_exist_ok=True)
    shutil.copytree(FROZEN / "home" / "lists", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    status, out, error = run(*shlex.split(line), "--json")
    assert status == COMMANDS["runs"][line]["status"], error
    assert set(COMMANDS["runs"][line]["keys"]) - keys_in(json.loads(out)) == set()


@pytest.mark.parametrize("name", ["Dice", "InputError", "Library", "evaluate", "in_turn"])
def test_a_public_name_is_there(name):
    """The members of Dice and in_turn are all used by the frozen plug-in."""
    assert name in armybuilder.__all__
    assert callable(getattr(armybuilder, name))


def test_a_library_has_its_members():
    library = Library(folders=[FROZEN / "games"])
    assert ("border-wars", "Border Wars") in [(game.id, game.name) for game in library.installed]
    assert library.open(path=library.examples(name="mass-combat")[0]).game is library.game(name="mass-combat")
    assert library.open_text(text="game: border-wars").game is library.game("Border Wars")


def test_an_opened_list_has_its_members(tmp_path):
    (path := tmp_path / "army.yaml").write_text("game: border-wars  # mine\nunits: [ogre]\n")
    opened = Library([FROZEN / "games"]).open(str(path))
    assert opened.path == path
    assert list(opened.changes) == []
    assert "# mine" in opened.text()
    opened.save()
    assert path.read_text(encoding="utf-8") == opened.text()
    opened.save(path=str(tmp_path / "copy.yaml"))
    assert (tmp_path / "copy.yaml").read_text(encoding="utf-8") == opened.text()


def test_an_evaluated_list_has_its_members():
    text = "game: border-wars\nname: Brutes\nlimits: {points: 150}\nunits: [{unit: ogre, count: 2}]"
    opened = Library([FROZEN / "games"]).open_text(text)
    roster = evaluate(game=opened.game, army=opened.army)
    assert roster.name == "Brutes"
    assert roster.legal is False
    assert roster.costs == {"points": 200, "relics": 0}
    [problem] = [problem for problem in roster.problems if problem.rule == "budget"]
    assert problem.severity == "error"
    assert "200 of at most 150" in problem.message
    [unit] = roster.units
    assert unit.name == "Ogre"
    assert unit.count == 2
    assert unit.costs == {"points": 100, "relics": 0}
    assert unit.stats == {"move": 6, "fight": 6, "models": 1}


def test_an_input_error_has_its_members(tmp_path):
    (path := tmp_path / "army.yaml").write_text("name: Lost\ngame: no-such-game\n")
    with pytest.raises(InputError) as raised:
        Library().open(path)
    assert "no-such-game" in raised.value.cause
    assert raised.value.file == path
    assert raised.value.line == 2

"""Battle files, and the command that plays them."""

import json
import shutil
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from armybuilder.battle_files import BattleFile, map_files
from armybuilder.library import BUNDLED, Library
from armybuilder.output.battles.post import write_post
from armybuilder.play import Order
from armybuilder.storage.battles.maps import read_map, write_map
from tests.battles import example_battle

FROZEN = Path(__file__).parent.parent / "storage" / "formats" / "1" / "battles"
TYPED = """\
# The relief of the pass
game: mass-combat
seed: 7
map: |
  ..f..
  .mw.t
armies:
  - name: Relief
    units:
      - {unit: infantry, name: Spears, options: [hq], at: A1}
  - units:
      - {unit: archer, name: Bows, options: [hq], at: D1, left: 90}   # after the ambush
turns:
  - [{unit: Spears, move: B1}]   # as posted on Monday
  - [{unit: Bows, attack: Spears, dice: [6]}]
"""


@pytest.fixture
def typed(tmp_path):
    def typed(old="", new=""):
        assert old in TYPED
        path = tmp_path / "battle.yaml"
        path.write_text(TYPED.replace(old, new, 1), encoding="utf-8")
        return path

    return typed


def test_play_prints_the_log_the_tables_and_the_map(run, typed):
    status, out, _ = run("play", typed())
    assert status == 0
    assert "- Spears moved from A1 to B1." in out
    assert "182 of 200" in out
    assert " 1  . *1  f +1  ." in out


def test_play_gives_json(run, typed):
    status, out, _ = run("play", typed("move: B1", "move: E1"), "--json")
    got = json.loads(out)
    assert status == 1
    assert got["units"][1] == {"name": "Bows", "at": "D1", "left": 90, "hidden": False}
    assert [(problem["turn"], problem["unit"]) for problem in got["problems"]] == [(1, "Spears")]


def test_play_posts_one_turn_for_one_army(run, typed, tmp_path):
    picture = tmp_path / "map.png"
    _, out, _ = run("play", typed(), "--turn", 2, "--for", "first", "--to", "bbcode", "--picture", picture)
    assert "[*]Bows attacked Spears, rolling 6. Spears lost 18 (200 → 182)." in out
    assert "moved" not in out
    assert picture.read_bytes().startswith(b"\x89PNG")
    assert run("play", typed(), "--picture", typed())[0] == 2


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ("name: Bows", "name: Spears", 12, "Two units are called “Spears”"),
        ("at: D1", "at: A1", 12, "taken by Spears"),
        ("at: D1", "at: F1", 12, "not a square of the map"),
        ("at: D1", "at: C2", 12, "cannot swim"),
        (", at: D1", "", 12, "has no place"),
        ("[hq], at: D1", "[hq, heavy-armour], at: D1", 12, "Did you mean “heavy-armor”"),
        ("left: 90", "left: 151", 12, "from 1 to 150"),
        ("left: 90", "left: 0", 12, "from 1 to 150"),
        ("unit: archer", "unit: archr", 11, "no unit “archr”"),
        (".mw.t", ".mw.", 4, "Row 2 of the map has 4 squares"),
        (".mw.t", ".mx.t", 4, "Row 2 of the map has “x”"),
        ("map: |", "map:", 4, "run together"),
        ("  ..f..\n  .mw.t", "  " + "." * 61, 4, "at most 60 squares"),
        ("name: Relief", "goal: [Z9]", 8, "not a square"),
        ("seed: 7", "sed: 7", 3, "Did you mean “seed”"),
        ("seed: 7", "format: 99", 3, "newer Army Builder"),
        ("seed: 7", "settings: {weather: rain}", 3, "no setting “weather”"),
        ("seed: 7", "settings: {distance: 3}", 3, "a setting of duels"),
        ("dice: [6]", "dice: [six]", 15, "whole number"),
        ("game: mass-combat", "game: mass-combot", 2, "Did you mean"),
        ("game: mass-combat", "game: armies-of-honour", 8, "no unit “infantry”"),
        ("turns:\n", "turns:\n" + "  - []\n" * 1000, 13, "at most 1,000 turns"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_file_that_cannot_be_played_names_the_line_and_the_cause(run, typed, old, new, line, says):
    status, _, error = run("play", typed(old, new))
    assert status == 2
    assert f"line {line}: " in error
    assert says in error


def test_an_unknown_key_of_a_unit_is_not_ignored_in_silence(run, typed):
    status, _, error = run("play", typed("left: 90", "lefty: 90"))
    assert status == 0
    assert "Line 12: The key “lefty” is unknown" in error


def test_an_armys_copy_does_not_give_the_other_armys_broken_order(run, typed):
    path = typed("attack: Spears", "move: A2")
    for words in ((), ("--json",)):
        status, out, error = run("play", path, "--for", "first", *words)
        assert status == 1
        assert "A2" not in out + error
        assert "Bows" not in error
    assert "Bows" in run("play", path, "--for", "second")[2]


def test_saving_keeps_what_was_typed_and_records_every_die(library, typed):
    opened = BattleFile.open(library, typed())
    battle = opened.battle.give(Order("Spears", {"move": "C1", "attack": "Bows"}))
    text = opened.save(battle).path.read_text(encoding="utf-8")
    assert text.startswith(TYPED)
    first, second = battle.orders()[0].dice
    assert f"this-turn: [{{unit: Spears, move: C1, attack: Bows, dice: [{first}, {second}]}}]" in text


def test_a_later_catalog_cannot_change_a_saved_battle(typed, tmp_path):
    folder = shutil.copytree(BUNDLED / "mass-combat", tmp_path / "games" / "club")
    path = typed("mass-combat", "club")
    saved = BattleFile.open(Library([folder]), path).save()
    units = folder / "units.yaml"
    units.write_text(units.read_text(encoding="utf-8").replace("attack: 5", "attack: 9"), encoding="utf-8")
    order = Order("Bows", {"attack": "Spears"}, (6,))
    for library in (Library([folder]), Library()):  # in the second it is not even installed
        battle = BattleFile.open(library, path).battle
        assert battle == saved.battle
        assert battle.end_turn().give(order).board.find("Spears").left == 182 - 18


def test_a_later_release_cannot_change_what_happened(library, typed, monkeypatch):
    saved = BattleFile.open(library, typed()).save()
    monkeypatch.setattr("armybuilder.play.grid.blows._damage", lambda *_: 1)
    assert BattleFile.open(library, saved.path).battle == saved.battle


@pytest.mark.parametrize(
    ("old", "new", "left", "notice"),
    [
        ("dice: [6]", "dice: [5]", 191, "Turn 2 has changed"),
        ("left: 90", "left: 100", 180, "The set-up has changed"),
        ('"ground":"grid"', '"ground":', 182, "is damaged"),
        ("  - [{unit: Bows, attack: Spears, dice: [6]}]\n", "", 200, None),
    ],
)
def test_a_saved_battle_may_be_edited_by_hand(library, typed, old, new, left, notice):
    text = BattleFile.open(library, typed()).text()
    opened = BattleFile.open_text(library, text.replace(old, new))
    assert opened.battle.board.find("Spears").left == left
    assert [notice in said for said in opened.notices] == ([True] if notice else [])


def test_a_file_that_a_problem_stops_is_not_saved_over(library, typed):
    assert BattleFile.open(library, typed("move: B1", "move: E1")).path is None


def test_users_text_stays_text_in_a_post(library, typed):
    name = "[b]*Ash* | <i>[/b] `x`"
    battle = BattleFile.open_text(library, TYPED.replace("Spears", json.dumps(name))).battle
    assert "[b]*Ash*" not in write_post(battle, 2, markup="bbcode")
    page = MarkdownIt("commonmark").enable("table").render(write_post(battle, 2, markup="markdown"))
    assert f"<td>{name.replace('<', '&lt;').replace('>', '&gt;')}</td>" in page


@pytest.mark.parametrize("path", sorted(BUNDLED.glob("*/battles/*.yaml")), ids=lambda path: path.stem)
def test_each_example_battle_opens(library, path):
    opened = BattleFile.open(library, path)
    assert (opened.problem, opened.notices) == (None, [])


@pytest.mark.parametrize("game", ["mass-combat", "armies-of-honour"])
def test_each_map_takes_the_examples_and_is_saved_whole(library, game, tmp_path):
    for path in map_files(library, game):
        opened = example_battle(library, game, (0, 0), path.stem)
        assert BattleFile.open_text(library, opened.text()).battle == opened.battle
        write_map(read_map(path), tmp_path / "copy.yaml")
        assert read_map(tmp_path / "copy.yaml") == read_map(path)


@pytest.mark.parametrize("name", ["grid", "zones", "table"])
def test_a_battle_of_format_1_opens_as_it_was(run, name):
    status, out, error = run("play", FROZEN / f"{name}.yaml")
    assert (status, error) == (0, "")
    assert out == (FROZEN / f"{name}.txt").read_text(encoding="utf-8")


def test_versus_estimates_on_a_map(run, library):
    first, second = library.examples("armies-of-honour")
    battle = json.loads(run("versus", first, second, "--map", "Baucus", "--battles", 20, "--json")[1])[
        "battle"
    ]
    assert battle["trials"] == 20
    assert battle["first"] + battle["second"] + battle["draw"] == pytest.approx(1)
    assert "There is no map “Mars”" in run("versus", first, second, "--map", "Mars")[2]

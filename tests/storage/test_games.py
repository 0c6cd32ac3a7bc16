import os
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from armybuilder.library import Library
from armybuilder.rules import InputError, evaluate, evaluate_unit
from armybuilder.storage.yaml.migrations import CATALOG, LIST, FileFormat
from armybuilder.storage.yaml.source import Source
from tests.homebrew import BORDER_WARS, library_of, roster_of, write_game


def errors_of(library):
    with pytest.raises(InputError) as refusal:
        library.game("border-wars")
    return refusal.value.errors


def line_of(text, piece):
    return text[: text.index(piece)].count("\n") + 1


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("cost: 60", "cots: 60", "Unknown key “cots”. Did you mean “cost”?"),
        ("slot: heroes", "slot: heros", "Unknown slot “heros”. Did you mean “heroes”?"),
        ("move: 5, fight: 4", "move: 5, fihgt: 4", "Unknown stat “fihgt”. Did you mean “fight”?"),
        ("move: 5, fight: 4", "move: 2.5, fight: 4", "Move must be a whole number, not “2.5”."),
        ("- lance", "- lanse", "Unknown option “lanse”. Did you mean “lance”?"),
        ("options: [pike]", "options: [pyke]", "Unknown option “pyke”. Did you mean “pike”?"),
        ("has: {prayer: 1}", "has: {prayr: 1}", "Unknown ability or weapon “prayr”"),
        ("excludes: mounted", "excludes: mountd", "Unknown name “mountd”"),
        ("default: calm", "default: clam", "Unknown option “clam”"),
        ("limited: yes", "reminder: Pray, then rest", "put that text in quotes"),
        ("limited: yes", "limited: often", "“limited” must be yes or no, not “often”."),
        ("relics: 1}", "relix: 1}", "Unknown currency “relix”"),
        ("like: spearmen", "like: huscarls", "goes round in a circle"),
        ("whetstone: {cost: 2,", "whetstone: {options: [whetstone], cost: 2,", "lead back to themselves"),
        ("name: Border Wars", "format: 7", "in format 7, from a newer Army Builder"),
    ],
)
def test_a_mistake_in_a_catalog_gives_file_line_and_cause(tmp_path, old, new, cause):
    error, *more = errors_of(library_of(tmp_path, BORDER_WARS.replace(old, new)))
    assert all(other.cause != error.cause for other in more)
    assert cause in error.cause
    assert (error.file.name, error.line) == ("game.yaml", line_of(BORDER_WARS, old))


def test_every_mistake_is_reported_at_once_each_in_its_own_file(tmp_path):
    more = "units:\n  ogre: {}\n  imp:\n    colour: red\n    slot: imps\n"
    errors = errors_of(library_of(tmp_path, BORDER_WARS.replace("- lance", "- lanse"), more=more))
    assert sorted((error.file.name, error.line) for error in errors) == [
        ("game.yaml", line_of(BORDER_WARS, "- lance")), ("more.yaml", 2), ("more.yaml", 4), ("more.yaml", 5),
    ]  # fmt: skip


def test_a_catalog_as_people_type_it(tmp_path):
    folder = write_game(tmp_path / "Border Wars", "Name: Guerre\nStats: [Move]")
    typed = (
        "UNITS:\r\n  Garde d'Élite:\r\n    Cost: '1,200'\r\n    Stats: {MOVE: +4}\r\n    Unique: Yes\r\n"
        "  no: {name: No}"
    )
    (folder / "Unités.YML").write_bytes(typed.encode("cp1252"))
    roster = roster_of(Library([folder]), "garde d'élite", "No")
    assert [(unit.name, unit.costs, unit.stats) for unit in roster.units] == [
        ("Garde d'Élite", {"points": 1200}, {"move": 4}), ("No", {"points": 0}, {"move": 0}),
    ]  # fmt: skip


def test_one_broken_game_does_not_stop_the_others(tmp_path, run):
    write_game(tmp_path / "broken", "name: [")
    write_game(tmp_path / "border-wars")
    status, out, err = run("games", "--catalogs", tmp_path)
    assert (status, "border-wars" in out, "broken" in out) == (0, True, False)
    assert "game.yaml, line 1" in err


def test_a_game_builds_on_another_and_an_overlay_on_both(tmp_path, home):
    write_game(tmp_path / "base", BORDER_WARS + "playable: no")
    write_game(tmp_path / "border-wars", "extends: base\nunits: {ogre: {cost: 90}, lancers: remove}")
    (home / "overlays" / "border-wars").mkdir(parents=True)
    club = "units:\n  ogre: {options: {shield-wall: remove, mounted: 1}}\n  imp: {cost: 5}"
    (home / "overlays" / "border-wars" / "Club rules.yaml").write_text(club)
    library = Library([tmp_path])
    game = library.game("border-wars")
    assert "base" not in [found.id for found in library.installed]
    assert list(game.units) == ["captain", "spearmen", "ogre", "huscarls", "imp"]
    assert list(game.units["ogre"].choices) == ["drillmaster", "mounted"]
    assert roster_of(library, ("ogre", ["mounted"])).costs["points"] == 91
    assert game.overlays == ["Club rules"]


def test_games_in_the_data_folder_are_found(home):
    write_game(home / "games" / "border-wars")
    assert Library().game("Border Wars").id == "border-wars"


@pytest.mark.skipif(os.name == "nt", reason="needs links")
def test_a_catalog_cannot_link_to_a_file_outside_its_folder(tmp_path):
    (tmp_path / "secret.yaml").write_text("about: secret")
    (write_game(tmp_path / "border-wars") / "more.yaml").symlink_to(tmp_path / "secret.yaml")
    assert "lies outside" in errors_of(Library([tmp_path]))[0].cause


def test_the_cache_follows_content_and_survives_damage(tmp_path, home):
    (home / "cache").unlink()  # which the other tests share

    def price(text):
        return evaluate_unit(library_of(tmp_path, text).game("border-wars"), "ogre").costs["points"]

    assert price(BORDER_WARS) == 100
    assert price(BORDER_WARS.replace("cost: 100", "cost: 101")) == 101
    for file in (home / "cache").iterdir():
        file.write_text("{")
    assert price(BORDER_WARS) == 100


FORMATS = Path(__file__).parent / "formats"


@pytest.mark.parametrize("version", range(1, max(LIST.version, CATALOG.version) + 1))
def test_the_frozen_sample_of_each_format_opens_whole(version):
    opened = Library([FORMATS / str(version)]).open(FORMATS / str(version) / "army.yaml")
    roster = evaluate(opened.game, opened.army)
    assert (roster.problems, opened.notices, opened.changes) == ([], [], [])
    assert roster.costs == {"points": 285, "relics": 1}
    captain = roster.units[0]
    assert (captain.name, captain.selection.art, captain.choices[-2].name) == ("No", b"picture", "Pip")


def test_migrations_run_in_order_from_the_files_own_version():
    format = FileFormat(
        "list", [lambda data: data | {"x": data["x"] + "2"}, lambda data: data | {"x": data["x"] + "3"}]
    )
    sources = [Source("x: '1'"), Source("format: 2\nx: '2'"), Source("format: 3\nx: '3'")]
    assert [format.upgrade(s.data, format.version_of(s))["x"] for s in sources] == ["123", "23", "3"]


TOKENS = list(re.finditer(r"[\w%.-]+", BORDER_WARS))
SLIPS = st.sampled_from([token[0] for token in TOKENS]) | st.sampled_from(
    ["", "[]", "{}", "[[a]]", "{a: {}}", "-1", "1/0"]
)


@settings(max_examples=60)
@given(st.sampled_from(TOKENS), SLIPS)
def test_any_slip_gives_a_working_game_or_a_clear_error(tmp_path_factory, token, typed):
    text = BORDER_WARS[: token.start()] + typed + BORDER_WARS[token.end() :]
    try:
        game = library_of(tmp_path_factory.getbasetemp() / "slips", text).game("border-wars")
    except InputError as error:
        assert error.file
        return
    for id in game.units:
        roster = evaluate_unit(game, id)
        assert all(problem.message for problem in roster.problems)
        assert all(item.entry.name for item in roster.units[0].menu())

import json

import pytest

from armybuilder.library import BUNDLED, Library
from armybuilder.storage.catalog.finder import find_games
from armybuilder.workshop.lint.review import lint

BASE = """\
currencies: {points: 300}
stats: {fight: Fight, save: {suffix: +, default: 5}, noise: {better: lower}}
"""


@pytest.fixture
def findings(make_game):
    def findings(text, **others):
        review = lint(make_game(BASE, units=text, **others), "mine")
        return [(f.rule, f.file.name, f.line, f.message) for f in review.findings]

    return findings


@pytest.mark.parametrize("id", [game.id for game in find_games(BUNDLED)])
def test_every_bundled_game_is_clean(library, id):
    assert [(f.file.name, f.line, f.message) for f in lint(library, id).findings] == []


def test_every_problem_is_reported_at_once(findings):
    found = findings(
        """\
slots: {troops: {min: 9}}
abilities:
  fast: {cost: 5, cost: 6}
  lonely: {cost: 5}
  brave: {cost: 5, excludes: bravo}
units:
  a: {slot: troops, cost: 50, stats: {fihgt: 1}, options: [fast, brave]}
  b: {slot: troops, cots: 50, cost: 60}
  c: {slot: troops, cost: 50, stats: {fight: 3}}
  d: {slot: troops, cost: 70, stats: {fight: 2}}
  c: {slot: troops, cost: 55}
"""
    )
    assert [(rule, file, line) for rule, file, line, _ in found] == [
        *(("catalog", "units.yaml", line) for line in (3, 5, 7, 8, 11)),
        ("dominated", "units.yaml", 10),
    ]
    said = " ".join(message for *_, message in found)
    for words in ("“cost” is given twice", "mean “brave”", "mean “fight”", "mean “cost”", "also on line 9"):
        assert words in said


def test_a_broken_file_does_not_make_all_that_it_defines_unknown(findings):
    found = findings(
        "units:\n  a: {cost: 5, has: [fast, slwo]}\n", more="abilities:\n  fast: {cost: 5\n  x: [\n"
    )
    assert [(file, line) for _, file, line, _ in found] == [("more.yaml", 2), ("units.yaml", 2)]
    assert "slwo" in found[1][3]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("units:\n  a: {like: b}\n  b: {like: a}\n", "circle"),
        ("options:\n  x: {options: [y]}\n  y: {options: [x]}\nunits: {a: {options: [x]}}\n", "lead back"),
        ("units:\n  a: {stats: {fight: noise, noise: fight}}\n", "cannot be worked out"),
        ("units:\n  a: {cost: 5}\nrenamed: {old: aa}\n", "Did you mean “a”"),
    ],
)
def test_cycles_and_dangling_names(findings, text, words):
    assert words in findings(text)[0][3]


def test_a_chart_that_cannot_be_filled(findings):
    [(rule, file, line, message)] = findings(
        "slots: {troops: {min: 4}}\nunits: {a: {slot: troops, cost: 80}}"
    )
    assert (rule, file, line) == ("unfillable", "game.yaml", 1)
    assert "320 of at most 300" in message


def test_a_faction_that_lacks_a_needed_slot(findings):
    [(rule, file, line, message)] = findings(
        "factions: [red, blue]\nslots:\n  lord: {min: 1}\n"
        "units: {a: {slot: lord, faction: red, cost: 80}, b: {faction: blue, cost: 80}}"
    )
    assert (rule, file, line) == ("unfillable", "units.yaml", 3)
    assert "Blue" in message


@pytest.mark.parametrize(
    ("option", "takeable"),
    [
        ("{only-for: b}", False),
        ("{excludes: born}", False),
        ("{requires: y, excludes: y}", False),
        ("{when: fight > 50}", False),
        ("{max: 0}", False),
        ("{only-for: a}", True),
        ("{excludes: usual}", True),
        ("{requires: [y, z]}", True),
        ("{requires: y, excludes: z}", True),
        ("{when: fight > 2}", True),
        ("{when: siege}", True),
        ("{when: army(b) > 0}", True),
    ],
)
def test_an_option_that_nobody_can_take(findings, option, takeable):
    found = findings(
        f"""\
options:
  x: {option}
  y: {{add: {{fight: 1}}, max: 5}}
  z: 1
  usual: {{default: yes}}
settings: {{siege: {{type: flag}}}}
abilities: {{born: {{}}}}
units:
  a: {{cost: 50, has: born, options: [x, y, z, usual]}}
  b: {{cost: 50}}
"""
    )
    assert [(rule, line) for rule, _, line, _ in found] == ([] if takeable else [("untakeable", 2)])


def test_what_is_never_offered_or_never_affordable(findings):
    found = findings("abilities:\n  spare: {cost: 5}\nunits:\n  a: {cost: 5}\n  b: {cost: 301, tags: big}")
    assert [(rule, line) for rule, _, line, _ in found] == [("unused", 2), ("too-dear", 5)]


@pytest.mark.parametrize(
    ("dear", "worse"),
    [
        ("stats: {fight: 3}", True),
        ("stats: {fight: 2, save: 6, noise: 1}", True),
        ("stats: {fight: 4}", False),
        ("stats: {save: 4}", False),
        ("stats: {noise: -1}", False),
        ("has: fast", False),
        ("options: [fast]", False),
        ("slot: elite", False),
        ("tags: monster", False),
    ],
)
def test_a_unit_strictly_worse_than_a_cheaper_one(findings, dear, worse):
    found = findings(
        "slots: [elite]\nabilities: {fast: {cost: 5}}\nunits:\n  cheap: {cost: 50, stats: {fight: 3}}\n"
        f"  dear: {{cost: 60, {dear}}}\n  other: {{cost: 90, has: fast, tags: odd}}"
    )
    assert [(rule, line) for rule, _, line, _ in found] == [("dominated", 5)] * worse


def test_an_example_that_is_no_longer_legal(starter):
    game = starter / "game.yaml"
    game.write_text(game.read_text("utf-8").replace("limit: 500", "limit: 400"), "utf-8")
    [finding] = lint(Library(), "mine").findings
    assert (finding.severity, finding.file.name) == ("warning", "starter.yaml")


def test_the_command(run, tmp_path):
    folder = tmp_path / "My Game"
    assert run("new-game", folder)[0] == 0
    assert run("lint", folder, "--json")[:2] == (0, "[]\n")
    assert run("check", folder / "examples" / "starter.yaml", "--catalogs", folder)[0] == 0
    assert run("new-game", folder)[0] == 2
    (folder / "extra.yaml").write_text("units:\n  ogre: {slot: troop, cost: 5}\n")
    status, out, _ = run("lint", folder, "--json")
    [finding] = json.loads(out)
    assert (status, finding["severity"], finding["file"], finding["line"]) == (1, "error", "extra.yaml", 2)
    assert "extra.yaml:2: error: Unknown slot “troop”. Did you mean “troops”?" in run("lint", folder)[1]
    assert run("lint", tmp_path / "nowhere")[0] == 2


def test_an_overlay_is_linted_with_its_game(run, home):
    overlay = home / "overlays" / "mass-combat"
    overlay.mkdir(parents=True)
    (overlay / "mine.yaml").write_text("units:\n  archer: {kost: 5}\n")
    assert "mine.yaml:2: error" in run("lint", overlay)[1]
    assert run("lint", BUNDLED / "mass-combat")[0] == 0

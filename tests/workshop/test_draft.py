import difflib
import shutil

import pytest

from armybuilder.library import BUNDLED, Library
from armybuilder.rules import InputError, evaluate_unit
from armybuilder.storage.catalog.finder import find_games
from armybuilder.storage.catalog.spellings import ABSENT
from armybuilder.workshop.draft import Draft, typed
from armybuilder.workshop.lint.review import lint
from armybuilder.workshop.removal import delete
from armybuilder.workshop.revisions import save_as_unicode
from armybuilder.workshop.spreadsheet import paste


def unit(game, id):
    return evaluate_unit(Library().game(game), id).units[0]


def changed_lines(revision):
    lines = (difflib.ndiff(old.splitlines(), new.splitlines()) for old, new in revision.values())
    return [line for each in lines for line in each if line[0] in "+-"]


@pytest.mark.parametrize("id", [game.id for game in find_games(BUNDLED) if game.playable])
def test_changing_one_price_changes_one_line(home, id):
    shutil.copytree(BUNDLED / id, home / "games" / id)
    draft = Draft(Library(), id)
    sold = [each for each in draft.items(("units",)) if draft.text(("units", each, "cost"))]
    for each in sold[-1:]:
        with draft.revision() as revision:
            draft.put(("units", each, "cost"), typed("777"))
        assert [line[0] for line in changed_lines(revision)] == ["-", "+"]
    assert not draft.is_overlay


@pytest.mark.parametrize(
    ("before", "trail", "value", "after"),
    [
        ("stats: {a: Aim}", "stats a name", "Eye", "stats: {a: Eye}"),
        ("stats: {a: Aim}", "stats a min", "1", "stats: {a: {name: Aim, min: 1}}"),
        ("stats: {a: Aim}", "stats a name", "", "stats: {a: {}}"),
        ("stats: [a, b]", "stats b min", "1", "stats: [a, {b: {min: 1}}]"),
        ("units: {a: {cost: 5}}", "units a cost points", "6", "units: {a: {cost: 6}}"),
        ("units: {a: {cost: 5}}", "units a cost gold", "1", "units: {a: {cost: {points: 5, gold: 1}}}"),
        ("units: {A b: {Has: x}}", "units a-b has y", None, 'units: {A b: {Has: [x, "y"]}}'),
        ("units: {a: {has: [x]}} # why", "units a has x", "", "units: {a: {}} # why"),
        (
            "units: {a: {options: [x]}}",
            "units a options x cost",
            "3",
            "units: {a: {options: {x: {cost: 3}}}}",
        ),
        ("name: A", "about", "Yes: no # really", 'name: A\nabout: "Yes: no # really"'),
    ],
)
def test_an_edit_keeps_the_spelling(make_game, before, trail, value, after):
    draft = Draft(make_game(before + "\n"), "mine")
    draft.put(tuple(trail.split()), None if value is None else typed(value))
    assert (draft.folder / "game.yaml").read_text() == after + "\n"


def test_an_overlay_holds_only_what_differs_and_goes_when_nothing_does(home):
    draft = Draft(Library(), "mass-combat")
    archer, mage = draft.get(("units", "archer")), draft.get(("units", "mage"))
    draft.put(("units", "archer", "stats", "attack"), typed("9"))
    draft.put(("units", "archer", "options", "hq"), ABSENT)
    draft.put(("units", "mage"), ABSENT)
    overlay = home / "overlays" / "mass-combat" / "my-changes.yaml"
    assert overlay.read_text().splitlines()[1:] == [
        "units:",
        "  archer: {stats: {attack: 9}, options: {hq: remove}}",
        "  mage: remove",
    ]
    assert unit("mass-combat", "archer").stats["attack"] == 9
    assert "hq" not in unit("mass-combat", "archer").entry.choices
    assert draft.removed("units") == ["mage"]
    draft.put(("units", "archer"), archer)
    draft.put(("units", "mage"), mage)
    assert not overlay.exists()


def test_a_unit_goes_in_the_file_of_its_faction(make_game):
    red, blue = "faction: red\nunits:\n  a: {cost: 1}\n", "faction: blue\nunits:\n  b: {cost: 1}\n"
    draft = Draft(make_game("factions: [red, blue]\n", red=red, blue=blue), "mine")
    assert draft.add(("units",), "King's Own", {"faction": "red"}) == "kings-own"
    assert (draft.folder / "red.yaml").read_text() == red + "  kings-own: {name: King's Own}\n"
    draft.put(("units", "b", "faction"), ABSENT)
    assert unit("mine", "b").entry.faction is None


def test_undo_never_overwrites_an_edit_from_outside(starter):
    draft, before = Draft(Library(), "mine"), (starter / "units.yaml").read_bytes()
    with draft.revision() as revision:
        draft.put(("units", "captain", "cost"), typed("1"))
    draft.apply(revision, backwards=True)
    assert (starter / "units.yaml").read_bytes() == before
    (starter / "units.yaml").write_text("# mine\n")
    with pytest.raises(InputError, match="changed outside"):
        draft.apply(revision)


def test_windows_line_endings_stay(make_game):
    draft = Draft(make_game(""), "mine")
    (draft.folder / "game.yaml").write_bytes(b"name: A\r\nabout: B\r\n")
    draft.put(("name",), "C")
    assert (draft.folder / "game.yaml").read_bytes() == b"name: C\r\nabout: B\r\n"


@pytest.mark.parametrize("trail", ["stats move", "abilities mounted", "weapons bow", "slots elites"])
def test_deleting_leaves_nothing_dangling(starter, trail):
    delete(Draft(Library(), "mine"), tuple(trail.split()))
    assert lint(Library(), "mine").loads
    assert "# what it may buy" in (starter / "units.yaml").read_text("utf-8")


def test_pasting_adds_updates_and_makes_what_is_missing(starter):
    rows = (
        "Unit\tRole\tPts\tMove\tFight\tLuck\tSpecial rules\n"
        'Wolf Riders\tCavalry\t1,085\t9"\t3+\t2\tMounted, Howl\n'
        "spearmen\t\t65\t\t\t-\t\n"
    )
    pasted = paste(Draft(Library(), "mine"), "units", rows)
    assert (
        str(pasted)
        == "Added 1 and updated 1. Also made the stat Luck, the slot Cavalry and the ability Howl."
    )
    riders = unit("mine", "wolf-riders")
    assert (riders.slot.name, riders.costs["points"], list(riders.traits)) == (
        "Cavalry",
        1085,
        ["mounted", "howl"],
    )
    assert [riders.stats[id] for id in ("move", "fight", "luck")] == [13, 3, 2]
    assert (unit("mine", "spearmen").costs["points"], unit("mine", "spearmen").stats["models"]) == (65, 10)


@pytest.mark.parametrize("rows", ["", "hello", "Name,Cost\nOgre,5\n,6"])
def test_a_bad_paste_changes_nothing(starter, rows):
    draft, before = Draft(Library(), "mine"), (starter / "units.yaml").read_bytes()
    with pytest.raises(InputError):
        paste(draft, "units", rows)
    assert (starter / "units.yaml").read_bytes() == before
    assert "ogre" not in draft.items(("units",))


def test_a_pasted_column_of_rolls_gives_its_stat_a_suffix_and_a_dash_means_never(home):
    (folder := home / "games" / "ships").mkdir(parents=True)
    (folder / "game.yaml").write_text(
        "stats: [crew-skill]\nslots: [escorts]\nevery-unit: {cost: 9 - Crew Skill}"
    )
    paste(Draft(Library(), "ships"), "units", "Name\tCrew Skill\tSlot\nSloop\t4+\tEscort\nRaft\t-\tEscort")
    assert [(u.stats, u.costs, u.slot.id) for u in (unit("ships", "sloop"), unit("ships", "raft"))] == [
        ({"crew-skill": 4}, {"points": 5}, "escorts"),
        ({"crew-skill": 7}, {"points": 2}, "escorts"),
    ]


def test_a_file_that_is_not_unicode_keeps_its_bytes_until_it_is_converted(make_game):
    draft = Draft(make_game(""), "mine")
    path, mixed = draft.folder / "game.yaml", "name: Légion\n".encode() + b"# caf\xe9\n"
    path.write_bytes(mixed + b"about: A\n")
    draft.put(("about",), "B")
    assert path.read_bytes() == mixed + b"about: B\n"
    with pytest.raises(InputError, match="not saved as Unicode"):
        draft.put(("about",), "6″")
    save_as_unicode(path)
    draft.put(("about",), "Łódź")
    assert "# café\nabout: Łódź" in path.read_text("utf-8")


def test_a_revision_that_fails_part_way_leaves_every_file_as_it_was(starter):
    draft, game = Draft(Library(), "mine"), starter / "game.yaml"
    before = game.read_text("utf-8")
    with pytest.raises(InputError, match="could not be saved"):
        draft.apply({game: (before, "name: New\n"), game / "more.yaml": (None, "units: {}\n")})
    assert game.read_text("utf-8") == before


def test_the_workshop_joins_a_list_that_two_files_share_as_the_game_does(make_game):
    game = (
        "stats: {move: {}}\neffects: [{name: First, to: guard, add: {move: 1}}]\nunits: {guard: {cost: 1}}\n"
    )
    library = make_game(game, more="effects: [{name: Second, to: guard, add: {move: 2}}]\n")
    draft = Draft(library, "mine")
    effects = draft.get(("effects",))
    assert [effect["name"] for effect in effects] == ["First", "Second"]
    draft.put(("effects",), effects[::-1])
    assert [effect["name"] for effect in Draft(library, "mine").get(("effects",))] == ["Second", "First"]

"""All that 1.0.0 saved still opens, whole, and comes to what it did then."""

import json
import shlex

import pytest

from armybuilder import Library
from tests.pdfs import pages
from tests.released.reading import FROZEN, frozen, whole

ANSWERS = frozen("answers")
# The one answer that differs on purpose: a unit with no name of its own is called after its named leader.
ANSWERS["mass-combat"]["units"][-1][0] = "Old Tam's Infantry"
# Their house prices have been weighed again. That is all that may differ, and opening such a list says so.
REPRICED = {"fury-storm", "raskoll-ranks", "raskoll-rpg", "raskoll-skirmish"}
NEW_WARNINGS = [["warning", "min:dice"]]  # of a Dice Pool unit that has no dice at all
LISTS = sorted(path.stem for path in (FROZEN / "lists").glob("*.yaml"))


@pytest.fixture(scope="module")
def games():
    return Library([FROZEN / "games"])


def lasting(answer, name):
    """What must stay as it was. In a repriced game, that is all but the points and whether they fit."""
    answer = answer | {"problems": [each for each in answer["problems"] if each not in NEW_WARNINGS]}
    if name not in REPRICED:
        return answer
    return answer | {
        "legal": None,
        "costs": list(answer["costs"]),
        "problems": [problem for problem in answer["problems"] if problem[1] != "budget"],
        "units": [[unit, count, stats] for unit, count, _, stats in answer["units"]],
    }


@pytest.mark.parametrize("name", LISTS)
def test_a_list_opens_whole(games, name):
    opened = games.open(FROZEN / "lists" / f"{name}.yaml")
    now = whole(opened.game, opened.army)
    assert lasting(now, name) == lasting(ANSWERS[name], name)
    assert list(opened.notices) == []
    assert bool(opened.changes) == (name in REPRICED and now != ANSWERS[name])


@pytest.mark.parametrize("name", LISTS)
def test_a_list_loses_nothing_by_being_saved_again(games, name, tmp_path):
    games.open(FROZEN / "lists" / f"{name}.yaml").save(path=tmp_path / "again.yaml")
    again = games.open(tmp_path / "again.yaml")
    assert lasting(whole(again.game, again.army), name) == lasting(ANSWERS[name], name)


def test_a_lists_saved_prices_still_tell_what_has_changed(home):
    (overlay := home / "overlays" / "border-wars").mkdir(parents=True)
    (overlay / "dearer.yaml").write_text("units: {captain: {cost: 70}}")
    opened = Library([FROZEN / "games"]).open(FROZEN / "lists" / "border-wars.yaml")
    assert "105 → 115" in " ".join(opened.changes)


def test_designs_open_whole(old_home):
    opened = Library().open(old_home / "designs" / "dice-pool.yaml")
    assert whole(opened.game, opened.army) == ANSWERS["designs"]


def units_of(run, game):
    units = json.loads(run("units", game, "--json")[1])
    return {unit["id"]: {key: unit[key] for key in ("name", "slot", "costs", "stats")} for unit in units}


def test_an_overlay_still_changes_adds_and_removes(run, old_home):
    now, then = units_of(run, "mass-combat"), ANSWERS["units of mass-combat"]
    assert now["scout"] == then["scout"]
    assert now["archer"] == then["archer"]
    assert now["militia"] == then["militia"]
    assert "mage" not in now


def test_a_game_from_the_workshop_opens_whole(run, old_home):
    assert units_of(run, "fen-wars") == ANSWERS["units of fen-wars"]
    assert run("lint", old_home / "games" / "fen-wars")[0] == 0


def test_a_packed_game_installs_whole(run):
    assert run("install", FROZEN / "fen-wars.zip")[0] == 0
    assert units_of(run, "fen-wars") == ANSWERS["units of fen-wars"]


def test_the_printers_offset_still_moves_the_backs(run, old_home, tmp_path):
    def printed(*offset):
        run("cards", old_home / "lists" / "patrol.yaml", "-o", tmp_path / "page.pdf", *offset)
        return [page.boxes for page in pages((tmp_path / "page.pdf").read_bytes())]

    assert printed() == printed("--offset", 1.5, -0.5)
    assert printed() != printed("--offset", 0, 0)


@pytest.mark.parametrize("duel", ANSWERS["plug-in"])
def test_a_dice_plug_in_gives_the_same_odds(run, monkeypatch, duel):
    monkeypatch.syspath_prepend(FROZEN / "plug-in")
    status, out, error = run(
        "odds", "last-stand", *shlex.split(duel), "--catalogs", FROZEN / "plug-in", "--json"
    )
    assert status == 0, error
    now, then = json.loads(out), ANSWERS["plug-in"][duel]
    assert now["outcome"] == pytest.approx(then["outcome"], abs=1e-9)
    assert now["not_modelled"] == then["not_modelled"]
    assert now["exact"] == then["exact"]


def test_a_dice_plug_in_is_still_refereed(run, monkeypatch):
    monkeypatch.syspath_prepend(FROZEN / "plug-in")
    _, log, _ = run(
        "odds", "last-stand", "oathmen", "raiders", "--fight", 1, "--catalogs", FROZEN / "plug-in"
    )
    assert "Oathmen strikes Raiders" in log
    assert "Warriors" in log

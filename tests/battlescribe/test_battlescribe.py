import json
import shutil
import zipfile
from pathlib import Path

import pytest

from armybuilder.advice.completion import complete
from armybuilder.library import Library
from armybuilder.output import cards_pdf, export_text
from armybuilder.rules import Army, InputError, edits, evaluate
from tests.battlescribe.sample import GANG, entry, roster, write_sample
from tests.pdfs import text_of


@pytest.fixture
def data(tmp_path):
    return write_sample(tmp_path / "data")


@pytest.fixture
def check(run, data, tmp_path):
    def check(content, name="raid.ros", catalogs=data):
        (tmp_path / name).write_bytes(content)
        status, out, error = run("check", tmp_path / name, "--catalogs", catalogs, "--json")
        return status, json.loads(out) if status < 2 else error

    return check


def zipped(path, **members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path.read_bytes()


def team(library, **fields):
    game = library.game("Road Wars")
    return game, edits.add_force(game, Army(game.id, **fields), "gang", "team")


@pytest.mark.parametrize(("guns", "total"), [(2, 20), (3, 15)])
def test_a_roster_is_repriced_with_its_conditional_rules(check, guns, total):
    status, answer = check(roster(guns))
    assert (status, answer["costs"], answer["units"][0]["name"]) == (0, {"pts": total}, "Rusty")


def test_zipped_rosters_and_a_downloaded_repository_open(check, data, tmp_path):
    repository = shutil.make_archive(tmp_path / "main", "zip", tmp_path, "data")
    content = zipped(tmp_path / "x.zip", **{"raid.ros": roster()})
    assert check(content, "raid.rosz", repository)[1]["costs"] == {"pts": 20}


def test_a_roster_saves_as_our_own_list_and_is_never_overwritten(data, tmp_path):
    (path := tmp_path / "raid.ros").write_bytes(roster())
    library = Library([data])
    opened = library.open(path)
    with pytest.raises(InputError, match="never overwritten"):
        opened.save(path=path)
    opened.save(path=tmp_path / "raid.yaml")
    assert library.open(tmp_path / "raid.yaml").army == opened.army
    pasted = library.open_text(export_text(evaluate(opened.game, opened.army), "text"))
    assert evaluate(pasted.game, pasted.army).costs == {"pts": 20}


def test_a_new_unit_takes_its_defaults_and_a_limit_is_put_in_words(data):
    game, army = team(Library([data]))
    for _ in range(3):
        army = edits.add(army, edits.new_unit(game, army, "buggy"))
    built = evaluate(game, army)
    assert built.costs == {"pts": 36}
    assert ["3 of at most 2" in problem.message for problem in built.problems] == [True]
    assert all(
        words in text_of(cards_pdf(built).data)
        for words in ("hull", "rollcage", "itignoresflips", "keywords:speedy")
    )


@pytest.mark.parametrize("with_a_force", [True, False])
def test_a_list_is_completed(data, with_a_force):
    game, army = team(Library([data]), limits={"pts": 30})
    done = complete(game, army if with_a_force else Army(game.id, limits={"pts": 30}))
    built = evaluate(game, done.army)
    assert (built.legal, len(built.units), built.costs["pts"] > 24) == (True, 2, True)


def test_an_entry_that_is_gone_stays_flagged(check):
    status, answer = check(roster(unit="retired").replace(b"Buggy", b"Dune Buggy Mk I"))
    assert (status, answer["units"][0]["name"]) == (1, "Rusty")
    assert "Buggy" in answer["problems"][0]["message"]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"catalogueLinks": [{"id": "l", "name": "Spare Parts", "targetId": "lost", "type": "catalogue"}]}, "Spare Parts"),
        ({"selectionEntries": [entry("buggy", "Buggy", modifiers=[{"type": "warp", "field": "pts", "value": 2}])]}, "could not be fully checked"),
    ],
)  # fmt: skip
def test_what_cannot_be_checked_is_never_skipped_in_silence(check, data, change, said):
    write_sample(data, GANG | change)
    assert said in " ".join(problem["message"] for problem in check(roster())[1]["problems"])


def test_an_entrys_unknown_attributes_share_one_warning(check, data):
    write_sample(data, GANG | {"selectionEntries": [entry("buggy", "Buggy", warp="9", shields="up")]})
    messages = [problem["message"] for problem in check(roster())[1]["problems"]]
    assert [message for message in messages if "fully checked" in message] == [
        "Rusty could not be fully checked: its rules use “warp” and “shields”, which are not understood."
    ]


def test_a_cycle_of_links_is_refused(check, data):
    link = {"id": "l", "targetId": "g", "type": "selectionEntryGroup"}
    loop = {"sharedSelectionEntryGroups": [{"id": "g", "name": "Loop", "entryLinks": [link]}]}
    write_sample(data, GANG | loop | {"selectionEntries": [entry("buggy", "Buggy", entryLinks=[link])]})
    status, error = check(roster())
    assert (status, "Loop" in error) == (2, True)


@pytest.mark.parametrize(
    ("name", "spoil", "said"),
    [
        ("raid.ros", lambda text: text[:200], "raid.ros"),
        ("raid.rosz", lambda text: b"PK\x03\x04 damaged", "raid.rosz"),
        ("raid.ros", lambda text: text.replace(b"2.03", b"1.15"), "1.15"),
        ("raid.ros", lambda text: b'{"roster": {"name": "Ra', "JSON is damaged"),
        (
            "raid.ros",
            lambda text: text.replace(b"<roster", b'<!DOCTYPE r [<!ENTITY a "b">]><roster', 1),
            "entities",
        ),
        (
            "raid.ros",
            lambda text: text.replace(b'"sys"', b'"other"'),
            "needs the BattleScribe data of “Road Wars”",
        ),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_by_name(check, name, spoil, said):
    status, error = check(spoil(roster()), name)
    assert (status, said in error) == (2, True), error


def test_an_oversized_zip_is_refused_and_nothing_is_unpacked(check, tmp_path):
    status, error = check(zipped(tmp_path / "raid.rosz", **{"raid.ros": b" " * 2**27}), "raid.rosz")
    assert (status, "MB" in error, list(tmp_path.glob("*.ros"))) == (2, True, [])


def test_any_file_of_a_game_installs_it_all_and_another_revision_asks(run, data, tmp_path):
    assert run("install", data / "0.cat")[1] == "Installed Road Wars (road-wars).\n"
    assert list(Library().game("road-wars").factions) == ["gang"]
    write_sample(data, GANG | {"id": "new"})
    repository = shutil.make_archive(tmp_path / "main", "zip", data)
    assert "You already have “Road Wars”" in run("install", repository)[2]
    assert run("install", repository, "--replace")[0] == 0
    assert list(Library().game("road-wars").factions) == ["new"]


def test_data_that_cannot_be_read_is_not_installed(run, data, home):
    (data / "system.gst").write_bytes((data / "system.gst").read_bytes().replace(b"2.03", b"1.15"))
    status, _, error = run("install", data)
    assert (status, "1.15" in error, list(home.glob("games/*"))) == (2, True, [])


def test_the_frozen_list_of_forces_opens_whole(data):
    opened = Library([data]).open(Path(__file__).parents[1] / "storage" / "formats" / "1" / "forces.yaml")
    built = evaluate(opened.game, opened.army)
    assert (built.legal, built.costs, built.forces[0].name) == (True, {"pts": 20}, "Outriders")

"""New Recruit's JSON, and the ways that a game's files are laid out."""

import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from armybuilder.battlescribe.catalog.game import read_system
from armybuilder.battlescribe.data.files import XmlFile
from armybuilder.battlescribe.data.items import kind_of
from armybuilder.battlescribe.data.systems import systems_in
from armybuilder.library import Library
from armybuilder.rules import Army, InputError, edits, evaluate
from tests.battlescribe.sample import GANG, SYSTEM, write_sample
from tests.battlescribe.xml_data import xml
from tests.community.server import zipped

CATALOGUE = GANG | {"gameSystemId": "sys"}
ROSTER = {
    "name": "Raid", "gameSystemId": "sys", "battleScribeVersion": 2.03,
    "forces": [{"name": "Team", "entryId": "team", "catalogueId": "gang", "selections": [
        {"name": "Buggy", "entryId": "buggy", "number": 1, "selections": [{"name": "Driver", "entryId": "driver", "number": 1}]}
    ]}],
}  # fmt: skip


def outline(element):
    return kind_of(element), dict(element.attrib), element.text, [outline(child) for child in element]


def file_of(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return XmlFile.at(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_gives_the_elements_of_its_xml(tmp_path, encoding):
    fields = {
        "battleScribeVersion": 2.03, "library": False, "page": None, "rules": [],
        "sharedSelectionEntries": [{"name": 'Zoë & "<Co>"\n', "alias": ["A", "B"], "comment": "Odd\x0bone", "value": 1.5}],
        "sharedProfiles": [{"characteristics": [{"name": "Hull", "$text": 6}, {"name": "Crew"}]}],
    }  # fmt: skip
    as_xml = """<catalogue battleScribeVersion="2.03" library="false">
      <sharedSelectionEntries><selectionEntry name="Zoë &amp; &quot;&lt;Co>&quot;&#10;" value="1.5">
        <alias>A</alias><alias>B</alias><comment>Odd one</comment>
      </selectionEntry></sharedSelectionEntries>
      <sharedProfiles><profile><characteristics>
        <characteristic name="Hull">6</characteristic><characteristic name="Crew"/>
      </characteristics></profile></sharedProfiles></catalogue>"""
    read = file_of(tmp_path / "a.json", json.dumps({"catalogue": fields}).encode(encoding)).parse()
    assert outline(read) == outline(file_of(tmp_path / "a.cat", as_xml.encode()).parse())


@pytest.mark.parametrize("lists_at", range(7))
def test_a_header_is_whole_wherever_its_keys_are(tmp_path, lists_at):
    header = {"id": "a", "name": "A [old]", "revision": "3", "library": "true", "gameSystemId": "s", "battleScribeVersion": "2.03"}  # fmt: skip
    fields = list(header.items())
    fields.insert(lists_at, ("rules", [{"id": "r", "name": "R"}]))
    file = file_of(tmp_path / "a.json", json.dumps({"catalogue": dict(fields)}).encode())
    assert dict(file.header.attrib) == header


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"catalogue": {\n"name": "A', "line 2.*cut short"),
        ('{"catalogue": {"two words": 1}}', "not as New Recruit writes it"),
        ('{"catalogue": {"rules": ' + '[{"rules": ' * 300 + "[]" + "}]" * 300 + "}}", "too deeply"),
        ('{"name": "A"}', "not a catalogue"),
    ],
    ids=["cut", "key", "deep", "other"],
)
def test_bad_json_is_refused_with_its_cause(tmp_path, text, said):
    with pytest.raises(InputError, match=said):
        file_of(tmp_path / "a.json", text.encode()).parse()


def test_a_json_roster_opens_and_is_never_written_over(tmp_path):
    path = file_of(tmp_path / "raid.json", json.dumps({"roster": ROSTER}).encode()).path
    opened = Library([write_sample(tmp_path / "data")]).open(path)
    assert evaluate(opened.game, opened.army).costs == {"pts": 12}
    with pytest.raises(InputError, match="never overwritten"):
        opened.save(path=path)


@pytest.mark.parametrize("packing", ["folder", "zip", "bsr"])
@pytest.mark.parametrize(
    ("system", "catalogue"),
    [
        ("a.json", "b.json"),
        ("a.gst", "b.json"),
        ("a.json", "b.cat"),
        ("files/a.gstz", "files/b.catz"),
        ("main/files/a.json", "main/files/b.json"),
        ("a.gst", "factions/b.cat"),
    ],
)
def test_every_layout_is_found_and_installs(run, tmp_path, system, catalogue, packing):
    source = tmp_path / "repository"
    file_of(source / "package.json", b'{"name": "tools"}')
    for name, tag, fields in ((system, "gameSystem", SYSTEM), (catalogue, "catalogue", CATALOGUE)):
        data = json.dumps({tag: fields}).encode() if name.endswith("json") else xml(tag, fields)
        file_of(source / name, zipped({name[:-1]: data}) if name.endswith("z") else data)
    if packing != "folder":
        source = shutil.move(shutil.make_archive(tmp_path / "made", "zip", source), tmp_path / f"a.{packing}")
    assert [game.id for game in Library([source]).installed if not game.editable] == ["road-wars"]
    assert list(Library([source]).game("road-wars").factions) == ["gang"]
    assert run("install", source)[1] == "Installed Road Wars (road-wars).\n"
    assert list(Library().game("road-wars").factions) == ["gang"]


@pytest.mark.skipif("ARMYBUILDER_TWINS" not in os.environ, reason="needs one game as both XML and JSON")
def test_a_real_game_is_the_same_in_both_flavours():
    """ARMYBUILDER_TWINS names the two zips or folders, parted as in PATH."""

    def described(place):
        game = read_system(systems_in(Path(place))[0])
        for faction in game.factions.values():
            army = edits.add_force(game, Army(game.id), faction.id, faction.forces[0].id)
            for id, entry in faction.forces[0].choices.items():
                army = edits.add(army, edits.new_unit(game, replace(army, units=()), id))
                yield faction.name, id, entry.name
            roster = evaluate(game, army)
            yield [problem.message for problem in roster.problems]
            for unit in roster.units:
                yield (
                    unit.name,
                    unit.costs,
                    unit.profiles,
                    unit.keywords,
                    [t.entry.text for t in unit.abilities],
                )

    first, second = os.environ["ARMYBUILDER_TWINS"].split(os.pathsep)
    assert list(described(first)) == list(described(second))

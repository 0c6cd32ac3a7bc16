"""Lists that go to other programs and come from them: rosters, and the text layouts."""

import json
import random
import re
import zipfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from lxml import etree

from armybuilder.cli import main
from armybuilder.library import BUNDLED, Library
from armybuilder.output.formats import export_text
from armybuilder.output.options import Secrets
from armybuilder.rules import Army, InputError, evaluate
from armybuilder.rules.editing import edits

from . import skirmish

TOURNAMENT = """\
+++++++++++++++++++++++++++++++++++++++++++++++
+ PLAYER NAME: Ada
+ FACTION KEYWORD: Fen Folk
+ DETACHMENT: Mist and Mire (Low Cloud)
+ TOTAL ARMY POINTS: 133pts
+ POINTS LIMIT: 500pts
+
+ WARLORD: Char1: Reeve, Warden of Eels
+ ENHANCEMENT: Wisp’s Lamp (on Char1: Reeve, Warden of Eels)
+ NUMBER OF UNITS: 2
+++++++++++++++++++++++++++++++++++++++++++++++

Char1: 1x Reeve, Warden of Eels (85 pts): Eel staff
Leading Fen Levy
5x Fen Levy (48 pts)
• 1x Levy Elder: Hook, Net
• 4x Fenman
    3 with Spear, Knife
    1 with Sling, Knife
"""
APP = """\
Eels (133 Points)

Fen Folk
Raid (500 Points)
Mist and Mire

Attached Units
Attached Unit 1

Reeve, Warden of Eels (85 Points)
  • Attached as: Leader (Character)
  • Warlord
  • 1x Eel staff
  • Enhancements: Wisp's Lamp

Fen Levy (48 Points)
  • Attached as: Bodyguard
  • 1x Levy Elder
     ◦ 1x Hook
     ◦ 1x Net
  • 4x Fenman
     ◦ 4x Knife
       1x Sling
       3x Spear

Exported with App Version: v1.2.3
"""
REGIMENTS = """\
Eels 203/500 pts
-----
Grand Alliance Wet | Fen Folk | Flood Tide (5 Points)
Muster
Drops: 2
-----
General's Regiment
Reeve, Warden of Eels (70)
Fen Levy (36)
• Drum
---
Regiment 1
Bog Troll (90)
• Legends
"""
MANGLINGS = {
    "as written": lambda text: text,
    "no indentation": lambda text: re.sub(r"(?m)^ +", "", text),
    "no bullets": lambda text: re.sub(r"(?m)^ *[•◦] ", "", text),
    "other bullets": lambda text: text.replace("•", "*").replace("◦", "-"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "quoted": lambda text: re.sub(r"(?m)^", "> ", text),
    "fenced": lambda text: f"```\n{text}```",
    "no blank lines": lambda text: re.sub(r"\n+", "\n", text),
    "hard spaces": lambda text: text.replace(" ", "\xa0"),
}


@pytest.fixture
def library(tmp_path):
    return Library([skirmish.install(tmp_path / "fen")])


def gear(opened):
    """Each unit's name, cost, bodyguard and all that it has in total, in no order."""

    def totals(selection, times):
        found = Counter({selection.entry: selection.count * times})
        return sum((totals(child, selection.count * times) for child in selection.children), found)

    return sorted(
        (
            unit.name,
            str(unit.costs),
            str(unit.bodyguard and unit.bodyguard.costs),
            sorted(totals(each, 1).items()),
        )
        for unit in evaluate(opened.game, opened.army).each_unit
        for each in [replace(unit.selection, count=1)]
    )


def said(opened):
    return [notice.message for notice in opened.notices]


def exported(opened, format, secrets=None):
    return export_text(evaluate(opened.game, opened.army), format, secrets)


def random_list(library, seed):
    chance, game = random.Random(seed), library.game("fen-wars")
    army = edits.add_force(game, Army(game.id, name="Eels (2)"), "folk", "muster" if seed % 2 else "host")
    for id in ("size", "plan"):
        army = edits.add(army, edits.new_unit(game, army, id, 1))
    for _ in range(chance.randint(1, 3)):
        if seed % 2:
            army = edits.add_force(game, army, "folk", "regiment", within=1)
        reeve, levy = (edits.new_unit(game, army, id, army.forces[-1].key) for id in ("reeve", "levy"))
        army = edits.attach(edits.add(army, reeve, levy), reeve.id, chance.choice([0, levy.id]))
        army = edits.update(army, levy.id, name=chance.choice(["", "Reed: Cutters (3)"]))
        for parent, option, least, most in [
            (reeve, "lamp", 0, 1),
            (levy, "drum", 0, 1),
            (levy, "spear", 2, 9),
            (levy, "sling", 0, 2),
        ]:
            army = edits.choose(game, army, parent.id, option, chance.randint(least, most))
        for model in army.find(levy.id).children:
            if model.entry == "spear":
                army = edits.choose(game, army, model.id, "dart", chance.randint(0, 3))
            elif model.entry == "elder":
                army = edits.choose(game, army, model.id, chance.choice(["gaff", "pair"]))
    return replace(library.new(game.id), army=army)


@pytest.mark.parametrize("layout", ["wtc", "app"])
@pytest.mark.parametrize("seed", range(6))
def test_a_list_comes_back_from_its_text_however_it_travelled(library, layout, seed):
    sent = random_list(library, seed)
    text = exported(sent, layout)
    for how, mangle in MANGLINGS.items():
        back = library.open_text(mangle(text))
        assert said(back) == [], how
        assert gear(back) == gear(sent), how
        assert back.army.forces == sent.army.forces, how
        assert back.army.name == "Eels (2)", how


@pytest.mark.parametrize("seed", range(4))
def test_a_list_comes_back_from_its_roster(library, seed):
    sent = random_list(library, seed)
    back = library.open_text(exported(sent, "ros"))
    assert back.army.units == sent.army.units
    assert gear(back) == gear(sent)
    assert back.changes == []


@pytest.mark.parametrize("format", ["ros", "wtc", "app"])
def test_the_bundled_lists_come_back(format):
    library = Library()
    for path in sorted(BUNDLED.glob("[dm]*/examples/*.yaml")):
        sent = library.open(path)
        back = library.open_text(exported(sent, format))
        assert [*said(back), *back.changes] == [], path
        assert evaluate(back.game, back.army).costs == evaluate(sent.game, sent.army).costs, path


@pytest.mark.parametrize("how", MANGLINGS)
@pytest.mark.parametrize("text", [TOURNAMENT, APP], ids=["tournament", "app"])
def test_another_apps_list_is_matched_by_name(library, text, how):
    opened = library.open_text(MANGLINGS[how](text))
    roster = evaluate(opened.game, opened.army)
    reeve, levy = roster.units[-2:]
    assert said(opened) == []
    assert [problem.message for problem in roster.problems] == []
    assert roster.costs == {"pts": 133}
    assert opened.army.limits == {"pts": 500}
    assert reeve.bodyguard is levy
    assert {choice.name for choice in reeve.choices} == {"Warlord", "Eel staff", "Wisp's Lamp"}
    assert {"Hook and net", "Fenman w/ spear ×3", "Fenman w/ sling"} <= {c.label for c in levy.choices}


def test_regiments_take_defaults_and_say_so(library):
    opened = library.open_text(REGIMENTS)
    assert [force.entry for force in opened.army.forces] == ["muster", "regiment", "regiment"]
    assert said(opened) == [
        "“Show Allies” was turned on, since the list has such units.",
        "It states a total of 203, and costs 201 here.",
        "Line 9: Fen Levy was given Gaff, by default.",
    ]


def test_every_line_that_is_not_understood_or_is_guessed_is_listed(library):
    text = APP.replace("Eel staff", "Eel staf").replace("• Warlord", "• 1x Harpoon").replace("(48", "(50")
    opened = library.open_text(f"Hello Bo\n{text}\nMarsh Hag (30 Points)\nSee you on Saturday.")
    assert said(opened) == [
        "Line 1: “Hello Bo” was not understood.",
        "Line 13: “Harpoon” was not understood.",
        "Line 14: “Eel staf” was read as “Eel staff”.",
        "Line 17: Fen Levy is listed at 50, and costs 48 here.",
        "Line 29: “Marsh Hag” was not understood. It stays in the list, at no cost.",
        "Line 30: “See you on Saturday.” was not understood.",
    ]
    assert not evaluate(opened.game, opened.army).legal


def test_a_list_of_a_game_that_is_not_installed_names_its_faction():
    with pytest.raises(InputError, match="No installed game has the faction “Fen Folk”"):
        Library().open_text(TOURNAMENT)


def test_of_two_editions_the_one_whose_prices_fit_is_taken_and_the_other_named(tmp_path):
    dearer = json.loads(json.dumps(skirmish.UNITS).replace('"value": 70', '"value": 75'))
    old = skirmish.install(tmp_path / "old")
    new = skirmish.install(tmp_path / "new", dearer, id="fen2", name="Fen Wars II")
    opened = Library([old, new]).open_text(REGIMENTS)
    assert opened.game.name == "Fen Wars"
    assert "It was read as Fen Wars, and could be Fen Wars II." in said(opened)


def test_a_roster_holds_profiles_rules_categories_and_costs_in_the_schemas_order(library):
    root = etree.fromstring(exported(library.open_text(APP), "ros").encode())
    reeve = root.find(".//{*}selection[@entryId='reeve']")
    lists = [etree.QName(part).localname for part in reeve]
    assert lists == ["rules", "profiles", "selections", "costs", "categories"]
    assert reeve.findtext(".//{*}rule[@name='Wader']/{*}description") == "Ignores marsh & <mud>."
    assert reeve.findtext(".//{*}characteristic[@typeId='m']") == "6"
    assert reeve.find(".//{*}category[@primary='true']").get("name") == "Character"
    assert root.get("gameSystemId") == "fen"
    assert dict(root.find("{*}costs/{*}cost").attrib) == {"name": "pts", "typeId": "pts", "value": "133"}


@pytest.mark.parametrize("format", ["ros", "wtc", "app"])
def test_an_opponents_copy_keeps_its_secrets(library, format):
    opened = library.open_text(TOURNAMENT)
    secrets = Secrets(True, frozenset({opened.army.units[-1].id}), frozenset({"lamp"}))
    text = exported(opened, format, secrets)
    assert [word for word in ("Ada", "Levy", "Lamp", "133", "70") if word in text] == []
    assert library.open_text(text).army.units[-1].entry == "reeve"


def test_an_old_roster_says_what_changed_and_is_matched_by_name(library, tmp_path):
    text = exported(library.open_text(APP), "ros")
    newer = json.dumps(skirmish.UNITS).replace('"value": 70', '"value": 60').replace('"staff"', '"rod"')
    opened = Library([skirmish.install(tmp_path / "new", json.loads(newer), revision=5)]).open_text(text)
    assert evaluate(opened.game, opened.army).legal
    assert opened.changes == [
        "Saved with Fen Wars revision 4; this is 5.",
        "Total 133 → 123.",
        "Reeve, Warden of Eels 85 → 75.",
        "Matched by name, since the data's ids have changed: Eel staff.",
    ]


@pytest.mark.parametrize(("writer", "limit"), [("https://newrecruit.eu", None), ("", 0)])
def test_a_json_roster_attaches_its_leaders_and_may_have_no_limit(library, writer, limit):
    leading = [{"type": "outgoing", "to": "b", "name": "Leading"}]
    units = [{"id": "a", "entryId": "reeve", "associations": leading}, {"id": "b", "entryId": "levy"}]
    roster = {
        "gameSystemId": "fen",
        "generatedBy": writer,
        "costLimits": [{"name": "pts", "value": 0}],
        "forces": [{"entryId": "host", "catalogueId": "folk", "selections": units}],
    }
    army = library.open_text(json.dumps({"roster": roster})).army
    assert army.units[0].joins == army.units[1].id
    assert army.limits == {"pts": limit}


def test_the_command_writes_a_zip_but_never_over_the_roster_that_it_read(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    catalogs = ["--catalogs", str(skirmish.install(tmp_path / "fen"))]
    Path("eels.txt").write_text(APP, encoding="utf-8")
    assert main(["export", "eels.txt", "--to", "rosz", *catalogs]) == 0
    assert main(["export", "eels.txt", "-o", "eels.rosz", *catalogs]) == 0
    assert zipfile.Path("eels.rosz", "roster.ros").exists()
    assert main(["check", "eels.rosz", *catalogs]) == 0
    assert main(["export", "eels.rosz", "--to", "rosz", *catalogs]) == 2
    assert "That is the list itself" in capsys.readouterr().err

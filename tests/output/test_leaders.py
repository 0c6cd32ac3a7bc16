"""A led unit bears its leader's name."""

import json

import pytest

from armybuilder.output import unit_pdf
from armybuilder.output.army_summary import ArmySummary
from armybuilder.output.formats import bbcode, compact, csv, markdown, text
from armybuilder.output.options import Secrets
from armybuilder.rules import evaluate
from tests.homebrew import roster_of
from tests.pdfs import squashed, text_of

LED = {"unit": "infantry", "options": ["zayed", "hq"]}
NAMED = {**LED, "name": "First Spears"}


def led_by(name):
    return {"unit": "archer", "options": {"made-up-leader": {"name": name}}}


def army(library, *units):
    return roster_of(library, *units, game="mass-combat")


@pytest.mark.parametrize(
    ("unit", "name"),
    [
        (LED, "Zayed's Infantry"),
        (NAMED, "First Spears"),
        (led_by("Maugrim"), "Maugrim's Archer"),
        ({"unit": "infantry", "options": {"zayed": 0, "torrent": 1}}, "Infantry"),
    ],
)
def test_its_name(library, unit, name):
    assert army(library, unit).units[0].name == name


@pytest.mark.parametrize("unit", [LED, NAMED])
def test_its_card_and_exports_name_its_leader(library, unit):
    roster = army(library, unit)
    assert squashed("Zayed's Infantry") in text_of(unit_pdf(roster, roster.units[0]).data)
    for format in (text, compact, markdown, bbcode):
        assert "Zayed's Infantry" in format.write(ArmySummary(roster))


def test_a_hidden_leader_is_not_named(library):
    copy = ArmySummary(army(library, LED, NAMED), Secrets(entries=frozenset({"zayed"})))
    assert "Zayed" not in text.write(copy) + csv.write(copy)


@pytest.mark.parametrize("secrets", [None, Secrets(prices=True)])
@pytest.mark.parametrize("unit", [LED, NAMED, led_by("“Red” [Jo] — 2nd"), led_by("3 × Bob")])
def test_the_text_export_reads_back(library, unit, secrets):
    roster = army(library, unit)
    opened = library.open_text(text.write(ArmySummary(roster, secrets)))
    (read,) = evaluate(opened.game, opened.army).units
    assert read.name == roster.units[0].name
    assert read.selection.name == unit.get("name", "")
    assert read.stats == roster.units[0].stats


def test_the_commands_name_it(run, tmp_path):
    path = tmp_path / "list.yaml"
    path.write_text(json.dumps({"game": "mass-combat", "units": [LED, {**NAMED, "options": ["kalinah"]}]}))
    checked = json.loads(run("check", str(path), "--json")[1])
    assert [unit["name"] for unit in checked["units"]] == ["Zayed's Infantry", "First Spears"]
    assert "Zayed's Infantry wins" in run("odds", "mass-combat", "infantry +zayed", "archer")[1]


def test_a_leader_with_an_option_is_not_listed_again_on_its_card(library):
    roster = army(library, {"unit": "archer", "options": {"kalinah": {"options": ["kalinah-barrage"]}}})
    card = text_of(unit_pdf(roster, roster.units[0]).data)
    assert squashed("Barrage in place of Critical") in card
    assert squashed("already in its stats") not in card

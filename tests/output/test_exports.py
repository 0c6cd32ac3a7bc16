import csv
import io
import json
import random

import pytest
from markdown_it import MarkdownIt

from armybuilder.output import Secrets, export_text, roster_pdf
from armybuilder.rules import evaluate
from tests.homebrew import roster_of
from tests.pdfs import pages, squashed, text_of
from tests.walk import GAMES, random_army

FULL = ["text", "markdown", "bbcode", "csv", "json", "pdf"]
TRICKY = "=SUM(1) <b>R&D</b> [url]x[/url] *bold* _a_"


def read(roster, format, secrets=None):
    """What a reader would see."""
    if format == "pdf":
        return text_of(roster_pdf(roster, secrets=secrets).data)
    text = export_text(roster, format, secrets)
    if format == "markdown":
        blocks = MarkdownIt().enable("table").parse(text)
        text = "".join(t.content for block in blocks for t in block.children or () if t.type == "text")
    if format == "json":
        text = json.dumps(json.loads(text), ensure_ascii=False)
    return squashed(text.replace("\u200b", ""))


def examples(library, id):
    return [evaluate(each.game, each.army) for each in map(library.open, library.examples(id))]


@pytest.mark.parametrize("id", GAMES)
def test_every_option_and_ability_of_every_example_is_in_every_full_export(library, id):
    for roster in examples(library, id):
        names = {each.name for unit in roster.units for each in (unit, *unit.choices, *unit.traits.values())}
        for format in FULL:
            text = read(roster, format)
            assert (format, [name for name in names if squashed(name) not in text]) == (format, [])


def test_the_sheet_has_totals_legality_version_each_rule_once_and_no_broken_unit(library):
    roster = examples(library, "fury-storm")[2]
    data = roster_pdf(roster).data
    assert all(squashed(words) in text_of(data) for words in ("of 1,500", "Legal", "catalog version 1"))
    assert text_of(data).count(squashed(roster.game.traits["chain-of-command"].reminder)) == 1
    for unit in roster.units:
        assert any(
            squashed(unit.name) in (t := squashed(p.text)) and squashed(unit.flavor) in t for p in pages(data)
        )


@pytest.mark.parametrize("format", [*FULL, "compact"])
def test_a_name_stays_text_and_an_illegal_list_is_marked(library, format):
    text = read(roster_of(library, {"unit": "mage", "name": TRICKY}, game="mass-combat"), format)
    assert squashed(TRICKY) in text
    assert ('"legal":false' if format == "json" else "notlegal") in text


def test_csv_lines_end_in_crlf(library):
    text = export_text(roster_of(library, "mage", "archer", game="mass-combat"), "csv")
    assert text.count("\r\n") == 3
    assert text.endswith("\r\n")


def test_a_name_is_no_formula_and_no_forum_tag(library):
    roster = roster_of(library, {"unit": "mage", "name": TRICKY}, game="mass-combat")
    assert next(csv.DictReader(io.StringIO(export_text(roster, "csv"))))["Name"] == f"'{TRICKY}"
    assert "[url]" not in export_text(roster, "bbcode")


@pytest.mark.parametrize("format", [*FULL, "compact"])
def test_an_opponents_copy_keeps_its_secrets(library, format):
    spears = {"unit": "infantry", "options": ["hq", "zayed"], "notes": "ambush"}
    roster = roster_of(library, spears, {"unit": "scout", "name": "Shadows"}, game="mass-combat")
    text = read(roster, format, Secrets(True, frozenset({roster.units[1].id}), frozenset({"zayed"})))
    assert "infantry" in text
    assert [
        word for word in ("zayed", "phalanx", "shadows", "ambush", "300", "720", "pts") if word in text
    ] == []


@pytest.mark.parametrize("id", GAMES)
def test_the_full_text_pastes_back_in_as_the_same_list(library, id):
    game = library.game(id)

    def facts(roster):
        units = [
            (u.name.split(), u.count, u.costs, u.stats, [*u.traits]) for s in roster.sections for u in s.units
        ]
        return roster.costs, roster.legal, units

    for roster in (*examples(library, id), evaluate(game, random_army(game, random.Random(3), 40))):
        quoted = "".join(f"> {line.strip()}\r\n" for line in export_text(roster, "text").splitlines())
        pasted = library.open_text(quoted)
        assert facts(evaluate(game, pasted.army)) == facts(roster)


def test_the_command_writes_a_file_but_never_over_the_list(run, tmp_path):
    (army := tmp_path / "army.yaml").write_text(typed := "game: mass-combat\nunits: [mage]")
    assert run("export", army, "--to", "pdf", "-o", tmp_path / "out.pdf")[0] == 0
    assert "mage" in text_of((tmp_path / "out.pdf").read_bytes())
    assert (run("export", army, "--to", "text", "-o", army)[0], army.read_text()) == (2, typed)

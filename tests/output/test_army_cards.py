"""What a companion adds to the cards of an army in regiments, and to its rules reference."""

import pytest

from armybuilder.library import Library
from armybuilder.output import cards_pdf, export_text, roster_pdf
from armybuilder.output.cards.army_rules import army_chapters
from armybuilder.output.cards.content import content_of
from armybuilder.output.cards.data_face import _on_fewest_cards
from armybuilder.output.drawing.flow import Band, Block
from armybuilder.output.profiles import as_text
from armybuilder.output.reference import topics
from armybuilder.output.rich_text import read_marks
from armybuilder.rules import evaluate
from tests.pdfs import squashed, text_of
from tests.rules.legion import SLING, cohort_of, legion


@pytest.fixture
def game(tmp_path, home):
    return legion(tmp_path, home).game("legion")


def body_of(roster):
    return content_of(roster, roster.units[-1], []).body


def test_a_command_group_is_among_the_models_already_there(game):
    body = body_of(cohort_of(game, "Pikemen", "Decurion", "Drummer"))
    assert {track.name: track.boxes for track in body.tallies} == {"Pikeman": 19, "Decurion": 1}
    rows = [row.label for table in body.tables for row in table.rows]
    assert rows == ["Pikeman ×19", "Decurion", "Pike ×20"]


def test_the_armys_customs_print_though_the_list_does_not_name_them(game):
    roster = cohort_of(game, "Cart")
    for pdf in (cards_pdf(roster), roster_pdf(roster)):
        assert text_of(pdf.data).count(squashed("Bridges are yours")) == 1


def test_the_factions_own_rule_is_not_among_the_core_rules(game):
    roster = cohort_of(game, "Pikemen")
    chapters = army_chapters(roster, body_of(roster).core)
    assert [rule.name for rule in chapters["Army"]] == ["Toll", "Oath"]
    assert [rule.name for rule in chapters["Core rules"]] == ["Awe"]


def test_a_rule_with_a_summary_is_brief_on_the_cards_and_whole_in_the_roster(game):
    roster = cohort_of(game, "Pikemen")
    cards = text_of(cards_pdf(roster).data)
    assert squashed("It wheels for free") in cards
    assert squashed("in brief") in cards
    assert squashed("still march in full") not in cards
    assert squashed("still march in full") in text_of(roster_pdf(roster).data)


def test_a_column_of_words_is_a_fact_and_a_second_column_counts_wounds(game):
    body = body_of(cohort_of(game, "Cart"))
    assert [stat.name for stat in body.stats] == ["Blows", "Hull"]
    assert ("Breed", "Engine") in body.facts
    assert [track.boxes for track in body.tallies] == [3]


def test_a_weapons_rule_stays_under_its_row(game):
    assert body_of(cohort_of(game, "Cart")).tables[0].rows[0].paragraphs == SLING


def test_a_label_after_paragraphs_starts_a_line():
    assert as_text([("First", "Ford:\nCross it."), ("Second", "Hold.")]).endswith("it.\nSecond: Hold.")


def test_a_long_rule_starts_on_a_front_that_would_be_half_empty():
    pages = _on_fewest_cards([Block([Band(10)] * 4), Block([Band(10)] * 7)], room=100)
    assert [page.height for page in pages] == [90, 20]


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("A **^^Seer^^* sings.", "A Seer sings."),
        ("Wade.\n***Example:** one ditch.", "Wade.\nExample: one ditch."),
        ("**Example:** it is lost.*", "Example: it is lost."),
        ("When sung* it holds.\n*Once a day.", "When sung* it holds.\n*Once a day."),
    ],
)
def test_half_of_a_mark_is_dropped_and_a_footnote_kept(text, plain):
    assert read_marks(text) == plain


def test_a_factions_reference_has_its_units(game):
    tables = [
        topic.table for topic in topics(game, next(iter(game.factions))) if topic.name.startswith("Units")
    ]
    rows = [row for table in tables for row in table]
    assert ["Pikemen", "10 pts", "Foot", "1", "1"] in rows
    assert sorted({row[0] for row in rows}) == ["Cart", "Guards", "Pikemen", "Tribune", "Unit"]


def test_the_rules_command_takes_a_faction(game, run, tmp_path):
    folder = ("--catalogs", str(tmp_path / "legion"))
    assert "| Pikemen | 10 pts |" in run("rules", "legion", "--faction", "South", *folder)[1]


def test_the_tournament_layout_counts_a_command_group_among_the_models(game, tmp_path):
    roster = cohort_of(game, "Pikemen", "Decurion", "Drummer")
    text = export_text(roster, "wtc")
    assert "20x Pikemen" in text
    read = Library([tmp_path / "legion"]).open_text(text)
    labels = [choice.label for choice in evaluate(read.game, read.army).units[-1].choices if not choice.depth]
    assert labels == ["Pikeman ×20", "Decurion", "Drummer"]


def test_what_sets_the_army_up_is_not_asked_of_each_regiment(game):
    roster = cohort_of(game, "Cart")
    assert [unit.name for unit in roster.units] == ["Size", "Cart"]
    assert not [problem for problem in roster.problems if "Size" in problem.statement]

"""Lores, summoned things, mounts and armour, on the cards of a community's game."""

import pytest

from armybuilder.output import CardOptions, cards_pdf, export_text
from armybuilder.output.cards.content import Body, content_of
from armybuilder.output.cards.data_face import Livery, unit_faces
from armybuilder.output.cards.deck import unit_pdf
from armybuilder.output.cards.frame import Frame, Heading
from armybuilder.output.drawing.lines import SMALLEST, wrap
from armybuilder.output.drawing.palette import palette
from armybuilder.output.typesetter import Typesetter
from armybuilder.output.unit_summary import plain_rule
from tests.pdfs import pages, squashed
from tests.rules.coven import BUCKLER, BUCKLER_MORE, GLOW, HEX, circle_of, coven

COLOURS = palette("#2f4660", False)


@pytest.fixture
def game(tmp_path, home):
    return coven(tmp_path, home).game("coven")


def faces(roster, **options):
    return [
        squashed(each.text) for each in pages(cards_pdf(roster, CardOptions(sides="data", **options)).data)
    ]


def body_of(game, *unit):
    roster = circle_of(game, unit)
    return content_of(roster, roster.units[-1], []).body


def has(face, *texts):
    return all(squashed(text) in face for text in texts)


def test_each_summoned_thing_has_a_card_with_what_is_its_own(game):
    _, lantern, fog, army = faces(circle_of(game, ["Witch"], ["Summonings"]))
    assert has(lantern, "Lantern", "Wisp · Marsh Lights", "Charm 6+", "Scorch", GLOW, "Wounds")
    assert has(fog, "Fog")
    assert not any(has(fog, word) for word in ("Charm", "Scorch", "Glow", "Free"))
    assert has(army, "Army rules", "Set a wisp on the field")
    assert not has(army, GLOW)


def test_a_reprint_of_one_unit_has_no_summoned_things(game):
    roster = circle_of(game, ["Witch", "Weather"], ["Summonings"])
    assert len(faces(roster, units=frozenset({roster.units[0].id}), army_cards=False)) == 1


def test_the_preview_of_a_lore_shows_its_summoned_things(game):
    roster = circle_of(game, ["Summonings"])
    assert unit_pdf(roster, roster.units[0], art=False).pages == 2


def test_the_roster_says_whose_weapon_and_keyword_each_is(game):
    text = export_text(circle_of(game, ["Summonings"]), "markdown").replace("\\", "")
    assert "Lantern: Arms" in text
    assert "CHARM (6+)" in next(line for line in text.splitlines() if "Keywords of Lantern" in line)


def test_a_lore_is_a_table_for_each_witch_and_one_card_for_them_all(game):
    first, second, lore = faces(circle_of(game, ["Witch", "Weather"], ["Witch", "Weather"]))
    assert has(first, "Weather Roll", "Hail 4+", "Drizzle 7+")
    assert has(second, "Hail 4+")
    assert has(lore, "Weather", HEX.format("Hail"), HEX.format("Drizzle"))


def test_a_units_own_spells_are_named_as_such_and_have_no_empty_column(game):
    table = body_of(game, "Hermit").tables[0]
    assert (table.name, table.columns) == ("Hex list: Hermit", ("Roll",))


def test_a_lone_spell_is_in_full_on_its_bearers_card(game):
    body = body_of(game, "Witch", "Wand", "Blight")
    assert [rule.text for rule in body.rules] == [f"Roll: 5+. Effect: {HEX.format('Spark')}"]
    assert [lore.name for lore in body.lores] == ["Blight"]


def test_what_bears_on_one_figure_is_quoted_together_and_not_lost(game):
    body = body_of(game, "Rider")
    assert [(rule.name, rule.text) for rule in body.urgent] == [
        ("Guard (not added up)", f"Mail: Guard 5+. Buckler: {BUCKLER}")
    ]
    assert [rule.text for rule in body.rules] == [f"{BUCKLER} {BUCKLER_MORE}"]


def test_a_mounts_category_stands_beside_its_riders_fact(game):
    assert dict(body_of(game, "Witch").facts)["Breed"] == "Foot"
    assert dict(body_of(game, "Witch", "Goat").facts)["Breed"] == "Light Horse (Goat), Foot (Witch)"


def test_a_number_in_an_options_name_counts_its_weapon(game):
    labels = {row.label for row in body_of(game, "Rider").tables[0].rows}
    assert labels == {"Bow ×2", "Dart ×2", "Two knives"}


def test_a_name_that_ends_in_a_colon_loses_it_in_a_sentence(game):
    roster = circle_of(game, ["Witch", "Birthmark:"])
    assert [problem.statement for problem in roster.problems] == ["Witch, Lores: 0 of exactly 1."]
    assert [choice.label for choice in roster.units[0].choices] == ["Birthmark"]
    assert dict(content_of(roster, roster.units[0], []).body.facts)["Options"] == "Birthmark"


def test_no_line_ends_in_a_label():
    setter = Typesetter(100, 8, COLOURS)
    facts = [("Size", "ten or more"), ("Troop Type", "light horse"), ("Rules", "Swift, Bold")]
    spans = [
        span for name, text in facts for span in ((f"  {name}:", setter.lead), (f" {text}", setter.plain))
    ]
    for room in range(110, 260, 3):
        lines = wrap(spans, room, 8)
        said = ["".join(text.text for text in line.texts) for line in lines]
        assert not any(text.rstrip().endswith(":") for text in said)
        assert " ".join(said).split() == "".join(text for text, _ in spans).split()
        assert max(line.width for line in lines) <= room + 0.02


def test_lines_close_up_to_save_a_card():
    livery = Livery(Frame.of("3x5"), COLOURS, "swords")
    usual = 2 * int(livery.frame.body_height // Typesetter(1, SMALLEST, COLOURS).leading)

    def faces_for(lines):
        rule = plain_rule("Song", "\n".join(["A verse."] * lines))
        return len(unit_faces(Heading("Bard", ""), Body((), (), (), (rule,)), 1, livery))

    assert [faces_for(usual + more) for more in (0, 2, 8)] == [2, 2, 3]

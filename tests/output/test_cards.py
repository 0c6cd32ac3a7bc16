import io
import json
import re
from dataclasses import replace

import pytest
from PIL import Image

from armybuilder.output import CardOptions, calibration_pdf, cards_pdf, import_picture, unit_pdf
from armybuilder.output.options import MM
from armybuilder.rules import InputError, edits, evaluate
from tests.homebrew import library_of, roster_of
from tests.pdfs import pages, squashed, text_of
from tests.walk import GAMES

SAFE = 0.2 * 72
BONUS = re.compile(r"[+−]\d (Move|Range)\.?")  # which the stats hold, so the card leaves it out


def assert_within_the_safe_margin(data):
    for page in pages(data):
        assert page.size == (360, 216)
        assert min(page.sizes) >= 7
        for character, (left, bottom, right, top) in zip(page.text, page.boxes, strict=True):
            assert not character.strip() or (
                SAFE <= left <= right <= 360 - SAFE and SAFE <= bottom <= top <= 216 - SAFE
            )


def named(library, *names, **more):
    return roster_of(
        library, *({"unit": "infantry", "name": name, **more} for name in names), game="mass-combat"
    )


@pytest.mark.parametrize("id", GAMES)
def test_every_option_and_ability_of_every_example_is_on_its_card(library, id):
    for path in library.examples(id):
        opened = library.open(path)
        roster = evaluate(opened.game, opened.army)
        for unit in roster.units:
            text = text_of(unit_pdf(roster, unit).data)
            words = [unit.name, unit.flavor, *(choice.name for choice in unit.choices)]
            for trait in unit.traits.values():
                rules = [each for each in trait.entry.reminder.split(". ") if not BONUS.fullmatch(each)]
                words += [trait.name, *rules]
            shorts = {stat.name: stat.short for stat in opened.game.stats.values()}
            assert [
                w for w in words if squashed(w) not in text and squashed(shorts.get(w) or w) not in text
            ] == []
        whole = cards_pdf(roster, CardOptions(reference=True, blanks=1))
        assert whole.warnings == ()
        assert_within_the_safe_margin(whole.data)


@pytest.mark.parametrize("name", ["W" * 200, "The Long March " * 13], ids=["unbroken", "words"])
def test_a_name_of_200_characters_is_never_clipped(library, name):
    pdf = cards_pdf(named(library, name))
    assert_within_the_safe_margin(pdf.data)
    assert squashed(name) in text_of(pdf.data)


def test_twenty_abilities_continue_on_the_back(tmp_path):
    abilities = {
        f"gift-{n}": f"Gift number {n} does a thing that takes a whole line of the card to say."
        for n in range(20)
    }
    game = json.dumps({"abilities": abilities, "units": {"saint": {"has": list(abilities)}}})
    pdf = cards_pdf(roster_of(library_of(tmp_path, game), "saint"))
    assert_within_the_safe_margin(pdf.data)
    assert all(squashed(words) in text_of(pdf.data) for words in (*abilities.values(), "Side 2 of 2"))


@pytest.mark.parametrize("name", ["<b>R&D</b> [url] *x*", "Żółć Ωμέγα Дружина"])
def test_a_name_prints_as_typed(library, name):
    pdf = cards_pdf(named(library, name))
    assert (squashed(name) in text_of(pdf.data), pdf.warnings) == (True, ())


def test_a_character_that_no_font_has_is_named_in_a_warning(library):
    (warning,) = cards_pdf(named(library, "Rune \U0010fffd")).warnings
    assert "\U0010fffd" in warning or "10FFFD" in warning


@pytest.mark.parametrize("flip", ["short", "long"])
@pytest.mark.parametrize(("paper", "portrait"), [("letter", False), ("a4", False), ("a4", True)])
def test_each_back_lands_behind_its_front_even_on_a_part_sheet(library, paper, portrait, flip):
    names = ["Alpha", "Bravo", "Charlie", "Delta", "Echo"]
    sheets = pages(cards_pdf(named(library, *names), CardOptions(paper, portrait, flip=flip)).data)
    per_sheet = 3 if portrait else 4
    for at, name in enumerate(names):
        front, back = sheets[2 * (at // per_sheet) :][:2]
        (wide, high), (x, y) = front.size, back.centre_of(name)
        sideways = (flip == "long") == (high > wide)  # the paper turns about its upright edge
        seen_through = (wide - x, y) if sideways else (x, high - y)

        def place(x, y, wide=wide, high=high):
            return round((y - high / 2) / 216) if portrait else (x > wide / 2, y > high / 2)

        assert place(*seen_through) == place(*front.centre_of(name))


def test_the_offset_moves_only_the_backs(library):
    plain, moved = (
        pages(cards_pdf(named(library, "Alpha"), CardOptions("a4", offset=o)).data) for o in ((0, 0), (2, 1))
    )
    x, y = plain[1].centre_of("Alpha")
    assert moved[0].centre_of("Alpha") == plain[0].centre_of("Alpha")
    assert moved[1].centre_of("Alpha") == pytest.approx((x + 2 * MM, y - MM), abs=0.01)


@pytest.mark.parametrize(
    ("options", "count", "size"),
    [
        (CardOptions(), 10, (360, 216)),
        (CardOptions(portrait=True, sides="data"), 5, (216, 360)),
        (CardOptions("letter", sides="manual"), 4, (792, 612)),
        (CardOptions("letter", sides="fold"), 3, (792, 612)),
        (CardOptions(merge=True, blanks=2, save_ink=True), 6, (360, 216)),
    ],
)
def test_each_layout_has_its_pages(library, options, count, size):
    assert [page.size for page in pages(cards_pdf(named(library, "Levy", count=5), options).data)] == [
        size
    ] * count


def test_identical_units_are_numbered_or_merged_and_a_few_can_be_chosen(library):
    roster = named(library, "Levy", "Levy", "Guard")
    assert "#2" in text_of(cards_pdf(roster).data)
    assert "×2" in text_of(cards_pdf(roster, CardOptions(merge=True)).data)
    second = text_of(cards_pdf(roster, CardOptions(units=frozenset({roster.units[1].id}))).data)
    assert ("#2" in second, "#1" in second, "guard" in second) == (True, False, False)


def test_an_illegal_list_prints_marked_as_such(library):
    assert "notlegal" in text_of(cards_pdf(named(library, "Levy")).data)
    assert "notlegal" not in text_of(cards_pdf(named(library, "Levy", options=["hq"])).data)


def test_the_calibration_page_has_a_front_and_a_back():
    assert ["front" in page.text for page in pages(calibration_pdf(CardOptions("a4")).data)] == [True, False]


def test_a_photo_is_turned_upright_cropped_and_printed(library, tmp_path):
    photo, exif = Image.new("RGB", (600, 1000), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 600, 500))
    exif[0x0112] = 6  # the camera lay on its side, so the top is on the right
    photo.save(tmp_path / "photo.jpg", exif=exif)
    art = import_picture(tmp_path / "photo.jpg")
    upright = Image.open(io.BytesIO(art))
    assert (upright.size, upright.getpixel((990, 300))[0] > 200) == ((1000, 600), True)
    roster = named(library, "Levy")
    painted = evaluate(roster.game, edits.update(roster.army, roster.units[0].id, art=art))
    assert [page.pictures for page in pages(cards_pdf(painted).data)] == [0, 1]


def test_a_damaged_picture_gives_a_warning_and_the_emblem(library, tmp_path):
    roster = named(library, "Levy")
    army = replace(roster.army, units=(replace(roster.army.units[0], art=b"\x89PNG\r\n\x1a\nrubbish"),))
    pdf = cards_pdf(evaluate(roster.game, army))
    assert (pdf.pages, "The emblem is printed instead" in pdf.warnings[0]) == (2, True)
    Image.new("1", (9000, 9000)).save(tmp_path / "huge.png")
    with pytest.raises(InputError, match="64 megapixels"):
        import_picture(tmp_path / "huge.png")


def test_a_failed_export_leaves_the_old_file(run, tmp_path):
    (out := tmp_path / "cards.pdf").write_text("old")
    (empty := tmp_path / "army.yaml").write_text("game: mass-combat\nunits: []")
    assert (run("cards", empty, "-o", out)[0], out.read_text()) == (2, "old")


@pytest.mark.parametrize("portrait", [False, True])
@pytest.mark.parametrize(
    ("paper", "sides", "count"),
    [("card", "duplex", 6), ("letter", "duplex", 4), ("a4", "data", 2), ("a4", "fold", 3)],
)
def test_4x6_cards_lie_within_their_paper(library, paper, sides, count, portrait):
    options = CardOptions(size="4x6", paper=paper, sides=sides, portrait=portrait)
    printed = pages(cards_pdf(named(library, "One", "Two", "Three"), options).data)
    assert len(printed) == count
    for page in printed:
        wide, high = page.size
        inked = [box for box, character in zip(page.boxes, page.text, strict=True) if character.strip()]
        assert all(SAFE <= a <= c <= wide - SAFE and SAFE <= b <= d <= high - SAFE for a, b, c, d in inked)


def test_4x6_index_cards_and_their_calibration_page_are_that_size(library):
    options = CardOptions(size="4x6")
    for pdf in (cards_pdf(named(library, "One"), options), calibration_pdf(options)):
        assert {page.size for page in pages(pdf.data)} == {(432, 288)}


def test_a_picture_that_gives_way_to_the_rules_is_warned_of(library):
    picture = io.BytesIO()
    Image.new("RGB", (1500, 900)).save(picture, "PNG")
    roster = named(library, "One", notes="A long tale of the march. " * 60)
    army = edits.update(roster.army, roster.units[0].id, art=picture.getvalue())
    pdf = cards_pdf(evaluate(roster.game, army))
    assert pdf.pages == 2
    assert pdf.warnings == ("One: its rules fill the back, so its picture is not printed.",)


def test_a_leader_of_a_yaml_game_prints_with_its_unit(library):
    roster = named(library, "Chief", "Others", "Guard")
    army = edits.attach(roster.army, roster.units[0].id, roster.units[2].id)
    _, chief, guard = pages(cards_pdf(evaluate(roster.game, army), CardOptions(sides="data")).data)
    assert "leads:guard" in squashed(chief.text)
    assert "ledby:chief" in squashed(guard.text)

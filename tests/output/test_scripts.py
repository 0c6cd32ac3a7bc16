"""Scripts that need another font, shaping or right-to-left order."""

import pytest
from bidi import get_display
from fontTools import subset
from fontTools.ttLib import TTFont
from hypothesis import given
from hypothesis import strategies as st

from armybuilder.output import cards_pdf
from armybuilder.output.drawing import system_fonts, typefaces
from armybuilder.output.drawing.direction import reflected, starts_backward, stretches
from armybuilder.output.drawing.document import PdfDocument
from armybuilder.output.drawing.lines import label, wrap
from armybuilder.output.drawing.marks import Style
from armybuilder.output.drawing.typefaces import runs, width
from armybuilder.output.raster import render_page
from tests.homebrew import roster_of
from tests.pdfs import pages, text_of

PLAIN, BOLD = Style("sans", 10), Style("bold", 10)


def installed(name):
    found = [file for folder in system_fonts.folders() for file in folder.rglob(name)]
    if not found:
        pytest.skip(f"{name} is not installed: see Debian's fonts-noto-cjk and fonts-noto-core")
    return found[0]


@pytest.fixture
def only_fonts(tmp_path, monkeypatch):
    """An empty folder, which stands for all of the system's."""

    def forget():
        for module in (system_fonts, typefaces):
            for each in vars(module).values():
                if hasattr(each, "cache_clear") and each is not typefaces._load:
                    each.cache_clear()

    def use():
        monkeypatch.setattr(system_fonts, "folders", lambda: [tmp_path])
        forget()
        return tmp_path

    yield use
    forget()


def printed(text):
    document = PdfDocument("Scripts")
    document.add_page(200, 30, [label(5, 20, text, PLAIN)])
    return document.finish()


def picture(text):
    return render_page(printed(text).data, 0, (800, 120)).data


def glyphs(text):
    return [glyph for run in runs(text, "sans") for cluster in run.shaped for glyph, _ in cluster.glyphs]


def as_seen(text, backward=None):
    """Its characters from left to right."""
    return "".join(
        "".join(each.text for each in run.shaped) or run.text for run in runs(text, "sans", backward)
    )


@pytest.mark.parametrize(
    ("font", "name"),
    [
        ("NotoSansCJK-Regular.ttc", "龍騎兵ひらがな한국어"),
        ("wqy-microhei.ttc", "龍騎兵"),
        ("NotoSansDevanagari-Regular.ttf", "क्षत्रिय"),
    ],
)
def test_a_name_prints_in_the_one_installed_font_and_can_be_searched_for(library, only_fonts, font, name):
    file = installed(font)
    (only_fonts() / font).write_bytes(file.read_bytes())
    pdf = cards_pdf(roster_of(library, {"unit": "infantry", "name": name}, game="mass-combat"))
    assert pdf.warnings == ()
    assert name in text_of(pdf.data)
    assert picture(name[0]) not in (picture(" "), picture("□"), picture(name[-1]))


def test_a_damaged_font_is_passed_over_and_what_is_lost_is_named(only_fonts):
    (only_fonts() / "NotoSansCJK.ttc").write_bytes(b"ttcf and no more")
    pdf = printed("A龍")
    assert pdf.warnings == ("No installed font can print 龍 (U+9F8D), so □ is printed instead.",)
    assert pages(pdf.data)[0].text == "A□"


def test_a_font_that_cannot_join_its_letters_gives_a_warning(only_fonts):
    with TTFont(installed("NotoSansDevanagari-Regular.ttf")) as font:
        cutter = subset.Subsetter(subset.Options(drop_tables=["GSUB", "GPOS"]))
        cutter.populate(text="क्ष")
        cutter.subset(font)
        font.save(only_fonts() / "bare.ttf")
    (warning,) = printed("क्ष").warnings
    assert "cannot join the letters of क्ष" in warning


def test_arabic_letters_take_their_joined_forms():
    final, medial, initial = "\ufe90", "\ufe92", "\ufe91"
    assert glyphs("ببب") == [*glyphs(final), *glyphs(medial), *glyphs(initial)]
    assert len(glyphs("لا")) == 1
    assert printed("ببب").warnings == ()


def test_a_non_joiner_keeps_persian_letters_apart():
    assert glyphs("ب\u200cب")[0] == glyphs("ب")[0]


def test_letter_spacing_does_not_pull_arabic_apart():
    assert width("فرسان", PLAIN._replace(spacing=2)) == width("فرسان", PLAIN)


def test_devanagari_makes_conjuncts_and_puts_the_short_i_first():
    installed("NotoSansDevanagari-Regular.ttf")
    assert len(glyphs("क्ष")) == 1
    assert glyphs("कि")[1:] == glyphs("क")


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("אבג", "גבא"),
        ("אבג 12 דה", "הד 12 גבא"),
        ("Spears אבג 2", "Spears 2 גבא"),
        ("Spears אב (גד)", "Spears (דג) בא"),
        ("אב Elite (A)", "Elite (A) בא"),
        ("אב (Elite)!", "!(Elite) בא"),
        ("جند ١٢", "١٢ دنج"),
    ],
)
def test_mixed_text_is_seen_in_the_right_order(text, seen):
    assert as_seen(text) == seen


@given(st.lists(st.sampled_from(["אב", "جن", "ab", "12", "١٢", " ", "+", ", ", "%", "(c)", "(ד)", "[3]"])))
def test_the_order_is_that_of_an_independent_reading_of_the_unicode_algorithm(pieces):
    text = "".join(pieces)
    seen = ""
    for start, end, backward in stretches(text, starts_backward(text)):
        seen += reflected(text[start:end]) if backward else text[start:end]
    assert seen == get_display(text)


def test_a_hebrew_paragraph_starts_at_the_top_right():
    first, second = (each.at(0, 0) for each in wrap([("מגן.", BOLD), (" אחת שתיים שלוש ארבע", PLAIN)], 90))
    assert first[0].text == "מגן."
    assert second[0].text.endswith("ארבע")
    assert first[0].x + width("מגן.", BOLD) == pytest.approx(second[0].x + width(second[0].text, PLAIN))


def test_an_english_label_does_not_disorder_a_hebrew_note():
    (line,) = wrap([("Notes:", BOLD), (" אב (Volley) גד.", PLAIN)], 200)
    _, note = line.at(0, 0)
    assert note.x == pytest.approx(width("Notes:", BOLD) + width(" ", PLAIN))
    assert as_seen(note.text, note.backward) == ".דג (Volley) בא"


@given(
    st.text(
        st.sampled_from("aé\u0303 \n(1+אבָبلاـकि्ष龍\u200c\u200d\u200f\u202e\u2067\ufe0f\ud800"), max_size=40
    )
)
def test_any_mixture_keeps_within_its_lines_and_prints(text):
    marks = [mark for each in wrap([(text, PLAIN)], 60) for mark in each.at(0, 20)]
    document = PdfDocument("Mixture")
    document.add_page(60, 30, marks)
    assert document.finish().pages == 1
    assert all(-0.5 <= mark.x <= mark.x + width(mark.text, PLAIN) <= 60.5 for mark in marks)

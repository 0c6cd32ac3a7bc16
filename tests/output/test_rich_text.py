import pytest

from armybuilder.output.rich_text import Grid, Phrase, as_html, joined, packed, read_marks


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ("A **^^Reed Seer^^** sings.", "A Reed Seer sings."),
        ("^^**Crossed^^** marks", "Crossed marks"),
        ("***Note:*** *wade* in", "Note: wade in"),
        ("*Two lines\nof advice.*", "Two lines\nof advice."),
        ("Roll 2*3, or D6* at 4+*", "Roll 2*3, or D6* at 4+*"),
        ("# Tides\n\n* Ebb\n- Flow", "Tides\n• Ebb\n• Flow"),
        ("An <ins>odd</ins> one<br>if x < 3", "An odd one\nif x < 3"),
        ("|||\n|:--|:--|\n|D6|Catch|\n|1|**Eel**|", "D6 · Catch\n1 · Eel"),
        ("", ""),
    ],
)
def test_plain_text_has_the_words_and_no_marks(marked, plain):
    assert read_marks(marked) == plain


def test_marks_become_styles():
    phrases = read_marks("A **^^Seer^^** *sings*").parts[0].phrases
    assert phrases[1] == Phrase("Seer", bold=True, capitals=True)
    assert phrases[3] == Phrase("sings", italic=True)


def test_a_short_row_of_a_table_is_filled_out():
    assert read_marks("|D6|Catch|\n|1|").parts == [Grid((("D6", "Catch"), ("1", "")))]


def test_joining_and_packing_keep_the_styles():
    text = packed(joined([("When", read_marks("At **dusk**.")), ("Then", read_marks("Sing."))], "\n"))
    assert text == "When: At dusk.  Then: Sing."
    assert "<b>dusk</b>" in as_html(text)


def test_html_escapes_both_kinds_of_text():
    assert as_html(read_marks("**1 < 2**")) == "<b>1 &lt; 2</b>"
    assert as_html("**1 < 2**") == "**1 &lt; 2**"

"""Formulas and rolls against an independent reading: each is grown as a tree, worked out from that tree in
exact fractions, and only then spelt as text for the product to read."""

import math
import random
from fractions import Fraction

import pytest

from armybuilder.rules import InputError
from armybuilder.rules.formulas.parser import parse
from armybuilder.rules.formulas.tokens import TokenKind, tokenize
from armybuilder.rules.model.measures import Field, Query, work_out

VALUES = {"a": 3, "in": 2, "e3": 5, "d6": 7, "x": 0, "hit-points": 11, "2nd-wave": 4, "hit-and-run": 6}
CONDITIONAL, OR, AND, NOT, COMPARISON, SUM, PRODUCT, SIGN, ATOM = range(9)
OPERATORS = [
    (["+"], SUM, lambda a, b: a + b),
    (["-", "−"], SUM, lambda a, b: a - b),
    (["*", "×"], PRODUCT, lambda a, b: a * b),
    (["//"], PRODUCT, lambda a, b: a // b),
    (["%"], PRODUCT, lambda a, b: a % b),
    (["<"], COMPARISON, lambda a, b: int(a < b)),
    ([">=", "≥"], COMPARISON, lambda a, b: int(a >= b)),
    (["=", "=="], COMPARISON, lambda a, b: int(a == b)),
    (["!="], COMPARISON, lambda a, b: int(a != b)),
    ([" and ", " AND "], AND, lambda a, b: int(bool(a and b))),
    ([" or "], OR, lambda a, b: int(bool(a or b))),
]


class Names:
    known, lookups, terms = VALUES.keys(), (), {}

    def meaning(self, name, lookup=None):
        return Query(Field("stat", name))


def grow(rng, depth):
    """A formula's text, its precedence, and its value."""

    def operand(least):
        text, level, value = grow(rng, depth - 1)
        return (text if level >= least else f"({text})"), value

    kind = rng.choice(["number", "name"] if depth == 0 else ["binary"] * 5 + ["sign", "not", "if", "call"])
    if kind == "number":
        digits = rng.choice(["0", "1", "7", "15", "120", "2.5", ".25"])
        return digits + rng.choice(["", "", "", "pts", '"', "cm"]), ATOM, Fraction(digits)
    if kind == "name":
        id = rng.choice(list(VALUES))
        spellings = [id, id.upper(), id.replace("-", "_")]
        return rng.choice(spellings), ATOM, Fraction(VALUES[id])
    if kind == "sign":
        text, value = operand(SIGN)
        return f"-{text}", SIGN, -value
    if kind == "not":
        text, value = operand(NOT)
        return f"not {text}", NOT, int(not value)
    if kind == "if":
        (then, yes), (test, truth), (otherwise, no) = operand(OR), operand(OR), operand(CONDITIONAL)
        return f"{then} if {test} else {otherwise}", CONDITIONAL, yes if truth else no
    if kind == "call":
        (left, a), (right, b) = operand(CONDITIONAL), operand(CONDITIONAL)
        return f"floor(max({left},{right}))", ATOM, math.floor(max(a, b))
    spellings, level, function = rng.choice(OPERATORS)
    (left, a), (right, b) = operand(level + (level == COMPARISON)), operand(level + 1)
    sign = rng.choice(spellings)
    space = " " if sign == "-" else rng.choice(["", " "])  # tight hyphens have a test of their own
    return f"{left}{space}{sign}{space}{right}", level, function(Fraction(a), Fraction(b))


def read(text):
    reading = parse(text, Names())
    return work_out(reading.amount, lambda query: VALUES[query.field.key]), reading.guesses


def test_random_formulas_have_the_value_of_the_tree_that_they_spell():
    rng, checked = random.Random(1), 0
    while checked < 3000:
        try:
            text, _, value = grow(rng, rng.randint(0, 4))
        except ZeroDivisionError:
            continue
        if len(text) <= 500:
            assert read(text) == (pytest.approx(float(value)), ()), text
            checked += 1


def test_random_text_is_read_or_refused_and_never_grows_digits():
    rng = random.Random(2)
    pieces = [
        "1",
        "5",
        "pts",
        "in",
        "d",
        "d6",
        "x",
        "a",
        "-",
        "+",
        " ",
        "(",
        ")",
        ".",
        '"',
        "_",
        "e",
        "!",
        "#",
    ]
    for _ in range(5000):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 5)))
        try:
            reading = parse(text, Names())
        except InputError:
            continue
        if isinstance(reading.amount, int) and not reading.guesses:
            assert str(reading.amount) in text.replace("_", ""), text


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a-1", 2),
        ("hit-points -a", 8),
        ("a-in-1", 0),
        ("Hit Points * 2", 22),
        ("hit and run", 6),
        ("10-a", 7),
    ],
)
def test_a_hyphen_or_a_space_may_be_part_of_a_name(text, value):
    assert read(text) == (value, ())


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("d6-1", ["d6"]),
        ("2D10 + skill", ["2D10"]),
        ("(wit)d6", ["d6"]),
        ("skill-d6", ["d6"]),
        ("1d6+1d8", ["1d6", "1d8"]),
        ("2d6kh1", ["2d6kh1"]),
        ("d6!", ["d6!"]),
        ("d6!=3", ["d6"]),
        ("d6-table", []),
    ],
)
def test_dice_are_one_token_each(text, dice):
    tokens = tokenize(text, {"skill", "wit", "d6-table"})
    assert [token.text for token in tokens if token.kind is TokenKind.DICE] == dice

import pytest

from armybuilder.rules import InputError
from tests.homebrew import library_of, roster_of

GAME = """
stats: {{might: Might, hit-points: Hit Points, in: In}}
settings: {{scale: {{choices: [command, skirmish]}}}}
currencies: {{points: 1000}}
units:
  hero: {{tags: noble, stats: {{might: 3, hit-points: 10, in: 2}}, cost: '{}'}}
"""


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("2 * might + 1", 7),
        ("Hit_Points - might", 7),
        ("might-1", 2),
        ("in × 2 ÷ 8", 0.5),
        ("max(might, 5) + round(2.5) + floor(-0.5) + ceil(0.1) + abs(-1) + sqrt(9)", 12),
        ("1 < might < 3", 0),
        ("5 if noble and not might = 4 else 6", 5),
        ("1 / 0 if scale is skirmish else 2", 2),
        ("scale is not skirmish", 1),
        ("2 per 300 points", 6),
        ("army(hero) + limit(points)", 1001),
        ("0.1 + 0.2", 0.3),
        ("1,500", 1500),
    ],
)
def test_a_formula_gives_its_value(tmp_path, formula, value):
    assert roster_of(library_of(tmp_path, GAME.format(formula)), "hero").costs["points"] == value


@pytest.mark.parametrize(
    ("formula", "said"),
    [
        ("1 if noble else mihgt", "Unknown name “mihgt” in “1 if noble else mihgt”. Did you mean “might”?"),
        ("scale is skirmsh", "Scale must be command or skirmish, not “skirmsh”."),
        ("9 ** 9 ** 9", "uses more than a formula allows"),
        ("might.real", "uses more than a formula allows"),
        ("[1] * 9", "uses more than a formula allows"),
        ('__import__("os")', "Unknown name"),
        ("min(1)", "is not given what it takes"),
        ("2 +", "is not a number or a formula"),
        ("1+" * 300 + "1", "at most 500 characters"),
    ],
)
def test_a_bad_formula_is_refused_when_the_game_loads(tmp_path, formula, said):
    with pytest.raises(InputError) as refusal:
        library_of(tmp_path, GAME.format(formula)).game("border-wars")
    assert said in refusal.value.cause
    assert refusal.value.line == 6

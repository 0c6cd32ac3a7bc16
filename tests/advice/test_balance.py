import json

import pytest

from armybuilder.advice.balance import balance
from tests.homebrew import library_of

GAME = """
stats: {models: {}, skill: {default: 4}}
options: {drill: {cost: 1, add: {skill: -2}}, flag: {cost: 5, reminder: Pretty.}}
units:
  a: {cost: 40, stats: {models: 6}, options: [drill, flag]}
  b: {cost: %s, stats: {models: 6}}
  c: {cost: 40, stats: {models: 6}}
  cook: {cost: 40, stats: {models: 6, skill: 7}, price-note: He feeds the rest.}
  king: {stats: {models: 1}}
duel: {strength: models, panel: [a, b, c], attack: {attacks: left, steps: {roll: d6, at-least: skill}}}
"""


@pytest.mark.parametrize(("price", "verdict"), [(20, "bargain"), (40, "fair"), (80, "trap")])
def test_a_unit_mispriced_by_half_is_flagged_and_moves_no_other(tmp_path, price, verdict):
    found = balance(library_of(tmp_path, GAME % price).game("border-wars"))
    assert [each.verdict for each in found.units] == ["fair", verdict, "fair", "no-fighter"]
    assert found.units[1].fair_price == pytest.approx(40)


def test_only_options_that_the_dice_notice_are_weighed(tmp_path):
    (drill,) = balance(library_of(tmp_path, GAME % 40).game("border-wars")).options
    assert (drill.entry.id, drill.price, drill.verdict) == ("drill", 1, "bargain")


def test_halving_a_bundled_price_in_an_overlay_makes_a_bargain(run, home):
    (overlay := home / "overlays" / "raskoll-ranks").mkdir(parents=True)
    (overlay / "mine.yaml").write_text("units: {sir-kaelen: {cost: 62}}")
    units = json.loads(run("balance", "raskoll-ranks", "--json")[1])
    assert [(unit["id"], unit["verdict"]) for unit in units if unit["verdict"] != "fair"] == [
        ("sir-kaelen", "bargain")
    ]


def test_the_command_states_its_method_and_each_note(tmp_path, run):
    library_of(tmp_path, GAME % 40)
    out = run("balance", "border-wars", "--catalogs", tmp_path)[1]
    assert "Duels undervalue movement" in out
    assert "He feeds the rest." in out


def test_an_ability_that_is_bought_keeps_its_note(tmp_path):
    text = (GAME % 40).replace("options: [drill, flag]", "options: [keen]")
    text += "abilities: {keen: {cost: 1, add: {skill: -1}, price-note: A bargain on purpose.}}"
    (keen,) = balance(library_of(tmp_path, text).game("border-wars")).options
    assert keen.entry.price_note == "A bargain on purpose."

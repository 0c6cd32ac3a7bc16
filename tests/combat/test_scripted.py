"""Dice that are written in YAML, each against icepool."""

import icepool
import pytest
from icepool import d6, d10, d20

from armybuilder.combat import Matchmaker, Pick
from tests.homebrew import library_of

GAME = """
stats: {life: {default: 40}, skill: {default: 3}, armor: {default: 4}}
units: {a: {stats: {skill: 2}}, b: {}}
duel: {strength: life, order: together, attack: %s}
"""
SAVED = (d6 >= 3) & (d6 - 1 < 4)


@pytest.mark.parametrize(
    ("attack", "damage"),
    [
        ("{attacks: 5, steps: {roll: d6, at-least: 3}}", 5 @ (d6 >= 3)),
        ("{attacks: d3, steps: [{roll: d6, at-least: 3}, {save: yes, roll: d6 - 1, at-least: armor}]}", icepool.d(3) @ SAVED),
        ("{steps: {roll: d6, at-least: 5, re-roll: yes}, damage: 2d6 + 1}", (d6.reroll([1, 2, 3, 4], depth=1) >= 5) @ (2 @ d6 + 1)),
        ("{steps: {roll: d6, at-least: 4, re-roll: roll = 1}}", 1 @ (d6.reroll([1], depth=1) >= 4)),
        ("{steps: {roll: d20, at-most: skill * 4}, damage: 3}", (d20 <= 8) * 3),
        ("{steps: {roll: d10 + skill, against: d10 + skill}, damage: margin}", (d10 + 2 - d10 - 3).clip(0, None)),
        ("{steps: {roll: d6, at-least: 9, critical: 6}, critical-damage: 7}", (d6 == 6) * 7),
        ("{attacks: 2, steps: [{roll: d6, at-least: 4}, {pool: skill, roll: d6, at-least: 5}]}", 2 @ (d6 >= 4) @ (2 @ (d6 >= 5))),
    ],
)  # fmt: skip
def test_one_attack_deals_what_icepool_says(tmp_path, attack, damage):
    matchmaker = Matchmaker(library_of(tmp_path, GAME % attack).game("border-wars"))
    left = matchmaker.duel(Pick("a"), Pick("b"), rounds=1).odds().second.left
    assert left == pytest.approx(
        {40 - int(n): float(damage.probability(n)) for n in damage if damage.quantity(n)}
    )


def test_a_game_without_dice_says_so(tmp_path, run):
    library_of(tmp_path)
    status, _, error = run("odds", "border-wars", "ogre", "ogre", "--catalogs", tmp_path)
    assert status == 2
    assert "has no dice" in error


def test_a_plug_in_is_found_by_its_entry_point(tmp_path, monkeypatch):
    (tmp_path / "sudden.py").write_text(
        "from armybuilder import Dice, in_turn\n"
        "def strike(fight, me, foe): foe.lose(foe.left * fight.roll.successes('Luck', 1, 5))\n"
        "class Sudden(Dice):\n"
        "    reads, strength_stat = frozenset({'life'}), 'life'\n"
        "    def round(self, number, order): return in_turn(order, strike)\n"
    )
    (info := tmp_path / "sudden-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: sudden\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[armybuilder.dice]\nsudden = sudden:Sudden\n")
    monkeypatch.syspath_prepend(tmp_path)
    game = library_of(tmp_path, "stats: {life: {default: 3}}\nunits: {a: {}}\nduel: {dice: sudden}").game(
        "border-wars"
    )
    assert Matchmaker(game).duel(Pick("a"), Pick("a")).odds().outcome.first == pytest.approx(0.6)

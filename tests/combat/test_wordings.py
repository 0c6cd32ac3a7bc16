"""Wordings that add attacks or wounds, or that the dice follow only in part. The data is made up."""

import pytest

from armybuilder.rules import edits
from tests.combat.test_reading import ELEVENTH, TENTH, Table, ability, blade, body, entry, option, squad, wall


@pytest.fixture(params=[TENTH, ELEVENTH])
def table(request, tmp_path):
    return lambda *units: Table(tmp_path / "game", units, request.param)


def test_a_leader_adds_attacks_to_its_units_guns_alone(table):
    text = (
        "While this model is leading a unit, "
        "add 1 to the Attacks characteristic of ranged weapons equipped by models in that unit."
    )
    game = table(squad(), wall(ability(text), name="Captain", weapons=[blade()]), wall())
    assert game.damage() == 0.75
    game.army = edits.attach(game.army, game.ids[1], game.ids[0])
    assert game.damage() == 1.5
    assert game.damage(phase="melee") == 0.875


def test_gear_makes_its_unit_harder_to_wound_from_afar(table):
    text = (
        "Each time a model makes a ranged attack that targets the bearer’s unit, "
        "subtract 1 from the Wound roll."
    )
    game = table(squad(), wall(option(ability(text))))
    assert game.damage() == 0.5
    assert game.damage(phase="melee") == 0.75


def test_a_reroll_of_damage_is_listed_and_the_one_beside_it_is_used(table):
    text = (
        "Each time a model in this unit makes a ranged attack that targets a **MONSTER** or **VEHICLE** "
        "unit, you can re-roll the Wound roll and\xa0you can re-roll the Damage roll."
    )
    game = table(squad(ability(text)), wall(name="Tank", tags=["Vehicle"]), wall())
    assert game.damage(at=1) == 1.125
    assert game.damage() == 0.75
    assert "Part of Knack" in game.fighter().not_modelled


@pytest.mark.parametrize(("added", "listed"), [(2, False), (1, True), (0, True)])
def test_extra_wounds_are_listed_unless_the_data_has_added_them(table, added, listed):
    stats = body(W=3) | {"modifiers": [{"type": "increment", "field": "W", "value": added}]}
    plate = option(ability("Add 2 to the bearer’s Wounds characteristic.", name="Plate"))
    fighter = table(entry("Guard", "unit", entry("Knight", "model", stats, plate))).fighter()
    assert fighter.groups[0].wounds == 3 + added
    assert list(fighter.not_modelled) == (["Plate"] if listed else [])

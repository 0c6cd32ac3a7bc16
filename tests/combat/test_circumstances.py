"""Abilities and attacks that depend on what the dice know: settings, leaders, targets and phases."""

import pytest

from armybuilder.combat.reading.sides import with_own_settings
from armybuilder.rules import edits
from armybuilder.rules.model.duel import EVERY_PHASE
from armybuilder.storage.files import data_folder
from tests.combat.test_reading import (
    ELEVENTH,
    IDS,
    SIGMAR,
    TENTH,
    Table,
    ability,
    blade,
    body,
    entry,
    gun,
    option,
    profile,
    squad,
    wall,
    warband,
)


@pytest.fixture
def table(tmp_path):
    return lambda *units, system=TENTH: Table(tmp_path / next(IDS), units, system)


@pytest.mark.parametrize(
    ("text", "setting"),
    [
        (
            "Each time this unit ends a Charge move, until the end of the turn, "
            "each time a model in this unit makes an attack, add 1 to the Hit roll.",
            "charged",
        ),
        (
            "Each time a model in this unit makes an attack, if this unit made a Charge move this turn, "
            "add 1 to the Hit roll.",
            "charged",
        ),
        (
            "Each time this unit Remains Stationary, until the end of the turn, "
            "each time a model in this unit makes an attack, add 1 to the Hit roll.",
            "stationary",
        ),
    ],
)
def test_an_ability_follows_the_setting_that_it_names(table, text, setting):
    game = table(squad(ability(text)), wall())
    assert game.damage() == 0.75
    assert game.damage(**{setting: 1}) == 1
    game.army = edits.switch_ability(game.army, game.ids[0], "knack", False)
    assert game.damage(**{setting: 1}) == 0.75


def test_a_boost_follows_a_charge(table):
    text = "Add 1 to the Damage characteristic of this unit's melee weapons if it charged in the same turn."
    game = table(
        warband(profile("Zeal", "Ability (Passive)", Effect=text)), warband(name="Foe"), system=SIGMAR
    )
    assert game.damage(phase="melee") == 9 / 4
    assert game.damage(phase="melee", charged=1) == pytest.approx(9 / 2, abs=1e-3)


def test_a_defence_after_a_charge_is_left_to_the_player(table):
    text = "If this unit made a Charge move this turn, this model has a 2+ invulnerable save."
    assert table(squad(), wall(ability(text))).damage(charged=1) == 0.75


@pytest.mark.parametrize(("tags", "damage"), [(["High Guard", "Infantry"], 0.5), (["Infantry"], 0.75)])
def test_an_ability_holds_under_the_leader_that_it_names(table, tags, damage):
    text = (
        "While a High Guard Infantry model is leading this unit, "
        "each time an attack targets this unit, subtract 1 from the Wound roll."
    )
    game = table(squad(), wall(name="Captain", tags=tags), wall(ability(text)))
    assert game.damage() == 0.75
    game.army = edits.attach(game.army, game.ids[1], game.ids[2])
    assert game.damage() == damage
    assert game.readings(2)[0].on == (damage == 0.5)


HUNTER = (
    "Each time this model makes an attack that targets a MONSTER or VEHICLE unit, add 1 to the Hit roll. "
)


@pytest.mark.parametrize(
    ("tags", "damage"), [(["Titanic"], 0.75), (["Vehicle"], 1), (["Vehicle", "Titanic"], 4 / 3)]
)
def test_a_second_sentence_may_narrow_the_targets(table, tags, damage):
    text = f"{HUNTER}If that target is TITANIC, add 1 to the Wound roll as well."
    game = table(squad(ability(text)), wall(tags=tags))
    assert game.damage() == damage
    assert game.readings()[1].effect == "+1 to wound against Titanic that is also Monster or Vehicle"


def test_a_condition_that_is_not_understood_is_quoted(table):
    text = f"{HUNTER}If that target is asleep, add 1 to the Wound roll as well."
    second = table(squad(ability(text))).readings()[1]
    assert second.effect == "+1 to wound against Monster or Vehicle, if that target is asleep"
    assert not second.on


def test_a_model_that_comes_out_later_neither_fights_nor_is_struck(table):
    text = "If your Strider model is destroyed, this model is treated as a model disembarking from a cart."
    pilot = entry("Pilot", "model", body(W=3), option(gun("Sidearm")), ability(text), tags=["Infantry"])
    fighter = table(wall(pilot)).fighter()
    assert fighter.strength == 60
    assert [weapon.name for weapon in fighter.weapons] == ["Gun", "Blade"]
    assert "infantry" not in fighter.tags
    assert fighter.not_modelled == ("Pilot, who is not on the table at first",)


def test_a_starred_save_gives_way_to_the_ability_that_spells_it_out(table):
    stats = body(W=60, InSv="3+*")
    prose = ability(
        "This model has a 3+ invulnerable save against ranged attacks.", "Invulnerable Save (3+*)"
    )
    game = table(wall(prose, stats=stats), wall(stats=stats, name="Bare"), system=ELEVENTH)
    assert [each.effect for each in game.readings(0)] == ["Invulnerable save against shooting 3+"]
    assert not game.fighter(0).not_modelled
    assert [(each.text, each.on) for each in game.readings(1)] == [("InSv 3+*", False)]


def test_a_unit_of_champions_is_warned_of(table):
    champion = option(profile("Champion", "Ability (Passive)", Effect="It swings once more."))
    stats = profile("Mob", "Unit", Health=1, Save="-")
    ward = profile("Ward Save", "Ability (Passive)", Effect="How to roll one.")
    mob = entry("Mob", "unit", stats, ward, entry("Lad", "model", champion, number=5))
    game = table(mob, warband(), system=SIGMAR)
    assert "“Champion” to all 5 models of Mob" in game.fighter(0).warnings[0]
    assert not game.fighter(0).not_modelled
    assert not game.fighter(1).warnings


def test_a_whole_turn_has_the_attacks_of_every_phase(table):
    game = table(squad(weapons=[gun(A=2), blade()]), wall())
    assert game.damage(phase=EVERY_PHASE) == 1.5 + 0.75
    strike = game.matchmaker.strike([game.pick(0)], [game.pick(1)], {"phase": EVERY_PHASE})
    assert [share.damage for share in strike.shares()] == pytest.approx([1.5, 0.75])


@pytest.mark.parametrize(
    ("first", "second", "shared", "wins"),
    [
        ({}, {}, {}, (1 / 8, 7 / 8 * 1 / 8)),
        ({"hit": 1}, {}, {}, (1 / 6, 5 / 6 * 1 / 8)),
        ({}, {"cover": 1}, {}, (1 / 12, 11 / 12 * 1 / 8)),
        ({"cover": 0}, {}, {"cover": 1}, (1 / 12, 11 / 12 * 1 / 8)),
    ],
)
def test_each_side_of_a_duel_may_have_its_own_settings(table, first, second, shared, wins):
    game = table(squad(number=1))
    sides = (with_own_settings(game.game, game.fighter(), own) for own in (first, second))
    outcome = game.matchmaker.duel(*sides, {"phase": "shooting", **shared}, rounds=1).odds().outcome
    assert (outcome.first, outcome.second) == pytest.approx(wins)


@pytest.mark.parametrize(
    ("reading", "cause"),
    [
        ("{phrases: {moved: {after lunch: {during: hit}}}}", "no yes-or-no setting “hit”"),
        ("{sides: {target: {cover: covre}}}", "no setting “covre”"),
        ("{sides: {target: {cover: hit}}}", "“cover” is yes or no, but “hit” is a whole number"),
    ],
)
def test_a_setting_that_cannot_serve_is_reported(table, reading, cause):
    folder = data_folder() / "companions" / "mine"
    folder.mkdir(parents=True)
    (folder / "companion.yaml").write_text(f"system: {TENTH}\nreading: {reading}\n")
    assert any(cause in doubt.cause for doubt in table(squad()).game.doubts)

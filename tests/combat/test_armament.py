"""A unit fights with the weapons that it has, once each, and says which it has yet to choose."""

from armybuilder.rules import edits, evaluate
from tests.battlescribe.marches import constraint

from .test_reading import SIGMAR, TENTH, Table, ability, blade, body, entry, gun, option, profile, squad


def axe(name="Axe"):
    return option(profile(name, "Melee Weapon", Atk=2, Hit="4+", Wnd="4+", Rnd="-", Dmg=1, Ability="-"))


def optional(each):
    return each | {"constraints": []}


def choice(name, *members):
    members = [optional(option(each)) for each in members]
    return {"id": name, "name": name, "constraints": [constraint("min", 1)], "selectionEntries": members}


def warnings_of(table):
    """As an army's heat map has them, with no word on what is legal."""
    return table.matchmaker.fighter_of(evaluate(table.game, table.army).units[0]).warnings


def test_a_champion_that_repeats_its_models_weapon_has_it_once(tmp_path):
    champion = entry("Champion", "upgrade", axe(), axe("Dagger"))
    models = entry("Chief", "model", axe(), champion), entry("Kin", "model", axe(), number=3)
    unit = entry("Band", "unit", profile("Band", "Unit", Health=1, Save="-"), *models)
    table = Table(tmp_path, [unit], SIGMAR)
    assert {weapon.name: weapon.count for weapon in table.fighter().weapons} == {"Axe": 4, "Dagger": 1}
    on_its_card = evaluate(table.game, table.army).units[0].profile_counts
    assert {each.name: count for each, count in on_its_card.items()}["Axe"] == 4


def test_any_other_option_adds_to_the_weapons_of_its_model(tmp_path):
    tank = entry(
        "Tank", "model", body(), option(gun()), entry("Sponsons", "upgrade", option(gun(), number=2))
    )
    (weapon,) = Table(tmp_path, [entry("Armour", "unit", tank)], TENTH).fighter().weapons
    assert weapon.count == 3


def test_a_choice_of_weapons_that_is_still_open_is_named(tmp_path):
    groups = [choice("Big guns", gun("Mortar"), gun("Cannon")), choice("Oaths", ability("A"), ability("B"))]
    table = Table(tmp_path, [squad() | {"selectionEntryGroups": groups}], TENTH)
    assert warnings_of(table) == (
        "Squad fights without weapons that it has yet to choose. In its options, choose “Big guns”.",
    )
    table.army = edits.choose(table.game, table.army, table.ids[0], groups[0]["selectionEntries"][0]["id"])
    assert warnings_of(table) == ()


def test_a_model_with_no_weapon_says_so_only_if_it_could_have_one(tmp_path):
    bundle = optional(entry("Turret", "upgrade", option(gun())))
    units = [
        entry("Bunker", "unit", body(), bundle),
        squad(entry("Scout", "model", body(), optional(option(blade())))),
        squad(entry("Mascot", "model", body()), optional(option(gun("Mortar")))),
    ]
    table = Table(tmp_path, units, TENTH)
    ending = "has no weapon chosen, so it cannot attack. Choose one in the unit’s options."
    assert table.fighter(0).warnings == (f"Bunker {ending}",)
    assert table.fighter(1).warnings == (f"Scout, in Squad, {ending}",)
    assert table.fighter(2).warnings == ()

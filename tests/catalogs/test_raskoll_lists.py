from collections import Counter

import pytest

from armybuilder.rules import evaluate_unit
from armybuilder.rules.formulas.rolls import read_roll
from armybuilder.rules.model.dice import has_dice

GAME = "raskoll-rpg"
GAMES = [GAME, "raskoll-skirmish", "raskoll-ranks"]
FACTIONS = {"french", "skald-born", "terra-forged", "dominion", "synthel"}


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_the_five_factions_and_the_named_heroes(library, army, game):
    sizes = Counter(unit.faction for unit in library.game(game).units.values())
    assert sizes.keys() == FACTIONS
    assert min(sizes.values()) >= 4
    for hero in ("Sir Kaelen", "Nano-Witch Anya"):
        unit = army(hero, game=game).units[0]
        assert "hero" in unit.tags
        assert unit.stats.keys() >= {"might", "wit", "will", "sync"}
        assert any(hero in problem.message for problem in army(hero, hero, game=game).problems)


@pytest.mark.parametrize(
    ("attributes", "legal"),
    [
        ((4, 4, 0, 0), True),
        ((2, 2, 2, 2), True),
        ((1, 0, 0, 0), True),
        ((3, 2, 2, 2), False),
        ((5, 0, 0, 0), False),
    ],
)
def test_a_character_buys_attributes_from_a_budget(army, attributes, legal):
    bought = dict(zip(["might", "wit", "will", "sync"], attributes, strict=True))
    roster = army(("poacher", bought))
    assert roster.legal == legal
    assert bought.items() <= roster.units[0].stats.items()


def test_a_weapon_sets_the_damage_dice_and_the_kind_of_attack(library, army):
    weapons = library.game(GAME).units["cleric"].places["weapon"].entry.choices
    armed = {id: army(("cleric", [id])).units[0] for id in weapons}
    assert all(has_dice(read_roll("Damage", unit.stats["damage"])) for unit in armed.values())
    kinds = {id: unit.traits.keys() & {"ranged", "special"} for id, unit in armed.items()}
    assert (kinds["sword"], kinds["crossbow"], kinds["logic-lance"]) == (set(), {"ranged"}, {"special"})


def test_focus_is_will_and_sync_and_pays_for_anyas_swarm(army):
    anya = army(("nano-witch-anya", ["saints-relic"]), game="raskoll-skirmish").units[0]
    assert anya.stats["focus"] == anya.stats["will"] + anya.stats["sync"] >= 2
    assert "healing-swarm" in anya.traits


def test_each_faction_trait_is_on_all_its_regiments_and_no_others(library):
    game = library.game("raskoll-ranks")
    owners = {
        "northern-fury": {"skald-born"},
        "core-density": {"terra-forged"},
        "code-lock": {"dominion", "synthel"},
    }
    for id, entry in game.units.items():
        traits = evaluate_unit(game, id).units[0].traits
        assert traits.keys() & owners == {trait for trait in owners if entry.faction in owners[trait]}


def test_french_pikemen_have_the_authors_quality(army):
    pikemen = army(("French Pikemen", {"size": 20}), game="raskoll-ranks").units[0]
    assert (pikemen.stats["quality"], pikemen.stats["size"]) == (4, 20)

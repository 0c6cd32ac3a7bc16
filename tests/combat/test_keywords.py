"""For each pair of a community game's keywords, dice thrown one by one agree with the exact odds."""

from itertools import combinations
from pathlib import Path

import pytest

from armybuilder.combat import Fighter, Matchmaker, Weapon
from armybuilder.combat.model.fighter import freeze
from armybuilder.library import BUNDLED
from armybuilder.storage.catalog.reader import read_game

TRIALS = 3000
TENTH = {
    "anti": 4, "blast": 1, "devastating-wounds": 1, "heavy": 1, "ignores-cover": 1, "lance": 1,
    "lethal-hits": 1, "melta": 2, "rapid-fire": "d3", "sustained-hits": "d3", "torrent": 1, "twin-linked": 1,
}  # fmt: skip
SIGMAR = {
    "anti": 1, "anti-charge": 1, "charge": 1, "companion": 1, "crit-auto-wound": 1, "crit-mortal": 1,
    "crit-two-hits": 1,
}  # fmt: skip
GAMES = {
    ("wh40k-10e",): TENTH,
    ("wh40k-10e", "wh40k-11e"): TENTH | {"psychic": 1},
    ("age-of-sigmar-4",): SIGMAR,
}
GUN = {
    "range": 24,
    "attacks": "d3",
    "skill": 4,
    "strength": 5,
    "to-wound": 4,
    "ap": -1,
    "rend": 1,
    "damage": "d3",
}
SETTINGS = {"distance": 9, "cover": 1, "stationary": 1, "charged": 1, "hit": 1, "reroll-hits": "ones"}


def unit(name, models, wounds, **values):
    values = {id.replace("_", "-"): value for id, value in values.items()}
    return Fighter(name, freeze({"toughness": 4, **values})).mustered(models, wounds)


@pytest.mark.parametrize("layers", GAMES, ids=lambda layers: layers[-1])
def test_thrown_dice_agree_with_the_exact_odds(layers):
    matchmaker = Matchmaker(read_game("dice", [Path(BUNDLED, "companions", id, "dice") for id in layers]))
    guards = unit("Guards", 4, 2, armor=5)
    leader = unit("Leader", 1, 7, armor=2, invulnerable=4, feel_no_pain=5, ward=5)
    for seed, pair in enumerate(combinations(GAMES[layers].items(), 2)):
        weapons = (Weapon("First", freeze(GUN | dict(pair))), Weapon("Second", freeze(GUN | dict(pair[:1]))))
        strike = matchmaker.strike([Fighter("A", weapons=weapons).mustered(3, 1)], [guards, leader], SETTINGS)
        exact, thrown = strike.odds(), strike.estimate(TRIALS, seed)
        assert exact.exact
        for damage, chance in exact.damage.items():
            error = 4.5 * (chance * (1 - chance) / TRIALS) ** 0.5 + 3 / TRIALS
            assert thrown.damage.get(damage, 0) == pytest.approx(chance, abs=error), pair

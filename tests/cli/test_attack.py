import json

import pytest

ARMY = "game: skirmish\nunits: [{unit: riflemen, name: Reds}, {unit: landship, count: 2}, ironclads]"


@pytest.fixture
def attack(run, tmp_path):
    run("new-game", tmp_path / "skirmish", "--template", "hit-wound-save")
    army = tmp_path / "army.yaml"
    army.write_text(ARMY)
    return lambda *more: run("attack", army, army, "--catalogs", tmp_path / "skirmish", *more)


def test_the_odds_are_those_of_the_arithmetic(attack):
    status, out, _ = attack("--by", "Reds", "--at", "riflemen", "--json")
    odds, kills = json.loads(out), 1 / 2 * 1 / 2 * 2 / 3
    assert (status, odds["exact"]) == (0, True)
    assert odds["expected_slain"] == pytest.approx(10 * kills)
    assert odds["wiped"] == pytest.approx(kills**10)


def test_a_name_given_twice_is_the_next_unit_of_that_name(attack):
    def damage(times):
        _, out, _ = attack(*["--by", "landship"] * times, "--at", "ironclads", "--json")
        return json.loads(out)["expected_damage"]

    assert damage(2) > 1.9 * damage(1)
    status, _, err = attack(*["--by", "landship"] * 3, "--at", "ironclads")
    assert (status, "no more units called “landship”" in err) == (2, True)


def test_the_chosen_mode_is_said(attack):
    assert "Piercing" in attack("--by", "landship", "--at", "landship")[1]


def test_a_weapon_out_of_range_is_named(attack):
    _, out, err = attack("--by", "Reds", "--at", "ironclads", "--weapon", "rifle", "--set", "distance=30")
    assert "Nothing can attack" in out
    assert "“rifle” cannot be used" in err


def test_a_misspelt_unit_gets_the_nearest_name(attack):
    status, _, err = attack("--by", "Reds", "--at", "ironclods")
    assert (status, "Did you mean “Ironclads”?" in err) == (2, True)

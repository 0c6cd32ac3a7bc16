import pytest

from armybuilder.combat.model.fighter import Fighter, Group, Weapon

SQUAD = Fighter("Squad", weapons=(Weapon("Flamer", count=1), Weapon("Rifle", count=4), Weapon("Knife")))


@pytest.mark.parametrize(
    ("left", "living", "carried"),
    [(10, 5, [1, 4, 5]), (9, 5, [1, 4, 5]), (8, 4, [1, 3, 4]), (1, 1, [1, 0, 1])],
)
def test_the_cheapest_weapons_fall_first(left, living, carried):
    squad = SQUAD.mustered(models=5, wounds=2)
    assert squad.living(left) == living
    assert [squad.carried(at, left) for at in range(3)] == carried


def test_groups_of_unlike_wounds_fall_in_order():
    led = Fighter("Led", groups=(Group("Guards", models=3, wounds=2), Group("Captain", models=1, wounds=5)))
    assert [led.living(left) for left in (11, 10, 9, 6, 5, 1, 0)] == [4, 4, 3, 2, 1, 1, 0]

import pytest

GAME = "armies-of-honour"


@pytest.mark.parametrize(
    ("units", "costs", "legal"),
    [
        (["king"], [0, 0], True),
        (["king", "king"], [0, 0], False),
        (["footman"], [1, 0], False),
        ([("king", ["sword", "shield"]), *["horseman"] * 5], [5, 2], True),
        (["king", *["footman"] * 6], [6, 0], False),
        (["king", "giant", "giant"], [2, 2], True),
        (["king", "giant", ("giant", ["sword"])], [2, 3], False),
        (["king", {"unit": "footman", "count": 3, "options": ["shield"]}], [3, 3], False),
    ],
)
def test_two_budgets_and_one_free_king(army, units, costs, legal):
    roster = army(*units)
    assert (list(roster.costs.values()), roster.legal) == (costs, legal)


def test_any_unit_may_take_a_sword_or_a_shield(library, army):
    for id in library.game(GAME).units:
        for item, stat in (("sword", "strength"), ("shield", "defense")):
            roster, plain = army((id, [item]), *["king"] * (id != "king")), army(id).units[0].stats
            assert (roster.units[0].stats, roster.legal) == ({**plain, stat: plain[stat] + 1}, True)


def test_every_unit_and_item_has_the_authors_price(library):
    game = library.game(GAME)
    followers = [unit for unit in game.units.values() if unit.id != "king"]
    items = game.units["footman"].choices.values()
    assert len(followers) >= 10
    assert len(items) >= 8
    assert all(item.costs == {"item-points": 1} for item in items)
    for unit in followers:
        assert unit.costs == {"unit-points": 1} | ({"item-points": 1} if "special" in unit.tags else {})

import random
from dataclasses import replace

import pytest

from armybuilder.rules import edits, evaluate
from tests.homebrew import roster_of
from tests.walk import GAMES, random_army


def chosen(selection):
    return {child.entry: child.count for child in selection.children}


def test_choosing_one_of_a_group_replaces_the_other(wars):
    roster = roster_of(wars, "captain")
    army = edits.choose(roster.game, roster.army, roster.units[0].id, "fierce")
    assert chosen(army.units[0]) == {"fierce": 1}
    assert chosen(roster.army.units[0]) == {"calm": 1}


def test_a_copy_is_equal_but_has_its_own_ids(wars):
    army = roster_of(wars, ("captain", ["squire"]), "ogre").army
    army = edits.add(army, edits.copy(army.units[0]), after=army.units[0].id)
    assert army.units[0] == army.units[1]
    assert len({selection.id for selection in army.walk()}) == len(list(army.walk()))


def test_move_remove_and_rename(wars):
    army = roster_of(wars, "captain", "spearmen", "ogre").army
    captain, spearmen, ogre = (unit.id for unit in army.units)
    army = edits.update(edits.remove(edits.move(army, ogre, captain), spearmen), ogre, name="Grum")
    assert [(unit.entry, unit.name) for unit in army.units] == [("ogre", "Grum"), ("captain", "")]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ([], {"calm": 1}),
        (["FIERCE"], {"fierce": 1}),
        (["Prayer", "prayer"], {"prayer": 2, "calm": 1}),
        ({"calm": "no", "mounted": "yes"}, {"mounted": 1}),
    ],
)
def test_typed_options_are_bound_and_defaults_filled(wars, options, expected):
    assert chosen(roster_of(wars, ("Captain", options)).army.units[0]) == expected


def test_a_flat_list_may_name_an_options_own_option(wars):
    roster = roster_of(wars, ("captain", ["trumpet", "squire"]))
    assert [(c.name, c.depth) for c in roster.units[0].choices] == [
        ("Calm", 0),
        ("Squire", 0),
        ("Trumpet", 1),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_nothing_depends_on_the_order_of_choices(library, game):
    def shuffled(selections):
        return tuple(
            replace(s, children=shuffled(s.children)) for s in dice.sample(selections, len(selections))
        )

    def facts(army):
        roster = evaluate(game, army)
        return roster.costs, roster.legal, {u.id: (u.costs, u.stats, u.choices) for u in roster.units}

    game, dice = library.game(game), random.Random(7)
    for _ in range(5):
        army = random_army(game, dice, edits_made=30)
        assert facts(replace(army, units=shuffled(army.units))) == facts(army)

"""Seeded battles, with armies full of specials and a referee who meddles."""

import json
import random
import re
from dataclasses import replace

import pytest

from armybuilder.battle_files import BattleFile
from armybuilder.output.battles.post import write_post
from armybuilder.play import BrokenRule, Order
from armybuilder.play.computer import play_turn
from armybuilder.play.grid.terrain import square_name
from tests.battles import unit

SPECIALS = [
    "analyze", "backstab", "blizzard", "cavalry", "construct", "critical", "crystal-shower", "evade",
    "expedience", "feather-step", "fire-blast", "first-strike", "galvanize", "heal", "heavy-armor",
    "inspiration", "lightning-strike", "recovery", "stealth", "stealth", "swim", "teleport", "wings",
]  # fmt: skip
ITEMS = ["cloak", "cloak", "elixir", "longbow", "sword", "warhorse"]
NAMES = [["Anvil", "Birch", "Cedar", "Dunes", "Ember"], ["Quail", "Raven", "Sable", "Thorn", "Umber"]]


def random_grid(dice):
    rows = [[dice.choice("......ffmw#") for _ in range(11)] for _ in range(7)]
    armies = []
    for names, across in zip(NAMES, (0, 10), strict=True):
        units = []
        for down, name in enumerate(names, 1):
            rows[down][across] = "."
            kind, specials = dice.choice(["infantry", "scout", "archer", "mage"]), dice.sample(SPECIALS, 4)
            units.append(
                unit(name, kind, square_name(across, down), *dict.fromkeys(specials), *["hq"] * (down == 3))
            )
        armies.append({"units": units})
    return {"game": "mass-combat", "map": "\n".join(map("".join, rows)), "armies": armies}


def random_zones(dice):
    kinds = ["footman", "horseman", "outrider", "friar", "champion", "assassin", "wyvern", "herald"]
    links = {f"Z{n}": [f"Z{n + 1}", f"Z{min(8, n + dice.randint(1, 3))}"] for n in range(1, 8)}
    armies = [
        {
            "units": [
                unit(n, dice.choice(kinds) if at else "king", home, dice.choice(ITEMS))
                for at, n in enumerate(names)
            ]
        }
        for names, home in zip(NAMES, ("Z1", "Z8"), strict=True)
    ]
    return {"game": "armies-of-honour", "map": links, "armies": armies}


def played(library, setup, seed):
    """The file, and the battle as it stood after each army's orders and each turn."""
    dice = random.Random(seed)
    opened = BattleFile.open_text(library, json.dumps({**setup(dice), "seed": seed}))
    battles = [opened.battle]
    while battles[-1].board.turn <= 14 and not battles[-1].board.winner:
        if dice.random() < 0.3:
            hurt = dice.choice(battles[-1].board.living())
            battles.append(
                battles[-1].give(Order(hurt.name, {"left": str(hurt.left // 2 + 1)}, by_referee=True))
            )
        for army in range(2):
            battles.append(play_turn(battles[-1], army))
        battles.append(battles[-1].end_turn())
    return opened, battles


@pytest.fixture(params=range(16))
def history(request, library):
    return played(library, (random_grid, random_zones)[request.param % 2], request.param)


def test_saving_and_opening_changes_nothing(library, history):
    opened, battles = history
    for battle in (battles[len(battles) // 2], battles[-1]):
        text = opened.text(battle)
        again = BattleFile.open_text(library, text)
        assert (again.problem, again.notices) == (None, [])
        assert again.battle == battle
        assert again.battle.battlefield == battle.battlefield
        assert again.text() == text
    orders_alone = BattleFile.open_text(library, text[: text.index("saved-with:")])
    assert orders_alone.battle == battle


def test_going_on_never_changes_an_earlier_battle(library, history):
    opened, battles = history
    for earlier in battles[1::9]:
        text = opened.text(earlier)
        assert BattleFile.open_text(library, text[: text.index("saved-with:")]).battle == earlier


@pytest.mark.parametrize("seed", range(25))
def test_no_armys_copy_names_a_hidden_unit_or_an_unlearnt_special(library, seed):
    battle = played(library, random_grid, seed)[1][-1]
    for turn in range(battle.moments[-1].turn + 1):
        board = battle.board_after(turn)
        for reader in range(2):
            post = write_post(battle, turn, reader)
            enemies = [piece for piece in board.pieces if piece.army != reader]
            assert [
                piece.name
                for piece in enemies
                if piece.mark("hidden") and re.search(f"(?<! of ){piece.name}", post)
            ] == []
            known = {
                special.name
                for piece in board.pieces
                for special in piece.profile.specials
                if piece.army == reader or piece.mark("analyzed") or piece.mark(f"shown-{special.id}")
            }
            secret = {special.name for piece in enemies for special in piece.profile.specials} - known
            # An army's own blows from hiding have Backstab, and a type of unit may bear a special's name.
            assert [
                name for name in secret - {"HQ", "No Melee Counter", "Backstab", "Construct"} if name in post
            ] == []


@pytest.mark.parametrize("seed", range(10))
def test_where_a_hidden_unit_stands_changes_neither_the_other_armys_copy_nor_the_computers_orders(
    library, seed
):
    setup = random_grid(random.Random(seed))
    setup["map"] = "\n".join(f"{row}......" for row in setup["map"].splitlines())
    posts = set()
    for lurker in ([], [unit("Lurker", "scout", "Q1")], [unit("Lurker", "scout", "Q7", "recovery", left=9)]):
        second = {"units": [*lurker, *setup["armies"][1]["units"]]}
        battle = BattleFile.open_text(
            library, json.dumps({**setup, "armies": [setup["armies"][0], second]})
        ).battle
        battle = play_turn(battle, 0).end_turn()
        battle = battle.give_all(
            [Order("Lurker", {"move": "P2" if lurker[0]["at"] == "Q1" else "P6"})] if lurker else []
        )
        battle = play_turn(battle.end_turn(), 0).end_turn()
        posts.add(tuple(write_post(battle, turn, 0, "bbcode") for turn in range(4)))
    assert len(posts) == 1


@pytest.mark.parametrize("seed", range(10))
def test_secret_orders_do_not_show_in_the_other_armys_copy_or_sway_the_computer(library, seed):
    setup = random_zones(random.Random(seed))
    for each in setup["armies"][0]["units"]:
        each["unit"] = each["unit"].replace("outrider", "footman")  # Far Sight may rightly know
    battle = BattleFile.open_text(library, json.dumps(setup)).battle
    ordered = play_turn(battle, 1)
    assert write_post(ordered, 1, 0) == write_post(battle, 1, 0)
    assert write_post(ordered, 1, 1) != write_post(battle, 1, 1)
    assert play_turn(ordered, 0).orders()[len(ordered.orders()) :] == play_turn(battle, 0).orders()


@pytest.mark.parametrize("seed", range(10))
def test_a_cloaked_unit_alone_is_not_in_the_enemys_table(library, seed):
    battle = played(library, random_zones, seed)[1][-1]
    for turn in range(battle.moments[-1].turn + 1):
        board = battle.board_after(turn)
        for piece in board.living():
            if piece["cloak"] and len(board.standing_at(piece.at)) == 1:
                tables = write_post(battle, turn, 1 - piece.army).partition("== First army ==")[2]
                assert piece.name not in tables
                assert f"Cloaked figure in {piece.at}" in tables


@pytest.mark.parametrize("seed", range(6))
def test_an_order_at_random_is_played_or_refused_and_never_half_done(library, seed):
    dice, words = (
        random.Random(seed),
        ["move", "attack", "then", "heal", "path", "mend", "name", *SPECIALS[:7]],
    )
    opened, battles = played(library, (random_grid, random_zones)[seed % 2], seed)
    battle, refused = battles[0], 0
    before = opened.text(battle)
    for _ in range(400):
        said = [*NAMES[0], *NAMES[1], "B2", "C3", "Z2", "", "yes", "-1", ("Z2", "Z3"), ()]
        order = Order(
            dice.choice(said[:10]),
            {word: dice.choice(said) for word in dice.sample(words, dice.randint(0, 2))},
        )
        try:
            battle.give(
                replace(order, by_referee=dice.random() < 0.2, dice=(7,) * dice.randint(0, 1))
            ).end_turn()
        except BrokenRule as broken:
            assert broken.turn == battle.board.turn
            refused += 1
    assert 0 < refused < 400
    assert opened.text(battle) == before

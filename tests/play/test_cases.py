"""Whole battles against the results of an independent implementation, and the grid against the duel."""

import json
from collections import Counter
from pathlib import Path

import pytest

from armybuilder.battle_files import BattleFile
from armybuilder.cli.sides import read_side
from armybuilder.combat import Matchmaker
from armybuilder.play import Order
from armybuilder.play.grid.terrain import square_name
from armybuilder.play.model.cup import Cup
from armybuilder.play.model.log import Log
from tests.battles import unit

CASES = [json.loads(line) for line in (Path(__file__).parent / "battles.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_a_battle_ends_as_it_should(library, case):
    opened = BattleFile.open_text(library, json.dumps(case["battle"]))
    board, problem = opened.battle.board, opened.problem
    assert (problem and {"turn": problem.turn, "unit": problem.unit}) == case.get("broken")
    assert board.winner == case["expect"]["winner"]
    units = [
        {
            "name": piece.name,
            "at": piece.at if piece.left else None,
            "left": piece.left,
            "hidden": piece.hidden,
        }
        for piece in board.pieces
    ]
    assert units == case["expect"]["units"]


class NeedsDie(Exception):
    pass


class OnlyTyped(Cup):
    def roll(self, sides, what):
        if len(self.rolled) == len(self._typed):
            raise NeedsDie(sides)
        return super().roll(sides, what)


def duellists_order(terrain, me, foe):
    """The duel's policy, as the rules reference words it."""

    def walked(start):
        away = terrain.distance(start, foe.at)
        steps = max(0, min(me["move"], away - (min(2, me["range"]) if foe.hidden else me["range"])))
        return square_name(terrain.spots[start][0] + (steps if me.army == 0 else -steps), 0)

    at = walked(me.at)
    words, away = {"move": at} if at != me.at else {}, terrain.distance(at, foe.at)
    choices = [("heal", me.name, me.mark("heal") and 2 * me.left <= me.profile.full)]
    if not foe.hidden:
        choices += [
            ("lightning-strike", foe.name, me.mark("lightning-strike") and away <= 5),
            ("crystal-shower", foe.name, me.mark("crystal-shower") and away <= 4),
            ("fire-blast", foe.at, me.mark("fire-blast") and away in (3, 4)),
            ("attack", foe.name, away <= me["range"]),
            ("barrage", foe.name, me.mark("barrage") and away <= 6),
        ]
    choices.append(("then", walked(at), me["expedience"] and walked(at) != at))
    return Order(me.name, words | dict([(word, said) for word, said, allowed in choices if allowed][:1]))


def every_way(ground, board, dice=()):
    """Each board that one turn can lead to, with its chance."""
    after, army = board.copy(), (board.turn - 1) % 2
    order = duellists_order(ground.terrain, after.pieces[army], after.pieces[1 - army])
    try:
        ground.give(after, order, (), OnlyTyped("", dice), Log(kept=False))
    except NeedsDie as need:
        (sides,) = need.args
        for face in range(1, sides + 1):
            yield from ((end, chance / sides) for end, chance in every_way(ground, board, (*dice, face)))
        return
    if not after.winner:
        ground.end_turn(after, Cup(""), Log(kept=False))
    after.turn += 1
    yield after, 1


@pytest.mark.parametrize(
    ("first", "second", "distance", "rounds"),
    [
        ("infantry +kalinah", "infantry +heavy-armor +recovery", 7, 2),
        ("scout +roslyn", "mage +tansley", 6, 3),
        ("archer +evade", "scout +lightning-strike", 7, 2),
        ("mage +angir", "archer +first-strike +stealth +heal", 5, 2),
    ],
)
def test_two_units_on_a_line_have_the_odds_of_their_duel(library, fought, first, second, distance, rounds):
    armies = []
    for name, side, at in (("One", first, "A1"), ("Other", second, square_name(distance, 0))):
        kind, *options = side.split(" +")
        armies.append([unit(name, kind, at, "hq", *options)])
    battle = fought("mass-combat", "." * (distance + 1), *armies)
    boards = {"": (battle.board, 1)}
    for _ in range(2 * rounds):
        before, boards = boards, {}
        for board, so_far in before.values():
            for after, chance in [(board, 1)] if board.winner else every_way(battle.ground, board):
                key = repr([(piece.at, piece.left, sorted(piece.marks.items())) for piece in after.pieces])
                boards[key] = after, boards.get(key, (None, 0))[1] + so_far * chance
    matchmaker = Matchmaker(library.game("mass-combat"))
    sides = (read_side(matchmaker, side) for side in (first, second))
    odds = matchmaker.duel(*sides, {"distance": distance}, rounds).odds()
    for army, strength in enumerate((odds.first, odds.second)):
        left = Counter()
        for board, chance in boards.values():
            left[board.pieces[army].left] += chance
        assert len(left) > 3
        assert dict(left) == pytest.approx({n: chance for n, chance in strength.left.items() if chance})

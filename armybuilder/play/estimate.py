"""Army against army on a map: the computer plays both sides, many times over."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from armybuilder.combat import BOTH, BattleOdds, Progress, in_parallel
from armybuilder.combat.model.results import unwatched
from armybuilder.rules.model.battle import Order
from armybuilder.rules.model.terms import Term

from .battle import Battle
from .computer import computer_for, next_orders
from .computer.player import Player
from .model.board import Board
from .model.cup import Cup
from .model.ground import Battlefield, Ground
from .model.log import Log
from .mustering import GROUNDS

ROUNDS = 50  # after which it is a draw
TRIALS = 400
BATCH = 10  # battles for one process at a time
METHOD = f"An estimate on the map, with the computer playing both armies. After {ROUNDS} rounds it is a draw."

Players = Callable[[Ground], Sequence[Player]]


def both_computers(ground: Ground) -> Sequence[Player]:
    return [computer_for(ground)] * 2


class _Batch(NamedTuple):
    ground: str
    battlefield: Battlefield
    board: Board
    seeds: Sequence[str]
    tossed: bool
    players: Players


def estimate(
    battle: Battle,
    trials: int = TRIALS,
    seed: int = 0,
    progress: Progress = unwatched,
    players: Players = both_computers,
    tossed: bool = False,
) -> BattleOdds:
    """From the present position, without secret orders. If `tossed`, each army goes first in half of them."""
    Term("battles", "The number of battles", min=1, max=100_000).read(trials)
    players(battle.ground)  # to refuse here, and not in another process
    seeds = [f"{seed}/{trial}" for trial in range(trials)]
    batches = [
        _Batch(
            battle.ground.id, battle.battlefield, battle.board, seeds[first : first + BATCH], tossed, players
        )
        for first in range(0, trials, BATCH)
    ]
    ends = [end for _, boards in sorted(in_parallel(_fight_batch, batches, progress)) for end in boards]
    first, second = (sum(end.winner == winner for end in ends) for winner in ("first", "second"))
    survival: list[list[float]] = [[], []]
    strength_left: list[list[float]] = [[], []]
    for at, piece in enumerate(battle.board.pieces):
        lefts = [end.lefts[at] for end in ends]
        survival[piece.army].append(sum(map(bool, lefts)) / trials)
        strength_left[piece.army].append(sum(lefts) / trials / piece.profile.full)
    draws = trials - first - second
    return BattleOdds(first / trials, second / trials, draws / trials, trials, survival, strength_left)


class _End(NamedTuple):
    winner: str | None
    lefts: list[int]


def _fight_batch(batch: _Batch, progress: Progress) -> list[_End]:
    ground = GROUNDS[batch.ground](batch.battlefield)
    players = batch.players(ground)
    ends: list[_End] = []
    for seed in batch.seeds:
        progress(len(ends) / len(batch.seeds))
        board = batch.board.copy()
        if batch.tossed:
            board.turn += len(ends) % 2
        fight(ground, board, players, Cup(seed))
        ends.append(_End(board.winner, [piece.left for piece in board.pieces]))
    return ends


def fight(ground: Ground, board: Board, players: Sequence[Player], cup: Cup) -> None:
    """Play to the end on this one board, by the same rules as a Battle but with no record kept."""
    log = Log(kept=False)
    last = board.turn + ROUNDS * len(BOTH) // len(ground.armies_to_play(board.turn))
    while board.turn < last and not board.winner:
        given: list[Order] = []
        for army in BOTH if board.turn % 2 else BOTH[::-1]:  # who writes last may use Far Sight
            while orders := next_orders(players[army], ground, board, army, given):
                for order in orders:
                    ground.give(board, order, given, cup, log)
                    given.append(order)
        if not board.winner:
            ground.resolve(board, [(order, cup) for order in given], log)
            ground.end_turn(board, cup, log)
        board.turn += 1

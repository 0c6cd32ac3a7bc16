"""An order given without sight of the hidden. Our ruling: it stops short, and acts if it still can."""

from collections.abc import Mapping
from dataclasses import replace

from armybuilder.play.battle import Battle
from armybuilder.play.model.board import Board, BrokenRule
from armybuilder.play.model.cup import Cup
from armybuilder.play.model.ground import text_of
from armybuilder.play.model.log import Log
from armybuilder.rules.model.battle import Order, Said

from .actions import CONSTRUCT, TELEPORT, THEN
from .ground import GridGround


def stopped_short(battle: Battle, order: Order) -> Order:
    """The order as it turns out. One that is wrong even as its army sees things is left to be refused."""
    assert isinstance(battle.ground, GridGround)
    return as_it_turns_out(battle.ground, battle.board, order)


def check_as_seen(battle: Battle, order: Order) -> None:
    """Raises BrokenRule for a fault that its army can see, in words that may be passed on to that army."""
    (army,) = battle.ground.armies_to_play(battle.board.turn)
    if not battle.board.winner:
        seen = battle.ground.seen_by(battle.board, army)
        battle.ground.give(seen, order, (), Cup("", order.dice), Log(kept=False))


def as_it_turns_out(ground: GridGround, board: Board, order: Order) -> Order:
    army = ground.armies_to_play(board.turn)[0]
    if not _may_meet_the_hidden(ground, board, army, order) or _is_allowed(ground, board, order, order.words):
        return order
    seen = ground.seen_by(board, army)
    if not _is_allowed(ground, seen, order, order.words):
        return order
    words = _with_moves_cut(ground, board.copy(), seen, order)
    for action in (TELEPORT, CONSTRUCT):  # onto a hidden unit's square: it appears beside it
        if action.id in words:
            beside = ground.terrain.neighbours[ground.place(text_of(order, action.id))]
            tries = ({**words, action.id: square} for square in beside)
            words = next((each for each in tries if _is_allowed(ground, board, order, each)), words)
    if _is_allowed(ground, board, order, words):
        return replace(order, words={**words, "stopped": "yes"})
    moved = {"move": words["move"]} if "move" in words else {}
    return Order(order.unit, {**moved, "stopped": "yes"})


def _may_meet_the_hidden(ground: GridGround, board: Board, army: int, order: Order) -> bool:
    """A quick look, which spares most orders a trial."""
    hidden = [enemy.at for enemy in board.living(1 - army) if enemy.hidden]
    if not hidden or TELEPORT.id in order.words or CONSTRUCT.id in order.words:
        return bool(hidden)
    piece = board.find(order.unit)
    farthest = piece["move"] * len({"move", THEN.id} & order.words.keys())
    return any(ground.terrain.distance(piece.at, square) <= farthest for square in hidden)


def _with_moves_cut(ground: GridGround, board: Board, seen: Board, order: Order) -> dict[str, Said]:
    """Each move goes as far along its path as it really can. One that is stopped is the last."""
    words, piece, as_seen = dict(order.words), board.find(order.unit), seen.find(order.unit)
    for word in ("move", THEN.id):
        if word in words:
            wanted = ground.place(text_of(order, word))
            path, reachable = ground.terrain.moves(seen, as_seen)[wanted], ground.terrain.moves(board, piece)
            reached = [square for square in path if square in reachable]
            if wanted not in reached:
                words = {key: said for key, said in words.items() if key not in (word, THEN.id)}
                return {word: reached[-1], **words} if reached else words
            piece.at = as_seen.at = wanted
    return words


def _is_allowed(ground: GridGround, board: Board, order: Order, words: Mapping[str, Said]) -> bool:
    try:
        ground.give(board.copy(), Order(order.unit, words), (), Cup(""), Log(kept=False))
    except BrokenRule:
        return False
    return True

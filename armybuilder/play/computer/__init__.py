"""The computer as a player. It is shown only what its army may see, and its orders obey the same rules."""

from collections.abc import Sequence

from armybuilder.play.battle import Battle
from armybuilder.play.grid.ground import GridGround
from armybuilder.play.grid.sight import as_it_turns_out
from armybuilder.play.model.board import Board
from armybuilder.play.model.ground import Ground
from armybuilder.play.zones.ground import ZoneGround, order_of
from armybuilder.rules import InputError
from armybuilder.rules.model.battle import Order

from .grid import GridComputer
from .player import Player
from .zones import ZoneComputer


def can_play(battle: Battle) -> bool:
    return isinstance(battle.ground, GridGround | ZoneGround)


def computer_for(ground: Ground) -> GridComputer | ZoneComputer:
    if isinstance(ground, GridGround):
        return GridComputer(ground)
    if isinstance(ground, ZoneGround):
        return ZoneComputer(ground)
    raise InputError(f"The computer needs a map, and {ground.battlefield.game_name} is played at the table.")


def next_orders(
    player: Player, ground: Ground, board: Board, army: int, given: Sequence[Order]
) -> list[Order]:
    """Ask a player, telling it no more than its army knows. `given` are both armies' orders of this turn."""
    if board.winner or army not in ground.armies_to_play(board.turn):
        return []
    seen = ground.seen_by(board, army)
    if isinstance(ground, GridGround):
        return [as_it_turns_out(ground, board, order) for order in player.orders(seen, army, (), ())]
    own = [order for order in given if not order.by_referee and board.find(order.unit).army == army]
    ready = [piece.name for piece in board.living(1 - army) if order_of(board, piece, given)]
    named = {piece.name for piece in seen.pieces}
    return list(player.orders(seen, army, own, [name for name in ready if name in named]))


def order_for(battle: Battle, name: str) -> Order | None:
    """What the computer would have one unit do. None if it can be given no order now."""
    ground, board = battle.ground, battle.board
    piece = board.find(name)
    if board.winner or not piece.left:
        return None
    if (
        ground.why_idle(board, piece)
        if isinstance(ground, GridGround)
        else order_of(board, piece, battle.orders())
    ):
        return None
    seen = ground.seen_by(board, piece.army)
    order = computer_for(ground).order_for(seen, seen.find(piece.name))
    return as_it_turns_out(ground, board, order) if isinstance(ground, GridGround) else order


def play_turn(battle: Battle, army: int, player: Player | None = None) -> Battle:
    """With the rest of the army's orders given. The turn is not ended."""
    player = player or computer_for(battle.ground)
    while True:
        orders = next_orders(player, battle.ground, battle.board, army, battle.orders())
        if not orders:
            return battle
        battle = battle.give_all(orders)

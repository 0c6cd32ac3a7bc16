"""Taking secret orders in the zones."""

from collections.abc import Mapping, Sequence

from armybuilder.play.model.board import Board, BrokenRule, Piece
from armybuilder.play.model.cup import Cup
from armybuilder.play.model.ground import Battlefield, Ground, living_enemy, living_unit, text_of
from armybuilder.play.model.log import Log
from armybuilder.rules import Game, InputError, Setting
from armybuilder.rules.model.battle import MAX_ZONES, Order
from armybuilder.rules.words import title

from . import cloaks
from .orders import FAR_SIGHT, check_has, read_march, zone_named
from .resolution import ZoneTurn

LIMITED = ("mend", "elixir")


class ZoneGround(Ground):
    id = "zones"
    duel_settings = frozenset({"defense-repeats"})
    rolls_at_end_of_turn = True

    def __init__(self, battlefield: Battlefield, game: Game | None = None) -> None:
        super().__init__(battlefield, game)
        self.links = battlefield.map.links
        if not self.links:
            raise InputError("This game is played in zones, so “map” must give each zone its neighbours.")
        if len(self.links) > MAX_ZONES:
            raise InputError(f"A map may have at most {MAX_ZONES} zones.")

    def place(self, word: str) -> str:
        return zone_named(self.links, word)

    def begin(self, board: Board, log: Log) -> None:
        for piece in board.pieces:
            piece.marks |= {id: piece[id] for id in LIMITED if piece[id]}

    def give(self, board: Board, order: Order, earlier: Sequence[Order], cup: Cup, log: Log) -> None:
        """Nothing happens yet, and nobody is told."""
        if FAR_SIGHT in order.words:
            self._look(board, order, earlier, log)
            return
        piece = read_march(self.links, board, order).piece
        if order_of(board, piece, earlier):
            raise BrokenRule(f"{piece.name} already has an order in this turn.")

    def _look(self, board: Board, order: Order, earlier: Sequence[Order], log: Log) -> None:
        seer = living_unit(board, order.unit)
        check_has(seer, FAR_SIGHT)
        if len(order.words) > 1 or order.dice:
            raise BrokenRule("Far Sight is asked by itself. Give the unit its own order apart.")
        if any(FAR_SIGHT in other.words and board.find(other.unit) is seer for other in earlier):
            raise BrokenRule(f"{seer.name} has used Far Sight in this turn.")
        cloaks.check_in_sight(board, seer.army, text_of(order, FAR_SIGHT))
        watched = living_enemy(board, seer, cloaks.behind(board, seer.army, text_of(order, FAR_SIGHT)))
        name = cloaks.alias(watched) if cloaks.is_cloaked(board, watched) else watched.name
        theirs = order_of(board, watched, earlier)
        if theirs is None:
            raise BrokenRule(f"{name} has no order yet. Far Sight waits for one, even if it is to stay put.")
        path = read_march(self.links, board, theirs).path
        watched.marks["bound-for"] = path[-1] if path else watched.at
        where = f"to go to {', then '.join(path)}" if path else f"to stay in {watched.at}"
        log.confide(seer.army, f"By Far Sight, {seer.name} learnt the orders of {name}: {where}.")

    def resolve(self, board: Board, orders: Sequence[tuple[Order, Cup]], log: Log) -> None:
        marches = []
        for order, cup in orders:
            if FAR_SIGHT not in order.words:
                try:  # the referee may have changed things since it was given
                    marches.append((read_march(self.links, board, order), cup))
                except BrokenRule as broken:
                    broken.unit = order.unit
                    raise
        ZoneTurn(self.battlefield, board, log).play(marches)

    def end_turn(self, board: Board, cup: Cup, log: Log) -> None:
        for piece in board.pieces:
            piece.marks.pop("bound-for", None)
        self.judge(board, log)

    def counters(self, piece: Piece) -> Mapping[str, Setting]:
        return {id: Setting(id, title(id), min=0, max=piece[id]) for id in LIMITED if piece[id]}

    def seen_by(self, board: Board, reader: int) -> Board:
        return cloaks.seen_by(board, reader)


def order_of(board: Board, piece: Piece, orders: Sequence[Order]) -> Order | None:
    """The order that a unit has among these, if any."""
    own = (order for order in orders if not order.by_referee and FAR_SIGHT not in order.words)
    return next((order for order in own if board.find(order.unit) is piece), None)

"""An order on the grid as it is put together, from only what the reader may know."""

from dataclasses import dataclass, replace
from functools import cached_property

from armybuilder.play import REFEREE, Battle, Board, BrokenRule, Order, Piece
from armybuilder.play.grid.actions import (
    ACTIONS,
    ANALYZE,
    BLOWS,
    CONSTRUCT,
    GALVANIZE,
    TELEPORT,
    THEN,
    USUAL_FORM,
    reach_of,
)
from armybuilder.play.grid.ground import GridGround
from armybuilder.play.grid.sight import stopped_short
from armybuilder.play.grid.terrain import Path

ATTACK, HEAL = ACTIONS["attack"], ACTIONS["heal"]


@dataclass(frozen=True)
class GridDraft:
    action_id: str = ATTACK.id
    move: str = ""
    target: str = ""  # a unit's name, or a square
    closing: bool = False  # its move was chosen for it, to reach the target
    name: str = ""  # of a construct
    form: str = USUAL_FORM

    @property
    def acts(self) -> bool:
        return bool(self.target) or self.action_id == GALVANIZE.id

    @property
    def aims_at_square(self) -> bool:
        action = ACTIONS[self.action_id]
        return bool(action.blast) or action in (THEN, TELEPORT, CONSTRUCT)


class GridPlan:
    """For one unit, at one moment."""

    def __init__(self, battle: Battle, reader: int, seen: Board, piece: Piece) -> None:
        assert isinstance(battle.ground, GridGround)
        self.battle, self.reader, self.seen, self.piece = battle, reader, seen, piece
        self.terrain = battle.ground.terrain
        *earlier, now = battle.moments
        self._as_seen = replace(battle, moments=(*earlier, replace(now, board=seen)))

    @cached_property
    def moves(self) -> dict[str, Path]:
        return self.terrain.moves(self.seen, self.piece)

    def after_move(self, draft: GridDraft) -> tuple[Board, Piece]:
        board = self.seen.copy()
        piece = board.find(self.piece.name)
        piece.at = draft.move or piece.at
        return board, piece

    def reach(self, draft: GridDraft) -> int:
        return reach_of(self.piece, ACTIONS[draft.action_id])

    def targets(self, draft: GridDraft) -> list[Piece]:
        """The units that its action could name, however far off they are."""
        action = ACTIONS[draft.action_id]
        if action is HEAL:
            return self.seen.living(self.piece.army)
        if draft.aims_at_square or action not in (*BLOWS, ANALYZE):
            return []
        return [enemy for enemy in self.seen.living(1 - self.piece.army) if not enemy.hidden]

    def reaches(self, draft: GridDraft, target: Piece) -> bool:
        start = draft.move or self.piece.at
        return target is self.piece or self.terrain.distance(start, target.at) <= self.reach(draft)

    def approach(self, draft: GridDraft, target: Piece) -> str:
        """The square to reach it from, if any: as far from it as may be, and then the nearest to hand."""
        distances = {square: self.terrain.distance(square, target.at) for square in self.moves}
        near = [square for square, distance in distances.items() if distance <= self.reach(draft)]
        return min(near, key=lambda square: (-distances[square], len(self.moves[square])), default="")

    def pointing_at(self, draft: GridDraft, square: str) -> GridDraft | None:
        """What choosing that square makes of the order. None if it would select a friend instead."""
        if draft.move not in self.moves:  # one that was refused is forgotten
            draft = replace(draft, move="")
        if draft.aims_at_square:
            return replace(draft, target=square)
        other = next(iter(self.seen.standing_at(square)), None)
        if other is None:
            moved = replace(draft, move=square, closing=False)
            target = next((each for each in self.targets(draft) if each.name == draft.target), None)
            return moved if target and self.reaches(moved, target) else replace(moved, target="")
        if other.army != self.piece.army and draft.action_id == GALVANIZE.id:
            return draft
        if other.army == self.piece.army and draft.action_id != HEAL.id:
            return GridDraft(draft.action_id) if other is self.piece else None
        aimed = replace(draft, target=other.name, move="" if draft.closing else draft.move, closing=False)
        if aimed.move or self.reaches(aimed, other):
            return aimed
        move = self.approach(aimed, other)
        return replace(aimed, move=move, closing=bool(move))

    def order(self, draft: GridDraft, dice: tuple[int, ...] = ()) -> Order:
        words = {"move": draft.move} if draft.move else {}
        if draft.acts:
            words[draft.action_id] = draft.target or "yes"
        if draft.acts and draft.action_id == CONSTRUCT.id:
            words |= {"name": draft.name, "form": draft.form}
        return Order(self.piece.name, words, dice)

    def why_not(self, order: Order) -> str:
        """An army cannot tell how many dice a blow takes, since Evade may be unknown to it."""
        return self._as_seen.why_not(order if self.reader == REFEREE else replace(order, dice=order.dice[:1]))

    def tried(self, order: Order) -> Board:
        """What an order that may be given would leave, so far as the reader can tell."""
        return self._as_seen.give(order).board

    def give(self, order: Order) -> Battle:
        """Raises BrokenRule, in words that betray nothing."""
        if self.reader == REFEREE:
            return self.battle.give(order)
        order = stopped_short(self.battle, order)
        try:
            return self.battle.give(order)
        except BrokenRule:
            if self.battle.why_not(replace(order, dice=())):
                raise BrokenRule("Something that this army cannot see stops that order.") from None
            raise BrokenRule(
                "Those dice do not fit this order. Type fewer, and the rest are rolled."
            ) from None

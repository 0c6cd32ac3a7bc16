"""Where a battle is in its turn, and who may act there."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from armybuilder.play.model.board import Board, Piece
from armybuilder.rules.model.duel import ZERO
from armybuilder.rules.model.turn import GIVEN, LEAD, OrderRule, TurnPhase

from .rulebook import SEATS, Rulebook
from .scene import Scene, had, note, noted

_AT, _ACTIVE, ACTED = "@stage", "@active", "acted"
_FINISHED = "finished"


@dataclass(frozen=True)
class TurnStage:
    """A phase or, if the armies take it one after the other, one army's part of it."""

    index: int  # among all that a turn could have, from 1
    phase: TurnPhase
    seat: int  # 0 is the army that has the lead
    opens: bool  # it is the first of its phase
    closes: bool


class TurnSequence:
    def __init__(self, book: Rulebook, board: Board) -> None:
        self.book, self.board, self.scene = book, board, Scene(book, board)
        parts = [(phase, seat) for phase in book.turn.phases for seat in range(self._seats(phase))]
        self.stages = [
            TurnStage(index, phase, seat, opens=seat == 0, closes=seat == self._seats(phase) - 1)
            for index, (phase, seat) in enumerate(parts, 1)
        ]

    def _seats(self, phase: TurnPhase) -> int:
        return 2 if phase.by == "each" and self.takes_orders(phase) else 1

    def takes_orders(self, phase: TurnPhase) -> bool:
        """One that takes none passes as soon as its steps are done."""
        return any(phase.id in order.phases for order in self.book.turn.orders.values())

    @property
    def reached(self) -> int:
        """0 before the turn has begun. It begins by itself if nothing has to be done first."""
        if _AT in self.board.marks:
            return int(self.board.marks[_AT])
        first = next(self._after(0), None)
        return first.index if first and not first.phase.steps and self.takes_orders(first.phase) else 0

    @property
    def stage(self) -> TurnStage | None:
        """None before the first, and after the last."""
        return self.stages[self.reached - 1] if 0 < self.reached <= len(self.stages) else None

    def _after(self, index: int) -> Iterator[TurnStage]:
        return (stage for stage in self.stages[index:] if self.scene(stage.phase.when))

    def to_come(self) -> list[TurnStage]:
        """As things now stand."""
        return list(self._after(self.reached))

    def next_stop(self) -> TurnStage | None:
        """The next stage that takes orders."""
        return next((stage for stage in self.to_come() if self.takes_orders(stage.phase)), None)

    def ahead(self) -> tuple[list[TurnStage], TurnStage | None]:
        """The stages whose choices skipping would lose, and the one that would stop it, if any."""
        stages = [stage for stage in self.to_come() if self.takes_orders(stage.phase)]
        stop = next((stage for stage in stages if not stage.phase.skip), None)
        free = {id for order in self.book.turn.orders.values() if order.must == ZERO for id in order.phases}
        passed = stages[: stages.index(stop)] if stop else stages
        return [stage for stage in passed if stage.phase.id in free], stop

    def names_of(self, stages: Sequence[TurnStage]) -> list[str]:
        """A phase of which they have only one army's part is named as that army's."""
        whole = [stage.phase.id for stage in stages if stage.opens]
        return [
            stage.phase.name if stage.opens else f"{stage.phase.name} ({self._armys_name(stage)})"
            for stage in stages
            if stage.opens or stage.phase.id not in whole
        ]

    def _armys_name(self, stage: TurnStage) -> str:
        return self.book.battlefield.armies[(self.lead + stage.seat) % 2]

    def move_to(self, stage: TurnStage | None) -> None:
        self.board.marks[_AT] = stage.index if stage else len(self.stages) + 1
        self.board.marks.pop(_ACTIVE, None)
        for piece in self.board.pieces:
            piece.marks.pop(f"@{ACTED}", None)

    def start_afresh(self) -> None:
        for mark in (_AT, _ACTIVE):
            self.board.marks.pop(mark, None)

    @property
    def lead(self) -> int:
        return SEATS.index(str(self.board.marks.get(LEAD, SEATS[0])))

    def army(self, stage: TurnStage) -> int | None:
        """Whose it is, if it is one army's."""
        return (self.lead + stage.seat) % 2 if stage.phase.by in ("each", "lead") else None

    def title(self, stage: TurnStage) -> str:
        army = self.army(stage)
        return (
            stage.phase.name if army is None else f"{stage.phase.name}: {self.book.battlefield.armies[army]}"
        )

    def admits(self, stage: TurnStage, piece: Piece, rule: OrderRule) -> bool:
        return stage.phase.id in rule.phases and (rule.reaction or self.army(stage) in (None, piece.army))

    @property
    def active(self) -> Piece | None:
        """The unit that last began to act, in a phase whose units act one at a time."""
        return self.board.find(str(self.board.marks[_ACTIVE])) if _ACTIVE in self.board.marks else None

    def waiting(self, able: Sequence[Piece] | None = None) -> list[Piece]:
        """The units that may act next, in a phase that has an order of units: of all, or of those `able`."""
        stage = self.stage
        if stage is None:
            return []
        pieces = self.board.living() if able is None else able
        fresh = [p for p in pieces if not noted(p, ACTED) and self.army(stage) in (None, p.army)]
        rank = stage.phase.rank
        if rank is None and stage.phase.by != "alternating":
            return []
        ranks = [self.scene.seen_from(piece).number(rank) if rank else 0 for piece in fresh]
        lowest = [piece for piece, own in zip(fresh, ranks, strict=True) if own == min(ranks)]
        army = 1 - self.active.army if self.active else self.lead
        theirs = [piece for piece in lowest if piece.army == army and stage.phase.by == "alternating"]
        return theirs or lowest

    def out_of_turn(self, piece: Piece) -> str:
        """Why it may not act yet, or any more, in a phase whose units act one at a time."""
        stage = self.stage
        if _FINISHED in noted(piece, ACTED):
            return f"{piece.name} has finished its activation."
        if not stage or stage.phase.by not in ("alternating", "rank") or piece is self.active:
            return ""
        if noted(piece, ACTED):
            return f"{piece.name} has already acted, and another unit has since."
        waiting = self.waiting()
        if any(piece is each for each in waiting):
            return ""
        if len(waiting) == 1 or stage.phase.by == "rank" or waiting[0].army == piece.army:
            return f"{waiting[0].name} acts before {piece.name}."
        return f"It is for {self.book.battlefield.armies[waiting[0].army]} to activate a unit."

    def activate(self, piece: Piece, finished: bool) -> None:
        note(piece, ACTED, _FINISHED if finished else "yes")
        self.board.marks[_ACTIVE] = piece.name

    def owed(self) -> Iterator[tuple[Piece, OrderRule]]:
        """The orders that must be given before this stage ends."""
        stage = self.stage
        for rule in self.book.turn.orders.values():
            for piece in self.board.living():
                scene = self.scene.seen_from(piece)
                owes = stage and self.admits(stage, piece, rule) and scene(rule.must)
                if owes and scene.began_with(rule.when) and not had(piece, GIVEN, rule.id):
                    yield piece, rule

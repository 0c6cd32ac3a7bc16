"""A battle: all that has happened in it. Each order gives a new battle, so undo is keeping the old one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace

from armybuilder.rules import InputError
from armybuilder.rules.model.battle import MAX_ORDERS, MAX_TURNS, Order

from .model.board import WINNERS, Board, BrokenRule
from .model.cup import Cup
from .model.ground import Battlefield, Ground
from .model.log import REFEREE, Log, LogLine
from .overruling import overrule


@dataclass(frozen=True)
class Moment:
    """An order or, with none, the end of a turn. The start of the battle is the end of turn 0."""

    turn: int
    order: Order | None  # with every die that it rolled
    board: Board  # after it. Nothing may change it
    lines: tuple[LogLine, ...] = ()


@dataclass(frozen=True)
class Battle:
    ground: Ground = field(compare=False)
    moments: tuple[Moment, ...]
    name: str = ""
    seed: int = 0

    @property
    def battlefield(self) -> Battlefield:
        return self.ground.battlefield

    @property
    def title(self) -> str:
        return self.name or " against ".join(self.battlefield.armies)

    @property
    def board(self) -> Board:
        return self.moments[-1].board

    @property
    def verdict(self) -> str:
        """Empty until it is over."""
        winner = self.board.winner
        if winner is None:
            return ""
        return "A draw" if winner == "draw" else f"{self.battlefield.armies[WINNERS.index(winner)]} has won"

    def orders(self, turn: int | None = None) -> list[Order]:
        """Those of a turn; by default, those given so far in the present one."""
        return [moment.order for moment in self.moments_of(turn or self.board.turn) if moment.order]

    def moments_of(self, turn: int) -> list[Moment]:
        return [moment for moment in self.moments if moment.turn == turn]

    def log(self, turn: int, reader: int = REFEREE) -> list[str]:
        return [line[reader] for moment in self.moments_of(turn) for line in moment.lines if line[reader]]

    def board_after(self, turn: int, reader: int = REFEREE) -> Board:
        """As that reader saw it when the turn ended or, if it has not, sees it now."""
        moment = next(moment for moment in reversed(self.moments) if moment.turn <= turn)
        return self.ground.seen_by(moment.board, reader)

    def give(self, order: Order) -> Battle:
        """Raises BrokenRule, which explains why the order may not be given."""
        board, log, earlier = self.board.copy(), Log(), self.orders()
        cup = self._cup(len(earlier), order)
        with _blaming(board.turn, order):
            if len(self.moments) > MAX_ORDERS + MAX_TURNS:
                raise BrokenRule(f"A battle may have at most {MAX_ORDERS:,} orders.")
            if order.by_referee:
                overrule(self.ground, board, order, log)
                cup.check_all_used()
            elif board.winner:
                raise BrokenRule("The battle is over.")
            else:
                self.ground.give(board, order, [each for each in earlier if not each.by_referee], cup, log)
        return self._then(Moment(self.board.turn, _as_rolled(order, cup), board, tuple(log.lines)))

    def give_all(self, orders: Iterable[Order]) -> Battle:
        battle = self
        for order in orders:
            battle = battle.give(order)
        return battle

    def why_not(self, order: Order) -> str:
        """The rule that an order would break; empty if it may be given."""
        try:
            self.give(order)
        except BrokenRule as broken:
            return broken.cause
        return ""

    def withdraw(self, order: Order) -> Battle:
        """Without one of this turn's orders. The others are given again, and may raise BrokenRule."""
        orders = self.orders()
        start = replace(self, moments=self.moments[: len(self.moments) - len(orders)])
        return start.give_all(each for each in orders if each is not order)

    def end_turn(self) -> Battle:
        """Raises BrokenRule if the orders happen only now, and one has the wrong dice."""
        board, log, orders = self.board.copy(), Log(), self.orders()
        if board.turn > MAX_TURNS:
            raise InputError(f"A battle may have at most {MAX_TURNS:,} turns.")
        cups = [self._cup(at, order) for at, order in enumerate(orders)]
        with _blaming(board.turn, Order()):
            if not board.winner:
                given = [
                    (order, cup) for order, cup in zip(orders, cups, strict=True) if not order.by_referee
                ]
                self.ground.resolve(board, given, log)
                self.ground.end_turn(board, self._cup(len(orders), Order()), log)
        board.turn += 1
        before = len(self.moments) - len(orders)
        rolled = (
            replace(moment, order=_as_rolled(order, cup))
            for moment, order, cup in zip(self.moments[before:], orders, cups, strict=True)
        )
        ended = Moment(self.board.turn, None, board, tuple(log.lines))
        return replace(self, moments=(*self.moments[:before], *rolled, ended))

    def taken_back(self) -> Battle:
        """As it stood before its last moment.

        Where orders happen as the turn ends, that wrote dice into them. Those that the seed rolled are taken
        out again, or they would count as typed. A turn that ends the same without them shows which they are.
        """
        before = replace(self, moments=self.moments[:-1])
        if self.moments[-1].order or not self.ground.rolls_at_end_of_turn:
            return before
        for at, moment in enumerate(before.moments):
            if moment.turn == before.board.turn and moment.order and moment.order.dice:
                unrolled = replace(moment, order=replace(moment.order, dice=()))
                trial = replace(before, moments=(*before.moments[:at], unrolled, *before.moments[at + 1 :]))
                with suppress(BrokenRule):
                    if trial.end_turn().orders(moment.turn) == self.orders(moment.turn):
                        before = trial
        return before

    def _then(self, moment: Moment) -> Battle:
        return replace(self, moments=(*self.moments, moment))

    def _cup(self, at: int, order: Order) -> Cup:
        """Taking an order back and giving it again rolls the same dice."""
        return Cup(f"{self.seed}/{self.board.turn}/{at}", order.dice)


def _as_rolled(order: Order, cup: Cup) -> Order:
    return replace(order, dice=tuple(cup.rolled)) if cup.rolled else order


@contextmanager
def _blaming(turn: int, order: Order) -> Iterator[None]:
    try:
        yield
    except BrokenRule as broken:
        broken.turn, broken.unit = turn, broken.unit or order.unit
        raise


def script_of(turns: Sequence[Sequence[Order]], this_turn: Sequence[Order] = ()) -> list[Order | None]:
    """The orders one after another, with None wherever a turn ends."""
    return [*(step for orders in turns for step in (*orders, None)), *this_turn]


def play_on(battle: Battle, script: Iterable[Order | None]) -> tuple[Battle, BrokenRule | None]:
    """As far as it goes: to the end of the script, or to just before an order that breaks a rule."""
    for order in script:
        try:
            battle = battle.give(order) if order else battle.end_turn()
        except BrokenRule as broken:
            return battle, broken
    return battle, None

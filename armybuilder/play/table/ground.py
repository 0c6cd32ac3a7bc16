"""The players move their own models, and the battle keeps count."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property

from armybuilder.play.model.board import Board, BrokenRule, Piece
from armybuilder.play.model.cup import Cup
from armybuilder.play.model.ground import Ground, check_words, living_unit, says_yes
from armybuilder.play.model.log import Log
from armybuilder.rules import InputError, Setting
from armybuilder.rules.model.battle import Order
from armybuilder.rules.model.turn import LEAD, NEXT, OrderRule
from armybuilder.rules.words import listing, title

from .orders import YES, TableOrder, rule_of
from .rulebook import SEATS, Rulebook
from .scene import Scene, forget_turn
from .sequence import TurnSequence
from .steps import Happening, count_losses


class TableGround(Ground):
    id = "table"

    @cached_property
    def _book(self) -> Rulebook | str:
        """Or why there is none."""
        if self.game is None:
            return f"{self.battlefield.game_name} is no longer installed, so its dice cannot be rolled."
        try:
            return Rulebook(self.battlefield, self.game)
        except InputError as error:
            return str(error)

    @property
    def book(self) -> Rulebook:
        """Raises BrokenRule if the game's rules are not to be had."""
        if isinstance(self._book, str):
            raise BrokenRule(self._book)
        return self._book

    def place(self, word: str) -> str:
        if word:
            raise BrokenRule(f"{self.battlefield.game_name} is played at the table, which has no places.")
        return ""

    def turn_title(self, turn: int) -> str:
        return f"{'Turn' if isinstance(self._book, str) else self._book.turn.name} {turn}"

    def counters(self, piece: Piece) -> Mapping[str, Setting]:
        """Without the game, all that is known of one is its mark."""
        if isinstance(self._book, str):
            marks = {id: value for id, value in piece.marks.items() if not id.startswith("@")}
            return {
                id: Setting(id, title(id), "text" if isinstance(v, str) else "decimal")
                for id, v in marks.items()
            }
        return Scene(self._book, Board([piece]), piece).counters()

    def shared_counters(self) -> Mapping[str, Setting]:
        return (
            {} if isinstance(self._book, str) else {id: rule.term for id, rule in self._book.shared.items()}
        )

    def begin(self, board: Board, log: Log) -> None:
        """A counter that has the id of a setting, a stat or a limited ability starts at its value."""
        book = self.book
        book.check_dice()
        board.marks |= {id: book.settings[id] for id in book.shared if id in book.settings}
        for piece in board.pieces:
            for id, counter in self.counters(piece).items():
                start = piece.profile.fighter.by_id.get(id, counter.default)
                if start != counter.default or (counter.type == "choice" and id not in book.counters):
                    piece.marks[id] = start

    def give(self, board: Board, order: Order, earlier: Sequence[Order], cup: Cup, log: Log) -> None:
        sequence = TurnSequence(self.book, board)
        with _as_broken_rule():
            if NEXT in order.words:
                check_words(order, (NEXT,))
                if order.unit or not says_yes(order, NEXT):
                    raise BrokenRule("The next step of the turn is ordered for no unit, as {next: yes}.")
                if sequence.reached > len(sequence.stages):
                    raise BrokenRule(f"This {self.book.turn.name.lower()} has no more phases. End it.")
                self._go_on(sequence, cup, log)
            else:
                self._give(sequence, order, cup, log)
        cup.check_all_used()

    def _give(self, sequence: TurnSequence, order: Order, cup: Cup, log: Log) -> None:
        """An order for a later phase takes the turn there, and the rolls on the way are not its own."""
        board, rule = sequence.board, rule_of(self.book, order)
        piece, aside = living_unit(board, order.unit), cup.aside()
        while rule.phases and not (sequence.stage and sequence.admits(sequence.stage, piece, rule)):
            undecided = not sequence.reached  # the turn's first rolls may change whose each phase is
            if not undecided and not any(sequence.admits(each, piece, rule) for each in sequence.to_come()):
                raise BrokenRule(out_of_phase(sequence, piece, rule))
            self._go_on(sequence, aside, log)
            if board.winner:
                raise BrokenRule("The battle is over before this order's phase comes.")
        read = TableOrder(sequence.scene, rule, order)
        for unit in read.units if rule.phases and not rule.reaction else ():
            if why := sequence.out_of_turn(unit):
                raise BrokenRule(why)
            sequence.activate(unit)
        with self._watching(sequence, cup, log):
            read.carry_out(cup, log)

    def _go_on(self, sequence: TurnSequence, cup: Cup, log: Log) -> None:
        """To the next stage that takes orders or, with none, to the end of the turn."""
        while not sequence.board.winner:
            self._close_stage(sequence, cup, log)
            stage = next(iter(sequence.to_come()), None)
            sequence.move_to(stage)
            if stage is None or sequence.board.winner:
                return
            if stage.opens:
                with self._watching(sequence, cup, log):
                    Happening(sequence.scene, stage.phase.name, cup, log).run(stage.phase.steps)
            if sequence.takes_orders(stage.phase):
                return

    def _close_stage(self, sequence: TurnSequence, cup: Cup, log: Log) -> None:
        for piece, rule in list(sequence.owed()):
            if piece.left and not sequence.board.winner:
                with self._watching(sequence, cup, log):
                    TableOrder(sequence.scene, rule, Order(piece.name, {rule.id: YES})).carry_out(cup, log)
        if sequence.stage and sequence.stage.closes:
            self._expire(sequence.board, "phase", log)

    @contextmanager
    def _watching(self, sequence: TurnSequence, cup: Cup, log: Log) -> Iterator[None]:
        """For losses, and for the end of the battle."""
        standing = sequence.board.living()
        yield
        count_losses(sequence.scene, standing, cup, log)
        self.judge(sequence.board, log)

    def end_turn(self, board: Board, cup: Cup, log: Log) -> None:
        """All that is left of the turn happens first."""
        sequence = TurnSequence(self.book, board)
        with _as_broken_rule():
            while sequence.reached <= len(sequence.stages) and not board.winner:
                self._go_on(sequence, cup, log)
        if board.winner:
            return
        for when in ("turn", "gradually"):
            self._expire(board, when, log)
        for piece in board.pieces:
            forget_turn(piece)
        if self.book.turn.lead_alternates:
            board.marks[LEAD] = SEATS[1 - sequence.lead]
        sequence.start_afresh()

    def _expire(self, board: Board, when: str, log: Log) -> None:
        book = self.book
        holders = [
            (book.shared, board.marks, ""),
            *((book.counters, p.marks, p.name) for p in board.living()),
        ]
        worn_off: dict[str, list[str]] = {}
        for rules, marks, name in holders:
            for id in [id for id, rule in rules.items() if rule.expires == when and id in marks]:
                if when == "gradually" and int(marks[id]) > 1:
                    marks[id] = int(marks[id]) - 1
                elif marks.pop(id) and when == "gradually" and name:
                    worn_off.setdefault(rules[id].term.name, []).append(name)
        for counter, names in worn_off.items():
            log.tell(f"“{counter}” wore off for {listing(names)}.")

    def _victory(self, board: Board, army: int) -> str:
        return super()._victory(board, army) or (
            "" if board.living(1 - army) else "the enemy has no unit left"
        )


def out_of_phase(sequence: TurnSequence, piece: Piece, rule: OrderRule) -> str:
    """Why an order does not belong to the present stage."""
    book, stage = sequence.book, sequence.stage
    phases = listing((phase.name for phase in book.turn.phases if phase.id in rule.phases), "or")
    if not sequence.reached:
        return f"{rule.name} belongs to {phases}, and the {book.turn.name.lower()} has not begun."
    if stage and stage.phase.id in rule.phases:
        return f"It is now {sequence.title(stage)}, and {piece.name} is of the other army."
    now = f"it is now {sequence.title(stage)}" if stage else f"the {book.turn.name.lower()} is over"
    return f"{rule.name} belongs to {phases}, and {now}."


@contextmanager
def _as_broken_rule() -> Iterator[None]:
    """The dice refuse what they cannot do, such as too large a pool, with a plain InputError."""
    try:
        yield
    except BrokenRule:
        raise
    except InputError as error:
        raise BrokenRule(error.cause) from None

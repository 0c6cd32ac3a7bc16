"""The players move their own models, and the battle keeps count."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property

from armybuilder.play.model.board import Board, BrokenRule, Piece, Special
from armybuilder.play.model.cup import Cup
from armybuilder.play.model.ground import Ground, check_words, living_unit, says_yes, text_of
from armybuilder.play.model.log import Log
from armybuilder.rules import Game, InputError, Setting, Value
from armybuilder.rules.model.battle import Order
from armybuilder.rules.model.turn import LEAD, NEXT, SKIP, OrderRule
from armybuilder.rules.words import listing, title

from .company import held, hold, named_in
from .orders import YES, TableOrder, first_target, rule_of
from .rulebook import SEATS, Rulebook
from .rulings import follow_ruling
from .scene import Scene, forget_turn
from .sequence import TurnSequence, TurnStage
from .steps import Happening, count_losses, expire


class TableGround(Ground):
    id = "table"

    @classmethod
    def own_settings(cls, game: Game) -> Mapping[str, Setting]:
        """A shared counter that has the id of a setting takes its place, with its own choices."""
        shared, duel = game.turn.shared if game.turn else {}, game.duel.settings if game.duel else {}
        return {id: rule.term for id, rule in shared.items() if id in duel}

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

    def left_to_players(self, piece: Piece) -> list[Special]:
        """Its specials that neither the dice nor the turn read."""
        if isinstance(self._book, str):
            return []
        unread, turn = piece.profile.fighter.not_modelled, self._book.turn
        return [each for each in piece.profile.specials if each.name in unread and each.id not in turn.reads]

    def take_marks(self, board: Board, piece: Piece, marks: Mapping[str, Value]) -> None:
        for id, value in marks.items():
            if not isinstance(self._book, str) and self._book.holds_units(id):
                hold(piece, id, named_in(board, str(value)))
            else:
                piece.marks[id] = value

    def follow_ruling(self, board: Board, was: Piece, log: Log) -> None:
        """`was` is the overruled unit as it stood before."""
        if not isinstance(self._book, str):
            with _as_broken_rule():
                follow_ruling(Scene(self._book, board, board.find(was.name)), was, log)

    def begin(self, board: Board, log: Log) -> None:
        """A counter that has the id of a setting, a stat or a limited ability starts at its value."""
        book = self.book
        book.check_dice()
        board.marks |= {id: book.settings[id] for id in book.shared if id in book.settings}
        for piece in board.pieces:
            for id, counter in self.counters(piece).items():
                if book.holds_units(id):
                    continue
                start = piece.profile.fighter.by_id.get(id, counter.default)
                if start != counter.default or (counter.type == "choice" and id not in book.counters):
                    piece.marks[id] = start

    def give(self, board: Board, order: Order, earlier: Sequence[Order], cup: Cup, log: Log) -> None:
        sequence = TurnSequence(self.book, board)
        with _as_broken_rule():
            if NEXT in order.words:
                check_words(order, (NEXT,))
                skips = text_of(order, NEXT) == SKIP
                if order.unit or not (skips or says_yes(order, NEXT)):
                    raise BrokenRule("The next step of the turn is ordered for no unit, as {next: yes}.")
                if sequence.reached > len(sequence.stages):
                    raise BrokenRule(f"This {self.book.turn.name.lower()} has no more phases. End it.")
                (self._skip if skips else self._go_on)(sequence, cup, log)
            else:
                self._give(sequence, order, cup, log)
        cup.check_all_used()

    def _give(self, sequence: TurnSequence, order: Order, cup: Cup, log: Log) -> None:
        """An order for a later phase takes the turn there, and the rolls on the way are not its own."""
        board, rule = sequence.board, rule_of(self.book, order)
        piece, aside = living_unit(board, order.unit), cup.aside()
        began_at = sequence.reached
        while rule.phases and not (sequence.stage and sequence.admits(sequence.stage, piece, rule)):
            undecided = not sequence.reached  # the turn's first rolls may change whose each phase is
            if not undecided and not any(sequence.admits(each, piece, rule) for each in sequence.to_come()):
                raise BrokenRule(out_of_phase(sequence, piece, rule))
            if sequence.stage and sequence.reached != began_at and not sequence.stage.phase.skip:
                raise _not_skipped(sequence.stage)
            self._go_on(sequence, aside, log)
            if board.winner:
                raise BrokenRule("The battle is over before this order's phase comes.")
        read = TableOrder(sequence.scene, rule, order)
        for unit in read.units if rule.is_action else ():
            if why := sequence.out_of_turn(unit):
                raise BrokenRule(why)
            sequence.activate(unit, finished=rule.ends)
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

    def _skip(self, sequence: TurnSequence, cup: Cup, log: Log) -> None:
        """To the end of the turn, or to a phase that cannot be skipped. Its steps and duties still happen."""
        opened = []
        if not sequence.reached:  # the turn's first rolls may change which phases it has
            self._go_on(sequence, cup, log)
            if not sequence.stage or not sequence.stage.phase.skip:
                return
            opened = [sequence.stage]
        if skipped := sequence.names_of([*opened, *sequence.ahead()[0]]):
            log.tell(f"The players skipped {listing(skipped)}.")
        while sequence.stage and not sequence.board.winner:
            self._go_on(sequence, cup, log)
            if sequence.stage and not sequence.stage.phase.skip:
                return

    def _close_stage(self, sequence: TurnSequence, cup: Cup, log: Log) -> None:
        for piece, rule in list(sequence.owed()):
            target = rule.target and first_target(sequence.scene.seen_from(piece), rule)
            if piece.left and not sequence.board.winner and (target or not rule.target):
                order = Order(piece.name, {rule.id: target.name if target else YES})
                with self._watching(sequence, cup, log):
                    TableOrder(sequence.scene, rule, order).carry_out(cup, log)
        if sequence.stage and sequence.stage.closes:
            expire(sequence.scene, log, "action", "phase")

    @contextmanager
    def _watching(self, sequence: TurnSequence, cup: Cup, log: Log) -> Iterator[None]:
        """For losses, and for the end of the battle."""
        standing = sequence.board.living()
        yield
        count_losses(sequence.scene, standing, cup, log)
        self.judge(sequence.board, log)

    def judge(self, board: Board, log: Log) -> None:
        """It follows every loss, so the fallen here leave the counters that hold units."""
        counters = {} if isinstance(self._book, str) else self._book.counters
        for id in (id for id, rule in counters.items() if rule.units):
            for piece in board.pieces:
                hold(piece, id, held(board, piece, id) if piece.left else ())
        super().judge(board, log)

    def end_turn(self, board: Board, cup: Cup, log: Log) -> None:
        """All that is left of the turn happens first."""
        sequence = TurnSequence(self.book, board)
        with _as_broken_rule():
            self._skip(sequence, cup, log)
        if board.winner:
            return
        if sequence.stage:
            raise _not_skipped(sequence.stage)
        expire(sequence.scene, log, "action", "turn", "gradually")
        for piece in board.pieces:
            forget_turn(piece)
        if self.book.turn.lead_alternates:
            board.marks[LEAD] = SEATS[1 - sequence.lead]
        sequence.start_afresh()

    def _victory(self, board: Board, army: int) -> str:
        return super()._victory(board, army) or (
            "" if board.living(1 - army) else "the enemy has no unit left"
        )


def _not_skipped(stage: TurnStage) -> BrokenRule:
    return BrokenRule(f"{stage.phase.name} cannot be skipped. Go there first, with {{next: skip}}.")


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

"""The referee's word, which stands above the rules on every ground."""

from collections.abc import Mapping

from armybuilder.rules import InputError, Setting, Value
from armybuilder.rules.model.battle import Order

from .model.board import WINNERS, Board, BrokenRule, Piece
from .model.ground import Ground, check_words, text_of
from .model.log import REFEREE, Log
from .table.ground import TableGround

_WINNER = Setting("winner", "The winner", "choice", choices={id: id for id in (*WINNERS, "none")})


def overrule(ground: Ground, board: Board, order: Order, log: Log) -> None:
    """Set a unit's `at`, `left` or counters or, with no unit, the `winner` or the shared counters."""
    if not order.words:
        raise BrokenRule("The referee's order changes nothing.")
    if order.unit:
        _set_piece(ground, board, board.find(order.unit), order, log)
    else:
        _set_shared(ground, board, order, log)
    if "note" in order.words:
        log.tell(f"The referee: {text_of(order, 'note')}")


def _set_piece(ground: Ground, board: Board, piece: Piece, order: Order, log: Log) -> None:
    counters = ground.counters(piece)
    check_words(order, ("at", "left", *counters, "note"))
    strength = Setting("left", ground.battlefield.strength_name, min=0, max=piece.profile.full)
    before, stood = board.copy(), (piece.at, piece.left)
    if "left" in order.words:
        piece.left = int(_read(strength, order))
    if "at" in order.words:
        piece.at = ground.place(text_of(order, "at"))
    if piece.left:
        ground.check_standing(board, piece, piece.at)
    marks = {id: _read(counter, order) for id, counter in counters.items() if id in order.words}
    ground.take_marks(board, piece, marks)

    def words_for(reader: int) -> str:
        """From the boards as that reader sees them, so that it learns nothing else."""
        was, now = (_named(ground.seen_by(each, reader), piece.name) for each in (before, board))
        if was is None or now is None:
            if now:
                return f"By the referee's word, {piece.name} came into view at {now.at}."
            if was:
                return f"By the referee's word, {piece.name} passed out of sight."
            return _unnamed(ground, before, board, reader)
        changes = [f"moved from {was.at} to {now.at}"] if was.at != now.at else []
        changes += [f"{strength.name} {was.left} → {now.left}"] if was.left != now.left else []
        changes += _changes(ground.counters(now), was.marks, now.marks)
        if not changes and reader != REFEREE:
            return ""
        return f"The referee overruled {piece.name}: {'; '.join(changes) or 'no change'}."

    log.tell_each(words_for)
    if isinstance(ground, TableGround):
        ground.follow_ruling(board, before.find(piece.name), log)
    if (piece.at, piece.left) != stood:
        was_over, board.winner = board.winner, None
        ground.judge(board, log)
        if was_over and not board.winner:
            log.tell("The battle goes on.")


def _set_shared(ground: Ground, board: Board, order: Order, log: Log) -> None:
    counters = ground.shared_counters()
    check_words(order, ("winner", *counters, "note"))
    before = dict(board.marks)
    board.marks |= {id: _read(counter, order) for id, counter in counters.items() if id in order.words}
    changes = _changes(counters, before, board.marks)
    if changes:
        log.tell(f"The referee overruled: {'; '.join(changes)}.")
    if "winner" in order.words:
        ruled = _read(_WINNER, order)
        board.winner = next((winner for winner in WINNERS if winner == ruled), None)
        first, second = ground.battlefield.armies
        verdicts = {"first": f"{first} has won", "second": f"{second} has won", "draw": "it is a draw"}
        log.tell(f"The referee ruled that {verdicts.get(str(ruled), 'the battle goes on')}.")


def _read(counter: Setting, order: Order) -> Value:
    try:
        return counter.read(text_of(order, counter.id))
    except InputError as error:
        raise BrokenRule(error.cause) from None


def _named(board: Board, name: str) -> Piece | None:
    return next((piece for piece in board.pieces if piece.name == name), None)


def _changes(
    counters: Mapping[str, Setting], before: Mapping[str, Value], after: Mapping[str, Value]
) -> list[str]:
    shown = (
        (counter.name, *(counter.show(marks.get(id, counter.default)) for marks in (before, after)))
        for id, counter in counters.items()
    )
    return [f"{name} {was or 'none'} → {now or 'none'}" for name, was, now in shown if was != now]


def _unnamed(ground: Ground, before: Board, after: Board, reader: int) -> str:
    """For a unit that the reader does not know by name, but may see as a figure."""
    was, now = ([piece.at for piece in ground.seen_by(each, reader).pieces] for each in (before, after))
    return "" if was == now else "The referee moved a unit that you do not know."

"""Counters that hold other units, such as those that a unit is fighting. Their marks are the names."""

from collections.abc import Iterable

from armybuilder.play.model.board import Board, Piece

_BETWEEN = "; "


def named_in(board: Board, typed: str) -> list[str]:
    """The living units that the referee has typed. Raises BrokenRule for a name that no unit has."""
    if typed.casefold() in ("", "no", "none"):
        return []
    whole = any(piece.name == typed for piece in board.pieces)
    pieces = [board.find(name.strip()) for name in ([typed] if whole else typed.split(_BETWEEN.strip()))]
    return [piece.name for piece in pieces if piece.left]


def held(board: Board, piece: Piece, id: str) -> list[str]:
    """The names of the living units in one of its counters."""
    mark = f"{_BETWEEN}{piece.marks.get(id, '')}{_BETWEEN}"
    return [each.name for each in board.living() if f"{_BETWEEN}{each.name}{_BETWEEN}" in mark]


def hold(piece: Piece, id: str, names: Iterable[str]) -> None:
    piece.marks[id] = _BETWEEN.join(dict.fromkeys(names))
    if not piece.marks[id]:
        del piece.marks[id]

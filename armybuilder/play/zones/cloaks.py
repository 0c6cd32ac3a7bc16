"""The Cloak: while its wearer is alone in a zone, the enemy knows it only as a cloaked figure."""

from armybuilder.combat import Fighter
from armybuilder.play.model.board import Board, BrokenRule, Piece, PieceProfile
from armybuilder.play.model.log import REFEREE
from armybuilder.rules.engine.looks import Look
from armybuilder.rules.words import slug

ALIAS = "Cloaked figure"
UNKNOWN = PieceProfile("Unknown", Fighter(ALIAS), full=1, look=Look("#55555f", "moon"))


def is_cloaked(board: Board, piece: Piece) -> bool:
    return bool(piece["cloak"] and piece.left) and len(board.standing_at(piece.at)) == 1


def alias(piece: Piece) -> str:
    """By its zone, which says no more than the enemy can see."""
    return f"{ALIAS} in {piece.at}"


def is_masked(board: Board, piece: Piece, reader: int) -> bool:
    return reader not in (REFEREE, piece.army) and is_cloaked(board, piece)


def behind(board: Board, army: int, name: str) -> str:
    """The true name of the unit that an army calls so."""
    masked = (piece for piece in board.pieces if is_masked(board, piece, army))
    return next((piece.name for piece in masked if slug(alias(piece)) == slug(name)), name)


def check_in_sight(board: Board, army: int, name: str) -> None:
    """What reaches another zone cannot go by a cloaked unit's name, or it would show which figure that is."""
    if any(slug(piece.name) == slug(name) and is_masked(board, piece, army) for piece in board.pieces):
        raise BrokenRule(f"{name} is not to be seen. Name a cloaked unit as “{ALIAS} in”, and its zone.")


def seen_by(board: Board, reader: int) -> Board:
    """The masked come last, so that their places in the list tell nothing."""
    seen = [piece.copy() for piece in board.pieces if not is_masked(board, piece, reader)]
    for piece in seen:
        if is_cloaked(board, piece):
            piece.marks["cloaked"] = 1
    masked = [piece for piece in board.pieces if is_masked(board, piece, reader)]
    seen += [
        Piece(alias(piece), piece.army, UNKNOWN, piece.at, left=1, marks={"unknown": 1})
        for piece in sorted(masked, key=alias)
    ]
    return Board(seen, board.turn, board.winner, dict(board.marks))

"""What each army knows of the other.

Our ruling: a unit's type, stats and HQ are there for all to see. Its specials are learnt by Analyze, or one
by one as it uses them as actions in plain sight.
"""

from dataclasses import replace
from functools import lru_cache

from armybuilder.combat.games.mass_combat.resolution import MELEE
from armybuilder.play.model.board import Board, Piece, PieceProfile
from armybuilder.play.model.log import REFEREE

_PLAIN = {"move", "range", "attack", "defense", "numbers", "hq", "no-melee-counter", "archer", "mage", *MELEE}
_SHOWN = "shown-"  # before a special's id, as the mark that the enemy has seen it used


def sees(reader: int, piece: Piece) -> bool:
    """A unit that falls while hidden keeps its mark, and so is never seen."""
    return reader in (REFEREE, piece.army) or not piece.mark("hidden")


def knows(reader: int, piece: Piece) -> bool:
    """Whether the reader knows all of its specials."""
    return reader in (REFEREE, piece.army) or bool(piece.mark("analyzed") and sees(reader, piece))


def show(piece: Piece, special: str) -> None:
    piece.marks[_SHOWN + special] = 1


def seen_by(board: Board, reader: int) -> Board:
    pieces = [
        piece.copy() if knows(reader, piece) else _from_outside(piece)
        for piece in board.pieces
        if sees(reader, piece)
    ]
    for piece in pieces:
        if piece.army == reader:  # or it would learn that the unit which it attacked has Analyze
            piece.marks.pop("analyzed", None)
    return Board(pieces, board.turn, board.winner, dict(board.marks))


def _from_outside(piece: Piece) -> Piece:
    shown = frozenset(mark.removeprefix(_SHOWN) for mark in piece.marks if mark.startswith(_SHOWN))
    marks = {mark: value for mark, value in piece.marks.items() if mark in ("made", "rests-until")}
    return Piece(piece.name, piece.army, _with_only(piece.profile, shown), piece.at, piece.left, marks)


@lru_cache(maxsize=1024)
def _with_only(profile: PieceProfile, shown: frozenset[str]) -> PieceProfile:
    values = (*profile.fighter.only(_PLAIN), *((id, 1) for id in shown))  # how many uses is not known
    fighter = replace(profile.fighter, values=tuple(sorted(values)), modelled=(), not_modelled=(), price=0)
    specials = tuple(special for special in profile.specials if special.id in _PLAIN | shown)
    return replace(profile, fighter=fighter, specials=specials)

"""Where everything stands at one moment of a battle."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from armybuilder.combat import Fighter
from armybuilder.rules import InputError, Value
from armybuilder.rules.engine.looks import Look
from armybuilder.rules.words import did_you_mean, slug

Winner = Literal["first", "second", "draw"]
WINNERS: tuple[Winner, ...] = ("first", "second", "draw")  # the first two by army


class BrokenRule(InputError):
    """An order that may not be given. The battle fills in whose it is, and when."""

    turn = 0
    unit = ""


class Special(NamedTuple):
    id: str
    name: str
    reminder: str = ""


@dataclass(frozen=True)
class PieceProfile:
    """All that a battle needs of a unit, copied from the catalog as the battle begins."""

    kind: str  # such as "Infantry"
    fighter: Fighter
    full: int  # its strength, unhurt
    look: Look
    stats: tuple[tuple[str, str], ...] = ()  # each name and value, as its card has them
    specials: tuple[Special, ...] = ()

    def __hash__(self) -> int:
        """Far quicker than that of all its fields, for the caches that every order passes through."""
        return hash((self.kind, self.full, len(self.specials)))


@dataclass(slots=True)
class Piece:
    """A unit in a battle. `piece[id]` is a stat, a tag, or how many of an ability it began with."""

    name: str
    army: int
    profile: PieceProfile
    at: str  # empty at the table. One that is out keeps the place where it fell
    left: int
    marks: dict[str, Value] = field(default_factory=dict)  # all else that changes: uses, conditions

    def __getitem__(self, id: str) -> Any:
        return self.profile.fighter.by_id.get(id, 0)

    def mark(self, id: str) -> Any:
        return self.marks.get(id, 0)

    @property
    def hidden(self) -> bool:
        return self.left > 0 and bool(self.marks.get("hidden"))

    def copy(self) -> Piece:
        return Piece(self.name, self.army, self.profile, self.at, self.left, dict(self.marks))


@dataclass(slots=True)
class Board:
    """The rules change a board in place, so a battle gives them a copy."""

    pieces: list[Piece]  # the first army's, the second's, and then any that were made in play
    turn: int = 1
    winner: Winner | None = None
    marks: dict[str, Value] = field(default_factory=dict)  # what holds for all, such as the weather

    def copy(self) -> Board:
        return Board([piece.copy() for piece in self.pieces], self.turn, self.winner, dict(self.marks))

    def living(self, army: int | None = None) -> list[Piece]:
        return [piece for piece in self.pieces if piece.left > 0 and army in (None, piece.army)]

    def standing_at(self, place: str) -> list[Piece]:
        return [piece for piece in self.pieces if piece.at == place and piece.left > 0]

    def find(self, name: str) -> Piece:
        """By its name as it is spelt or, failing that, in any letter case."""
        for piece in self.pieces:
            if piece.name == name:
                return piece
        alike = [piece for piece in self.pieces if slug(piece.name) == slug(name)]
        if len(alike) != 1:
            plain = (piece for piece in self.pieces if not (piece.mark("hidden") or piece["cloak"]))
            hint = did_you_mean(name, (piece.name for piece in plain))  # either army may read this
            raise BrokenRule(f"There is no unit “{name}” in this battle.{hint}")
        return alike[0]

"""The rules of whole battles on one kind of ground: a grid, zones, or the table."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from armybuilder.combat import BOTH
from armybuilder.rules import Game, Setting, Unit, Value
from armybuilder.rules.figures import read_truth
from armybuilder.rules.model.battle import BattleMap, Order
from armybuilder.rules.words import did_you_mean

from .board import WINNERS, Board, BrokenRule, Piece, PieceProfile
from .cup import Cup
from .log import Log


@dataclass(frozen=True)
class Battlefield:
    """What stays the same for a whole battle. It is saved with it, as the units are."""

    game: str
    game_name: str
    strength_name: str
    armies: tuple[str, str]  # their names
    goals: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    map: BattleMap = field(default_factory=BattleMap)
    settings: Mapping[str, Value] = field(default_factory=dict)
    leaders: str = ""  # the tag of the units whose loss loses the battle
    followers: bool = False  # losing all the others loses it too
    reserves: Mapping[str, PieceProfile] = field(default_factory=dict)  # the units that can be made in play


class Ground(ABC):
    """Its methods change the board that they are given, and raise BrokenRule at any point."""

    id: ClassVar[str]
    duel_settings: ClassVar[frozenset[str] | None] = None  # those that hold here too, if not all of them do
    rolls_at_end_of_turn: ClassVar[bool] = False  # its orders' dice, and not as each is given

    def __init__(self, battlefield: Battlefield, game: Game | None = None) -> None:
        """`game` is None if a saved battle's game is no longer installed."""
        self.battlefield, self.game = battlefield, game

    @classmethod
    def takes(cls, game: Game, setting: str) -> bool:
        return cls.duel_settings is None or setting in cls.duel_settings or setting in game.settings

    @classmethod
    def own_settings(cls, game: Game) -> Mapping[str, Setting]:
        """The duel's settings that have other choices here."""
        return {}

    @classmethod
    def reserves(cls, game: Game) -> Mapping[str, Unit]:
        """The units that can be made in play."""
        return {}

    @classmethod
    def more_values(cls, unit: Unit) -> Mapping[str, Value]:
        """What these rules need to know of a unit, and a duel does not."""
        return {}

    @abstractmethod
    def place(self, word: str) -> str:
        """The square or zone that someone typed, as the map spells it."""

    def check_standing(self, board: Board, piece: Piece, place: str) -> None:  # noqa: B027
        """Raises BrokenRule unless the piece could stand there."""

    def begin(self, board: Board, log: Log) -> None:  # noqa: B027
        """Give the pieces the marks that they start with."""

    @abstractmethod
    def give(self, board: Board, order: Order, earlier: Sequence[Order], cup: Cup, log: Log) -> None:
        """Carry an order out, or accept it for the end of the turn. `earlier` are this turn's others."""

    def resolve(self, board: Board, orders: Sequence[tuple[Order, Cup]], log: Log) -> None:  # noqa: B027
        """On a ground where a turn's orders happen together, make them happen."""

    def end_turn(self, board: Board, cup: Cup, log: Log) -> None:  # noqa: B027
        """All that comes after the orders. The battle then counts the turn."""

    def counters(self, piece: Piece) -> Mapping[str, Setting]:
        """The marks that players keep track of, which a status table shows and the referee may set."""
        return {}

    def take_marks(self, board: Board, piece: Piece, marks: Mapping[str, Value]) -> None:
        """Set counters, by the referee's word."""
        piece.marks |= marks

    def shared_counters(self) -> Mapping[str, Setting]:
        """The same, for the board's own marks."""
        return {}

    def seen_by(self, board: Board, reader: int) -> Board:
        """A copy with only what that reader may know. An army's post and the computer see nothing else."""
        return board.copy()

    def armies_to_play(self, turn: int) -> Sequence[int]:
        return BOTH

    def turn_title(self, turn: int) -> str:
        return f"Turn {turn}"

    def judge(self, board: Board, log: Log) -> None:
        """See whether the battle has been won."""
        reasons = [self._victory(board, army) for army in BOTH]
        if all(reasons):
            board.winner = "draw"
            log.tell("Both armies won at once: the battle is a draw.")
        elif any(reasons):
            army = 0 if reasons[0] else 1
            board.winner = WINNERS[army]
            log.tell(f"{self.battlefield.armies[army]} won the battle: {reasons[army]}.")

    def _victory(self, board: Board, army: int) -> str:
        """Why that army has won, if it has."""
        rules = self.battlefield
        leaders: list[Piece] = []
        followers: list[Piece] = []
        for piece in board.pieces:
            if piece.army != army:
                (leaders if piece[rules.leaders] else followers).append(piece)
            elif piece.left and piece.at in rules.goals[army]:
                return f"it reached {piece.at}"
        if leaders and not any(piece.left for piece in leaders):
            return "the enemy has no leader left"
        began_with_some = any(not piece.mark("made") for piece in followers)
        if rules.followers and began_with_some and not any(piece.left for piece in followers):
            return "the enemy has no troops left"
        return ""


def check_words(order: Order, known: Collection[str], unlisted: Collection[str] = ()) -> None:
    """The `unlisted` are allowed, but never suggested."""
    for word in order.words:
        if word not in known and word not in unlisted:
            hint = did_you_mean(word, known) or f" An order may say {', '.join(known)}."
            raise BrokenRule(f"There is no order “{word}”.{hint}")


def text_of(order: Order, word: str) -> str:
    """What an order says for a word that takes one value. It is empty if the order does not have the word."""
    said = order.words.get(word, "")
    if isinstance(said, str):
        if not said and word in order.words:
            raise BrokenRule(f"“{word}” needs a value.")
        return said
    if len(said) != 1:
        raise BrokenRule(f"“{word}” takes one value, not {len(said)}.")
    return said[0]


def says_yes(order: Order, word: str) -> bool:
    if word not in order.words:
        return False
    truth = read_truth(text_of(order, word))
    if truth is None:
        raise BrokenRule(f"“{word}” must be yes or no, not “{text_of(order, word)}”.")
    return bool(truth)


def living_unit(board: Board, name: str) -> Piece:
    if not name:
        raise BrokenRule("The order does not say which unit it is for.")
    piece = board.find(name)
    if not piece.left:
        raise BrokenRule(f"{piece.name} is out of the battle.")
    return piece


def living_enemy(board: Board, piece: Piece, name: str) -> Piece:
    enemy = living_unit(board, name)
    if enemy.army == piece.army:
        raise BrokenRule(f"{enemy.name} is not an enemy.")
    return enemy


def living_friend(board: Board, piece: Piece, name: str) -> Piece:
    friend = living_unit(board, name)
    if friend.army != piece.army:
        raise BrokenRule(f"{friend.name} is an enemy.")
    return friend


def spend(piece: Piece, id: str, name: str) -> None:
    """One use of a limited ability."""
    if not piece.mark(id):
        cause = f"has no use of {name} left" if piece[id] else f"does not have {name}"
        raise BrokenRule(f"{piece.name} {cause}.")
    piece.marks[id] = piece.mark(id) - 1


def lose(piece: Piece, amount: int) -> str:
    """Take strength away, and say so."""
    before = piece.left
    piece.left = max(0, before - amount)
    if not amount:
        return f"{piece.name} lost nothing."
    if not piece.left:
        return f"{piece.name} lost the last {before}, and fell."
    return f"{piece.name} lost {amount} ({before} → {piece.left})."


def regain(piece: Piece, amount: int) -> str:
    """Give strength back, up to full, and say so in words that take an ending."""
    before = piece.left
    piece.left = min(piece.profile.full, before + amount)
    return f"{piece.name} regained {piece.left - before} ({before} → {piece.left})"

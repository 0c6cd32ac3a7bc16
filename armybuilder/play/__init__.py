"""Whole battles: a set-up, and the orders that are played on its ground."""

from armybuilder.rules.model.battle import BattleArmy, BattleMap, BattleSetup, Order

from .battle import Battle, Moment
from .model.board import Board, BrokenRule, Piece
from .model.ground import Ground
from .model.log import REFEREE
from .mustering import SetupError, begin, ground_of, line_up

__all__ = [
    "REFEREE", "Battle", "BattleArmy", "BattleMap", "BattleSetup", "Board", "BrokenRule", "Ground", "Moment",
    "Order", "Piece", "SetupError", "begin", "ground_of", "line_up",
]  # fmt: skip

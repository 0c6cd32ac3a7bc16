"""Duels and battles: exact odds, estimates and a referee, all from one description of a game's dice."""

from .arena import Arena
from .battle import POLICY, Battle
from .dice import BOTH, FIRST, SECOND, Dice, Extra, Fight, Side, Step, Track, Working, in_turn
from .duel import MAX_ROUNDS, ROUNDS, Duel
from .fighter import Fighter, Weapon
from .parallel import in_parallel
from .picks import Pick
from .referee import NeedDice, Referee, Turn, read_dice
from .results import Cell, Odds, Outcome, Progress, Strength, percent
from .versus import Matrix, Versus

__all__ = [
    "BOTH", "FIRST", "MAX_ROUNDS", "POLICY", "ROUNDS", "SECOND", "Arena", "Battle", "Cell", "Dice", "Duel",
    "Extra", "Fight", "Fighter", "Matrix", "NeedDice", "Odds", "Outcome", "Pick", "Progress", "Referee",
    "Side", "Step", "Strength", "Track", "Turn", "Versus", "Weapon", "Working", "in_parallel", "in_turn",
    "percent", "read_dice",
]  # fmt: skip

"""Duels and battles: exact odds, estimates and a referee, all from one description of a game's dice."""

from armybuilder.combat.battle.estimate import POLICY, BattleOdds
from armybuilder.combat.battle.versus import Matrix, Versus
from armybuilder.combat.duel.duel import MAX_ROUNDS, ROUNDS, Duel
from armybuilder.combat.duel.referee import Referee, Turn
from armybuilder.combat.model.dice import Dice, Extra, Working
from armybuilder.combat.model.fighter import Fighter, Weapon
from armybuilder.combat.model.results import MeanOdds, Odds, Outcome, Progress, Strength, percent
from armybuilder.combat.model.state import BOTH, FIRST, SECOND, Fight, Side, Track
from armybuilder.combat.model.steps import Step, in_turn

from .matchmaker import Matchmaker
from .parallel import in_parallel
from .picks import Pick
from .reading.abilities import AbilityReading
from .strike import Strike, StrikeOdds, WeaponShare, at_least

__all__ = [
    "BOTH",
    "FIRST",
    "MAX_ROUNDS",
    "POLICY",
    "ROUNDS",
    "SECOND",
    "AbilityReading",
    "BattleOdds",
    "Dice",
    "Duel",
    "Extra",
    "Fight",
    "Fighter",
    "Matchmaker",
    "Matrix",
    "MeanOdds",
    "Odds",
    "Outcome",
    "Pick",
    "Progress",
    "Referee",
    "Side",
    "Step",
    "Strength",
    "Strike",
    "StrikeOdds",
    "Track",
    "Turn",
    "Versus",
    "Weapon",
    "WeaponShare",
    "Working",
    "at_least",
    "in_parallel",
    "in_turn",
    "percent",
]

"""One round of attacks by some units on one target, in any game that has dice."""

from .odds import StrikeOdds, WeaponShare, at_least
from .strike import Strike

__all__ = ["Strike", "StrikeOdds", "WeaponShare", "at_least"]

"""What one round of attacks comes to."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from armybuilder.combat.model.dice import Working
from armybuilder.combat.model.results import Precision, share


@dataclass(frozen=True)
class StrikeOdds(Precision):
    damage: Mapping[int, float]  # the wounds that the target really loses, each with its chance
    slain: Mapping[int, float]
    wiped: float
    trials: int = 0  # of an estimate; 0 if the odds are exact
    cut: bool = False  # whether chances too small to matter, under 1e-9 in all, were dropped
    _tried: ClassVar[str] = "rounds"

    @property
    def expected_damage(self) -> float:
        return math.fsum(n * chance for n, chance in self.damage.items())

    @property
    def expected_slain(self) -> float:
        return math.fsum(n * chance for n, chance in self.slain.items())


def average(number: float, places: int = 2) -> str:
    """Halves go up, so that two ways of adding up to 10.25 cannot be shown as 10.2 and 10.3."""
    return f"{number + 1e-9:,.{places}f}"


def at_least(spread: Mapping[int, float]) -> dict[int, float]:
    """The chance of each number or more, from 1 to the most."""
    return {
        least: share(math.fsum(p for n, p in spread.items() if n >= least), (n < least for n in spread))
        for least in range(1, max(spread) + 1)
    }


@dataclass(frozen=True)
class WeaponShare:
    attacker: str
    weapon: str
    count: int
    damage: float  # what it adds, on average, to those before it
    arithmetic: Sequence[Working]

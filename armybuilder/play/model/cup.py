"""The dice of one order."""

import random
from collections.abc import Sequence
from functools import cached_property

from armybuilder.rules.words import spell

from .board import BrokenRule


class Cup:
    """Gives the typed dice first, and rolls the rest. The same seed rolls the same dice."""

    def __init__(self, seed: str, typed: Sequence[int] = ()) -> None:
        self._seed, self._typed = seed, typed
        self.rolled: list[int] = []

    @cached_property
    def _random(self) -> random.Random:
        return random.Random(self._seed)

    def aside(self) -> "Cup":
        """For rolls that an order brings about, but that are not its own: none of them is typed."""
        return Cup(f"{self._seed}/aside")

    def roll(self, sides: int, what: str) -> int:
        """`what` is for an error, as in "the attack"."""
        if len(self.rolled) < len(self._typed):
            face = self._typed[len(self.rolled)]
            if not 1 <= face <= sides:
                raise BrokenRule(f"The die for {what} is a d{sides}, which cannot show {face}.")
        else:
            face = int(self._random.random() * sides) + 1  # of Random's methods, only this never changes
        self.rolled.append(face)
        return face

    def check_all_used(self) -> None:
        used, typed = len(self.rolled), len(self._typed)
        if typed > used:
            rolls = f"{spell(used)} {'die' if used == 1 else 'dice'}"
            raise BrokenRule(f"This order rolls {rolls}, but it gives {spell(typed)}.")

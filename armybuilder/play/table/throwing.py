"""Lets a game's own dice be thrown from an order's cup, and writes them up as a referee would."""

import re

import numpy as np

from armybuilder.combat.rolls.logged import Logged
from armybuilder.combat.rolls.notation import split, throw
from armybuilder.combat.rolls.roll import Column, check_pool
from armybuilder.play.model.cup import Cup
from armybuilder.play.model.log import Log
from armybuilder.rules.model.measures import Amount

# The dice word their notes for a duel, as it happens. A battle's log is of what has happened.
_PAST = {
    "breaks": "broke", "can": "could", "cannot": "could not", "flees": "fled", "is": "was",
    "needs": "needed", "regains": "regained", "stops": "stopped", "takes": "took", "tries": "tried",
}  # fmt: skip
_DAMAGE_DEALT = "{} deals {} damage"  # the log says what the target lost instead


class CupRoll(Logged):
    def __init__(self, cup: Cup) -> None:
        super().__init__((), None)
        self.cup = cup
        self.passed = 0  # how many dice of its pools have succeeded

    def _throw(self, label: str, count: Column, sides: int) -> list[int]:
        faces = [self.cup.roll(sides, f"“{label}”") for _ in range(check_pool(count))]
        if faces:
            dice = f"{len(faces) if len(faces) > 1 else ''}d{sides}"
            self.lines.append(f"{label}: {dice} rolled {' '.join(map(str, faces))}")
            self._open = True
        return faces

    def successes(self, label: str, count: Column, need: Column, sides: int = 6) -> Column:
        passed = super().successes(label, count, need, sides)
        self.passed += int(np.sum(passed))
        return passed

    def note(self, where: Column, template: str, *values: Column) -> None:
        if template != _DAMAGE_DEALT:
            past = re.sub(r"[a-z]+", lambda word: _PAST.get(word[0], word[0]), template)
            super().note(where, past if self._open else past[0].upper() + past[1:], *values)

    def result(self, label: str, dice: Amount) -> int:
        """Throw a roll of the turn's, whose line then shows what is added to it."""
        written = len(self.lines)
        total = int(np.sum(throw(self, label, dice)))
        plus = split(dice)[1]
        if plus and len(self.lines) > written:
            self.lines[-1] += f"; {'plus' if plus > 0 else 'less'} {abs(plus)} made {total}"
        return total

    def write_up(self, log: Log) -> None:
        """Move the lines so far into the log."""
        for line in self.lines:
            log.tell(f"{line}.")
        self.lines, self._open = [], False

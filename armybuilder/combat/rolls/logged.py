"""The referee's roll: one fight, with each die written down."""

from collections import deque
from collections.abc import Callable, Sequence

import numpy as np

from armybuilder.rules import InputError

from .roll import MAX_TRIES, Column, Roll, Rule, check_pool


class NeedDice(InputError):
    """The turn calls for more dice than were typed."""

    def __init__(self, label: str, count: int, sides: int) -> None:
        super().__init__(f"This turn needs {count} more d{sides}, for “{label}”.")


def _one(column: Column) -> Column:
    return np.ravel(column)[0].item()


class Logged(Roll):
    """Uses the typed dice first, and then `random`, if there is one."""

    keeps_log = True

    def __init__(self, typed: Sequence[int], random: np.random.Generator | None) -> None:
        self._typed, self._random = deque(typed), random
        self._open = False  # whether a note still belongs to the last line
        self.lines: list[str] = []

    def _throw(self, label: str, count: Column, sides: int) -> list[int]:
        count = check_pool(count)
        faces = [self._typed.popleft() for _ in range(min(count, len(self._typed)))]
        if wrong := [face for face in faces if not 1 <= face <= sides]:
            raise InputError(f"“{label}” is a d{sides}, which cannot show {wrong[0]}.")
        if missing := count - len(faces):
            if not self._random:
                raise NeedDice(label, missing, sides)
            faces += self._random.integers(1, sides + 1, missing).tolist()
        if faces:
            self.lines.append(
                f"{label}: {count if count > 1 else ''}d{sides} rolls {' '.join(map(str, faces))}"
            )
            self._open = True
        return faces

    def total(self, label: str, count: Column, sides: int) -> Column:
        faces = self._throw(label, count, sides)
        if len(faces) > 1:
            self.lines[-1] += f" = {sum(faces)}"
        return np.array([sum(faces)])

    def successes(self, label: str, count: Column, need: Column, sides: int = 6) -> Column:
        faces = self._throw(label, count, sides)
        passed = sum(face >= _one(need) for face in faces)
        self.note(bool(faces), "{} at {}+", passed, max(1, _one(need)))
        return np.array([passed])

    def fold(self, rule: Rule, *columns: Column, again: int | None = None) -> Column:
        result = rule(self, *columns) * 1
        for _ in range(MAX_TRIES):
            written = len(self.lines)
            if _one(result) != again or not written:
                break
            self.note(True, "a tie, rolled again")
            result = rule(self, *columns) * 1
        return result

    def repeat(self, times: Column, rule: Rule, *columns: Column) -> Column:
        return sum(rule(self, *columns) * 1 for _ in range(check_pool(times)))

    def tally(self, label: str, count: Column, sides: int) -> list[Column]:
        faces = self._throw(label, count, sides)
        return [np.array([faces.count(side)]) for side in range(1, sides + 1)]

    def by_case(self, chances: Callable[..., Column], rule: Rule, most: Column, *columns: Column) -> Column:
        return rule(self, *(int(_one(column)) for column in (most, *columns)))

    def note(self, where: Column, template: str, *values: Column) -> None:
        """A note that opens with a name starts a line. Any other goes on from the roll before it."""
        if _one(where):
            text = template.format(*map(_one, values))
            named = template.startswith("{} ") and isinstance(values[0], str)
            if self._open and not named:
                self.lines[-1] += f"; {text}"
            else:
                self.lines.append(text)
                self._open = False

    def finish(self) -> None:
        if self._typed:
            raise InputError(f"This turn has no use for the last {len(self._typed)} of the dice typed.")

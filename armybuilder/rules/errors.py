"""The one error that bad input raises, anywhere in the product."""

import copy
from pathlib import Path
from typing import Self


class InputError(Exception):
    """Input that cannot be used. `str()` gives the place and the cause, ready to show to a user."""

    def __init__(self, cause: str, file: Path | None = None, line: int | None = None) -> None:
        super().__init__(cause, file, line)
        self.cause, self.file, self.line = cause, file, line

    def restated(self, cause: str) -> Self:
        """The same error, of the same type, in other words."""
        return self._with(cause, self.file, self.line)

    def moved(self, file: Path | None, line: int | None) -> Self:
        """The same error, of the same type, at another place."""
        return self._with(self.cause, file, line)

    def _with(self, cause: str, file: Path | None, line: int | None) -> Self:
        other = copy.copy(self)
        InputError.__init__(other, cause, file, line)
        return other

    def __str__(self) -> str:
        place = [str(self.file)] if self.file else []
        if self.line:
            place.append(f"line {self.line}")
        return f"{', '.join(place)}: {self.cause}" if place else self.cause


class UnknownNameError(InputError):
    """A mention of something that the game does not define."""

    def __init__(self, cause: str, file: Path | None = None, line: int | None = None, name: str = "") -> None:
        super().__init__(cause, file, line)
        self.name = name

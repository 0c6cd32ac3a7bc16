"""The one error that bad input raises, anywhere in the product."""

from pathlib import Path


class InputError(Exception):
    """Input that cannot be used. `str()` gives the place and the cause, ready to show to a user."""

    def __init__(self, cause: str, file: Path | None = None, line: int | None = None) -> None:
        super().__init__(cause, file, line)
        self.cause, self.file, self.line = cause, file, line

    def __str__(self) -> str:
        place = [str(self.file)] if self.file else []
        if self.line:
            place.append(f"line {self.line}")
        return f"{', '.join(place)}: {self.cause}" if place else self.cause

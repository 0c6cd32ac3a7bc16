"""What a catalog says that was read, but perhaps not as its author meant."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from .effects import Severity

_SECTIONS_OF_ENTRIES = ("units", "options", "abilities", "weapons", "factions")
_CHANGES = ("stats", "weapon-stats", "add", "set", "multiply")
_ABOUT_LISTS = ("cost", "min", "max", "limits", "slots", "currencies", "usual", "choose", "unique")


@dataclass(frozen=True)
class Doubt:
    """It never stops a game from loading. Lint reports it, and so does whatever rests on it."""

    cause: str
    trail: tuple[str | int, ...] = ()  # the keys that lead to it; none if it only concerns wording
    file: Path | None = None
    line: int | None = None
    severity: Severity = "warning"  # an error leaves the game without odds

    @property
    def message(self) -> str:
        return f"{self.file.name}, line {self.line}: {self.cause}" if self.file else self.cause

    @property
    def section(self) -> str:
        return str(self.trail[0]) if self.trail else ""

    def touches(self, ids: Collection[str]) -> bool:
        """Whether it bears on the price or stats of something made of the entries with these ids."""
        owners = [
            str(id)
            for key, id in zip(self.trail, self.trail[1:], strict=False)
            if key in _SECTIONS_OF_ENTRIES
        ]
        return self.section not in ("", "duel", "card", "reference") and all(id in ids for id in owners[-1:])

    def sways(self, ids: Collection[str], reads: Collection[str]) -> bool:
        """Whether it bears on the odds of a unit made of `ids`, for dice that read `reads`."""
        if self.section == "duel":
            return True
        stats = [id for key, id in zip(self.trail, self.trail[1:], strict=False) if key in _CHANGES]
        return (
            self.touches(ids)
            and all(id in reads for id in stats)
            and not any(key in _ABOUT_LISTS for key in self.trail)
        )

"""What a paste would do, and what the user may choose about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from armybuilder.rules.words import listing
from armybuilder.workshop.revisions import Revision

from .cells import Listed
from .columns import Column
from .grid import letter

Fate = Literal["heading", "new", "updated", "unchanged", "skipped", "refused"]


@dataclass(frozen=True)
class Choices:
    """Whatever is left unchosen is found from the sheet. Rows and columns count from 0."""

    separator: str = ""
    headings: range | None = None
    decimal_mark: str = ""
    meanings: Mapping[int, str] = field(default_factory=dict)
    wanted: Mapping[int, bool] = field(default_factory=dict)  # rows that were ticked or unticked
    cells: Mapping[tuple[int, int], str] = field(default_factory=dict)  # those that were retyped


@dataclass(frozen=True)
class Remark:
    severity: Literal["error", "warning", "note"]
    text: str
    row: int | None = None
    column: int | None = None

    @property
    def place(self) -> str:
        """As a spreadsheet names it."""
        if self.row is None:
            return "" if self.column is None else f"Column {letter(self.column)}"
        return f"Row {self.row + 1}" if self.column is None else f"Cell {letter(self.column)}{self.row + 1}"

    def __str__(self) -> str:
        return f"{self.place}: {self.text}" if self.place else self.text


@dataclass
class PlannedRow:
    """One row of the sheet, as it was read."""

    row: int
    cells: Sequence[str]
    fate: Fate = "new"
    name: str = ""
    id: str = ""
    places: dict[str, str] = field(default_factory=dict)  # the names of its slot and faction
    values: dict[int, str] = field(default_factory=dict)  # by column, as a catalog spells them
    limits: dict[str, str] = field(default_factory=dict)  # by key, as a catalog spells them
    items: dict[int, list[Listed]] = field(default_factory=dict)
    shown: dict[int, str] = field(default_factory=dict)  # how each cell was understood

    @property
    def is_taken(self) -> bool:
        return self.fate in ("new", "updated", "unchanged")


@dataclass
class Plan:
    separator: str
    headings: range
    decimal_mark: str
    labels: Mapping[str, str]  # of the meanings that a column may have
    columns: Sequence[Column]
    lines: Sequence[PlannedRow]  # every row that is not empty
    remarks: list[Remark] = field(default_factory=list)
    made: dict[str, list[str]] = field(default_factory=dict)  # the names that the game lacks, by section
    changes: list[str] = field(default_factory=list)  # to its stats, as sentences
    revision: Revision = field(default_factory=Revision)  # empty while there is an obstacle

    @property
    def obstacle(self) -> Remark | None:
        """What stops the whole paste. An error in a row only leaves that row out."""
        return next((each for each in self.remarks if each.severity == "error" and each.row is None), None)

    def ids(self, *fates: Fate) -> list[str]:
        """Of the rows that meet one of these fates."""
        return [line.id for line in self.lines if line.fate in fates]

    @property
    def summary(self) -> str:
        counts = {
            "new": len(self.ids("new")),
            "updated": len(self.ids("updated")),
            "unchanged": len(self.ids("unchanged")),
            "left out": len(self.ids("skipped", "refused")),
        }
        return listing(f"{count} {word}" for word, count in counts.items() if count) or "No rows"

"""Takes units or weapons from rows that were copied out of a spreadsheet, where nobody is there to ask."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from armybuilder.rules import InputError
from armybuilder.rules.words import listing
from armybuilder.workshop.pasting.grid import MAX_ROWS, find_separator, read_grid
from armybuilder.workshop.pasting.plan import Plan
from armybuilder.workshop.pasting.planning import NOTHING_TO_PASTE, plan_paste
from armybuilder.workshop.pasting.writing import SINGULAR

from .draft import Draft

__all__ = ["MAX_ROWS", "Pasted", "paste", "read_rows"]


@dataclass
class Pasted:
    added: list[str] = field(default_factory=list)  # ids
    updated: list[str] = field(default_factory=list)
    made: list[str] = field(default_factory=list)  # what the game lacked, such as "the stat Luck"
    remarks: list[str] = field(default_factory=list)  # what was left out, or could be read another way

    @classmethod
    def by(cls, plan: Plan) -> "Pasted":
        """What applying the plan does."""
        return cls(
            added=plan.ids("new"),
            updated=plan.ids("updated", "unchanged"),
            made=[
                f"the {SINGULAR[section]} {name}" for section, names in plan.made.items() for name in names
            ],
            remarks=[*map(str, plan.remarks), *plan.changes],
        )

    def __str__(self) -> str:
        counts = {"added": self.added, "updated": self.updated}
        done = listing(f"{verb} {len(ids)}" for verb, ids in counts.items() if ids).capitalize()
        made = self.made if len(self.made) < 7 else [*self.made[:5], f"{len(self.made) - 5} more"]
        return f"{done}." + (f" Also made {listing(made)}." if made else "")


def read_rows(text: str) -> list[list[str]]:
    """Those that are not empty."""
    return [row for row in read_grid(text, find_separator(text)) if any(row)]


def paste(draft: Draft, section: str, text: str, columns: Sequence[str] = ()) -> Pasted:
    """Apply the plan as it is first made, unless it has an error. `columns` serve for want of headings."""
    plan = plan_paste(draft, section, text, usual_headings=columns)
    for remark in plan.remarks:
        if remark.severity == "error":
            raise InputError(f"{remark} So nothing was pasted.")
    if not plan.ids("new", "updated", "unchanged"):
        raise InputError(NOTHING_TO_PASTE)
    draft.apply(plan.revision)
    draft.refresh()
    return Pasted.by(plan)

"""Takes units or weapons from rows that were copied out of a spreadsheet."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..rules import InputError
from ..rules.figures import read_number
from ..rules.words import listing, look_up, slug
from ..storage.spellings import ABSENT, Keys
from .draft import Draft, typed

MAX_ROWS = 500

_STATS = {"units": "stats", "weapons": "weapon-stats"}
_NAME = ("name", "unit", "units", "unit-name", "model", "weapon-name")
_DASHES = ("-", "–", "—")
_COST = ("cost", "price", "points", "pts")
_POINTERS = {"slot": "slots", "faction": "factions"}
_LISTS = {"abilities": "has", "weapons": "has", "options": "options"}
_KEYS = {
    **{key: key for key in ("slot", "faction", "flavor", "reminder", "text", "tags", *_LISTS)},
    "role": "slot",
    "army": "faction",
    "flavour": "flavor",
    "rules": "abilities",
    "upgrades": "options",
    "special": "abilities",
    "special-rules": "abilities",
    "notes": "text",
    "description": "flavor",
}


@dataclass
class Pasted:
    added: list[str] = field(default_factory=list)  # ids
    updated: list[str] = field(default_factory=list)
    made: list[str] = field(default_factory=list)  # what the game lacked, such as "the stat Luck"

    def __str__(self) -> str:
        counts = {"added": self.added, "updated": self.updated}
        done = listing(f"{verb} {len(ids)}" for verb, ids in counts.items() if ids).capitalize()
        made = self.made if len(self.made) < 7 else [*self.made[:5], f"{len(self.made) - 5} more"]
        return f"{done}." + (f" Also made {listing(made)}." if made else "")


def read_rows(text: str) -> list[list[str]]:
    """Separated by tabs, as spreadsheets copy them, or else by semicolons or commas."""
    first = text.strip("\n").partition("\n")[0]
    delimiter = "\t" if "\t" in first else max(",;", key=first.count)
    try:
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
    except csv.Error:
        raise InputError("What was pasted cannot be read as rows and columns.") from None
    rows = [[cell.strip() for cell in row] for row in rows if any(map(str.strip, row))]
    if len(rows) > MAX_ROWS + 1:
        raise InputError(f"At most {MAX_ROWS} rows can be pasted at once.")
    return rows


def paste(draft: Draft, section: str, text: str, columns: Sequence[str] = ()) -> Pasted:
    """The first row names the columns; if it does not, they are `columns`. A known name is updated."""
    rows = read_rows(text)
    named = (*_NAME, section.removesuffix("s"))
    if rows and any(slug(cell) in (*named, *_COST) for cell in rows[0]):
        columns = rows.pop(0)
    if not rows or not columns or max(map(len, rows)) < 2:
        raise InputError("Copy some rows of a spreadsheet first, with headings such as Name and Cost on top.")
    name_at = next((at for at, heading in enumerate(columns) if slug(heading) in named), 0)
    sheet = _Sheet(draft, section)
    with draft.revision():
        keys = {
            at: sheet.key(heading, [row[at] for row in rows if at < len(row) and row[at]])
            for at, heading in enumerate(columns)
            if at != name_at and heading
        }
        for number, row in enumerate(rows, 1):
            if name_at >= len(row) or not row[name_at]:
                raise InputError(f"Row {number} has no name, so nothing was pasted.")
            sheet.take(row[name_at], {keys[at]: cell for at, cell in enumerate(row) if at in keys and cell})
    return sheet.pasted


class _Sheet:
    def __init__(self, draft: Draft, section: str) -> None:
        self.draft, self.section, self.pasted = draft, section, Pasted()

    def key(self, heading: str, cells: Sequence[str]) -> Keys:
        """Where a column's values go. One that is not known becomes a stat, of the kind that it holds."""
        draft, stats = self.draft, _STATS[self.section]
        shorts = {id: draft.text((stats, id, "short")) for id in draft.items((stats,))}
        filled = [cell for cell in cells if cell not in _DASHES]
        suffix = next((s for s in ("+", '"', "″", "%") if filled and all(c.endswith(s) for c in filled)), "")
        if id := look_up(heading, draft.names(stats)) or look_up(heading, shorts):
            if suffix and not any(draft.text((stats, id, key)) for key in ("suffix", "type")):
                draft.put((stats, id, "suffix"), suffix)
            return self._stat(id, cells)
        currencies = draft.names("currencies") or {"points": "Points"}
        if (id := look_up(heading, currencies)) or slug(heading) in _COST:
            return "cost", id or next(iter(currencies))
        key = _KEYS.get(slug(heading))
        if key and (self.section == "units" or key in ("reminder", "text", "flavor", "tags")):
            return (key,)
        numbers = [read_number(cell.removesuffix(suffix)) for cell in filled]
        kind = {"suffix": suffix} if suffix else {}
        if None in numbers or any(isinstance(number, float) for number in numbers):
            kind = {"type": "text"} if None in numbers else {"type": "decimal", **kind}
        self.pasted.made.append(f"the stat {heading}")
        return self._stat(draft.add((stats,), heading, kind), cells)

    def _stat(self, id: str, cells: Sequence[str]) -> Keys:
        """A dash takes the default. Among rolls such as 4+ it means "never", which 0+ would not."""
        draft, stat = self.draft, (_STATS[self.section], id)
        if (
            draft.text((*stat, "suffix")) == "+"
            and not draft.text((*stat, "default"))
            and {*cells} & {*_DASHES}
        ):
            highest = max(read_number(cell.removesuffix("+")) or 0 for cell in cells)
            never = next((sides + 1 for sides in (6, 12, 20) if highest <= sides), 101)
            draft.put((*stat, "default"), typed(str(never)))
            self.pasted.made.append(f"a dash in {draft.name(stat)} mean {never}+")
        return "stats", id

    def take(self, name: str, cells: dict[Keys, str]) -> None:
        draft, section = self.draft, self.section
        faction = cells.get(("faction",)) and self._known(cells["faction",], "factions")
        names = {
            id: known
            for id, known in draft.names(section).items()
            if not faction or slug(draft.text((section, id, "faction"))) in ("", faction)
        }
        id = look_up(name, names)
        (self.pasted.updated if id else self.pasted.added).append(
            id := id or draft.add((section,), name, {"faction": faction} if faction else {})
        )
        for keys, cell in cells.items():
            if cell not in _DASHES:
                self._put((section, id), keys, cell)

    def _put(self, entry: Keys, keys: Keys, cell: str) -> None:
        draft, key = self.draft, keys[0]
        if key in _POINTERS:
            draft.put((*entry, key), self._known(cell, _POINTERS[key]))
        elif key in (*_LISTS, "tags"):
            for word in filter(None, map(str.strip, re.split("[,;\n]", cell))):
                id = slug(word) if key == "tags" else self._known(word, key, "abilities", "weapons")
                if draft.get(trail := (*entry, _LISTS.get(key, key), id)) is ABSENT:
                    draft.put(trail, None)
        else:
            suffix = draft.text((_STATS[self.section], keys[1], "suffix")) if key == "stats" else ""
            inches = '"″' if suffix in ('"', "″") else ""
            draft.put((*entry, *keys), typed(cell.removesuffix(suffix).rstrip(inches)))

    def _known(self, name: str, section: str, *others: str) -> str:
        for spelling in (name, f"{name}s", name.removesuffix("s")):
            if id := look_up(spelling, self.draft.names(section, *others)):
                return id
        self.pasted.made.append(f"the {section.replace('ies', 'y').removesuffix('s')} {name}")
        return self.draft.add((section,), name)

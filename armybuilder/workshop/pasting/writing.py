"""Writes the rows that were read into a draft, and makes whatever they name that the game lacks."""

import difflib
import re
from collections import Counter
from collections.abc import Mapping

from armybuilder.rules.figures import is_dash
from armybuilder.rules.model.terms import Term
from armybuilder.rules.words import Number, listing, slug
from armybuilder.storage.catalog.spellings import ABSENT, Keys
from armybuilder.storage.yaml.parsing import Data
from armybuilder.workshop.draft import Draft, id_for, typed

from .cells import Listed
from .columns import PROSE, find_name
from .plan import Plan, PlannedRow, Remark

SINGULAR = {
    "units": "unit",
    "weapons": "weapon",
    "abilities": "ability",
    "options": "option",
    "slots": "slot",
    "factions": "faction",
    "stats": "stat",
}

Changes = dict[Keys, Data]  # by the keys that lead to each from its entry


class Writer:
    """A name that the game has is updated; an empty cell changes nothing, and a list only adds."""

    def __init__(self, draft: Draft, section: str, plan: Plan, terms: Mapping[int, Term]) -> None:
        self.draft, self.section, self.plan, self.terms = draft, section, plan, terms
        self._names = {each: draft.names(each) for each in SINGULAR}
        self._unclaimed = dict(self._names[section])
        self._stats: dict[int, str] = {}
        self._priced_per: dict[str, str] = {}  # the stat, for each new option whose first price names one
        self._rows: dict[tuple[str, str], int] = {}  # the first to have each name, in each faction

    def write(self) -> None:
        """Every line that is taken. Each gets its id, and its fate."""
        lines = [line for line in self.plan.lines if line.is_taken]
        if lines:
            self._stats = {at: self._stat(at, term) for at, term in self.terms.items()}
        for line in lines:
            self._line(line)

    def _warn(self, line: PlannedRow, text: str, at: int | None = None) -> None:
        self.plan.remarks.append(Remark("warning", text, line.row, at))

    def _stat(self, at: int, term: Term) -> str:
        draft = self.draft
        section = "stats" if self.section == "units" else "weapon-stats"
        id = term.id
        if not id:
            near = _near(term.name, draft.names(section))
            if near:
                said = f"“{term.name}” becomes a new stat. If it is {near}, choose that as its meaning."
                self.plan.remarks.append(Remark("warning", said, column=at))
            id = draft.add((section,), term.name, {} if term.type == "number" else {"type": term.type})
            self.plan.made.setdefault("stats", []).append(term.name)
        if term.suffix and not draft.text((section, id, "suffix")):
            draft.put((section, id, "suffix"), term.suffix)
            if term.id:
                self.plan.changes.append(f"{term.name} is shown with {term.suffix} after it.")
        if term.suffix == "+" and term.default and draft.text((section, id, "default")) in ("", "0"):
            draft.put((section, id, "default"), typed(str(term.default)))
            self.plan.changes.append(f"{term.name} is {term.default}+ where a unit has a dash, or none.")
        return id

    def _line(self, line: PlannedRow) -> None:
        places = {key: self._known(line, None, name, f"{key}s") for key, name in line.places.items()}
        id = self._claim(line, places)
        is_new = id is None
        faction = {"faction": places["faction"]} if "faction" in places else {}
        line.id = id or self.draft.add((self.section,), line.name, faction)
        entry = self.section, line.id
        changes: Changes = {(key,): place for key, place in places.items()}
        changes |= {(key,): typed(bound) for key, bound in line.limits.items()}
        changes |= self._values(line) | self._lists(line, entry)
        before = self.draft.get(entry)
        self.draft.put_all(entry, {(*entry, *keys): value for keys, value in changes.items()})
        if is_new:
            self._warn_of_gaps(line)
        else:
            line.fate = "unchanged" if self.draft.get(entry) == before else "updated"

    def _claim(self, line: PlannedRow, places: Mapping[str, str]) -> str | None:
        """The entry that this row updates. No two rows have the same one."""

        def place(id: str, key: str) -> str:
            return slug(self.draft.text((self.section, id, key)))

        name, faction = slug(line.name), places.get("faction", "")
        first = self._rows.setdefault((name, faction), line.row)
        if first != line.row:
            self._warn(line, f"Row {first + 1} is also called “{line.name}”. Both are kept.")
        namesakes = [id for id, known in self._unclaimed.items() if name in (id, slug(known))]
        namesakes = [id for id in namesakes if not faction or place(id, "faction") in ("", faction)]
        namesakes = [id for id in namesakes if place(id, "slot") == places.get("slot")] or namesakes
        if not namesakes:
            return None
        if len(namesakes) > 1:
            self._warn(line, f"The game has several called “{line.name}”. This updates “{namesakes[0]}”.")
        del self._unclaimed[namesakes[0]]
        return namesakes[0]

    def _values(self, line: PlannedRow) -> Changes:
        changes: Changes = {}
        for at, value in line.values.items():
            meaning = self.plan.columns[at].meaning
            if meaning in PROSE:
                changes[meaning,] = f"{changes.get((meaning,)) or ''}\n{value}".strip() or ABSENT
            elif at in self._stats:
                changes["stats", self._stats[at]] = typed(value)
            else:
                changes[tuple(meaning.split())] = typed(value)
        return changes

    def _lists(self, line: PlannedRow, entry: Keys) -> Changes:
        changes: Changes = {}
        counts = Counter[str]()
        for at, items in line.items.items():
            meaning = self.plan.columns[at].meaning
            for item in items:
                if meaning == "tags":
                    changes["tags", id_for(item.name)] = None
                elif meaning == "options" or item.price is not None:
                    changes |= self._option(line, at, item, entry)
                else:
                    id = self._known(line, at, item.name, meaning, "abilities", "weapons")
                    counts[id] += item.count or 1
                    if item.count or counts[id] > 1:
                        changes["has", id] = typed(str(counts[id]))
                    elif self.draft.get((*entry, "has", id)) is ABSENT:
                        changes["has", id] = None
        if any(changes.get(("has", id)) for id in counts):  # then all have counts, which reads better
            changes |= {("has", id): _digits(counts[id]) for id in counts if ("has", id) in changes}
        listed = {self.plan.columns[at].meaning for at in line.items} & {"weapons", "abilities"}
        had = self.draft.items((*entry, "has")) if listed else {}
        kept = [
            self._names[kind][id]
            for kind in sorted(listed)
            for id in had
            if id in self._names[kind] and id not in counts
        ]
        if kept:
            self._warn(line, f"{line.name} keeps {listing(kept)}, which the sheet does not list.")
        return changes

    def _option(self, line: PlannedRow, at: int, item: Listed, entry: Keys) -> Changes:
        """A new option takes the first price that it is given. A unit that pays another says so itself."""
        draft, sections = self.draft, ("options", "abilities", "weapons")
        is_new = not any(find_name(item.name, self._names[section]) for section in sections)
        id = self._known(line, at, item.name, *sections)
        shared = next(section for section in sections if id in self._names[section]), id
        changes: Changes = {} if draft.get((*entry, "options", id)) else {("options", id): None}
        if item.price is not None:
            cost, price = ("cost", item.currency), _digits(item.price)
            if is_new:
                draft.put((*shared, *cost), price)
                self._priced_per[id] = item.per
            if price != (draft.text((*entry, "options", id, *cost)) or draft.text((*shared, *cost))):
                changes[("options", id, *cost)] = price
        elif is_new:
            self._warn(line, f"{item.name} has no price, so it is free.", at)
        per = self._priced_per.get(id) if item.price is None else item.per
        had_per = draft.text((*entry, "options", id, "per")) or draft.text((*shared, "per"))
        if per:
            changes["options", id, "per"] = find_name(per, draft.names("stats"))
            self._warn(line, f"The price of {item.name} is multiplied by the unit's {per}.", at)
        elif had_per and item.price is not None:
            self._warn(line, f"The price of {item.name} is still multiplied by “{had_per}”.", at)
        if item.count:
            changes["options", id, "max"] = _digits(item.count)
            self._warn(line, f"{item.name} may be bought up to {item.count} times, at its price each.", at)
        return changes

    def _known(self, line: PlannedRow, at: int | None, name: str, section: str, *others: str) -> str:
        """The id of what has this name. If nothing has, it is made in the first of the sections."""
        for each in (section, *others):
            id = find_name(name, self._names[each])
            if id:
                return id
        near = _near(name, self._names[section])
        if near:
            self._warn(line, f"“{name}” is made as a new {SINGULAR[section]}. Did you mean “{near}”?", at)
        id = self.draft.add((section,), name)
        self._names[section][id] = name
        self.plan.made.setdefault(section, []).append(name)
        return id

    def _warn_of_gaps(self, line: PlannedRow) -> None:
        for at, column in enumerate(self.plan.columns):
            term = self.terms.get(at)
            is_cost = column.meaning.startswith("cost ")
            if line.cells[at] and not (is_cost and is_dash(line.cells[at])):
                continue
            if is_cost:
                self._warn(line, f"{line.name} is given no cost here.", at)
            elif column.meaning in ("slot", "faction") and column.meaning not in line.places:
                self._warn(line, f"{line.name} is given no {column.meaning}.", at)
            elif term and term.type in ("number", "decimal"):
                self._warn(
                    line, f"{line.name} has no {term.name}, whose default is {term.show(term.default)}.", at
                )


def _digits(number: Number) -> Data:
    return typed(str(number))


def _near(name: str, names: Mapping[str, str]) -> str | None:
    """A name that this one may be a slip for. "Mark 2" is no slip for "Mark 1"."""
    numbers = re.findall(r"\d+", name)
    alike = [other for other in names.values() if re.findall(r"\d+", other) == numbers]
    return next(iter(difflib.get_close_matches(name, alike, n=1, cutoff=0.85)), None)

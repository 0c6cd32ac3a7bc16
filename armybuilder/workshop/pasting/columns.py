"""Finds a sheet's headings, and what each of its columns means."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from armybuilder.rules import Game
from armybuilder.rules.figures import is_dash, read_printed, read_truth
from armybuilder.rules.words import look_up, slug
from armybuilder.workshop.draft import id_for

from .cells import figures_among, is_figure, usual_mark
from .grid import Grid, letter

UNDECIDED, LEFT_OUT = "", "left-out"
NEW_STATS = {
    "new number": "New stat: number",
    "new text": "New stat: text",
    "new flag": "New stat: yes or no",
}
LISTS = ("weapons", "abilities", "options")
PROSE = ("text", "flavor", "reminder")
LIMITS = {"min": "Fewest in an army", "max": "Most in an army", "unique": "Unique"}
REPEATABLE = (*LISTS, *PROSE, *NEW_STATS, "tags", LEFT_OUT, UNDECIDED)

MAX_HEADING_ROW = 20

_OF_UNITS = {
    "slot": "Slot",
    "faction": "Faction",
    "weapons": "Weapons",
    "abilities": "Abilities",
    "options": "Options to buy",
    **LIMITS,
}
_OF_BOTH = {"tags": "Tags", "text": "Rule in full", "reminder": "Reminder", "flavor": "Flavor text"}
_HEADINGS = {
    "name": "name unit units unit-name model model-name weapon-name",
    "cost": "cost costs price points pts pt point-cost points-cost pts-cost base-cost points-value unit-cost",
    "slot": "slot role battlefield-role category force-org",
    "faction": "faction army",
    "weapons": "weapons weapon wargear equipment gear armament",
    "abilities": "abilities ability rules special specials special-rules special-abilities traits",
    "options": "options option upgrades upgrade",
    "min": "min minimum min-per-army",
    "max": "max maximum limit max-per-army availability",
    "unique": "unique",
    "tags": "tags keywords",
    "text": "text notes note comments comment remarks",
    "reminder": "reminder",
    "flavor": "flavor flavour flavor-text flavour-text description lore fluff",
}
_MEANT_BY = {word: meaning for meaning, words in _HEADINGS.items() for word in words.split()}
_KINDS = ("type", "unit-type", "class")
_ROW_NUMBERS = ("", "#", "no", "nr", "id", "row")
_ASIDE = re.compile(r"(.*?) ?[(\[](.*)[)\]]")


@dataclass(frozen=True)
class Column:
    heading: str
    meaning: str  # a key of `Meanings.labels`
    why: str = ""  # where that is not plain from the heading

    @property
    def mark(self) -> str:
        """What the heading says that its figures are in: the cm of "Move (cm)"."""
        aside = _ASIDE.fullmatch(self.heading)
        printed = aside and read_printed(f"1{aside[2]}", "%")
        return usual_mark(printed.mark) if printed else ""

    @property
    def name(self) -> str:
        """For a stat that is made of it."""
        return _without_aside(self.heading) if self.mark else self.heading


class Meanings:
    """What a column can mean, among one game's units or its weapons."""

    def __init__(self, game: Game, section: str, slots: Mapping[str, str]) -> None:
        self.game, self.section, self.slots = game, section, slots
        self.stats = {id: stat for id, stat in game.stats.items() if stat.of_weapon == (section == "weapons")}
        self.labels = {
            "name": "Name",
            **{f"cost {id}": f"Cost in {currency.short}" for id, currency in game.currencies.items()},
            **(_OF_UNITS if section == "units" else {}),
            **{f"stats {id}": stat.name for id, stat in self.stats.items()},
            **NEW_STATS,
            **_OF_BOTH,
            LEFT_OUT: "Leave out",
        }

    def of_heading(self, heading: str) -> str:
        """What it plainly names, if anything."""
        aside = _ASIDE.fullmatch(heading)
        if aside and self.of_heading(aside[1]).startswith("cost "):
            return self._currency(aside[2]) or (self.of_heading(aside[1]) if "model" not in aside[2] else "")
        bare = _without_aside(heading).rstrip(":.*")
        unnumbered = _MEANT_BY.get(slug(bare.rstrip("0123456789 ")), "")
        listed = unnumbered if unnumbered in LISTS and unnumbered in self.labels else ""
        return self._named(heading) or self._named(bare) or listed

    def _named(self, word: str) -> str:
        stat = look_up(word, {id: stat.name for id, stat in self.stats.items()})
        stat = stat or look_up(word, {id: stat.short for id, stat in self.stats.items()})
        if stat:
            return f"stats {stat}"
        meaning = _MEANT_BY.get(slug(word), "")
        if meaning == self.section:
            return "name"
        if meaning == "cost":
            meaning = f"cost {next(iter(self.game.currencies))}"
        return self._currency(word) or (meaning if meaning in self.labels else "")

    def _currency(self, word: str) -> str:
        for id, currency in self.game.currencies.items():
            if slug(word) in map(slug, (id, currency.name, currency.short)):
                return f"cost {id}"
        return ""

    def heading_score(self, row: Sequence[str]) -> int:
        """How much a row looks like headings: how many are known. One alone, among figures, is chance."""
        known = sum(1 for cell in row if cell and self.of_heading(cell))
        return 0 if known == 1 and any(map(is_figure, row)) else known

    def guess(self, headings: Sequence[str], body: Grid) -> list[Column]:
        """A meaning for each column. Where only the user can tell, it is UNDECIDED."""
        cells = [[row[at] for row in body] for at in range(len(headings))]
        plain = [self.of_heading(heading) if heading else "" for heading in headings]
        columns: list[Column] = []
        for at, heading in enumerate(headings):
            filled = [cell for cell in cells[at] if cell and not is_dash(cell)]
            wordy = 2 * sum(map(is_figure, filled)) < len(filled)
            taken = [*plain, *(column.meaning for column in columns)]
            if plain[at] in LIMITS:
                why = "limits how many of the unit an army has. If it means something else, make it a stat."
                column = Column(heading, plain[at], why)
            elif plain[at]:
                column = Column(heading, plain[at])
            elif not any(cells[at]):
                column = Column(heading, LEFT_OUT, "is empty, so it is left out." if heading else "")
            elif slug(heading).rstrip(".") in _ROW_NUMBERS and _counts_up(filled):
                column = Column(heading, LEFT_OUT, "only numbers the rows, so it is left out.")
            elif slug(heading) in _KINDS and self.section == "units" and wordy:
                column = self._kind(heading, filled, has_slot="slot" in taken)
            elif "name" not in taken and wordy:
                column = Column(heading, "name", "is taken for the names.")
            elif not id_for(heading):
                column = Column(
                    heading, UNDECIDED, "has no heading in words. Choose what it means, or leave it out."
                )
            else:
                column = _new_stat(heading, filled)
            columns.append(_unless_repeated(column, columns, cells))
        return columns

    def _kind(self, heading: str, cells: Sequence[str], has_slot: bool) -> Column:
        """A "Type" is a slot in one designer's sheet, and a keyword such as Infantry in another's."""
        if not has_slot and (not self.slots or any(find_name(cell, self.slots) for cell in cells)):
            return Column(heading, "slot", "is taken for the slot.")
        return Column(heading, "tags", "is taken for tags, and not for the slot.")


def find_name(name: str, names: Mapping[str, str]) -> str | None:
    """The id of what is called this, in the singular or the plural."""
    spellings = (
        name,
        name.rstrip("."),
        f"{name}s",
        f"{name}es",
        name.removesuffix("s"),
        name.removesuffix("es"),
    )
    return next(filter(None, (look_up(spelling, names) for spelling in spellings)), None)


def find_headings(grid: Grid, meanings: Meanings) -> range:
    """The one or two rows that hold the headings; none if the sheet starts with its figures."""
    at = _heading_row(grid[:MAX_HEADING_ROW], meanings)
    if at is None:
        return range(0)
    if at + 1 < len(grid) and _continues(grid[at], grid[at + 1], meanings):
        return range(at, at + 2)
    if at > 0 and _completes(grid[at - 1], grid[at], meanings):
        return range(at - 1, at + 1)
    return range(at, at + 1)


def _heading_row(top: Grid, meanings: Meanings) -> int | None:
    """The one with the most known headings; if none is known, the last row of words before the figures."""
    scores = [meanings.heading_score(row) for row in top]
    first_entry = next((at for at, row in enumerate(top) if _is_entry(row)), None)
    # Headings under an entry start another table, unless the entry was only a title with a number in it.
    if first_entry and max(scores[:first_entry]) > 1:
        scores = scores[:first_entry]
    if max(scores) > 0:
        return scores.index(max(scores))
    return max((at for at in range(first_entry or 0) if sum(map(bool, top[at])) > 1), default=None)


def join_headings(rows: Grid, meanings: Meanings) -> list[str]:
    """One heading for each column. An upper one may stand over several, as merged cells do."""
    upper, lower = ([" ".join(cell.split()) for cell in row] for row in (rows[0], rows[-1]))
    if len(rows) == 1:
        return upper
    headings, group = [], ""
    for at, (above, below) in enumerate(zip(upper, lower, strict=True)):
        group = above or group
        both = f"{group} {below}".strip()
        spans = not above or (at + 1 < len(upper) and not upper[at + 1] and bool(lower[at + 1]))
        if not below:
            headings.append(above)
        elif lower.count(below) > 1 or meanings.of_heading(both):
            headings.append(both)
        else:
            headings.append(below if spans or meanings.of_heading(below) else both)
    return headings


def _is_entry(row: Sequence[str]) -> bool:
    return any(map(is_figure, row)) and sum(map(bool, row)) > 1


def _continues(headings: Sequence[str], row: Sequence[str], meanings: Meanings) -> bool:
    """Whether the row under the headings is more of them: words, with no name among them."""
    names = (at for at, heading in enumerate(headings) if heading and meanings.of_heading(heading) == "name")
    return any(row) and not any(map(is_figure, row)) and not row[next(names, 0)]


def _completes(row: Sequence[str], headings: Sequence[str], meanings: Meanings) -> bool:
    """Whether the row over the headings fills their gaps, or tells two of them apart."""
    if any(map(is_figure, row)):
        return False
    gaps = [cell for cell, heading in zip(row, headings, strict=True) if cell and not heading]
    filled = list(filter(None, headings))
    if sum(map(bool, row)) < 2:
        return any(map(meanings.of_heading, gaps))
    return bool(gaps) or len(set(filled)) < len(filled)


def _without_aside(heading: str) -> str:
    aside = _ASIDE.fullmatch(heading)
    return aside[1] if aside and aside[1] else heading


def _counts_up(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and list(cells) == [str(number + 1) for number in range(len(cells))]


def _new_stat(heading: str, cells: Sequence[str]) -> Column:
    figures = figures_among(cells)
    words = [cell for cell in cells if not is_figure(cell) and not cell.startswith("#")]
    if words and all(read_truth(cell) is not None for cell in cells):
        return Column(heading, "new flag")
    as_text = "so it is kept as text, which formulas and dice cannot use."
    if words and figures:
        return Column(heading, "new text", f"has “{words[0]}” among its numbers, {as_text}")
    if words and re.match(r"\W*[dD]?\d", words[0]):
        return Column(heading, "new text", f"has “{words[0]}”, which is not a plain number, {as_text}")
    if words:
        return Column(heading, "new text")
    if len({usual_mark(printed.mark) for printed in figures} - {""}) > 1:
        return Column(heading, "new text", f"has figures of different kinds, {as_text}")
    return Column(heading, "new number")


def _unless_repeated(column: Column, earlier: Sequence[Column], cells: Grid) -> Column:
    for at, other in enumerate(earlier):
        same_stat = column.meaning in NEW_STATS and slug(column.heading) == slug(other.heading)
        if same_stat or (column.meaning == other.meaning and column.meaning not in REPEATABLE):
            if not any(cells[len(earlier)]) or cells[at] == cells[len(earlier)]:
                return Column(
                    column.heading, LEFT_OUT, f"adds nothing to “{other.heading}”, so it is left out."
                )
            why = f"means the same as column {letter(at)}. Choose another meaning, or leave it out."
            return Column(column.heading, UNDECIDED, why)
    return column

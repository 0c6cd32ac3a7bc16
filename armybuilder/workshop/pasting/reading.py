"""Reads the rows under a sheet's headings, and remarks on whatever is not plain."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from armybuilder.rules import InputError
from armybuilder.rules.figures import is_dash, read_truth
from armybuilder.rules.model.terms import Term
from armybuilder.rules.words import counted, listing, slug
from armybuilder.workshop.draft import id_for

from .cells import (
    ItemReader,
    Listed,
    figures_among,
    is_figure,
    read_figure,
    reads_either_way,
    split_list,
    usual_mark,
)
from .columns import LEFT_OUT, LIMITS, LISTS, NEW_STATS, Column, Meanings, find_name
from .grid import letter
from .plan import Plan, PlannedRow, Remark

MAX_NAME = 200
MAX_LIST = 2000  # characters

_TOTAL = re.compile(
    r"(.+ )?(sub-?)?totals?( (points|pts|cost|army|units))?( ?\(.*\))?:?"
    r"|(sum|average|mean|summe|gesamt|somme|suma|totale|totaal|razem|итого):?",
    re.IGNORECASE,
)
_COUNTS = re.compile(r"(?P<least>\d{1,6})(?: ?(?:[-–—]|to) ?(?P<most>\d{1,6})|(?P<or_more>\+))?")
_UNLIMITED = ("any", "none", "unlimited", "no-limit")
_A_MODEL = ("model", "man", "figure", "fig", "mini", "miniature")
_MODELS = ("models", "men", "figures", "miniatures")
_SHEET_ERROR = re.compile(r"#(REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|ERROR!|N/A|##+)")


def is_total(cells: Sequence[str]) -> bool:
    """Whether the row sums up others."""
    first = next((cell for cell in cells if cell and not is_figure(cell)), "")
    return len(first) < MAX_NAME and bool(_TOTAL.fullmatch(first))


class SheetReader:
    """Fills in a plan's lines. A row with a cell that cannot be read is refused whole."""

    def __init__(self, plan: Plan, meanings: Meanings, names: Mapping[str, Mapping[str, str]]) -> None:
        self.plan, self.meanings, self.names = plan, meanings, names
        self.currencies = {"": next(iter(meanings.game.currencies))}
        self.currencies["pts"] = self.currencies[""]
        for id, currency in meanings.game.currencies.items():
            self.currencies |= {usual_mark(mark): id for mark in (currency.name, currency.short)}
        self._buyable = {**names["options"], **names["abilities"], **names["weapons"]}
        self._name_at = [column.meaning for column in plan.columns].index("name")
        self.terms = {
            at: self._term(at, column)
            for at, column in enumerate(plan.columns)
            if column.meaning in NEW_STATS or column.meaning.startswith("stats ")
        }

    def read(self, subheadings: Mapping[int, Mapping[str, str]]) -> None:
        """`subheadings` are the rows that give a slot or faction to those under them."""
        places: dict[str, str] = {}
        for line in self.plan.lines:
            places |= subheadings.get(line.row, {})
            if line.is_taken:
                line.places = {key: name for key, name in places.items() if name}
                self._line(line)

    def _term(self, at: int, column: Column) -> Term:
        """The column's stat, as it will be once the sheet has given it what it lacks."""
        cells = [line.cells[at] for line in self.plan.lines if line.is_taken]
        figures = figures_among(cells)
        term: Term
        if column.meaning in NEW_STATS:
            term = Term("", column.name or f"Column {letter(at)}", column.meaning.removeprefix("new "))
            if term.type == "number" and any(map(self._has_decimals, cells)):
                term = replace(term, type="decimal")
        else:
            term = self.meanings.stats[column.meaning.removeprefix("stats ")]
        if term.type in ("number", "decimal") and not term.suffix:
            marks = Counter(usual_mark(printed.mark) for printed in figures if printed.mark)
            term = replace(term, suffix=column.mark or max(marks, key=marks.__getitem__, default=""))
        if term.suffix == "+" and not term.default and any(map(is_dash, cells)):
            # Among rolls such as 4+, a dash means "never", which 0+ would not.
            highest = max((printed.number for printed in figures), default=0)
            term = replace(term, default=next((sides + 1 for sides in (6, 12, 20) if highest <= sides), 101))
        return term

    def _has_decimals(self, cell: str) -> bool:
        with suppress(InputError):  # the cell's own reading says so
            printed = read_figure(cell, self.plan.decimal_mark, "%")
            return bool(printed and isinstance(printed.number, float))
        return False

    def _line(self, line: PlannedRow) -> None:
        line.name = line.name or " ".join(line.cells[self._name_at].split())
        for at, column in enumerate(self.plan.columns):
            try:
                if column.meaning != LEFT_OUT and (line.cells[at] or at == self._name_at):
                    self._cell(line, at, column.meaning)
            except InputError as error:
                line.fate = "refused"
                self.plan.remarks.append(Remark("error", f"{error.cause} The row is left out.", line.row, at))

    def _warn(self, line: PlannedRow, at: int, text: str) -> None:
        self.plan.remarks.append(Remark("warning", text, line.row, at))

    def _cell(self, line: PlannedRow, at: int, meaning: str) -> None:
        cell = line.cells[at]
        if _SHEET_ERROR.fullmatch(cell):
            raise InputError(f"“{cell}” is an error in the spreadsheet.")
        if cell.startswith('"') and cell.count('"') == 1:
            self._warn(line, at, f"The quote in “{cell[:40]}” is never closed, so it is kept as it stands.")
        if meaning == "name":
            _check_name(line.name)
        elif meaning.startswith("cost "):
            self._price(line, at, meaning.removeprefix("cost "))
        elif at in self.terms:
            self._stat(line, at, self.terms[at])
        elif meaning in LIMITS:
            line.limits |= _read_limit(cell, meaning)
        elif is_dash(cell) and meaning not in (*LISTS, "tags"):
            line.values[at] = ""
        elif meaning in LISTS:
            self._list(line, at, meaning)
        elif meaning == "tags":
            line.items[at] = [Listed(_check_name(word)) for word in split_list(cell)]
        elif meaning in ("slot", "faction"):
            line.places[meaning] = _check_name(" ".join(cell.split()).removesuffix("."))
        else:
            line.values[at] = cell

    def _figure(self, line: PlannedRow, at: int, *own_marks: str) -> tuple[str, str] | None:
        """Its number, spelt so that it can be read in only one way, and its mark."""
        cell = line.cells[at]
        printed = read_figure(cell, self.plan.decimal_mark, *own_marks)
        if printed is None:
            return None
        digits = f"{printed.number:.9f}".rstrip("0").rstrip(".")
        if reads_either_way(cell):
            self._warn(line, at, f"“{cell}” is read as {digits}.")
        if reads_either_way(digits):
            digits += "0"
        return digits, usual_mark(printed.mark)

    def _price(self, line: PlannedRow, at: int, currency: str) -> None:
        cell = line.cells[at]
        figure = (
            ("0", "") if is_dash(cell) or slug(cell) == "free" else self._figure(line, at, *self.currencies)
        )
        if figure is None or (figure[1] and self.currencies.get(figure[1]) != currency):
            name = self.meanings.game.currencies[currency].name
            raise InputError(f"A cost must be one number of {name.lower()}, not “{cell}”.")
        line.values[at] = line.shown[at] = figure[0]

    def _stat(self, line: PlannedRow, at: int, term: Term) -> None:
        cell = line.cells[at]
        if term.type == "text":
            line.values[at] = cell
            return
        if is_dash(cell):
            line.values[at] = term.show(term.default) if term.type == "flag" else str(term.default)
            line.shown[at] = f"– ({term.show(term.default)})"
            self._explain_dashes(at, term)
            return
        figure = self._figure(line, at, term.suffix, "%") if term.type in ("number", "decimal") else None
        if figure:
            cell, mark = figure[0], figure[1] or self.plan.columns[at].mark
            if mark and mark != usual_mark(term.suffix):
                raise InputError(f"{term.name} is written with {term.suffix or 'no mark'}, not with {mark}.")
        value = term.read(cell)
        line.shown[at] = cell + term.suffix if figure else term.show(value)
        line.values[at] = term.show(value) if term.type == "flag" else cell

    def _explain_dashes(self, at: int, term: Term) -> None:
        said = f"A dash in {term.name} is its default, which is {term.show(term.default)}."
        could_be_rolled = term.suffix == "+" and bool(term.id and self.meanings.stats[term.id].default)
        remark = Remark("warning" if could_be_rolled else "note", said, column=at)
        if remark not in self.plan.remarks:
            self.plan.remarks.append(remark)

    def _list(self, line: PlannedRow, at: int, meaning: str) -> None:
        if len(line.cells[at]) > MAX_LIST:
            raise InputError(f"A list may have at most {MAX_LIST:,} characters.")
        reader = ItemReader(
            is_known=lambda name: find_name(name, self._buyable),
            currencies=self.currencies,
            decimal_mark=self.plan.decimal_mark,
            for_sale=meaning == "options",
            of_weapons=meaning == "weapons",
            find_stat=self._stat_counting,
        )
        items = line.items[at] = reader.read(line.cells[at])
        for item in items:
            _check_name(item.name)
            if item.doubt:
                self._warn(line, at, item.doubt)
        line.shown[at] = " · ".join(map(self._spelt, items))
        priced = [item.name for item in items if item.price is not None]
        if priced and meaning != "options":
            self._warn(line, at, f"What has a price is taken for an option to buy: {listing(priced)}.")

    def _stat_counting(self, thing: str) -> str | None:
        """The name of the stat, the game's or this sheet's, that says how many of these a unit has."""
        terms = [*self.meanings.stats.values(), *self.terms.values()]
        names = {term.id or id_for(term.name): term.name for term in terms if term.type == "number"}
        words = (thing, *_MODELS) if slug(thing) in _A_MODEL else (thing,)
        found = (find_name(word, names) for word in words)
        return next((names[id] for id in found if id), None)

    def _spelt(self, item: Listed) -> str:
        name = counted(item.name, item.count or 1)
        if item.price is None:
            return name
        priced = f"{name} {item.price:+} {self.meanings.game.currencies[item.currency].short}"
        return f"{priced} × {item.per}" if item.per else priced


def _read_limit(cell: str, key: str) -> dict[str, str]:
    """The keys that a cell under Min, Max or Unique sets. A range, such as 1-2, sets both bounds."""
    if is_dash(cell):
        return {key: ""}
    if key == "unique":
        truth = read_truth(cell)
        if truth is None and slug(cell) != "unique":
            raise InputError(f"Unique must be yes or no, not “{cell}”.")
        return {key: "no" if truth == 0 else "yes"}
    if slug(cell) in _UNLIMITED:
        return {key: "any" if key == "max" else ""}
    counts = _COUNTS.fullmatch(cell)
    if not counts or (counts["most"] and int(counts["most"]) < int(counts["least"])):
        raise InputError(f"A limit must be a whole number or a range such as 0-2, not “{cell}”.")
    if not counts["most"] and not counts["or_more"]:
        return {key: cell}
    return {"min": counts["least"] if int(counts["least"]) else "", "max": counts["most"] or "any"}


def _check_name(name: str) -> str:
    if not name or is_dash(name):
        raise InputError("It has no name.")
    if len(name) > MAX_NAME:
        raise InputError(f"A name may have at most {MAX_NAME} characters.")
    if not id_for(name):
        raise InputError(f"“{name}” has no letter, so it cannot be a name.")
    return name

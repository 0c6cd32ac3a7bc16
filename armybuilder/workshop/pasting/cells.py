"""Reads one cell: a figure, or a list such as "4x Carbine, Tough(8), Banner (+10 pts)"."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from armybuilder.rules import InputError
from armybuilder.rules.figures import Printed, is_dash, read_number, read_printed
from armybuilder.rules.model.army import MAX_COUNT
from armybuilder.rules.words import Number, slug
from armybuilder.workshop.draft import id_for

DECIMAL_MARKS = {".": "1,200.5", ",": "1.200,5"}

_SAME_MARKS = {
    **dict.fromkeys(('"', "''", "”", "“", "in", "in.", "inch", "inches"), "″"),
    **dict.fromkeys(("pt", "pt.", "pts.", "point", "points"), "pts"),
}
_DIGITS = re.compile(r"([+−–-]?)(\d(?:[\d.,]*\d)?)(.*)", re.DOTALL)
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_BETWEEN_ITEMS = re.compile(r"(?:[;\n•·]|(?<!\d),|,(?!\d))(?![^(\[]*[)\]])")
_BRACKETED = re.compile(r"(.+?) ?[(\[] ?([^()\[\]]+?) ?[)\]]")
_PRICE_AFTER = re.compile(r"(.+?)(?: ?[:=@] ?| [-–—] | for | )([+−-]? ?\d[\d.,]*\D*)")
_HOLDS_A_PRICE = re.compile(r"\d ?(pts?|points?)\b", re.IGNORECASE)
_COUNT_BEFORE = re.compile(r"(?P<count>\d+)(?: ?× ?| ?[xX] |x(?=[A-Z]))(?P<name>.+)")
_COUNT_AFTER = re.compile(r"(?P<name>.+?)(?: [xX]| ?×) ?(?P<count>\d+)")
_NUMBER_BEFORE = re.compile(r"(?P<count>\d+)x? ?(?P<name>\D.*)")
_NUMBER_AFTER = re.compile(r"(?P<name>.+?) (?P<count>\d+)")
_BRACKETED_COUNT = re.compile(r"[x×]? ?(\d+) ?[x×]?", re.IGNORECASE)


def usual_mark(mark: str) -> str:
    """One spelling for marks that mean the same, such as ", in and ″."""
    mark = mark.strip().casefold()
    return _SAME_MARKS.get(mark, mark)


def is_figure(cell: str) -> bool:
    """Whether it is a number, with or without a mark."""
    return read_printed(cell, "%") is not None


def reads_either_way(cell: str) -> bool:
    """Whether its point or comma could mark either thousands or decimals."""
    parts = _DIGITS.fullmatch(cell)
    return bool(parts and _EITHER_WAY.fullmatch(parts[2]))


def find_decimal_mark(cells: Iterable[str]) -> str:
    """The one that the sheet's unmistakable figures use; nothing if they use neither, or both."""
    marks = set()
    for cell in cells:
        parts = _DIGITS.fullmatch(cell)
        if parts and is_figure(cell) and not reads_either_way(cell):
            signs = re.findall("[.,]", parts[2])
            if signs and signs.count(signs[-1]) == 1:
                marks.add(signs[-1])
    return marks.pop() if len(marks) == 1 else ""


def read_figure(cell: str, decimal_mark: str, *own_marks: str) -> Printed | None:
    """As a catalog reads it, except that the sheet's decimal mark settles "1.200" and "1,200"."""
    parts = _DIGITS.fullmatch(cell)
    if parts and reads_either_way(cell) and read_printed(cell, *own_marks):
        sign, digits, rest = parts.groups()
        whole, fraction = re.split("[.,]", digits)
        if not decimal_mark and "." in digits:
            raise InputError(
                f"“{cell}” may be {whole}{fraction} or {float(digits):g}. Choose how numbers are written."
            )
        point = "." if decimal_mark and decimal_mark in digits else ""
        cell = f"{sign}{whole}{point}{fraction}{rest}"
    return read_printed(cell, *own_marks)


@dataclass(frozen=True)
class Listed:
    """One of a list of weapons, abilities or options."""

    name: str
    count: int | None = None
    price: Number | None = None
    currency: str = ""


@dataclass(frozen=True)
class ItemReader:
    is_known: Callable[[str], object]  # a name that the game has is never taken apart
    currencies: Mapping[str, str]  # ids, by the marks that may follow a price; "" gives the main one
    decimal_mark: str
    for_sale: bool  # so that a bare number in brackets is a price, and not a count

    def read(self, cell: str) -> list[Listed]:
        """Raises an InputError that names an item which makes no sense."""
        if self.is_known(cell):
            return [Listed(cell)]
        return [self._item(word) for part in split_list(cell) for word in self._apart(part)]

    def _apart(self, text: str) -> list[str]:
        """A pair such as "Sword and Shield" is two things only if the game has each, and not the pair."""
        parts = re.split(r" and | & | \+ | ?/ ?", text)
        if self.is_known(text) or not all(self.is_known(self._counted(Listed(part)).name) for part in parts):
            return [text]
        return parts

    def _item(self, text: str) -> Listed:
        item = self._counted(self._priced(self._counted(Listed(text))))
        if not id_for(item.name) or read_number(item.name) is not None:
            raise InputError(f"“{text}” is not a name.")
        if item.count is not None and not 1 <= item.count <= MAX_COUNT:
            raise InputError(f"The count in “{text}” must be from 1 to {MAX_COUNT:,}.")
        if _HOLDS_A_PRICE.search(item.name) and not self.is_known(item.name):
            raise InputError(f"The price in “{text}” is not understood. Write it as “Banner (+10 pts)”.")
        return item

    def _priced(self, item: Listed) -> Listed:
        bracketed = _BRACKETED.fullmatch(item.name)
        parts = bracketed or _PRICE_AFTER.fullmatch(item.name)
        if not parts or self.is_known(item.name):
            return item
        name, said = parts[1], re.sub(r"^([+−-]) ", r"\1", parts[2])
        if slug(said) == "free":
            return Listed(name, item.count, 0, self.currencies[""])
        price = read_figure(said, self.decimal_mark, *self.currencies)
        if price is None or usual_mark(price.mark) not in self.currencies:
            return item
        if price.mark or (
            self.for_sale and (bracketed or not item.name.endswith(f"{name} {abs(price.number)}"))
        ):
            return Listed(name, item.count, price.number, self.currencies[usual_mark(price.mark)])
        return item

    def _counted(self, item: Listed) -> Listed:
        if item.count is not None or self.is_known(item.name):
            return item
        for pattern in (_COUNT_BEFORE, _COUNT_AFTER, _NUMBER_BEFORE, _NUMBER_AFTER):
            parts = pattern.fullmatch(item.name)
            # A number with no × may belong to the name, as in "88 Gun" or "Mark 2".
            if parts and (pattern in (_COUNT_BEFORE, _COUNT_AFTER) or self.is_known(parts["name"])):
                return replace(item, name=parts["name"], count=int(parts["count"][:12]))
        bracketed = _BRACKETED.fullmatch(item.name)
        count = bracketed and _BRACKETED_COUNT.fullmatch(bracketed[2])
        if bracketed and count and not (self.for_sale and bracketed[2].isdigit()):
            return replace(item, name=bracketed[1], count=int(count[1][:12]))
        return item


def split_list(cell: str) -> list[str]:
    """At commas, semicolons and line breaks, but not within brackets. A dash or "none" is no item."""
    words = (
        re.sub(r"^(and|[-*]) ", "", word.strip().removesuffix(".")) for word in _BETWEEN_ITEMS.split(cell)
    )
    return [word for word in words if word and not is_dash(word) and slug(word) != "none"]

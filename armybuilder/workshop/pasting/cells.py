"""Reads one cell: a figure, or a list such as "4x Carbine, Tough(8), Banner (+10 pts)"."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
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
_BETWEEN_ITEMS = re.compile(r"[;\n•·]|(?<!\d),|,(?!\d)")
_BRACKETED = re.compile(r"(.+?) ?[(\[] ?([^()\[\]]+?) ?[)\]]")
_PRICE_AFTER = re.compile(r"(.+?)(?: ?[:=@] ?| [-–—] | for | )([+−-]? ?\d[\d.,]*\D*)")
_HOLDS_A_PRICE = re.compile(r"\d ?(pts?|points?)\b", re.IGNORECASE)
_COUNT_BEFORE = re.compile(r"(?P<count>\d+)(?: ?× ?| ?[xX] |x(?=[A-Z]))(?P<name>.+)")
_COUNT_AFTER = re.compile(r"(?P<name>.+?)(?: [xX]| ?×) ?(?P<count>\d+)")
_NUMBER_BEFORE = re.compile(r"(?P<count>\d+)x? ?(?P<name>\D.*)")
_NUMBER_AFTER = re.compile(r"(?P<name>.+?) (?P<count>\d+)")
_NUMBER_OF_SEVERAL = re.compile(r"(?P<count>\d+) (?P<name>[^\W\d][^(\[]*?(?P<plural>s|men)?(?: ?[(\[].*)?)")
_PRICE_PER = re.compile(r"(?P<price>.*\d[^/]*?)(?: ?/ ?| per )(?P<each>[^\W\d][\w ]*)", re.IGNORECASE)
_PRICE_FOR_EACH = re.compile(r"\d(?: ?/ ?[^\W\d]| per | ?ea(?:ch)?\b)", re.IGNORECASE)
_PROFILE = re.compile(r".+[(\[].*\d.*[)\]]")
_BRACKETED_COUNT = re.compile(r"[x×]? ?(\d+) ?[x×]?", re.IGNORECASE)


def usual_mark(mark: str) -> str:
    """One spelling for marks that mean the same, such as ", in and ″."""
    mark = mark.strip().casefold()
    return _SAME_MARKS.get(mark, mark)


def is_figure(cell: str) -> bool:
    """Whether it is a number, with or without a mark."""
    return read_printed(cell, "%") is not None


def figures_among(cells: Iterable[str]) -> list[Printed]:
    """The cells that are numbers, as they are read."""
    readings = (read_printed(cell, "%") for cell in cells)
    return [printed for printed in readings if printed]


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
    per: str = ""  # the name of the stat that the price is multiplied by
    doubt: str = ""  # how it was read, where it could have meant something else


@dataclass(frozen=True)
class ItemReader:
    """Reads the cells of one column of weapons, abilities or options."""

    is_known: Callable[[str], object]  # a name that the game has is never taken apart
    currencies: Mapping[str, str]  # ids, by the marks that may follow a price; "" gives the main one
    decimal_mark: str
    for_sale: bool  # so that a bare number in brackets is a price, and not a count
    of_weapons: bool  # so that figures in brackets may be a profile
    find_stat: Callable[[str], str | None]  # the name of the stat that counts the "model" of "+2 per model"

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
        if self.is_known(item.name):
            return item
        unread_price = self.for_sale and item.price is None and _PRICE_FOR_EACH.search(item.name)
        if unread_price or _HOLDS_A_PRICE.search(item.name):
            raise InputError(f"The price in “{text}” is not understood. Write it as “Banner (+10 pts)”.")
        if self.of_weapons and _PROFILE.fullmatch(item.name):
            doubt = f"The brackets in “{item.name}” are kept in its name, and give it no stats."
            return replace(item, doubt=f"{item.doubt} {doubt}".strip())
        return item

    def _priced(self, item: Listed) -> Listed:
        bracketed = _BRACKETED.fullmatch(item.name)
        parts = bracketed or _PRICE_AFTER.fullmatch(item.name)
        if not parts or self.is_known(item.name):
            return item
        name, said = parts[1], re.sub(r"^([+−-]) ", r"\1", parts[2])
        if slug(said) == "free":
            return Listed(name, item.count, 0, self.currencies[""])
        for_each = _PRICE_PER.fullmatch(said)
        price = read_figure(for_each["price"] if for_each else said, self.decimal_mark, *self.currencies)
        if price is None or usual_mark(price.mark) not in self.currencies:
            return item
        ends_the_name = not bracketed and item.name.endswith(f"{name} {abs(price.number)}")
        if not price.mark and (ends_the_name or not self.for_sale):
            return item
        return replace(
            item,
            name=name,
            price=price.number,
            currency=self.currencies[usual_mark(price.mark)],
            per=self._stat_counting(for_each["each"], item) if for_each else "",
        )

    def _stat_counting(self, thing: str, item: Listed) -> str:
        stat = self.find_stat(thing)
        if stat is None:
            raise InputError(
                f"“{item.name}” has a price for each {thing}, but no stat says how many a unit has. "
                "Add such a column, or give the whole price."
            )
        return stat

    def _counted(self, item: Listed) -> Listed:
        if item.count is not None or self.is_known(item.name):
            return item
        for pattern in (_COUNT_BEFORE, _COUNT_AFTER, _NUMBER_BEFORE, _NUMBER_AFTER):
            parts = pattern.fullmatch(item.name)
            # A number with no × may belong to the name, as in "88 Gun" or "Mark 2".
            if parts and (pattern in (_COUNT_BEFORE, _COUNT_AFTER) or self.is_known(parts["name"])):
                return _with_count(item, parts["name"], parts["count"])
        several = _NUMBER_OF_SEVERAL.fullmatch(item.name)
        if several and not self.for_sale and (several["plural"] or several["count"] == "1"):
            doubt = f"The {several['count']} in “{item.name}” is read as a count, not as part of the name."
            return _with_count(item, several["name"], several["count"], doubt)
        return self._counted_in_brackets(item)

    def _counted_in_brackets(self, item: Listed) -> Listed:
        bracketed = _BRACKETED.fullmatch(item.name)
        count = bracketed and _BRACKETED_COUNT.fullmatch(bracketed[2])
        if not bracketed or not count:
            return item
        is_bare = bracketed[2].isdigit()
        if is_bare and self.for_sale:
            return item
        doubt = ""
        if is_bare and self.of_weapons:
            doubt = f"“{item.name}” is read as {count[1]} of them. Retype it if it is a range or a price."
        return _with_count(item, bracketed[1], count[1], doubt)


def _with_count(item: Listed, name: str, digits: str, doubt: str = "") -> Listed:
    return replace(item, name=name, count=int(digits[:12]), doubt=doubt)


def split_list(cell: str) -> list[str]:
    """At commas, semicolons and line breaks, but not within brackets. A dash or "none" is no item."""
    words = (re.sub(r"^(and|[-*]) ", "", part.strip().removesuffix(".")) for part in _between_items(cell))
    return [word for word in words if word and not is_dash(word) and slug(word) != "none"]


def _between_items(cell: str) -> Iterator[str]:
    enclosed = _within_brackets(cell)
    start = 0
    for separator in _BETWEEN_ITEMS.finditer(cell):
        if separator.start() not in enclosed:
            yield cell[start : separator.start()]
            start = separator.end()
    yield cell[start:]


def _within_brackets(cell: str) -> set[int]:
    """The places that a pair of brackets encloses, however deep. An unclosed one encloses nothing."""
    opened: list[int] = []
    pairs: list[range] = []  # only the outermost
    for at, character in enumerate(cell):
        if character in "([":
            opened.append(at)
        elif character in ")]" and opened:
            start = opened.pop()
            while pairs and pairs[-1].start > start:
                pairs.pop()
            pairs.append(range(start, at))
    return {at for pair in pairs for at in pair}

"""Numbers as people type them and as rulebooks print them. Files, forms and pastes all read them here."""

import re
from functools import lru_cache
from typing import NamedTuple

from .words import Number, show, slug, tidy

MAX_NUMBER = 10**9

_TRUTHS = {"yes": 1, "y": 1, "true": 1, "on": 1, "1": 1, "no": 0, "n": 0, "false": 0, "off": 0, "0": 0}
_DASHES = {"-", "--", "−", "–", "—", "n/a"}

_PLAIN = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([, '’_]\d{3})+(\.\d+)?")
_CONTINENTAL = re.compile(r"[+-]?(\d+,\d+|[1-9]\d{0,2}([. ]\d{3})+,\d+|[1-9]\d{0,2}(\.\d{3}){2,})")
_POINT_OR_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}\.\d{3}")
_MARKED = re.compile(r"""(.*\d) ?(\+\+?|''|["”“″'’′]|in\.?|inch|inches|cm|mm|ft|pts?\.?|points?)""", re.I)


class Printed(NamedTuple):
    """A number, and whatever was printed after it: the + of "4+", or the pts of "15 pts"."""

    number: Number
    mark: str = ""


@lru_cache(maxsize=4096)  # a catalog says the same few numbers over and over
def read_number(text: str) -> Number | None:
    """A bare number ("1,500", "+2", "−1", "2,5"), or None. See `doubt_about` for "1.500"."""
    text = re.sub("^[−–]", "-", " ".join(text.split()))
    if _GROUPED.fullmatch(text):
        text = re.sub("[, '’_]", "", text)
    elif _CONTINENTAL.fullmatch(text):
        text = re.sub("[. ]", "", text).replace(",", ".")
    if not _PLAIN.fullmatch(text) or abs(float(text)) > MAX_NUMBER:
        return None
    return tidy(float(text))


def read_printed(text: str, *own_marks: str) -> Printed | None:
    """A number that may bear a rulebook's mark (6", 6in, 4+, 15 pts), or one of the game's own."""
    text = " ".join(text.split())
    readings = [(text, "")]
    for mark in filter(None, map(str.strip, own_marks)):
        if text.casefold().endswith(mark.casefold()):
            readings.append((text[: -len(mark)], mark))
    if marked := _MARKED.fullmatch(text):
        readings.append((marked[1], marked[2]))
    for digits, mark in readings:
        if (number := read_number(digits)) is not None:
            return Printed(number, mark)
    return None


def is_dash(text: str) -> bool:
    """Whether this is how a rulebook prints "has none"."""
    return text.strip().casefold() in _DASHES


def doubt_about(text: str) -> str:
    """A sentence if a figure can be read in two ways, as "1.500" can; otherwise nothing."""
    digits = re.match(r"[+-]?[\d.,]+", text.strip())
    if not digits or not _POINT_OR_THOUSANDS.fullmatch(digits[0]) or read_printed(text) is None:
        return ""
    small, large = digits[0].rstrip("0").rstrip("."), digits[0].replace(".", "")
    exact = small if small != digits[0] else f"{small}0"
    return f"“{text}” is read as {small}. If you mean {show(int(large))}, write {large}; if not, {exact}."


def read_truth(text: str) -> int | None:
    return _TRUTHS.get(slug(text))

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
_BETWEEN_FIGURES = re.compile(r"(?<=[^(])[-–−/]")
_FOR_EACH = re.compile(r"([^/]+)/([^\W\d][\w-]*)")

# What rulebooks print after a figure, by what it means.
_MARKS = {
    "inches": ('"', "”", "“", "″", "''", "in", "in.", "inch", "inches"),
    "feet": ("'", "’", "′", "ft"),
    "centimetres": ("cm",),
    "millimetres": ("mm",),
    "a roll to reach": ("+", "++"),
    "points": ("pt", "pts", "pt.", "pts.", "point", "points"),
}
_MEANINGS = {mark: meaning for meaning, marks in _MARKS.items() for mark in marks}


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


@lru_cache(maxsize=4096)
def read_printed(text: str, *own_marks: str) -> Printed | None:
    """A number that may bear a rulebook's mark (6", 6in, 4+, 15 pts), or one of the game's own."""
    text = " ".join(text.split())
    if text.endswith(" +"):  # a sum that was left unfinished
        return None
    for mark in ("", *map(str.strip, own_marks), *_MEANINGS):
        if text.casefold().endswith(mark.casefold()):
            number = read_number(text[: len(text) - len(mark)])
            if number is not None:
                return Printed(number, mark)
    return None


def is_mark(text: str) -> bool:
    return text.casefold() in _MEANINGS


@lru_cache(maxsize=4096)
def doubt_about_mark(text: str, usual: str) -> str:
    """A sentence if a figure's mark means something other than the usual one, as cm does among inches."""
    printed = read_printed(text, usual)
    meant = _MEANINGS.get(printed.mark) if printed else None
    if not (printed and meant and usual.strip()) or meant == _MEANINGS.get(usual.strip().casefold()):
        return ""
    return f"“{text}” is read as {show(printed.number)}{usual}, not as {meant}. Write the number alone."


@lru_cache(maxsize=4096)
def is_dash(text: str) -> bool:
    """Whether this is how a rulebook prints "has none"."""
    return text.strip().casefold() in _DASHES


@lru_cache(maxsize=4096)
def doubt_about(text: str) -> str:
    """A sentence if a figure can be read in two ways, as "1.500" and "4-6" can; otherwise nothing."""
    for_each = _FOR_EACH.fullmatch(text)
    if for_each and (each := read_printed(for_each[1])):
        return (
            f"“{text}” is worked out as a division. For so much each, write {each.number} * {for_each[2]}. "
            "To divide, put spaces round the /."
        )
    parts = _BETWEEN_FIGURES.split(text.strip())
    if len(parts) > 1 and all(map(read_printed, parts)):
        return (
            f"“{text}” is worked out as arithmetic. If you mean that, put it in brackets. "
            "If not, give one number. Only a stat with “type: text” can print two."
        )
    digits = re.match(r"[+-]?[\d.,]+", text.strip())
    if not digits or not _POINT_OR_THOUSANDS.fullmatch(digits[0]) or read_printed(text) is None:
        return ""
    small, large = digits[0].rstrip("0").rstrip("."), digits[0].replace(".", "")
    exact = small if small != digits[0] else f"{small}0"
    return f"“{text}” is read as {small}. If you mean {show(int(large))}, write {large}; if not, {exact}."


def read_truth(text: str) -> int | None:
    return _TRUTHS.get(slug(text))

"""The lines of a text list, without what mail and chat add to them. Indentation is never relied on."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from armybuilder.rules import InputError, Number, Problem
from armybuilder.rules.model.army import MAX_COUNT
from armybuilder.rules.words import tidy

MAX_LINES = 10_000
MAX_LINE = 2000  # characters

AMOUNT = r"\d+(?:[,. ]\d{3})*(?:\.\d+)?"
_POINTS = r"(?: ?(?:pts?|points?)\.?)?"
_PRICE = rf" ?[(\[](?P<sign>[-+]?)(?P<price>{AMOUNT}|\?){_POINTS}[)\]]"
_ITEM = re.compile(
    rf"(?:(?P<tag>[a-z]+\d+): )?(?:(?P<count>\d{{1,9}}) ?[x×] )?(?P<name>.+?)(?:{_PRICE}(?::(?P<gear>.*))?)?",
    re.IGNORECASE,
)
_BULLET = re.compile(r"(?:[•◦·∙●○▪▫■‣⁃] ?|[-–—*+o] |#+ )+")
_NOTHING = re.compile(r"[-–—+=_*~#`\s]*|```\w*")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff]")
_OUR_KEY = re.compile(r"""^\s*["']?(game|units)["']?\s*:|\A\s*\{""", re.IGNORECASE | re.MULTILINE)
_SIGN = re.compile(
    rf"^[^#:\n]*\w{_PRICE}|^\W*faction keyword:|^\W*created with |\d ?/ ?\d+ ?pts",
    re.IGNORECASE | re.MULTILINE,
)


class ListedLine(NamedTuple):
    number: int
    text: str
    bulleted: bool


class ListedItem(NamedTuple):
    """Such as “Char1: 2x Rider (90 pts): Lance”, of which only the name is always there."""

    line: ListedLine
    name: str
    number: int | None = None
    priced: bool = False  # as a unit is; an option's “(+15 pts)” is not
    price: Number | None = None
    tag: str = ""
    gear: str = ""


class Notices:
    """What the player is told about the text."""

    def __init__(self) -> None:
        self._found: dict[tuple[int, str, str], None] = {}

    def add(self, rule: str, line: ListedLine | None, sentence: str) -> None:
        """A notice about one line, or about the whole list."""
        self._found[
            (line.number, rule, f"Line {line.number}: {sentence}") if line else (0, rule, sentence)
        ] = None

    def unread(self, line: ListedLine, words: str = "", outcome: str = "") -> None:
        """A line, or some words of it, that was not understood."""
        self.add("not-understood", line, f"“{words or line.text}” was not understood. {outcome}".strip())

    def read_as(self, line: ListedLine, said: str, name: str) -> None:
        """Words that were taken for a slightly different name."""
        self.add("read-as", line, f"“{said}” was read as “{name}”.")

    def problems(self) -> list[Problem]:
        """In the order of the text."""
        found = sorted(self._found, key=lambda notice: notice[0])
        return [Problem(rule, "warning", sentence) for _, rule, sentence in found]


def is_text_list(text: str) -> bool:
    """Whether it is another app's list, rather than one of our files."""
    start = "\n".join(
        " ".join(line[:MAX_LINE].split()) for line in text.split("\n", 300)[:300] if line.strip()
    )
    return bool(_SIGN.search(start)) and not _OUR_KEY.search(start)


def lines_of(text: str) -> list[ListedLine]:
    """Those that say something."""
    raw = text.split("\n")
    if len(raw) > MAX_LINES:
        raise InputError(f"A text list may have at most {MAX_LINES:,} lines.")
    lines = []
    for number, line in enumerate(raw, 1):
        if len(line) > MAX_LINE:
            raise InputError(f"A line of a text list may have at most {MAX_LINE:,} characters.", line=number)
        words = " ".join(_INVISIBLE.sub("", line).replace("**", "").split()).lstrip("> ").strip("`")
        if not _NOTHING.fullmatch(words):
            bullet = _BULLET.match(words)
            words = words[bullet.end() :] if bullet else words
            if words:
                lines.append(ListedLine(number, words, bulleted=bullet is not None))
    return lines


def read_item(line: ListedLine, text: str | None = None) -> ListedItem:
    """A line, or the part of it that is given, as a name with its count and price."""
    match = _ITEM.fullmatch((line.text if text is None else text).strip())
    if match is None:
        return ListedItem(line, "")
    number = int(match["count"]) if match["count"] else None
    if number and number > MAX_COUNT:
        raise InputError(f"A count may be at most {MAX_COUNT:,}.", line=line.number)
    price = read_amount(match["price"] or "")
    return ListedItem(
        line,
        match["name"],
        number,
        priced=bool(match["price"]) and match["sign"] != "+",
        price=-price if price and match["sign"] == "-" else price,
        tag=match["tag"] or "",
        gear=(match["gear"] or "").strip(),
    )


def read_amount(text: str) -> Number | None:
    """The first number in the text, whichever mark sets off its thousands."""
    match = re.search(AMOUNT, text)
    return tidy(float(re.sub(r"[,. ](?=\d{3}(?!\d))", "", match[0])[:15])) if match else None


def split_names(text: str, is_known: Callable[[str], object], at: str = ", ?") -> Iterator[str]:
    """The names in a series. A name may hold a separator itself, so the longest known run is one name."""
    pieces = re.split(f"({at})", text)
    start = 0
    while start < len(pieces):
        stops = range(min(len(pieces), start + 9), start, -2)
        stop = next((stop for stop in stops if is_known("".join(pieces[start:stop]))), start + 1)
        name = "".join(pieces[start:stop]).strip()
        if name:
            yield name
        start = stop + 1

"""The kinds of value that a game defines: currencies, stats and settings."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from .entry import Origin
from .errors import InputError
from .words import Number, Value, did_you_mean, listing, look_up, show, slug, tidy

MAX_NUMBER = 10**9

_TRUTHS = {"yes": 1, "y": 1, "true": 1, "on": 1, "1": 1, "no": 0, "n": 0, "false": 0, "off": 0, "0": 0}
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([, '_]\d{3})+(\.\d+)?")
_PLAIN = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)")


@lru_cache(maxsize=4096)  # a catalog says the same few numbers over and over
def read_number(text: str) -> Number | None:
    """A number as people type it ("1,500", "+2", "−1"), or None."""
    text = " ".join(text.split()).replace("−", "-")
    if _GROUPED.fullmatch(text):
        text = re.sub("[, '_]", "", text)
    if not _PLAIN.fullmatch(text) or abs(float(text)) > MAX_NUMBER:
        return None
    return tidy(float(text))


def read_truth(text: str) -> int | None:
    return _TRUTHS.get(slug(text))


@dataclass(frozen=True)
class Currency:
    id: str
    name: str
    short: str
    limit: Number | None = None  # of a list that sets none
    origin: Origin = "author"
    hidden: bool = False  # the game's own bookkeeping, shown only if the list limits it


@dataclass(frozen=True)
class Term:
    """A named value with a range. Its `type` is "number", "decimal", "text", "choice" or "flag"."""

    id: str
    name: str
    type: str = "number"
    default: Value = 0
    min: Number | None = None
    max: Number | None = None
    choices: Mapping[str, str] = field(default_factory=dict)  # id to name
    suffix: str = ""  # shown after the value, such as ″ or +
    text: str = ""
    origin: Origin = "author"

    def read(self, typed: Value) -> Value:
        """The value that `typed` spells. Raises an InputError that names this term and its range."""
        text = str(typed).strip()
        value: Value | None
        if self.type == "text":
            return text
        if self.type == "choice":
            value = look_up(text, self.choices)
        elif self.type == "flag":
            value = read_truth(text)
        else:
            value = read_number(text.removesuffix(self.suffix))
            value = value if value is not None and self._allows(value) else None
        if value is None:
            hint = did_you_mean(text, self.choices)
            raise InputError(f"{self.name} must be {self.range}, not “{text}”.{hint}")
        return value

    def _allows(self, value: Number) -> bool:
        return (
            (self.type == "decimal" or isinstance(value, int))
            and (self.min is None or value >= self.min)
            and (self.max is None or value <= self.max)
        )

    @property
    def range(self) -> str:
        if self.type == "choice":
            return listing(self.choices, "or")
        if self.type == "flag":
            return "yes or no"
        kind = "a whole number" if self.type == "number" else "a number"
        if self.min is None:
            return kind if self.max is None else f"{kind} up to {show(self.max)}"
        if self.max is None:
            return f"{kind}, {show(self.min)} or more"
        return f"{kind} from {show(self.min)} to {show(self.max)}"

    def show(self, value: Value) -> str:
        if self.type == "flag":
            return "yes" if value else "no"
        return self.choices.get(str(value)) or show(value) + self.suffix


@dataclass(frozen=True)
class Stat(Term):
    short: str = ""
    of_weapon: bool = False


@dataclass(frozen=True)
class Setting(Term):
    """A choice that holds for a whole list, a whole duel, or one side of a duel."""

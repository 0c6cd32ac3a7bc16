"""The kinds of value that a game defines: currencies, stats and settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from armybuilder.rules.errors import InputError
from armybuilder.rules.figures import is_dash, read_printed, read_truth
from armybuilder.rules.words import Number, Value, did_you_mean, listing, look_up, show

from .entry import Origin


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
    zero: str = ""  # what 0 is called, where it is no amount but has a meaning of its own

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
        elif self.zero and text.casefold() == self.zero.casefold():
            value = 0
        elif is_dash(text):
            value = self.default
        else:
            printed = read_printed(text, self.suffix)
            value = printed.number if printed and self._allows(printed.number) else None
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
        if self.zero and value == 0:
            return self.zero
        return self.choices.get(str(value)) or show(value) + self.suffix


@dataclass(frozen=True)
class Stat(Term):
    short: str = ""
    of_weapon: bool = False
    none: Number | None = None  # the value of one that has none, for which a dash stands

    def read(self, typed: Value) -> Value:
        return self.none if self.none is not None and is_dash(str(typed)) else super().read(typed)

    def show(self, value: Value) -> str:
        return "–" if value == self.none else super().show(value)


@dataclass(frozen=True)
class Setting(Term):
    """A choice that holds for a whole list, a whole duel, or one side of a duel."""

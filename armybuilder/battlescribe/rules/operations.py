"""What a modifier can do to a number or a text. All share one step, so they apply in the file's order."""

import re
from collections.abc import Callable

from lxml.etree import _Element as Element

from armybuilder.battlescribe.data.items import to_number
from armybuilder.rules.model.effects import Operation, number
from armybuilder.rules.words import Number, Value, tidy

from .index import UnknownWordError

_MOST_REPEATS = 100  # of an edit to a text
_NUMBER = re.compile(r"(?:(?<![\w+])-)?\d+(?:\.\d+)?")
_ARITHMETIC: dict[str, tuple[str, Callable[[Number, Number, Number], Number]]] = {
    "increment": ("+", lambda value, amount, times: value + amount * times),
    "decrement": ("−", lambda value, amount, times: value - amount * times),
    "multiply": ("×", lambda value, amount, times: value * float(amount) ** int(times)),
    "divide": ("÷", lambda value, amount, times: value / float(amount) ** int(times)),
    "floor": ("at least", lambda value, amount, times: max(value, amount)),
    "ceil": ("at most", lambda value, amount, times: min(value, amount)),
}

SET = Operation("=", 0, lambda value, amount, times: amount)
CLEAR = Operation("≠", 0, lambda value, amount, times: "" if value == amount else value)
ANNOTATE = Operation("+", 0, lambda value, amount, times: f"{value} ({amount})" if amount else value)


def on_number(modifier: Element) -> Operation:
    """What a modifier does to a cost or a constraint."""
    type = modifier.get("type", "")
    if type == "set":
        return SET
    if type not in _ARITHMETIC:
        raise UnknownWordError(type)
    symbol, work = _ARITHMETIC[type]
    return Operation(symbol, 0, lambda value, amount, times: tidy(work(number(value), number(amount), times)))


def on_text(modifier: Element) -> Operation:
    """Arithmetic acts on the numbers in a text, such as “3+”."""
    type, join = modifier.get("type", ""), modifier.get("join", " ")
    position = int(to_number(modifier.get("position")))
    if type == "set":
        return SET
    if type not in ("append", "prepend", "replace", *_ARITHMETIC):
        raise UnknownWordError(type)

    def edit(value: Value, amount: Value, times: Number) -> Value:
        text, pieces = str(value), [str(amount)] * min(int(times), _MOST_REPEATS)
        if type == "append":
            return join.join(filter(None, [text, *pieces]))
        if type == "prepend":
            return join.join(filter(None, [*pieces, text]))
        if type == "replace":
            sought = re.compile(re.escape(modifier.get("arg", "")) or "^$")
            return _substitute(sought, text, position, lambda _: str(amount))
        work, by = _ARITHMETIC[type][1], to_number(str(amount))
        return _substitute(
            _NUMBER, text, position, lambda found: str(tidy(work(to_number(found), by, times)))
        )

    return Operation(type, 0, edit)


def _substitute(pattern: re.Pattern[str], text: str, position: int, change: Callable[[str], str]) -> str:
    """`position` counts matches from 1, or from the end if negative; 0 means all."""
    matches = list(pattern.finditer(text))
    if position:
        matches = (
            matches[position - 1 : position] if position > 0 else matches[::-1][-position - 1 : -position]
        )
    for match in reversed(matches):
        text = text[: match.start()] + change(match[0]) + text[match.end() :]
    return text

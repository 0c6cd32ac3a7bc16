"""What a modifier can do to a number or a text."""

import math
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
    "modulo": ("mod", lambda value, amount, times: value % amount),
    "power": ("^", lambda value, amount, times: math.pow(value, float(amount) ** int(times))),
    "floor": ("at least", lambda value, amount, times: max(value, amount)),
    "ceil": ("at most", lambda value, amount, times: min(value, amount)),
}

SET = Operation("=", 0, lambda value, amount, times: amount)
CLEAR = Operation("≠", 0, lambda value, amount, times: "" if value == amount else value)
_STEPS = {
    "append": 1, "prepend": 1, "increment": 2, "decrement": 2, "multiply": 2, "divide": 2, "modulo": 2,
    "power": 2, "floor": 3, "ceil": 3, "replace": 4,
}  # fmt: skip


def step_of(modifier: Element) -> int:
    """When New Recruit applies a modifier. In BattleScribe all share one step, and keep the file's order."""
    return _STEPS.get(modifier.get("type", ""), 0)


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
    unless = modifier.get("skipIfPresent", "")  # a text, or a flag that means the modifier's own
    unless = {"true": modifier.get("value", ""), "false": ""}.get(unless, unless)
    if type == "set":
        return SET
    if type not in ("append", "prepend", "replace", *_ARITHMETIC):
        raise UnknownWordError(type)

    def edit(value: Value, amount: Value, times: Number) -> Value:
        text, pieces = str(value), [str(amount)] * min(int(times), _MOST_REPEATS)
        if unless and unless in text:
            return text
        if unless and unless in str(amount):
            pieces = pieces[:1]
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

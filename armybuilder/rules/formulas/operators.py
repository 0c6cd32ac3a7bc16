"""What a formula can do with values. Each raises ArithmeticError if it cannot be worked out."""

import math
import operator
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from armybuilder.rules.words import Value, slug, tidy

MAX_RESULT = 1e12

Operator = Callable[..., Value]


def _numeric(function: Callable[..., Any], *values: Value) -> Value:
    for value in values:
        if isinstance(value, str):
            raise ArithmeticError(f"“{value}” is not a number")
    result: float = function(*values)
    if abs(result) > MAX_RESULT:
        raise ArithmeticError("the result is too large")
    return tidy(result)


def add(left: Value, right: Value) -> Value:
    return _numeric(operator.add, left, right)


def subtract(left: Value, right: Value) -> Value:
    return _numeric(operator.sub, left, right)


def multiply(left: Value, right: Value) -> Value:
    return _numeric(operator.mul, left, right)


def equal(left: Value, right: Value) -> int:
    if isinstance(left, str) and isinstance(right, str):
        return int(slug(left) == slug(right))
    return int(left == right)


def unequal(left: Value, right: Value) -> int:
    return int(not equal(left, right))


def all_of(*values: Value) -> int:
    return int(all(values))


def any_of(*values: Value) -> int:
    return int(any(values))


def none_of(*values: Value) -> int:
    return int(not any(values))


def _round(number: float) -> int:
    """Halves go up, as people expect."""
    return math.floor(number + 0.5)


def _sqrt(number: float) -> float:
    return math.sqrt(max(number, 0))


SIGNS: dict[str, Operator] = {"+": partial(_numeric, operator.pos), "-": partial(_numeric, operator.neg)}
SUMS: dict[str, Operator] = {"+": add, "-": subtract}
PRODUCTS: dict[str, Operator] = {
    "*": multiply,
    "/": partial(_numeric, operator.truediv),
    "//": partial(_numeric, operator.floordiv),
    "%": partial(_numeric, operator.mod),
}
COMPARISONS: dict[str, Operator] = {
    "<": partial(_numeric, operator.lt),
    "<=": partial(_numeric, operator.le),
    ">": partial(_numeric, operator.gt),
    ">=": partial(_numeric, operator.ge),
    "==": equal,
    "is": equal,
    "!=": unequal,
}


class Function(NamedTuple):
    operator: Operator
    fewest: int = 1  # arguments
    most: int = 1


FUNCTIONS = {
    "min": Function(partial(_numeric, min), 2, 9),
    "max": Function(partial(_numeric, max), 2, 9),
    "abs": Function(partial(_numeric, abs)),
    "floor": Function(partial(_numeric, math.floor)),
    "ceil": Function(partial(_numeric, math.ceil)),
    "round": Function(partial(_numeric, _round)),
    "sqrt": Function(partial(_numeric, _sqrt)),
}


def capped(value: Value, least: Value, most: Value) -> Value:
    """Modifiers, held within their cap."""
    return _numeric(min, _numeric(max, value, least), most)


def named(value: Value, name: Value) -> Value:
    """Marks a part of a formula that has a name of its own."""
    return value

"""Works out a script's formulas. They are the catalog's, applied to each distinct case in a column."""

import math
from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from armybuilder.combat.rolls.exact import distinct
from armybuilder.combat.rolls.roll import Column
from armybuilder.rules import InputError, Value
from armybuilder.rules.model.duel import Expression, Name
from armybuilder.rules.model.measures import Amount, Query, work_out
from armybuilder.rules.words import tidy

MAX_VALUE = 1_000_000


def _work_out(amount: Amount, values: Mapping[Name, Value]) -> Value:
    return work_out(amount, lambda query: values[Name.of(query)])


def value_of(expression: Expression, values: Mapping[Name, Value]) -> Value:
    try:
        return _work_out(expression.amount, values)
    except ArithmeticError as error:
        raise InputError(f"The duel's formula “{expression.text}” cannot be worked out: {error}.") from None


@lru_cache(maxsize=2**16)
def _whole(expression: Expression, *values: tuple[Name, Value]) -> int:
    value = value_of(expression, dict(values))
    if isinstance(value, str) or abs(value) > MAX_VALUE:
        wanted = f"a number up to {MAX_VALUE:,}"
        raise InputError(f"The duel's formula “{expression.text}” must give {wanted}, not “{value}”.")
    return math.floor(tidy(value))


def column_of(expression: Expression, values: Mapping[Name, Column]) -> Column:
    """The result, rounded down, where some of the values are columns."""
    varying = [name for name, value in values.items() if isinstance(value, np.ndarray | np.generic)]
    fixed = [(name, value) for name, value in values.items() if name not in varying]
    if not varying:
        return _whole(expression, *fixed)
    if isinstance(expression.amount, Query):
        return values[varying[0]] * 1
    cases, which = distinct([values[name] * 1 for name in varying])
    rows = zip(*(np.ravel(case).tolist() for case in np.broadcast_arrays(*cases)), strict=True)
    return np.array([_whole(expression, *fixed, *zip(varying, row, strict=True)) for row in rows])[which]

"""Works out a script's formulas. They are the catalog's, applied to each distinct case in a column."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache

import numpy as np

from armybuilder.combat.rolls.exact import distinct
from armybuilder.combat.rolls.roll import Column
from armybuilder.rules import InputError, Value
from armybuilder.rules.formulas.operators import add, subtract
from armybuilder.rules.model.duel import Expression, Name, names_in
from armybuilder.rules.model.measures import Amount, Formula, Query, either, work_out
from armybuilder.rules.words import listing, tidy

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


def itemise(
    expression: Expression, values: Mapping[Name, Value], labels: Mapping[str, str]
) -> list[tuple[str, float]]:
    """The terms of a sum that are not 0, each under the names that it depends on."""

    def label(amount: Amount) -> str:
        names = dict.fromkeys(names_in(amount))
        return listing(f"enemy {labels[name.id]}" if name.of_enemy else labels[name.id] for name in names)

    def terms(amount: Amount, sign: int, reason: str) -> Iterator[tuple[str, float]]:
        function, parts = (amount.function, amount.arguments) if isinstance(amount, Formula) else (None, ())
        if function in (add, subtract):
            yield from terms(parts[0], sign, reason)
            yield from terms(parts[1], sign if function is add else -sign, reason)
        elif function is either:
            test, then, otherwise = parts
            passed = _work_out(test, values)
            yield from terms(then if passed else otherwise, sign, label(test) if passed else reason)
        elif (value := _work_out(amount, values)) and not isinstance(value, str):
            yield label(amount) or reason, sign * value

    value_of(expression, values)
    return list(terms(expression.amount, 1, "base"))

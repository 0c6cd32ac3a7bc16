"""Throws the dice that a formula spells: 2d6kh1, d6!, 1d6+1d8. It works with any `Roll`."""

import math
import operator
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

import numpy as np

from armybuilder.rules.formulas.operators import add, multiply, named, subtract
from armybuilder.rules.model.dice import Die, has_dice
from armybuilder.rules.model.measures import Amount, Formula, Query, either
from armybuilder.rules.words import show

from .exact import Branching
from .roll import Column, Roll, check_pool

EXPLOSION_CUT = 1e-14  # of one die, so that even a long fight's dice together stay under 1e-9

_QUICK: dict[Any, Any] = {add: operator.add, subtract: operator.sub, multiply: operator.mul}
_SIGNS: dict[Any, str] = {add: "+", subtract: "−", multiply: "×"}


def resolve(amount: Amount, answer: Callable[[Query], Any]) -> Any:
    """With its names filled in and its arithmetic done, so that only dice are left to throw."""
    if isinstance(amount, Query):
        return answer(amount)
    if not isinstance(amount, Formula):
        return amount
    if amount.function is named:
        return resolve(amount.arguments[0], answer)
    if amount.function is either:
        test = resolve(amount.arguments[0], answer)
        if not isinstance(test, Formula | np.ndarray):
            return resolve(amount.arguments[1 if test else 2], answer)
    parts = tuple(resolve(argument, answer) for argument in amount.arguments)
    if isinstance(amount.function, Die) or any(isinstance(part, Formula) for part in parts):
        return _simplest(amount.function, parts)
    return _apply(amount.function, parts)


def _simplest(function: Callable[..., Any], parts: tuple[Any, ...]) -> Any:
    """So that "d6 + 0" and "d6" are one roll."""
    numbers = [part if isinstance(part, int) else None for part in parts]
    if function in (add, subtract) and numbers[1] == 0:
        return parts[0]
    if (function is add and numbers[0] == 0) or (function is multiply and numbers[0] == 1):
        return parts[1]
    if function is multiply and numbers[1] == 1:
        return parts[0]
    if (function is multiply or isinstance(function, Die)) and 0 in numbers:
        return 0
    return Formula(function, parts)


def _apply(function: Callable[..., Any], parts: tuple[Any, ...]) -> Any:
    if not any(isinstance(part, np.ndarray | np.generic) for part in parts):
        return function(*parts)
    if function in _QUICK:
        return _QUICK[function](*(part * 1 for part in parts))
    return np.vectorize(function, [float])(*parts)


def whole(number: Any) -> Column:
    """Rounded down."""
    if isinstance(number, np.ndarray):
        return np.floor(number + 1e-9).astype(np.int64) if number.dtype.kind == "f" else number * 1
    if isinstance(number, str):
        raise ArithmeticError(f"“{number}” is not a number")
    return math.floor(number)


def split(roll: Any) -> tuple[Any, Column]:
    """A resolved roll's dice, and the number that is added to them."""
    if not isinstance(roll, Formula):
        return 0, whole(roll)
    if roll.function in (add, subtract) and not has_dice(roll.arguments[1]):
        dice, plus = split(roll.arguments[0])
        return dice, _QUICK[roll.function](plus, whole(roll.arguments[1]))
    return roll, 0


def plain_dice(dice: Any) -> tuple[Column, int] | None:
    """How many dice and their sides, if a resolved roll is no more than that."""
    if not isinstance(dice, Formula):
        return 0, 1
    if isinstance(dice.function, Die) and dice.function.is_plain and not has_dice(dice.arguments[0]):
        return np.maximum(whole(dice.arguments[0]), 0), dice.function.sides
    return None


def throw(roll: Roll, label: str, resolved: Any, where: Column = 1) -> Column:
    """The result in the fights `where` it is thrown, and 0 in the others."""
    return whole(_thrown(roll, label, resolved, where)) * where


def _thrown(roll: Roll, label: str, resolved: Any, where: Column) -> Any:
    if not isinstance(resolved, Formula):
        return resolved
    parts = tuple(_thrown(roll, label, argument, where) for argument in resolved.arguments)
    die = resolved.function
    if not isinstance(die, Die):
        return _apply(die, parts)
    count = np.maximum(whole(parts[0]), 0) * where
    if die.keep:
        packed = roll.fold(partial(_kept, die, label, check_pool(count)), count)
        return sum(_unpacked(die, packed))
    if die.explodes or die.faces:
        lowest = min(die.faces, default=0)  # `repeat` adds up only what is never negative
        return roll.repeat(count, lambda roll: _one(die, label, roll, 1) - lowest) + lowest * count
    return roll.total(label, count, die.sides)


def _one(die: Die, label: str, roll: Roll, where: Column, chance: float = 1) -> Column:
    """One die. `chance` is that of its having exploded so often already."""
    side = roll.total(label, where, die.sides)
    shown = np.array([0, *die.faces])[side] if die.faces else side
    again = side == die.sides
    if die.explodes and chance > EXPLOSION_CUT and np.any(again):
        shown = shown + roll.fold(partial(_one, die, label, chance=chance / die.sides), again * 1)
    return shown


def _kept(die: Die, label: str, thrown: int, roll: Roll, count: Column) -> Column:
    """The dice to keep among the first `thrown`, as the digits of one number. A digit of 0 is no die yet."""
    if thrown == 0:
        return 0
    earlier = _unpacked(die, roll.fold(partial(_kept, die, label, thrown - 1), count))
    dice = np.array(np.broadcast_arrays(*earlier, roll.total(label, count >= thrown, die.sides)))
    worth = dice if die.keep > 0 else np.where(dice > 0, die.sides + 1 - dice, 0)
    kept = np.take_along_axis(dice, np.argsort(worth, axis=0)[1:], axis=0)
    return sum(face * (die.sides + 1) ** place for place, face in enumerate(kept))


def _unpacked(die: Die, packed: Column) -> list[Column]:
    return [packed // (die.sides + 1) ** place % (die.sides + 1) for place in range(abs(die.keep))]


@lru_cache(maxsize=4096)
def chances_of(resolved: Amount) -> tuple[Column, Column]:
    """Every result of a resolved roll, lowest first, and the chance of each."""
    values, table = Branching(1).tabulate(lambda roll: throw(roll, "", resolved), [])
    possible = table[:, 0] > 0
    return values[possible], table[possible, 0]


def spelt(resolved: Any) -> str:
    """Such as "2d6 + 1"."""
    if not isinstance(resolved, Formula):
        return show(whole(resolved))
    parts = [spelt(part) for part in resolved.arguments]
    if isinstance(resolved.function, Die):
        return resolved.function.spelt(f"({parts[0]})" if has_dice(resolved.arguments[0]) else parts[0])
    if resolved.function is multiply:
        parts = [f"({part})" if " " in part else part for part in parts]
    if resolved.function in _SIGNS:
        return f" {_SIGNS[resolved.function]} ".join(parts).replace("+ −", "− ")
    values, _ = chances_of(resolved)
    return f"{show(int(values[0]))} to {show(int(values[-1]))}"

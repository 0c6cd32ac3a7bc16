"""Reads the rolls that stats hold, such as a weapon's damage of "D6+1"."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from armybuilder.rules.errors import InputError
from armybuilder.rules.figures import doubt_about, is_dash, read_printed
from armybuilder.rules.model.dice import MAX_SIDES, Die
from armybuilder.rules.model.measures import Amount
from armybuilder.rules.model.terms import Term

from .parser import parse

_RANGE = re.compile(r"(\d{1,4}) *(?:[-–−]|to) *(\d{1,4})(?![\w.])")
_USUAL_SIDES = (6, 10, 8, 4, 3, 12, 20)


class _NoNames(NamedTuple):
    known: Collection[str] = ()
    lookups: Collection[str] = ()
    terms: Mapping[str, Term] = {}

    def meaning(self, name: str, lookup: str | None = None) -> Amount:
        raise KeyError(name)


@lru_cache(maxsize=1024)
def read_roll(name: str, text: str, own_dice: tuple[tuple[str, Die], ...] = ()) -> Amount:
    """A number or dice. `name` is the stat's, for the error."""
    if not text or is_dash(text):
        return 0
    if printed := read_printed(text):
        return printed.number
    try:
        reading = parse(text, _NoNames(), dice=dict(own_dice))
        if not reading.guesses and not isinstance(reading.amount, str):
            return reading.amount
    except InputError:
        pass
    raise InputError(f"{name} must be a number or dice such as 1d8 or 2d6+1, not “{text}”.{_dice_for(text)}")


def doubt_about_roll(text: str) -> str:
    """A sentence if what should be a number or dice is a range, such as "1-6", or a pair, such as "1/2"."""
    dice = _dice_for(text)
    if dice and "to" not in text:
        return f"“{text}” is worked out as a subtraction, not rolled.{dice}"
    if re.fullmatch(r"\d+( *[-–−/] *\d+)+", text):
        return f"“{text}” is worked out as arithmetic. Give one number or dice, or else put it in brackets."
    return doubt_about(text)


def _dice_for(text: str) -> str:
    """A sentence to append, with the dice that span the range with which the text begins."""
    found = _RANGE.match(text)
    least, most = map(int, found.groups()) if found else (0, 0)
    sides = most - least + 1
    if least > 1 and most / least in _USUAL_SIDES:
        return f" Did you mean {least}d{most // least}?"
    if 1 < sides <= MAX_SIDES:
        return f" Did you mean d{sides}{f'{least - 1:+}' if least != 1 else ''}?"
    return ""

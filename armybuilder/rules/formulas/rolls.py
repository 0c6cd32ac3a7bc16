"""Reads the rolls that stats hold, such as a weapon's damage of "D6+1"."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from armybuilder.rules.errors import InputError
from armybuilder.rules.figures import is_dash, read_printed
from armybuilder.rules.model.dice import Die
from armybuilder.rules.model.measures import Amount
from armybuilder.rules.model.terms import Term

from .parser import parse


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
    raise InputError(f"{name} must be a number or dice such as 1d8 or 2d6+1, not “{text}”.")

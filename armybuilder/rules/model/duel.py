"""What a game says about its dice. A script is plain data, so that it can be sent to another process."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from armybuilder.rules.errors import InputError
from armybuilder.rules.figures import is_dash
from armybuilder.rules.words import Value

from .measures import Amount, Query, queries_in
from .terms import Setting

ENEMY = "enemy"
MAX_SIDES = 100

_DICE = re.compile(r"(\d{0,4})d(\d{1,4})([+-]\d{1,4})?|([+-]?\d{1,4})")


class Name(NamedTuple):
    """A word in a formula: something of the side that rolls, or of its enemy."""

    id: str
    of_enemy: bool = False

    @classmethod
    def of(cls, query: Query) -> Name:
        return cls(query.field.key, query.scope == ENEMY)


def names_in(amount: Amount) -> Iterator[Name]:
    return map(Name.of, queries_in(amount))


@dataclass(frozen=True)
class Expression:
    """A formula of the dice, whose names have been checked."""

    text: str
    amount: Amount = field(compare=False)
    names: frozenset[Name] = frozenset()
    meaning: str = ""  # stands for `amount` as a key of caches, being far quicker to hash

    @classmethod
    def of(cls, text: str, amount: Amount) -> Expression:
        return cls(text, amount, frozenset(names_in(amount)), repr(amount))


ZERO, ONE = Expression.of("0", 0), Expression.of("1", 1)


def read_dice(name: str, text: Value) -> tuple[int, int, int]:
    """How many dice, their sides, and what is added, from a stat such as "2d6+1"."""
    if is_dash(str(text)):
        return 0, 1, 0
    found = _DICE.fullmatch(str(text or 0).lower().replace(" ", "").replace("−", "-"))
    if found and found[4]:
        return 0, 1, int(found[4])
    if found and int(found[1] or 1) <= 100 and 1 <= int(found[2]) <= MAX_SIDES:
        return int(found[1] or 1), int(found[2]), int(found[3] or 0)
    raise InputError(
        f"{name} must be a number or dice such as 1d8 or 2d6+1 "
        f"(up to 100 dice of 1 to {MAX_SIDES} sides), not “{text}”."
    )


@dataclass(frozen=True)
class Throw:
    """`count` dice of `sides`, or those that the text stat `stat` holds, and `plus`."""

    plus: Expression = ZERO
    count: Expression = ZERO
    sides: int = 1
    stat: str = ""


@dataclass(frozen=True)
class Check:
    """A roll to pass: against a number or, if `target` has dice, against the enemy's roll."""

    name: str
    throw: Throw
    target: Throw
    kind: Literal["at-least", "at-most", "against"] = "at-least"
    when: Expression = ONE
    re_roll: Expression = ZERO
    critical: Expression | None = None
    fumble: Expression | None = None
    save: bool = False
    pool: Expression | None = None
    re_roll_passes: Expression = ZERO

    @property
    def re_rolls(self) -> bool:
        return self.re_roll != ZERO or self.re_roll_passes != ZERO


@dataclass(frozen=True)
class Action:
    name: str
    when: Expression
    spend: tuple[tuple[str, int], ...]
    amount: Throw  # healed, or dealt by each attack that gets through


@dataclass(frozen=True)
class Attack(Action):
    attacks: Throw
    steps: tuple[Check, ...]
    critical: Throw | Literal["most"] | None
    by_weapon: bool


@dataclass(frozen=True)
class Script:
    """A duel that is written in YAML."""

    strength: Expression
    attacks: tuple[Attack, ...]
    heal: Action | None
    morale: Check | None
    order: Literal["in-turn", "alternating", "together"]
    initiative: Throw | None
    ties_together: bool
    every_round: bool
    labels: tuple[tuple[str, str], ...]  # each id that it reads, with its name
    of_weapon: frozenset[str] = frozenset()  # those of them that only a weapon has
    modifiers: frozenset[str] = frozenset()  # those that are only ever added to a roll, so that 0 is none


@dataclass(frozen=True)
class BattleRules:
    leaders: str = ""  # an army that loses all of these has lost
    followers: bool = False  # and so has one that loses all the rest
    joining: str = ""
    joined: str = ""
    after_losing: tuple[tuple[str, str], ...] = ()  # a kind of unit, and the condition that its loss brings
    panic_after: tuple[str, ...] = ()
    panic: Check | None = None


@dataclass(frozen=True)
class DuelRules:
    dice: str | Script  # the id of a Python class, or the dice themselves
    settings: Mapping[str, Setting] = field(default_factory=dict)
    conditions: Mapping[str, Setting] = field(default_factory=dict)
    distances: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)
    not_modelled: Mapping[str, Expression] = field(default_factory=dict)  # each with when it is in play
    blank: Mapping[str, Amount] | None = None  # the stats of a side that names no unit, if there may be one
    battle: BattleRules = BattleRules()
    panel: tuple[str, ...] = ()  # the units that every other is weighed against

"""What the names in a script mean for one side at one moment, and its rolls and tests."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass, field, is_dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from armybuilder.combat.model.dice import Dice
from armybuilder.combat.model.fighter import Weapon
from armybuilder.combat.model.state import Key
from armybuilder.combat.rolls.roll import Column, Roll, Rule
from armybuilder.rules.model.duel import Check, Expression, Name, Throw, read_dice

from .expressions import column_of

FAILED = 0  # of a test


class Grade(NamedTuple):
    """How well a test went. A fold gives one number, so the three facts travel packed as one."""

    passed: Column
    critical: Column
    margin: Column

    def packed(self) -> Column:
        return self.passed * (1 + self.critical + 2 * self.margin)

    @classmethod
    def unpack(cls, packed: Column) -> Grade:
        margin, critical = np.divmod(np.maximum(packed - 1, 0), 2)
        return cls(packed != FAILED, critical, margin)


def flipped(names: Collection[Name]) -> frozenset[Name]:
    return frozenset(Name(id, not of_enemy) for id, of_enemy in names)


@lru_cache(maxsize=1024)
def names_read(part: Hashable) -> frozenset[Name]:
    """All that a part of a script reads, as seen by the side whose turn it is."""
    if isinstance(part, Expression):
        return part.names
    inner = part if isinstance(part, tuple) else vars(part).values() if is_dataclass(part) else ()
    names = frozenset[Name]().union(*map(names_read, inner))
    if isinstance(part, Check):
        names |= flipped(names_read(part.target)) if part.kind == "against" else set()
        return flipped(names) if part.save else names
    return names


@dataclass(frozen=True)
class Scope:
    dice: Dice
    side: int
    counters: Mapping[Key, Column]
    words: Mapping[str, Column] = field(default_factory=dict)  # such as "margin", which belong to no side
    weapon: tuple[int, Weapon] | None = None  # the one in use, and whose it is

    @property
    def enemy(self) -> Scope:
        return replace(self, side=1 - self.side)

    def knowing(self, **words: Column) -> Scope:
        return replace(self, words={**self.words, **words})

    def look_up(self, name: Name) -> Any:
        side, id = self.side ^ name.of_enemy, name.id
        fighter = self.dice.fighters[side]
        if id in self.words:
            return self.words[id]
        if (side, id) in self.counters:
            return self.counters[side, id]
        if id == "full":
            return self.dice.strength(fighter)
        if id in self.dice.settings:
            return self.dice.settings[id]
        if self.weapon and self.dice.script and id in self.dice.script.of_weapon:
            return self.weapon[1][id]
        if self.weapon and self.weapon[0] == side:
            return self.weapon[1][id] or fighter[id]
        return fighter[id]

    def values(self, expression: Expression) -> dict[Name, Any]:
        return {name: self.look_up(name) for name in expression.names}

    def __call__(self, expression: Expression) -> Column:
        return column_of(expression, self.values(expression))

    def bind(self, rule: Rule, names: Collection[Name]) -> tuple[Rule, list[Column]]:
        """`rule(roll, scope, ...)` and the columns that it reads, in the form that folds and repeats take."""
        keys = [key for key in self.counters if Name(key[1], key[0] != self.side) in names]
        words = [word for word in self.words if Name(word) in names or Name(word, True) in names]

        def bound(roll: Roll, *columns: Column) -> Column:
            given = iter(columns)
            counters = {key: next(given) for key in keys}
            return rule(roll, replace(self, counters=counters, words={w: next(given) for w in words}), *given)

        return bound, [*(self.counters[key] for key in keys), *(self.words[word] for word in words)]

    def fold(self, roll: Roll, rule: Rule, part: Hashable, *more: Column) -> Column:
        """`part` is the part of the script that the rule carries out."""
        bound, columns = self.bind(rule, names_read(part))
        return roll.fold(bound, *columns, *more)

    def repeat(self, roll: Roll, times: Column, rule: Rule, part: Hashable, *more: Column) -> Column:
        bound, columns = self.bind(rule, names_read(part))
        return roll.repeat(times, bound, *columns, *more)

    def label(self, name: str) -> str:
        return f"{self.dice.names[self.side]}, {name}"

    def parts(self, throw: Throw) -> tuple[Column, int, Column]:
        """How many dice, their sides, and what is added."""
        if not throw.stat:
            return np.maximum(self(throw.count), 0), throw.sides, self(throw.plus)
        assert self.dice.script
        count, sides, plus = read_dice(
            dict(self.dice.script.labels)[throw.stat], self.look_up(Name(throw.stat))
        )
        return count, sides, plus + self(throw.plus)

    def throw(self, roll: Roll, name: str, throw: Throw, where: Column = 1) -> Column:
        count, sides, plus = self.parts(throw)
        total = roll.total(self.label(name), count * where, sides) + plus
        roll.note((count * where > 0) & (plus != 0), "total {}", total)
        return total * where

    def test(self, roll: Roll, check: Check, margins: bool = False) -> Column:
        """One attempt, and a second if it may re-roll. A packed Grade with `margins`, or else 1 or 0."""
        count, sides, plus = self.parts(check.throw)
        better = -1 if check.kind == "at-most" else 1
        if check.kind == "against":
            target = self.enemy.throw(roll, check.name, check.target) + 1
        else:
            target = self(check.target.plus)

        def attempt(where: Column, name: str) -> tuple[Column, Column]:
            shown = roll.total(self.label(name), count * where, sides)
            margin = better * (shown + plus - target)
            critical = check.critical is not None and better * (shown - self(check.critical)) >= 0
            fumble = check.fumble is not None and better * (shown - self(check.fumble)) <= 0
            passed = ((margin >= 0) & np.logical_not(fumble) | critical) * where
            roll.note(where & (plus != 0), "total {}", shown + plus)
            roll.note(where, "needs {} or {}", target, "more" if better > 0 else "less")
            roll.note(where, "{}", np.where(critical, "critical", np.where(passed, "passed", "failed")))
            margin = np.maximum(margin + (check.kind == "against"), 0)
            return shown, Grade(passed, critical, margin).packed() if margins else passed * 1

        shown, result = attempt(True, check.name)
        if check.re_rolls:
            seen = self.knowing(roll=shown)
            wanted: Column = np.where(result == FAILED, seen(check.re_roll), seen(check.re_roll_passes))
            again = wanted != 0
            result = np.where(again, attempt(again, f"{check.name} (re-roll)")[1], result)
        return result

    def plain_need(self, check: Check) -> tuple[Column, int] | None:
        """The face to reach and the die, if the test is no more than that. A pool of such is one throw."""
        count, sides, plus = self.parts(check.throw)
        if check.kind != "at-least" or check.re_rolls or np.any(count != 1):
            return None
        need = self(check.target.plus) - plus
        need = need if check.fumble is None else np.maximum(need, self(check.fumble) + 1)
        return need if check.critical is None else np.minimum(need, self(check.critical)), sides

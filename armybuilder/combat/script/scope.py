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
from armybuilder.combat.rolls.notation import chances_of, plain_dice, resolve, split
from armybuilder.combat.rolls.notation import throw as thrown
from armybuilder.combat.rolls.roll import Column, Roll, Rule
from armybuilder.rules import InputError
from armybuilder.rules.formulas.rolls import read_roll
from armybuilder.rules.model.dice import has_dice
from armybuilder.rules.model.duel import ROLL, Check, Expression, Name, Throw
from armybuilder.rules.model.measures import Query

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
        return part.names | {Name("left", name.of_enemy) for name in part.names if name.id == "models-left"}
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
            return self.dice.full(fighter)
        if id == "models-left" and (side, "left") in self.counters:
            return fighter.living(self.counters[side, "left"])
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

    def parts(self, throw: Throw) -> tuple[Any, Column]:
        """Its dice, ready to throw, and what is added to them."""
        try:
            dice, plus = split(resolve(throw.dice.amount, self._answer))
        except ArithmeticError as error:
            raise InputError(f"The duel's roll “{throw.dice.text}” cannot be worked out: {error}.") from None
        return dice, plus + self(throw.plus)

    def _answer(self, query: Query) -> Any:
        value, script = self.look_up(Name.of(query)), self.dice.script
        if script and query.field.kind == ROLL and isinstance(value, str):
            return read_roll(dict(script.labels)[query.field.key], value, script.own_dice)
        return value

    def most(self, throw: Throw) -> Column:
        """The most that a roll can give."""
        dice, plus = self.parts(throw)
        plain = plain_dice(dice)
        return (plain[0] * plain[1] if plain else int(chances_of(dice)[0][-1])) + plus

    def throw(self, roll: Roll, name: str, throw: Throw, where: Column = 1) -> Column:
        dice, plus = self.parts(throw)
        total = thrown(roll, self.label(name), dice, where) + plus
        roll.note(has_dice(dice) & (where > 0) & (plus != 0), "total {}", total)
        return total * where

    def test(self, roll: Roll, check: Check, margins: bool = False) -> Column:
        """One attempt, and a second if it may re-roll. A packed Grade with `margins`, or else 1 or 0."""
        critical, margin = self._tried(roll, check)
        passed = margin >= 0
        beaten_by = np.maximum(margin + (check.kind == "against"), 0)
        return Grade(passed, critical, beaten_by).packed() if margins else passed * 1

    def _tried(self, roll: Roll, check: Check) -> tuple[Column, Column]:
        """Whether it is critical, and its margin, which is under 0 just when it fails."""
        dice, plus = self.parts(check.throw)
        better = -1 if check.kind == "at-most" else 1
        if check.kind == "against":
            target = self.enemy.throw(roll, check.name, check.target) + 1
        else:
            target = self(check.target.plus)

        def attempt(where: Column, name: str) -> tuple[Column, Column, Column]:
            shown = thrown(roll, self.label(name), dice, where)
            margin = better * (shown + plus - target)
            critical = check.critical is not None and better * (shown - self(check.critical)) >= 0
            fumble = check.fumble is not None and better * (shown - self(check.fumble)) <= 0
            passed = (margin >= 0) & np.logical_not(fumble) | critical
            if roll.keeps_log:
                roll.note(where & (plus != 0), "total {}", shown + plus)
                roll.note(where, "needs {} or {}", target, "more" if better > 0 else "less")
                roll.note(where, "{}", np.where(critical, "critical", np.where(passed, "passed", "failed")))
            return shown, critical, np.where(passed, np.maximum(margin, 0), np.minimum(margin, -1))

        shown, critical, margin = attempt(True, check.name)
        if check.re_rolls:
            seen = self.knowing(roll=shown)
            wanted: Column = np.where(margin < 0, seen(check.re_roll), seen(check.re_roll_passes))
            _, second_critical, second = attempt(wanted != 0, f"{check.name} (re-roll)")
            return np.where(wanted, second_critical, critical), np.where(wanted, second, margin)
        return critical, margin

    def shortfall(self, roll: Roll, check: Check) -> Column:
        """By how much a test is failed, after any re-roll: at least 1, or 0 if it is passed."""
        return -np.minimum(self._tried(roll, check)[1], 0)

    def plain_need(self, check: Check) -> tuple[Column, int] | None:
        """The face to reach and the die, if the test is no more than that. A pool of such is one throw."""
        dice, plus = self.parts(check.throw)
        count, sides = plain_dice(dice) or (0, 0)
        if check.kind != "at-least" or check.re_rolls or np.any(count != 1):
            return None
        need = self(check.target.plus) - plus
        need = need if check.fumble is None else np.maximum(need, self(check.fumble) + 1)
        return need if check.critical is None else np.minimum(need, self(check.critical)), sides

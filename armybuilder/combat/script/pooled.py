"""An attack on a side that is one pool of strength: its damage is simply added up."""

from functools import partial

import numpy as np

from armybuilder.combat.rolls.roll import Column, Roll
from armybuilder.rules.model.dice import has_dice
from armybuilder.rules.model.duel import ONE, Attack, Check, Name

from .scope import Grade, Scope, names_read


def take_test(check: Check, roll: Roll, scope: Scope) -> Column:
    return (scope.enemy if check.save else scope).test(roll, check)


def damage_of(attack: Attack, most: int, roll: Roll, scope: Scope, able: Column) -> Column:
    count = np.maximum(scope.throw(roll, f"{attack.name}, attacks", attack.attacks, able), 0)
    if attack.critical or Name("margin") in names_read(attack):
        first = attack.steps[0]
        count = count * np.where(scope(first.when), np.maximum(scope(first.pool or ONE), 0), 1)
        total = scope.repeat(roll, count, partial(_graded_attack, attack, most), attack)
    else:
        total = _wounds(attack, most, roll, scope, _survivors(attack.steps, roll, scope, count), False)
    return np.minimum(total, most)


def _graded_attack(attack: Attack, most: int, roll: Roll, scope: Scope) -> Column:
    """One attack whose damage depends on how well it passes its first step."""
    first, margins = attack.steps[0], Name("margin") in names_read(attack)

    def grade(roll: Roll, scope: Scope) -> Column:
        if not np.any(taken := scope(first.when)):
            return 1
        result = np.where(taken, scope.test(roll, first, margins=True), 1)
        return result if margins else Grade.unpack(result)._replace(margin=0).packed()

    passed, critical, margin = Grade.unpack(scope.fold(roll, grade, first))
    count = _survivors(attack.steps[1:], roll, scope, passed * 1)
    return _wounds(attack, most, roll, scope.knowing(margin=margin), count, critical)


def _survivors(steps: tuple[Check, ...], roll: Roll, scope: Scope, count: Column) -> Column:
    """How many of `count` attacks get through these steps. Each is folded in with those before it."""

    def last_step(roll: Roll, scope: Scope, count: Column) -> Column:
        check, count = steps[-1], _survivors(steps[:-1], roll, scope, count)
        roller = scope.enemy if check.save else scope
        taken, pool = roller(check.when) != 0, np.maximum(roller(check.pool or ONE), 0)
        tries = taken * pool * ((count > 0) if check.save and check.pool else count)
        if plain := roller.plain_need(check):
            passes = roll.successes(roller.label(check.name), tries, *plain)
        else:
            passes = scope.repeat(roll, tries, partial(take_test, check), check)
        return np.maximum(count - passes, 0) if check.save else np.where(taken, passes, count)

    return scope.fold(roll, last_step, steps, count) if steps else count


def _wounds(attack: Attack, most: int, roll: Roll, scope: Scope, count: Column, critical: Column) -> Column:
    def one(roll: Roll, scope: Scope, critical: Column) -> Column:
        damage = scope.throw(roll, "Damage", attack.amount, 1 - critical)
        if attack.critical == "most":
            damage = damage + critical * scope.most(attack.amount)
        elif attack.critical:
            damage = damage + scope.throw(roll, "Critical damage", attack.critical, critical)
        return np.clip(damage, 0, most)

    dice, plus = scope.parts(attack.amount)
    if not attack.critical and not has_dice(dice):
        return count * np.maximum(plus, 0)
    return scope.repeat(roll, count, one, (attack.amount, attack.critical), critical * 1)

"""What happens when a unit takes an action. Nothing here chooses."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce
from operator import or_

import numpy as np

from armybuilder.combat.model.fighter import Fighter
from armybuilder.combat.model.state import Side
from armybuilder.combat.rolls.roll import Column, ReusableRule, Roll

from .actions import ATTACK, HEAL, UnitAction

MELEE = ("infantry", "scout", "astral-construct")
BACKSTAB = 3

Taken = Mapping[UnitAction, Column]  # the fights in which each action is taken. A fight has at most one


def resolve(roll: Roll, taken: Taken, me: Side, foe: Side, distance: Column) -> None:
    """Carry out the actions. All the blows are one roll, since a fight has only one of them."""
    for action, where in taken.items():
        if action is not ATTACK:
            me[action.id] = me[action.id] - where
            roll.note(where, "{} uses {}", me.name, action.name)
    if HEAL in taken:
        me.lose(-(me.full // 2) * taken[HEAL])
    blows = {action: where for action, where in taken.items() if action is not HEAL}
    backstab = BACKSTAB * (me["hidden"] | flanks(me.fighter))
    bonus = sum((where * action.bonus for action, where in blows.items() if action.bonus), backstab)
    strike(roll, "attack", me, foe, where=reduce(or_, blows.values(), False), bonus=bonus, numbers=me.left)
    if ATTACK in taken:
        _counter(roll, me, foe, taken[ATTACK] & (distance <= foe["range"]))


def _counter(roll: Roll, attacker: Side, target: Side, where: Column) -> None:
    if not may_counter(attacker.fighter, target.fighter):
        return
    numbers = target.was
    if counters_late(attacker.fighter, target.fighter):
        numbers = target.left
    elif attacker["stealth"] and np.any(attacker["hidden"]):
        numbers = np.where(attacker["hidden"], target.left, target.was)
    bonus = BACKSTAB if flanks(target.fighter) else 0
    strike(roll, "counter", target, attacker, where=where & (numbers > 0), bonus=bonus, numbers=numbers)


def may_counter(attacker: Fighter, target: Fighter) -> bool:
    return not (target["no-melee-counter"] and any(attacker[kind] for kind in MELEE))


def counters_late(attacker: Fighter, target: Fighter) -> bool:
    """Whether the counter is struck with only the Numbers that the attack has left."""
    return bool(attacker["first-strike"] or target["heavy-armor"])


def strike(
    roll: Roll, kind: str, me: Side, foe: Side, *, where: Column, bonus: Column, numbers: Column
) -> None:
    """One blow: an attack, a counter, a spell or a Barrage."""
    rule = _RollForce(f"{me.name}, {kind}", me["critical"], foe.name, foe["evade"])
    force = roll.fold(rule, where, me["attack"] - foe["defense"] + bonus)
    damage = damage_of(force, numbers, foe["heavy-armor"])
    roll.note(where, "{} deals {} damage", me.name, damage)
    if foe["heavy-armor"]:
        roll.note(damage, "{} has Heavy Armor, which has halved it", foe.name)
    foe.lose(damage)


@dataclass(frozen=True)
class _RollForce(ReusableRule):
    label: str
    critical: bool
    target: str
    evades: bool

    def __call__(self, roll: Roll, *columns: Column) -> Column:
        where, edge = columns
        die = roll.total(self.label, where, 6)
        margin = margin_of(die, edge)
        roll.note(margin, "margin {}", margin)
        force = _doubled_on_a_six(margin, die) if self.critical else margin
        if self.evades:
            evaded = roll.total(f"{self.target}, Evade on a 1", force > 0, 5) == 1
            roll.note(evaded, "evaded")
            force = force * (1 - evaded)
        return force


def recover(roll: Roll, me: Side, foe: Side) -> None:
    if me["recovery"]:
        before = me.left
        me.lose(-(me.full // 10) * ((me.left > 0) & (foe.left > 0)))
        roll.note(me.left > before, "{} regains {} by Recovery", me.name, me.left - before)


def flanks(fighter: Fighter) -> bool:
    return bool(fighter["flanking"] and fighter["backstab"])


def margin_of(die: Column, edge: Column) -> Column:
    """A 1 does nothing, and a 6 always does something."""
    return np.maximum(die + edge, die == 6) * (die > 1)


def force_of(die: Column, edge: Column, critical: bool) -> Column:
    """The margin, doubled by a Critical. `edge` is Attack less Defense."""
    margin = margin_of(die, edge)
    return _doubled_on_a_six(margin, die) if critical else margin


def _doubled_on_a_six(margin: Column, die: Column) -> Column:
    return margin * (1 + (die == 6))


def damage_of(force: Column, numbers: Column, armored: bool) -> Column:
    """Rounded down once, to no less than 1."""
    return np.maximum(force * numbers // (20 if armored else 10), force > 0)

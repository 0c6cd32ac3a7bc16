"""How a unit that nobody commands moves and chooses, when it has one enemy on an open line."""

import numpy as np

from armybuilder.combat.model.state import Side
from armybuilder.combat.rolls.roll import Column

from .actions import ATTACK, BARRAGE, HEAL, SPELLS, SPOTTED, UnitAction, knows, may_take

PREFERENCE = (HEAL, *SPELLS, ATTACK, BARRAGE)


def stride(me: Side, foe: Side, distance: Column) -> Column:
    """How far it walks: until the enemy is within its Range and, if hidden, near enough to be spotted."""
    goal = me["range"] - foe["hidden"] * max(0, me["range"] - SPOTTED)
    return np.maximum(np.minimum(distance - goal, me["move"]), 0)


def choose(me: Side, foe: Side, distance: Column) -> dict[UnitAction, Column]:
    """The fights in which it takes each action: the first that is allowed and wise."""
    undecided = np.ones(np.shape(distance), bool)
    taken = {}
    for action in PREFERENCE:
        if knows(me, action):
            taken[action] = undecided & _is_wise(action, me, foe, distance)
            undecided = undecided & ~taken[action]
    return taken


def _is_wise(action: UnitAction, me: Side, foe: Side, distance: Column) -> Column:
    if action is HEAL:
        return may_take(HEAL, me, me, 0) & (2 * me.left <= me.full)
    allowed = may_take(action, me, foe, distance)
    return allowed & (distance > action.blast) if action.blast else allowed  # or it would strike itself

"""What one round of attacks does to its target's morale."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from armybuilder.combat.model.dice import Position
from armybuilder.combat.model.state import LEFT, SECOND, Fight
from armybuilder.combat.rolls.exact import Branching
from armybuilder.combat.rolls.roll import Column
from armybuilder.rules.model.duel import OUT

from .dice import Scripted


class MoraleOdds(NamedTuple):
    tested: float
    results: Mapping[str, float]  # the chance in all of OUT, and of each state


def morale_after(dice: Scripted, damage: Mapping[int, float]) -> MoraleOdds:
    """For the second side, from the chance of each amount of damage. The dice must have `morale`."""
    start, roll = dice.tracks[LEFT[SECOND]].start, Branching(len(damage))
    left, chances = start - np.array(list(damage)), np.array(list(damage.values()))
    fight = Fight(dice, Position.start(dice).state(len(left)) | {LEFT[SECOND]: left}, roll)
    attacker, target = fight.sides
    target.was = np.full(len(left), start)

    def chance(happens: Column) -> float:
        weights, where = np.broadcast_arrays(roll.weight * chances, happens)
        return float(weights[where != 0].sum())

    tested = chance(dice.must_test(fight, target, first_round=True)[1])
    dice.test_morale(fight, target, attacker, first_round=True)
    fled = (target.left == 0) & (left > 0)
    ends = [result.becomes for result in dice.script.morale_results] or [OUT]
    return MoraleOdds(tested, {end: chance(fled if end == OUT else target[end]) for end in ends})

"""Whether an army's leaders fight in front, or keep out of harm's way."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from armybuilder.combat.duel.duel import DiceSetup
from armybuilder.combat.model.fighter import Fighter
from armybuilder.combat.model.results import Progress
from armybuilder.combat.model.state import FIRST, SECOND
from armybuilder.combat.rolls.roll import Column
from armybuilder.combat.rolls.sampled import Sampled
from armybuilder.rules.model.duel import BattleRules

from .batch import ROUNDS, BattleBatch

REHEARSALS = 800  # of each pair of plans
PLANS = list(product((False, True), repeat=2))  # whether each army's leaders are in front


def leaders_in_front(
    setup: DiceSetup, rules: BattleRules, armies: Sequence[Sequence[Fighter]], progress: Progress
) -> tuple[bool, bool]:
    """For each army, whether they do better there, supposing the worst of what the enemy's will do.

    Neither the user's seed nor the order of the armies sways the choice.
    """
    has_choice = [len({bool(fighter[rules.leaders]) for fighter in army}) > 1 for army in armies]
    if not any(has_choice):
        return False, False
    names = [repr([(f.values, f.groups, f.price) for f in army]) for army in armies]
    if names[FIRST] > names[SECOND]:
        second, first = leaders_in_front(setup, rules, armies[::-1], progress)
        return first, second
    leads = _rehearse(setup, rules, armies, progress)
    if armies[FIRST] == armies[SECOND]:
        leads = (leads - leads.T) / 2
    first, second = (bool(own.min(axis=1).argmax()) for own in (leads, -leads.T))
    return first and has_choice[FIRST], second and has_choice[SECOND]


def _rehearse(
    setup: DiceSetup, rules: BattleRules, armies: Sequence[Sequence[Fighter]], progress: Progress
) -> Column:
    """The first army's wins less its losses: a row for each of its plans, a column for each enemy plan."""
    roll, plans = Sampled(np.random.default_rng(0)), np.repeat(PLANS, REHEARSALS, axis=0)
    batch = BattleBatch(setup, rules, armies, len(plans), roll)
    first, second = batch.armies
    first.in_front, second.in_front = plans.T
    batch.fight(ROUNDS, progress)
    leads = second.beaten() * 1 - first.beaten()
    return leads.reshape(2, 2, REHEARSALS).mean(axis=2)

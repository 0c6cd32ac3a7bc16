"""How many of a unit it takes to fight a fixed force to a standstill."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from armybuilder.combat.duel.duel import DiceSetup
from armybuilder.combat.model.fighter import Fighter
from armybuilder.combat.model.results import Progress
from armybuilder.combat.rolls.roll import Column
from armybuilder.combat.rolls.sampled import Sampled
from armybuilder.rules.model.duel import BattleRules

from .batch import BattleBatch

ROUNDS = 12
MOST = 40  # past so many copies, the number is extrapolated
HOPELESS = -0.99  # a force that is wiped out without doing harm never breaks even
SIZES = 7  # of its force, fought side by side
TRIALS = 280  # of all sizes together, for each side going first


@dataclass(frozen=True)
class Trial:
    setup: DiceSetup
    rules: BattleRules
    unit: Fighter
    panel: Sequence[Fighter]
    guess: float  # where the search starts
    seed: int


def break_even(trial: Trial, progress: Progress) -> float:
    """The number at which both sides expect to keep the same share of their strength. It may be infinite."""
    roll = Sampled(np.random.default_rng(trial.seed))
    leads, guess = {0: -1.0}, trial.guess
    while True:
        sizes = np.unique(np.clip(np.round(guess * np.geomspace(0.64, 1.5, SIZES)), 1, MOST).astype(int))
        sizes = np.union1d(sizes, [max(1, math.floor(guess)), min(MOST, math.floor(guess) + 1)])
        leads |= dict(zip(sizes.tolist(), _leads(trial, sizes, roll, progress).tolist(), strict=True))
        enough = min((size for size, lead in leads.items() if lead > 0), default=None)
        if enough is None:
            if leads[max(leads)] < HOPELESS:
                return math.inf
            if MOST in leads:
                return MOST / (1 + leads[MOST])
            guess = min(MOST, max(leads) * (2 if leads[max(leads)] < -0.5 else 1.3))
            continue
        short = max(size for size in leads if size < enough)
        guess = short + (enough - short) * leads[short] / (leads[short] - leads[enough])
        if enough - short <= max(1, guess / 4):
            return guess


def _leads(trial: Trial, sizes: Column, roll: Sampled, progress: Progress) -> Column:
    """For each size of force, the share of its strength that it keeps, less the panel's."""
    each = 2 * (TRIALS // len(sizes))
    # No unit is a leader here, and the missing copies are no loss.
    rules = BattleRules(joining=trial.rules.joining, joined=trial.rules.joined)
    batch = BattleBatch(trial.setup, rules, ([trial.unit] * sizes[-1], trial.panel), each * len(sizes), roll)
    own, panel = batch.armies
    present = sizes.repeat(each)
    own.left *= np.arange(sizes[-1])[:, None] < present
    batch.fight(ROUNDS, lambda _: progress(0))
    kept = [(fought.left / np.maximum(fought.full, 1)[:, None]).sum(axis=0) for fought in (own, panel)]
    return (kept[0] / present - kept[1] / len(trial.panel)).reshape(-1, each).mean(axis=1)

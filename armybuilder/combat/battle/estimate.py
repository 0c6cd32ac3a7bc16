"""A whole battle, estimated without a map by fighting it many times over."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from armybuilder.combat.duel.duel import DiceSetup
from armybuilder.combat.model.fighter import Fighter
from armybuilder.combat.model.results import Progress, margin_of, part_of
from armybuilder.combat.rolls.sampled import Sampled
from armybuilder.rules.model.duel import BattleRules
from armybuilder.rules.model.terms import Term

from .batch import ROUNDS, BattleBatch
from .leading import leaders_in_front

__all__ = ["POLICY", "ROUNDS", "BattleOdds", "fight_battle"]

BATCH = 20_000  # battles fought at once. It is even, so that each army goes first in exactly half

POLICY = (
    "An estimate without a map. A coin decides who goes first. Units pair off, the dearest first, and fight "
    "until one is out; each new fight starts from the chosen conditions, but ground gained by advancing is "
    "kept. Units with no opponent spread out over the fights, from the flank. Leaders whose loss ends the "
    "battle fight in front if their army wins more often that way, and are otherwise engaged last. "
    f"After {ROUNDS} rounds it is a draw."
)


@dataclass(frozen=True)
class BattleOdds:
    first: float
    second: float
    draw: float
    trials: int
    survival: Sequence[Sequence[float]]  # for each army, the share of battles that each unit survives
    strength_left: Sequence[Sequence[float]]  # and the share of its strength that it keeps, on average
    leaders_in_front: Sequence[bool] = (False, False)  # for each army; or else they keep back

    @property
    def margin(self) -> float:
        return margin_of(self.trials)


def fight_battle(
    setup: DiceSetup,
    rules: BattleRules,
    armies: Sequence[Sequence[Fighter]],
    seed: int,
    margin: float,
    progress: Progress,
) -> BattleOdds:
    Term("margin", "The margin, in points,", "decimal", min=0.1, max=25).read(f"{100 * margin:f}")
    trials = math.ceil((margin_of(1) / margin) ** 2 / 200) * 200
    sizes = [min(BATCH, trials - done) for done in range(0, trials, BATCH)]
    roll = Sampled(np.random.default_rng(abs(seed)))
    parts = len(sizes) + 1
    in_front = leaders_in_front(setup, rules, armies, part_of(progress, 0, parts))
    wins = [0, 0]
    survived, kept = ([np.zeros(len(army)) for army in armies] for _ in range(2))
    for at, size in enumerate(sizes, 1):
        batch = BattleBatch(setup, rules, armies, size, roll)
        for side, fought in enumerate(batch.armies):
            fought.in_front[:] = in_front[side]
        batch.fight(ROUNDS, part_of(progress, at, parts))
        for side, fought in enumerate(batch.armies):
            wins[side] += int((batch.armies[1 - side].beaten() & ~fought.beaten()).sum())
            survived[side][fought.ranking] += (fought.left > 0).sum(axis=1)
            kept[side][fought.ranking] += fought.left.sum(axis=1) / np.maximum(fought.full, 1)
    return BattleOdds(
        first=wins[0] / trials,
        second=wins[1] / trials,
        draw=(trials - sum(wins)) / trials,
        trials=trials,
        survival=[(total / trials).tolist() for total in survived],
        strength_left=[(total / trials).tolist() for total in kept],
        leaders_in_front=in_front,
    )

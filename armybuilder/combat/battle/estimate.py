"""A whole battle, estimated without a map by fighting it many times over."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from armybuilder.combat.duel.duel import DiceSetup
from armybuilder.combat.model.dice import BOTH
from armybuilder.combat.model.fighter import Fighter
from armybuilder.combat.model.results import Progress, margin_of, part_of
from armybuilder.combat.rolls.roll import Sampled
from armybuilder.rules.model.duel import BattleRules
from armybuilder.rules.model.terms import Term

from .batch import BattleBatch

ROUNDS = 50
BATCH = 20_000  # battles fought at once

POLICY = (
    "An estimate without a map. A coin decides who goes first. Units pair off, the dearest first, and fight "
    "until one is out; each new fight starts from the chosen conditions. Units with no opponent spread "
    "out over the fights, from the flank. Leaders whose loss ends the battle are engaged last. "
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

    @property
    def margin(self) -> float:
        return margin_of(self.trials)


def fight_battle(
    book: DiceSetup,
    rules: BattleRules,
    armies: Sequence[Sequence[Fighter]],
    seed: int,
    margin: float,
    progress: Progress,
) -> BattleOdds:
    Term("margin", "The margin, in points,", "decimal", min=0.1, max=25).read(f"{100 * margin:f}")
    each = math.ceil((margin_of(1) / margin) ** 2 / 200) * 100  # each army goes first in exactly half
    batches = [(lead, min(BATCH, each - done)) for done in range(0, each, BATCH) for lead in BOTH]
    roll = Sampled(np.random.default_rng(abs(seed)))
    wins = [0, 0]
    survived, kept = ([np.zeros(len(army)) for army in armies] for _ in range(2))
    for at, (lead, trials) in enumerate(batches):
        field = BattleBatch(book, rules, (armies[lead], armies[1 - lead]), trials, roll)
        field.fight(ROUNDS, part_of(progress, at, len(batches)))
        for host, enemy, side in zip(field.hosts, field.hosts[::-1], (lead, 1 - lead), strict=True):
            wins[side] += int((enemy.beaten() & ~host.beaten()).sum())
            survived[side][host.ranking] += (host.left > 0).sum(axis=1)
            kept[side][host.ranking] += host.left.sum(axis=1) / np.maximum(host.full, 1)
    trials = 2 * each
    shares = (count / trials for count in (*wins, trials - sum(wins)))
    first, second, draw = shares
    return BattleOdds(
        first, second, draw, trials, *([(total / trials).tolist() for total in t] for t in (survived, kept))
    )

"""Odds from many fights with rolled dice, for a duel that is too large to solve."""

import numpy as np

from armybuilder.combat.model.dice import Dice, Position
from armybuilder.combat.model.results import Odds, Outcome, Progress, Strength
from armybuilder.combat.model.state import BOTH, LEFT
from armybuilder.combat.model.steps import TurnOrder, play
from armybuilder.combat.rolls.sampled import Sampled

FIRST_BATCH, BATCH = 200, 10_000
MAX_THROWN = 150_000_000  # past this, an estimate settles for fewer fights and a wider margin


def estimate(
    dice: Dice, start: Position, rounds: int, order: TurnOrder, trials: int, seed: int, progress: Progress
) -> Odds:
    roll = Sampled(np.random.default_rng(seed))
    ends, lasted = [], []  # for each fight, both strengths at its end, and the round in which that came
    done, size = 0, min(trials, FIRST_BATCH if trials > BATCH else BATCH)
    while size > 0:
        state, last = start.state(size), np.zeros(size, int)
        for number, steps in start.rounds(dice, rounds, order):
            going = (state[LEFT[0]] > 0) & (state[LEFT[1]] > 0)
            if not going.any():
                break
            last[going] = number
            for step in steps:
                play(dice, step, state, roll.for_rows)
            progress(min(1, max((done + size * (1 - going.mean())) / trials, roll.thrown / MAX_THROWN)))
        ends.append([state[key] for key in LEFT])
        lasted.append(last)
        done += size
        affordable = (MAX_THROWN - roll.thrown) * done // max(1, roll.thrown)
        size = min(BATCH, trials - done, affordable)
    left, last, chances = np.hstack(ends), np.hstack(lasted), np.full(done, 1 / done)
    by_round = {
        number: Outcome.of(left[:, last <= number], chances[last <= number], float(np.mean(last > number)))
        for number in range(max(1, start.round), int(last.max()) + 1)
    }
    first, second = (Strength.of(start.left[s], dice.tracks[LEFT[s]].most, left[s], chances) for s in BOTH)
    return Odds(Outcome.of(left, chances), first, second, by_round, done)

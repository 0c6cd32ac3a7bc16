"""The exact solver, for every game. It carries the chance of each state through each step of each round.

A step's transitions are worked out for a state when that state is first reached, and kept as a sparse matrix.
"""

import math
from collections.abc import Callable

import numpy as np
from scipy.sparse import csc_array

from armybuilder.combat.model.dice import BOTH, LEFT, Dice, Order, Position, Step
from armybuilder.combat.model.results import Odds, Outcome, Progress, Strength
from armybuilder.combat.rolls.exact import Branching, TooLarge
from armybuilder.combat.rolls.roll import Column

from .states import Growing, States

MAX_TRANSITIONS = 30_000_000
MAX_WORK = 8 * MAX_TRANSITIONS  # branches tried, impossible ones included
MAX_CARRIED = 60 * MAX_TRANSITIONS  # transitions applied, over all the rounds
MAX_CUT = 0.9e-9
WORTH_CUTTING = 100_000  # a duel with fewer transitions is followed to its last branch
BATCH = 100_000  # branches worked out at once: few enough to stay in the processor's cache


class Transitions:
    """One step's matrix, with a column for each state in `sources`."""

    def __init__(self) -> None:
        self.known = Growing(bool)
        self.sources = Growing(np.int64)
        self.starts, self.targets, self.chances = Growing(np.int32, 0), Growing(np.int32), Growing(float)
        self.batch = 64  # states

    def add(self, sources: Column, counts: Column, targets: Column, chances: Column) -> None:
        self.known.array[sources] = True
        self.sources.add(sources)
        self.starts.add(self.starts.array[-1] + np.cumsum(counts))
        self.targets.add(targets)
        self.chances.add(chances)

    def carry(self, mass: Column, states: int) -> Column:
        parts = (self.chances.array, self.targets.array, self.starts.array)
        return csc_array(parts, shape=(states, len(self.sources.array))) @ mass.take(self.sources.array)


class Solver:
    """Raises TooLarge past its limits. Later runs reuse the transitions of earlier ones."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._states = States(dice.tracks)
        self._steps: dict[Step, Transitions] = {}
        self._size = self._work = 0

    def run(self, start: Position, rounds: int, order: Order, progress: Progress) -> Odds:
        states = self._states
        origin = states.ids(states.code(start.state()))
        mass = np.zeros(len(states))
        mass[origin] = 1
        stopped = Growing(float)  # the chance of ending in each state
        by_round: dict[int, Outcome] = {}
        cut = done = carried = 0.0

        def stop(ids: Column) -> float:
            stopped.extend(len(states) - len(stopped.array))[:] = 0
            chances, mass[ids] = mass[ids], 0
            stopped.array[ids] += chances
            return float(chances.sum())

        def report() -> None:
            progress(max(done, min(self._size / MAX_TRANSITIONS, 1)))

        stop(states.over.array)
        for number, steps in start.rounds(self._dice, rounds, order):
            for step in steps:
                matrix = self._steps.get(step) or self._steps.setdefault(step, Transitions())
                matrix.known.extend(len(states) - len(matrix.known.array))[:] = False
                new = np.flatnonzero((mass > 0) & ~matrix.known.array)
                if len(new) and self._size > WORTH_CUTTING:
                    faint = mass[new] < MAX_CUT / 2 / ((rounds + 1) * len(steps) * len(new))
                    cut += stop(new[faint])
                    new = new[~faint]
                self._explore(step, matrix, new, report)
                mass = matrix.carry(mass, len(states))
                stop(states.over.array)
                if (carried := carried + len(matrix.chances.array)) > MAX_CARRIED:
                    raise TooLarge
            going = float(mass.sum())
            if number:
                over = states.over.array
                by_round[number] = Outcome.of(states.left(over), stopped.array[over], going + cut)
            if not going or (going < MAX_CUT / 2 and self._size > WORTH_CUTTING):
                cut += going if number < rounds else 0
                break
            done = max(number / rounds, math.log(min(going, 1)) / math.log(MAX_CUT / 2) * 0.99)
            report()
        stop(np.flatnonzero(mass))
        ends = np.flatnonzero(stopped.array)
        left, chances = states.left(ends), stopped.array[ends]
        first, second = (
            Strength.of(start.left[side], self._dice.tracks[LEFT[side]].most, left[side], chances)
            for side in BOTH
        )
        return Odds(Outcome.of(left, chances), first, second, by_round, cut=cut, transitions=self._size)

    def _explore(self, step: Step, matrix: Transitions, ids: Column, report: Callable[[], None]) -> None:
        if step.lead is not None and len(ids):
            applies = step.applies(self._states.state(ids))
            idle, ids = ids[~applies], ids[applies]
            matrix.add(idle, np.ones(len(idle), int), idle, np.ones(len(idle)))
        while len(ids):
            batch = ids[: matrix.batch]
            try:
                roll = self._branch_out(step, matrix, batch)
            except TooLarge:
                if len(batch) == 1:
                    raise
                matrix.batch = max(1, len(batch) // 4)
                continue
            ids = ids[len(batch) :]
            # Folds cost less for each state in larger batches, so their work calls for more states.
            branches = math.prod(roll.shape[:-1])
            matrix.batch = max(1, min(max(BATCH, roll.work) // branches, 16 * matrix.batch))
            self._work += roll.work + branches * len(batch)
            if self._size > MAX_TRANSITIONS or self._work > MAX_WORK:
                raise TooLarge
            report()

    def _branch_out(self, step: Step, matrix: Transitions, ids: Column) -> Branching:
        roll = Branching(len(ids))
        codes = self._states.code(step.run(self._dice, self._states.state(ids), roll))
        codes, chances = (
            np.broadcast_to(a, roll.shape).reshape(-1, len(ids)).T for a in (codes, roll.weight)
        )
        if roll.weight.all():
            counts, codes = np.full(len(ids), codes.shape[1]), codes.ravel()
        else:
            possible = chances > 0
            counts, codes, chances = possible.sum(axis=1), codes[possible], chances[possible]
        matrix.add(ids, counts, self._states.ids(codes), chances)
        self._size += len(codes)
        return roll

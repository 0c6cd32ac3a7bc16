"""The exact solver, for every game.

A duel is a Markov chain. A *state* is one value for every counter, such as both sides' strengths, and the
solver holds the chance of being in each. It then takes the steps of each round in turn:

1. *Explore.* For states that this step has not met before, it runs the game's own rules with a roll that
   returns every result. That gives each state's transitions, which are kept as a sparse matrix.
2. *Carry.* Multiplying the chances by that matrix gives the chances after the step.
3. *Stop.* The chance of each state in which a side is out is set aside.

Only states that are reached are ever numbered. In a large duel, states too unlikely to matter are stopped
where they stand, and their transitions are no longer carried. All of those together stay under `MAX_CUT`, and
count as undecided.
"""

import math
from collections import defaultdict
from collections.abc import Callable

import numpy as np

from armybuilder.combat.model.dice import Dice, Position
from armybuilder.combat.model.results import Odds, Outcome, Progress, Strength
from armybuilder.combat.model.state import BOTH, LEFT
from armybuilder.combat.model.steps import Step, TurnOrder
from armybuilder.combat.rolls.exact import Branching, TooLarge
from armybuilder.combat.rolls.roll import Column

from .states import Growing, States
from .transitions import Transitions

MAX_TRANSITIONS = 30_000_000
MAX_WORK = 8 * MAX_TRANSITIONS  # branches tried, impossible ones included
MAX_CARRIED = 60 * MAX_TRANSITIONS  # transitions applied, over all the rounds
MAX_CUT = 0.9e-9
WORTH_CUTTING = 100_000  # a duel with fewer transitions is followed to its last branch
BATCH = 200_000  # branches worked out at once: few enough to stay in the processor's cache


class _Chances:
    """The chance of each state, for the fights that go on and for those that have stopped."""

    def __init__(self, states: States, start: Position) -> None:
        self._states = states
        origin = states.ids(states.code(start.state()))
        self.going = np.zeros(len(states))
        self.going[origin] = 1
        self._ended = Growing(float)  # for each of `states.over`
        self._dropped = Growing(float)  # by id: what was too unlikely to follow
        self.cut = 0.0  # the sum of that
        self.stop_the_ended()

    def stop_the_ended(self) -> None:
        over = self._states.over.array
        ended = self._ended.padded(len(over), 0)
        ended += self.going.take(over)
        self.going[over] = 0

    def drop(self, ids: Column) -> None:
        """Follow these states no further."""
        chances = self.going[ids]
        self._dropped.padded(len(self.going), 0)[ids] += chances
        self.going[ids] = 0
        self.cut += float(chances.sum())

    def drop_faded(self, faded: Column, may_cut: float) -> bool:
        """Count what a step is about to pass over as dropped, unless that is too much."""
        chances = self.going[: len(faded)] * faded
        total = float(chances.sum())
        if total > may_cut:
            return False
        self._dropped.padded(len(self.going), 0)[: len(faded)] += chances
        self.cut += total
        return True

    def outcome(self, going: float) -> Outcome:
        return Outcome.of_endings(self._states.endings.array, self._ended.array, going + self.cut)

    def at_the_end(self) -> Column:
        """By id, the chance that a fight finishes or is left in each state."""
        chances = self.going + self._dropped.padded(len(self.going), 0)
        chances[self._states.over.array] = self._ended.array
        return chances


class Solver:
    """Raises TooLarge past its limits. Later runs reuse the transitions of earlier ones."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._states = States(dice.tracks)
        self._steps: defaultdict[Step, Transitions] = defaultdict(Transitions)
        self._size = self._work = self._carried = 0

    def run(self, start: Position, rounds: int, order: TurnOrder, progress: Progress) -> Odds:
        chances = _Chances(self._states, start)
        by_round: dict[int, Outcome] = {}
        done = 0.0
        self._carried = 0
        for matrix in self._steps.values():
            matrix.widen()

        def report() -> None:
            progress(max(done, min(self._size / MAX_TRANSITIONS, 1)))

        for number, steps in start.rounds(self._dice, rounds, order):
            for step in steps:
                # Half of the cut is shared among all the steps, and half is kept for stopping early.
                self._take(step, chances, MAX_CUT / 2 / ((rounds + 1) * len(steps)), report)
            going = float(chances.going.sum())
            if number:
                by_round[number] = chances.outcome(going)
            if not going or (going < MAX_CUT / 2 and self._size > WORTH_CUTTING):
                chances.cut += going if number < rounds else 0
                break
            done = max(number / rounds, math.log(min(going, 1)) / math.log(MAX_CUT / 2) * 0.99)
            report()
        return self._odds(start, chances, by_round)

    def _take(self, step: Step, chances: _Chances, may_cut: float, report: Callable[[], None]) -> None:
        """Explore, carry and stop."""
        matrix = self._steps[step]
        new = matrix.unmet(chances.going)
        if self._size > WORTH_CUTTING:
            faint = chances.going[new] < may_cut / 2 / max(1, len(new))
            chances.drop(new[faint])
            new = new[~faint]
            matrix.narrow(chances.going, may_cut / 4)  # with room to spare, for what flows into them later
            if not chances.drop_faded(matrix.faded, may_cut / 2):
                matrix.widen()
        if len(new):
            self._explore(step, matrix, new, report)
        chances.going = matrix.carry(chances.going, len(self._states))
        chances.stop_the_ended()
        self._carried += matrix.in_use
        if self._carried > MAX_CARRIED:
            raise TooLarge

    def _odds(self, start: Position, chances: _Chances, by_round: dict[int, Outcome]) -> Odds:
        weights = chances.at_the_end()
        left = self._states.left(np.arange(len(weights)))
        first, second = (
            Strength.of(start.left[side], self._dice.tracks[LEFT[side]].most, left[side], weights)
            for side in BOTH
        )
        return Odds(
            Outcome.of(left, weights), first, second, by_round, cut=chances.cut, transitions=self._size
        )

    def _explore(self, step: Step, matrix: Transitions, ids: Column, report: Callable[[], None]) -> None:
        """Find the transitions of these states, in batches as large as will fit."""
        if step.lead is not None:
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
        after = step.run(self._dice, self._states.state(ids), roll)
        codes = np.broadcast_to(self._states.code(after), roll.shape).reshape(-1, len(ids))
        chances = np.broadcast_to(roll.weight, roll.shape).reshape(-1, len(ids)).T
        if roll.weight.all():
            # States are looked up before the table is turned over, as their ids are half the size of codes.
            counts, targets = np.full(len(ids), len(codes)), self._states.ids(codes.ravel())
            targets = targets.reshape(codes.shape).T
        else:
            possible = chances > 0
            counts, chances = possible.sum(axis=1), chances[possible]
            targets = self._states.ids(codes.T[possible])
        matrix.add(ids, counts, targets, chances)
        self._size += targets.size
        return roll

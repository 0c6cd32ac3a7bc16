"""The steps of a round, which change a fight's counters. A step works on many fights at once."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from armybuilder.combat.rolls.roll import Column, Roll

from .state import BOTH, FIRST, LEFT, SECOND, SHARED, TIED, Fight, Pairing, State

TurnOrder = tuple[int, int]  # the sides, with the one that goes first in front
Deed = Callable[..., None]


@dataclass(frozen=True)
class Step:
    """One turn: `action(fight, me, foe, *args)` for each of `sides`. Two sides act simultaneously.

    Equal steps share their transitions, so `args` should say no more about the round than the rules need.
    With no sides it is `action(fight, *args)`, a roll that comes before the next turn.
    """

    action: Deed
    sides: tuple[int, ...] = ()
    args: tuple[Hashable, ...] = ()
    then: Deed | None = None  # `then(fight, me, foe, *args)` for both sides, once the blows have landed
    before: Deed | None = None  # the same for each of `sides`, before any blow is struck
    lead: int | None = None  # it happens only in the fights whose counter "lead" has this value

    def applies(self, state: State) -> Column:
        going = (state[LEFT[FIRST]] > 0) & (state[LEFT[SECOND]] > 0)
        return going if self.lead is None else going & (state[SHARED, "lead"] == self.lead)

    def run(self, pairing: Pairing, state: State, roll: Roll, busy: Sequence[int] = ()) -> State:
        after = dict(state)
        fight = Fight(pairing, after, roll, busy)
        if not self.sides:
            self.action(fight, *self.args)
        acting = [side for side in self.sides if side not in busy]
        for at in acting:
            fight.sides[at].acted = True
        phases = ((self.before, acting), (self.action, acting), (self.then, BOTH))
        for action, sides in phases:
            if action:
                for side in fight.sides:
                    side.struck = side.left
                for at in sides:
                    action(fight, fight.sides[at], fight.sides[1 - at], *self.args)
        return after


def in_turn(
    order: TurnOrder, action: Deed, *args: Hashable, then: Deed | None = None, before: Deed | None = None
) -> list[Step]:
    return [Step(action, (side,), args, then, before) for side in order]


def by_lead(
    action: Deed, *args: Hashable, then: Deed | None = None, before: Deed | None = None
) -> list[Step]:
    """The side that the counter "lead" names acts first. If it is TIED, they act together."""
    turns = [Step(action, (side,), args, then, before, lead) for lead in BOTH for side in (lead, 1 - lead)]
    return [*turns, Step(action, BOTH, args, then, before, TIED)]


def leader(first: Column, second: Column) -> Column:
    """The value of "lead" for these two totals."""
    return SECOND * (second > first) + TIED * (second == first)


def play(
    pairing: Pairing,
    step: Step,
    state: State,
    roll: Callable[[int], Roll],
    busy: Sequence[int] = (),
    where: Column = True,
) -> None:
    """Take a step, in place, in the fights that it applies to. `roll(rows)` draws for that many."""
    (rows,) = (step.applies(state) & where).nonzero()
    if len(rows):
        before = {key: column[rows] for key, column in state.items()}
        for key, column in step.run(pairing, before, roll(len(rows)), busy).items():
            if column is not before[key]:
                state[key][rows] = column

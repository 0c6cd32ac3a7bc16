"""Dice in which a side may advance on the other.

Nobody rolls to move, so the distance in each round is known before the fight and needs no counter. A round is
then that of the same dice for two sides that *stand* at that distance.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple, Self

from armybuilder.rules import Value
from armybuilder.rules.model.duel import ADVANCE, DISTANCE
from armybuilder.rules.words import show

from .dice import Dice, Working
from .fighter import Values
from .state import BOTH, FIRST, Fight, Side
from .steps import Deed, Step, TurnOrder

FORESIGHT = 50  # the rounds that are searched for the one to explain

Changes = Mapping[str, Value]


class Pace(NamedTuple):
    speed: float
    reach: float  # it stops once the enemy is this near
    charge: float = 0  # how much farther it may go, if that brings the enemy within reach

    def stride(self, distance: Fraction) -> Fraction:
        gap, speed = distance - _exact(self.reach), _exact(max(0, self.speed))
        return max(gap, Fraction()) if gap <= speed + _exact(max(0, self.charge)) else speed


class Strides(NamedTuple):
    """The moves of one round."""

    moved: Sequence[float]  # by each side
    after: Sequence[float]  # the distance as each side's move ends
    left: Fraction  # and as both have. It is exact, so that many small moves end just in reach

    @property
    def distance(self) -> float:
        return float(self.left)


class Closing(Dice):
    """For a game with the setting `distance` and the condition `advance`."""

    @property
    def suffix(self) -> str:
        """What a distance is written with."""
        return '"'

    @abstractmethod
    def pace(self, side: int, number: int) -> Pace:
        """How that side would move in that round. Once neither side moves, neither does again."""

    def movers(self, number: int, order: TurnOrder) -> TurnOrder:
        """Who moves first. Unless the game says, it is the shorter reach, which favours neither seat."""
        first, second = sorted(BOTH, key=lambda side: self.pace(side, number).reach)
        return first, second

    @property
    def distance(self) -> float:
        """As the fight begins."""
        return float(self.settings.get(DISTANCE, 0))

    @cached_property
    def advancing(self) -> bool:
        return any(fighter[ADVANCE] for fighter in self.fighters)

    def strides(self, number: int, order: TurnOrder = BOTH) -> Strides:
        known = self._strides.setdefault(order, [])
        while len(known) < number and (not known or any(known[-1].moved)):
            known.append(
                self._move(known[-1].left if known else _exact(self.distance), len(known) + 1, order)
            )
        return known[min(number, len(known)) - 1]

    def _move(self, distance: Fraction, number: int, order: TurnOrder) -> Strides:
        moved, after = [0.0, 0.0], [0.0, 0.0]
        for side in self.movers(number, order):
            if self.fighters[side][ADVANCE]:
                stride = self.pace(side, number).stride(distance)
                distance -= stride
                moved[side] = float(stride)
            after[side] = float(distance)
        return Strides(moved, after, distance)

    def foreseen(self) -> Iterator[tuple[int, Strides]]:
        """Each round with its moves, up to the first in which nobody moves."""
        for number in range(1, FORESIGHT + 1):
            yield number, self.strides(number)
            if not any(self.strides(number).moved):
                return

    def standing(self, distance: float, changes: Sequence[Changes] = ({}, {})) -> Self:
        """These dice at that distance, with no advance and with each side's values changed.

        Equal calls give the same object, so that its steps are equal and share their transitions.
        """
        key = distance, tuple(tuple(own.items()) for own in changes)
        if key not in self._standing:
            fighters = [
                f.with_values({**own, ADVANCE: 0}) for f, own in zip(self.fighters, changes, strict=True)
            ]
            self._standing[key] = type(self)(fighters, {**self.settings, DISTANCE: distance}, self.script)
        standing: Self = self._standing[key]
        return standing

    def closed_in(self) -> Self:
        """For one attack: the first side has walked until it is within reach, and now neither moves."""
        speed, reach, _ = self.pace(FIRST, 1)
        walks = self.fighters[FIRST][ADVANCE] and speed > 0
        return self.standing(min(self.distance, reach) if walks else self.distance)

    def approach(self, side: int) -> Iterator[Working]:
        """What to say of a side's advance, ahead of its arithmetic."""
        moves = [strides for _, strides in self.foreseen() if strides.moved[side]]
        if moves:
            rounds = "round 1" if len(moves) == 1 else f"rounds 1 to {len(moves)}"
            far, end = sum(strides.moved[side] for strides in moves), moves[-1].distance
            yield Working(f"It advances {self.length(far)} in {rounds}, to a distance of {self.length(end)}")

    def announced(self, step: Step, strides: Strides, distance: float) -> Step:
        """The same turn, whose log begins with its side's move."""
        if not any(strides.moved[side] for side in step.sides):
            return step
        news = tuple(
            f"advances {self.length(moved)}, and is {self.length(distance)} away" if moved else ""
            for moved in strides.moved
        )
        return replace(step, action=_AfterMoving(step.action, news))

    def length(self, distance: float) -> str:
        return show(distance) + self.suffix

    @cached_property
    def _strides(self) -> dict[TurnOrder, list[Strides]]:
        return {}

    @cached_property
    def _standing(self) -> dict[tuple[float, tuple[Values, ...]], Any]:
        return {}


@dataclass(frozen=True)
class _AfterMoving:
    action: Deed
    news: tuple[str, ...]  # of each side's move, if it made one

    def __call__(self, fight: Fight, me: Side, foe: Side, *args: object) -> None:
        fight.roll.note(bool(self.news[me.index]), "{} {}", me.name, self.news[me.index])
        self.action(fight, me, foe, *args)


def _exact(length: float) -> Fraction:
    """As it was typed: 0.1 is one tenth."""
    return Fraction(str(length))

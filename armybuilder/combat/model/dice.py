"""A game's dice: its counters and the steps of its round, for two particular sides."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from armybuilder.rules import InputError
from armybuilder.rules.model.duel import Script
from armybuilder.rules.words import show

from .fighter import Fighter
from .results import percent
from .state import BOTH, FIRST, LEFT, SECOND, SHARED, Fight, Key, State, Track
from .steps import Step, TurnOrder

MAX_STRENGTH = 100_000


@dataclass(frozen=True)
class Working:
    """One line of an attack's arithmetic, such as "To hit needs 4+: Aim 4, point blank −2"."""

    result: str
    terms: tuple[tuple[str, float], ...] = ()
    said: str = ""  # the terms, where a player would not just give each name and number

    @property
    def itemised(self) -> str:
        return self.said or ", ".join(
            f"{name} {'+' if at and value >= 0 else ''}{show(value)}"
            for at, (name, value) in enumerate(self.terms)
        )

    def __str__(self) -> str:
        return f"{self.result}: {self.itemised}" if self.terms else self.result


@dataclass(frozen=True)
class Extra:
    """A figure that a game shows beside its duel: for each side a chance, or a yes or no."""

    id: str
    name: str
    first: float | bool
    second: float | bool

    @property
    def words(self) -> list[str]:
        values = self.first, self.second
        return [("yes" if value else "no") if isinstance(value, bool) else percent(value) for value in values]


class Dice(ABC):
    """A game's duel between two particular sides."""

    reads: ClassVar[frozenset[str]] = frozenset()  # every stat, ability, tag and condition that counts
    strength_stat: ClassVar[str] = ""  # the stat that a side's strength is, or is in proportion to
    strength_name = "Strength"
    models_stat: ClassVar[str] = ""  # the stat that counts its models. With none, a side is one model

    def __init__(
        self, fighters: Sequence[Fighter], settings: Mapping[str, Any], script: Script | None = None
    ) -> None:
        self.fighters, self.settings, self.script = fighters, settings, script
        self.names = [fighter.name for fighter in fighters]
        if self.names[FIRST] == self.names[SECOND]:
            self.names = [f"{self.names[FIRST]} (first)", f"{self.names[SECOND]} (second)"]

    def muster(self, fighter: Fighter) -> Fighter:
        """With its models, which share its strength evenly."""
        models = self.models(fighter)
        return fighter.mustered(models, max(0, self.strength(fighter)) // max(1, models))

    def models(self, fighter: Fighter) -> int:
        return max(0, int(fighter[self.models_stat])) if self.models_stat else 1

    def strength(self, fighter: Fighter) -> int:
        """Its full strength. A side is out when it has none left."""
        return int(fighter[self.strength_stat])

    @abstractmethod
    def round(self, number: int, order: TurnOrder) -> Sequence[Step]:
        """The steps of a round. The first round is number 1."""

    def counters(self, fighter: Fighter) -> Mapping[str, Track]:
        """What a side keeps count of, besides its strength."""
        return {}

    def shared(self) -> Mapping[str, Track]:
        return {}

    def opening(self) -> Sequence[Step]:
        """The rolls that come before the first round."""
        return ()

    def arithmetic(self, me: Fighter, foe: Fighter) -> Iterator[Working]:
        """How one attack is worked out, as the duel begins."""
        return iter(())

    def extras(self, first: Sequence[Fighter], second: Sequence[Fighter]) -> Iterator[Extra]:
        """Other figures, for one unit or a group on each side."""
        return iter(())

    def full(self, fighter: Fighter) -> int:
        """Its strength, with that of any leader that has joined it."""
        if any(group.unlike for group in fighter.groups):
            return fighter.strength
        return max(0, int(self.strength(fighter)))

    def lone_attack(self) -> Sequence[Step]:
        """The steps of the first side's first attack, with no reply and nothing after it."""
        turn = next(step for step in self.round(1, BOTH) if FIRST in step.sides)
        weather = [step for step in self.steps(0) if step.action is _roll_track]
        return [*weather, Step(turn.action, (FIRST,), turn.args)]

    def warnings(self) -> Sequence[str]:
        """Sentences about what the dice could not use."""
        return ()

    def left(self, fighter: Fighter) -> int:
        """The strength that it starts with."""
        full = self.full(fighter)
        return full if fighter.left is None else min(fighter.left, full)

    @cached_property
    def tracks(self) -> Mapping[Key, Track]:
        """Every counter of the duel, with the value that it starts at."""
        tracks = {(SHARED, id): track for id, track in self.shared().items()}
        for side, fighter in enumerate(self.fighters):
            spent = dict(fighter.spent)
            for id, track in self.counters(fighter).items():
                if track.most > 0:
                    start = max(0, track.start - int(spent.get(id, 0)))
                    tracks[side, id] = replace(track, start=start)
        for key, fighter in zip(LEFT, self.fighters, strict=True):
            if (full := self.full(fighter)) > MAX_STRENGTH:
                size = f"{fighter.name} has {full:,} {self.strength_name}, of at most {MAX_STRENGTH:,}"
                raise InputError(f"That is too large a fight: {size}.")
            tracks[key] = Track(self.strength_name, full, self.left(fighter))
        return tracks

    def steps(self, number: int, order: TurnOrder = BOTH) -> Sequence[Step]:
        """Those of a round, where round 0 is all that comes before the first."""
        if (number, order) not in self._known_steps:
            steps = self.round(number, order) if number else self._before_the_first()
            self._known_steps[number, order] = steps
        return self._known_steps[number, order]

    @cached_property
    def _known_steps(self) -> dict[tuple[int, TurnOrder], Sequence[Step]]:
        return {}

    def _before_the_first(self) -> Sequence[Step]:
        rolled = [
            Step(_roll_track, (), (id, track)) for (_, id), track in self.tracks.items() if track.rolled
        ]
        return [*rolled, *self.opening()]


def _roll_track(fight: Fight, id: str, track: Track) -> None:
    fight[id] = fight[id] + fight.roll.total(track.name, fight[id] == 0, track.most)


@dataclass(frozen=True)
class Position:
    """A moment in a duel: its counters, just before step number `step` of a round."""

    counters: tuple[tuple[Key, int], ...]
    round: int = 0
    step: int = 0

    @classmethod
    def start(cls, dice: Dice) -> Position:
        return cls(tuple((key, track.start) for key, track in dice.tracks.items()))

    def state(self, rows: int = 1) -> State:
        return {key: np.full(rows, value) for key, value in self.counters}

    @property
    def left(self) -> tuple[int, int]:
        counters = dict(self.counters)
        return counters[LEFT[FIRST]], counters[LEFT[SECOND]]

    def rounds(self, dice: Dice, last: int, order: TurnOrder) -> Iterator[tuple[int, Sequence[Step]]]:
        """Each round from here on, with the steps that are still to come."""
        for number in range(self.round, last + 1):
            yield number, dice.steps(number, order)[self.step if number == self.round else 0 :]

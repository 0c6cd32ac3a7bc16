"""Fights a duel a turn at a time, with rolled or typed dice, and keeps a record of each turn."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from armybuilder.combat.model.dice import Position
from armybuilder.combat.model.results import Progress, unwatched
from armybuilder.combat.model.state import BOTH, SHARED
from armybuilder.combat.model.steps import Step, play
from armybuilder.combat.rolls.logged import Logged
from armybuilder.rules import InputError

from .duel import Duel


def _strengths(duel: Duel) -> str:
    return " against ".join(
        f"{duel.names[side]} ({duel.start.left[side]} {duel.strength_name})" for side in BOTH
    )


@dataclass(frozen=True)
class Turn:
    title: str
    lines: Sequence[str]


@dataclass(frozen=True)
class Referee:
    """Each turn gives a new referee. `duel` is the fight from here on, so its odds are the odds now."""

    duel: Duel
    seed: int
    heading: str
    turns: tuple[Turn, ...] = ()

    @classmethod
    def start(cls, duel: Duel, seed: int = 0) -> Referee:
        return cls(duel, abs(seed), _strengths(duel))

    @property
    def left(self) -> tuple[int, int]:
        return self.duel.start.left

    @property
    def over(self) -> bool:
        return self._next(self.duel.start) is None

    @property
    def verdict(self) -> str:
        """Empty until it is over."""
        standing = [side for side in BOTH if self.left[side]]
        if len(standing) == 1:
            left = f"{max(self.left)} {self.duel.strength_name}"
            return f"Victory for {self.duel.names[standing[0]]}, with {left} left."
        if not standing:
            return "Both sides are out."
        return f"Undecided after round {self.duel.rounds}." if self.over else ""

    def _next(self, position: Position) -> tuple[Position, Step] | None:
        state = position.state()
        for number, steps in position.rounds(self.duel.dice, self.duel.rounds, self.duel.order):
            for at, step in enumerate(steps, position.step if number == position.round else 0):
                if step.applies(state).all():
                    return replace(position, round=number, step=at), step
        return None

    def _title(self, position: Position, step: Step) -> str:
        title = f"Round {max(1, position.round)}"
        if len(step.sides) == 1:
            return f"{title}: {self.duel.names[step.sides[0]]}"
        return f"{title}: both sides" if step.sides else title

    def next_turn(self, dice: Sequence[int] | None = None) -> Referee:
        """Typed `dice` are used in the order that the rules call for them. Without, all are rolled."""
        random = np.random.default_rng([self.seed, len(self.turns)]) if dice is None else None
        roll, position, title = Logged(dice or (), random), self.duel.start, ""
        state = position.state()
        while found := self._next(position):
            position, step = found
            title = self._title(position, step)
            play(self.duel.dice, step, state, lambda _: roll)
            counters = tuple((key, int(column[0])) for key, column in state.items())
            position = Position(counters, position.round, position.step + 1)
            if step.sides:
                break
        if not title:
            raise InputError("The fight is over.")
        roll.finish()
        turn = Turn(title, [*roll.lines, *self._changes(position)])
        return replace(self, duel=replace(self.duel, position=position), turns=(*self.turns, turn))

    def _changes(self, after: Position) -> list[str]:
        lines = []
        for (key, was), (_, now) in zip(self.duel.start.counters, after.counters, strict=True):
            track, owner = self.duel.dice.tracks[key], key[0]
            if now != was and track.name and not track.rolled:
                name = track.name if owner == SHARED else f"{self.duel.names[owner]}, {track.name}"
                before, later = (track.labels[n] if track.labels else n for n in (was, now))
                lines.append(f"{name}: {before} → {later}")
        return lines or ["Nothing changes."]

    def to_the_end(self, progress: Progress = unwatched) -> Referee:
        referee = self
        while not referee.over:
            progress(referee.duel.start.round / self.duel.rounds)
            referee = referee.next_turn()
        return referee

"""Some units, in order, against one target."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from armybuilder.combat.duel.duel import DiceSetup
from armybuilder.combat.model.fighter import Fighter
from armybuilder.combat.model.results import Progress, share, unwatched
from armybuilder.combat.rolls.exact import TooLarge
from armybuilder.combat.rolls.roll import Column
from armybuilder.combat.rolls.sampled import Sampled
from armybuilder.rules import InputError
from armybuilder.rules.words import did_you_mean, slug

from .odds import StrikeOdds, WeaponShare
from .turns import AttackTurn, PlannedTurn, SteppedTurn

TRIALS, BATCH = 4000, 1000  # of an attack that is too large to work out

_After = Callable[[AttackTurn, Column], Column]


@dataclass(frozen=True)
class Strike:
    setup: DiceSetup
    attackers: tuple[Fighter, ...]  # they strike in this order
    target: Fighter
    weapons: tuple[str, ...] = ()  # the names of the only ones to use, in order
    omissions: tuple[str, ...] = ()  # what the game itself says is left out

    def __post_init__(self) -> None:
        carried = [name for each in self.attackers for w in each.weapons for name in (w.name, w.mode_of)]
        for name in self.weapons:
            if slug(name) not in map(slug, carried):
                raise InputError(
                    f"No attacker has a weapon “{name}”.{did_you_mean(name, filter(None, carried))}"
                )

    @cached_property
    def _turns(self) -> list[AttackTurn]:
        """In a whole turn, every attacker strikes in one phase before any does in the next."""
        script, settings = self.setup.script, dict(self.setup.settings)
        kind = PlannedTurn if script and script.by_models else SteppedTurn
        return [
            kind(replace(self.setup, settings=tuple(own.items())), each, self.target, self._only(each))
            for _, own in (script.phases_under(settings) if script else [("", settings)])
            for each in self.attackers
        ]

    def _only(self, attacker: Fighter) -> list[int] | None:
        if not self.weapons:
            return None
        matching = (
            at
            for name in self.weapons
            for at, weapon in enumerate(attacker.weapons)
            if slug(name) in (slug(weapon.name), slug(weapon.mode_of))
        )
        return list(dict.fromkeys(matching))

    @property
    def full(self) -> int:
        return self._turns[0].full

    @property
    def start(self) -> int:
        return self._turns[0].start

    @property
    def strength_name(self) -> str:
        return self._turns[0].dice.strength_name

    @property
    def price(self) -> float:
        return sum(attacker.price for attacker in self.attackers)

    def odds(self, progress: Progress = unwatched) -> StrikeOdds:
        """Exact or, past the limits, an estimate."""
        try:
            left = self._at_start()
            for turn in self._turns:
                left = turn.exactly(left)
            return self._odds(left, cut=any(turn.cut for turn in self._turns))
        except TooLarge:
            return self.estimate(progress=progress)

    def estimate(self, trials: int = TRIALS, seed: int = 0, progress: Progress = unwatched) -> StrikeOdds:
        """From dice that are thrown one by one."""
        random, ends = np.random.default_rng(seed), []
        for done in range(0, trials, max(BATCH, trials // 10)):
            progress(done / trials)
            left = np.full(min(max(BATCH, trials // 10), trials - done), self.start)
            for turn in self._turns:
                left = turn.thrown(Sampled(random, len(left)), left)
            ends.append(left)
        return self._odds(np.bincount(np.concatenate(ends), minlength=self.full + 1) / trials, trials=trials)

    def _at_start(self) -> Column:
        return (np.arange(self.full + 1) == self.start) * 1.0

    def _odds(self, left: Column, trials: int = 0, cut: bool = False) -> StrikeOdds:
        ends = np.flatnonzero(left > 0)

        def spread(numbers: Column) -> dict[int, float]:
            totals = np.bincount(numbers, left[ends])
            possible = np.flatnonzero(totals).tolist()
            return {n: share(totals[n], [len(possible) - 1]) for n in possible}

        damage = spread(np.maximum(self.start - ends, 0))
        slain = spread(np.maximum(self.target.living(self.start) - self.target.living(ends), 0))
        return StrikeOdds(damage, slain, damage.get(self.start, 0.0), trials, cut)

    def shares(self, progress: Progress = unwatched) -> list[WeaponShare]:
        """Each weapon's part of the expected damage, with its arithmetic. They add up to the whole."""
        try:
            return list(self._shares(lambda turn, left: turn.exactly(left), self._at_start(), progress))
        except TooLarge:
            return list(self._shares(self._roughly, self._at_start(), progress))

    def _roughly(self, turn: AttackTurn, left: Column) -> Column:
        random = np.random.default_rng(0)
        ends = turn.thrown(Sampled(random, BATCH), random.choice(len(left), BATCH, p=left / left.sum()))
        return np.bincount(ends, minlength=len(left)) / BATCH

    def _shares(self, after: _After, left: Column, progress: Progress) -> Iterator[WeaponShare]:
        wounds = np.arange(len(left))
        for done, turn in enumerate(self._turns):
            progress(done / len(self._turns))
            before = so_far = left
            for part, so_much in turn.parts():
                left = after(so_much, before)
                yield replace(part, damage=max(0.0, float((so_far - left) @ wounds)))
                so_far = left

    @property
    def choices(self) -> list[str]:
        """A sentence for each advance, weapon or mode that was chosen for the player."""
        return list(dict.fromkeys(each for turn in self._turns for each in (*turn.advance, *turn.choices)))

    @property
    def modelled(self) -> list[str]:
        own = [name for turn in self._turns for name in turn.modelled]
        return list(dict.fromkeys((*own, *(n for f in (*self.attackers, self.target) for n in f.modelled))))

    @property
    def not_modelled(self) -> list[str]:
        own = [name for turn in self._turns for name in turn.not_modelled]
        everyone = (name for fighter in (*self.attackers, self.target) for name in fighter.not_modelled)
        return list(dict.fromkeys((*own, *everyone, *self.omissions)))

    @property
    def warnings(self) -> list[str]:
        everyone = (warning for fighter in (*self.attackers, self.target) for warning in fighter.warnings)
        return list(
            dict.fromkeys((*everyone, *(warning for turn in self._turns for warning in turn.warnings)))
        )

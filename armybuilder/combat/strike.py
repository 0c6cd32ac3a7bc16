"""One round of attacks by some units on one target, in any game that has dice."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from armybuilder.combat.attack.arming import Salvo, bodies_of
from armybuilder.combat.attack.chances import counts_of, wounds_left
from armybuilder.combat.attack.plan import Volley
from armybuilder.combat.attack.throwing import play
from armybuilder.combat.duel.duel import DiceSetup
from armybuilder.combat.model.dice import Position, Working
from armybuilder.combat.model.fighter import Fighter
from armybuilder.combat.model.results import Progress, margin_of, percent, share, unwatched
from armybuilder.combat.model.state import LEFT, SECOND
from armybuilder.combat.rolls.exact import Branching, TooLarge
from armybuilder.combat.rolls.roll import Column, Roll
from armybuilder.combat.rolls.sampled import Sampled
from armybuilder.combat.script.dice import Scripted
from armybuilder.rules import InputError
from armybuilder.rules.words import did_you_mean, slug

TRIALS, BATCH = 4000, 1000  # of an attack that is too large to work out


@dataclass(frozen=True)
class StrikeOdds:
    damage: Mapping[int, float]  # the wounds that the target really loses, each with its chance
    slain: Mapping[int, float]
    wiped: float
    trials: int = 0  # of an estimate; 0 if the odds are exact
    cut: bool = False  # whether chances too small to matter, under 1e-9 in all, were dropped

    @property
    def exact(self) -> bool:
        return not self.trials

    @property
    def margin(self) -> float:
        return margin_of(self.trials) if self.trials else 0

    @property
    def method(self) -> str:
        if self.exact:
            return "Exact."
        return f"An estimate from {self.trials:,} rounds, ±{100 * self.margin:.1f} points."

    @property
    def expected_damage(self) -> float:
        return math.fsum(n * chance for n, chance in self.damage.items())

    @property
    def expected_slain(self) -> float:
        return math.fsum(n * chance for n, chance in self.slain.items())

    def percent(self, chance: float) -> str:
        """One of these chances in words. It claims 0% or 100% only if nothing was dropped."""
        return percent(chance, self.exact and not self.cut)


def at_least(spread: Mapping[int, float]) -> dict[int, float]:
    """The chance of each number or more, from 1 to the most."""
    return {
        least: share(math.fsum(p for n, p in spread.items() if n >= least), (n < least for n in spread))
        for least in range(1, max(spread) + 1)
    }


class WeaponShare(NamedTuple):
    attacker: str
    weapon: str
    count: int
    damage: float  # what it adds, on average, to those before it
    arithmetic: Sequence[Working]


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
    def _turns(self) -> list[_Turn]:
        kind = _PlannedTurn if self.setup.script and self.setup.script.by_models else _SteppedTurn
        return [kind(self.setup, each, self.target, self._only(each)) for each in self.attackers]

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

    def _roughly(self, turn: _Turn, left: Column) -> Column:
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
                yield part._replace(damage=max(0.0, float((so_far - left) @ wounds)))
                so_far = left

    @property
    def choices(self) -> list[str]:
        """A sentence for each weapon or mode that was chosen for the player."""
        return [choice for turn in self._turns for choice in turn.choices]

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


class _Turn:
    """One attacker's part."""

    cut = False
    choices: Sequence[str] = ()
    modelled: Sequence[str] = ()
    not_modelled: Sequence[str] = ()
    warnings: Sequence[str] = ()

    def __init__(
        self, setup: DiceSetup, attacker: Fighter, target: Fighter, only: Sequence[int] | None
    ) -> None:
        self.setup, self.attacker, self.target, self.only = setup, attacker, target, only
        self.dice = setup.dice((attacker, target))
        track = self.dice.tracks[LEFT[SECOND]]
        self.full, self.start = track.most, track.start

    def exactly(self, left: Column) -> Column:
        """From the chance of each number of wounds left, to the same after this turn."""
        raise NotImplementedError

    def thrown(self, roll: Roll, left: Column) -> Column:
        """From the wounds left in each of some fights, to the same after this turn."""
        raise NotImplementedError

    def parts(self) -> Iterator[tuple[WeaponShare, _Turn]]:
        """Each weapon, with the turn as far as that weapon."""
        raise NotImplementedError


_After = Callable[[_Turn, Column], Column]


class _PlannedTurn(_Turn):
    """In a script whose models have wounds."""

    dice: Scripted

    def __init__(
        self, setup: DiceSetup, attacker: Fighter, target: Fighter, only: Sequence[int] | None
    ) -> None:
        super().__init__(setup, attacker, target, only)
        self.salvo: Salvo = self.dice.opening_salvo(0, only)
        self.volleys: Sequence[Volley] = self.salvo.volleys
        self.choices, self.warnings = self.salvo.choices, self.salvo.left_out
        used = [attacker.weapons[volley.weapon] for volley in self.volleys if volley.weapon is not None]
        self.modelled = [name for weapon in used for name in weapon.modelled]
        self.not_modelled = [name for weapon in used for name in weapon.not_modelled]

    def exactly(self, left: Column) -> Column:
        self.cut = any(counts_of(volley).cut for volley in self.volleys)
        return wounds_left(self.volleys, bodies_of(self.target), left)

    def thrown(self, roll: Roll, left: Column) -> Column:
        return play(roll, self.volleys, bodies_of(self.target), left)

    def parts(self) -> Iterator[tuple[WeaponShare, _Turn]]:
        for count, (volley, arithmetic) in enumerate(self.salvo.arithmetic(), 1):
            so_much = copy(self)
            so_much.volleys = self.volleys[:count]
            yield WeaponShare(self.attacker.name, volley.name, volley.carried, 0, arithmetic), so_much


class _SteppedTurn(_Turn):
    """In any other dice: the attacker's first turn of a duel, with no reply and no test of morale."""

    def __init__(
        self, setup: DiceSetup, attacker: Fighter, target: Fighter, only: Sequence[int] | None
    ) -> None:
        super().__init__(setup, attacker if only is None else attacker.armed_with(only), target, None)
        self.modelled = [name for weapon in self.attacker.weapons for name in weapon.modelled]
        self.not_modelled = [name for weapon in self.attacker.weapons for name in weapon.not_modelled]
        if any(group.leads for group in target.groups):
            self.not_modelled.append("A leader's own defences: its wounds are added to its unit's")

    def _after(self, roll: Roll, left: Column) -> Column:
        state = Position.start(self.dice).state(len(left)) | {LEFT[SECOND]: left}
        for step in self.dice.lone_attack():
            state = step.run(self.dice, state, roll)
        return np.minimum(state[LEFT[SECOND]], left)

    def exactly(self, left: Column) -> Column:
        starts = np.flatnonzero(left)
        roll = Branching(len(starts))
        ends, chances = np.broadcast_arrays(self._after(roll, starts), roll.weight * left[starts])
        return np.bincount(ends.ravel(), chances.ravel(), len(left))

    def thrown(self, roll: Roll, left: Column) -> Column:
        return self._after(roll, left)

    def parts(self) -> Iterator[tuple[WeaponShare, _Turn]]:
        attacker, setup = self.attacker, self.setup
        felt = [at for at, weapon in enumerate(attacker.weapons) if weapon.only(setup.reads)]
        if len(felt) < 2:
            name = attacker.weapons[felt[0]].name if felt else "Attack"
            yield WeaponShare(attacker.name, name, 1, 0, self.arithmetic()), self
            return
        for count, at in enumerate(felt, 1):
            alone = _SteppedTurn(setup, attacker, self.target, [at])
            carried = int(attacker.carried(at, self.dice.left(attacker)))
            part = WeaponShare(attacker.name, attacker.weapons[at].name, carried, 0, alone.arithmetic())
            yield part, _SteppedTurn(setup, attacker, self.target, felt[:count])

    def arithmetic(self) -> list[Working]:
        return list(self.dice.arithmetic(*self.dice.fighters))

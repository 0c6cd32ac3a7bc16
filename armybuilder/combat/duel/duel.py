"""One duel, and the ways to its odds: remembered, solved or sampled."""

from __future__ import annotations

import threading
from collections import OrderedDict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from armybuilder.combat.model.dice import Dice, Extra, Position, Working
from armybuilder.combat.model.fighter import Fighter, Values
from armybuilder.combat.model.results import MeanOdds, Odds, Progress, part_of, unwatched
from armybuilder.combat.model.state import BOTH, LEFT, Track
from armybuilder.combat.model.steps import TurnOrder
from armybuilder.combat.rolls.exact import TooLarge
from armybuilder.rules.model.duel import Script

from .estimate import estimate
from .solver import Solver

ROUNDS = 50
MAX_ROUNDS = 1000
TRIALS = 40_000  # of a duel that is too large to solve
REMEMBERED = 4096


class Memory:
    """The results that were last asked for. Any thread may use it."""

    def __init__(self) -> None:
        self._odds: OrderedDict[Hashable, Odds] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, duel: Duel) -> Odds | None:
        with self._lock:
            if duel.key in self._odds:
                self._odds.move_to_end(duel.key)
            return self._odds.get(duel.key)

    def keep(self, duel: Duel, odds: Odds) -> Odds:
        with self._lock:
            self._odds[duel.key] = odds
            if len(self._odds) > REMEMBERED:
                self._odds.popitem(last=False)
        return odds

    def clear(self) -> None:
        with self._lock:
            self._odds.clear()


MEMORY = Memory()


@dataclass(frozen=True)
class DiceSetup:
    """A game's dice, with the settings that hold for both sides."""

    kind: type[Dice]
    script: Script | None
    reads: frozenset[str]
    settings: Values
    rounds: int

    def dice(self, fighters: Sequence[Fighter]) -> Dice:
        return self.kind(fighters, dict(self.settings), self.script)


@dataclass(frozen=True)
class Duel:
    setup: DiceSetup
    fighters: tuple[Fighter, Fighter]
    order: TurnOrder = BOTH
    position: Position | None = None  # how far a referee has taken it
    omissions: tuple[str, ...] = field(default=(), compare=False)  # what the game itself says is left out

    @cached_property
    def dice(self) -> Dice:
        return self.setup.dice(self.fighters)

    @cached_property
    def key(self) -> Hashable:
        """Equal for duels that differ only in what the dice ignore."""
        fighters = tuple(fighter.seen_by(self.setup.reads) for fighter in self.fighters)
        return self.setup, fighters, self.order, self.position

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name not in ("dice", "key")}

    @property
    def start(self) -> Position:
        return self.position or Position.start(self.dice)

    @property
    def rounds(self) -> int:
        return self.setup.rounds

    @property
    def names(self) -> Sequence[str]:
        return self.dice.names

    @property
    def strength_name(self) -> str:
        return self.dice.strength_name

    def full(self, side: int) -> int:
        return self.dice.tracks[LEFT[side]].most

    def uses(self, side: int) -> Mapping[str, Track]:
        return {id: t for (owner, id), t in self.dice.tracks.items() if owner == side and t.limited}

    def arithmetic(self, side: int) -> list[Working]:
        """How one of that side's attacks is worked out, at the strengths that the sides have now."""
        now = [replace(f, left=left) for f, left in zip(self.fighters, self.start.left, strict=True)]
        return list(self.setup.dice(now).arithmetic(now[side], now[1 - side]))

    @property
    def extras(self) -> list[Extra]:
        return list(self.dice.extras(self.fighters[:1], self.fighters[1:]))

    @property
    def not_modelled(self) -> list[str]:
        first, second = self.fighters
        of_weapons = (name for weapon in (*first.weapons, *second.weapons) for name in weapon.not_modelled)
        return list(dict.fromkeys((*first.not_modelled, *second.not_modelled, *of_weapons, *self.omissions)))

    @property
    def warnings(self) -> list[str]:
        empty = [self.names[side] for side in BOTH if not self.full(side)]
        out = [f"{name} has no {self.strength_name}, so it is out before the first blow." for name in empty]
        return list(
            dict.fromkeys(
                (*self.fighters[0].warnings, *self.fighters[1].warnings, *self.dice.warnings(), *out)
            )
        )

    @property
    def cached(self) -> Odds | None:
        return MEMORY.get(self)

    def odds(self, progress: Progress = unwatched) -> Odds:
        """Exact or, past the solver's limits, an estimate."""
        return solve([self], progress)[0]

    def estimate(self, trials: int = TRIALS, seed: int = 0, progress: Progress = unwatched) -> Odds:
        return estimate(self.dice, self.start, self.rounds, self.order, trials, seed, progress)

    def each_first(self) -> list[Duel]:
        return [replace(self, order=order) for order in (BOTH, BOTH[::-1])]

    def either_first(self, progress: Progress = unwatched, trials: int = 0) -> MeanOdds:
        """The odds when a coin decides who goes first. With `trials`, they are sampled."""
        if not trials:
            return MeanOdds.of(*solve(self.each_first(), progress))
        halves = [
            d.estimate(-(-trials // 2), at, part_of(progress, at, 2))
            for at, d in enumerate(self.each_first())
        ]
        return MeanOdds.of(*halves)


def solve(duels: Sequence[Duel], progress: Progress) -> list[Odds]:
    """Duels that differ only in who goes first, and so can share their transitions."""
    dice = duels[0].dice
    solver: Solver | None = None
    too_large, found = False, dict[Hashable, Odds]()
    turns = [tuple(tuple(dice.steps(n, duel.order)) for n in range(duel.rounds + 1)) for duel in duels]
    for at, (duel, steps) in enumerate(zip(duels, turns, strict=True)):
        watch, odds = part_of(progress, at, len(duels)), found.get(steps) or duel.cached
        if not odds and not too_large:
            try:
                solver = solver or Solver(dice)
                odds = solver.run(duel.start, duel.rounds, duel.order, watch)
            except TooLarge:
                solver, too_large = None, True
        found[steps] = MEMORY.keep(duel, odds or duel.estimate(progress=watch))
    return [found[steps] for steps in turns]

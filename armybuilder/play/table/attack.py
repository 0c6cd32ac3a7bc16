"""One attack, made by the game's own dice. The same steps give both its log and its odds."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from armybuilder.combat import BOTH, FIRST, SECOND, Fighter, Step, StrikeOdds, Weapon, Working
from armybuilder.combat.model.dice import Position
from armybuilder.combat.model.fighter import Group, freeze
from armybuilder.combat.model.results import share
from armybuilder.combat.model.state import LEFT, SHARED, Fight, Key, Side, State
from armybuilder.combat.rolls.exact import Branching, TooLarge
from armybuilder.combat.rolls.roll import Column, Roll
from armybuilder.combat.rolls.sampled import Sampled
from armybuilder.rules import Value
from armybuilder.rules.model.duel import ADVANCE, Expression
from armybuilder.rules.words import slug

from .scene import Scene

TRIALS = 4000  # of an attack that is too large to work out


@dataclass(frozen=True)
class TableOdds:
    """What an attack may do, with the tests of morale that follow it."""

    target: StrikeOdds
    attacker: StrikeOdds | None  # if the target strikes at the same moment
    states: Sequence[tuple[str, float]]  # such as "Pikes shaken", each with its chance
    arithmetic: Sequence[Working]
    left_out: Sequence[str]


class TableAttack:
    """`scene` is the attacker's, and its `other` is the target. With `together`, both strike."""

    def __init__(
        self,
        scene: Scene,
        told: Mapping[str, Expression],
        together: bool = False,
        striker: Fighter | None = None,
        tally: str = "",
    ) -> None:
        """`striker` stands in for the attacker. With a `tally`, nothing follows the blow."""
        book = scene.book
        self.scenes = (
            scene.knowing({"attacking": 1}),
            scene.seen_from(scene.other, scene.unit).knowing({"attacking": 0}),
        )
        self.together, self.tally, self._own = together, tally, striker is None
        self._told = {**book.turn.dice, **told}
        settings = {id: self._value(self.scenes[FIRST], id) for id in book.settings}
        fighters = (striker or self._fighter(self.scenes[FIRST]), self._fighter(self.scenes[SECOND]))
        self.setup = replace(book.setup, settings=tuple(settings.items()))
        self._arm(fighters)

    def _value(self, scene: Scene, id: str) -> Value:
        return scene(self._told[id]) if id in self._told else scene.value(id)

    def _fighter(self, scene: Scene) -> Fighter:
        book, piece = scene.book, scene.piece
        ids = {*book.duel.conditions, *self._told, *book.counters} & book.setup.reads
        values = {id: self._value(scene, id) for id in ids - book.settings.keys() - book.tracks(piece).keys()}
        return replace(scene.fighter().with_values({**values, ADVANCE: 0}), name=piece.name, left=piece.left)

    def _arm(self, fighters: Sequence[Fighter]) -> None:
        self.dice = dice = self.setup.dice(fighters)
        dice.tracks = {
            key: replace(track, start=self._count(key, track.start)) for key, track in dice.tracks.items()
        }

    def use_only(self, weapons: Sequence[int]) -> None:
        attacker, target = self.dice.fighters
        self._arm((attacker.armed_with(weapons), target))

    def _count(self, key: Key, otherwise: int) -> int:
        """The mark that stands for one of the dice's counters."""
        id, track = key[1], self.dice.tracks[key]
        marks = self._marks(key)
        if marks is None or id not in marks:
            return otherwise
        mark = marks[id]
        return [slug(label) for label in track.labels].index(mark) if isinstance(mark, str) else int(mark)

    def _marks(self, key: Key) -> dict[str, Value] | None:
        """Where a counter is kept from one attack to the next, if it is."""
        owner, id = key
        if owner == SHARED:
            return self.scenes[FIRST].board.marks if self.dice.tracks[key].rolled else None
        if id == "left" or (owner == FIRST and not self._own):
            return None
        return self.scenes[owner].piece.marks

    def _after(self, roll: Roll, rows: int = 1, landed: Callable[[Side], None] | None = None) -> State:
        """The blow of the duel's round, without the duel's policy of healing first."""
        dice, state = self.dice, Position.start(self.dice).state(rows)
        *weather, _ = dice.lone_attack()
        turn = next(step for step in dice.round(self.scenes[FIRST].board.turn, BOTH) if FIRST in step.sides)

        def then(fight: Fight, me: Side, foe: Side, *args: object) -> None:
            if landed and me.index == FIRST:
                landed(foe)
                landed(me)
            if turn.then and not self.tally:
                turn.then(fight, me, foe, *args)

        for step in (*weather, Step(turn.action, BOTH, turn.args, then)):
            state = step.run(dice, state, roll, busy=() if self.together else (SECOND,))
        return state

    def make(self, roll: Roll, suffer: Callable[[int, int], None]) -> tuple[list[int], list[str]]:
        """Throw it, and mark the dice's counters. Gives what each side lost in all, and lines for the log.

        `suffer` is told each side and its loss as the blows land, which is before any test of morale.
        """

        def landed(side: Side) -> None:
            suffer(side.index, self.dice.tracks[LEFT[side.index]].start - int(np.sum(side.left)))

        state = {key: int(np.sum(column)) for key, column in self._after(roll, landed=landed).items()}
        lines = []
        for key, track in self.dice.tracks.items():
            marks, now = self._marks(key), state[key]
            if marks is not None and now != track.start:
                is_choice = len(track.labels) > 0 and track.labels != ("no", "yes")
                marks[key[1]] = slug(track.labels[now]) if is_choice else now
                if key[0] != SHARED and state[LEFT[key[0]]]:
                    lines.append(self._changed(key, now))
        return [self.dice.tracks[key].start - state[key] for key in LEFT], lines

    def _changed(self, key: Key, now: int) -> str:
        track, name = self.dice.tracks[key], self.dice.names[key[0]]
        if not track.labels:
            return f"{name} had {now} {track.name} left."
        return f"{name} was {'' if now else 'no longer '}{self._state(key, now or track.start)}."

    def _state(self, key: Key, value: int) -> str:
        track = self.dice.tracks[key]
        return track.name.lower() if track.labels == ("no", "yes") else track.labels[value]

    def arithmetic(self) -> list[Working]:
        return list(self.dice.arithmetic(*self.dice.fighters))

    def odds(self) -> TableOdds:
        """Exact or, past the limits, an estimate."""
        try:
            roll = Branching(1)
            state = self._after(roll)
            weight, trials = np.broadcast_to(roll.weight, roll.shape), 0
        except TooLarge:
            state = self._after(Sampled(np.random.default_rng(0), TRIALS), TRIALS)
            weight, trials = np.full(TRIALS, 1 / TRIALS), TRIALS
        ends = {key: np.broadcast_to(column, weight.shape).ravel() for key, column in state.items()}
        weight = weight.ravel()
        states = [
            (f"{self.dice.names[key[0]]} {self._state(key, value)}", chance)
            for key, track in self.dice.tracks.items()
            if key[0] != SHARED
            for value in range(track.start + 1, len(track.labels))
            if (chance := float(weight @ ((ends[key] == value) & (ends[LEFT[key[0]]] > 0))))
        ]
        target, attacker = (self._losses(side, ends[LEFT[side]], weight, trials) for side in (SECOND, FIRST))
        if self.tally:
            to_go = self.scenes[SECOND].piece.left - float(self.scenes[SECOND].value(self.tally))
            chances = [chance for lost, chance in target.damage.items() if lost >= to_go]
            target = replace(target, wiped=1.0 if len(chances) == len(target.damage) else sum(chances))
        return TableOdds(
            target, attacker if self.together else None, states, self.arithmetic(), self._left_out()
        )

    def _losses(self, side: int, ends: Column, weight: Column, trials: int) -> StrikeOdds:
        fighter, start = self.dice.fighters[side], self.dice.tracks[LEFT[side]].start

        def spread(numbers: Column) -> dict[int, float]:
            totals = np.bincount(np.maximum(numbers, 0), weight)
            possible = np.flatnonzero(totals).tolist()
            return {n: share(totals[n], [len(possible) - 1]) for n in possible}

        lost = spread(start - ends)
        return StrikeOdds(
            lost, spread(fighter.living(start) - fighter.living(ends)), lost.get(start, 0.0), trials
        )

    def _left_out(self) -> list[str]:
        """The two units' rules that neither the dice nor the turn take into this attack."""
        book, (attacker, target) = self.scenes[FIRST].book, self.dice.fighters
        ids = {*book.turn.orders, *book.turn.reads}
        played = {trait.name for id, trait in book.game.traits.items() if id in ids}
        of_weapons = (name for weapon in attacker.weapons for name in weapon.not_modelled)
        names = (*attacker.not_modelled, *of_weapons, *target.not_modelled)
        return [*dict.fromkeys(name for name in names if name not in played), *self.dice.warnings()]


def lone_weapon(scene: Scene, name: str, values: Mapping[str, Value]) -> Fighter:
    """One model that has just this weapon, for hits that come from no unit's guns."""
    fighter = scene.fighter().with_values({ADVANCE: 0})
    weapon = Weapon(name, freeze({**values, "carried": 1}), count=1)
    return replace(fighter, name=name, weapons=(weapon,), groups=(Group(name, carries=(1,)),))

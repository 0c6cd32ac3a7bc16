"""Many copies of one battle, fought side by side. Each array has a row for a unit and a column for a copy.

A round has three parts:

1. *Pairing.* A pair lasts while both of its units stand. The free units of each army are lined up by rank
   and meet one for one. Those left over are dealt out among the fights, as cards are among players. So are
   leaders that keep back.
2. *Fighting.* The pairs fight one round of the game's duel. Then the units that joined a fight strike, one
   after another, and their enemy only reacts. Fights between the same two kinds of unit are rolled together,
   across all the copies.
3. *Panic*, in a game that has it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from armybuilder.combat.duel.duel import DiceSetup
from armybuilder.combat.model.dice import Dice
from armybuilder.combat.model.fighter import Fighter
from armybuilder.combat.model.results import Progress
from armybuilder.combat.model.state import BOTH, FIRST, LEFT, SECOND, SHARED
from armybuilder.combat.model.steps import Step, play
from armybuilder.combat.rolls.roll import Column
from armybuilder.combat.rolls.sampled import Sampled
from armybuilder.combat.script.scope import FAILED, Scope
from armybuilder.rules.model.duel import BattleRules

from .command import on_its_own

ROUNDS = 50  # after which a battle is a draw
NOBODY = -1
JOINING, JOINED, BEREFT = 1, 2, 4  # a unit's situation, as bits. Each kind of loss has one, from BEREFT up


class BatchArmy:
    """One army, ranked with its dearest unit first."""

    def __init__(
        self, setup: DiceSetup, rules: BattleRules, fighters: Sequence[Fighter], trials: int
    ) -> None:
        self.rules, self.trials = rules, trials
        self.ranking = sorted(range(len(fighters)), key=lambda unit: -fighters[unit].price)
        self.fighters = [fighters[unit] for unit in self.ranking]
        self.leads = self.bearing(rules.leaders)
        self.in_front = np.zeros(
            trials, bool
        )  # the copies in which its leaders take on an enemy of their own
        self.alone = [setup.dice((fighter, fighter)) for fighter in self.fighters]
        self.full = np.array([dice.tracks[LEFT[FIRST]].most for dice in self.alone])
        self.counters: dict[str, Column] = defaultdict(lambda: self.table(0))
        for unit, dice in enumerate(self.alone):
            for (owner, id), track in dice.tracks.items():
                if owner == FIRST:
                    self.counters[id][unit] = track.start
        self.left = self.counters["left"]
        self.target = self.table(NOBODY)  # the enemy that it is fighting
        self.paired = self.table(0) > 0  # whether that enemy is fighting it in return
        self.met = self.table(NOBODY)  # the enemy that its entries in `shared` are about
        self.shared: dict[str, Column] = defaultdict(lambda: self.table(0))

        # Units that fight alike are of one kind, and take their steps together.
        conditions = [rules.joining, rules.joined, *(condition for _, condition in rules.after_losing)]
        kinds: dict[Fighter, int] = {}
        self.leaderless = 2 ** len(conditions) if rules.commander else 0  # the situation's last bit
        self.kind = np.zeros((len(fighters), 2 ** len(conditions) + self.leaderless), int)  # by situation
        for unit, situation in np.ndindex(self.kind.shape):
            gained = {id: 1 for bit, id in enumerate(conditions) if situation >> bit & 1}
            fighter = self.fighters[unit].with_values(gained)
            if situation & self.leaderless:
                fighter = on_its_own(fighter, rules)
            self.kind[unit, situation] = kinds.setdefault(fighter.seen_by(setup.reads), len(kinds))
        self.kinds = list(kinds)

    def table(self, value: int) -> Column:
        return np.full((len(self.fighters), self.trials), value)

    def bearing(self, *ids: str) -> Column:
        return np.array([any(fighter[id] for id in ids) for fighter in self.fighters])

    def beaten(self, copies: Column = slice(None)) -> Column:
        alive = self.left[:, copies] > 0
        vital = [self.leads, ~self.leads] if self.rules.followers else [self.leads]
        return np.any(
            [~alive.any(axis=0), *(~alive[units].any(axis=0) for units in vital if units.any())], axis=0
        )

    def losses(self, alive: Column) -> Column:
        """The situation that its losses put the whole army in."""
        kinds = enumerate(self.rules.after_losing)
        lost = sum((BEREFT << bit) * (~alive[self.bearing(kind)]).any(axis=0) for bit, (kind, _) in kinds)
        return lost + self.leaderless * ~alive[self.bearing(self.rules.commander)].any(axis=0)


class _Line:
    """Whom each unit of one army fights this round, in the copies that go on."""

    def __init__(self, army: BatchArmy, going: Column, alive: Column, enemy_alive: Column) -> None:
        self.alive = alive
        self.target = army.target[:, going]
        both_stand = alive & enemy_alive[self.target, np.arange(len(going))]
        self.target[~both_stand] = NOBODY
        self.paired = army.paired[:, going] & both_stand
        screened = alive[~army.leads].any(axis=0) & ~army.in_front[going]
        guarded = army.leads[:, None] & screened
        self.free = alive & ~self.paired & ~guarded

    def join_fights(self, enemy: _Line) -> None:
        """The n-th unit without an opponent joins the n-th fight, and so on round again."""
        units, at = (self.alive & (self.target == NOBODY)).nonzero()
        if len(units):
            fights = enemy.paired[:, at]
            place = (self.alive & ~self.paired).cumsum(axis=0)[units, at] - 1
            place %= np.maximum(fights.sum(axis=0), 1)
            self.target[units, at] = (fights.cumsum(axis=0) > place).argmax(axis=0)


def _match_by_rank(first: _Line, second: _Line) -> None:
    """In each copy, the n-th free unit of one army meets the n-th of the other."""
    pairs = np.minimum(first.free.sum(axis=0), second.free.sum(axis=0))
    copies = np.flatnonzero(pairs)

    def put_forward(line: _Line) -> tuple[Column, Column]:
        """Units and their copies, ordered by copy and then by rank, so that the two armies' lists match."""
        free = line.free[:, copies]
        at, units = (free & (free.cumsum(axis=0) <= pairs[copies])).T.nonzero()
        return units, copies[at]

    (ours, where), (theirs, _) = put_forward(first), put_forward(second)
    first.target[ours, where], second.target[theirs, where] = theirs, ours
    first.paired[ours, where] = second.paired[theirs, where] = True


class _Fights(NamedTuple):
    first: Column  # the first army's unit in each
    second: Column
    at: Column  # its copy, as a place among those that go on
    wave: Column  # fights between the same two kinds share no unit if they are of one wave
    busy: int  # the side that only reacts, if any


class BattleBatch:
    """The first army goes first in the even copies, and the second in the odd ones."""

    def __init__(
        self,
        setup: DiceSetup,
        rules: BattleRules,
        armies: Sequence[Sequence[Fighter]],
        trials: int,
        roll: Sampled,
    ) -> None:
        self.setup, self.rules, self.roll, self.trials = setup, rules, roll, trials
        self.armies = [BatchArmy(setup, rules, army, trials) for army in armies]
        self._dice: dict[tuple[int, ...], Dice] = {}
        self._weather: dict[str, Column] = {}  # the counters that are rolled once for a whole battle

    def fight(self, rounds: int, progress: Progress) -> None:
        going = np.arange(self.trials)
        for number in range(1, rounds + 1):
            going = going[~(self.armies[FIRST].beaten(going) | self.armies[SECOND].beaten(going))]
            if not len(going):
                break
            progress(max((number - 1) / rounds, 1 - len(going) / self.trials))
            alive = [army.left[:, going] > 0 for army in self.armies]
            self._pair_off(going, alive)
            self._round(number, going, alive)
            for army, before in zip(self.armies, alive, strict=True):
                self._panic(army, going, before)

    def _pair_off(self, going: Column, alive: Sequence[Column]) -> None:
        """`going` are the copies that are still being fought, and `alive` says which units stand in them."""
        lines = [_Line(army, going, alive[side], alive[1 - side]) for side, army in enumerate(self.armies)]
        _match_by_rank(*lines)
        for side, (army, line) in enumerate(zip(self.armies, lines, strict=True)):
            line.join_fights(lines[1 - side])
            army.target[:, going], army.paired[:, going] = line.target, line.paired

    def _kinds(self, side: int, going: Column, alive: Column, joins: Sequence[Column]) -> Column:
        """The kind that each unit of one army fights as, in its present situation."""
        army, enemy = self.armies[side], self.armies[1 - side]
        situation = JOINING * joins[side] + army.losses(alive)
        if self.rules.joined:
            units, at = joins[1 - side].nonzero()
            situation[enemy.target[units, going[at]], at] |= JOINED
        return np.take_along_axis(army.kind, situation, axis=1)

    def _fights(self, going: Column, joins: Sequence[Column], kinds: Sequence[Column]) -> Iterator[_Fights]:
        """First the pairs, and then those that joined them."""
        first = self.armies[FIRST]
        units, at = first.paired[:, going].nonzero()
        yield _Fights(units, first.target[units, going[at]], at, wave=np.zeros_like(at), busy=NOBODY)
        for side, army in enumerate(self.armies):
            own, at = joins[side].nonzero()
            enemies = army.target[own, going[at]]
            # Kinds strike in turn anyway, so only those of one kind that share an enemy must wait.
            wave = _earlier_equals((enemies * len(going) + at) * len(army.kinds) + kinds[side][own, at])
            if side == FIRST:
                yield _Fights(own, enemies, at, wave, busy=SECOND)
            else:
                yield _Fights(enemies, own, at, wave, busy=FIRST)

    def _round(self, number: int, going: Column, alive: Sequence[Column]) -> None:
        joins = [alive[side] & ~army.paired[:, going] for side, army in enumerate(self.armies)]
        kinds = [self._kinds(side, going, alive[side], joins) for side in BOTH]
        first, second = (army.left for army in self.armies)
        for ours, theirs, at, wave, busy in self._fights(going, joins, kinds):
            copies = going[at]
            for (*pair, _), alike in _groups(kinds[FIRST][ours, at], kinds[SECOND][theirs, at], wave):
                where = copies[alike]
                rows = alike[(first[ours[alike], where] > 0) & (second[theirs[alike], where] > 0)]
                if len(rows):
                    self._engage(tuple(pair), number, (ours[rows], theirs[rows]), copies[rows], busy)

    def _engage(
        self, pair: tuple[int, ...], number: int, units: Sequence[Column], copies: Column, busy: int
    ) -> None:
        """One round between two kinds of unit, in which a `busy` one only reacts."""
        if pair not in self._dice:
            self._dice[pair] = self.setup.dice(
                [army.kinds[kind] for army, kind in zip(self.armies, pair, strict=True)]
            )
        dice = self._dice[pair]
        keeper = SECOND if busy == FIRST else FIRST  # the side whose tables hold what the two share
        army = self.armies[keeper]
        places = [unit * self.trials + copies for unit in units]
        fresh = army.met.take(places[keeper]) != units[1 - keeper]
        state, homes = {}, {}
        for key, track in dice.tracks.items():
            owner, id = key
            if track.rolled:
                if id not in self._weather:
                    self._weather[id] = self.roll.for_rows(self.trials).total(id, 1, track.most)
                state[key] = self._weather[id][copies]
            elif owner == SHARED:
                homes[key] = army.shared[id], places[keeper]
                state[key] = np.where(fresh, track.start, army.shared[id].take(places[keeper]))
            else:
                homes[key] = self.armies[owner].counters[id], places[owner]
                state[key] = homes[key][0].take(places[owner])
        army.met.put(places[keeper], units[1 - keeper])
        for step in dice.opening():
            play(dice, step, state, self.roll.for_rows, where=fresh)
        for step, where in _turns(dice, number, busy, leads=copies % 2):
            play(dice, step, state, self.roll.for_rows, (busy,), where)
        for key, (table, place) in homes.items():
            table.put(place, state[key])

    def _panic(self, army: BatchArmy, going: Column, was_alive: Column) -> None:
        if not (check := self.rules.panic):
            return
        shocking = army.bearing(*self.rules.panic_after)
        shocks = (was_alive & (army.left[:, going] == 0))[shocking].sum(axis=0)
        for shock in range(shocks.max(initial=0)):
            copies = going[shocks > shock]
            for unit, dice in enumerate(army.alone):
                scope = Scope(dice, FIRST, {})
                if scope(check.when):
                    army.left[unit, copies] *= scope.test(self.roll.for_rows(len(copies)), check) != FAILED


def _turns(dice: Dice, number: int, busy: int, leads: Column) -> Iterator[tuple[Step, Column]]:
    """The steps of a round, each with the fights that take it. `leads` says who goes first in each fight."""
    first, second = (
        [step for step in dice.steps(number, order) if step.sides != (busy,)] for order in (BOTH, BOTH[::-1])
    )
    # The two orders are woven together, so that a step which comes next in both is taken once for all.
    while first or second:
        if first[:1] == second[:1]:
            second.pop(0)
            yield first.pop(0), True
        elif len(first) >= len(second):
            yield first.pop(0), leads == FIRST
        else:
            yield second.pop(0), leads == SECOND


def _earlier_equals(values: Column) -> Column:
    """For each value, how often it has occurred before."""
    order = np.argsort(values, kind="stable")
    counts = np.empty_like(order)
    counts[order] = np.arange(len(order)) - np.searchsorted(values[order], values[order])
    return counts


def _groups(*columns: Column) -> Iterator[tuple[list[int], Column]]:
    """Each combination of values that occurs, lowest first, and where."""
    if not len(columns[0]):
        return
    code: Column = np.ravel_multi_index(columns, [column.max() + 1 for column in columns])
    order = np.argsort(code.astype(np.min_scalar_type(code.max())), kind="stable")
    for rows in np.split(order, np.flatnonzero(np.diff(code[order])) + 1):
        yield [int(column[rows[0]]) for column in columns], rows

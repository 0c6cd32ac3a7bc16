"""Many copies of one battle, fought side by side. Each array has a row for a unit and a column for a copy."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from armybuilder.combat.duel.duel import DiceSetup
from armybuilder.combat.model.dice import BOTH, FIRST, LEFT, SECOND, SHARED, Dice, play
from armybuilder.combat.model.fighter import Fighter
from armybuilder.combat.model.results import Progress
from armybuilder.combat.rolls.roll import Column, Sampled
from armybuilder.combat.script.scope import FAILED, Scope
from armybuilder.rules.model.duel import BattleRules

NOBODY = -1
JOINING, JOINED, BEREFT = 1, 2, 4  # a unit's situation, as bits. Each kind of loss has one, from BEREFT up


class BatchArmy:
    """One army, ranked with its dearest unit first and its leaders last."""

    def __init__(self, book: DiceSetup, rules: BattleRules, fighters: Sequence[Fighter], trials: int) -> None:
        self.rules, self.trials = rules, trials
        self.ranking = sorted(
            range(len(fighters)), key=lambda u: (bool(fighters[u][rules.leaders]), -fighters[u].price)
        )
        self.fighters = [fighters[unit] for unit in self.ranking]
        self.leads = self.bearing(rules.leaders)
        self.alone = [book.dice((fighter, fighter)) for fighter in self.fighters]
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
        self.kind = np.zeros((len(fighters), 2 ** len(conditions)), int)  # by unit and situation
        for unit, situation in np.ndindex(self.kind.shape):
            gained = {id: 1 for bit, id in enumerate(conditions) if situation >> bit & 1}
            fighter = self.fighters[unit].with_values(gained).seen_by(book.reads)
            self.kind[unit, situation] = kinds.setdefault(fighter, len(kinds))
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
        return sum((BEREFT << bit) * (~alive[self.bearing(kind)]).any(axis=0) for bit, (kind, _) in kinds)


class BattleBatch:
    """The first host goes first."""

    def __init__(
        self,
        book: DiceSetup,
        rules: BattleRules,
        armies: Sequence[Sequence[Fighter]],
        trials: int,
        roll: Sampled,
    ) -> None:
        self.book, self.rules, self.roll, self.trials = book, rules, roll, trials
        self.hosts = [BatchArmy(book, rules, army, trials) for army in armies]
        self._dice: dict[tuple[int, int], Dice] = {}
        self._weather: dict[str, Column] = {}  # the counters that are rolled once for a whole battle

    def fight(self, rounds: int, progress: Progress) -> None:
        going = np.arange(self.trials)
        for number in range(1, rounds + 1):
            going = going[~(self.hosts[FIRST].beaten(going) | self.hosts[SECOND].beaten(going))]
            if not len(going):
                break
            progress(max((number - 1) / rounds, 1 - len(going) / self.trials))
            alive = [host.left[:, going] > 0 for host in self.hosts]
            self._pair_off(going, alive)
            self._round(number, going, alive)
            for host, before in zip(self.hosts, alive, strict=True):
                self._panic(host, going, before)

    def _pair_off(self, going: Column, alive: Sequence[Column]) -> None:
        """Pairs last while both stand. The rest pair off by rank, and any left over join a fight."""
        copies = np.arange(len(going))
        targets, paired, free = [], [], []
        for side, host in enumerate(self.hosts):
            target = host.target[:, going]
            target[~(alive[side] & alive[1 - side][target, copies])] = NOBODY
            targets.append(target)
            paired.append(host.paired[:, going] & (target != NOBODY))
            guarded = host.leads[:, None] & alive[side][~host.leads].any(axis=0)
            free.append(alive[side] & ~paired[side] & ~guarded)
        pairs = np.minimum(free[FIRST].sum(axis=0), free[SECOND].sum(axis=0))
        new = np.flatnonzero(pairs)
        # Read copy by copy, the n-th unit that one host puts forward meets the other's n-th.
        forward = [(f[:, new] & (f[:, new].cumsum(axis=0) <= pairs[new])).T.nonzero() for f in free]
        for side, (at, units) in enumerate(forward):
            targets[side][units, new[at]] = forward[1 - side][1]
            paired[side][units, new[at]] = True
        for side, host in enumerate(self.hosts):
            units, at = (alive[side] & (targets[side] == NOBODY)).nonzero()
            if len(units):  # the n-th unit without an opponent joins the n-th fight, and round again
                place = (alive[side] & ~paired[side]).cumsum(axis=0)[units, at] - 1
                fights = paired[1 - side][:, at]
                place %= np.maximum(fights.sum(axis=0), 1)
                targets[side][units, at] = (fights.cumsum(axis=0) > place).argmax(axis=0)
            host.target[:, going], host.paired[:, going] = targets[side], paired[side]

    def _round(self, number: int, going: Column, alive: Sequence[Column]) -> None:
        joins = [alive[side] & ~host.paired[:, going] for side, host in enumerate(self.hosts)]
        kinds = []
        for side, host in enumerate(self.hosts):
            situation = JOINING * joins[side] + host.losses(alive[side])
            if self.rules.joined:
                units, at = joins[1 - side].nonzero()
                situation[self.hosts[1 - side].target[units, going[at]], at] |= JOINED
            kinds.append(np.take_along_axis(host.kind, situation, axis=1))
        first = self.hosts[FIRST]
        units, at = first.paired[:, going].nonzero()
        waves = [(units, first.target[units, going[at]], at, NOBODY)]
        for side, host in enumerate(self.hosts):
            own, at = joins[side].nonzero()
            enemies = host.target[own, going[at]]
            for rows in _one_at_a_time(enemies * len(going) + at):  # as several may share an enemy
                sides = (own[rows], enemies[rows])[:: 1 if side == FIRST else -1]
                waves.append((sides[FIRST], sides[SECOND], at[rows], 1 - side))
        for ours, theirs, at, busy in waves:
            standing = (first.left[ours, going[at]] > 0) & (self.hosts[SECOND].left[theirs, going[at]] > 0)
            if not standing.any():
                continue
            ours, theirs, at = ours[standing], theirs[standing], at[standing]
            for pair, rows in _groups(kinds[FIRST][ours, at], kinds[SECOND][theirs, at]):
                self._engage(pair, number, (ours[rows], theirs[rows]), going[at[rows]], busy)

    def _engage(
        self, pair: tuple[int, int], number: int, units: Sequence[Column], copies: Column, busy: int
    ) -> None:
        """One round between two kinds of unit, in which a `busy` one only reacts."""
        if pair not in self._dice:
            self._dice[pair] = self.book.dice(
                [host.kinds[kind] for host, kind in zip(self.hosts, pair, strict=True)]
            )
        dice = self._dice[pair]
        keeper = SECOND if busy == FIRST else FIRST  # the side whose tables hold what the two share
        host = self.hosts[keeper]
        places = [unit * self.trials + copies for unit in units]
        fresh = host.met.take(places[keeper]) != units[1 - keeper]
        state, homes = {}, {}
        for key, track in dice.tracks.items():
            owner, id = key
            if track.rolled:
                if id not in self._weather:
                    self._weather[id] = self.roll.for_rows(self.trials).total(id, 1, track.most)
                state[key] = self._weather[id][copies]
            elif owner == SHARED:
                homes[key] = host.shared[id], places[keeper]
                state[key] = np.where(fresh, track.start, host.shared[id].take(places[keeper]))
            else:
                homes[key] = self.hosts[owner].counters[id], places[owner]
                state[key] = homes[key][0].take(places[owner])
        if fresh.any():
            host.met.put(places[keeper], units[1 - keeper])
            if opening := dice.opening():
                meeting = {key: column[fresh] for key, column in state.items()}
                for step in opening:
                    play(dice, step, meeting, self.roll.for_rows)
                for key, column in meeting.items():
                    state[key][fresh] = column
        for step in dice.round(number, BOTH):
            play(dice, step, state, self.roll.for_rows, (busy,))
        for key, (table, place) in homes.items():
            table.put(place, state[key])

    def _panic(self, host: BatchArmy, going: Column, was_alive: Column) -> None:
        if not (check := self.rules.panic):
            return
        shocking = host.bearing(*self.rules.panic_after)
        shocks = (was_alive & (host.left[:, going] == 0))[shocking].sum(axis=0)
        for shock in range(shocks.max(initial=0)):
            copies = going[shocks > shock]
            for unit, dice in enumerate(host.alone):
                scope = Scope(dice, FIRST, {})
                if scope(check.when):
                    host.left[unit, copies] *= scope.test(self.roll.for_rows(len(copies)), check) != FAILED


def _one_at_a_time(values: Column) -> Iterator[Column]:
    """Where each value first occurs, then where it occurs for the second time, and so on."""
    order = np.argsort(values, kind="stable")
    turn = np.arange(len(order)) - np.searchsorted(values[order], values[order])
    return (order[turn == each] for each in range(turn.max(initial=-1) + 1))


def _groups(first: Column, second: Column) -> Iterator[tuple[tuple[int, int], Column]]:
    """Each pair of values that occurs, and where."""
    code = first * (second.max() + 1) + second
    order = np.argsort(code.astype(np.min_scalar_type(code.max())), kind="stable")
    for rows in np.split(order, np.flatnonzero(np.diff(code[order])) + 1):
        yield (int(first[rows[0]]), int(second[rows[0]])), rows

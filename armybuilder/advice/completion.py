"""Fills a list up to a legal one: mend what is missing, spend the rest, and try again if it falls short."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from armybuilder.rules import Army, Entry, Game, Number, Problem, Roster, edits, evaluate, evaluate_unit
from armybuilder.rules.model.army import MAX_UNITS

from .moves import Move, add_unit, additions, open_options, shortfall, take
from .recruiting.army import recruit

CLOSE_ENOUGH = 0.02  # of each limit, left unspent
FOR_OPTIONS = 0.2  # of what there is to spend, held back from new units at first
ATTEMPTS = 12
EFFORT = 30_000  # selections evaluated in all: a bound on time that gives the same list on any machine


@dataclass(frozen=True)
class Completion:
    """`army` is legal unless there are `blockers`: what adding to the list cannot mend."""

    army: Army
    blockers: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()  # those that the legal army has


def complete(game: Game, army: Army, seed: int = 0) -> Completion:
    """Nothing that the player chose is removed, and but for a first weapon their units gain options last."""
    if game.has_forces:
        return _outcome(army, recruit(game, army, seed))
    search = _Search(game, army, seed)
    best: Roster | None = None
    nearest: Roster | None = None
    for attempt in range(ATTEMPTS):
        # Cheapest first is dull, but finds a legal list under a tight limit.
        roster = search.mend(search.start(attempt), cheapest=attempt % 2 == 1 and best is None)
        if roster.legal:
            roster = search.spend(roster)
            best = min(best or roster, roster, key=_unspent)
        else:
            nearest = min(nearest or roster, roster, key=_distance)
        if (best and _unspent(best) <= CLOSE_ENOUGH) or search.effort >= EFFORT:
            break
    found = best or nearest
    assert found
    return _outcome(army, found)


def _outcome(army: Army, found: Roster) -> Completion:
    if found.legal:
        return Completion(found.army, warnings=tuple(found.problems))
    return Completion(army, tuple(problem for problem in found.problems if problem.severity == "error"))


def _left(roster: Roster) -> dict[str, Number]:
    return {b.currency.id: b.limit - b.spent for b in roster.budgets if b.limit is not None}


def _unspent(roster: Roster) -> float:
    return sum((b.limit - b.spent) / b.limit for b in roster.budgets if b.limit)


def _faults(roster: Roster) -> list[Problem]:
    """Its errors but for the limit, which is met by choosing cheaply and not by any one move."""
    return [p for p in roster.problems if p.severity == "error" and p.rule != "budget"]


def _excess(roster: Roster) -> float:
    return shortfall(problem for problem in _faults(roster) if problem.gap < 0)


def _distance(roster: Roster) -> tuple[float, float]:
    return shortfall(_faults(roster)), shortfall(roster.problems)


class _Search:
    def __init__(self, game: Game, army: Army, seed: int) -> None:
        self.game, self.army, self.dice = game, army, random.Random(seed)
        self.players = {unit.id for unit in army.units}
        self.effort = 0
        self._prices: dict[tuple[str, str | None], dict[str, Number]] = {}

    def start(self, attempt: int) -> Roster:
        """A list that has no faction yet tries each in turn."""
        roster, factions = self.judge(self.army), list(self.game.factions)
        if not factions or roster.faction:
            return roster
        faction = self.game.factions[factions[attempt // 2 % len(factions)]]
        return self.judge(replace(self.army, faction=faction.id))

    def judge(self, army: Army) -> Roster:
        self.effort += 10 + sum(1 for _ in army.walk())
        return evaluate(self.game, army)

    def price(self, roster: Roster, entry: Entry) -> dict[str, Number]:
        key = entry.id, roster.army.faction
        if key not in self._prices:
            self._prices[key] = dict(evaluate_unit(self.game, entry.id, roster.army).costs)
        return self._prices[key]

    def mend(self, roster: Roster, cheapest: bool) -> Roster:
        while self.effort < EFFORT:
            steps = (self._mend(roster, problem, cheapest) for problem in _faults(roster))
            better = next(filter(None, steps), None)
            if better is None:
                break
            roster = better
        return roster

    def _mend(self, roster: Roster, problem: Problem, cheapest: bool) -> Roster | None:
        before, used = shortfall(_faults(roster)), Counter(unit.entry for unit in roster.units)
        fair_share = max(0, _unspent(roster)) / before

        def rank(result: tuple[Move, Roster]) -> tuple[float, ...]:
            move, after = result
            cost, entry = _unspent(roster) - _unspent(after), move.entry
            assert entry
            # Within its share of the budget, variety and chance come before price.
            affordable = not cheapest and cost <= fair_share
            taste = (used[entry], self.dice.random()) if affordable else ()
            needs_designing = entry.named and not cheapest
            return shortfall(_faults(after)), not affordable, needs_designing, *taste, cost

        for moves in additions(roster, problem):
            results = [(move, self.judge(move.army)) for move in moves if self.effort < EFFORT]
            # Too many of something is a fault that no further addition could mend.
            harmless = [result for result in results if _excess(result[1]) <= _excess(roster)]
            better = [result for result in harmless if shortfall(_faults(result[1])) < before]
            if better:
                return min(better, key=rank)[1]
        return None

    def spend(self, roster: Roster) -> Roster:
        reserve = _unspent(roster) * FOR_OPTIONS * self.dice.uniform(0.5, 1.5)
        roster = self._add_options(self._add_units(roster, reserve), players=False)
        roster = self._add_options(self._add_units(roster, 0), players=False)
        roster = self._trade_up(roster)
        return self._add_options(roster, players=True) if _unspent(roster) > CLOSE_ENOUGH else roster

    def _trade_up(self, roster: Roster) -> Roster:
        """When every slot is full, only dearer units can spend more. Its own cheapest give way first."""

        def worth(entry: Entry) -> Number:
            return sum(self.price(roster, entry).values())

        for unit in sorted(
            (u for u in roster.units if u.id not in self.players), key=lambda u: worth(u.entry)
        ):
            if _unspent(roster) <= CLOSE_ENOUGH or self.effort >= EFFORT:
                break
            peers = [e for e in roster.offers if e.slot == unit.entry.slot and not e.named]
            without = self.judge(edits.remove(roster.army, unit.id))
            dearer = sorted((e for e in peers if worth(e) > worth(unit.entry)), key=worth, reverse=True)
            traded = self._first_good(without, (add_unit(without, entry, unit.count) for entry in dearer))
            if traded:
                roster = min(roster, self._add_options(traded, players=False), key=_unspent)
        return roster

    def _first_good(self, roster: Roster, moves: Iterable[Move], reserve: float = 0) -> Roster | None:
        """The first move that spends something, leaves the reserve, and adds no problem of any kind."""
        for move in moves:
            after = self.judge(move.army)
            spends = reserve <= _unspent(after) < _unspent(roster)
            if spends and after.legal and len(after.problems) <= len(roster.problems):
                return after
        return None

    def _add_units(self, roster: Roster, reserve: float) -> Roster:
        """Those least used first, so that the army is varied."""
        offers = [entry for entry in roster.offers if not entry.named] or list(roster.offers)
        self.dice.shuffle(offers)
        while offers and self.effort < EFFORT:
            used = Counter(unit.entry for unit in roster.units)
            in_slot = Counter(unit.entry.slot for unit in roster.units)
            entry = min(offers, key=lambda entry: (used[entry], in_slot[entry.slot]))
            affordable = _affordable(_left(roster), self.price(roster, entry))
            room = min(affordable, MAX_UNITS - len(roster.each_unit))
            counts = dict.fromkeys((max(1, room // (2 * len(offers))), 1) if room > 0 else ())
            after = self._first_good(roster, (add_unit(roster, entry, n) for n in counts), reserve)
            if after:
                roster = after
            else:
                offers.remove(entry)
        return roster

    def _add_options(self, roster: Roster, players: bool) -> Roster:
        """One to each unit in turn, until none can take more."""
        waiting = [unit.id for unit in roster.units if (unit.id in self.players) == players]
        self.dice.shuffle(waiting)
        refused: set[tuple[int, str]] = set()
        while waiting and self.effort < EFFORT and _unspent(roster) > CLOSE_ENOUGH / 4:
            unit = roster.unit(waiting.pop(0))
            assert unit
            left = {id: amount / unit.count for id, amount in _left(roster).items()}
            items = [item for item in open_options(unit) if (item.parent, item.entry.id) not in refused]
            self.dice.shuffle(items)
            for item in items:
                room = _affordable(left, item.costs)
                if not room:
                    continue
                allowed = room if item.max is None else item.max - item.count
                fair_share = room // (3 * len(waiting) + 3)
                counts = dict.fromkeys((max(1, min(fair_share, allowed)), 1))
                after = self._first_good(roster, (take(roster, unit, item, int(n)) for n in counts))
                if after:
                    roster = after
                    waiting.append(unit.id)
                    break
                refused.add((item.parent, item.entry.id))
        return roster


def _affordable(left: Mapping[str, Number], costs: Mapping[str, Number]) -> int:
    """How many could be paid for. None, of what costs nothing in any limited currency."""
    return int(min((left[id] // cost for id, cost in costs.items() if cost > 0 and id in left), default=0))

"""The legal choices with which a unit does the most to one target, within a price.

The search climbs. It tries one more of each option, with each of the choices that it brings, and one fewer.
Where taking one would help but is too dear or not allowed, it tries giving up each other option for it, or
taking one that it needs. It ends when no such step does more damage.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice

from armybuilder.combat import Fighter, Matchmaker, Pick, Progress
from armybuilder.combat.model.results import unwatched
from armybuilder.rules import Army, InputError, MenuItem, Number, Problem, Roster, Unit, edits, evaluate
from armybuilder.rules.words import counted

from .firepower import Gauge, Settings, lone_army
from .moves import options_of, shortfall

GAIN = 1e-6  # in expected damage. Anything less is no reason to change
MOST_STEPS = 60


@dataclass(frozen=True)
class Loadout:
    army: Army
    before: float  # the expected damage
    after: float
    changes: Sequence[str]  # such as "Add Flamer ×2"; none if nothing is better
    exact: bool = True  # or else some of the loadouts that were tried were estimated
    overspends: bool = False  # the price that was allowed takes the army past its limit


def best_loadout(
    matchmaker: Matchmaker,
    army: Army,
    unit_id: int,
    target: Pick | Fighter,
    settings: Settings | None = None,
    budget: Number | None = None,
    progress: Progress = unwatched,
    conditions: Settings | None = None,
) -> Loadout:
    """`budget` is in the main currency. Without one, the unit may cost what it does now."""
    search = _LoadoutSearch(Gauge(matchmaker, unit_id, target, settings, conditions), army, budget, progress)
    best = search.start
    while search.price(best) > search.budget:
        best = search.cheaper(best)
    for _ in range(MOST_STEPS):
        better = search.better(best)
        if better is None:
            break
        best = better
    changes = _changes(search.unit(search.start), search.unit(best))
    before, after = (search.gauge.damage(roster) for roster in (search.start, best))
    return Loadout(search.in_army(best), before, after, changes, search.gauge.exact, search.overspends(best))


class _LoadoutSearch:
    def __init__(self, gauge: Gauge, army: Army, budget: Number | None, progress: Progress) -> None:
        self.gauge, self.game, self.progress = gauge, gauge.matchmaker.game, progress
        self.whole = evaluate(self.game, army)
        self.start = evaluate(self.game, lone_army(self.whole, gauge.unit))
        gauge.fighter(self.start)  # one that cannot fight at all is refused, with the reason
        self.budget = self.price(self.start) if budget is None else budget
        self._tried = 0

    def unit(self, roster: Roster) -> Unit:
        unit = roster.unit(self.gauge.unit)
        if unit is None:
            raise InputError("That unit is no longer in the list.")
        return unit

    def price(self, roster: Roster) -> Number:
        return next(iter(self.unit(roster).costs.values()), 0)

    def in_army(self, roster: Roster) -> Army:
        """The whole army, with the unit as it is in `roster`."""
        chosen, army = self.unit(roster).selection, self.whole.army
        return replace(army, units=tuple(chosen if unit.id == chosen.id else unit for unit in army.units))

    def _own_problems(self, roster: Roster) -> list[Problem]:
        return [problem for problem in roster.problems if self.gauge.unit in problem.units]

    def _is_overspending(self, problem: Problem) -> bool:
        return (problem.rule, problem.subject) == ("budget", next(iter(self.game.currencies), ""))

    def overspends(self, roster: Roster) -> bool:
        """Whether it is dearer than it was, in an army that is then over its limit."""
        dearer = self.price(roster) > self.price(self.start)
        return dearer and any(map(self._is_overspending, evaluate(self.game, self.in_army(roster)).problems))

    def _is_legal(self, roster: Roster) -> bool:
        """Whether it breaks no rule further than it did, by itself and among its comrades."""
        if _is_worse(self._own_problems(roster), than=self._own_problems(self.start)):
            return False
        problems = evaluate(self.game, self.in_army(roster)).problems
        # The budget that counts here is the unit's.
        return not _is_worse((p for p in problems if not self._is_overspending(p)), than=self.whole.problems)

    def _with(self, roster: Roster, item: MenuItem, count: Number) -> Roster:
        self._tried += 1
        self.progress(self._tried / (self._tried + 60))
        return evaluate(
            self.game, edits.choose(self.game, roster.army, item.parent, item.entry.id, int(count))
        )

    def _items(self, roster: Roster) -> list[MenuItem]:
        return [item for item in options_of(self.unit(roster).menu()) if not item.entry.named]

    def _more(self, roster: Roster) -> Iterator[tuple[MenuItem, Roster]]:
        for item in self._items(roster):
            if item.max is None or item.count < item.max:
                _, outfits = self.gauge.outfits(
                    roster, self._with(roster, item, max(item.count + 1, item.min))
                )
                yield from ((item, outfit.roster) for outfit in outfits)

    def _fewer(self, roster: Roster, but: MenuItem | None = None) -> Iterator[Roster]:
        """With one fewer of an option. Those beside `but` come first, as the likeliest to make room."""
        items = sorted(self._items(roster), key=lambda item: not (but and item.parent == but.parent))
        for item in items:
            is_it = but and (item.parent, item.entry.id) == (but.parent, but.entry.id)
            if item.count > item.min and not is_it:
                yield self._with(roster, item, item.count - 1)

    def cheaper(self, roster: Roster) -> Roster:
        """The legal step down in price that costs the least damage for each point saved."""
        price, damage = self.price(roster), self.gauge.damage(roster)
        steps = [*self._fewer(roster), *(more for _, more in self._more(roster))]
        steps = [step for step in steps if self.price(step) < price]
        steps.sort(key=lambda step: (damage - self.gauge.damage(step)) / (price - self.price(step)))
        found = next(filter(self._is_legal, steps), None)
        if found is None:
            raise InputError(f"{self.unit(roster).name} cannot cost less than {price:g}.")
        return found

    def better(self, roster: Roster) -> Roster | None:
        """The best of the single steps or, with none, of the swaps."""
        enough = self.gauge.damage(roster) + GAIN
        wanted = [(item, more) for item, more in self._more(roster) if self.gauge.damage(more) > enough]
        wanted.sort(key=lambda step: -self._worth(roster, step[1]))
        for item, more in wanted:
            if self._fits(more):
                return self._repeated(more, item)
        # Making room is slow, so it is tried only for each option's strongest outfit at each price.
        strongest = {
            (item.parent, item.entry.id, self.price(more)): (item, more)
            for item, more in sorted(wanted, key=lambda step: self.gauge.damage(step[1]))
        }
        swaps = (swap for item, more in strongest.values() for swap in self._swaps(more, item, enough))
        pairs = (pair for item, more in strongest.values() for pair in self._pairs(more, item, enough))
        best = max(chain(swaps, pairs), key=self.gauge.damage, default=None)
        return best or next(
            (r for r in self._fewer(roster) if self.gauge.damage(r) > enough and self._fits(r)), None
        )

    def _worth(self, roster: Roster, step: Roster) -> float:
        """Damage gained for each point spent. What is free comes before all else."""
        gain = self.gauge.damage(step) - self.gauge.damage(roster)
        return gain / max(self.price(step) - self.price(roster), 1e-3)

    def _fits(self, roster: Roster) -> bool:
        return self.price(roster) <= self.budget and self._is_legal(roster)

    def _repeated(self, roster: Roster, item: MenuItem) -> Roster:
        """A stepper that has just helped may well help again, and that is quicker than trying everything."""
        count = max(item.count + 1, item.min)
        while item.control == "stepper" and (item.max is None or count < item.max):
            count += 1
            more = self._with(roster, item, count)
            if self.gauge.damage(more) <= self.gauge.damage(roster) + GAIN or not self._fits(more):
                break
            roster = more
        return roster

    def _swaps(self, more: Roster, item: MenuItem, enough: float) -> Iterator[Roster]:
        """`more` has one too many of something. Give up others for it, for as long as it is still a gain."""
        for fewer in self._fewer(more, but=item):
            if self.gauge.damage(fewer) <= enough:
                continue
            if self._fits(fewer):
                yield fewer
            elif self.price(more) > self.price(fewer) > self.budget:
                yield from islice(self._swaps(fewer, item, enough), 1)

    def _pairs(self, more: Roster, item: MenuItem, enough: float) -> Iterator[Roster]:
        """`more` has something that may be forbidden only for want of another choice."""
        if item.control == "stepper" or self.price(more) > self.budget:  # it is one too many, then
            return
        for other in self._items(more):
            if other.control != "stepper" and not other.count:
                pair = self._with(more, other, max(1, other.min))
                if self._fits(pair) and self.gauge.damage(pair) > enough:
                    yield pair


def _is_worse(problems: Iterable[Problem], than: Iterable[Problem]) -> bool:
    """Rule by rule, so that mending one error never pays for another."""

    def by_rule(problems: Iterable[Problem]) -> dict[object, float]:
        totals: dict[object, float] = {}
        for problem in problems:
            rule = problem.rule, problem.subject
            totals[rule] = totals.get(rule, 0) + shortfall([problem])
        return totals

    allowed = by_rule(than)
    return any(missed > allowed.get(rule, 0) for rule, missed in by_rule(problems).items())


def _changes(before: Unit, after: Unit) -> list[str]:
    def taken(unit: Unit) -> Counter[str]:
        counts, parents = Counter[str](), [1]
        for choice in unit.choices:
            parents[choice.depth + 1 :] = [parents[choice.depth] * choice.count]
            counts[choice.name] += parents[-1]
        return counts

    was, now = taken(before), taken(after)
    return [
        f"{verb} {counted(name, count)}"
        for verb, difference in (("Add", now - was), ("Remove", was - now))
        for name, count in difference.items()
    ]

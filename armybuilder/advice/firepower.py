"""What one round of attacks does: for each unit of an army, at each distance, and with each option."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from armybuilder.combat import Fighter, Matchmaker, Pick, Progress, StrikeOdds
from armybuilder.combat.model.results import unwatched
from armybuilder.rules import Army, InputError, MenuItem, Roster, Value, edits, evaluate
from armybuilder.rules.model.duel import ADVANCE

from .moves import options_of
from .weighing import other_count

ANSWER = 1 / 3  # of a target's wounds in one round: an army whose best unit does less has no answer to it
MOST_DISTANCES = 40

Settings = Mapping[str, Value]
OptionKey = tuple[int, str]  # the id of the selection that it goes under, and its own


class Average(NamedTuple):
    """An expected damage, or a change in one."""

    damage: float
    exact: bool = True  # or else it rests on thrown dice

    @classmethod
    def of(cls, odds: StrikeOdds) -> "Average":
        return cls(odds.expected_damage, odds.exact)


class Gain(NamedTuple):
    """What an option adds to the expected damage."""

    damage: float
    exact: bool = True
    needs: tuple[str, ...] = ()  # the names of the choices under it that this takes for granted


class Outfit(NamedTuple):
    """A unit that has just taken an option, and made some of the choices that come with it."""

    roster: Roster
    chosen: tuple[str, ...] = ()  # their names


class DamageCell(NamedTuple):
    damage: float  # on average
    share: float  # of the target's wounds
    wiped: float
    exact: bool = True


@dataclass(frozen=True)
class DamageMap:
    attackers: Sequence[Fighter]
    targets: Sequence[Fighter]
    cells: Sequence[Sequence[DamageCell]]  # a row for each attacker

    def unanswered(self) -> list[tuple[int, int, float]]:
        """The targets that no one unit hurts much, each with the best attacker and its share."""
        found = []
        for target, cells in enumerate(zip(*self.cells, strict=True)):
            best = max(range(len(cells)), key=lambda at: cells[at].share)
            if cells[best].share < ANSWER:
                found.append((target, best, cells[best].share))
        return found


def damage_map(
    matchmaker: Matchmaker,
    attackers: Sequence[Fighter],
    targets: Sequence[Fighter],
    settings: Settings | None = None,
    progress: Progress = unwatched,
) -> DamageMap:
    """Each attacker against each target. Units that fight alike are worked out once."""
    reads = matchmaker.setup(settings).reads
    alike = [target.seen_by(reads) for target in targets]
    known: dict[tuple[Fighter, Fighter], DamageCell] = {}
    rows = []
    for done, attacker in enumerate(attackers):
        seen, row = attacker.seen_by(reads), list[DamageCell]()
        for target, target_seen in zip(targets, alike, strict=True):
            progress((done + len(row) / len(targets)) / len(attackers))
            if (seen, target_seen) not in known:
                known[seen, target_seen] = _cell(matchmaker, attacker, target, settings)
            row.append(known[seen, target_seen])
        rows.append(row)
    return DamageMap(attackers, targets, rows)


def _cell(
    matchmaker: Matchmaker, attacker: Fighter, target: Fighter, settings: Settings | None
) -> DamageCell:
    strike = matchmaker.strike([attacker], [target], settings)
    odds = strike.odds()
    return DamageCell(odds.expected_damage, odds.expected_damage / strike.start, odds.wiped, odds.exact)


def by_distance(
    matchmaker: Matchmaker,
    attackers: Sequence[Pick | Fighter],
    targets: Sequence[Pick | Fighter],
    settings: Settings | None = None,
    weapons: Sequence[str] = (),
) -> list[tuple[int, Average]]:
    """The expected damage from the least distance to just past the longest range. Empty if there is none."""
    distance = matchmaker.settings.get("distance")
    if distance is None:
        return []
    strike = matchmaker.strike(attackers, targets, settings, weapons)
    ranges = [
        reach
        for attacker in strike.attackers
        for reach in (attacker["range"] + attacker["move"], *(weapon["range"] for weapon in attacker.weapons))
        if isinstance(reach, int | float)
    ]
    nearest = max(1, math.ceil(distance.min or 1))
    farthest = int(min(max([6, *ranges]) + 2, distance.max or math.inf))
    step = math.ceil((farthest - nearest + 1) / MOST_DISTANCES)
    # Where a weapon runs out, or half of its range does, is always shown.
    edges = {int(edge) + past for reach in ranges for edge in (reach, reach / 2) for past in (0, 1)}
    distances = sorted({*range(nearest, farthest + 1, step), *(n for n in edges if nearest <= n <= farthest)})

    standing = [attacker.with_values({ADVANCE: 0}) for attacker in strike.attackers]

    def at(far: int) -> Average:
        there = {**dict(strike.setup.settings), "distance": far}
        return Average.of(matchmaker.strike(standing, [strike.target], there, weapons).odds())

    return [(far, at(far)) for far in distances]


class Gauge:
    """Measures what one unit does to one target, as the unit's options change."""

    def __init__(
        self,
        matchmaker: Matchmaker,
        unit: int,
        target: Pick | Fighter,
        settings: Settings | None,
        conditions: Settings | None = None,
    ) -> None:
        """`conditions` are the unit's own."""
        self.conditions = dict(conditions or {})
        self.matchmaker, self.unit, self.settings = matchmaker, unit, dict(settings or {})
        self.target = matchmaker.fighter(target, settings) if isinstance(target, Pick) else target
        self._reads = matchmaker.setup(settings).reads
        self._known: dict[Fighter, Average] = {}

    def fighter(self, roster: Roster) -> Fighter:
        """A leader is measured together with the unit that it has joined."""
        unit = roster.unit(self.unit)
        if unit is None:
            raise InputError("That unit is no longer in the list.")
        joined = unit.bodyguard if self.matchmaker.joins_leaders else None
        return self.matchmaker.fighter_of(joined or unit, self.conditions).seen_by(self._reads)

    def changed_fighter(self, roster: Roster) -> Fighter | None:
        """None if a change has left it unable to fight, as taking away its last model does."""
        try:
            return self.fighter(roster)
        except InputError:
            return None

    def damage(self, roster: Roster) -> float:
        return self.average(roster).damage

    @property
    def exact(self) -> bool:
        """Whether all that it has measured so far was worked out, and none estimated."""
        return all(each.exact for each in self._known.values())

    def average(self, roster: Roster) -> Average:
        fighter = self.changed_fighter(roster)
        if fighter is None:
            return Average(0.0)
        if fighter not in self._known:
            own = {id: value for id, value in roster.settings.items() if id in self.matchmaker.settings}
            strike = self.matchmaker.strike([fighter], [self.target], own | self.settings)
            self._known[fighter] = Average.of(strike.odds())
        return self._known[fighter]

    def outfits(self, before: Roster, after: Roster) -> tuple[Outfit, list[Outfit]]:
        """The best way to make the choices that an edit has opened, and all the ways that were tried.

        A model with a special weapon is worth nothing until the weapon is chosen, one level below it.
        """
        game, best = self.matchmaker.game, Outfit(after)
        tried = [best]
        for group in _opened(before, after, self.unit):
            ways = [best] if group.count >= group.min else []
            for member in _members(group):
                count = int(min(max(1, member.min, group.min - group.count), member.max or math.inf))
                army = edits.choose(game, best.roster.army, member.parent, member.entry.id, count)
                tried.append(Outfit(evaluate(game, army), (*best.chosen, member.entry.name)))
                ways.append(tried[-1])
            best = max(ways, key=lambda way: self.damage(way.roster), default=best)
        return best, tried


def _opened(before: Roster, after: Roster, unit_id: int) -> list[MenuItem]:
    """The groups that ask for a choice, under the selections that are new."""
    was, unit = before.army.find(unit_id), after.unit(unit_id)
    if was is None or unit is None:
        return []
    old = {selection.id for selection in was.walk()}
    new = [each for each in unit.selection.walk() if each.id not in old]
    if not any(_has_groups(after, each.id) for each in new):  # which saves making the menu
        return []
    return [
        group
        for group in _groups(unit.menu())
        if group.parent not in old and (group.count < group.min or group.min == group.max == 1)
    ]


def _has_groups(roster: Roster, selection: int) -> bool:
    entry = edits.entry_of(roster.game, roster.army, selection)
    return entry is not None and any(place.groups for place in entry.places.values())


def _groups(items: Sequence[MenuItem]) -> Iterator[MenuItem]:
    for item in items:
        if item.control == "group":
            yield item
        yield from _groups(item.items)


def _members(group: MenuItem) -> list[MenuItem]:
    """Those that it could take, and has not."""
    return [
        item
        for item in options_of(group.items)
        if item.parent == group.parent and not (item.count or item.objection or item.entry.named)
    ]


def _overfills(item: MenuItem, menu: Sequence[MenuItem], army: Army) -> bool:
    """Whether `army`, which has one more of an option, has taken a group of it past its maximum."""
    holder = army.find(item.parent)
    for group in _groups(menu):
        if holder and group.parent == item.parent and group.max is not None and group.count >= group.max:
            members = {each.entry.id for each in options_of(group.items) if each.parent == item.parent}
            size = sum(child.count for child in holder.children if child.entry in members)
            if item.entry.id in members and size > group.count:
                return True
    return False


def lone_army(roster: Roster, unit: int) -> Army:
    """The army without what cannot bear on one unit's options, so that trying them is quick."""
    if not roster.game.has_forces:  # a small game's units may change one another, and it is quick as it is
        return roster.army
    own = roster.unit(unit)
    body = own and (own.bodyguard or own)
    kept = {each.id for each in roster.units if each.is_configuration}
    kept |= {body.id, *(leader.id for leader in body.leaders)} if body else set()
    return replace(roster.army, units=tuple(each for each in roster.army.units if each.id in kept))


def option_changes(
    matchmaker: Matchmaker,
    army: Army,
    unit_id: int,
    target: Pick | Fighter,
    settings: Settings | None = None,
    progress: Progress = unwatched,
    conditions: Settings | None = None,
) -> Iterator[tuple[OptionKey, Gain | None]]:
    """What each option adds to the expected damage, or one more of it would. None if the dice ignore it.

    One that brings choices of its own is taken with the best of them.
    """
    game, gauge = matchmaker.game, Gauge(matchmaker, unit_id, target, settings, conditions)
    whole = evaluate(game, army)
    unit, now = whole.unit(unit_id), evaluate(game, lone_army(whole, unit_id))
    menu = unit.menu() if unit else ()
    items, fighter = list(options_of(menu)), gauge.fighter(now)
    for done, item in enumerate(items):
        progress(done / len(items))
        count = other_count(item)
        if count is None:
            continue
        other = evaluate(game, edits.choose(game, now.army, item.parent, item.entry.id, count))
        if 0 < item.count < count and _overfills(item, menu, other.army):
            continue  # its row shows no objection, so a gain would read as advice
        needs: tuple[str, ...] = ()
        if count > item.count:
            (other, needs), _ = gauge.outfits(now, other)
        before, after = gauge.average(now), gauge.average(other)
        change = (after.damage - before.damage) * (1 if count > item.count else -1)
        if gauge.changed_fighter(other) in (fighter, None):
            yield (item.parent, item.entry.id), None
        else:
            yield (item.parent, item.entry.id), Gain(change, before.exact and after.exact, needs)

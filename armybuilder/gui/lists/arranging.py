"""A unit's menu, made easier to choose from than a community's data leaves it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from armybuilder.advice.moves import options_of
from armybuilder.rules import Army, Entry, MenuItem, Unit, edits, evaluate
from armybuilder.rules.model.measures import COUNT, SELF, Query
from armybuilder.rules.words import bare

Place = tuple[int, str]  # of an option: the id of the selection that it goes under, and its own


def place_of(item: MenuItem) -> Place:
    return item.parent, item.entry.id


class Arrangement:
    """Options that exclude one another become radios. If `pooled`, like models share their options."""

    def __init__(self, unit: Unit, items: Sequence[MenuItem], pooled: bool) -> None:
        self._unit, self._pooled = unit, pooled
        self.has_copies = False  # whether pooling makes any difference
        self._rivals: dict[Place, list[MenuItem]] = {}
        self._pools: dict[Place, list[MenuItem]] = {}  # the same option, on each of several models
        self._groups = list(_groups_in(items))
        self.items = self._under(unit.entry, self._arranged(items))

    def next_of(self, item: MenuItem) -> MenuItem:
        """The one model's option that one more of a pooled option would be; any other is itself."""
        pool = self._pools.get(place_of(item))
        if not pool:
            return item
        return _taker(pool, self._groups) or pool[0]

    def choose(self, army: Army, item: MenuItem, count: int) -> Army:
        """The army with `count` of an option, as it is shown."""
        game, pool = self._unit.game, self._pools.get(place_of(item))
        if pool:
            for _ in range(abs(count - int(item.count))):
                before, army = army, self._step(army, set(map(place_of, pool)), more=count > item.count)
                if army is before:
                    break
            return army
        for rival in self._rivals.get(place_of(item), ()) if count else ():
            army = edits.choose(game, army, *place_of(rival), 0)
        return edits.choose(game, army, *place_of(item), count)

    def _step(self, army: Army, places: set[Place], more: bool) -> Army:
        game = self._unit.game
        unit = evaluate(game, army).unit(self._unit.id)
        menu = unit.menu() if unit else ()
        pool, groups = [each for each in options_of(menu) if place_of(each) in places], list(_groups_in(menu))
        if more:
            taker = _taker(pool, groups)
            return edits.choose(game, army, *place_of(taker), int(taker.count) + 1) if taker else army
        giver = next((each for each in reversed(pool) if each.count > each.min), None)
        if giver is None:
            return army
        fallback = _fallback(giver, groups)
        if fallback:
            return edits.choose(game, army, *place_of(fallback), 1)
        return edits.choose(game, army, *place_of(giver), int(giver.count) - 1)

    def _arranged(self, items: Sequence[MenuItem]) -> list[MenuItem]:
        return [self._arrange(item) for item in items]

    def _arrange(self, item: MenuItem) -> MenuItem:
        if not item.items and item.control != "group":
            return item
        copies = [each.items for each in item.items if each.control == "group" and each.entry is item.entry]
        if len(copies) > 1:
            self.has_copies = True
            if self._pooled:
                return replace(item, items=self._pool(copies))
        item = replace(item, items=self._under(item.entry, self._arranged(item.items)))
        if item.control == "group" and _only_wraps(item):
            return item.items[0]
        takes_one = item.control == "group" and (item.max == 1 or allows_one(item.entry))
        return self._as_radios(item) if takes_one else item

    def _as_radios(self, group: MenuItem) -> MenuItem:
        """The menu itself does this only where the maximum is a plain 1, on the group's own parent."""
        if group.entry.fixed_bound("max") == 1 or group.count > 1 or not _could_swap(group.items):
            return group
        return replace(group, items=self._radios(group.entry, group.items), max=1)

    def _under(self, holder: Entry, items: list[MenuItem]) -> list[MenuItem]:
        """A unit or an option may itself allow only one of all its options, whatever their groups."""
        return self._radios(holder, items) if _holds_one(holder, items) and _could_swap(items) else items

    def _radios(self, holder: Entry, items: Sequence[MenuItem]) -> list[MenuItem]:
        chosen = [each for each in _members(items) if each.count]

        def radio(each: MenuItem) -> MenuItem:
            if each.control == "group":
                return replace(each, items=[radio(inner) for inner in each.items])
            self._rivals[place_of(each)] = [other for other in chosen if other is not each]
            # That the group is full is no reason against an option that would take the place.
            full = chosen and not each.count and each.objection.startswith(f"{bare(holder.name)}:")
            return replace(each, control="radio", objection="" if full else each.objection)

        return [radio(item) for item in items]

    def _pool(self, copies: Sequence[Sequence[MenuItem]]) -> list[MenuItem]:
        alike: dict[str, list[MenuItem]] = {}
        for item in (item for items in copies for item in items):
            alike.setdefault(item.entry.id, []).append(item)
        return [self._total(pool) for pool in alike.values()]

    def _total(self, pool: list[MenuItem]) -> MenuItem:
        first, count = pool[0], sum(each.count for each in pool)
        maximums = [each.max for each in pool if each.max is not None]
        total = replace(
            first,
            count=count,
            min=sum(each.min for each in pool),
            max=sum(maximums) if len(maximums) == len(pool) else None,
            items=self._pool([each.items for each in pool]),
        )
        if first.control == "group":
            return total if total.min else replace(total, max=None)  # a sum of maximums says little
        self._pools[place_of(first)] = pool
        barred = all(each.objection for each in pool if _has_room(each))
        reasons = (each.objection for each in pool if each.count or (barred and not count))
        most = count if barred and count else total.max
        return replace(total, control="stepper", max=most, objection=next(filter(None, reasons), ""))


def _only_wraps(group: MenuItem) -> bool:
    """Whether it has no bounds, and holds nothing but a group of the same name."""
    inner = [(each.control, each.entry.name) for each in group.items]
    return inner == [("group", group.entry.name)] and not group.min and group.max is None


def _members(items: Sequence[MenuItem]) -> Iterator[MenuItem]:
    """The options among them, and in the groups among them."""
    for item in items:
        yield from _members(item.items) if item.control == "group" else [item]


def _could_swap(items: Sequence[MenuItem]) -> bool:
    """Whether they are several options, each taken or not, of which one at most is taken."""
    members = list(_members(items))
    counted = any(each.control == "stepper" and each.max != 1 for each in members)
    return len(members) > 1 and not counted and sum(each.count for each in members) <= 1


def _holds_one(holder: Entry, items: Sequence[MenuItem]) -> bool:
    """Whether a unit or an option has a maximum of 1 on what is in it, which counts each of these."""
    return holder.kind != "group" and any(
        (query.field, query.scope) == (COUNT, SELF)
        and len({each.parent for each in _members(items)}) == 1
        and all(query.match in each.entry.tags and not each.min for each in _members(items))
        for limit in holder.limits
        if limit.side == "max" and limit.bound == 1 and isinstance(query := limit.measure, Query)
    )


def allows_one(entry: Entry) -> bool:
    """Whether a group or a kind of force has a maximum of 1, in any scope."""
    return any(
        limit.side == "max" and limit.bound == 1 and limit.needs(entry.id)
        for limit in entry.limits
        if isinstance(limit.measure, Query) and limit.measure.field == COUNT
    )


def _has_room(item: MenuItem) -> bool:
    return item.max is None or item.count < item.max


def _groups_in(items: Sequence[MenuItem]) -> Iterator[MenuItem]:
    for item in items:
        if item.control == "group":
            yield item
        yield from _groups_in(item.items)


def _group_of(item: MenuItem, groups: Sequence[MenuItem]) -> MenuItem | None:
    return next((group for group in groups if place_of(item) in map(place_of, group.items)), None)


def _popularity(option: MenuItem, groups: Sequence[MenuItem]) -> float:
    return sum(each.count for group in groups for each in group.items if each.entry is option.entry)


def _taker(pool: Sequence[MenuItem], groups: Sequence[MenuItem]) -> MenuItem | None:
    """The model that loses least by taking it: nothing if possible, and else what most of the others have."""

    def loss(item: MenuItem) -> tuple[bool, bool, float, float]:
        group = _group_of(item, groups) if item.control == "radio" else None
        displaced = [each for each in group.items if each.count] if group else []
        common = sum(_popularity(each, groups) for each in displaced)
        return bool(item.objection), bool(displaced), -common, item.count

    return min(filter(_has_room, pool), key=loss, default=None)


def _fallback(item: MenuItem, groups: Sequence[MenuItem]) -> MenuItem | None:
    """What a model that must have one of a group takes in place of this: what most of the others have."""
    group = _group_of(item, groups)
    others = [each for each in group.items if not each.count] if group and group.min else []
    if item.control != "radio":
        return None
    return min(others, key=lambda each: (bool(each.objection), -_popularity(each, groups)), default=None)

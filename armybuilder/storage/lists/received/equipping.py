"""What one model, or one unit, takes from a pool of gear."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from armybuilder.rules import Entry, Number, Selection
from armybuilder.rules.editing.defaults import in_catalog_order
from armybuilder.rules.editing.outfitting import MAX_COPIES
from armybuilder.rules.engine.menu import bounds
from armybuilder.rules.engine.node import Node
from armybuilder.rules.export_lines import MODEL

from .gear import DEPTH, OF, Reach, models_of, parts_of
from .names import key


class Manner(Enum):
    """How gear is shared out, where the text does not say whose it is."""

    EVENLY = auto()
    SEARCHED = auto()  # in any of these ways and to any kind of model, whatever leaves least amiss
    APART = auto()  # a model takes only one of the things that not all have
    TOGETHER = auto()  # a model takes all that it has room for
    SPECIAL_FIRST = auto()  # to the first models, which also get the defaults, such as a champion
    MODELS_FIRST = auto()  # the unit itself takes only what none of its models can
    LAST_NAMESAKE = auto()  # of options with one name, the last is meant


class Fit(NamedTuple):
    children: list[Selection]
    used: Counter[str]
    missing: int  # how much it must have that the text does not give it


class Equipper:
    """`unit` is the bare unit where it stands in its army, which says what is on offer and how many."""

    def __init__(self, unit: Node, reach: Reach, manner: Manner) -> None:
        self.unit, self.reach, self.manner = unit, reach, manner
        self._bounds: dict[Node, tuple[Number, Number]] = {}
        self._keys: dict[Entry, frozenset[str]] = {}
        self._fits: dict[tuple[Node, frozenset[tuple[str, int]]], Fit] = {}

    def fit(self, kind: Node, pool: Counter[str], among: int, manner: Manner) -> Fit:
        """What one of so many models takes. Gear that only a few have is offered to each, until one can."""
        if manner is Manner.TOGETHER:
            return self._offer(kind, pool)
        share = share_of(pool, among)
        fit = self._offer(kind, share)
        if manner is not Manner.APART:
            return fit
        options = (kind.entry.choices[child.entry] for child in fit.children)
        scarce = {name for name, count in pool.items() if 0 < count < among}
        special = next((option for option in options if self.offers(option) & scarce), None)
        if special is None:
            return fit
        kept = {name: n for name, n in share.items() if pool[name] >= among or name in self.offers(special)}
        return self._offer(kind, Counter(kept))

    def _offer(self, kind: Node, pool: Counter[str]) -> Fit:
        asked = kind, frozenset(pool.items())
        if asked not in self._fits:
            self._fits[asked] = self.equip(kind, pool)
        return self._fits[asked]

    def equip(
        self,
        node: Node,
        pool: Counter[str],
        has: Sequence[Selection] = (),
        *,
        strict: bool = True,
        depth: int = DEPTH,
    ) -> Fit:
        """What one of `node` takes from the pool, beyond what it `has`."""
        entry, children, used, missing = node.entry, list[Selection](), Counter[str](), 0
        carries = self._is_in_a_model(node)
        options = [each for each in entry.choices.values() if depth and (carries or MODEL not in each.tags)]
        wanted = self.ghosts(node, (option for option in options if self.offers(option) & pool.keys()))
        if self.manner is Manner.LAST_NAMESAKE:
            wanted.reverse()
        # A pair of weapons is tried before either alone, unless the text names that one option.
        for ghost in sorted(wanted, key=lambda ghost: (ghost.hidden, -self._size(ghost, pool))):
            room = self._room(ghost, [*has, *children]) if strict else math.inf
            while room > 0:
                taken = self._take(ghost, pool - used, room, depth)
                if taken is None:
                    break
                children += taken.children
                used += taken.used
                missing += taken.missing
                room -= taken.children[0].count
        chosen = {child.entry for child in (*has, *children)}
        for option in options:
            if option.id not in chosen and option.fixed_bound("min") and MODEL not in option.tags:
                (ghost,) = self.ghosts(node, [option])
                if self.bound(ghost)[0] and not ghost.hidden:
                    missing += 1
        return Fit(children, used, missing)

    def _is_in_a_model(self, node: Node | None) -> bool:
        """Whether any model under it is a mount or a crew, rather than one of the unit's own."""
        while node and node is not self.unit:
            if MODEL in node.entry.tags:
                return True
            node = node.parent
        return False

    def _take_mount(self, ghost: Node, pool: Counter[str]) -> Fit:
        """One that has a line of its own, with its share of the gear that is listed there."""
        mount = key(ghost.entry.name) + OF
        own = {
            name.removeprefix(mount): count for name, count in pool.items() if OF in name and name != mount
        }
        inner = self.equip(ghost, share_of(Counter(own), pool[mount]))
        used = Counter({name if OF in name else mount + name: count for name, count in inner.used.items()})
        selection = Selection(ghost.entry.id, 1, merged(ghost.entry, inner.children))
        return Fit([selection], used + Counter([mount]), 0)

    def _take(self, ghost: Node, pool: Counter[str], room: Number, depth: int) -> Fit | None:
        """One selection of an option: by its name, by the parts of its name, or for what it holds."""
        option, name = ghost.entry, key(ghost.entry.name)
        if MODEL in option.tags and pool[name + OF]:
            return self._take_mount(ghost, pool)
        if pool[name]:
            count = int(min(pool[name], room))
            rest = share_of(pool - Counter({name: pool[name]}), count)
            inner = self.equip(ghost, rest, depth=depth - 1)
            if inner.children or (option.copied and count <= MAX_COPIES):
                count = 1
            selection = Selection(option.id, count, merged(option, inner.children))
            return Fit([selection], inner.used + Counter({name: count}), 0)
        if MODEL in option.tags:
            return None
        inner = self.equip(ghost, pool, depth=depth - 1)
        is_meant = inner.children and (not inner.missing or self._is_the_only_way(ghost, inner.used))
        if is_meant and (self._is_in_a_model(ghost) or not models_of(option)):
            return Fit([Selection(option.id, 1, merged(option, inner.children))], inner.used, inner.missing)
        parts = Counter({key(part): count for part, count in parts_of(option).items()})
        if parts and parts <= pool:
            return Fit([Selection(option.id)], parts, 0)
        return None

    def _is_the_only_way(self, ghost: Node, gear: Counter[str]) -> bool:
        """A text may name only the cannon of “Cannon and Club”, where nothing else in the unit has one."""
        names, node = set(gear), ghost
        while node.parent and node is not self.unit:
            for other in node.parent.entry.choices.values():
                if other is not node.entry:
                    names -= self.offers(other)
            node = node.parent
        return bool(names)

    def _size(self, ghost: Node, pool: Counter[str]) -> int:
        """How much of the pool one of this option stands for: none, if it only offers choices."""
        taken, named = self._take(ghost, pool, 1, 2), pool[key(ghost.entry.name)] > 0
        if taken is None:
            return 0
        held = (ghost.entry.choices[child.entry] for child in taken.children[0].children)
        if not (named or all(option.fixed_bound("min") for option in held)):
            return 0
        return 2 * taken.used.total() + (1 if named else 0)

    def offers(self, option: Entry) -> frozenset[str]:
        if option not in self._keys:
            names = {option.name, *parts_of(option), *self.reach.under(option, DEPTH - 1)}
            mounts = {option.name, *self.reach.models_under(option, DEPTH - 1)}
            self._keys[option] = frozenset({*map(key, names), *(key(name) + OF for name in mounts)})
        return self._keys[option]

    def _room(self, ghost: Node, chosen: Sequence[Selection]) -> Number:
        """How many more fit, within its own maximum and those of its groups."""
        assert ghost.parent
        places, room = ghost.parent.entry.places, math.inf
        for limited in self.ghosts(ghost.parent, [ghost.entry, *ghost.place.groups]):
            have = sum(each.count for each in chosen if limited.entry.id in places[each.entry].labels)
            room = min(room, self.bound(limited)[1] - have)
        return room

    def bound(self, ghost: Node) -> tuple[Number, Number]:
        if ghost not in self._bounds:
            least, most = bounds(ghost)
            self._bounds[ghost] = least, math.inf if most is None else most
        return self._bounds[ghost]

    def ghosts(self, node: Node, options: Iterable[Entry]) -> list[Node]:
        return [node.ghost(node.entry.places[option.id]) for option in options]


def share_of(pool: Counter[str], among: int) -> Counter[str]:
    """The most that one of so many could have, if the pool is spread evenly."""
    return Counter({name: math.ceil(count / among) for name, count in pool.items()})


def merged(parent: Entry, children: Sequence[Selection]) -> tuple[Selection, ...]:
    """Those that are alike become one with a count, unless each has choices of its own to make."""
    alike: dict[object, Selection] = {}
    for child in children:
        likeness = child.id if parent.choices[child.entry].copied else replace(child, count=1)
        first = alike.get(likeness)
        alike[likeness] = replace(first, count=first.count + child.count) if first else child
    return in_catalog_order(parent, list(alike.values()))

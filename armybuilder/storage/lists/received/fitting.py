"""Fits the flat gear of a text into a unit's tree of options.

A text gives totals, such as nine troopers with eight rifles and a flamer. The models are made one at a time.
Each is the kind that uses most of the gear that is left and needs least that is not there.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from armybuilder.rules import Entry, Number, Selection
from armybuilder.rules.editing.defaults import in_catalog_order
from armybuilder.rules.editing.outfitting import MAX_COPIES
from armybuilder.rules.engine.menu import bounds
from armybuilder.rules.engine.node import Node
from armybuilder.rules.export_lines import MODEL

from .gear import DEPTH, MAX_MODELS, OF, Batch, Gear, models_of, parts_of, stem
from .names import key


class Manner(Enum):
    """How gear is shared out, where the text does not say whose it is."""

    EVENLY = auto()
    APART = auto()  # a model takes only one of the things that not all have
    TOGETHER = auto()  # a model takes all that it has room for
    MODELS_FIRST = auto()  # the unit itself takes only what none of its models can
    LAST_NAMESAKE = auto()  # of options with one name, the last is meant


class _Fit(NamedTuple):
    children: list[Selection]
    used: Counter[str]
    missing: int  # how much it must have that the text does not give it


class Moved(NamedTuple):
    """Gear that went to another model than the one that it was written under."""

    gear: str  # its key
    written: str
    bearer: str


_Holder = tuple[Node, list[Selection]]  # a kind of model or the unit, and the options of one of it


class Fitter:
    """`unit` is the bare unit where it stands in its army, which says what is on offer and how many."""

    def __init__(self, unit: Node, gear: Gear, manner: Manner) -> None:
        self.unit, self.gear, self.manner = unit, gear, manner
        self.left: Counter[str] = Counter()  # what nothing could take
        self.moved: list[Moved] = []
        self._bounds: dict[Node, tuple[Number, Number]] = {}
        self._keys: dict[Entry, frozenset[str]] = {}
        self._made: list[_Holder] = []
        self._of_line: dict[str, list[_Holder]] = {}  # the same, by the name that the text gives them
        self._spare: dict[str, Counter[str]] = {}  # likewise, the gear that they were made without

    def children(
        self, size: int | None, usual_models: Callable[[list[Selection]], Sequence[str]]
    ) -> list[Selection]:
        """The unit's options. `size` is its number of models; without one, it has its `usual_models`."""
        theirs = {key(name) for model in self.gear.models for name in self.gear.reach.under(model)}
        held_back = theirs if self.manner is Manner.MODELS_FIRST else ()
        own = self._equip(self.unit, Counter({k: n for k, n in self.gear.own.items() if k not in held_back}))
        self.left = self.gear.own - own.used
        batches = list(_with_mounts(self.gear.batches))
        stated = sum(batch.count for batch in batches)
        kinds = self._kinds(own.children, max(size or 0, stated))
        rest = min(size or 0, MAX_MODELS) - stated - self.gear.mounts  # which some apps count too
        coming = stated + max(rest, 0)
        for batch in sorted(batches, key=lambda batch: not batch.name):
            self._make([self._meant(batch, kinds)] * batch.count, batch, coming)
            coming -= batch.count
        pooled, self.left = Batch("", rest, self.left), Counter()
        if rest > 0:
            self._make([self._meant(pooled, kinds)] * rest, pooled, rest)
        elif pooled.gear and kinds and not batches:
            usual = [[kind for kind in kinds if kind.entry.id == id] for id in usual_models(own.children)]
            self._make([kind for kind in usual if kind], pooled, 0)
        else:
            self.left = pooled.gear
        unit = (self.unit, own.children)
        for name, spare in self._spare.items():
            self._hand_out(spare, [*self._of_line.get(name, ()), unit])
            strangers = self._hand_out(spare, self._made)
            self.moved += [Moved(gear, name, bearer.entry.name) for gear, bearer in strangers]
        self._hand_out(self.left, [unit, *self._made])
        self.left = sum(self._spare.values(), self.left)
        return self._assembled(own.children)

    def _hand_out(self, pool: Counter[str], holders: Sequence[_Holder]) -> list[tuple[str, Node]]:
        """Says who took what from the pool. What breaks a limit is taken too, for the rules to flag."""
        taken = []
        for strict in (True, False):
            for node, children in holders if pool else ():
                more = self._equip(node, pool, children, strict=strict)
                children += more.children
                pool -= more.used
                taken += [(gear, node) for gear in more.used]
        return taken

    def _kinds(self, chosen: list[Selection], size: int) -> list[Node]:
        """The kinds of model: the unit's own, and those of the option that holds the rest."""
        kinds = self._ghosts(self.unit, models_of(self.unit.entry))
        options = (option for option in self.unit.entry.choices.values() if MODEL not in option.tags)
        holders = self._ghosts(self.unit, filter(models_of, options))
        named = [holder for holder in holders if any(holder.entry.id == each.entry for each in chosen)]

        def misfit(holder: Node) -> tuple[bool, Number]:
            limits = [self._bound(kind) for kind in self._ghosts(holder, models_of(holder.entry))]
            return holder.hidden, abs(size - sum(least for least, _ in limits))

        for holder in named or sorted(holders, key=misfit)[:1]:
            kinds += self._ghosts(holder, models_of(holder.entry))
        return kinds

    def _meant(self, batch: Batch, kinds: list[Node]) -> list[Node]:
        """The kinds that a batch's name could mean, leaving out those that other batches name."""
        said = stem(batch.name)
        others = {stem(other.name) for other in self.gear.batches if other.name} - {said}
        free = [kind for kind in kinds if stem(kind.entry.name) not in others]
        if not batch.name:
            return free or kinds
        exact = [kind for kind in kinds if key(kind.entry.name) == key(batch.name)]
        if exact and said != frozenset(key(batch.name).split()):
            return exact
        same = [kind for kind in kinds if stem(kind.entry.name) == said]
        near = [kind for kind in free if said <= stem(kind.entry.name) or stem(kind.entry.name) <= said]
        return same or near or free or kinds

    def _make(self, models: list[list[Node]], batch: Batch, coming: int) -> None:
        """Each of the `models` is the kinds that it may be. `coming` are all that are yet to be made."""
        pool = batch.gear.copy()
        for at, kinds in enumerate(models):
            share = _share(pool, len(models) - at)
            fits = {kind: self._fit(kind, pool, len(models) - at, batch.alike) for kind in kinds}
            if fits:
                kind = self._best(fits, pool, batch.name, coming - at)
                self._made.append((kind, fits[kind].children))
                self._of_line.setdefault(batch.name, []).append(self._made[-1])
                pool -= fits[kind].used
                if batch.alike:  # so it is known whose the rest is, whatever the limits say
                    rest = self._equip(kind, share - fits[kind].used, strict=False)
                    fits[kind].children.extend(rest.children)
                    pool -= rest.used
        if batch.name:
            self._spare.setdefault(batch.name, Counter()).update(pool)
        else:
            self.left += pool

    def _fit(self, kind: Node, pool: Counter[str], among: int, alike: bool) -> _Fit:
        """Gear that only a few models have is offered to each, until one can take it."""
        share = _share(pool, among)
        if self.manner is Manner.TOGETHER and not alike:
            return self._equip(kind, pool)
        fit = self._equip(kind, share)
        # A text that names less gear than there are models names only the special, which seldom go together.
        if alike or not (self.manner is Manner.APART or pool.total() <= among):
            return fit
        options = (kind.entry.choices[child.entry] for child in fit.children)
        special = next((option for option in options if 0 < pool[key(option.name)] < among), None)
        if special is None:
            return fit
        kept = {name: n for name, n in share.items() if pool[name] >= among or name in self._offers(special)}
        return self._equip(kind, Counter(kept))

    def _best(self, fits: dict[Node, _Fit], pool: Counter[str], name: str, coming: int) -> Node:
        made = Counter(kind for kind, _ in self._made)
        lacking = {kind: max(0, self._bound(kind)[0] - made[kind]) for kind in fits}
        pressed = sum(lacking.values()) >= coming

        def merit(kind: Node) -> tuple[Number, ...]:
            fit = fits[kind]
            return (
                pressed and lacking[kind] > 0,
                -fit.missing if pool else 0,
                fit.used.total(),
                made[kind] < self._bound(kind)[1],
                key(kind.entry.name) == key(name),
                not kind.hidden,
                lacking[kind] > 0,
                -sum(pool[used] for used in fit.used),
                min(self._bound(kind)[1], MAX_MODELS),
            )

        return max(fits, key=merit)

    def _equip(
        self,
        node: Node,
        pool: Counter[str],
        has: Sequence[Selection] = (),
        *,
        strict: bool = True,
        depth: int = DEPTH,
    ) -> _Fit:
        """What one of `node` takes from the pool, beyond what it `has`."""
        entry, children, used, missing = node.entry, list[Selection](), Counter[str](), 0
        carries = self._is_in_a_model(node)
        options = [each for each in entry.choices.values() if depth and (carries or MODEL not in each.tags)]
        wanted = self._ghosts(node, (option for option in options if self._offers(option) & pool.keys()))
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
                (ghost,) = self._ghosts(node, [option])
                if self._bound(ghost)[0] and not ghost.hidden:
                    missing += 1
        return _Fit(children, used, missing)

    def _is_in_a_model(self, node: Node | None) -> bool:
        """Whether any model under it is a mount or a crew, rather than one of the unit's own."""
        while node and node is not self.unit:
            if MODEL in node.entry.tags:
                return True
            node = node.parent
        return False

    def _take_mount(self, ghost: Node, pool: Counter[str]) -> _Fit:
        """One that has a line of its own, with its share of the gear that is listed there."""
        mount = key(ghost.entry.name) + OF
        own = {
            name.removeprefix(mount): count for name, count in pool.items() if OF in name and name != mount
        }
        inner = self._equip(ghost, _share(Counter(own), pool[mount]))
        used = Counter({name if OF in name else mount + name: count for name, count in inner.used.items()})
        selection = Selection(ghost.entry.id, 1, _merged(ghost.entry, inner.children))
        return _Fit([selection], used + Counter([mount]), 0)

    def _take(self, ghost: Node, pool: Counter[str], room: Number, depth: int) -> _Fit | None:
        """One selection of an option: by its name, by the parts of its name, or for what it holds."""
        option, name = ghost.entry, key(ghost.entry.name)
        if MODEL in option.tags and pool[name + OF]:
            return self._take_mount(ghost, pool)
        if pool[name]:
            count = int(min(pool[name], room))
            rest = _share(pool - Counter({name: pool[name]}), count)
            inner = self._equip(ghost, rest, depth=depth - 1)
            if inner.children or (option.copied and count <= MAX_COPIES):
                count = 1
            selection = Selection(option.id, count, _merged(option, inner.children))
            return _Fit([selection], inner.used + Counter({name: count}), 0)
        if MODEL in option.tags:
            return None
        inner = self._equip(ghost, pool, depth=depth - 1)
        if inner.children and not inner.missing and (self._is_in_a_model(ghost) or not models_of(option)):
            return _Fit([Selection(option.id, 1, _merged(option, inner.children))], inner.used, 0)
        parts = Counter({key(part): count for part, count in parts_of(option).items()})
        if parts and parts <= pool:
            return _Fit([Selection(option.id)], parts, 0)
        return None

    def _size(self, ghost: Node, pool: Counter[str]) -> int:
        """How much of the pool one of this option stands for: none, if it only offers choices."""
        taken, named = self._take(ghost, pool, 1, 2), pool[key(ghost.entry.name)] > 0
        if taken is None:
            return 0
        held = (ghost.entry.choices[child.entry] for child in taken.children[0].children)
        if not (named or all(option.fixed_bound("min") for option in held)):
            return 0
        return 2 * taken.used.total() + (1 if named else 0)

    def _offers(self, option: Entry) -> frozenset[str]:
        if option not in self._keys:
            names = {option.name, *parts_of(option), *self.gear.reach.under(option, DEPTH - 1)}
            mounts = {option.name, *self.gear.reach.models_under(option, DEPTH - 1)}
            self._keys[option] = frozenset({*map(key, names), *(key(name) + OF for name in mounts)})
        return self._keys[option]

    def _room(self, ghost: Node, chosen: Sequence[Selection]) -> Number:
        """How many more fit, within its own maximum and those of its groups."""
        assert ghost.parent
        places, room = ghost.parent.entry.places, math.inf
        for limited in self._ghosts(ghost.parent, [ghost.entry, *ghost.place.groups]):
            have = sum(each.count for each in chosen if limited.entry.id in places[each.entry].labels)
            room = min(room, self._bound(limited)[1] - have)
        return room

    def _bound(self, ghost: Node) -> tuple[Number, Number]:
        if ghost not in self._bounds:
            least, most = bounds(ghost)
            self._bounds[ghost] = least, math.inf if most is None else most
        return self._bounds[ghost]

    def _ghosts(self, node: Node, options: Iterable[Entry]) -> list[Node]:
        return [node.ghost(node.entry.places[option.id]) for option in options]

    def _assembled(self, own: list[Selection]) -> list[Selection]:
        models: dict[Node, list[Selection]] = {}
        for kind, children in self._made:
            assert kind.parent
            models.setdefault(kind.parent, []).append(
                Selection(kind.entry.id, 1, _merged(kind.entry, children))
            )
        own = own + models.pop(self.unit, [])
        for holder, held in models.items():
            named = next((each for each in own if each.entry == holder.entry.id), Selection(holder.entry.id))
            own = [each for each in own if each is not named]
            own.append(replace(named, children=_merged(holder.entry, [*named.children, *held])))
        return list(_merged(self.unit.entry, own))


def _with_mounts(batches: Sequence[Batch]) -> Iterator[Batch]:
    """Each with its share of the mounts and crew that are listed under its line."""
    left = {id(batch.carried): batch.carried.copy() for batch in batches}
    for at, batch in enumerate(batches):
        pool = left[id(batch.carried)]
        riders = sum(other.count for other in batches[at:] if other.carried is batch.carried)
        share = Counter(
            {name: math.ceil(n * batch.count / riders) if riders else n for name, n in pool.items()}
        )
        pool -= share
        yield replace(batch, gear=batch.gear + share)


def _share(pool: Counter[str], among: int) -> Counter[str]:
    """The most that one of so many could have, if the pool is spread evenly."""
    return Counter({name: math.ceil(count / among) for name, count in pool.items()})


def _merged(parent: Entry, children: Sequence[Selection]) -> tuple[Selection, ...]:
    """Those that are alike become one with a count, unless each has choices of its own to make."""
    merged: dict[object, Selection] = {}
    for child in children:
        likeness = child.id if parent.choices[child.entry].copied else replace(child, count=1)
        first = merged.get(likeness)
        merged[likeness] = replace(first, count=first.count + child.count) if first else child
    return in_catalog_order(parent, list(merged.values()))

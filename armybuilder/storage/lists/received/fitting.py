"""Fits the flat gear of a text into a unit's tree of options.

A text gives totals, such as nine troopers with eight rifles and a flamer. The unit takes what is its own,
each line's models share what is written under it, and the rest goes to whoever can have it.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from armybuilder.rules import Number, Selection
from armybuilder.rules.engine.node import Node
from armybuilder.rules.export_lines import MODEL

from .equipping import Equipper, Manner, merged
from .gear import MAX_MODELS, Batch, Gear, models_of, stem
from .names import key
from .placing import Placer, Rank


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
        self.equipper = Equipper(unit, gear.reach, manner)
        self._made: list[_Holder] = []
        self._of_line: dict[str, list[_Holder]] = {}  # the same, by the name that the text gives them
        self._spare: dict[str, Counter[str]] = {}  # likewise, the gear that they were made without

    def children(
        self, size: int | None, usual_models: Callable[[list[Selection]], Sequence[str]]
    ) -> list[Selection]:
        """The unit's options. `size` is its number of models; without one, it has its `usual_models`."""
        theirs = {key(name) for model in self.gear.models for name in self.gear.reach.under(model)}
        held_back = theirs if self.manner is Manner.MODELS_FIRST else ()
        own = self.equipper.equip(
            self.unit, Counter({k: n for k, n in self.gear.own.items() if k not in held_back})
        )
        batches = list(_with_mounts(self.gear.batches))
        stated = sum(batch.count for batch in batches)
        kinds = self._kinds(own.children, max(size or 0, stated))
        rest = min(size or 0, MAX_MODELS) - stated - self.gear.mounts  # which some apps count too
        ranks = [self._rank(batch, kinds) for batch in sorted(batches, key=lambda batch: not batch.name)]
        pooled = Batch("", max(rest, 0), self.gear.own - own.used)
        if rest <= 0 and pooled.gear and kinds and not batches:
            usual = [[kind for kind in kinds if kind.entry.id == id] for id in usual_models(own.children)]
            self._make([Rank(pooled, [kind for kind in usual if kind])])
            if self.manner is not Manner.SPECIAL_FIRST:
                self._made = _plainest_first(self._made)
        else:
            self._make([*ranks, self._rank(pooled, kinds)])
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
                more = self.equipper.equip(node, pool, children, strict=strict)
                children += more.children
                pool -= more.used
                taken += [(gear, node) for gear in more.used]
        return taken

    def _kinds(self, chosen: list[Selection], size: int) -> list[Node]:
        """The kinds of model: the unit's own, and those of the option that holds the rest."""
        kinds = self.equipper.ghosts(self.unit, models_of(self.unit.entry))
        options = (option for option in self.unit.entry.choices.values() if MODEL not in option.tags)
        holders = self.equipper.ghosts(self.unit, filter(models_of, options))
        named = [holder for holder in holders if any(holder.entry.id == each.entry for each in chosen)]

        def misfit(holder: Node) -> tuple[bool, Number]:
            limits = [
                self.equipper.bound(kind) for kind in self.equipper.ghosts(holder, models_of(holder.entry))
            ]
            return holder.hidden, abs(size - sum(least for least, _ in limits))

        for holder in named or sorted(holders, key=misfit)[:1]:
            kinds += self.equipper.ghosts(holder, models_of(holder.entry))
        return kinds

    def _rank(self, batch: Batch, kinds: list[Node]) -> Rank:
        meant = self._meant(batch, kinds) if batch.count else []
        if self.manner is Manner.SEARCHED:
            meant = [*meant, *self._specialists(batch, meant, kinds)]
        return Rank(batch, [meant] * batch.count if meant else [])

    def _specialists(self, batch: Batch, meant: list[Node], kinds: list[Node]) -> list[Node]:
        """Apps list “Novice with Banner” among the “Sister Novices”: optional kinds that share a word."""
        if _says_its_arms(batch.name) or all(self.equipper.bound(kind)[1] <= 1 for kind in meant):
            return []
        said = stem(batch.name)
        others = (kind for kind in self._unnamed(batch, kinds) if kind not in meant)
        return [kind for kind in others if said & stem(kind.entry.name) and not self.equipper.bound(kind)[0]]

    def _unnamed(self, batch: Batch, kinds: list[Node]) -> list[Node]:
        """The kinds that no other batch names."""
        others = {stem(other.name) for other in self.gear.batches if other.name} - {stem(batch.name)}
        return [kind for kind in kinds if stem(kind.entry.name) not in others]

    def _meant(self, batch: Batch, kinds: list[Node]) -> list[Node]:
        """The kinds that a batch's name could mean, leaving out those that other batches name."""
        said, free = stem(batch.name), self._unnamed(batch, kinds)
        if not batch.name:
            return free or kinds
        exact = [kind for kind in kinds if key(kind.entry.name) == key(batch.name)]
        if exact and _says_its_arms(batch.name):
            return exact
        same = [kind for kind in kinds if stem(kind.entry.name) == said]
        near = [kind for kind in free if said <= stem(kind.entry.name) or stem(kind.entry.name) <= said]
        return same or near or free or kinds

    def _make(self, ranks: Sequence[Rank]) -> None:
        placing = Placer(self.equipper, ranks).place()
        for name, kind, children in placing.models:
            self._made.append((kind, list(children)))
            self._of_line.setdefault(name, []).append(self._made[-1])
        for name, gear in placing.spare:
            (self._spare.setdefault(name, Counter()) if name else self.left).update(gear)

    def _assembled(self, own: list[Selection]) -> list[Selection]:
        models: dict[Node, list[Selection]] = {}
        for kind, children in self._made:
            assert kind.parent
            models.setdefault(kind.parent, []).append(
                Selection(kind.entry.id, 1, merged(kind.entry, children))
            )
        own = own + models.pop(self.unit, [])
        for holder, held in models.items():
            named = next((each for each in own if each.entry == holder.entry.id), Selection(holder.entry.id))
            own = [each for each in own if each is not named]
            own.append(replace(named, children=merged(holder.entry, [*named.children, *held])))
        return list(merged(self.unit.entry, own))


def _says_its_arms(name: str) -> bool:
    return stem(name) != frozenset(key(name).split())


def _plainest_first(models: Sequence[_Holder]) -> list[_Holder]:
    """Defaults go to the first models, and a champion can seldom have a special weapon."""
    return sorted(models, key=lambda model: bool(model[1]))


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

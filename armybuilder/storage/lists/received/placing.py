"""Decides what kind each model of a text is, and which of its line's gear it has.

The models are made one at a time. Each is the kind that uses most of the gear that is left and needs least
that is not there. That can take a place or a weapon that a later model needed, so a search goes back to other
choices, always from the placing that has least amiss so far.
"""

import heapq
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from armybuilder.rules import Number, Selection
from armybuilder.rules.engine.node import Node

from .equipping import Equipper, Fit, Manner, share_of
from .gear import MAX_MODELS, Batch
from .names import key

MAX_STEPS = 300  # partial placings that one search goes on from


class Rank(NamedTuple):
    """A batch, with the kinds that each of its models may be."""

    batch: Batch
    models: Sequence[Sequence[Node]]


class Placed(NamedTuple):
    written: str  # the name of its batch
    kind: Node
    children: Sequence[Selection]


class Placing(NamedTuple):
    """The models that have been made so far."""

    models: tuple[Placed, ...]
    pool: Counter[str]  # what is left for the rest of the last one's batch
    spare: tuple[tuple[str, Counter[str]], ...]  # the name of each finished batch, and what it left
    amiss: Number  # gear that is left over or missing, and models too many or too few

    @property
    def made(self) -> Counter[Node]:
        return Counter(model.kind for model in self.models)


class _Turn(NamedTuple):
    """A model that is to be made."""

    batch: Batch
    kinds: Sequence[Node]
    among: int  # the models that its batch has yet to make, with itself
    is_first: bool


class Placer:
    def __init__(self, equipper: Equipper, ranks: Sequence[Rank]) -> None:
        self.equipper, self.manner = equipper, equipper.manner
        self.turns = [
            _Turn(batch, kinds, len(models) - at, is_first=at == 0)
            for batch, models in ranks
            for at, kinds in enumerate(models)
        ]
        self.kinds = {kind for turn in self.turns for kind in turn.kinds}
        spare = tuple((batch.name, batch.gear) for batch, models in ranks if not models)
        self.start = Placing((), Counter(), spare, amiss=0)

    def place(self) -> Placing:
        """All the models. A search that runs out of steps is finished with first choices."""
        placing = self._search() if self.manner is Manner.SEARCHED else self.start
        while len(placing.models) < len(self.turns):
            placing = next(self._next(placing))
        return placing

    def _search(self) -> Placing:
        """Of equals it takes the furthest on, and then the likelier, so an easy unit needs no detour."""
        best, order = self.start, count()
        waiting: list[tuple[Number, int, int, Placing]] = []
        seen: dict[object, Number] = {}
        for _ in range(MAX_STEPS):
            if len(best.models) == len(self.turns):
                break
            for placing in self._next(best):
                state = frozenset(placing.made.items()), frozenset(placing.pool.items())
                if state not in seen or placing.amiss < seen[state]:
                    seen[state] = placing.amiss
                    heapq.heappush(waiting, (placing.amiss, -len(placing.models), next(order), placing))
            if waiting:
                best = heapq.heappop(waiting)[-1]
        return best

    def _next(self, placing: Placing) -> Iterator[Placing]:
        """Each way to make one more model, the likeliest first."""
        turn = self.turns[len(placing.models)]
        if turn.is_first:
            placing = placing._replace(pool=turn.batch.gear)
        for manner in self._manners(turn, placing.pool):
            fits = {kind: self.equipper.fit(kind, placing.pool, turn.among, manner) for kind in turn.kinds}
            for kind in self._by_merit(fits, placing, turn.batch.name):
                yield self._with(placing, turn, kind, fits[kind])

    def _manners(self, turn: _Turn, pool: Counter[str]) -> list[Manner]:
        if turn.batch.alike:
            return [Manner.EVENLY]
        # A text that names less gear than there are models names only the special, which seldom go together.
        apart = pool.total() <= turn.among and self.manner is not Manner.TOGETHER
        first = Manner.APART if apart else self.manner
        return [first, Manner.APART, Manner.TOGETHER] if self.manner is Manner.SEARCHED else [first]

    def _by_merit(self, fits: dict[Node, Fit], placing: Placing, name: str) -> list[Node]:
        made, pool, bound = placing.made, placing.pool, self.equipper.bound
        lacking = {kind: max(0, bound(kind)[0] - made[kind]) for kind in fits}
        pressed = sum(lacking.values()) >= len(self.turns) - len(placing.models)

        def merit(kind: Node) -> tuple[Number, ...]:
            fit = fits[kind]
            return (
                pressed and lacking[kind] > 0,
                -fit.missing if pool else 0,
                fit.used.total(),
                made[kind] < bound(kind)[1],
                key(kind.entry.name) == key(name),
                not kind.hidden,
                lacking[kind] > 0,
                -sum(pool[used] for used in fit.used),
                min(bound(kind)[1], MAX_MODELS),
            )

        return sorted(fits, key=merit, reverse=True)

    def _with(self, placing: Placing, turn: _Turn, kind: Node, fit: Fit) -> Placing:
        children, pool, spare = fit.children, placing.pool - fit.used, placing.spare
        made, bound = placing.made + Counter([kind]), self.equipper.bound
        amiss = placing.amiss + fit.missing + _unmade_choices(kind, children)
        if made[kind] > bound(kind)[1]:
            amiss += 1
        if turn.batch.alike:  # so it is known whose the rest is, whatever the limits say
            unfitted = share_of(placing.pool, turn.among) - fit.used
            if unfitted:
                rest = self.equipper.equip(kind, unfitted, strict=False)
                children, pool = children + rest.children, pool - rest.used
                amiss += unfitted.total()
        if turn.among == 1:
            amiss += pool.total()
            pool, spare = Counter(), (*spare, (turn.batch.name, pool))
        if made.total() == len(self.turns):
            amiss += sum(max(0, bound(each)[0] - made[each]) for each in self.kinds)
        return Placing((*placing.models, Placed(turn.batch.name, kind, children)), pool, spare, amiss)


def _unmade_choices(kind: Node, children: Sequence[Selection]) -> int:
    """How many of its groups always need something, and have nothing."""
    filled = {label for child in children for label in kind.entry.places[child.entry].labels}
    groups = (group for group in kind.entry.options if group.kind == "group" and group.fixed_bound("min"))
    return sum(1 for group in groups if group.id not in filled)

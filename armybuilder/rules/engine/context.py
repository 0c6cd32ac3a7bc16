"""What all the nodes of one tree share. The tree fills it in, and its nodes read it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from typing import Generic, Protocol, TypeVar

from armybuilder.rules.model.army import Army
from armybuilder.rules.model.effects import Effect
from armybuilder.rules.model.entry import Place
from armybuilder.rules.model.game import Game
from armybuilder.rules.model.measures import Field
from armybuilder.rules.words import Number

from .trail import Trail


class Labelled(Protocol):
    """All that a context needs to know of a node."""

    def possible_labels(self) -> Collection[str]: ...


N = TypeVar("N", bound=Labelled)
Q = TypeVar("Q")
A = TypeVar("A")


class Context(Generic[N]):
    def __init__(self, game: Game, army: Army, faction: str | None) -> None:
        self.game, self.army, self.faction = game, army, faction
        self._nodes: list[N] = []
        self.forces: dict[int, N] = {}  # by key
        self._bodyguards: dict[N, N] = {}
        self.attached: set[N] = set()  # the leaders that have joined a unit, and those units
        self.broadcasts: dict[Field, list[tuple[Effect, N, N]]] = {}  # with their owners and scopes
        self.changing_tags: set[str] = set()
        self.faults: dict[tuple[N, str], None] = {}  # rules that could not be worked out, in order
        self.has_circle = False  # a label has depended on itself
        # The effects that leave their owner's unit, with the ids of that unit and of their target.
        self.far_effects: set[tuple[Effect, int, int]] = set()
        self.asker: Trail[N] | None = None  # that of the unit whose rules are being read

    @property
    def root(self) -> N:
        return self._nodes[0]

    @property
    def nodes(self) -> list[N]:
        """All that is chosen, parents first."""
        self.lose_trail()
        return self._nodes

    @property
    def bodyguards(self) -> dict[N, N]:
        """The unit that each attached leader has joined."""
        self.lose_trail()
        return self._bodyguards

    @property
    def is_orderly(self) -> bool:
        """Whether nothing so far has depended on the order in which values were asked for."""
        return not (self.faults or self.has_circle)

    def lose_trail(self) -> None:
        """Say that the rule being read is looking at other units."""
        if self.asker:
            self.asker.lost = True

    def on_trail(self, trail: Trail[N] | None, work: Callable[[Q], A], question: Q) -> A:
        """Do some work for the unit whose trail that is; or with None, for the army."""
        asker, self.asker = self.asker, trail
        try:
            return work(question)
        except BaseException:
            self.lose_trail()  # it may have left a value half worked out
            raise
        finally:
            self.asker = asker

    @property
    def top_forces(self) -> Sequence[Place]:
        """The kinds of force that the army's faction can field, some of which it may have to."""
        faction = self.game.factions.get(self.faction or "")
        return [Place.of(kind) for kind in faction.forces] if faction else ()

    def limit(self, currency: str) -> Number | None:
        """The list's limit in a currency, or else the game's."""
        return self.army.limits.get(currency, self.game.currencies[currency].limit)

    def part_of_unit(self, start: int, stop: int) -> Sequence[N]:
        """Some of `nodes`, which are too few to need an index."""
        return self._nodes[start:stop]

    def candidates(self, label: str) -> Sequence[N]:
        """All that might bear a label, parents first. Without an index, counting is quadratic."""
        if label in self.changing_tags and Field("tag", label) in self.broadcasts:
            return self._nodes
        return self._bearers.get(label, ())

    @cached_property
    def _bearers(self) -> dict[str, list[N]]:
        bearers: dict[str, list[N]] = defaultdict(list)
        for node in self._nodes:
            for label in node.possible_labels():
                bearers[label].append(node)
        return bearers

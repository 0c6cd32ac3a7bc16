"""What all the nodes of one tree share. The tree fills it in, and its nodes read it."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Generic, Protocol, TypeVar

from armybuilder.rules.model.army import Army
from armybuilder.rules.model.effects import Effect
from armybuilder.rules.model.entry import Place
from armybuilder.rules.model.game import Game
from armybuilder.rules.model.measures import Field
from armybuilder.rules.words import Number


class Labelled(Protocol):
    """All that a context needs to know of a node."""

    def possible_labels(self) -> Collection[str]: ...


N = TypeVar("N", bound=Labelled)


class Context(Generic[N]):
    def __init__(self, game: Game, army: Army, faction: str | None) -> None:
        self.game, self.army, self.faction = game, army, faction
        self.nodes: list[N] = []  # all that is chosen, parents first
        self.forces: dict[int, N] = {}  # by key
        self.bodyguards: dict[N, N] = {}  # the unit that each attached leader has joined
        self.broadcasts: dict[Field, list[tuple[Effect, N, N]]] = {}  # with their owners and scopes
        self.changing_tags: set[str] = set()
        self.faults: dict[tuple[N, str], None] = {}  # rules that could not be worked out, in order

    @property
    def root(self) -> N:
        return self.nodes[0]

    @property
    def top_forces(self) -> Sequence[Place]:
        """The kinds of force that the army's faction can field, some of which it may have to."""
        faction = self.game.factions.get(self.faction or "")
        return [Place.of(kind) for kind in faction.forces] if faction else ()

    def limit(self, currency: str) -> Number | None:
        """The list's limit in a currency, or else the game's."""
        return self.army.limits.get(currency, self.game.currencies[currency].limit)

    def candidates(self, label: str) -> Sequence[N]:
        """All that might bear a label, parents first. Without an index, counting is quadratic."""
        if label in self.changing_tags and Field("tag", label) in self.broadcasts:
            return self.nodes
        return self._bearers.get(label, ())

    @cached_property
    def _bearers(self) -> dict[str, list[N]]:
        bearers: dict[str, list[N]] = {}
        for node in self.nodes:
            for label in node.possible_labels():
                bearers.setdefault(label, []).append(node)
        return bearers

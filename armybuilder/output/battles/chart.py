"""A map as it is drawn, whether in the window or for posting."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import NamedTuple

from armybuilder.output.drawing.marks import Mark, MarkGroup, Shape
from armybuilder.output.drawing.paths import Path, box

from .scenery import SQUARE
from .tokens import ARMY_COLOURS, MapToken, flag, token_labels, token_stamp


class Stand(NamedTuple):
    """Where a token is drawn."""

    centre: complex
    scale: float = 1

    @property
    def outline(self) -> Path:
        """About its centre."""
        side = (SQUARE - 4) * self.scale
        return box(side, side, 7).moved(-side / 2, -side / 2)


class MapChart(ABC):
    """A place is the name of a square or of a zone."""

    width: float
    height: float
    places: Collection[str]
    holds_many = False  # whether units can share a place

    @abstractmethod
    def land(self, dark: bool) -> list[Mark]:
        """All that never changes."""

    @abstractmethod
    def centre(self, place: str) -> complex: ...

    @abstractmethod
    def outline(self, place: str) -> Path:
        """About its centre."""

    @abstractmethod
    def place_at(self, point: complex) -> str:
        """Empty if there is none."""

    @abstractmethod
    def beside(self, place: str, way: complex) -> str:
        """Where an arrow key leads from a place: 1 is right, and 1j down. At the edge it is the same."""

    @abstractmethod
    def stands(self, tokens: Sequence[MapToken]) -> dict[str, Stand]:
        """By name."""

    @abstractmethod
    def flag_stand(self, place: str, army: int) -> Stand: ...

    def clearings(self, tokens: Sequence[MapToken], dark: bool) -> list[Mark]:
        """Over any scenery that would only clutter the tokens."""
        return []

    def goals(self, goals: Sequence[Sequence[str]]) -> list[Mark]:
        marks: list[Mark] = []
        for army, places in enumerate(goals):
            for place in places:
                at, stand = self.centre(place), self.flag_stand(place, army)
                edge = self.outline(place).moved(0, 0, 0.94 - 0.08 * (army and place in goals[0]))
                marks.append(Shape(at.real, at.imag, edge, stroke=ARMY_COLOURS[army], weight=3))
                marks.append(MarkGroup(stand.centre.real, stand.centre.imag, flag(army), stand.scale))
        return marks

    def armies(self, tokens: Sequence[MapToken]) -> list[Mark]:
        stands, labels = self.stands(tokens), token_labels(tokens)
        return [
            MarkGroup(at.real, at.imag, [token_stamp(token._replace(at=""), labels[token.name])], scale)
            for token in tokens
            for at, scale in [stands[token.name]]
        ]

"""Where faces go on paper. A card is laid out once, and only moved and turned here."""

from collections.abc import Sequence
from typing import NamedTuple

from armybuilder.output.drawing.marks import BLACK, Colour, Mark, MarkGroup, Shape
from armybuilder.output.drawing.paths import Path, box, line
from armybuilder.output.options import MM, PAGE_SIZES, CardOptions

from .frame import Frame

_BLEED = 4  # colour past the outer cuts, so that a slight miss leaves no white edge
_MARK_GAP, _MARK_LENGTH = 7, 12


class Card(NamedTuple):
    front: Sequence[Mark]
    back: Sequence[Mark]
    edge: Colour


class Placement(NamedTuple):
    """A face's centre, from the centre of the page, and how it is turned."""

    centre: complex
    turn: complex = 1


class Sheets:
    def __init__(self, options: CardOptions) -> None:
        self.options = options
        self.card = Frame.of(options.size)
        short, long = sorted(self.card if options.paper == "card" else PAGE_SIZES[options.paper])
        self.width, self.height = (short, long) if options.portrait else (long, short)
        self.places = self._places()

    def _places(self) -> list[Placement]:
        """Of the fronts on one page."""
        options = self.options
        turn = 1j if options.portrait else 1
        if options.paper == "card":
            return [Placement(0, turn)]
        if options.size == "4x6":  # a sheet holds two faces, across its short side
            turn = 1 if options.portrait else 1j
            rows = (0.5,) if options.sides == "fold" else (-0.5, 0.5)
            return [Placement(y * self.card.height * 1j * turn, turn) for y in rows]
        if options.sides == "fold":
            return [
                Placement(complex(x * self.card.width, self.card.height / 2) * turn, turn)
                for x in (-0.5, 0.5)
            ]
        if options.portrait:
            return [Placement(y * self.card.height * 1j) for y in (-1, 0, 1)]
        return [
            Placement(complex(x * self.card.width, y * self.card.height))
            for y in (-0.5, 0.5)
            for x in (-0.5, 0.5)
        ]

    def behind(self, front: Placement) -> Placement:
        """On the other side of the paper, with the same edge uppermost."""
        like_a_book = (self.options.flip == "long") == self.options.portrait

        def mirrored(point: complex) -> complex:
            return -point.conjugate() if like_a_book else point.conjugate()

        return Placement(
            mirrored(front.centre) + complex(*self.options.offset) * MM, mirrored(front.turn * 1j) / 1j
        )

    def front(self, cards: Sequence[Card]) -> list[Mark]:
        faces = [(place, card.front, card.edge) for place, card in zip(self.places, cards, strict=False)]
        if self.options.sides == "fold":
            for place, card in zip(self.places, cards, strict=False):
                faces.append(
                    (
                        Placement(place.centre - self.card.height * 1j * place.turn, -place.turn),
                        card.back,
                        card.edge,
                    )
                )
        cuts = [] if self.options.paper == "card" else self._cut_marks([place for place, _, _ in faces])
        return [*self._laid(faces), *cuts]

    def back(self, cards: Sequence[Card]) -> list[Mark]:
        pairs = zip(self.places, cards, strict=False)
        return self._laid([(self.behind(place), card.back, card.edge) for place, card in pairs])

    def _laid(self, faces: Sequence[tuple[Placement, Sequence[Mark], Colour]]) -> list[Mark]:
        bleed = box(self.card.width + 2 * _BLEED, self.card.height + 2 * _BLEED)
        under = [self._at(place, [Shape(-_BLEED, -_BLEED, bleed, fill=edge)]) for place, _, edge in faces]
        return [
            *([] if self.options.save_ink else under),
            *(self._at(place, face) for place, face, _ in faces),
        ]

    def _at(self, place: Placement, marks: Sequence[Mark]) -> MarkGroup:
        corner = (
            complex(self.width, self.height) / 2
            + place.centre
            - complex(self.card.width, self.card.height) / 2 * place.turn
        )
        return MarkGroup(corner.real, corner.imag, marks, place.turn)

    def _cut_marks(self, places: Sequence[Placement]) -> list[Mark]:
        """In line with every edge, outside the cards. A fold is dotted."""
        corners = [
            place.centre + complex(x * self.card.width, y * self.card.height) / 2 * place.turn
            for place in places
            for x in (-1, 1)
            for y in (-1, 1)
        ]
        fold = self.options.sides == "fold"
        marks = Path()
        for along in (1, 1j):  # across the page, then down it
            turned = [corner / along for corner in corners]
            start, end = min(point.real for point in turned), max(point.real for point in turned)
            for level in sorted({round(point.imag, 2) for point in turned}):
                stroke = _dots() if fold and level == 0 and along == places[0].turn else line(_MARK_LENGTH)
                pair = stroke.moved(start - _MARK_GAP - _MARK_LENGTH, level) + stroke.moved(
                    end + _MARK_GAP, level
                )
                marks += pair.turned(0 if along == 1 else 90)
        return [Shape(self.width / 2, self.height / 2, marks, stroke=BLACK, weight=0.4)]


def _dots() -> Path:
    return sum((line(1.5).moved(at * 3.5, 0) for at in range(4)), Path())

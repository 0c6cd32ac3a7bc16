"""A grid, drawn. Neighbouring squares of one terrain run together into a wood, a range or a river."""

from collections.abc import Collection, Sequence
from functools import cache

from armybuilder.output.drawing.lines import CENTRE, label, middle
from armybuilder.output.drawing.marks import Mark, MarkGroup, Shape, Stamp, Style
from armybuilder.output.drawing.paths import Path, box, line
from armybuilder.play.grid.terrain import OPEN, TERRAIN, Terrain, column_name, square_name

from .chart import MapChart, Stand
from .scenery import SQUARE, VARIANTS, lettering, lit, scene
from .tokens import MapToken

MARGIN = SQUARE // 2  # for the coordinates

_FIELD, _FIELD_AT_DUSK = "#e9e6bd", "#354034"
_PATCHES = {  # the ground under each terrain, and its edge
    "town": ("#e6d3a8", "#cdb583"),
    "forest": ("#b4cb8d", "#9db878"),
    "mountain": ("#d6c8a9", "#c0b08e"),
    "water": ("#86bcd4", "#5f9cba"),
    "impassable": ("#57524f", "#3a3634"),
}
_AROUND = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
_HALF = SQUARE / 2
_OUTLINE = box(SQUARE - 4, SQUARE - 4, 7).moved(2 - _HALF, 2 - _HALF)
_WHOLE = box(SQUARE, SQUARE).moved(-_HALF, -_HALF)


class GridChart(MapChart):
    def __init__(self, rows: Sequence[str]) -> None:
        self.rows, self.terrain = rows, Terrain(rows)
        self.places = self.terrain.spots
        self.width = self.terrain.width * SQUARE + 2 * MARGIN
        self.height = self.terrain.height * SQUARE + 2 * MARGIN

    def land(self, dark: bool) -> list[Mark]:
        across, down = self.terrain.width, self.terrain.height
        field = box(across * SQUARE, down * SQUARE)
        patches: list[Mark] = []
        scenes: list[Mark] = []
        for square, (x, y) in self.terrain.spots.items():
            kind, at, scatter = self.rows[y][x], self.centre(square), (x * x * 7 + y * y * 3 + x * y * 5 + y)
            if kind != OPEN:
                patches.append(MarkGroup(at.real, at.imag, [_patch(TERRAIN[kind], self._alike(x, y), dark)]))
            if kind != OPEN or scatter % 11 < 3:
                scenes.append(MarkGroup(at.real, at.imag, [scene(TERRAIN[kind], scatter % VARIANTS, dark)]))
        rule = lit("#c6c398", dark, "#242d26")
        rules = [
            *(
                Shape(MARGIN + x * SQUARE, MARGIN, line(0, down * SQUARE), None, rule, 1)
                for x in range(across)
            ),
            *(Shape(MARGIN, MARGIN + y * SQUARE, line(across * SQUARE), None, rule, 1) for y in range(down)),
        ]
        return [
            Shape(0, 0, box(self.width, self.height, 12), lit("#efe6cf", dark, "#232a2c")),
            Shape(MARGIN, MARGIN, field, lit(_FIELD, dark, _FIELD_AT_DUSK)),
            *patches,
            *rules,
            *scenes,
            Shape(MARGIN, MARGIN, field, stroke=lit("#7a6c4e", dark), weight=2),
            *self._coordinates(dark),
        ]

    def _alike(self, x: int, y: int) -> frozenset[tuple[int, int]]:
        """The ways in which its terrain goes on. It goes on past the edge of the map."""

        def kind(across: int, down: int) -> str:
            row = self.rows[min(max(down, 0), len(self.rows) - 1)]
            return row[min(max(across, 0), len(row) - 1)]

        return frozenset((dx, dy) for dx, dy in _AROUND if kind(x + dx, y + dy) == self.rows[y][x])

    def _coordinates(self, dark: bool) -> list[Mark]:
        style = Style("bold", 17, lettering(dark))
        marks: list[Mark] = []
        for x in range(self.terrain.width):
            for top in (0, self.height - MARGIN):
                baseline = middle(top, MARGIN, style.size)
                marks.append(label(MARGIN + x * SQUARE + _HALF, baseline, column_name(x), style, CENTRE))
        for y in range(self.terrain.height):
            for left in (0, self.width - MARGIN):
                baseline = middle(MARGIN + y * SQUARE, SQUARE, style.size)
                marks.append(label(left + MARGIN / 2, baseline, str(y + 1), style, CENTRE))
        return marks

    def centre(self, place: str) -> complex:
        x, y = self.terrain.spots[place]
        return complex(MARGIN + x * SQUARE + _HALF, MARGIN + y * SQUARE + _HALF)

    def outline(self, place: str) -> Path:
        return _OUTLINE

    def border(self, squares: Collection[str]) -> Path:
        """The line round an area."""
        inside = {self.centre(square) for square in squares}
        sides = (
            (("m", (at + way * _HALF * (1 - 1j),)), ("l", (at + way * _HALF * (1 + 1j),)))
            for at in inside
            for way in (1, 1j, -1, -1j)
            if at + way * SQUARE not in inside
        )
        return Path(tuple(segment for side in sides for segment in side))

    def place_at(self, point: complex) -> str:
        return self._square(int((point.real - MARGIN) // SQUARE), int((point.imag - MARGIN) // SQUARE))

    def beside(self, place: str, way: complex) -> str:
        return self.place_at(self.centre(place) + way * SQUARE) or place

    def _square(self, x: int, y: int) -> str:
        return square_name(x, y) if 0 <= x < self.terrain.width and 0 <= y < self.terrain.height else ""

    def stands(self, tokens: Sequence[MapToken]) -> dict[str, Stand]:
        return {token.name: Stand(self.centre(token.at)) for token in tokens}

    def flag_stand(self, place: str, army: int) -> Stand:
        return Stand(self.centre(place) + army * 8)


def sample(kind: str, dark: bool) -> list[Mark]:
    """One square of a terrain, by its name, about the origin: for a legend or a brush."""
    patch = [_patch(kind, frozenset(), dark)] if kind in _PATCHES else []
    return [Shape(0, 0, _OUTLINE, lit(_FIELD, dark, _FIELD_AT_DUSK)), *patch, scene(kind, 0, dark)]


@cache
def _patch(kind: str, alike: frozenset[tuple[int, int]], dark: bool) -> Stamp:
    """Rounded slabs, which reach into each neighbour that is alike, and are cut off at the square's edge."""
    inset = 3
    slabs = [
        box(SQUARE * (1 + abs(x)) - 2 * inset, SQUARE * (1 + abs(y)) - 2 * inset, 13).moved(
            min(x, 0) * SQUARE - _HALF + inset, min(y, 0) * SQUARE - _HALF + inset
        )
        for x, y in _AROUND
        if (x, y) == (0, 0) or {(x, 0), (0, y), (x, y)} <= alike
    ]
    fill, edge = (lit(code, dark) for code in _PATCHES[kind])
    edges = [Shape(0, 0, slab, stroke=edge, weight=3.5) for slab in slabs]
    return Stamp([MarkGroup(0, 0, [*edges, *(Shape(0, 0, slab, fill) for slab in slabs)], clip=_WHOLE)])

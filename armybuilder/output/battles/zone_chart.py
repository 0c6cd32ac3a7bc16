"""Zones, drawn as the regions of an island, with a road for each link."""

import cmath
import math
import random
import re
from collections.abc import Sequence

from armybuilder.output.drawing.lines import CENTRE, fit
from armybuilder.output.drawing.marks import Mark, MarkGroup, Shape, Style, mix
from armybuilder.output.drawing.paths import Path, box, quadratic
from armybuilder.play import BattleMap

from .chart import MapChart, Stand
from .scenery import SQUARE, VARIANTS, lettering, lit, scene
from .tokens import MapToken
from .zone_layout import lay_out

_ZONE = complex(224, 180)  # across and down
_ROOM = complex(262, 204)  # with the roads between
_SEA = complex(42, 40)
_HEADING = 16  # how far its name pushes its tokens down
_CAMP = complex(196, 126)  # where its tokens stand
_CLEARING = box(184, 92, 22).moved(-92, -26)
_MOST_TO_STEER_ROUND = 30  # zones. With more, it takes too long to find roads a way

_REGIONS = {  # by a word in its name: its scenery, its ground and its edge. They are for the eye alone
    "wood|forest|grove|weald": ("forest", "#c9d9a4", "#8fab6c"),
    "hill|fell|mine|mount|peak|pass|crag": ("mountain", "#ded2b8", "#ab9b7a"),
    "marsh|ford|ferry|lake|river|fen|bay": ("water", "#b5d3cf", "#79a7a6"),
    "keep|seat|hold|market|town|castle|city": ("town", "#f0dcae", "#c2a468"),
    "": ("open", "#ecedc6", "#bdb87f"),
}


class ZoneChart(MapChart):
    holds_many = True

    def __init__(self, map: BattleMap) -> None:
        self.links = self.places = map.links
        spots = lay_out(map.links, map.layout, _ROOM)
        corner = _ZONE / 2 + _SEA
        self._centres = {zone: spot + corner for zone, spot in spots.items()}
        self._outlines = {zone: _region(zone) for zone in spots}
        self.width = max(at.real for at in self._centres.values()) + corner.real
        self.height = max(at.imag for at in self._centres.values()) + corner.imag

    def land(self, dark: bool) -> list[Mark]:
        pairs = [(one, other) for one, near in self.links.items() for other in near if one < other]
        roads = [self._road(one, other) for one, other in pairs]
        coast = self._coast()
        marks: list[Mark] = [
            Shape(0, 0, box(self.width, self.height, 12), lit("#9cc6d8", dark, "#1b3444")),
            Shape(0, 0, coast, stroke=lit("#b4d6e2", dark, "#254759"), weight=18),
            Shape(0, 0, coast, lit("#d0d39f", dark, "#2c372c"), lit("#7c9a8c", dark), 2.5),
        ]
        for colour, weight in ((lit("#7d6743", dark), 15), (lit("#fbf2d5", dark, "#a2946f"), 10)):
            marks += [Shape(0, 0, road, None, colour, weight) for road in roads]
        return marks + [mark for zone in self.links for mark in self._zone(zone, dark)]

    def _coast(self) -> Path:
        """As if a string were drawn round all the zones, and then ruffled."""
        middle, chance = complex(self.width, self.height) / 2, random.Random(0)
        ways = [cmath.rect(1, 2 * math.pi * at / 96) for at in range(96)]
        edges = [
            at - middle + points[-1]
            for zone, at in self._centres.items()
            for _, points in self._outlines[zone].segments[:-1]
        ]
        furthest = {way: max((edge / way).real for edge in edges) + 17 for way in ways}

        def shore(way: complex) -> complex:
            reach = min(
                far / (way / other).real for other, far in furthest.items() if (way / other).real > 0.1
            )
            return middle + way * (reach + chance.uniform(-8, 8))

        return _rounded([shore(way) for way in ways])

    def _road(self, one: str, other: str) -> Path:
        """Straight, unless it would then seem to lead to a zone that is in its way."""
        start, end = self._centres[one], self._centres[other]
        aside = 1j * (end - start) / abs(end - start)

        def faults(control: complex) -> int:
            shares = (at / 12 for at in range(1, 12))
            points = [(1 - s) ** 2 * start + 2 * s * (1 - s) * control + s**2 * end for s in shares]
            if not all(0 < point.real < self.width and 0 < point.imag < self.height for point in points):
                return len(points)
            return sum(self.place_at(point) not in ("", one, other) for point in points)

        controls = [(start + end) / 2 + aside * bend for bend in (0, 140, -140, 260, -260)]
        is_plain = abs(end - start) < 1.5 * _ROOM.real or len(self.links) > _MOST_TO_STEER_ROUND
        control = controls[0] if is_plain else min(controls, key=faults)
        return Path((("m", (start,)), quadratic(start, control, end)))

    def _zone(self, zone: str, dark: bool) -> list[Mark]:
        at = self._centres[zone]
        kind, ground, edge = _look_of(zone)
        marks: list[Mark] = [
            Shape(
                at.real,
                at.imag,
                self._outlines[zone],
                lit(ground, dark),
                mix(lit(edge, dark), lit(edge, False), 0.35),
                3,
            )
        ]
        for variant, spot in zip(range(VARIANTS), (-58 + 8j, 58 + 8j, 34j), strict=True):
            faded = scene(kind, variant, dark, None if kind in ("open", "water") else lit(ground, dark))
            marks.append(MarkGroup((at + spot).real, (at + spot).imag, [faded]))
        name = fit(zone, Style("title", 21, lettering(dark)), _ZONE.real - 56).lines
        return marks + [text for each in name for text in each.at(at.real, at.imag - 56, CENTRE)]

    def clearings(self, tokens: Sequence[MapToken], dark: bool) -> list[Mark]:
        camps = {token.at: self._centres[token.at] for token in tokens}
        return [
            Shape(at.real, at.imag, _CLEARING, lit(_look_of(zone)[1], dark)) for zone, at in camps.items()
        ]

    def centre(self, place: str) -> complex:
        return self._centres[place]

    def outline(self, place: str) -> Path:
        return self._outlines[place]

    def place_at(self, point: complex) -> str:
        for zone, at in self._centres.items():
            off = point - at
            if abs(off.real) < _ZONE.real / 2 and abs(off.imag) < _ZONE.imag / 2:
                return zone
        return ""

    def beside(self, place: str, way: complex) -> str:
        offsets = {zone: (at - self._centres[place]) / way for zone, at in self._centres.items()}
        ahead = {zone: off.real + 2 * abs(off.imag) for zone, off in offsets.items() if off.real > 1}
        return min(ahead, key=ahead.__getitem__, default=place)

    def stands(self, tokens: Sequence[MapToken]) -> dict[str, Stand]:
        """In rows, army by army, and smaller if the zone is crowded."""
        camps: dict[str, list[MapToken]] = {}
        for token in sorted(tokens, key=lambda token: token.army):
            camps.setdefault(token.at, []).append(token)
        stands = {}
        for zone, camp in camps.items():
            count = len(camp)
            sides = {
                across: min(_CAMP.real / across, _CAMP.imag / math.ceil(count / across), SQUARE * 1.3)
                for across in range(count, 0, -1)
            }
            across = max(sides, key=sides.__getitem__)
            side, rows = sides[across], math.ceil(count / across)
            across = math.ceil(count / rows)
            for at, token in enumerate(camp):
                row, column = divmod(at, across)
                in_row = min(across, count - row * across)
                offset = complex(column - (in_row - 1) / 2, row - (rows - 1) / 2) * side
                stands[token.name] = Stand(self._centres[zone] + offset + _HEADING * 1j, side / SQUARE)
        return stands

    def flag_stand(self, place: str, army: int) -> Stand:
        return Stand(self._centres[place] + complex((-94, 98)[army], -68))


def _look_of(zone: str) -> tuple[str, str, str]:
    return next(look for words, look in _REGIONS.items() if re.search(words, zone.lower()))


def _region(name: str) -> Path:
    """A rounded, uneven outline, which is always the same for one name."""
    chance, count = random.Random(name), 18
    points = []
    for at in range(count):
        way = cmath.rect(1, 2 * math.pi * at / count)
        reach = chance.uniform(0.96, 1.05) / (abs(way.real) ** 3.4 + abs(way.imag) ** 3.4) ** (1 / 3.4)
        points.append(complex(way.real * _ZONE.real, way.imag * _ZONE.imag) * reach / 2)
    return _rounded(points)


def _rounded(points: Sequence[complex]) -> Path:
    """A smooth loop that cuts the corners of a polygon."""
    count = len(points)
    middles = [(points[at - 1] + points[at]) / 2 for at in range(count)]
    curves = (quadratic(middles[at], points[at], middles[(at + 1) % count]) for at in range(count))
    return Path((("m", (middles[0],)), *curves, ("h", ())))

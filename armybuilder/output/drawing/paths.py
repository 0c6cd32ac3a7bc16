"""Outlines. A point is a complex number, x + yj, so that moving is adding and turning is multiplying."""

from __future__ import annotations

import cmath
import itertools
import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

Segment = tuple[str, tuple[complex, ...]]  # a PDF operator (m, l, c or h) and its points

_KAPPA = 0.5523  # how far a control point goes towards the corner, for a quarter circle


def heading(degrees: float) -> complex:
    """Multiply a point by this to turn it clockwise."""
    return cmath.rect(1, math.radians(degrees))


@dataclass(frozen=True)
class Path:
    segments: tuple[Segment, ...] = ()

    def __add__(self, other: Path) -> Path:
        return Path(self.segments + other.segments)

    def map(self, move: Callable[[complex], complex]) -> Path:
        return Path(tuple((operator, tuple(map(move, points))) for operator, points in self.segments))

    def moved(self, x: float, y: float, scale: float = 1) -> Path:
        return self.map(lambda point: point * scale + complex(x, y))

    def turned(self, degrees: float) -> Path:
        turn = heading(degrees)
        return self.map(lambda point: point * turn)

    def mirrored(self) -> Path:
        return self.map(lambda point: -point.conjugate())

    def paired(self) -> Path:
        return self + self.mirrored()

    def around(self, times: int) -> Path:
        return sum((self.turned(360 * at / times) for at in range(times)), Path())

    def symmetric(self) -> Path:
        """Half of an outline, which starts and ends on x = 0, closed by its own reflection."""
        mirror = self.mirrored().segments
        back = [
            (operator, (*reversed(points[:-1]), before[-1]))
            for (_, before), (operator, points) in itertools.pairwise(mirror)
        ]
        return Path((*self.segments, *reversed(back), ("h", ())))

    @cached_property
    def code(self) -> str:
        """As PDF, whose y runs up."""
        return " ".join(
            "".join(f"{point.real:.2f} {-point.imag:.2f} " for point in points) + operator
            for operator, points in self.segments
        )


def path(text: str) -> Path:
    """From SVG's absolute M, L, C, Q and Z."""
    segments: list[Segment] = []
    for letter, numbers in re.findall(r"([MLCQZ])([^MLCQZ]*)", text):
        values = [float(number) for number in numbers.replace(",", " ").split()]
        points = [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
        if letter == "Z":
            segments.append(("h", ()))
        elif letter == "M":
            segments += [("l" if at else "m", (point,)) for at, point in enumerate(points)]
        elif letter == "L":
            segments += [("l", (point,)) for point in points]
        elif letter == "C":
            segments += [("c", tuple(points[at : at + 3])) for at in range(0, len(points), 3)]
        else:
            for control, end in zip(points[::2], points[1::2], strict=True):
                segments.append(quadratic(segments[-1][1][-1], control, end))
    return Path(tuple(segments))


def quadratic(start: complex, control: complex, end: complex) -> Segment:
    """As a cubic curve, the only kind that PDF has."""
    return "c", ((start + 2 * control) / 3, (end + 2 * control) / 3, end)


def polygon(points: Iterable[complex]) -> Path:
    """A closed path through the points."""
    return Path((*(("l" if at else "m", (point,)) for at, point in enumerate(points)), ("h", ())))


def star(points: int, outer: float, inner: float) -> Path:
    """A star about the origin, with its tips at radius `outer` and its notches at `inner`."""
    return polygon(
        -1j * (inner if at % 2 else outer) * heading(180 * at / points) for at in range(2 * points)
    )


@lru_cache(maxsize=256)
def circle(radius: float) -> Path:
    """A circle about the origin."""
    quarter = (radius + radius * _KAPPA * 1j, radius * _KAPPA + radius * 1j, radius * 1j)
    arcs = [("c", tuple(point * 1j**at for point in quarter)) for at in range(4)]
    return Path((("m", (complex(radius),)), *arcs, ("h", ())))


@lru_cache(maxsize=1024)
def line(width: float, height: float = 0) -> Path:
    """A straight line from the origin."""
    return Path((("m", (0j,)), ("l", (complex(width, height),))))


@lru_cache(maxsize=1024)
def box(width: float, height: float, corner: float = 0) -> Path:
    """A positive `corner` rounds each corner, and a negative one scoops it out."""
    corners = (complex(width), complex(width, height), complex(0, height), 0j)
    if not corner:
        return polygon(corners)
    segments: list[Segment] = []
    for at, point in enumerate(corners):
        along = abs(corner) * 1j**at
        start, end = point - along, point + along * 1j
        lead, trail = (along, along * 1j) if corner > 0 else (along * 1j, along)
        segments += [
            ("l" if at else "m", (start,)),
            ("c", (start + lead * _KAPPA, end - trail * _KAPPA, end)),
        ]
    return Path((*segments, ("h", ())))

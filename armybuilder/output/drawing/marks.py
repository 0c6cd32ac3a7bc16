"""What is drawn. A layout is a list of these, so it can be measured first and placed anywhere afterwards."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from .paths import Path

Colour = tuple[float, float, float]
Face = Literal["sans", "bold", "title", "italic"]

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (1, 1, 1)


def colour_of(code: str) -> Colour:
    """A hex colour code as red, green and blue, each from 0 to 1."""
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """`share` is how much of `other` there is. Printers handle flat colours better than transparency."""
    red, green, blue = (a + (b - a) * share for a, b in zip(one, other, strict=True))
    return red, green, blue


class Style(NamedTuple):
    face: Face
    size: float
    colour: Colour = BLACK
    spacing: float = 0  # between letters


class Text(NamedTuple):
    x: float
    y: float  # of the baseline
    text: str  # in the order of reading
    style: Style
    backward: bool | None = None  # whether it runs right to left; None leaves that to its first letter


class Shape(NamedTuple):
    x: float
    y: float
    path: Path
    fill: Colour | None = None
    stroke: Colour | None = None
    weight: float = 0.5


class Photo(NamedTuple):
    width: float
    height: float
    jpeg: bytes


class MarkGroup(NamedTuple):
    x: float
    y: float
    marks: Sequence[Mark]
    turn: complex = 1  # multiplies every point, so it scales as well
    clip: Path | None = None


class Stamp:
    """Shapes that recur. A PDF holds them once, however many cards show them."""

    def __init__(self, marks: Sequence[Shape | MarkGroup]) -> None:
        self.marks = marks


Mark = Text | Shape | Photo | MarkGroup | Stamp

"""What the window draws on a map to show a choice."""

from collections.abc import Iterable

from armybuilder.output.battles.chart import MapChart, Stand
from armybuilder.output.battles.tokens import GOLD, INK, IVORY, MapToken, badge
from armybuilder.output.drawing.lines import CENTRE, label
from armybuilder.output.drawing.marks import WHITE, Colour, Mark, MarkGroup, Shape, Style, colour_of
from armybuilder.output.drawing.paths import box, path
from armybuilder.output.drawing.typefaces import width

from .canvas import Wash

GOING = colour_of("#2b7de0")
HARM = colour_of("#e0281e")
HELP = colour_of("#1e9a4b")
MAGIC = colour_of("#8e4fd6")

_SIGHTS = path("M-29 -14 L-29 -29 -14 -29").around(4)


def tint(chart: MapChart, places: Iterable[str], colour: Colour, opacity: float = 0.35) -> Wash:
    centres = {place: chart.centre(place) for place in places}
    return Wash(
        [Shape(at.real, at.imag, chart.outline(place), colour) for place, at in centres.items()], opacity
    )


def edged(chart: MapChart, places: Iterable[str], colour: Colour, weight: float = 2) -> Wash:
    centres = {place: chart.centre(place) for place in places}
    return Wash(
        [Shape(at.real, at.imag, chart.outline(place), None, colour, weight) for place, at in centres.items()]
    )


def halo(stand: Stand) -> Wash:
    """Behind the selected unit."""
    return Wash([Shape(stand.centre.real, stand.centre.imag, stand.outline, GOLD, INK, 1.5)], 0.9)


def sights(stands: Iterable[Stand], colour: Colour, opacity: float = 1) -> Wash:
    """Round each unit that could be chosen."""
    corners = [Shape(0, 0, _SIGHTS, None, ink, weight) for ink, weight in ((IVORY, 7), (colour, 4.5))]
    return Wash([MarkGroup(at.real, at.imag, corners, scale) for at, scale in stands], opacity)


def ghost(token: MapToken, stand: Stand) -> Wash:
    """A unit where it is not yet."""
    return Wash([MarkGroup(stand.centre.real, stand.centre.imag, [badge(token)], stand.scale)], 0.75)


def pill(at: complex, text: str, colour: Colour, size: float = 16) -> MarkGroup:
    style = Style("bold", size, WHITE)
    wide, high = round(max(width(text, style) + size * 0.6, size * 1.3)), size * 1.3
    marks: list[Mark] = [
        Shape(-wide / 2, -high / 2, box(wide, high, high / 2), colour, IVORY, 1.5),
        label(0, size * 0.36, text, style, CENTRE),
    ]
    return MarkGroup(at.real, at.imag, marks)

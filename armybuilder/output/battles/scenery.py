"""What stands on the land: trees, peaks, roofs and waves. Each fits a square about the origin."""

import colorsys
import random
from collections.abc import Callable
from functools import cache

from armybuilder.output.drawing.marks import Colour, Shape, Stamp, colour_of, mix
from armybuilder.output.drawing.paths import Path, box, circle, path

SQUARE = 64  # the side of a grid's square, and the room that a token takes
VARIANTS = 3

_DUSK = colour_of("#10181f")


@cache
def lit(code: str, dark: bool, at_dusk: str = "") -> Colour:
    """A colour of the land. Unless it has another `at_dusk`, it then darkens and keeps its hue."""
    if not dark or at_dusk:
        return colour_of(at_dusk if dark else code)
    hue, light, saturation = colorsys.rgb_to_hls(*colour_of(code))
    return mix(colorsys.hls_to_rgb(hue, light * 0.47, saturation * 0.62), _DUSK, 0.2)


def lettering(dark: bool) -> Colour:
    return colour_of("#d9d4c0" if dark else "#4a4130")


_Part = tuple[Path, str, str]  # an outline, its fill and its stroke


def _at(parts: list[_Part], x: float, y: float, scale: float = 1) -> list[_Part]:
    return [(outline.moved(x, y, scale), fill, stroke) for outline, fill, stroke in parts]


def _fir() -> list[_Part]:
    half = "M0 -16 L7 -5 4 -5 10 5 6 5 12 13 0 13"
    return [
        (box(3.6, 6).moved(-1.8, 12), "#6b4f33", ""),
        (path(half).symmetric(), "#5c9152", ""),
        (path(half + " Z"), "#3f7444", ""),
        (path(half).symmetric(), "", "#2c5233"),
    ]


def _oak() -> list[_Part]:
    crown = path("M0 -13 C6 -14 9 -9 8 -6 C14 -4 13 5 8 6 C7 11 2 11 0 10").symmetric()
    return [
        (box(3.6, 9).moved(-1.8, 8), "#6b4f33", ""),
        (crown, "#6fa257", "#2c5233"),
        (circle(3.6).moved(-3.5, -5), "#8fbb6c", ""),
    ]


def _forest(chance: random.Random) -> list[_Part]:
    spots = ((-13, -11), (13, -12), (0, 9))
    trees = (
        _at(chance.choice((_fir, _fir, _oak))(), x + chance.uniform(-3, 3), y + chance.uniform(-1, 2))
        for x, y in spots
    )
    return [part for tree in trees for part in tree]


def _peak() -> list[_Part]:
    outline = path("M-21 16 L-9 -4 -6 -5 0 -19 8 -5 11 -3 21 16 Z")
    return [
        (outline, "#b9ab95", ""),
        (path("M0 -19 L8 -5 11 -3 21 16 5 16 1 5 3 -3 Z"), "#8b7d6b", ""),
        (path("M0 -19 L6.5 -7.5 3 -9 0 -5 -2 -9 -5 -7.5 Z"), "#fbf9f2", ""),
        (outline, "", "#54493c"),
    ]


def _mountain(chance: random.Random) -> list[_Part]:
    side = chance.choice((-1, 1))
    return [*_at(_peak(), 11 * side, -8, 0.8), *_at(_peak(), -4 * side, 4, chance.uniform(1.0, 1.12))]


def _house() -> list[_Part]:
    return [
        (box(18, 12).moved(-9, -1), "#fbf3df", "#5a4632"),
        (path("M-12 0 L-7 -10 7 -10 12 0 Z"), "#bf6f4e", "#5a4632"),
        (box(4, 7).moved(-5, 4) + box(3.5, 3.5).moved(2.5, 3), "#5a4632", ""),
    ]


def _town(chance: random.Random) -> list[_Part]:
    side = chance.choice((-1, 1))
    tower = [
        (box(11, 22).moved(-5.5, -8), "#f1e6cc", "#5a4632"),
        (path("M-8 -8 L0 -20 8 -8 Z"), "#76808f", "#5a4632"),
        (box(3, 5).moved(-1.5, -3), "#5a4632", ""),
    ]
    return [*_at(tower, 11 * side, -4), *_at(_house(), -11 * side, -7, 0.9), *_at(_house(), -2 * side, 12)]


def _water(chance: random.Random) -> list[_Part]:
    wave = path("M-11 0 Q-8 3 -5.5 -1 Q-3 3 0 3 Q3 3 5.5 -1 Q8 3 11 0")
    return [(wave.moved(x + chance.uniform(-4, 4), y), "", "#eef7f8") for x, y in ((-8, -11), (8, 10))]


def _impassable(chance: random.Random) -> list[_Part]:
    cross = path("M-5 -5 L5 5 M5 -5 L-5 5")
    return [(cross.moved(x, y), "", "#a39b92") for x in (-16, 16) for y in (-16, 16)] + [
        (cross, "", "#a39b92")
    ]


def _grass(chance: random.Random) -> list[_Part]:
    tuft = path("M-4 -3 L-2 2 M0 -5 L0 2 M4 -3 L2 2")
    return [(tuft.moved(chance.uniform(-18, 18), chance.uniform(-18, 18)), "", "#c3c391")]


_SCENES: dict[str, Callable[[random.Random], list[_Part]]] = {
    "open": _grass,
    "town": _town,
    "forest": _forest,
    "mountain": _mountain,
    "water": _water,
    "impassable": _impassable,
}


@cache
def scene(kind: str, variant: int, dark: bool, fading_into: Colour | None = None) -> Stamp:
    """`kind` is the name of a terrain. A faded scene lets tokens stand on it."""

    def colour(code: str) -> Colour | None:
        if not code:
            return None
        if kind == "open":
            return lit(code, dark, "#55634a")
        plain = mix(lit(code, dark), colour_of(code), 0.55)  # at dusk it stands out of the land
        return mix(plain, fading_into, 0.5) if fading_into else plain

    parts = _SCENES[kind](random.Random(f"{kind} {variant}"))
    return Stamp([Shape(0, 0, outline, colour(fill), colour(stroke), 1.4) for outline, fill, stroke in parts])

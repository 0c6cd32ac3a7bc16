"""Emblems, each drawn within 50 of the origin as layers of ink and of the ground showing through."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from .marks import Colour, MarkGroup, Shape, Stamp
from .paths import Path, box, circle, path, star


class Layer(NamedTuple):
    path: Path
    cut: bool = False  # in the ground's colour
    weight: float = 0  # of its line; 0 fills it


def _ink(outline: Path | str, weight: float = 0) -> Layer:
    return Layer(path(outline) if isinstance(outline, str) else outline, False, weight)


def _cut(outline: Path | str, weight: float = 0) -> Layer:
    return _ink(outline, weight)._replace(cut=True)


def _half(text: str) -> Path:
    return path(text).symmetric()


def _pair(text: str) -> Path:
    return path(text).paired()


def _dot(x: float, y: float, radius: float) -> Path:
    return circle(radius).moved(x, y)


def _over(outline: Path) -> list[Layer]:
    """In front of what is drawn already, with a gap around it."""
    return [_cut(outline, 4.5), _ink(outline)]


def _turned(layers: list[Layer], degrees: float, scale: float = 1) -> list[Layer]:
    return [layer._replace(path=layer.path.turned(degrees).moved(0, 0, scale)) for layer in layers]


def _sword() -> list[Layer]:
    outline = _half(
        "M0 -54 L6 -43 5 19 13 19 Q17 19 18 15 Q22 25 13 26 L3 26 3 41 Q8 44 5 49 Q3 52 0 52"
    )  # fmt: skip
    return [*_over(outline), _cut("M0 -38 L0 14", 1.6), _cut("M-5 19 L5 19 M-3 31 L3 30 M-3 36 L3 35", 1.2)]


def _spear() -> list[Layer]:
    outline = _half("M0 -54 Q9 -38 8 -32 Q6 -26 2.5 -24 L6 -21 2.2 -18 2.2 44 0 51")
    return [*_over(outline), _cut("M0 -44 L0 -27", 1.3)]


def _die(x: float, y: float, degrees: float, pips: list[complex]) -> list[Layer]:
    def placed(outline: Path) -> Path:
        return outline.turned(degrees).moved(x, y)

    spots = sum((_dot(12 * pip.real, 12 * pip.imag, 4.4) for pip in pips), Path())
    return [*_over(placed(box(46, 46, 8).moved(-23, -23))), _cut(placed(spots))]


_SHIELD = "M0 -45 Q16 -35 35 -36 C37 0 30 30 0 47"
_FEATHERS = (
    "M7 -6 C12 -24 32 -24 47 -38 C49 -20 34 -10 9 1 Z",
    "M9 3 C24 -4 38 -8 48 -17 C46 -1 30 5 10 8 Z",
    "M10 10 C22 9 34 7 43 2 C39 15 24 17 9 15 Z",
    "M8 17 C16 20 26 20 34 18 C28 28 15 27 6 21 Z",
)

DRAWINGS: dict[str, Callable[[], list[Layer]]] = {
    "banner": lambda: [
        _ink(_half("M0 -52 L5 -42 2 -38 2 49 0 49")),
        _ink(path("M-31 -33 L31 -33"), 4),
        _ink(_dot(33, -33, 4).paired()),
        *_over(_half("M0 -28 L26 -28 26 36 0 20")),
        _cut(_half("M0 -23.5 L21.5 -23.5 21.5 28 0 14.7"), 1.4),
        _cut(star(4, 14, 4.5).moved(0, -5)),
    ],
    "bolt": lambda: [
        _ink(circle(35), 5),
        _ink(circle(28), 1.5),
        *_over(path("M20 -48 L-25 8 -4 8 -18 49 26 -12 5 -12 Z")),
    ],
    "bow": lambda: _turned(
        [
            _ink(_half("M0 -25 C20 -25 30 -18 37 -3 Q41 4 49 1 Q40 12 33 1 C25 -12 16 -17 0 -17")),
            _ink("M-39 4 L0 24 39 4", 1.6),
            *_over(_half("M0 -52 L9 -33 2 -36 2 22 8 28 8 45 0 38")),
            _cut(_pair("M2 29 L9 35"), 1.2),
        ],
        45,
    ),
    "castle": lambda: [
        _ink(_half("M0 -42 L3 -42 3 -36 8 -36 8 -42 15 -42 15 -28 11 -24 11 0 0 0")),
        _ink(_half("M0 -2 L19 -2 19 -8 16 -11 16 -23 21 -23 21 -18 24.5 -18 24.5 -23 29.5 -23 "
                   "29.5 -18 33 -18 "
                   "33 -23 38 -23 38 -11 35 -8 36 27 39 33 0 33")),
        _cut(_half("M0 7 Q10 11 10 21 L10 34 0 34") + _half("M0 -22 Q3 -20 3 -17 L3 -9 0 -9")),
        _cut(_pair("M27 0 L27 11"), 3.5),
        _ink("M-5 10 L-5 30 M0 7 L0 30 M5 10 L5 30 M-10 18 L10 18 M-10 24 L10 24", 1.4),
    ],
    "circuit": lambda: [
        _ink(path("M0 -20 L0 -38 M11 -20 L11 -27 19 -35 M-11 -20 L-11 -27 -19 -35").around(4), 3),
        _ink((_dot(0, -42, 5) + _dot(21, -37, 4.5).paired()).around(4)),
        _cut((_dot(0, -42, 2.2) + _dot(21, -37, 1.9).paired()).around(4)),
        _ink(box(42, 42, 5).moved(-21, -21)),
        _cut(box(30, 30, 2).moved(-15, -15), 1.6),
        _cut(star(4, 12, 5)),
    ],
    "cog": lambda: [
        _ink(circle(35)),
        _ink(path("M-8.5 -32 L-5.5 -46 5.5 -46 8.5 -32 Z").around(10)),
        _cut(circle(26)),
        _ink(path("M0 0 L0 -28").around(5), 7),
        _ink(circle(14)),
        _cut(star(3, 7, 7)),
        _cut(circle(30.5), 1.2),
    ],
    "comet": lambda: _turned(
        [
            _ink(_half("M0 -52 L6 -14 14 -38 15 -6 24 -22 C22 0 26 10 24 24 C22 38 12 46 0 46")),
            _cut(_dot(0, 22, 18)),
            _ink(star(8, 16, 6.5).moved(0, 22)),
        ],
        45,
    ),
    "crosshair": lambda: [
        _ink(circle(34), 6),
        _ink(circle(21), 1.8),
        *_over(path("M-4 -48 L4 -48 1.5 -12 -1.5 -12 Z").around(4)),
        _ink(circle(5)),
    ],
    "crown": lambda: [
        _ink(_half("M0 -30 Q4 -8 11 -4 Q18 -8 21 -21 Q22 -4 28 0 Q35 -2 41 -14 L31 19 Q16 15 0 15")),
        _ink(_half("M0 18.5 Q16 18.5 30.5 22.5 L29 33 Q16 29 0 29")),
        _ink(_dot(21.5, -24, 4.2).paired() + _dot(42, -17, 4).paired()),
        _ink(star(4, 10, 4).moved(0, -36)),
        _cut(star(2, 7, 4.5).moved(0, 3) + _dot(18, 7, 2.6).paired()),
    ],
    "crystal": lambda: [
        _ink(_pair("M8 40 L12 0 34 -18 37 8 14 40 Z")),
        _cut(_pair("M34 -18 L26 6 10 40 M26 6 L37 8 M26 6 L14 -1"), 1.4),
        *_over(_half("M0 -49 L16 -26 10 38 0 46")),
        _cut(_pair("M0 -49 L6 -22 3 44 M16 -26 L6 -22 0 -22"), 1.4),
        _ink(star(4, 8, 2).moved(27, -33).paired()),
    ],
    "dice": lambda: [
        *_die(15, -14, 16, [1 - 1j, 0, -1 - 1j, 1 + 1j, -1 + 1j]),
        *_die(-14, 15, -14, [side + row for side in (-0.9, 0.9) for row in (-1.05j, 0, 1.05j)]),
    ],
    "eye": lambda: [
        _ink(_half("M0 -25 Q28 -25 48 0 Q28 25 0 25")),
        _cut(_half("M0 -19 Q23 -19 39 0 Q23 19 0 19")),
        _ink(circle(17)),
        _cut(_half("M0 -13 Q8 0 0 13")),
        _ink(sum((path("M-3 -31 L0 -48 3 -31 Z").turned(at) for at in (-32, 0, 32)), Path()).around(2)),
    ],
    "flame": lambda: [
        _ink("M2 -49 C4 -30 22 -24 20 -4 Q27 -9 28 -19 C44 8 34 44 0 45 C-32 45 -42 14 -27 -10 "
             "Q-26 -1 -20 3 C-25 -22 -6 -30 2 -49 Z"),
        _cut("M1 -10 C3 6 18 12 17 26 C16 36 8 40 0 40 C-14 40 -21 28 -14 14 "
             "Q-12 20 -8 21 C-10 8 -4 0 1 -10 Z"),
        _ink("M1 17 C4 25 9 28 8 35 Q7 42 0 42 Q-8 42 -7 34 C-6 28 -1 25 1 17 Z"),
    ],
    "fleur-de-lis": lambda: [
        _ink(_half("M0 -50 C18 -30 14 -16 7 -3 Q4 4 4 10 L0 10")),
        _ink(_pair("M7 10 C8 -10 22 -24 35 -19 C48 -13 45 8 29 9 C36 1 30 -7 23 -4 Q15 0 14 10 Z")),
        _ink(_half("M0 20 L3 20 Q4 28 8 34 Q6 42 0 49")),
        _ink(_pair("M6 20 L12 20 Q14 28 24 24 C24 38 8 38 6 20 Z")),
        *_over(box(38, 7, 3.5).moved(-19, 11.5)),
    ],
    "hammer": lambda: _turned(
        [
            _ink(_half("M0 -50 L5 -41 3.5 -10 3.5 38 7 44 0 51")),
            *_over(_half("M0 -35 L16 -35 29 -39 32 -35 32 -11 29 -7 16 -11 0 -11")),
            _cut(_pair("M17 -36 L17 -10"), 1.6),
            _cut(star(2, 8, 8).moved(0, -23), 1.8),
            _cut("M-4 16 L4 13 M-4 22 L4 19 M-4 28 L4 25 M-4 34 L4 31", 1.3),
        ],
        35,
    ),
    "helm": lambda: [
        _ink(_half("M0 -38 C20 -38 30 -24 29 -4 C28 10 30 20 34 28 L8 47 7 16 0 16")),
        _cut(_half("M0 18 L4 12 3.5 -1 22 -7 Q22 6 9 8 L8 48 0 48")),
        _cut(_half("M0 -8 L27 -16 29 -14.6 0 -6.2")),
        *_over(_half("M0 -51 L6 -47 3 -22 0 -17")),
    ],
    "horseshoe": lambda: [
        _ink(_half("M0 27 C18 27 24 10 20 -8 Q17 -20 12 -30 L14 -39 32 -36 30 -28 C48 4 38 44 0 44")),
        _cut((_dot(24, -19, 2.4) + _dot(29, -3, 2.4) + _dot(28, 14, 2.4) + _dot(18, 29, 2.4)).paired()),
        _ink(star(5, 13, 5.2).moved(0, 2)),
    ],
    "leaf": lambda: _turned(
        [
            _ink(_half("M0 -50 Q6 -38 14 -33 L13 -27 23 -23 20 -14 29 -8 24 0 29 8 "
                       "C22 26 8 28 2 34 L3 50 0 50")),
            _cut("M0 -36 L0 30", 2),
            _cut(_pair("M0 23 L19 7 M0 8 L18 -8 M0 -7 L13 -20 M0 -20 L6 -28"), 1.6),
        ],
        30,
    ),
    "moon": lambda: [
        _ink(circle(43)),
        _cut(_dot(13, -7, 35)),
        _ink(star(4, 19, 5).moved(15, -7) + star(4, 7, 2).moved(33, -25)),
    ],
    "rune": lambda: [
        _ink(star(3, 49, 49), 4),
        _ink(star(3, 42, 42), 1.4),
        _ink(_half("M0 -33 L21 -10 8 5 24 22 18 28 0 9")),
        _ink(_pair("M0 -4 L10 -10 0 -20 Z")),
        _cut(_half("M0 -21 L10 -10 0 2")),
    ],
    "shield": lambda: [
        _ink(_half(_SHIELD)),
        _cut(_half(_SHIELD).moved(0, 0, 0.85), 1.8),
        _cut(_half("M0 -8 L27 12 22 21 0 5")),
        _cut(star(5, 7, 2.8).moved(16, -18).paired() + star(5, 7, 2.8).moved(0, 22)),
    ],
    "skull": lambda: [
        _ink(_half("M0 -43 C24 -43 36 -28 35 -10 Q34 -2 31 3 Q36 14 28 19 L19 22 18 37 Q10 43 0 43")),
        _cut(_pair("M6 1 Q8 -6 24 -9 C29 0 25 10 16 10 Q8 10 6 1 Z") + _half("M0 8 L6 21 0 19")),
        _cut(_pair("M9 29 L9 44") + path("M0 29 L0 44"), 2.2),
        _cut("M8 -44 L4 -33 10 -27 7 -20", 1.5),
    ],
    "spears": lambda: [
        *_turned(_spear(), -33, 0.97),
        *_turned(_spear(), 33, 0.97),
        *_spear(),
        *_over(_dot(0, 6, 19)),
        _cut(_dot(0, 6, 14.5), 1.4),
        _cut(_dot(0, 6, 5), 2),
    ],
    "star": lambda: [
        _ink(circle(29), 2.5),
        *_over(star(4, 38, 11).turned(45)),
        *_over(star(4, 50, 13)),
        _cut(path("M0 0 L0 -38 6.3 -7.6 Z").around(4)),
    ],
    "sun": lambda: [
        _ink(path("M-6 -25 L0 -49 6 -25 Z").around(8)),
        _ink(path("M-3 -25 C-6 -33 2 -34 0 -43 C7 -35 1 -32 3 -25 Z").turned(22.5).around(8)),
        *_over(circle(21)),
        _cut(circle(15.5), 1.5),
    ],
    "swords": lambda: [*_turned(_sword(), -42), *_turned(_sword(), 42)],
    "tank": lambda: [
        _ink("M-22 -9 L-18 -23 5 -23 14 -16 14 -9 Z M-12 -28 L-2 -28 0 -25 -14 -25 Z"),
        _ink("M12 -16 L42 -21", 4),
        _ink("M38 -20.3 L45 -21.5", 6.5),
        _ink("M-43 6 L-36 -6 28 -6 44 6 Z"),
        _ink(box(86, 21, 10.5).moved(-43, 8.5)),
        _cut(sum((_dot(16 * at, 19, 5.4) for at in range(-2, 3)), Path()), 2),
        _cut(star(5, 5, 2).moved(-6, -15.5)),
    ],
    "wings": lambda: [
        _ink(sum(map(_pair, _FEATHERS), Path()).moved(0, 2, 0.9)),
        *_over(_half("M0 -24 L9 4 0 42")),
        _cut(star(2, 9, 3.4).moved(0, 4)),
    ],
    "wolf": lambda: [
        _ink(_half("M0 -26 L11 -27 30 -45 34 -16 42 0 34 1 39 15 28 15 28 27 14 30 8 44 0 47")),
        _cut(_pair("M8 3 L12 -5 25 -9 20 1 Z M18 -24 L27 -34 28 -19 Z") + _half("M0 29 L7 29 5 35 0 38")),
        _cut(_pair("M8 2 L8 16 13 29 M28 15 L19 12 M0 -22 L0 -10"), 1.6),
    ],
}  # fmt: skip


def emblem(name: str, x: float, y: float, radius: float, ink: Colour, ground: Colour) -> MarkGroup:
    """The named emblem, centred on a point."""
    return MarkGroup(x, y, [_stamp(name, ink, ground)], radius / 50)


@lru_cache(maxsize=256)
def _stamp(name: str, ink: Colour, ground: Colour) -> Stamp:
    def shape(layer: Layer) -> Shape:
        colour = ground if layer.cut else ink
        if layer.weight:
            return Shape(0, 0, layer.path, stroke=colour, weight=layer.weight)
        return Shape(0, 0, layer.path, fill=colour)

    return Stamp([shape(layer) for layer in DRAWINGS[name]()])

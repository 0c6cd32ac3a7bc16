"""All the colours of a card or sheet, from the one that its game or faction gives."""

from functools import lru_cache
from typing import NamedTuple

from .marks import BLACK, WHITE, Colour, colour_of, mix

ALARM = colour_of("#b3261e")

_GOLD = colour_of("#e3c27d")
_PARCHMENT = colour_of("#fcf8ef")
_INK = colour_of("#1c1a19")


class Palette(NamedTuple):
    main: Colour  # dark enough for white to stand on, even in black and white
    ground: Colour  # the frame, and the field behind the emblem
    on_ground: Colour
    trim: Colour  # ornament and small print on the ground
    paper: Colour
    wash: Colour  # behind alternate rows
    rule: Colour
    ink: Colour
    soft: Colour  # lesser text
    save_ink: bool


@lru_cache(maxsize=64)
def palette(code: str, save_ink: bool = False, paper: Colour = _PARCHMENT) -> Palette:
    """All the colours of a card or sheet, made from the code of its main one."""
    main = colour_of(code)
    while _luminance(main) > 0.11:
        main = mix(main, BLACK, 0.05)
    soft = mix(_INK, WHITE, 0.24)
    if save_ink:
        return Palette(
            main=main,
            ground=WHITE,
            on_ground=_INK,
            trim=main,
            paper=WHITE,
            wash=WHITE,
            rule=mix(_INK, WHITE, 0.6),
            ink=_INK,
            soft=soft,
            save_ink=True,
        )
    ground, wash, rule = mix(main, BLACK, 0.22), mix(paper, main, 0.1), mix(paper, main, 0.34)
    return Palette(
        main=main,
        ground=ground,
        on_ground=WHITE,
        trim=_GOLD,
        paper=paper,
        wash=wash,
        rule=rule,
        ink=_INK,
        soft=soft,
        save_ink=False,
    )


def _luminance(colour: Colour) -> float:
    return float(sum(weight * part**2.2 for weight, part in zip((0.21, 0.72, 0.07), colour, strict=True)))

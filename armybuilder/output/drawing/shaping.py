"""Turns text into placed outlines with HarfBuzz, which joins, stacks and reorders letters as scripts ask."""

import itertools
from functools import cache, lru_cache
from pathlib import Path as File
from typing import NamedTuple

import uharfbuzz

from .paths import Path, Segment, quadratic

EM = 100  # the size at which outlines are kept

_UNITS = 10_000  # HarfBuzz counts in whole numbers, so many to the em

_Point = tuple[float, float]


class ShapedGlyph(NamedTuple):
    font: File
    id: int


class Cluster(NamedTuple):
    """Characters and the glyphs that show them, which cannot be divided. Lengths are for a size of 1."""

    text: str
    glyphs: tuple[
        tuple[ShapedGlyph, complex], ...
    ]  # each with its place, from the cluster's left on the baseline
    width: float


@lru_cache(maxsize=16384)
def shape(text: str, font: File, backward: bool) -> tuple[Cluster, ...]:
    """From left to right. The text is of one script and one direction."""
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.direction = "rtl" if backward else "ltr"
    buffer.guess_segment_properties()
    uharfbuzz.shape(_font(font), buffer)
    starts = sorted({info.cluster for info in buffer.glyph_infos})
    ends = dict(itertools.pairwise([*starts, len(text)]))
    placed = zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
    clusters = []
    for start, members in itertools.groupby(placed, lambda each: each[0].cluster):
        x, glyphs = 0, []
        for info, place in members:
            glyphs.append(
                (ShapedGlyph(font, info.codepoint), complex(x + place.x_offset, -place.y_offset) / _UNITS)
            )
            x += place.x_advance
        clusters.append(Cluster(text[start : ends[start]], tuple(glyphs), x / _UNITS))
    return tuple(clusters)


@lru_cache(maxsize=8192)
def outline(glyph: ShapedGlyph) -> Path:
    """At a size of EM, whether the font's curves are TrueType's or PostScript's."""
    pen = _PathPen()
    _font(glyph.font).draw_glyph_with_pen(glyph.id, pen)
    return Path(tuple(pen.segments))


def can_draw(font: File, character: str) -> bool:
    """A font of coloured emoji lists characters for which it has no plain outline."""
    id = _font(font).get_nominal_glyph(ord(character))
    return bool(id and outline(ShapedGlyph(font, id)).segments)


@cache
def can_join(font: File) -> bool:
    """Whether it has rules, in OpenType's form or Apple's, for changing a letter beside its neighbours."""
    return not {"GSUB", "morx"}.isdisjoint(_font(font).face.table_tags)


@cache
def _font(file: File) -> uharfbuzz.Font:
    font = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(file))))
    font.scale = _UNITS, _UNITS
    font.set_variations({"wght": 400})  # a variable font, such as Noto CJK's, may start at its thinnest
    return font


class _PathPen:
    """What HarfBuzz draws with."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []

    def moveTo(self, point: _Point) -> None:
        self.segments.append(("m", (_scaled(point),)))

    def lineTo(self, point: _Point) -> None:
        self.segments.append(("l", (_scaled(point),)))

    def curveTo(self, *points: _Point) -> None:
        self.segments.append(("c", tuple(map(_scaled, points))))

    def qCurveTo(self, control: _Point, end: _Point) -> None:
        self.segments.append(quadratic(self.segments[-1][1][-1], _scaled(control), _scaled(end)))

    def closePath(self) -> None:
        self.segments.append(("h", ()))


def _scaled(point: _Point) -> complex:
    return complex(*point).conjugate() * EM / _UNITS

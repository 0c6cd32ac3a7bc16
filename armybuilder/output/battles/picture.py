"""The map of a battle as a picture to post."""

import io
from collections.abc import Sequence

from PIL import Image

from armybuilder.output.drawing.document import PdfDocument
from armybuilder.output.drawing.lines import RIGHT, fit, label
from armybuilder.output.drawing.marks import Mark, MarkGroup, Shape, Style, colour_of
from armybuilder.output.drawing.paths import box
from armybuilder.output.drawing.typefaces import width
from armybuilder.output.raster import render_page
from armybuilder.play import REFEREE, Battle, BattleMap
from armybuilder.play.grid.terrain import OPEN, TERRAIN
from armybuilder.rules import InputError

from .chart import MapChart
from .grid_chart import GridChart, sample
from .scenery import lettering
from .tokens import MapToken, badge, flag, token_of
from .zone_chart import ZoneChart

MAX_PIXELS = 4096  # along either side

_PAD = 16
_HEAD = 56
_ROW = 36  # of the legend
_NARROWEST = 640
_PAPER = colour_of("#fcf8ef")
_TITLE = Style("title", 26, lettering(dark=False))
_SMALL = Style("sans", 16, lettering(dark=False))

_Key = tuple[Sequence[Mark], str]  # a sign about the origin, and what it means


def chart_of(map: BattleMap) -> MapChart:
    if not (map.rows or map.links):
        raise InputError("A battle at the table has no map.")
    return GridChart(map.rows) if map.rows else ZoneChart(map)


def map_png(battle: Battle, turn: int, reader: int = REFEREE) -> bytes:
    """The map after that turn, with only what the reader may see. Raises InputError if there is no map."""
    field = battle.battlefield
    chart = chart_of(field.map)
    tokens = [token_of(piece, field.leaders) for piece in battle.board_after(turn, reader).living()]
    wide = max(chart.width, _NARROWEST) + 2 * _PAD
    legend, depth = _legend(_keys(battle, tokens), wide - 2 * _PAD)
    high = _HEAD + chart.height + depth + _PAD
    whose = "The referee's map" if reader == REFEREE else f"As seen by {field.armies[reader]}"
    title = battle.ground.turn_title(turn) if turn else "Deployment"
    drawn = [
        *chart.land(dark=False),
        *chart.clearings(tokens, dark=False),
        *chart.goals(field.goals),
        *chart.armies(tokens),
    ]
    marks: list[Mark] = [
        Shape(0, 0, box(wide, high), _PAPER),
        *fit(title, _TITLE, wide * 0.55).lines[0].at(_PAD + 4, 38),
        *fit(whose, _SMALL, wide * 0.38).lines[0].at(wide - _PAD - 4, 38, RIGHT),
        MarkGroup((wide - chart.width) // 2, _HEAD, drawn, clip=box(chart.width, chart.height, 12)),
        MarkGroup(_PAD, _HEAD + chart.height + 8, legend),
    ]
    return _png(marks, wide, high)


def _keys(battle: Battle, tokens: Sequence[MapToken]) -> list[_Key]:
    field = battle.battlefield
    keys: list[_Key] = [
        ([badge(MapToken("", army, "", "banner"))], name) for army, name in enumerate(field.armies)
    ]
    for token in [token for token in tokens if token.leader][:1]:
        keys.append(([badge(token._replace(hidden=False))], "Leader"))
    for token in [token for token in tokens if token.hidden][:1]:
        keys.append(([badge(token._replace(leader=False))], "Hidden" if field.map.rows else "Cloaked"))
    keys += [(flag(army), f"Goal of {name}") for army, name in enumerate(field.armies) if field.goals[army]]
    kinds = set("".join(field.map.rows)) - {OPEN}
    return keys + [
        (sample(name, dark=False), name.title()) for kind, name in TERRAIN.items() if kind in kinds
    ]


def _legend(keys: Sequence[_Key], room: float) -> tuple[list[Mark], float]:
    """With its height."""
    marks: list[Mark] = []
    x, y = 0.0, 0.0
    for sign, meaning in keys:
        text = meaning if len(meaning) <= 40 else f"{meaning[:39]}…"
        extent = 38 + width(text, _SMALL)
        if x and x + extent > room:
            x, y = 0, y + _ROW
        marks += [MarkGroup(x + 18, y + _ROW / 2, sign, 0.5), label(x + 38, y + _ROW / 2 + 6, text, _SMALL)]
        x += extent + 14
    return marks, y + _ROW


def _png(marks: Sequence[Mark], wide: float, high: float) -> bytes:
    document = PdfDocument("Map")
    document.add_page(wide, high, marks)
    pixels = render_page(document.finish().data, 0, (min(wide, MAX_PIXELS), min(high, MAX_PIXELS)))
    image = Image.frombytes("RGB", (pixels.width, pixels.height), pixels.data, "raw", "RGB", pixels.stride)
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()

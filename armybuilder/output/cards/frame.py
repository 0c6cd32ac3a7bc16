"""The size of a card, and the border and heading of its data face."""

from functools import lru_cache
from typing import NamedTuple

from armybuilder.output.drawing.emblems import emblem
from armybuilder.output.drawing.lines import CENTRE, RIGHT, SMALLEST, fit, label, middle
from armybuilder.output.drawing.marks import WHITE, Mark, MarkGroup, Shape, Stamp, Style, mix
from armybuilder.output.drawing.palette import ALARM, Palette
from armybuilder.output.drawing.paths import box, circle, polygon
from armybuilder.output.drawing.typefaces import width
from armybuilder.output.options import CARD_SIZES, INCH, CardSize

SAFE = 0.2 * INCH  # no text comes nearer to the edge

BODY_LEFT, BODY_TOP = SAFE + 0.6, 47.5

_BORDER, _PANEL_TOP = 8.5, 43
_TITLE_LEFT, _TITLE_LINE, _SUBTITLE_LINE = 46, 28, 38.6
_PART_ROOM = 58  # kept for "Side 2 of 3", so that the heading does not depend on the count


class Frame(NamedTuple):
    """A card's size, lying on its long edge."""

    width: float
    height: float

    @classmethod
    def of(cls, size: CardSize) -> "Frame":
        """The frame of a card of that size."""
        return cls(*reversed(CARD_SIZES[size]))

    @property
    def body_width(self) -> float:
        return self.width - 2 * BODY_LEFT

    @property
    def body_height(self) -> float:
        return self.height - SAFE - 0.8 - BODY_TOP


class Heading(NamedTuple):
    name: str
    subtitle: str
    prices: tuple[tuple[str, str], ...] = ()
    mark: str = ""  # which of several identical units this is, or how many the card stands for
    illegal: bool = False


class SetHeading(NamedTuple):
    marks: list[Mark]
    overflow: tuple[str, ...]  # whatever was too long to show whole, for the body to repeat


def set_heading(frame: Frame, heading: Heading, colours: Palette, part: str = "") -> SetHeading:
    """Lay out a card's heading, noting any text that had to be cut."""
    small, large = Style("sans", SMALLEST, colours.trim, 0.2), Style("title", 14, colours.on_ground)
    marks: list[Mark] = []
    right = frame.width - BODY_LEFT
    for amount, currency in heading.prices[:1]:
        for text, style in ((currency, small), (amount, large._replace(colour=colours.trim))):
            for each in fit(text, style, 50).lines:
                marks += each.at(right, _TITLE_LINE, RIGHT)
                right -= each.width + 2
    if heading.mark:
        style = Style("bold", 9, colours.ground)
        wide = max(14, width(heading.mark, style) + 8)
        right -= wide + 5
        marks.append(Shape(right, 16, box(wide, 14, 7), fill=colours.trim))
        marks.append(label(right + wide / 2, middle(16, 14, 9), heading.mark, style, CENTRE))
    title = fit(heading.name, large, right - _TITLE_LEFT - 6, most_lines=2)
    if len(title.lines) > 1:
        title = fit(heading.name, large._replace(size=SMALLEST + 0.5), right - _TITLE_LEFT - 6, most_lines=2)
    for at, each in enumerate(title.lines):
        marks += each.at(_TITLE_LEFT, _TITLE_LINE if len(title.lines) == 1 else 22 + at * 8.2)

    right = frame.width - BODY_LEFT
    if heading.illegal:
        style = Style("bold", SMALLEST, ALARM, 0.2)
        wide = width("NOT LEGAL", style) + 7
        marks.append(Shape(right - wide, 31.6, box(wide, 9.2, 2), fill=WHITE, stroke=ALARM))
        marks.append(label(right - wide / 2, _SUBTITLE_LINE + 0.2, "NOT LEGAL", style, CENTRE))
        right -= wide + 5
    if part:
        style = small._replace(face="bold", colour=colours.on_ground, spacing=0)
        marks.append(label(right, _SUBTITLE_LINE, part, style, RIGHT))
        right -= max(_PART_ROOM, width(part, style)) + 5
    others = ", ".join(" ".join(price) for price in heading.prices[1:])
    extras = fit(f"+ {others}" if others else "", small._replace(face="bold"), 70)
    for each in extras.lines:
        marks += each.at(right, _SUBTITLE_LINE, RIGHT)
        right -= each.width + 5
    subtitle = fit(heading.subtitle, small, right - _TITLE_LEFT)
    marks += [text for each in subtitle.lines for text in each.at(_TITLE_LEFT, _SUBTITLE_LINE)]
    cut = ((heading.name, title), (heading.subtitle, subtitle), (others, extras))
    return SetHeading(marks, tuple(text for text, fitted in cut if not fitted.whole))


@lru_cache(maxsize=256)
def border(frame: Frame, colours: Palette, name: str) -> Stamp:
    """`name` is the emblem's."""
    wide, high = frame.width - 2 * _BORDER, frame.height - _BORDER - _PANEL_TOP
    panel = box(wide, high, 5)
    if colours.save_ink:
        outline = Shape(_BORDER, _PANEL_TOP, panel, stroke=colours.main, weight=0.9)
        return Stamp([outline, emblem(name, 27, 26, radius=12, ink=colours.main, ground=WHITE)])
    glint = mix(colours.ground, WHITE, 0.07)
    slashes = [
        polygon([x, x + thick, x + thick - 26 + 50j, x - 26 + 50j])
        for x, thick in ((frame.width - 98, 130), (frame.width - 112, 8), (frame.width - 120, 3))
    ]
    watermark = emblem(
        name,
        wide - 62,
        high - 56,
        radius=66,
        ink=mix(colours.paper, colours.main, 0.045),
        ground=colours.paper,
    )
    return Stamp(
        [
            Shape(0, 0, box(frame.width, frame.height), fill=colours.ground),
            MarkGroup(
                0,
                0,
                [Shape(0, 0, slash, fill=glint) for slash in slashes],
                clip=box(frame.width, _PANEL_TOP + 5),
            ),
            Shape(_BORDER, _PANEL_TOP, panel, fill=colours.paper),
            MarkGroup(_BORDER, _PANEL_TOP, [watermark], clip=panel),
            Shape(_BORDER, _PANEL_TOP, panel, stroke=colours.trim, weight=1.1),
            Shape(
                26, 25, circle(15), fill=mix(colours.ground, (0, 0, 0), 0.3), stroke=colours.trim, weight=1
            ),
            emblem(name, 26, 25, radius=11.2, ink=colours.trim, ground=mix(colours.ground, (0, 0, 0), 0.3)),
        ]
    )

"""The art face: the player's picture, or else a drawn emblem, above the unit's name."""

from functools import lru_cache

from armybuilder.output.drawing.emblems import emblem
from armybuilder.output.drawing.lines import CENTRE, SMALLEST, fit, middle
from armybuilder.output.drawing.marks import BLACK, WHITE, Mark, MarkGroup, Photo, Shape, Stamp, Style, mix
from armybuilder.output.drawing.palette import Palette
from armybuilder.output.drawing.paths import Path, box, circle, heading, line, path, polygon, star

from .frame import SAFE, Frame

WIDTH, HEIGHT = Frame.of("3x5")  # art is drawn this wide, and enlarged for a larger card
_CENTRE = (WIDTH / 2, 88)
_RIBBON_HEIGHT = 27
_PHOTO_RIBBON_TOP = HEIGHT - SAFE - _RIBBON_HEIGHT - 3
# What the shortest ribbon covers of a picture, in shares of the card: left, top, width and height.
PHOTO_RIBBON = (0.25, _PHOTO_RIBBON_TOP / HEIGHT, 0.5, _RIBBON_HEIGHT / HEIGHT)
_LEAF = path("M0 0 Q7 -6.5 17 0 Q7 6.5 0 0 Z")


def art_face(
    frame: Frame, name: str, subtitle: str, colours: Palette, device: str, jpeg: bytes | None = None
) -> list[Mark]:
    """`device` names the emblem. A picture keeps its framing, so a taller card has a border below it."""
    scale = frame.width / WIDTH
    high = frame.height / scale
    if jpeg:
        edge = Shape(8.5, 8.5, box(WIDTH - 17, high - 17, -7), stroke=colours.trim, weight=1)
        ground = Shape(0, 0, box(WIDTH, high), fill=colours.ground)
        ribbon = _ribbon(name, colours, _PHOTO_RIBBON_TOP + high - HEIGHT)
        return [MarkGroup(0, 0, [ground, Photo(WIDTH, HEIGHT, jpeg), edge, *ribbon], scale)]
    small = fit(subtitle.upper(), Style("bold", SMALLEST + 0.5, colours.trim, 1.1), WIDTH - 70)
    caption = [text for each in small.lines for text in each.at(WIDTH / 2, 193.5, CENTRE)]
    words = MarkGroup(
        0, (high - HEIGHT) / 2, [*_ribbon(name, colours, 152), *(caption if small.whole else [])]
    )
    return [MarkGroup(0, 0, [_field(colours, device, high), words], scale)]


def _ribbon(name: str, colours: Palette, top: float) -> list[Mark]:
    high, most = _RIBBON_HEIGHT, WIDTH - 96
    title = fit(name, Style("title", 16, colours.ink), most, most_lines=3)
    wide = min(most, max(150, *(each.width for each in title.lines), 0)) + 24
    left, pitch = (WIDTH - wide) / 2, title.size * 1.12
    tail = polygon([0, 26, 26 + (high - 6) * 1j, (high - 6) * 1j, 8 + (high - 6) * 0.5j]).moved(
        -wide / 2 - 17, 3
    )
    first = middle(top, high, title.size) - pitch * (len(title.lines) - 1) / 2
    return [
        Shape(
            WIDTH / 2,
            top,
            tail.paired(),
            fill=WHITE if colours.save_ink else colours.trim,
            stroke=colours.main,
            weight=0.7,
        ),
        Shape(left, top, box(wide, high, -3), fill=colours.paper, stroke=colours.main, weight=0.9),
        *(
            text
            for at, each in enumerate(title.lines)
            for text in each.at(WIDTH / 2, first + at * pitch, CENTRE)
        ),
    ]


@lru_cache(maxsize=256)
def _field(colours: Palette, device: str, high: float) -> Stamp:
    x, y = _CENTRE[0], _CENTRE[1] + (high - HEIGHT) / 2
    trim, ground = colours.trim, colours.ground
    deep = ground if colours.save_ink else mix(ground, BLACK, 0.35)
    inner = box(WIDTH - 24, high - 24, -9)
    corners = sum((star(4, 4, 1.5).moved(a, b) for a in (12, WIDTH - 12) for b in (12, high - 12)), Path())
    arm = line(62).moved(92, 0) + line(40).moved(92, -5) + line(40).moved(92, 5)
    backdrop: list[Shape | MarkGroup] = [
        Shape(0, 0, box(WIDTH, high), fill=deep),
        MarkGroup(12, 12, _glow(colours, x - 12, y - 12), clip=inner),
    ]
    return Stamp(
        [
            *([] if colours.save_ink else backdrop),
            Shape(12, 12, inner, stroke=trim, weight=1.1),
            Shape(15.5, 15.5, box(WIDTH - 31, high - 31, -9), stroke=trim, weight=0.35),
            Shape(0, 0, corners, fill=trim),
            Shape(x, y, arm.moved(-4, 0, 0.96).paired(), stroke=trim, weight=0.6),
            Shape(x, y, star(4, 5, 1.8).moved(148, 0).paired(), fill=trim),
            Shape(
                x,
                y,
                _laurel().paired(),
                fill=deep if colours.save_ink else trim,
                stroke=trim if colours.save_ink else deep,
            ),
            Shape(x, y, circle(56), fill=deep, stroke=trim, weight=2),
            Shape(x, y, circle(0.9).moved(51.8, 0).around(60), fill=trim),
            Shape(x, y, circle(48.3), stroke=trim, weight=0.5),
            emblem(device, x, y, radius=40, ink=trim, ground=deep),
        ]
    )


def _glow(colours: Palette, x: float, y: float) -> list[Mark]:
    """Rays that brighten towards the emblem, in flat steps, which every printer can draw."""
    rays = polygon([0, 260 * heading(-3.75), 260 * heading(3.75)]).around(24)
    marks: list[Mark] = []
    for step in range(18):
        tone = mix(mix(colours.ground, BLACK, 0.25), mix(colours.main, WHITE, 0.12), step / 17)
        disc = circle(215 - step * 9)
        marks += [
            Shape(x, y, disc, fill=tone),
            MarkGroup(x, y, [Shape(0, 0, rays, fill=mix(tone, WHITE, step / 220))], clip=disc),
        ]
    return marks


def _laurel() -> Path:
    leaves = (
        _LEAF.turned(-90 + splay).moved(68, 0, 1 - at * 0.035).turned(62 - at * 12.5)
        for at in range(9)
        for splay in (-34, 26)
    )
    return sum(leaves, _LEAF.turned(-96).moved(68, 0, 0.72).turned(-46))

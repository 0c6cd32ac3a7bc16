"""A unit as it stands on a map. The armies differ in shape as well as in colour."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import count
from typing import NamedTuple

from armybuilder.output.drawing.emblems import emblem
from armybuilder.output.drawing.lines import CENTRE, label
from armybuilder.output.drawing.marks import (
    WHITE,
    Colour,
    Mark,
    MarkGroup,
    Shape,
    Stamp,
    Style,
    colour_of,
    mix,
)
from armybuilder.output.drawing.paths import Path, box, circle, heading, path, polygon
from armybuilder.output.drawing.typefaces import letters, width
from armybuilder.play import Piece

ARMY_COLOURS = (colour_of("#14667d"), colour_of("#b4451b"))
GOLD = colour_of("#f2c94c")
INK = colour_of("#20252a")
IVORY = colour_of("#fffaee")

_BODIES = (circle(20), path("M0 -20 L19 -17 C20 2 15 14 0 22").symmetric())
_BODY_Y = -9
_LABEL = Style("bold", 13.5, WHITE)
_NUMBER = re.compile(r" \d{1,3}$")
_LABEL_ROOM = 59
_BAR = 46
_HEALTH = ((0.5, "#6fd07f"), (0.25, "#f2c94c"), (0, "#ff7d6b"))  # above each share of its strength
_GREY = colour_of("#8b8f90")


class MapToken(NamedTuple):
    name: str
    army: int
    at: str
    emblem: str
    share: float | None = 1  # of its strength that is left; None if the reader cannot tell
    leader: bool = False
    hidden: bool = False
    done: bool = False  # it has had its order


def token_of(piece: Piece, leaders: str, done: bool = False) -> MapToken:
    """`leaders` is the tag that an army's leader has."""
    unknown = bool(piece.mark("unknown"))
    return MapToken(
        piece.name,
        piece.army,
        piece.at,
        piece.profile.look.emblem,
        share=None if unknown else piece.left / piece.profile.full,
        leader=bool(piece[leaders]),
        hidden=piece.hidden or unknown or bool(piece.mark("cloaked")),
        done=done,
    )


def badge(token: MapToken) -> Stamp:
    """Its shape and emblem alone, within 26 of the origin."""
    return _badge(token.army, token.emblem, token.leader, token.hidden, token.done)


@lru_cache(maxsize=1024)
def token_stamp(token: MapToken, text: str) -> Stamp:
    """With its bar and label, filling a square about the origin."""
    marks: list[Mark] = [MarkGroup(0, _BODY_Y, [badge(token)])]
    if token.share is not None:
        colour = next((code for least, code in _HEALTH if token.share > least), _HEALTH[-1][1])
        filled = max(2, round((_BAR - 3) * token.share))
        marks += [
            Shape(-_BAR / 2, 9, box(_BAR, 8, 2.5), INK),
            Shape(1.5 - _BAR / 2, 10.5, box(filled, 5, 1), colour_of(colour)),
        ]
    plate = round(width(text, _LABEL)) + 5
    ground = mix(ARMY_COLOURS[token.army], INK, 0.55)
    marks += [Shape(-plate / 2, 16.5, box(plate, 15, 3), ground), label(0, 28.6, text, _LABEL, CENTRE)]
    return Stamp([MarkGroup(0, 0, marks)])


@cache
def _badge(army: int, sign: str, leader: bool, hidden: bool, done: bool) -> Stamp:
    body = _BODIES[army]
    colour = mix(ARMY_COLOURS[army], _GREY, 0.55) if done else ARMY_COLOURS[army]
    marks: list[Shape | MarkGroup]
    if hidden:  # pale, within a broken line
        pale = mix(colour, WHITE, 0.8)
        dash = path("M-3.4 -22.5 L3.4 -22.5")
        marks = [
            Shape(0, 0, body.moved(0, 0, 0.92), pale),
            Shape(0, 0, dash.around(12), stroke=mix(colour, WHITE, 0.15), weight=2.6),
            emblem(sign, 0, -1.5, 13, colour, pale),
        ]
    else:
        marks = [
            Shape(0, 0, body, stroke=INK, weight=5),
            Shape(0, 0, body, colour, GOLD if leader else IVORY, 2.6),
            emblem(sign, 0, -1.5, 14, IVORY, colour),
        ]
    if leader:
        crown = path("M0 -7 L3.5 -1 8 -5 6.5 5 0 5").symmetric()
        marks.append(Shape(-19, -14, crown.turned(-25), GOLD, INK, 1.4))
    if done:
        tick = path("M-4 0 L-1 3 4 -3")
        marks += [Shape(19, -13, circle(7.5), IVORY, INK, 1.2), Shape(19, -13, tick, stroke=INK, weight=2)]
    return Stamp(marks)


def token_labels(tokens: Sequence[MapToken]) -> dict[str, str]:
    """What is written under each, by name."""
    labels = short_names(tuple(token.name for token in tokens))
    return labels | {token.name: "?" for token in tokens if token.share is None and token.hidden}


@lru_cache(maxsize=16)
def short_names(names: tuple[str, ...]) -> dict[str, str]:
    """A label for each that fits under a token, and that no other has."""
    labels = {name: name for name in names if _fits(name)}
    taken = set(labels.values())
    stems = {_NUMBER.sub("", name) for name in names}
    uses = Counter(word for stem in stems for word in set(_words(stem)))
    for name in names:
        if name not in labels:
            labels[name] = next(short for short in _shortenings(name, uses) if short not in taken)
            taken.add(labels[name])
    return labels


def _fits(text: str) -> bool:
    return width(text, _LABEL) <= _LABEL_ROOM


def _words(name: str) -> list[str]:
    """The last first."""
    return [word.removesuffix("'s") for word in reversed(name.split())]


def _shortenings(name: str, uses: Counter[str]) -> Iterator[str]:
    """The best first: “Aldric the Patient” is Aldric, “First Spears” are Spears, and a number is kept.

    `uses` is how many names have each word. Where there are other Spears, these are First.
    """
    number = "".join(_NUMBER.findall(name))
    stem = re.split(r" (?:the|of|in) ", name.removesuffix(number).removeprefix("The "))[0]
    if not number and _NUMBER.search(stem):  # as in “Construct 1 of the Circle”
        yield from _shortenings(stem, Counter())
    words = _words(stem) or ["?"]
    if uses[words[0]] > 1:
        own = (word for word in _words(name.removesuffix(number)) if uses[word] == 1)
        yield from (_cut(word, number) for word in own if word.lower() not in ("the", "of", "in"))
    telling = [stem, words[0], *(word for word in words[1:] if len(word) > 3)]
    yield from (text + number for text in telling if len(text) > 2 and _fits(text + number))
    yield from (_cut(word, number) for word in words)
    yield from (_cut(words[0], f" {at}") for at in count(2))


def _cut(word: str, ending: str) -> str:
    kept = letters(word[:24])
    if _fits(word + ending):
        return word + ending
    while len(kept) > 1 and not _fits(f"{''.join(kept)}.{ending.strip()}"):
        kept.pop()
    return f"{''.join(kept)}.{ending.strip()}"


def flag(army: int) -> list[Shape]:
    """An army's goal, about the origin. The first has a pennant, and the second a swallowtail."""
    cloth = ("M-8 -18 L16 -9 -8 0 Z", "M-8 -18 L15 -18 8 -9.5 15 -1 -8 -1 Z")[army]
    return [
        Shape(0, 0, path("M-9 -20 L-9 18"), stroke=IVORY, weight=5),
        Shape(0, 0, path(cloth), ARMY_COLOURS[army], IVORY, 1.6),
        Shape(0, 0, path("M-9 -19 L-9 17"), stroke=INK, weight=2.4),
    ]


def unit_way(start: complex, end: complex) -> complex:
    """One step from a point towards another."""
    return (end - start) / (abs(end - start) or 1)


def arrow(points: Sequence[complex], colour: Colour, weight: float = 6, short: float = 0) -> list[Mark]:
    """Through the points, and ending so far `short` of the last."""
    if len(points) < 2 or points[-1] == points[-2]:
        return []
    last = points[-1] - points[-2]
    way = last / abs(last)
    tip = points[-1] - way * min(short, abs(last) / 2)
    head = polygon((tip, *(tip + way * heading(turn) * weight * 3 for turn in (148, -148))))
    ends = (*points[:-1], tip - way * weight * 2)
    shaft = Path(tuple(("l" if at else "m", (point,)) for at, point in enumerate(ends)))
    return [
        Shape(0, 0, shaft, stroke=IVORY, weight=weight + 3),
        Shape(0, 0, head, colour, IVORY, 1.6),
        Shape(0, 0, shaft, stroke=colour, weight=weight),
    ]

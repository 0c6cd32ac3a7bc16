"""A unit's picture, and how it lies on the card."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

MIN_ZOOM, MAX_ZOOM = 0.05, 8.0
TURNS = (0, 90, 180, 270)

Size = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class Framing:
    """It is all in proportions, so it means the same for a picture stored at any size.

    In the methods, `picture` is the size of the picture once it is turned.
    """

    across: float = 0.5  # 0 puts the picture's left edge on the card's, and 1 its right edge
    down: float = 0.5  # likewise from top to bottom
    zoom: float = 1  # at 1 the picture just fills the card
    turn: int = 0  # degrees clockwise

    @classmethod
    def usual(cls, picture: Size) -> Self:
        """Heads are near the top, and most of an upright picture does not fit, so it keeps its top."""
        width, height = picture
        return cls(down=0.05 if height >= width else 0.35)

    def box(self, picture: Size, card: Size) -> Box:
        """Where the whole picture lies, from the card's top left corner."""
        scale = self.zoom * max(card[0] / picture[0], card[1] / picture[1])
        width, height = picture[0] * scale, picture[1] * scale
        return Box((card[0] - width) * self.across, (card[1] - height) * self.down, width, height)

    def moved(self, right: float, down: float, picture: Size, card: Size) -> Self:
        """It goes no further than brings an edge of the picture to that of the card."""
        box = self.box(picture, card)
        return replace(
            self,
            across=_share(box.left + right, card[0] - box.width, otherwise=self.across),
            down=_share(box.top + down, card[1] - box.height, otherwise=self.down),
        )

    def zoomed(self, zoom: float, picture: Size, card: Size, about: Size) -> Self:
        """What lies under the card's point `about` stays there, as far as it can."""
        zoom = round(min(max(zoom, zoom_to_fit(picture, card)), MAX_ZOOM), 4)
        zoomed, growth = replace(self, zoom=zoom), zoom / self.zoom
        before, after = self.box(picture, card), zoomed.box(picture, card)
        left = about[0] + (before.left - about[0]) * growth
        top = about[1] + (before.top - about[1]) * growth
        return zoomed.moved(left - after.left, top - after.top, picture, card)


def zoom_to_fit(picture: Size, card: Size) -> float:
    """The zoom at which the whole picture is on the card."""
    scales = card[0] / picture[0], card[1] / picture[1]
    return max(MIN_ZOOM, round(min(scales) / max(scales), 4))


def _share(offset: float, room: float, otherwise: float) -> float:
    if abs(room) < 0.5:
        return otherwise
    return round(min(max(0.0, offset / room), 1.0), 4)


class FramedArt(bytes):
    """A picture's file, as `Selection.art` holds it once the player has framed it."""

    framing: Framing

    def __eq__(self, other: object) -> bool:
        return isinstance(other, FramedArt) and self.framing == other.framing and super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = bytes.__hash__


def framed(picture: bytes, framing: Framing | None) -> bytes:
    """The picture with this framing in place of any that it had. None leaves it to `Framing.usual`."""
    if framing is None:
        return bytes(picture)
    art = FramedArt(picture)
    art.framing = framing
    return art


def framing_of(art: bytes | None) -> Framing | None:
    """The framing that the player chose, if any."""
    return art.framing if isinstance(art, FramedArt) else None

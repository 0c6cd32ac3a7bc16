"""What can be asked of an export, and what comes back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from armybuilder.rules import InputError

Paper = Literal["card", "letter", "a4"]
CardSize = Literal["3x5", "4x6"]
Sides = Literal["duplex", "manual", "fold", "data"]
Flip = Literal["short", "long"]
Progress = Callable[[float], object]  # told the share done, 0 to 1; it may raise, to cancel

INCH = 72
MM = INCH / 25.4
PAGE_SIZES: dict[Paper, tuple[float, float]] = {  # the short side first
    "card": (3 * INCH, 5 * INCH),
    "letter": (8.5 * INCH, 11 * INCH),
    "a4": (210 * MM, 297 * MM),
}

CARD_SIZES: dict[CardSize, tuple[float, float]] = {"3x5": PAGE_SIZES["card"], "4x6": (4 * INCH, 6 * INCH)}

MAX_OFFSET = 10  # mm
MAX_BLANKS = 100


def usual_flip(paper: Paper, portrait: bool) -> Flip:
    """The edge that turns a card over as a book's page turns."""
    return "long" if portrait and paper != "card" else "short"


@dataclass(frozen=True)
class CardOptions:
    paper: Paper = "card"
    portrait: bool = False  # an index card fed short edge first, or a sheet upright
    sides: Sides = "duplex"
    flip: Flip = "short"  # the edge that the paper is turned over on
    offset: tuple[float, float] = (0, 0)  # moves the backs right and down, in mm
    save_ink: bool = False
    merge: bool = False  # identical units share one card
    units: frozenset[int] | None = None  # the ids of the units to print; None for all
    reference: bool = False
    blanks: int = 0
    size: CardSize = "3x5"
    army_cards: bool = True  # give the army's own rules, and the core rules that its units' cards only name

    def __post_init__(self) -> None:
        if self.sides == "fold" and self.paper == "card":
            raise InputError("An index card has no room to fold. Choose Letter or A4 paper.")
        if not all(abs(shift) <= MAX_OFFSET for shift in self.offset):
            raise InputError(f"The backs can be moved by at most {MAX_OFFSET} mm.")
        if not 0 <= self.blanks <= MAX_BLANKS:
            raise InputError(f"There can be from 0 to {MAX_BLANKS} blank cards.")

    @property
    def advice(self) -> str:
        """How to put this PDF on paper."""
        return {
            "duplex": f"Print at actual size on both sides, flipping on the {self.flip} edge.",
            "manual": "Print the first half of the pages at actual size, "
            f"turn each over on its {self.flip} edge, and print the rest.",
            "fold": "Print at actual size on one side, cut out, and fold between the two faces.",
            "data": "Print at actual size on one side.",
        }[self.sides]


@dataclass(frozen=True)
class Secrets:
    """What an opponent's copy leaves out, besides the player's notes."""

    prices: bool = False
    units: frozenset[int] = frozenset()  # by the ids of their selections
    entries: frozenset[str] = frozenset()  # options, abilities and weapons


class Pdf(NamedTuple):
    data: bytes
    pages: int
    warnings: tuple[str, ...]


class Pixels(NamedTuple):
    """Rows of red, green and blue bytes, top first, each `stride` bytes long."""

    width: int
    height: int
    stride: int
    data: bytes

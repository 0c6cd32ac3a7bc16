"""A battle as it is written down: its set-up and its orders. All else follows by playing them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from armybuilder.rules.words import Value

from .army import Army

MAX_SQUARES = 60  # along either side of a grid
MAX_ZONES = 200
MAX_PIECES = 200  # in an army
MAX_TURNS = 1000
MAX_ORDERS = 20_000

Said = str | tuple[str, ...]


@dataclass(frozen=True)
class Order:
    """What one unit is told to do, such as `Order("Spears", {"move": "B1", "attack": "Bows"})`."""

    unit: str = ""  # empty if it concerns the whole battle
    words: Mapping[str, Said] = field(default_factory=dict)
    dice: tuple[int, ...] = ()  # any more that it needs are rolled
    by_referee: bool = False  # it overrules: its words are what is to be so, whatever the rules say


@dataclass(frozen=True)
class BattleMap:
    """A grid has `rows`, and a map of zones has `links`. At the table there is neither."""

    rows: tuple[str, ...] = ()  # a character for each square
    links: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # each zone's neighbours
    layout: Mapping[str, tuple[float, float]] = field(default_factory=dict)  # zones, across and down
    name: str = ""
    about: str = ""
    starts: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())  # where each army deploys, front line first


@dataclass(frozen=True)
class BattleArmy:
    army: Army
    goal: tuple[str, ...] = ()  # it wins by reaching one of these places
    places: Mapping[int, str] = field(default_factory=dict)  # by the id of the unit's selection
    left: Mapping[int, int] = field(default_factory=dict)  # likewise, for those that start hurt


@dataclass(frozen=True)
class BattleSetup:
    armies: tuple[BattleArmy, BattleArmy]
    map: BattleMap = field(default_factory=BattleMap)
    settings: Mapping[str, Value] = field(default_factory=dict)
    name: str = ""
    seed: int = 0

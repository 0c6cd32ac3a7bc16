"""An army is an immutable tree of what the player chose. It holds no prices or stats."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from armybuilder.rules.words import Number, Value

MAX_COUNT = 10_000
MAX_UNITS = 2000  # with counts multiplied out
MAX_FORCES = 200

_ids = itertools.count(1)


def new_id() -> int:
    return next(_ids)


@dataclass(frozen=True)
class Selection:
    entry: str  # an entry's id or, if the catalog has no such entry, what the list says
    count: int = 1  # for each of its parent; of a unit, how many such units
    children: tuple[Selection, ...] = ()
    name: str = ""
    notes: str = ""
    flavor: str = ""
    art: bytes | None = field(default=None, repr=False)  # a picture's file; see art.py for its framing
    force: int = 0  # of a unit, the key of the force that it is in; any other number means the first
    id: int = field(default_factory=new_id, compare=False)  # stable across edits, and unique in a process
    joins: int = field(default=0, compare=False)  # of a leader, the id of the unit that it is attached to
    switches: tuple[tuple[str, bool], ...] = ()  # of a unit, its abilities that the player turned on or off
    effects: tuple[str, ...] = ()  # of a unit, the ids of those that the player added for the dice

    def walk(self) -> Iterator[Selection]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True)
class Force:
    """A detachment, in a game whose armies have several. Each draws on a faction of its own."""

    key: int  # from 1, unique in its army
    entry: str
    faction: str
    within: int = 0  # the key of an earlier force that it is part of
    name: str = ""
    notes: str = ""


@dataclass(frozen=True)
class Army:
    game: str
    units: tuple[Selection, ...] = ()
    name: str = ""
    faction: str | None = None  # None: that of its units
    limits: Mapping[str, Number | None] = field(default_factory=dict)  # None: no limit; absent: the game's
    settings: Mapping[str, Value] = field(default_factory=dict)
    notes: str = ""
    forces: tuple[Force, ...] = ()  # none in a game whose army is its one force
    effects: tuple[str, ...] = ()  # the ids of those that the player added for the dice, for every unit
    # Ids differ from one reading of a list to the next, so armies compare their leaders by position.
    _attachments: tuple[tuple[int, int], ...] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        leaders = [(at, unit.joins) for at, unit in enumerate(self.units) if unit.joins]
        positions = {unit.id: at for at, unit in enumerate(self.units)} if leaders else {}
        attachments = tuple((at, positions[joins]) for at, joins in leaders if joins in positions)
        object.__setattr__(self, "_attachments", attachments)

    def force_of(self, unit: Selection) -> Force | None:
        return next((f for f in self.forces if f.key == unit.force), self.forces[0] if self.forces else None)

    def walk(self) -> Iterator[Selection]:
        for unit in self.units:
            yield from unit.walk()

    def find(self, id: int) -> Selection | None:
        return next((selection for selection in self.walk() if selection.id == id), None)

"""A game: its entries, and the vocabulary that they are described in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from .card import CardStyle
from .duel import DuelRules
from .entry import Entry, Origin
from .terms import Currency, Setting, Stat


@dataclass(frozen=True)
class Faction:
    id: str
    name: str
    about: str = ""
    colour: str | None = None  # "#rrggbb"
    emblem: str | None = None
    origin: Origin = "author"


@dataclass(frozen=True)
class Topic:
    """One section of a game's rules reference."""

    id: str
    name: str
    text: str = ""
    steps: Sequence[str] = ()
    table: Sequence[Sequence[str]] = ()  # its first row is the header
    rulings: Sequence[str] = ()
    house: Sequence[str] = ()
    on_card: bool = False  # prints on the game's reference card
    origin: Origin = "author"


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    name: str
    root: Entry  # the army itself: its options are the units, its limits the army-wide rules
    author: str = ""
    about: str = ""
    version: str = ""
    overlays: Sequence[str] = ()  # the names of the user's own changes to it
    currencies: Mapping[str, Currency] = field(default_factory=dict)  # the first is the main one
    stats: Mapping[str, Stat] = field(default_factory=dict)  # of units and of weapons
    settings: Mapping[str, Setting] = field(default_factory=dict)
    factions: Mapping[str, Faction] = field(default_factory=dict)
    traits: Mapping[str, Entry] = field(default_factory=dict)  # abilities and weapons
    options: Mapping[str, Entry] = field(default_factory=dict)  # all of them, whoever may take them
    renamed: Mapping[str, str] = field(default_factory=dict)  # former ids
    reference: Sequence[Topic] = ()
    price_origin: Origin = "author"
    duel: DuelRules | None = None
    card: CardStyle = field(default_factory=CardStyle)

    @property
    def units(self) -> Mapping[str, Entry]:
        return self.root.choices

    @cached_property
    def slots(self) -> Mapping[str, Entry]:
        return {slot.id: slot for slot in self.root.slots}

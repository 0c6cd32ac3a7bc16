"""A game: its entries, and the vocabulary that they are described in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from armybuilder.rules.words import slug

from .army import Force
from .card import CardStyle
from .companion import Companion
from .doubts import Doubt
from .entry import Entry, Origin
from .terms import Currency, Setting, Stat

if TYPE_CHECKING:  # slow to load, and the window starts without them
    from .duel import DuelRules
    from .turn import TurnRules


@dataclass(frozen=True)
class Faction:
    id: str
    name: str
    about: str = ""
    colour: str | None = None  # "#rrggbb"
    emblem: str | None = None
    origin: Origin = "author"
    ruling: str = ""
    allies: tuple[str, ...] = ()  # the factions whose units its armies may take too
    forces: Sequence[Entry] = field(default=(), compare=False, repr=False)  # the kinds that it can field
    reference: Sequence[Topic] = field(default=(), compare=False, repr=False)  # its own rules

    @cached_property
    def every_force(self) -> Mapping[str, Entry]:
        """By id, with those that are only ever part of another."""
        kinds = list(self.forces)
        for kind in kinds:
            kinds += kind.forces
        return {kind.id: kind for kind in kinds}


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
    turn: TurnRules | None = None  # how a battle at the table is played, if the game says
    card: CardStyle = field(default_factory=CardStyle)
    companion: Companion = field(default_factory=Companion)
    doubts: Sequence[Doubt] = ()
    # What it can do. No code asks which format a game came from.
    has_forces: bool = False  # its units are taken in forces, each of one of its factions
    readable_ids: bool = True  # False: its ids are not for people, so a list spells them "Name [id]"
    exact_choices: bool = False  # copies of an option may differ, so a list's are never merged or filled in
    has_reminders: bool = True  # False: it has only its rules in full, of which a card prints what fits
    has_markup: bool = False  # its own text marks bold, small capitals and tables

    @property
    def units(self) -> Mapping[str, Entry]:
        return self.root.choices

    @cached_property
    def has_prices(self) -> bool:
        """Whether anything in it has a price. If not, nothing in it is called free."""
        if self.has_forces:  # reading every faction would be slow
            return bool(self.currencies)
        offered = [option for unit in self.units.values() for option in unit.choices.values()]
        return any(entry.costs for entry in (*self.units.values(), *self.options.values(), *offered))

    def shows(self, currency: str) -> bool:
        """Whether players see costs in it, which they do not if it is the game's own bookkeeping."""
        return not self.currencies[currency].hidden or slug(currency) in map(slug, self.companion.shown_costs)

    def force_entry(self, force: Force | None) -> Entry | None:
        """What offers the units of a force: with none, the army itself."""
        if force is None:
            return None if self.has_forces else self.root
        faction = self.factions.get(force.faction)
        return faction.every_force.get(force.entry) if faction else None

    @property
    def slots(self) -> Mapping[str, Entry]:
        return self.root.slots_by_id

"""What is known of a community's game beyond its data. Names are the data's own, in any letter case."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING

from armybuilder.rules.words import Number, slug

from .card import CardLayout

if TYPE_CHECKING:  # slow to load, and the window starts without them
    from .duel import DuelRules
    from .reading import Reading
    from .turn import TurnRules


@dataclass(frozen=True)
class Leading:
    """Who may lead whom, where the data says it only in prose or not at all."""

    abilities: Sequence[str] = ()  # those whose text lists the units that their bearer may lead
    stand_ins: Sequence[str] = ()  # those whose text names the units whose leaders may lead their bearer too
    may_lead: Mapping[str, Sequence[str]] = field(default_factory=dict)  # units or categories, on both sides
    might_lead: Mapping[str, Sequence[str]] = field(default_factory=dict)  # as far as we know: players judge


@dataclass(frozen=True)
class Surcharge:
    """What the data leaves out: `step` for a force's second unit, twice that for its third, and so on."""

    force: str
    step: int
    within: str = "*"  # the name of the force that holds it, where * stands for any text

    def is_for(self, force: str, within: str) -> bool:
        """Whether it is charged for the units of a force, given its name and its holder's."""
        return slug(force) == slug(self.force) and fnmatchcase(within.casefold(), self.within.casefold())


@dataclass(frozen=True)
class Companion:
    configuration: Sequence[str] = ()  # the slots whose entries set the army up, and are not units
    battle_sizes: Mapping[str, Number] = field(default_factory=dict)  # words of an option's name: the limit
    usual_limit: Number | None = None  # what the window suggests for a new list
    shown_costs: Sequence[str] = ()  # currencies that players need to see, though the data hides them
    squad_size: Sequence[str] = ()  # the options that set a unit's size, besides its models
    promotions: Sequence[str] = ()  # the options, or their kinds of profile, that only set a model apart
    force_leaders: Sequence[str] = ()  # the slots whose unit gives its force a name
    omit: Sequence[str] = ()  # the entries and messages that are only about another app
    surcharges: Sequence[Surcharge] = ()
    leaders: Leading = field(default_factory=Leading)
    card: CardLayout = field(default_factory=CardLayout)
    dice: DuelRules | None = None
    turn: TurnRules | None = None
    reading: Reading | None = None  # how the data is read for the dice; there if they are

    def sets_size(self, option: str) -> bool:
        """Whether the option of this name sets its unit's size."""
        return slug(option) in map(slug, self.squad_size)

    def limit_for(self, option: str) -> Number | None:
        """The limit that goes with the option of this name, if it is a battle size."""
        sizes = self.battle_sizes.items()
        return next((limit for words, limit in sizes if f"-{slug(words)}-" in f"-{slug(option)}-"), None)

"""How a community's data is read for the dice: where it keeps things, and what its wordings mean."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from armybuilder.rules.words import Value

from .terms import Stat

Combine = Literal["highest", "lowest", "sum"]
Whom = Literal["", "unit", "named"]
Hurt = Literal["", "left", "lost"]

NUMBER = "N"  # as a value: the number or dice that the wording has
# The phrases that reading starts from.
SENTENCE, TITLE, CATEGORY = "sentence", "title", "category"
LATECOMER = "latecomer"  # a sentence which says that its model is not on the table at first


class Slot(NamedTuple):
    """A phrase's place in a pattern."""

    name: str


class Either(NamedTuple):
    """Any one of some patterns."""

    patterns: tuple[Pattern, ...]


Pattern = tuple[str | Slot | Either, ...]


@dataclass(frozen=True)
class Meaning:
    """What some words say. Those of a sentence's phrases add up to its own."""

    gives: Mapping[str, Value] = field(default_factory=dict)  # stats of the dice
    sets: Mapping[str, Value] = field(default_factory=dict)  # as `gives`, but in place of the value there is
    to: Whom = ""  # if not its bearer: the "unit" with its leaders, or the model that the words have "named"
    only: Mapping[str, Value] = field(default_factory=dict)  # for the weapons that have these values
    weapon: bool = False  # for the weapon that the words name
    against: bool = False  # the words are a keyword that the target must have
    unless: bool = False  # or must not. With "named", it is for all the other models
    conditional: bool = False  # it holds only when the player says so
    hurt: Hurt = ""  # it holds at so many wounds "left" or fewer, or so many "lost" or more
    leading: bool = False  # it holds while its model leads a unit
    led: bool = False  # it holds while its unit has a leader with the keywords that the words name
    during: str = ""  # it holds while this flag among the dice's settings is on
    gear: bool = False  # it is worded for an option, so on a unit itself it may not have been taken
    continues: bool = False  # it is for those that the sentence before was for
    not_modelled: bool = False  # the words are known, but the dice leave them out
    in_profile: bool = False  # its number is wounds that the data itself should add to its bearer's profile
    lifts: Sequence[str] = ()  # stats that `only` no longer asks for, in the rest of its ability
    yields_to: Sequence[str] = ()  # it is dropped if another ability gives its number to one of these stats
    rare: bool = False  # it is for few of a unit's models, so a list that gives it to all is warned of
    says: str = ""  # a few words to show after the effect
    quoted: bool = False  # the words themselves are shown there


class Wording(NamedTuple):
    pattern: Pattern
    meaning: Meaning


@dataclass(frozen=True)
class ProfileColumn:
    """A column of a profile. It holds one stat, or else a list of some phrase."""

    name: str
    stat: str = ""
    phrase: str = ""
    blank: Value | None = None  # what a dash stands for; with None, it cannot be read
    blank_needs: str = ""  # a stat without which a dash cannot be read after all


@dataclass(frozen=True)
class ProfileTable:
    """A type of profile."""

    columns: Sequence[ProfileColumn] = ()
    gives: Mapping[str, Value] = field(default_factory=dict)


class Prose(NamedTuple):
    """A type of profile that holds an ability."""

    column: str
    conditional: bool = False


@dataclass(frozen=True)
class AddedEffect:
    """Something that a player can give a unit or an army by hand."""

    id: str
    name: str
    meaning: Meaning


@dataclass(frozen=True)
class TypicalTarget:
    """A typical enemy."""

    name: str
    models: int
    stats: Mapping[str, Value]
    keywords: Sequence[str] = ()


@dataclass(frozen=True, eq=False)
class Reading:
    """Types of profile are keyed by their slugs."""

    stats: Mapping[str, Stat]  # of the dice
    wounds: str  # the stat that says how many a model has
    models: Mapping[str, ProfileTable]
    weapons: Mapping[str, ProfileTable]
    abilities: Mapping[str, Prose]
    phrases: Mapping[str, Sequence[Wording]]
    combine: Mapping[str, Combine]  # how two values of a stat make one, if not by the highest
    mode_marks: Sequence[str] = ()  # what stands before the name of a weapon's mode
    mode_separators: Sequence[str] = ()  # and between the weapon's name and the mode's
    ignored: frozenset[str] = frozenset()  # abilities and types of profile that are not worth listing
    effects: Sequence[AddedEffect] = ()
    targets: Sequence[TypicalTarget] = ()
    # Settings that a side of a duel may have for itself: for each that an attack reads, the side's own.
    of_attacker: Mapping[str, str] = field(default_factory=dict)
    of_target: Mapping[str, str] = field(default_factory=dict)

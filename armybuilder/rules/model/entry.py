"""Entries: everything in a catalog that can be chosen, granted, or used to organise choices."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from armybuilder.rules.words import Number

from .effects import Effect, Limit
from .effects import Origin as Origin
from .measures import Amount, Field

# Groups and slots are never chosen themselves. Abilities and weapons, together "traits", are granted.
Kind = Literal["force", "slot", "unit", "group", "option", "ability", "weapon"]


@dataclass(frozen=True)
class Profile:
    """A row of a table that describes a unit, in a game whose stats are only text."""

    name: str
    kind: str  # the table's title, such as "Ranged Weapons"
    values: tuple[tuple[str, str], ...]  # each column's name and text
    rank: int = field(default=0, compare=False)  # where its kind comes among the game's
    core: bool = field(default=False, compare=False)  # the whole game shares it
    printed: tuple[tuple[str, str], ...] = field(default=(), compare=False)  # `values` before any modifier


@dataclass(frozen=True, eq=False)
class Entry:
    id: str
    name: str
    kind: Kind
    costs: Mapping[str, Amount] = field(default_factory=dict)
    stats: Mapping[str, Amount] = field(default_factory=dict)
    tags: frozenset[str] = frozenset()
    options: Sequence[Entry] = ()
    slots: Sequence[Entry] = ()  # of a force
    defaults: Mapping[str, int] = field(default_factory=dict)  # option id to the count that it starts with
    effects: Sequence[Effect] = ()
    limits: Sequence[Limit] = ()
    slot: str | None = None
    faction: str | None = None
    reminder: str = ""  # one line, for cards and tooltips
    text: str = ""  # the rule in full
    flavor: str = ""
    heading: str = ""  # what a trait is listed under, such as "Orders"
    modes: Sequence[
        Entry
    ] = ()  # of a weapon, the ways to use it. Each has only the stats in which it differs
    ratings: Mapping[str, Number] = field(default_factory=dict)  # a weapon's keywords: 3 for Blast(3), else 1
    mode_of: str = ""  # of a weapon that is one way to use another, the name of that
    limited: bool = False  # an ability whose count is its uses in a battle
    rated: bool = False  # an ability whose count is its strength, as in Tough(3)
    unstated: frozenset[str] = frozenset()  # the stats that it leaves out, and that have no default
    named: bool = False  # made up by the player, who gives it a name
    origin: Origin = "author"
    ruling: str = ""  # our reading of what the author left unclear
    price_note: str = ""  # why its price is not what its fighting is worth
    hidden: bool = False  # not on offer until an effect shows it
    individual: bool = False  # each of its parent chooses it separately; see `copied`
    forces: Sequence[Entry] = ()  # of a force, those that can be part of it
    leads: bool = False  # an option whose name its unit bears
    may_lead: frozenset[str] = frozenset()  # of a unit, the ids, slots and tags of those that it may join
    core: bool = False  # a rule that is written once for all who have it, and so is printed once

    @cached_property
    def own_effects(self) -> Mapping[Field, Sequence[Effect]]:
        """Those that change this entry alone, by field."""
        by_field: dict[Field, list[Effect]] = {}
        for effect in self.effects:
            if effect.stays:
                by_field.setdefault(effect.field, []).append(effect)
        return by_field

    @cached_property
    def felt_effects(self) -> Sequence[Effect]:
        """Those that the rest of the army must be told of."""
        return [e for e in self.effects if not e.stays or e.field.kind in ("tag", "trait")]

    @cached_property
    def copied(self) -> bool:
        """Whether each one taken is a selection of its own, with its own options, rather than a count."""
        return any(option.individual for option in self.choices.values())

    @cached_property
    def places(self) -> Mapping[str, Place]:
        """Every option and group on offer under this entry, by id, in catalog order."""
        return {
            entry.id: Place(entry, groups, order, frozenset({entry.id, *entry.tags, *(g.id for g in groups)}))
            for order, (entry, groups) in enumerate(_flatten(self.options, ()))
        }

    @cached_property
    def choices(self) -> Mapping[str, Entry]:
        """The options that can themselves be chosen, by id."""
        return {id: p.entry for id, p in self.places.items() if p.entry.kind != "group"}

    @cached_property
    def slots_by_id(self) -> Mapping[str, Entry]:
        return {slot.id: slot for slot in self.slots}

    @cached_property
    def watched(self) -> Sequence[Place]:
        """The places whose limits can be broken without their being chosen themselves."""
        parts = [Place.of(part) for part in (*self.slots, *self.forces)]
        return parts + [place for place in self.places.values() if place.entry._may_fall_short]

    @cached_property
    def needed(self) -> Sequence[Entry]:
        """Its own groups, and those of its own options that a minimum may ask for."""
        return [option for option in self.options if option.kind == "group" or option._may_fall_short]

    @property
    def _may_fall_short(self) -> bool:
        is_group = self.kind == "group"
        return any(is_group or (limit.side == "min" and limit.needs(self.id)) for limit in self.limits)

    def rivals(self, option: str) -> list[str]:
        """The options that share a one-of-these group with `option`, and so give way to it."""
        groups = self.places[option].groups if option in self.places else ()
        exclusive = [group for group in groups if group.fixed_bound("max") == 1]
        return [id for group in exclusive for id in group.choices if id != option]

    def fixed_bound(self, side: str) -> Number | None:
        """The fewest or most of this under one parent, where that is a plain number."""
        for limit in self.limits:
            if limit.side == side and limit.counts(self.id) and isinstance(limit.bound, int | float):
                return limit.bound
        return None


class Place(NamedTuple):
    """Where an entry sits under its parent."""

    entry: Entry
    groups: tuple[Entry, ...]  # outermost first
    order: int
    labels: frozenset[str]

    @classmethod
    def of(cls, entry: Entry, order: int = 0) -> Place:
        return cls(entry, (), order, entry.tags | {entry.id})


def _flatten(
    options: Sequence[Entry], groups: tuple[Entry, ...]
) -> Iterator[tuple[Entry, tuple[Entry, ...]]]:
    for option in options:
        yield option, groups
        if option.kind == "group":
            yield from _flatten(option.options, (*groups, option))

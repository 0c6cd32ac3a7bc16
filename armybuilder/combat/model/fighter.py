"""One side of a fight as plain data, so that results are cached by value and work can go to any process."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise, takewhile
from typing import Any, Literal, NamedTuple

import numpy as np

from armybuilder.combat.rolls.roll import Column
from armybuilder.rules import Value

Values = tuple[tuple[str, Value], ...]


def freeze(values: Mapping[str, Value]) -> Values:
    """One spelling for equal values: in order, and without the zeros that a missing id stands for."""
    return tuple(sorted((id, value) for id, value in values.items() if value != 0))


@dataclass(frozen=True)
class _Profile:
    name: str = field(compare=False)
    values: Values = ()

    @cached_property
    def by_id(self) -> dict[str, Value]:
        return dict(self.values)

    def __getitem__(self, id: str) -> Any:
        """A stat, a condition, an ability's count, or 1 for a tag. Whatever it lacks is 0."""
        return self.by_id.get(id, 0)

    def only(self, ids: Collection[str]) -> Values:
        return tuple(item for item in self.values if item[0] in ids)


class Conditional(NamedTuple):
    """A weapon's keyword that holds only against some targets, such as Anti-Vehicle 4+, or at some times."""

    id: str
    value: Value
    tags: tuple[str, ...]  # it holds if the target has any of these
    unless: bool = False  # or, the other way about, if it has none
    combine: Literal["highest", "lowest", "sum"] = "highest"  # where several hold
    among: tuple[str, ...] = ()  # if there are any, the target must have one of these as well
    during: str = ""  # a setting that must be on

    def holds(self, target_tags: frozenset[str], settings: Mapping[str, Value]) -> bool:
        if self.during and not settings.get(self.during):
            return False
        if self.among and target_tags.isdisjoint(self.among):
            return False
        return target_tags.isdisjoint(self.tags) == self.unless


@dataclass(frozen=True)
class Weapon(_Profile):
    count: int | None = None  # how many the unit carries; None is one for every model
    mode_of: str = ""  # those that share this are modes of one weapon, of which a model uses one
    against: tuple[Conditional, ...] = ()
    modelled: tuple[str, ...] = field(default=(), compare=False)  # its keywords, as they are printed
    not_modelled: tuple[str, ...] = field(default=(), compare=False)
    damaged: tuple[tuple[int, Weapon], ...] = ()  # what it is when its bearer has so few wounds, fewest first

    def borne_with(self, wounds: int) -> Weapon:
        """As it is while its bearer has so many wounds left."""
        return next((weapon for most, weapon in self.damaged if wounds <= most), self)


@dataclass(frozen=True)
class Group(_Profile):
    """Models that are alike, and armed alike."""

    models: int = 1
    wounds: int = 1  # of each model
    carries: tuple[int, ...] = ()  # how many each model has, of each of its fighter's weapons
    unlike: bool = False  # it has values of its own, which stand in place of all its unit's
    leads: bool = False  # it is of a leader that has joined the unit

    @property
    def strength(self) -> int:
        return self.models * self.wounds


@dataclass(frozen=True)
class Fighter(_Profile):
    """Its groups fall in order, so the one number of wounds left says which models and weapons are."""

    weapons: tuple[Weapon, ...] = ()  # the dearest first
    groups: tuple[Group, ...] = ()  # the first to fall first
    tags: frozenset[str] = frozenset()  # what an enemy weapon's keywords may ask of it
    left: int | None = None  # its strength now, if it starts hurt
    spent: Values = ()  # how many of each limited use are gone already
    attacking: Values = ()  # settings that stand in place of the duel's, for its own attacks
    attacked: Values = ()  # and for those against it
    price: float = field(default=0, compare=False)
    modelled: tuple[str, ...] = field(default=(), compare=False)
    not_modelled: tuple[str, ...] = field(default=(), compare=False)
    warnings: tuple[str, ...] = field(default=(), compare=False)

    def with_values(self, changes: Mapping[str, Value]) -> Fighter:
        """The change holds for every model."""
        groups = (replace(g, values=freeze({**g.by_id, **changes})) if g.unlike else g for g in self.groups)
        return replace(self, values=freeze({**self.by_id, **changes}), groups=tuple(groups))

    def value(self, group: Group, id: str) -> Any:
        return group[id] if group.unlike else self[id]

    def armed_with(self, weapons: Sequence[int]) -> Fighter:
        """With only the weapons at these indexes, in this order."""
        groups = (replace(group, carries=tuple(group.carries[at] for at in weapons)) for group in self.groups)
        return replace(self, weapons=tuple(self.weapons[at] for at in weapons), groups=tuple(groups))

    def led_by(self, leader: Fighter) -> Fighter:
        """One unit, in which the leader's models fall last and keep their own values."""
        ours, theirs = (0,) * len(self.weapons), (0,) * len(leader.weapons)
        joining = (
            replace(
                g,
                values=g.values if g.unlike else leader.values,
                carries=ours + g.carries,
                unlike=True,
                leads=True,
            )
            for g in leader.groups
        )
        hurt = self.left is not None or leader.left is not None
        return replace(
            self,
            name=f"{self.name} with {leader.name}",
            weapons=self.weapons + leader.weapons,
            groups=(*(replace(group, carries=group.carries + theirs) for group in self.groups), *joining),
            left=sum(f.strength if f.left is None else f.left for f in (self, leader)) if hurt else None,
            tags=self.tags | leader.tags,
            price=self.price + leader.price,
            modelled=self.modelled + leader.modelled,
            not_modelled=self.not_modelled + leader.not_modelled,
            warnings=self.warnings + leader.warnings,
        )

    def seen_by(self, reads: Collection[str]) -> Fighter:
        """Without all that the dice do not read, so that two sides which fight alike are equal."""
        felt = [at for at, weapon in enumerate(self.weapons) if weapon.only(reads)]
        return replace(
            self,
            values=self.only(reads),
            weapons=tuple(replace(self.weapons[at], values=self.weapons[at].only(reads)) for at in felt),
            groups=_merged(
                replace(group, values=group.only(reads), carries=tuple(group.carries[at] for at in felt))
                for group in self.groups
            ),
        )

    def mustered(self, models: int, wounds: int) -> Fighter:
        """As so many like models, dealt their weapons in turn, dearest first. The last falls first."""
        hands: list[tuple[int, int]] = []  # for each weapon, how many have been dealt before it and with it
        total = 0
        for at, weapon in enumerate(self.weapons):
            if at and weapon.mode_of and weapon.mode_of == self.weapons[at - 1].mode_of:
                hands.append(hands[-1])
            else:
                hands.append((total, total + (models if weapon.count is None else weapon.count)))
                total = hands[-1][1]
        edges = sorted({0, models, *(after % models for _, after in hands)}) if models > 0 else []

        def holds(model: int, total: int) -> int:
            """How many of the first `total` weapons come to one model."""
            return total // models + int(model < total % models)

        groups = [
            Group(
                self.name,
                models=stop - first,
                wounds=wounds,
                carries=tuple(holds(first, after) - holds(first, before) for before, after in hands),
            )
            for first, stop in pairwise(edges)
        ]
        return replace(self, groups=tuple(reversed(groups)))

    @property
    def strength(self) -> int:
        return sum(group.strength for group in self.groups)

    @property
    def models(self) -> int:
        return sum(group.models for group in self.groups)

    def standing(self, left: Column) -> Iterator[tuple[Group, Column]]:
        """Each group, the last to fall first, with its models that stand when so many wounds are left."""
        for group in reversed(self.groups):
            own = np.minimum(np.maximum(left, 0), group.strength)
            yield group, -(-own // max(1, group.wounds))
            left = left - group.strength

    def living(self, left: Column) -> Column:
        return sum(models for _, models in self.standing(left))

    def unhurt(self, left: Column) -> Column:
        """The wounds that it would have if its living models had all theirs."""
        return sum(models * group.wounds for group, models in self.standing(left))

    def behind(self, group: Group) -> int:
        """The wounds of the groups that fall after this one."""
        return sum(each.strength for each in takewhile(lambda each: each is not group, self.groups[::-1]))

    def damage_edges(self) -> set[int]:
        """The numbers of wounds left at which some weapon changes."""
        return {
            self.behind(group) + most
            for group in self.groups
            for weapon, count in zip(self.weapons, group.carries, strict=True)
            if count
            for most, _ in weapon.damaged
        }

    def carried(self, weapon: int, left: Column) -> Column:
        """How many of the weapon at that index are still borne."""
        return sum(models * group.carries[weapon] for group, models in self.standing(left))


def _merged(groups: Iterator[Group]) -> tuple[Group, ...]:
    """Neighbours that differ only in number are one group."""
    merged: list[Group] = []
    for group in groups:
        if merged and replace(merged[-1], models=group.models) == group:
            merged[-1] = replace(merged[-1], models=merged[-1].models + group.models)
        else:
            merged.append(group)
    return tuple(merged)

"""One side of a duel as plain data, so that results are cached by value and work can go to any process."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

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
    def _by_id(self) -> dict[str, Value]:
        return dict(self.values)

    def __getitem__(self, id: str) -> Any:
        """A stat, a condition, an ability's count, or 1 for a tag. Whatever it lacks is 0."""
        return self._by_id.get(id, 0)

    def _only(self, ids: Collection[str]) -> Values:
        return tuple(item for item in self.values if item[0] in ids)


@dataclass(frozen=True)
class Weapon(_Profile):
    count: int | None = None  # how many the unit carries; None is one for every model


@dataclass(frozen=True)
class Fighter(_Profile):
    weapons: tuple[Weapon, ...] = ()  # the dearest first
    left: int | None = None  # its strength now, if it starts hurt
    spent: Values = ()  # how many of each limited use are gone already
    price: float = field(default=0, compare=False)
    not_modelled: tuple[str, ...] = field(default=(), compare=False)
    warnings: tuple[str, ...] = field(default=(), compare=False)

    def with_values(self, changes: Mapping[str, Value]) -> Fighter:
        return replace(self, values=freeze({**self._by_id, **changes}))

    def seen_by(self, reads: Collection[str]) -> Fighter:
        """Without all that the dice do not read, so that two sides which fight alike are equal."""
        weapons = (replace(weapon, values=weapon._only(reads)) for weapon in self.weapons)
        return replace(self, values=self._only(reads), weapons=tuple(w for w in weapons if w.values))

"""Finds a unit's models, each with its profile and the weapons that it carries."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from armybuilder.combat.model.fighter import Weapon
from armybuilder.rules import InputError, Profile, Value
from armybuilder.rules.engine.anatomy import Part
from armybuilder.rules.formulas.patterns import words_of
from armybuilder.rules.model.reading import Reading
from armybuilder.rules.words import slug

from .changes import names
from .profiles import comes_later, read_row, read_weapon, weapon_name


class Arm(NamedTuple):
    """A weapon as something to count. Weapons that fight alike are equal, whatever their names."""

    name: str
    weapon: Weapon


@dataclass(frozen=True, eq=False)
class Model:
    """Some models that the list tells as one."""

    name: str
    count: int
    values: Mapping[str, Value]
    weapons: Counter[Arm]  # of each model
    own: Sequence[Part]  # itself and its gear
    shared: Sequence[Part]  # what it is part of, with the gear that is no one model's
    wounds_added: float = 0  # to its profile, by the data's own modifiers

    def has(self, part: Part) -> bool:
        """Whether what describes the part describes this model."""
        return part in self.own or part in self.shared


class Muster:
    """A unit's models. Raises an InputError if it has none, or if one's profile cannot be read."""

    def __init__(self, reading: Reading, unit: Part, name: str) -> None:
        self._reading, self._name = reading, name
        self.left_out: dict[str, str] = {}  # weapons that cannot be read, each with why
        self.warnings: list[str] = []
        self.latecomers: list[str] = []  # the names of the models that are not on the table at first
        unit = self._at_first(self._with_ranks(unit))
        if not any(part.is_model for part in unit.walk()):  # as a building may be
            unit = replace(unit, is_model=True)
        self.unit = unit
        self.models = self._within(unit, count=1, shared=())
        if not self.models:
            raise InputError(f"{name} has no profile that the dice can read, so it cannot fight.")

    def _with_ranks(self, unit: Part) -> Part:
        """Some data calls its models upgrades. What has a model's profile and comes in numbers is one."""
        if unit.is_model:
            return unit
        numbers: Counter[str] = Counter()
        for part in unit.parts:
            if _profiles(part, self._reading.models) and not any(each.is_model for each in part.walk()):
                numbers[part.name] += part.count
        parts = [replace(part, is_model=True) if numbers[part.name] > 1 else part for part in unit.parts]
        return replace(unit, parts=parts)

    def _at_first(self, unit: Part) -> Part:
        """Without its latecomers, unless it has no other model."""
        reading, models = self._reading, [part for part in unit.parts if part.is_model]
        late = [
            model
            for model in models
            if any(comes_later(reading, profile) for profile in _profiles(model, reading.abilities))
        ]
        if not late or late == models:
            return unit
        self.latecomers = [model.name for model in late]
        return replace(unit, parts=[part for part in unit.parts if part not in late])

    def _within(self, part: Part, count: int, shared: Sequence[Part]) -> list[Model]:
        """The models in `count` of a part."""
        gear = list(_gear(part, 1))
        parts = [each for each, _ in gear]
        inner = [
            model
            for child in part.parts
            if child not in parts
            for model in self._within(
                child, count * child.count, shared if part.is_model else (*parts, *shared)
            )
        ]
        if part.is_model:
            profile = self._profile(part, [*parts, *shared])
            if profile is None:
                return inner
            values, added = read_row(self._reading, profile).values, self._wounds_added(profile)
            return [Model(part.name, count, values, self._weapons(gear), parts, shared, added), *inner]
        for weapon, number in self._weapons(gear[:1]).items():  # a unit's own weapon is every model's
            inner = list(_dealt(inner, weapon, number * sum(model.count for model in inner)))
        for weapon, number in self._weapons(gear[1:]).items():
            inner = list(_dealt(inner, weapon, number * count))
        return inner

    def _wounds_added(self, profile: Profile) -> float:
        now, printed = (
            read_row(self._reading, each).values.get(self._reading.wounds)
            for each in (profile, replace(profile, values=profile.printed))
        )
        return now - printed if isinstance(now, int | float) and isinstance(printed, int | float) else 0

    def _profile(self, model: Part, holders: Sequence[Part]) -> Profile | None:
        """Its own, or else the nearest. Of several, it has the one that bears its name."""
        for holder in holders:
            profiles = _profiles(holder, self._reading.models)
            named = [each for each in profiles if names(words_of(model.name), each.name)]
            if not profiles:
                continue
            profile = (named or profiles)[0]
            row = read_row(self._reading, profile)
            if row.fault or not row.values[self._reading.wounds]:
                why = row.fault or "It has no wounds."
                raise InputError(f"{self._name} cannot fight, as “{profile.name}” cannot be read. {why}")
            if not named and any(read_row(self._reading, each).values != row.values for each in profiles):
                self.warnings.append(f"{model.name} has several profiles, and fights as “{profile.name}”.")
            return profile
        self.warnings.append(f"{model.name} has no profile, so it is left out of {self._name}.")
        return None

    def _weapons(self, gear: Sequence[tuple[Part, int]]) -> Counter[Arm]:
        weapons: Counter[Arm] = Counter()
        # Data may show one profile on a bundle and again on the option within it.
        for part, number in gear:
            inner = {each for child in part.parts for each in child.description}
            for profile in _profiles(part, self._reading.weapons):
                fault = read_row(self._reading, profile).fault
                if fault:
                    self.left_out[weapon_name(self._reading, profile.name)] = fault
                elif profile not in inner:
                    weapon = read_weapon(self._reading, profile, part.name)
                    weapons[Arm(weapon.name, weapon)] += number
        return weapons


def _profiles(part: Part, kinds: Mapping[str, object]) -> list[Profile]:
    profiles = (each for each in part.description if isinstance(each, Profile))
    return list(dict.fromkeys(each for each in profiles if slug(each.kind) in kinds))


def _gear(part: Part, number: int) -> Iterator[tuple[Part, int]]:
    """The part and those of its options that hold no model, each with how many there are."""
    yield part, number
    for child in part.parts:
        if not any(inner.is_model for inner in child.walk()):
            yield from _gear(child, number * child.count)


def _dealt(models: Sequence[Model], weapon: Arm, number: int) -> Iterator[Model]:
    """The models, after so many of a weapon have been handed round."""
    each, spare = divmod(number, sum(model.count for model in models) or 1)
    for model in models:
        favoured = min(spare, model.count)
        spare -= favoured
        for count, given in ((favoured, each + 1), (model.count - favoured, each)):
            if count:
                yield replace(model, count=count, weapons=model.weapons + Counter({weapon: given}))

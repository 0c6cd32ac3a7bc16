"""Builds a catalog's units, each with what `every-unit` gives it."""

from dataclasses import replace
from functools import cached_property

from armybuilder.rules import Entry
from armybuilder.rules.formulas.operators import any_of
from armybuilder.rules.model.effects import SET, Effect, Limit
from armybuilder.rules.model.measures import ARMY, FACTION, UNIT, Amount, Field, Formula, Query
from armybuilder.storage.catalog.specs.game import (
    UnitSpec,
)

from .entries import EntryBuilder, unstated
from .options import OptionBuilder
from .vocabulary import ALLY

_EVERY = ("every-unit",)
_WORDS = {"text", "reminder", "flavor", "origin", "ruling", "price_note"}


class UnitBuilder:
    """Joins what a unit says of itself to what the game says of every unit."""

    def __init__(self, entries: EntryBuilder, options: OptionBuilder) -> None:
        self.entries, self.options = entries, options
        self.spec, self.words, self.rules, self.report = (
            entries.spec,
            entries.words,
            entries.rules,
            entries.report,
        )

    def unit(self, id: str, spec: UnitSpec) -> Entry:
        """The unit, with its options, stats and limits."""
        trail, words, every = ("units", id), self.words, self.spec.every_unit
        slot = spec.slot or every.slot
        with self.report.at(*trail, "slot"):
            if slot:
                words.check(slot, "slot", self.spec.slots)
        faction = spec.faction or (every.faction if every.faction in self.spec.factions else None)
        own = self.options.children(spec.options, None, trail)
        common = {key: option for key, option in every.options.items() if key not in spec.options}
        options, defaults = self.options.offer(own + self.options.children(common, None, _EVERY), spec, trail)
        entry = self.entries.entry(
            id, "unit", _with_shared_words(spec, every), trail, self.spec.origins.units
        )
        limits = self.rules.counted(id, spec.min, "1" if spec.unique else spec.max, trail, ARMY)
        with self.report.forgiving():
            least = None if spec.min else every.min
            most = _shared_max(spec, every)
            limits += self.rules.counted(id, least, most, _EVERY, ARMY)
            shared_limits = self.rules.conditions(id, entry.name, every, _EVERY)
            shared_when = self.rules.offered(every.when, _EVERY, ARMY)
            starts = {key: n for key, n in every.starts_with.items() if key not in spec.starts_with}
            if starts:
                defaults = self.options.start_with(options, defaults, starts | spec.starts_with, _EVERY)
        with self.report.at(*trail, "faction"):
            limits = self._within_faction(limits, faction) if faction else limits
        for place, leader in ((_EVERY, every), (trail, spec)):
            for other in leader.may_lead:
                with self.report.at(*place, "may-lead", other):
                    words.check(other, "name", words.names)
        natives = [id for id, own in self.spec.factions.items() if own.allies and faction in (None, id)]
        return replace(
            entry,
            may_lead=frozenset({*every.may_lead, *spec.may_lead}),
            costs=self._shared_costs | dict(entry.costs),
            stats=self._shared_stats
            | self.entries.stats(spec.stats, trail, of_weapon=False, given_only=True),
            unstated=unstated(self.spec.stats, {**every.stats, **spec.stats}),
            options=options,
            defaults=defaults,
            slot=slot,
            faction=faction,
            named=spec.named if "named" in spec.model_fields_set else every.named,
            tags=entry.tags | {*every.tags, *filter(None, (slot, faction)), *map(native_label, natives)},
            effects=(
                *entry.effects,
                *self._shared_effects,
                *self.rules.offered(spec.when, trail, ARMY),
                *shared_when,
                *self._as_ally(faction),
            ),
            limits=(*limits, *entry.limits, *shared_limits, *self.rules.limits(every.limits, _EVERY, UNIT)),
        )

    @cached_property
    def _shared_costs(self) -> dict[str, Amount]:
        return self.entries.costs(self.spec.every_unit.cost, _EVERY)

    @cached_property
    def _shared_stats(self) -> dict[str, Amount]:
        return self.entries.stats(self.spec.every_unit.stats, _EVERY, of_weapon=False)

    @cached_property
    def _shared_effects(self) -> list[Effect]:
        return self.rules.effects(self.spec.every_unit, _EVERY)

    def _within_faction(self, limits: list[Limit], faction: str) -> list[Limit]:
        """A faction's unit is wanted only in that faction's armies, and allowed only there or as an ally."""
        ours = self.words.meaning(self.words.check(faction, "faction", self.spec.factions), ARMY)
        hosts = [
            self.words.meaning(id, ARMY) for id, own in self.spec.factions.items() if faction in own.allies
        ]
        welcome = Formula(any_of, (ours, *hosts)) if hosts else ours
        belongs = Limit(
            "faction",
            "min",
            welcome,
            bound=1,
            when=Query(FACTION, ARMY),
            statement=f"{{unit}} belongs to {self.words.name(faction)}, but this army is {{faction}}.",
            remedy="Remove it.",
        )
        return [*(replace(limit, when=ours if limit.side == "min" else welcome) for limit in limits), belongs]

    def _as_ally(self, faction: str | None) -> list[Effect]:
        """The tag that a unit bears in the armies that allow its faction as an ally."""
        hosts = [id for id, own in self.spec.factions.items() if faction in own.allies and id != faction]
        return [Effect(Field("tag", ALLY), SET, 1, when=self.words.meaning(id, ARMY)) for id in hosts]


def native_label(faction: str) -> str:
    """What the units bear that a faction's own changes reach: all in its army but the allies."""
    return f"@of-{faction}"


def _shared_max(spec: UnitSpec, every: UnitSpec) -> str | None:
    """The most that `every-unit` allows, unless the unit says so itself."""
    if spec.max or "unique" in spec.model_fields_set:
        return None
    return "1" if every.unique else every.max


def _with_shared_words(spec: UnitSpec, every: UnitSpec) -> UnitSpec:
    shared = (every.model_fields_set - spec.model_fields_set) & _WORDS
    return spec.model_copy(update={key: getattr(every, key) for key in shared}) if shared else spec

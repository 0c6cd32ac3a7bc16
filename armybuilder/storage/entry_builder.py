"""Builds a catalog's units, options, groups, abilities and weapons."""

import ast
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..rules import Entry, InputError
from ..rules.army import MAX_COUNT
from ..rules.effects import ADD, Effect, Limit
from ..rules.entry import Kind, Origin
from ..rules.figures import read_number, read_truth
from ..rules.formulas import OPERATORS
from ..rules.measures import ARMY, COUNT, FACTION, UNIT, Amount, Field, Formula, Query
from ..rules.words import did_you_mean, listing, slug, title
from .game_spec import MAIN_CURRENCY, AbilitySpec, EntrySpec, GameSpec, OptionSpec, UnitSpec, WeaponSpec
from .report import Report
from .rule_builder import RuleBuilder, product, read_range
from .source import Trail
from .vocabulary import Vocabulary

MAX_NESTING = 12
MAX_OPTIONS = 100_000

Built = tuple[Entry, dict[str, int]]  # an option, and the defaults that it asks of its parent

_PLAIN = OptionSpec.model_construct()


class EntryBuilder:
    def __init__(self, spec: GameSpec, words: Vocabulary, report: Report) -> None:
        self.spec, self.words, self.report = spec, words, report
        self.rules = RuleBuilder(words, report)
        self.options: dict[str, Entry] = {}  # every option met, by id
        self._shared: dict[str, Built] = {}
        self._open: list[str] = []
        self._built = 0

    def trait(self, id: str, spec: AbilitySpec | WeaponSpec) -> Entry:
        if isinstance(spec, AbilitySpec):
            origin = self.spec.origins.abilities
            return self._entry(
                id, "ability", spec, ("abilities", id), origin, heading=spec.heading, limited=spec.limited
            )
        trail = ("weapons", id)
        stats = self._stats(spec.stats, trail, of_weapon=True)
        return self._entry(
            id, "weapon", spec, trail, self.spec.origins.weapons, heading=spec.heading, stats=stats
        )

    def unit(self, id: str, spec: UnitSpec) -> Entry:
        trail, words, every = ("units", id), self.words, self.spec.every_unit
        slot = spec.slot or every.slot
        with self.report.at(*trail, "slot"):
            if slot:
                words.check(slot, "slot", self.spec.slots)
        limits = self.rules.counted(id, spec.min, "1" if spec.unique else spec.max, trail, ARMY)
        with self.report.at(*trail, "faction"):
            if spec.faction:
                ours = words.meaning(words.check(spec.faction, "faction", self.spec.factions), ARMY)
                limits = [replace(limit, when=ours) for limit in limits]
                statement = f"{{unit}} belongs to {words.name(spec.faction)}, but this army is {{faction}}."
                limits.append(
                    Limit(
                        "faction", "min", ours, 1, Query(FACTION, ARMY), "error", "", statement, "Remove it."
                    )
                )
        own = self._children(spec.options, None, trail)
        common = {key: option for key, option in every.options.items() if key not in spec.options}
        options, defaults = self._offer(own + self._children(common, None, ("every-unit",)), spec, trail)
        stats = self._stats(every.stats, ("every-unit",), False) | self._stats(
            spec.stats, trail, False, given_only=True
        )
        entry = self._entry(id, "unit", spec, trail, self.spec.origins.units)
        return replace(
            entry,
            costs=self._costs(every.cost, ("every-unit",)) | dict(entry.costs),
            stats=stats,
            options=options,
            defaults=defaults,
            slot=slot,
            faction=spec.faction,
            named=spec.named,
            tags=entry.tags | {*every.tags, *filter(None, (slot, spec.faction))},
            effects=(
                *entry.effects,
                *self.rules.effects(every, ("every-unit",)),
                *self.rules.offered(spec.when, trail, ARMY),
            ),
            limits=(*limits, *entry.limits, *self.rules.limits(every.limits, ("every-unit",), UNIT)),
        )

    def option(self, id: str, changes: OptionSpec = _PLAIN, trail: Trail = ()) -> Built:
        """A shared option, ability or weapon with any changes made here, or an option defined on the spot."""
        plain = not changes.model_fields_set
        if plain and id in self._shared:
            return self._shared[id]
        if id in self._open or len(self._open) > MAX_NESTING:
            raise InputError(
                f"Options lead back to themselves, or too deep: {' → '.join([*self._open, id])}."
            )
        shared = {**self.spec.options, **self.words.traits}.keys() if plain else ()
        if plain and id not in shared:
            raise InputError(
                f"Unknown option “{id}”.{did_you_mean(id, shared) or ' Give it a “cost” to define it here.'}"
            )
        self._built += 1
        if self._built > MAX_OPTIONS:
            raise InputError(f"A game may have at most {MAX_OPTIONS:,} options.")
        spec = _changed(self._as_option(id), self.spec.options.get(id), changes)
        if plain or (id in self.spec.options and changes.model_fields_set <= {"min", "max", "default"}):
            trail = (
                "options"
                if id in self.spec.options
                else "abilities"
                if id in self.spec.abilities
                else "weapons",
                id,
            )
        self._open.append(id)
        try:
            built = self._group(id, spec, trail) if spec.choose else self._choice(id, spec, trail)
        finally:
            self._open.pop()
        if plain:
            self._shared[id] = built
        if not spec.choose:
            self.options[id] = built[0] if plain else self.options.get(id, built[0])
        return built

    def _as_option(self, id: str) -> OptionSpec:
        """An option with the id of an ability or weapon gives it, under its name and at its price."""
        trait = self.words.traits.get(id)
        if trait is None:
            return _PLAIN
        fields = {key: getattr(trait, key) for key in ("name", "cost", "reminder", "text", "unique")}
        if isinstance(trait, AbilitySpec):
            fields |= {"max": trait.max or ("any" if trait.limited else None)}
        kind = self.spec.origins.abilities if isinstance(trait, AbilitySpec) else self.spec.origins.weapons
        return _PLAIN.model_copy(update=fields | {"origin": trait.origin or kind})

    def _choice(self, id: str, spec: OptionSpec, trail: Trail) -> Built:
        words = self.words
        entry = self._entry(id, "option", spec, trail, self.spec.origins.options)
        effects = [*entry.effects, *self.rules.offered(spec.when, trail, UNIT)]
        limits = self.rules.counted(id, spec.min, spec.max or ("any" if spec.min else "1"), trail, UNIT)
        each: Amount = 1
        with self.report.at(*trail, "per"):
            each = words.times(spec.per) if spec.per else 1
        if trait := words.traits.get(id):
            usable = self.rules.suits(trait) if spec.granted else 1
            effects.append(Effect(Field("trait", id), ADD, each, UNIT, when=usable, times=Query()))
            if isinstance(trait, AbilitySpec) and not trait.limited:
                statement = f"{{unit}} already has {entry.name}."
                remedy = "Buying it again adds nothing."
                held = Query(Field("trait", id), UNIT)
                limits.append(
                    Limit(f"redundant:{id}", "max", held, Query(), 1, "warning", "", statement, remedy)
                )
        for old in spec.replaces:
            with self.report.at(*trail, "replaces", old):
                field = Field("trait", words.check(old, "ability or weapon", words.traits))
                effects.append(Effect(field, ADD, product(-1, each), UNIT, times=Query()))
                statement = f"{{unit}} gives up {words.name(old)} more often than it has one."
                limits.append(
                    Limit(
                        f"replaces:{old}",
                        "min",
                        Query(field, UNIT),
                        0,
                        1,
                        "error",
                        "",
                        statement,
                        "Remove {gap}.",
                    )
                )
        if spec.unique:
            limits.append(Limit(f"unique:{id}", "max", Query(COUNT, ARMY, id), 1))
        if spec.usual:
            usual = self.rules.counted(id, *read_range(spec.usual), (*trail, "usual"), UNIT)
            statement = f"{{unit}} has {entry.name} {{have}}; the usual range is {spec.usual}."
            limits += [
                replace(limit, id=f"usual:{id}", severity="warning", statement=statement) for limit in usual
            ]
        costs = {key: _priced_per(cost, each, spec.per) for key, cost in entry.costs.items()}
        options, defaults = self._offer(self._children(spec.options, spec.each, trail), spec, trail)
        entry = replace(
            entry, costs=costs, options=options, defaults=defaults, named=spec.named, leads=spec.leads,
            effects=tuple(effects), limits=(*limits, *entry.limits),
        )  # fmt: skip
        count = entry.fixed_bound("min") or 0
        with self.report.at(*trail, "default"):
            count = _count(spec.default) if spec.default else count
        return entry, {id: int(count)} if count else {}

    def _group(self, id: str, spec: OptionSpec, trail: Trail) -> Built:
        assert spec.choose
        with self.report.at(*trail, "choose"):
            keys = {
                "name",
                "text",
                "reminder",
                "origin",
                "ruling",
                "choose",
                "default",
                "options",
                "each",
                "when",
                "limits",
            }
            if extra := sorted(key.replace("_", "-") for key in spec.model_fields_set - keys):
                raise InputError(
                    f"A group cannot have {listing(extra)}. To give that to its options, use “each”."
                )
        members = self._children(spec.options, spec.each, trail)
        limits = self.rules.counted(id, *read_range(spec.choose), (*trail, "choose"), UNIT)
        entry = self._entry(id, "group", spec, trail, self.spec.origins.options)
        entry = replace(
            entry,
            options=tuple(member for member, _ in members),
            effects=self.rules.offered(spec.when, trail, UNIT),
            limits=(*limits, *entry.limits),
        )
        defaults = {key: count for _, wanted in members for key, count in wanted.items()}
        with self.report.at(*trail, "default"):
            if spec.default:
                default = self.words.check(slug(spec.default), "option", entry.choices)
                defaults[default] = int(entry.fixed_bound("min") or 1)
        return entry, defaults

    def _children(
        self, specs: Mapping[str, OptionSpec], each: OptionSpec | None, trail: Trail
    ) -> list[Built]:
        built = []
        for id, spec in specs.items():
            with self.report.at(*trail, "options", id):
                if each and not spec.model_fields_set:
                    self.option(id)  # a misspelt id must not become a new option by way of `each`
                built.append(self.option(id, _changed(_PLAIN, each, spec), (*trail, "options", id)))
        return built

    def _offer(
        self, built: list[Built], spec: UnitSpec | OptionSpec, trail: Trail
    ) -> tuple[tuple[Entry, ...], dict[str, int]]:
        """The options of a unit or option, and what it starts with."""
        holder = Entry("", "", "option", options=tuple(entry for entry, _ in built))
        defaults = {id: count for _, wanted in built for id, count in wanted.items()}
        seen: set[str] = set()
        for id in (
            id
            for entry in holder.options
            for id in (entry.id, *(entry.places if entry.kind == "group" else ()))
        ):
            with self.report.at(*trail, "options", id):
                if id in seen:
                    raise InputError(f"“{id}” is offered twice here. Give one of them another id.")
            seen.add(id)
        for id, count in spec.starts_with.items():
            with self.report.at(*trail, "starts-with", id):
                self.words.check(id, "option", holder.choices)
                defaults = {key: n for key, n in defaults.items() if key not in holder.rivals(id)}
                defaults[id] = min(MAX_COUNT, 1 if count is None else count)
        return tuple(holder.options), defaults

    def _entry(
        self, id: str, kind: Kind, spec: EntrySpec, trail: Trail, origin: Origin, **more: Any
    ) -> Entry:
        """What every kind of entry has."""
        name = spec.name or title(id)
        return Entry(
            id,
            name,
            kind,
            costs=self._costs(spec.cost, trail),
            tags=frozenset(spec.tags),
            effects=self.rules.effects(spec, trail, Query() if kind == "option" else 1),
            limits=(
                *self.rules.conditions(id, name, spec, trail),
                *self.rules.limits(spec.limits, trail, UNIT),
            ),
            reminder=spec.reminder,
            text=spec.text,
            flavor=spec.flavor,
            origin=spec.origin or origin,
            ruling=spec.ruling,
            price_note=spec.price_note,
            **more,
        )

    def _costs(self, costs: Mapping[str, str], trail: Trail) -> dict[str, Amount]:
        built, currencies = {}, self.words.currencies
        for id, text in costs.items():
            with self.report.at(*trail, "cost", id):
                currency = next(iter(currencies)) if id == MAIN_CURRENCY else id
                built[self.words.check(currency, "currency", currencies)] = self.words.amount(text)
        return built

    def _stats(
        self, given: Mapping[str, str], trail: Trail, of_weapon: bool, given_only: bool = False
    ) -> dict[str, Amount]:
        section = "weapon-stats" if of_weapon else "stats"
        specs = self.spec.weapon_stats if of_weapon else self.spec.stats
        known = [id for id in specs if id in self.words.stats]
        stats: dict[str, Amount] = {}
        for id in () if given_only else known:
            with self.report.at(section, id, "formula"):
                formula = specs[id].formula
                stats[id] = self.words.amount(formula) if formula else self.words.stats[id].default
        for id, text in given.items():
            with self.report.at(*trail, "stats", id):
                stats[id] = self.rules.value(self.words.check(id, "stat", known), text)
        return stats


def _changed(base: OptionSpec, *changes: OptionSpec | None) -> OptionSpec:
    for change in changes:
        if change and change.model_fields_set:
            base = base.model_copy(update={key: getattr(change, key) for key in change.model_fields_set})
    return base


def _priced_per(cost: Amount, each: Amount, per: str | None) -> Amount:
    if per is None:
        return cost
    text = f"({cost.text})" if isinstance(cost, Formula) else cost
    return Formula(OPERATORS[ast.Mult], (cost, each), f"{text} per {per}")


def _count(text: str) -> int:
    count = read_truth(text) if read_number(text) is None else read_number(text)
    if not isinstance(count, int) or not 0 <= count <= MAX_COUNT:
        raise InputError(f"“default” must be yes, no or a count, not “{text}”.")
    return count

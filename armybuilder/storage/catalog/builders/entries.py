"""Builds a catalog's units, options, groups, abilities and weapons."""

from collections.abc import Mapping
from dataclasses import replace

from armybuilder.rules import Entry, InputError, Number
from armybuilder.rules.figures import is_dash, read_number, read_truth
from armybuilder.rules.formulas.operators import COMPARISONS, multiply
from armybuilder.rules.model.army import MAX_COUNT
from armybuilder.rules.model.effects import ADD, Effect, Limit
from armybuilder.rules.model.entry import Kind, Origin
from armybuilder.rules.model.measures import ARMY, COUNT, FACTION, UNIT, Amount, Field, Formula, Query
from armybuilder.rules.words import did_you_mean, listing, slug, title
from armybuilder.storage.catalog.report import Report
from armybuilder.storage.catalog.specs.game import (
    MAIN_CURRENCY,
    AbilitySpec,
    EntrySpec,
    GameSpec,
    OptionSpec,
    StatSpec,
    UnitSpec,
    WeaponSpec,
)
from armybuilder.storage.yaml.source import Trail

from .rules import RuleBuilder, product, read_range
from .vocabulary import Vocabulary

MAX_NESTING = 12
MAX_OPTIONS = 100_000

Built = tuple[Entry, dict[str, int]]  # an option, and the defaults that it asks of its parent

_PLAIN = OptionSpec.model_construct()
_EVERY = ("every-unit",)
_WORDS = {"text", "reminder", "flavor", "origin", "ruling", "price_note"}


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
            entry = replace(
                self._entry(id, "ability", spec, ("abilities", id), self.spec.origins.abilities),
                limited=spec.limited,
                rated=id in self.words.rated and not spec.limited,
            )
        else:
            trail = ("weapons", id)
            entry = replace(
                self._entry(id, "weapon", spec, trail, self.spec.origins.weapons),
                stats=self._stats(spec.stats, trail, of_weapon=True),
                unstated=_unstated(self.spec.weapon_stats, spec.stats),
            )
        limits = [*entry.limits, _unique_grant(entry)] if spec.unique else entry.limits
        return replace(entry, heading=spec.heading, limits=limits)

    def unit(self, id: str, spec: UnitSpec) -> Entry:
        trail, words, every = ("units", id), self.words, self.spec.every_unit
        slot = spec.slot or every.slot
        with self.report.at(*trail, "slot"):
            if slot:
                words.check(slot, "slot", self.spec.slots)
        faction = spec.faction or (every.faction if every.faction in self.spec.factions else None)
        own = self._children(spec.options, None, trail)
        common = {key: option for key, option in every.options.items() if key not in spec.options}
        options, defaults = self._offer(own + self._children(common, None, _EVERY), spec, trail)
        entry = self._entry(id, "unit", _with_shared_words(spec, every), trail, self.spec.origins.units)
        limits = self.rules.counted(id, spec.min, "1" if spec.unique else spec.max, trail, ARMY)
        with self.report.forgiving():
            least = None if spec.min else every.min
            most = (
                None if spec.max or "unique" in spec.model_fields_set else "1" if every.unique else every.max
            )
            limits += self.rules.counted(id, least, most, _EVERY, ARMY)
            shared_limits = self.rules.conditions(id, entry.name, every, _EVERY)
            shared_when = self.rules.offered(every.when, _EVERY, ARMY)
            holder = Entry("", "", "option", options=options)
            starts = {key: n for key, n in every.starts_with.items() if key not in spec.starts_with}
            defaults = (
                self._start_with(holder, defaults, starts | spec.starts_with, _EVERY) if starts else defaults
            )
        with self.report.at(*trail, "faction"):
            limits = self._within_faction(limits, faction) if faction else limits
        return replace(
            entry,
            costs=self._costs(every.cost, _EVERY) | dict(entry.costs),
            stats=self._stats(every.stats, _EVERY, False)
            | self._stats(spec.stats, trail, False, given_only=True),
            unstated=_unstated(self.spec.stats, {**every.stats, **spec.stats}),
            options=options,
            defaults=defaults,
            slot=slot,
            faction=faction,
            named=spec.named if "named" in spec.model_fields_set else every.named,
            tags=entry.tags | {*every.tags, *filter(None, (slot, faction))},
            effects=(
                *entry.effects,
                *self.rules.effects(every, _EVERY),
                *self.rules.offered(spec.when, trail, ARMY),
                *shared_when,
            ),
            limits=(*limits, *entry.limits, *shared_limits, *self.rules.limits(every.limits, _EVERY, UNIT)),
        )

    def _within_faction(self, limits: list[Limit], faction: str) -> list[Limit]:
        """A faction's unit is wanted only in that faction's armies, and allowed in no other."""
        ours = self.words.meaning(self.words.check(faction, "faction", self.spec.factions), ARMY)
        belongs = Limit(
            "faction",
            "min",
            ours,
            bound=1,
            when=Query(FACTION, ARMY),
            statement=f"{{unit}} belongs to {self.words.name(faction)}, but this army is {{faction}}.",
            remedy="Remove it.",
        )
        return [*(replace(limit, when=ours) for limit in limits), belongs]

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
        trait = words.traits.get(id)
        # A price that is a weapon's own may name that weapon's stats.
        own_price = isinstance(trait, WeaponSpec) and spec.cost == trait.cost
        entry = self._entry(
            id, "option", spec.model_copy(update={"cost": {}}), trail, self.spec.origins.options
        )
        each: Amount = 1
        with self.report.at(*trail, "per"):
            each = words.times(spec.per) if spec.per else 1
        effects = [self._for_each(effect, each) for effect in entry.effects]
        effects += self.rules.offered(spec.when, trail, UNIT)
        limits = self.rules.counted(id, spec.min, spec.max or ("any" if spec.min else "1"), trail, UNIT)
        if trait:
            usable = self.rules.suits(trait) if spec.granted else 1
            amount = each if _is_counted(trait) else 1
            effects.append(Effect(Field("trait", id), ADD, amount, UNIT, when=usable, times=Query()))
            if not _is_counted(trait) and id not in words.rated:
                limits.append(
                    Limit(
                        f"redundant:{id}",
                        "max",
                        Query(Field("trait", id), UNIT),
                        bound=Query(),
                        severity="warning",
                        statement=f"{{unit}} already has {entry.name}.",
                        remedy="Buying it again adds nothing.",
                    )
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
        prices = self._costs(spec.cost, ("weapons", id) if own_price else trail)
        if isinstance(trait, WeaponSpec) and any(not isinstance(price, Number) for price in prices.values()):
            entry = replace(entry, stats=self._stats(trait.stats, ("weapons", id), of_weapon=True))
        costs = {key: _priced_per(price, each, spec.per) for key, price in prices.items()}
        options, defaults = self._offer(self._children(spec.options, spec.each, trail), spec, trail)
        entry = replace(
            entry, costs=costs, options=options, defaults=defaults, named=spec.named, leads=spec.leads,
            effects=tuple(effects), limits=(*limits, *entry.limits),
        )  # fmt: skip
        count = entry.fixed_bound("min") or 0
        with self.report.at(*trail, "default"):
            count = _count(spec.default) if spec.default else count
        return entry, {id: int(count)} if count else {}

    def _for_each(self, effect: Effect, each: Amount) -> Effect:
        """With `per`, a number of weapons or uses is for each model. A formula says how many itself."""
        trait = self.words.traits.get(effect.field.key) if effect.field.kind == "trait" else None
        if trait and _is_counted(trait) and effect.reach is None and isinstance(effect.amount, Number):
            return replace(effect, amount=product(effect.amount, each))
        return effect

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
        return tuple(holder.options), self._start_with(holder, defaults, spec.starts_with, trail)

    def _start_with(
        self, holder: Entry, defaults: dict[str, int], counts: Mapping[str, int | None], trail: Trail
    ) -> dict[str, int]:
        for id, count in counts.items():
            with self.report.at(*trail, "starts-with", id):
                self.words.check(id, "option", holder.choices)
                defaults = {key: n for key, n in defaults.items() if key not in holder.rivals(id)}
                defaults[id] = min(MAX_COUNT, 1 if count is None else count)
        return defaults

    def _entry(self, id: str, kind: Kind, spec: EntrySpec, trail: Trail, origin: Origin) -> Entry:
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
        )

    def _costs(self, costs: Mapping[str, str], trail: Trail) -> dict[str, Amount]:
        built, currencies = {}, self.words.currencies
        for id, text in costs.items():
            with self.report.at(*trail, "cost", id):
                currency = next(iter(currencies)) if id == MAIN_CURRENCY else id
                marks = self.words.marks_of(self.words.check(currency, "currency", currencies))
                if text.isalpha() and slug(text) not in self.words.names and read_truth(text):
                    self.report.doubt(f"The price “{text}” is read as 1. Give a number.")
                built[currency] = 0 if slug(text) == "free" else self.words.amount(text, marks=marks)
        return built

    def _stats(
        self, given: Mapping[str, str], trail: Trail, of_weapon: bool, given_only: bool = False
    ) -> dict[str, Amount]:
        section = "weapon-stats" if of_weapon else "stats"
        specs = self.spec.weapon_stats if of_weapon else self.spec.stats
        stats: dict[str, Amount] = {}
        for id in () if given_only else (id for id in specs if id in self.words.stats):
            with self.report.at(section, id, "formula"):
                formula = specs[id].formula
                stats[id] = self.words.amount(formula) if formula else self.words.stats[id].default
        for id, text in given.items():
            with self.report.at(*trail, "stats", id):
                stats[id] = self.rules.value(self.words.check_stat(id, of_weapon), text)
        return stats


def _is_counted(trait: AbilitySpec | WeaponSpec) -> bool:
    return isinstance(trait, WeaponSpec) or trait.limited


def _unique_grant(trait: Entry) -> Limit:
    """The option's own limit counts those that are bought. This one also counts those that are granted."""
    bought = Query(COUNT, ARMY, trait.id)
    return Limit(
        f"unique:{trait.id}",
        "max",
        Query(Field("trait", trait.id), ARMY, UNIT, deep=False),
        bound=1,
        when=Formula(COMPARISONS["<="], (bought, 1)),
    )


def _unstated(specs: Mapping[str, StatSpec], given: Mapping[str, str]) -> frozenset[str]:
    return frozenset(
        id
        for id, stat in specs.items()
        if is_dash(given.get(id, "-"))
        and stat.default is None
        and not (stat.formula or stat.choices or stat.type == "flag")
    )


def _with_shared_words(spec: UnitSpec, every: UnitSpec) -> UnitSpec:
    shared = (every.model_fields_set - spec.model_fields_set) & _WORDS
    return spec.model_copy(update={key: getattr(every, key) for key in shared}) if shared else spec


def _changed(base: OptionSpec, *changes: OptionSpec | None) -> OptionSpec:
    for change in changes:
        if change and change.model_fields_set:
            base = base.model_copy(update={key: getattr(change, key) for key in change.model_fields_set})
    return base


def _priced_per(cost: Amount, each: Amount, per: str | None) -> Amount:
    if per is None:
        return cost
    text = f"({cost.text})" if isinstance(cost, Formula) else cost
    return Formula(multiply, (cost, each), f"{text} per {per}")


def _count(text: str) -> int:
    count = read_truth(text) if read_number(text) is None else read_number(text)
    if not isinstance(count, int) or not 0 <= count <= MAX_COUNT:
        raise InputError(f"“default” must be yes, no or a count, not “{text}”.")
    return count

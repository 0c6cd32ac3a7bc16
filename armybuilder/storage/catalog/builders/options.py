"""Builds a catalog's options, and the groups that they are chosen from."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from armybuilder.rules import Entry, InputError, Number
from armybuilder.rules.errors import UnknownNameError
from armybuilder.rules.figures import read_number, read_truth
from armybuilder.rules.formulas.operators import multiply
from armybuilder.rules.model.army import MAX_COUNT
from armybuilder.rules.model.effects import ADD, Effect, Limit
from armybuilder.rules.model.measures import ARMY, COUNT, UNIT, Amount, Field, Formula, Query
from armybuilder.rules.words import did_you_mean, listing, slug
from armybuilder.storage.catalog.specs.game import (
    AbilitySpec,
    OptionSpec,
    UnitSpec,
    WeaponSpec,
)
from armybuilder.storage.yaml.source import Trail

from .entries import EntryBuilder
from .rules import product, read_range

MAX_NESTING = 12
MAX_OPTIONS = 100_000

Built = tuple[Entry, dict[str, int]]  # an option, and the defaults that it asks of its parent

_PLAIN = OptionSpec.model_construct()
_GROUP_KEYS = {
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


class OptionBuilder:
    """Builds each shared option once, and again for each unit that changes it."""

    def __init__(self, entries: EntryBuilder) -> None:
        self.entries = entries
        self.spec, self.words, self.rules, self.report = (
            entries.spec,
            entries.words,
            entries.rules,
            entries.report,
        )
        self.met: dict[str, Entry] = {}  # every option so far, by id
        self._shared: dict[str, Built] = {}
        self._open: list[str] = []
        self._built = 0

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
            hint = did_you_mean(id, shared) or " Give it a “cost” to define it here."
            raise UnknownNameError(f"Unknown option “{id}”.{hint}", name=id)
        self._built += 1
        if self._built > MAX_OPTIONS:
            raise InputError(f"A game may have at most {MAX_OPTIONS:,} options.")
        spec = _changed(self._as_option(id), self.spec.options.get(id), changes)
        if plain or (id in self.spec.options and changes.model_fields_set <= {"min", "max", "default"}):
            trail = (self._section_of(id), id)
        self._open.append(id)
        try:
            built = self._group(id, spec, trail) if spec.choose else self._choice(id, spec, trail)
        finally:
            self._open.pop()
        if plain:
            self._shared[id] = built
        if not spec.choose:
            self.met[id] = built[0] if plain else self.met.get(id, built[0])
        return built

    def _section_of(self, id: str) -> str:
        if id in self.spec.options:
            return "options"
        return "abilities" if id in self.spec.abilities else "weapons"

    def _as_option(self, id: str) -> OptionSpec:
        """An option with the id of an ability or weapon gives it, under its name and at its price."""
        trait = self.words.traits.get(id)
        if trait is None:
            return _PLAIN
        inherited = ("name", "cost", "price_note", "reminder", "text", "unique")
        fields = {key: getattr(trait, key) for key in inherited}
        if isinstance(trait, AbilitySpec):
            fields |= {"max": trait.max or ("any" if trait.limited else None)}
        kind = self.spec.origins.abilities if isinstance(trait, AbilitySpec) else self.spec.origins.weapons
        return _PLAIN.model_copy(update=fields | {"origin": trait.origin or kind})

    def _choice(self, id: str, spec: OptionSpec, trail: Trail) -> Built:
        words = self.words
        trait = words.traits.get(id)
        # A price that is a weapon's own may name that weapon's stats.
        own_price = isinstance(trait, WeaponSpec) and spec.cost == trait.cost
        entry = self.entries.entry(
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
                limits.append(_redundant(id, entry.name))
        for old in spec.replaces:
            with self.report.at(*trail, "replaces", old):
                field = Field("trait", words.check(old, "ability or weapon", words.traits))
                effects.append(Effect(field, ADD, product(-1, each), UNIT, times=Query()))
                limits.append(self._enough_to_replace(field))
        if spec.unique:
            limits.append(Limit(f"unique:{id}", "max", Query(COUNT, ARMY, id), 1))
        if spec.usual:
            limits += self._usual(id, entry.name, spec.usual, trail)
        prices = self.entries.costs(spec.cost, ("weapons", id) if own_price else trail)
        if isinstance(trait, WeaponSpec) and any(not isinstance(price, Number) for price in prices.values()):
            entry = replace(entry, stats=self.entries.stats(trait.stats, ("weapons", id), of_weapon=True))
        costs = {key: _priced_per(price, each, spec.per) for key, price in prices.items()}
        options, defaults = self.offer(self.children(spec.options, spec.each, trail), spec, trail)
        entry = replace(
            entry,
            costs=costs,
            options=options,
            defaults=defaults,
            named=spec.named,
            leads=spec.leads,
            effects=tuple(effects),
            limits=(*limits, *entry.limits),
        )
        count = entry.fixed_bound("min") or 0
        with self.report.at(*trail, "default"):
            count = _count(spec.default) if spec.default else count
        return entry, {id: int(count)} if count else {}

    def _enough_to_replace(self, trait: Field) -> Limit:
        return Limit(
            f"replaces:{trait.key}",
            "min",
            Query(trait, UNIT),
            bound=0,
            statement=f"{{unit}} gives up {self.words.name(trait.key)} more often than it has one.",
            remedy="Remove {gap}.",
        )

    def _usual(self, id: str, name: str, usual: str, trail: Trail) -> list[Limit]:
        """Warnings for a count outside the usual range."""
        limits = self.rules.counted(id, *read_range(usual), (*trail, "usual"), UNIT)
        statement = f"{{unit}} has {name} {{have}}; the usual range is {usual}."
        return [replace(limit, id=f"usual:{id}", severity="warning", statement=statement) for limit in limits]

    def _for_each(self, effect: Effect, each: Amount) -> Effect:
        """With `per`, a number of weapons or uses is for each model. A formula says how many itself."""
        trait = self.words.traits.get(effect.field.key) if effect.field.kind == "trait" else None
        if trait and _is_counted(trait) and effect.reach is None and isinstance(effect.amount, Number):
            return replace(effect, amount=product(effect.amount, each))
        return effect

    def _group(self, id: str, spec: OptionSpec, trail: Trail) -> Built:
        assert spec.choose
        with self.report.at(*trail, "choose"):
            extra = sorted(key.replace("_", "-") for key in spec.model_fields_set - _GROUP_KEYS)
            if extra:
                raise InputError(
                    f"A group cannot have {listing(extra)}. To give that to its options, use “each”."
                )
        members = self.children(spec.options, spec.each, trail)
        limits = self.rules.counted(id, *read_range(spec.choose), (*trail, "choose"), UNIT)
        entry = self.entries.entry(id, "group", spec, trail, self.spec.origins.options)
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

    def children(self, specs: Mapping[str, OptionSpec], each: OptionSpec | None, trail: Trail) -> list[Built]:
        """The options listed under an entry, with `each` applied to every one."""
        built = []
        for id, spec in specs.items():
            with self.report.at(*trail, "options", id):
                if each and not spec.model_fields_set:
                    self.option(id)  # a misspelt id must not become a new option by way of `each`
                built.append(self.option(id, _changed(_PLAIN, each, spec), (*trail, "options", id)))
        return built

    def offer(
        self, built: list[Built], spec: UnitSpec | OptionSpec, trail: Trail
    ) -> tuple[tuple[Entry, ...], dict[str, int]]:
        """The options of a unit or option, and what it starts with."""
        options = tuple(entry for entry, _ in built)
        defaults = {id: count for _, wanted in built for id, count in wanted.items()}
        seen: set[str] = set()
        for id in _offered_ids(options):
            if id in seen:
                with self.report.at(*trail, "options", id):
                    raise InputError(f"“{id}” is offered twice here. Give one of them another id.")
            seen.add(id)
        return options, self.start_with(options, defaults, spec.starts_with, trail)

    def start_with(
        self,
        options: Sequence[Entry],
        defaults: dict[str, int],
        counts: Mapping[str, int | None],
        trail: Trail,
    ) -> dict[str, int]:
        """The defaults once `counts` are chosen, each in place of its rivals."""
        if not counts:
            return defaults
        holder = Entry("", "", "option", options=options)
        for id, count in counts.items():
            with self.report.at(*trail, "starts-with", id):
                self.words.check(id, "option", holder.choices)
                defaults = {key: n for key, n in defaults.items() if key not in holder.rivals(id)}
                defaults[id] = min(MAX_COUNT, 1 if count is None else count)
        return defaults


def _offered_ids(options: Iterable[Entry]) -> Iterator[str]:
    for option in options:
        yield option.id
        if option.kind == "group":
            yield from option.places


def _redundant(id: str, name: str) -> Limit:
    """Warns of an ability that is bought by a unit which has it."""
    return Limit(
        f"redundant:{id}",
        "max",
        Query(Field("trait", id), UNIT),
        bound=Query(),
        severity="warning",
        statement=f"{{unit}} already has {name}.",
        remedy="Buying it again adds nothing.",
    )


def _is_counted(trait: AbilitySpec | WeaponSpec) -> bool:
    return isinstance(trait, WeaponSpec) or trait.limited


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

"""What each word of a catalog's formulas refers to."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from armybuilder.rules import Currency, InputError, Setting, Stat
from armybuilder.rules.errors import UnknownNameError
from armybuilder.rules.figures import doubt_about, doubt_about_mark, is_dash, read_printed, read_truth
from armybuilder.rules.formulas.operators import equal
from armybuilder.rules.formulas.parser import ParsedFormula, parse
from armybuilder.rules.model.measures import (
    ARMY,
    COUNT,
    FACTION,
    SELF,
    UNIT,
    Amount,
    Field,
    Formula,
    Query,
    queries_in,
)
from armybuilder.rules.model.terms import Term
from armybuilder.rules.words import did_you_mean, slug, title
from armybuilder.storage.catalog.report import Report
from armybuilder.storage.catalog.specs.game import (
    AbilitySpec,
    ChoiceSpec,
    EffectSpec,
    EntrySpec,
    GameSpec,
    OptionSpec,
    Rules,
    WeaponSpec,
)
from armybuilder.storage.yaml.source import Trail

ALLY = "ally"  # the tag of a unit in an army of another faction, which has allowed it

_NUMBER = r"\d[\d,]*(?:\.\d+)?"
_EVERY = re.compile(rf"(?:({_NUMBER}) +per +)?({_NUMBER})? *([^\W\d][\w-]*)", re.IGNORECASE)

_SEVERAL = re.compile(
    r"(?P<m>\d+)-?[x×]?-(?P<a>.+)|(?P<b>.+?)(?:-[x×]|-?\()(?P<n>\d+)\)?"
)  # 4x Rifle, Tough(3)
_HOMES = {
    "stat": "the game's own “stats”",
    "weapon stat": "the game's “weapon-stats”",
    "stat or currency": "the game's own “stats”",
    "slot": "“slots”",
    "faction": "“factions”",
    "currency": "“currencies”",
    "ability or weapon": "“abilities” or “weapons”",
}


class TypedStat(NamedTuple):
    """A stat's value as it was typed, and where."""

    id: str
    text: str
    trail: Trail


class Vocabulary:
    def __init__(
        self,
        spec: GameSpec,
        currencies: Mapping[str, Currency],
        stats: Mapping[str, Stat],
        settings: Mapping[str, Setting],
        report: Report,
    ) -> None:
        self.report = report
        self.terms: dict[str, Term] = {**stats, **settings}
        self.currencies, self.stats, self.settings = currencies, stats, settings
        self.traits: dict[str, AbilitySpec | WeaponSpec] = {**spec.abilities, **spec.weapons}
        self.factions = spec.factions.keys()
        # Whatever can be asked after or counted, with the name that players know it by.
        self.names: dict[str, str] = {}
        everything = list(_everything(spec))
        effects = [*spec.effects, *(effect for _, rules in everything for effect in rules.effects)]
        for id, name in _labels(spec, everything, effects):
            self.names[id] = self.names.get(id) or name
        terms: dict[str, Term | Currency] = {**stats, **currencies, **settings}
        for id, term in terms.items():
            self.names[id] = self.names.get(id) or term.name
        modes = [mode for weapon in spec.weapons.values() for mode in weapon.modes.values()]
        self.keywords = {id for weapon in spec.weapons.values() for id in weapon.keywords}
        self.keywords |= {id for mode in modes for id in mode.keywords}
        self.known = {*self.names, "count", "units"}
        granting = [*(rules for _, rules in everything), *effects]
        self.rated = {id for changes in granting for id, count in changes.has.items() if _is_rating(count)}
        # The words that `to` can aim a change at.
        tags = {tag for effect in effects for tag in effect.tags}
        self.of_units = {
            *spec.slots,
            *spec.factions,
            ALLY,
            *spec.every_unit.tags,
            *tags,
            *_labelled(spec.units),
        }
        self.of_weapons = _labelled(spec.weapons)
        self.typed: dict[TypedStat, None] = {}  # so far; the dice, which are read last, may doubt them
        self.read: set[str] = set()  # the names in prices, limits and effects so far
        self._parsed: dict[tuple[str, str], ParsedFormula] = {}

    def name(self, id: str) -> str:
        """What players call the thing with this id."""
        return self.names.get(id) or title(id)

    def check(self, id: str, kind: str, among: Collection[str]) -> str:
        """The id, if it is one of `among`. Otherwise raises an UnknownNameError."""
        if id not in among:
            raise UnknownNameError(f"Unknown {kind} “{id}”.{self._remedy(id, kind, among)}", name=id)
        return id

    def _remedy(self, id: str, kind: str, among: Collection[str]) -> str:
        several = _SEVERAL.fullmatch(id)
        if several and kind == "ability or weapon":
            name, count = several["a"] or several["b"], several["m"] or several["n"]
            return f" Write its number as “has: {{{name}: {count}}}”."
        near = did_you_mean(id, among)
        return near or (f" Add it under {_HOMES[kind]} first." if kind in _HOMES else "")

    def check_stat(self, id: str, of_weapon: bool) -> str:
        """As `check`, and also refuses a unit's stat on a weapon, or the reverse."""
        if id in self.stats and self.stats[id].of_weapon == of_weapon:
            return id
        if id in self.stats:
            owner, section = ("units", "weapon-stats") if of_weapon else ("weapons", "stats")
            raise InputError(
                f"“{id}” is a stat of {owner}. Move it under “{section}”, or give this one another id."
            )
        known = [id for id, stat in self.stats.items() if stat.of_weapon == of_weapon]
        return self.check(id, "weapon stat" if of_weapon else "stat", known)

    def amount(self, text: str, scope: str = UNIT, marks: Sequence[str] = ()) -> Amount:
        """A figure, a formula, or "2 per 500 points". Bare names are read in `scope`.

        `marks` are what may follow a figure here, the usual one first.
        """
        self.report.doubt(doubt_about(text) or doubt_about_mark(text, marks[0] if marks else ""))
        printed = read_printed(text, *marks)
        if printed:
            return printed.number
        if is_dash(text):
            return 0
        if slug(text) in ("yes", "no", "true", "false"):
            return read_truth(text) or 0
        if (text, scope) not in self._parsed:
            spelt = self._per(text) if " per " in text.lower() else text
            try:
                self._parsed[text, scope] = parse(spelt, _Scoped(self, scope))
            except InputError as error:
                raise error.restated(error.cause.replace(spelt, text)) from None
        reading = self._parsed[text, scope]
        for guess in reading.guesses:
            self.report.doubt(guess)
        self._doubt_weapon_stats(reading.amount)
        return reading.amount

    def _doubt_weapon_stats(self, amount: Amount) -> None:
        if self.report.trail[:1] in (("weapons",), ("weapon-stats",)):
            return
        for query in queries_in(amount):
            stat = self.stats.get(query.field.key)
            if query.field.kind == "stat" and stat and stat.of_weapon:
                self.report.doubt(f"{stat.name} is a stat of weapons, so outside a weapon it is always 0.")

    def marks_of(self, currency: str) -> Sequence[str]:
        """What may follow a price: 15 pts, 3 gold."""
        own = self.currencies[currency]
        return f" {own.short}", own.name, own.id, "pts", "points"

    def times(self, text: str, scope: str = UNIT) -> Amount:
        """As `amount`, and also "5 models" for once for every five."""
        return self.amount(self._per(text), scope)

    def _per(self, text: str) -> str:
        every = _EVERY.fullmatch(text)
        if not every or not (every[1] or every[2]):
            return text
        what = f"limit({every[3]})" if slug(every[3]) in self.currencies else every[3]
        return f"{every[1] or 1} * floor({what} / {every[2] or 1})".replace(",", "").removeprefix("1 * ")

    def meaning(self, name: str, scope: str) -> Amount:
        """What a bare name stands for in a formula that is read in `scope`."""
        self.read.add(name)
        if name == "count":
            return Query()
        if name == "units" and name not in self.names:
            return Query(COUNT, ARMY, UNIT)
        if name in self.settings:
            return Query(Field("setting", name), ARMY)
        if name in self.factions:
            return Formula(equal, (Query(FACTION, ARMY), name))
        if name in self.currencies:
            return Query(Field("total", name), scope)
        if name in self.stats and self.stats[name].of_weapon:
            return Query(Field("stat", name), SELF)
        if name in self.stats or name in self.traits:
            field = Field("stat" if name in self.stats else "trait", name)
            return Query(field, UNIT) if scope == UNIT else Query(field, scope, UNIT, deep=False)
        return Query(COUNT, scope, name)


@dataclass(frozen=True)
class _Scoped:
    words: Vocabulary
    scope: str
    lookups = ("army", "count", "limit")

    @property
    def known(self) -> Collection[str]:
        return self.words.known

    @property
    def terms(self) -> Mapping[str, Term]:
        return self.words.terms

    def meaning(self, name: str, lookup: str | None = None) -> Amount:
        if lookup == "limit":
            return Query(Field("budget", self.words.check(name, "currency", self.words.currencies)), ARMY)
        if lookup == "count":
            return Query(COUNT, self.scope, name)
        return self.words.meaning(name, ARMY if lookup else self.scope)


def _everything(spec: GameSpec) -> Iterator[tuple[str, Rules]]:
    """Every entry and faction that the catalog defines, with its id. That of `every-unit` is empty."""

    def within(id: str, rules: Rules) -> Iterator[tuple[str, Rules]]:
        yield id, rules
        if isinstance(rules, ChoiceSpec):
            for inner, option in rules.options.items():
                # A bare id only refers to an option, so a misspelt one must not become a known word.
                if option.model_fields_set:
                    yield from within(inner, option)
        if isinstance(rules, OptionSpec) and rules.each:
            yield from within("", rules.each)

    for section in (spec.abilities, spec.weapons, spec.options, spec.units, spec.factions):
        for id, rules in section.items():
            yield from within(id, rules)
    yield from within("", spec.every_unit)


def _is_rating(count: str | None) -> bool:
    """Whether it says more than that a unit has, or loses, an ability."""
    if count is None or read_truth(count) is not None:
        return False
    printed = read_printed(count)
    return printed is None or printed.number > 1


def _labelled(entries: Mapping[str, EntrySpec]) -> set[str]:
    return {label for id, entry in entries.items() for label in (id, *entry.tags)}


def _labels(
    spec: GameSpec, everything: Sequence[tuple[str, Rules]], effects: Sequence[EffectSpec]
) -> Iterator[tuple[str, str]]:
    for id, rules in everything:
        if id:
            yield id, rules.name
        if isinstance(rules, EntrySpec):
            yield from ((tag, "") for tag in rules.tags)
    yield from ((tag, "") for effect in effects for tag in effect.tags)
    if any(faction.allies for faction in spec.factions.values()):
        yield ALLY, "Allies"
    yield from ((id, slot.name) for id, slot in spec.slots.items())

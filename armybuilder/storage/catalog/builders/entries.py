"""Builds a catalog's abilities and weapons, and the parts that every kind of entry has."""

from collections.abc import Mapping
from dataclasses import replace

from armybuilder.rules import Entry
from armybuilder.rules.figures import is_dash, read_truth
from armybuilder.rules.formulas.operators import COMPARISONS
from armybuilder.rules.model.effects import Limit
from armybuilder.rules.model.entry import Kind, Origin
from armybuilder.rules.model.measures import ARMY, COUNT, UNIT, Amount, Field, Formula, Query
from armybuilder.rules.words import Number, show, slug, title
from armybuilder.storage.catalog.report import Report
from armybuilder.storage.catalog.specs.game import (
    MAIN_CURRENCY,
    AbilitySpec,
    EntrySpec,
    GameSpec,
    StatSpec,
    WeaponSpec,
)
from armybuilder.storage.yaml.source import Trail

from .rules import RuleBuilder
from .vocabulary import Vocabulary


class EntryBuilder:
    """What the builders of options and of units share."""

    def __init__(self, spec: GameSpec, words: Vocabulary, report: Report) -> None:
        self.spec, self.words, self.report = spec, words, report
        self.rules = RuleBuilder(words, report)

    def trait(self, id: str, spec: AbilitySpec | WeaponSpec) -> Entry:
        """An ability or a weapon."""
        if isinstance(spec, AbilitySpec):
            entry = replace(
                self.entry(id, "ability", spec, ("abilities", id), self.spec.origins.abilities),
                limited=spec.limited,
                rated=id in self.words.rated and not spec.limited,
            )
        else:
            entry = self._weapon(id, spec)
        limits = [*entry.limits, _unique_grant(entry)] if spec.unique else entry.limits
        return replace(entry, heading=spec.heading, limits=limits)

    def _weapon(self, id: str, spec: WeaponSpec) -> Entry:
        trail = ("weapons", id)
        weapon = replace(
            self.entry(id, "weapon", spec, trail, self.spec.origins.weapons),
            stats=self.stats(spec.stats, trail, of_weapon=True),
            unstated=unstated(self.spec.weapon_stats, spec.stats),
        )
        modes = [
            replace(
                _with_keywords(weapon, {**spec.keywords, **mode.keywords}, mode.reminder),
                name=f"{weapon.name} ({mode.name or title(key)})",
                mode_of=weapon.name,
                stats=self.stats(mode.stats, (*trail, "modes", key), of_weapon=True, given_only=True),
                unstated=unstated(self.spec.weapon_stats, {**spec.stats, **mode.stats}),
            )
            for key, mode in spec.modes.items()
        ]
        return replace(_with_keywords(weapon, spec.keywords), modes=modes)

    def entry(self, id: str, kind: Kind, spec: EntrySpec, trail: Trail, origin: Origin) -> Entry:
        """What every kind of entry has."""
        name = spec.name or title(id)
        return Entry(
            id,
            name,
            kind,
            costs=self.costs(spec.cost, trail),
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

    def costs(self, costs: Mapping[str, str], trail: Trail) -> dict[str, Amount]:
        """The prices, by currency."""
        built, currencies = {}, self.words.currencies
        for id, text in costs.items():
            with self.report.at(*trail, "cost", id):
                currency = next(iter(currencies)) if id == MAIN_CURRENCY else id
                marks = self.words.marks_of(self.words.check(currency, "currency", currencies))
                if text.isalpha() and slug(text) not in self.words.names and read_truth(text):
                    self.report.doubt(f"The price “{text}” is read as 1. Give a number.")
                built[currency] = 0 if slug(text) == "free" else self.words.amount(text, marks=marks)
        return built

    def stats(
        self, given: Mapping[str, str], trail: Trail, of_weapon: bool, given_only: bool = False
    ) -> dict[str, Amount]:
        """Each stat as given or else, unless `given_only`, as its formula or default."""
        section = "weapon-stats" if of_weapon else "stats"
        specs = self.spec.weapon_stats if of_weapon else self.spec.stats
        stats: dict[str, Amount] = {}
        defaulted = [] if given_only else [id for id in specs if id in self.words.stats]
        for id in defaulted:
            with self.report.at(section, id, "formula"):
                formula = specs[id].formula
                stats[id] = self.words.amount(formula) if formula else self.words.stats[id].default
        for id, text in given.items():
            with self.report.at(*trail, "stats", id):
                stats[id] = self.rules.value(self.words.check_stat(id, of_weapon), text)
        return stats


def _with_keywords(weapon: Entry, keywords: Mapping[str, Number | None], reminder: str = "") -> Entry:
    """They print at the head of its reminder."""
    printed = ", ".join(title(id) if n is None else f"{title(id)}({show(n)})" for id, n in keywords.items())
    return replace(
        weapon,
        ratings={id: 1 if n is None else n for id, n in keywords.items()},
        reminder=" ".join(filter(None, [printed and f"{printed}.", weapon.reminder, reminder])),
    )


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


def unstated(specs: Mapping[str, StatSpec], given: Mapping[str, str]) -> frozenset[str]:
    """The stats that have no value here, and no default to stand in for one."""
    return frozenset(
        id
        for id, stat in specs.items()
        if is_dash(given.get(id, "-"))
        and stat.default is None
        and not (stat.formula or stat.choices or stat.type == "flag")
    )

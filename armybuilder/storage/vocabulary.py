"""What each word of a catalog's formulas refers to."""

import ast
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from ..rules import Currency, InputError, Setting, Stat
from ..rules.figures import read_number, read_truth
from ..rules.formulas import OPERATORS, parse
from ..rules.measures import ARMY, COUNT, FACTION, SELF, UNIT, Amount, Field, Formula, Query
from ..rules.terms import Term
from ..rules.words import did_you_mean, slug, title
from .game_spec import AbilitySpec, ChoiceSpec, EntrySpec, GameSpec, Rules, WeaponSpec

_NUMBER = r"\d[\d,]*(?:\.\d+)?"
_EVERY = re.compile(rf"(?:({_NUMBER}) +per +)?({_NUMBER})? *([^\W\d][\w-]*)", re.IGNORECASE)
_IS = re.compile(r"([\w-]+) +(is not|is|==?|!=) +(?!not\b)([^\W\d][\w-]*)", re.IGNORECASE)


class Vocabulary:
    def __init__(
        self,
        spec: GameSpec,
        currencies: Mapping[str, Currency],
        stats: Mapping[str, Stat],
        settings: Mapping[str, Setting],
    ) -> None:
        self.currencies, self.stats, self.settings = currencies, stats, settings
        self.traits: dict[str, AbilitySpec | WeaponSpec] = {**spec.abilities, **spec.weapons}
        self.factions = spec.factions.keys()
        # Whatever can be asked after or counted, with the name that players know it by.
        self.names: dict[str, str] = {}
        for id, name in _labels(spec):
            self.names[id] = self.names.get(id) or name
        terms: dict[str, Term | Currency] = {**stats, **currencies, **settings}
        for id, term in terms.items():
            self.names[id] = self.names.get(id) or term.name
        self.known = {*self.names, "count"}
        self._parsed: dict[tuple[str, str], Amount] = {}

    def name(self, id: str) -> str:
        return self.names.get(id) or title(id)

    def check(self, id: str, kind: str, among: Collection[str]) -> str:
        if id not in among:
            raise InputError(f"Unknown {kind} “{id}”.{did_you_mean(id, among)}")
        return id

    def amount(self, text: str, scope: str = UNIT) -> Amount:
        """A number, a formula, or "2 per 500 points". Bare names are read in `scope`."""
        if (text, scope) not in self._parsed:
            number = read_number(text)
            if number is None and slug(text) in ("yes", "no", "true", "false"):
                number = read_truth(text)
            spelt = _IS.sub(self._quote_choice, self._per(text) if " per " in text.lower() else text)
            self._parsed[text, scope] = parse(spelt, _Scoped(self, scope)) if number is None else number
        return self._parsed[text, scope]

    def times(self, text: str, scope: str = UNIT) -> Amount:
        """As `amount`, and also "5 models" for once for every five."""
        return self.amount(self._per(text), scope)

    def _per(self, text: str) -> str:
        if not (every := _EVERY.fullmatch(text)) or not (every[1] or every[2]):
            return text
        what = f"limit({every[3]})" if slug(every[3]) in self.currencies else every[3]
        return f"{every[1] or 1} * floor({what} / {every[2] or 1})".replace(",", "").removeprefix("1 * ")

    def _quote_choice(self, test: re.Match[str]) -> str:
        term: Term | None = self.settings.get(slug(test[1])) or self.stats.get(slug(test[1]))
        return f'{test[1]} {test[2]} "{term.read(test[3])}"' if term and term.choices else test[0]

    def meaning(self, name: str, scope: str) -> Amount:
        if name == "count":
            return Query()
        if name in self.settings:
            return Query(Field("setting", name), ARMY)
        if name in self.factions:
            return Formula(OPERATORS[ast.Eq], (Query(FACTION, ARMY), name))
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

    def meaning(self, name: str, lookup: str | None = None) -> Amount:
        if lookup == "limit":
            return Query(Field("budget", self.words.check(name, "currency", self.words.currencies)), ARMY)
        if lookup == "count":
            return Query(COUNT, self.scope, name)
        return self.words.meaning(name, ARMY if lookup else self.scope)


def _labels(spec: GameSpec) -> Iterator[tuple[str, str]]:
    def within(id: str, rules: Rules) -> Iterator[tuple[str, str]]:
        yield id, rules.name
        for effect in rules.effects:
            yield from ((tag, "") for tag in effect.tags)
        if isinstance(rules, EntrySpec):
            yield from ((tag, "") for tag in rules.tags)
        if isinstance(rules, ChoiceSpec):
            for inner, option in rules.options.items():
                # A bare id only refers to an option, so a misspelt one must not become a known word.
                if option.model_fields_set:
                    yield from within(inner, option)

    for section in (spec.abilities, spec.weapons, spec.options, spec.units, spec.factions):
        for id, rules in section.items():
            yield from within(id, rules)
    yield from list(within("", spec.every_unit))[1:]
    yield from ((tag, "") for effect in spec.effects for tag in effect.tags)
    yield from ((id, slot.name) for id, slot in spec.slots.items())

"""Reads the formulas and sentences of a game's turn."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from armybuilder.rules import InputError
from armybuilder.rules.figures import read_printed, read_truth
from armybuilder.rules.formulas.parser import parse
from armybuilder.rules.model.dice import has_dice
from armybuilder.rules.model.duel import ZERO, Expression
from armybuilder.rules.model.measures import SELF, Amount, Field, Query
from armybuilder.rules.model.terms import Term
from armybuilder.rules.model.turn import AMONG, GIVEN, IN_ARMY, LAST, OTHER, Sentence
from armybuilder.rules.words import did_you_mean, look_up
from armybuilder.storage.catalog.report import Report

from .dice_formulas import DiceFormulas


@dataclass(frozen=True)
class TurnFormulas:
    """What the formulas under one key may name. A faulty one is reported, and stands as 0."""

    report: Report
    names: frozenset[str]
    orders: Collection[str]
    terms: Mapping[str, Term]
    duel: DiceFormulas
    trail: tuple[str | int, ...] = ("turn",)
    of_units: Collection[str] = ()  # the counters that hold units
    read: set[str] = field(default_factory=set)  # the ids named so far, under any key
    lookups = (OTHER, GIVEN, LAST, IN_ARMY, AMONG)

    @property
    def known(self) -> Collection[str]:
        return {*self.names, *self.orders, *self.duel.spec.values}

    def under(self, *keys: str | int) -> "TurnFormulas":
        return replace(self, trail=(*self.trail, *keys))

    def knowing(self, terms: Mapping[str, Term], names: Collection[str] = ()) -> "TurnFormulas":
        return replace(self, names=self.names | {*terms, *names}, terms={**self.terms, **terms})

    def meaning(self, name: str, lookup: str | None = None) -> Amount:
        if lookup in (GIVEN, LAST):
            if name not in self.orders:
                raise InputError(f"There is no order “{name}”.{did_you_mean(name, self.orders)}")
        elif lookup == AMONG and name not in self.of_units:
            raise InputError(f"among({name}) needs a counter that has “units: yes”.")
        elif name not in self.names and name in self.duel.spec.values and lookup != IN_ARMY:
            return self.duel.value(name, (), of_enemy=lookup == OTHER)
        elif name not in self.names:
            raise InputError(f"“{name}” is an order. To ask whether a unit has had it, write given({name}).")
        self.read.add(name)
        if lookup == OTHER:
            return Query(Field("stat", name), OTHER)
        return Query(Field(lookup or "stat", name), SELF)

    def formula(self, text: str, *keys: str | int, rolled: bool = False) -> Expression:
        with self.report.at(*self.trail, *keys):
            return self._read(text, rolled)
        return ZERO

    def optional(self, text: str | None, key: str, rolled: bool = True) -> Expression | None:
        return None if text is None else self.formula(text, key, rolled=rolled)

    def values(self, given: Mapping[str, str], key: str) -> dict[str, Expression]:
        """Formulas by id. That of a choice may be just one of its choices."""
        found = {}
        for id, text in given.items():
            choice = look_up(text, self.terms[id].choices) if id in self.terms else None
            found[id] = Expression.of(text, choice) if choice else self.formula(text, key, id)
        return found

    def sentence(self, text: str, *keys: str | int) -> Sentence:
        """Braces hold {unit}, {other} or a formula."""
        named = self.knowing({}, ("unit", OTHER))
        parts = re.split(r"\{([^{}]*)\}", text)
        return tuple(named.formula(part, *keys) if at % 2 else part for at, part in enumerate(parts) if part)

    def _read(self, text: str, rolled: bool) -> Expression:
        if text not in self.names and (truth := read_truth(text)) is not None:
            return Expression.of(str(truth), truth)
        if printed := read_printed(text):
            return Expression.of(str(printed.number), printed.number)
        reading = parse(text, self, dice={})
        if reading.guesses:
            raise InputError(reading.guesses[0])
        if has_dice(reading.amount) and not rolled:
            raise InputError(f"“{text}” has dice. Throw them with “roll”, and name the result as “roll”.")
        return Expression.of(text, reading.amount)

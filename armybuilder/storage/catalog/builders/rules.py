"""Turns the catalog's short spellings of rules into effects and limits."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from armybuilder.rules import InputError
from armybuilder.rules.figures import doubt_about, doubt_about_mark, is_dash, read_printed
from armybuilder.rules.formulas.operators import all_of, any_of, multiply, none_of
from armybuilder.rules.model.effects import ADD, MULTIPLY, SET, Effect, Limit, LimitNote
from armybuilder.rules.model.measures import (
    ARMY,
    COUNT,
    HIDDEN,
    PARENT,
    UNIT,
    WEAPON,
    Amount,
    Field,
    Formula,
    Query,
)
from armybuilder.rules.words import listing, slug, title
from armybuilder.storage.catalog.report import Report
from armybuilder.storage.catalog.specs.game import Changes, EffectSpec, EntrySpec, LimitSpec, Rules
from armybuilder.storage.yaml.source import Trail

from .vocabulary import TypedStat, Vocabulary

_OF_UNITS = re.compile(r"(.+?) ?% of (?:the |all )?units", re.IGNORECASE)
_RANGE = re.compile(r"(\d+) *(?:-|–|to) *(\d+)|up to (.+)|at least (.+)|(\d+)\+|any", re.IGNORECASE)


def product(a: Amount, b: Amount) -> Amount:
    """`a` times `b`, with no formula where either is 1."""
    if a == 1:
        return b
    if b == 1:
        return a
    return Formula(multiply, (a, b))


def both(a: Amount, b: Amount) -> Amount:
    """A condition that holds when `a` and `b` do. A plain 1 always holds."""
    if a == 1:
        return b
    if b == 1:
        return a
    return Formula(all_of, (a, b))


def read_range(text: str) -> tuple[str | None, str | None]:
    """The least and most of "1", "0-2", "up to 3", "at least 1", "1+" or "any"."""
    found = _RANGE.fullmatch(text)
    return (found[1] or found[4] or found[5], found[2] or found[3]) if found else (text, text)


class RuleBuilder:
    def __init__(self, words: Vocabulary, report: Report) -> None:
        self.words, self.report = words, report

    def value(self, stat: str, text: str, scope: str = UNIT) -> Amount:
        """A stat's value, or a formula for it."""
        term = self.words.stats[stat]
        self.words.typed[TypedStat(stat, text, self.report.trail)] = None
        numeric = term.type in ("number", "decimal")
        if numeric and is_dash(text) and term.suffix == "+" and term.none is None and int(term.default) <= 6:
            self.report.doubt(
                f"“{text}” is read as {term.name}'s default, {term.show(term.default)}. For a roll that can "
                "never be made, write a number that no die shows, such as 7."
            )
        if not numeric or is_dash(text):
            return term.read(text)
        if read_printed(text, term.suffix):
            self.report.doubt(doubt_about(text) or doubt_about_mark(text, term.suffix))
            return term.read(text)
        try:
            return self.words.amount(text, scope)
        except InputError as error:
            raise error.restated(f"{term.name} must be {term.range}, or a formula. {error.cause}") from None

    # Effects

    def effects(self, rules: Rules, trail: Trail, times: Amount = 1, scope: str = UNIT) -> list[Effect]:
        """`scope` is UNIT for what a unit has, and ARMY for a rule of the whole army."""
        found = list(self._changes(rules, trail, scope, to=None, when=1, times=times, label=""))
        for at, spec in enumerate(rules.effects):
            found += self.effect(spec, (*trail, "effects", at), times, scope)
        return found

    def effect(self, spec: EffectSpec, trail: Trail, times: Amount, scope: str) -> list[Effect]:
        """What one item of an `effects` list does."""
        with self.report.at(*trail):
            when = self.words.amount(spec.when, scope) if spec.when else 1
            times = product(times, self.words.times(spec.per, scope) if spec.per else 1)
            if spec.to and spec.to != "army":
                self.words.check(spec.to, "name", self.words.names)
            self._doubt_idle(spec, trail)
            target, reach = self._aim(scope, spec.to, of_weapon=False)
            tags = [
                Effect(Field("tag", tag), SET, 1, target=target, reach=reach, when=when, times=times)
                for tag in spec.tags
            ]
            return [
                *self._changes(spec, trail, scope, to=spec.to, when=when, times=times, label=spec.name),
                *tags,
            ]
        return []

    def _doubt_idle(self, spec: EffectSpec, trail: Trail) -> None:
        words, changed = self.words, [*spec.set, *spec.add, *spec.multiply]
        if not (changed or spec.has or spec.tags):
            self.report.doubt(
                "This effect changes nothing. Give it “has”, “set”, “add”, “multiply” or “tags”."
            )
        if spec.to in (None, "army"):
            return
        stats = [words.stats[id] for id in changed if id in words.stats]
        place = (*trail, "to")
        if any(stat.of_weapon for stat in stats) and spec.to not in words.of_weapons:
            self.report.unused(
                place, f"a weapon's stat is changed, and “{spec.to}” is no weapon or tag of one."
            )
        if (spec.has or any(not stat.of_weapon for stat in stats)) and spec.to not in words.of_units:
            self.report.unused(
                place,
                f"“{spec.to}” is no unit, slot, faction or tag of a unit. "
                f"To change the units that have it, put this under “every-unit” with “when: {spec.to}”.",
            )

    def _aim(self, scope: str, to: str | None, of_weapon: bool) -> tuple[str, str | None]:
        if of_weapon:
            return (ARMY, WEAPON) if to == "army" else (scope, to or WEAPON)
        if to or scope == ARMY:
            return ARMY, UNIT if to in (None, "army") else to
        return UNIT, None

    def _changes(
        self, spec: Changes, trail: Trail, scope: str, to: str | None, when: Amount, times: Amount, label: str
    ) -> Iterator[Effect]:
        words = self.words
        for id, count in spec.has.items():
            with self.report.at(*trail, "has", id):
                trait = words.traits[words.check(id, "ability or weapon", words.traits)]
                target, reach = self._aim(scope, to, of_weapon=False)
                # A grant that the unit's type cannot use lapses, where buying the same is an error.
                usable = both(when, self.suits(trait)) if reach is None else when
                amount = words.amount(count or "1", scope)
                yield Effect(
                    Field("trait", id),
                    ADD,
                    amount,
                    target=target,
                    reach=reach,
                    when=usable,
                    times=times,
                    label=label,
                )
        for key, operation in (("set", SET), ("add", ADD), ("multiply", MULTIPLY)):
            for id, text in getattr(spec, key).items():
                with self.report.at(*trail, key, id):
                    stat = words.stats.get(
                        words.check(id, "stat or currency", [*words.stats, *words.currencies])
                    )
                    if stat and operation is not SET and stat.type not in ("number", "decimal"):
                        raise InputError(f"{stat.name} is not a number, so it can only be “set”.")
                    if stat and operation is SET:
                        amount = self.value(id, text, scope)
                    elif operation is MULTIPLY:
                        amount = words.amount(_as_factor(text), scope)
                    else:
                        amount = words.amount(text, scope, [stat.suffix] if stat else words.marks_of(id))
                    target, reach = self._aim(scope, to, bool(stat and stat.of_weapon))
                    field = Field("stat" if stat else "total", id)
                    yield Effect(
                        field,
                        operation,
                        amount,
                        target=target,
                        reach=reach,
                        when=when,
                        times=times,
                        label=label,
                    )

    def suits(self, spec: EntrySpec) -> Amount:
        """The condition that a unit meets the entry's `only-for` and `not-for`."""
        only = self._is_any(spec.only_for) if spec.only_for else 1
        return both(only, Formula(none_of, (self._is_any(spec.not_for),)) if spec.not_for else 1)

    def _is_any(self, ids: Sequence[str]) -> Amount:
        return Formula(any_of, tuple(self.words.meaning(id, UNIT) for id in ids))

    def offered(self, when: str | None, trail: Trail, scope: str) -> list[Effect]:
        """The effect that hides an entry while its `when` does not hold."""
        if when:
            with self.report.at(*trail, "when"):
                return [Effect(HIDDEN, SET, 1, when=Formula(none_of, (self.words.amount(when, scope),)))]
        return []

    # Limits

    def counted(self, id: str, least: str | None, most: str | None, trail: Trail, scope: str) -> list[Limit]:
        """How many of an entry, group or slot its parent may have; or, as "25%", what they may cost."""
        limits = []
        for side, text in _sides(least, most):
            with self.report.at(*trail, side):
                if share := _OF_UNITS.fullmatch(text):
                    query = Query(COUNT, PARENT, id, deep=False)
                    limits.append(Limit(f"{side}:{id}", side, query, self._share(f"{share[1]}%", "units")))
                elif text.endswith("%"):
                    currency = next(iter(self.words.currencies.values()))
                    spent = Query(Field("total", currency.id), PARENT, id, deep=False)
                    subject = f"{currency.name} in {self.words.name(id)}"
                    limits.append(
                        Limit(f"{side}:{id}", side, spent, self._share(text, currency.id), subject=subject)
                    )
                else:
                    self._doubt_range(side, text)
                    query = Query(COUNT, PARENT, id, deep=False)
                    limits.append(Limit(f"{side}:{id}", side, query, self.words.amount(text, scope)))
        return limits

    def _doubt_range(self, side: str, text: str) -> None:
        least, most = read_range(text)
        if least != most and not (side == "min" and text.endswith("+")):
            keys = ", ".join(f"{key}: {bound}" for key, bound in (("min", least), ("max", most)) if bound)
            self.report.doubt(f"“{side}” takes one number, not the range “{text}”. Write “{keys}”.")

    def _share(self, text: str, currency: str) -> Amount:
        """A percentage of the list's limit in a currency or, of anything else, of the number of its units."""
        whole = f"limit({currency})" if slug(currency) in self.words.currencies else "units"
        return self.words.amount(f"{whole} * {text.partition('%')[0]} / 100")

    def limits(self, specs: dict[str, LimitSpec], trail: Trail, scope: str, when: Amount = 1) -> list[Limit]:
        """Those of a `limits` section. They apply only while `when` holds."""
        limits: list[Limit] = []
        for id, spec in specs.items():
            with self.report.at(*trail, "limits", id):
                self._doubt_idle_limit(spec, (*trail, "limits", id), scope)
                limits += self._limit(id, spec, ARMY if spec.in_ == "army" else scope, when)
        return limits

    def _doubt_idle_limit(self, spec: LimitSpec, trail: Trail, scope: str) -> None:
        if scope == ARMY and spec.in_ == "unit":
            self.report.unused((*trail, "in"), "to hold each unit to it, put it under “every-unit”.")
        for key in sorted(spec.model_fields_set & {"text", "origin", "ruling"}) if scope != ARMY else ():
            self.report.unused((*trail, key), "the rules reference lists only the army's own limits.")

    def _limit(self, id: str, spec: LimitSpec, scope: str, when: Amount) -> Iterator[Limit]:
        words, counted = self.words, spec.count or id
        measure = words.amount(counted, scope)
        if spec.of:
            if not isinstance(measure, Query) or measure.field == COUNT:
                raise InputError("With “of”, “count” must name one currency, stat or ability.")
            measure = Query(measure.field, scope, words.check(spec.of, "name", words.names))
        if spec.min is None and spec.max is None:
            raise InputError(f"The limit “{id}” needs a “min” or a “max”.")
        when = both(when, words.amount(spec.when, scope) if spec.when else 1)
        subject = spec.name or words.names.get(slug(counted)) or title(id)
        note = LimitNote(spec.text, spec.origin or "author", spec.ruling)
        for side, text in _sides(spec.min, spec.max):
            self._doubt_range(side, text)
            is_share = text.endswith("%") or _OF_UNITS.fullmatch(text)
            yield Limit(
                f"{side}:{id}",
                side,
                measure,
                bound=self._share(text, counted) if is_share else words.amount(text, scope),
                when=when,
                severity=spec.severity,
                subject=subject,
                statement=spec.message,
                remedy=spec.remedy,
                note=note,
            )

    def conditions(self, id: str, name: str, spec: EntrySpec, trail: Trail) -> list[Limit]:
        """Who may have an entry, and with what."""
        words, limits = self.words, []
        for key in ("only-for", "not-for", "excludes"):
            for other in getattr(spec, key.replace("-", "_")):
                with self.report.at(*trail, key, other):
                    words.check(other, "name", words.names)

        def forbid(
            rule: str, side: Literal["min", "max"], measure: Amount, statement: str, remedy: str
        ) -> None:
            limits.append(Limit(rule, side, measure, int(side == "min"), statement=statement, remedy=remedy))

        if spec.only_for:
            types = listing(map(words.name, spec.only_for), "or")
            statement = f"{{unit}} cannot have {name}: it is only for {types}."
            forbid(f"only-for:{id}", "min", self._is_any(spec.only_for), statement, "Remove it.")
        if spec.not_for:
            types = listing(map(words.name, spec.not_for), "or")
            statement = f"{{unit}} cannot have {name}: it is never for {types}."
            forbid(f"not-for:{id}", "max", self._is_any(spec.not_for), statement, "Remove it.")
        for other in spec.excludes:
            statement = f"{{unit}} cannot have both {name} and {words.name(other)}."
            rule = "excludes:" + ":".join(sorted((id, other)))
            forbid(rule, "max", words.meaning(other, UNIT), statement, "Give up one of them.")
        for needed in spec.requires:
            with self.report.at(*trail, "requires", needed):
                spoken = re.sub(
                    r"[^\W\d][\w-]*", lambda w: words.name(w[0]) if w[0] in words.names else w[0], needed
                )
                statement = f"{{unit}} cannot have {name} without {spoken}."
                remedy = f"Take that, or remove {name}."
                forbid(f"requires:{id}:{needed}", "min", words.amount(needed), statement, remedy)
        return limits


def _sides(least: str | None, most: str | None) -> Iterator[tuple[Literal["min", "max"], str]]:
    if least and least != "0" and not is_dash(least):
        yield "min", least
    if most and slug(most) not in ("any", "none", "unlimited") and not is_dash(most):
        yield "max", most


def _as_factor(text: str) -> str:
    """In a factor, 1/2 can only be a half, and ×2 can only be 2."""
    if is_dash(text):
        return "1"
    return re.sub(r"^(\d+ ?/ ?\d+)$", r"(\1)", re.sub(r"^[x×] ?(?=\d)|(?<=\d) ?[x×]$", "", text))

"""Builds a game's turn at the table, and checks every name in it."""

from collections.abc import Mapping, Sequence
from typing import Literal

from armybuilder.rules import Game, InputError, Setting
from armybuilder.rules.model.doubts import Doubt
from armybuilder.rules.model.duel import DISTANCE, ONE, ZERO, Expression, Script
from armybuilder.rules.model.terms import Term
from armybuilder.rules.model.turn import (
    BUILT_IN,
    FAULTY_TURN,
    NEXT,
    WEAPON,
    WITH,
    Ask,
    CounterRule,
    OrderRule,
    OrderTest,
    Requirement,
    TurnPhase,
    TurnRules,
    TurnStep,
)
from armybuilder.rules.words import title
from armybuilder.storage.catalog.report import Report
from armybuilder.storage.catalog.specs.turn import (
    AskSpec,
    CounterSpec,
    NeedSpec,
    OrderSpec,
    OrderTestSpec,
    PhaseSpec,
    TurnSpec,
    TurnStepSpec,
)

from .dice_formulas import DiceFormulas
from .script import known
from .turn_formulas import TurnFormulas

_RESERVED = (NEXT, WEAPON, WITH, "unit", "dice", "referee", "at", "left", "note", "winner")
_ANY_DISTANCE = Setting(DISTANCE, "Distance", "decimal", min=0, max=1000, suffix='"')

Place = Literal["order", "phase", "loss"]  # where steps stand, which decides whom they can be for


def build_turn(spec: TurnSpec, game: Game, dice: DiceFormulas, report: Report) -> TurnRules | None:
    """A faulty turn is left out, with a doubt for each fault: lists and odds do not rest on it."""
    earlier, turn = len(report.errors), None
    with report.at("turn"):
        turn = TurnBuilder(spec, game, dice, report).build()
    faults, report.errors[earlier:] = report.errors[earlier:], []
    for fault in faults:
        cause = f"{fault.cause} No battle can be played at the table until that is corrected."
        report.doubts[Doubt(cause, FAULTY_TURN, fault.file, fault.line)] = None
    return None if faults else turn


class TurnBuilder:
    """`game` has its duel. The turn's formulas may name all that those of the `dice` may."""

    def __init__(self, spec: TurnSpec, game: Game, dice: DiceFormulas, report: Report) -> None:
        assert game.duel
        self.spec, self.game, self.duel, self.report = spec, game, game.duel, report
        self.terms: dict[str, Term] = {
            **game.stats, **game.settings, **self.duel.settings, **self.duel.conditions
        }  # fmt: skip
        self.script = self.duel.dice if isinstance(self.duel.dice, Script) else None
        states = [result.becomes for result in self.script.morale_results] if self.script else []
        own = {**self._terms(spec.counters, "counters"), **self._terms(spec.shared, "shared")}
        limited = [id for id, trait in game.traits.items() if trait.limited]
        self.settable = {*own, *self.duel.conditions, *states, *limited}
        self.own = own
        words = frozenset({*dice.names, *states, *BUILT_IN})
        of_units = [id for id, counter in spec.counters.items() if counter.units]
        self.bare = TurnFormulas(report, words, spec.orders, self.terms, dice, of_units=of_units).knowing(own)
        self.asks = {id: self._asks(id, order) for id, order in spec.orders.items()}
        self.formulas = self.bare.knowing({}, spec.values)

    def build(self) -> TurnRules:
        spec, formulas = self.spec, self.formulas
        every_ask = {id: term for asks in self.asks.values() for id, term in asks.items()}
        values: dict[str, Expression] = {}
        for id, text in spec.values.items():  # each may name those above it, so none depends on itself
            if id in self.bare.names or id in every_ask:
                self.report.fault(("turn", "values", id), _taken(id))
            values[id] = self.bare.knowing(every_ask, values).formula(text, "values", id)
        for id in spec.counters.keys() & spec.shared.keys():
            self.report.fault(("turn", "shared", id), _taken(id))
        tests = {}
        for id, test in spec.tests.items():
            with self.report.at("turn", "tests", id):
                tests[id] = self._test(id, test, formulas.under("tests", id).knowing(self._always_asked(id)))
            if all(order.test != id for order in spec.orders.values()):
                self.report.unused(("turn", "tests", id), "no order takes this test.")
        if not spec.phases or not spec.orders:
            raise InputError("A turn needs at least one of its “phases”, and one of its “orders”.")
        return TurnRules(
            tuple(self._phase(id, phase) for id, phase in spec.phases.items()),
            {id: self._order(id, order, tests) for id, order in spec.orders.items()},
            name=spec.name,
            lead_alternates=spec.lead == "alternates",
            counters=self._counters(spec.counters, "counters"),
            shared=self._counters(spec.shared, "shared"),
            values=values,
            dice=self._dice(spec.dice, formulas.knowing(every_ask)),
            after_loss=self._steps(spec.after_loss, formulas.under("after-loss"), "loss"),
            reads=frozenset(formulas.read),
        )

    def _terms(self, specs: Mapping[str, AskSpec], *trail: str) -> dict[str, Setting]:
        """One that has the id of a stat, setting or condition is like it, but for what it says itself."""
        terms = {}
        for id, spec in specs.items():
            with self.report.at("turn", *trail, id):
                if id in _RESERVED or id in BUILT_IN:
                    raise InputError(_taken(id))
                like = self.terms.get(id, _ANY_DISTANCE if id == DISTANCE else None)
                terms[id] = _like(like, spec).build(Setting, id)
        return terms

    def _counters(self, specs: Mapping[str, CounterSpec], section: str) -> dict[str, CounterRule]:
        counters = {}
        for id, spec in specs.items():
            if id in self.own:
                if spec.expires == "gradually" and self.own[id].type != "number":
                    cause = "Only a whole number can expire gradually."
                    self.report.fault(("turn", section, id, "expires"), cause)
                if spec.units and section == "shared":
                    self.report.fault(("turn", section, id, "units"), "Only a unit's counter can hold units.")
                when = self.formulas.formula(spec.when, section, id, "when")
                counters[id] = CounterRule(self.own[id], when, spec.expires, spec.units)
        return counters

    def _asks(self, id: str, spec: OrderSpec) -> dict[str, Setting]:
        specs = dict(spec.asks)
        if spec.range:
            specs.setdefault(DISTANCE, AskSpec.model_construct())
        for word in specs.keys() & self.spec.orders.keys():
            self.report.fault(("turn", "orders", id, "asks", word), _taken(word))
        return self._terms(specs, "orders", id, "asks")

    def _dice(
        self, given: Mapping[str, str], formulas: TurnFormulas, key: str = "dice"
    ) -> dict[str, Expression]:
        if self.script:  # what dice in Python read is checked as a battle begins
            reads = {*dict(self.script.labels), *self.duel.settings}
            for id in given:
                with self.report.at(*formulas.trail, key, id):
                    known(id, "value that the dice read, called", reads)
        return formulas.values(given, key)

    def _phase(self, id: str, spec: PhaseSpec) -> TurnPhase:
        formulas = self.formulas.under("phases", id)
        if spec.by == "rank" and not spec.rank:
            self.report.fault((*formulas.trail, "by"), "A phase by rank needs a “rank”.")
        return TurnPhase(
            id,
            spec.name or title(id),
            text=spec.text,
            when=formulas.formula(spec.when, "when"),
            by=spec.by,
            skip=spec.skip,
            rank=formulas.optional(spec.rank, "rank", rolled=False),
            steps=self._steps(spec.do, formulas.under("do"), "phase"),
        )

    def _always_asked(self, test: str) -> dict[str, Setting]:
        """What every order that takes this test asks, which the test may therefore name."""
        takers = [self.asks[id] for id, order in self.spec.orders.items() if order.test == test]
        return {
            id: term for asks in takers[:1] for id, term in asks.items() if all(id in each for each in takers)
        }

    def _test(self, id: str, spec: OrderTestSpec, formulas: TurnFormulas) -> OrderTest:
        ways: dict[Literal["at-least", "at-most", "beats"], str | None] = {
            "at-least": spec.at_least, "at-most": spec.at_most, "beats": spec.beats
        }  # fmt: skip
        given = [(kind, text) for kind, text in ways.items() if text is not None]
        if len(given) != 1:
            raise InputError("A test needs exactly one of “at-least”, “at-most” and “beats”.")
        kind, text = given[0]
        return OrderTest(
            spec.name or title(id),
            roll=formulas.formula(spec.roll, "roll", rolled=True),
            kind=kind,
            target=formulas.formula(text, kind, rolled=kind == "beats"),
            needs=_needs(spec.needs, formulas),
            steps=self._steps(spec.do, formulas.under("do"), "order"),
            otherwise=self._steps(spec.otherwise, formulas.under("otherwise"), "order"),
        )

    def _order(self, id: str, spec: OrderSpec, tests: Mapping[str, OrderTest]) -> OrderRule:
        """One that is an `ability` has the name, the reminder and the uses of the ability with its id."""
        formulas = self.formulas.under("orders", id).knowing(self.asks[id])
        self._check_order(id, spec, formulas.trail)
        ability = self.game.traits.get(id) if spec.ability else None
        when = formulas.formula(spec.when, "when")
        if ability:
            when = formulas.formula(id if when == ONE else f"{id} and ({when.text})", "when")
        elif spec.ability:
            self.report.unused(formulas.trail, "the game has no such ability, so no unit has the order.")
            when = ZERO
        needs = _needs(spec.needs, formulas)
        if spec.range:
            too_far = f"{{distance}} is too far: it reaches {{{spec.range}}}{self.asks[id][DISTANCE].suffix}."
            within = formulas.formula(f"distance <= ({spec.range})", "range")
            needs = (*needs, Requirement(within, formulas.sentence(too_far, "range")))
        plain = self.formulas.under("orders", id)
        return OrderRule(
            id,
            spec.name or (ability.name if ability else title(id)),
            text=spec.text or (ability.reminder if ability else ""),
            shows=formulas.sentence(spec.shows, "shows"),
            phases=tuple(spec.phase),
            when=when,
            reaction=spec.reaction,
            must=plain.formula(spec.must, "must"),
            takes="" if spec.often else spec.takes or id,
            split=spec.split,
            ends=spec.ends,
            repeats=spec.repeats,
            linked=formulas.formula(spec.linked, "linked"),
            target=spec.target,
            asks={word: self._ask(term, spec.asks.get(word), plain) for word, term in self.asks[id].items()},
            needs=needs,
            spend=({id: ONE} if ability and ability.limited else {}) | formulas.values(spec.spend, "spend"),
            say=formulas.sentence(spec.say, "say"),
            test=tests.get(spec.test),
            dice=self._dice(spec.dice, formulas),
            steps=self._steps(spec.do, formulas.under("do"), "order"),
            otherwise=self._steps(spec.otherwise, formulas.under("otherwise"), "order"),
        )

    def _ask(self, term: Setting, spec: AskSpec | None, formulas: TurnFormulas) -> Ask:
        """With no `spec` it is the distance for a `range`, which is checked only if it is typed."""
        if spec is None:
            return Ask(term)
        has_default = spec.default is not None or (term.id in self.terms and term.id != DISTANCE)
        required = term.type in ("number", "decimal") and not has_default
        return Ask(term, formulas.formula(spec.when, "asks", term.id, "when"), required)

    def _check_order(self, id: str, spec: OrderSpec, trail: tuple[str | int, ...]) -> None:
        with self.report.at(*trail, "phase"):
            for phase in spec.phase:
                known(phase, "phase", self.spec.phases)
        with self.report.at(*trail, "test"):
            if spec.test:
                known(spec.test, "test", self.spec.tests)
        with self.report.at(*trail, "spend"):
            for counter in spec.spend:
                known(counter, "counter", self.settable)
        steps = [*spec.do, *spec.otherwise]
        attacks = any(step.attack for step in steps)
        faults = {
            _taken(id): id in _RESERVED,
            "An order that attacks needs “target: enemy”.": attacks and spec.target != "enemy",
            "A step is for the target, so the order needs a “target”.": not spec.target
            and any(step.for_ == "target" for step in steps),
            "An order that must be given needs a “phase”.": spec.must != "0" and not spec.phase,
            "An order that ends a unit's part in a phase needs a “phase”.": spec.ends and not spec.phase,
        }
        for cause, holds in faults.items():
            if holds:
                self.report.fault(trail, cause)
        idle = {
            "otherwise": "the order has no test to fail." if spec.otherwise and not spec.test else "",
            "takes": "the order may be given often." if spec.takes and spec.often else "",
            "split": "the order makes no attack." if spec.split and not attacks else "",
            "dice": "the order makes no attack." if spec.dice and not attacks else "",
        }
        for key, why in idle.items():
            if why:
                self.report.unused((*trail, key), why)

    def _steps(
        self, specs: Sequence[TurnStepSpec], formulas: TurnFormulas, place: Place
    ) -> tuple[TurnStep, ...]:
        return tuple(self._step(spec, formulas.under(at), place) for at, spec in enumerate(specs))

    def _step(self, spec: TurnStepSpec, formulas: TurnFormulas, place: Place) -> TurnStep:
        with self.report.at(*formulas.trail, "set"):
            for id in spec.set:
                known(id, "counter", self.settable)
        with self.report.at(*formulas.trail, "tally"):
            if spec.tally:
                known(spec.tally, "counter", self.spec.counters)
        with self.report.at(*formulas.trail):
            self._check_step(spec, place)
        step = TurnStep(
            spec.name,
            spec.for_,
            when=formulas.formula(spec.when, "when"),
            roll=formulas.optional(spec.roll, "roll"),
            roll_off=formulas.optional(spec.roll_off, "roll-off"),
            sets=formulas.values(spec.set, "set"),
            say=formulas.sentence(spec.say, "say"),
            attack=spec.attack,
            together=formulas.formula(spec.together, "together"),
            tally=spec.tally,
            weapons=formulas.formula(spec.weapons, "weapons"),
            hits=self._dice(spec.hits, formulas, "hits"),
            heal=formulas.optional(spec.heal, "heal"),
            hurt=formulas.optional(spec.hurt, "hurt"),
        )
        of_attacks = {"together": step.together != ZERO, "weapons": step.weapons != ONE, "tally": step.tally}
        for key, given in of_attacks.items():
            if given and not step.attack:
                self.report.unused((*formulas.trail, key), "the step makes no attack.")
        return step

    def _check_step(self, spec: TurnStepSpec, place: Place) -> None:
        if spec.roll and spec.roll_off:
            raise InputError("A step has “roll” or “roll-off”, not both.")
        if spec.tally and spec.together != "0":
            raise InputError("A step has “tally” or “together”, not both.")
        if spec.attack and (place != "order" or spec.for_ != "unit"):
            raise InputError("Only the unit that is given an order can attack.")
        if place != "order" and spec.for_ == "target":
            raise InputError("Only an order has a target.")
        if place == "phase" and spec.for_ != "everyone":
            of_units = spec.heal or spec.hurt or spec.hits or spec.set.keys() - self.spec.shared.keys()
            if of_units or spec.for_ == "friends":
                raise InputError("A phase belongs to no one unit, so this step needs “for: everyone”.")


def _taken(id: str) -> str:
    return f"“{id}” means something else already. Give this another id."


def _like(term: Term | None, spec: AskSpec) -> AskSpec:
    if term is None:
        return spec
    keys = {key: getattr(term, key) for key in ("name", "type", "choices", "min", "max", "suffix", "origin")}
    if term.id != DISTANCE and term.default:
        keys["default"] = str(term.default)
    return spec.model_copy(update={key: keys[key] for key in keys.keys() - spec.model_fields_set})


def _needs(specs: Sequence[NeedSpec], formulas: TurnFormulas) -> tuple[Requirement, ...]:
    return tuple(
        Requirement(formulas.formula(need.that, "needs", at), formulas.sentence(need.else_, "needs", at))
        for at, need in enumerate(specs)
    )

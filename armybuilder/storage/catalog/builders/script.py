"""Builds the dice that a game writes in YAML: its attacks, healing and morale."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Literal

from armybuilder.rules import Game
from armybuilder.rules.errors import InputError, UnknownNameError
from armybuilder.rules.formulas.operators import multiply
from armybuilder.rules.model.duel import (
    ADVANCE,
    DISTANCE,
    ONE,
    OUT,
    ZERO,
    Action,
    Attack,
    Check,
    Critical,
    Expression,
    MoraleResult,
    Movement,
    Name,
    Phases,
    Script,
    Throw,
)
from armybuilder.rules.model.measures import Field, Formula, Query
from armybuilder.rules.words import did_you_mean, slug, title
from armybuilder.storage.catalog.specs.duel import (
    ActionSpec,
    AttackSpec,
    CriticalSpec,
    MoraleSpec,
    StepSpec,
)
from armybuilder.storage.yaml.source import Trail

from .checks import OF_THEIR_STEPS, CheckBuilder, keys_given
from .dice_formulas import DiceFormulas

MAX_STEPS = 12
NOW = ("left", "full", "first-round", "models-left")

_MODELS = ("models", "size", "members")  # what the stat that counts models is usually called
# The keys that only the rules for models with wounds can carry out.
_OF_MODELS = {"attacks-each", "each-point", "one-of", "either"}


def known(id: str, kind: str, among: Collection[str]) -> str:
    if id not in among:
        raise UnknownNameError(f"Unknown {kind} “{id}”.{did_you_mean(id, among)}", name=id)
    return id


class ScriptBuilder:
    """`weapon_tags` are the tags that only weapons have."""

    def __init__(self, formulas: DiceFormulas, game: Game, weapon_tags: Collection[str]) -> None:
        self.formulas, self.game, self.report, self.spec = formulas, game, formulas.report, formulas.spec
        self.weapon_tags = set(weapon_tags)
        self.weapon_stats = {"carried", *(id for id, stat in game.stats.items() if stat.of_weapon)}
        results = self.spec.morale.results if self.spec.morale else ()
        self.now = (*NOW, *(result.becomes for result in results if result.becomes != OUT))
        self.by_models = bool(
            self.spec.models
            or any(trait.modes for trait in game.traits.values())
            or any(keys_given(attack) & _OF_MODELS for attack in self.spec.attack)
            or any(keys_given(step) & OF_THEIR_STEPS for attack in self.spec.attack for step in attack.steps)
        )
        self.checks = CheckBuilder(formulas, self.by_models)

    def build(self) -> Script:
        spec, formulas, first = self.spec, self.formulas, self.spec.initiative
        if first and "order" in spec.model_fields_set:
            self.report.fault(("duel", "order"), "Give either “order” or “initiative”, not both.")
        strength, models = self._strength()
        script = Script(
            strength,
            models=models,
            attacks=tuple(
                self._attack(attack, ("duel", "attack", at)) for at, attack in enumerate(spec.attack)
            ),
            heal=self._heal(),
            morale=self.checks.build(spec.morale, "Morale", ("duel", "morale"), (*self.now, "lost"))
            if spec.morale
            else None,
            morale_results=self._results(spec.morale) if spec.morale else (),
            order=spec.order,
            initiative=formulas.throw(first.roll, ("duel", "initiative", "roll"), ("left", "full"))
            if first
            else None,
            ties_together=bool(first and first.ties == "together"),
            every_round=bool(first and first.every_round),
            by_models=self.by_models,
            phases=self._phases(),
            movement=self._movement(),
        )
        for name, trail in formulas.read:
            self._doubt_weapon_name(name, trail)
        for id in spec.whole_unit:
            with self.report.at("duel", "whole-unit", id):
                known(id, "name", formulas.names)
        read = {name.id for name, _ in formulas.read} | ({ADVANCE} if script.movement else set())
        return replace(
            script,
            labels=tuple((id, formulas.names.get(id) or title(id)) for id in sorted(read)),
            of_weapon=frozenset((self.weapon_stats | self.weapon_tags) & read),
            modifiers=frozenset(read - formulas.needed),
            stats=frozenset(read & self.game.stats.keys()),
            rolled=frozenset(
                id for id in read if id in self.game.stats and self.game.stats[id].type == "text"
            ),
            whole_unit=tuple(spec.whole_unit.items()),
            own_dice=tuple(formulas.dice.items()),
            symbols=tuple(formulas.symbols),
        )

    def _strength(self) -> tuple[Expression, Expression]:
        """A side's full strength, and how many models share it."""
        spec, read = self.spec, self.formulas.formula
        if spec.models:
            if spec.strength:
                self.report.fault(
                    ("duel", "strength"), "Give either “strength” or “models” and “wounds”, not both."
                )
            models, wounds = (
                read(spec.models, ("duel", "models")),
                read(spec.wounds or "1", ("duel", "wounds")),
            )
            return Expression.of("Wounds", Formula(multiply, (models.amount, wounds.amount))), models
        if spec.wounds:
            self.report.fault(("duel", "wounds"), "These are the wounds of each model, so give “models” too.")
        strength = read(spec.strength, ("duel", "strength"))
        counted = next((id for id in _MODELS if Name(id) in strength.names), None)
        return strength, Expression.of(counted, Query(Field("stat", counted))) if counted else ONE

    def _phases(self) -> Phases | None:
        spec = self.spec
        if not spec.phases:
            return None
        with self.report.at("duel", "phases"):
            setting = self.formulas.terms.get(known(spec.phases, "setting of the duel", spec.settings))
            if not (setting and setting.choices):
                raise InputError(f"“{spec.phases}” needs “choices”: the phases, in their order.")
            if not spec.models or any(attack.spend for attack in spec.attack):
                raise InputError("“phases” is for a duel that has “models”, and no attack with “spend”.")
            return Phases(spec.phases, tuple(setting.choices.items()))
        return None

    def _action(self, spec: ActionSpec, name: str, trail: Trail, amount: Throw, *more: str) -> Action:
        stock = [id for id, stat in self.game.stats.items() if stat.type == "number" and not stat.of_weapon]
        stock += [id for id, trait in self.game.traits.items() if trait.limited]
        for id in spec.spend:
            with self.report.at(*trail, "spend", id):
                self.formulas.read.append((Name(known(id, "stat or limited ability", stock)), trail))
        return Action(
            spec.name or name,
            when=self.formulas.formula(spec.when, (*trail, "when"), (*self.now, *more)),
            spend=tuple((id, 1 if count is None else count) for id, count in spec.spend.items()),
            amount=amount,
        )

    def _heal(self) -> Action | None:
        spec, trail = self.spec.heal, ("duel", "heal")
        if spec is None:
            return None
        return self._action(
            spec, "Heal", trail, self.formulas.throw(spec.amount, (*trail, "amount"), self.now)
        )

    def _movement(self) -> Movement | None:
        spec, trail = self.spec.movement, ("duel", "movement")
        if spec is None:
            return None
        distance = self.formulas.terms.get(DISTANCE) if DISTANCE in self.spec.settings else None
        if not (distance and distance.type in ("number", "decimal") and ADVANCE in self.spec.conditions):
            cause = (
                f"To move, a duel needs the setting “{DISTANCE}”, a number, and the condition “{ADVANCE}”."
            )
            self.report.fault(trail, cause)
            return None
        return Movement(
            speed=self.formulas.formula(spec.speed, (*trail, "speed")),
            reach=self.formulas.modifier(spec.reach, (*trail, "reach"), ()),
            charge=self.formulas.modifier(spec.charge, (*trail, "charge"), ()),
            suffix=distance.suffix,
        )

    def _results(self, spec: MoraleSpec) -> tuple[MoraleResult, ...]:
        results = []
        for at, result in enumerate(spec.results):
            trail = ("duel", "morale", "results", at)
            if result.becomes in self.formulas.names or result.becomes in NOW:
                self.report.fault(
                    trail, f"“{result.becomes}” means something else already. Give this another name."
                )
            if result.becomes == OUT and result.recovers:
                self.report.unused((*trail, "recovers"), "a side that is out never comes back.")
            when = self.formulas.formula(result.when, (*trail, "when"), (*self.now, "lost", "margin"))
            results.append(MoraleResult(result.becomes, when, result.recovers))
        return tuple(results)

    def _attack(self, spec: AttackSpec, trail: Trail) -> Attack:
        formulas, begun, words = self.formulas, len(self.formulas.read), (*self.now, "carried")
        if len(spec.steps) > MAX_STEPS:
            self.report.fault((*trail, "steps"), f"An attack may have at most {MAX_STEPS} steps.")
        if spec.attacks_each and "attacks" in spec.model_fields_set:
            self.report.fault((*trail, "attacks"), "Give either “attacks” or “attacks-each”, not both.")
        labels = [_label(step, at) for at, step in enumerate(spec.steps)]
        steps = [
            self._step(spec.steps, labels, at, (*trail, "steps", at), words) for at in range(len(labels))
        ]
        damage = formulas.throw(spec.damage, (*trail, "damage"), (*words, "margin"))
        critical = self._damage(spec.critical_damage, (*trail, "critical-damage"), (*words, "margin"))
        if critical and not (steps and steps[0].critical):
            cause = "Say what a critical is: give the first step a “critical”, such as 6."
            self.report.fault((*trail, "critical-damage"), cause)
        elif critical and self.by_models:
            steps[0] = replace(steps[0], on_critical=(*steps[0].on_critical, Critical(damage=critical)))
        action = self._action(spec, "Attack", trail, damage, "carried")
        key = "attacks-each" if spec.attacks_each else "attacks"
        ignoring = spec.each_point
        attack = Attack(
            **vars(action),
            attacks=formulas.throw(spec.attacks_each or spec.attacks, (*trail, key), words),
            steps=tuple(steps),
            critical=critical,
            for_each=bool(spec.attacks_each),
            spills=spec.excess == "spills" or not self.spec.models,
            each_point=self.checks.build(ignoring, "To ignore", (*trail, "each-point"), words)
            if ignoring
            else None,
            one_of=formulas.modifier(spec.one_of, (*trail, "one-of"), words),
            either=formulas.modifier(spec.either, (*trail, "either"), words),
        )
        read = {name.id for name, _ in formulas.read[begun:]}
        attack = replace(
            attack,
            by_weapon=attack.for_each or not self.weapon_stats.isdisjoint(read),
            tested=frozenset(name.id for name, at in formulas.read[begun:] if at != (*trail, key)),
        )
        self._check_attack(attack, spec, read, trail)
        return attack

    def _check_attack(self, attack: Attack, spec: AttackSpec, read: Collection[str], trail: Trail) -> None:
        steps = attack.steps
        if (attack.critical or "margin" in read) and (not steps or steps[0].save):
            self.report.fault(
                trail, "A margin or a critical comes from the first step, so the attacker must roll it."
            )
        if self.by_models:
            kinds = [2 if not step.pool else 1 for step in steps if step.save]
            if kinds != sorted(kinds) or any(not step.save for step in steps[len(steps) - len(kinds) :]):
                cause = (
                    "Among models with wounds the attacker's steps come first, then any save with a “pool”."
                )
                self.report.fault((*trail, "steps"), cause)
            if "margin" in read:
                self.report.fault(
                    trail, "Damage by “margin” cannot be dealt to “models” one at a time. Use “strength”."
                )
        elif (attack.critical or "margin" in read) and any(step.save and step.pool for step in steps):
            self.report.fault(
                trail, "A save with a “pool” cancels attacks that are all alike: no margin or critical."
            )
        if spec.excess == "lost" and not self.spec.models:
            self.report.fault(
                (*trail, "excess"),
                "For damage to be lost, give “models” and “wounds” in place of “strength”.",
            )
        counts_models = any(re.search(rf"\b{id}\b", slug(self.spec.strength)) for id in _MODELS)
        exceeds_one = attack.amount.dice != ZERO or attack.amount.plus.amount not in (0, 1)
        if counts_models and not spec.excess and exceeds_one:
            self.report.doubt(
                "With “strength”, one attack's damage goes on from model to model. If it should, say "
                "“excess: spills”. If not, give “models” and “wounds” in place of “strength”.",
                (*trail, "damage"),
            )
        tags = sorted(self.weapon_tags.intersection(read))
        if tags and not attack.by_weapon:
            self.report.doubt(
                f"“{tags[0]}” is a tag of weapons, but this attack is made with none, so it is always 0. "
                "Name a weapon's stat in the attack, or “carried”.",
                trail,
            )
        for key in sorted(keys_given(spec) & {"one-of", "either"}) if not attack.by_weapon else ():
            self.report.unused((*trail, key), "it chooses among weapons, and this attack is made with none.")

    def _damage(
        self, text: str | None, trail: Trail, words: Collection[str]
    ) -> Throw | Literal["most"] | None:
        if not text:
            return None
        return "most" if slug(text) == "most" else self.formulas.throw(text, trail, words)

    def _step(
        self, specs: Sequence[StepSpec], labels: Sequence[str], at: int, trail: Trail, words: Collection[str]
    ) -> Check:
        spec = specs[at]
        if spec.on_critical and (spec.save or not spec.critical):
            cause = "It is for a step of the attacker's that says what a “critical” is, such as 6."
            self.report.fault((*trail, "on-critical"), cause)
        if spec.lowest_first and not spec.save:
            self.report.unused((*trail, "lowest-first"), "it is for a save.")
        if spec.best_critical and len(spec.on_critical) < 2:
            self.report.unused(
                (*trail, "best-critical"), "it chooses among several effects of “on-critical”."
            )
        effects = (
            self._critical(effect, labels, at, (*trail, "on-critical", n), words)
            for n, effect in enumerate(spec.on_critical)
        )
        return replace(
            self.checks.build(spec, labels[at], trail, words),
            save=spec.save,
            pool=self.formulas.formula(spec.pool, (*trail, "pool"), words) if spec.pool else None,
            on_critical=tuple(effects),
            lowest_first=spec.lowest_first,
            best_critical=spec.best_critical,
        )

    def _critical(
        self, spec: CriticalSpec, labels: Sequence[str], step: int, trail: Trail, words: Collection[str]
    ) -> Critical:
        later = {slug(label): at for at, label in enumerate(labels) if at > step}
        skips = []
        for label in spec.skip:
            with self.report.at(*trail, "skip"):
                skips.append(later[known(label, "later step", later)])
        if not spec.model_fields_set - {"name", "when"}:
            self.report.doubt(
                "This critical does nothing. Give it “extra”, “skip”, “save” or “damage”.", trail
            )
        needed = set(self.formulas.needed)
        critical = Critical(
            spec.name,
            when=self.formulas.formula(spec.when, (*trail, "when"), words),
            extra=self.formulas.throw(spec.extra, (*trail, "extra"), words),
            skips=tuple(skips),
            save=self.formulas.formula(spec.save, (*trail, "save"), words),
            damage=self._damage(spec.damage, (*trail, "damage"), words),
            last=spec.last,
        )
        self.formulas.needed = needed  # a weapon that lacks a keyword simply has none
        return critical

    def _doubt_weapon_name(self, name: Name, trail: Trail) -> None:
        if name.id not in self.weapon_stats and name.id not in self.weapon_tags:
            return
        label = self.formulas.names.get(name.id, name.id)
        if trail[1] not in ("attack", "not-modelled") and trail[1:] != ("movement", "reach"):
            self.report.doubt(f"{label} belongs to a weapon, so only an attack can use it.", trail, "error")
        elif trail[1] == "attack" and self._means_the_target(name, trail):
            self.report.doubt(
                f"{label} belongs to a weapon, and the target of an attack uses none.", trail, "error"
            )

    def _means_the_target(self, name: Name, trail: Trail) -> bool:
        """In a save a weapon's stat can only be the attacker's, so there it needs no `enemy(…)`."""
        in_step = len(trail) > 4 and trail[3] == "steps"
        if "each-point" in trail or (in_step and self.spec.attack[int(trail[2])].steps[int(trail[4])].save):
            return False
        return name.of_enemy != (trail[-1] == "against")


def _label(step: StepSpec, at: int) -> str:
    if step.name or step.save:
        return step.name or "Save"
    return "To wound" if at else "To hit"

"""Builds the dice that a game writes in YAML: its attacks, their tests, and morale."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Literal

from armybuilder.rules import Game
from armybuilder.rules.errors import UnknownNameError
from armybuilder.rules.figures import read_number, read_printed, read_truth
from armybuilder.rules.formulas.operators import add, capped, multiply
from armybuilder.rules.model.dice import Die
from armybuilder.rules.model.duel import (
    ONE,
    OUT,
    ZERO,
    Action,
    Attack,
    Check,
    Critical,
    Expression,
    MoraleResult,
    Name,
    Script,
    Throw,
)
from armybuilder.rules.model.measures import Field, Formula, Query, work_out
from armybuilder.rules.words import Value, did_you_mean, listing, slug, title
from armybuilder.storage.catalog.specs.duel import (
    ActionSpec,
    AttackSpec,
    CheckSpec,
    CriticalSpec,
    MoraleSpec,
    StepSpec,
)
from armybuilder.storage.yaml.source import Trail

from .dice_formulas import DiceFormulas

MAX_STEPS = 12
NOW = ("left", "full", "first-round", "models-left")

_UNCAPPED = 10**6
_MODELS = ("models", "size", "members")  # what the stat that counts models is usually called
# The keys that only the rules for models with wounds can carry out.
_OF_MODELS = {"attacks-each", "each-point", "one-of", "either"}
_OF_THEIR_STEPS = {"on-critical", "successes", "or-unmodified", "lowest-first"}

Kind = Literal["at-least", "at-most", "against", "successes"]


def known(id: str, kind: str, among: Collection[str]) -> str:
    if id not in among:
        raise UnknownNameError(f"Unknown {kind} “{id}”.{did_you_mean(id, among)}", name=id)
    return id


def _given(spec: CheckSpec | ActionSpec) -> set[str]:
    return {key.replace("_", "-") for key in spec.model_fields_set}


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
            or any(_given(attack) & _OF_MODELS for attack in self.spec.attack)
            or any(_given(step) & _OF_THEIR_STEPS for attack in self.spec.attack for step in attack.steps)
        )

    def fault(self, trail: Trail, cause: str) -> None:
        self.report.add(self.report.locate(trail, cause))

    def build(self) -> Script:
        spec, formulas, first = self.spec, self.formulas, self.spec.initiative
        if first and "order" in spec.model_fields_set:
            self.fault(("duel", "order"), "Give either “order” or “initiative”, not both.")
        strength, models = self._strength()
        script = Script(
            strength,
            models=models,
            attacks=tuple(
                self._attack(attack, ("duel", "attack", at)) for at, attack in enumerate(spec.attack)
            ),
            heal=self._heal(),
            morale=self.check(spec.morale, "Morale", ("duel", "morale"), (*self.now, "lost"))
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
        )
        for name, trail in formulas.read:
            self._doubt_weapon_name(name, trail)
        for id in spec.whole_unit:
            with self.report.at("duel", "whole-unit", id):
                known(id, "name", formulas.names)
        read = {name.id for name, _ in formulas.read}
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
                self.fault(("duel", "strength"), "Give either “strength” or “models” and “wounds”, not both.")
            models, wounds = (
                read(spec.models, ("duel", "models")),
                read(spec.wounds or "1", ("duel", "wounds")),
            )
            return Expression.of("Wounds", Formula(multiply, (models.amount, wounds.amount))), models
        if spec.wounds:
            self.fault(("duel", "wounds"), "These are the wounds of each model, so give “models” too.")
        strength = read(spec.strength, ("duel", "strength"))
        counted = next((id for id in _MODELS if Name(id) in strength.names), None)
        return strength, Expression.of(counted, Query(Field("stat", counted))) if counted else ONE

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

    def _results(self, spec: MoraleSpec) -> tuple[MoraleResult, ...]:
        results = []
        for at, result in enumerate(spec.results):
            trail = ("duel", "morale", "results", at)
            if result.becomes in self.formulas.names or result.becomes in NOW:
                self.fault(trail, f"“{result.becomes}” means something else already. Give this another name.")
            if result.becomes == OUT and result.recovers:
                self.report.unused((*trail, "recovers"), "a side that is out never comes back.")
            when = self.formulas.formula(result.when, (*trail, "when"), (*self.now, "lost", "margin"))
            results.append(MoraleResult(result.becomes, when, result.recovers))
        return tuple(results)

    def _attack(self, spec: AttackSpec, trail: Trail) -> Attack:
        formulas, begun, words = self.formulas, len(self.formulas.read), (*self.now, "carried")
        if len(spec.steps) > MAX_STEPS:
            self.fault((*trail, "steps"), f"An attack may have at most {MAX_STEPS} steps.")
        if spec.attacks_each and "attacks" in spec.model_fields_set:
            self.fault((*trail, "attacks"), "Give either “attacks” or “attacks-each”, not both.")
        labels = [_label(step, at) for at, step in enumerate(spec.steps)]
        steps = [
            self._step(spec.steps, labels, at, (*trail, "steps", at), words) for at in range(len(labels))
        ]
        damage = formulas.throw(spec.damage, (*trail, "damage"), (*words, "margin"))
        critical = self._damage(spec.critical_damage, (*trail, "critical-damage"), (*words, "margin"))
        if critical and not (steps and steps[0].critical):
            cause = "Say what a critical is: give the first step a “critical”, such as 6."
            self.fault((*trail, "critical-damage"), cause)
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
            each_point=self.check(ignoring, "To ignore", (*trail, "each-point"), words) if ignoring else None,
            one_of=formulas.modifier(spec.one_of, (*trail, "one-of"), words),
            either=formulas.modifier(spec.either, (*trail, "either"), words),
        )
        read = {name.id for name, _ in formulas.read[begun:]}
        attack = replace(attack, by_weapon=attack.for_each or not self.weapon_stats.isdisjoint(read))
        self._check_attack(attack, spec, read, trail)
        return attack

    def _check_attack(self, attack: Attack, spec: AttackSpec, read: Collection[str], trail: Trail) -> None:
        steps = attack.steps
        if (attack.critical or "margin" in read) and (not steps or steps[0].save):
            self.fault(
                trail, "A margin or a critical comes from the first step, so the attacker must roll it."
            )
        if self.by_models:
            kinds = [2 if not step.pool else 1 for step in steps if step.save]
            if kinds != sorted(kinds) or any(not step.save for step in steps[len(steps) - len(kinds) :]):
                cause = (
                    "Among models with wounds the attacker's steps come first, then any save with a “pool”."
                )
                self.fault((*trail, "steps"), cause)
            if "margin" in read:
                self.fault(
                    trail, "Damage by “margin” cannot be dealt to “models” one at a time. Use “strength”."
                )
        elif (attack.critical or "margin" in read) and any(step.save and step.pool for step in steps):
            self.fault(
                trail, "A save with a “pool” cancels attacks that are all alike: no margin or critical."
            )
        if spec.excess == "lost" and not self.spec.models:
            self.fault(
                (*trail, "excess"),
                "For damage to be lost, give “models” and “wounds” in place of “strength”.",
            )
        counts_models = any(re.search(rf"\b{id}\b", slug(self.spec.strength)) for id in _MODELS)
        if counts_models and not spec.excess and (attack.amount.dice != ZERO or attack.amount.plus != ONE):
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
        for key in sorted(_given(spec) & {"one-of", "either"}) if not attack.by_weapon else ():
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
            self.fault((*trail, "on-critical"), cause)
        if spec.lowest_first and not spec.save:
            self.report.unused((*trail, "lowest-first"), "it is for a save.")
        effects = (
            self._critical(effect, labels, at, (*trail, "on-critical", n), words)
            for n, effect in enumerate(spec.on_critical)
        )
        return replace(
            self.check(spec, labels[at], trail, words),
            save=spec.save,
            pool=self.formulas.formula(spec.pool, (*trail, "pool"), words) if spec.pool else None,
            on_critical=tuple(effects),
            lowest_first=spec.lowest_first,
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

    def check(self, spec: CheckSpec, name: str, trail: Trail, words: Collection[str]) -> Check:
        formulas = self.formulas
        throw = formulas.throw(spec.roll, (*trail, "roll"), words)
        has_symbols = _has_symbols(throw)
        shown = formulas.symbols if has_symbols else ("roll",)

        def optional(key: str, text: str | None, *more: str) -> Expression | None:
            return None if text is None else formulas.modifier(text, (*trail, key), (*words, *more))

        targets: dict[Kind, str | None] = {
            "at-least": spec.at_least,
            "at-most": spec.at_most,
            "against": spec.against,
            "successes": spec.successes,
        }
        given = [(kind, text) for kind, text in targets.items() if text is not None]
        if len(given) != 1:
            self.fault(trail, f"A test needs exactly one of {listing(f'“{kind}”' for kind in targets)}.")
        kind, text = given[0] if given else ("at-least", "0")
        if has_symbols != (kind == "successes"):
            self.fault(trail, "A die with symbols is rolled alone, and “successes” says which of them count.")
        if kind == "against":
            target = formulas.throw(text, (*trail, kind), words)
        else:
            target = Throw(formulas.formula(text, (*trail, kind), (*words, *(shown if has_symbols else ()))))
        check = Check(
            spec.name or name,
            replace(throw, plus=self._modified(throw.plus, spec, trail, words)),
            target,
            kind,
            when=optional("when", spec.when) or ONE,
            re_roll=optional("re-roll", spec.re_roll, *shown) or ZERO,
            re_roll_passes=optional("re-roll-passes", spec.re_roll_passes, *shown) or ZERO,
            critical=optional("critical", spec.critical, *(shown if has_symbols else ())),
            fumble=optional("fumble", spec.fumble),
            unmodified=optional("or-unmodified", spec.or_unmodified),
        )
        self._check_test(check, spec, trail)
        return check

    def _modified(
        self, plus: Expression, spec: CheckSpec, trail: Trail, words: Collection[str]
    ) -> Expression:
        if not spec.modifier:
            if spec.cap:
                self.report.unused((*trail, "cap"), "there is no “modifier” for it to bound.")
            return plus
        modifier = self.formulas.modifier(spec.modifier, (*trail, "modifier"), words).amount
        if spec.cap:
            cap = read_number(spec.cap.removeprefix("±").removeprefix("+/-"))
            if cap is None:
                self.fault((*trail, "cap"), f"“cap” must be such as ±1, +1 or -1, not “{spec.cap}”.")
            else:
                only_up = spec.cap.startswith("+") and not spec.cap.startswith("+/-")
                least, most = (cap, _UNCAPPED) if cap < 0 else (-_UNCAPPED if only_up else -cap, cap)
                modifier = Formula(capped, (modifier, least, most))
        return Expression.of(f"{plus.text} + {spec.modifier}", Formula(add, (plus.amount, modifier)))

    def _check_test(self, check: Check, spec: CheckSpec, trail: Trail) -> None:
        """For what is a formula all right, but was surely meant as a rulebook would mean it."""
        doubt = self.report.doubt
        if read_printed(spec.roll):
            doubt(
                f"“{spec.roll}” has no dice, so it always gives the same. Write “roll: d6, at-least: 4”.",
                (*trail, "roll"),
            )
        for key, text in (("re-roll", spec.re_roll), ("re-roll-passes", spec.re_roll_passes)):
            if face := re.fullmatch(r"([1-9]\d*)'?s?", text):
                cause = (
                    f"“{text}” re-rolls every die. For just that face, write “roll = {face[1]}”; else “yes”."
                )
                doubt(cause, (*trail, key))
        for key, typed in (("critical", spec.critical), ("fumble", spec.fumble)):
            if (
                typed
                and typed.isalpha()
                and typed not in self.formulas.names
                and read_truth(typed) is not None
            ):
                doubt(
                    f"“{key}” takes what the dice must show, such as 6 or 1, not “{typed}”.",
                    (*trail, key),
                    "error",
                )
        if _re_rolls_only_the_best(check):
            cause = "“re-roll” rolls failures again, and these dice show a pass. Use “re-roll-passes”."
            doubt(cause, (*trail, "re-roll"))
        in_attack = trail[1] == "attack"
        for key in sorted(_given(spec) & _OF_THEIR_STEPS) if not in_attack else ():
            self.fault((*trail, key), f"“{key}” is only for the steps of an attack.")
        sees_dice = {"critical", "fumble", "or-unmodified"} & _given(spec) or Name(
            "roll"
        ) in check.re_roll.names
        if in_attack and self.by_models and check.kind == "against" and sees_dice:
            self.fault(
                trail, "Among models with wounds, a roll “against” another has no critical, fumble or “roll”."
            )
        for key in (
            sorted({"fumble", "or-unmodified", "modifier"} & _given(spec))
            if check.kind == "successes"
            else ()
        ):
            self.report.unused((*trail, key), "a die with symbols has no number.")

    def _doubt_weapon_name(self, name: Name, trail: Trail) -> None:
        if name.id not in self.weapon_stats and name.id not in self.weapon_tags:
            return
        label = self.formulas.names.get(name.id, name.id)
        if trail[1] not in ("attack", "not-modelled"):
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


def _has_symbols(throw: Throw) -> bool:
    dice = throw.dice.amount
    is_one_die = isinstance(dice, Formula) and isinstance(dice.function, Die) and dice.arguments == (1,)
    return is_one_die and bool(dice.function.symbols) and throw.plus == ZERO  # type: ignore[union-attr]


def _re_rolls_only_the_best(check: Check) -> bool:
    """Whether it asks to re-roll the best that the dice can show, but not the worst."""
    dice = check.throw.dice.amount
    if Name("roll") not in check.re_roll.names or not isinstance(dice, Formula):
        return False
    die, count = dice.function, dice.arguments[0]
    if not (isinstance(die, Die) and die.is_plain and isinstance(count, int)):
        return False
    worst, best = sorted((count, count * die.sides), reverse=check.kind == "at-most")

    def asked(shown: int) -> Value:
        return work_out(check.re_roll.amount, lambda query: shown if query.field.key == "roll" else 1)

    try:
        return bool(asked(best) and not asked(worst))
    except ArithmeticError:
        return False

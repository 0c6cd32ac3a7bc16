"""Builds one test of the dice, such as a roll to hit, a save or a test of morale."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Literal

from armybuilder.rules.figures import read_number, read_printed, read_truth
from armybuilder.rules.formulas.operators import add, capped
from armybuilder.rules.model.dice import Die
from armybuilder.rules.model.duel import (
    ONE,
    ZERO,
    Check,
    Expression,
    Name,
    Throw,
)
from armybuilder.rules.model.measures import Formula, work_out
from armybuilder.rules.words import Value, listing
from armybuilder.storage.catalog.specs.duel import (
    ActionSpec,
    CheckSpec,
)
from armybuilder.storage.yaml.source import Trail

from .dice_formulas import DiceFormulas

# The keys that only the rules for models with wounds can carry out.
OF_THEIR_STEPS = {"on-critical", "successes", "or-unmodified", "lowest-first"}
_UNCAPPED = 10**6

Kind = Literal["at-least", "at-most", "against", "successes"]


def keys_given(spec: CheckSpec | ActionSpec) -> set[str]:
    return {key.replace("_", "-") for key in spec.model_fields_set}


class CheckBuilder:
    def __init__(self, formulas: DiceFormulas, by_models: bool) -> None:
        self.formulas, self.report, self.by_models = formulas, formulas.report, by_models

    def build(self, spec: CheckSpec, name: str, trail: Trail, words: Collection[str]) -> Check:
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
            self.report.fault(
                trail, f"A test needs exactly one of {listing(f'“{kind}”' for kind in targets)}."
            )
        kind, text = given[0] if given else ("at-least", "0")
        if has_symbols != (kind == "successes"):
            self.report.fault(
                trail, "A die with symbols is rolled alone, and “successes” says which of them count."
            )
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
                self.report.fault((*trail, "cap"), f"“cap” must be such as ±1, +1 or -1, not “{spec.cap}”.")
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
        for key in sorted(keys_given(spec) & OF_THEIR_STEPS) if not in_attack else ():
            self.report.fault((*trail, key), f"“{key}” is only for the steps of an attack.")
        sees_dice = {"critical", "fumble", "or-unmodified"} & keys_given(spec) or Name(
            "roll"
        ) in check.re_roll.names
        if in_attack and self.by_models and check.kind == "against" and sees_dice:
            self.report.fault(
                trail, "Among models with wounds, a roll “against” another has no critical, fumble or “roll”."
            )
        for key in (
            sorted({"fumble", "or-unmodified", "modifier"} & keys_given(spec))
            if check.kind == "successes"
            else ()
        ):
            self.report.unused((*trail, key), "a die with symbols has no number.")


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

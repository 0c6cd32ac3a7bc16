"""Doubts about dice that are well formed, but probably not what their author meant.

Each is a guess at intent, so each says how to write the unusual thing on purpose.
"""

import re
from collections.abc import Set
from contextlib import suppress
from typing import TypeVar

from armybuilder.rules import InputError
from armybuilder.rules.figures import read_printed
from armybuilder.rules.formulas.rolls import doubt_about_roll, read_roll
from armybuilder.rules.model.duel import OUT, Attack, BattleRules, Check, Expression, Name
from armybuilder.rules.model.measures import work_out
from armybuilder.rules.words import show, slug
from armybuilder.storage.catalog.specs.duel import CheckSpec, StepSpec
from armybuilder.storage.yaml.source import Trail

from .certainties import CertaintySlips
from .dice_formulas import Mention
from .directions import DirectionSlips
from .headcounts import HeadcountSlips
from .misspellings import times_named
from .slip_check import SAVING_STATS, SlipCheck, added
from .strengths import StrengthSlips
from .vocabulary import TypedStat

# What rulebooks call the things that protect a unit, and the rolls that it makes against an attack.
_DEFENCES = {
    *("toughness", "resilience", "defense", "defence", "evasion", "dodge"),
    *("armor", "armour", "save", "ward", "cover", "in-cover"),
}
_SAVES = {"save", "saves", "saving"}
_LIKE_SAVES = {"armor", "armour", "block", "dodge", "evade", "parry", "ward", "defense", "defence"}

_OF_A_ROLL = ("roll", "modifier", "at-least", "at-most", "against", "damage")
_MARGINS = range(1, 201)  # by which a test of morale might be failed

CheckT = TypeVar("CheckT", bound=SlipCheck)


class SlipFinder(SlipCheck):
    def find(self, battle: BattleRules) -> None:
        for typed in self.typed():
            self._doubt_roll(typed)
        for at, (attack, spec) in enumerate(zip(self.script.attacks, self.spec.attack, strict=True)):
            trail = ("duel", "attack", at)
            self._doubt_sides((*trail, "damage"), target_rolls=False)
            self._doubt_sides((*trail, "each-point"), target_rolls=True)
            ignoring = attack.each_point
            if ignoring and self._doubt_test(ignoring, spec.each_point, (*trail, "each-point")):
                self.check(CertaintySlips).doubt_save_of_zero(ignoring)
            for n, (step, written) in enumerate(zip(attack.steps, spec.steps, strict=True)):
                self._doubt_step(attack, step, written, (*trail, "steps", n))
        self._doubt_test(self.script.morale, self.spec.morale, ("duel", "morale"))
        if self.spec.battle:
            self._doubt_test(battle.panic, self.spec.battle.panic, ("duel", "battle", "panic"))
        self.check(HeadcountSlips).find()
        self.check(StrengthSlips).find()
        self._doubt_results()

    def check(self, kind: type[CheckT]) -> CheckT:
        return kind(self.whole, self.game, self.script, self.formulas, self.words)

    def _doubt_test(self, test: Check | None, spec: CheckSpec | None, trail: Trail) -> bool:
        """Says whether it runs the right way. If not, advice about its signs would only hide that."""
        directions = self.check(DirectionSlips)
        if not test or not spec or directions.doubt_comparison(test, trail):
            return False
        directions.doubt_bonuses(test)
        self.check(CertaintySlips).doubt_faces(test, spec, trail)
        return True

    def _doubt_roll(self, typed: TypedStat) -> None:
        if typed.id not in self.script.rolled:
            return
        self.doubt(doubt_about_roll(typed.text), typed.trail)
        if typed.id in self.formulas.rolled and "set" in typed.trail:  # a profile's own is an error
            try:
                read_roll(self.game.stats[typed.id].name, typed.text, self.script.own_dice)
            except InputError as error:
                self.doubt(error.cause, typed.trail)

    # Who rolls, and whose stats count

    def _doubt_step(self, attack: Attack, step: Check, spec: StepSpec, trail: Trail) -> None:
        runs_rightly = self._doubt_test(step, spec, trail)
        is_unsaid = not step.save and "save" not in spec.model_fields_set
        if is_unsaid and (cause := self._doubt_about_roller(step, spec, trail)):
            self.doubt(cause, (*trail, "save"))
        else:
            self._doubt_sides(trail, target_rolls=step.save)
            if runs_rightly:
                self.check(DirectionSlips).doubt_cover(step, trail, target_rolls=step.save)
        if step.save and runs_rightly:
            self._doubt_signs(step, spec)
            self.check(CertaintySlips).doubt_save_of_zero(step)
        saves_are_high = all(save.kind == "at-least" for save in attack.steps if save.save)
        for at, effect in enumerate(spec.on_critical):
            if saves_are_high and effect.save.isdecimal() and int(effect.save):
                self.doubt(
                    f"This is added to the target's saves, so a critical is easier to save. Did you mean "
                    f"-{effect.save}? If not, write +{effect.save}.",
                    (*trail, "on-critical", at, "save"),
                )

    def _doubt_about_roller(self, step: Check, spec: StepSpec, trail: Trail) -> str:
        """For a step of the attacker's that has the name or the shape of a save."""
        armor = self._armor_saved_on(step, trail)
        if not (armor or self._sounds_like_save(step)):
            return ""
        remedy, otherwise = "add “save: yes” (“A save, by the target”)", "say “save: no”"
        for name in sorted(step.target.plus.names):
            if name.of_enemy and self._is_defence(name.id):
                remedy += f", and write “{name.id}” for “enemy({name.id})”"
        if not armor:
            otherwise += ", or rename it"
        elif not armor.of_enemy:
            otherwise += f", and write “enemy({armor.id})” for the target's {self.formulas.names[armor.id]}"
        called = f"“{spec.name}”" if spec.name else "This step"
        return (
            f"{called} is rolled by the attacker, and a pass lets the attack through. "
            f"If the target rolls it, {remedy}. If not, {otherwise}."
        )

    def _armor_saved_on(self, step: Check, trail: Trail) -> Name | None:
        """The armor that the step is rolled against, if it is used as a save would use it."""
        mentions = [
            mention
            for mention in self.formulas.mentions
            if mention.used[:-1] == trail and self._is_defence(mention.name.id, SAVING_STATS)
        ]
        names = {mention.name for mention in mentions}
        armor = min(names & step.target.plus.names, default=None)
        if step.kind not in ("at-least", "at-most") or any(m.bracketed for m in mentions):
            return None
        if not armor or armor.id not in self.game.stats or Name(armor.id, not armor.of_enemy) in names:
            return None
        if not armor.of_enemy:
            return armor
        # An attacker may well roll to beat armor, but not armor of "4+", nor with its own piercing taken off.
        is_pierced = any(
            sign < 0 and not name.of_enemy and name.id in self.script.stats
            for name, sign in added(step.throw.plus.amount, 1)
        )
        is_a_roll = self.game.stats[armor.id].suffix == "+"
        follows_a_hit = trail[-1] != 0
        return armor if step.kind == "at-least" and follows_a_hit and (is_pierced or is_a_roll) else None

    def _sounds_like_save(self, step: Check) -> bool:
        words, target = slug(step.name).split("-"), step.target.plus.names
        names = target | step.throw.plus.names | step.throw.dice.names
        asks_enemy = step.kind == "against" or any(name.of_enemy for name in names)
        if _SAVES.intersection(words):  # "Failed save" or "Beat its save" may rightly be the attacker's
            return not asks_enemy or (len(words) == 1 and step.kind == "at-least")
        of_unit = self.script.stats - self.script.of_weapon
        if words[-1] not in _LIKE_SAVES or not any(name.id in of_unit for name in target):
            return False
        return not asks_enemy or (len(words) == 1 and step.kind == "at-least")

    def _doubt_sides(self, trail: Trail, target_rolls: bool) -> None:
        """For the attacker's defence, in a roll or a value's line that never looks at the target's."""

        def is_targets(mention: Mention) -> bool:
            return (mention.name.of_enemy != target_rolls) != (mention.used[-1] == "against")

        mentions = [
            mention
            for mention in self.formulas.mentions
            if trail in (mention.used, mention.used[:-1]) and mention.used[-1] in _OF_A_ROLL
        ]
        of_target = [mention for mention in mentions if is_targets(mention)]
        for mention in mentions:
            id = mention.name.id
            beside = (other for other in of_target if not mention.in_line or other.written == mention.written)
            if any(other.name.id == id for other in beside) or mention.bracketed or not self._is_defence(id):
                continue
            bare, of_enemy = id, f"enemy({id})"
            typed, meant = (of_enemy, bare) if mention.name.of_enemy else (bare, of_enemy)
            self.doubt(
                f"Here “{typed}” is the attacker's own {self.formulas.names[id]}. For the target's, write "
                f"“{meant}”. If you mean it, write “({typed})”.",
                mention.written,
            )

    def _is_defence(self, id: str, among: Set[str] = _DEFENCES) -> bool:
        of_a_side = id in self.spec.conditions or id in self.script.stats - self.script.of_weapon
        return of_a_side and self.is_called(id, among)

    def _doubt_signs(self, save: Check, spec: StepSpec) -> None:
        """Rulebooks print the same armor piercing as 2 and as -2."""
        if save.kind not in ("at-least", "at-most"):
            return
        helps = 1 if save.kind == "at-least" else -1
        signs = list(added(save.throw.plus.amount, helps))
        if len(save.target.plus.names) > 1:  # a stat alone is the number to reach, and no modifier
            signs += added(save.target.plus.amount, -helps)
        of_attacker = {n.id: sign for n, sign in signs if n.of_enemy or n.id in self.script.of_weapon}
        for typed in self.typed():
            printed = read_printed(typed.text) if typed.id in of_attacker else None
            if not printed or printed.number * of_attacker[typed.id] <= 0 or typed.text.startswith("+"):
                continue
            stat = self.game.stats[typed.id]
            if stat.type in ("number", "decimal") and typed.trail[-1] != "default":
                on_purpose = f"+{typed.text}" if printed.number > 0 else f"({typed.text})"
                flipped = _with_other_sign(typed.id, spec)
                in_the_save = f"write “{flipped}”" if flipped else f"change the sign of “{typed.id}”"
                self.doubt(
                    f"{stat.name} {show(printed.number)} makes the target's {save.name} easier. "
                    f"Did you mean {show(-printed.number)}? To keep {show(printed.number)} on the card, "
                    f"{in_the_save} in the save. If it should be easier, write “{on_purpose}”.",
                    typed.trail,
                )

    # Morale

    def _doubt_results(self) -> None:
        results, named_ids = self.script.morale_results, {name.id for name, _ in self.formulas.read}
        margins = set(_MARGINS)  # those for which no earlier result is sure to come
        for at, result in enumerate(results):
            trail = ("duel", "morale", "results", at)
            own = _margins_of(result.when)
            is_repeat = any(result.when.meaning == earlier.when.meaning for earlier in results[:at])
            if at and (is_repeat or not margins or (own and not own & margins)):
                self.doubt(
                    f"It never becomes “{result.becomes}” here: only the first result that holds counts, and "
                    "an earlier one always does. Move this one up, or narrow the earlier “when”.",
                    (*trail, "becomes"),
                )
            elif result.becomes not in (OUT, *named_ids) and not times_named(result.becomes, self.whole.turn):
                self.doubt(
                    f"Being “{result.becomes}” does nothing, as no formula names it. To remove the unit, "
                    f"write “{OUT}”. To stop it attacking, add “not {result.becomes}” to the attack's "
                    "“when” (“Only when”).",
                    (*trail, "becomes"),
                )
            margins -= own


def _with_other_sign(id: str, save: StepSpec) -> str:
    """The save's formula that adds or takes away the stat, rewritten to do the opposite."""
    sign = re.compile(rf"(?<!\w)[-−+](?=\s*(enemy\()?{re.escape(id)}(?![\w-]))", re.IGNORECASE)
    for text in (save.roll, save.modifier, save.at_least, save.at_most):
        flipped, count = sign.subn(lambda found: "-" if found[0] == "+" else "+", text or "")
        if count == 1:
            return flipped
    return ""


def _margins_of(when: Expression) -> set[int]:
    """Those at which it is sure to hold."""

    def holds(margin: int) -> bool:
        return bool(work_out(when.amount, lambda query: margin))

    with suppress(ArithmeticError):
        if when.names <= {Name("margin")}:
            return set(filter(holds, _MARGINS))
    return set()

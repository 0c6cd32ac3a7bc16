"""Doubts about dice that are well formed, but probably not what their author meant.

Each is a guess at intent, so each says how to write the unusual thing on purpose.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from armybuilder.rules import Game, InputError, evaluate_unit
from armybuilder.rules.figures import read_printed
from armybuilder.rules.formulas.operators import FUNCTIONS, SIGNS, add, capped, multiply, named, subtract
from armybuilder.rules.formulas.rolls import doubt_about_roll, read_roll
from armybuilder.rules.model.duel import OUT, Attack, Check, Expression, Name, Script
from armybuilder.rules.model.measures import Amount, Formula, Query, either, work_out
from armybuilder.rules.words import show, slug
from armybuilder.storage.catalog.specs.duel import AttackSpec, StepSpec
from armybuilder.storage.catalog.specs.game import GameSpec
from armybuilder.storage.yaml.source import Trail

from .dice_formulas import DiceFormulas, Mention
from .misspellings import times_named
from .vocabulary import TypedStat, Vocabulary

# What rulebooks call the things that protect a unit, and the rolls that it makes against an attack.
_DEFENCES = {
    *("toughness", "resilience", "defense", "defence", "evasion", "dodge"),
    *("armor", "armour", "save", "ward", "cover", "in-cover"),
}
_SAVES = {"save", "saves", "saving"}
_LIKE_SAVES = {"armor", "armour", "block", "dodge", "evade", "parry", "ward", "defense", "defence"}

_OF_A_ROLL = ("roll", "modifier", "at-least", "at-most", "against", "damage")
_HEADCOUNTS = ("carried", "left", "models-left", "full")
_MARGINS = range(1, 201)  # by which a test of morale might be failed


class SlipFinder:
    """`game` is whole but for its duel and card."""

    def __init__(
        self, whole: GameSpec, game: Game, script: Script, formulas: DiceFormulas, words: Vocabulary
    ) -> None:
        self.whole, self.game, self.script, self.formulas, self.words = whole, game, script, formulas, words
        self.spec, self.doubt = formulas.spec, formulas.report.doubt
        self.headcounts = {*map(Name, _HEADCOUNTS), *script.models.names}

    def find(self) -> None:
        for typed in self._typed():
            self._doubt_roll(typed)
        for at, (attack, spec) in enumerate(zip(self.script.attacks, self.spec.attack, strict=True)):
            trail = ("duel", "attack", at)
            self._doubt_number_of_attacks(attack, spec, trail)
            self._doubt_sides((*trail, "damage"), target_rolls=False)
            self._doubt_sides((*trail, "each-point"), target_rolls=True)
            for n, (step, written) in enumerate(zip(attack.steps, spec.steps, strict=True)):
                self._doubt_step(attack, step, written, (*trail, "steps", n))
        if self.script.counts_weapons:
            self._doubt_lone_weapons()
        self._doubt_results()

    def _typed(self) -> Iterator[TypedStat]:
        """Every value that the catalog gives a stat."""
        yield from self.words.typed
        for section, stats in (("stats", self.whole.stats), ("weapon-stats", self.whole.weapon_stats)):
            for id, stat in stats.items():
                if stat.default:
                    yield TypedStat(id, stat.default, (section, id, "default"))
        for id, text in self.spec.blank.items():
            yield TypedStat(id, text, ("duel", "blank", id))

    def _doubt_roll(self, typed: TypedStat) -> None:
        if typed.id not in self.script.rolled:
            return
        self.doubt(doubt_about_roll(typed.text), typed.trail)
        if typed.id in self.formulas.rolled and "set" in typed.trail:  # a profile's own is an error
            try:
                read_roll(self.game.stats[typed.id].name, typed.text, self.script.own_dice)
            except InputError as error:
                self.doubt(error.cause, typed.trail)

    # How many attacks

    def _doubt_number_of_attacks(self, attack: Attack, spec: AttackSpec, trail: Trail) -> None:
        carried = self._carried_in_numbers()
        if not (attack.by_weapon and carried):
            return
        number = attack.attacks.plus, attack.attacks.dice
        names = [name for part in number for name in part.names if not name.of_enemy]
        if attack.for_each:
            factors = (factor for part in number for factor in _factors(part.amount))
            twice = next((name for name in factors if name in self.headcounts), None)
            if twice and f"({twice.id})" not in str(spec.attacks_each):
                self.doubt(
                    f"These attacks are already made for each weapon, so “{twice.id}” multiplies them again. "
                    f"Leave it out. If you mean it, write “({twice.id})”.",
                    (*trail, "attacks-each"),
                )
            return
        counts_heads = any(name.id in attack.reads for name in self.headcounts)
        is_the_units = any(name.id not in self.script.of_weapon for name in names)
        if not (counts_heads or is_the_units or spec.attacks.startswith("(")):
            self.doubt(
                f"“attacks: {spec.attacks}” is for the whole unit, however many of {carried} it carries. "
                f"For each one, write “attacks-each: {spec.attacks}” (“Or for each weapon”). "
                "If you mean it, put it in brackets.",
                (*trail, "attacks"),
            )

    def _carried_in_numbers(self) -> str:
        """The name of a weapon of which some unit has several, if there is one."""
        for unit in (self.whole.every_unit, *self.whole.units.values()):
            for id, count in unit.has.items():
                if id in self.whole.weapons and count not in (None, "0", "1"):
                    return self.words.name(id)
        return ""

    def _doubt_lone_weapons(self) -> None:
        each = self.script.models.text
        for id, spec in self.whole.units.items():
            counts = {**self.whole.every_unit.has, **spec.has}
            lone = [weapon for weapon, n in counts.items() if n is None and weapon in self.whole.weapons]
            if not lone:
                continue
            unit = evaluate_unit(self.game, id).units[0]
            models = self.script.models_of(unit.stats)
            held = {weapon.id: weapon.count for weapon in unit.weapons}
            if models < 2 or (sum(held.values()) == models and len(lone) < len(held)):
                continue  # as with nine rifles and a launcher, each model has one weapon
            for weapon in (weapon for weapon in lone if held.get(weapon) == 1):
                self.doubt(
                    f"{unit.name} has {models} models but only one {self.words.name(weapon)}, so only one "
                    f"attacks with it. For one each, make its number “{each}”, as in "
                    f"“has: {{{weapon}: {each}}}”. If not, make it 1.",
                    ("units", id, "has", weapon),
                )

    # Who rolls, and whose stats count

    def _doubt_step(self, attack: Attack, step: Check, spec: StepSpec, trail: Trail) -> None:
        if not step.save and "save" not in spec.model_fields_set and self._sounds_like_save(step):
            self.doubt(
                f"“{step.name}” is rolled by the attacker, and a pass lets the attack through. If the target "
                "rolls it, add “save: yes” (“A save, by the target”). If not, say “save: no”, or rename it.",
                (*trail, "save"),
            )
        else:
            self._doubt_sides(trail, target_rolls=step.save)
        if step.save:
            self._doubt_signs(step)
        saves_are_high = all(save.kind == "at-least" for save in attack.steps if save.save)
        for at, effect in enumerate(spec.on_critical):
            if saves_are_high and effect.save.isdecimal() and int(effect.save):
                self.doubt(
                    f"This is added to the target's saves, so a critical is easier to save. Did you mean "
                    f"-{effect.save}? If not, write +{effect.save}.",
                    (*trail, "on-critical", at, "save"),
                )

    def _sounds_like_save(self, step: Check) -> bool:
        words, target = slug(step.name).split("-"), step.target.plus.names
        names = target | step.throw.plus.names | step.throw.dice.names
        asks_enemy = step.kind == "against" or any(name.of_enemy for name in names)
        if _SAVES.intersection(words):  # "Failed save" or "Beat its save" may rightly be the attacker's
            return not asks_enemy or (len(words) == 1 and step.kind == "at-least")
        of_unit = self.script.stats - self.script.of_weapon
        return words[-1] in _LIKE_SAVES and not asks_enemy and any(name.id in of_unit for name in target)

    def _doubt_sides(self, trail: Trail, target_rolls: bool) -> None:
        """For a defence of the attacker's, in a roll that never looks at the target's."""

        def is_targets(mention: Mention) -> bool:
            return (mention.name.of_enemy != target_rolls) != (mention.used[-1] == "against")

        mentions = [
            mention
            for mention in self.formulas.mentions
            if trail in (mention.used, mention.used[:-1]) and mention.used[-1] in _OF_A_ROLL
        ]
        of_target = {mention.name.id for mention in mentions if is_targets(mention)}
        for mention in mentions:
            id = mention.name.id
            if id in of_target or mention.bracketed or not self._is_defence(id):
                continue
            bare, of_enemy = id, f"enemy({id})"
            typed, meant = (of_enemy, bare) if mention.name.of_enemy else (bare, of_enemy)
            self.doubt(
                f"Here “{typed}” is the attacker's own {self.formulas.names[id]}. For the target's, write "
                f"“{meant}”. If you mean it, write “({typed})”.",
                mention.written,
            )

    def _is_defence(self, id: str) -> bool:
        of_a_side = id in self.spec.conditions or id in self.script.stats - self.script.of_weapon
        return of_a_side and not _DEFENCES.isdisjoint((id, slug(self.formulas.names.get(id, ""))))

    def _doubt_signs(self, save: Check) -> None:
        """Rulebooks print the same armor piercing as 2 and as -2."""
        if save.kind not in ("at-least", "at-most"):
            return
        helps = 1 if save.kind == "at-least" else -1
        signs = list(_added(save.throw.plus.amount, helps))
        if len(save.target.plus.names) > 1:  # a stat alone is the number to reach, and no modifier
            signs += _added(save.target.plus.amount, -helps)
        of_attacker = {n.id: sign for n, sign in signs if n.of_enemy or n.id in self.script.of_weapon}
        for typed in self._typed():
            printed = read_printed(typed.text) if typed.id in of_attacker else None
            if not printed or printed.number * of_attacker[typed.id] <= 0 or typed.text.startswith("+"):
                continue
            stat = self.game.stats[typed.id]
            if stat.type in ("number", "decimal") and typed.trail[-1] != "default":
                on_purpose = f"+{typed.text}" if printed.number > 0 else f"({typed.text})"
                self.doubt(
                    f"{stat.name} {show(printed.number)} makes the target's {save.name} easier. "
                    f"Did you mean {show(-printed.number)}? If not, write “{on_purpose}”.",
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


def _margins_of(when: Expression) -> set[int]:
    """Those at which it is sure to hold."""

    def holds(margin: int) -> bool:
        return bool(work_out(when.amount, lambda query: margin))

    with suppress(ArithmeticError):
        if when.names <= {Name("margin")}:
            return set(filter(holds, _MARGINS))
    return set()


def _factors(amount: Amount) -> Iterator[Name]:
    """The names that the whole amount is a multiple of."""
    if isinstance(amount, Query):
        yield Name.of(amount)
    elif isinstance(amount, Formula) and amount.function in (multiply, named):
        for argument in amount.arguments:
            yield from _factors(argument)


def _added(amount: Amount, sign: int) -> Iterator[tuple[Name, int]]:
    """The names that are simply added or taken away, each with its sign."""
    if isinstance(amount, Query):
        yield Name.of(amount), sign
    if not isinstance(amount, Formula):
        return
    function, parts = amount.function, amount.arguments
    signs: Sequence[int] = ()
    if function in (add, capped, named, SIGNS["+"], FUNCTIONS["min"].operator, FUNCTIONS["max"].operator):
        signs = [sign] * len(parts)
    elif function is subtract:
        signs = sign, -sign
    elif function is SIGNS["-"]:
        signs = (-sign,)
    elif function is either:
        parts, signs = parts[1:], (sign, sign)
    for part, own in zip(parts, signs, strict=False):
        yield from _added(part, own)

"""Builds a game's duel rules, and checks every name in them."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from armybuilder.rules import Game, InputError
from armybuilder.rules.errors import UnknownNameError
from armybuilder.rules.figures import doubt_about, read_printed, read_truth
from armybuilder.rules.formulas.parser import parse
from armybuilder.rules.formulas.tokens import Token, TokenKind, tokenize
from armybuilder.rules.model.duel import (
    ENEMY,
    MAX_SIDES,
    ZERO,
    Action,
    Attack,
    BattleRules,
    Check,
    DuelRules,
    Expression,
    Name,
    Script,
    Throw,
    read_dice,
)
from armybuilder.rules.model.measures import SELF, Amount, Field, Query, work_out
from armybuilder.rules.model.terms import Term
from armybuilder.rules.words import Value, did_you_mean, listing, slug, title
from armybuilder.storage.catalog.report import Report
from armybuilder.storage.catalog.specs.duel import (
    ActionSpec,
    AttackSpec,
    BattleSpec,
    CheckSpec,
    HealSpec,
    StepSpec,
)
from armybuilder.storage.catalog.specs.game import GameSpec
from armybuilder.storage.yaml.source import Trail

from .terms import build_settings
from .vocabulary import Vocabulary

MAX_STEPS = 12
_SCRIPT_KEYS = {"strength", "order", "initiative", "heal", "attack", "morale"}
_NOW = ("left", "full", "first-round")
_DICE = re.compile(r"(\d*)d(\d+)", re.IGNORECASE)


def _known(id: str, kind: str, known: Collection[str]) -> str:
    if id not in known:
        raise UnknownNameError(f"Unknown {kind} “{id}”.{did_you_mean(id, known)}", name=id)
    return id


class DuelBuilder:
    """`game` is whole but for its duel and card."""

    def __init__(self, whole: GameSpec, game: Game, words: Vocabulary, report: Report) -> None:
        assert whole.duel
        self.spec = spec = whole.duel
        self.stats, self.game, self.words, self.report = whole.stats, game, words, report
        self.settings = build_settings(spec.settings, report, "duel", "settings")
        self.conditions = build_settings(spec.conditions, report, "duel", "conditions")
        self.terms: dict[str, Term] = {**game.stats, **game.settings, **self.settings, **self.conditions}
        self.kinds = {id: words.name(id) for id in words.names.keys() - {*game.currencies, *self.terms}}
        self.names = self.kinds | {id: term.name for id, term in self.terms.items()}
        self.read: list[str] = []  # every id that the formulas so far have named
        self.needed: set[str] = set()  # those of them that are more than a modifier
        weapon_tags = {tag for weapon in whole.weapons.values() for tag in weapon.tags}
        others = [*game.units.values(), *game.options.values(), *game.traits.values()]
        self.weapon_tags = weapon_tags - {*self.terms, *words.of_units}.union(
            *((entry.id, *entry.tags) for entry in others if entry.kind != "weapon")
        )
        self.weapon_stats = {"carried", *(id for id, stat in game.stats.items() if stat.of_weapon)}
        self.of_weapon = self.weapon_stats | self.weapon_tags

    def build(self) -> DuelRules:
        spec = self.spec
        for section, ids in (("settings", self.settings), ("conditions", self.conditions)):
            taken = {
                *self.game.stats,
                *self.game.settings,
                *_NOW,
                *(self.settings if ids is self.conditions else ()),
            }
            for id in taken.intersection(ids):
                self._fault(
                    ("duel", section, id), f"“{id}” means something else already. Give this another id."
                )
        scripted = sorted(_SCRIPT_KEYS & spec.model_fields_set)
        if spec.dice and scripted:
            raise InputError(
                f"The plug-in “{spec.dice}” has its own rules, so leave out {listing(scripted)}."
            )
        if not spec.dice and not (spec.strength and spec.attack):
            raise InputError("A duel needs “strength” and “attack”, or else the “dice” of a plug-in.")
        with self.report.at("duel", "panel"):
            for id in spec.panel:
                _known(id, "unit", self.game.units)
        return DuelRules(
            spec.dice or self._script(),
            self.settings,
            self.conditions,
            {name: self._values(given, "distances", name) for name, given in spec.distances.items()},
            {
                left_out.name: self._formula(left_out.when, ("duel", "not-modelled", at, "when"))
                for at, left_out in enumerate(spec.not_modelled)
            },
            None if spec.needs_unit else self._blank(),
            self._battle(spec.battle) if spec.battle else BattleRules(),
            tuple(id for id in spec.panel if id in self.game.units),
        )

    def _fault(self, trail: Trail, cause: str) -> None:
        self.report.add(self.report.locate(trail, cause))

    def _values(self, given: Mapping[str, str], *trail: str) -> dict[str, Value]:
        known = self.game.stats if trail == ("blank",) else {**self.game.settings, **self.settings}
        values = {}
        for id, text in given.items():
            with self.report.at("duel", *trail, id):
                term = known[_known(id, "stat" if known is self.game.stats else "setting", known)]
                values[id] = 0 if text == "0" and known is self.game.stats else term.read(text)
        return values

    def _blank(self) -> dict[str, Amount]:
        stats: dict[str, Amount] = {id: stat.default for id, stat in self.game.stats.items()}
        for id, stat in self.stats.items():
            with self.report.at("stats", id, "formula"):
                if stat.formula:
                    stats[id] = self.words.amount(stat.formula)
        return stats | self._values(self.spec.blank, "blank")

    def _battle(self, spec: BattleSpec) -> BattleRules:
        trail = ("duel", "battle")
        kinds = {
            "leaders": [spec.leaders],
            "after-losing": spec.after_losing,
            "panic": spec.panic.after if spec.panic else (),
        }
        flags = {
            "joining": [spec.joining],
            "joined": [spec.joined],
            "after-losing": spec.after_losing.values(),
        }
        for kind, known, places in (("tag", self.kinds, kinds), ("condition", self.conditions, flags)):
            for key, ids in places.items():
                for id in filter(None, ids):
                    with self.report.at(*trail, key):
                        _known(id, kind, known)
        return BattleRules(
            spec.leaders,
            spec.followers,
            spec.joining,
            spec.joined,
            tuple(spec.after_losing.items()),
            tuple(spec.panic.after) if spec.panic else (),
            self._check(spec.panic, "Panic", (*trail, "panic"), ()) if spec.panic else None,
        )

    def _script(self) -> Script:
        spec, first = self.spec, self.spec.initiative
        if first and "order" in spec.model_fields_set:
            self._fault(("duel", "order"), "Give either “order” or “initiative”, not both.")
        return Script(
            self._formula(spec.strength, ("duel", "strength")),
            tuple(self._attack(attack, ("duel", "attack", at)) for at, attack in enumerate(spec.attack)),
            self._heal(spec.heal) if spec.heal else None,
            self._check(spec.morale, "Morale", ("duel", "morale"), (*_NOW, "lost")) if spec.morale else None,
            spec.order,
            self._throw(first.roll, ("duel", "initiative", "roll"), ("left", "full")) if first else None,
            bool(first and first.ties == "together"),
            bool(first and first.every_round),
            tuple((id, self.names.get(id) or title(id)) for id in sorted(set(self.read))),
            frozenset(self.of_weapon.intersection(self.read)),
            frozenset(self.read) - self.needed,
        )

    def _action(
        self, spec: ActionSpec, name: str, trail: Trail, *more: str
    ) -> tuple[str, Expression, tuple[tuple[str, int], ...]]:
        stock = [id for id, stat in self.game.stats.items() if stat.type == "number" and not stat.of_weapon]
        stock += [id for id, trait in self.game.traits.items() if trait.limited]
        for id in spec.spend:
            with self.report.at(*trail, "spend", id):
                self.read.append(_known(id, "stat or limited ability", stock))
        spend = tuple((id, 1 if count is None else count) for id, count in spec.spend.items())
        return spec.name or name, self._formula(spec.when, (*trail, "when"), (*_NOW, *more)), spend

    def _heal(self, spec: HealSpec) -> Action:
        trail = ("duel", "heal")
        return Action(*self._action(spec, "Heal", trail), self._throw(spec.amount, (*trail, "amount"), _NOW))

    def _attack(self, spec: AttackSpec, trail: Trail) -> Attack:
        begun, words = len(self.read), (*_NOW, "carried")
        if len(spec.steps) > MAX_STEPS:
            self._fault((*trail, "steps"), f"An attack may have at most {MAX_STEPS} steps.")
        steps = tuple(
            self._check(
                step, "Save" if step.save else "To wound" if at else "To hit", (*trail, "steps", at), words
            )
            for at, step in enumerate(spec.steps)
        )
        damage = self._throw(spec.damage, (*trail, "damage"), (*words, "margin"))
        critical: Throw | Literal["most"] | None = None
        if text := spec.critical_damage:
            place = (*trail, "critical-damage")
            critical = "most" if slug(text) == "most" else self._throw(text, place, (*words, "margin"))
            if not (steps and steps[0].critical):
                self._fault(place, "Say what a critical is: give the first step a “critical”, such as 6.")
        if critical or "margin" in self.read[begun:]:
            if not steps or steps[0].save:
                self._fault(
                    trail, "A margin or a critical comes from the first step, so the attacker must roll it."
                )
            if any(step.save and step.pool for step in steps):
                self._fault(
                    trail, "A save with a “pool” cancels attacks that are all alike: no margin or critical."
                )
        action = self._action(spec, "Attack", trail, "carried")
        attacks = self._throw(spec.attacks, (*trail, "attacks"), words)
        by_weapon = not self.weapon_stats.isdisjoint(self.read[begun:])
        if not by_weapon and (tags := sorted(self.weapon_tags.intersection(self.read[begun:]))):
            self.report.doubt(
                f"“{tags[0]}” is a tag of weapons, but this attack is made with none, so it is always 0. "
                "Name a weapon's stat in the attack, or “carried”.",
                trail,
            )
        return Attack(*action, damage, attacks, steps, critical, by_weapon)

    def _check(self, spec: CheckSpec, name: str, trail: Trail, words: Collection[str]) -> Check:
        def optional(key: str, text: str | None) -> Expression | None:
            return None if text is None else self._formula(text, (*trail, key), words)

        targets: dict[Literal["at-least", "at-most", "against"], str | None]
        targets = {"at-least": spec.at_least, "at-most": spec.at_most, "against": spec.against}
        given = [(kind, text) for kind, text in targets.items() if text is not None]
        if len(given) != 1:
            self._fault(trail, "A test needs exactly one of “at-least”, “at-most” and “against”.")
        kind, text = given[0] if given else ("at-least", "0")
        if kind == "against":
            target = self._throw(text, (*trail, kind), words)
        else:
            target = Throw(self._formula(text, (*trail, kind), words))
        check = Check(
            spec.name or name,
            self._throw(spec.roll, (*trail, "roll"), words),
            target,
            kind,
            when=self._formula(spec.when, (*trail, "when"), words),
            re_roll=self._formula(spec.re_roll, (*trail, "re-roll"), (*words, "roll")),
            re_roll_passes=self._formula(spec.re_roll_passes, (*trail, "re-roll-passes"), (*words, "roll")),
            critical=optional("critical", spec.critical),
            fumble=optional("fumble", spec.fumble),
            save=isinstance(spec, StepSpec) and spec.save,
            pool=optional("pool", spec.pool) if isinstance(spec, StepSpec) else None,
        )
        self._doubt_test(spec, trail)
        if _re_rolls_only_the_best(check):
            self.report.doubt(
                "“re-roll” rolls failures again, and these dice show a pass. Use “re-roll-passes”.",
                (*trail, "re-roll"),
            )
        return check

    def _doubt_test(self, spec: CheckSpec, trail: Trail) -> None:
        """For what is a formula all right, but was surely meant as a rulebook would mean it."""
        if read_printed(spec.roll):
            cause = f"“{spec.roll}” has no dice, so it always gives the same. Write “roll: d6, at-least: 4”."
            self.report.doubt(cause, (*trail, "roll"))
        for key, text in (("re-roll", spec.re_roll), ("re-roll-passes", spec.re_roll_passes)):
            if face := re.fullmatch(r"([1-9]\d*)'?s?", text):
                cause = (
                    f"“{text}” re-rolls every die. For just that face, write “roll = {face[1]}”; else “yes”."
                )
                self.report.doubt(cause, (*trail, key))
        for key, typed in (("critical", spec.critical), ("fumble", spec.fumble)):
            if typed and typed.isalpha() and typed not in self.names and read_truth(typed) is not None:
                cause = f"“{key}” takes what the dice must show, such as 6 or 1, not “{typed}”."
                self.report.doubt(cause, (*trail, key), "error")

    def _throw(self, text: str, trail: Trail, words: Collection[str]) -> Throw:
        """Dice or a stat that holds them, and then any formula to add."""
        tokens = tokenize(text, {*self.names, *words})
        at = _place_of_dice(tokens)
        if at is not None:
            dice = _DICE.fullmatch(tokens[at].text)
            more_dice = any(token.kind is TokenKind.DICE for token in tokens[at + 1 :])
            if not dice or more_dice or (at and dice[1]) or tokens[at + 1].text not in ("+", "-", ""):
                return Throw(self._misread(text, trail))
            if dice[2] == "66":
                cause = "“d66” is read as one die of 66 sides, not as two dice for tens and ones."
                self.report.doubt(cause, trail)
            if len(dice[2]) > 3 or not 1 <= int(dice[2]) <= MAX_SIDES:
                self._fault(trail, f"A die has from 1 to {MAX_SIDES} sides, not {dice[2]}.")
            count = text[tokens[0].end : tokens[at - 1].start] if at else dice[1] or "1"
            plus = self._added(text[tokens[at].end :], trail, words)
            return Throw(plus, self._formula(count, trail, words), int(dice[2][:3]))
        stat = self.game.stats.get(tokens[0].text)
        if stat and stat.type == "text" and tokens[1].text in ("+", "-", ""):
            self._note(Name(stat.id), trail)
            self._check_dice(stat)
            return Throw(self._added(text[tokens[0].end :], trail, words), stat=stat.id)
        return Throw(self._formula(text, trail, words))

    def _added(self, rest: str, trail: Trail, words: Collection[str]) -> Expression:
        return self._formula(rest.strip().removeprefix("+").strip() or "0", trail, words, "roll" in trail)

    def _misread(self, text: str, trail: Trail) -> Expression:
        self.report.doubt(
            f"The roll “{text}” is not understood. A roll is one kind of dice, and then anything to add: "
            "“2d6 + skill”. Where a number is needed, there can be no dice.",
            trail,
            "error",
        )
        return ZERO

    def _check_dice(self, stat: Term) -> None:
        for section, entries in (("units", self.game.units), ("weapons", self.game.traits)):
            for id, entry in entries.items():
                if isinstance(text := entry.stats.get(stat.id), str):
                    with self.report.at(section, id, "stats", stat.id):
                        read_dice(stat.name, text)

    def _formula(
        self, text: str, trail: Trail, words: Collection[str] = (), modifier: bool = False
    ) -> Expression:
        """`words` are the names that mean something only here. A `modifier` is added to a test's roll."""
        known = {*self.names, *words}
        self.report.doubt(doubt_about(text), trail)
        if text not in self.names and (truth := read_truth(text)) is not None:
            return Expression.of(str(truth), truth)
        if printed := read_printed(text):
            return Expression.of(str(printed.number), printed.number)
        if any(token.kind is TokenKind.DICE for token in tokenize(text, known)):
            return self._misread(text, trail)
        with self.report.at(*trail):
            reading = parse(text, _Words(known, self.terms))
            for guess in reading.guesses:
                self.report.doubt(guess, severity="error")
            expression = Expression.of(text, reading.amount)
            for name in sorted(expression.names):
                self._note(name, trail, modifier)
            return expression
        return ZERO

    def _note(self, name: Name, trail: Trail, modifier: bool = False) -> None:
        """Record that the dice read a name, and say so if it can mean nothing where it stands."""
        self.read.append(name.id)
        if not modifier:
            self.needed.add(name.id)
        if name.id not in self.of_weapon:
            return
        label = self.names.get(name.id, name.id)
        if trail[1] not in ("attack", "not-modelled"):
            cause = f"{label} belongs to a weapon, so only an attack can use it."
        elif trail[1] == "attack" and self._means_the_target(name, trail):
            cause = f"{label} belongs to a weapon, and the target of an attack uses none."
        else:
            return
        self.report.doubt(cause, trail, "error")

    def _means_the_target(self, name: Name, trail: Trail) -> bool:
        """In a save a weapon's stat can only be the attacker's, so there it needs no `enemy(…)`."""
        in_step = len(trail) > 4 and trail[3] == "steps"
        if in_step and self.spec.attack[int(trail[2])].steps[int(trail[4])].save:
            return False
        return name.of_enemy != (trail[-1] == "against")


class _Words(NamedTuple):
    known: Collection[str]
    terms: Mapping[str, Term]
    lookups: Collection[str] = (ENEMY,)

    def meaning(self, name: str, lookup: str | None = None) -> Amount:
        return Query(Field("stat", name), lookup or SELF)


def _place_of_dice(tokens: Sequence[Token]) -> int | None:
    """Where the dice stand, if a roll begins with them or with their number in brackets: (wit)d6."""
    depth = 0
    for at, token in enumerate(tokens):
        if depth == 0 and (at or token.text != "("):
            return at if token.kind is TokenKind.DICE else None
        depth += {"(": 1, ")": -1}.get(token.text, 0)
    return None


def _re_rolls_only_the_best(check: Check) -> bool:
    """Whether it asks to re-roll the best that the dice can show, but not the worst."""
    count = check.throw.count.amount
    if Name("roll") not in check.re_roll.names or not isinstance(count, int):
        return False
    worst, best = sorted((count, count * check.throw.sides), reverse=check.kind == "at-most")

    def asked(shown: int) -> Value:
        return work_out(check.re_roll.amount, lambda query: shown if query.field.key == "roll" else 1)

    try:
        return bool(asked(best) and not asked(worst))
    except ArithmeticError:
        return False

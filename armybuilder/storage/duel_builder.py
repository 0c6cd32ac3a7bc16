"""Builds a game's duel rules, and checks every name in them."""

import re
from collections.abc import Collection, Mapping
from typing import Literal

from ..rules import Game, InputError, Setting
from ..rules.duel import (
    MAX_SIDES,
    ZERO,
    Action,
    Attack,
    BattleRules,
    Check,
    DuelRules,
    Expression,
    Script,
    Throw,
    read_dice,
)
from ..rules.figures import read_truth
from ..rules.measures import Amount
from ..rules.terms import Term
from ..rules.words import Value, did_you_mean, listing, slug, title
from .duel_spec import ActionSpec, AttackSpec, BattleSpec, CheckSpec, HealSpec, StepSpec
from .game_spec import GameSpec
from .report import Report
from .source import Trail
from .vocabulary import Vocabulary

MAX_STEPS = 12
_SCRIPT_KEYS = {"strength", "order", "initiative", "heal", "attack", "morale"}
_NOW = ("left", "full", "first-round")
_IS = re.compile(r"(([\w-]+)\)? +(?:is not|is|==?|!=) +)(?!not\b|enemy\b)([^\W\d][\w-]*)", re.IGNORECASE)
_DICE = re.compile(r"(?:(\d*)|\((.+?)\)\s*)d(\d+)\s*(?=[-+−]|$)(.*)", re.IGNORECASE | re.DOTALL)


def _known(id: str, kind: str, known: Collection[str]) -> str:
    if id not in known:
        raise InputError(f"Unknown {kind} “{id}”.{did_you_mean(id, known)}")
    return id


class DuelBuilder:
    """`game` is whole but for its duel and card."""

    def __init__(self, whole: GameSpec, game: Game, words: Vocabulary, report: Report) -> None:
        assert whole.duel
        self.spec = spec = whole.duel
        self.stats, self.game, self.words, self.report = whole.stats, game, words, report
        self.settings = report.terms(Setting, spec.settings, "duel", "settings")
        self.conditions = report.terms(Setting, spec.conditions, "duel", "conditions")
        self.terms: dict[str, Term] = {**game.stats, **game.settings, **self.settings, **self.conditions}
        self.kinds = {id: words.name(id) for id in words.names.keys() - {*game.currencies, *self.terms}}
        self.names = self.kinds | {id: term.name for id, term in self.terms.items()}
        self.read: list[str] = []  # every id that the formulas so far have named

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
        of_weapons = {"carried", *(id for id, stat in self.game.stats.items() if stat.of_weapon)}
        return Attack(*action, damage, attacks, steps, critical, not of_weapons.isdisjoint(self.read[begun:]))

    def _check(self, spec: CheckSpec, name: str, trail: Trail, words: Collection[str]) -> Check:
        def optional(key: str, text: str | None) -> Expression | None:
            return None if text is None else self._formula(text, (*trail, key), words)

        targets: dict[Literal["at-least", "at-most", "against"], str | None]
        targets = {"at-least": spec.at_least, "at-most": spec.at_most, "against": spec.against}
        given = [(kind, text) for kind, text in targets.items() if text is not None]
        if len(given) != 1:
            self._fault(trail, "A test needs exactly one of “at-least”, “at-most” and “against”.")
        kind, text = given[0] if given else ("at-least", "0")
        place = (*trail, kind)
        return Check(
            spec.name or name,
            self._throw(spec.roll, (*trail, "roll"), words),
            self._throw(text, place, words)
            if kind == "against"
            else Throw(self._formula(text, place, words)),
            kind,
            self._formula(spec.when, (*trail, "when"), words),
            self._formula(spec.re_roll, (*trail, "re-roll"), (*words, "roll")),
            optional("critical", spec.critical),
            optional("fumble", spec.fumble),
            isinstance(spec, StepSpec) and spec.save,
            optional("pool", spec.pool) if isinstance(spec, StepSpec) else None,
        )

    def _throw(self, text: str, trail: Trail, words: Collection[str]) -> Throw:
        def plus(rest: str) -> Expression:
            return self._formula(rest.strip().removeprefix("+").strip() or "0", trail, words)

        if dice := _DICE.fullmatch(text):
            if len(dice[3]) > 3 or not 1 <= int(dice[3]) <= MAX_SIDES:
                self._fault(trail, f"A die has from 1 to {MAX_SIDES} sides, not {dice[3]}.")
            count = self._formula(dice[1] or dice[2] or "1", trail, words)
            return Throw(plus(dice[4]), count, int(dice[3][:3]))
        head = re.split(r"\s*\+|\s+[-−]", text)[0]
        if (stat := self.game.stats.get(slug(head))) and stat.type == "text":
            self.read.append(stat.id)
            self._check_dice(stat)
            return Throw(plus(text[len(head) :]), stat=stat.id)
        return Throw(self._formula(text, trail, words))

    def _check_dice(self, stat: Term) -> None:
        for section, entries in (("units", self.game.units), ("weapons", self.game.traits)):
            for id, entry in entries.items():
                if isinstance(text := entry.stats.get(stat.id), str):
                    with self.report.at(section, id, "stats", stat.id):
                        read_dice(stat.name, text)

    def _formula(self, text: str, trail: Trail, words: Collection[str] = ()) -> Expression:
        if text not in self.names and (truth := read_truth(text)) is not None:
            text = str(truth)
        try:
            expression = Expression.read(_IS.sub(self._quote_choice, text), {*self.names, *words})
        except InputError as error:
            loose = re.search(r"(?<![^\W\d])d\d", text)
            hint = " Dice can only come first in a roll, as in “2d6 + skill”." if loose else ""
            self._fault(trail, error.cause + hint)
            return ZERO
        self.read += [name.id for name in expression.names]
        return expression

    def _quote_choice(self, test: re.Match[str]) -> str:
        """In "cover is good", the last word is one of the first's choices."""
        term = self.terms.get(slug(test[2]))
        if not (term and term.choices) or (slug(test[3]) in self.terms and slug(test[3]) not in term.choices):
            return test[0]
        return f'{test[1]}"{term.read(test[3])}"'

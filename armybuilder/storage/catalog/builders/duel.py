"""Builds a game's duel rules, and checks every name in them."""

from collections.abc import Mapping

from armybuilder.rules import Game, InputError
from armybuilder.rules.model.duel import BattleRules, DuelRules, Script
from armybuilder.rules.model.measures import Amount
from armybuilder.rules.model.terms import Term
from armybuilder.rules.words import Value, listing, title
from armybuilder.storage.catalog.report import Report
from armybuilder.storage.catalog.specs.duel import BattleSpec
from armybuilder.storage.catalog.specs.game import GameSpec

from .dice_formulas import DiceFormulas
from .script import NOW, ScriptBuilder, known
from .slips import SlipFinder
from .terms import build_settings
from .unread_stats import UnreadStats
from .vocabulary import Vocabulary

_SCRIPT_KEYS = {
    "strength",
    "models",
    "wounds",
    "order",
    "phases",
    "initiative",
    "movement",
    "heal",
    "attack",
    "morale",
    "whole_unit",
}


class DuelBuilder:
    """`game` is whole but for its duel and card."""

    def __init__(self, whole: GameSpec, game: Game, words: Vocabulary, report: Report) -> None:
        assert whole.duel
        self.spec = spec = whole.duel
        self.whole = whole
        self.stats, self.game, self.words, self.report = whole.stats, game, words, report
        self.settings = build_settings(spec.settings, report, "duel", "settings")
        self.conditions = build_settings(spec.conditions, report, "duel", "conditions")
        self.terms: dict[str, Term] = {**game.stats, **game.settings, **self.settings, **self.conditions}
        self.kinds = {id: words.name(id) for id in words.names.keys() - {*game.currencies, *self.terms}}
        self.kinds |= {id: title(id) for id in (*spec.keywords, *words.keywords) if id not in self.kinds}
        self.names = self.kinds | {id: term.name for id, term in self.terms.items()}
        self.formulas = DiceFormulas(whole, game, self.names, self.terms, report)
        others = [*game.units.values(), *game.options.values(), *game.traits.values()]
        of_others = {label for entry in others if entry.kind != "weapon" for label in (entry.id, *entry.tags)}
        weapon_tags = {tag for weapon in whole.weapons.values() for tag in weapon.tags} | words.keywords
        self.script = ScriptBuilder(
            self.formulas, game, weapon_tags - {*self.terms, *words.of_units, *of_others}
        )

    def build(self) -> DuelRules:
        spec = self.spec
        for section, ids in (("settings", self.settings), ("conditions", self.conditions)):
            taken = {
                *self.game.stats,
                *self.game.settings,
                *NOW[:3],
                *(self.settings if ids is self.conditions else ()),
            }
            for id in taken.intersection(ids):
                self.report.fault(
                    ("duel", section, id), f"“{id}” means something else already. Give this another id."
                )
        for section, own in (("values", spec.values), ("tables", spec.tables), ("faces", spec.faces)):
            for id in own.keys() & {*self.names, *NOW, *(spec.values if section != "values" else ())}:
                self.report.fault(
                    ("duel", section, id), f"“{id}” means something else already. Give this another id."
                )
        scripted = sorted(_SCRIPT_KEYS & spec.model_fields_set)
        if spec.dice and scripted:
            raise InputError(
                f"The plug-in “{spec.dice}” has its own rules, so leave out {listing(scripted)}."
            )
        if not spec.dice and not ((spec.strength or spec.models) and spec.attack):
            raise InputError(
                "A duel needs “strength” (or “models”) and “attack”, or else the “dice” of a plug-in."
            )
        with self.report.at("duel", "panel"):
            for id in spec.panel:
                known(id, "unit", self.game.units)
        rules = DuelRules(
            spec.dice or self.script.build(),
            self.settings,
            self.conditions,
            {name: self._values(given, "distances", name) for name, given in spec.distances.items()},
            {
                left_out.name: self.formulas.formula(left_out.when, ("duel", "not-modelled", at, "when"))
                for at, left_out in enumerate(spec.not_modelled)
            },
            None if spec.needs_unit else self._blank(),
            self._battle(spec.battle) if spec.battle else BattleRules(),
            tuple(id for id in spec.panel if id in self.game.units),
            self._usual(),
        )
        for section, id in self.formulas.unused():
            self.report.unused(("duel", section, id), "no formula of the dice names it.")
        if (
            isinstance(rules.dice, Script) and not self.report.errors
        ):  # an error may make a sound line look odd
            SlipFinder(self.whole, self.game, rules.dice, self.formulas, self.words).find(rules.battle)
            self.formulas.misspellings.doubt_unread({name.id for name, _ in self.formulas.read})
        return rules

    def doubt_unread(self, game: Game) -> None:
        """`game` has its duel and its turn, unless they are faulty and so may hide what reads a stat."""
        is_whole = not self.report.errors and bool(game.turn or not self.whole.turn)
        if is_whole and game.duel and isinstance(game.duel.dice, Script):
            UnreadStats(self.whole, game, game.duel.dice, self.formulas, self.words).find()

    def _values(self, given: Mapping[str, str], *trail: str) -> dict[str, Value]:
        terms = self.game.stats if trail == ("blank",) else {**self.game.settings, **self.settings}
        values = {}
        for id, text in given.items():
            with self.report.at("duel", *trail, id):
                term = terms[known(id, "stat" if terms is self.game.stats else "setting", terms)]
                values[id] = 0 if text == "0" and terms is self.game.stats else term.read(text)
        return values

    def _usual(self) -> dict[str, Value]:
        terms, values = {**self.settings, **self.conditions}, {}
        for id, text in self.spec.usual.items():
            with self.report.at("duel", "usual", id):
                values[id] = terms[known(id, "setting or condition of the duel", terms)].read(text)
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
            "commander": [spec.commander.tag] if spec.commander else (),
            "after-losing": spec.after_losing,
            "panic": spec.panic.after if spec.panic else (),
        }
        flags = {
            "joining": [spec.joining],
            "joined": [spec.joined],
            "after-losing": spec.after_losing.values(),
        }
        for kind, among, places in (("tag", self.kinds, kinds), ("condition", self.conditions, flags)):
            for key, ids in places.items():
                for id in filter(None, ids):
                    with self.report.at(*trail, key):
                        known(id, kind, among)
        lends = tuple(spec.commander.lends) if spec.commander else ()
        with self.report.at(*trail, "commander", "lends"):
            for id in lends:
                known(id, "stat", [id for id, stat in self.game.stats.items() if not stat.of_weapon])
        return BattleRules(
            spec.leaders,
            spec.followers,
            spec.joining,
            spec.joined,
            tuple(spec.after_losing.items()),
            tuple(spec.panic.after) if spec.panic else (),
            self.script.checks.build(spec.panic, "Panic", (*trail, "panic"), ()) if spec.panic else None,
            commander=spec.commander.tag if spec.commander else "",
            lends=lends,
        )

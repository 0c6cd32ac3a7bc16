"""A game's `duel` section."""

from ..rules import Game, Setting
from ..rules.duel import DuelRules
from .report import Report
from .spec import Id, Named, Spec, TermSpec


class DuelSpec(Spec):
    dice: Id
    settings: Named[TermSpec] = {}
    conditions: Named[TermSpec] = {}

    def build(self, game: Game, report: Report) -> DuelRules:
        """`game` is whole but for its duel and card. Raise errors inside `with report.at("duel", ...)`."""
        return DuelRules(
            self.dice,
            report.terms(Setting, self.settings, "duel", "settings"),
            report.terms(Setting, self.conditions, "duel", "conditions"),
        )

"""A whole army in words: what the roster sheet and every text format print."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from armybuilder.rules import Budget, Problem, Roster, Selection, evaluate
from armybuilder.rules.engine.roster import Detachment
from armybuilder.rules.words import listing, show

from .options import Secrets
from .unit_summary import Rule, UnitSummary, army_wide_rules, chosen_settings, summarise
from .wording import quantity

LEGAL, ILLEGAL = "Legal", "NOT LEGAL"


class FilledSlot(NamedTuple):
    """A slot that has units in it."""

    name: str
    units: Sequence[UnitSummary]


class Division(NamedTuple):
    force: Detachment | None  # None in a game whose army is its one force
    parts: Sequence[FilledSlot]


class ArmySummary:
    """With `secrets`, an opponent's copy."""

    def __init__(self, roster: Roster, secrets: Secrets | None = None) -> None:
        self.roster, self.game, self.secrets = roster, roster.game, secrets
        self.priced = not (secrets and secrets.prices)
        self.notes = "" if secrets else roster.army.notes
        self.status = LEGAL if roster.legal else ILLEGAL
        # A problem's words could give away a price or a hidden choice.
        self.problems: Sequence[Problem] = () if secrets else roster.problems
        shown = _without(roster, secrets.entries) if secrets and secrets.entries else roster
        hidden = secrets.units if secrets else frozenset()
        self.army_rules = army_wide_rules(shown)
        parts: dict[int, list[FilledSlot]] = {}
        for section in shown.sections:
            units = [summarise(unit, secrets) for unit in section.units if unit.id not in hidden]
            if units:
                parts.setdefault(section.force_key, []).append(FilledSlot(section.name, units))
        self.divisions = [Division(force, parts.get(force.key, ())) for force in shown.forces]
        self.divisions = self.divisions or [Division(None, parts.get(0, ()))]
        self.units = [unit for division in self.divisions for part in division.parts for unit in part.units]

    @property
    def catalog(self) -> str:
        game = self.game
        version = f"catalog version {game.version}" if game.version else "catalog of no stated version"
        return version + (f", changed by {', '.join(game.overlays)}" if game.overlays else "")

    @property
    def budgets(self) -> list[Budget]:
        """Without the currencies that play no part in this list."""
        budgets = self.roster.budgets
        used = [b for b in budgets if b.spent or b.limit is not None or b.currency.limit is not None]
        return used or list(budgets[:1])

    @property
    def totals(self) -> list[tuple[str, str]]:
        def words(budget: Budget) -> str:
            spent = show(budget.spent) if self.priced else "hidden,"
            return spent.rstrip(",") if budget.limit is None else f"{spent} of {show(budget.limit)}"

        return [(budget.currency.name, words(budget)) for budget in self.budgets]

    @property
    def choices(self) -> list[tuple[str, str]]:
        """The faction and the settings."""
        roster = self.roster
        faction = [("Faction", roster.faction.name)] if roster.faction and not roster.forces else []
        return faction + chosen_settings(roster)

    @property
    def facts(self) -> list[tuple[str, str]]:
        facts = [*self.choices, *self.totals, ("Status", self.status)]
        return [*facts, ("Opponent's copy", self.withheld)] if self.secrets else facts

    @property
    def withheld(self) -> str:
        secrets = self.secrets or Secrets()
        units = sum(unit.count for unit in self.roster.units if unit.id in secrets.units)
        words = []
        if secrets.prices:
            words.append("prices")
        if units:
            words.append(quantity(units, "unit"))
        if secrets.entries:
            words.append("some choices")
        return "hides " + listing([*words, "the player's notes"])

    @property
    def rules(self) -> list[Rule]:
        """Each once: the army's own, and then its units' by name."""
        held = [rule for unit in self.units for rule in unit.rules if rule.in_full]
        held.sort(key=lambda rule: rule.name.casefold())
        return list({(rule.name, rule.in_full): rule for rule in (*self.army_rules, *held)}.values())

    @property
    def credit(self) -> str:
        game = self.game
        sentences = []
        if game.author:
            sentences.append(f"{game.name} is by {game.author}.")
        if game.price_origin == "house":
            sentences.append("Prices are house values.")
        return " ".join(sentences)


def hideable(roster: Roster) -> dict[str, frozenset[str]]:
    """The list's options, abilities and weapons: each name, and the ids that bear it."""
    ids: dict[str, set[str]] = {}
    for unit in roster.units:
        for entry in (*(c.entry for c in unit.choices), *(trait.entry for trait in unit.traits.values())):
            ids.setdefault(entry.name, set()).add(entry.id)
    return {name: frozenset(ids[name]) for name in sorted(ids, key=str.casefold)}


def _without(roster: Roster, entries: frozenset[str]) -> Roster:
    """Worked out afresh, so that no stat, price or granted rule betrays a hidden option."""

    def stripped(selection: Selection) -> Selection:
        kept = (stripped(child) for child in selection.children if child.entry not in entries)
        return replace(selection, children=tuple(kept))

    return evaluate(roster.game, replace(roster.army, units=tuple(map(stripped, roster.army.units))))

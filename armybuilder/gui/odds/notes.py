"""The weighing of a unit's options against the pinned opponent, in the window's words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from armybuilder.advice.firepower import Gain, Gauge, OptionKey, option_changes
from armybuilder.advice.weighing import Difference, Weighing
from armybuilder.combat import Fighter, Matchmaker, Pick, Progress
from armybuilder.gui.kit.widgets import Tone
from armybuilder.rules import Army, MenuItem, Value, evaluate
from armybuilder.rules.words import listing

from .scenario import Scenario
from .words import by_hand, figure, in_force


@dataclass(frozen=True)
class Note:
    text: str  # a few characters, such as "+4.2%"
    tone: Tone = "muted"
    explanation: str = ""  # plain text, for the option's tooltip


@dataclass(frozen=True)
class Advice:
    """One unit of a list against the pinned opponent. All is copied, for another thread."""

    matchmaker: Matchmaker
    army: Army
    unit: int
    target: Pick | Fighter
    target_name: str
    settings: Mapping[str, Value]
    own_conditions: Mapping[str, Value]  # the unit's
    conditions: str  # all that is assumed, in a line or two
    weighing: Weighing | None  # if the measure is the chance to win, and not the damage

    def verdict(self, progress: Progress) -> str:
        """What the unit does as it stands, and to whom."""
        if self.weighing:
            return f"Wins {self.weighing.odds(progress).percent} against {self.target_name}"
        matchmaker = self.matchmaker
        gauge = Gauge(matchmaker, self.unit, self.target, self.settings, self.own_conditions)
        attacker = gauge.fighter(evaluate(matchmaker.game, self.army))
        values = dict(matchmaker.setup(self.settings, [self.army]).settings)
        odds = matchmaker.strike([attacker], [gauge.target], values).odds(progress)
        damage = f"{figure(odds.expected_damage)} damage to {self.target_name}"
        return damage if odds.exact else f"Estimate: {damage}"

    def notes(self, progress: Progress) -> Iterator[tuple[OptionKey, Note]]:
        """One for each option that could change."""
        if self.weighing:
            for item, difference in self.weighing.options(progress):
                yield (item.parent, item.entry.id), note_on(item, difference)
            return
        changes = option_changes(
            self.matchmaker, self.army, self.unit, self.target, self.settings, progress, self.own_conditions
        )
        for key, change in changes:
            if change is not None:
                yield key, _damage_note(change)
            elif not self.matchmaker.game.has_forces:  # there, most such rows are not weapons at all
                yield key, Note("not modelled", "muted", "An attack ignores this.")


def advice_on(scenario: Scenario, army: Army, unit: int) -> Advice:
    """The unit has the conditions of the side that is not pinned."""
    matchmaker = scenario.matchmaker
    settings = dict(scenario.settings) if scenario.by_damage else scenario.for_a_fight(scenario.settings)
    opponent, own = scenario.corners[scenario.pinned_side], scenario.corners[1 - scenario.pinned_side]
    said = in_force(scenario.terms, dict(matchmaker.setup(settings, [army]).settings))
    said += [f"Target's {words.lower()}" for words in in_force(matchmaker.conditions, opponent.conditions)]
    said += in_force(matchmaker.conditions, own.conditions)
    added = by_hand(matchmaker, army, unit)
    if not isinstance(opponent.unit, Fighter):
        added += [f"target's {words}" for words in by_hand(matchmaker, opponent.army, opponent.unit.id)]
    assumed = " · ".join(said) or "No special conditions"
    if added:
        assumed += f"\nBy hand: {', '.join(added)}"
    weighing = None
    if not scenario.by_damage:
        weighing = Weighing(
            matchmaker,
            army,
            unit,
            opponent=opponent.pick,
            conditions=dict(own.conditions),
            settings=settings,
            rounds=scenario.rounds,
        )
    return Advice(
        matchmaker,
        army,
        unit,
        target=opponent.pick,
        target_name=scenario.name_of(opponent),
        settings=settings,
        own_conditions=dict(own.conditions),
        conditions=assumed,
        weighing=weighing,
    )


def _damage_note(gain: Gain) -> Note:
    change, needs = gain.damage, f" That is with {listing(gain.needs)}, its best." if gain.needs else ""
    if not gain.exact:
        text = f"≈{'−' if change < 0 else '+'}{figure(abs(change))}"
        words = f"An estimate from thrown dice. Average damage: {text} for taking this, or one more of it."
        return Note(f"{text} dmg", "warning", words + needs)
    if abs(change) <= 1e-9:
        return Note("no change", "muted", "It makes no difference to the damage, under these conditions.")
    text = f"{'+' if change > 0 else '−'}{figure(abs(change))}"
    words = f"Average damage in one attack: {text} for taking this, or one more of it."
    if gain.needs and change > 0:
        text = f"up to {text}"
    return Note(f"{text} dmg", "good" if change > 0 else "error", words + needs)


def note_on(item: MenuItem, difference: Difference | None) -> Note:
    """What to show beside an option's price."""
    if difference is None:
        return Note("not modelled", "muted", "A duel ignores this.")
    gain, margin = 100 * difference.gain, 100 * difference.margin
    what = "with one more" if difference.one_more and item.count else "with it"
    words = f"Chance to win: {difference.having.percent} {what}, {difference.without.percent} without."
    if difference.up_close:
        distance, there = difference.up_close.distance, difference.up_close.difference
        words += f" It starts out of range. From {distance} those are"
        words += f" {there.having.percent} and {there.without.percent}."
        text = f"{gain:+.0f}%, {100 * there.gain:+.0f}% at {distance}"
        return Note(text.replace("-", "−"), "warning", words)
    if abs(gain) >= max(0.05, margin):
        return Note(f"{gain:+.1f}%".replace("-", "−"), "good" if gain > 0 else "error", words)
    if margin:
        return Note("about even", "muted", words)
    if abs(gain) <= 1e-9:
        return Note("no change", "muted", words)
    return Note("under +0.1%" if gain > 0 else "under −0.1%", "muted", words)

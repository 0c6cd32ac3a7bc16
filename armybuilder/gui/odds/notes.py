"""The weighing of a unit's options against the pinned opponent, in the window's words."""

from dataclasses import dataclass

from armybuilder.advice.weighing import Difference, Weighing
from armybuilder.combat import Progress
from armybuilder.gui.kit.widgets import Tone
from armybuilder.rules import Army, MenuItem

from .scenario import Scenario


@dataclass(frozen=True)
class Note:
    text: str  # a few characters, such as "+4.2%"
    tone: Tone = "muted"
    explanation: str = ""  # plain text, for the option's tooltip


def weighing_of(scenario: Scenario, army: Army, unit: int) -> Weighing:
    """The unit has the conditions of the side that is not pinned. All is copied, for another thread."""
    own, opponent = scenario.corners
    if own is scenario.pinned:
        own, opponent = opponent, own
    return Weighing(
        scenario.matchmaker,
        army,
        unit,
        opponent=opponent.pick,
        conditions=dict(own.conditions),
        settings=dict(scenario.settings),
        rounds=scenario.rounds,
    )


def verdict(weighing: Weighing, progress: Progress) -> str:
    """How often the unit wins as it stands, and against whom."""
    odds = weighing.odds(progress)
    return f"Wins {odds.percent} against {weighing.matchmaker.fighter(weighing.opponent).name}"


def basis(weighing: Weighing) -> str:
    """What the odds assume, a line for each setting."""
    matchmaker = weighing.matchmaker
    lines = ["Averaged over who goes first, under the conditions of the Odds page."]
    for id, value in matchmaker.setup(weighing.settings, [weighing.army]).settings:
        setting = matchmaker.settings[id]
        lines.append(f"{setting.name}: {setting.show(value)}")
    return "\n".join(lines)


def note_on(item: MenuItem, difference: Difference | None) -> Note:
    """What to show beside an option's price."""
    if difference is None:
        return Note("not modelled", "muted", "A duel ignores this.")
    gain, margin = 100 * difference.gain, 100 * difference.margin
    what = "with one more" if difference.one_more and item.count else "with it"
    words = f"Chance to win: {difference.having.percent} {what}, {difference.without.percent} without."
    if abs(gain) >= max(0.05, margin):
        return Note(f"{gain:+.1f}%".replace("-", "−"), "good" if gain > 0 else "error", words)
    if margin:
        return Note("about even", "muted", words)
    if abs(gain) <= 1e-9:
        return Note("no change", "muted", words)
    return Note("under +0.1%" if gain > 0 else "under −0.1%", "muted", words)

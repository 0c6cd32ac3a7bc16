"""What each option of a unit does to its odds against the pinned opponent."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from armybuilder.advice.moves import options_of
from armybuilder.combat import Matchmaker, MeanOdds, Pick, Progress
from armybuilder.gui.lists.advisor import Note
from armybuilder.rules import Army, InputError, MenuItem, Value, edits, evaluate

from .scenario import Scenario

Key = tuple[int, str]  # an option's parent and id


@dataclass(frozen=True)
class Weighing:
    """A copy of all that it needs, so that it can work on another thread."""

    matchmaker: Matchmaker
    army: Army
    unit: int
    conditions: Mapping[str, Value]
    opponent: Pick
    settings: Mapping[str, Value]
    rounds: int

    @classmethod
    def of(cls, scenario: Scenario, army: Army, unit: int) -> "Weighing":
        """The unit has the conditions of the side that is not pinned."""
        own, opponent = sorted(scenario.corners, key=lambda corner: corner is scenario.pinned)
        return cls(
            scenario.matchmaker,
            army,
            unit,
            dict(own.conditions),
            opponent.pick,
            dict(scenario.settings),
            scenario.rounds,
        )

    def _pick(self, army: Army) -> Pick:
        return Pick(army.find(self.unit), army, conditions=self.conditions)

    def verdict(self, progress: Progress) -> str:
        return f"Wins {self.odds(progress).percent} against {self.matchmaker.fighter(self.opponent).name}"

    @property
    def basis(self) -> str:
        values = self.matchmaker.setup(self.settings, [self.army]).settings
        told = [
            f"{self.matchmaker.settings[id].name}: {self.matchmaker.settings[id].show(value)}"
            for id, value in values
        ]
        return "\n".join(["Averaged over who goes first, under the conditions of the Odds page.", *told])

    def odds(self, progress: Progress, army: Army | None = None) -> MeanOdds:
        duel = self.matchmaker.duel(self._pick(army or self.army), self.opponent, self.settings, self.rounds)
        return duel.either_first(progress)

    def notes(self, progress: Progress) -> Iterator[tuple[Key, Note]]:
        """Those that need no solving come first."""
        game, matchmaker = self.matchmaker.game, self.matchmaker
        unit, now, waiting = evaluate(game, self.army).unit(self.unit), self.odds(progress), []
        present = matchmaker.fighter(self._pick(self.army), self.settings)
        for item in options_of(unit.menu() if unit else ()):
            if (count := _other_count(item)) is None:
                continue
            army = edits.choose(game, self.army, item.parent, item.entry.id, count)
            if matchmaker.matters(present, matchmaker.fighter(self._pick(army), self.settings)):
                waiting.append((item, count > item.count, army))
            else:
                yield (item.parent, item.entry.id), Note("not modelled", "muted", "A duel ignores this.")
        for item, more, army in waiting:
            try:
                other = self.odds(progress, army)
            except InputError:  # such as too large a fight
                continue
            yield (item.parent, item.entry.id), _note(item, more, *((now, other) if more else (other, now)))


def _other_count(item: MenuItem) -> int | None:
    """One more, if it can be had; or else one fewer, which shows what the last one is doing."""
    if item.count == 0:
        return None if item.objection else int(max(1, item.min))
    if item.control == "stepper" and (item.max is None or item.count < item.max) and not item.objection:
        return int(item.count + 1)
    return None if item.control == "radio" or item.count <= item.min else int(item.count - 1)


def _note(item: MenuItem, more: bool, without: MeanOdds, having: MeanOdds) -> Note:
    gain, margin = 100 * (having.first - without.first), 200 * max(having.margin, without.margin)
    what = "with one more" if more and item.count else "with it"
    words = f"Chance to win: {having.percent} {what}, {without.percent} without."
    if abs(gain) < max(0.05, margin):
        return Note(
            "about even"
            if margin
            else f"under {'+' if gain > 0 else '−'}0.1%"
            if abs(gain) > 1e-9
            else "no change",
            "muted",
            words,
        )
    return Note(f"{gain:+.1f}%".replace("-", "−"), "good" if gain > 0 else "error", words)

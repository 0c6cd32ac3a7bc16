"""Doubts about a test whose dice no longer matter."""

from collections.abc import Iterator
from math import inf

from armybuilder.rules import Stat, evaluate_unit
from armybuilder.rules.figures import is_dash, read_printed
from armybuilder.rules.model.dice import Die
from armybuilder.rules.model.duel import ZERO, Check, Name
from armybuilder.rules.model.measures import Formula, Query
from armybuilder.rules.words import show
from armybuilder.storage.catalog.specs.duel import CheckSpec
from armybuilder.storage.yaml.source import Trail

from .slip_check import SAVING_STATS, SlipCheck


class CertaintySlips(SlipCheck):
    def doubt_faces(self, test: Check, spec: CheckSpec, trail: Trail) -> None:
        """For a critical or a fumble that takes in all that the dice can show."""
        span = _span(test)
        if not span:
            return
        better = -1 if test.kind == "at-most" else 1
        worst, best = span[::better]
        for key, text, way, last, usual, outcome in (
            ("critical", spec.critical, better, worst, best, "passes"),
            ("fumble", spec.fumble, -better, best, worst, "fails"),
        ):
            printed = read_printed(text or "")
            if printed and way * (last - printed.number) >= 0:
                example = "" if usual == inf else f", such as {show(usual)}"
                self.doubt(
                    f"“{key}: {text}” means {show(printed.number)} or {'more' if way > 0 else 'less'}, "
                    f"which is every roll, so “{test.name}” always {outcome}. Give the roll that always "
                    f"{outcome}{example}. If you mean it, write “({show(printed.number)})”.",
                    (*trail, key),
                )

    def doubt_save_of_zero(self, save: Check) -> None:
        """For a 0 that stands for having no save."""
        target, span = save.target.plus.amount, _span(save)
        if save.kind != "at-least" or not isinstance(target, Query) or not span or span[0] < 0:
            return
        name = Name.of(target)
        stat = self.game.stats.get(name.id)
        if not stat or stat.of_weapon or stat.zero or name.of_enemy or save.when.names & {name}:
            return
        is_a_roll = self.is_printed_as_roll(stat.id) or self.is_called(stat.id, SAVING_STATS)
        if not is_a_roll and save.throw.plus != ZERO:
            return  # a total of 0 may be hard enough to reach
        never = "more than any roll" if span[1] == inf else show(span[1] + 1)
        cause = (
            f"{stat.name} 0 is the best save, not none: it is the roll that “{save.name}” needs. For no "
            f"save, write {never}, or give the save “when: {stat.id}”."
        )
        for trail in self._zeros(stat):
            self.doubt(cause if trail[0] == "stats" else f"{cause} If you mean it, write “(0)”.", trail)

    def _zeros(self, stat: Stat) -> Iterator[Trail]:
        """The places that give it as 0, but for those that no unit is left with."""

        def stays_zero(id: str) -> bool:
            unit = self.game.units.get(id)
            if not unit or unit.stats.get(stat.id) != 0:
                return False
            return evaluate_unit(self.game, id).units[0].stats[stat.id] == 0

        given = [typed for typed in self.words.typed if typed.id == stat.id and not is_dash(typed.text)]
        for typed in given:
            is_replaced = typed.trail[::2] == ("units", "stats") and not stays_zero(str(typed.trail[1]))
            if typed.text.rstrip("+") == "0" and not is_replaced:
                yield typed.trail
        # With no default at all, a unit that leaves it out is told so already.
        key = (
            "none"
            if stat.none == 0
            else "default"
            if self.whole.stats[stat.id].default in ("0", "0+")
            else ""
        )
        if key and any(map(stays_zero, self.game.units.keys() - {typed.trail[1] for typed in given})):
            yield "stats", stat.id, key


def _span(test: Check) -> tuple[float, float] | None:
    """The least and most that its dice can show, if they are so many of one kind with numbers."""
    dice = test.throw.dice.amount
    if not isinstance(dice, Formula):
        return None
    die, count = dice.function, dice.arguments[0]
    if not isinstance(die, Die) or die.symbols or not isinstance(count, int):
        return None
    faces, kept = die.faces or (1, die.sides), min(count, abs(die.keep) or count)
    return kept * min(faces), inf if die.explodes else kept * max(faces)

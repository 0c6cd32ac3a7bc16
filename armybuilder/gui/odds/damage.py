"""What each unit of one army does to each of another in one attack, and what it has no answer to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from armybuilder.advice.firepower import ANSWER, DamageMap, damage_map
from armybuilder.combat import Fighter, percent
from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.row_list.row import Cell, Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.widgets import Banner, tooltip, top_to_bottom
from armybuilder.gui.kit.working import WorkBar
from armybuilder.rules import Army, InputError
from armybuilder.rules.model.duel import EVERY_PHASE
from armybuilder.rules.words import listing

from .heat_map import HeatMap, Tile, map_and_findings
from .lineup import Choice
from .scenario import Scenario
from .words import figure, in_brief, portion

Choices = Sequence[Choice]
ENOUGH = Fraction(ANSWER).limit_denominator(100)
ABOUT = "The row's average damage to the column. The colour is its share of the unit. Click one to see it."


class DamageView(QWidget):
    chosen = Signal(object, object)  # an attacker and a target, each a Contender or a typical Fighter

    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self.scenario = scenario
        self.found: DamageMap | None = None
        self._choices: Sequence[Choices] = ()
        self._asked: object = None
        self.map, self.notice = HeatMap("Damage in one attack"), Banner()
        self.findings = RowList("What it can and cannot hurt")
        self.findings.setWordWrap(True)
        self.work = Background(self, "armies")
        self.bar = WorkBar(self.work)
        self.setLayout(
            map_and_findings(self.map, ABOUT, self.notice, self.bar, top_to_bottom(self.findings, margins=1))
        )
        self.map.chosen.connect(self._open)

    def show_armies(self, first: Army, second: Army | None) -> None:
        """With no `second`, the targets are the typical ones."""
        scenario, matchmaker = self.scenario, self.scenario.matchmaker
        conditions = [dict(corner.conditions) for corner in scenario.corners]
        settings, lineups = scenario.for_the_map(scenario.settings), scenario.lineups
        asked = matchmaker, first, second, settings, conditions
        if asked == self._asked:
            return
        self._asked, self.found = asked, None
        self.findings.show_rows([Row("waiting", "Working it out…", tone="muted")])
        self.map.begin(self.map.rows, self.map.columns)
        values = dict(matchmaker.setup(settings, [first]).settings)

        def work(job: Job) -> tuple[list[Choices], DamageMap]:
            job.report(0)
            sides = [
                [pair for pair in lineups.of(army, values) if pair[1].strength] for army in (first, second)
            ]
            if not all(sides):
                raise InputError("Each army needs a unit that can fight.")
            attackers, targets = (
                [f.with_values(c) for _, f in s] for s, c in zip(sides, conditions, strict=True)
            )
            choices: list[Choices] = [[choice for choice, _ in each] for each in sides]
            return choices, damage_map(matchmaker, attackers, targets, values, job.report)

        self.work.start(work, lambda made: self._take(*made), self.refuse, self.bar.show_share)

    def refuse(self, error: InputError) -> None:
        self.work.cancel()
        self._asked = None
        self.notice.say(str(error), "warning")
        self.map.begin((), ())
        self.findings.show_rows([])

    def _open(self, row: int, column: int) -> None:
        if self.found:
            self.chosen.emit(self._choices[0][row], self._choices[1][column])

    def _take(self, choices: Sequence[Choices], found: DamageMap) -> None:
        self.found, self._choices = found, choices
        rows, columns = _names(found.attackers), _names(found.targets)
        self.map.begin(rows, columns)
        for i, cells in enumerate(found.cells):
            for j, cell in enumerate(cells):
                words = (
                    f"{rows[i]} does {figure(cell.damage)} damage to {columns[j]}, "
                    f"{portion(cell.share)} of it. "
                    f"The chance to wipe it out is {percent(cell.wiped, exact=not cell.damage)}."
                )
                number = f"{cell.damage:.1f}" if cell.damage else "–"
                if cell.exact:
                    self.map.fill(i, j, Tile(number, cell.share, words))
                else:
                    self.map.fill(i, j, Tile(f"{number}*", cell.share, f"{words} An estimate."))
        warnings = [warning for each in (*found.attackers, *found.targets) for warning in each.warnings]
        self.notice.say(in_brief(warnings), "warning")
        self.notice.setToolTip(tooltip("\n".join(dict.fromkeys(warnings))))
        self.findings.show_rows(list(self._findings(found)))

    def _findings(self, found: DamageMap) -> Iterator[Row]:
        yield from self._about_phases()
        gaps = [target for target, _, _ in found.unanswered()]
        yield heading("gaps", "No good answer to")
        yield from (self._best_against(found, target, "error") for target in gaps)
        if gaps:
            why = f"No one unit takes {ENOUGH} of these in one attack, under the conditions above."
        else:
            why = f"Nothing. Some unit takes at least {ENOUGH} of every target."
        yield Row("why", why, tone="muted", role="small", wrap=True)
        others = [at for at in range(len(found.targets)) if at not in gaps]
        if others:
            yield heading("answers", "The best answer to")
        yield from (self._best_against(found, target, "accent") for target in others)
        left_out = sorted({name for each in (*found.attackers, *found.targets) for name in each.not_modelled})
        if left_out:
            yield heading("left out", f"Not modelled ({len(left_out)})")
            yield Row(("left out",), "; ".join(left_out), tone="muted", role="small", wrap=True)

    def _about_phases(self) -> Iterator[Row]:
        phase = self.scenario.matchmaker.phase
        if phase is None:
            return
        chosen = self.scenario.for_the_map({})[phase.id]
        if chosen == EVERY_PHASE:
            order = listing((name.lower() for name in phase.choices.values()), "and then")
            words = f"Each figure is {order}. Reaching the target, and its blows in return, are not modelled."
        else:
            words = f"Only {phase.show(chosen).lower()} is counted."
        yield Row("phases", words, tone="warning", role="small", wrap=True)

    def _best_against(self, found: DamageMap, target: int, tone: str) -> Row:
        best = max(range(len(found.attackers)), key=lambda at: found.cells[at][target].share)
        cell = found.cells[best][target]
        share = portion(cell.share)
        if cell.share < ANSWER and share == portion(ANSWER):  # rounded, it would seem to be enough
            share = f"<{ENOUGH}"
        return Row(
            ("target", target),
            self.map.columns[target],
            detail=f"{figure(cell.damage)} damage from {self.map.rows[best]}"
            if cell.damage
            else "Nothing hurts it",
            cells=[Cell(share, tone=tone, role="strong")],
            tip=partial(tooltip, self.map.words((best, target))),
            action=partial(self._open, best, target),
        )


def _names(fighters: Sequence[Fighter]) -> list[str]:
    """Units that share a name are told apart by a number."""
    total, seen, names = Counter(fighter.name for fighter in fighters), Counter[str](), []
    for fighter in fighters:
        seen[fighter.name] += 1
        names.append(f"{fighter.name} {seen[fighter.name]}" if total[fighter.name] > 1 else fighter.name)
    return names

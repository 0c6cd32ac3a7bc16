"""The foot of the middle pane: every problem, each with a way to its culprit and a fix in one click."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from armybuilder.advice.moves import Move
from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.row_list.row import Cell, Row
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT
from armybuilder.gui.kit.widgets import (
    TONE_ICONS,
    ElidedLabel,
    Glyph,
    button,
    literal,
    rule,
    side_by_side,
    tooltip,
    top_to_bottom,
)
from armybuilder.gui.parts import wording
from armybuilder.output.profiles import match
from armybuilder.rules import Game, Problem, evaluate
from armybuilder.rules.editing.battle_size import follow_battle_size

from .commands import Commands

MAX_HEIGHT, FIX_WIDTH = 150, 184
MAX_FIXED = 12  # problems for which fixes are sought; the next get theirs as these are mended
PAUSE = 200  # ms without an edit before seeking them


def worth_showing(game: Game, problems: Sequence[Problem]) -> list[Problem]:
    """Without another app's instructions, and with a lack that two limits both ask to be filled told once.

    What is left out never makes a list look legal.
    """
    firsts: dict[object, Problem] = {}
    for problem in problems:
        if not match(problem.statement, game.companion.omit):
            about = problem.statement.partition(":")[0], problem.subject, problem.units, problem.severity
            firsts.setdefault((about, problem.gap) if problem.gap > 0 else problem, problem)
    shown = list(firsts.values())
    return shown if any(problem.severity == "error" for problem in shown) else list(problems)


class ProblemsPane(QWidget):
    wanted = Signal(Problem)

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.document = commands.document
        self.list = RowList("Problems")
        self.problems: Sequence[Problem] = ()
        self._fixes: dict[Problem, list[Move]] = {}
        self._glyph, self.verdict = Glyph("check-circle", "good"), ElidedLabel(role="strong")
        self.complete = button("Complete", commands.complete, "auto-fix")
        self.complete.setToolTip(tooltip("Keep what you chose, fill the required slots and spend the rest."))
        if self.document.is_designs:
            self.complete.hide()
        head = side_by_side(self._glyph, self.verdict, self.complete, margins=(PAD, GAP, PAD, GAP))
        head.setStretchFactor(self.verdict, 1)
        self.setLayout(top_to_bottom(rule(), head, self.list, spacing=0))
        self._seeking, self._pause = Background(self, "advice"), QTimer(self, singleShot=True, interval=PAUSE)
        self._pause.timeout.connect(self._seek_fixes)
        commands.completing.busy_changed.connect(self._show_busy)
        self.document.changed.connect(self._follow)
        self._follow()

    def go_to_next(self, step: int = 1) -> None:
        if self.problems:
            at = self.list.current
            at = (at + step if isinstance(at, int) else min(step, 0)) % len(self.problems)
            self.list.go_to(at)
            self.wanted.emit(self.problems[at])

    def fix_current(self) -> None:
        at = self.list.current if isinstance(self.list.current, int) else 0
        if self.problems and (fixes := self._fixes.get(self.problems[min(at, len(self.problems) - 1)])):
            self._apply(fixes[0])

    def _show_busy(self, busy: bool) -> None:
        self.complete.setText("Completing…" if busy else "Complete")

    def _follow(self) -> None:
        self.problems, self._fixes = worth_showing(self.document.game, self.document.problems), {}
        self._seeking.cancel()
        errors = sum(problem.severity == "error" for problem in self.problems)
        warnings = len(self.problems) - errors
        fielded = any(not unit.is_configuration for unit in self.document.roster.units)
        legal = "Legal" if fielded else "No units yet"
        words = [f"Not legal yet: {wording.plural(errors, 'problem')}" if errors else legal]
        if warnings:
            words.append(wording.plural(warnings, "warning"))
        self.verdict.setText(", ".join(words))
        self._glyph.show_icon(*(wording.mark(self.problems) if self.problems else ("check-circle", "good")))
        self._show_rows()
        if self.problems:
            self._pause.start()

    def _seek_fixes(self) -> None:
        from armybuilder.advice.fixes import fixes_for

        game, army, problems = self.document.game, self.document.army, self.problems[:MAX_FIXED]

        def seek(job: Job) -> None:
            roster = evaluate(game, army)
            for problem in problems:
                job.report(problem, fixes_for(roster, problem))

        self._seeking.start(seek, lambda _: None, progress=self._offer)

    def _offer(self, problem: Problem, fixes: list[Move]) -> None:
        self._fixes[problem] = fixes
        self._show_rows()

    def _show_rows(self) -> None:
        self.list.show_rows([self._row(at, problem) for at, problem in enumerate(self.problems)])
        self._fit()

    def _fit(self) -> None:
        height = sum(each.height(self.width() - 10) for each in self.list.rows[:8])
        self.list.setFixedHeight(min(height + 2 * TIGHT, MAX_HEIGHT))
        self.list.setVisible(bool(height))

    def _row(self, at: int, problem: Problem) -> Row:
        fixes = self._fixes.get(problem, [])
        # The room is kept before the fixes arrive, so that nothing moves when they do.
        width = min(FIX_WIDTH, self.width() * 3 // 8)
        cells = [Cell(width=width), Cell(width=22)]
        menu = partial(self._show_fixes, at, fixes)
        if fixes:
            label, fix = fixes[0].label, partial(self._apply, fixes[0])
            cells[0] = Cell(
                label,
                tone="accent",
                role="small",
                width=width,
                name=label,
                wash="accent_wash",
                wrap=True,
                action=fix,
            )
        if len(fixes) > 1:
            cells[1] = Cell(glyph="chevron-down", tone="accent", width=22, name="Other fixes", action=menu)
        return Row(
            at,
            problem.message,
            glyph=TONE_ICONS.get(problem.severity, TONE_ICONS["accent"]),
            glyph_tone="error" if problem.severity == "error" else "warning",
            wrap=True,
            cells=cells,
            action=partial(self.wanted.emit, problem),
            keys={Qt.Key.Key_Right: menu} if fixes else None,
        )

    def _show_fixes(self, at: int, fixes: Sequence[Move]) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for fix in fixes:
            menu.addAction(literal(fix.label), partial(self._apply, fix))
        corner = self.list.corner_of(at)
        corner.setX(corner.x() - menu.sizeHint().width())
        menu.popup(corner)

    def _apply(self, fix: Move) -> None:
        army = follow_battle_size(self.document.roster, fix.army)
        had = {unit.id for unit in self.document.army.units}
        opened = army.forces[len(self.document.army.forces) :]
        self.document.edit(fix.label, army, next((u.id for u in fix.army.units if u.id not in had), None))
        if opened:
            self.document.select(None)
            self.document.select_force(opened[-1].key)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._show_rows()

"""Fights the duel a turn at a time, with rolled or typed dice, and keeps a log for a forum."""

import random
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QPlainTextEdit, QWidget

from armybuilder.combat import BOTH, Duel, NeedDice, Referee, read_dice
from armybuilder.gui.kit.background import Background
from armybuilder.gui.kit.fields.stepper import Stepper
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT, WIDE
from armybuilder.gui.kit.widgets import (
    Banner,
    ElidedLabel,
    Label,
    button,
    icon_button,
    side_by_side,
    tooltip,
    top_to_bottom,
)
from armybuilder.gui.kit.working import WorkBar
from armybuilder.gui.state.workspace import Workspace
from armybuilder.output.fight_log import LogMarkup, fight_log
from armybuilder.rules import InputError

from .charts import ShareBar
from .verdict import Verdict
from .words import TONES

MARKUPS: dict[LogMarkup, str] = {
    "bbcode": "BBCode, for a forum",
    "markdown": "Markdown",
    "text": "Plain text",
}
MAX_SEED = 9999


class RefereeView(QWidget):
    moved = Signal(Duel)  # the fight as it now stands

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.steps: list[Referee] = []  # all that has been, so that any step can be taken back
        self._duel: Duel | None = None  # as the sides now stand, which a fight under way may not be of
        self.verdict, self.notice = Verdict(), Banner()
        self._lefts = [(ElidedLabel(role="small"), ShareBar([tone], 6)) for tone in TONES]
        self.log = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.log.setAccessibleName("Log of the fight")
        self.upcoming, self.dice = ElidedLabel(role="strong"), QLineEdit()
        self.dice.setAccessibleName("Dice")
        self.dice.setPlaceholderText("Type your dice, or leave this empty to roll")
        self.wanted = ElidedLabel(role="small", tone="muted")
        self.dice.textChanged.connect(self._show_wanted)
        self.dice.returnPressed.connect(self.next_turn)
        self.next = button("Next turn", self.next_turn, "dice-multiple-outline", "primary")
        self.to_end = button("To the end", self._finish, "fast-forward")
        self.back = icon_button("undo", "Take back the last step", self._take_back)
        self.again = button("Start again", self._start_again, "restart", "quiet")
        self.seed = Stepper("Seed", most=MAX_SEED)
        self._seed_typed = False
        self.seed.setToolTip(tooltip("The same seed rolls the same fight."))
        self.seed.edited.connect(self._use_seed)
        self.copy = button("Copy the log", glyph="content-copy", kind="quiet")
        menu = QMenu(self)
        self.copy.setMenu(menu)
        for markup, name in MARKUPS.items():
            menu.addAction(name, partial(self.copy_log, markup))
        self._odds, self._fighting = Background(self, "odds"), Background(self, "odds")
        self._bar = WorkBar(self._odds)
        lefts = side_by_side(*(top_to_bottom(*pair, spacing=2) for pair in self._lefts), spacing=WIDE)
        self.setLayout(
            top_to_bottom(
                self.verdict, self._bar, lefts, TIGHT, self.log, self.notice,
                side_by_side(top_to_bottom(self.upcoming, self.wanted, spacing=0), self.back),
                side_by_side(self.dice, self.next, self.to_end),
                side_by_side(Label("Seed", tone="muted"), self.seed, self.again, None, self.copy),
                margins=(PAD + 4, GAP + 2, PAD + 4, PAD - 2), spacing=6,
            )
        )  # fmt: skip
        self.setEnabled(False)  # until there is a duel

    @property
    def under_way(self) -> bool:
        return bool(self.steps and self.steps[-1].turns and not self.steps[-1].over)

    def show_duel(self, duel: Duel) -> None:
        """A fight that has begun is never thrown away unasked. The same two units carry on."""
        before, self._duel = self._duel, duel
        self.setEnabled(True)
        if not (before and self.steps[-1].turns):
            self.steps[-1:] = [self._fresh()]
        elif (
            self.under_way
            and before.key != duel.key
            and before.names == duel.names == self.steps[-1].duel.names
        ):
            self.steps.append(self.steps[-1].carried_on(before, duel))
        self._show()

    def refuse(self, error: InputError) -> None:
        self.notice.say(str(error), "error")
        self.setEnabled(False)

    def next_turn(self) -> None:
        try:
            self._advance(self.steps[-1].next_turn(read_dice(self.dice.text()) or None))
        except NeedDice as need:
            self.notice.say(f"{need.cause} Add to what you typed.", "accent")
        except InputError as error:
            self.notice.say(error.cause, "error")

    def copy_log(self, markup: LogMarkup) -> None:
        QApplication.clipboard().setText(fight_log(self.steps[-1], markup))
        self.workspace.say("Copied the log.")

    def _fresh(self) -> Referee:
        assert self._duel
        if not self._seed_typed:
            self.seed.set_value(random.randrange(MAX_SEED))
        return Referee.start(self._duel, self.seed.value())

    def _start_again(self) -> None:
        self._advance(self._fresh())

    def _use_seed(self) -> None:
        self._seed_typed = True
        self.steps[-1] = self._fresh()
        self._show()

    def _show_wanted(self) -> None:
        """Which roll the next die typed would be for."""
        try:
            self.steps[-1].next_turn(read_dice(self.dice.text()))
            self.wanted.setText("That is all the dice that this turn needs.")
        except InputError as error:
            self.wanted.setText("" if self.steps[-1].over else error.cause)

    def _finish(self) -> None:
        referee = self.steps[-1]
        self._odds.cancel()
        self._fighting.start(lambda job: referee.to_the_end(job.report), self._advance, self.refuse)

    def _advance(self, referee: Referee) -> None:
        self.steps.append(referee)
        self.dice.clear()
        self._show()

    def _take_back(self) -> None:
        self.steps.pop()
        self._show()

    def _show(self) -> None:
        self._fighting.cancel()
        referee = self.steps[-1]
        duel, others = referee.duel, self._duel and self._duel.names != referee.duel.names
        self.notice.say("Other units are chosen now. Start again to fight them." if others else "")
        for side in BOTH:
            (label, bar), left, full = self._lefts[side], referee.left[side], duel.full(side)
            label.setText(f"{left} of {full} {duel.strength_name}")
            bar.show_shares(left / max(full, 1))
        self.log.setPlainText(fight_log(referee))
        self.log.verticalScrollBar().setValue(self.log.verticalScrollBar().maximum())
        self.upcoming.setText(referee.verdict or referee.upcoming)
        self._show_wanted()
        if referee.over and self.isAncestorOf(QApplication.focusWidget() or self.window()):
            self.log.setFocus()  # and not the next button, where a stray key would start again
        for each in (self.dice, self.next, self.to_end):
            each.setEnabled(not referee.over)
        self.back.setEnabled(len(self.steps) > 1)
        self.seed.setEnabled(not referee.turns)
        self.seed.set_value(referee.seed)
        self.moved.emit(duel)
        self.verdict.wait(duel.names)
        show = partial(self.verdict.show_odds, duel.names)
        self._odds.start(lambda job: duel.odds(job.report), show, self.refuse, self._bar.show_share)

"""One duel's odds, in figures, charts and words."""

from PySide6.QtWidgets import QWidget

from armybuilder.combat import Duel, Odds
from armybuilder.gui.kit.background import Background
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT, WIDE
from armybuilder.gui.kit.widgets import Banner, Label, frame, icon_button, side_by_side, top_to_bottom
from armybuilder.gui.kit.working import WorkBar
from armybuilder.rules import InputError

from .charts import RoundsChart, StrengthChart
from .scenario import Scenario
from .verdict import Verdict
from .words import TONES


class OddsView(QWidget):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self.odds: Odds | None = None  # None while it is being worked out
        self._duel: Duel | None = None
        self.swap = icon_button("swap-horizontal", "Swap the sides: the first side goes first", scenario.swap)
        self.verdict, self.notice = Verdict(self.swap), Banner()
        self.strengths, self.rounds = [StrengthChart(tone) for tone in TONES], RoundsChart()
        self.not_modelled = Label(role="small", tone="warning", wrap=True)
        self._charts = frame(
            top_to_bottom(side_by_side(*self.strengths, spacing=WIDE), self.rounds, spacing=PAD)
        )
        self.work = Background(self, "odds")
        self.bar = WorkBar(self.work, self._stopped)
        parts = self.verdict, self.bar, self.notice, self._charts, None, self.not_modelled
        layout = top_to_bottom(*parts, margins=(PAD + 4, GAP + 2, PAD + 4, PAD), spacing=TIGHT)
        self.setLayout(layout)
        layout.setStretchFactor(self._charts, 1000)

    def show_duel(self, duel: Duel) -> None:
        self._duel, self.odds = duel, None
        self.notice.say(" ".join(duel.warnings), "warning")
        self.not_modelled.setText(f"Not modelled: {'; '.join(duel.not_modelled)}.")
        self.not_modelled.setVisible(bool(duel.not_modelled))
        known = duel.cached
        if known:
            self.work.cancel()
            self._take(known)
            return
        self.verdict.wait(duel.names)
        self._charts.setEnabled(False)
        self.work.start(lambda job: duel.odds(job.report), self._take, self.refuse, self.bar.show_share)

    def refuse(self, error: InputError) -> None:
        self.work.cancel()
        self.odds = None
        self.verdict.wait(("First side", "Second side"), "")
        self.notice.say(str(error), "error")
        self._charts.hide()
        self.not_modelled.hide()

    def _stopped(self) -> None:
        self.verdict.rest.setText("Stopped. Any change starts it again.")
        self._charts.hide()

    def _take(self, odds: Odds) -> None:
        assert self._duel
        self.odds = odds
        self.verdict.show_odds(self._duel.names, odds)
        for chart, strength in zip(self.strengths, (odds.first, odds.second), strict=True):
            chart.show_strength(odds, strength, self._duel.strength_name)
        self.rounds.show_odds(odds)
        self._charts.setEnabled(True)
        self._charts.show()

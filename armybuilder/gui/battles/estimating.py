"""The odds of a battle from where it stands, by having the computer fight it out many times."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from armybuilder.combat import BOTH, BattleOdds
from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.row_list.row import Cell, Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP, PAD, WIDE
from armybuilder.gui.kit.widgets import (
    Banner,
    Label,
    announce,
    button,
    frame,
    side_by_side,
    tooltip,
    top_to_bottom,
)
from armybuilder.gui.kit.working import WorkBar
from armybuilder.gui.odds.verdict import Verdict
from armybuilder.gui.odds.words import TONES
from armybuilder.play import Battle
from armybuilder.rules import InputError

TRIALS = 400
SEED = 0  # not the battle's own, whose coming dice it would betray


class EstimateDialog(QDialog):
    def __init__(self, parent: QWidget, battle: Battle) -> None:
        super().__init__(parent)
        self.setWindowTitle("Estimate on this map")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.battle = battle
        self.odds: BattleOdds | None = None
        self.verdict, self.notice, self.work = Verdict(), Banner(), Background(self, "estimate")
        self.bar = WorkBar(self.work)
        self.units = [RowList(name) for name in battle.battlefield.armies]
        self._close = button("Cancel", self.reject)
        about = f"The computer fights it out {TRIALS} times from here, commanding both armies."
        panels = side_by_side(*(frame(top_to_bottom(each, margins=2), "panel") for each in self.units))
        layout = top_to_bottom(
            Label("Estimate on this map", "title"), Label(about, tone="muted", wrap=True), GAP,
            self.verdict, self.bar, self.notice, panels, side_by_side(None, self._close),
            margins=(WIDE, PAD + 4, WIDE, PAD + 4),
        )  # fmt: skip
        layout.setStretchFactor(panels, 1)
        self.setLayout(layout)
        self.resize(660, 580)
        self.finished.connect(self.work.cancel)
        self.verdict.wait(battle.battlefield.armies, "Fighting…")
        self._show_units()
        self.work.start(partial(_estimate, battle), self._show_odds, self._refuse, self.bar.show_share)
        self.bar.show_share(0)

    def _show_odds(self, odds: BattleOdds) -> None:
        self.odds, words, names = odds, _roughly, self.battle.battlefield.armies
        rest = f"Draw or undecided {words(odds.draw)} · An estimate, ±{100 * odds.margin:.1f} points"
        self.verdict.show_chances(names, (odds.first, odds.second, 0, odds.draw), words, rest)
        announce(self, f"{names[0]} wins {words(odds.first)}, and {names[1]} {words(odds.second)}.")
        self._close.setText("Close")
        self._show_units()

    def _refuse(self, error: InputError) -> None:
        self.verdict.wait(self.battle.battlefield.armies, "")
        self.notice.say(str(error), "error")
        self._close.setText("Close")

    def _show_units(self) -> None:
        for army in BOTH:
            self.units[army].show_rows(list(self._rows(army)))

    def _rows(self, army: int) -> Iterator[Row]:
        yield heading(
            "army", self.battle.battlefield.armies[army], Cell("Survives", tone="muted", role="small")
        )
        for at, piece in enumerate(piece for piece in self.battle.board.pieces if piece.army == army):
            row = Row(at, piece.name, cells=[Cell("…", tone="muted")])
            if not piece.left:
                row.cells = [Cell("Out", tone="muted")]
            elif self.odds:
                row.cells = [Cell(_roughly(self.odds.survival[army][at]), tone=TONES[army])]
                kept = self.odds.strength_left[army][at]
                row.tip = partial(tooltip, f"On average it keeps {kept:.0%} of its strength.")
            yield row


def _roughly(share: float) -> str:
    """A few hundred battles cannot show tenths of a point, or that anything is certain."""
    if share < 0.01:
        return "under 1%"
    return "over 99%" if share > 0.99 else f"{share:.0%}"


def _estimate(battle: Battle, job: Job) -> BattleOdds:
    from armybuilder.play.estimate import estimate

    return estimate(battle, TRIALS, SEED, job.report)

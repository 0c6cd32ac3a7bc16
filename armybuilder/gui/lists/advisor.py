"""Odds while building: a strip that names the pinned opponent, and a note beside each option's price."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.theme import PAD, TIGHT
from armybuilder.gui.kit.widgets import ElidedLabel, button, icon_button, side_by_side, tooltip
from armybuilder.gui.state.document import Document
from armybuilder.gui.state.workspace import Contender, Workspace
from armybuilder.rules import MenuItem

if TYPE_CHECKING:  # the dice load NumPy, which a player who pins nothing need not wait for
    from armybuilder.gui.odds.notes import Note

PAUSE = 120  # ms without an edit before the odds are sought


class Advisor(QWidget):
    notes_changed = Signal()

    def __init__(self, workspace: Workspace, document: Document) -> None:
        super().__init__()
        self.workspace, self.document = workspace, document
        self.notes: dict[tuple[int, str], Note] = {}
        self.pin = button("Pin an opponent", self._choose, "pin-outline", "quiet")
        self.pin.setToolTip(
            tooltip("Each option then shows what it does to the chance of beating that unit.")
        )
        self.verdict = ElidedLabel()
        self.unpin = icon_button("close", "Unpin the opponent", self._unpin)
        layout = side_by_side(
            self.verdict, self.pin, self.unpin, margins=(PAD, 0, PAD - 3, TIGHT), spacing=TIGHT
        )
        layout.setStretchFactor(self.verdict, 1)
        self.setLayout(layout)
        self.work, self._pause = Background(self, "odds"), QTimer(self, singleShot=True, interval=PAUSE)
        self._pause.timeout.connect(self._weigh)
        for signal in (document.changed, document.selection_changed, workspace.scenario_changed):
            signal.connect(self._follow)
        self._follow()

    def note(self, item: MenuItem) -> "Note | None":
        return self.notes.get((item.parent, item.entry.id))

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    @property
    def _pinned(self) -> bool:
        game = self.document.game
        return game.duel is not None and game.id in self.workspace.games_with_opponent

    def _follow(self) -> None:
        pinned = self._pinned
        self.work.cancel()
        self.pin.setVisible(self.document.game.duel is not None)
        self.pin.setText("Change" if pinned else "Pin an opponent")
        self.verdict.setVisible(self.document.game.duel is not None)
        self.verdict.setText("Working out the odds…" if pinned else "What does each option win?")
        self.verdict.set_tone("text" if pinned else "muted")
        self.unpin.setVisible(pinned)
        if self.notes:
            self.notes = {}
            self.notes_changed.emit()
        if pinned and self.isVisible():
            self._pause.start()

    def _choose(self) -> None:
        from armybuilder.gui.odds.picker import UnitPicker

        UnitPicker(self.pin, self.workspace, self.document.game, self.pin_against)

    def pin_against(self, opponent: Contender) -> None:
        from armybuilder.gui.odds.scenario import scenario_of

        scenario = scenario_of(self.workspace, opponent.game)
        scenario.corners[1].take(opponent.unit, opponent.army)
        scenario.pin(scenario.corners[1])

    def _unpin(self) -> None:
        from armybuilder.gui.odds.scenario import scenario_of

        scenario_of(self.workspace, self.document.game).pin(None)

    def _weigh(self) -> None:
        from armybuilder.gui.odds import notes
        from armybuilder.gui.odds.scenario import scenario_of

        unit = self.document.unit
        if unit is None or not self._pinned:
            return
        weighing = notes.weighing_of(
            scenario_of(self.workspace, self.document.game), self.document.army, unit.id
        )

        self.verdict.setToolTip(tooltip(notes.basis(weighing)))

        def work(job: Job) -> None:
            def check(_: float) -> None:
                job.check()

            job.tell(self.verdict.setText, notes.verdict(weighing, check))
            for item, difference in weighing.options(check):
                job.tell(self._take, (item.parent, item.entry.id), notes.note_on(item, difference))

        self.work.start(work, lambda _: None, lambda e: self.verdict.setText(e.cause))

    def _take(self, key: tuple[int, str], note: "Note") -> None:
        self.notes[key] = note
        self.notes_changed.emit()

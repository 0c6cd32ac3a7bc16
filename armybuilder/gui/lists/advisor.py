"""Odds while building: a strip that names the pinned opponent, and a note beside each option's price."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.theme import PAD, TIGHT
from armybuilder.gui.kit.widgets import ElidedLabel, Tone, button, icon_button, row, tooltip
from armybuilder.gui.state.document import Document
from armybuilder.gui.state.workspace import Contender, Workspace
from armybuilder.rules import MenuItem

if TYPE_CHECKING:  # the dice load NumPy, which a player who pins nothing need not wait for
    from armybuilder.gui.odds.scenario import Scenario

PAUSE = 120  # ms without an edit before the odds are sought


@dataclass(frozen=True)
class Note:
    text: str  # a few characters, such as "+4.2%"
    tone: Tone = "muted"
    explanation: str = ""  # plain text, for the option's tooltip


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
        layout = row(self.verdict, self.pin, self.unpin, margins=(PAD, 0, PAD - 3, TIGHT), spacing=TIGHT)
        layout.setStretchFactor(self.verdict, 1)
        self.setLayout(layout)
        self.work, self._pause = Background(self, "odds"), QTimer(self, singleShot=True, interval=PAUSE)
        self._pause.timeout.connect(self._weigh)
        for signal in (document.changed, document.selection_changed, workspace.scenario_changed):
            signal.connect(self._follow)
        self._follow()

    def note(self, item: MenuItem) -> Note | None:
        return self.notes.get((item.parent, item.entry.id))

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    @property
    def _scenario(self) -> "Scenario | None":
        scenario = self.workspace.scenarios.get(self.document.game.id)
        return scenario if scenario and scenario.pinned and self.document.game.duel else None

    def _follow(self) -> None:
        pinned = self._scenario is not None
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
        if scenario := self._scenario:
            scenario.pin(None)

    def _weigh(self) -> None:
        from armybuilder.gui.odds.advice import Weighing
        from armybuilder.gui.odds.scenario import scenario_of

        if not (self._scenario and (unit := self.document.unit)):
            return
        weighing = Weighing.of(scenario_of(self.workspace, self.document.game), self.document.army, unit.id)

        self.verdict.setToolTip(tooltip(weighing.basis))

        def work(job: Job) -> None:
            def check(_: float) -> None:
                job.check()

            job.tell(self.verdict.setText, weighing.verdict(check))
            for key, note in weighing.notes(check):
                job.tell(self._take, key, note)

        self.work.start(work, lambda _: None, lambda e: self.verdict.setText(e.cause))

    def _take(self, key: tuple[int, str], note: Note) -> None:
        self.notes[key] = note
        self.notes_changed.emit()

"""Odds while building: a strip that names the pinned opponent, and a note beside each option's price."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.theme import PAD, TIGHT, font
from armybuilder.gui.kit.widgets import (
    ElidedLabel,
    Label,
    button,
    frame,
    icon_button,
    side_by_side,
    tooltip,
    top_to_bottom,
)
from armybuilder.gui.kit.working import WorkBar
from armybuilder.gui.state.document import Document
from armybuilder.gui.state.workspace import Contender, Workspace
from armybuilder.rules import MenuItem, Unit

if TYPE_CHECKING:  # the dice load NumPy, which a player who pins nothing need not wait for
    from armybuilder.combat import Fighter
    from armybuilder.gui.odds.notes import Advice, Note
    from armybuilder.gui.odds.scenario import Scenario

PAUSE = 120  # ms without an edit before the odds are sought
MEASURES = {"damage": "Change in damage", "win": "Change in win chance"}


class Advisor(QWidget):
    notes_changed = Signal()

    def __init__(self, workspace: Workspace, document: Document) -> None:
        super().__init__()
        self.workspace, self.document = workspace, document
        self.notes: dict[tuple[int, str], Note] = {}
        self.pin = button("Pin an opponent", self._choose, "pin-outline", "quiet")
        self.pin.setToolTip(tooltip("Each option then shows what it does against that unit."))
        self.verdict, self.conditions = ElidedLabel(), Label(role="small", tone="muted", wrap=True)
        self.unpin = icon_button("close", "Unpin the opponent", self._unpin)
        self.adjust = button("Conditions", self._adjust, "tune-variant", "quiet")
        self.best = button("Best loadout", self._find_best, "auto-fix", "quiet")
        self.best.setToolTip(tooltip("The legal choices that do the most damage to it, within a price."))
        self.measure = Dropdown("What each option shows")
        self.measure.offer(MEASURES, "damage")
        self.measure.setFixedWidth(160)
        self.measure.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.measure.activated.connect(self._set_measure)
        self.work, self._pause = Background(self, "odds"), QTimer(self, singleShot=True, interval=PAUSE)
        self._bar = WorkBar(self.work)
        words = top_to_bottom(self.verdict, self.conditions, spacing=0)
        first = side_by_side(words, self.pin, self.unpin, spacing=TIGHT)
        first.setStretchFactor(words, 1)
        tools = side_by_side(self.adjust, self.best, None, self.measure, spacing=TIGHT)
        self._tools = frame(top_to_bottom(tools, self._bar, spacing=2))
        self.setLayout(top_to_bottom(first, self._tools, margins=(PAD, 0, PAD - 3, TIGHT), spacing=2))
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
        self.verdict.setText("Working out the odds…" if pinned else "What is each option worth?")
        self.verdict.set_tone("text" if pinned else "muted")
        self.verdict.setFont(font("strong" if pinned else "body"))
        for each in (self.unpin, self.conditions, self._tools):
            each.setVisible(pinned)
        self.measure.setVisible(
            not self.document.game.has_forces
        )  # their duels are too slow for every option
        if self.notes:
            self.notes = {}
            self.notes_changed.emit()
        if pinned and self.isVisible():
            self._pause.start()

    @property
    def _scenario(self) -> "Scenario":
        from armybuilder.gui.odds.scenario import scenario_of

        return scenario_of(self.workspace, self.document.game)

    def _advice(self, unit: Unit) -> "Advice":
        from armybuilder.gui.odds.notes import advice_on

        return advice_on(self._scenario, self.document.army, unit.id)

    def _choose(self) -> None:
        from armybuilder.gui.odds.picker import UnitPicker

        UnitPicker(self.pin, self._scenario, self.pin_against, target=True)

    def pin_against(self, opponent: "Contender | Fighter") -> None:
        scenario = self._scenario
        scenario.assign(scenario.corners[1], opponent)
        scenario.pin(scenario.corners[1])

    def _unpin(self) -> None:
        self._scenario.pin(None)

    def _adjust(self) -> None:
        from armybuilder.gui.odds.conditions import ConditionsPopup

        ConditionsPopup(self.adjust, self._scenario)

    def _set_measure(self) -> None:
        self._scenario.by_damage = self.measure.chosen == "damage"
        self._scenario.changed.emit()

    def _find_best(self) -> None:
        from armybuilder.gui.odds.loadout import LoadoutDialog

        unit = self.document.unit
        if unit:
            LoadoutDialog(self, self.document, unit, self._advice(unit)).open()

    def _weigh(self) -> None:
        unit = self.document.unit
        if unit is None or not self._pinned:
            return
        advice = self._advice(unit)
        self.measure.offer(MEASURES, "win" if advice.weighing else "damage")
        self.conditions.setText(advice.conditions)
        self.conditions.setToolTip(tooltip(advice.conditions.replace(" · ", "\n")))
        self.best.setEnabled(not unit.is_configuration)
        if unit.is_configuration:
            self.verdict.setText(f"Against {advice.target_name}")
            return

        def work(job: Job) -> None:
            job.tell(self.verdict.setText, advice.verdict(lambda _: job.check()))
            for key, note in advice.notes(job.report):
                job.tell(self._take, key, note)

        self.work.start(work, lambda _: None, lambda e: self.verdict.setText(e.cause), self._bar.show_share)

    def _take(self, key: tuple[int, str], note: "Note") -> None:
        self.notes[key] = note
        self.notes_changed.emit()

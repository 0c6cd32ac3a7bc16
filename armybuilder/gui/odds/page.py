"""The Odds page: a game, its conditions, and a duel, a referee or two armies under them."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from armybuilder.combat import BOTH, MAX_ROUNDS, ROUNDS, Duel
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.questions import ask
from armybuilder.gui.kit.theme import GAP, PAD
from armybuilder.gui.kit.widgets import EmptyState, button, frame, side_by_side, top_to_bottom
from armybuilder.gui.parts.game_page import GamePage
from armybuilder.gui.state.workspace import Contender, Workspace
from armybuilder.rules import Game, InputError, Value
from armybuilder.rules.model.terms import Term

from .armies import ArmiesView
from .refereeing import RefereeView
from .result import OddsView
from .scenario import Scenario, scenario_of
from .side import SidePanel
from .terms import TermGrid

DUEL, ARMIES = 0, 2  # of the three tabs
_ROUNDS = Term("@rounds", "Rounds, at most", default=ROUNDS, min=1, max=MAX_ROUNDS)


class GameOdds(QWidget):
    """Everything for one game. Only the view in front is kept up."""

    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self.scenario = scenario
        self.tabs, self.settings = QTabBar(expanding=False), TermGrid(across=True)
        self.tabs.setAccessibleName("Kind of odds")
        for name in ("Duel", "Referee a fight", "Army against army"):
            self.tabs.addTab(name)
        self.header = frame(side_by_side(self.tabs, None, self.settings))
        self.sides = [SidePanel(scenario, side) for side in BOTH]
        self.odds, self.referee, self.armies = (
            OddsView(scenario),
            RefereeView(scenario.workspace),
            ArmiesView(scenario),
        )
        self._middle, self._whole = QStackedWidget(), QStackedWidget()
        self._middle.addWidget(self.odds)
        self._middle.addWidget(self.referee)
        middle = frame(top_to_bottom(self._middle, margins=1), "panel")
        self._whole.addWidget(frame(side_by_side(self.sides[0], middle, self.sides[1], spacing=PAD - 2)))
        self._whole.addWidget(self.armies)
        self.setLayout(top_to_bottom(self._whole, margins=(PAD, GAP + 2, PAD, PAD)))
        self._soon = QTimer(self, singleShot=True, interval=0)  # several changes at once are one
        self._soon.timeout.connect(self._refresh)
        self.tabs.currentChanged.connect(self._refresh)
        self.settings.edited.connect(self._set)
        self.armies.duel_wanted.connect(lambda: self.tabs.setCurrentIndex(DUEL))
        self.referee.moved.connect(self._show_workings)
        scenario.changed.connect(self._soon.start)

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _set(self, id: str, value: Value) -> None:
        if id == _ROUNDS.id:
            self.scenario.rounds = int(value)
            self.scenario.changed.emit()
        else:
            self.scenario.set(self.scenario.settings, id, value)

    def _refresh(self) -> None:
        self._soon.stop()
        if not self.isVisible():
            return
        scenario, tab = self.scenario, self.tabs.currentIndex()
        values = {**scenario.values, _ROUNDS.id: scenario.rounds}
        self.settings.show_terms([*scenario.matchmaker.settings.values(), _ROUNDS], values, {})
        self._whole.setCurrentIndex(tab == ARMIES)
        if tab == ARMIES:
            self.armies.refresh()
            return
        view = (self.odds, self.referee)[tab]
        self._middle.setCurrentWidget(view)
        for side in self.sides:
            side.show_unit()
        try:
            duel = scenario.duel()
            self._show_workings(duel)
            view.show_duel(duel)
        except InputError as error:
            view.refuse(error)
            self._show_workings(None)

    def _show_workings(self, duel: Duel | None) -> None:
        for side in self.sides:
            side.show_workings(duel)


class OddsPage(GamePage):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.tables: dict[str, GameOdds] = {}

    def present(self, subject: object) -> None:
        """A game's id, or a unit to be the first side."""
        if not isinstance(subject, Contender):
            super().present(subject)
            return
        self.show_game(subject.game)
        table = self.tables.get(subject.game.id)
        if table:
            table.scenario.challenge(subject)
            table.tabs.setCurrentIndex(DUEL)
            table.sides[1].unit.setFocus()

    def may_close(self) -> bool:
        if not any(table.referee.under_way for table in self.tables.values()):
            return True
        detail = "It is not saved. Copy its log first, and later start each side hurt to go on."
        return ask(self, "Leave the fight that you are refereeing?", detail, "Leave it", "Cancel") != "Cancel"

    def view_of(self, game: Game) -> tuple[QWidget, QWidget | None]:
        if not game.duel or not game.units:
            return self._without_dice(game), None
        scenario = scenario_of(self.workspace, game)
        table = self.tables[game.id] = self.tables.get(game.id) or GameOdds(scenario)
        return table, table.header

    def _without_dice(self, game: Game) -> QWidget:
        if game.has_forces:
            words = "BattleScribe data does not say how dice are rolled. Its lists still build and print."
            return EmptyState("dice-6-outline", f"{game.name} has no dice here", words)
        title = f"{game.name} has no {'units' if game.duel else 'dice'} yet"
        edit = button(
            "Edit this game", lambda: self.workspace.show_page("workshop", game.id), "hammer-wrench"
        )
        return EmptyState("dice-6-outline", title, "Odds need units, and a description of one attack.", edit)

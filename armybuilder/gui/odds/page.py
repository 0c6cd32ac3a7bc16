"""The Odds page: a game, its conditions, and one attack, a duel or two armies under them."""

from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent, QUndoStack
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from armybuilder.combat import BOTH, MAX_ROUNDS, ROUNDS, Duel, Fighter
from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT
from armybuilder.gui.kit.widgets import EmptyState, Label, button, frame, side_by_side, tooltip, top_to_bottom
from armybuilder.gui.parts.game_page import GamePage
from armybuilder.gui.state.workspace import Contender, Workspace
from armybuilder.rules import Game, InputError, Value
from armybuilder.rules.model.duel import EVERY_PHASE
from armybuilder.rules.model.terms import Term

from .armies import ArmiesView
from .attack import AttackView
from .corner import Combatant, work_out
from .pasting import PasteButton
from .result import OddsView
from .scenario import Scenario, scenario_of
from .side import SidePanel
from .targets import TargetList
from .terms import TermGrid
from .weapons import WeaponList

ATTACK, DUEL, ARMIES = range(3)  # the tabs
MOST_IN_HEADER = 3  # settings. More have a row of their own
_ROUNDS = Term("@rounds", "Rounds, at most", default=ROUNDS, min=1, max=MAX_ROUNDS)
_FIGHT_PHASE, _MAP_PHASE = "@phase", "@map-phase"
_SHARED = {DUEL: "For both sides", ARMIES: "For both armies"}


class GameOdds(QWidget):
    """Everything for one game. Only the view in front is kept up."""

    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self.scenario = scenario
        self.tabs, self.settings = QTabBar(expanding=False), TermGrid(across=True)
        self.tabs.setAccessibleName("Kind of odds")
        for name in ("One attack", "Duel", "Army against army"):
            self.tabs.addTab(name)
        battle = button("Play a battle", self._go_to_battle, "flag-variant-outline", "quiet")
        battle.setToolTip(tooltip("Referee or play two armies, turn by turn, on the Battles page."))
        self.header = frame(side_by_side(self.tabs, battle, None, self.settings))
        self.many_settings = TermGrid(across=True)
        self.shared = Label(role="strong", tone="muted", wrap=True)
        strip = side_by_side(self.many_settings, self.shared, margins=(PAD, TIGHT, PAD, GAP - 2), spacing=PAD)
        strip.setStretchFactor(self.shared, 1)
        self._strip = frame(strip, "panel")
        self.attack = AttackView(scenario)
        self.sides = [SidePanel(scenario, side) for side in BOTH]
        self.odds, self.armies = OddsView(scenario), ArmiesView(scenario)
        self._middle, self._whole = QStackedWidget(), QStackedWidget()
        for view in (self.attack, self.odds):
            self._middle.addWidget(view)
        middle = frame(top_to_bottom(self._middle, margins=1), "panel")
        self._whole.addWidget(frame(side_by_side(self.sides[0], middle, self.sides[1], spacing=PAD - 2)))
        self._whole.addWidget(self.armies)
        self._empty = self._without_units()
        self._whole.addWidget(self._empty)
        layout = top_to_bottom(self._strip, self._whole, margins=(PAD, GAP + 2, PAD, PAD))
        layout.setStretchFactor(self._whole, 1)
        self.setLayout(layout)
        self.work = Background(self, "attack")
        self._soon = QTimer(self, singleShot=True, interval=0)  # several changes at once are one
        self._soon.timeout.connect(self._refresh)
        self.tabs.currentChanged.connect(self._refresh)
        self.settings.edited.connect(self._set)
        self.many_settings.edited.connect(self._set)
        self.armies.tabs.currentChanged.connect(self._show_settings)
        self.armies.attack_wanted.connect(lambda: self.tabs.setCurrentIndex(ATTACK))
        self.armies.duel_wanted.connect(lambda: self.tabs.setCurrentIndex(DUEL))
        scenario.changed.connect(self._soon.start)
        weapons, targets = (side.lead for side in self.sides)
        assert isinstance(weapons, WeaponList) and isinstance(targets, TargetList)
        self.weapons, self.targets = weapons, targets
        self.attack.shared_out.connect(self.weapons.show_used)

    @property
    def busy(self) -> bool:
        """Whether the sides on show are not yet those of the scenario."""
        return self._soon.isActive() or self.work.busy

    def _go_to_battle(self) -> None:
        self.scenario.workspace.show_page("battles", self.scenario.game.id)

    def _without_units(self) -> QWidget:
        game = self.scenario.game
        paste = PasteButton(self.scenario, "Paste a list", kind="")
        start = button(
            "Start a list", lambda: self.scenario.workspace.game_wanted.emit(game.id), "plus", "primary"
        )
        words = (
            f"Open a {game.name} list that has a unit, or paste one from another app, to see what it does."
        )
        return EmptyState("dice-6-outline", "The odds come from your own list", words, start, paste)

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _set(self, id: str, value: Value) -> None:
        if id == _ROUNDS.id:
            self.scenario.rounds = int(value)
            self.scenario.changed.emit()
        elif id == _FIGHT_PHASE:
            self.scenario.fight_phase = "" if value == EVERY_PHASE else str(value)
            self.scenario.changed.emit()
        elif id == _MAP_PHASE:
            self.scenario.map_phase = "" if value == EVERY_PHASE else str(value)
            self.scenario.changed.emit()
        else:
            self.scenario.set(self.scenario.settings, id, value)

    def _refresh(self) -> None:
        self._soon.stop()
        if not self.isVisible():
            return
        scenario, tab = self.scenario, self.tabs.currentIndex()
        self.work.cancel()
        self._show_settings()
        scenario.start_from_lists()
        if tab == ARMIES:
            self._whole.setCurrentWidget(self.armies)
            self.armies.refresh()
        elif all(isinstance(corner.unit, Fighter) for corner in scenario.corners):
            self._strip.hide()
            self._whole.setCurrentWidget(self._empty)
        else:
            self._whole.setCurrentIndex(0)
            self._middle.setCurrentIndex(tab)
            self._work_out_corners()

    def _show_settings(self) -> None:
        scenario = self.scenario
        terms, values = scenario.terms, {**scenario.values, _ROUNDS.id: scenario.rounds}
        tab = self.tabs.currentIndex()
        one_round = tab == ATTACK or (tab == ARMIES and not self.armies.tabs.currentIndex())
        phase = scenario.matchmaker.phase
        if phase and tab != ATTACK:  # these views each have a phase of their own, and start with all
            id, chosen = (
                (_MAP_PHASE, scenario.map_phase) if one_round else (_FIGHT_PHASE, scenario.fight_phase)
            )
            terms[phase.id] = replace(terms[phase.id], id=id, default=EVERY_PHASE)
            values[id] = chosen if chosen in phase.choices else EVERY_PHASE
        own = list(terms.values())
        self.shared.setText("" if one_round else _SHARED[tab])
        many = own if len(own) > MOST_IN_HEADER else []
        rounds = [] if one_round else [_ROUNDS]
        self.settings.show_terms(rounds if many else own + rounds, values, {})
        self.many_settings.show_terms(
            many, values, {t.id: values[t.id] for t in many if values.get(t.id, t.default) != t.default}
        )
        self._strip.setVisible(bool(many))

    def _work_out_corners(self) -> None:
        scenario = self.scenario
        stale = [
            corner for corner in (*scenario.attackers, scenario.corners[1]) if not scenario.is_known(corner)
        ]
        if not stale:
            self._show_sides()
            return
        matchmaker, settings, picks = scenario.matchmaker, scenario.list_settings, [c.whole for c in stale]

        def work(_: Job) -> list[Combatant]:
            return [work_out(matchmaker, pick, settings) for pick in picks]

        def done(combatants: list[Combatant]) -> None:
            if not self._soon.isActive():  # or they have changed again
                for corner, combatant in zip(stale, combatants, strict=True):
                    corner.known = combatant
                self._show_sides()

        self.attack.wait()
        self.work.start(work, done, self._refuse_sides)

    def _show_sides(self) -> None:
        scenario, tab = self.scenario, self.tabs.currentIndex()
        try:
            for side in self.sides:
                side.show_unit(attacking=tab == ATTACK)
            if tab == ATTACK:
                self._show_workings(None)
                self.weapons.show_attackers()
                strike = scenario.strike()
                self.attack.show_strike(strike)
                self.targets.show_against(strike)
            else:
                duel = scenario.duel()
                self._show_workings(duel)
                self.odds.show_duel(duel)
        except InputError as error:
            self._refuse(error)

    def _refuse_sides(self, error: InputError) -> None:
        self.scenario.corners[0].allies.clear()  # or one that cannot fight could never be removed
        for side in self.sides:
            side.show_refused(attacking=self.tabs.currentIndex() == ATTACK)
        self._refuse(error)

    def _refuse(self, error: InputError) -> None:
        views: list[AttackView | OddsView] = [self.attack, self.odds]
        views[self.tabs.currentIndex()].refuse(error)
        self._show_workings(None)

    def _show_workings(self, duel: Duel | None) -> None:
        for side in self.sides:
            side.show_workings(duel)


class OddsPage(GamePage):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.tables: dict[str, GameOdds] = {}
        self._no_history = QUndoStack(self)

    def present(self, subject: object) -> None:
        """A game's id, or a unit to be the first side."""
        if not isinstance(subject, Contender):
            super().present(subject)
            return
        self.show_game(subject.game)
        table = self.tables.get(subject.game.id)
        if table:
            table.scenario.challenge(subject)
            table.tabs.setCurrentIndex(DUEL if table.tabs.currentIndex() == DUEL else ATTACK)
            table.sides[1].unit.setFocus()

    @property
    def history(self) -> QUndoStack:
        """That of the list whose abilities were last changed here, so that Undo works on this page too."""
        table = self.tables.get(self.games.chosen)
        edited = table.scenario.edited if table else None
        return edited.history if edited and edited in self.workspace.documents else self._no_history

    def put(self, view: QWidget, header: QWidget | None) -> None:
        super().put(view, header)
        self.workspace.history_changed.emit()

    def game_to_show(self) -> str:
        """That of the page that the player has come from."""
        return self.workspace.last_game or self.games.chosen

    def view_of(self, game: Game) -> tuple[QWidget, QWidget | None]:
        if not game.duel or not (game.has_forces or game.units):
            return self._without_dice(game), None
        scenario = scenario_of(self.workspace, game)
        table = self.tables[game.id] = self.tables.get(game.id) or GameOdds(scenario)
        return table, table.header

    def _without_dice(self, game: Game) -> QWidget:
        if game.has_forces:
            words = "BattleScribe data does not say how dice are rolled, and no companion does for this game."
            return EmptyState("dice-6-outline", f"{game.name} has no dice here", words)
        title = f"{game.name} has no {'units' if game.duel else 'dice'} yet"
        edit = button(
            "Edit this game", lambda: self.workspace.show_page("workshop", game.id), "hammer-wrench"
        )
        return EmptyState("dice-6-outline", title, "Odds need units, and a description of one attack.", edit)

"""What is being weighed in one game: the two sides and the conditions. It outlasts a change of unit."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from armybuilder.combat import ROUNDS, Duel, Matchmaker, Pick
from armybuilder.gui.state.document import Document
from armybuilder.gui.state.workspace import Contender, Workspace
from armybuilder.rules import (
    Army,
    Game,
    Selection,
    Unit,
    Value,
    edits,
    evaluate,
    evaluate_unit,
    new_selection,
)


class Corner:
    """One side. While its unit is in an open list, it follows the edits made there."""

    def __init__(self, unit: Selection, army: Army) -> None:
        self.unit, self.army = unit, army
        self.linked = True  # no longer, once its options are changed here
        self.what_if: dict[str, Value] = {}
        self.conditions: dict[str, Value] = {}
        self.left: int | None = None
        self.spent: dict[str, int] = {}

    def take(self, unit: Selection, army: Army) -> None:
        """Its conditions stay. What was said of the old unit's own stats and wounds does not."""
        self.unit, self.army, self.linked = unit, army, True
        self.what_if, self.left, self.spent = {}, None, {}

    def choose(self, game: Game, parent: int, option: str, count: int) -> None:
        alone = replace(self.army, units=(self.unit,))
        self.unit, self.linked = edits.choose(game, alone, parent, option, count).units[0], False

    @property
    def pick(self) -> Pick:
        return Pick(
            self.unit, self.army, dict(self.what_if), dict(self.conditions), self.left, dict(self.spent)
        )


class Scenario(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, game: Game) -> None:
        """Raises InputError if the game has no dice or no units."""
        super().__init__(workspace)
        self.workspace, self.game, self.matchmaker = workspace, game, Matchmaker(game)
        self.settings: dict[str, Value] = {}
        self.rounds = ROUNDS
        self.pinned: Corner | None = None  # the opponent that options are weighed against while building
        listed = [
            (unit.selection, each.army) for each in self.documents for unit in each.roster.units if unit.known
        ]
        ready = [entry for entry in game.units.values() if not entry.named] or list(game.units.values())
        stock = [(new_selection(entry), Army(game.id)) for entry in ready[len(ready) // 8 :][:2]]
        self.corners = [Corner(*each) for each in (listed[:1] + stock * 2)[:2]]
        for document in workspace.documents:
            self._watch(document)
        workspace.opened.connect(self._watch)
        self.changed.connect(workspace.scenario_changed)

    @property
    def documents(self) -> list[Document]:
        return [each for each in self.workspace.documents if each.game.id == self.game.id]

    def home_of(self, corner: Corner) -> Document | None:
        return next(
            (each for each in self.documents if corner.linked and each.army.find(corner.unit.id)), None
        )

    @property
    def values(self) -> dict[str, Value]:
        """The settings in force. One that belongs to a list is the first side's, unless it is set here."""
        return {**evaluate(self.game, replace(self.corners[0].army, units=())).settings, **self.settings}

    def resolved(self, corner: Corner) -> Unit:
        settings = {id: value for id, value in self.values.items() if id in self.game.settings}
        return evaluate_unit(self.game, corner.unit, replace(corner.army, settings=settings)).units[0]

    def duel(self) -> Duel:
        """Raises InputError, naming what cannot be fought."""
        first, second = (corner.pick for corner in self.corners)
        return self.matchmaker.duel(first, second, self.settings, self.rounds)

    def challenge(self, contender: Contender) -> None:
        """Make it the first side. A pinned opponent stays, as the second."""
        if self.corners[0] is self.pinned:
            self.corners.reverse()
        self.settings = {id: value for id, value in self.settings.items() if id not in self.game.settings}
        self.corners[0].take(contender.unit, contender.army)
        self.changed.emit()

    def swap(self) -> None:
        self.corners.reverse()
        self.changed.emit()

    def set(self, values: dict[str, Any], id: str, value: Any) -> None:
        """Change one of the mappings of this or of a corner. None takes the id out."""
        if value is None:
            values.pop(id, None)
        else:
            values[id] = value
        self.changed.emit()

    def set_condition(self, side: int, id: str, value: Value) -> None:
        self.set(
            self.corners[side].conditions,
            id,
            None if value == self.matchmaker.conditions[id].default else value,
        )

    def pin(self, corner: Corner | None) -> None:
        """Weigh options against this side while building; or, with None, stop."""
        self.pinned = corner
        if corner:
            self.workspace.games_with_opponent.add(self.game.id)
        else:
            self.workspace.games_with_opponent.discard(self.game.id)
        self.changed.emit()

    def replace_game(self, game: Game) -> None:
        """Keeps whatever the changed catalog still has."""
        self.game, self.matchmaker = game, Matchmaker(game)
        self.settings = {id: value for id, value in self.settings.items() if id in self.matchmaker.settings}
        for corner in self.corners:
            corner.what_if = {id: v for id, v in corner.what_if.items() if id in self.matchmaker.what_ifs}
            corner.conditions = {
                id: v for id, v in corner.conditions.items() if id in self.matchmaker.conditions
            }
        self.changed.emit()

    def _watch(self, document: Document) -> None:
        if document.game.id == self.game.id:
            document.changed.connect(self._follow_lists)

    def _follow_lists(self) -> None:
        for corner in self.corners:
            home = self.home_of(corner)
            if home and (unit := home.army.find(corner.unit.id)):
                corner.unit, corner.army = unit, home.army
        self.changed.emit()


def scenario_of(workspace: Workspace, game: Game) -> Scenario:
    """Each game has one, for as long as the window is open."""
    for scenario in workspace.findChildren(Scenario):
        if scenario.game.id == game.id:
            if scenario.game is not game:
                scenario.replace_game(game)
            return scenario
    return Scenario(workspace, game)

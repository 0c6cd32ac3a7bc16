"""Prints a card for every unit of a game, with no list."""

from collections.abc import Sequence
from functools import cached_property

from PySide6.QtWidgets import QWidget

from armybuilder.gui.printing.cards_dialog import CardsDialog
from armybuilder.gui.state.document import Document
from armybuilder.gui.state.workspace import Workspace
from armybuilder.library import ListFile
from armybuilder.rules import Army, Game, Roster, evaluate_unit, new_selection
from armybuilder.rules.engine.roster import Section


class LoneUnits(Roster):
    """Units that are no army: none changes another, and there is no list to be illegal."""

    def __init__(self, game: Game, army: Army) -> None:
        super().__init__(game, Army(game.id, name=army.name))
        self.units = [evaluate_unit(game, selection).units[0] for selection in army.units]

    @property
    def legal(self) -> bool:
        return True

    @cached_property
    def sections(self) -> Sequence[Section]:
        return [Section(None, "Units", self.units)]


class AllCardsDialog(CardsDialog):
    roster_type = LoneUnits

    def __init__(self, parent: QWidget, workspace: Workspace, game: Game) -> None:
        army = Army(game.id, tuple(map(new_selection, game.units.values())), name=game.name)
        document = Document(ListFile(game, army))
        document.roster = LoneUnits(game, army)
        super().__init__(parent, workspace, document)

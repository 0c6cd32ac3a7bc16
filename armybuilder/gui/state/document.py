"""An open list: its army as it now stands, its history, and which unit is selected."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QUndoCommand

from armybuilder.library import ListFile
from armybuilder.rules import Army, Game, Problem, Roster, Unit, bind, evaluate

from .open_file import OpenFile, undo_text


class Document(OpenFile[ListFile]):
    """`changed` is for its army or its game, and the selection may have changed with it."""

    selection_changed = Signal()  # another unit, or none; follows `changed` when both happen
    force_changed = Signal()

    noun = "list"

    def __init__(self, file: ListFile, unsaved: bool = False) -> None:
        super().__init__(file, saved=None if unsaved else file.army)
        self.is_designs = False  # the player's library of units, which need not be a legal army
        self._force = file.army.units[0].force if file.army.units else 0
        self.army = file.army
        self.roster: Roster = evaluate(file.game, file.army)
        self.selected: int | None = next((unit.id for unit in self.roster.units), None)

    @property
    def game(self) -> Game:
        return self.file.game

    @property
    def game_name(self) -> str:
        return self.game.name

    @property
    def content(self) -> Army:
        return self.army

    @property
    def is_the_apps_own(self) -> bool:
        return self.is_designs

    @property
    def unit(self) -> Unit | None:
        return None if self.selected is None else self.roster.unit(self.selected)

    @property
    def force(self) -> int:
        """The key of the force that new units join; 0 in a game that has none."""
        keys = [force.key for force in self.army.forces]
        return self._force if self._force in keys else next(iter(keys), 0)

    @property
    def problems(self) -> Sequence[Problem]:
        return [p for p in self.roster.problems if not self.is_designs or len(p.units) == 1]

    @property
    def title(self) -> str:
        return self.army.name or (self.path.stem if self.path else self._untitled)

    @property
    def _untitled(self) -> str:
        """By the faction that it states, less any family before it, as in "Empire - Border Guard"."""
        faction = self.roster.faction if self.army.faction or self.army.forces else None
        return faction.name.rpartition(" - ")[2] if faction else f"New {self.game.name} list"

    def content_of(self, file: ListFile) -> Army:
        return file.army

    def why_not_adopt(self, file: ListFile) -> str:
        if file.game.id != self.game.id:
            return f"was changed by another program into a {file.game.name} list."
        if self.army.units and not file.army.units:
            return "was emptied by another program."
        return ""

    def edit(self, label: str, army: Army, select: int | None = None, run: Hashable = None) -> None:
        """Make `army` the list, as one undo step. Edits in a row that share a `run` are one step."""
        if army != self.army or [unit.id for unit in army.units] != [unit.id for unit in self.army.units]:
            self.history.push(_Edit(self, label, army=army, select=select or self.selected, run=run))

    def select(self, id: int | None) -> None:
        if id != self.selected:
            self.selected = id
            self.selection_changed.emit()
        unit = self.unit
        if unit:
            self.select_force(unit.force)

    def select_force(self, key: int) -> None:
        if key != self.force:
            self._force = key
            self.force_changed.emit()

    def _reload(self, file: ListFile) -> None:
        self.edit("Reload", file.army)

    def replace_game(self, game: Game, changes: tuple[str, ...] = ()) -> None:
        """Read the same choices under a changed catalog. `changes` says what that did to them."""
        self.file = replace(self.file, game=game, changes=changes)
        self.on_disk = replace(self.on_disk, game=game)  # or the old one could never be freed
        self._saved = self._saved and bind(game, self._saved)
        self._show(bind(game, self.army), self.selected)
        self.file_changed.emit()

    def _show(self, army: Army, selected: int | None) -> None:
        before, was = self.roster, self.selected
        self.army, self.roster = army, Roster(self.game, army, before)
        if selected is not None and self.roster.unit(selected) is None:
            selected = _neighbour(before, self.roster, selected)
        self.selected = selected
        if selected != was and (unit := self.unit):
            self._force = unit.force
        self.changed.emit()
        if selected != was:
            self.selection_changed.emit()


def _neighbour(before: Roster, after: Roster, gone: int) -> int | None:
    """The unit to select in place of one that was removed: the next as they are shown, or else the last."""
    order = [unit.id for section in before.sections for unit in section.units]
    at = order.index(gone) if gone in order else 0
    left = {unit.id for unit in after.units}
    return next((id for id in (*order[at:], *reversed(order[:at]), *sorted(left)) if id in left), None)


class _Edit(QUndoCommand):
    def __init__(self, document: Document, label: str, army: Army, select: int | None, run: Hashable) -> None:
        super().__init__(undo_text(label))
        self.document, self.run, self.game = document, run, document.game
        self.before, self.after = (document.army, document.selected), (army, select)

    def id(self) -> int:
        return -1 if self.run is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Edit) or other.run != self.run:
            return False
        self.after = other.after
        self.setObsolete(self.after == self.before)
        return True

    def undo(self) -> None:
        self._restore(*self.before)

    def redo(self) -> None:
        self._restore(*self.after)

    def _restore(self, army: Army, selected: int | None) -> None:
        game = self.document.game
        self.document._show(army if game is self.game else bind(game, army), selected)

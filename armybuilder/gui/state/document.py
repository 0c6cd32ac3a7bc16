"""An open list: its army as it now stands, its history, and which unit is selected."""

import uuid
from collections.abc import Hashable, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from armybuilder.gui.kit.files import exists, still_holds
from armybuilder.library import ListFile
from armybuilder.rules import Army, Game, InputError, Problem, Roster, Unit, bind, evaluate


class Document(QObject):
    changed = Signal()  # the army or its game; the selection may have changed with it
    selection_changed = Signal()  # another unit, or none; follows `changed` when both happen
    file_changed = Signal()  # saved, or read again
    force_changed = Signal()
    danger_changed = Signal()  # `file_fault` or `draft_fault`, or a save failed

    def __init__(self, file: ListFile, unsaved: bool = False) -> None:
        """`unsaved` says that even the army as it starts would be lost by closing it."""
        super().__init__()
        self.key = uuid.uuid4().hex
        self.file = file
        self.on_disk = file  # what its file should hold; of a recovered list, not `file`
        self.is_designs = False  # the player's library of units, which need not be a legal army
        self._force = file.army.units[0].force if file.army.units else 0
        self.army = file.army
        self.roster: Roster = evaluate(file.game, file.army)
        self.selected: int | None = next((unit.id for unit in self.roster.units), None)
        self.history = QUndoStack(self)
        self._saved = None if unsaved else file.army
        self._save_failed = False
        self.file_fault = ""  # a sentence, once its file is known not to hold it any more
        self.other_version: ListFile | None = None  # what its file holds instead, if that could be loaded
        self.draft_fault = ""  # a sentence, while no draft of it can be kept

    @property
    def game(self) -> Game:
        return self.file.game

    @property
    def path(self) -> Path | None:
        return self.file.path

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
        return self.army.name or (self.path.stem if self.path else f"New {self.game.name} list")

    @property
    def modified(self) -> bool:
        return self.army != self._saved

    @property
    def unsaved(self) -> bool:
        """Whether this is known to be the only copy. It does not look at the disk, as `is_only_copy` does."""
        return self.modified or self._save_failed or bool(self.file_fault)

    def is_only_copy(self) -> bool:
        """Whether closing it now would lose anything."""
        return self.modified or self._save_failed or (self.path is not None and not still_holds(self.on_disk))

    def set_file_fault(self, fault: str, other_version: ListFile | None = None) -> None:
        """Say why its file no longer holds it; or, with no words, that it does again."""
        if fault != self.file_fault or other_version is not self.other_version:
            self.file_fault, self.other_version = fault, other_version
            self.danger_changed.emit()

    def set_draft_fault(self, fault: str) -> None:
        if fault != self.draft_fault:
            self.draft_fault = fault
            self.danger_changed.emit()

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

    def changed_on_disk(self) -> bool:
        """Whether there is something else at its path now, which saving would overwrite."""
        return self.path is not None and exists(self.path) and not still_holds(self.on_disk)

    def save(self, path: Path | None = None) -> None:
        """To `path`, or else to its own file. Raises InputError, and then counts as unsaved."""
        from armybuilder.storage.overwriting import FileKind, refuse_to_replace  # it loads pydantic

        try:
            if path and path != self.path:
                refuse_to_replace(path, FileKind.LIST)
            self.file = self.on_disk = self.file.save(self.army, path)
        except InputError:
            self._save_failed = True
            self.danger_changed.emit()
            raise
        self._saved, self._save_failed = self.army, False
        self.set_file_fault("")
        self.history.setClean()  # ends any run of edits
        self.file_changed.emit()

    def adopt(self, file: ListFile) -> None:
        """Take the list as it now is on disk. Undo brings back the army that was here."""
        self.file, self.on_disk, self._saved = file, file, file.army
        self.set_file_fault("")
        self.edit("Reload", file.army)
        self.file_changed.emit()

    def replace_game(self, game: Game, changes: tuple[str, ...] = ()) -> None:
        """Read the same choices under a changed catalog. `changes` says what that did to them."""
        self.file = replace(self.file, game=game, changes=changes)
        self._saved = self._saved and bind(game, self._saved)
        self._show(bind(game, self.army), self.selected)
        self.file_changed.emit()

    def _show(self, army: Army, selected: int | None) -> None:
        before, was = self.roster, self.selected
        self.army, self.roster = army, evaluate(self.game, army)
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
        super().__init__(" ".join(label.split()).replace("&", "&&"))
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

"""What a player can do to the units of a list. Menus, keys and buttons all come here."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from armybuilder.gui.kit.background import Background
from armybuilder.gui.kit.entering import finish_typing
from armybuilder.gui.state.document import Document
from armybuilder.gui.state.workspace import Contender, Workspace
from armybuilder.library import ListFile
from armybuilder.rules import Army, InputError, Selection, Unit, edits
from armybuilder.rules.model.army import MAX_UNITS
from armybuilder.rules.words import show


class Commands(QObject):
    def __init__(self, workspace: Workspace, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace, self.document = workspace, document
        self.completing = Background(self, "advice")
        self._importing = Background(self, "cards")
        self._seeds = itertools.count()
        document.changed.connect(self.completing.cancel)  # its answer would undo the edit

    def add(self, units: Sequence[Selection], verb: str = "Add", after: int | None = None) -> None:
        document = self.document
        copies = [replace(unit, force=document.force) for unit in edits.copy_all(units)]
        if self._has_room(sum(unit.count for unit in copies)):
            what = self.name_of(copies[0]) if len(units) == 1 else f"{len(units)} units"
            document.edit(f"{verb} {what}", edits.add(document.army, *copies, after=after), copies[-1].id)

    def name_of(self, unit: Selection) -> str:
        game, army = self.document.game, self.document.army
        entry = edits.entry_of(game, edits.add(replace(army, units=()), unit), unit.id)
        return unit.name or (entry.name if entry else unit.entry)

    def _has_room(self, more: int) -> bool:
        room = len(self.document.roster.each_unit) + more <= MAX_UNITS
        if not room:
            self.workspace.say(f"A list may have at most {MAX_UNITS:,} units.", "error")
        return room

    def update(self, label: str, **fields: object) -> None:
        """Change the selected unit. Changes in a row to the same field are one undo step."""
        unit = self.document.unit
        if unit:
            army = edits.update(self.document.army, unit.id, **fields)
            self.document.edit(label, army, run=(unit.id, *fields))

    def set_count(self, count: int) -> None:
        unit = self.document.unit
        if unit and count > 0 and self._has_room(count - unit.count):
            self.update(f"Change the number of {unit.name}", count=count)

    def set_art(self, path: Path) -> None:
        from armybuilder.output import import_picture

        unit = self.document.selected

        def done(art: bytes) -> None:
            self.document.edit("Change art", edits.update(self.document.army, unit or 0, art=art))

        self._importing.start(
            lambda _: import_picture(path), done, lambda e: self.workspace.say(str(e), "error")
        )

    def duplicate(self) -> None:
        unit = self.document.unit
        if unit:
            self.document.select_force(unit.force)
            self.add([unit.selection], "Duplicate", unit.id)

    def delete(self) -> None:
        unit = self.document.unit
        if unit:
            self.document.edit(f"Remove {unit.name}", edits.remove(self.document.army, unit.id))

    def attach(self, leader: Unit, unit: Unit | None) -> None:
        """Or with no unit, detach it. Of several alike on one row, one is set apart for this."""
        army = self.document.army
        if unit is None:
            self.document.edit(f"Detach {leader.name}", edits.attach(army, leader.id, 0))
            return
        for several in (each for each in (leader, unit) if each.count > 1):
            rest = replace(edits.copy(several.selection), count=several.count - 1)
            army = edits.add(edits.update(army, several.id, count=1), rest, after=several.id)
        self.document.edit(f"Attach {leader.name} to {unit.name}", edits.attach(army, leader.id, unit.id))

    def move(self, steps: int) -> None:
        """Up or down among the units of its own slot."""
        unit = self.document.unit
        if unit:
            peers = next(s.units for s in self.document.roster.sections if unit in s.units)
            to = peers.index(unit) + steps
            if 0 <= to < len(peers):
                self.move_to(peers[to].id)

    def move_to(self, other: int) -> None:
        """Into the place of another unit of its slot, which shifts to make room."""
        document = self.document
        unit, target = document.unit, document.roster.unit(other)
        if unit and target and unit is not target and (unit.slot, unit.force) == (target.slot, target.force):
            order: list[int | None] = [*(each.id for each in document.roster.units), None]
            at = order.index(other)
            if at > order.index(unit.id):  # moving down, it goes after the other
                at += 1
            army = edits.move(document.army, unit.id, order[at])
            document.edit(f"Move {unit.name}", army, run=("move", unit.id))

    def copy(self) -> bool:
        """As a list of one unit, which can also be pasted into a message or a file. Whether it was copied."""
        unit, army = self.document.unit, self.document.army
        if unit is None:
            return False
        alone = Army(army.game, (unit.selection,), faction=army.faction, forces=army.forces)
        try:
            QApplication.clipboard().setText(ListFile(self.document.game, alone).text())
        except InputError as error:
            self.workspace.say(f"{unit.name} cannot be copied. {error.cause}", "error")
            return False
        self.workspace.say(f"Copied {unit.name}.")
        return True

    def cut(self) -> None:
        if self.copy():
            self.delete()

    def paste(self) -> None:
        try:
            pasted = self.workspace.library.open_text(QApplication.clipboard().text())
        except InputError as error:
            self.workspace.say(f"The clipboard holds no units. {error.cause}", "warning")
            return
        if pasted.game.id != self.document.game.id:
            wanted = self.document.game.name
            self.workspace.say(f"Units of {pasted.game.name} cannot join a {wanted} list.", "warning")
        elif pasted.army.units:
            self.add(pasted.army.units, "Paste", self.document.selected)

    def duel(self, unit: Selection | None = None) -> None:
        document = self.document
        unit = unit or (document.unit.selection if document.unit else None)
        if unit:
            self.workspace.show_page("odds", Contender(document.game, unit, document.army))

    def keep_design(self) -> None:
        """A design of the same name is never replaced unasked: the new one gets a number."""
        unit = self.document.unit
        if unit is None:
            return
        try:
            name = self.workspace.designs.free_name(unit.game, unit.name)
            self.workspace.designs.keep(unit.game, replace(unit.selection, name=name))
        except InputError as error:
            self.workspace.say(str(error), "error")
        else:
            self.workspace.say(f"Kept “{name}” in My designs, at the top of the catalog.")

    def complete(self) -> None:
        from armybuilder.advice.completion import Completion, complete

        finish_typing()
        document = self.document
        game, army = document.game, document.army

        def done(result: Completion) -> None:
            if result.blockers:
                reasons = " ".join(problem.message for problem in result.blockers[:3])
                self.workspace.say(f"Adding to this list cannot make it legal. {reasons}", "warning")
            elif result.army == army:
                limited = any(budget.limit is not None for budget in document.roster.budgets)
                more = "nothing more fits within its limit" if limited else "has no limit to fill up to"
                self.workspace.say(f"The list is legal, and {more}.")
            else:
                first = None if document.selected else next((unit.id for unit in result.army.units), None)
                document.edit("Complete the list", result.army, first)
                spent = ", ".join(f"{show(b.spent)} {b.currency.short}" for b in document.roster.budgets)
                at = f", at {spent}" if spent else ""
                budgets = document.roster.budgets
                if budgets and all(budget.limit is None for budget in budgets):
                    said = f"With no limit to fill, the list was given only what it must have{at}."
                else:
                    said = f"The list is complete{at}."
                warned = f" {result.warnings[0].message}" if result.warnings else ""
                self.workspace.say(f"{said} Undo takes it all back.{warned}")

        # A new seed each time, so that Undo and then Complete again offers another list.
        seed = next(self._seeds)
        self.completing.start(lambda _: complete(game, army, seed), done)

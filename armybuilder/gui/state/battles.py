"""The open battles. The rules of play are slow to import, so that waits until there is a battle to read."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QUndoCommand

from armybuilder.library import Library
from armybuilder.storage.catalog.finder import yaml_files

from .open_file import OpenFile, undo_text
from .shelf import DocumentShelf

if TYPE_CHECKING:
    from armybuilder.battle_files import BattleFile
    from armybuilder.play import Battle
    from armybuilder.play.battle import Moment


class BattleDocument(OpenFile["BattleFile"]):
    noun = "battle"

    def __init__(self, file: BattleFile, unsaved: bool = False) -> None:
        super().__init__(file, saved=None if unsaved else file.battle)
        self.battle = file.battle
        for moment in self.battle.moments[1:]:
            self.history.push(_Opened(self, _label_of(moment)))

    @property
    def content(self) -> Battle:
        return self.battle

    @property
    def title(self) -> str:
        return self.battle.title

    @property
    def game_name(self) -> str:
        return self.battle.battlefield.game_name

    def content_of(self, file: BattleFile) -> Battle:
        return file.battle

    def why_not_adopt(self, file: BattleFile) -> str:
        """Saving writes the file's set-up, so a battle that began otherwise could not be undone to."""
        if file.problem:
            return f"was changed by another program, and now breaks a rule. {file.problem.cause}"
        ours, theirs = self.battle, file.battle
        if ours.battlefield != theirs.battlefield or ours.moments[0] != theirs.moments[0]:
            return "was changed by another program into a battle with another set-up."
        return ""

    def play(self, battle: Battle, label: str) -> None:
        """Make `battle` the battle, as one undo step."""
        if battle != self.battle:
            self.history.push(_Play(self, battle, label))

    def _reload(self, file: BattleFile) -> None:
        self.play(file.battle, "Reload")

    def _show(self, battle: Battle) -> None:
        self.battle = battle
        self.changed.emit()


class _Play(QUndoCommand):
    def __init__(self, document: BattleDocument, battle: Battle, label: str) -> None:
        super().__init__(undo_text(label))
        self.document, self.before, self.after = document, document.battle, battle

    def undo(self) -> None:
        self.document._show(self.before)

    def redo(self) -> None:
        self.document._show(self.after)


class _Opened(QUndoCommand):
    """A step that the battle already had when it was opened."""

    def __init__(self, document: BattleDocument, label: str) -> None:
        super().__init__(undo_text(label))
        self.document = document
        self.after: Battle | None = None  # once it has been undone

    def undo(self) -> None:
        self.after = self.document.battle
        self.document._show(self.after.taken_back())

    def redo(self) -> None:
        if self.after:
            self.document._show(self.after)


def _label_of(moment: Moment) -> str:
    if moment.order is None:
        return f"End turn {moment.turn}"
    if moment.order.by_referee:
        return "The referee's ruling"
    return f"The order of {moment.order.unit}" if moment.order.unit else "Next phase"


class BattleShelf(DocumentShelf[BattleDocument, "BattleFile"]):
    noun, page, prefix = "battle", "battles", "battle_"

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library

    def examples(self) -> list[Path]:
        """The battles that come with the games."""
        games = (found for found in self.library.installed if found.editable)
        return [path for found in games for path in yaml_files(found.folder / "battles")]

    def read(self, path: Path) -> BattleFile:
        from armybuilder.battle_files import BattleFile

        path = Path(os.path.realpath(path))
        file = BattleFile.open(self.library, path)
        return replace(file, path=None) if path in (each.resolve() for each in self.examples()) else file

    def read_text(self, text: str, path: Path | None = None) -> BattleFile:
        from armybuilder.battle_files import BattleFile

        file = BattleFile.open_text(self.library, text)
        return file if file.problem else replace(file, path=path)

    def _document_of(self, file: BattleFile, unsaved: bool) -> BattleDocument:
        return BattleDocument(file, unsaved)

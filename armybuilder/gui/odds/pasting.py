"""Opens the list on the clipboard, without leaving the Odds page."""

from dataclasses import replace
from typing import Literal

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QWidget

from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.widgets import button, side_by_side, tooltip
from armybuilder.gui.state.document import Document
from armybuilder.library import ListFile
from armybuilder.rules import InputError, evaluate

from .scenario import Scenario


class PasteButton(QWidget):
    opened = Signal(Document)  # it has a tab among the lists, like any other

    def __init__(self, scenario: Scenario, text: str, kind: Literal["", "quiet"] = "quiet") -> None:
        super().__init__()
        self.scenario, self._text = scenario, text
        self.button = button(text, self._paste, "content-paste", kind)
        self.button.setToolTip(tooltip("Copy a list as text, from here or from another app, and click this."))
        self.setLayout(side_by_side(self.button))
        self.work = Background(self, "games")
        self.work.busy_changed.connect(self._show_busy)

    def _show_busy(self, busy: bool) -> None:
        self.button.setEnabled(not busy)
        self.button.setText("Reading the list…" if busy else self._text)

    def _paste(self) -> None:
        workspace, text = self.scenario.workspace, QApplication.clipboard().text()
        if not text.strip():
            workspace.say("The clipboard is empty. Copy a list as text first.", "warning")
            return
        matchmaker = self.scenario.matchmaker

        def read(_: Job) -> ListFile:
            file = workspace.library.open_text(text)
            if file.game is matchmaker.game:  # its entries are read on first use, which had better be here
                matchmaker.fighting_units(evaluate(file.game, file.army))
            return file

        self.work.start(read, self._open, self._refuse)

    def _refuse(self, error: InputError) -> None:
        self.scenario.workspace.say(f"The clipboard holds no list that can be read. {error}", "warning")

    def _open(self, file: ListFile) -> None:
        workspace, game = self.scenario.workspace, self.scenario.game
        if file.game.id != game.id:
            workspace.say(f"That list is for {file.game.name}, and this page shows {game.name}.", "warning")
            return
        named = replace(file, army=replace(file.army, name=file.army.name or "Pasted list"))
        document = workspace.add(named, show=False)
        if file.notices or file.changes or not all(unit.known for unit in document.roster.units):
            workspace.say(
                f"Opened “{document.title}”. Its tab in Lists has notes on how it was read.", "warning"
            )
        else:
            workspace.say(f"Opened “{document.title}”.")
        self.opened.emit(document)

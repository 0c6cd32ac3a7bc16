"""Making, adding and sharing whole games."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from armybuilder.gui.kit.background import Background
from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.fields.text import TextLine
from armybuilder.gui.kit.files import last_folder, note_folder
from armybuilder.gui.kit.questions import ask
from armybuilder.gui.kit.theme import PAD, WIDE
from armybuilder.gui.kit.widgets import Banner, Label, button, captioned, side_by_side, top_to_bottom
from armybuilder.gui.state.workspace import Workspace
from armybuilder.library import Library
from armybuilder.rules import InputError
from armybuilder.rules.words import listing
from armybuilder.storage.catalog.finder import GameFolder
from armybuilder.workshop.creation import TEMPLATES, create_game
from armybuilder.workshop.draft import id_for
from armybuilder.workshop.sharing import AlreadyInstalled, install, pack

STARTER, BLANK = "@starter", "@blank"


class NewGame(QDialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("New game")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.workspace = workspace
        self.name, self.base, self.fault = TextLine("Name of the game"), Dropdown("Start from"), Banner()
        templates = {f"@{kind}": words for kind, words in TEMPLATES.items()}
        bases = {STARTER: "A small working game, with dice, to change", **templates, BLANK: "Nothing at all"}
        variants = {g.id: f"A variant of {g.name}" for g in workspace.library.installed if g.editable}
        self.base.offer(bases | variants, STARTER)
        self.make = button("Make the game", self._make, kind="primary")
        self.make.setDefault(True)
        where = Label(f"Its files go in {workspace.library.user_games}", "small", "muted", True)
        parts = Label("New game", "title"), captioned(self.name), captioned(self.base), where, self.fault
        buttons = side_by_side(None, button("Cancel", self.reject), self.make)
        self.setLayout(top_to_bottom(*parts, buttons, margins=WIDE, spacing=PAD))
        self.setMinimumWidth(600)

    def _make(self) -> None:
        library, name, base = self.workspace.library, self.name.text().strip(), self.base.chosen
        id = id_for(name)[:60]
        try:
            if not id:
                raise InputError("Give the game a name.")
            if any(game.id == id for game in library.installed):
                raise InputError(f"There is already a game called “{name}”.")
            create_game(
                library.user_games / id,
                name,
                blank=base == BLANK,
                extends="" if base.startswith("@") else base,
                template=base[1:] if base.startswith("@") and base[1:] in TEMPLATES else "",
            )
        except InputError as error:
            self.fault.say(str(error), "error")
            return
        self.accept()
        self.workspace.reload_games()
        self.workspace.show_page("workshop", id)


def add_game(workspace: Workspace, parent: QWidget) -> None:
    kinds = "A zip, or any file of a game's folder (*.zip *.bsr game.y*ml *.gst* *.cat* *.json)"
    name = QFileDialog.getOpenFileName(parent, "Add a game", str(last_folder()), kinds)[0]
    if name:
        note_folder(Path(name))
        install_game(workspace, parent, Path(name))


def install_game(workspace: Workspace, parent: QWidget, source: Path, replace: bool = False) -> None:
    folders, work = workspace.library.folders, Background(parent, "games")

    def done(games: list[GameFolder]) -> None:
        work.deleteLater()
        workspace.reload_games()
        workspace.say(f"Added {listing(game.name for game in games)}.")
        for game in games[:1]:
            workspace.game_wanted.emit(game.id)

    def failed(error: InputError) -> None:
        work.deleteLater()
        kept = "What you have now is kept in the data folder, under “replaced”."
        if not isinstance(error, AlreadyInstalled):
            ask(parent, f"“{source.name}” could not be added.", error.cause, "OK")
        elif ask(parent, f"{error.cause} Replace it?", kept, "Replace", "Cancel") == "Replace":
            install_game(workspace, parent, source, replace=True)

    workspace.say(f"Adding {source.name}…", "accent")
    work.start(lambda _: install(Library(folders), source, replace), done, failed)


def share_game(workspace: Workspace, parent: QWidget, id: str) -> None:
    suggested = str(last_folder() / f"{id}.zip")
    name = QFileDialog.getSaveFileName(parent, "Share the game", suggested, "Zip (*.zip)")[0]
    if name:
        try:
            pack(workspace.library, id, Path(name))
        except InputError as error:
            workspace.say(str(error), "error")
        else:
            note_folder(Path(name))
            workspace.say(f"Saved {name}. A friend adds it with File, Add game.")

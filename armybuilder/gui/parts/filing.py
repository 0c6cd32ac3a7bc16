"""Opening, saving and closing lists or battles, with a question before anything could be lost."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from armybuilder.gui.kit.files import can_enter, exists, last_folder, note_folder, suggested_name
from armybuilder.gui.kit.questions import ask
from armybuilder.gui.kit.waiting import wait_for
from armybuilder.gui.state.open_file import OpenFile, still_holds
from armybuilder.gui.state.shelf import DocumentShelf
from armybuilder.gui.state.workspace import Workspace
from armybuilder.rules import InputError
from armybuilder.storage.files import write_atomically

SETTLE = 200  # ms for another program to finish writing


class Filing(QObject):
    def __init__(
        self,
        workspace: Workspace,
        shelf: DocumentShelf[Any, Any],
        parent: QWidget,
        finish_typing: Callable[[Any], bool],
    ) -> None:
        """`finish_typing` makes a document's half-typed field count, or says to go no further."""
        super().__init__(parent)
        self.workspace, self.shelf = workspace, shelf
        self._parent, self._finish_typing = parent, finish_typing
        self._watcher, self._settled = (
            QFileSystemWatcher(self),
            QTimer(self, singleShot=True, interval=SETTLE),
        )
        self._watcher.fileChanged.connect(lambda: self._settled.start())
        self._watcher.directoryChanged.connect(lambda: self._settled.start())
        self._settled.timeout.connect(self._take_outside_changes)
        shelf.opened.connect(self._watch)
        shelf.closed.connect(self._watch)
        self._watch()

    def open(self, path: Path) -> None:
        try:
            self.open_or_raise(path)
        except InputError as error:
            ask(self._parent, f"“{path.name}” could not be opened.", str(error), "OK")

    def open_or_raise(self, path: Path, show: bool = True) -> None:
        """A list or a battle, each on its own page. A community game's data can take seconds to read."""

        def read() -> tuple[DocumentShelf[Any, Any], Any]:
            shelf = self.workspace.shelf_for(path)
            return shelf, shelf.read(path)

        for shelf in (self.workspace, self.workspace.battles):
            if shelf.document_at(path):
                shelf.open(path, show)
                return
        found = wait_for(self._parent, f"Opening “{path.name}”…", read)
        if found:
            home, file = found
            home.open(path, show, file)

    def choose_and_open(self) -> None:
        kinds = "Lists, rosters and battles (*.yaml *.yml *.ros *.rosz *.json *.txt);;All files (*)"
        title = f"Open a {self.shelf.noun}"
        for name in QFileDialog.getOpenFileNames(self._parent, title, str(last_folder()), kinds)[0]:
            note_folder(Path(name))
            self.open(Path(name))

    def open_clipboard(self) -> None:
        text = QApplication.clipboard().text()
        shelf = self.workspace.shelf_for_text(text)
        try:
            file = wait_for(self._parent, "Reading the clipboard…", partial(shelf.read_text, text))
        except InputError as error:
            self.workspace.say(f"The clipboard holds no {shelf.noun}. {error}", "warning")
            return
        if file:
            shelf.add(file, unsaved=True)

    def save(self, document: OpenFile[Any]) -> bool:
        """Whether it was saved."""
        return self._finish_typing(document) and self._save(document)

    def save_as(self, document: OpenFile[Any]) -> bool:
        """Whether it was saved."""
        return self._finish_typing(document) and self._save_as(document)

    def _save(self, document: OpenFile[Any]) -> bool:
        if document.path is None:
            return self._save_as(document)
        if document.changed_on_disk():
            question = f"“{document.path.name}” was changed by another program."
            detail = "Overwriting it loses those changes. Saving a copy keeps both."
            answer = ask(self._parent, question, detail, "Save a copy…", "Overwrite", "Cancel")
            if answer != "Overwrite":
                return answer != "Cancel" and self._save_as(document)
        return self._write(document, document.path)

    def _save_as(self, document: OpenFile[Any]) -> bool:
        name = suggested_name(document.title)
        folder = document.path.parent if document.path and can_enter(document.path.parent) else last_folder()
        suggested = folder / f"{name}.yaml"
        title, kinds = f"Save the {document.noun}", f"{document.noun.capitalize()}s (*.yaml *.yml)"
        chosen = QFileDialog.getSaveFileName(self._parent, title, str(suggested), kinds)[0]
        if not chosen:
            return False
        path = Path(os.path.realpath(chosen))
        if path.suffix.lower() not in (".yaml", ".yml"):
            path = path.with_name(f"{path.name}.yaml")
            question = f"“{path.name}” already exists."  # the dialog asked only about the name as typed
            if exists(path) and ask(self._parent, question, "Replace it?", "Replace", "Cancel") == "Cancel":
                return False
        holders = (shelf.document_at(path) for shelf in (self.workspace, self.workspace.battles))
        if any(other not in (None, document) for other in holders):
            ask(
                self._parent,
                f"“{path.name}” is open in another tab.",
                "Close it, or choose another name.",
                "OK",
            )
            return False
        note_folder(path)
        return self._write(document, path)

    def _write(self, document: OpenFile[Any], path: Path) -> bool:
        try:
            document.save(path)
        except InputError as error:
            detail = f"{error.cause} The {document.noun} is still open, and any earlier file is as it was."
            answer = ask(self._parent, f"“{path.name}” was not saved.", detail, "Save elsewhere…", "Cancel")
            return answer != "Cancel" and self._save_as(document)
        self.shelf.note_saved(document)
        self._watch()
        return True

    def save_text(self, title: str, text: str) -> None:
        """Of a draft that does not open, so that it can be mended in an editor."""
        suggested = last_folder() / f"{suggested_name(title)}.txt"
        chosen = QFileDialog.getSaveFileName(self._parent, "Save the text", str(suggested))[0]
        if chosen:
            try:
                write_atomically(Path(chosen), text.encode(errors="replace"))
            except InputError as error:
                self.workspace.say(str(error), "error")

    def may_close(self, document: OpenFile[Any]) -> bool:
        """Asks, whenever the window holds the only copy."""
        if not self._finish_typing(document):
            return False
        self._follow_file(document)
        if not document.is_only_copy():
            return True
        self.shelf.show(document)
        if document.modified:
            question, detail = f"Save the changes to “{document.title}”?", "They will be lost otherwise."
        else:
            question, detail = f"Save “{document.title}”?", "The last attempt to save it failed."
        answer = ask(self._parent, question, document.file_fault or detail, "Save", "Don't save", "Cancel")
        return answer == "Don't save" or (answer == "Save" and self._save(document))

    def close(self, document: OpenFile[Any]) -> None:
        if self.may_close(document):
            self.shelf.close(document)

    def _watch(self) -> None:
        """Again after each change, since a file that is replaced is no longer the one watched."""
        watched = self._watcher.files() + self._watcher.directories()
        if watched:
            self._watcher.removePaths(watched)
        paths = [each.path for each in self.shelf.documents if each.path]
        places = {path if exists(path) else path.parent for path in paths}  # a file may come back
        readable = sorted(str(place) for place in places if os.access(place, os.R_OK))
        if readable:
            self._watcher.addPaths(readable)

    def _take_outside_changes(self) -> None:
        self._watch()
        for document in self.shelf.documents:
            self._follow_file(document)

    def _follow_file(self, document: OpenFile[Any]) -> None:
        """Take what another program wrote, unless that would lose what is here; then say so."""
        if document.path is None or still_holds(document.on_disk):
            document.set_file_fault("")
            return
        name, only_copy = (
            f"“{document.path.name}”",
            f"This window holds the only copy of the {document.noun}.",
        )
        if not exists(document.path):
            document.set_file_fault(f"{name} was deleted or moved, or cannot be reached. {only_copy}")
            return
        news = f"{name} was changed by another program"
        if document.modified:
            document.set_file_fault(f"{news}. Your changes are kept here, and saving will ask.")
            return
        try:
            fresh = self.shelf.read(document.path)
        except InputError as error:
            document.set_file_fault(f"{news}, and no longer reads. {error.cause} {only_copy}")
            return
        unfit = document.why_not_adopt(fresh)
        if unfit:
            document.set_file_fault(f"{name} {unfit} {only_copy}")
        elif document.unsaved and document.content_of(fresh) != document.content:
            document.set_file_fault(f"{news}. {only_copy}", other_version=fresh)
        else:
            document.adopt(fresh)
            if not document.is_the_apps_own:
                self.workspace.say(f"{news}, and is reloaded. Undo brings back what was here.", "accent")

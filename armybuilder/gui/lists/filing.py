"""Opening, saving and closing lists, with a question before anything could be lost."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from armybuilder.gui.kit.files import can_enter, exists, last_folder, note_folder, still_holds, suggested_name
from armybuilder.gui.kit.questions import ask
from armybuilder.gui.kit.waiting import wait_for
from armybuilder.gui.lists.art.shrinking import Shrinker
from armybuilder.gui.state.document import Document
from armybuilder.gui.state.workspace import Workspace
from armybuilder.rules import InputError
from armybuilder.storage.files import write_atomically

LISTS = "Army lists (*.yaml *.yml)"
SETTLE = 200  # ms for another program to finish writing


class Filing(QObject):
    def __init__(
        self, workspace: Workspace, parent: QWidget, finish_typing: Callable[[Document], bool]
    ) -> None:
        """`finish_typing` makes a list's half-typed field count, or says to go no further."""
        super().__init__(parent)
        self.workspace, self._parent, self._finish_typing = workspace, parent, finish_typing
        self._watcher, self._settled = (
            QFileSystemWatcher(self),
            QTimer(self, singleShot=True, interval=SETTLE),
        )
        self._watcher.fileChanged.connect(lambda: self._settled.start())
        self._watcher.directoryChanged.connect(lambda: self._settled.start())
        self._settled.timeout.connect(self._take_outside_changes)
        workspace.opened.connect(self._watch)
        workspace.opened.connect(lambda document: Shrinker(document))
        workspace.closed.connect(self._watch)

    def open(self, path: Path) -> None:
        try:
            self.open_or_raise(path)
        except InputError as error:
            ask(self._parent, f"“{path.name}” could not be opened.", str(error), "OK")

    def open_or_raise(self, path: Path, show: bool = True) -> None:
        """A community game's data can take seconds to read."""
        if self.workspace.document_at(path):
            self.workspace.open(path, show)
        elif file := wait_for(self._parent, f"Opening “{path.name}”…", partial(self.workspace.read, path)):
            self.workspace.open(path, show, file)

    def choose_and_open(self) -> None:
        kinds = "Army lists and rosters (*.yaml *.yml *.ros *.rosz *.json *.txt);;All files (*)"
        for name in QFileDialog.getOpenFileNames(self._parent, "Open a list", str(last_folder()), kinds)[0]:
            note_folder(Path(name))
            self.open(Path(name))

    def open_clipboard(self) -> None:
        read = partial(self.workspace.library.open_text, QApplication.clipboard().text())
        try:
            if file := wait_for(self._parent, "Reading the clipboard…", read):
                self.workspace.add(file, unsaved=True)
        except InputError as error:
            self.workspace.say(f"The clipboard holds no list. {error}", "warning")

    def save(self, document: Document) -> bool:
        """Whether it was saved."""
        return self._finish_typing(document) and self._save(document)

    def save_as(self, document: Document) -> bool:
        """Whether it was saved."""
        return self._finish_typing(document) and self._save_as(document)

    def _save(self, document: Document) -> bool:
        if document.path is None:
            return self._save_as(document)
        if document.changed_on_disk():
            question = f"“{document.path.name}” was changed by another program."
            detail = "Overwriting it loses those changes. Saving a copy keeps both."
            answer = ask(self._parent, question, detail, "Save a copy…", "Overwrite", "Cancel")
            if answer != "Overwrite":
                return answer != "Cancel" and self._save_as(document)
        return self._write(document, document.path)

    def _save_as(self, document: Document) -> bool:
        name = suggested_name(document.title)
        folder = document.path.parent if document.path and can_enter(document.path.parent) else last_folder()
        suggested = folder / f"{name}.yaml"
        chosen = QFileDialog.getSaveFileName(self._parent, "Save the list", str(suggested), LISTS)[0]
        if not chosen:
            return False
        path = Path(os.path.realpath(chosen))
        if path.suffix.lower() not in (".yaml", ".yml"):
            path = path.with_name(f"{path.name}.yaml")
            question = f"“{path.name}” already exists."  # the dialog asked only about the name as typed
            if exists(path) and ask(self._parent, question, "Replace it?", "Replace", "Cancel") == "Cancel":
                return False
        if any(other.path == path for other in self.workspace.documents if other is not document):
            ask(
                self._parent,
                f"“{path.name}” is open in another tab.",
                "Close it, or choose another name.",
                "OK",
            )
            return False
        note_folder(path)
        return self._write(document, path)

    def _write(self, document: Document, path: Path) -> bool:
        try:
            document.save(path)
        except InputError as error:
            detail = f"{error.cause} The list is still open, and any earlier file is as it was."
            answer = ask(self._parent, f"“{path.name}” was not saved.", detail, "Save elsewhere…", "Cancel")
            return answer != "Cancel" and self._save_as(document)
        self.workspace.note_saved(document)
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

    def may_close(self, document: Document) -> bool:
        """Asks, whenever the window holds the only copy."""
        if not self._finish_typing(document):
            return False
        self._follow_file(document)
        if not document.is_only_copy():
            return True
        self.workspace.show(document)
        if document.modified:
            question, detail = f"Save the changes to “{document.title}”?", "They will be lost otherwise."
        else:
            question, detail = f"Save “{document.title}”?", "The last attempt to save it failed."
        answer = ask(self._parent, question, document.file_fault or detail, "Save", "Don't save", "Cancel")
        return answer == "Don't save" or (answer == "Save" and self._save(document))

    def close(self, document: Document) -> None:
        if self.may_close(document):
            self.workspace.close(document)

    def _watch(self) -> None:
        """Again after each change, since a file that is replaced is no longer the one watched."""
        watched = self._watcher.files() + self._watcher.directories()
        if watched:
            self._watcher.removePaths(watched)
        paths = [each.path for each in self.workspace.documents if each.path]
        places = {path if exists(path) else path.parent for path in paths}  # a file may come back
        readable = sorted(str(place) for place in places if os.access(place, os.R_OK))
        if readable:
            self._watcher.addPaths(readable)

    def _take_outside_changes(self) -> None:
        self._watch()
        for document in self.workspace.documents:
            self._follow_file(document)

    def _follow_file(self, document: Document) -> None:
        """Take what another program wrote, unless that would lose what is here; then say so."""
        if document.path is None or still_holds(document.on_disk):
            document.set_file_fault("")
            return
        name, only_copy = f"“{document.path.name}”", "This window holds the only copy of the list."
        if not exists(document.path):
            document.set_file_fault(f"{name} was deleted or moved, or cannot be reached. {only_copy}")
            return
        news = f"{name} was changed by another program"
        if document.modified:
            document.set_file_fault(f"{news}. Your changes are kept here, and saving will ask.")
            return
        try:
            fresh = self.workspace.library.open(document.path)
        except InputError as error:
            document.set_file_fault(f"{news}, and no longer reads. {error.cause} {only_copy}")
            return
        if fresh.game.id != document.game.id:
            document.set_file_fault(f"{news} into a {fresh.game.name} list. {only_copy}")
        elif document.army.units and not fresh.army.units:
            document.set_file_fault(f"{name} was emptied by another program. {only_copy}")
        elif document.unsaved and fresh.army != document.army:
            document.set_file_fault(f"{news}. {only_copy}", other_version=fresh)
        else:
            document.adopt(fresh)
            if not document.is_designs:
                self.workspace.say(f"{news}, and is reloaded. Undo brings back what was here.", "accent")

"""Opening, saving and closing lists, with a question before anything could be lost."""

from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from ...rules import InputError
from ..document import Document
from ..files import last_folder, note_folder, suggested_name
from ..questions import ask
from ..workspace import Workspace

LISTS = "Army lists (*.yaml *.yml)"
SETTLE = 200  # ms for another program to finish writing


class Filing(QObject):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self.workspace, self._parent = workspace, parent
        self._watcher, self._settled = (
            QFileSystemWatcher(self),
            QTimer(self, singleShot=True, interval=SETTLE),
        )
        self._watcher.fileChanged.connect(lambda: self._settled.start())
        self._settled.timeout.connect(self._take_outside_changes)
        workspace.opened.connect(self._watch)
        workspace.closed.connect(self._watch)

    def open(self, path: Path) -> None:
        try:
            self.workspace.open(path)
        except InputError as error:
            ask(self._parent, f"“{path.name}” could not be opened.", str(error), "OK")

    def choose_and_open(self) -> None:
        kinds = "Army lists and rosters (*.yaml *.yml *.ros *.rosz);;All files (*)"
        for name in QFileDialog.getOpenFileNames(self._parent, "Open a list", str(last_folder()), kinds)[0]:
            note_folder(Path(name))
            self.open(Path(name))

    def open_clipboard(self) -> None:
        try:
            self.workspace.add(
                self.workspace.library.open_text(QApplication.clipboard().text()), unsaved=True
            )
        except InputError as error:
            self.workspace.say(f"The clipboard holds no list. {error}", "warning")

    def save(self, document: Document) -> bool:
        if document.path is None:
            return self.save_as(document)
        if document.changed_on_disk():
            question = f"“{document.path.name}” was changed by another program."
            detail = "Overwriting it loses those changes. Saving a copy keeps both."
            answer = ask(self._parent, question, detail, "Save a copy…", "Overwrite", "Cancel")
            if answer != "Overwrite":
                return answer != "Cancel" and self.save_as(document)
        return self._write(document, document.path)

    def save_as(self, document: Document) -> bool:
        name = suggested_name(document.title)
        suggested = (document.path.parent if document.path else last_folder()) / f"{name}.yaml"
        chosen = QFileDialog.getSaveFileName(self._parent, "Save the list", str(suggested), LISTS)[0]
        if not chosen:
            return False
        path = Path(chosen).resolve()
        if path.suffix.lower() not in (".yaml", ".yml"):
            path = path.with_name(f"{path.name}.yaml")
            question = f"“{path.name}” already exists."  # the dialog asked only about the name as typed
            if path.exists() and ask(self._parent, question, "Replace it?", "Replace", "Cancel") == "Cancel":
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
            return answer != "Cancel" and self.save_as(document)
        self.workspace.note_saved(document)
        self._watch()
        return True

    def may_close(self, document: Document) -> bool:
        if not document.modified:
            return True
        self.workspace.show(document)
        question = f"Save the changes to “{document.title}”?"
        answer = ask(self._parent, question, "They will be lost otherwise.", "Save", "Don't save", "Cancel")
        return answer == "Don't save" or (answer == "Save" and self.save(document))

    def close(self, document: Document) -> None:
        if self.may_close(document):
            self.workspace.close(document)

    def _watch(self) -> None:
        """Again after each change, since a file that is replaced is no longer the one watched."""
        if self._watcher.files():
            self._watcher.removePaths(self._watcher.files())
        paths = {str(each.path) for each in self.workspace.documents if each.path and each.path.exists()}
        if paths:
            self._watcher.addPaths(sorted(paths))

    def _take_outside_changes(self) -> None:
        self._watch()
        for document in self.workspace.documents:
            if not (document.path and document.changed_on_disk()):
                continue
            news = f"“{document.path.name}” was changed by another program"
            if document.modified:
                self.workspace.say(f"{news}. Your changes are kept here, and saving will ask.", "warning")
                continue
            try:
                fresh = self.workspace.library.open(document.path)
            except InputError as error:
                self.workspace.say(f"{news}, and no longer reads. {error}", "warning")
                continue
            if fresh.game.id != document.game.id:
                self.workspace.say(f"{news} into a {fresh.game.name} list. Saving will ask.", "warning")
                continue
            document.adopt(fresh)
            if not document.is_designs:
                self.workspace.say(f"{news}, and is reloaded. Undo brings back what was here.", "accent")

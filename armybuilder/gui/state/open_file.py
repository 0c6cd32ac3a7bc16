"""What a list and a battle have in common while they are open: a history, and a file to be saved to."""

import os
from pathlib import Path
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from armybuilder.gui.kit.files import exists
from armybuilder.rules import InputError


class StoredFile(Protocol):
    """A list or a battle as it was last opened or saved. Each method takes a later state of its content."""

    @property
    def path(self) -> Path | None: ...

    def text(self, content: Any, /) -> str: ...

    def save(self, content: Any, path: Path | None, /) -> Self: ...

    def changed_on_disk(self) -> bool: ...


FileT = TypeVar("FileT", bound=StoredFile)


def still_holds(file: StoredFile) -> bool:
    """Whether its file can be read, and is as it was when it was opened or saved."""
    return file.path is not None and exists(file.path) and not file.changed_on_disk()


def undo_text(label: str) -> str:
    return " ".join(label.split()).replace("&", "&&")


class OpenFile(QObject, Generic[FileT]):
    changed = Signal()  # its content
    file_changed = Signal()  # saved, or read again
    danger_changed = Signal()  # `file_fault` or `draft_fault`, or a save failed

    noun: ClassVar[str]  # what messages call it, and in capitals the name of its FileKind

    def __init__(self, file: FileT, saved: Any) -> None:
        """`saved` is the content that closing it would not lose, if any."""
        super().__init__()
        self.key = os.urandom(16).hex()
        self.file = file
        self.on_disk = file  # what its file should hold; of a recovered one, not `file`
        self.history = QUndoStack(self)
        self._saved = saved
        self._save_failed = False
        self.file_fault = ""  # a sentence, once its file is known not to hold it any more
        self.other_version: FileT | None = None  # what its file holds instead, if that could be loaded
        self.draft_fault = ""  # a sentence, while no draft of it can be kept

    @property
    def content(self) -> object:
        """As it now stands. It is immutable, so a worker may read it."""
        raise NotImplementedError

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def game_name(self) -> str:
        raise NotImplementedError

    def content_of(self, file: FileT) -> object:
        raise NotImplementedError

    def why_not_adopt(self, file: FileT) -> str:
        """If what another program wrote is no version of this, the end of a sentence about its file."""
        raise NotImplementedError

    def _reload(self, file: FileT) -> None:
        """Show its content, as one undo step."""
        raise NotImplementedError

    @property
    def is_the_apps_own(self) -> bool:
        """Such a file is not among the recent ones, and is reloaded without a word."""
        return False

    @property
    def path(self) -> Path | None:
        return self.file.path

    @property
    def modified(self) -> bool:
        return bool(self.content != self._saved)

    @property
    def unsaved(self) -> bool:
        """Whether this is known to be the only copy. It does not look at the disk, as `is_only_copy` does."""
        return self.modified or self._save_failed or bool(self.file_fault)

    def is_only_copy(self) -> bool:
        """Whether closing it now would lose anything."""
        return self.modified or self._save_failed or (self.path is not None and not still_holds(self.on_disk))

    def set_file_fault(self, fault: str, other_version: FileT | None = None) -> None:
        """Say why its file no longer holds it; or, with no words, that it does again."""
        if fault != self.file_fault or other_version is not self.other_version:
            self.file_fault, self.other_version = fault, other_version
            self.danger_changed.emit()

    def set_draft_fault(self, fault: str) -> None:
        if fault != self.draft_fault:
            self.draft_fault = fault
            self.danger_changed.emit()

    def changed_on_disk(self) -> bool:
        """Whether there is something else at its path now, which saving would overwrite."""
        return self.path is not None and exists(self.path) and not still_holds(self.on_disk)

    def save(self, path: Path | None = None) -> None:
        """To `path`, or else to its own file. Raises InputError, and then counts as unsaved."""
        from armybuilder.storage.overwriting import FileKind, refuse_to_replace  # it loads pydantic

        try:
            if path and path != self.path:
                refuse_to_replace(path, FileKind[self.noun.upper()])
            self.file = self.on_disk = self.file.save(self.content, path)
        except InputError:
            self._save_failed = True
            self.danger_changed.emit()
            raise
        self._saved, self._save_failed = self.content, False
        self.set_file_fault("")
        self.history.setClean()  # ends any run of edits
        self.file_changed.emit()

    def adopt(self, file: FileT) -> None:
        """Take it as it now is on disk. Undo brings back what was here."""
        self.file, self.on_disk, self._saved = file, file, self.content_of(file)
        self.set_file_fault("")
        self._reload(file)
        self.file_changed.emit()

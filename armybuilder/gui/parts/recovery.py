"""Keeps a draft of every unsaved list or battle, to offer back after a crash.

Each running window has a folder of drafts and holds a lock on it. A folder whose lock is free was abandoned.
"""

import hashlib
import json
import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile, QObject, QTimer

from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.files import can_enter
from armybuilder.gui.state.open_file import OpenFile, StoredFile, still_holds
from armybuilder.gui.state.shelf import DocumentShelf
from armybuilder.rules import InputError
from armybuilder.storage.files import data_folder, write_atomically

DELAY = 400  # ms from an edit to its draft, at most


@dataclass(frozen=True)
class RecoveryDraft:
    file: Path
    title: str
    text: str
    path: str  # of its own file, if it has one
    digest: str  # of that file, if it was still as the document knew it


class Recovery(QObject):
    def __init__(self, shelf: DocumentShelf[Any, Any], parent: QObject) -> None:
        super().__init__(parent)
        self.shelf = shelf
        self.folder = _root(shelf) / os.urandom(16).hex()
        self._lock: QLockFile | None = None
        self._drafted: dict[str, object] = {}  # by the document's key
        self._writing, self._timer = Background(self, "drafts"), QTimer(self, singleShot=True, interval=DELAY)
        self._timer.timeout.connect(self._write)
        shelf.opened.connect(self._track)
        shelf.closed.connect(self._soon)
        for document in shelf.documents:
            self._track(document)

    def restore(self, draft: RecoveryDraft) -> None:
        """Raises InputError, and keeps the draft, if it cannot be opened."""
        shelf, path = self.shelf, Path(draft.path) if draft.path else None
        same = next((each for each in shelf.documents if path and each.path == path), None)
        file = shelf.read_text(draft.text, None if same and same.modified else path)
        if same and file.path:
            shelf.close(same)
        document = shelf.add(file, unsaved=True)
        if file.path and draft.digest and draft.digest == _digest(file.path):
            with suppress(InputError):
                document.on_disk = shelf.read(file.path)
        if self._claim():
            with suppress(OSError):  # there is never a moment without a draft
                draft.file.replace(self.folder / f"{document.key}.json")

    def discard(self, draft: RecoveryDraft) -> None:
        with suppress(OSError):
            draft.file.unlink()

    def end(self) -> None:
        """The window is closing in good order, so nothing is left to offer back."""
        self._timer.stop()
        self._writing.cancel()
        if self._lock:
            self._lock.unlock()
        shutil.rmtree(self.folder, ignore_errors=True)

    def _track(self, document: OpenFile[Any]) -> None:
        document.changed.connect(self._soon)
        document.file_changed.connect(self._soon)
        document.danger_changed.connect(self._soon)
        self._soon()

    def _soon(self) -> None:
        if not self._timer.isActive():  # so that a steady run of edits cannot put it off
            self._timer.start()

    def _claim(self) -> bool:
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            self._lock = self._lock or _lock_on(self.folder)
        return self._lock is not None

    def _write(self) -> None:
        if self._writing.busy:
            self._timer.start()
            return
        unsaved = {each.key: each for each in self.shelf.documents if each.unsaved}
        for document in self.shelf.documents:
            if not document.unsaved:
                self._drafted.pop(document.key, None)
                document.set_draft_fault("")
        for file in _files_in(self.folder, "*.json"):
            if file.stem not in unsaved:
                self._drafted.pop(file.stem, None)
                with suppress(OSError):
                    file.unlink()
        due = {
            key: each.content for key, each in unsaved.items() if self._drafted.get(key) is not each.content
        }
        if not due:
            return
        self._claim()
        records = {
            key: partial(_record, each.title, each.file, each.on_disk, each.content)
            for key, each in unsaved.items()
            if key in due
        }

        def write(job: Job) -> dict[str, str]:
            """Why each draft that failed did. Its earlier draft stays, and the others go on."""
            faults = {}
            for key, record in records.items():
                try:
                    data = record()
                    job.check()
                    write_atomically(self.folder / f"{key}.json", data)
                except InputError as error:
                    faults[key] = f"No draft can be kept in case of a crash. {error}"
            return faults

        self._writing.start(write, partial(self._written, due))

    def _written(self, due: dict[str, object], faults: dict[str, str]) -> None:
        self._drafted.update(due)  # one that failed is tried again at its next edit
        for document in self.shelf.documents:
            if document.key in due:
                document.set_draft_fault(faults.get(document.key, ""))


def abandoned(shelf: DocumentShelf[Any, Any]) -> list[RecoveryDraft]:
    """The drafts of windows that did not close in good order."""
    drafts = []
    for folder in _files_in(_root(shelf), "*/"):
        lock = _lock_on(folder)
        if not lock:
            continue
        files = _files_in(folder, "*.json")
        for file in files:
            with suppress(OSError, ValueError, TypeError):
                drafts.append(RecoveryDraft(file, *map(str, json.loads(file.read_bytes()))))
        lock.unlock()
        if not files:
            shutil.rmtree(folder, ignore_errors=True)
    return drafts


def _root(shelf: DocumentShelf[Any, Any]) -> Path:
    return data_folder() / f"{shelf.prefix}recovery"


def _record(title: str, file: StoredFile, on_disk: StoredFile, content: object) -> bytes:
    """Raises InputError if the draft could not be restored."""
    text = file.text(content)
    digest = _digest(file.path) if file.path and still_holds(on_disk) else ""
    return json.dumps([title, text, str(file.path or ""), digest]).encode()


def _files_in(folder: Path, pattern: str) -> list[Path]:
    return sorted(folder.glob(pattern)) if can_enter(folder) else []


def _digest(path: Path) -> str:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError:
        return ""


def _lock_on(folder: Path) -> QLockFile | None:
    lock = QLockFile(str(folder / "lock"))
    lock.setStaleLockTime(0)  # stale only when its process has gone, however old it is
    return lock if lock.tryLock(0) else None

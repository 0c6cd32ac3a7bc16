"""What is on the disk, where a file dialog starts, and the name that it suggests."""

import os
import re
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from .preferences import recall, remember


def exists(path: Path) -> bool:
    """False too if its folder cannot be read, where Path's own methods raise."""
    return os.access(path, os.F_OK)


def can_enter(folder: Path) -> bool:
    """Whether it is there, and we are allowed to look inside it."""
    return os.access(folder, os.R_OK | os.X_OK) and folder.is_dir()


def last_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = Path(recall("folder", documents))
    return folder if can_enter(folder) else Path.home()


def note_folder(file: Path) -> None:
    remember("folder", str(file.parent))


def suggested_name(title: str) -> str:
    """One that every system allows."""
    return re.sub(r'[\\/:*?"<>|\s]+', " ", title).strip(" .")[:80] or "List"

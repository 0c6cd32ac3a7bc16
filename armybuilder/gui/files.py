"""Where a file dialog starts, and the name that it suggests."""

import re
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from .preferences import recall, remember


def last_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = Path(recall("folder", documents))
    return folder if folder.is_dir() else Path.home()


def note_folder(file: Path) -> None:
    remember("folder", str(file.parent))


def suggested_name(title: str) -> str:
    """One that every system allows."""
    return re.sub(r'[\\/:*?"<>|\s]+', " ", title).strip(" .")[:80] or "List"

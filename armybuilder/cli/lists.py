"""Opens a list for a command."""

from pathlib import Path

from ..library import Library, ListFile
from .terminal import warn


def open_list(library: Library, path: Path) -> ListFile:
    """Open it, and give the warnings about its file on standard error."""
    opened = library.open(path)
    for notice in opened.notices:
        warn(f"warning: {path}: {notice.message}")
    return opened

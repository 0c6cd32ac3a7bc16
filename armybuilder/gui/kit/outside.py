"""Hands a folder or an address to the system's own programs."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

# PyInstaller points these into the bundle, whose libraries would crash a file manager built for others.
_SEARCH_PATHS = ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH")


def open_outside(place: Path | str) -> bool:
    """Show a folder, a file or a URL in the program that the system has for it. False if it has none."""
    url = QUrl.fromLocalFile(str(place)) if isinstance(place, Path) else QUrl(place)
    with _users_environment():
        return QDesktopServices.openUrl(url)


@contextmanager
def _users_environment() -> Iterator[None]:
    """Only for the moment, since our own worker processes do need the bundle's libraries."""
    bundle = getattr(sys, "_MEIPASS", None)
    ours = {name: os.environ[name] for name in _SEARCH_PATHS if bundle and name in os.environ}
    for name, value in ours.items():
        theirs = [each for each in value.split(os.pathsep) if not Path(each).is_relative_to(str(bundle))]
        if theirs:
            os.environ[name] = os.pathsep.join(theirs)
        else:
            del os.environ[name]
    try:
        yield
    finally:
        os.environ.update(ours)

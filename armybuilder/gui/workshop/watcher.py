"""Reads the games again when their files change, whoever changed them."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from armybuilder.gui.state.workspace import Workspace

INTERVAL = 400  # milliseconds
_WATCHED = (".yaml", ".yml", ".zip", ".bsr", ".json", ".gst", ".cat", ".gstz", ".catz")

Stamp = tuple[str, int, int]


class Watcher(QObject):
    """It polls: a system's own notices miss shared drives, new folders, and editors that save by renaming."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        library = workspace.library
        self._places = [library.user_games, library.overlay("any").parent, *library.folders]
        self._reload = workspace.reload_games
        self.catch_up()
        workspace.games_changed.connect(self.catch_up)
        self.timer = QTimer(self, interval=INTERVAL)
        self.timer.timeout.connect(self._look)
        self.timer.start()

    def catch_up(self) -> None:
        """Take the files as they now are for known."""
        self._known = self._last = self._stamps()

    def _stamps(self) -> set[Stamp]:
        return {stamp for place in self._places for stamp in _stamps(place, 1)}

    def _look(self) -> None:
        before, self._last = self._last, self._stamps()
        if self._known != self._last == before:  # changed, and no longer being written
            self._reload()


def watch(workspace: Workspace) -> Watcher:
    return workspace.findChild(Watcher) or Watcher(workspace)


def _stamps(folder: Path | str, depth: int) -> Iterator[Stamp]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith(".") or entry.name == "examples":
                continue
            if entry.is_dir():
                yield from _stamps(entry.path, depth - 1) if depth else ()
            elif entry.name.lower().endswith(_WATCHED):
                facts = entry.stat()
                yield entry.path, facts.st_mtime_ns, facts.st_size

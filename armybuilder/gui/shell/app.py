"""Starts Qt, and puts the window on the screen before anything slow is done."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QMessageLogContext, QTimer, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from armybuilder import __version__
from armybuilder.gui.kit.icons import app_icon
from armybuilder.gui.kit.setup import set_up_kit
from armybuilder.gui.state.workspace import Workspace
from armybuilder.library import Library

from .collector import Collector
from .errors import report_unexpected
from .system import WITHOUT_A_WINDOW
from .window import MainWindow

# Seconds that a busy worker may keep Python's lock from the window, which asks for it many times in one
# repaint. At Python's own 5 ms, the window stutters while a draft is written or odds are worked out.
LONGEST_WAIT = 0.0003


class Application(QApplication):
    file_wanted = Signal(Path)  # macOS asks this way, and not on the command line

    def __init__(self) -> None:
        qInstallMessageHandler(_explain_failure)
        # macOS sends each word of the command line as a file to open, even the launcher's own path.
        # Qt drops those that it finds among its arguments.
        words = (word.encode(errors="replace").decode() for word in (*sys.orig_argv[1:], *sys.argv))
        super().__init__(["armybuilder", *words])
        qInstallMessageHandler(None)
        self.setApplicationName("Army Builder")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("armybuilder")
        self.setWindowIcon(app_icon())
        sys.setswitchinterval(LONGEST_WAIT)
        Collector(self)
        set_up_kit()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_wanted.emit(Path(event.file()))
        return super().event(event)


def _explain_failure(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
    """Qt would abort as soon as this returned from a fatal message."""
    if kind == QtMsgType.QtFatalMsg:
        names = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")
        tried = ", ".join(f"{name}={os.environ[name]}" for name in names if os.environ.get(name))
        advice = f"Check that the display is running and that you may use it. {WITHOUT_A_WINDOW}"
        print(f"armybuilder: The window could not be opened ({tried or message}).", file=sys.stderr)
        print(advice, file=sys.stderr, flush=True)
        os._exit(2)


def _build_window(app: Application, library: Library) -> MainWindow:
    """Without the style sheet, which Qt would apply again each time that a widget gains a parent."""
    sheet = app.styleSheet()
    app.setStyleSheet("")
    window = MainWindow(Workspace(library))
    app.setStyleSheet(sheet)
    return window


def run(library: Library, lists: Sequence[Path]) -> int:
    gc.freeze()  # the modules stay for good, so no collection need look through them
    app = Application()
    window = _build_window(app, library)
    sys.excepthook = report_unexpected
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it at once; unsaved work is offered back
    app.file_wanted.connect(window.open)
    window.painted.connect(lambda: QTimer.singleShot(0, lambda: window.resume(lists)))
    window.show()
    return app.exec()

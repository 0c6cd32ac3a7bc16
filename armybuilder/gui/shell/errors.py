"""An error that nothing expected is shown, with details to copy, and the window carries on."""

import sys
import traceback
from types import TracebackType

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit

from armybuilder import __version__
from armybuilder.gui.kit.theme import PAD, WIDE
from armybuilder.gui.kit.widgets import Glyph, Label, button, side_by_side, top_to_bottom

_showing: list["ErrorDialog"] = []


class ErrorDialog(QDialog):
    def __init__(self, details: str) -> None:
        super().__init__(QApplication.activeWindow())
        self.setWindowTitle("Something went wrong")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.details = QPlainTextEdit(details, readOnly=True)
        self.details.setAccessibleName("Details")
        self.details.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        heading = side_by_side(
            Glyph("alert-circle", "error", 26), Label("Something went wrong", "title"), None
        )
        advice = "Your lists are still open, and you can save them. If you report this, include the details."
        copy = button("Copy details", lambda: QApplication.clipboard().setText(details), "content-copy")
        buttons = side_by_side(copy, None, button("Carry on", self.accept, kind="primary"))
        self.setLayout(
            top_to_bottom(heading, Label(advice, wrap=True), self.details, buttons, margins=WIDE, spacing=PAD)
        )
        self.resize(680, 420)


def report_unexpected(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """For `sys.excepthook`. One dialog at a time, since an error in painting recurs without end."""
    import platform

    versions = f"Army Builder {__version__}, Python {platform.python_version()}, Qt {qVersion()}"
    details = (
        f"{versions}, {platform.platform()}\n\n{''.join(traceback.format_exception(kind, error, trace))}"
    )
    if sys.stderr:
        print(details, file=sys.stderr)
    if not _showing:
        dialog = ErrorDialog(details)
        _showing.append(dialog)
        dialog.finished.connect(_showing.clear)
        dialog.show()

"""Work whose result is needed before anything else can happen, and which is usually quick."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

from .widgets import Label

T = TypeVar("T")
UNNOTICED = 0.25  # seconds. Work that ends sooner shows nothing

_pool = ThreadPoolExecutor(thread_name_prefix="waited for")


def wait_for(parent: QWidget, doing: str, work: Callable[[], T]) -> T | None:
    """What `work` returns or raises, or None if the user cancels. The window keeps painting meanwhile."""
    future = _pool.submit(work)
    if not wait([future], UNNOTICED).done:
        dialog = QProgressDialog("", "Cancel", 0, 0, parent)
        dialog.setLabel(Label(doing))
        dialog.setWindowTitle("Army Builder")
        poll = QTimer(dialog, interval=30)
        poll.timeout.connect(lambda: dialog.accept() if future.done() else None)
        poll.start()
        dialog.exec()
        poll.stop()
        dialog.deleteLater()
    return future.result() if future.done() else None

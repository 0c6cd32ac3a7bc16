"""Runs Python's cycle collector between events, on the window's thread.

Left to itself it runs in the middle of an edit, or on a worker, where freeing a widget would crash Qt.
"""

import gc

from PySide6.QtCore import QObject, QTimer

INTERVAL = 500  # ms
WORTH_IT = 2000  # objects made since the last time
THOROUGH = 200  # once in so many times, it looks at old objects too


class Collector(QTimer):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=INTERVAL)
        gc.disable()
        self.timeout.connect(self._collect)
        self.start()

    def _collect(self) -> None:
        young, _, collections = gc.get_count()
        if young > WORTH_IT:
            gc.collect(2 if collections >= THOROUGH else 1)

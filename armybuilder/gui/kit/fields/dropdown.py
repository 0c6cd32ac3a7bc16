"""One choice from a menu."""

from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QSizePolicy,
)


class Dropdown(QComboBox):
    """Takes the room that it is given, and lets the wheel scroll the form rather than change a value."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(18)

    @property
    def chosen(self) -> str:
        return str(self.currentData() or "")

    def offer(self, choices: Mapping[str, str], chosen: str) -> None:
        """Names by id. A `chosen` that is not among them is offered too."""
        choices = {**choices, **({} if chosen in choices or not chosen else {chosen: chosen})}
        with QSignalBlocker(self):
            if [*choices.items()] != [(self.itemData(at), self.itemText(at)) for at in range(self.count())]:
                self.clear()
                for id, name in choices.items():
                    self.addItem(name, id)
            self.setCurrentIndex(max(0, self.findData(chosen)))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

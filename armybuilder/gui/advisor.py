"""How another view adds to the options of the selected unit: a strip above them, and a note by each price."""

from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ..rules import MenuItem
from .widgets import Tone


@dataclass(frozen=True)
class Note:
    text: str  # a few characters, such as "+4.2%"
    tone: Tone = "muted"
    explanation: str = ""  # plain text, for the option's tooltip


class Advisor(QWidget):
    """The widget is the strip. It follows its document by itself, and hides when it has nothing to say."""

    notes_changed = Signal()

    def note(self, item: MenuItem) -> Note | None:
        """Called while painting, so it only looks up what has been worked out already."""
        return None

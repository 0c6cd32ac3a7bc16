"""What the Battles page asks of the view of each kind of ground."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from armybuilder.play import Battle


class GroundView(QWidget):
    """Shows the ground, and takes orders on it. It keeps no battle of its own: the page's document does."""

    played = Signal(object, str)  # the battle after an order, and what undo should call that
    selected = Signal(str)  # the name of the unit that the user picked here; empty for none

    has_phases = False  # it has its own button for going on, and ends its own turns

    def end_turn(self) -> None:
        """Only if it `has_phases`."""
        raise NotImplementedError

    def show_battle(self, battle: Battle, reader: int) -> None:
        """As `reader` may see it. It is called after every change, and so must keep the selection."""
        raise NotImplementedError

    def select(self, name: str) -> None:
        """The user picked this unit elsewhere on the page."""
        raise NotImplementedError

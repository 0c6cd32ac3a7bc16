"""What the kit needs of the application, once, before any window is made."""

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from armybuilder.gui.kit.row_list.spoken import speak_for

from .style import TickStyle
from .theme import theme


def set_up_kit() -> None:
    """Install the style, the theme, and the account that a screen reader gets of a list of rows."""
    QApplication.setStyle(TickStyle())
    QAccessible.installFactory(speak_for)
    theme().apply()

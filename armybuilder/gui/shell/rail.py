"""The strip of buttons that chooses between the window's pages."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QSizePolicy, QToolButton

from armybuilder.gui.kit.icons import icon
from armybuilder.gui.kit.theme import GAP, TIGHT, font, theme
from armybuilder.gui.kit.widgets import icon_button, literal, top_to_bottom

from .pages import Page


class Rail(QFrame):
    chosen = Signal(str)

    def __init__(self, pages: Sequence[Page]) -> None:
        super().__init__()
        self.setProperty("kind", "rail")
        self.buttons = {page.id: self._button(page) for page in pages}
        switch = icon_button("theme-light-dark", "Switch between light and dark", theme().switch)
        switch.setIcon(icon("theme-light-dark", "on_rail"))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        for button in (*self.buttons.values(), switch):
            button.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)  # all as the widest
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the View menu has a key for each
        margins = (TIGHT, GAP, TIGHT, GAP)
        layout = top_to_bottom(*self.buttons.values(), None, switch, margins=margins, spacing=TIGHT)
        layout.addStrut(60)
        self.setLayout(layout)

    def _button(self, page: Page) -> QToolButton:
        button = QToolButton()
        button.setText(literal(page.name))
        button.setIcon(icon(page.glyph, "on_rail"))
        button.setIconSize(QSize(22, 22))
        button.setFont(font("small"))
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        button.setCheckable(True)
        button.setAutoExclusive(True)
        button.clicked.connect(partial(self._choose, page.id))
        return button

    def _choose(self, id: str, *_: object) -> None:
        self.chosen.emit(id)

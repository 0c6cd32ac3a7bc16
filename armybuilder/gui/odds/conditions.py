"""The conditions of the odds, to change while building."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from armybuilder.gui.kit.theme import GAP, PAD
from armybuilder.gui.kit.widgets import Label, top_to_bottom

from .scenario import Scenario
from .terms import TermGrid


class ConditionsPopup(QFrame):
    """Under `anchor`. They are those of the Odds page."""

    def __init__(self, anchor: QWidget, scenario: Scenario) -> None:
        super().__init__(anchor, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("kind", "popup")
        self.scenario, self.settings, self.of_target = scenario, TermGrid(), TermGrid()
        self.settings.edited.connect(partial(scenario.set, scenario.settings))
        self.of_target.edited.connect(partial(scenario.set_condition, scenario.pinned_side))
        layout = top_to_bottom(
            Label("Conditions", "caption", "muted"), self.settings, margins=PAD, spacing=GAP
        )
        if scenario.matchmaker.conditions:
            layout.addWidget(Label("The target", "caption", "rival"))
            layout.addWidget(self.of_target)
        self.setLayout(layout)
        scenario.changed.connect(self._show)
        self._show()
        self.resize(310, self.sizeHint().height())
        room, corner = anchor.screen().availableGeometry(), anchor.mapToGlobal(anchor.rect().bottomLeft())
        self.move(
            min(corner.x(), room.right() - self.width()), min(corner.y(), room.bottom() - self.height())
        )
        self.show()

    def _show(self) -> None:
        scenario, matchmaker = self.scenario, self.scenario.matchmaker
        self.settings.show_terms(list(scenario.terms.values()), scenario.values, {})
        own = scenario.corners[scenario.pinned_side].conditions
        self.of_target.show_terms(list(matchmaker.conditions.values()), {}, own)

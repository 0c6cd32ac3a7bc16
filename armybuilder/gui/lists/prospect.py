"""A unit of the catalog as it would be if it were bought: its price, card and rules."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QWidget

from armybuilder.gui.kit.theme import GAP, PAD, TIGHT
from armybuilder.gui.kit.widgets import ElidedLabel, Label, button, rule, side_by_side, top_to_bottom
from armybuilder.gui.parts import wording
from armybuilder.gui.printing.preview import CardView
from armybuilder.rules import Selection, edits, evaluate

from .commands import Commands
from .details import RulesRows


class Prospect(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.commands, self._unit = commands, Selection("")
        self.name, self.price = ElidedLabel(role="title"), Label(role="title")
        self.kind = ElidedLabel(tone="muted")
        self.card, self.rules = CardView(), RulesRows("Rules of the unit in the catalog")
        add = button("Add to the list", lambda: commands.add([self._unit]), "plus", "primary")
        lines = side_by_side(self.name, self.price), side_by_side(self.kind, add)
        for line in lines:
            line.setStretch(0, 1)
        split = QSplitter(Qt.Orientation.Vertical, handleWidth=1)
        split.addWidget(self.card)
        split.addWidget(self.rules)
        split.setSizes([250, 300])
        head = top_to_bottom(*lines, margins=(PAD, PAD, PAD, GAP), spacing=TIGHT)
        layout = top_to_bottom(head, rule(), split, spacing=0)
        layout.setStretchFactor(split, 1)
        self.setLayout(layout)

    def show_unit(self, selection: Selection) -> None:
        """It is worked out within the list, whose other choices may change it. The list is not edited."""
        document, self._unit = self.commands.document, selection
        bought = edits.copy(selection)
        army = edits.update(edits.add(document.army, bought), bought.id, force=document.force)
        unit = evaluate(document.game, army).unit(bought.id)
        if unit:
            self.name.setText(unit.name)
            self.price.setText(wording.unit_price(unit))
            self.kind.setText(f"{unit.slot.name} · From the catalog" if unit.slot else "From the catalog")
            self.card.setVisible(not unit.is_configuration)
            self.card.show_unit(document.game, army, unit.id)
            self.rules.show_unit(unit)
            self.rules.scrollToTop()

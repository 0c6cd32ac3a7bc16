"""The right pane: the selected unit's name, stats and options, above its live card."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFrame, QSplitter, QStackedLayout

from armybuilder.gui.kit.fields.text import TextLine
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT, font
from armybuilder.gui.kit.widgets import (
    ElidedLabel,
    EmptyState,
    button,
    frame,
    icon_button,
    literal,
    rule,
    side_by_side,
    tooltip,
    top_to_bottom,
)
from armybuilder.gui.parts import wording
from armybuilder.rules import Selection

from .advisor import Advisor
from .commands import Commands
from .compare import Comparison
from .details import Details
from .options import Options
from .prospect import Prospect
from .receipts import ReceiptPopup, cost_rows
from .stats import StatStrip


class UnitPane(QFrame):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.commands, self.document = commands, commands.document
        self.setProperty("kind", "pane")
        self.name, self.kind = TextLine("Name of the unit", "title", inline=True), ElidedLabel(tone="muted")
        self.price = button("", self._show_receipt, kind="quiet")
        self.price.setFont(font("title"))
        self.price.setToolTip(tooltip("Show the receipt"))
        self.stats = StatStrip()
        self.advisor = Advisor(commands.workspace, self.document)
        self.options, self.details = Options(commands, self.advisor), Details(commands)
        tools = (
            icon_button("sword-cross", "Odds: what it does to another unit", commands.duel),
            icon_button("compare-horizontal", "Compare with another unit", self.compare),
            icon_button("bookmark-plus-outline", "Keep in My designs", commands.keep_design),
        )
        second = side_by_side(3, self.kind, *tools, spacing=0)
        second.setStretchFactor(self.kind, 1)
        head = top_to_bottom(
            side_by_side(self.name, self.price),
            second,
            TIGHT,
            self.stats,
            margins=(PAD - 3, PAD - 4, PAD - 3, GAP),
            spacing=0,
        )
        self.split = QSplitter(Qt.Orientation.Vertical, handleWidth=1)
        self.split.addWidget(self.options)
        self.split.addWidget(self.details)
        self.split.setSizes([280, 250])
        self.split.setCollapsible(0, False)
        body = top_to_bottom(head, self.advisor, rule(), self.split, spacing=0)
        body.setStretchFactor(self.split, 1)
        advice = "Click a unit in the catalog to see its card, or in the list to choose its options."
        self._faces = QStackedLayout(self)
        self._faces.addWidget(EmptyState("card-bulleted-outline", "No unit selected", advice))
        self._faces.addWidget(frame(body))
        self.prospect = Prospect(commands)
        self._faces.addWidget(self.prospect)
        self.name.edited.connect(self._rename)
        self.name.returnPressed.connect(self.options.setFocus)
        self.document.changed.connect(self._follow)
        self.document.selection_changed.connect(self._follow)
        self._shown: object = None
        self._follow()

    def preview(self, unit: Selection) -> None:
        """Show a unit of the catalog, until the player goes back to the list or edits it."""
        self.prospect.show_unit(unit)
        self._faces.setCurrentWidget(self.prospect)

    def end_preview(self) -> None:
        """Show the list's selected unit again."""
        if self._faces.currentWidget() is self.prospect:
            self._faces.setCurrentIndex(self.document.unit is not None)

    def _follow(self) -> None:
        self.end_preview()
        unit = self.document.unit
        if unit is self._shown:
            return
        if unit is None or getattr(self._shown, "id", None) != unit.id:
            self.options.release()
            self.options.scrollToTop()
        self._shown = unit
        waiting = QApplication.focusWidget() is self._faces.widget(0)
        self._faces.setCurrentIndex(unit is not None)
        if unit and waiting:
            self.options.setFocus()  # and not the name, where the next key would rename it
        if unit is None:
            return
        if not (self.name.hasFocus() and self.name.text().strip() == unit.selection.name):
            self.name.set_value(unit.name)
        self.name.setPlaceholderText(unit.kind)
        kinds = (unit.kind if unit.selection.name else "", unit.slot.name if unit.slot else "")
        self.kind.setText(" · ".join(filter(None, kinds)) or ("Give it a name" if unit.entry.named else ""))
        self.price.setText(literal(wording.unit_price(unit)))
        self.price.setAccessibleName(f"Price {self.price.text()}")
        self.stats.show_unit(unit)
        self.options.show_unit(unit)
        self.details.follow()

    def _rename(self, text: str) -> None:
        unit = self.document.unit
        if unit:
            self.commands.update("Rename unit", name="" if text == unit.kind else text)

    def start_renaming(self) -> None:
        self.end_preview()
        self.name.setFocus()
        self.name.selectAll()

    def compare(self) -> None:
        if self.document.unit:
            Comparison(self, self.commands.workspace, self.document).show()

    def _show_receipt(self) -> None:
        unit = self.document.unit
        if unit:
            ReceiptPopup(self, cost_rows(unit), self.price.mapToGlobal(self.price.rect().bottomRight()))

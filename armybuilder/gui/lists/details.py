"""Under the options: the unit's card, rules, receipt and notes. Only the one in view is kept up."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QTabWidget, QWidget

from armybuilder.gui.kit.fields.text import TextBox
from armybuilder.gui.kit.row_list.row import Cell, Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP, PAD
from armybuilder.gui.kit.widgets import top_to_bottom
from armybuilder.gui.lists.art.panel import ArtPanel
from armybuilder.gui.parts import wording
from armybuilder.gui.printing.preview import CardPreview
from armybuilder.output.rich_text import rendered
from armybuilder.rules import Trait, Unit

from .commands import Commands
from .receipts import ReceiptPopup, cost_rows, stat_rows


class RulesRows(RowList):
    def show_unit(self, unit: Unit) -> None:
        words = (
            "Its choices bring no rules."
            if unit.is_configuration
            else "This unit has no weapons or abilities."
        )
        nothing = Row("none", words, tone="muted")
        self.show_rows(list(self._rows(unit)) or [nothing])

    def _rows(self, unit: Unit) -> Iterator[Row]:
        for kind in dict.fromkeys(profile.kind for profile in unit.profiles):
            yield heading(("kind", kind), kind)
            for profile in (profile for profile in unit.profiles if profile.kind == kind):
                yield Row(
                    profile,
                    profile.name,
                    detail=wording.profile_line(unit.game, profile),
                    role="strong",
                    wrap=True,
                )
        if unit.keywords:
            yield from (
                heading("keywords", "Keywords"),
                Row(("keywords",), ", ".join(unit.keywords), wrap=True),
            )
        groups: dict[str, list[Trait]] = {}
        for traits, usual in ((unit.weapons, "Weapons"), (unit.abilities, "Abilities")):
            for trait in traits:
                groups.setdefault(trait.entry.heading or usual, []).append(trait)
        for title, traits in groups.items():
            yield heading(("heading", title), title)
            for trait in traits:
                name = trait.label
                tip = partial(wording.explanation, unit.game, trait.entry)
                reminder = trait.entry.reminder if unit.game.has_reminders else ""
                words = reminder or rendered(unit.game, trait.entry.text)
                made = Row(trait.id, name, detail=words, role="strong", wrap=True, tip=tip)
                if trait.stats:
                    made.detail = f"{wording.stat_line(unit.game, trait.stats)}\n{words}".strip()
                    made.action = partial(self._show_receipts, unit, trait)
                    made.cells = [Cell(glyph="receipt-text-outline", tone="muted", name="Show the receipts")]
                    made.cells[0].action = made.action
                yield made

    def _show_receipts(self, unit: Unit, weapon: Trait) -> None:
        rows = [row for id in weapon.stats for row in stat_rows(unit, id, weapon.id) if row.key != "about"]
        ReceiptPopup(self, rows, self.corner_of(weapon.id))


class ReceiptRows(RowList):
    def show_unit(self, unit: Unit) -> None:
        self.show_rows(cost_rows(unit))


class Notes(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.commands = commands
        self.notes = TextBox("Notes on the unit", "Notes: how to use it, which models it is.")
        self.flavor = TextBox("Flavor text", "Flavor text, for its card.")
        self.art = ArtPanel(commands)
        self.setLayout(
            top_to_bottom(self.notes, self.flavor, self.art, margins=(PAD, GAP, PAD, GAP), spacing=6)
        )
        for box in (self.notes, self.flavor):
            box.setMinimumHeight(36)
        self.notes.edited.connect(lambda text: commands.update("Edit notes", notes=text))
        self.flavor.edited.connect(lambda text: commands.update("Edit flavor text", flavor=text))

    def show_unit(self, unit: Unit) -> None:
        self.notes.set_value(unit.selection.notes)
        self.flavor.set_value(unit.selection.flavor)
        self.flavor.setPlaceholderText(unit.entry.flavor or "Flavor text, for its card.")
        self.art.show_unit(unit)


class Details(QTabWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.document = commands.document
        self.rules, self.receipt, self.notes = RulesRows("Rules"), ReceiptRows("Receipt"), Notes(commands)
        self.card = CardPreview(self.document)
        self.tabBar().setAccessibleName("Details of the unit")
        for name, page in (("Card", self.card), ("Rules", self.rules), ("Receipt", self.receipt)):
            self.addTab(page, name)
        self.addTab(self.notes, "Notes and art")
        self.currentChanged.connect(self.follow)

    def follow(self) -> None:
        unit = self.document.unit
        has_card = not (unit and unit.is_configuration)
        if has_card != self.isTabVisible(0):
            self.setTabVisible(0, has_card)
            self.setCurrentWidget(self.card if has_card else self.rules)
        page = self.currentWidget()
        if unit and isinstance(page, RulesRows | ReceiptRows | Notes):
            page.show_unit(unit)

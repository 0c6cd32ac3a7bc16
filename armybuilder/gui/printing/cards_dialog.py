"""Prints or saves a list's cards."""

from typing import Any

from PySide6.QtWidgets import QTabWidget, QWidget

from armybuilder import output
from armybuilder.gui.kit.fields.stepper import Stepper
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT
from armybuilder.gui.kit.widgets import Label, button, captioned, frame, side_by_side, top_to_bottom
from armybuilder.gui.parts.wording import summary
from armybuilder.gui.state.document import Document
from armybuilder.gui.state.workspace import Workspace
from armybuilder.output.options import MAX_BLANKS, MAX_OFFSET, CardOptions, Flip
from armybuilder.rules import InputError, Roster
from armybuilder.rules.words import counted
from armybuilder.storage.printer import save_offset, saved_offset

from .checklist import Checklist
from .dialog import ExportDialog

SIZES = {"3x5": "3×5 inches", "4x6": "4×6 inches"}
PAPERS = {
    "card": "Index cards",
    "card portrait": "Index cards, fed short edge first",
    "letter": "Letter, four to a sheet",
    "letter portrait": "Letter, three to a sheet",
    "a4": "A4, four to a sheet",
    "a4 portrait": "A4, three to a sheet",
}
LARGE_PAPERS = PAPERS | {
    "letter": "Letter, two side by side",
    "letter portrait": "Letter, one above another",
    "a4": "A4, two side by side",
    "a4 portrait": "A4, one above another",
}
SIDES = {
    "duplex": "Both sides, in one pass",
    "manual": "All fronts, then all backs",
    "fold": "One side, folded over",
    "data": "Data only, with no art",
}
FLIPS = {"short": "The short edge", "long": "The long edge"}


class CardsDialog(ExportDialog):
    roster_type: type[Roster] = Roster  # what the army is worked out as

    def __init__(self, parent: QWidget, workspace: Workspace, document: Document) -> None:
        super().__init__(parent, workspace, document, "Print cards")
        self.save_button.setText("Save PDF…")
        self.card_size = self.menu("cards/size", "Card size", SIZES)
        self.paper = self.menu("cards/paper", "Paper", PAPERS)
        self._name_papers()
        self.card_size.currentIndexChanged.connect(self._name_papers)
        self.sides = self.menu("cards/sides", "Sides", SIDES)
        self.edge = self.menu("cards/flip", "The paper turns over on", FLIPS)
        self.merge = self.tick("cards/merge", "Identical units share a card")
        self.save_ink = self.tick("cards/save_ink", "Save ink")
        self.army_cards = self.tick("cards/army_cards", "Add cards for army and core rules", True)
        self.army_cards.setHidden(document.game.has_reminders)
        self.reference = self.tick("cards/reference", "Add the game's reference card")
        self.blanks = Stepper("Blank cards", most=MAX_BLANKS)
        self.blanks.edited.connect(self.refresh)
        units = [
            unit
            for section in document.roster.sections
            for unit in section.units
            if not unit.is_configuration
        ]
        self.units = Checklist(
            "Units to print", [("Units", {u.id: (counted(u.name, u.count), summary(u)) for u in units})]
        )
        self.units.changed.connect(self.refresh)
        self.offset = [
            self._shift(*each) for each in zip(("Right", "Down"), saved_offset(MAX_OFFSET), strict=True)
        ]
        self.calibrate = button("Calibration page", glyph="ruler")
        self.calibrate.setCheckable(True)
        self.calibrate.toggled.connect(self.refresh)
        drift = Label(
            "If the backs miss their fronts, print this to measure by how much.", "small", "muted", True
        )
        self._backs = frame(
            top_to_bottom(
                captioned(self.edge),
                side_by_side(*map(captioned, self.offset), None, spacing=PAD),
                top_to_bottom(side_by_side(self.calibrate, None), drift, spacing=TIGHT),
                spacing=PAD,
            )
        )
        paper = *map(captioned, (self.card_size, self.paper, self.sides)), self.save_ink, self._backs, None
        cards = (
            self.merge,
            self.army_cards,
            self.reference,
            side_by_side(Label("Blank cards"), None, self.blanks),
            self.units,
        )
        self.tabs = QTabWidget()
        self.tabs.addTab(frame(top_to_bottom(*paper, margins=(0, PAD, 0, 0), spacing=PAD)), "Paper")
        self.tabs.addTab(frame(top_to_bottom(*cards, margins=(0, PAD, 0, 0), spacing=GAP)), "Which cards")
        self.lay_out(top_to_bottom(self.tabs), self.pager)

    def _name_papers(self) -> None:
        """How many cards a sheet holds depends on their size."""
        names = LARGE_PAPERS if self.card_size.chosen == "4x6" else PAPERS
        for at, name in enumerate(names.values()):
            self.paper.setItemText(at, name)

    def _shift(self, name: str, value: float) -> Stepper:
        stepper = Stepper(f"Backs {name.lower()}", -MAX_OFFSET, MAX_OFFSET, " mm", decimals=1)
        stepper.box.setSingleStep(0.5)
        stepper.box.setMinimumWidth(60)
        stepper.set_value(value)
        stepper.edited.connect(self._keep_offset)
        return stepper

    def _keep_offset(self) -> None:
        try:
            save_offset((self.offset[0].box.value(), self.offset[1].box.value()))
        except InputError as error:
            self.fault.say(str(error), "warning")
        self.refresh()

    def options(self) -> CardOptions:
        """Raises InputError for choices that do not go together."""
        paper, _, portrait = self.paper.chosen.partition(" ")
        words: dict[str, Any] = {
            "paper": paper,
            "size": self.card_size.chosen,
            "sides": self.sides.chosen,
            "flip": self.edge.chosen,
        }
        return CardOptions(
            portrait=bool(portrait),
            offset=(self.offset[0].box.value(), self.offset[1].box.value()),
            save_ink=self.save_ink.isChecked(),
            merge=self.merge.isChecked(),
            units=frozenset(u.id for u in self.document.army.units if u.id not in self.units.unticked),
            reference=self.reference.isChecked(),
            army_cards=self.army_cards.isChecked(),
            blanks=self.blanks.value(),
            **words,
        )

    @property
    def flip(self) -> Flip | None:
        options = self.options()
        return options.flip if options.sides == "duplex" else None

    @property
    def _calibrating(self) -> bool:
        return self.calibrate.isChecked() and self._backs.isEnabled()

    def refresh(self) -> None:
        self._backs.setEnabled(self.sides.chosen in ("duplex", "manual"))
        try:
            options = self.options()
        except InputError as error:
            self.advice.setText("")
            self.pager.refuse(error)
            return
        self.advice.setText(options.advice)
        game, army = self.document.game, self.document.army
        if self._calibrating:
            self.pager.make(lambda _: output.calibration_pdf(options))
        else:
            roster_of = self.roster_type
            self.pager.make(lambda progress: output.cards_pdf(roster_of(game, army), options, progress))

    def save(self) -> None:
        pdf = self.pager.pdf
        if pdf:
            self.write(pdf.data, "calibration" if self._calibrating else "cards", ".pdf")

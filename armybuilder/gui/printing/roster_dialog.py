"""Exports a list's roster to a file, the clipboard or the printer."""

from PySide6.QtCore import QLocale
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QCheckBox, QPlainTextEdit, QStackedWidget, QWidget

from armybuilder import output
from armybuilder.gui.kit.background import Background
from armybuilder.gui.kit.preferences import recall
from armybuilder.gui.kit.theme import GAP, PAD
from armybuilder.gui.kit.widgets import button, captioned, frame, top_to_bottom
from armybuilder.gui.parts.wording import summary
from armybuilder.gui.state.document import Document
from armybuilder.gui.state.workspace import Workspace
from armybuilder.output.army_summary import hideable
from armybuilder.output.formats import FORMATS
from armybuilder.output.options import Paper, Secrets
from armybuilder.rules import evaluate
from armybuilder.storage.overwriting import FileKind

from .checklist import Checklist
from .dialog import ExportDialog

SHEETS: dict[Paper, str] = {"letter": "PDF sheet, Letter", "a4": "PDF sheet, A4"}


class RosterDialog(ExportDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, document: Document) -> None:
        super().__init__(parent, workspace, document, "Export roster")
        formats = {str(id): name for id, name in SHEETS.items()} | {id: f.name for id, f in FORMATS.items()}
        metric = QLocale().measurementSystem() == QLocale.MeasurementSystem.MetricSystem
        paper = recall("cards/paper", "").partition(" ")[0]
        if paper in SHEETS:
            usual = paper
        elif metric:
            usual = "a4"
        else:
            usual = "letter"
        self.format = self.menu("roster/format", "Format", formats, usual)
        self.save_ink = self.tick("roster/save_ink", "Save ink")
        self.opponent = QCheckBox("An opponent's copy, without your notes")
        self.opponent.toggled.connect(self.refresh)
        self.hide_prices = self.tick("roster/hide_prices", "Hide the prices")
        roster = document.roster
        self.shown = Checklist(
            "What the opponent sees",
            [
                ("Units shown", {unit.id: (unit.name, summary(unit)) for unit in roster.units}),
                ("Options and rules shown", {ids: (name, "") for name, ids in hideable(roster).items()}),
            ],
        )
        self.shown.changed.connect(self.refresh)
        self._secrecy = frame(top_to_bottom(self.hide_prices, self.shown))
        self.text: str | None = None  # None while it is being made
        self.view = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.view.setAccessibleName("The export")
        self.view.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self._results, self._writing = QStackedWidget(), Background(self, "export")
        self._results.addWidget(self.pager)
        self._results.addWidget(self.view)
        self.copy_button = button("Copy", self._copy, "content-copy")
        choices = top_to_bottom(
            GAP, captioned(self.format), self.save_ink, self.opponent, self._secrecy, spacing=PAD
        )
        choices.setStretchFactor(self._secrecy, 1000)
        choices.addStretch(1)
        self.lay_out(choices, self._results, self.copy_button)

    @property
    def _sheet(self) -> Paper | None:
        return next((paper for paper in SHEETS if paper == self.format.chosen), None)

    def secrets(self) -> Secrets | None:
        if not self.opponent.isChecked():
            return None
        units = frozenset(key for key in self.shown.unticked if isinstance(key, int))
        entries = frozenset(id for key in self.shown.unticked if isinstance(key, frozenset) for id in key)
        return Secrets(self.hide_prices.isChecked(), units, entries)

    def refresh(self) -> None:
        game, army, secrets = self.document.game, self.document.army, self.secrets()
        paper, format, save_ink = self._sheet, self.format.chosen, self.save_ink.isChecked()
        self._secrecy.setVisible(secrets is not None)
        self._results.setCurrentWidget(self.pager if paper else self.view)
        self.copy_button.setVisible(not paper and not FORMATS[format].zipped)
        for each in (self.print_button, self.save_ink):
            each.setVisible(bool(paper))
        self.advice.setText("Every unit, and each rule's full text once." if paper else FORMATS[format].about)
        self.text = None
        if paper:
            self.pager.make(
                lambda tell: output.roster_pdf(evaluate(game, army), paper, secrets, save_ink, tell)
            )
        else:
            self._writing.start(
                lambda _: output.export_text(evaluate(game, army), format, secrets), self._take
            )
        self.show_readiness()

    def _take(self, text: str) -> None:
        self.text = text
        self.view.setPlainText(text)
        self.show_readiness()

    def show_readiness(self) -> None:
        super().show_readiness()
        if not self._sheet:
            for each in (self.copy_button, self.save_button):
                each.setEnabled(self.text is not None)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.text or "")
        self.finish("Copied the roster.")

    def save(self) -> None:
        if self._sheet and self.pager.pdf:
            self.write(self.pager.pdf.data, "roster", ".pdf")
        elif self.text is not None:
            format = FORMATS[self.format.chosen]
            kind = FileKind.ROSTER if format.is_roster else FileKind.TEXT
            self.write(format.file(self.text), "roster", format.suffix, kind)

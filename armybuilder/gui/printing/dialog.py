"""What the two export dialogs share: choices on the left, the result on the right, and where it can go."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QFileDialog, QLayout, QWidget

from armybuilder.gui.kit.background import Background, Cancelled, Job
from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.files import last_folder, note_folder, suggested_name
from armybuilder.gui.kit.preferences import recall, remember
from armybuilder.gui.kit.theme import PAD, WIDE
from armybuilder.gui.kit.widgets import (
    Banner,
    Label,
    button,
    frame,
    literal,
    rule,
    side_by_side,
    top_to_bottom,
)
from armybuilder.gui.kit.working import WorkBar
from armybuilder.gui.state.document import Document
from armybuilder.gui.state.workspace import Workspace
from armybuilder.output.options import Flip
from armybuilder.rules import InputError
from armybuilder.storage.files import real_path, write_atomically
from armybuilder.storage.overwriting import FileKind, refuse_to_replace

from .pager import Pager

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

    from .printer import Printout

_A_LIST = "That is one of your lists. Choose another name."


class ExportDialog(QDialog):
    """Each choice is remembered, and calls `refresh`."""

    def __init__(self, parent: QWidget, workspace: Workspace, document: Document, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.workspace, self.document = workspace, document
        self.pager, self.fault = Pager(), Banner()
        self.advice = Label(tone="muted", wrap=True)
        self.print_button = button("Print…", self.print_out, "printer-outline")
        self.save_button = button("Save…", self.save, "content-save-outline", "primary")
        self.save_button.setDefault(True)
        self._printing = Background(self, "export")
        self._bar = WorkBar(
            self._printing, lambda: self.fault.say("Stopped. Nothing was printed.", "warning")
        )
        self._submitting = False
        self._printing.busy_changed.connect(self.show_readiness)
        self.pager.changed.connect(self.show_readiness)

    def lay_out(self, choices: QLayout, result: QWidget, *more: QWidget) -> None:
        side = frame(top_to_bottom(Label(self.windowTitle(), "title"), choices, margins=PAD + 4), "pane")
        side.setFixedWidth(350)
        notice = Banner(
            "" if self.document.roster.legal else "This list is not legal, and is marked so.", "warning"
        )
        shown = top_to_bottom(notice, self.fault, result, margins=(WIDE, PAD, WIDE, PAD))
        shown.setStretchFactor(result, 1)
        buttons = button("Close", self.reject), *more, self.print_button, self.save_button
        foot = side_by_side(self.advice, *buttons, margins=(PAD + 4, PAD - 4, PAD, PAD - 4))
        foot.setStretchFactor(self.advice, 1)
        layout = top_to_bottom(side_by_side(side, shown, spacing=0), rule(), self._bar, foot, spacing=0)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.resize(1060, 660)
        self.refresh()

    def menu(self, key: str, name: str, choices: Mapping[str, str], default: str = "") -> Dropdown:
        made = Dropdown(name)
        kept = recall(key, default)
        made.offer(choices, kept if kept in choices else default or next(iter(choices)))
        made.currentIndexChanged.connect(lambda: self._choose(key, made.chosen))
        return made

    def tick(self, key: str, name: str, default: bool = False) -> QCheckBox:
        made = QCheckBox(literal(name))
        made.setChecked(recall(key, default))
        made.toggled.connect(lambda on: self._choose(key, on))
        return made

    def _choose(self, key: str, value: object) -> None:
        remember(key, value)
        self.refresh()

    def refresh(self) -> None:
        raise NotImplementedError

    def save(self) -> None:
        raise NotImplementedError

    def show_readiness(self) -> None:
        for each in (self.print_button, self.save_button):
            each.setEnabled(self.pager.pdf is not None and not self._printing.busy)

    @property
    def flip(self) -> Flip | None:
        """The edge on which the printer should turn the paper over, if it should."""
        return None

    def write(self, data: bytes, name: str, suffix: str, kind: FileKind = FileKind.PDF) -> None:
        """Ask where, and close once it is written."""
        folder = self.document.path.parent if self.document.path else last_folder()
        suggested = folder / (suggested_name(f"{self.document.title} {name}") + suffix)
        chooser = QFileDialog(self, self.windowTitle(), str(suggested), f"*{suffix}")
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setDefaultSuffix(suffix)
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        chooser.fileSelected.connect(lambda chosen: self._write(Path(chosen), data, kind))
        chooser.open()

    def _is_a_list(self, path: Path) -> bool:
        return any(real_path(path) in (each.path, each.file.source) for each in self.workspace.documents)

    def _write(self, path: Path, data: bytes, kind: FileKind) -> None:
        try:
            if self._is_a_list(path):
                raise InputError(_A_LIST, path)
            refuse_to_replace(path, kind)
            write_atomically(path, data)
        except InputError as error:
            self._fail(error)
        else:
            note_folder(path)
            self.finish(f"Saved {path}.")

    def print_out(self) -> None:
        """Ask which printer and how, and close once it has the job."""
        from PySide6.QtPrintSupport import QPrintDialog

        from .printer import prepare, printer_for

        pdf = self.pager.pdf
        if pdf is None:
            return
        flip = self.flip
        printer = printer_for(pdf, self.document.title, flip)
        chooser = QPrintDialog(printer, self)
        chooser.setMinMax(1, pdf.pages)
        accepted = chooser.exec()
        chooser.deleteLater()
        if not accepted:
            return
        file = printer.outputFileName()
        if file and self._is_a_list(Path(file)):
            self._fail(InputError(_A_LIST, Path(file)))
            return
        self.fault.say("")
        self._bar.stop.show()
        self._printing.start(
            lambda job: prepare(pdf, printer, job.report),
            lambda printout: self._submit(printout, printer, flip),
            self._fail,
            self._bar.show_share,
        )

    def _submit(self, printout: "Printout", printer: "QPrinter", flip: Flip | None) -> None:
        from .printer import is_two_sided, submit

        def work(job: Job) -> None:
            def report(share: float) -> None:
                with suppress(Cancelled):  # even if the program is quitting, the job goes whole
                    job.report(share)

            try:
                submit(printout, printer, report)
            finally:
                self._submitting = False

        if printer.outputFileName():
            news = f"Saved {printer.outputFileName()}."
        elif flip and not is_two_sided(printer):
            news = "Sent to the printer, which will print on one side only."
        else:
            news = "Sent to the printer."
        self._submitting = True
        self._bar.stop.hide()
        self._printing.start(work, lambda _: self.finish(news), self._fail, self._bar.show_share)

    def reject(self) -> None:
        """Closing stops a printout, or waits if it is too late for that."""
        if not self._submitting:
            self._printing.cancel()
            super().reject()

    def _fail(self, error: InputError) -> None:
        self.fault.say(str(error), "error")

    def finish(self, news: str) -> None:
        self.workspace.say(news)
        self.accept()

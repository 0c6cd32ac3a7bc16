"""The game's own files, as text, for whatever no form covers."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFontDatabase, QShowEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.theme import GAP, PAD
from armybuilder.gui.kit.widgets import Banner, ElidedLabel, side_by_side, top_to_bottom
from armybuilder.rules import InputError
from armybuilder.storage.files import tidy_text
from armybuilder.workshop.draft import OVERLAY_FILE
from armybuilder.workshop.revisions import encoding_warning, file_text, save_as_unicode

from .bench import Bench

PAUSE = 1200  # ms without typing before it is saved


class TextEditor(QWidget):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self.bench = bench
        self._path: Path | None = None
        self._known: str | None = None  # the file as it was read; None if it does not exist
        self.files, self.box, self.where = Dropdown("File"), QPlainTextEdit(), ElidedLabel(tone="muted")
        self.files.setMinimumWidth(260)
        self.box.setAccessibleName("The file's text")
        self.box.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.box.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.box.setTabChangesFocus(True)  # YAML allows no tabs
        self.box.installEventFilter(self)
        self.refusal = ""  # why what was typed is not saved
        self.unsaved, self.encoding = Banner(), Banner()
        self.unsaved.add_button("Save mine", self._overwrite)
        self.unsaved.add_button("Discard mine", self._read)
        self.encoding.add_button("Save as UTF-8", self._convert)
        top = side_by_side(self.files, self.where)
        top.setStretch(0, 1)
        top.setStretch(1, 2)
        self.setLayout(
            top_to_bottom(top, self.encoding, self.unsaved, self.box, margins=(PAD, GAP, PAD, GAP))
        )
        self._pause = QTimer(self, singleShot=True, interval=PAUSE)
        self._pause.timeout.connect(self.save)
        self.box.textChanged.connect(self._pause.start)
        self.box.cursorPositionChanged.connect(self._show_place)
        self.files.activated.connect(lambda: self.open(Path(self.files.chosen)))
        bench.changed.connect(self._load)

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        self._load()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusOut, QEvent.Type.Hide):
            self.save()
        return False

    def open(self, path: Path, line: int = 1) -> None:
        """Text that was refused stays in front, until it is saved or discarded."""
        if self.save():
            self._path = path
            self._load()
            self.box.setTextCursor(QTextCursor(self.box.document().findBlockByLineNumber(line - 1)))
            self.box.centerCursor()
            self.box.setFocus()
        else:
            self._load()
            self.bench.workspace.say("Save or discard this text before you open another file.", "error")

    def save(self) -> bool:
        """Whether nothing typed is left unsaved."""
        document = self.box.document()
        if self._path and document.isModified():
            text = self._text()
            try:
                self.bench.commit(f"Edit {self._path.name}", {self._path: (self._known, text)})
            except InputError as error:
                self._show_refusal(error.cause)
            else:
                self._known = text
                document.setModified(False)
                self._show_refusal("")
        return not document.isModified()

    def _show_refusal(self, cause: str) -> None:
        self.refusal = cause
        self.unsaved.say(cause and f"What you typed is not saved. {cause}", "error")
        self._show_place()

    def _overwrite(self) -> None:
        """Undo brings back what was in the file."""
        try:
            self._known = self._on_disk()
        except InputError as error:
            self._show_refusal(error.cause)
        else:
            self.save()

    def _convert(self) -> None:
        assert self._path
        try:
            save_as_unicode(self._path)
        except InputError as error:
            self.bench.workspace.say(str(error), "error")
        else:
            self.encoding.say("")
            self.save()
            self.bench.retry()

    def _text(self) -> str:
        """As a file would give it back. Unlike `toPlainText`, this keeps no-break spaces."""
        return tidy_text(self.box.document().toRawText().replace("\u2029", "\n"))

    def _on_disk(self) -> str | None:
        return file_text(self._path) if self._path and self._path.exists() else None

    def _load(self) -> None:
        draft, is_typed_in = self.bench.draft, self.box.document().isModified()
        paths = draft.files or [draft.folder / OVERLAY_FILE]
        if self._path and self._path not in paths and is_typed_in:
            paths.append(self._path)  # it is gone, and its only copy is here
        self._path = self._path if self._path in paths else paths[0]
        self.files.offer({str(p): p.relative_to(draft.folder).as_posix() for p in paths}, str(self._path))
        if self.isVisible() and not is_typed_in:
            self._read()

    def _read(self) -> None:
        assert self._path
        try:
            self._known = self._on_disk()
            self.encoding.say("" if self._known is None else encoding_warning(self._path), "warning")
            fault = ""
        except InputError as error:
            self._known, fault = None, error.cause
            self.encoding.say("")
        self.box.setReadOnly(bool(fault))
        if self._text() != (self._known or ""):
            self.box.setPlainText(self._known or "")
        hint = "Write here only what differs, such as:  units: {its-id: {cost: 60}}"
        self.box.setPlaceholderText(fault or hint)
        self.box.document().setModified(False)
        self._show_refusal("")

    def _show_place(self) -> None:
        state = "It is not saved." if self.refusal else "It is saved as you type."
        self.where.setText(f"Line {self.box.textCursor().blockNumber() + 1} · {state}")

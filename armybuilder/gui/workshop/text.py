"""The game's own files, as text, for whatever no form covers."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFontDatabase, QShowEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from ...rules import InputError
from ...workshop.draft import OVERLAY_FILE, file_text
from ..fields import Menu
from ..guard import guarded
from ..theme import GAP, PAD
from ..widgets import ElidedLabel, button, column, row
from .bench import Bench

PAUSE = 1200  # ms without typing before it is saved


class TextEditor(QWidget):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self.bench = bench
        self._path: Path | None = None
        self._known: str | None = None  # the file as it was read; None if it does not exist
        self.files, self.box, self.where = Menu("File"), QPlainTextEdit(), ElidedLabel(tone="muted")
        self.files.setMinimumWidth(260)
        self.box.setAccessibleName("The file's text")
        self.box.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.box.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.box.setTabChangesFocus(True)  # YAML allows no tabs
        self.box.installEventFilter(self)
        self.discard = button("Read it again", self._read, "restore", "quiet")
        top = row(self.files, self.where, self.discard)
        top.setStretch(0, 1)
        top.setStretch(1, 2)
        self.setLayout(column(top, self.box, margins=(PAD, GAP, PAD, GAP)))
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
        if self.save():
            self._path = path
            self._load()
            self.box.setTextCursor(QTextCursor(self.box.document().findBlockByLineNumber(line - 1)))
            self.box.centerCursor()
            self.box.setFocus()

    def save(self) -> bool:
        """Whether nothing typed is left unsaved."""
        document = self.box.document()
        if self._path and document.isModified():
            text = self.box.toPlainText()
            if self.bench.replace_text(self._path, self._known, text):
                self._known = text
                document.setModified(False)
        self.discard.setVisible(document.isModified())
        return not document.isModified()

    def _load(self) -> None:
        draft = self.bench.draft
        paths = draft.files or [draft.folder / OVERLAY_FILE]
        self._path = self._path if self._path in paths else paths[0]
        self.files.offer({str(p): p.relative_to(draft.folder).as_posix() for p in paths}, str(self._path))
        if self.isVisible() and not self.box.document().isModified():
            self._read()

    def _read(self) -> None:
        assert self._path
        try:
            self._known = file_text(self._path) if self._path.exists() else None
        except InputError as error:
            self.bench.workspace.say(str(error), "error")
            return
        if self.box.toPlainText() != (self._known or ""):
            self.box.setPlainText(self._known or "")
        self.box.setPlaceholderText("Write here only what differs, such as:  units: {its-id: {cost: 60}}")
        self.box.document().setModified(False)
        self.discard.hide()
        self._show_place()

    def _show_place(self) -> None:
        self.where.setText(f"Line {self.box.textCursor().blockNumber() + 1} · It is saved as you type.")

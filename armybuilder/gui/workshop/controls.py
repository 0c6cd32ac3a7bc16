"""The control for one field of one entry. It shows the draft's value, and writes the user's at once."""

import re
from contextlib import suppress

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QFocusEvent, QIcon, QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QColorDialog,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.icons import icon
from armybuilder.gui.kit.widgets import ElidedLabel, Label, literal, tooltip, top_to_bottom
from armybuilder.rules.figures import read_printed, read_truth
from armybuilder.rules.words import slug
from armybuilder.storage.catalog.spellings import ABSENT, Keys
from armybuilder.storage.yaml.parsing import Data
from armybuilder.storage.yaml.spec import pairs
from armybuilder.workshop.draft import typed
from armybuilder.workshop.pasting.cells import usual_mark

from .bench import Bench
from .form import FormField

AWAITS_ENTER = "awaits-enter"  # the object name of a box whose text counts for nothing until Enter is pressed


def write(bench: Bench, entry: Keys, field: FormField, text: str) -> None:
    whole = field.control in ("words", "rows")
    bench.put_typed((*entry, *field.keys), _read(text, field), field.label, whole)


def _read(text: str, field: FormField) -> Data:
    if field.control == "words":
        return [typed(word) for word in text.split(",") if word.strip()] or ABSENT
    if field.control == "rows":
        return _read_rows(text)
    return typed(_bare(text, field))


def _read_rows(text: str) -> Data:
    """Lines such as "3: 4, 5, -". If a heading comes twice, they are kept as text, which lint refuses."""
    lines = [cells for line in text.splitlines() if (cells := re.findall(r"[^\s,:]+", line))]
    rows = {heading: [typed(cell) for cell in cells] for heading, *cells in lines}
    return (rows or ABSENT) if len(rows) == len(lines) else text.strip()


def _in_a_line(data: Data) -> str:
    """A list as it is typed: "rending, blast(3)"."""
    with suppress(ValueError):
        return ", ".join(f"{word.strip()}({n})" if n else word.strip() for word, n in pairs(data or []))
    return str(data)


def _bare(text: str, field: FormField) -> str:
    """A figure without the mark that its field shows anyway: 6 for 6", 6 in or 6″."""
    text = text.strip()
    printed = read_printed(text, field.suffix)
    if field.suffix and printed and usual_mark(printed.mark) == usual_mark(field.suffix):
        return text[: -len(printed.mark)].strip()
    return text


def shown(bench: Bench, entry: Keys, field: FormField) -> str:
    """As it is typed. Even a name that only its id gives is there to edit."""
    if field.control in ("words", "rows"):
        data = bench.value((*entry, *field.keys))
        if field.control == "words":
            return _in_a_line(data)
        if isinstance(data, dict):
            return "\n".join(f"{heading}: {_in_a_line(cells)}" for heading, cells in data.items())
    named = field.path == "name" and len(entry) > 1 and entry[0] not in ("duel", "card")
    text = bench.text((*entry, *field.keys))
    return text or (bench.draft.name(entry) if named else "")


def swatch(colour: str) -> QPixmap:
    pixmap = QPixmap(14, 14)
    pixmap.fill(QColor("#" + colour.lstrip("#")) if colour else Qt.GlobalColor.transparent)
    return pixmap


class Control(QWidget):
    """With its label above it and, if lint has something against its value, that below."""

    def __init__(self, bench: Bench, entry: Keys, field: FormField, input: QWidget) -> None:
        super().__init__()
        self.bench, self.entry, self.field, self.input = bench, entry, field, input
        self.trail = (*entry, *field.keys)
        self.fault = Label(role="small", tone="error", wrap=True)
        input.setAccessibleName(field.label)
        self.setToolTip(tooltip(field.about))
        self.setFocusProxy(input)
        labels = [] if isinstance(input, QCheckBox) else [ElidedLabel(field.label, "small", "muted")]
        self.setLayout(top_to_bottom(*labels, input, self.fault, None, spacing=2))

    def load(self) -> None:
        finding = self.bench.finding(self.trail)
        # A narrow field has no room for a sentence; the list of problems has it too.
        message = finding.message if finding else ""
        brief = "Not saved" if self.trail in self.bench.refused else "See below"
        self.fault.setText(message if self.field.span > 2 else brief)
        self.input.setAccessibleDescription(message)
        self.fault.set_tone(finding.severity if finding else "error")
        self.fault.setVisible(bool(finding))
        self.show_value(shown(self.bench, self.entry, self.field))

    def show_value(self, text: str) -> None:
        raise NotImplementedError

    def write(self, text: str) -> None:
        write(self.bench, self.entry, self.field, text)

    def tell_typing(self, text: str) -> None:
        self.bench.note_typing((self.trail, _read(text, self.field)))


class LineControl(Control):
    def __init__(self, bench: Bench, entry: Keys, field: FormField) -> None:
        self.box = QLineEdit()
        super().__init__(bench, entry, field, self.box)
        self.box.setMinimumWidth(40)
        self.box.editingFinished.connect(self._finished)
        self.box.textEdited.connect(self.tell_typing)

    def show_value(self, text: str) -> None:
        self.box.setPlaceholderText(self.bench.implied(self.trail) or self.field.hint)
        if not self.box.isModified() and text != self.box.text():
            self.box.setText(text)
            self.box.setCursorPosition(0)

    def _finished(self) -> None:
        if self.box.isModified():
            self.box.setModified(False)
            self.write(self.box.text())
        self.bench.note_typing(None)


class Colour(LineControl):
    def __init__(self, bench: Bench, entry: Keys, field: FormField) -> None:
        super().__init__(bench, entry, field)
        self._swatch = self.box.addAction(QIcon(), QLineEdit.ActionPosition.LeadingPosition)
        pick = self.box.addAction(icon("palette-outline"), QLineEdit.ActionPosition.TrailingPosition)
        for action in (self._swatch, pick):
            action.setText("Pick a colour")
            action.triggered.connect(self._pick)

    def show_value(self, text: str) -> None:
        super().show_value(text)
        self._swatch.setIcon(QIcon(swatch(text)))

    def _pick(self) -> None:
        picked = QColorDialog.getColor(QColor(self.box.text() or "#2f4660"), self)
        if picked.isValid():
            self.write(picked.name())


class ProseControl(Control):
    def __init__(self, bench: Bench, entry: Keys, field: FormField) -> None:
        self.box = QPlainTextEdit(tabChangesFocus=True)
        super().__init__(bench, entry, field, self.box)
        lines = 10 if field.control == "rows" else 4
        self.box.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 14)
        self.box.installEventFilter(self)
        self.box.textChanged.connect(self._edited)

    def _edited(self) -> None:
        if self.box.hasFocus() and self.box.toPlainText() != shown(self.bench, self.entry, self.field):
            self.tell_typing(self.box.toPlainText())
        elif self.box.hasFocus():
            self.bench.note_typing(None)

    def show_value(self, text: str) -> None:
        if not self.box.document().isModified() and text != self.box.toPlainText():
            self.box.setPlainText(text)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.lostFocus() and self.box.document().isModified():
            self.box.document().setModified(False)
            self.write(self.box.toPlainText())
        return False


class Flag(Control):
    def __init__(self, bench: Bench, entry: Keys, field: FormField) -> None:
        self.box = QCheckBox(literal(field.label))
        super().__init__(bench, entry, field, self.box)
        self.box.clicked.connect(self._clicked)

    def show_value(self, text: str) -> None:
        self.box.setChecked(bool(read_truth(text or self.bench.implied(self.trail))))

    def _clicked(self, on: bool) -> None:
        off = "no" if self.field.keys[0] == "stats" else ""
        self.write("yes" if on else off)


class ChoiceControl(Control):
    def __init__(self, bench: Bench, entry: Keys, field: FormField) -> None:
        self.box = Dropdown(field.label)
        super().__init__(bench, entry, field, self.box)
        self.box.activated.connect(self._chosen)

    def show_value(self, text: str) -> None:
        unsaid = "" if text else self.bench.implied(self.trail)
        choices = self.field.choices(self.bench.draft)
        if not text and self.field.hint in choices.values():  # the default is one of them
            self.box.offer(choices, next(id for id, name in choices.items() if name == self.field.hint))
        else:
            blank = {} if self.field.hint in choices.values() else {"": unsaid or self.field.hint or "–"}
            self.box.offer(blank | choices, slug(text))

    def _chosen(self) -> None:
        self.bench.put(self.trail, self.box.currentData() or ABSENT, f"Change {self.field.label}")

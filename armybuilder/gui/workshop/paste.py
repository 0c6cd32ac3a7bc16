"""Shows what pasting a spreadsheet would do, and does it when the user agrees."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.questions import ask
from armybuilder.gui.kit.row_list.row import Cell, Row
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT, WIDE
from armybuilder.gui.kit.widgets import (
    TONE_ICONS,
    Banner,
    ElidedLabel,
    Label,
    button,
    captioned,
    frame,
    scrolled,
    side_by_side,
    top_to_bottom,
)
from armybuilder.gui.parts.wording import plural
from armybuilder.rules import InputError
from armybuilder.workshop.draft import Draft
from armybuilder.workshop.pasting.cells import DECIMAL_MARKS
from armybuilder.workshop.pasting.columns import MAX_HEADING_ROW
from armybuilder.workshop.pasting.grid import SEPARATORS
from armybuilder.workshop.pasting.plan import Choices, Plan, Remark
from armybuilder.workshop.pasting.planning import plan_paste
from armybuilder.workshop.spreadsheet import Pasted

from .bench import Bench
from .sheet import SheetTable

_TONES = {"error": "error", "warning": "warning", "note": "accent"}  # gravest first


class PasteDialog(QDialog):
    pasted = Signal(str)  # the id of the first entry

    def __init__(
        self, bench: Bench, section: str, text: str, usual_headings: Sequence[str], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Paste {section}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.bench, self.section, self.text, self.usual_headings = bench, section, text, usual_headings
        self.choices = Choices()
        self.plan: Plan | None = None
        self._work = Background(self, "paste")

        self.headings, self.separator, self.numbers = (
            Dropdown("Headings"),
            Dropdown("Split at"),
            Dropdown("Numbers"),
        )
        self.table, self.remarks, self.fault = SheetTable(), RowList("Worth checking"), Banner()
        self.made = Label(wrap=True)
        self.made.setAccessibleName("Also made")
        self.summary = ElidedLabel(role="strong")
        self.go = button("Paste", self._apply, kind="primary")
        self.go.setDefault(True)
        self._lay_out()
        self.resize(parent.window().size() * 0.92)

        self.headings.activated.connect(self._choose_headings)
        self.separator.activated.connect(self._choose_separator)
        self.numbers.activated.connect(lambda: self._choose(decimal_mark=self.numbers.chosen))
        self.table.meaning_chosen.connect(self._choose_meaning)
        self.table.sheet.ticked.connect(self._tick)
        self.table.sheet.retyped.connect(self._retype)
        self._choose()

    def _lay_out(self) -> None:
        hint = "Nothing is written yet. Change what a column means, untick a row, or retype a cell."
        words = top_to_bottom(
            Label(self.windowTitle(), "title"), ElidedLabel(hint, tone="muted"), spacing=TIGHT
        )
        for menu, width in ((self.headings, 150), (self.separator, 130), (self.numbers, 150)):
            menu.setFixedWidth(width)
        top = side_by_side(words, *map(captioned, (self.headings, self.separator, self.numbers)), spacing=GAP)
        top.setStretch(0, 1)
        sheet = frame(top_to_bottom(self.table, margins=TIGHT), "panel")
        notes = side_by_side(
            _panel("Worth checking", self.remarks),
            _panel("Also made", scrolled(top_to_bottom(self.made, None, margins=(PAD, GAP, PAD, GAP)))),
            spacing=PAD,
        )
        notes.setStretch(0, 2)
        notes.setStretch(1, 1)
        bottom = side_by_side(self.summary, button("Cancel", self.reject), self.go)
        bottom.setStretch(0, 1)
        layout = top_to_bottom(
            top, self.fault, sheet, notes, bottom, margins=(WIDE, PAD, WIDE, PAD), spacing=PAD
        )
        layout.setStretchFactor(sheet, 2)
        layout.setStretchFactor(notes, 1)
        self.setLayout(layout)
        self.table.setFocus()

    def _choose(self, **changes: Any) -> None:
        """Plan again, away from the window's thread and so on a draft of its own."""
        self.choices = choices = replace(self.choices, **changes)
        library, id = self.bench.workspace.library, self.bench.draft.id
        section, text, usual_headings = self.section, self.text, self.usual_headings

        def work(job: Job) -> Plan:
            return plan_paste(Draft(library, id), section, text, choices, usual_headings, job.check)

        self.go.setEnabled(False)
        self.summary.setText("Trying it on a copy of the game…")
        self._work.start(work, self._show, self._fail)

    def _choose_headings(self) -> None:
        self._choose(headings=range(*map(int, self.headings.chosen.split())), meanings={})

    def _choose_separator(self) -> None:
        """The cells are then other cells, so nothing that was chosen about them holds."""
        self.choices = Choices()
        self._choose(separator=self.separator.chosen)

    def _choose_meaning(self, at: int, meaning: str) -> None:
        self._choose(meanings={**self.choices.meanings, at: meaning})

    def _tick(self, at: int, wanted: bool) -> None:
        self._choose(wanted={**self.choices.wanted, at: wanted})

    def _retype(self, line: int, at: int, text: str) -> None:
        self._choose(cells={**self.choices.cells, (line, at): text})

    def _fail(self, error: InputError) -> None:
        self.fault.say(str(error), "error")
        self.summary.setText("Nothing can be pasted.")
        if self.plan is None:
            for menu in (self.headings, self.separator, self.numbers):
                menu.setEnabled(False)

    def _show(self, plan: Plan) -> None:
        self.plan = plan
        self.headings.offer(_heading_choices(plan), f"{plan.headings.start} {plan.headings.stop}")
        self.separator.offer(SEPARATORS, plan.separator)
        marks = {mark: f"Like {sample}" for mark, sample in DECIMAL_MARKS.items()}
        self.numbers.offer({"": "As the sheet shows", **marks}, plan.decimal_mark)
        self.table.show_plan(plan)
        self.fault.say(str(plan.obstacle or ""), "error")
        ordered = sorted(plan.remarks, key=lambda each: (list(_TONES).index(each.severity), each.row or 0))
        rows = [self._row(at, remark) for at, remark in enumerate(ordered)]
        plain = Row("none", "Every cell was read plainly.", glyph=TONE_ICONS["good"], glyph_tone="good")
        self.remarks.show_rows(rows or [plain])
        self.made.setText(_made_text(plan))
        self.made.set_tone("text" if plan.made or plan.changes else "muted")
        count = len(plan.ids("new", "updated"))
        self.summary.setText("Nothing can be pasted yet." if plan.obstacle else f"Rows: {plan.summary}.")
        self.go.setText(f"Paste {plural(count, self.section[:-1])}" if plan.revision and count else "Paste")
        self.go.setEnabled(bool(plan.revision))

    def _row(self, at: int, remark: Remark) -> Row:
        tone = _TONES[remark.severity]
        return Row(
            at,
            remark.text,
            glyph=TONE_ICONS[tone],
            glyph_tone=tone,
            wrap=True,
            cells=[Cell(remark.place, tone="accent", role="small")],
            action=partial(self.table.go_to, remark),
        )

    def _apply(self) -> None:
        assert self.plan
        try:
            self.bench.commit("Paste rows", self.plan.revision)
        except InputError as error:
            ask(self, "Nothing was pasted.", str(error), "OK")
            self._choose()  # since the game's files may have changed
            return
        self.bench.workspace.say(str(Pasted.by(self.plan)))
        self.pasted.emit(self.plan.ids("new", "updated", "unchanged")[0])
        self.accept()


def _panel(title: str, content: QWidget) -> QWidget:
    caption = side_by_side(Label(title, "caption", "muted"), margins=(PAD, GAP + 2, PAD, 0))
    return frame(top_to_bottom(caption, content, spacing=0, margins=(1, 0, 1, TIGHT)), "panel")


def _heading_choices(plan: Plan) -> dict[str, str]:
    """By the range of rows that each stands for."""
    rows = [line.row for line in plan.lines if line.row < MAX_HEADING_ROW]
    choices = {"0 0": "None"}
    for at in rows:
        choices[f"{at} {at + 1}"] = f"Row {at + 1}"
        if at + 1 in rows:
            choices[f"{at} {at + 2}"] = f"Rows {at + 1} and {at + 2}"
    return choices


def _made_text(plan: Plan) -> str:
    """A line for each kind of thing."""
    lines = [f"{section.capitalize()}: {' · '.join(names)}" for section, names in plan.made.items()]
    return "\n".join([*lines, *plan.changes]) or "Nothing else."

"""A form for one entry. Opening one of its options leads on to that option's form, with a way back."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QGridLayout, QScrollArea, QSizePolicy, QWidget

from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT
from armybuilder.gui.kit.widgets import (
    Banner,
    ElidedLabel,
    Label,
    icon_button,
    side_by_side,
    tooltip,
    top_to_bottom,
)
from armybuilder.storage.catalog.spellings import ABSENT, Keys

from .bench import Bench
from .chips import Chips
from .controls import ChoiceControl, Colour, Control, Flag, LineControl, Prose
from .fields import Form, FormField, form

COLUMNS = 6

_CONTROLS: dict[str, Callable[[Bench, Keys, FormField], Control]] = {
    "line": LineControl,
    "prose": Prose,
    "flag": Flag,
    "choice": ChoiceControl,
    "colour": Colour,
    "chips": Chips,
}


class Fields(QWidget):
    opened = Signal(object, str)

    def __init__(self, bench: Bench, entry: Keys, fields: Form) -> None:
        super().__init__()
        self.entry, self.form = entry, fields
        self.controls: list[Control] = []
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(GAP)
        at = 0  # counts cells, row by row
        for field in fields:
            span = COLUMNS if isinstance(field, str) else field.span
            at += -at % COLUMNS if at % COLUMNS + span > COLUMNS else 0
            grid.addWidget(self._widget(bench, field), *divmod(at, COLUMNS), 1, span)
            at += span
        for each in range(COLUMNS):
            grid.setColumnStretch(each, 1)

    def _widget(self, bench: Bench, field: FormField | str) -> QWidget:
        if isinstance(field, str):
            heading = Label(field, "caption", "accent")
            heading.setContentsMargins(0, GAP + TIGHT, 0, 0)
            return heading
        control = _CONTROLS[field.control](bench, self.entry, field)
        self.controls.append(control)
        if isinstance(control, Chips):
            control.opened.connect(self.opened)
        return control

    def load(self) -> None:
        for control in self.controls:
            control.load()


class Scroll(QScrollArea):
    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def hold(self, content: QWidget) -> None:
        """The old content may be in the middle of the very click that replaces it."""
        old = self.takeWidget()
        if old:
            old.hide()
            old.setParent(self)
            old.deleteLater()
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        content.show()


def finish_typing(within: QWidget) -> None:
    """A field saves when it loses the focus."""
    focus = QApplication.focusWidget()
    if focus and within.isAncestorOf(focus):
        focus.clearFocus()


class Inspector(QWidget):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self.bench = bench
        self.fields: Fields | None = None
        self._way: list[tuple[Keys, str]] = []
        self.back = icon_button("arrow-left", "Back", self._go_back)
        self.title, self.id = ElidedLabel(role="title"), Label(role="small", tone="muted")
        self.id.setToolTip(tooltip("Its id: what formulas and saved lists call it, whatever its name."))
        self.head = QWidget()
        self.head.setLayout(side_by_side(self.back, self.title, self.id, margins=(PAD, GAP, PAD, 0)))
        self.id.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.changed = Banner("You have changed this.")
        self.changed.add_button("Restore", self._restore)
        self.scroller = Scroll()
        notice = side_by_side(self.changed, margins=(PAD, 0, PAD, 0))
        self.setLayout(top_to_bottom(self.head, notice, self.scroller, spacing=TIGHT))
        bench.changed.connect(self.load)

    def present(self, trail: Keys, kind: str) -> None:
        if self._way[:1] != [(trail, kind)]:
            finish_typing(self)
            self._way = [(trail, kind)]
        self.load()

    def load(self) -> None:
        draft = self.bench.draft
        while len(self._way) > 1 and draft.get(self._way[-1][0]) is ABSENT:
            self._way.pop()
        if not self._way or not self.isVisible():
            return
        trail, kind = self._way[-1]
        fields = form(kind, draft)
        if not self.fields or (self.fields.entry, self.fields.form) != (trail, fields):
            same = self.fields.controls if self.fields and self.fields.entry == trail else ()
            focus, scrolled = QApplication.focusWidget(), self.scroller.verticalScrollBar().value()
            typing = [control.trail for control in same if focus and control.isAncestorOf(focus)]
            self.fields = Fields(self.bench, trail, fields)
            self.fields.opened.connect(self._open)
            content = QWidget()
            content.setLayout(top_to_bottom(self.fields, None, margins=(PAD, TIGHT, PAD, PAD)))
            self.scroller.hold(content)
            self.scroller.verticalScrollBar().setValue(scrolled if same else 0)
            for control in self.fields.controls:  # a form that grows keeps the user's place
                if control.trail in typing:
                    control.setFocus(Qt.FocusReason.TabFocusReason)
        self.fields.load()
        self.head.setVisible(len(trail) > 1)
        self.back.setVisible(len(self._way) > 1)
        if len(trail) > 1:
            self.title.setText(draft.name(trail))
            self.id.setText(trail[-1][:24])
        self.changed.setVisible(bool(trail) and draft.original(trail) is not ABSENT and draft.differs(trail))

    @guarded
    def showEvent(self, event: object) -> None:
        self.load()

    def _open(self, trail: Keys, kind: str) -> None:
        finish_typing(self)
        self._way.append((tuple(trail), kind))
        self.load()

    def _go_back(self) -> None:
        finish_typing(self)
        self._way.pop()
        self.load()

    def _restore(self) -> None:
        trail = self._way[-1][0]
        self.bench.put(trail, self.bench.draft.original(trail), "Restore")

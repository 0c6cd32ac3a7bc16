"""A form for one entry. Opening one of its options leads on to that option's form, with a way back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QGridLayout, QScrollArea, QSizePolicy, QWidget

from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.row_list.row import line_height, text_width
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT, font
from armybuilder.gui.kit.widgets import (
    Banner,
    ElidedLabel,
    Label,
    button,
    frame,
    icon_button,
    rule,
    side_by_side,
    tooltip,
    top_to_bottom,
)
from armybuilder.storage.catalog.spellings import ABSENT, Keys

from .bench import Bench
from .chips import Chips
from .controls import ChoiceControl, Colour, Control, Flag, LineControl, ProseControl
from .fields import form
from .form import FormField, PartHeading, PartOffer, Shown, unfold

COLUMNS = 6

_CONTROLS: dict[str, Callable[[Bench, Keys, FormField], Control]] = {
    "line": LineControl,
    "words": LineControl,
    "prose": ProseControl,
    "rows": ProseControl,
    "flag": Flag,
    "choice": ChoiceControl,
    "colour": Colour,
    "chips": Chips,
}


class Fields(QWidget):
    opened = Signal(object, str)
    added = Signal(str)  # a part's id
    folded = Signal(str)  # or unfolded
    removed = Signal(object)  # a part's heading
    raised = Signal(object)

    def __init__(self, bench: Bench, entry: Keys, fields: Sequence[Shown]) -> None:
        super().__init__()
        self.entry, self.form = entry, fields
        self.controls: list[Control] = []
        self.buttons: dict[str, QWidget] = {}  # by part, the one that adds or folds it
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(GAP)
        at = 0  # counts cells, row by row
        for field in fields:
            span = field.span if isinstance(field, FormField) else COLUMNS
            at += -at % COLUMNS if at % COLUMNS + span > COLUMNS else 0
            widget = self._widget(bench, field)
            grid.addWidget(widget, *divmod(at, COLUMNS), 1, span)
            if isinstance(widget, Flag) and at % COLUMNS:  # level with the box before it, under its label
                widget.setContentsMargins(0, line_height("small") + 6, 0, 0)
            at += span
        for each in range(COLUMNS):
            grid.setColumnStretch(each, 1)

    def _widget(self, bench: Bench, field: Shown) -> QWidget:
        if isinstance(field, PartHeading):
            return self._heading(field)
        if isinstance(field, PartOffer):
            add = self.buttons[field.id] = button(
                field.label, partial(self.added.emit, field.id), "plus", "quiet"
            )
            add.setFixedHeight(add.sizeHint().height())
            return frame(side_by_side(add, None))
        if isinstance(field, str):
            heading = Label(field, "caption", "accent")
            heading.setContentsMargins(0, GAP + TIGHT, 0, 0)
            return heading
        control = _CONTROLS[field.control](bench, self.entry, field)
        self.controls.append(control)
        if isinstance(control, Chips):
            control.opened.connect(self.opened)
        return control

    def _heading(self, heading: PartHeading) -> QWidget:
        line = rule()
        title = Label(heading.title, "caption", "muted" if heading.is_minor else "accent")
        row = side_by_side(title, line, margins=(0, GAP, 0, 0))
        row.setStretchFactor(line, 1)
        if heading.folds:
            word, glyph = ("Fewer", "chevron-up") if heading.shows_all else ("More", "chevron-down")
            fold = self.buttons[heading.id] = button(
                word, partial(self.folded.emit, heading.id), glyph, "quiet"
            )
            fold.setAccessibleName(f"{word} fields of {heading.title}")
            fold.setObjectName("slim")
            fold.setFont(font("small"))
            row.addWidget(fold)
        if heading.place:
            row.addWidget(
                icon_button("arrow-up", f"Move {heading.title} up", partial(self.raised.emit, heading))
            )
        if heading.removes:
            row.addWidget(
                icon_button("close", f"Remove {heading.title}", partial(self.removed.emit, heading))
            )
        return frame(row)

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
        self._added: set[str] = set()  # the ids of parts that are shown, though still empty
        self._showing_all: set[str] = set()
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
        has_value = partial(self._has_value, trail)
        shown = unfold(form(kind, draft, trail), has_value, self._added, self._showing_all)
        fields = [self._widened(trail, each) for each in shown]
        if not self.fields or (self.fields.entry, self.fields.form) != (trail, fields):
            self._build(trail, fields)
        assert self.fields
        self.fields.load()
        self.head.setVisible(len(trail) > 1)
        self.back.setVisible(len(self._way) > 1)
        if len(trail) > 1:
            self.title.setText(draft.name(trail))
            self.id.setText(trail[-1][:24])
        self.changed.setVisible(bool(trail) and draft.original(trail) is not ABSENT and draft.differs(trail))

    def _build(self, trail: Keys, fields: Sequence[Shown]) -> None:
        same = self.fields.controls if self.fields and self.fields.entry == trail else ()
        focus, scrolled = QApplication.focusWidget(), self.scroller.verticalScrollBar().value()
        typing = [control.trail for control in same if focus and control.isAncestorOf(focus)]
        pressed = [id for id, each in self.fields.buttons.items() if each is focus] if self.fields else []
        self.fields = Fields(self.bench, trail, fields)
        self.fields.opened.connect(self._open)
        self.fields.added.connect(self._add_part)
        self.fields.folded.connect(self._fold_part)
        self.fields.removed.connect(self._remove_part)
        self.fields.raised.connect(self._raise_part)
        content = QWidget()
        content.setLayout(top_to_bottom(self.fields, None, margins=(PAD, TIGHT, PAD, PAD)))
        self.scroller.hold(content)
        self.scroller.verticalScrollBar().setValue(scrolled if same else 0)
        for control in self.fields.controls:  # a form that grows keeps the user's place
            if control.trail in typing:
                control.setFocus(Qt.FocusReason.TabFocusReason)
        for id in self.fields.buttons.keys() & pressed:
            self.fields.buttons[id].setFocus()

    @guarded
    def showEvent(self, event: object) -> None:
        self.load()

    def _has_value(self, entry: Keys, keys: Keys) -> bool:
        return self.bench.value((*entry, *keys)) is not ABSENT

    def _widened(self, entry: Keys, field: Shown) -> Shown:
        """A formula of the dice that is too long for its box takes the whole line."""
        if tuple(entry[:1]) != ("duel",) or not isinstance(field, FormField):
            return field
        room = (self.width() - 3 * PAD) * field.span // COLUMNS - 3 * GAP
        if text_width(self.bench.text((*entry, *field.keys))) > room:
            return replace(field, span=COLUMNS)
        return field

    def _add_part(self, id: str) -> None:
        finish_typing(self)
        self._added.add(id)
        self.load()
        assert self.fields
        first = next(each for each in self.fields.controls if each.field.path.startswith(f"{id} "))
        first.setFocus(Qt.FocusReason.TabFocusReason)

    def _fold_part(self, id: str) -> None:
        finish_typing(self)
        self._showing_all ^= {id}
        self.load()
        if self.fields and id in self.fields.buttons:  # `finish_typing` took the focus from it
            self.fields.buttons[id].setFocus()

    def _remove_part(self, heading: PartHeading) -> None:
        finish_typing(self)
        self._added.clear()
        self.bench.put((*self._way[-1][0], *heading.removes), ABSENT, f"Remove {heading.title}")
        self.load()

    def _raise_part(self, heading: PartHeading) -> None:
        finish_typing(self)
        trail, at = (*self._way[-1][0], *heading.removes[:-1]), heading.place
        items = list(self.bench.draft.items(trail).values())
        if at < len(items):  # one that is still empty has no place yet
            items.insert(at - 1, items.pop(at))
            self._added.clear()
            self.bench.put(trail, items, f"Move {heading.title} up")

    def _open(self, trail: Keys, kind: str) -> None:
        finish_typing(self)
        self._added.clear()
        self._way.append((tuple(trail), kind))
        self.load()

    def _go_back(self) -> None:
        finish_typing(self)
        self._way.pop()
        self.load()

    def _restore(self) -> None:
        trail = self._way[-1][0]
        self.bench.put(trail, self.bench.draft.original(trail), "Restore")

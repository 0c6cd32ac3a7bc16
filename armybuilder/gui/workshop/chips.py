"""A field that holds several things: a chip for each, and a box that finds or makes another."""

import re
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, QStringListModel, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCompleter, QFrame, QLineEdit, QWidget

from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.icons import icon
from armybuilder.gui.kit.theme import TIGHT
from armybuilder.gui.kit.widgets import Label, icon_button, side_by_side
from armybuilder.rules import InputError
from armybuilder.rules.model.duel import Script
from armybuilder.rules.words import did_you_mean, look_up, slug, title
from armybuilder.storage.catalog.spellings import ABSENT, Keys
from armybuilder.workshop.draft import Draft, id_for, typed

from .bench import Bench
from .controls import AWAITS_ENTER, Control
from .form import FormField


class Chip(QFrame):
    def __init__(self, chips: "Chips", id: str, name: str) -> None:
        super().__init__(chips.flow)
        self.setProperty("banner", "accent")
        self.setAccessibleName(name)
        layout = side_by_side(
            Label(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, 170)), spacing=2
        )
        layout.setContentsMargins(8, 1, 1, 1)
        self.value = QLineEdit(self, placeholderText="×1", alignment=Qt.AlignmentFlag.AlignCenter)
        self.value.setProperty("kind", "inline")
        self.value.setAccessibleName(f"{chips.field.label} {name}")
        self.value.setVisible(chips.field.value is not None)
        self.value.editingFinished.connect(partial(chips.set_value, id))
        layout.addWidget(self.value)
        buttons = [icon_button("close", f"Remove {name}", partial(chips.remove, id))]
        if chips.field.opens:
            buttons.insert(0, icon_button("pencil-outline", f"Edit {name}", partial(chips.open, id)))
        for each in buttons:
            each.setIconSize(QSize(14, 14))
            layout.addWidget(each)
        self.setLayout(layout)

    def show_value(self, text: str) -> None:
        if not self.value.isModified():
            self.value.setText(text)
        self.value.setFixedWidth(min(130, max(28, self.fontMetrics().horizontalAdvance(text) + 14)))


class _Flow(QWidget):
    """Lays its parts out as words on a page. The last takes what is left of its line."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[QWidget] = []

    def arrange(self) -> None:
        at, height = QPoint(), self.parts[-1].sizeHint().height()
        for part in self.parts:
            last = part is self.parts[-1]
            width = 130 if last else part.sizeHint().width()
            if at.x() and at.x() + width > self.width():
                at = QPoint(0, at.y() + height + TIGHT)
            part.setGeometry(QRect(at, QSize(self.width() - at.x() if last else width, height)))
            at += QPoint(width + TIGHT, 0)
        self.setFixedHeight(at.y() + height)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()


class Chips(Control):
    opened = Signal(object, str)  # a trail, and the kind of form for it

    def __init__(self, bench: Bench, entry: Keys, field: FormField) -> None:
        self.flow = _Flow()
        super().__init__(bench, entry, field, self.flow)
        self.chips: dict[str, Chip] = {}
        self._names: dict[str, str] = {}
        self.box = QLineEdit(self.flow, placeholderText=field.hint)
        self.box.setAccessibleName(field.label)
        self.box.setObjectName(AWAITS_ENTER)
        add = self.box.addAction(icon("plus"), QLineEdit.ActionPosition.LeadingPosition)
        add.setText(f"Add to {field.label}")
        add.triggered.connect(self._add)
        self.flow.parts = [self.box]
        self.flow.setFocusProxy(self.box)
        self._offers = QStringListModel(self)
        self.completer = QCompleter(self._offers, self)
        self.completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.completer.setFilterMode(Qt.MatchFlag.MatchContains)
        self.box.setCompleter(self.completer)
        self.box.installEventFilter(self)
        # Enter and the completer may both report one choice, and the latter then writes it in the box.
        self._entered = QTimer(self, singleShot=True, interval=0)
        self._entered.timeout.connect(self._add)
        self.box.returnPressed.connect(self._entered.start)
        self.completer.activated.connect(self._completed)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonRelease and self._offers.rowCount():
            self.completer.setCompletionPrefix(self.box.text())
            self.completer.complete()
        return False

    def _completed(self, _: str) -> None:
        self._entered.start()

    def _choices(self) -> dict[str, str]:
        """By what the user sees, which must tell two of a name apart."""
        choices = self.field.choices(self.bench.draft)
        names = list(choices.values())
        return {id: f"{name} ({id})" if names.count(name) > 1 else name for id, name in choices.items()}

    def show_value(self, text: str) -> None:
        draft, choices = self.bench.draft, self._choices()
        names = {
            id: draft.text((*self.trail, id, "name")) or choices.get(id) or draft.name((*self.trail, id))
            for id in draft.items(self.trail)
        }
        if names != self._names:
            for chip in self.chips.values():
                chip.hide()
                chip.deleteLater()
            self._names, self.chips = names, {id: Chip(self, id, name) for id, name in names.items()}
            self.flow.parts = [*self.chips.values(), self.box]
        offers = sorted(name for id, name in choices.items() if id not in (*names, *self.entry[-1:]))
        if offers != self._offers.stringList():
            self._offers.setStringList(offers)
        for id, chip in self.chips.items():
            chip.show_value(self.bench.text((*self.trail, id)))
            chip.show()
        self.flow.arrange()

    def _add(self) -> None:
        name = self.box.text().strip()
        if name and self.bench.edit(f"Add {name}", partial(self._put, name)) is not None:
            self.box.clear()

    def _put(self, name: str, draft: Draft) -> bool:
        field, choices = self.field, self._choices()
        id = look_up(name, choices)
        if id is None and field.starts is not None:
            self._make_own(name, draft)
            return True
        if id is None and field.makes == "own":
            stat = look_up(name, draft.names("stats"))
            data = {"boxes": stat or typed("5")} if field.opens == "track" else {"value": typed("0")}
            draft.add(self.trail, name, data)
            return True
        if id is None and not field.makes:
            hint = did_you_mean(name, choices.values())
            raise InputError(f"The game has no {field.hint.lower()} “{name}”.{hint}")
        if id is None and field.makes == "word":
            id = name if field.path in ("labels", "requires") else id_for(name) or name
        trail = (*self.trail, id or draft.add((field.makes,), name))
        if draft.get(trail) is ABSENT:
            draft.put(trail, typed(self._one_each(id) or field.value or "") or None)
        return True

    def _one_each(self, id: str | None) -> str:
        """The number that gives each model a unit's new weapon, where the dice count weapons."""
        game, draft = self.bench.game, self.bench.draft
        dice = game.duel.dice if game and game.duel else None
        is_a_units = (
            self.trail[-1] == "has" and self.trail[0] in ("units", "every-unit") and len(self.trail) < 4
        )
        if (
            is_a_units
            and id in draft.items(("weapons",))
            and isinstance(dice, Script)
            and dice.counts_weapons
        ):
            return dice.models.text if dice.models.text in draft.items(("stats",)) else ""
        return ""

    def _make_own(self, name: str, draft: Draft) -> None:
        if self.field.opens in ("settings", "mode"):
            draft.add(self.trail, name, self.field.starts)
            return
        id = id_for(name)  # which is all the name that a value, table or die has
        if not id:
            raise InputError("A name needs at least one letter.")
        if id in draft.items(self.trail):
            raise InputError(f"There is already one called “{name}”.")
        draft.put((*self.trail, id), self.field.starts)

    def set_value(self, id: str) -> None:
        box = self.chips[id].value
        if box.isModified():
            box.setModified(False)
            value = (
                typed(re.sub(r"^\s*(×|[xX](?= ?\d))", "", box.text()))
                or typed(self.field.value or "")
                or None
            )
            self.bench.put_typed((*self.trail, id), value, title(id))

    def remove(self, id: str) -> None:
        self.box.setFocus()
        self.bench.put((*self.trail, id), ABSENT, f"Remove {self._names[id]}")

    def open(self, id: str) -> None:
        """A shared option is edited where it is defined; anything else, as it stands here."""
        draft, here = self.bench.draft, (*self.trail, id)
        shared = [s for s in self.field.sections if self.field.opens == "options" and id in draft.items((s,))]
        if shared and not draft.get(here):
            self.opened.emit((shared[0], slug(id)), shared[0])
        else:
            self.opened.emit(here, self.field.opens)

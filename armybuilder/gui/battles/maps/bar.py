"""The strip under a map in which an order is put together. Its height is fixed, so the map stays still."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QLineEdit, QPushButton, QSizePolicy, QWidget

from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.icons import icon
from armybuilder.gui.kit.painting import RIGHT
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT
from armybuilder.gui.kit.widgets import (
    ElidedLabel,
    Label,
    Tone,
    button,
    literal,
    side_by_side,
    tooltip,
    top_to_bottom,
)
from armybuilder.output.battles.tokens import MapToken, badge

from .easel import icon_of


class DeedOffer(NamedTuple):
    """Something that the selected unit could be told to do."""

    id: str
    name: str
    glyph: str
    about: str
    on: bool = False
    usable: bool = True


class DeedRow(QWidget):
    """Where their names do not fit, only those that are on keep them."""

    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.deeds: Sequence[DeedOffer] = ()
        self.buttons: list[QPushButton] = []
        self._row = side_by_side(None, spacing=TIGHT)
        self.setLayout(self._row)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._add_button()
        self.setFixedHeight(self.buttons[0].sizeHint().height())
        self._label()

    def show_deeds(self, deeds: Sequence[DeedOffer]) -> None:
        if deeds != self.deeds:
            self.deeds = deeds
            while len(self.buttons) < len(deeds):
                self._add_button()
            self._label()

    def _add_button(self) -> None:
        made = button("Deed", partial(self._clicked, len(self.buttons)), "sword")
        made.setCheckable(True)
        self._row.insertWidget(len(self.buttons), made)
        self.buttons.append(made)

    def _clicked(self, at: int) -> None:
        self.buttons[at].setChecked(self.deeds[at].on)
        self.chosen.emit(self.deeds[at].id)

    def _label(self) -> None:
        fits = (
            sum(self.fontMetrics().horizontalAdvance(deed.name) + 56 for deed in self.deeds) <= self.width()
        )
        for at, made in enumerate(self.buttons):
            made.setVisible(at < len(self.deeds))
        for number, (made, deed) in enumerate(zip(self.buttons, self.deeds, strict=False), 1):
            made.setText(literal(deed.name) if fits or deed.on else "")
            made.setAccessibleName(deed.name)
            made.setIcon(icon(deed.glyph, "accent" if deed.on else "muted"))
            made.setToolTip(tooltip(deed.about, f"{deed.name} ({number})" if number < 10 else deed.name))
            made.setChecked(deed.on)
            made.setEnabled(deed.usable)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._label()


class OrderBar(QFrame):
    given = Signal()

    def __init__(self, *tools: QWidget) -> None:
        super().__init__()
        self.setProperty("kind", "pane")
        self._badge = QLabel()
        self._badge.setFixedSize(26, 26)
        self.name, self.about = Label(role="strong"), ElidedLabel(tone="muted")
        self.name.setMaximumWidth(240)
        self.deeds = DeedRow()
        self.message = Label(wrap=True)
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.message.setFixedHeight(2 * self.message.fontMetrics().lineSpacing() + 2)
        self.dice = QLineEdit(placeholderText="Dice: rolled", maxLength=120)
        self.dice.setAccessibleName("Dice")
        self.dice.setToolTip(
            tooltip("Type the dice in order, such as “4 5”. Any that you leave out are rolled.")
        )
        self.dice.setFixedWidth(self.dice.fontMetrics().horizontalAdvance("Dice: rolled") + 28)
        self.dice.returnPressed.connect(self.given)
        self.give = button("Give order", self.given.emit, kind="primary")
        self.give.setToolTip(tooltip("Give this order (G)"))
        self.give.setMinimumWidth(self.give.sizeHint().width())
        self.fields = side_by_side()  # for what only some orders need
        self.place = Label(tone="muted")  # that is pointed at
        self.place.setAlignment(RIGHT)
        self.place.setFixedWidth(self.place.fontMetrics().horizontalAdvance("AA60, impassable") + GAP)
        second = side_by_side(self.deeds, self.place, TIGHT)
        second.setStretchFactor(self.deeds, 1)
        first = side_by_side(self._badge, self.name, self.about, side_by_side(*tools, spacing=0))
        first.setStretchFactor(self.about, 1)
        last = side_by_side(self.message, self.fields, self.dice, self.give)
        last.setStretchFactor(self.message, 1)
        self.setLayout(top_to_bottom(first, second, last, margins=(PAD, TIGHT, GAP, GAP), spacing=TIGHT))

    def show_unit(self, token: MapToken | None, name: str, about: str, reminders: str = "") -> None:
        self._badge.setVisible(token is not None)
        if token:
            self._badge.setPixmap(icon_of(badge(token)).pixmap(QSize(26, 26), self.devicePixelRatioF()))
        self.name.setText(name)
        self.about.setText(about)
        self.about.setToolTip(tooltip(f"{about}\n{reminders}".strip()))

    def offer(self, text: str, usable: bool) -> None:
        """What the button that gives the order says."""
        self.give.setText(text)
        self.give.setEnabled(usable)

    def say(self, text: str, tone: Tone = "muted") -> None:
        self.message.setText(text)
        self.message.setToolTip(tooltip(text))
        self.message.set_tone(tone)

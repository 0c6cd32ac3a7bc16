"""An army's orders as text: to look over, to copy for the host, and to paste from a player."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from armybuilder.gui.battles.paste_box import PasteBox
from armybuilder.gui.battles.wording import verdict_on_orders
from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.theme import GAP, PAD
from armybuilder.gui.kit.widgets import (
    Banner,
    Label,
    button,
    clear,
    icon_button,
    scrolled,
    side_by_side,
    top_to_bottom,
)
from armybuilder.play import REFEREE, Battle, BrokenRule, Order
from armybuilder.play.order_text import write_order
from armybuilder.play.zones.ground import order_of

from .secret_orders import orders_of, with_text, withdrawn

_EXAMPLE = "One order a line, such as:\nRider: path Ford, Keep; attack Pike\nPike: hold"
_MOST_PROBLEMS = 6


class DispatchDialog(QDialog):
    played = Signal(object, str)

    def __init__(self, parent: QWidget, battle: Battle, reader: int, army: int) -> None:
        super().__init__(parent)
        self.setWindowTitle("This turn's orders")
        self.battle, self.reader = battle, reader
        self.armies = Dropdown("Army")
        names = enumerate(battle.battlefield.armies)
        self.armies.offer({str(at): name for at, name in names if reader in (REFEREE, at)}, str(army))
        self.armies.setEnabled(reader == REFEREE)
        self.armies.activated.connect(lambda: self.show_battle(self.battle))
        self.copy = button("Copy as text", self._copy, "content-copy")
        self._rows = top_to_bottom(spacing=0)
        self.box = PasteBox(_EXAMPLE)
        self.text = self.box.text
        self.text.textChanged.connect(self._check)
        self.box.setFixedHeight(11 * self.text.fontMetrics().lineSpacing())
        self.verdict = Banner()
        self.give = button("Give these orders", self._give, kind="primary")
        heading = side_by_side(self.armies, self.copy)
        heading.setStretchFactor(self.armies, 1)
        self.setLayout(
            top_to_bottom(
                heading,
                scrolled(top_to_bottom(self._rows, None)),
                self.box,
                self.verdict,
                side_by_side(None, button("Close", self.reject), self.give),
                margins=PAD,
                spacing=GAP,
            )
        )
        self.resize(780, 580)
        self.show_battle(battle)
        self.text.setFocus()

    @property
    def army(self) -> int:
        return int(self.armies.chosen)

    def show_battle(self, battle: Battle) -> None:
        self.battle, orders = battle, orders_of(battle, self.army)
        clear(self._rows)
        for order in orders:
            withdraw = icon_button(
                "close", f"Withdraw the order of {order.unit}", partial(self._withdraw, order)
            )
            row = side_by_side(Label(write_order(order), wrap=True), withdraw)
            row.setStretch(0, 1)
            self._rows.addLayout(row)
        waiting = [p.name for p in battle.board.living(self.army) if not order_of(battle.board, p, orders)]
        if waiting:
            self._rows.addSpacing(GAP)
            self._rows.addWidget(Label(f"No order yet: {', '.join(waiting)}", tone="muted", wrap=True))
        self.copy.setEnabled(bool(orders))
        self._check()

    def _check(self) -> None:
        pasted = with_text(self.battle, self.box.lines, self.army, self.reader)
        self.box.show_reading([write_order(order) for order in pasted.orders], pasted.problems, pasted.post)
        problems = [f"Line {number}: {cause}" for number, cause in pasted.problems.items()]
        if len(problems) > _MOST_PROBLEMS:
            problems[_MOST_PROBLEMS:] = [f"And {len(problems) - _MOST_PROBLEMS} more."]
        if problems and not pasted.orders and self._is_of_the_other_army():
            other = self.battle.battlefield.armies[1 - self.army]
            self.verdict.say(
                f"These are orders for {other}. If its player sent them, choose it above.", "error"
            )
        elif problems:
            self.verdict.say("\n".join(problems), "error")
        else:
            self.verdict.say(*verdict_on_orders(len(pasted.orders), pasted.with_dice, pasted.post))
        self.give.setEnabled(bool(pasted.orders) and not problems)

    def _is_of_the_other_army(self) -> bool:
        if self.reader != REFEREE:
            return False
        return bool(with_text(self.battle, self.box.lines, 1 - self.army, REFEREE).orders)

    def _give(self) -> None:
        battle = with_text(self.battle, self.box.lines, self.army, self.reader).battle
        self.text.clear()
        if battle is not self.battle:
            self.played.emit(battle, "Paste orders")

    def _copy(self) -> None:
        QApplication.clipboard().setText("\n".join(map(write_order, orders_of(self.battle, self.army))))
        self.verdict.say("The orders are on the clipboard.", "good")

    def _withdraw(self, order: Order) -> None:
        try:
            self.played.emit(
                withdrawn(self.battle, order, self.reader), f"Withdraw the order of {order.unit}"
            )
        except BrokenRule as broken:
            self.verdict.say(broken.cause, "error")

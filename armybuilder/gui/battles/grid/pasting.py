"""A player's turn on the grid, pasted by the referee as it was posted."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from armybuilder.gui.battles.wording import verdict_on_orders
from armybuilder.gui.kit.theme import GAP, PAD
from armybuilder.gui.kit.widgets import Banner, Label, button, side_by_side, top_to_bottom
from armybuilder.play import Battle
from armybuilder.play.grid.sight import stopped_short
from armybuilder.play.order_text import orders_sent
from armybuilder.rules import InputError

_EXAMPLE = "One order a line, such as:\nSpears: move B1; attack Bows\nCircle: fire blast E4"
_ABOUT = "The orders are played from the top. A unit that runs into a hidden enemy stops short."


class PasteTurnDialog(QDialog):
    played = Signal(object, str)

    def __init__(self, parent: QWidget, battle: Battle) -> None:
        super().__init__(parent)
        self.setWindowTitle("Paste a player's orders")
        self.battle = self._after = battle
        self.text = QPlainTextEdit(placeholderText=_EXAMPLE, tabChangesFocus=True)
        self.text.setAccessibleName("Orders that a player sent")
        self.text.textChanged.connect(self._check)
        self.verdict = Banner()
        self.give = button("Give these orders", self._give, kind="primary")
        buttons = side_by_side(None, button("Cancel", self.reject), self.give)
        about = Label(_ABOUT, tone="muted", wrap=True)
        self.setLayout(top_to_bottom(about, self.text, self.verdict, buttons, margins=PAD, spacing=GAP))
        self.resize(560, 380)
        self._check()

    def _check(self) -> None:
        """Each order rests on those before it, so only the first fault can be named."""
        battle, problem, with_dice = self.battle, "", []
        (army,) = battle.ground.armies_to_play(battle.board.turn)
        for number, line in enumerate(self.text.toPlainText().splitlines(), 1):
            try:
                for order in orders_sent(line, battle, army):
                    battle = battle.give(stopped_short(battle, order))
                    if order.dice:
                        with_dice.append(number)
            except InputError as error:
                problem = f"Line {number}: {error.cause}"
                break
        self._after, count = battle, len(battle.moments) - len(self.battle.moments)
        orders = f"{count} {'order' if count == 1 else 'orders'}"
        if problem:
            self.verdict.say(problem, "error")
        else:
            self.verdict.say(*verdict_on_orders(count, with_dice))
        self.give.setText(f"Give the {orders} before it" if problem and count else "Give these orders")
        self.give.setEnabled(bool(count))

    def _give(self) -> None:
        self.played.emit(self._after, "Paste orders")
        self.accept()

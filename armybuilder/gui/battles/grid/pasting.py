"""A player's turn on the grid, pasted by the referee as it was posted."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QWidget

from armybuilder.gui.battles.paste_box import PasteBox
from armybuilder.gui.battles.wording import verdict_on_orders
from armybuilder.gui.kit.theme import GAP, PAD
from armybuilder.gui.kit.widgets import Banner, Label, button, side_by_side, top_to_bottom
from armybuilder.gui.parts.wording import plural
from armybuilder.output.battles.labels import labels_shown
from armybuilder.play import REFEREE, Battle, Order
from armybuilder.play.forum_text import read_post
from armybuilder.play.grid.ground import GridGround
from armybuilder.play.grid.sight import check_as_seen, stopped_short
from armybuilder.play.order_text import write_order
from armybuilder.play.sent_orders import orders_sent
from armybuilder.rules import InputError

_EXAMPLE = "One order a line, such as:\nSpears: move B1; attack Bows\nCircle: fire blast E4"
_ABOUT = "The orders of {} are played from the top. A unit that runs into a hidden enemy stops short."


class PasteTurnDialog(QDialog):
    played = Signal(object, str)

    def __init__(self, parent: QWidget, battle: Battle) -> None:
        super().__init__(parent)
        self.setWindowTitle("Paste a player's orders")
        self.battle = self._after = battle
        (self.army,) = battle.ground.armies_to_play(battle.board.turn)
        self._unplayed: list[str] = []  # the lines from the first that is broken
        self.box, self.waiting, self.verdict = PasteBox(_EXAMPLE), Label(tone="muted", wrap=True), Banner()
        self.text = self.box.text
        self.text.textChanged.connect(self._check)
        self.give = button("Give these orders", self._give, kind="primary")
        buttons = side_by_side(None, button("Close", self.reject), self.give)
        about = Label(_ABOUT.format(battle.battlefield.armies[self.army]), tone="muted", wrap=True)
        layout = top_to_bottom(about, self.box, self.waiting, self.verdict, buttons, margins=PAD, spacing=GAP)
        layout.setStretchFactor(self.box, 1)
        self.setLayout(layout)
        self.resize(780, 440)
        self._check()

    def _check(self) -> None:
        """Each order rests on those before it, so only the first fault can be named."""
        battle = self.battle
        post = read_post(self.box.lines, [piece.name for piece in battle.board.pieces])
        lines = [line.own for line in post]
        labels = labels_shown(battle, self.army, REFEREE)
        problem, broken, readings, with_dice = "", [], [], []
        for number, line in enumerate(lines, 1):
            try:
                for order in orders_sent(line, battle, self.army, labels):
                    check_as_seen(battle, order)
                    played = stopped_short(battle, order)
                    battle = battle.give(played)
                    readings.append(_reading(order, played))
                    if order.dice:
                        with_dice.append(number)
            except InputError as error:
                problem, broken = f"Line {number}: {error.cause}", [number]
                break
        self._after, self._unplayed = battle, lines[broken[0] - 1 :] if broken else []
        self.box.show_reading(readings, broken, post)
        self._show_waiting()
        if problem:
            self.verdict.say(problem, "error")
        else:
            self.verdict.say(*verdict_on_orders(len(readings), with_dice, post))
        some = f"Give the {plural(len(readings), 'order')} before it"
        self.give.setText(some if problem and readings else "Give these orders")
        self.give.setEnabled(bool(readings))

    def _show_waiting(self) -> None:
        ground, board = self._after.ground, self._after.board
        assert isinstance(ground, GridGround)
        names = [piece.name for piece in board.living(self.army) if not ground.why_idle(board, piece)]
        self.waiting.setText(f"No order yet: {', '.join(names)}" if names else "Every unit has its order.")

    def _give(self) -> None:
        """The lines that could not be played stay, to be mended."""
        self.battle = self._after
        self.played.emit(self.battle, "Paste orders")
        if self._unplayed and not self.battle.verdict:
            self.text.setPlainText("\n".join(self._unplayed))
            self.text.setFocus()
        else:
            self.accept()


def _reading(sent: Order, played: Order) -> str:
    if played == sent:
        return write_order(sent)
    words = {word: said for word, said in played.words.items() if word != "stopped"}
    return f"{write_order(Order(played.unit, words, played.dice))} (cut short by a hidden enemy)"

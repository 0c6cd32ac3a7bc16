"""The computer at the page: it plays a unit, a turn, or an army from now on. It thinks in the background."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QObject, QTimer, Signal

from armybuilder.gui.kit.background import Background
from armybuilder.gui.state.battles import BattleDocument
from armybuilder.play import Battle, BrokenRule
from armybuilder.play.computer import can_play, order_for, play_turn
from armybuilder.rules import InputError

PAUSE = 350  # ms before it takes a turn, so that the turn before can be seen


class ComputerPlayer(QObject):
    """It moves only after something is played, and never after Undo, or no step could be taken back."""

    played = Signal(object, str)
    refused = Signal(str, str)  # why, and the unit whose order is at fault
    state_changed = Signal()

    def __init__(self, document: BattleDocument, parent: QObject) -> None:
        super().__init__(parent)
        self.document = document
        self.armies: set[int] = set()  # those that it plays from now on
        self._thinking = Background(self, "computer")
        self._pause = QTimer(self, singleShot=True, interval=PAUSE)
        self._pause.timeout.connect(self._take_turn)
        self._thinking.busy_changed.connect(self.state_changed)
        document.changed.connect(self.stop)

    @property
    def able(self) -> bool:
        battle = self.document.battle
        return not battle.verdict and can_play(battle)

    @property
    def busy(self) -> bool:
        return self._thinking.busy or self._pause.isActive()

    def stop(self) -> None:
        self._pause.stop()
        self._thinking.cancel()
        self.state_changed.emit()

    def take_over(self, army: int, wanted: bool) -> None:
        self.armies = self.armies | {army} if wanted else self.armies - {army}
        self.stop()
        self._soon()

    def go_on(self) -> None:
        """After something is played. In a turn that it shares, it gives its orders once, at the start."""
        if self._has_the_turn() or not self.document.battle.orders():
            self._soon()

    def _soon(self) -> None:
        if self.able and self._own_to_play():
            self._pause.start()
            self.state_changed.emit()

    def play_unit(self, name: str) -> None:
        def ordered(battle: Battle) -> Battle:
            order = order_for(battle, name)
            return battle.give(order) if order else battle

        self._think(ordered, f"The computer plays {name}", idle=f"The computer has no order for {name} now.")

    def play_orders(self, armies: Collection[int]) -> None:
        """Give what orders they have left, and leave the turn for the user to end."""
        idle = "The computer has no more orders to give in this turn."
        self._think(lambda battle: _ordered(battle, armies), "The computer's orders", idle)

    def end_turn(self) -> None:
        """After any orders that its own armies have still to give."""
        battle, armies = self.document.battle, self._own_to_play() if self.able else []
        label = f"End turn {battle.board.turn}"
        if armies:
            self._think(lambda battle: _ended(battle, armies), label)
            return
        try:
            self.played.emit(battle.end_turn(), label)
        except InputError as error:
            self._refuse(error)

    def _own_to_play(self) -> list[int]:
        battle = self.document.battle
        return [army for army in battle.ground.armies_to_play(battle.board.turn) if army in self.armies]

    def _has_the_turn(self) -> bool:
        battle = self.document.battle
        return self.armies.issuperset(battle.ground.armies_to_play(battle.board.turn))

    def _take_turn(self) -> None:
        armies = self._own_to_play()
        if self._has_the_turn():
            self._think(lambda battle: _ended(battle, armies), "The computer's turn")
        else:
            self._think(lambda battle: _ordered(battle, armies), "The computer's orders")

    def _think(self, play: Callable[[Battle], Battle], label: str, idle: str = "") -> None:
        before = self.document.battle

        def done(after: Battle) -> None:
            if after != before:
                self.played.emit(after, label)
            elif idle:
                self.refused.emit(idle, "")

        self._pause.stop()
        self._thinking.start(lambda _: play(before), done, self._refuse)

    def _refuse(self, error: InputError) -> None:
        self.refused.emit(error.cause, error.unit if isinstance(error, BrokenRule) else "")


def _ended(battle: Battle, armies: Collection[int]) -> Battle:
    battle = _ordered(battle, armies)
    return battle if battle.verdict else battle.end_turn()


def _ordered(battle: Battle, armies: Collection[int]) -> Battle:
    for army in armies:
        if not battle.verdict:
            battle = play_turn(battle, army)
    return battle

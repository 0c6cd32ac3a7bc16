"""What plays an army."""

from collections.abc import Collection, Sequence
from typing import Protocol

from armybuilder.play.model.board import Board
from armybuilder.rules.model.battle import Order


class Player(Protocol):
    def orders(
        self, seen: Board, army: int, given: Sequence[Order], ready: Collection[str]
    ) -> Sequence[Order]:
        """The army's next orders, after which it is asked again; none when it has done for the turn.

        It has only what the army may know: the board as it sees it, the orders that it has `given` in this
        turn, and the names of the enemy units that are `ready` with theirs.
        """

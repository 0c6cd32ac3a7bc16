"""The players move their own models, and the battle keeps count."""

from collections.abc import Sequence

from armybuilder.play.model.board import Board, BrokenRule
from armybuilder.play.model.cup import Cup
from armybuilder.play.model.ground import Ground, check_words
from armybuilder.play.model.log import Log
from armybuilder.rules.model.battle import Order


class TableGround(Ground):
    id = "table"

    def place(self, word: str) -> str:
        if word:
            raise BrokenRule(f"{self.battlefield.game_name} is played at the table, which has no places.")
        return ""

    def give(self, board: Board, order: Order, earlier: Sequence[Order], cup: Cup, log: Log) -> None:
        check_words(order, ())

"""A game's `card` section."""

from ..rules import Game
from ..rules.card import CardStyle
from .report import Report
from .spec import Colour, Spec


class CardSpec(Spec):
    colour: Colour = CardStyle.colour

    def build(self, game: Game, report: Report) -> CardStyle:
        """`game` is whole but for its duel and card. Raise errors inside `with report.at("card", ...)`."""
        return CardStyle(self.colour)

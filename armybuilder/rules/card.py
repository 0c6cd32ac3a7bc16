"""What a game says about its cards."""

from dataclasses import dataclass


@dataclass(frozen=True)
class CardStyle:
    colour: str = "#34495e"

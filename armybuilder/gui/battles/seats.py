"""How the user sat at each saved battle, so that opening it again does not show them the enemy's secrets."""

from pathlib import Path
from typing import NamedTuple

from armybuilder.combat import BOTH
from armybuilder.gui.kit.preferences import recall, remember
from armybuilder.play import REFEREE

MAX_SEATS = 100


class Seat(NamedTuple):
    reader: int = REFEREE
    computer: tuple[int, ...] = ()  # the armies that it plays


def recall_seat(path: Path | None) -> Seat:
    match recall("battle_seats", dict[str, object]()).get(str(path)):
        case [int(reader), list(computer)] if reader in (*BOTH, REFEREE):
            return Seat(reader, tuple(army for army in BOTH if army in computer))
    return Seat()


def remember_seat(path: Path | None, seat: Seat) -> None:
    if path and seat != recall_seat(path):
        others = [
            each for each in recall("battle_seats", dict[str, object]()).items() if each[0] != str(path)
        ]
        remember("battle_seats", dict([*others, (str(path), seat)][-MAX_SEATS:]))

"""What an army on the grid makes of its position: what each unit is worth, and where there is danger.

Everything is weighed in one coin. A soldier is worth the geometric mean of the harm that he does and the
blows that he withstands, as in Lanchester's square law.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from armybuilder.combat.games.mass_combat.actions import SPOTTED
from armybuilder.play.grid.actions import CONSTRUCT
from armybuilder.play.grid.blows import chances_of
from armybuilder.play.model.board import Board, Piece
from armybuilder.play.model.ground import Battlefield

from .routes import Area, Routes

VITAL = 2.5  # how much more the soldiers of a unit are worth if its loss loses the battle
VICTORY = 2000.0  # about the worth of a whole army


class ExpectedHarm(NamedTuple):
    mean: float
    destroys: float  # the chance


@lru_cache(maxsize=65536)
def _harm(edge: int, numbers: int, left: int, critical: bool, armored: bool, evades: bool) -> ExpectedHarm:
    chances = chances_of(edge, numbers, critical=critical, armored=armored, evades=evades).items()
    mean = sum(min(damage, left) * chance for damage, chance in chances)
    return ExpectedHarm(mean, destroys=sum(chance for damage, chance in chances if damage >= left))


def harm(striker: Piece, target: Piece, bonus: int = 0, numbers: int | None = None) -> ExpectedHarm:
    ours, theirs = striker.profile.fighter.by_id, target.profile.fighter.by_id
    return _harm(
        int(ours.get("attack", 0)) + bonus - int(theirs.get("defense", 0)),
        striker.left if numbers is None else numbers,
        target.left,
        "critical" in ours,
        "heavy-armor" in theirs,
        "evade" in theirs,
    )


def soldier_worth(piece: Piece) -> float:
    return _soldier_worth(
        piece["attack"], piece["defense"], piece["range"], piece["heavy-armor"], piece["evade"]
    )


@lru_cache(maxsize=1024)
def _soldier_worth(attack: int, defense: int, reach: int, armored: int, evades: int) -> float:
    """Against a usual enemy, of Attack 6 and Defense 8."""
    dealt = _harm(attack - 8, 1000, 10**6, False, False, False).mean * (1.5 if reach > 1 else 1)
    taken = _harm(6 - defense, 1000, 10**6, False, bool(armored), bool(evades)).mean
    return math.sqrt(dealt / taken)


class Outlook:
    """It holds while the enemy's units stay where they are, and none falls or comes into view."""

    def __init__(self, battlefield: Battlefield, routes: Routes, seen: Board, army: int) -> None:
        self.routes = routes
        self._worth = {piece.name: soldier_worth(piece) for piece in seen.living()}
        self._prize = dict.fromkeys(self._worth, 0.0)
        for side in (army, 1 - army):
            leaders = [piece for piece in seen.living(side) if piece[battlefield.leaders]]
            followers = [piece for piece in seen.living(side) if not piece[battlefield.leaders]]
            for vital in (leaders, followers):
                if len(vital) == 1:
                    self._worth[vital[0].name] *= VITAL
                    self._prize[vital[0].name] = VICTORY
        ours = routes.area(piece.at for piece in seen.living(army))
        goal = routes.area(battlefield.goals[1 - army])
        self._threats: dict[str, Area] = {}
        for enemy in seen.living(1 - army):
            reach = routes.reach(enemy, ours)
            if enemy.mark("rests-until") <= seen.turn:
                self._threats[enemy.name] = routes.grown(reach, enemy["range"])
            if goal & routes.grown(reach, enemy["move"]):
                self._worth[enemy.name] *= VITAL
        self.spotted = routes.grown(routes.area(piece.at for piece in seen.living(1 - army)), SPOTTED)
        self.watched = routes.grown(self.spotted, 2)  # where an enemy's usual Move would spot it

    def loss(self, piece: Piece, suffered: ExpectedHarm) -> float:
        """What it costs its army."""
        return suffered.mean * self.worth(piece) + suffered.destroys * self._prize.get(piece.name, 0)

    def worth(self, piece: Piece) -> float:
        return self._worth.get(piece.name) or soldier_worth(piece)

    def threats(self, piece: Piece, enemies: list[Piece]) -> list[tuple[Piece, Area, float]]:
        """Each enemy, where it can strike in its next turn, and what it would gain by striking this piece."""
        found = []
        steps = max(
            piece["move"] * (2 if piece["expedience"] else 1),
            CONSTRUCT.reach * bool(piece.mark(CONSTRUCT.id)),
        )
        near = self.routes.grown(self.routes.bit[piece.at], steps)  # wherever it may be asked about
        for enemy in enemies:
            if self._threats.get(enemy.name, 0) & near:
                gain = self.loss(piece, harm(enemy, piece))
                if piece["range"] >= enemy["range"] and not piece["no-melee-counter"]:
                    gain = max(gain - 0.7 * self.loss(enemy, harm(piece, enemy)), 0.1 * gain)
                found.append((enemy, self._threats[enemy.name], gain))
        return found

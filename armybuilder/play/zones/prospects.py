"""What can be told of an order in the zones before the turn is played."""

from collections.abc import Sequence
from typing import NamedTuple

from armybuilder.combat.games.armies_of_honour import blows, need
from armybuilder.play.model.board import Board, Piece
from armybuilder.play.model.ground import Battlefield


class HeldZone(NamedTuple):
    """A zone on a path that only the enemy holds."""

    zone: str
    ours: int  # the Morale that enters it in that step
    theirs: int | None  # None if its holder is cloaked
    unseen: bool  # the unit enters whatever the Morale


def needs(battlefield: Battlefield, strength: int, target: Piece) -> list[int]:
    """The least that each blow's die must show."""
    repeats = bool(battlefield.settings.get("defense-repeats"))
    return [max(1, need(*blow)) for blow in blows(strength, target["defense"], repeats)]


def damage_chances(needed: Sequence[int]) -> dict[int, float]:
    chances = [1.0]
    for least in needed:
        hit = max(0, 7 - least) / 6
        chances = [
            miss * (1 - hit) + less * hit for miss, less in zip([*chances, 0], [0, *chances], strict=True)
        ]
    return dict(enumerate(chances))


def gates(
    board: Board, piece: Piece, path: Sequence[str], friends: Sequence[tuple[Piece, Sequence[str]]]
) -> list[HeldZone]:
    """If the enemy stands still, and the friends walk all of their paths."""
    paths = {friend.name: (friend.at, *theirs) for friend, theirs in [*friends, (piece, path)]}

    def zone_of(friend: Piece, step: int) -> str:
        return paths.get(friend.name, (friend.at,))[: step + 1][-1]

    found = []
    for step, zone in enumerate(path):
        holders = [each for each in board.standing_at(zone) if each.army != piece.army]
        ours = board.living(piece.army)
        if holders and not any(zone_of(friend, step) == zone for friend in ours):
            group = [friend for friend in ours if zone_of(friend, step + 1) == zone]
            is_known = not any(holder.mark("unknown") for holder in holders)
            found.append(
                HeldZone(
                    zone,
                    ours=sum(friend["morale"] for friend in group),
                    theirs=sum(holder["morale"] for holder in holders) if is_known else None,
                    unseen=len(group) == 1 and bool(piece["unseen"]),
                )
            )
    return found

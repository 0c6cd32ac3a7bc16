"""What can be told of an order in the zones before the turn is played."""

from collections.abc import Sequence
from typing import NamedTuple

from armybuilder.combat.games.armies_of_honour import blows, need
from armybuilder.play.model.board import Board, BrokenRule, Piece
from armybuilder.play.model.ground import Battlefield

from .cloaks import is_masked
from .orders import March
from .resolution import LONGBOW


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


def check_dice(
    battlefield: Battlefield, board: Board, march: March, dice: Sequence[int], reader: int
) -> None:
    """Raises BrokenRule unless the order can use them all. It tells the reader nothing of a cloaked unit."""
    piece, target = march.piece, march.target
    assert target
    for die in dice:
        if not 1 <= die <= 6:
            raise BrokenRule(f"A d6 cannot show {die}.")
    shoots = march.deed == "longbow"
    rolls = len(needs(battlefield, LONGBOW if shoots else piece["strength"], target))
    is_reply_unknown = not shoots and is_masked(board, target, reader)
    if not (shoots or is_reply_unknown):
        rolls += len(needs(battlefield, target["strength"], piece))
    if len(dice) > rolls:
        counted = f"{rolls} {'die' if rolls == 1 else 'dice'}"
        if is_reply_unknown:
            raise BrokenRule(f"A cloaked unit's reply is rolled for it. Type {counted}, not {len(dice)}.")
        raise BrokenRule(f"This order rolls {counted}, not {len(dice)}.")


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

"""What a unit may do in its turn."""

from typing import NamedTuple

from armybuilder.combat.model.state import Side
from armybuilder.combat.rolls.roll import Column


class UnitAction(NamedTuple):
    id: str
    name: str
    bonus: int = 0  # to the Attack of its blow
    reach: int = 0  # in squares. An ordinary attack has the unit's Range
    blast: int = 0  # it also strikes all that is so near to its target
    element: str = ""  # of a spell


ATTACK = UnitAction("attack", "Attack")
HEAL = UnitAction("heal", "Heal", reach=3)
BARRAGE = UnitAction("barrage", "Barrage", bonus=-2, reach=6)
SPELLS = (
    UnitAction("lightning-strike", "Lightning Strike", bonus=2, reach=5, element="electric"),
    UnitAction("crystal-shower", "Crystal Shower", bonus=2, reach=4, element="untyped"),
    UnitAction("fire-blast", "Fire Blast", reach=4, blast=2, element="fire"),
    UnitAction("blizzard", "Blizzard", reach=4, blast=2, element="cold"),
)
LIMITED = (HEAL, *SPELLS, BARRAGE)  # each is a counter of uses

SPOTTED = 2  # the distance within which nothing stays hidden


def knows(me: Side, action: UnitAction) -> bool:
    """Whether the unit could ever take this action."""
    return action is ATTACK or bool(me.fighter[action.id])


def may_take(action: UnitAction, me: Side, target: Side, distance: Column) -> Column:
    """Where the rules allow this action at a target so far away."""
    seen = True if target is me else target["hidden"] == 0
    if action is ATTACK:
        return seen & (distance <= me["range"])
    return seen & (distance <= action.reach) & (me[action.id] > 0)

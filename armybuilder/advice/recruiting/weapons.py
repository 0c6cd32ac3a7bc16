"""What to arm a unit with, in a game whose models come with nothing."""

from armybuilder.rules import Profile
from armybuilder.rules.engine.formats import FormatEntry
from armybuilder.rules.engine.node import Node
from armybuilder.rules.model.measures import ARMY, FORCE

from .draft import ArmyDraft, places_under, room_for


def weapons_for(unit: Node) -> list[Node]:
    """The weapons that it has room for, if it has none."""
    if any(map(_is_weapon, unit.walk())):
        return []
    ghosts = (unit.ghost(place) for place in places_under(unit))
    return [ghost for ghost in ghosts if room_for(ghost) >= 1 and _is_weapon(ghost)]


def is_extravagant(draft: ArmyDraft, weapon: Node) -> bool:
    """Whether the army may have only a few, or it costs more than the unit that would carry it."""
    assert weapon.unit
    if any(limit.side == "max" and limit.scope in (FORCE, ARMY) for limit in weapon.entry.limits):
        return True
    bearer = draft.costs(weapon.unit)
    return any(cost > bearer[id] for id, cost in draft.costs(weapon).items())


def _is_weapon(node: Node) -> bool:
    """Whether it has a profile of a kind that the data calls a weapon."""
    described = node.entry.describe(node) if isinstance(node.entry, FormatEntry) else ()
    return any(isinstance(part, Profile) and "weapon" in part.kind.casefold() for part in described)

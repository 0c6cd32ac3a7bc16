"""The other forces that could take a unit, where one force cannot."""

from collections.abc import Iterator
from typing import NamedTuple

from armybuilder.rules.engine.roster import Roster
from armybuilder.rules.model.army import MAX_FORCES, Army
from armybuilder.rules.model.entry import Entry

from .edits import add_force


class Home(NamedTuple):
    name: str  # as in "Add to a new Cohort"
    army: Army  # which has the force
    force: int
    new: Entry | None = None  # its kind, if it had to be added


def homes_for(roster: Roster, unit: str, slot: Entry, beside: int) -> Iterator[Home]:
    """Those that offer the unit with that id and have room in its slot: the army's own, and then new ones.

    A new one is a part of the force whose key is `beside` or of the force that holds it.
    """
    game, army = roster.game, roster.army
    for force in roster.forces_with_room(slot, beside):
        if roster.is_on_offer(force.key, unit):
            yield Home(roster.force_label(force.key), army, force.key)
    host = next((force.within for force in army.forces if force.key == beside), 0)
    for within in filter(None, (beside, host)) if len(army.forces) < MAX_FORCES else ():
        for offer in roster.force_offers_with(slot, within):
            larger = add_force(game, army, offer.entry.faction or "", offer.entry.id, within)
            key = larger.forces[-1].key
            if Roster(game, larger).is_on_offer(key, unit):
                yield Home(f"a new {offer.name}", larger, key, offer.entry)

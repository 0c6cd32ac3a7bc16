"""The colour and emblem that an army or a unit bears, on its card and on a map."""

from collections.abc import Mapping
from typing import NamedTuple

from armybuilder.rules.model.card import EMBLEMS

from .roster import Roster
from .unit import Unit


class Look(NamedTuple):
    colour: str
    emblem: str


def army_look(roster: Roster) -> Look:
    """The colour and emblem of the army's faction, or else of its game."""
    card, faction = roster.game.card, roster.faction
    emblem = faction.emblem if faction and faction.emblem in EMBLEMS else card.emblem
    return Look((faction and faction.colour) or card.colour, emblem)


def unit_look(roster: Roster, unit: Unit) -> Look:
    card, faction, army = roster.game.card, unit.faction, army_look(roster)
    labels = {*unit.tags, *unit.traits, unit.entry.slot, faction and faction.id}

    def first(choices: Mapping[str, str], otherwise: str) -> str:
        return next((choice for label, choice in choices.items() if label in labels), otherwise)

    emblem = faction.emblem if faction and faction.emblem in EMBLEMS else army.emblem
    return Look(first(card.colours, (faction and faction.colour) or army.colour), first(card.emblems, emblem))

"""The army itself, for the formats that another program builds a list from."""

from dataclasses import replace

from armybuilder.output.army_summary import ArmySummary
from armybuilder.rules import Army, Selection


def army_to_send(summary: ArmySummary) -> Army:
    """In an opponent's copy, it is without the notes and whatever else is secret."""
    army, secrets = summary.roster.army, summary.secrets
    if secrets is None:
        return army

    def stripped(selection: Selection) -> Selection:
        kept = (stripped(child) for child in selection.children if child.entry not in secrets.entries)
        return replace(selection, children=tuple(kept), notes="")

    units = tuple(stripped(unit) for unit in army.units if unit.id not in secrets.units)
    return replace(army, units=units, notes="", forces=tuple(replace(f, notes="") for f in army.forces))

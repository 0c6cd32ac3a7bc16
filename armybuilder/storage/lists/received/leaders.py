"""The lines of a text list that refer to another unit: who leads whom, and who bears what."""

from collections.abc import Iterable, Mapping

from armybuilder.rules import Army
from armybuilder.rules.editing.edits import attach

from .lines import Notices, read_item
from .names import key
from .outline import ListedUnit, Outline


def settle_claims(outline: Outline) -> None:
    """The header names the warlord and the enhancements, which the units' own lines may or may not repeat."""
    for line, option, bearer in outline.claims:
        said = read_item(line, bearer)
        meant = _named(outline.units, said.name) if bearer else outline.units
        if any(unit.gear.has(read_item(line, option).name) for unit in meant):
            continue
        meant = [unit for unit in meant if said.tag and unit.item.tag == said.tag] or meant
        if len(meant) == 1:
            meant[0].gear.give(line, option)
        else:
            outline.notices.unread(line, outcome="It does not fit exactly one unit.")


def attach_leaders(army: Army, listed: Mapping[int, ListedUnit], notices: Notices) -> Army:
    """`listed` are the army's units, by the ids of their selections."""
    ids = {unit: id for id, unit in listed.items()}
    for unit in ids:
        for line, leads, name, nth in unit.links:
            meant = _named(ids, name)
            meant = meant[nth - 1 : nth] if nth else meant
            if len(meant) != 1 or meant[0] is unit:
                notices.unread(line, outcome="It does not fit exactly one unit.")
            elif leads:
                army = attach(army, ids[unit], ids[meant[0]])
            else:
                army = attach(army, ids[meant[0]], ids[unit])
        if unit.role and unit.role != "bodyguard":
            guards = [other for other in ids if other.group == unit.group and other.role == "bodyguard"]
            if len(guards) == 1:
                army = attach(army, ids[unit], ids[guards[0]])
            else:
                notices.add("not-understood", unit.item.line, f"It is not clear whom {unit.item.name} leads.")
    return army


def _named(units: Iterable[ListedUnit], name: str) -> list[ListedUnit]:
    return [unit for unit in units if key(name) in (key(unit.item.name), key(unit.gear.entry.name))]

"""Units of one name are numbered through the whole army, so that a reprint keeps its number."""

from collections import Counter

from armybuilder.output.unit_summary import with_their_leaders
from armybuilder.rules import Roster, Unit


def in_printed_order(roster: Roster) -> list[Unit]:
    """By slot, with each leader before its unit."""
    return with_their_leaders([unit for section in roster.sections for unit in section.units])


def unit_numbers(roster: Roster) -> dict[int, range]:
    """By id, the numbers on the cards of each unit that shares its name."""
    units, totals, numbers = in_printed_order(roster), Counter[str](), {}
    for unit in units:
        numbers[unit.id] = range(totals[unit.name] + 1, totals[unit.name] + unit.count + 1)
        totals[unit.name] += unit.count
    return {unit.id: numbers[unit.id] for unit in units if totals[unit.name] > 1}

"""A line for each unit."""

from armybuilder.output.army_summary import ArmySummary
from armybuilder.output.unit_summary import nested

from . import one_line


def write(summary: ArmySummary) -> str:
    """The army as a line for each unit."""
    lines = [f"{summary.roster.name} — {summary.game.name}", " · ".join(map(": ".join, summary.facts))]
    for force, parts in summary.divisions:
        lines += ["", force.title] if force else [""]
        for part in parts:
            for unit in part.units:
                slot = f"{part.name}: " if unit.unit.slot else ""
                lines.append(slot + " — ".join(filter(None, (unit.title, unit.price, nested(unit.options)))))
    return "".join(f"{one_line(line)}\n" for line in lines)

"""A BattleScribe roster, for other builders and for the programs that read theirs."""

from armybuilder.battlescribe.rosters.writing import write_roster
from armybuilder.output.army_summary import ArmySummary

from .sent import army_to_send


def write(summary: ArmySummary) -> str:
    """The army as the XML of a .ros file."""
    remarks = [] if summary.roster.legal else [summary.status]
    if summary.secrets:
        remarks.append(f"An opponent's copy, which {summary.withheld}")
    return write_roster(summary.game, army_to_send(summary), summary.priced, remarks)

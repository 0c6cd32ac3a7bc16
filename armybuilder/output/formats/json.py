"""The roster for programs. docs/printing.md lists its keys."""

import json
from typing import Any

from armybuilder.output.army_summary import ArmySummary
from armybuilder.output.unit_summary import Option, Table, UnitSummary


def write(summary: ArmySummary) -> str:
    """The army as one JSON object."""
    roster, game = summary.roster, summary.game
    data = {
        "name": roster.name,
        "game": {"id": game.id, "name": game.name, "version": game.version, "overlays": list(game.overlays)},
        "faction": roster.faction.name if roster.faction else None,
        "settings": roster.settings,
        "legal": roster.legal,
        "costs": roster.costs if summary.priced else {},
        "limits": {budget.currency.id: budget.limit for budget in roster.budgets},
        "problems": [
            {"severity": p.severity, "message": p.message, "rule": p.rule} for p in summary.problems
        ],
        "notes": summary.notes,
        "opponents_copy": summary.withheld if summary.secrets else None,
        "units": [
            _unit(unit) | {"force": force.title if force else None}
            for force, parts in summary.divisions
            for part in parts
            for unit in part.units
        ],
        "rules": [
            {"name": rule.name, "text": rule.text, "ruling": rule.ruling, "origin": rule.origin or "author"}
            for rule in summary.rules
        ],
    }
    return json.dumps(data, indent=2) + "\n"


def _unit(summary: UnitSummary) -> dict[str, Any]:
    unit = summary.unit
    return {
        "unit": unit.entry.id,
        "name": unit.name,
        "count": unit.count,
        "slot": unit.slot.name if unit.slot else None,
        "costs": summary.costs,
        "stats": unit.stats,
        "options": _options(summary.options),
        "abilities": [
            {"name": rule.name, "heading": rule.heading, "uses": rule.uses or None, "reminder": rule.reminder}
            for rule in summary.rules
            if rule.heading
        ],
        "tables": {table.name: _rows(table) for table in summary.tables},
        "notes": summary.notes,
        "flavor": unit.flavor,
    }


def _options(options: tuple[Option, ...]) -> list[Any]:
    levels: list[list[Any]] = [[]]
    for option in options:
        own: list[Any] = []
        about = {"id": option.entry.id, "name": option.name, "count": option.number, "costs": option.costs}
        levels[option.depth].append(about | {"options": own})
        levels[option.depth + 1 :] = [own]
    return levels[0]


def _rows(table: Table) -> list[Any]:
    return [
        {"name": row.name, "values": dict([*zip(table.columns, row.cells, strict=True), *row.prose])}
        for row in table.rows
    ]

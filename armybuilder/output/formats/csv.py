"""A row for each unit. Its costs are those of the whole row, so that a column adds up to the total."""

import csv
import io
from collections.abc import Iterator

from armybuilder.output.army_summary import ArmySummary
from armybuilder.output.unit_summary import Table, TableRow, UnitSummary, nested
from armybuilder.rules import Value

_FORMULA_STARTS = ("=", "+", "-", "@")

Cell = tuple[tuple[int, str], Value]  # its group of columns and its heading, then its value


def write(summary: ArmySummary) -> str:
    """The army as a row for each unit."""
    rows = [
        dict([*([((0, "Force"), force.title)] if force else []), *_cells(summary, unit)])
        for force, parts in summary.divisions
        for part in parts
        for unit in part.units
    ] or [{(0, "Name"): "", (0, "List"): summary.status}]
    columns = sorted(dict.fromkeys(column for row in rows for column in row), key=lambda column: column[0])
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_inert(name) for _, name in columns)
    writer.writerows([_inert(row.get(column, "")) for column in columns] for row in rows)
    return text.getvalue()


def _cells(army: ArmySummary, summary: UnitSummary) -> Iterator[Cell]:
    unit, game = summary.unit, army.game
    currencies = [budget.currency for budget in army.budgets if army.priced]
    groups: list[dict[str, Value]] = [
        {"Name": unit.name, "Unit": unit.entry.name, "Slot": unit.slot.name if unit.slot else ""},
        {"Count": unit.count},
        {currency.name: summary.costs[currency.id] * unit.count for currency in currencies},
        {game.stats[id].name: value for id, value in unit.stats.items()},
        {"Options": nested(summary.options), **summary.rule_names},
        {table.name: "\n".join(_described(table, row) for row in table.rows) for table in summary.tables},
        {"Notes": summary.notes, "Flavor": unit.flavor, "List": army.status},
    ]
    return (((at, name), value) for at, group in enumerate(groups) for name, value in group.items())


def _described(table: Table, row: TableRow) -> str:
    cells = ", ".join(f"{column} {cell}" for column, cell in zip(table.columns, row.cells, strict=True))
    about = ". ".join(filter(None, (cells, row.paragraphs)))
    return f"{row.name}: {about}" if about else row.name


def _inert(value: Value) -> Value:
    """A leading apostrophe tells a spreadsheet that the rest is text."""
    if not isinstance(value, str):
        return value
    visible = next((each for each in value if each.isprintable() and not each.isspace()), "")
    text = value.replace("\r\n", "\n").replace("\r", "\n")
    return f"'{text}" if visible in _FORMULA_STARTS else text

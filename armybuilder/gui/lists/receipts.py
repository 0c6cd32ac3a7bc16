"""Shows where a price or a stat came from, line by line."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QWidget

from armybuilder.gui.kit.row_list.row import Cell, Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.widgets import top_to_bottom
from armybuilder.rules import Receipt, Roster, Unit
from armybuilder.rules.words import show

WIDTH, MAX_HEIGHT = 360, 460


def _rows(title: str, receipt: Receipt, total: str) -> list[Row]:
    rows = [heading(title, title)]
    for at, line in enumerate(receipt.lines):
        if at or line.result or line.detail or len(receipt.lines) == 1:  # a base of nothing says nothing
            cells = [Cell(line.change), Cell(show(line.result), tone="muted", role="small", width=54)]
            short = len(line.detail) <= 12
            aside, detail = (line.detail, "") if short else ("", line.detail)
            rows.append(Row((title, at), line.label, aside, detail, wrap=True, cells=cells))
    return [*rows, Row((title, "total"), "Total", role="strong", cells=[Cell(total, role="strong")])]


def cost_rows(unit: Unit) -> list[Row]:
    rows: list[Row] = []
    for at, (id, currency) in enumerate(unit.game.currencies.items()):
        cost = unit.costs[id]
        if (cost and not currency.hidden) or at == 0:
            total = f"{show(cost)} {currency.short}"
            if unit.count > 1:
                total = f"{unit.count} × {show(cost)} = {show(cost * unit.count)} {currency.short}"
            rows += _rows(currency.name, unit.cost_receipt(id), total)
    if unit.game.price_origin == "house":
        rows.append(Row("house", "House prices: ours, not the author's.", tone="muted", role="small"))
    return rows


def stat_rows(unit: Unit, id: str, weapon: str | None = None) -> list[Row]:
    stat, receipt = unit.game.stats[id], unit.stat_receipt(id, weapon)
    about = [Row("about", stat.text, tone="muted", role="small", wrap=True)] if stat.text else []
    return [*_rows(stat.name, receipt, stat.show(receipt.value)), *about]


def army_rows(roster: Roster, id: str) -> list[Row]:
    currency, total = roster.game.currencies[id], roster.costs[id]
    rows = [heading(id, currency.name)]
    for at, section in enumerate(roster.sections):
        parts = [(unit.name, unit.costs[id] * unit.count) for unit in section.units]
        if len(roster.sections) > 1:
            parts = [(section.name, sum(cost for _, cost in parts))]
        for n, (name, cost) in enumerate(parts):
            if cost:
                share = Cell(f"{cost / total:.0%}" if total else "", tone="muted", role="small", width=54)
                rows.append(Row((at, n), name, cells=[Cell(show(cost)), share]))
    return [
        *rows,
        Row("total", "Total", role="strong", cells=[Cell(f"{show(total)} {currency.short}", role="strong")]),
    ]


class ReceiptPopup(QFrame):
    """Hangs by its top right corner from `corner`, a point on the screen, until a click or Escape."""

    def __init__(self, parent: QWidget, rows: Sequence[Row], corner: QPoint) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("kind", "popup")
        self.list = RowList("Receipt")
        self.setLayout(top_to_bottom(self.list))
        self.resize(WIDTH, min(sum(row.height(WIDTH - 2) for row in rows) + 14, MAX_HEIGHT))
        self.list.show_rows(rows)
        room = parent.screen().availableGeometry()
        self.move(max(room.left(), corner.x() - WIDTH), min(corner.y(), room.bottom() - self.height()))
        self.show()
        self.list.setFocus()

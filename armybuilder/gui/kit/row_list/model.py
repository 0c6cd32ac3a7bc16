"""Rows, as Qt's list view asks for them."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QStringListModel, Qt

from .row import Row

Index = QModelIndex | QPersistentModelIndex

_SPOKEN = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
_LIVE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class RowModel(QStringListModel):
    """Its strings only give the number of rows, which Qt asks for once a row as it lays them out."""

    rows: Sequence[Row] = ()

    def reset_to(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        self.setStringList([""] * len(rows))

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return self.rows[index.row()].spoken if role in _SPOKEN and index.isValid() else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _LIVE if index.isValid() and not self.rows[index.row()].heading else Qt.ItemFlag.NoItemFlags

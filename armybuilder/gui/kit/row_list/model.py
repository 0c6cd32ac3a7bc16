"""Rows, as Qt's list view asks for them."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
)

from .row import Row

Index = QModelIndex | QPersistentModelIndex

_SPOKEN = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
_LIVE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class RowModel(QAbstractListModel):
    rows: Sequence[Row] = ()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return self.rows[index.row()].spoken if role in _SPOKEN and index.isValid() else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _LIVE if index.isValid() and not self.rows[index.row()].heading else Qt.ItemFlag.NoItemFlags

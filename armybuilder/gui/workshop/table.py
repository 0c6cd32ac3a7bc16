"""One section of a game as a table: a row for each entry, edited in place."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.icons import icon
from armybuilder.gui.kit.row_list.model import Index
from armybuilder.gui.kit.row_list.row import text_width
from armybuilder.gui.kit.theme import colour, font
from armybuilder.gui.kit.widgets import TONE_ICONS, tooltip
from armybuilder.rules.figures import read_number, read_truth
from armybuilder.rules.words import slug
from armybuilder.storage.catalog.spellings import Keys

from .bench import Bench
from .controls import shown, write
from .fields import form
from .form import FormField

Role = Qt.ItemDataRole
_WIDE = ("name", "reminder", "count", "slot", "faction", "keywords")
_MEASURED_ROWS = 60  # reading every cell of a long table would slow each edit
_NARROWEST = 130  # that a column is squeezed to, before the table scrolls instead


class EntryModel(QAbstractTableModel):
    def __init__(self, bench: Bench, section: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.bench, self.section = bench, section
        self.ids: Sequence[str] = ()
        self.fields: Sequence[FormField] = ()
        self._cells: dict[tuple[int, int], tuple[str, bool]] = {}

    def _wanted(self, words: Sequence[str]) -> tuple[list[str], list[FormField]]:
        draft = self.bench.draft
        ids = [
            id for id, name in draft.names(self.section).items() if all(w in name.casefold() for w in words)
        ]
        fields = [f for f in form(self.section, draft) if isinstance(f, FormField) and f.in_table]
        return ids, fields

    def is_outdated(self, words: Sequence[str]) -> bool:
        """Whether loading would give other rows or columns."""
        return self._wanted(words) != (self.ids, self.fields)

    def load(self, words: Sequence[str]) -> bool:
        """Those whose names have these words. Says whether the rows or columns are new."""
        ids, fields = self._wanted(words)
        self._cells = {}
        fresh = (ids, fields) != (self.ids, self.fields)
        if fresh:
            self.beginResetModel()
            self.ids, self.fields = ids, fields
            self.endResetModel()
        elif ids:
            self.dataChanged.emit(self.index(0, 0), self.index(len(ids) - 1, len(fields) - 1))
        return fresh

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.ids)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.fields)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < len(self.fields):
            return None
        field = self.fields[section]
        return {Role.DisplayRole: field.label, Role.TextAlignmentRole: _alignment(field)}.get(Role(role))

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        ticked = self.fields[index.column()].control == "flag"
        return super().flags(index) | (
            Qt.ItemFlag.ItemIsUserCheckable if ticked else Qt.ItemFlag.ItemIsEditable
        )

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        entry, field = (self.section, self.ids[index.row()]), self.fields[index.column()]
        if role == Role.EditRole:
            return shown(self.bench, entry, field)
        if role == Role.TextAlignmentRole:
            return _alignment(field)
        if role in (Role.DecorationRole, Role.ToolTipRole, Role.AccessibleDescriptionRole):
            finding = self.bench.finding((*entry, *(field.keys if index.column() else ())))
            if role == Role.AccessibleDescriptionRole:
                return finding and finding.message
            if role == Role.ToolTipRole:  # a cell may be too long for any column
                modes = self._in_modes(index.row(), index.column())
                whole = ", ".join(f"{name}: {text}" for name, text in modes.items())
                whole = whole or self._cell(index.row(), index.column())[0]
                return tooltip(finding.message if finding else whole)
            return finding and icon(TONE_ICONS[finding.severity], finding.severity)
        text, own = self._cell(index.row(), index.column())
        if field.control == "flag":
            ticked = Qt.CheckState.Checked if read_truth(text) else Qt.CheckState.Unchecked
            return ticked if role == Role.CheckStateRole else None
        if role == Role.ForegroundRole:
            if not own:
                return colour("muted")
            return colour("accent" if self.bench.draft.differs((*entry, *field.keys)) else "text")
        if role == Role.FontRole:
            return font("body" if index.column() else "strong")
        return text if role == Role.DisplayRole else None

    def _cell(self, row: int, column: int) -> tuple[str, bool]:
        """Its words, and whether the entry says them itself."""
        if (row, column) not in self._cells:
            entry, field = (self.section, self.ids[row]), self.fields[column]
            text = " / ".join(self._in_modes(row, column).values()) or self._said(entry, field)
            modes = len(self.bench.draft.items((*entry, "modes"))) if field.path == "name" else 0
            if modes > 1:
                text += f" ({modes} modes)"
            self._cells[row, column] = text or self.bench.implied((*entry, *field.keys)), bool(text)
        return self._cells[row, column]

    def _said(self, entry: Keys, field: FormField) -> str:
        text = shown(self.bench, entry, field)
        suffix = "" if read_number(text) is None else field.suffix  # not after a dash, or a mark
        return text and field.choices(self.bench.draft).get(slug(text), text + suffix)

    def _in_modes(self, row: int, column: int) -> dict[str, str]:
        """A weapon's stat in each of its modes, by name, if any of them changes it."""
        entry, field, draft = (self.section, self.ids[row]), self.fields[column], self.bench.draft
        if self.section != "weapons" or field.keys[0] != "stats" or field.control == "flag":
            return {}
        modes = [(*entry, "modes", id) for id in draft.items((*entry, "modes"))]
        own = {draft.name(mode): self._said(mode, field) for mode in modes}
        if not any(own.values()):
            return {}
        usual = self._said(entry, field) or self.bench.implied((*entry, *field.keys))
        return {name: text or usual for name, text in own.items()}

    def needed_width(self, column: int) -> int:
        """For its heading and its cells to show whole, beside any mark of a problem."""
        field = self.fields[column]
        widths = [text_width(field.label) + 16, 40]
        if field.path == "name":
            names = self.bench.draft.names(self.section).values()
            widths += [text_width(name, "strong") + 24 for name in names]
        for row in range(min(len(self.ids), _MEASURED_ROWS) if field.control != "flag" else 0):
            mark = 22 if self.data(self.index(row, column), Role.AccessibleDescriptionRole) else 0
            widths.append(text_width(self._cell(row, column)[0], "body" if column else "strong") + 24 + mark)
        return max(widths)

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if not index.isValid():
            return False
        if role == Role.CheckStateRole:
            value = "yes" if Qt.CheckState(value) == Qt.CheckState.Checked else "no"
        write(self.bench, (self.section, self.ids[index.row()]), self.fields[index.column()], str(value))
        return True


class _Editors(QStyledItemDelegate):
    def __init__(self, table: "EntryTable") -> None:
        super().__init__(table)
        self._model = table.entries

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        field = self._model.fields[index.column()]
        if field.control != "choice":
            line = super().createEditor(parent, option, index)
            line.setAccessibleName(field.label)
            return line
        menu = Dropdown(field.label)
        menu.setParent(parent)
        menu.offer({"": "–", **field.choices(self._model.bench.draft)}, slug(index.data(Role.EditRole)))
        menu.activated.connect(lambda: self.commitData.emit(menu))
        return menu

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if not (
            isinstance(editor, Dropdown) or editor.property("modified")
        ):  # lint's news must not undo typing
            super().setEditorData(editor, index)

    def setModelData(self, editor: QWidget, model: Any, index: Index) -> None:
        if isinstance(editor, Dropdown):
            model.setData(index, editor.chosen)
        elif editor.property("modified") or self._model.bench.refused:
            model.setData(index, editor.property("text"))


class EntryTable(QTableView):
    def __init__(self, bench: Bench, section: str, name: str) -> None:
        super().__init__()
        self.entries = EntryModel(bench, section, self)
        self._needed: list[int] = []  # the width of each column
        self.setAccessibleName(name)
        self.setModel(self.entries)
        self.setItemDelegate(_Editors(self))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(30)
        self.horizontalHeader().setHighlightSections(False)

    @property
    def current(self) -> str | None:
        index = self.currentIndex()
        return self.entries.ids[index.row()] if index.isValid() else None

    def go_to(self, id: str | None, column: int = 0) -> None:
        ids = self.entries.ids
        if ids:
            self.setCurrentIndex(self.entries.index(ids.index(id) if id in ids else 0, max(column, 0)))

    def load(self, words: Sequence[str]) -> None:
        if self.state() == QTableView.State.EditingState and self.entries.is_outdated(words):
            return  # new rows would close the editor, and lose what is typed; it loads when that is done
        id, at, fields = self.current, self.currentIndex(), self.entries.fields
        if self.entries.load(words):
            ids = self.entries.ids
            self.go_to(id if id in ids or not ids else ids[min(max(at.row(), 0), len(ids) - 1)], at.column())
        needed = [self.entries.needed_width(column) for column in range(len(self.entries.fields))]
        if (fields, self._needed) != (self.entries.fields, needed):
            self._needed = needed
            self._share_width()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _share_width(self) -> None:
        """Each column has what it needs, and shares any more. With too little, the widest give way."""
        room, widths = self.viewport().width(), self._needed
        widest = max(widths, default=0)
        while widest > _NARROWEST and sum(widths) > room:
            widest -= 2
            widths = [min(width, widest) for width in widths]
        if sum(widths) > room:  # it must scroll anyway, so nothing is gained by cutting much
            widths = [min(width, 2 * _NARROWEST) for width in self._needed]
        spare = max(0, room - sum(widths))
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width + spare * width // sum(widths))


def _wordy(field: FormField) -> bool:
    return field.path in _WIDE or field.control in ("choice", "colour") or "per" in field.hint


def _alignment(field: FormField) -> Qt.AlignmentFlag:
    return Qt.AlignmentFlag.AlignVCenter | (
        Qt.AlignmentFlag.AlignLeft if _wordy(field) else Qt.AlignmentFlag.AlignHCenter
    )

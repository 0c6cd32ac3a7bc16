"""A pasted sheet as a table: each row's fate, each cell as it was understood, and a menu over each column."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QSize, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.icons import icon
from armybuilder.gui.kit.row_list.model import Index
from armybuilder.gui.kit.row_list.row import text_width
from armybuilder.gui.kit.theme import TIGHT, colour, font
from armybuilder.gui.kit.widgets import TONE_ICONS, tooltip
from armybuilder.workshop.pasting.columns import LEFT_OUT, UNDECIDED
from armybuilder.workshop.pasting.grid import letter
from armybuilder.workshop.pasting.plan import Plan, PlannedRow, Remark

Role = Qt.ItemDataRole

_FATES = {  # the word for each, and its colour
    "new": ("New", "good"),
    "updated": ("Update", "accent"),
    "unchanged": ("Same", "muted"),
    "skipped": ("Left out", "muted"),
    "refused": ("Left out", "error"),
}


class SheetModel(QAbstractTableModel):
    """The first column is each row's fate. The sheet's own columns follow."""

    ticked = Signal(int, bool)  # a row of the sheet
    retyped = Signal(int, int, str)  # its row and column

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.plan: Plan | None = None
        self.lines: Sequence[PlannedRow] = ()
        self._remarks: dict[tuple[int, int], list[Remark]] = {}

    def load(self, plan: Plan | None) -> None:
        self.beginResetModel()
        self.plan, self._remarks = plan, {}
        self.lines = [line for line in plan.lines if line.fate != "heading"] if plan else []
        for remark in plan.remarks if plan else ():
            if remark.row is not None:
                column = 0 if remark.column is None else remark.column + 1
                self._remarks.setdefault((remark.row, column), []).append(remark)
        self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.plan.columns) + 1 if self.plan and not parent.isValid() else 0

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role != Role.DisplayRole or not self.plan:
            return None
        if orientation == Qt.Orientation.Vertical:
            return str(self.lines[section].row + 1) if 0 <= section < len(self.lines) else None
        if 0 < section < self.columnCount():
            return f"{letter(section - 1)}  {self.plan.columns[section - 1].heading}".strip()
        return ""

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        if index.column():
            return super().flags(index) | Qt.ItemFlag.ItemIsEditable
        return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not (index.isValid() and self.plan):
            return None
        line = self.lines[index.row()]
        remarks = self._remarks.get((line.row, index.column()), [])
        tones = [each.severity for each in remarks if each.severity != "note"]
        if role == Role.AccessibleDescriptionRole:
            return " ".join(each.text for each in remarks)
        if role == Role.ToolTipRole:
            said = [line.cells[index.column() - 1]] if index.column() else []
            return tooltip("\n".join([*said, *(each.text for each in remarks)]))
        if role == Role.DecorationRole and tones:
            return icon(TONE_ICONS[min(tones)], min(tones))
        if index.column():
            return self._cell(self.plan, line, index.column() - 1, role)
        word, tone = _FATES[line.fate]
        if role == Role.CheckStateRole:
            return Qt.CheckState.Unchecked if line.fate == "skipped" else Qt.CheckState.Checked
        if role == Role.ForegroundRole:
            return colour(tone)
        return word if role == Role.DisplayRole else None

    def _cell(self, plan: Plan, line: PlannedRow, at: int, role: int) -> Any:
        meaning = plan.columns[at].meaning
        if role == Role.DisplayRole:
            return " ".join(line.shown.get(at, line.cells[at]).split())
        if role == Role.EditRole:
            return line.cells[at]
        if role == Role.ForegroundRole:
            return colour("text" if line.is_taken and meaning != LEFT_OUT else "muted")
        if role == Role.FontRole:
            return font("strong" if meaning == "name" and line.is_taken else "body")
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if not index.isValid():
            return False
        line = self.lines[index.row()]
        if role == Role.CheckStateRole:
            self.ticked.emit(line.row, Qt.CheckState(value) == Qt.CheckState.Checked)
        elif index.column() and value != line.cells[index.column() - 1]:
            self.retyped.emit(line.row, index.column() - 1, str(value))
        return True


class SheetTable(QTableView):
    meaning_chosen = Signal(int, str)

    def __init__(self) -> None:
        super().__init__()
        self.sheet, self.menus = SheetModel(self), list[Dropdown]()
        self.setAccessibleName("Pasted rows")
        self.setModel(self.sheet)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setStyleSheet("QTableCornerButton::section { background: transparent; border: none; }")
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setDefaultSectionSize(28)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setHighlightSections(False)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        header.setStretchLastSection(True)
        header.setFixedHeight(2 * self.fontMetrics().height() + 28)
        header.sectionResized.connect(self._place_menus)

    def show_plan(self, plan: Plan | None) -> None:
        """The current cell, the scrolling and the focus stay where they were."""
        row, column = self.currentIndex().row(), self.currentIndex().column()
        scrolled = {bar: bar.value() for bar in (self.horizontalScrollBar(), self.verticalScrollBar())}
        self.sheet.load(plan)
        self._offer_meanings(plan)
        self.setCurrentIndex(self.sheet.index(row, column))
        self.updateGeometries()
        for bar, value in scrolled.items():
            bar.setValue(value)
        self._place_menus()

    def go_to(self, remark: Remark) -> None:
        """To the cell, or the column's menu, that it is about."""
        rows = [line.row for line in self.sheet.lines]
        column = 0 if remark.column is None else remark.column + 1
        index = self.sheet.index(rows.index(remark.row) if remark.row in rows else 0, column)
        self.scrollTo(index)
        if remark.row is None and remark.column is not None:
            self.menus[remark.column].setFocus()
        else:
            self.setCurrentIndex(index)
            self.setFocus()

    def _offer_meanings(self, plan: Plan | None) -> None:
        count = len(plan.columns) if plan else 0
        while len(self.menus) > count:
            self.menus.pop().deleteLater()
        while len(self.menus) < count:
            menu = Dropdown(f"Meaning of column {letter(len(self.menus))}")
            menu.setParent(self.horizontalHeader().viewport())
            menu.setFont(font("small"))
            menu.activated.connect(partial(self._chosen, len(self.menus)))
            menu.show()
            self.setTabOrder(self.menus[-1] if self.menus else self, menu)
            self.menus.append(menu)
        if not plan:
            return
        self.setColumnWidth(0, text_width("Left out") + 62)
        for at, (menu, column) in enumerate(zip(self.menus, plan.columns, strict=True)):
            unchosen = {UNDECIDED: "Choose…"} if column.meaning == UNDECIDED else {}
            menu.offer({**unchosen, **plan.labels}, column.meaning)
            menu.setAccessibleDescription(column.heading)
            menu.view().setMinimumWidth(max(map(text_width, plan.labels.values())) + 60)
            tones = [each.severity for each in plan.remarks if (each.row, each.column) == (None, at)]
            tones = [tone for tone in tones if tone != "note"]
            menu.setIconSize(QSize(14, 14))
            for item in range(menu.count()):
                menu.setItemData(item, None, Role.DecorationRole)
            if tones:
                menu.setItemIcon(menu.currentIndex(), icon(TONE_ICONS[min(tones)], min(tones)))
            cells = [
                line.shown.get(at, line.cells[at]) for line in self.sheet.lines if line.fate != "skipped"
            ]
            widest = max((text_width(text[:60], "strong") for text in (column.heading, *cells)), default=0)
            needed = text_width(menu.currentText(), "small") + (66 if tones else 46)
            self.setColumnWidth(at + 1, max(min(widest + 36, 260), needed))

    def _chosen(self, at: int, _: int) -> None:
        if self.menus[at].chosen != UNDECIDED:
            self.meaning_chosen.emit(at, self.menus[at].chosen)

    @guarded
    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self._place_menus()

    def _place_menus(self) -> None:
        header = self.horizontalHeader()
        for section, menu in enumerate(self.menus, 1):
            height = menu.sizeHint().height()
            menu.setGeometry(
                header.sectionViewportPosition(section) + 2,
                header.height() - height - TIGHT - 2,
                min(header.sectionSize(section), 260) - TIGHT,
                height,
            )

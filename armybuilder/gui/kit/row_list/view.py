"""The one list widget of the window. It makes no widget for a row, and paints only what is seen."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, Protocol

from PySide6.QtCore import (
    QEvent,
    QPoint,
    QRect,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QAccessible, QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QToolTip, QWidget

from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.theme import RADIUS, TIGHT, colour
from armybuilder.gui.kit.widgets import tooltip

from .editor import RowEditor
from .model import Index, RowModel
from .row import INSET, Action, Cell, Row

_ACTIVATE = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_TABS, _SHIFT = (Qt.Key.Key_Tab, Qt.Key.Key_Backtab), Qt.KeyboardModifier.ShiftModifier
_NOWHERE = QPoint(-1, -1)


class Stop(NamedTuple):
    """A button that Tab stops at: the place of its row, and its own among that row's buttons."""

    row: int
    button: int


class ScreenReader(Protocol):
    """What a list tells of its changes, once a screen reader has asked about it: see `spoken.py`."""

    def tell(self, event: QAccessible.Event, /) -> None: ...

    def tell_change(self, at: int, before: Row, /) -> None: ...

    def tell_focus(self) -> None: ...


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "RowList") -> None:
        super().__init__(view)
        self.view = view

    @guarded
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self.view.height_of(self.view.rows[index.row()]))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self.view.paint_row(painter, option.rect, self.view.rows[index.row()])


class RowList(QListView):
    """With `selects`, a click selects a row and a double click acts on it. Otherwise one click acts."""

    moved = Signal(object)  # the user went to the row with this key
    spoken: ScreenReader | None = None

    def __init__(self, name: str, selects: bool = False, row_height: int = 0) -> None:
        super().__init__()
        self.selects, self._row_height = selects, row_height
        self.current: Hashable = None
        self._model, self._pointer, self._settling = RowModel(self), _NOWHERE, False
        self._places: dict[Hashable, int] = {}
        self.button: Stop | None = None  # the one that has the keyboard, if not the row itself
        self.setViewport(QWidget())  # to tell the class of Qt's own, PySide would load every kind of widget
        self.setAccessibleName(name)
        self.setProperty("kind", "rows")
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setUniformItemSizes(bool(row_height))
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(20)
        self.setViewportMargins(0, TIGHT, 0, 0)
        self.setMouseTracking(True)

    @property
    def rows(self) -> Sequence[Row]:
        return self._model.rows

    def show_rows(self, rows: Sequence[Row]) -> None:
        """The current row and the scrolling stay as they were."""
        old = self.rows
        differing = [at for at, (a, b) in enumerate(zip(old, rows, strict=False)) if a is not b and a != b]
        if len(old) == len(rows) and all(self._same_place(old[at], rows[at]) for at in differing):
            self._model.rows = rows
            for at in differing:
                # On `dataChanged`, Qt would measure every row again, and repaint them all.
                self.update(self._model.index(at))
                if self.spoken:
                    self.spoken.tell_change(at, old[at])
            return
        scrolled = self.verticalScrollBar().value()
        self.button = None
        self._places = {row.key: at for at, row in enumerate(rows)}
        self._model.reset_to(rows)
        self.doItemsLayout()
        if self.spoken:
            self.spoken.tell(QAccessible.Event.ObjectReorder)
            for at in differing:
                if old[at].key == rows[at].key:
                    self.spoken.tell_change(at, old[at])
        self.go_to(self.current, scroll=False)
        self.verticalScrollBar().setValue(scrolled)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        """Qt lays a list out again when its height changes, but not when a scroll bar takes some width."""
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width() and any(row.wrap for row in self.rows):
            self.scheduleDelayedItemsLayout()

    def _same_place(self, old: Row, new: Row) -> bool:
        return old.key == new.key and self.height_of(old) == self.height_of(new)

    def height_of(self, row: Row) -> int:
        return self._row_height or row.height(self.viewport().width())

    def row_with(self, key: Hashable) -> Row | None:
        return self.rows[self._places[key]] if key in self._places else None

    def row_at(self, point: QPoint) -> Row | None:
        index = self.indexAt(point)
        return self.rows[index.row()] if index.isValid() else None

    def rect_of(self, key: Hashable) -> QRect:
        return self.rect_at(self._places.get(key, -1))

    def rect_at(self, at: int) -> QRect:
        return self.visualRect(self._model.index(at))

    def corner_of(self, key: Hashable) -> QPoint:
        """On the screen, for a popup that hangs from the end of a row."""
        return self.viewport().mapToGlobal(self.rect_of(key).bottomRight())

    def go_to(self, key: Hashable, scroll: bool = True) -> None:
        """Make a row the current one, without emitting `moved`."""
        self._settling, self.current = True, key
        self.setAutoScroll(scroll)
        index = self._model.index(self._places.get(key, -1))
        self.setCurrentIndex(index)
        if scroll and index.isValid():
            self.scrollTo(index.siblingAtRow(max(index.row() - 1, 0)))  # with its heading
            self.scrollTo(index)
        self.setAutoScroll(True)
        self._settling = False

    def currentChanged(self, current: Index, previous: Index) -> None:
        self.button = None
        super().currentChanged(current, previous)
        if current.isValid() and not self._settling:
            self.current = self.rows[current.row()].key
            self.moved.emit(self.current)

    def act_on(self, row: Row, action: Action | None) -> None:
        """Go to the row first, as a click does: its buttons act on what is selected."""
        if not row.heading:
            self.go_to(row.key, scroll=False)
            self.moved.emit(row.key)
        if action:
            action()

    def ask(
        self,
        key: Hashable,
        name: str,
        text: str,
        done: Callable[[str], object],
        width: int = 0,
        check: Callable[[str], object] = str,
    ) -> None:
        """Take a line of text over a row, or over the last `width` pixels of it.

        If `check` raises InputError, Enter says why and leaves the text to be corrected.
        """
        box = self.rect_of(key).adjusted(INSET + 2, 0, -INSET - 2, 0)
        editor = RowEditor(self, name=name, text=text, done=done, check=check)
        editor.setGeometry(box.right() - (width or box.width()), box.top(), width or box.width(), 27)
        editor.show()
        editor.setFocus()

    def paint_row(self, painter: QPainter, rect: QRect, row: Row) -> None:
        pointed, current = rect.contains(self._pointer), row.key == self.current
        focused = current and self.hasFocus()
        live = not row.heading and (self.selects or row.action is not None)
        wash = ""
        if current and self.selects:
            wash = "accent_wash"
        elif pointed and live:
            wash = "hover"
        row.paint(painter, rect, wash, lit=pointed or focused, pointed=self._pointer.x() if pointed else -1)
        if self.hasFocus() and self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
            if self.button and self.rows[self.button.row] is row:
                _paint_ring(painter, row.button_rect(self.button.button, rect))
            elif current and not self.button:
                _paint_ring(painter, rect.adjusted(INSET, 1, -INSET, -1))

    def _cell_at(self, point: QPoint) -> Cell | None:
        row = self.row_at(point)
        placed = row.cell_rects(self.rect_of(row.key)) if row else ()
        return next((cell for cell, box in placed if box.left() <= point.x() <= box.right()), None)

    def _point_at(self, point: QPoint) -> None:
        for each in (self._pointer, point):
            self.update(self.indexAt(each))
        self._pointer, cell = point, self._cell_at(point)
        shape = Qt.CursorShape.PointingHandCursor if cell and cell.action else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(event.position().toPoint())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press(event, acts=not self.selects)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._press(event, acts=True)

    def _press(self, event: QMouseEvent, acts: bool) -> None:
        point = event.position().toPoint()
        row = self.row_at(point)
        if row is None:
            return
        cell = self._cell_at(point)
        action = row.action if acts else None
        if cell and (cell.action or cell.name):
            action = cell.action
        self._go_to_button(None)
        self.act_on(row, action if event.button() == Qt.MouseButton.LeftButton else None)

    def _stops(self) -> list[Stop]:
        """The current row's buttons, and then those of the headings, which the arrow keys pass over."""
        current = [self._places[self.current]] if self.current in self._places else []
        headings = [at for at, row in enumerate(self.rows) if row.heading and at not in current]
        return [Stop(at, n) for at in (*current, *headings) for n in range(len(self.rows[at].buttons))]

    def _tab(self, step: int) -> bool:
        """False when there is no further button, so that Tab leaves the list."""
        stops = [None, *self._stops()]
        to = (stops.index(self.button) if self.button in stops else 0) + step
        if not 0 <= to < len(stops):
            return False
        self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        self._go_to_button(stops[to])
        self.scrollTo(self._model.index(self.button.row) if self.button else self.currentIndex())
        return True

    def _go_to_button(self, stop: Stop | None) -> None:
        if stop != self.button:
            self.button = stop
            self.viewport().update()
            if self.spoken:
                self.spoken.tell_focus()

    def _action_for(self, event: QKeyEvent) -> Action | None:
        row, key = self.row_with(self.current), Qt.Key(event.key())
        held = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        if event.modifiers() & held:
            return None
        if key in _ACTIVATE and self.button and self.button in self._stops():
            return self.rows[self.button.row].buttons[self.button.button].action
        if row is None:
            return None
        return (row.keys or {}).get(key) or (row.action if key in _ACTIVATE else None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.spoken:  # Qt is about to name only the list
            QTimer.singleShot(0, self, self.spoken.tell_focus)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._go_to_button(None)
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        action = self._action_for(event)
        if action:
            action()
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(self._action_for(event) is not None)
            return True
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and self.hasFocus():
            backwards = event.key() == Qt.Key.Key_Backtab or event.modifiers() & _SHIFT
            if event.key() in _TABS and self._tab(-1 if backwards else 1):
                return True
        return super().event(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            row, cell = self.row_at(event.pos()), self._cell_at(event.pos())
            tip = ""
            if cell and cell.name:
                tip = tooltip(cell.name)
            elif row and row.tip:
                tip = row.tip()
            QToolTip.showText(event.globalPos(), tip, self.viewport(), self.rect_of(row and row.key))
            return True
        if event.type() == QEvent.Type.Leave:
            self._point_at(_NOWHERE)
        return super().viewportEvent(event)


def _paint_ring(painter: QPainter, box: QRect) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(colour("accent"))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), RADIUS, RADIUS)

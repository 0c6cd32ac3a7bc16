"""A list whose rows come and go as they are clicked, without moving under the pointer."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QMouseEvent

from armybuilder.gui.kit.guard import guarded

from .row import Row
from .view import RowList

_Policy = Qt.ScrollBarPolicy
_RELEASING = (QEvent.Type.Leave, QEvent.Type.Wheel)


class _Held(NamedTuple):
    key: Hashable
    top: int  # within the window


class SteadyList(RowList):
    """The row last clicked stays put until the pointer leaves, if need be by scrolling past an end."""

    _held: _Held | None = None

    @property
    def is_held(self) -> bool:
        return self._held is not None

    def release(self) -> None:
        """Let the rows settle."""
        if self._held:
            self._held = None
            self.setVerticalScrollBarPolicy(_Policy.ScrollBarAsNeeded)
            self.updateGeometries()

    def show_rows(self, rows: Sequence[Row]) -> None:
        super().show_rows(rows)
        self._hold()

    def go_to(self, key: Hashable, scroll: bool = True) -> None:
        if scroll:
            self.release()
        super().go_to(key, scroll)

    @guarded
    def updateGeometries(self) -> None:
        super().updateGeometries()
        self._hold()

    def _top_of(self, key: Hashable) -> int:
        return self.viewport().mapTo(self.window(), QPoint(0, self.rect_of(key).top())).y()

    def _hold(self) -> None:
        if self._held and self.row_with(self._held.key) and self.rect_of(self._held.key).isValid():
            bar = self.verticalScrollBar()
            wanted = bar.value() + self._top_of(self._held.key) - self._held.top
            bar.setRange(min(bar.minimum(), wanted), max(bar.maximum(), wanted))
            bar.setValue(wanted)

    def _press(self, event: QMouseEvent, acts: bool) -> None:
        row = self.row_at(event.position().toPoint())
        if row:
            # A bar that came or went would move the rows, and holding them would then undo that, for ever.
            has_bar = self.verticalScrollBar().isVisible()
            self.setVerticalScrollBarPolicy(
                _Policy.ScrollBarAlwaysOn if has_bar else _Policy.ScrollBarAlwaysOff
            )
            self._held = _Held(row.key, self._top_of(row.key))
        super()._press(event, acts)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress:
            self.release()
        return super().event(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in _RELEASING:
            self.release()
        return super().viewportEvent(event)

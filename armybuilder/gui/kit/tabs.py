"""Tabs that share their room fairly."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QTabBar

from .guard import guarded

NARROWEST, WIDEST = 104, 300


class FairTabs(QTabBar):
    """The longest titles are cut first. Qt would take as much from each, and leave nothing of a short one."""

    def __init__(self) -> None:
        super().__init__(movable=True, expanding=False, elideMode=Qt.TextElideMode.ElideRight)

    @guarded
    def tabSizeHint(self, index: int) -> QSize:
        wanted = sorted(QTabBar.tabSizeHint(self, at).width() for at in range(self.count()))
        room, widest = self.width(), WIDEST
        for done, width in enumerate(wanted):
            share = room // (len(wanted) - done)
            if width > share:
                widest = max(NARROWEST, min(WIDEST, share))
                break
            room -= width
        own = super().tabSizeHint(index)
        return QSize(min(own.width(), widest), own.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(NARROWEST, super().minimumSizeHint().height())

    @guarded
    def minimumTabSizeHint(self, index: int) -> QSize:
        """Past this, the bar scrolls."""
        return self.tabSizeHint(index)

"""Shows that background work is going on, and how far it has got."""

from collections.abc import Callable

from PySide6.QtWidgets import QProgressBar, QWidget

from .background import Background
from .theme import font
from .widgets import button, side_by_side

STEPS = 1000


class WorkBar(QWidget):
    """A thin line that keeps its room while hidden, so that nothing moves when work starts."""

    def __init__(self, work: Background, stopped: Callable[[], object] | None = None) -> None:
        """With `stopped`, it has a button that cancels the work and then calls that."""
        super().__init__()
        self.line = QProgressBar(maximum=STEPS, textVisible=False)
        self.line.setAccessibleName("Progress")
        layout = side_by_side(self.line)
        self.setLayout(layout)
        if stopped:
            self.stop = button("Stop", work.cancel, kind="quiet")
            self.stop.clicked.connect(stopped)
            self.stop.setFont(font("small"))
            self.stop.setObjectName("slim")
            layout.addWidget(self.stop)
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        self.hide()
        work.busy_changed.connect(self._follow)

    def show_share(self, share: float) -> None:
        self.line.setValue(max(self.line.value(), round(share * STEPS)))
        self.show()  # not before, so that quick work does not flicker

    def _follow(self, busy: bool) -> None:
        self.line.setValue(0)
        if not busy:
            self.hide()

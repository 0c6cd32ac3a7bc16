"""Shows that background work is going on, and how far it has got."""

from PySide6.QtWidgets import QProgressBar

from .background import Background

STEPS = 1000


class WorkBar(QProgressBar):
    """A thin line that keeps its room while hidden, so that nothing moves when work starts."""

    def __init__(self, work: Background) -> None:
        super().__init__(maximum=STEPS, textVisible=False)
        self.setAccessibleName("Progress")
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        self.hide()
        work.busy_changed.connect(self._follow)

    def show_share(self, share: float) -> None:
        self.setValue(max(self.value(), round(share * STEPS)))
        self.show()  # not before, so that quick work does not flicker

    def _follow(self, busy: bool) -> None:
        self.setValue(0)
        if not busy:
            self.hide()

"""Work that would block the window runs here, on a worker thread, a job at a time."""

import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

from armybuilder.rules import InputError

T = TypeVar("T")


class Cancelled(Exception):
    """Raised inside work whose result is no longer wanted."""


class Job:
    """What the work is given, to report its progress and to learn that it should stop."""

    def __init__(self, progress: Callable[..., object] | None, lane: str) -> None:
        self._progress, self._lane = progress, lane
        self._stop = threading.Event()

    @property
    def cancelled(self) -> bool:
        return self._stop.is_set()

    def cancel(self) -> None:
        self._stop.set()

    def check(self) -> None:
        """Raises Cancelled if the result is no longer wanted."""
        if self.cancelled:
            raise Cancelled

    def report(self, *news: Any) -> None:
        """Tell the `progress` that the work was started with, if any."""
        if self._progress:
            self.tell(self._progress, *news)
        else:
            self.check()

    def tell(self, call: Callable[..., object], *news: Any) -> None:
        """Stop here if cancelled; otherwise have the window's thread make the call."""
        self.check()
        _worker(self._lane).post(self, partial(call, *news))


class Background(QObject):
    """One line of work, of which only the latest job counts. It ends with its parent."""

    busy_changed = Signal(bool)

    def __init__(self, parent: QObject, lane: str = "") -> None:
        """Each lane has one thread. Quick work takes a lane of its own, so as not to wait behind slow."""
        super().__init__(parent)
        self._lane = lane
        self._jobs: list[Job] = []  # none or one; a list, so that `destroyed` can reach it without `self`
        self.destroyed.connect(partial(_cancel_all, self._jobs))

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def start(
        self,
        work: Callable[[Job], T],
        done: Callable[[T], object],
        failed: Callable[[InputError], object] | None = None,
        progress: Callable[..., object] | None = None,
    ) -> None:
        """Cancel any earlier job. `work` must touch no widget; the callbacks run on the window's thread.

        An InputError goes to `failed`. Any other error is unexpected, and is reported as such.
        """
        _cancel_all(self._jobs)
        job, worker = Job(progress, self._lane), _worker(self._lane)
        self._jobs.append(job)
        self.busy_changed.emit(True)

        def finish(callback: Callable[[Any], object], outcome: object) -> None:
            self.cancel()
            callback(outcome)

        def run() -> None:
            try:
                job.check()
                worker.post(job, partial(finish, done, work(job)))
            except Cancelled:
                pass
            except Exception as error:
                handler = failed if failed and isinstance(error, InputError) else _unexpected
                worker.post(job, partial(finish, handler, error))

        worker.submit(job, run)

    def cancel(self) -> None:
        if self._jobs:
            _cancel_all(self._jobs)
            self.busy_changed.emit(False)


class _Worker(QObject):
    _posted = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self._pool = ThreadPoolExecutor(1, "background")
        self._unfinished: set[Job] = set()
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        app = QCoreApplication.instance()
        if app:
            app.aboutToQuit.connect(self._stop)

    def submit(self, job: Job, run: Callable[[], None]) -> None:
        self._unfinished.add(job)
        self._pool.submit(run).add_done_callback(lambda _: self._unfinished.discard(job))

    def post(self, job: Job, call: Callable[[], object]) -> None:
        self._posted.emit(job, call)

    def _deliver(self, job: Job, call: Callable[[], object]) -> None:
        if not job.cancelled:
            call()

    def _stop(self) -> None:
        _cancel_all(list(self._unfinished))


@cache
def _worker(lane: str) -> _Worker:
    return _Worker()


def _cancel_all(jobs: list[Job], *_: object) -> None:
    while jobs:
        jobs.pop().cancel()


def _unexpected(error: BaseException) -> None:
    sys.excepthook(type(error), error, error.__traceback__)

"""Runs slow, independent pieces of work on every core."""

import multiprocessing
import os
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from multiprocessing.synchronize import Event
from typing import TypeVar

from .results import Progress, part_of, unwatched

Item = TypeVar("Item")
Result = TypeVar("Result")

WORTH_SPAWNING = 2.0  # seconds of work still to do; a process takes most of a second to start
MAX_PROCESSES = 6  # each may need most of a gigabyte

_stop: list[Event] = []  # in a worker, what its parent sets to cancel it


class _Stopped(Exception):
    pass


def _enlist(stop: Event) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on
    _stop.append(stop)


def _check(done: float) -> None:
    parent = multiprocessing.parent_process()
    if parent and not parent.is_alive():
        os._exit(1)
    if _stop[0].is_set():
        raise _Stopped


def in_parallel(
    work: Callable[[Item, Progress], Result], items: Sequence[Item], progress: Progress = unwatched
) -> Iterator[tuple[int, Result]]:
    """Each item's index and result, as it is ready. `work` and the items must pickle."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    processes = 1 if multiprocessing.parent_process() else min(cores, MAX_PROCESSES)
    began = time.monotonic()
    for at, item in enumerate(items):
        spent, to_do = time.monotonic() - began, len(items) - at
        if at and min(processes, to_do) > 1 and spent > 0.2 and spent / at * to_do > WORTH_SPAWNING:
            yield from _spawned(work, items, at, min(processes, to_do), progress)
            return
        yield at, work(item, part_of(progress, at, len(items)))
        progress((at + 1) / len(items))


def _spawned(
    work: Callable[[Item, Progress], Result],
    items: Sequence[Item],
    first: int,
    processes: int,
    progress: Progress,
) -> Iterator[tuple[int, Result]]:
    context = multiprocessing.get_context("spawn")  # a fork would copy Qt's threads' locks
    stop = context.Event()
    pool = ProcessPoolExecutor(processes, context, _enlist, (stop,))
    try:
        pending = {pool.submit(work, items[at], _check): at for at in range(first, len(items))}
        while pending:
            for future in wait(pending, 0.1, FIRST_COMPLETED).done:
                yield pending.pop(future), future.result()
            progress(1 - len(pending) / len(items))
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)

"""Runs slow, independent pieces of work on every core."""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from ctypes import c_bool
from typing import TypeVar

from armybuilder.combat.model.results import Progress, part_of, unwatched
from armybuilder.rules import InputError

Item = TypeVar("Item")
Result = TypeVar("Result")

WORTH_SPAWNING = 2.0  # seconds of work still to do; a process takes most of a second to start
MAX_PROCESSES = 6  # each may need most of a gigabyte

_stop: list[c_bool] = []  # in a worker, what its parent sets to cancel it


class _Stopped(Exception):
    pass


def _enlist(stop: c_bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on
    _stop.append(stop)


def _check(done: float) -> None:
    parent = multiprocessing.parent_process()
    if parent and not parent.is_alive():
        os._exit(1)
    if _stop[0].value:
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
    stop = context.RawValue(c_bool)  # with no lock, which a worker might be killed while holding
    pool = ProcessPoolExecutor(processes, context, _enlist, (stop,))
    try:
        with _interrupts_held():
            pending = {pool.submit(work, items[at], _check): at for at in range(first, len(items))}
        while pending:
            for future in wait(pending, 0.1, FIRST_COMPLETED).done:
                yield pending.pop(future), future.result()
            progress(1 - len(pending) / len(items))
    except BrokenProcessPool:
        raise InputError(
            "A process that was doing part of the work was stopped, perhaps for lack of memory. "
            "Close other programs, and try again."
        ) from None
    finally:
        stop.value = True
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers started in here are deaf to Ctrl+C even while they load, before `_enlist` runs."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)

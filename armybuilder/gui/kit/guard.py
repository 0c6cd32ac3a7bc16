"""Keeps an unexpected error in one of Qt's virtual methods from ending the process."""

import functools
from collections.abc import Callable
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def guarded(method: Callable[P, T]) -> Callable[P, T]:
    """For an override that does real work, and that Qt may call from inside another call to Qt.

    There PySide crashes on an exception that Python 3.11 has not yet made an object of. Catching makes one.
    """

    @functools.wraps(method)
    def call(*arguments: P.args, **keywords: P.kwargs) -> T:
        try:
            return method(*arguments, **keywords)
        except Exception:
            raise

    return call

"""The window. Only this package imports Qt."""

from collections.abc import Sequence
from pathlib import Path


def launch(lists: Sequence[Path], catalogs: Sequence[Path]) -> int:
    raise NotImplementedError

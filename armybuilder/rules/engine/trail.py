"""What one unit's values rest on, outside the unit. See `reuse.py`."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from armybuilder.rules.model.measures import Field, Query
from armybuilder.rules.words import Value

N = TypeVar("N")


class Trail(Generic[N]):
    """The questions that a unit's rules have put to the army and its forces, with their answers.

    It is `lost` once they look outside the unit in any other way, such as at other units one by one.
    """

    __slots__ = ("answers", "kept", "lost")

    def __init__(self) -> None:
        self.answers: dict[tuple[N, Field | Query], Value] = {}
        self.lost = False
        self.kept: dict[Callable[[N], Any], Any] = {}  # see `Branch.keep`

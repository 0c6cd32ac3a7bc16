"""Fields of a frozen dataclass that are worked out when first asked for, unless they are given."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cache, cached_property
from typing import Any


def lazy(read: Callable[[Any], object]) -> Any:
    """The default of a field of a `LazyFields`, where `read(self)` gives its value."""
    return cached_property(read)


@dataclass(frozen=True, eq=False, repr=False)
class LazyFields:
    """A dataclass that may have `lazy` defaults. `dataclasses.replace` works on it as on any other."""

    def __post_init__(self) -> None:
        # `__init__` has stored each default on the instance, where it would hide the class's property.
        cls: type = type(self)
        for name in _lazy_names(cls):
            if isinstance(getattr(self, name), cached_property):
                object.__delattr__(self, name)


@cache
def _lazy_names(cls: type) -> list[str]:
    return [field.name for field in fields(cls) if isinstance(field.default, cached_property)]

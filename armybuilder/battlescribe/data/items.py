"""An element of the data, seen together with the link that placed it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache

from lxml.etree import _Element as Element

from armybuilder.rules.words import Number, tidy


@lru_cache(maxsize=1024)
def _local(tag: str) -> str:
    return tag.rpartition("}")[2]


def kind_of(element: Element) -> str:
    """Its tag without the namespace, which differs between the three kinds of file."""
    return _local(str(element.tag))


def flag(element: Element, name: str, default: bool = False) -> bool:
    value = element.get(name)
    return default if value is None else value in ("true", "1")


@lru_cache(maxsize=1024, typed=True)  # the data says the same few numbers over and over
def to_number(text: str | None, default: Number = 0) -> Number:
    try:
        number = float(text or "")
    except ValueError:
        return default
    return tidy(number) if math.isfinite(number) else default


class Item:
    """Name and type are the target's. What either holds counts, the target's first."""

    def __init__(self, target: Element, link: Element | None = None) -> None:
        self.target, self.link = target, link
        self.id = target.get("id", "")
        self.layers = (target,) if link is None else (target, link)
        self._holders: dict[str, list[Element]] = {}  # its parts, by their kinds
        for layer in self.layers:
            for holder in layer[:]:
                self._holders.setdefault(kind_of(holder), []).append(holder)

    @property
    def name(self) -> str:
        return self.target.get("name", "").strip()

    @property
    def route(self) -> str:
        """Its part of a composite id."""
        return self.id if self.link is None else f"{self.link.get('id', '')}::{self.id}"

    @property
    def ids(self) -> list[str]:
        return [layer.get("id", "") for layer in self.layers]

    def get(self, name: str) -> str:
        """An attribute, which the link may replace."""
        return (self.link is not None and self.link.get(name)) or self.target.get(name) or ""

    def flag(self, name: str) -> bool:
        return flag(self.target, name) or (self.link is not None and flag(self.link, name))

    def text(self, part: str) -> str:
        return next((holder.text or "" for holder in self._holders.get(part, ())), "")

    def all(self, *holders: str) -> Sequence[Element]:
        """The elements in its lists of those names, such as "constraints"."""
        found: list[Element] = []
        for name in holders:
            for holder in self._holders.get(name, ()):
                found += holder[:]  # far quicker than lxml's iterator
        return found

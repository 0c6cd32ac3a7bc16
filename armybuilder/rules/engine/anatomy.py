"""A unit as a tree of what describes it, in a game that describes its models and weapons by profiles."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from armybuilder.rules.model.entry import Entry, Profile

from .formats import FormatEntry
from .muster import MODEL, options_had
from .node import Node


@dataclass(frozen=True, eq=False)
class Part:
    """A unit, a model or an option, after its modifiers."""

    name: str
    count: int  # for each of what it is part of
    is_model: bool
    description: Sequence[Profile | Entry]
    keywords: Sequence[str]
    parts: Sequence[Part]
    node: Node

    @classmethod
    def of(cls, node: Node) -> Part:
        """With all that is under the node."""
        entry = node.entry
        description: Sequence[Profile | Entry] = ()
        keywords: Sequence[str] = ()
        if isinstance(entry, FormatEntry):
            description, keywords = list(entry.describe(node)), entry.category_names(node)
        parts = [cls.of(child) for child in options_had(node)]
        return cls(entry.name, node.count, MODEL in entry.tags, description, keywords, parts, node)

    def walk(self) -> Iterator[Part]:
        """Itself and all under it, parents first."""
        yield self
        for part in self.parts:
            yield from part.walk()

"""The entries of a file format that needs more than plain data.

Its measures, scopes and reaches are declared in node.py, since a node calls them.
"""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence

from armybuilder.rules.model.entry import Entry, Profile

from .node import Node


class FormatEntry(Entry):
    """An entry whose defaults and description depend on where it stands in the army."""

    @abstractmethod
    def outfit(self, node: Node) -> Mapping[str, int]:
        """The options that a new one is given, and how many of each."""

    @abstractmethod
    def describe(self, node: Node) -> Iterable[Profile | Entry]:
        """Its profiles and abilities, which are only text."""

    @abstractmethod
    def keywords(self, node: Node) -> Sequence[str]:
        """Those of its tags that are for players to read."""

    @abstractmethod
    def may_join(self, node: Node) -> Sequence[Node]:
        """The units that its own rules let it be attached to."""

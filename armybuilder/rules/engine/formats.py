"""The entries of a file format that needs more than plain data.

Its measures and reaches are declared in node.py and its scopes in branch.py, since a node calls them.
"""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence

from armybuilder.rules.model.effects import Limit
from armybuilder.rules.model.entry import Entry, Profile

from .node import Node


class FormatEntry(Entry):
    """An entry whose defaults and description depend on where it stands in the army."""

    @abstractmethod
    def outfit(self, node: Node, settled: Collection[str]) -> Mapping[str, int]:
        """The defaults that it lacks, and how many more of each, leaving out the options in `settled`."""

    @abstractmethod
    def describe(self, node: Node) -> Iterable[Profile | Entry]:
        """Its profiles and abilities, which are only text."""

    @abstractmethod
    def keywords(self, node: Node) -> Sequence[str]:
        """Those of its tags that are for players to read."""

    @abstractmethod
    def category_names(self, node: Node) -> Sequence[str]:
        """Its keywords, with the hidden ones and the one that is its slot."""

    @abstractmethod
    def may_join(self, node: Node) -> Sequence[Node]:
        """The units that its own rules let it be attached to."""

    @abstractmethod
    def objections(self, node: Node) -> Iterable[Limit]:
        """Further limits, which count only once it is in the army, and are too slow to read until then."""

    def ruled_out_by(self, node: Node) -> Sequence[Node]:
        """The selections that rule it out by being in the army, as far as they can be told."""
        return ()

    @property
    def default_members(self) -> Sequence[str]:
        """Of a group, the ids of the members that it starts with: the first of them that is on offer."""
        return ()

"""What a modifier's `affects` means: which nodes it changes, and which part of them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from armybuilder.rules.engine.node import FormatReach, Node
from armybuilder.rules.model.measures import FORCE, Extent, Field

from .index import Index
from .queries import ANY, is_force

_STEPS = ("self", "entries", "forces", "recursive", "group", "associations")
_PARTS = {
    "profiles": "profile",
    "rules": "rule",
    "categories": "categoryEntry",
    "costs": "cost",
    "constraints": "constraint",
}


@dataclass(frozen=True, slots=True)
class Affected(FormatReach):
    """The nodes in its scope that a path such as “self.entries.recursive.ID” means."""

    itself: bool
    entries: bool
    forces: bool
    deep: bool  # with `entries` or `forces`, all that is under them too
    labels: tuple[str, ...]  # which a node must all bear
    group: bool  # it also starts from each unit that fights together with its scope
    partners: bool  # it starts from those attached to its scope instead
    part: str  # the kind of element that it changes in each node; empty for the node itself
    which: str  # a profile type's name, or the part's own id; empty for all

    @classmethod
    def read(cls, index: Index, path: str) -> Affected:
        """From the value of a modifier's `affects`."""
        words, part, which = path.split("."), "", ""
        for at, word in enumerate(words):
            if word in _PARTS:
                words, part, which = words[:at], _PARTS[word], ".".join(words[at + 1 :])
                break
        labels = [word for word in words if word and word != ANY and word not in _STEPS]
        if part and labels and index.kind_of(labels[-1]) == part:
            which = labels.pop()
        return cls(
            itself="self" in words or not ("entries" in words or "forces" in words),
            entries="entries" in words,
            forces="forces" in words,
            deep="recursive" in words,
            labels=tuple(labels),
            group="group" in words,
            partners="associations" in words,
            part=part,
            which=which,
        )

    def scopes(self, scope: Node) -> Sequence[Node]:
        if self.partners:
            return scope.partners(whole_group=self.group)
        return [scope, *scope.partners(whole_group=True)] if self.group else [scope]

    def reaches(self, scope: Node, node: Node) -> bool:
        return self._is_near(scope, node) and all(map(node.bears, self.labels))

    def _is_near(self, scope: Node, node: Node) -> bool:
        if node is scope:
            return self.itself
        if not self.deep and node.parent is not scope:
            return False
        if is_force(node):
            return self.forces
        if not self.entries:
            return False
        if self.forces or scope.unit:
            return True
        force = node.find(FORCE)
        return force is scope or (force is not None and force.parent is node.context.root is scope)

    def extent(self, owner: Node, scope: Node) -> Extent:
        return Extent.ROSTER if self.group or self.partners else owner.distance(scope)


def part_field(part: str, which: str, field: str) -> Field:
    """A field of a node's profiles, rules, categories or constraints, for modifiers from afar."""
    return Field(part, f"{which}/{field}")

"""Associations: what a selection may, or must, be tied to.

A tie within one unit, such as an icon's to its bearer, changes nothing and is taken as made. One between
units is the player's to make, and is the leader's `joins`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from armybuilder.battlescribe.data.items import Item, to_number
from armybuilder.rules.engine.node import FormatMeasure, Node
from armybuilder.rules.model.effects import Limit
from armybuilder.rules.model.measures import Extent
from armybuilder.rules.words import Number

from .conditions import Conditions
from .index import Index, UnknownWordError
from .predicates import AllOf, asked_by
from .queries import ANY, Tally

ASSOCIATION_LISTS = ("associations", "associationLinks")


@dataclass(frozen=True, slots=True)
class Association:
    """One kind of tie that a selection can make."""

    id: str
    name: str
    among: Tally
    test: FormatMeasure  # which a target must pass
    least: Number
    most: Number

    def targets(self, node: Node) -> list[Node]:
        """The selections that a node could be tied to."""
        scope = node.find(self.among.scope)
        if scope is None or self.most == 0:
            return []
        test = asked_by(self.test, node)
        outward = self.is_outward(node)
        candidates = list(self.among.found(scope))
        if not outward and scope.bears(self.among.label):  # a model may carry its own icon
            candidates.append(scope)
        return [
            other
            for other in candidates
            if other is not node and not (outward and other.unit is node.unit) and test.at(other)
        ]

    def is_outward(self, node: Node) -> bool:
        """Whether it ties a node to another unit."""
        scope = node.find(self.among.scope)
        return scope is not None and scope.unit is None

    def limits(self) -> Iterator[Limit]:
        """What its minimum asks for. Whether a leader may join its unit is a question of all of them."""
        if self.least > 0:
            facts = (("name", self.name),)
            yield Limit(
                f"{self.id}/targets",
                "min",
                TargetCount(self),
                self.least,
                statement="{unit} has nothing to attach to for “{name}”.",
                remedy="Add what it needs, or remove it.",
                facts=facts,
            )
            yield Limit(
                f"{self.id}/attached",
                "max",
                Unattached(self),
                0,
                severity="warning",
                statement="{unit} must be attached to a unit for “{name}”.",
                remedy="Choose the unit that it joins.",
                facts=facts,
            )


@dataclass(frozen=True, slots=True)
class TargetCount(FormatMeasure):
    """How many selections an association could tie a node to."""

    association: Association

    def at(self, node: Node) -> Number:
        if node.find(self.association.among.scope) is None:  # it is meant for another user of a shared entry
            return self.association.least
        return sum(target.number for target in self.association.targets(node))

    def extent(self, node: Node) -> Extent:
        return Extent.ROSTER


@dataclass(frozen=True, slots=True)
class Unattached(FormatMeasure):
    """Whether a node's unit could join another by an association, and has not."""

    association: Association

    def at(self, node: Node) -> bool:
        if node.unit in node.context.bodyguards or not self.association.is_outward(node):
            return False
        return bool(self.association.targets(node))

    def extent(self, node: Node) -> Extent:
        return Extent.ROSTER


def read_associations(index: Index, holder: Item) -> tuple[Sequence[Association], Sequence[str]]:
    """Those of an entry, and the words for which any were left out."""
    associations, unknown = [], []
    for item in index.items(holder.all(*ASSOCIATION_LISTS)):
        conditions = Conditions(index)
        try:
            among = conditions.tally(item.target, item.get("childId") or ANY)
            test = AllOf(conditions.tests(item))
        except UnknownWordError as error:
            unknown.append(str(error))
            continue
        name = holder.name if item.name in ("", "New Association") else item.name
        least, most = to_number(item.get("min")), to_number(item.get("max"), -1)
        associations.append(Association(item.id, name, among, test, least=least, most=most))
    return associations, unknown

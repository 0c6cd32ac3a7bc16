"""The data's own words for a problem, with their placeholders."""

import re
from dataclasses import dataclass, replace

from armybuilder.rules.engine.node import FormatMeasure, Node
from armybuilder.rules.model.effects import Limit
from armybuilder.rules.model.measures import Amount, Extent, Scope

from .index import Index
from .queries import scope_of

_ENGINES = {"current": "{have}", "total": "{bound}", "value": "{bound}", "difference": "{gap}"}


@dataclass(frozen=True, slots=True)
class NameAt(FormatMeasure):
    """What the node at a scope is called."""

    scope: Scope

    def at(self, node: Node) -> str:
        return (node.find(self.scope) or node.unit or node).name

    def extent(self, node: Node) -> Extent:
        return node.distance(node.find(self.scope))


@dataclass(frozen=True, slots=True)
class GroupName(FormatMeasure):
    """What the innermost group that a node is in is called."""

    def at(self, node: Node) -> str:
        groups = node.place.groups
        return groups[-1].name if groups and node.entry.kind != "group" else node.entry.name

    def extent(self, node: Node) -> Extent:
        return Extent.UNIT


def worded(limit: Limit, text: str, index: Index, owner: str, given: dict[str, Amount]) -> Limit:
    """The limit with a message of the data's. `given` has the placeholders that only it can fill."""
    known = {"this": owner, "self": owner, "of": owner, "group": GroupName(), **given}
    facts: dict[str, Amount] = {}

    def translate(found: re.Match[str]) -> str:
        word = found[1]
        scope = scope_of(word)
        if word in known:
            fact = known[word]
        elif word in _ENGINES:
            return _ENGINES[word]
        elif scope:
            fact = NameAt(scope)
        else:
            fact = index.name_of(word) or found[0]
        key = f"fact{len(facts)}"
        facts[key] = fact
        return f"{{{key}}}"

    statement = re.sub(r"\{([^{}]+)\}", translate, text.replace("**", ""))
    return replace(limit, statement=statement, facts=tuple(facts.items()))

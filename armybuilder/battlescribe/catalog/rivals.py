"""Finds the selections that rule another out: those that the conditions which hide it have counted."""

from collections.abc import Iterator

from armybuilder.battlescribe.rules.amounts import Gate, PassingCount
from armybuilder.battlescribe.rules.predicates import COMPARISONS, AllOf, AnyOf, Compares, Negated, SomeOf
from armybuilder.battlescribe.rules.queries import Tally
from armybuilder.rules.engine.menu import groups_of
from armybuilder.rules.engine.node import Node
from armybuilder.rules.model.measures import COUNT, HIDDEN, Amount


def rivals_of(node: Node) -> list[Node]:
    """Empty if it is hidden only for the lack of something, or for what it is."""
    found = (
        rival
        for bearer in (node, *groups_of(node))
        if bearer.value(HIDDEN)
        for effect in bearer.entry.own_effects.get(HIDDEN, ())
        # A rule that hides it is to blame for holding, and one that would show it for failing.
        for rival in _causes(effect.times, bearer, outcome=bool(bearer.read(effect.amount)))
    )
    return [rival for rival in dict.fromkeys(found) if rival.unit and not node.within(rival)]


def _causes(test: Amount, node: Node, outcome: bool) -> Iterator[Node]:
    """What brings a test to this outcome by being there."""
    if bool(node.read(test)) != outcome:
        return
    if isinstance(test, Negated):
        yield from _causes(test.test, node, not outcome)
    elif isinstance(test, Gate | AllOf | AnyOf | SomeOf):
        for part in test.tests:
            yield from _causes(part, node, outcome)
    elif isinstance(test, Compares) and COMPARISONS[test.type](0, node.read_number(test.value)) != outcome:
        yield from _counted_by(test.measure, node)


def _counted_by(measure: Amount, node: Node) -> Iterator[Node]:
    if isinstance(measure, PassingCount):
        yield from (each for each in _counted_by(measure.among, node) if measure.test.at(each))
    elif isinstance(measure, Tally) and measure.field == COUNT and (scope := node.find(measure.scope)):
        yield from measure.found(scope)

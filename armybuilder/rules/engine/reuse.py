"""After an edit, hands on what is known of the units whose answers cannot have changed.

A unit's values follow from three things: its own selection, the list's `_surroundings`, and what its rules
read from outside it. Every way out of a unit leaves a mark on its `Trail`:

- `Node.value` and `Node.sum` note what a force or the army was asked, and what it answered.
- Every way to another unit loses the trail: a force's `children` and `matches`, the context's `nodes` and
  `bodyguards`, and an effect that another unit owns.

So a unit with a whole trail is as it was if the same questions still get the same answers. A new kind of rule
needs no word here, as long as it reads the army through its node.
"""

from functools import cache

from armybuilder.rules.model.army import Army
from armybuilder.rules.model.game import Game
from armybuilder.rules.model.measures import Field, Query
from armybuilder.rules.words import Value

from .node import Node
from .tree import Tree


def tree_after(before: Tree, game: Game, army: Army) -> Tree:
    """An army's tree, knowing all that still holds of `before`, which is left as it is."""
    tree = Tree(game, army)
    if not before.context.is_orderly or _surroundings(before) != _surroundings(tree):
        return tree
    _hand_on(before, tree)
    # An old question may have run into a fault or a circle that this army would not have met.
    return tree if tree.context.is_orderly else Tree(game, army)


def _surroundings(tree: Tree) -> tuple[object, ...]:
    """All that a unit can know of its list without asking."""
    army, context = tree.army, tree.context
    header = id(tree.game), tree.faction, army.limits, army.settings, army.forces
    return *header, context.changing_tags, context.far_effects


def _hand_on(before: Tree, tree: Tree) -> None:
    @cache
    def counterpart(old: Node) -> Node:
        """Of the army, a force, or a ghost in one."""
        if old.parent is None:
            return tree.root
        if old.selection:
            return tree.forces[-old.selection.id]
        return counterpart(old.parent).ghost(old.place)

    @cache
    def answer(old: Node, question: Field | Query) -> Value:
        node = counterpart(old)
        return node.sum(question) if isinstance(question, Query) else node.value(question)

    for old, new in _unedited(before, tree):
        assert old.trail and new.trail
        asked = old.trail.answers.items()
        if all(answer(node, question) == was for (node, question), was in asked):
            new.trail.answers.update({(counterpart(node), question): was for (node, question), was in asked})
            new.trail.kept.update(old.trail.kept)
            parts = zip(before.nodes[old.start : old.stop], tree.nodes[new.start : new.stop], strict=True)
            for old_part, part in parts:
                part.memo.update(old_part.memo)
                part.passed = old_part.passed


def _unedited(before: Tree, tree: Tree) -> list[tuple[Node, Node]]:
    """Each unit with a whole trail, as it was and as it is.

    Those that asked least come first, since the questions of the others may need their values.
    """
    olds = {id(unit.selection): unit for unit in before.units if unit.trail and not unit.trail.lost}
    pairs = [
        (old, new)
        for new in tree.units
        if (old := olds.get(id(new.selection)))
        and (old in before.context.attached) == (new in tree.context.attached)
    ]
    return sorted(pairs, key=lambda pair: len(pair[0].trail.answers) if pair[0].trail else 0)

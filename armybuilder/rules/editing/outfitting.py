"""Gives selections what they start with, in a game where that depends on the army around them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from armybuilder.rules.engine.formats import FormatEntry
from armybuilder.rules.engine.tree import Tree
from armybuilder.rules.model.army import Army, Selection
from armybuilder.rules.model.entry import Entry
from armybuilder.rules.model.game import Game

from .defaults import in_catalog_order, new_selection

MAX_COPIES = 200  # of one option under one parent, where each is a selection of its own
MAX_OUTFIT = 2000  # selections given at once; a catalog can make an option need itself


def taken(entry: Entry, count: int) -> list[Selection]:
    """So many of an entry: as one selection, or as one each where they can differ."""
    if entry.copied or entry.kind == "unit":
        return [new_selection(entry) for _ in range(min(count, MAX_COPIES))]
    return [new_selection(entry, count)] if count > 0 else []


def outfit(game: Game, army: Army, fresh: set[int]) -> Army:
    """Give new selections and forces their options a level at a time, as each level can change the next."""
    given = 0
    while fresh and given < MAX_OUTFIT:
        asking, fresh = fresh, set()
        for node in Tree(game, army).nodes:
            entry = node.entry
            if not (node.selection and node.selection.id in asking and isinstance(entry, FormatEntry)):
                continue
            added = [s for id, n in entry.outfit(node).items() for s in taken(entry.choices[id], n)]
            if added and node.unit:
                children = {node.selection.id: in_catalog_order(entry, added)}
                army = replace(army, units=_with_children(army.units, children))
            elif added:
                units = (replace(unit, force=-node.selection.id) for unit in added)
                army = replace(army, units=(*army.units, *units))
            fresh |= {selection.id for selection in added if entry.choices[selection.entry].choices}
            given += len(added)
            if given >= MAX_OUTFIT:
                break
    return army


def _with_children(
    selections: Sequence[Selection], children: Mapping[int, Sequence[Selection]]
) -> tuple[Selection, ...]:
    return tuple(
        replace(each, children=_with_children(children.get(each.id, each.children), children))
        for each in selections
    )

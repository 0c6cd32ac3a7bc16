"""Of several entries with one name, finds the one that a text means. That depends on the army around it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from armybuilder.rules import Entry, Selection
from armybuilder.rules.editing.defaults import in_catalog_order
from armybuilder.rules.engine.node import Node
from armybuilder.rules.export_lines import UPGRADE

from .names import key
from .outline import ListedUnit


def unit_meant(unit: Node, listed: ListedUnit) -> Entry:
    """The one that a rule gives the listed name, then one in the listed slot, then one that is on offer."""

    others = _other_units(unit)
    return min((unit, *others), key=lambda node: _misfit(node, listed)).entry if others else unit.entry


def rival_units(unit: Node, listed: ListedUnit) -> list[Entry]:
    """The others with its name that suit its heading and its army as well as it does."""
    return [other.entry for other in _other_units(unit) if _misfit(other, listed) <= _misfit(unit, listed)]


def _other_units(unit: Node) -> list[Node]:
    return [other for other in _namesakes(unit) if (UPGRADE in other.labels) == (UPGRADE in unit.labels)]


def _misfit(unit: Node, listed: ListedUnit) -> tuple[bool, bool, bool]:
    is_named = key(listed.item.name) in (key(unit.entry.name), key(unit.title))
    is_in_slot = unit.slot and key(unit.slot.name) == key(listed.heading)
    return not is_named, not is_in_slot, unit.hidden


def with_shown_options(node: Node) -> Selection:
    """Its selection, with each hidden option exchanged for a namesake that is on offer and holds the same."""
    assert node.selection
    children = []
    for child in node.children:
        selection = with_shown_options(child)
        shown = (other for other in _namesakes(child) if not other.hidden) if child.hidden else ()
        moved = (_as(other.entry, child.entry, selection) for other in shown)
        children.append(next(filter(None, moved), selection))
    return replace(node.selection, children=in_catalog_order(node.entry, children))


def _namesakes(node: Node) -> Iterator[Node]:
    assert node.parent
    entry = node.parent.entry
    for id, other in entry.choices.items():
        if other.name == node.entry.name and other is not node.entry:
            yield node.parent.ghost(entry.places[id])


def _as(new: Entry, old: Entry, selection: Selection) -> Selection | None:
    """A selection of one entry as one of another, if that has options of the same names."""
    offered = {option.name: option for option in reversed(list(new.choices.values()))}
    children: Sequence[Selection] = ()
    for child in selection.children:
        was = old.choices.get(child.entry)
        moved = _as(offered[was.name], was, child) if was and was.name in offered else None
        if moved is None:
            return None
        children = (*children, moved)
    return replace(selection, entry=new.id, children=in_catalog_order(new, children))

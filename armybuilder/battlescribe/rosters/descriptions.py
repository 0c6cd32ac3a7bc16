"""The profiles, rules and categories that a roster stores with a selection, and their ids."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from armybuilder.battlescribe.catalog.data_entry import DataEntry
from armybuilder.rules import Entry, Profile, Unit, Value
from armybuilder.rules.engine.node import Node
from armybuilder.rules.model.measures import SLOT


class Type(NamedTuple):
    """Of a profile, or of one of its columns."""

    id: str
    name: str


class SavedDescription(NamedTuple):
    """A profile or, with no type, a rule."""

    id: str
    name: str
    text: str = ""
    type: Type | None = None
    values: tuple[tuple[Type, str], ...] = ()


def parts_of(node: Node) -> Iterator[SavedDescription]:
    """What describes a selection or a force, as it stands in its army."""
    if isinstance(node.entry, DataEntry):
        yield from _from_data(node, node.entry)
    elif node is node.unit:
        yield from _from_catalog(Unit(node))
    else:
        yield from _rule(node.entry, node.entry.name)


def categories_of(node: Node) -> Iterator[tuple[str, str, bool]]:
    """Each one's id and name, and whether it is the selection's primary one."""
    entry, slot = node.entry, node.slot
    if isinstance(entry, DataEntry):
        for category in entry.categories(node):
            yield category.item.id, category.name(node), category.item.id == node.value(SLOT)
    elif slot:
        yield slot.id, slot.name, True


def _from_data(node: Node, entry: DataEntry) -> Iterator[SavedDescription]:
    for description in entry.shown(node):
        item, part = description.item, description.at(node)
        if not isinstance(part, Profile):
            yield SavedDescription(item.route, part.name, text=part.text)
            continue
        ids = [cell.get("typeId") or cell.get("characteristicTypeId") for cell in item.all("characteristics")]
        columns = zip(ids, part.values, strict=True)
        values = tuple((Type(id or name, name), text) for id, (name, text) in columns)
        type_id = item.target.get("typeId") or item.get("profileTypeId") or part.kind
        yield SavedDescription(item.route, part.name, type=Type(type_id, part.kind), values=values)


def _from_catalog(unit: Unit) -> Iterator[SavedDescription]:
    def profile(entry: Entry, name: str, stats: Mapping[str, Value]) -> Iterator[SavedDescription]:
        known = unit.game.stats
        values = tuple((Type(id, known[id].name), known[id].show(value)) for id, value in stats.items())
        if values:
            yield SavedDescription(entry.id, name, type=Type(entry.kind, entry.kind.title()), values=values)

    yield from profile(unit.entry, unit.kind, unit.stats)
    yield from _rule(unit.entry, unit.entry.name)
    for trait in unit.traits.values():
        yield from profile(trait.entry, trait.label, trait.stats)
        yield from _rule(trait.entry, trait.label)


def _rule(entry: Entry, name: str) -> Iterator[SavedDescription]:
    if entry.kind == "ability" or entry.text or entry.reminder:
        yield SavedDescription(entry.id, name, text=entry.text or entry.reminder)

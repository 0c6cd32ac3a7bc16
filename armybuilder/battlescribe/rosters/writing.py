"""Writes an army as a roster that is valid against BSData's schema for format 2.03.

That schema fixes the order of an element's lists, and knows neither attached leaders nor settings.
A leader is therefore given a rule that names its unit, and a setting is one of the roster's tags.
"""

import io
import re
import zipfile
from collections.abc import Iterable, Mapping
from decimal import Decimal

from lxml import etree
from lxml.etree import _Element as Element

from armybuilder.battlescribe.catalog.data_entry import DataEntry
from armybuilder.rules import Army, Game
from armybuilder.rules.engine.node import Node
from armybuilder.rules.engine.tree import Tree
from armybuilder.rules.model.measures import Field
from armybuilder.rules.words import Number, id_in, tidy

from .descriptions import SavedDescription, categories_of, parts_of
from .reading import JOINS, SETTING

NAMESPACE = "http://www.battlescribe.net/schema/rosterSchema"
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_roster(game: Game, army: Army, priced: bool = True, remarks: Iterable[str] = ()) -> str:
    """The text of a .ros file. Each of the `remarks`, such as that it is not legal, becomes a tag."""
    root = _Writer(game, army, priced).roster()
    for at, remark in enumerate(remarks):
        _add(_list(root, "tags"), "tag", id=f"remark-{at}", name=remark)
    declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
    return declaration + etree.tostring(root, encoding="unicode", pretty_print=True)


def zip_roster(text: str) -> bytes:
    """A .rosz file, from the text of a .ros. The same text always gives the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(zipfile.ZipInfo("roster.ros"), text, zipfile.ZIP_DEFLATED)
    return data.getvalue()


class _Writer:
    def __init__(self, game: Game, army: Army, priced: bool) -> None:
        self.game, self.army, self.priced = game, army, priced
        self.tree = Tree(game, army)
        self.units = {node.selection.id: node for node in self.tree.units if node.selection}
        self.system_id, self.type_ids = game.id, {id: id for id in game.currencies}
        kinds = [node.entry for node in self.tree.forces.values()]
        kinds = kinds or [kind for faction in list(game.factions.values())[:1] for kind in faction.forces]
        for kind in kinds:
            if isinstance(kind, DataEntry):
                self.system_id = kind.catalogue.documents[0].root.id
                self.type_ids |= {id: type_id for type_id, id in kind.catalogue.currencies.items()}

    def roster(self) -> Element:
        game, army, top = self.game, self.army, self.tree.root
        root = etree.Element(f"{{{NAMESPACE}}}roster", nsmap={None: NAMESPACE})
        root.set("id", "roster")
        root.set("name", _clean(army.name))
        root.set("battleScribeVersion", "2.03")
        root.set("gameSystemId", self.system_id)
        root.set("gameSystemName", _clean(game.name))
        if game.version.isdecimal():
            root.set("gameSystemRevision", game.version)
        if self.priced:
            self._amounts(root, "cost", {id: top.amount(Field("total", id)) for id in game.currencies})
        limits = {id: self.tree.context.limit(id) for id in game.currencies}
        self._amounts(root, "costLimit", {id: limit for id, limit in limits.items() if limit is not None})
        for force in top.children if game.has_forces else [top]:
            self._force(root, force, "")
        _add_notes(root, army.notes)
        for id, value in army.settings.items():
            _add(_list(root, "tags"), "tag", id=SETTING + id, name=str(value))
        return root

    def _force(self, holder: Element, node: Node, links: str) -> None:
        force = next((f for f in self.army.forces if self.tree.forces[f.key] is node), None)
        faction_id = force.faction if force else self.army.faction or ""
        faction = self.game.factions.get(faction_id)
        element = self._element(_list(holder, "forces"), "force", node, links, force.notes if force else "")
        element.set("catalogueId", _clean(id_in(faction_id) or faction_id))
        element.set("catalogueName", _clean(faction.name if faction else ""))
        if isinstance(node.entry, DataEntry):
            revision = node.entry.catalogue.documents[-1].root.get("revision")
            element.set("catalogueRevision", revision if revision.isdecimal() else "0")
        _describe(element, parts_of(node))
        for child in node.children:
            if child.entry.kind != "force":
                for copy in range(child.count):
                    self._selection(element, child, "", copy)
        for slot in node.entry.slots:
            id = f"{element.get('id')}-{slot.id}"
            _add(_list(element, "categories"), "category", id=id, name=slot.name, entryId=slot.id)
        for child in node.children:
            if child.entry.kind == "force":
                self._force(element, child, _links_of(element))

    def _selection(self, holder: Element, node: Node, links: str, copy: int) -> None:
        """A unit that the list has several of is written once for each `copy`."""
        assert node.selection and node.unit
        element = self._element(_list(holder, "selections"), "selection", node, links, node.selection.notes)
        element.set("id", _id(node, copy))
        number = int(node.number // node.unit.number)
        element.set("number", str(number))
        if isinstance(node.entry, DataEntry):
            type = node.entry.item.target.get("type")
            element.set("type", type if type in ("unit", "model") else "upgrade")
            if node.place.groups:
                element.set("entryGroupId", links + node.place.groups[-1].id)
        else:
            element.set("type", "unit" if node is node.unit else "upgrade")
        _describe(element, [*parts_of(node), *self._attachment(node)])
        for child in node.children:
            self._selection(element, child, _links_of(element), copy)
        if self.priced:
            prices = {id: _own_cost(node, id) * number for id in self.game.currencies}
            self._amounts(element, "cost", {id: price for id, price in prices.items() if price})
        for id, name, primary in categories_of(node):
            category = _add(_list(element, "categories"), "category", id=f"{_id(node, copy)}-{id}", name=name)
            category.set("entryId", id)
            category.set("primary", str(primary).lower())

    def _element(self, holder: Element, tag: str, node: Node, links: str, notes: str) -> Element:
        """What forces and selections have in common. `links` are those that its parents crossed."""
        assert node.selection
        id = node.entry.id if node.offered else id_in(node.entry.id) or node.entry.id
        element = _add(holder, tag, id=_id(node), name=node.title, entryId=links + id)
        if node.selection.name:
            element.set("customName", _clean(node.selection.name))
        _add_notes(element, notes)
        return element

    def _attachment(self, node: Node) -> list[SavedDescription]:
        unit = self.units.get(node.selection.joins) if node.selection else None
        if unit is None:
            return []
        return [
            SavedDescription(JOINS + _id(unit), "Leading", text=f"This leader is attached to {unit.name}.")
        ]

    def _amounts(self, holder: Element, tag: str, amounts: Mapping[str, Number]) -> None:
        for id, amount in amounts.items():
            value = format(Decimal(str(tidy(amount))), "f")  # the schema allows no exponent
            _add(_list(holder, f"{tag}s"), tag, name=id, typeId=self.type_ids[id], value=value)


def _describe(holder: Element, parts: Iterable[SavedDescription]) -> None:
    for part in sorted(dict.fromkeys(parts), key=lambda part: part.type is not None):
        if part.type is None:
            rule = _add(_list(holder, "rules"), "rule", id=part.id, name=part.name, hidden="false")
            _add(rule, "description").text = _clean(part.text)
            continue
        profile = _add(_list(holder, "profiles"), "profile", id=part.id, name=part.name, hidden="false")
        profile.set("typeId", _clean(part.type.id))
        profile.set("typeName", _clean(part.type.name))
        for column, text in part.values:
            cell = _add(
                _list(profile, "characteristics"), "characteristic", name=column.name, typeId=column.id
            )
            cell.text = _clean(text)


def _own_cost(node: Node, currency: str) -> Number:
    """What it adds to its options' costs, which is more than its price where a rule multiplies its total."""
    total = Field("total", currency)
    return tidy(node.amount(total) - sum(child.amount(total) * child.count for child in node.children))


def _id(node: Node, copy: int = 0) -> str:
    return f"{node.start:04x}-{copy:04x}"


def _links_of(element: Element) -> str:
    """The start of its children's composite ids."""
    links, separator, _ = element.get("entryId", "").rpartition("::")
    return links + separator


def _add(holder: Element, tag: str, **attributes: str) -> Element:
    cleaned = {key: _clean(value) for key, value in attributes.items()}
    return etree.SubElement(holder, f"{{{NAMESPACE}}}{tag}", cleaned)


def _list(holder: Element, tag: str) -> Element:
    """The holder's list of that name, which is begun when it is first needed."""
    found = holder.find(f"{{{NAMESPACE}}}{tag}")
    return _add(holder, tag) if found is None else found


def _add_notes(holder: Element, notes: str) -> None:
    if notes:
        _add(holder, "customNotes").text = _clean(notes)


def _clean(text: str) -> str:
    return _NOT_XML.sub(" ", text)

"""All that one faction's forces can see: its catalogue, those that it links to, and the game system."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from lxml.etree import _Element as Element

from armybuilder.battlescribe.data.files import XmlFile
from armybuilder.battlescribe.data.items import Item, flag, kind_of, to_number
from armybuilder.battlescribe.rules.index import Index
from armybuilder.battlescribe.rules.modifiers import Modifiers
from armybuilder.rules import InputError

OPTION_LISTS = ("selectionEntries", "entryLinks", "selectionEntryGroups")
_TARGETS = [
    f"{{*}}{tag}"
    for tag in (
        "selectionEntry", "selectionEntryGroup", "categoryEntry", "forceEntry", "profile", "rule",
        "infoGroup", "profileType", "characteristicType", "costType", "publication",
    )
]  # fmt: skip
_MEMBERS = {
    "selectionEntryGroup": ("selectionEntryGroups", "entryLinks"),
    "infoGroup": ("infoGroups", "infoLinks"),
}
MAX_NESTING = 40  # of groups within groups


class DataFile:
    """One parsed file, which many catalogues may share."""

    def __init__(self, file: XmlFile) -> None:
        self.file, self.root = file, Item(file.parse())
        self.targets = {element.get("id", ""): element for element in self.root.target.iter(*_TARGETS)}
        # Format 2.03 brought in the `import` attribute.
        self.imports_all = "2.00" <= self.root.get("battleScribeVersion") < "2.03"


class Catalogue(Index):
    """`documents` run from the system to the faction's own; those in `imported` offer their root entries."""

    def __init__(
        self,
        documents: Sequence[DataFile],
        imported: Sequence[DataFile],
        currencies: Mapping[str, str],
        gaps: Sequence[str],
    ) -> None:
        targets: dict[str, Element] = {}
        for document in documents:
            targets |= document.targets
        super().__init__(targets, currencies)
        self.id = documents[-1].root.id
        self.gaps = gaps  # what is missing, in sentences
        self.documents, self._imported = documents, imported
        self._modifiers: dict[tuple[object, ...], Modifiers] = {}
        done: set[Element] = set()
        for document in documents:
            for group in document.root.all("sharedSelectionEntryGroups", "sharedInfoGroups"):
                self._refuse_cycles(group, (), done, document)

    def _refuse_cycles(
        self, group: Element, path: tuple[Element, ...], done: set[Element], at: DataFile
    ) -> None:
        if group in path or len(path) > MAX_NESTING:
            names = " → ".join(f"“{outer.get('name', '')}”" for outer in (*path, group)[-4:])
            cause = "leads back to itself" if group in path else f"is nested over {MAX_NESTING} deep"
            raise InputError(f"A group {cause} through its links: {names}.", at.file.path, group.sourceline)
        kind = kind_of(group)
        for member in Item(group).all(*_MEMBERS[kind]):
            target = self.targets.get(member.get("targetId", ""), member)
            if target not in done and kind_of(target) == kind:
                self._refuse_cycles(target, (*path, group), done, at)
        done.add(group)

    def modifiers(self, item: Item, in_group: bool) -> Modifiers:
        """Read once for all the bare links to one target."""
        key = (in_group, item.target, item.link if item.link is not None and len(item.link) else None)
        if key not in self._modifiers:
            self._modifiers[key] = Modifiers(self, item, in_group)
        return self._modifiers[key]

    @cached_property
    def root_items(self) -> Sequence[Item]:
        """What a force can take, by name."""
        system, *_, own = self.documents
        elements = [
            element
            for document in (own, *self._imported, system)
            for element in document.root.all(*OPTION_LISTS)
            if document in (own, system) or flag(element, "import", document.imports_all)
        ]
        roots = {item.route: item for item in self.items(elements)}
        return sorted(roots.values(), key=lambda item: item.name.casefold())

    @cached_property
    def force_items(self) -> Sequence[Item]:
        elements = [e for d in self.documents for e in d.root.all("forceEntries", "forceEntryLinks")]
        return in_order(self.items(elements))

    @cached_property
    def limited_categories(self) -> Sequence[Item]:
        items = (
            Item(e) for document in self.documents for e in document.root.all("categoryEntries") if len(e)
        )
        return list({item.id: item for item in items if item.all("constraints")}.values())


def in_order(items: Iterable[Item]) -> list[Item]:
    """The file's order, unless its author gave another."""
    return sorted(items, key=lambda item: to_number(item.get("sortIndex"), 10**6))

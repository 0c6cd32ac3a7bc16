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

from .descriptions import Description

OPTION_LISTS = ("selectionEntries", "entryLinks", "selectionEntryGroups")
_TARGETS = [
    f"{{*}}{tag}"
    for tag in (
        "selectionEntry", "selectionEntryGroup", "categoryEntry", "forceEntry", "profile", "rule",
        "infoGroup", "profileType", "characteristicType", "costType", "publication", "forceEntryLink",
        "association",
    )
]  # fmt: skip
_INFO = ("{*}profile", "{*}rule", "{*}infoGroup", "{*}infoLink")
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
        self.by_new_recruit = bool(self.root.get("type"))  # BattleScribe's editor never writes it

    @cached_property
    def far_modifiers(self) -> Sequence[Element]:
        """Those that change something other than what they are written on."""
        modifiers = self.root.target.iter("{*}modifier")
        return [modifier for modifier in modifiers if modifier.get("affects") or modifier.get("scope")]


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
        self._members: dict[Item, Sequence[Item]] = {}
        self._sizes: dict[Item, int] = {}
        self._categories: dict[str, Description] = {}
        self.by_new_recruit = documents[-1].by_new_recruit
        far = [modifier for document in documents for modifier in document.far_modifiers]
        self.far_fields = {modifier.get("field", "") for modifier in far}
        # The profiles and rules that have such modifiers, which their holders must pass on.
        self.far_reaching = {owner for modifier in far for owner in modifier.iterancestors(*_INFO)}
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

    def members(self, item: Item) -> Sequence[Item]:
        """The options directly in an entry or a group, in order."""
        if item not in self._members:
            self._members[item] = in_order(self.items(item.all(*OPTION_LISTS)))
        return self._members[item]

    def size(self, item: Item) -> int:
        """How many places an option takes up: its own and, if it is a group, its members'."""
        if kind_of(item.target) != "selectionEntryGroup":
            return 1
        if item not in self._sizes:
            self._sizes[item] = 1 + sum(map(self.size, self.members(item)))
        return self._sizes[item]

    def category(self, id: str) -> Description | None:
        """The category with that id, if it is one."""
        if id not in self._categories and self.kind_of(id) == "categoryEntry":
            self._categories[id] = Description(self, Item(self.targets[id]))
        return self._categories.get(id)

    @cached_property
    def army_rules(self) -> Sequence[Description]:
        """The profiles and rules at the roots of the files, which every force has."""
        system, *_, own = self.documents
        documents = dict.fromkeys((own, *self._imported, system))
        return [part for document in documents for part in Description.within(self, document.root)]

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

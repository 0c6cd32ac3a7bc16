"""All that one faction's forces can see: its catalogue, those that it links to, and the game system."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property

from lxml.etree import _Element as Element

from armybuilder.battlescribe.data.files import XmlFile
from armybuilder.battlescribe.data.items import Item, flag, kind_of, to_number
from armybuilder.battlescribe.rules.modifiers import Modifiers
from armybuilder.battlescribe.rules.queries import Tally
from armybuilder.rules import InputError
from armybuilder.rules.words import show

from .entries import OPTION_LISTS, DataOption, ForceKind, in_order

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
_REASONS = {
    "atLeast": "With at least {} {}", "atMost": "With at most {} {}", "equalTo": "With {} {}",
    "notEqualTo": "Without exactly {} {}", "lessThan": "With fewer than {} {}",
    "greaterThan": "With more than {} {}", "instanceOf": "As {1}", "notInstanceOf": "Not as {1}",
}  # fmt: skip
MAX_NESTING = 40  # of groups within groups


class DataFile:
    """One parsed file, which many catalogues may share."""

    def __init__(self, file: XmlFile) -> None:
        self.file, self.root = file, Item(file.parse())
        self.targets = {element.get("id", ""): element for element in self.root.target.iter(*_TARGETS)}
        self.imports_all = (
            "2.00" <= self.root.get("battleScribeVersion") < "2.03"
        )  # which brought in `import`


class Catalogue:
    """`documents` run from the system to the faction's own; those in `imported` offer their root entries."""

    def __init__(
        self,
        documents: Sequence[DataFile],
        imported: Sequence[DataFile],
        currencies: Mapping[str, str],
        gaps: Sequence[str],
    ) -> None:
        self.id = documents[-1].root.id
        self.currencies = currencies  # ours, by cost type id
        self.gaps = gaps  # what is missing, in sentences
        self.tally = cache(Tally)  # equal questions then share their answers
        self.documents, self._imported = documents, imported
        self._targets: dict[str, Element] = {}
        self._modifiers: dict[tuple[object, ...], Modifiers] = {}
        for document in documents:
            self._targets |= document.targets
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
            target = self._targets.get(member.get("targetId", ""), member)
            if target not in done and kind_of(target) == kind:
                self._refuse_cycles(target, (*path, group), done, at)
        done.add(group)

    def items(self, elements: Iterable[Element]) -> Iterator[Item]:
        """Follows links. One whose target is gone offers nothing, as in BattleScribe."""
        for element in elements:
            id = element.get("targetId")
            if id is None:
                yield Item(element)
            elif (target := self._targets.get(id)) is not None:
                yield Item(target, element)

    def modifiers(self, item: Item, in_group: bool) -> Modifiers:
        """Read once for all the bare links to one target."""
        key = (in_group, item.target, item.link if item.link is not None and len(item.link) else None)
        if key not in self._modifiers:
            self._modifiers[key] = Modifiers(self, item, in_group)
        return self._modifiers[key]

    def name_of(self, id: str) -> str:
        return self._targets[id].get("name", "").strip() if id in self._targets else ""

    def is_word(self, text: str) -> bool:
        """Whether this is meant as a word of the format, rather than the id of something here or gone."""
        return text not in self._targets and bool(re.fullmatch(r"(?=.*[g-z])[a-zA-Z-]+", text))

    def reason(self, modifier: Item) -> str:
        """Why a modifier changes a price, for receipts."""
        for element in modifier.all("repeats", "conditions")[:1]:
            id, value = element.get("childId", ""), to_number(element.get("value"))
            subject = self.name_of(id) or {"any": "selections", "model": "models", "unit": "units"}.get(id)
            every = "For each {1}" if value == 1 else "For every {} {}"
            if subject:
                return _REASONS.get(element.get("type", ""), every).format(show(value), subject)
        return ""

    @cached_property
    def roots(self) -> Sequence[DataOption]:
        system, *_, own = self.documents
        elements = [
            element
            for document in (own, *self._imported, system)
            for element in document.root.all(*OPTION_LISTS)
            if document in (own, system) or flag(element, "import", document.imports_all)
        ]
        roots = {item.route: item for item in self.items(elements)}
        return [
            DataOption(self, item, top=True)
            for item in sorted(roots.values(), key=lambda i: i.name.casefold())
        ]

    @cached_property
    def forces(self) -> Sequence[ForceKind]:
        elements = [e for d in self.documents for e in d.root.all("forceEntries", "forceEntryLinks")]
        return [ForceKind(self, item) for item in in_order(self.items(elements))]

    @cached_property
    def limited_categories(self) -> Sequence[Item]:
        items = (
            Item(e) for document in self.documents for e in document.root.all("categoryEntries") if len(e)
        )
        return list({item.id: item for item in items if item.all("constraints")}.values())

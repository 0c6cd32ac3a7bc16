"""A game system as a `Game`. A faction's files are read when its forces are first asked for."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from armybuilder.battlescribe.data.files import XmlFile
from armybuilder.battlescribe.data.items import flag, to_number
from armybuilder.battlescribe.data.systems import System
from armybuilder.rules import Currency, Entry, Faction, Game, InputError, Topic
from armybuilder.rules.model.lazy import LazyFields, lazy

from .catalogue import Catalogue, DataFile
from .entries import Lineup
from .reference import read_reference


class Shelf:
    """The files of one game system, each parsed at most once."""

    def __init__(self, system: System, file: XmlFile) -> None:
        self.system = system
        self.currencies: dict[str, Currency] = {}  # the game's own, which a catalogue may add to
        self.currency_ids: dict[str, str] = {}
        self._documents: dict[str, DataFile] = {}
        self._lineups: dict[str, Lineup] = {}
        self._lock = threading.Lock()  # the window reads a faction in the background
        self.base = self._read(file)

    def lineup(self, id: str) -> Lineup:
        """What the faction with that id can field. Its files are read the first time."""
        with self._lock:
            if id not in self._lineups:
                own = self._document(id)
                linked = self._linked(own, importing=False)
                documents = [self.base, *reversed(linked), own]
                imported = self._linked(own, importing=True)
                gaps = list(self._gaps(documents))
                self._lineups[id] = Lineup(Catalogue(documents, imported, self.currency_ids, gaps))
            return self._lineups[id]

    def _linked(self, own: DataFile, importing: bool) -> list[DataFile]:
        """Nearest first. Catalogues often link to one another, so each is taken once."""
        found = [own]
        for document in found:
            for link in document.root.all("catalogueLinks"):
                id = link.get("targetId", "")
                wanted = not importing or flag(link, "importRootEntries", document.imports_all)
                if wanted and id in self.system.catalogues and self._document(id) not in found:
                    found.append(self._document(id))
        return found[1:]

    def _gaps(self, documents: Sequence[DataFile]) -> Iterator[str]:
        """A missing catalogue never keeps a list from opening."""
        for document in documents:
            for link in document.root.all("catalogueLinks"):
                if link.get("targetId") not in self.system.catalogues:
                    name = link.get("name") or link.get("targetId")
                    yield (
                        f"“{document.root.name}” links to the catalogue “{name}”, which is missing, "
                        "so its units and rules are left out. Add its file to the game."
                    )
            yield from _cost_type_gaps(document)
        yield from (f"A file of this game is left out. {error}" for error in self.system.unreadable)

    def _document(self, id: str) -> DataFile:
        if id not in self._documents:
            self._documents[id] = (
                self._read(self.system.catalogues[id]) if id != self.base.root.id else self.base
            )
        return self._documents[id]

    def _read(self, file: XmlFile) -> DataFile:
        document = DataFile(file)
        types = document.root.all("costTypes")
        for type in sorted(
            types, key=lambda type: type.get("name", "").strip().lower() not in ("pts", "points")
        ):
            id, name = type.get("id", ""), type.get("name", "").strip()
            if id not in self.currency_ids:
                key = self.currency_ids[id] = (
                    name if name and name not in self.currencies else f"{name} {id}".strip()
                )
                limit = to_number(type.get("defaultCostLimit"), -1)
                hidden = flag(type, "hidden") and bool(self.currencies)  # the main one always shows
                is_off = limit < 0 or (limit == 0 and document.by_new_recruit)
                self.currencies[key] = Currency(key, key, key, None if is_off else limit, hidden=hidden)
        return document


def _cost_type_gaps(document: DataFile) -> Iterator[str]:
    """No modifier of a cost type is applied. Whether one is shown, and as what, changes no number."""
    for type in document.root.all("costTypes"):
        for modifier in type.iter("{*}modifier"):
            if modifier.get("field") not in ("hidden", "name"):
                yield (
                    f"The cost “{type.get('name', '').strip()}” could not be fully checked: "
                    f"a rule changes its “{modifier.get('field')}”, which is not understood."
                )


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class DataFaction(Faction, LazyFields):
    """A catalogue that is not just a library."""

    shelf: Shelf

    def _read_forces(self) -> Sequence[Entry]:
        return self.shelf.lineup(self.id).forces

    def _read_reference(self) -> Sequence[Topic]:
        documents = reversed(self.shelf.lineup(self.id).catalogue.documents)
        return read_reference(document.root for document in documents if document is not self.shelf.base)

    forces: Sequence[Entry] = lazy(_read_forces)
    reference: Sequence[Topic] = lazy(_read_reference)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class EveryUnit(Entry, LazyFields):
    """The root of a game, whose options are the units of all its factions."""

    factions: Sequence[DataFaction]

    def _read_options(self) -> Sequence[Entry]:
        return [unit for faction in self.factions for unit in faction.shelf.lineup(faction.id).units]

    options: Sequence[Entry] = lazy(_read_options)


def read_system(system: System) -> Game:
    """The game of a system. Only the system's own file is read now."""
    if system.error or system.file is None:
        raise system.error or InputError("It has no game system.", system.place)
    shelf = Shelf(system, system.file)
    headers = {id: file.header for id, file in system.catalogues.items() if not flag(file.header, "library")}
    names = {id: header.get("name", id).strip() for id, header in headers.items()} or {
        system.system_id: system.name
    }
    factions = [
        DataFaction(id, name, shelf=shelf)
        for id, name in sorted(names.items(), key=lambda item: item[1].casefold())
    ]
    return Game(
        system.id,
        system.name,
        EveryUnit(system.id, system.name, "force", factions=factions),
        author=system.detail("authorName"),
        version=system.detail("revision"),
        currencies=shelf.currencies,
        factions={faction.id: faction for faction in factions},
        reference=read_reference([shelf.base.root]),
        has_forces=True,
        readable_ids=False,
        exact_choices=True,
        has_reminders=False,
        has_markup=True,
    )

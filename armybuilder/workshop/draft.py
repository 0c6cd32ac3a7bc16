"""A game as its designer edits it: one document, though it lies in many files and perhaps many layers."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from armybuilder.library import Library
from armybuilder.rules import InputError
from armybuilder.rules.words import slug, title
from armybuilder.storage.catalog.finder import yaml_files
from armybuilder.storage.catalog.layers import join_file, merge, sections_of
from armybuilder.storage.catalog.spellings import ABSENT, Keys, Spellings
from armybuilder.storage.files import inside
from armybuilder.storage.yaml.emitting import BlockMapping, block
from armybuilder.storage.yaml.parsing import Data, Plain
from armybuilder.storage.yaml.source import Source, get, key_in
from armybuilder.storage.yaml.splicing import rewrite

from .revisions import Revision, apply_revision, file_text
from .sharing import is_bundled

OVERLAY_FILE = "my-changes.yaml"

_NEEDS_NO_QUOTES = re.compile(r"[+-]?\d([\w .+/%()-]*[\w%)+])?|yes|no")


def typed(text: str) -> Data:
    """What someone typed into a field, as a value. Nothing at all takes the key away."""
    text = text.strip()
    return Plain(text) if _NEEDS_NO_QUOTES.fullmatch(text) else text or ABSENT


def id_for(name: str) -> str:
    """One that a formula can use."""
    id = slug(re.sub(r"[^\w\s-]", " ", re.sub("['’]", "", name))).strip("-")
    return f"the-{id}" if id[:1].isdigit() else id


class Draft:
    """Edits go to the game's own folder or, for a bundled game, to the user's overlay of it."""

    def __init__(self, library: Library, id: str) -> None:
        *self._below, overlay = library.layers(id)
        self.id = id
        self.is_overlay = is_bundled(self._below[-1]) or bool(yaml_files(overlay))
        self.folder = overlay if self.is_overlay else self._below.pop()
        self._sources: dict[Path, Source] = {}
        self._revision: Revision | None = None
        self.refresh()

    def refresh(self) -> None:
        """Take in whatever was changed from outside."""
        self.unreadable: list[InputError] = []
        known, self._sources = self._sources, {}
        self._base: Data = {}
        for folder in self._below:
            self._base = merge(self._base, _joined(self._read(folder, known)))
        self._own = self._read(self.folder, known)
        self._merge()

    def _read(self, folder: Path, known: Mapping[Path, Source]) -> dict[Path, dict[str, Data]]:
        files = {}
        for path in yaml_files(folder):
            try:
                fresh = path in known and known[path].text == file_text(inside(folder, path))
                source = self._sources[path] = known[path] if fresh else Source.cached(inside(folder, path))
                files[path] = sections_of(source)
            except InputError as error:
                self.unreadable.append(InputError(error.cause, path, error.line))
        return files

    def _merge(self) -> None:
        self._data = merge(self._base, _joined(self._own))
        currencies = Spellings("").mapping((), get(self._data, "currencies"))
        self._spellings = Spellings(slug(next(iter(currencies), "points")))

    # Reading

    @property
    def layers(self) -> list[Path]:
        """The folders that the game is read from, up to the one that is edited."""
        return [*self._below, self.folder]

    @property
    def files(self) -> list[Path]:
        """Those that may be edited."""
        return [*yaml_files(self.folder), *yaml_files(self.folder / "examples")]

    def get(self, trail: Keys) -> Data:
        """The value at the end of a trail of keys, or ABSENT."""
        return self._spellings.find(self._data, trail)

    def text(self, trail: Keys) -> str:
        """The value at `trail` if it is text; otherwise nothing."""
        value = self.get(trail)
        return value if isinstance(value, str) else ""

    def items(self, trail: Keys) -> dict[str, Data]:
        """By id."""
        return {slug(key): value for key, value in self._spellings.mapping(trail, self.get(trail)).items()}

    def name(self, trail: Keys) -> str:
        """Of the entry at `trail`."""
        key = key_in(self._spellings.mapping(trail[:-1], self.get(trail[:-1])), trail[-1]) or trail[-1]
        return self.text((*trail, "name")) or _name_of(key)

    def names(self, *sections: str) -> dict[str, str]:
        """Of the entries in these sections, by id."""
        names = {}
        for section in sections:
            for key, data in self._spellings.mapping((section,), self.get((section,))).items():
                said = self._spellings.find(data, (section, slug(key), "name"), 2)
                names[slug(key)] = said if said and isinstance(said, str) else _name_of(key)
        return names

    def original(self, trail: Keys) -> Data:
        """As the layers below have it."""
        return self._spellings.find(self._base, trail)

    def differs(self, trail: Keys) -> bool:
        """From the game that this one changes, if there is one."""
        return bool(self._below) and self.get(trail) != self.original(trail)

    def removed(self, section: str) -> list[str]:
        """The ids that the layers below have in this section, and this one takes away."""
        there = self._spellings.mapping((section,), self.original((section,)))
        return [id for id in map(slug, there) if self.get((section, id)) is ABSENT]

    # Writing

    @contextmanager
    def revision(self) -> Iterator[Revision]:
        """Edits within are saved together at the end, or not at all, and the revision is filled in."""
        if self._revision is not None:
            yield self._revision
            return
        with self.rehearsal() as revision:
            yield revision
            edited = dict(self._own)
        self.apply(revision)
        for path, (_, text) in revision.items():  # spares reading them again
            self._sources[path] = Source(text or "", path)
            self._sources[path].data = edited[path]
        self.refresh()

    @contextmanager
    def rehearsal(self) -> Iterator[Revision]:
        """Edits within fill in the revision at the end, and are then forgotten. No file is written."""
        self.refresh()
        revision = self._revision = Revision()
        before = dict(self._own)
        try:
            yield revision
            for path, data in self._own.items():
                if data != before.get(path, {}):
                    old = self._sources[path].text if path in self._sources else None
                    revision[path] = old, self._written(old, data)
        finally:
            self._revision, self._own = None, before
            self._merge()

    def _written(self, old: str | None, data: dict[str, Data]) -> str | None:
        heading = "# Your changes to this game. Delete this file to have it as it came.\n"
        if not data:
            return None if self.is_overlay else ""
        data = {key: BlockMapping(v) if isinstance(v, dict) else v for key, v in _unquoted(data).items()}
        return f"{heading}{block(data)}\n" if old is None else rewrite(old, data)

    def apply(self, revision: Revision, backwards: bool = False) -> None:
        """Write a revision or, `backwards`, take it back."""
        apply_revision(revision, backwards)

    def put(self, trail: Keys, value: Data) -> None:
        """Set the value at the end of a trail of keys, or with ABSENT remove it."""
        self.put_all(trail[:2], {tuple(trail): value})

    def put_all(self, entry: Keys, values: Mapping[Keys, Data]) -> None:
        """As `put` does, for several trails that lead through one entry."""
        with self.revision():
            for error in self.unreadable:
                raise error
            spell, wanted = self._spellings, self.get(entry)
            for trail, value in values.items():
                wanted = spell.put(wanted, trail, value, len(entry))
            if wanted == self.get(entry):
                return
            path, base = self._home(entry, wanted), self.original(entry)
            data = self._own.get(path, {})
            faction = get(data, "faction")
            if entry[0] == "units" and wanted is not ABSENT and faction:
                own = spell.difference(entry, merge(base or {}, {"faction": faction}), wanted) or {}
            else:
                own = spell.difference(entry, base, wanted)
            self._own[path] = spell.put(data, entry, _in_order(own, spell.find(data, entry))) or {}
            if len(entry) == 1 and isinstance(wanted, list):  # a list that several files shared is now in one
                for other in self._own.keys() - {path}:
                    self._own[other] = spell.put(self._own[other], entry, ABSENT) or {}
            self._merge()

    def _home(self, entry: Keys, wanted: Data) -> Path:
        """The file that has the entry; for a new one, that of its faction, or that with most of its kind."""

        for path, data in self._own.items():
            if self._spellings.find(data, entry) is not ABSENT:
                return path

        def fitness(path: Path) -> tuple[bool, int]:
            data = self._own[path]
            faction = get(data, "faction") or None
            ours = get(wanted, "faction") if entry[0] == "units" else None
            section = self._spellings.mapping(entry[:1], get(data, entry[0]))
            return faction == ours, len(section)

        return max(self._own, key=fitness, default=self.folder / OVERLAY_FILE)

    def add(self, under: Keys, name: str, data: Mapping[str, Data] | None = None) -> str:
        """Make an entry, and give its id."""
        name, stem = " ".join(name.split()), id_for(name)
        if not stem:
            raise InputError("A name needs at least one letter.")
        kin = [("stats",), ("weapon-stats",)], [("abilities",), ("weapons",)]  # which may not share an id
        rivals = next((pair for pair in kin if tuple(under) in pair), [under])
        taken = {*self.removed(under[0]), *(id for rival in rivals for id in self.items(rival))}
        id, number = stem, 1
        while id in taken:
            number += 1
            id = f"{stem}-{number}"
        rest = {key: value for key, value in (data or {}).items() if slug(key) != "name"}
        self.put((*under, id), {**({} if title(id) == name else {"name": name}), **rest})
        return id


def _name_of(key: str) -> str:
    return title(key) if key == slug(key) else key


def _in_order(new: Data, old: Data) -> Data:
    """With its keys as the file has them, and not as the merging of layers left them."""
    if not (isinstance(new, dict) and isinstance(old, dict)):
        return new
    return {key: _in_order(new[key], old.get(key)) for key in (*old, *new) if key in new}


def _unquoted(data: Data) -> Data:
    """The cache forgets which values stood without quotes."""
    if isinstance(data, dict):
        return {key: _unquoted(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(_unquoted, data))
    return Plain(data) if isinstance(data, str) and _NEEDS_NO_QUOTES.fullmatch(data) else data


def _joined(files: Mapping[Path, dict[str, Data]]) -> dict[str, Data]:
    """One layer's files as one. Lint says where they clash."""
    layer: dict[str, Data] = {}
    for data in files.values():
        join_file(layer, data)
    return layer

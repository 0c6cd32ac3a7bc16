"""Reads a list file into an army, spelt as its author typed it."""

import os
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from pydantic import ValidationError

from armybuilder.rules import Army, Force, InputError, Problem, Selection
from armybuilder.rules.figures import doubt_about
from armybuilder.rules.model.army import MAX_FORCES, MAX_UNITS
from armybuilder.rules.model.art import Framing, framed
from armybuilder.rules.words import slug
from armybuilder.storage.files import inside, read_bytes, size_text
from armybuilder.storage.yaml.migrations import LIST
from armybuilder.storage.yaml.parsing import Data
from armybuilder.storage.yaml.source import Source, Trail, get
from armybuilder.storage.yaml.spec import Spec, faults, pairs

from .attachments import targets, unclear
from .pictures import MAX_PICTURE, Pictures
from .spec import Chosen, ChosenForce, ChosenOption, ChosenUnit, FramingSpec, ListSpec

MAX_LIST_TEXT = 2 * 2**20  # without its pictures
MAX_FRAMED = 512 * 2**20  # each framed unit holds a copy of its picture


class TypedList:
    """A list's text and what it says. `army` is not yet bound to a game."""

    def __init__(self, text: str, path: Path | None = None, source: Source | None = None) -> None:
        """`source` stands in for the text of a list that is part of another file."""
        self.text, self.pictures = text, Pictures()
        self.source = source = source or Source(self.pictures.lift(text), path)
        if len(source.text) > MAX_LIST_TEXT:
            raise InputError(f"A list may have at most {size_text(MAX_LIST_TEXT)} of text.", path)
        if not isinstance(source.data, dict):
            cause = "It is empty." if source.data is None else "It is not an army list."
            raise source.error(f"{cause} A list starts with its game, such as “game: my-game”.")
        self.data: dict[str, Data] = LIST.upgrade(source.data, LIST.version_of(source))
        try:
            self.spec = spec = ListSpec.model_validate(self.data)
        except ValidationError as error:
            trail, cause, is_missing = next(faults(error))
            strange = next(self._unknown_keys(), None) if is_missing else None
            raise source.error(f"{cause} {strange[1]}" if strange else cause, trail) from None
        if sum(unit.count or 1 for unit in spec.units) > MAX_UNITS:
            raise source.error(f"A list may have at most {MAX_UNITS:,} units.", ["units"])
        self.album: dict[str, Data] = spec.pictures if isinstance(spec.pictures, dict) else {}
        self._framed = 0
        self._picture_once = cache(self._picture)  # many units may share one
        self.notices = [self._notice("unknown-key", *found) for found in self._unknown_keys()]
        self.notices += [Problem("typing", "warning", f"Line {line}: {why}") for line, why in source.warnings]
        self.notices += [self._notice("typing", *found) for found in self._doubtful_values()]
        if spec.pictures and not self.album:
            cause = "“pictures” must be written as “name: picture” lines, so it is kept but has no effect."
            self.notices.append(self._notice("missing-art", ["pictures"], cause))
        self.army = Army(
            spec.game,
            self._units(),
            name=spec.name,
            faction=spec.faction if slug(spec.faction) not in ("", "none") else None,
            limits=spec.limits,
            settings={id: value for id, value in spec.settings.items() if value},
            notes=self.pictures.restore(spec.notes),
            forces=self._forces(),
            effects=tuple(spec.effects),
        )

    def _doubtful_values(self) -> Iterator[tuple[Trail, str]]:
        for key in ("limits", "settings"):
            given = get(self.data, key) or {}
            for id, text in [("", given)] if isinstance(given, str) else pairs(given):
                doubt = doubt_about(text) if isinstance(text, str) else ""
                if doubt:
                    yield (key, id), doubt
        for at, unit in enumerate(self.spec.units):
            if unit.count == 0:
                yield ("units", at, "count"), f"“{unit.unit}” has a count of 0, so it is not in the army."

    def _forces(self) -> tuple[Force, ...]:
        if len(self.spec.forces) > MAX_FORCES:
            raise self.source.error(f"A list may have at most {MAX_FORCES} forces.", ["forces"])
        forces: dict[int, Force] = {}
        for at, spec in enumerate(self.spec.forces):
            key = spec.id or at + 1
            if key in forces:
                raise self.source.error(f"Two forces have the id {key}.", ["forces", at])
            if spec.within and spec.within not in forces:
                raise self.source.error(f"No force above this has the id {spec.within}.", ["forces", at])
            forces[key] = Force(
                key,
                entry=spec.force,
                faction=spec.faction,
                within=spec.within,
                name=spec.name,
                notes=spec.notes,
            )
        for at, unit in enumerate(self.spec.units):
            if unit.force and unit.force not in forces:
                cause = f"No force has the id {unit.force}, so this unit is in the first."
                self.notices.append(self._notice("unknown-force", ("units", at, "force"), cause))
        return tuple(forces.values())

    @property
    def unit_data(self) -> list[Data]:
        return _items(get(self.data, "units"))

    def _units(self) -> tuple[Selection, ...]:
        units, data = [self._unit(at, unit) for at, unit in enumerate(self.spec.units)], self.unit_data
        for at, unit in enumerate(units):
            found = targets(data, at)
            if len(found) == 1:
                units[at] = replace(unit, joins=units[found[0]].id)
        self.notices += [
            self._notice("unknown-joins", ("units", at, "joins"), why) for at, why in unclear(data)
        ]
        return tuple(units)

    def _unit(self, at: int, spec: ChosenUnit) -> Selection:
        return replace(
            selection_of(spec.unit, spec),
            force=spec.force,
            switches=tuple(spec.switches.items()),
            effects=tuple(spec.effects),
            notes=self.pictures.restore(spec.notes),
            flavor=self.pictures.restore(spec.flavor),
            art=self._art(at, spec),
        )

    def _art(self, at: int, spec: ChosenUnit) -> bytes | None:
        framing = self._framing(at, spec)
        try:
            picture = self._picture_once(spec.art) if spec.art else None
        except InputError as error:
            cause = f"The art “{spec.art[:80]}” is left out. {error.cause}"
            self.notices.append(self._notice("missing-art", ("units", at, "art"), cause))
            return None
        if not (picture and framing):
            return picture
        self._framed += len(picture)
        if self._framed > MAX_FRAMED:
            cause = f"A list's framed pictures may come to at most {size_text(MAX_FRAMED)}."
            raise self.source.error(cause, ("units", at, "framing"))
        return framed(picture, framing)

    def _framing(self, at: int, spec: ChosenUnit) -> Framing | None:
        if spec.framing is None:
            return None
        cause = "The unit has no art."
        if spec.art:
            try:
                return Framing(**FramingSpec.model_validate(spec.framing).model_dump())
            except ValidationError as error:
                cause = next(faults(error)).cause
            if not isinstance(spec.framing, dict):
                cause = "Write it as {across: 0.5, down: 0.2, zoom: 1.5, turn: 90}."
        cause = f"The framing is kept but has no effect. {cause}"
        self.notices.append(self._notice("bad-framing", ("units", at, "framing"), cause))
        return None

    def _picture(self, name: str) -> bytes:
        """A picture in the file, or a file beside it."""
        path = self.source.path
        if name in self.album or name.startswith("lifted-"):
            return self.pictures.read(str(self.album.get(name, name)))
        if path is None:
            raise InputError("The list holds no such picture, and has no folder to look in.")
        try:
            picture = inside(path.parent, path.parent / name.replace("\\", "/"))
        except (OSError, ValueError):
            raise InputError("That is not a file's name.") from None
        if not os.path.isfile(picture):  # noqa: PTH113, as Path.is_file raises on a name that is too long
            raise InputError("There is no such file.")
        return read_bytes(picture, MAX_PICTURE)

    def _notice(self, rule: str, trail: Trail, cause: str) -> Problem:
        return Problem(rule, "warning", f"Line {self.source.line(trail)}: {cause}")

    def _unknown_keys(self) -> Iterator[tuple[Trail, str]]:
        def within(data: Data, model: type[Spec], trail: Trail) -> Iterator[tuple[Trail, str]]:
            for key in data if isinstance(data, dict) else ():
                if slug(key) not in model.keys():  # noqa: SIM118
                    hint = model.hint(key, data[key])
                    yield (*trail, key), f"The key “{key}” is unknown, so it is kept but has no effect.{hint}"
            if model is not ListSpec:
                try:
                    options = list(pairs(get(data, "options")))
                except ValueError:
                    options = []
                for id, option in options:
                    yield from within(option, ChosenOption, (*trail, "options", id))

        yield from within(self.data, ListSpec, ())
        for at, force in enumerate(_items(get(self.data, "forces"))):
            yield from within(force, ChosenForce, ("forces", at))
        for at, unit in enumerate(self.unit_data):
            yield from within(unit, ChosenUnit, ("units", at))


def selection_of(entry: str, spec: Chosen) -> Selection:
    """A unit or option as it was typed, with its options."""
    children = tuple(selection_of(id.strip(), option) for id, option in spec.options.items())
    return Selection(
        entry,
        count=spec.count,
        children=children,
        name=spec.name,
        notes=spec.notes,
        flavor=getattr(spec, "flavor", ""),
    )


def _items(data: Data) -> list[Data]:
    return [item for item in (data if isinstance(data, list) else [data]) if item is not None]

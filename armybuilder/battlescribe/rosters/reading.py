"""Reads a saved roster into an army, spelt as the roster has it. Its stored costs are never used."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from lxml.etree import _Element as Element

from armybuilder.battlescribe.data.files import XmlFile
from armybuilder.battlescribe.data.items import Item, to_number
from armybuilder.battlescribe.data.systems import System, is_a
from armybuilder.rules import Army, Force, Game, InputError, Selection, bind
from armybuilder.rules.editing.edits import copy
from armybuilder.rules.model.army import MAX_COUNT, MAX_FORCES, MAX_UNITS
from armybuilder.rules.words import Number, with_id

MAX_SELECTIONS = 20_000
MAX_DEPTH = 12


class SavedRoster:
    def __init__(self, path: Path) -> None:
        self.path, file = path, XmlFile.at(path)
        if not is_a(file, "roster"):
            raise InputError("It is not a BattleScribe roster.", path)
        root = Item(file.parse())
        self.system_id, self.system_name = root.get("gameSystemId"), root.get("gameSystemName")
        self._forces: list[Force] = []
        self._units: list[Selection] = []
        self._made = 0
        self._read_forces(root, 0)
        if sum(unit.count for unit in self._units) > MAX_UNITS:
            raise InputError(f"A list may have at most {MAX_UNITS:,} units.", path)
        self.army = Army(
            self.system_name,
            tuple(self._units),
            root.get("customName") or root.get("name"),
            limits=dict(_limits(root)),
            notes=_notes(root),
            forces=tuple(self._forces),
        )

    def system_among(self, systems: Sequence[System]) -> System:
        """The last that is this roster's."""
        for system in reversed(systems):
            if system.system_id == self.system_id:
                return system
        cause = f"It needs the BattleScribe data of “{self.system_name}”. "
        cause += "Add that game, or give its folder with --catalogs."
        broken = next((system.error for system in reversed(systems) if system.error), None)
        raise InputError(f"{cause} This could not be read: {broken}" if broken else cause, self.path)

    def army_in(self, game: Game) -> Army:
        """A roster holds all of its limits, so those that it leaves out are off."""
        army = bind(game, self.army)
        off = {id: None for id, c in game.currencies.items() if c.limit is not None or not c.hidden}
        return replace(army, limits={**off, **army.limits})

    def _read_forces(self, holder: Item, within: int) -> None:
        for force in map(Item, holder.all("forces")):
            key = len(self._forces) + 1
            if key > MAX_FORCES:
                raise self._error(f"A list may have at most {MAX_FORCES} forces.", force.target)
            id = force.get("entryId")
            own = _without_prefix(id, holder.get("entryId"))
            faction = with_id(force.get("catalogueName"), force.get("catalogueId"))
            self._forces.append(
                Force(key, with_id(force.name, own), faction, within, force.get("customName"), _notes(force))
            )
            for element in _selections(force):
                self._units += (replace(unit, force=key) for unit in self._read(element, id, 0))
            self._read_forces(force, key)

    def _read(self, element: Element, parent_id: str, depth: int) -> list[Selection]:
        """With `count` as the roster has it, which is already multiplied by its parent's."""
        item = Item(element)
        id, number = item.get("entryId"), int(to_number(item.get("number"), 1))
        if depth > MAX_DEPTH or number > MAX_COUNT:
            raise self._error(
                f"Selections may nest {MAX_DEPTH} deep, and number {MAX_COUNT:,} each.", element
            )
        children = [child for inner in _selections(item) for child in self._read(inner, id, depth + 1)]
        entry = with_id(item.name, _without_prefix(id, parent_id))
        selections = []
        for count, share in _shared_out(children, number):
            self._made += 1 + len(share)
            if self._made > MAX_SELECTIONS:
                raise self._error(f"A roster may have at most {MAX_SELECTIONS // 2:,} selections.", element)
            selections.append(Selection(entry, count, share, item.get("customName"), _notes(item)))
        return selections

    def _error(self, cause: str, element: Element) -> InputError:
        return InputError(cause, self.path, element.sourceline)


def _shared_out(children: Sequence[Selection], number: int) -> Iterator[tuple[int, tuple[Selection, ...]]]:
    """Counts for each of `number` parents. Where they do not divide, the parents become several stacks."""
    start = 0
    for stop in sorted({child.count % number for child in children} - {0} | {number}) if number > 0 else ():
        counts = []
        for child in children:
            each, spare = divmod(child.count, number)
            counts.append(each + 1 if start < spare else each)  # the first parents take one spare each
        yield (
            stop - start,
            tuple(replace(copy(c), count=n) for c, n in zip(children, counts, strict=True) if n),
        )
        start = stop


def _without_prefix(id: str, parent_id: str) -> str:
    """A composite id starts with the links that its parent crossed."""
    links = parent_id.rpartition("::")[0]
    return id.removeprefix(f"{links}::") if links else id


def _selections(holder: Item) -> list[Element]:
    """Older rosters keep a force's selections under its categories."""
    return [
        *holder.all("selections"),
        *(e for category in holder.all("categories") for e in Item(category).all("selections")),
    ]


def _limits(root: Item) -> Iterator[tuple[str, Number]]:
    for limit in root.all("costLimits"):
        if (value := to_number(limit.get("value"), -1)) >= 0:
            yield limit.get("name", "").strip(), value


def _notes(item: Item) -> str:
    return (item.get("customNotes") or item.text("customNotes")).strip()

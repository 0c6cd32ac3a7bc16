"""Reads a saved roster into an army, spelt as the roster has it. Its stored costs price nothing."""

from __future__ import annotations

import io
from collections import Counter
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
from armybuilder.rules.words import Number, id_in, with_id

MAX_SELECTIONS = 20_000
MAX_DEPTH = 12
JOINS = "joins::"  # starts the id of a leader's rule, which ends with the id of its unit
SETTING = "setting::"  # starts the id of a tag


class SavedRoster:
    """The roster in a file or, given its `text`, one that has no file."""

    def __init__(self, path: Path, text: str | None = None) -> None:
        self.path, file = path, XmlFile.at(path)
        if text is not None:
            file = XmlFile(path, lambda _: io.BytesIO(text.encode()))
        if not is_a(file, "roster"):
            raise InputError("It is not a BattleScribe roster.", path)
        root = Item(file.parse())
        self.system_id, self.system_name = root.get("gameSystemId"), root.get("gameSystemName")
        self.revision = root.get("gameSystemRevision")
        self.totals = dict(_amounts(root, "costs"))
        self.prices: list[tuple[list[int], dict[str, Number]]] = []  # a unit's stacks, and what they cost
        self._unit_ids: dict[str, int] = {}  # ours, by the roster's
        self._joins: dict[int, str] = {}
        self._forces: list[Force] = []
        self._units: list[Selection] = []
        self._made = 0
        self._read_forces(root, 0)
        if sum(unit.count for unit in self._units) > MAX_UNITS:
            raise InputError(f"A list may have at most {MAX_UNITS:,} units.", path)
        self.army = Army(
            self.system_name,
            tuple(replace(u, joins=self._unit_ids.get(self._joins.get(u.id, ""), 0)) for u in self._units),
            root.get("customName") or root.get("name"),
            limits=dict(_limits(root)),
            settings=dict(_settings(root)),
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
        army = bind(game, self.army) if game.has_forces else self._in_one_force(game)
        off = {id: None for id, c in game.currencies.items() if c.limit is not None or not c.hidden}
        return replace(army, limits={**off, **army.limits})

    def _in_one_force(self, game: Game) -> Army:
        """A game of our own, whose ids stand alone. Its units are as written, and take no defaults."""

        def plain(selection: Selection) -> Selection:
            children = tuple(map(plain, selection.children))
            return replace(selection, entry=id_in(selection.entry) or "", children=children, force=0)

        faction = id_in(self._forces[0].faction) if self._forces else None
        army = bind(game, replace(self.army, units=(), forces=(), faction=faction))
        return replace(army, units=tuple(map(plain, self.army.units)))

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
                self._read_unit(element, id, key)
            self._read_forces(force, key)

    def _read_unit(self, element: Element, parent_id: str, force: int) -> None:
        stacks = [replace(unit, force=force) for unit in self._read(element, parent_id, 0)]
        self._units += stacks
        costs: Counter[str] = Counter()
        for item in _within(Item(element)) if stacks else ():
            costs.update(dict(_amounts(item, "costs")))
            if item.id:
                self._unit_ids[item.id] = stacks[0].id
            for target in _joined(item):
                self._joins.setdefault(stacks[0].id, target)
        self.prices.append(([unit.id for unit in stacks], dict(costs)))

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
    """BattleScribe writes “no limit” as -1, and New Recruit as 0."""
    zero_is_none = "newrecruit" in root.get("generatedBy").lower()
    for name, value in _amounts(root, "costLimits"):
        if value > 0 or (value == 0 and not zero_is_none):
            yield name, value


def _amounts(holder: Item, kind: str) -> Iterator[tuple[str, Number]]:
    for amount in holder.all(kind):
        yield amount.get("name", "").strip(), to_number(amount.get("value"), -1)


def _settings(root: Item) -> Iterator[tuple[str, str]]:
    for tag in map(Item, root.all("tags")):
        if tag.id.startswith(SETTING):
            yield tag.id.removeprefix(SETTING), tag.name


def _within(item: Item) -> Iterator[Item]:
    """A selection, and all under it."""
    yield item
    for inner in _selections(item):
        yield from _within(Item(inner))


def _joined(item: Item) -> Iterator[str]:
    """The ids of the selections that it is attached to, as New Recruit says it or as we do."""
    for association in item.all("associations"):
        if association.get("type", "outgoing") == "outgoing" and association.get("to"):
            yield association.get("to", "")
    for rule in map(Item, item.all("rules")):
        if rule.id.startswith(JOINS):
            yield rule.id.removeprefix(JOINS)


def _notes(item: Item) -> str:
    return (item.get("customNotes") or item.text("customNotes")).strip()

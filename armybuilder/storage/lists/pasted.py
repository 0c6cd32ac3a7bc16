"""Reads our full text back as an army. It needs no indentation, since forums and mail drop it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from armybuilder.rules import Army, Entry, Game, InputError, Number, Selection, Value
from armybuilder.rules.export_lines import FORCE, GLOSSARY, OPTION, SIGNATURE, UNIT, Thing, read
from armybuilder.rules.figures import read_number
from armybuilder.rules.model.army import MAX_COUNT, MAX_FORCES, MAX_UNITS, Force

MAX_LINE = 2000  # characters in a line that names a unit or an option
MAX_DEPTH = 15
MAX_CHOICES = 20_000

_LIST_KEY = re.compile(r"(game|units|notes) *:", re.IGNORECASE)
_OPTION = re.compile(rf"((?:{OPTION} )+)(.+)")
_FORCE = re.compile(rf"({FORCE}+) (.+)")


def read_export(text: str, find_game: Callable[[str], Game]) -> tuple[Game, Army] | None:
    """None if this is not our full text. The army has just what the text says: no defaults are added."""
    if "Army Builder list for " not in text:
        return None
    lines = [line.lstrip(" \t\xa0>").rstrip() for line in text.split("\n")]
    for at, line in enumerate(lines):
        if _LIST_KEY.match(line):
            return None  # a list file, whose notes quote an export
        signed = len(line) <= MAX_LINE and SIGNATURE.fullmatch(line)
        if signed:
            title = re.fullmatch("=== (.*) ===", next(filter(None, reversed(lines[:at])), ""))
            reader = _Reader(find_game(signed[1]), title[1] if title else "")
            return reader.game, reader.army(lines, at + 1)
    return None


@dataclass
class _Draft:
    """A selection whose options are still being read."""

    thing: Thing
    entry: Entry | None
    force: int = 0
    children: list["_Draft"] = field(default_factory=list)
    words: dict[str, list[str]] = field(default_factory=dict)

    @property
    def copied(self) -> bool:
        return bool(self.entry and self.entry.copied)

    def size(self) -> int:
        return 1 + sum(child.size() * (child.thing.number if child.copied else 1) for child in self.children)

    def selection(self) -> Selection:
        children: list[Selection] = []
        for child in self.children:
            copies = range(child.thing.number if child.copied else 0)
            children += [replace(child.selection(), count=1) for _ in copies] or [child.selection()]
        notes, flavor = ("\n".join(self.words.get(label, ())) for label in ("Notes", "Flavor"))
        flavor = "" if self.entry and flavor == self.entry.flavor.strip() else flavor
        id, name, count = self.thing
        return Selection(
            id, count=count, children=tuple(children), name=name, notes=notes, flavor=flavor, force=self.force
        )


class _Reader:
    def __init__(self, game: Game, name: str) -> None:
        self.game, self.name = game, "" if name == "Unnamed army" else name
        self.faction: str | None = None
        self.limits: dict[str, Number | None] = {}
        self.settings: dict[str, Value] = {}
        self.notes: list[str] = []
        self.forces: list[Force] = []
        self.units: list[_Draft] = []
        self._force_keys: list[int] = []  # of the last force, and of those that it is part of
        self._force_line = ""
        self._open: list[_Draft] = []  # the last unit, and its options down to the last one

    def army(self, lines: Sequence[str], start: int) -> Army:
        for at in range(start, len(lines)):
            if lines[at] == GLOSSARY:
                break
            try:
                self._line(lines[at])
            except InputError as error:
                raise InputError(error.cause, line=at + 1) from None
        if sum(unit.thing.number for unit in self.units) > MAX_UNITS or len(self.forces) > MAX_FORCES:
            raise InputError(f"A list may have at most {MAX_UNITS:,} units, in {MAX_FORCES} forces.")
        if sum(unit.size() for unit in self.units) > MAX_CHOICES:
            raise InputError(f"A pasted list may have at most {MAX_CHOICES:,} choices.")
        units, notes = tuple(unit.selection() for unit in self.units), "\n".join(self.notes)
        return Army(
            self.game.id,
            units,
            name=self.name,
            faction=self.faction,
            limits=self.limits,
            settings=self.settings,
            notes=notes,
            forces=tuple(self.forces),
        )

    def _line(self, line: str) -> None:
        option, heading = _OPTION.fullmatch(line), _FORCE.fullmatch(line)
        if line.startswith(f"{UNIT} "):
            force = self.forces[-1] if self.forces else None
            self._open = [self._draft(line[2:], self.game.force_entry(force))]
            self._open[0].force = force.key if force else 0
            self.units += self._open
        elif self._open and option:
            del self._open[min(len(option[1]) // 2, MAX_DEPTH) :]
            draft = self._draft(option[2], self._open[-1].entry)
            self._open[-1].children.append(draft)
            self._open.append(draft)
        elif self.game.has_forces and heading:
            del self._force_keys[len(heading[1]) - 1 :]
            self.forces.append(
                Force(len(self.forces) + 1, "", "", self._force_keys[-1] if self._force_keys else 0)
            )
            self._force_keys.append(len(self.forces))
            self._force_line, self._open = heading[2][:MAX_LINE], []
        elif ":" in line:
            label, _, value = line.partition(":")
            self._fact(label, value.removeprefix(" "))

    def _draft(self, line: str, parent: Entry | None) -> _Draft:
        if len(line) > MAX_LINE:
            raise InputError(f"A unit's or option's line may have at most {MAX_LINE:,} characters.")
        choices = parent.choices if parent else {}
        thing = read(line, choices)
        if thing.number > MAX_COUNT:
            raise InputError(f"A count may be at most {MAX_COUNT:,}.")
        return _Draft(thing, choices.get(thing.id))

    def _fact(self, label: str, value: str) -> None:
        if self._open:
            self._open[0].words.setdefault(label, []).append(value)
        elif self.forces:
            self._force_fact(label, value)
        elif label == "Notes":
            self.notes.append(value)
        elif label == "Faction":
            self.faction = read(value[:MAX_LINE], self.game.factions).id
        else:
            for id, currency in self.game.currencies.items():
                if label == currency.name.strip():
                    self.limits[id] = read_number(value.partition(" of ")[2])
            self.settings |= {
                id: value for id, setting in self.game.settings.items() if label == setting.name
            }

    def _force_fact(self, label: str, value: str) -> None:
        force = self.forces[-1]
        if label == "Faction":  # which says what kinds of force there are
            id = read(value[:MAX_LINE], self.game.factions).id
            faction = self.game.factions.get(id)
            kind = read(self._force_line, faction.every_force if faction else {})
            self.forces[-1] = replace(force, entry=kind.id, faction=id, name=kind.name)
        elif label == "Notes":
            self.forces[-1] = replace(force, notes=f"{force.notes}\n{value}".lstrip("\n"))

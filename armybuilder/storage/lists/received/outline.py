"""Sorts the lines of a text list into its facts, its forces and its units."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from armybuilder.rules import Entry, Faction, InputError, Number, Value
from armybuilder.rules.export_lines import MADE_FOR, UPGRADE
from armybuilder.rules.model.army import MAX_FORCES, MAX_UNITS, Force

from .finding import Found, faction_named, name_parts
from .gear import Gear, Reach
from .lines import AMOUNT, ListedItem, ListedLine, Notices, read_amount, read_item, split_names
from .names import NamesOnOffer, bare, key


def _pattern(*alternatives: str) -> re.Pattern[str]:
    return re.compile("|".join(alternatives), re.IGNORECASE)


# What the layouts work out from the list, or say of the app that wrote it.
_SUMMARY = _pattern(
    r"(created|exported) with .*",
    r"(app|data|drops|wounds|number of units|secondary|status|opponent's copy):.*",
    r"grand alliance \w+|army of renown|legends",
)
_HEADING = _pattern(
    r"characters?|epic heroes|battleline|dedicated transports?|fortifications?|faction terrain",
    r"(other|allied|attached) (datasheets|units)|regiments of renown|units|other",
)
_TITLE = _pattern(rf"(?P<name>.*?) ?\(?(?P<total>{AMOUNT}|\?) ?/ ?(?P<limit>{AMOUNT}) ?(?:pts|points)\)?")
_FACT = _pattern(r"(?P<label>[^:]+?)(?::| [-–] ) ?(?P<value>.*)")
_LINK = _pattern(r"(?P<how>leading|supporting|attached to):? (?P<name>.+?) ?(?:\[(?P<nth>\d{1,4})\])?")
_GROUP = _pattern(r"attached unit \d+")
_NUMBERED = _pattern(r"^general['’]s | \d+$")
_SERIES = r", ?| and | \+ | & "


@dataclass(eq=False)
class ListedForce:
    key: int  # 0 in a game whose army is its one force
    entry: Entry
    faction: Faction | None
    parent: "ListedForce | None" = None
    item: ListedItem | None = None  # its heading
    setup: dict[Entry, Gear] = field(default_factory=dict)  # the entries that configure it

    @cached_property
    def units(self) -> NamesOnOffer:
        return NamesOnOffer(entry.name for entry in self.entry.choices.values() if UPGRADE not in entry.tags)

    @cached_property
    def settings(self) -> list[Entry]:
        """The entries that only set an army up, such as its size."""
        return [entry for entry in self.entry.choices.values() if UPGRADE in entry.tags]

    def as_force(self) -> Force:
        faction = self.faction.id if self.faction else ""
        return Force(self.key, self.entry.id, faction, within=self.parent.key if self.parent else 0)


@dataclass(eq=False)
class ListedUnit:
    item: ListedItem
    force: ListedForce
    gear: Gear  # of an entry with no options, if the data has no such unit
    known: bool
    name: str = ""  # that the player gave it
    heading: str = ""  # that it stands under
    group: int = 0  # the line that heads the attached unit that it is part of
    role: str = ""  # in that group
    links: list[tuple[ListedLine, bool, str, int]] = field(
        default_factory=list
    )  # leads?, whom, and which of them


class Outline:
    """`meant` is the entry that a line stands for, where several have its name.

    In the units on the lines `gear_first`, a name that is both a model's and some gear's is first the gear's.
    """

    def __init__(
        self,
        lines: Sequence[ListedLine],
        found: Found,
        notices: Notices,
        meant: Mapping[ListedLine, Entry],
        gear_first: Collection[ListedLine],
    ) -> None:
        self.game, self.faction, self.notices = found.game, found.faction, notices
        self.reach = Reach()
        self.name = ""
        self.total: Number | None = None
        self.surcharge: Number | None = None  # part of the total, and of no unit's price
        self.limits: dict[str, Number | None] = {}
        self.settings: dict[str, Value] = {}
        self.notes: list[str] = []
        self.forces: list[ListedForce] = []
        self.units: list[ListedUnit] = []
        self.claims: list[tuple[ListedLine, str, str]] = []  # the header's word that a unit has an option
        self.kind_is_stated = False
        self.is_ours = any(line.text.startswith(MADE_FOR) for line in lines)  # and so names every choice
        self._naming, self._group = found.lines, 0
        self._meant, self._gear_first, self._last_heading = meant, gear_first, ""
        self._unit: ListedUnit | None = None
        self._hired: Faction | None = None  # that of the forces under the last heading, if it names one
        self._in_body = False
        self._force = self._first_force(lines)
        for line in lines:
            self._read(line)

    @property
    def _currency(self) -> str:
        return next(iter(self.game.currencies), "")

    def _first_force(self, lines: Sequence[ListedLine]) -> ListedForce:
        if not (self.faction and self.game.has_forces):
            return self._open(self.game.root, self.faction)
        if not self.faction.forces:
            raise InputError(f"“{self.faction.name}” has no kind of force to put units in.")
        kinds = {kind.name: kind for kind in reversed(self.faction.forces)}
        names = NamesOnOffer(kinds)
        for line in lines:
            stated = names.exactly(line.text)
            if stated:
                self.kind_is_stated = True
                return self._open(kinds[stated], self.faction)
        return self._open(min(self.faction.forces, key=lambda kind: kind.hidden), self.faction)

    def _open(
        self,
        entry: Entry,
        faction: Faction | None,
        parent: ListedForce | None = None,
        item: ListedItem | None = None,
    ) -> ListedForce:
        if len(self.forces) >= MAX_FORCES:
            raise InputError(f"A list may have at most {MAX_FORCES} forces.")
        number = len(self.forces) + 1 if self.game.has_forces else 0
        self._force, self._unit = ListedForce(number, entry, faction, parent, item), None
        self._last_heading = ""
        self.forces.append(self._force)
        return self._force

    @property
    def _top(self) -> ListedForce:
        return next(force for force in reversed(self.forces) if force.parent is None)

    def _read(self, line: ListedLine) -> None:
        """The first reading that fits is taken, so the exact ones come before the guesses."""
        item = read_item(line)
        if line in self._naming:
            self._faction_line(line)
        elif not (self._title(item) or self._structure(item) or self._fact(line) or self._guess(item)):
            self.notices.unread(line)

    def _faction_line(self, line: ListedLine) -> None:
        assert self.faction
        if "|" in line.text:
            for part in map(str.strip, line.text.split("|")):
                general = key(bare(part)) in name_parts(self.faction.name) or faction_named(part, self.game)
                if not (general or _SUMMARY.fullmatch(part) or self._set_up(line, "", part)):
                    self.notices.unread(line, part)

    def _title(self, item: ListedItem) -> bool:
        early = item.line.number < self._naming[0].number if self._naming else not self._in_body
        if not early or self.name or self.total is not None:
            return False
        title = _TITLE.fullmatch(item.line.text)
        if title:
            self.name, self.total = title["name"], read_amount(title["total"])
            if self._currency:
                self.limits[self._currency] = read_amount(title["limit"])
        elif item.priced and not item.line.bulleted:
            self.name, self.total = re.split(r" ?[(\[](?=[^(\[]*$)", item.line.text)[0], item.price
        return bool(title) or (item.priced and not item.line.bulleted)

    def _structure(self, item: ListedItem) -> bool:
        """A heading, a force or a unit, by its exact name."""
        line, force = item.line, self._force
        if _SUMMARY.fullmatch(line.text) or (not self._in_body and key(line.text) == key(force.entry.name)):
            return True
        if _GROUP.fullmatch(item.name):
            self._group, self._unit, self._in_body = line.number, None, True
            return True
        name = force.units.find(item.name)
        if self._hired and item.priced and self._subforce(item, guess=name is None):
            return True
        if name and self._starts_unit(item, name):
            self._add(item, name)
            return True
        if self._unit and (item.number or self._unit.gear.names.exactly(item.name)):
            return False
        return self._subforce(item, guess=False) or self._heading(item)

    def _starts_unit(self, item: ListedItem, name: str) -> bool:
        """A line with no price may instead be a model or an option that has a unit's name."""
        unit = self._unit
        if unit is None or item.tag or (item.priced and not item.line.bulleted):
            return True
        if unit.gear.names.find(item.name):
            return False
        return item.priced or item.number is None

    def _heading(self, item: ListedItem) -> bool:
        slots = NamesOnOffer(slot.name for slot in self._top.entry.slots)
        plain = not item.priced and not (self._unit and item.line.bulleted)
        if not (plain and (_HEADING.fullmatch(item.name) or slots.exactly(item.name))):
            return False
        self._force, self._unit, self._group, self._in_body = self._top, None, 0, True
        self._hired, self._last_heading = faction_named(item.name, self.game), item.name
        return True

    def _subforce(self, item: ListedItem, guess: bool) -> bool:
        said, _, faction_name = item.name.partition(" | ")
        parent: ListedForce | None = self._force
        while parent:
            kinds = {kind.name: kind for kind in reversed(parent.entry.forces)}
            names, plain = NamesOnOffer(kinds), _NUMBERED.sub("", said)
            name = names.find(said) or names.find(plain)
            if guess and not name:
                name = names.guess(plain, item.line, self.notices)
            if name:
                faction = faction_named(faction_name, self.game) or (self._hired if item.priced else None)
                if not (faction and kinds[name].id in faction.every_force):
                    faction = parent.faction
                assert faction
                self._open(faction.every_force[kinds[name].id], faction, parent, item)
                self._in_body, self._group = True, 0
                self._hired = self._hired if item.priced else None
                return True
            parent = parent.parent
        return False

    def _add(self, item: ListedItem, name: str | None) -> None:
        if len(self.units) >= MAX_UNITS:
            raise InputError(f"A list may have at most {MAX_UNITS:,} units.")
        named = [entry for entry in self._force.entry.choices.values() if entry.name == name]
        own = self._force.faction.id if self._force.faction else None
        named.sort(key=lambda entry: (entry.faction not in (None, own), UPGRADE in entry.tags, entry.hidden))
        entry = self._meant.get(item.line, named[0]) if named else Entry(item.name, item.name, "unit")
        gear = Gear(entry, self.reach, self.notices)
        gear.counts_models, gear.before_models = item.number is not None, item.line in self._gear_first
        self._unit = ListedUnit(
            item, self._force, gear, bool(named), heading=self._last_heading, group=self._group
        )
        self._in_body = True
        self.units.append(self._unit)
        if item.gear:
            gear.read(item.line, item.gear)

    def _fact(self, line: ListedLine) -> bool:
        unit, link, fact = self._unit, _LINK.fullmatch(line.text), _FACT.fullmatch(line.text)
        if unit and unit.gear.names.exactly(line.text):
            return False
        if unit and link:
            unit.links.append(
                (line, link["how"].lower() != "attached to", link["name"], int(link["nth"] or 0))
            )
            return True
        if fact is None:
            return False
        label, value = fact["label"].casefold(), fact["value"]
        if unit and label in ("enhancement", "enhancements", "upgrade", "upgrades"):
            unit.gear.give(line, value)
        elif unit and label == "attached as":
            unit.role = bare(value).casefold()
        elif unit and label == "named":
            unit.name = value
        elif unit and label == "slot":
            unit.heading = value
        elif label == "force":
            return self._another_force(value)
        else:
            return unit is None and self._army_fact(line, fact["label"], value)
        return True

    def _another_force(self, value: str) -> bool:
        said, _, faction_name = value.partition(" | ")
        faction = faction_named(faction_name, self.game) or self.faction
        kinds = {kind.name: kind for kind in reversed(faction.forces)} if faction else {}
        name = NamesOnOffer(kinds).find(said)
        if name:
            self._open(kinds[name], faction)
        return name is not None

    def _army_fact(self, line: ListedLine, label: str, value: str) -> bool:
        said = label.casefold()
        limits = {f"{currency.name} limit".casefold(): id for id, currency in self.game.currencies.items()}
        settings = {setting.name.casefold(): id for id, setting in self.game.settings.items()}
        amount = read_amount(value)
        if said in ("list name", "army name"):
            self.name = value
        elif said in ("player", "player name", "team", "team name"):
            self.notes.append(line.text)
        elif said in ("total army points", "total points", "total"):
            self.total = amount
            return amount is not None or value.startswith("?")
        elif said == "points limit" or said in limits:
            if amount is None and value.casefold() != "none":
                return False
            currency = self._currency if said == "points limit" else limits[said]
            if not currency:  # a game that has no points
                return amount is None
            self.limits[currency] = amount
        elif said == "auxiliaries":
            self.surcharge = read_amount(value.partition("+")[2])
        elif said in settings:
            self.settings[settings[said]] = value
        elif said in ("warlord", "enhancement", "enhancements"):
            self._claim(line, said, value)
        else:
            return self._set_up(line, label, value)
        return True

    def _claim(self, line: ListedLine, label: str, value: str) -> None:
        borne = re.findall(r"[,&\s]*(.+?) \(on (.+?)\)(?=$|,| &)", value)
        if label == "warlord" and re.search(r"\w", value):
            borne = [("Warlord", value)]
        elif re.search(r"\w", value) and not borne:
            borne = [(value, "")]
        self.claims += ((line, option, unit) for option, unit in borne)

    def _set_up(self, line: ListedLine, label: str, value: str) -> bool:
        """Choices such as a detachment or a lore. The entry that the label names is asked first."""
        force = self._force
        labelled = NamesOnOffer(entry.name for entry in force.settings).find(label)
        entries = sorted(force.settings, key=lambda entry: (entry.name != labelled, entry.hidden))
        gears = [force.setup.get(entry) or Gear(entry, self.reach, self.notices) for entry in entries]

        def holder(said: str) -> tuple[Gear, str] | None:
            spellings = (said, read_item(line, said).name, bare(read_item(line, said).name))
            return next(((gear, name) for name in spellings for gear in gears if gear.names.find(name)), None)

        def lone(said: str) -> Gear | None:
            return next((gear for gear in gears if key(gear.entry.name) == key(said)), None)

        series = list(split_names(value, lambda said: holder(said) or lone(said), _SERIES))
        if not (labelled or any(holder(said) or lone(said) for said in series)):
            return False
        if labelled:
            force.setup[entries[0]] = gears[0]
        for said in series:
            found, whole = holder(said), lone(said)
            if found:
                gear, name = found
                count = read_item(line, said).number or 1
                force.setup[gear.entry] = gear
                gear.give(line, name if count == 1 else f"{count}x {name}")
            elif whole:
                force.setup[whole.entry] = whole
            elif labelled:
                gears[0].give(line, said)
            else:
                self.notices.unread(line, said)
        return True

    def _guess(self, item: ListedItem) -> bool:
        """A choice for the army, a unit or force that is spelt another way, or gear of the last unit."""
        line, unit = item.line, self._unit
        if not self._in_body and self._set_up(line, "", line.text):
            size = re.search(rf"\(({AMOUNT}) points?(?: limit)?\)", line.text, re.IGNORECASE)
            if (
                size
                and self._currency
                and any(re.search(r"\d.* limit", name, re.IGNORECASE) for name in self._named_by(item))
            ):
                self.limits.setdefault(self._currency, read_amount(size[1]))
            return True
        alone = not line.bulleted and (item.priced or (item.number is None and " with " not in item.name[:9]))
        if unit and (not alone or (not item.priced and unit.gear.names.find(item.name.split(",")[0]))):
            unit.gear.read(line, line.text)
            return True
        if self._subforce(item, guess=True):
            return True
        name = self._force.units.guess(item.name, line, Notices())  # told once its name in the army is known
        if name or (item.priced and (self._in_body or item.number)):
            self._add(item, name)
        elif unit and line.text != line.text.upper() and not line.text.endswith("."):
            unit.gear.read(line, line.text)
        else:
            return False
        return True

    def _named_by(self, item: ListedItem) -> list[str]:
        return [gear.names.find(item.name) or "" for gear in self._force.setup.values()]

"""A unit in words, ready to print. Every card and export reads this, so none can forget an upgrade."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from armybuilder.rules import Entry, Game, Number, Roster, Trait, Unit
from armybuilder.rules.words import counted, show

from .options import Secrets
from .wording import times

LONGEST_CELL = 22  # characters; a column with more is prose
NOTHING = "–"
ABILITIES = "Abilities"

ORIGINS = {"author": "", "ruling": "our ruling", "house": "house rule"}


class Figure(NamedTuple):
    name: str
    short: str
    value: str


class TableRow(NamedTuple):
    name: str
    cells: tuple[str, ...]
    prose: tuple[tuple[str, str], ...] = ()  # paragraphs under the row, each with its label

    @property
    def paragraphs(self) -> str:
        """A lone paragraph needs no label."""
        labelled = len(self.prose) > 1
        return "\n".join(f"{name}: {text}" if name and labelled else text for name, text in self.prose)


class Table(NamedTuple):
    name: str
    columns: tuple[str, ...]
    rows: tuple[TableRow, ...]

    def as_prose(self, column: int) -> "Table":
        """This table with one column turned into a paragraph under each row."""

        def moved(row: TableRow) -> TableRow:
            text = row.cells[column]
            prose = () if text.strip() in ("", "-", NOTHING) else ((self.columns[column], text),)
            return TableRow(row.name, _without(row.cells, column), prose + row.prose)

        return Table(self.name, _without(self.columns, column), tuple(map(moved, self.rows)))


class Option(NamedTuple):
    entry: Entry
    name: str
    renamed: bool  # by the player
    number: int
    costs: Mapping[str, Number]  # of all of them; empty if secret
    depth: int
    known: bool
    label: str


class Rule(NamedTuple):
    name: str
    heading: str  # empty if it only describes an option or a weapon
    uses: int  # 0 if it has no limit
    reminder: str
    text: str  # in full
    ruling: str
    origin: str  # empty if it is the author's

    @property
    def label(self) -> str:
        return f"{self.name} ×{self.uses}" if self.uses else self.name

    @property
    def title(self) -> str:
        return f"{self.name} ({self.origin})" if self.origin else self.name

    @property
    def in_full(self) -> str:
        return f"{self.text} Our ruling: {self.ruling}".strip() if self.ruling else self.text


class UnitSummary(NamedTuple):
    unit: Unit
    kind: str  # the catalog's name for it, with its leader's, if the player has given it another
    costs: Mapping[str, Number]  # of one; empty if secret
    stats: tuple[Figure, ...]
    options: tuple[Option, ...]
    tables: tuple[Table, ...]  # weapons, then profiles
    rules: tuple[Rule, ...]
    notes: str

    @property
    def title(self) -> str:
        unit = self.unit
        name = f"{unit.name} ({self.kind})" if self.kind else unit.name
        return _marked(times(unit.count, name), unit.known)

    @property
    def price(self) -> str:
        """Of all of them."""
        return price(self.unit.game, {id: cost * self.unit.count for id, cost in self.costs.items()})

    @property
    def rule_names(self) -> dict[str, str]:
        """The rules that it has, by heading."""
        names: dict[str, list[str]] = {}
        for rule in self.rules:
            if rule.heading:
                names.setdefault(rule.heading, []).append(rule.label)
        return {heading: ", ".join(labels) for heading, labels in names.items()}


def summarise(unit: Unit, secrets: Secrets | None = None) -> UnitSummary:
    """Put a resolved unit into words, leaving out any `secrets`."""
    game, priced = unit.game, not (secrets and secrets.prices)
    traits = [trait for id, trait in unit.traits.items() if not (secrets and id in secrets.entries)]
    weapons = [trait for trait in traits if trait.entry.kind == "weapon"]
    own = [unit.entry, *(c.entry for c in unit.choices if c.entry.id not in (*game.traits, *unit.stats))]
    # What the catalog says of something made up is advice on designing it, not a rule of play.
    rules = [_rule(entry) for entry in own if (entry.reminder or entry.text) and not entry.named]
    for trait in traits:
        entry = trait.entry
        if entry.kind != "weapon":
            entry = replace(entry, name=trait.name) if entry.rated else entry
            rules.append(_rule(entry, entry.heading or ABILITIES, uses=trait.count if entry.limited else 0))
        elif entry.reminder or entry.text:
            rules.append(_rule(entry))
    rules += [
        Rule(name=keyword, heading="Keywords", uses=0, reminder="", text="", ruling="", origin="")
        for keyword in unit.keywords
    ]
    given = {selection.name for selection in unit.selection.walk()}
    options = [
        Option(
            entry=c.entry,
            name=c.name,
            renamed=c.name in given,
            number=c.count,
            costs=c.costs if priced else {},
            depth=c.depth,
            known=c.known,
            label=_marked(c.label, c.known),
        )
        for c in unit.choices
    ]
    stats = [(game.stats[id], value) for id, value in unit.stats.items()]
    return UnitSummary(
        unit=unit,
        kind=unit.kind if unit.selection.name and unit.name != unit.kind else "",
        costs=unit.costs if priced else {},
        stats=tuple(Figure(stat.name, stat.short or stat.name, stat.show(value)) for stat, value in stats),
        options=tuple(options),
        tables=(*_weapon_tables(game, weapons), *profile_tables(unit)),
        rules=tuple(dict.fromkeys(rules)),
        notes="" if secrets else unit.selection.notes,
    )


def chosen_settings(roster: Roster) -> list[tuple[str, str]]:
    """Each of the list's settings, by name, with its value in words."""
    settings = roster.game.settings
    return [(settings[id].name, settings[id].show(value)) for id, value in roster.settings.items()]


def nested(options: Iterable[Option]) -> str:
    """Such as "Sergeant (Sword, Pistol), Trooper ×4"."""
    text, depth = "", 0
    for option in options:
        if option.depth > depth:
            text += " ("
        elif text:
            text += ")" * (depth - option.depth) + ", "
        text += option.label
        depth = option.depth
    return text + ")" * depth


def price(game: Game, costs: Mapping[str, Number], free: str = "free") -> str:
    """Empty if the costs are secret."""
    amounts = [f"{show(cost)} {game.currencies[id].short}" for id, cost in costs.items() if cost]
    return ", ".join(amounts) or (free if costs else "")


def table(name: str, rows: Iterable[tuple[str, Mapping[str, str]]]) -> Table:
    """From each row's name and its values by column. Columns of long text become paragraphs."""
    named = list(rows)
    columns = tuple(dict.fromkeys(column for _, values in named for column in values))
    lines = (
        TableRow(row, tuple(values.get(column) or NOTHING for column in columns)) for row, values in named
    )
    made = Table(name, columns, tuple(dict.fromkeys(lines)))
    for at in reversed(range(len(columns))):
        if any(len(row.cells[at]) > LONGEST_CELL or "\n" in row.cells[at] for row in made.rows):
            made = made.as_prose(at)
    return made


def profile_tables(unit: Unit) -> Iterator[Table]:
    """A table for each kind of profile that the unit has."""
    kinds: dict[str, list[tuple[str, Mapping[str, str]]]] = {}
    for profile in unit.profiles:
        kinds.setdefault(profile.kind, []).append((profile.name, dict(profile.values)))
    return (table(kind, rows) for kind, rows in kinds.items())


def _weapon_tables(game: Game, weapons: Sequence[Trait]) -> Iterator[Table]:
    def values(weapon: Trait) -> dict[str, str]:
        return {game.stats[id].name: game.stats[id].show(value) for id, value in weapon.stats.items()}

    if weapons:
        yield table("Weapons", ((counted(weapon.name, weapon.count), values(weapon)) for weapon in weapons))


def _rule(entry: Entry, heading: str = "", uses: int = 0) -> Rule:
    reminder, text = entry.reminder or entry.text, entry.text or entry.reminder
    return Rule(
        name=entry.name,
        heading=heading,
        uses=uses,
        reminder=reminder,
        text=text,
        ruling=entry.ruling,
        origin=ORIGINS[entry.origin],
    )


def _marked(label: str, known: bool) -> str:
    return label if known else f"{label} (unknown)"


def _without(cells: tuple[str, ...], at: int) -> tuple[str, ...]:
    return cells[:at] + cells[at + 1 :]

"""A unit in words, ready to print. Every card and export reads this, so none can forget an upgrade."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..rules import Choice, Entry, Game, Number, Trait, Unit
from ..rules.words import show
from .options import Secrets

LONGEST_CELL = 22  # characters; a column with more is prose
NOTHING = "–"

_ORIGINS = {"author": "", "ruling": "ruling", "house": "house rule"}


class Figure(NamedTuple):
    name: str
    short: str
    value: str


class Row(NamedTuple):
    name: str
    cells: tuple[str, ...]
    prose: tuple[tuple[str, str], ...] = ()  # paragraphs under the row, each with its label


class Table(NamedTuple):
    name: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]

    def as_prose(self, column: int) -> "Table":
        """This table with one column turned into a paragraph under each row."""

        def moved(row: Row) -> Row:
            text = row.cells[column]
            prose = () if text.strip() in ("", "-", NOTHING) else ((self.columns[column], text),)
            return Row(row.name, _without(row.cells, column), prose + row.prose)

        return Table(self.name, _without(self.columns, column), tuple(map(moved, self.rows)))


class Option(NamedTuple):
    name: str
    number: int
    price: str  # empty if it is free or secret
    depth: int
    known: bool

    @property
    def label(self) -> str:
        return counted(self.name, self.number) + ("" if self.known else " (unknown)")


class Rule(NamedTuple):
    name: str
    heading: str
    uses: int  # 0 if it has no limit
    reminder: str
    text: str  # in full
    ruling: str
    origin: str  # empty if it is the author's

    @property
    def label(self) -> str:
        return f"{self.name} ×{self.uses}" if self.uses else self.name


class UnitSummary(NamedTuple):
    name: str
    kind: str  # the catalog's name for it, if the player has given it another
    slot: str
    number: int  # of such units
    costs: Mapping[str, Number]  # of one
    stats: tuple[Figure, ...]
    options: tuple[Option, ...]
    tables: tuple[Table, ...]  # weapons, then profiles
    rules: tuple[Rule, ...]
    notes: str
    flavor: str


def summarise(unit: Unit, secrets: Secrets | None = None) -> UnitSummary:
    game, hidden = unit.game, secrets.entries if secrets else frozenset()
    priced = not (secrets and secrets.prices)
    choices, traits = list(_shown_choices(unit, hidden)), shown_traits(unit, hidden)
    # The price of a unit would give away that it has something hidden.
    whole = len(choices) == len(unit.choices)
    weapons = [trait for trait in traits if trait.entry.kind == "weapon"]
    described = [c.entry for c in choices if c.entry.reminder and c.entry.id not in game.traits]
    rules = [
        *(_rule(entry) for entry in (unit.entry, *described) if entry.reminder or entry.text),
        *(_rule(t.entry, t.count * t.entry.limited) for t in traits if t not in weapons or _says(t.entry)),
    ]
    options = [
        Option(c.name, c.count, price(game, c.costs, "") if priced else "", c.depth, c.known) for c in choices
    ]
    stats = [(game.stats[id], value) for id, value in unit.stats.items()]
    return UnitSummary(
        unit.name,
        "" if unit.name == unit.entry.name else unit.entry.name,
        unit.slot.name if unit.slot else "",
        unit.count,
        unit.costs if priced and whole else {},
        tuple(Figure(stat.name, stat.short or stat.name, stat.show(value)) for stat, value in stats),
        tuple(options),
        (*_weapon_tables(game, weapons), *profile_tables(unit, hidden)),
        tuple(dict.fromkeys(rules)),
        "" if secrets else unit.selection.notes,
        unit.flavor,
    )


def counted(name: str, count: Number) -> str:
    return name if count == 1 else f"{name} ×{show(count)}"


def nested(options: Iterable[Option], priced: bool = False) -> str:
    """Such as "Sergeant (Sword, Pistol), Trooper ×4"."""
    text, depth = "", 0
    for option in options:
        joint = " (" if option.depth > depth else ")" * (depth - option.depth) + ", " * bool(text)
        text += joint + option.label + (f" [{option.price}]" if priced and option.price else "")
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
    lines = (Row(row, tuple(values.get(column) or NOTHING for column in columns)) for row, values in named)
    made = Table(name, columns, tuple(dict.fromkeys(lines)))
    for at in reversed(range(len(columns))):
        if any(len(row.cells[at]) > LONGEST_CELL or "\n" in row.cells[at] for row in made.rows):
            made = made.as_prose(at)
    return made


def shown_traits(unit: Unit, hidden: frozenset[str]) -> list[Trait]:
    """Hiding an option hides what only it gave."""
    if not hidden:
        return list(unit.traits.values())
    gone = {
        *hidden,
        *({c.entry.id for c in unit.choices} - {c.entry.id for c in _shown_choices(unit, hidden)}),
    }
    while lapsed := {t.id for t in unit.traits.values() if t.sources and gone.issuperset(t.sources)} - gone:
        gone |= lapsed
    return [trait for trait in unit.traits.values() if trait.id not in gone]


def profile_tables(unit: Unit, hidden: frozenset[str] = frozenset()) -> Iterator[Table]:
    kinds: dict[str, list[tuple[str, Mapping[str, str]]]] = {}
    for profile in getattr(unit, "profiles", ()):
        kinds.setdefault(profile.kind, []).append((profile.name, dict(profile.values)))
    return (table(kind, rows) for kind, rows in kinds.items())


def _shown_choices(unit: Unit, hidden: frozenset[str]) -> Iterator[Choice]:
    under: int | None = None  # the depth of a hidden option, while its own options go by
    for choice in unit.choices:
        if under is None or choice.depth <= under:
            under = choice.depth if choice.entry.id in hidden else None
            if under is None:
                yield choice


def _weapon_tables(game: Game, weapons: Sequence[Trait]) -> Iterator[Table]:
    def values(weapon: Trait) -> dict[str, str]:
        return {game.stats[id].name: game.stats[id].show(value) for id, value in weapon.stats.items()}

    if weapons:
        yield table("Weapons", ((counted(weapon.name, weapon.count), values(weapon)) for weapon in weapons))


def _says(entry: Entry) -> bool:
    return bool(entry.reminder or entry.text or entry.limited)


def _rule(entry: Entry, uses: int = 0) -> Rule:
    reminder, text = entry.reminder or entry.text, entry.text or entry.reminder
    return Rule(entry.name, entry.heading, uses, reminder, text, entry.ruling, _ORIGINS[entry.origin])


def _without(cells: tuple[str, ...], at: int) -> tuple[str, ...]:
    return cells[:at] + cells[at + 1 :]

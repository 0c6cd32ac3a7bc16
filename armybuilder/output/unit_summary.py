"""A unit in words, ready to print. Every card and export reads this, so none can forget an upgrade."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from armybuilder.rules import Entry, Game, Number, Profile, Roster, Trait, Unit, edits, evaluate
from armybuilder.rules.words import counted, show

from .options import Secrets
from .pieces import described_without_pieces, pieces_of
from .profiles import as_text, by_kind, is_blank, match, worded
from .rich_text import joined, rendered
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
    number: int = 1  # how many the unit has
    tags: str = ""  # follow its name

    @property
    def label(self) -> str:
        return counted(self.name, self.number)

    @property
    def paragraphs(self) -> str:
        """A lone paragraph needs no label."""
        labelled = len(self.prose) > 1
        return joined([(name if labelled else "", text) for name, text in self.prose], "\n")


class Table(NamedTuple):
    name: str
    columns: tuple[str, ...]
    rows: tuple[TableRow, ...]
    aligned: bool = False  # its columns keep to the right, in line with those of other such tables

    def trimmed(self) -> "Table":
        """If it is mostly prose, without the columns that say nothing."""
        table = self
        if all(row.prose for row in self.rows):
            for at in reversed(range(len(self.columns))):
                if all(row.cells[at] == NOTHING for row in self.rows):
                    table = table.as_prose(at)
        return table

    def as_prose(self, column: int, labelled: bool = False) -> "Table":
        """This table with one column turned into a paragraph under each row, `labelled` even if alone."""

        def moved(row: TableRow) -> TableRow:
            text = row.cells[column]
            paragraph = (self.columns[column], text)
            if labelled:
                paragraph = ("", joined([paragraph], ""))
            prose = () if is_blank(text) else (paragraph,)
            return row._replace(cells=_without(row.cells, column), prose=prose + row.prose)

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
    company: tuple[tuple[str, str], ...] = ()  # whom it leads, or is led by

    @property
    def title(self) -> str:
        unit = self.unit
        name = f"{unit.name} ({self.kind})" if self.kind else unit.name
        return _marked(times(unit.count, name), unit.known)

    @property
    def price(self) -> str:
        """Of all of them."""
        costs = {id: cost * self.unit.count for id, cost in self.costs.items()}
        return price(self.unit.game, costs, "" if self.unit.is_configuration else "free")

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
    weapons = [weapon for weapon in unit.weapons if not (secrets and weapon.id in secrets.entries)]
    own = [unit.entry, *(c.entry for c in unit.choices if c.entry.id not in (*game.traits, *unit.stats))]
    # What the catalog says of something made up is advice on designing it, not a rule of play.
    rules = [_rule(game, entry) for entry in own if (entry.reminder or entry.text) and not entry.named]
    for trait in traits:
        entry = trait.entry
        if entry.kind != "weapon":
            entry = replace(entry, name=trait.name) if entry.rated else entry
            rules.append(
                _rule(game, entry, entry.heading or ABILITIES, uses=trait.count if entry.limited else 0)
            )
        else:
            rules += [_rule(game, use) for use in entry.modes or [entry] if use.reminder or use.text]
    bearers = [("Keywords", unit), *((f"Keywords of {p.unit.name}", p.unit) for p in pieces_of(unit))]
    rules += [
        Rule(name=keyword, heading=heading, uses=0, reminder="", text="", ruling="", origin="")
        for heading, bearer in bearers
        for keyword in bearer.keywords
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
        company=company_of(unit, lambda other: "" if secrets and other.id in secrets.units else other.name),
    )


def sets_up(unit: Unit) -> bool:
    """Whether it is a choice for the whole army, such as the size of the battle, which needs no card."""
    if unit.is_configuration:
        return True
    is_thing = unit.profiles or unit.models or any(unit.costs.values())
    return unit.game.has_forces and unit.known and not is_thing and not unit.traits


def company_of(unit: Unit, name_of: Callable[[Unit], str]) -> tuple[tuple[str, str], ...]:
    """Such as ("Led by", "Captain"). A unit whose name is empty is left out."""
    sides = {"Leads": [unit.bodyguard] if unit.bodyguard else [], "Led by": unit.leaders}
    names = {label: ", ".join(filter(None, map(name_of, units))) for label, units in sides.items()}
    return tuple((label, text) for label, text in names.items() if text)


def with_their_leaders(units: Sequence[Unit]) -> list[Unit]:
    """The same units, with each leader moved to just before the unit that it leads, if that is among them."""
    ids, ordered = {unit.id for unit in units}, list[Unit]()
    for unit in units:
        if not (unit.bodyguard and unit.bodyguard.id in ids):
            ordered += [*(leader for leader in unit.leaders if leader.id in ids), unit]
    return ordered


def plain_rule(name: str, text: str) -> Rule:
    """A rule that is only a name and its text."""
    return Rule(name=name, heading=ABILITIES, uses=0, reminder=text, text=text, ruling="", origin="")


def army_wide_rules(roster: Roster) -> list[Rule]:
    """The rules and profiles that belong to the whole army, and to no unit."""

    def as_rule(part: Profile | Entry) -> Rule:
        if isinstance(part, Entry):
            return _rule(roster.game, replace(part, reminder=""))
        profile = worded(roster.game, part)
        return plain_rule(profile.name, as_text(profile.values))

    return [as_rule(part) for part in (*roster.army_rules, *_implied(roster))]


def _implied(roster: Roster) -> Iterator[Profile | Entry]:
    """The rules of the entries that the companion gives to every army, where the list lacks them."""
    game, seen = roster.game, {unit.entry.name for unit in roster.units}
    for force in roster.forces if game.companion.card.army else ():
        for offer in roster.catalog(force.key) if not force.depth else ():
            if offer.entry.name not in seen and match(offer.entry.name, game.companion.card.army):
                seen.add(offer.entry.name)
                selection = edits.new_unit(game, roster.army, offer.entry.id, force.key)
                unit = evaluate(game, edits.add(roster.army, selection)).units[-1]
                yield from unit.profiles
                yield from (trait.entry for trait in unit.abilities)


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


def amounts_of(game: Game, costs: Mapping[str, Number]) -> list[tuple[str, str]]:
    """Each amount and its currency, without the game's own bookkeeping."""
    shown = {id: each.short for id, each in game.currencies.items() if not each.hidden}
    return [(show(cost), shown[id]) for id, cost in costs.items() if cost and id in shown]


def price(game: Game, costs: Mapping[str, Number], free: str = "free") -> str:
    """Empty if the costs are secret."""
    amounts = [" ".join(each) for each in amounts_of(game, costs)]
    return ", ".join(amounts) or (free if costs and game.has_prices else "")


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
    """A table for each kind of profile that the unit has. Each of its pieces has tables of its own."""
    pieces = pieces_of(unit)
    kinds = list(by_kind(unit, set(described_without_pieces(unit)) if pieces else None).items())
    for piece, *_ in pieces:
        kinds += [(f"{piece.name}: {kind}", counts) for kind, counts in by_kind(piece).items()]
    for kind, counts in kinds:
        made = table(kind, ((profile.name, dict(profile.values)) for profile in counts))
        has_figures = any(not is_blank(cell) for row in made.rows for cell in row.cells)
        if has_figures and len(made.rows) == len(counts):
            pairs = zip(made.rows, counts.values(), strict=True)
            made = made._replace(rows=tuple(row._replace(number=number) for row, number in pairs))
        yield made


def _weapon_tables(game: Game, weapons: Sequence[Trait]) -> Iterator[Table]:
    def values(weapon: Trait) -> dict[str, str]:
        return {game.stats[id].name: game.stats[id].show(value) for id, value in weapon.stats.items()}

    if weapons:
        yield table("Weapons", ((counted(weapon.name, weapon.count), values(weapon)) for weapon in weapons))


def _rule(game: Game, entry: Entry, heading: str = "", uses: int = 0) -> Rule:
    reminder, text = entry.reminder or entry.text, entry.text or entry.reminder
    return Rule(
        name=rendered(game, entry.name),
        heading=heading,
        uses=uses,
        reminder=rendered(game, reminder),
        text=rendered(game, text),
        ruling=entry.ruling,
        origin=ORIGINS[entry.origin],
    )


def _marked(label: str, known: bool) -> str:
    return label if known else f"{label} (unknown)"


def _without(cells: tuple[str, ...], at: int) -> tuple[str, ...]:
    return cells[:at] + cells[at + 1 :]

"""The full text. `pasted` reads it back, so a player's own words never start a line."""

from collections.abc import Iterator

from armybuilder.output.army_summary import ArmySummary
from armybuilder.output.unit_summary import Table, UnitSummary, price
from armybuilder.rules import Entry
from armybuilder.rules.engine.roster import Detachment
from armybuilder.rules.export_lines import FORCE, GLOSSARY, OPTION, UNIT, Thing, spell

from . import one_line


def write(summary: ArmySummary) -> str:
    """The army as plain text, which can be read back as a list."""
    return "".join(f"{line.rstrip()}\n" for line in _lines(summary))


def _lines(summary: ArmySummary) -> Iterator[str]:
    game = summary.game
    yield f"=== {one_line(summary.roster.name)} ==="
    yield one_line(f"Army Builder list for {game.name} [{game.id}], {summary.catalog}")
    yield from (one_line(f"{label}: {value}") for label, value in summary.facts)
    yield from (one_line(f"{problem.severity.title()}: {problem.message}") for problem in summary.problems)
    yield from _labelled("Notes", summary.notes)
    for force, parts in summary.divisions:
        if force:
            yield from _force(summary, force)
        for part in parts:
            yield from ("", f"== {one_line(part.name)} ==")
            for unit in part.units:
                yield from ("", *_unit(unit, force.entry if force else game.root))
    rules = summary.rules
    if rules:
        yield from ("", GLOSSARY, "")
        yield from (f"{one_line(rule.title)}: " + "\n  ".join(rule.in_full.splitlines()) for rule in rules)
    if summary.credit:
        yield from ("", f"({one_line(summary.credit)})")


def _force(summary: ArmySummary, force: Detachment) -> Iterator[str]:
    game, faction = summary.game, force.faction
    chosen = next(each for each in summary.roster.army.forces if each.key == force.key)
    cost = price(game, force.costs, "") if summary.priced else ""
    kind = spell(
        Thing(chosen.entry, chosen.name), force.entry.name, cost, faction.every_force if faction else {}
    )
    yield from ("", f"{FORCE * (force.depth + 1)} {kind}")
    name = faction.name if faction else chosen.faction
    yield f"Faction: {spell(Thing(chosen.faction), name, '', game.factions)}"
    yield from _labelled("Notes", "" if summary.secrets else chosen.notes)


def _unit(summary: UnitSummary, force: Entry) -> Iterator[str]:
    unit, chosen = summary.unit, summary.unit.selection
    shown = unit.kind if chosen.name else unit.name
    yield f"{UNIT} {spell(Thing(chosen.entry, chosen.name, unit.count), shown, summary.price, force.choices)}"
    parents = [unit.entry]
    for option in summary.options:
        del parents[option.depth + 1 :]
        thing = Thing(option.entry.id, option.name * option.renamed, option.number)
        shown = option.entry.name if option.renamed else option.name
        line = spell(thing, shown, price(unit.game, option.costs, ""), parents[-1].choices)
        yield f"  {f'{OPTION} ' * (option.depth + 1)}{line}"
        parents.append(option.entry)
    if summary.stats:
        yield "  Stats: " + one_line(", ".join(f"{stat.name} {stat.value}" for stat in summary.stats))
    yield from (f"  {one_line(f'{heading}: {names}')}" for heading, names in summary.rule_names.items())
    for table in summary.tables:
        yield from (f"  | {line}" for line in _table(table))
    yield from (
        f"  {line}" for line in (*_labelled("Notes", summary.notes), *_labelled("Flavor", unit.flavor))
    )


def _table(table: Table) -> Iterator[str]:
    rows = [(table.name, *table.columns), *((row.name, *row.cells) for row in table.rows)]
    cells = [list(map(one_line, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    header, *lines = ("  ".join(map(str.ljust, row, widths)) for row in cells)
    yield header
    for line, row in zip(lines, table.rows, strict=True):
        yield line
        yield from (f"  {each}" for each in row.paragraphs.splitlines())


def _labelled(label: str, text: str) -> Iterator[str]:
    return (f"{label}: {line}" for line in text.splitlines())

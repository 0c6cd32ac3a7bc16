"""What a unit's card says: its summary, and whatever its game's `card` section works out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from armybuilder.output.unit_summary import (
    Figure,
    Option,
    Rule,
    Table,
    UnitSummary,
    amounts_of,
    nested,
    summarise,
)
from armybuilder.rules import Game, Roster, Unit
from armybuilder.rules.engine.looks import Look, unit_look
from armybuilder.rules.words import bare, counted, show, slug

from .bonuses import stats_changed, stats_set, without_bonuses, without_settings
from .datasheet import Datasheet
from .lores import Lore
from .sums import PencilTrack, Sums
from .wounds import wound_tracks

_LONGEST_FACTION = 26  # characters
MAX_BOXES = 80  # a longer track is quicker to write in than to tick


class Body(NamedTuple):
    stats: tuple[Figure, ...]
    tables: tuple[Table, ...]
    options: tuple[tuple[str, str], ...]  # each a label, and the choices under it
    rules: tuple[Rule, ...]
    strips: tuple[Table, ...] = ()
    tallies: tuple[PencilTrack, ...] = ()
    notes: str = ""
    flavor: str = ""
    facts: tuple[tuple[str, str], ...] = ()  # wanted in play, as the urgent rules are
    urgent: tuple[Rule, ...] = ()
    keywords: str = ""
    company: tuple[tuple[str, str], ...] = ()  # whom it leads, or is led by
    core: tuple[Rule, ...] = ()  # only named here, and given on the army's cards
    lores: tuple[Lore, ...] = ()  # only tabled here, and given on cards of their own


class Content(NamedTuple):
    name: str
    subtitle: str
    prices: tuple[tuple[str, str], ...]  # each amount, and its currency
    look: Look
    body: Body
    art: bytes | None


def content_of(roster: Roster, unit: Unit, warnings: list[str]) -> Content:
    """All that a unit's card says. What cannot be worked out is added to `warnings`."""
    game, summary = roster.game, summarise(unit)
    body = _reminders(summary, Sums(roster, unit, warnings)) if game.has_reminders else _datasheet(summary)
    tallies = (t._replace(boxes=0, start=show(t.boxes)) if t.boxes > MAX_BOXES else t for t in body.tallies)
    words = [
        unit.slot.name if unit.slot else "",
        summary.kind,
        _shortened(unit.faction.name) if unit.faction else game.name,
    ]
    paid = amounts_of(game, unit.costs)
    free = (("Free", ""),) if game.has_prices else ()
    subtitle = " · ".join(dict.fromkeys(filter(None, words if unit.known else ["Unknown unit", game.name])))
    return Content(
        name=unit.name,
        subtitle=subtitle,
        prices=tuple(paid) or free,
        look=unit_look(roster, unit),
        body=body._replace(tallies=tuple(tallies), notes=summary.notes, flavor=unit.flavor),
        art=unit.selection.art,
    )


def _shortened(faction: str) -> str:
    """A long name of the form "Alliance - Faction - Chapter" is told by its last part."""
    return faction.rpartition(" - ")[2] if len(faction) > _LONGEST_FACTION else faction


def _reminders(summary: UnitSummary, sums: Sums) -> Body:
    """For a game that gives its stats as numbers, and a line to remind of each rule."""
    unit, figures = summary.unit, summary.unit.game.card.stats
    stats = tuple(sums.figures(figures, unit.stats)) if figures and unit.known else summary.stats
    # A weapon's rule is under its row, and an option that only counts out a stat is on the stat line.
    steppers = {o.name for o in summary.options if o.entry.id in unit.stats} & {stat.name for stat in stats}
    elsewhere = steppers | {name for weapon in unit.weapons for name in (weapon.name, weapon.entry.mode_of)}
    rules = [rule for rule in summary.rules if rule.heading or rule.name not in elsewhere]
    rules = list(_left_to_apply(rules, unit))
    uses = [PencilTrack(rule.name, rule.uses) for rule in rules if rule.uses]
    return Body(
        stats=stats,
        tables=tuple(sums.weapons()),
        options=_options(summary, rules, elsewhere | {rule.name for rule in rules if rule.uses}),
        rules=tuple(rules),
        strips=tuple(sums.strips()) if unit.known else (),
        tallies=(*sums.tallies(), *uses) if unit.known else (),
    )


def _datasheet(summary: UnitSummary) -> Body:
    """For a game that has only profiles, and its rules in full."""
    sheet = Datasheet(summary.unit)
    facts = {**_untold(summary, sheet), **sheet.facts}
    return Body(
        stats=tuple(sheet.stats),
        tables=tuple(sheet.tables),
        options=(),
        facts=tuple((label, ", ".join(texts)) for label, texts in facts.items() if texts),
        urgent=tuple(sheet.urgent),
        rules=tuple(sheet.rules),
        tallies=tuple(wound_tracks(summary.unit)),
        keywords=", ".join(sheet.keywords),
        core=tuple(sheet.core),
        lores=tuple(sheet.lores),
    )


def _untold(summary: UnitSummary, sheet: Datasheet) -> dict[str, list[str]]:
    """The models and options, each with how many there are in all, that no row or rule stands for."""
    rows = [row for table in sheet.tables for row in table.rows]
    names = [summary.unit.entry.name, *(rule.name for rule in (*sheet.urgent, *sheet.rules, *sheet.core))]
    names += [*sheet.quoted, *(lore.name for lore in sheet.lores)]
    told = {(slug(name), 1) for name in names} | {(slug(row.name), row.number) for row in rows}
    gear = {slug(row.name.partition(" - ")[0]) for row in rows}  # a weapon may have a row for each mode
    models = Counter[str]()
    for each in summary.unit.models:
        models[each.name] += each.number
    totals, parents = Counter[str](), [1]
    for option in summary.options:
        parents[option.depth + 1 :] = [parents[option.depth] * option.number]
        totals[bare(option.name) if option.known else f"{option.name} (unknown)"] += parents[-1]
    options = {name: n for name, n in totals.items() if name not in models and slug(name) not in gear}
    return {
        label: [counted(name, number) for name, number in counts.items() if (slug(name), number) not in told]
        for label, counts in (("Models", models), ("Options", options))
    }


def _left_to_apply(rules: Sequence[Rule], unit: Unit) -> Iterator[Rule]:
    """The rules, less the bonuses that the unit's stats hold. An option that was only a bonus is no rule."""
    changed: dict[str, set[str]] = {}
    settled: dict[str, set[str]] = {}
    for entry in (unit.entry, *(each.entry for each in unit.choices), *(a.entry for a in unit.abilities)):
        changed.setdefault(entry.name, set()).update(stats_changed(unit.game, entry))
        settled.setdefault(entry.name, set()).update(stats_set(unit.game, entry))
    for rule in rules:
        reminder = without_bonuses(rule.reminder, changed.get(rule.name, set()))
        reminder = without_settings(reminder, settled.get(rule.name, set()))
        if reminder or rule.heading:
            yield rule._replace(reminder=reminder)


def blank_stats(game: Game) -> tuple[Figure, ...]:
    """The game's stat line with no values, for a blank card."""
    ids = [figure.id for figure in game.card.stats] or game.stats
    stats = [game.stats[id] for id in ids if id in game.stats and not game.stats[id].of_weapon]
    return tuple(Figure(stat.name, stat.short or stat.name, "") for stat in stats)


def _options(summary: UnitSummary, rules: Sequence[Rule], counted: set[str]) -> tuple[tuple[str, str], ...]:
    """Those that no rule or weapon on the card stands for. The pick of a group is told by its group."""
    unit, trees = summary.unit, list[list[Option]]()
    for option in summary.options:
        if option.depth == 0:
            trees.append([])
        trees[-1].append(option)
    told = {rule.label for rule in rules}
    labelled: dict[str, list[Option]] = {}
    for first, *own in trees:
        if all(option.known and option.label in told for option in (first, *own)):
            continue
        if own or not first.known or not (first.label in told or first.name in counted):
            place = unit.entry.places.get(first.entry.id)
            picks = [group.name for group in (place.groups if place else ()) if group.fixed_bound("max") == 1]
            label = bare(picks[-1]) if picks else "Options"
            if any(stats_changed(unit.game, option.entry) for option in (first, *own)):
                label += " (already in its stats)"
            labelled.setdefault(label, []).extend((first, *own))
    return tuple((label, nested(options)) for label, options in labelled.items())

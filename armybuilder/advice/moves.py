"""The small edits that advice is made of. `evaluate` judges each, so no rule is written a second time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from armybuilder.rules import Army, Entry, MenuItem, Problem, Roster, Unit, edits
from armybuilder.rules.engine.problems import is_omitted
from armybuilder.rules.model.measures import Field
from armybuilder.rules.words import counted


@dataclass(frozen=True)
class Move:
    label: str
    army: Army
    entry: Entry | None = None  # what it adds


def shortfall(problems: Iterable[Problem]) -> float:
    """How far from legal: each error counts one, or by how much it misses."""
    return sum(max(1, abs(problem.gap)) for problem in problems if problem.severity == "error")


def options_of(items: Sequence[MenuItem]) -> Iterator[MenuItem]:
    """Every option in a menu, at any depth, without the groups that hold them."""
    for item in items:
        if item.control != "group":
            yield item
        yield from options_of(item.items)


def open_options(unit: Unit) -> list[MenuItem]:
    """Those that it could take, or take one more of."""
    return [
        item
        for item in options_of(unit.menu())
        if not item.objection and not item.entry.named and (item.max is None or item.count < item.max)
    ]


def add_unit(
    roster: Roster, entry: Entry, count: int = 1, option: Entry | None = None, force: int = 0
) -> Move:
    """The move that adds a unit with its defaults, and with `option` if one is given."""
    unit = replace(edits.new_unit(roster.game, roster.army, entry.id, force), count=count)
    army = edits.add(roster.army, unit)
    if option is None:
        return Move(f"Add {entry.name}", army, entry)
    return Move(
        f"Add {entry.name} with {option.name}", edits.choose(roster.game, army, unit.id, option.id), entry
    )


def take(roster: Roster, unit: Unit, item: MenuItem, more: int = 1) -> Move:
    """The move that gives a unit `more` of an option, or as many as its minimum asks."""
    count = int(max(item.count + more, item.min))
    army = edits.choose(roster.game, roster.army, item.parent, item.entry.id, count)
    verb = "Choose" if unit.is_configuration else f"Give {unit.name}"
    label = f"{verb} {counted(item.entry.name, count)}"
    return Move(label, army, item.entry)


def additions(roster: Roster, problem: Problem) -> tuple[list[Move], Iterator[Move]]:
    """What could be added to mend a problem: the moves that it points to, and then all the rest."""
    game, subject = roster.game, problem.subject or ""
    units = [unit for unit in roster.units if unit.id in problem.units] or roster.units
    forces = [] if problem.units and problem.gap > 0 else [force.key for force in roster.forces] or [0]
    offers = [(offer.entry, force) for force in forces for offer in roster.catalog(force)]
    offers = [(entry, force) for entry, force in offers if not is_omitted(game, entry.name)]

    def supplies(entry: Entry) -> bool:
        grants = any(effect.field == Field("trait", subject) for effect in entry.effects)
        return problem.gap > 0 and (grants or subject in (entry.id, *entry.tags))

    def in_group(item: MenuItem) -> bool:
        parent = edits.entry_of(game, roster.army, item.parent)
        return problem.gap > 0 and parent is not None and subject in parent.places[item.entry.id].labels

    likely = [add_unit(roster, entry, force=force) for entry, force in offers if supplies(entry)]
    if not likely:
        likely = [
            take(roster, unit, item)
            for unit in units
            for item in open_options(unit)
            if supplies(item.entry) or in_group(item)
        ]
    if not likely:
        likely = [
            add_unit(roster, entry, option=option, force=force)
            for entry, force in offers
            for option in entry.choices.values()
            if supplies(option)
        ]

    def rest() -> Iterator[Move]:
        # Units of one kind offer the same options, so one of each kind is tried.
        for unit in {unit.entry: unit for unit in (*roster.units, *units)}.values():
            yield from (take(roster, unit, item) for item in open_options(unit))
        for entry, force in offers:
            yield add_unit(roster, entry, force=force)

    return likely, rest()

"""Finds what no player can ever have. An option is tried in each likely company, and `evaluate` judges."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from armybuilder.rules import (
    Army,
    Entry,
    Game,
    Problem,
    Selection,
    edits,
    evaluate,
    evaluate_unit,
    new_selection,
)
from armybuilder.rules.words import show

from .findings import Finding

PLENTY = 100  # of an option that has no fixed maximum

Route = tuple[Entry, ...]  # a unit, and the options that lead to one of its options


def out_of_reach(game: Game, shared: Collection[str] | None, skip: Collection[str]) -> Iterator[Finding]:
    """`shared` holds the ids under `options`; None, if a fault may hide who offers what."""
    routes = defaultdict[str, list[Route]](list)
    for unit in game.units.values():
        for route in _routes((unit,)):
            routes[route[-1].id].append(route)
    for id, ways in routes.items():
        if id in skip or any(route[0].id in skip for route in ways):
            continue
        if not any(_can_take(game, route) for route in ways):
            unit, *_, option = ways[0]
            reason = _objections(game, next(_armies(game, unit)), ways[0])[0].statement
            section = _section(game, id, shared or ())
            trail = (section, id) if section else ("units", unit.id, "options", id)
            yield Finding("untakeable", "warning", f"Nobody can take {option.name}. {reason}", trail)
    yield from _too_dear(game, skip)
    if shared is not None and game.units:
        yield from _unused(game, shared, routes)


def _routes(route: Route) -> Iterator[Route]:
    for option in route[-1].choices.values():
        yield (*route, option)
        yield from _routes((*route, option))


def _section(game: Game, id: str, shared: Collection[str]) -> str | None:
    if id in game.traits:
        return "weapons" if game.traits[id].kind == "weapon" else "abilities"
    return "options" if id in shared else None


def _unused(game: Game, shared: Collection[str], offered: Collection[str]) -> Iterator[Finding]:
    entries = (game.root, *game.units.values(), *game.options.values(), *game.traits.values())
    granted = {
        effect.field.key
        for entry in entries
        for effect in entry.effects
        if effect.field.kind == "trait" and effect.field.key != entry.id
    }
    for id, entry in game.options.items():
        if id in offered or id in granted:
            continue
        section = _section(game, id, shared)
        if section:
            message = f"Nobody can take {entry.name}: no unit has it or offers it."
            yield Finding("unused", "warning", message, (section, id))


def _too_dear(game: Game, skip: Collection[str]) -> Iterator[Finding]:
    for id, entry in game.units.items():
        for budget in () if id in skip else evaluate_unit(game, id).budgets:
            if budget.limit is not None and budget.spent > budget.limit:
                cost = f"{show(budget.spent)} {budget.currency.short}"
                message = f"Nobody can take {entry.name}: it costs {cost}, of {show(budget.limit)} in all."
                yield Finding("too-dear", "warning", message, ("units", id, "cost"))


def _can_take(game: Game, route: Route) -> bool:
    return any(not _objections(game, army, route) for army in _armies(game, route[0]))


def _objections(game: Game, army: Army, route: Route) -> Sequence[Problem]:
    """The errors that taking the last of `route` brings to the army's first unit."""
    parent = army.units[0]
    for step in route[1:]:
        without = edits.choose(game, army, parent.id, step.id, 0)
        army = edits.choose(game, army, parent.id, step.id, int(step.fixed_bound("min") or 1))
        parent = next(s for s in (army.find(parent.id) or parent).children if s.entry == step.id)
    had = {(p.rule, p.subject) for p in evaluate(game, without).problems}
    return [
        problem
        for problem in evaluate(game, army).problems
        if problem.severity == "error"
        and army.units[0].id in problem.units
        and (problem.rule, problem.subject) not in had
    ]


def _armies(game: Game, unit: Entry) -> Iterator[Army]:
    """The unit as it comes; then with other options, under other settings, and among other units."""
    usual = new_selection(unit)
    factions = [unit.faction] if unit.faction or not game.factions else list(game.factions)
    plain = Army(game.id, (usual,), faction=factions[0])
    yield plain
    yield replace(plain, units=(replace(usual, children=()),))
    for id, option in unit.choices.items():
        for count in {1, _most(option)}:
            yield edits.choose(game, plain, usual.id, id, count)
    for army in (plain, replace(plain, units=(_laden(unit),))):
        yield from (replace(army, faction=faction) for faction in factions)
        for id, setting in game.settings.items():
            values = setting.choices or {0, 1, setting.min or 0, setting.max or PLENTY}
            yield from (replace(army, settings={id: value}) for value in values)
        others = [other for other in game.units.values() if other.faction in (None, *factions)]
        for fit in (new_selection, _laden):
            yield edits.add(army, *(fit(other) for other in others if other is not unit))


def _most(option: Entry) -> int:
    return int(option.fixed_bound("max") or PLENTY)


def _laden(unit: Entry) -> Selection:
    """With all its options at once, legal or not."""
    return Selection(unit.id, children=tuple(new_selection(o, _most(o)) for o in unit.choices.values()))

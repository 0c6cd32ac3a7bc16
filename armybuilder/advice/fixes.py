"""One-click fixes for a list's problems."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain, islice
from typing import TypeVar

from armybuilder.rules import Problem, Roster, Selection, bind_unit, edits, evaluate
from armybuilder.rules.editing.homes import homes_for
from armybuilder.rules.words import nearest, show

from .moves import Move, additions, options_of, shortfall

MAX_TRIED = 60

T = TypeVar("T")


def fixes_for(roster: Roster, problem: Problem, most: int = 4) -> list[Move]:
    """Edits that mend the problem or lessen it; first those that leave the list nearest to legal."""

    def size(problems: Iterable[Problem]) -> float:
        same = (p for p in problems if (p.rule, p.subject) == (problem.rule, problem.subject))
        return sum(max(1, abs(p.gap)) for p in same)

    before, found = size(roster.problems), dict[str, tuple[float, Move]]()
    likely, rest = additions(roster, problem)
    moves = chain(
        _corrections(roster, problem),
        _forces(roster, problem),
        _transfers(roster, problem),
        _settlements(roster, problem),
        _empty_forces(roster, problem),
        likely,
        _removals(roster, problem),
    )
    for move in islice(chain(moves, rest if problem.rule.startswith("requires") else ()), MAX_TRIED):
        after = evaluate(roster.game, move.army).problems
        if size(after) < before:
            found.setdefault(move.label, (shortfall(after), move))
    return [move for _, move in sorted(found.values(), key=lambda fix: fix[0])[:most]]


def _corrections(roster: Roster, problem: Problem) -> Iterator[Move]:
    game, army, subject = roster.game, roster.army, problem.subject or ""
    if problem.rule == "budget":
        spent, cap = roster.costs[subject], roster.ceiling(subject)
        if cap is None or spent <= cap:  # or the game's own cap would take the limit's place
            yield Move(f"Raise the limit to {show(spent)}", edits.set_limit(army, subject, spent))
    elif problem.rule == "unknown-faction":
        yield Move("Use the faction of its units", replace(army, faction=None))
    elif problem.rule == "unknown-limit":
        yield Move("Remove the limit", replace(army, limits=_without(army.limits, subject)))
    elif problem.rule in ("unknown-setting", "bad-setting"):
        yield Move("Use the default", replace(army, settings=_without(army.settings, subject)))
    elif problem.rule in ("unknown-unit", "unknown-option"):
        unit = roster.unit(problem.units[0])
        if unit is None:
            return
        offering = unit.entry if unit.known else game.force_entry(army.force_of(unit.selection))
        known = offering.choices if offering else game.units
        name = nearest(subject, (entry.name for entry in known.values()))
        if name:
            respelt = bind_unit(game, _respell(unit.selection, subject, name), army.faction)
            units = tuple(respelt if other.id == unit.id else other for other in army.units)
            yield Move(f"Change it to {name}", replace(army, units=units))


def _forces(roster: Roster, problem: Problem) -> Iterator[Move]:
    """The kind of force that the problem asks for, in each force that could hold it."""
    for host in roster.forces if problem.gap > 0 else ():
        for offer in roster.force_offers(host.key):
            if offer.entry.id == problem.subject:
                army = edits.add_force(
                    roster.game, roster.army, offer.entry.faction or "", offer.entry.id, host.key
                )
                yield Move(f"Add {offer.name}", army)


def _transfers(roster: Roster, problem: Problem) -> Iterator[Move]:
    """A unit that its force cannot take, or the latest in a slot that is too full, moved to one that can."""
    unit = roster.unit(problem.units[-1]) if problem.units and problem.gap < 0 else None
    if unit and problem.rule == "stray":
        outer = next(force.within for force in roster.army.forces if force.key == unit.force)
        label = f"Move {unit.name} to {roster.force_label(outer)}"
        yield Move(label, edits.update(roster.army, unit.id, force=outer))
    if not (unit and unit.force and unit.slot):
        return
    in_a_part = any(force.key == unit.force and force.within for force in roster.army.forces)
    refused = (problem.rule, problem.subject) == ("unavailable", unit.entry.id)
    if refused or (in_a_part and unit.slot.id == problem.subject):
        for home in homes_for(roster, unit.entry.id, unit.slot, unit.force):
            yield Move(f"Move {unit.name} to {home.name}", edits.update(home.army, unit.id, force=home.force))


def _empty_forces(roster: Roster, problem: Problem) -> Iterator[Move]:
    """What a force with nothing in it lacks is mended by its going, too."""
    used = {unit.force for unit in roster.units} | {force.within for force in roster.army.forces}
    for force in roster.forces if problem.gap > 0 and not problem.units else ():
        if force.depth and force.key not in used:
            yield Move(f"Remove the empty {force.name}", edits.remove_force(roster.army, force.key))


def _settlements(roster: Roster, problem: Problem) -> Iterator[Move]:
    """Where one selection rules out another, the first may take the option over, or go."""
    unit = roster.unit(problem.units[0]) if problem.rivals else None
    if unit is None:
        return
    ruled_out = next((each for each in options_of(unit.menu()) if each.entry.id == problem.subject), None)
    for owner in roster.units:
        if owner.id in problem.rivals:
            if ruled_out and ruled_out.selection:
                freed = edits.remove(roster.army, ruled_out.selection)
                for item in options_of(owner.menu()):
                    if item.entry.name == ruled_out.entry.name and not item.count:
                        moved = edits.choose(roster.game, freed, item.parent, item.entry.id)
                        yield Move(f"Move {item.entry.name} to {owner.name}", moved)
            yield Move(f"Remove {owner.name}", edits.remove(roster.army, owner.id))
        elif any(each.id in problem.rivals for each in owner.selection.walk()):
            for item in options_of(owner.menu()):
                if item.selection in problem.rivals and item.count > item.min:
                    fewer = edits.choose(roster.game, roster.army, item.parent, item.entry.id, int(item.min))
                    yield Move(f"Remove {item.entry.name} from {owner.name}", fewer)


def _without(mapping: Mapping[str, T], key: str) -> dict[str, T]:
    return {other: value for other, value in mapping.items() if other != key}


def _respell(selection: Selection, old: str, new: str) -> Selection:
    children = tuple(_respell(child, old, new) for child in selection.children)
    return replace(selection, entry=new if selection.entry == old else selection.entry, children=children)


def _removals(roster: Roster, problem: Problem) -> Iterator[Move]:
    """Of options before units, and the latest unit first. A unit goes only if it is itself the trouble."""
    game, army = roster.game, roster.army
    culprits = [unit for unit in reversed(roster.units) if unit.id in problem.units]
    for unit in culprits:
        for item in options_of(unit.menu()):
            fewer = int(max(item.min, item.count - max(1, -problem.gap)))
            if fewer < item.count:
                label = f"Cut {item.entry.name} to {fewer} in" if fewer else f"Remove {item.entry.name} from"
                yield Move(
                    f"{label} {unit.name}", edits.choose(game, army, item.parent, item.entry.id, fewer)
                )
    if problem.rule == "budget":
        enough = [u for u in roster.units if u.costs[problem.subject or ""] >= -problem.gap]
        culprits = sorted(enough, key=lambda unit: unit.costs[problem.subject or ""])
    for unit in culprits:
        if problem.rule == "budget" or problem.subject in (unit.entry.id, *unit.entry.tags):
            if unit.count > 1 and unit.known:
                yield Move(f"Remove one {unit.name}", edits.update(army, unit.id, count=unit.count - 1))
            else:
                yield Move(f"Remove {unit.name}", edits.remove(army, unit.id))

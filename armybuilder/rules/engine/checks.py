"""Finds every problem of an army. None of them ever blocks an edit or a save."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from armybuilder.rules.errors import InputError
from armybuilder.rules.model.doubts import Doubt
from armybuilder.rules.model.effects import Limit
from armybuilder.rules.model.entry import Entry, Place
from armybuilder.rules.model.measures import HIDDEN, SLOT, Field, Query
from armybuilder.rules.words import did_you_mean, listing, name_in, show, tidy

from .formats import FormatEntry
from .node import Node
from .problems import Breach, Problem, force_label
from .tree import Tree
from .unit import stats_of


def find_problems(tree: Tree) -> list[Problem]:
    """Errors first, and within them from the whole army down to its units."""
    checks = (_header, _forces, _budgets, _surcharges, _limits, _choices, _strays, _faults, _doubts)
    found = [problem for check in checks for problem in check(tree)]
    told = {(problem.message, problem.units, problem.severity): problem for problem in found}
    return sorted(told.values(), key=lambda problem: problem.severity != "error")


def _header(tree: Tree) -> Iterator[Problem]:
    game, army = tree.game, tree.army
    for kind, given, known in (
        ("faction", [army.faction] if army.faction else [], game.factions),
        ("limit", army.limits, game.currencies),
        ("setting", army.settings, game.settings),
    ):
        for id in given:
            if id not in known:
                remedy = did_you_mean(id, known).strip() or "Remove it."
                statement = f"{game.name} has no {kind} “{id}”."
                yield Problem(f"unknown-{kind}", "error", statement, remedy, subject=id)
    for id in army.settings.keys() & game.settings.keys():
        try:
            game.settings[id].read(army.settings[id])
        except InputError as error:
            yield Problem("bad-setting", "error", error.cause, subject=id)


def _forces(tree: Tree) -> Iterator[Problem]:
    game = tree.game
    for force in tree.army.forces:
        if force.faction not in game.factions:
            statement = f"{game.name} has no faction “{name_in(force.faction)}”."
            remedy = "Its units stay in the list. Add its catalogue to the game to have them priced."
            yield Problem("unknown-faction", "error", statement, remedy if force.faction else "Name one.")
        elif not tree.forces[force.key].offered:
            statement = f"{game.factions[force.faction].name} has no force “{name_in(force.entry)}”."
            yield Problem("unknown-force", "error", statement, "Move its units to another force.")


def _budgets(tree: Tree) -> Iterator[Problem]:
    for id, currency in tree.game.currencies.items():
        spent, limit = tree.root.amount(Field("total", id)), tree.context.limit(id)
        if limit is not None and spent > limit:
            over = tidy(spent - limit)
            statement = f"{currency.name}: {show(spent)} of at most {show(limit)}."
            remedy = f"Cut {show(over)}, or raise the limit."
            yield Problem("budget", "error", statement, remedy, subject=id, gap=-over)


class Charge(NamedTuple):
    """What a surcharge comes to, in the game's first currency."""

    force: str
    units: int
    amount: int


def surcharges_of(tree: Tree) -> Iterator[Charge]:
    """What the companion says that the game charges this army, and its data leaves out."""
    for surcharge in tree.game.companion.surcharges if tree.game.currencies else ():
        forces = [
            force
            for force in tree.forces.values()
            if force.parent and surcharge.is_for(force.entry.name, force.parent.entry.name)
        ]
        units = sum(child.count for force in forces for child in force.children if child.unit)
        amount = surcharge.step * units * (units - 1) // 2
        if amount:
            yield Charge(forces[0].entry.name, units, amount)


def _surcharges(tree: Tree) -> Iterator[Problem]:
    """The total follows the data, so a surcharge is only told, unless it is what breaks the limit."""
    charges = list(surcharges_of(tree))
    for charge in charges:
        currency = next(iter(tree.game.currencies.values()))
        spent, limit = tree.root.amount(Field("total", currency.id)), tree.context.limit(currency.id)
        total = spent + sum(each.amount for each in charges)
        statement = (
            f"The game adds {show(charge.amount)} {currency.name} for having {charge.units} units in "
            f"{charge.force}, which its data leaves out. The total is then {show(total)}."
        )
        if limit is None or total <= limit:
            yield Problem("surcharge", "warning", statement)
        else:
            remedy = f"That is {show(total - limit)} over the limit."
            yield Problem("surcharge", "error" if spent <= limit else "warning", statement, remedy)


def overspending_once(tree: Tree, problems: Sequence[Problem]) -> list[Problem]:
    """The problems, less any cap of the game's own that only repeats the list's broken limit."""
    kept = list(problems)
    for budget in (problem for problem in problems if problem.rule == "budget"):
        repeats = {(cap.limit.id, budget.gap) for cap in _caps_at_the_limit(tree, budget.subject or "")}
        if repeats:
            sizes = ", or choose a larger battle size" if tree.game.companion.battle_sizes else ""
            told = replace(budget, remedy=f"Cut {show(-budget.gap)}{sizes}.")  # a higher limit mends nothing
            kept = [told if p is budget else p for p in kept if (p.rule, p.gap) not in repeats]
    return kept


def _caps_at_the_limit(tree: Tree, currency: str) -> Iterator[Breach]:
    """The broken limits, of the army or a force, that set the whole total against the list's own limit."""
    total = Field("total", currency)
    figures = tree.root.amount(total), tree.context.limit(currency)
    for node in (tree.root, *tree.forces.values()):
        for limit in node.entry.limits:
            on_total = isinstance(limit.measure, Query) and limit.measure.field == total
            breach = Breach.find(node, limit) if on_total and limit.severity == "error" else None
            if breach and (breach.have, breach.bound) == figures:
                yield breach


def bearers(node: Node) -> Iterator[Node]:
    """Everything whose limits count at this node: itself, its traits, and its groups and needed options."""
    if not (node.unit and node.hidden):  # being there at all is then its one problem
        yield node
    yield from node.held
    chosen = {child.entry for child in node.children}
    parts = [Place.of(part) for part in (*node.entry.slots, *node.entry.forces)]
    yield from _shown(node, parts, chosen)
    yield from _needed_options(node, node.entry, chosen)
    if not node.parent:
        yield from _shown(node, node.context.top_forces, chosen)


def _shown(node: Node, places: Iterable[Place], chosen: set[Entry]) -> Iterator[Node]:
    ghosts = (node.ghost(place) for place in places if place.entry not in chosen)
    return (ghost for ghost in ghosts if not ghost.hidden)


def is_set_further_out(force: Node, unit: Entry) -> bool:
    """Whether a force has no slot for a unit that the force around it has already, such as an allegiance."""
    outer = force.parent
    if force.unit or not outer or not unit.slot or unit.slot in force.entry.slots_by_id:
        return False
    return unit.slot in outer.entry.slots_by_id and any(each.entry.id == unit.id for each in outer.children)


def _needed_options(node: Node, holder: Entry, chosen: set[Entry]) -> Iterator[Node]:
    """A hidden group is never opened, since it may hold thousands."""
    for option in holder.needed:
        if option in chosen or is_set_further_out(node, option):
            continue
        ghost = node.ghost(node.entry.places[option.id])
        if not ghost.hidden:
            yield ghost
            if option.kind == "group":
                yield from _needed_options(node, option, chosen)


def unmade_choices(node: Node) -> Iterator[Node]:
    """The groups of a selection's options that it has too few of."""
    if node.passed:
        return
    for group in _needed_options(node, node.entry, {child.entry for child in node.children}):
        limits = group.entry.limits if group.entry.kind == "group" else ()
        minimums = (limit for limit in limits if limit.side == "min" and limit.counts(group.entry.id))
        if any(Breach.find(group, limit) for limit in minimums):
            yield group


def _limits(tree: Tree) -> Iterator[Problem]:
    return (breach.problem() for breach in breaches(tree.nodes))


def breaches(nodes: Iterable[Node]) -> Iterator[Breach]:
    """The broken limits that count at these nodes, each once for its scope."""
    reported: set[tuple[str, str, Node | None]] = set()
    for node in nodes:
        for breach in () if node.passed else node.context.on_trail(node.trail, _check, node):
            key = (breach.limit.id, breach.limit.side, breach.node.find(breach.limit.scope))
            if key not in reported:
                reported.add(key)
                yield breach


def _check(node: Node) -> list[Breach]:
    """A node that passes is not checked again, even after an edit that leaves its unit's answers alone."""
    found = [breach for bearer, limit in _limits_at(node) if (breach := Breach.find(bearer, limit))]
    node.passed = not found and node.offered and not (node.unit and node.hidden)
    return found


def _limits_at(node: Node) -> Iterator[tuple[Node, Limit]]:
    for bearer in bearers(node):
        absent = bearer.selection is None and bearer.entry.kind in ("unit", "option", "force")
        limits = bearer.entry.limits
        if not absent and isinstance(bearer.entry, FormatEntry):
            limits = [*limits, *bearer.entry.objections(bearer)]
        yield from ((bearer, limit) for limit in limits if not absent or _asks_for(bearer, limit))
    if not node.unit:
        yield from _limits_of_hidden_categories(node)


def _limits_of_hidden_categories(force: Node) -> Iterator[tuple[Node, Limit]]:
    """One that is always hidden only lacks a heading. One that a rule hides has no minimum meanwhile."""
    unslotted = (group for group in force.entry.needed if group.kind == "group" and not group.options)
    for category in (*force.entry.slots, *unslotted):
        sides = ["max"] if force.matches(category.id, deep=True) else []
        if category.hidden and HIDDEN not in category.own_effects:
            sides.append("min")
        if sides:
            ghost = force.ghost(Place.of(category))
            if ghost.hidden:
                yield from ((ghost, limit) for limit in category.limits if limit.side in sides)


def _asks_for(ghost: Node, limit: Limit) -> bool:
    """Whether a limit is broken by the absence of its bearer, rather than by what one would hold."""
    return limit.needs(ghost.entry.id) and (ghost.unit is None or ghost.find(limit.scope) is not ghost)


def _choices(tree: Tree) -> Iterator[Problem]:
    """Selections that the catalog does not offer where they are."""
    for node in tree.nodes:
        if node.passed:
            continue
        parent, unit, name = node.parent, node.unit, node.entry.name
        if not (parent and unit and unit.selection) or (node.offered and not node.hidden):
            continue
        if node.offered:
            yield _unavailable(node)
            continue
        if not parent.offered:
            continue  # its parent is the problem
        if node is not unit and node.entry.id in tree.game.options:
            rule, statement, remedy = "not-offered", f"{parent.name} cannot take {name}.", "Remove it."
        else:
            rule = "unknown-unit" if node is unit else "unknown-option"
            statement = (
                f"{tree.game.name if node is unit else parent.name} has no {node.entry.kind} “{name}”."
            )
            known = (entry.name for entry in parent.entry.choices.values())
            remedy = did_you_mean(name, known).strip() or "Remove it, or choose another."
        yield Problem(
            rule,
            "error",
            statement,
            remedy,
            units=(unit.selection.id,),
            subject=node.entry.id,
            gap=-node.count,
        )


def _belongs_further_out(unit: Node) -> bool:
    """Whether its force has slots but none for it, while the force around that has one."""
    force = unit.parent
    if not (force and force.parent and force.entry.slots) or unit.slot:
        return False
    return unit.value(SLOT) in force.parent.entry.slots_by_id


def _strays(tree: Tree) -> Iterator[Problem]:
    """What belongs to the whole army, and has been put into one of its parts."""
    for unit in tree.units:
        force = unit.parent
        if force and force.parent and unit.selection and _belongs_further_out(unit) and not unit.hidden:
            statement = f"{force_label(force)} cannot take {unit.entry.name}."
            remedy = f"Move it to {force_label(force.parent)}, or remove it."
            yield Problem(
                "stray", "error", statement, remedy, units=(unit.selection.id,), subject=unit.entry.id, gap=-1
            )


def _unavailable(node: Node) -> Problem:
    unit = node.unit
    assert unit and unit.selection
    statement = f"{node.entry.name} is not available {'in this army' if node is unit else f'to {unit.name}'}"
    remedy, settle = "Remove it, or change the choices that rule it out.", "Remove one or the other."
    if node is unit and unit.parent and _is_offered_elsewhere(unit):
        statement = f"{force_label(unit.parent)} cannot take {node.entry.name}"
        remedy, settle = "Move it to another force, or remove it.", "Move it, or remove one or the other."
    rivals = node.entry.ruled_out_by(node) if isinstance(node.entry, FormatEntry) else ()
    names = list(
        dict.fromkeys(
            r.name if r.unit in (r, unit) or not r.unit else f"{r.name} ({r.unit.name})" for r in rivals
        )
    )
    if names:
        statement += f", because of {listing(names if len(names) <= 3 else [*names[:2], 'others'])}"
        remedy = settle
    return Problem(
        "unavailable",
        "error",
        f"{statement}.",
        remedy,
        units=(unit.selection.id,),
        subject=node.entry.id,
        gap=-node.count,
        rivals=tuple(rival.selection.id for rival in rivals if rival.selection),
    )


def _is_offered_elsewhere(unit: Node) -> bool:
    """Whether another of the army's forces shows it, or a new part of one would."""
    forces = list(unit.context.forces.values())
    parts = (force.ghost(Place.of(kind)) for force in forces for kind in force.entry.forces)
    for force in chain(forces, (part for part in parts if not part.hidden)):
        place = force.entry.places.get(unit.entry.id)
        if force is not unit.parent and place and not force.ghost(place).hidden:
            return True
    return False


def _faults(tree: Tree) -> Iterator[Problem]:
    for unit in tree.units:
        unit.keep(stats_of)  # a fault shows only once its value is asked for
    for node, cause in list(tree.context.faults):
        units = (node.unit.selection.id,) if node.unit and node.unit.selection else ()
        statement = f"A rule of {node.name} cannot be worked out: {cause}."
        yield Problem(
            "faulty-rule",
            "error",
            statement,
            "Correct it in the catalog.",
            units=units,
            subject=node.entry.id,
        )


def _doubts(tree: Tree) -> Iterator[Problem]:
    """The doubtful values of the catalog that this army rests on."""
    if tree.game.doubts:
        ids = {tree.faction or "", *(part.entry.id for node in tree.nodes for part in (node, *node.held))}
        ids |= {place.entry.id for node in tree.nodes[1:] for place in node.entry.watched}
        for doubt in tree.game.doubts:
            if doubt.touches(ids):
                yield doubt_as_problem(doubt)


def doubt_as_problem(doubt: Doubt) -> Problem:
    """A doubt about the catalog, as a warning on a list."""
    statement = f"In the catalog's {doubt.message}" if doubt.file else doubt.message
    return Problem("doubtful-catalog", "warning", statement)

"""What is wrong with an army, as data and in the game's own words."""

import math
import re
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import NamedTuple

from armybuilder.rules.model.effects import Limit, Severity
from armybuilder.rules.model.game import Game
from armybuilder.rules.model.measures import COUNT, Field, Query
from armybuilder.rules.words import Number, bare, listing, show, slug, spell, tidy

from .formats import FormatEntry
from .node import Node


@dataclass(frozen=True)
class Problem:
    rule: str
    severity: Severity
    statement: str
    remedy: str = ""
    units: tuple[int, ...] = ()  # the ids of the selections of the units at fault
    subject: str | None = None  # the id of the slot, group, entry or currency that it is about
    gap: Number = 0  # how many to add or, if negative, to remove
    rivals: tuple[int, ...] = ()  # the ids of the selections that rule out what it is about

    @property
    def message(self) -> str:
        return f"{self.statement} {self.remedy}".strip()


def is_omitted(game: Game, words: str) -> bool:
    """Whether a name or a message is one that the companion says is only about another app."""
    return any(fnmatchcase(words.casefold(), each.casefold()) for each in game.companion.omit)


def force_label(force: Node) -> str:
    """A force's name. One that the player has not named is told from its like by its leader."""
    slots = set(map(slug, force.context.game.companion.force_leaders))
    named = force.selection and force.selection.name
    for unit in force.children if slots and not named else ():
        if unit.unit and unit.slot and slug(unit.slot.name) in slots:
            return f"{unit.name}’s {force.name}"
    return force.name


def bound_of(node: Node, limit: Limit) -> Number | None:
    """A limit's bound at this node after effects, or None if the limit does not apply."""
    if not node.read(limit.when):
        return None
    if type(limit.bound) is int and not node.is_changed(("bound", limit.id)):  # as nearly all are
        return limit.bound
    bound = node.as_number(node.adjust(Field("bound", limit.id), node.read(limit.bound)))
    if math.isinf(bound):
        return None
    if isinstance(bound, float) and isinstance(limit.measure, Query) and limit.measure.field == COUNT:
        return math.ceil(bound) if limit.side == "min" else math.floor(bound)
    return bound


class Breach(NamedTuple):
    node: Node
    limit: Limit
    have: Number
    bound: Number

    @classmethod
    def find(cls, node: Node, limit: Limit, extra: Number = 0) -> "Breach | None":
        """The breach of a limit, if there is one; or if there would be, with `extra` more."""
        bound = bound_of(node, limit)
        if bound is None:
            return None
        have = node.read_number(limit.measure) + extra
        broken = have < bound if limit.side == "min" else have > bound
        return cls(node, limit, have, bound) if broken else None

    def problem(self) -> Problem:
        """The breach in words, with the units to blame."""
        node, limit = self.node, self.limit
        gap = tidy(self.bound - self.have)
        statement, remedy = self._general_wording(gap)
        if limit.statement:
            statement, remedy = limit.statement, ""
        faction = node.context.game.factions.get(node.context.faction or "")
        facts = {
            "unit": (node.unit or node).name,
            "faction": faction.name if faction else node.context.faction or "",
            "have": show(self.have),
            "bound": show(self.bound),
            "gap": show(abs(gap)),
            **{name: show(node.read(fact)) for name, fact in limit.facts},
        }

        def fill(template: str) -> str:
            return re.sub(r"\{(\w+)\}", lambda key: facts.get(key[1], key[0]), template)

        subject = node.entry.id
        if node.parent is None and isinstance(limit.measure, Query):
            subject = limit.measure.field.key or limit.measure.match or subject
        units = tuple(dict.fromkeys(unit.selection.id for unit in self._culprits() if unit.selection))
        # Only the catalog's templates are filled in: a player's name for a unit may hold braces too.
        statement = fill(statement) if limit.statement else statement
        remedy = fill(limit.remedy) or remedy
        # The data's own messages were written to stand beside their unit, and so seldom name it.
        unnamed = node.unit and node.unit.selection and facts["unit"] not in statement
        if (
            unnamed
            and limit.statement
            and isinstance(node.entry, FormatEntry)
            and not is_omitted(node.context.game, statement)
        ):
            statement = f"{facts['unit']}: {statement}"
        return Problem(limit.id, limit.severity, statement, remedy, units=units, subject=subject, gap=gap)

    def forecast(self) -> str:
        """The reason against a choice that would cause this breach."""
        if self.limit.statement or self.limit.side == "min":
            return self.problem().statement
        scope = self.node.find(self.limit.scope)
        subject = bare(self.limit.subject or self.node.entry.name)
        if self.bound == 0:
            return f"{subject}: not allowed {'here' if scope and scope.unit else 'in this army'}."
        if scope and scope.unit:
            return f"{subject}: at most {show(self.bound)}."
        takers = listing(dict.fromkeys(unit.name for unit in self._culprits()))
        return f"{subject}: at most {show(self.bound)} in an army" + (f" ({takers})." if takers else ".")

    def _culprits(self) -> list[Node]:
        scope, query = self.node.find(self.limit.scope), self.limit.measure
        if scope and scope.unit:
            return [scope.unit]
        if scope and self.limit.side == "max" and isinstance(query, Query) and query.field == COUNT:
            return [node.unit for node in scope.found(query) if node.unit]
        return [self.node.unit] if self.node.unit and self.node.unit.selection else []

    def _general_wording(self, gap: Number) -> tuple[str, str]:
        node, limit = self.node, self.limit
        subject = bare(limit.subject or node.entry.name)
        scope = node.find(limit.scope)
        if (
            gap > 0
            and scope
            and scope.parent
            and not (scope.unit or scope.children)
            and is_omitted(node.context.game, subject)
        ):
            return f"{scope.name} is empty.", "Add a unit to it, or remove it."
        if scope and scope.unit and scope.unit.name != subject:
            subject = f"{scope.unit.name}, {subject}"
        elif (
            scope
            and scope is not node
            and scope.entry.kind == "force"
            and scope.parent
            and len(node.context.forces) > 1
        ):
            subject = f"{force_label(scope)}, {subject}"
        alike = [other for other in node.entry.limits if other.measure == limit.measure]
        bounds = {bound_of(node, other) for other in alike}
        if len(alike) > 1 and len(bounds) == 1:
            extent = "exactly"
        else:
            extent = "at least" if limit.side == "min" else "at most"
        statement = f"{subject}: {show(self.have)} of {extent} {show(self.bound)}"
        counted = isinstance(limit.measure, Query) and limit.measure.field == COUNT
        if gap < 0 and self.bound == 0:
            if node.entry.kind == "force" and not counted and node.context.game.companion.battle_sizes:
                return f"{subject}: nothing may be spent until the battle has a size.", "Choose one."
            statement = f"{subject}: {show(self.have)}, but none is allowed"
        if counted and gap < 0 and node.entry.kind in ("group", "option") and scope and self.have <= 5:
            assert isinstance(limit.measure, Query)
            # Say which: the members of a crowded group, or the units that share a unique choice.
            names = [(n if scope.unit else n.unit or n).name for n in scope.found(limit.measure)]
            if len(set(names)) > 1:
                statement += f" ({', '.join(names)})"
        if gap > 0:
            verb = "Choose" if node.entry.kind == "group" else "Add"
            return f"{statement}.", f"{verb} {spell(gap)}{' more' if self.have else ''}."
        if counted and self.bound == 0 and node.entry.kind == "slot" and _is_in_a_part(node):
            return f"{statement}.", f"Remove {spell(-gap)}, or use another kind of force that has this slot."
        return f"{statement}.", f"Remove {spell(-gap)}."


def _is_in_a_part(slot: Node) -> bool:
    """Whether its force is part of another, which has other kinds of part to offer."""
    host = slot.parent and slot.parent.parent
    return bool(host and len(host.entry.forces) > 1)

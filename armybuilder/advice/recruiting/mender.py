"""Meets an army's minimums. An addition stands only if the needs that it raises can be met in their turn."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from armybuilder.rules import Army, Entry, Game, Selection, edits
from armybuilder.rules.engine.menu import held
from armybuilder.rules.engine.node import Node
from armybuilder.rules.engine.problems import Breach
from armybuilder.rules.model.army import MAX_FORCES, MAX_UNITS
from armybuilder.rules.model.entry import Place
from armybuilder.rules.model.measures import COUNT, Extent, Field, Query

from .draft import ArmyDraft, Costs, DraftFault, id_of, places_under, room_for
from .weapons import is_extravagant, weapons_for

EFFORT = 60_000  # selections evaluated in all: a bound on time that gives the same list on any machine
MAX_DEPTH = 4  # of needs that other needs raise
MAX_TRIED = 8  # ways to meet one need
MAX_COMPARED = 24  # units priced in search of the cheapest, or guesses at what a message wants
SMALL = 1 / 16  # of the limit: a squad that costs less is made larger, if it can be
HUGE = 1 / 3  # of the limit: a unit that costs more is a last resort


class Recipe(NamedTuple):
    """A unit with its defaults, and with the choices made that it must make."""

    unit: Selection
    costs: Costs


class Mender:
    """When `thrifty`, it takes the cheapest of everything, and goes over the limit if it has to.

    When `wary`, it makes no addition that brings a warning.
    """

    def __init__(self, game: Game, army: Army, dice: random.Random) -> None:
        self.game, self.dice = game, dice
        self.players = {selection.id for selection in army.walk()}
        self.thrifty = False
        self.wary = True
        self.balked = False  # whether that has ever kept it from one
        self.effort = 0
        self._recipes: dict[tuple[Entry, Entry, bool], Recipe] = {}

    @property
    def tired(self) -> bool:
        return self.effort >= EFFORT

    def draft(self, army: Army, focus: int = 0) -> ArmyDraft:
        """The army as a draft, which counts towards the effort."""
        draft = ArmyDraft(self.game, army, focus)
        self.effort += 20 + len(draft.tree.nodes)
        return draft

    def mend(self, draft: ArmyDraft) -> ArmyDraft:
        """With every need met that can be, and then every other fault mended that an addition mends."""
        hopeless: set[DraftFault] = set()
        while True:
            faults = chain(_needs(draft), _messages(draft))
            fault = next((fault for fault in faults if fault not in hopeless), None)
            if fault is None:
                return draft
            mended = (
                self._meet(draft, fault, depth=0) if fault in _needs(draft) else self._guess(draft, fault)
            )
            if mended is None:
                hopeless.add(fault)
            draft = mended or draft

    def extend(self, draft: ArmyDraft, army: Army) -> ArmyDraft | None:
        """A changed army with the needs met that the change raises, or None if it would be worse."""
        return self._follow_up(draft, self.draft(army, draft.focus), depth=0)

    def _meet(self, draft: ArmyDraft, need: DraftFault, depth: int) -> ArmyDraft | None:
        was = draft.breaches[need]
        for army in islice(self._supplies(draft, was), MAX_TRIED):
            if self.tired:
                break
            after = self.draft(army, draft.focus)
            now = after.breaches.get(need)
            if now is None or now.have > was.have:
                settled = self._follow_up(draft, after, depth)
                if settled:
                    return settled
        return None

    def _guess(self, draft: ArmyDraft, fault: DraftFault) -> ArmyDraft | None:
        """A message does not say what would silence it, so its unit's options and other units are tried."""
        unit = draft.breaches[fault].node.unit
        forces = [] if draft.focus else list(draft.tree.forces.values())
        options = self._options(draft, unit, label=None, lacking=1) if unit else iter(())
        units = self._units(draft, forces, label=None)
        for army in chain(islice(options, MAX_COMPARED), islice(units, MAX_COMPARED)):
            if self.tired:
                break
            after = self.draft(army, draft.focus)
            settled = None if fault in after.breaches else self._follow_up(draft, after, depth=0)
            if settled:
                return settled
        return None

    def _follow_up(self, before: ArmyDraft, draft: ArmyDraft, depth: int) -> ArmyDraft | None:
        while self.thrifty or draft.focus or not draft.overspent:
            draft = self._without_leftovers(before, draft)
            raised = next((fault for fault in _needs(draft) if fault not in before.breaches), None)
            if raised is None and self.wary and not draft.focus and draft.warnings - before.warnings:
                self.balked = True
                break
            if raised is None:
                return draft if draft.is_no_worse_than(before) else self._paired(before, draft, depth)
            met = self._meet(draft, raised, depth + 1) if depth < MAX_DEPTH else None
            if met is None:
                break
            draft = met
        return None

    def _paired(self, before: ArmyDraft, draft: ArmyDraft, depth: int) -> ArmyDraft | None:
        """Some armies take forces in pairs, so a message about one's first unit may want a second force."""
        force = next(_lone_offenders(draft), None)
        if force is None or draft.focus or next(_lone_offenders(before), None):
            return None
        for army in self._forces(draft, force):
            paired = self._follow_up(draft, self.draft(army), depth)
            if paired and paired.is_no_worse_than(before):
                return paired
        return None

    def _without_leftovers(self, before: ArmyDraft, draft: ArmyDraft) -> ArmyDraft:
        """A later choice may hide a free default that was given earlier, which then has to go."""
        leftovers = [
            id_of(node)
            for node in draft.hidden
            if id_of(node) not in self.players and draft.is_free(node) and before.army.find(id_of(node))
        ]
        army = draft.army
        for id in leftovers:
            army = edits.remove(army, id)
        return self.draft(army, draft.focus) if leftovers else draft

    # What could meet a need

    def _supplies(self, draft: ArmyDraft, need: Breach) -> Iterator[Army]:
        query = need.limit.measure
        assert isinstance(query, Query) and query.match
        label, scope = query.match, need.node.find(query.scope)
        if scope is None:
            return
        if need.node.entry.kind == "force" and need.node.entry.id == label:
            yield from self._forces(draft, need.node)
            return
        lacking = int(need.bound - need.have) if query.field == COUNT else 1
        forces = [node for node in scope.walk() if node.parent and not node.unit]
        options = self._options(draft, scope, label, lacking)
        yield from islice(options, MAX_TRIED // 2) if forces else options
        if scope.parent is None:
            yield from self._units_in_new_forces(draft, forces, label)
        yield from self._units(draft, forces, label)
        yield from self._units_with_option(draft, forces, label)

    def _forces(self, draft: ArmyDraft, kind: Node) -> Iterator[Army]:
        if len(draft.army.forces) < MAX_FORCES:
            faction = kind.entry.faction or ""
            yield edits.add_force(self.game, draft.army, faction, kind.entry.id, within=-id_of(kind.parent))

    def _options(self, draft: ArmyDraft, scope: Node, label: str | None, lacking: int) -> Iterator[Army]:
        """Our own units are changed before the player's, and with the cheapest options first."""
        ghosts = [
            node.ghost(place)
            for node in scope.walk()
            if node.unit
            for place in places_under(node)
            if _may_bear(place, label)
        ]

        def rank(ghost: Node) -> tuple[object, ...]:
            return id_of(ghost.unit) in self.players, draft.dearness(draft.costs(ghost)), -held(ghost)

        for ghost in sorted(ghosts, key=rank):
            room = room_for(ghost)
            if room >= 1:
                for more in dict.fromkeys((int(max(1, min(lacking, room))), 1)):
                    yield self.with_option(draft, ghost, more)

    def _units(self, draft: ArmyDraft, forces: list[Node], label: str | None) -> Iterator[Army]:
        ghosts = [f.ghost(place) for f in forces for place in places_under(f) if _may_bear(place, label)]
        for ghost in self.best_first(draft, ghosts):
            yield self.with_unit(draft, ghost)

    def _units_in_new_forces(self, draft: ArmyDraft, forces: list[Node], label: str) -> Iterator[Army]:
        """For a unit that the army must have, and that none of its forces has a slot with room for."""
        if len(draft.army.forces) >= MAX_FORCES or any(_has_place_for(force, label) for force in forces):
            return
        kinds = [force.ghost(Place.of(kind)) for force in forces for kind in force.entry.forces]
        kinds.sort(key=lambda kind: not any(limit.side == "min" for limit in kind.entry.limits))
        for kind in kinds:
            if not kind.hidden and draft.is_free(kind) and _has_place_for(kind, label):
                for army in self._forces(draft, kind):
                    larger = self.draft(army)
                    yield from islice(
                        self._units(larger, [larger.tree.forces[army.forces[-1].key]], label), 1
                    )

    def _units_with_option(self, draft: ArmyDraft, forces: list[Node], label: str) -> Iterator[Army]:
        def offers_it(unit: Entry) -> bool:
            return any(label in place.labels for place in unit.places.values())

        ghosts = [f.ghost(place) for f in forces for place in places_under(f) if offers_it(place.entry)]
        for ghost in self.best_first(draft, ghosts):
            added = self.draft(self.with_unit(draft, ghost))
            yield from islice(self._options(added, added.tree.units[-1], label, lacking=1), 1)

    def best_first(self, draft: ArmyDraft, ghosts: Iterable[Node]) -> Iterator[Node]:
        """Those of these units that there is room for: the least used first, from the least used slots."""
        if len(draft.army.units) >= MAX_UNITS:
            return iter(())
        used = Counter(unit.entry for unit in draft.tree.units)
        in_slot = Counter(unit.entry.slot for unit in draft.tree.units)
        shuffled = list(ghosts)
        self.dice.shuffle(shuffled)
        shuffled.sort(key=lambda ghost: (used[ghost.entry], in_slot[ghost.entry.slot]))
        fitting = (ghost for ghost in shuffled if _belongs(ghost) and room_for(ghost) >= 1)
        if not self.thrifty:
            return self._affordable(draft, fitting)
        slotless = (ghost for ghost in shuffled if not _belongs(ghost) and room_for(ghost) >= 1)
        compared = islice(fitting, MAX_COMPARED)
        return chain(
            sorted(compared, key=lambda g: draft.dearness(self.recipe(draft, g).costs)), fitting, slotless
        )

    def _affordable(self, draft: ArmyDraft, ghosts: Iterable[Node]) -> Iterator[Node]:
        """Those that would take much of the budget come last."""
        huge = []
        for ghost in ghosts:
            # Its own price is asked first, which is far quicker than outfitting it.
            if self.tired or not draft.affords(draft.costs(ghost)):
                continue
            costs = self.recipe(draft, ghost).costs
            if draft.affords(costs) and draft.share(costs) > HUGE:
                huge.append(ghost)
            elif draft.affords(costs):
                yield ghost
        yield from huge

    # Additions

    def with_option(self, draft: ArmyDraft, ghost: Node, more: int) -> Army:
        """The army with more of the option that a ghost stands for."""
        return edits.choose(self.game, draft.army, id_of(ghost.parent), ghost.entry.id, held(ghost) + more)

    def with_unit(self, draft: ArmyDraft, ghost: Node, after: int | None = None) -> Army:
        """The army with the unit that a ghost stands for: after the one with that id, or at the end."""
        unit = edits.copy(self.recipe(draft, ghost).unit)
        return edits.add(draft.army, replace(unit, force=-id_of(ghost.parent)), after=after)

    def has_recipe(self, ghost: Node) -> bool:
        """Whether a unit's recipe is already worked out."""
        return bool(ghost.parent and (ghost.entry, ghost.parent.entry, self.thrifty) in self._recipes)

    def recipe(self, draft: ArmyDraft, ghost: Node) -> Recipe:
        """It is worked out once, beside only what sets the army up, which is quicker than in the army."""
        assert ghost.parent
        key = (ghost.entry, ghost.parent.entry, self.thrifty)
        if key not in self._recipes:
            free = tuple(
                unit.selection for unit in draft.tree.units if unit.selection and draft.is_free(unit)
            )
            setting = replace(draft.army, units=free)
            unit = edits.new_unit(self.game, setting, ghost.entry.id, -id_of(ghost.parent))
            alone = self.mend(self.draft(edits.add(setting, unit), focus=unit.id))
            if not self.thrifty:
                alone = self._enlarged(self._enlarged(alone))
                alone = self.armed(alone, alone.tree.units[-1])
            self.effort += 3 * len(alone.tree.nodes)  # for its defaults
            self._recipes[key] = Recipe(alone.army.units[-1], alone.costs(alone.tree.units[-1]))
        return self._recipes[key]

    def _enlarged(self, alone: ArmyDraft) -> ArmyDraft:
        """A small squad with twice as many of what it has most of, or as near as it may."""
        unit = alone.tree.units[-1]
        share = alone.share(alone.costs(unit))
        most = max(unit.children, key=held, default=None)
        if most is None or held(most) < 2 or not 0 < share < SMALL:
            return alone
        more = int(min(held(most), room_for(unit.ghost(most.place))))
        larger = self.extend(alone, self.with_option(alone, most, more)) if more > 0 else None
        return larger if larger and larger.unspent < alone.unspent else alone

    def armed(self, draft: ArmyDraft, unit: Node) -> ArmyDraft:
        """With a weapon for a unit that has to buy all that it carries."""
        weapons = [] if draft.is_free(unit) else weapons_for(unit)
        self.dice.shuffle(weapons)
        # A large group holds the main weapons, and a small one sidearms or grenades.
        in_group = Counter(weapon.place.groups for weapon in weapons)
        weapons.sort(key=lambda weapon: (is_extravagant(draft, weapon), -in_group[weapon.place.groups]))
        armed = (
            self.extend(draft, self.with_option(draft, weapon, more=1)) for weapon in weapons[:MAX_TRIED]
        )
        return next(filter(None, armed), draft)


def _needs(draft: ArmyDraft) -> Iterator[DraftFault]:
    """The minimums that it falls short of, and that more of something would meet."""
    for fault, breach in draft.breaches.items():
        if fault.side == "min" and isinstance(breach.limit.measure, Query) and breach.limit.measure.match:
            yield fault


def _messages(draft: ArmyDraft) -> Iterator[DraftFault]:
    """The faults that the data puts only in words."""
    for fault, breach in draft.breaches.items():
        if not isinstance(breach.limit.measure, Query):
            yield fault


def _lone_offenders(draft: ArmyDraft) -> Iterator[Node]:
    """The inner forces whose only unit has a message about the army as a whole."""
    for fault in _messages(draft):
        node, limit, *_ = draft.breaches[fault]
        force = node.parent
        is_alone = force and node is node.unit and len(force.children) == 1
        if force and is_alone and id_of(force.parent) and node.extent(limit.measure) == Extent.ROSTER:
            yield force


def _may_bear(place: Place, label: str | None) -> bool:
    """Whether it has a label, or has a rule that can give it one. With no label, anything will do."""
    if label is None:
        return True
    return label in place.labels or any(e.field == Field("tag", label) for e in place.entry.effects)


def _has_place_for(force: Node, label: str) -> bool:
    ghosts = (force.ghost(place) for place in places_under(force) if _may_bear(place, label))
    return any(_belongs(ghost) and room_for(ghost) >= 1 for ghost in ghosts)


def _belongs(unit: Node) -> bool:
    """Whether its force has a slot for it, or is the kind of force that needs none."""
    assert unit.parent
    force = unit.parent.entry
    if unit.slot:
        return True
    return not force.forces and not (force.slots and unit.entry.slot)

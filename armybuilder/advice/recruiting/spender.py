"""Spends what a legal army has left: on varied units, then on options, then by trading up."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from armybuilder.rules import Entry, edits
from armybuilder.rules.engine.node import Node
from armybuilder.rules.model.army import MAX_FORCES, MAX_UNITS
from armybuilder.rules.model.entry import Place

from .draft import ArmyDraft, id_of, places_under, room_for
from .mender import MAX_TRIED, Mender

FULL = 0.005  # of the limit: with no more left, it stops
FOR_OPTIONS = 0.08  # of the limit, held back from new units at first
ROUNDING = 1e-9
MOST_ALIKE = 2  # units of one kind, until no other unit or force fits


class Spender:
    def __init__(self, mender: Mender) -> None:
        self.mender = mender
        self._refused: set[tuple[int, Entry]] = set()  # under which selection, and what

    def spend(self, draft: ArmyDraft) -> ArmyDraft:
        """The army as near to its limit as it can be brought, and no less legal."""
        draft = self._arm(draft, draft.tree.units)
        draft = self._add_units(draft, reserve=FOR_OPTIONS, most=MOST_ALIKE)
        self._refused.clear()  # a force that had no new unit to take may take a repeat
        draft = self._add_options(draft, players=False, rounds=1)
        draft = self._add_units(draft, reserve=FULL, most=MAX_UNITS)
        draft = self._trade_up(draft)
        draft = self._add_options(draft, players=False, rounds=20)
        return self._add_options(draft, players=True, rounds=20) if draft.unspent > 4 * FULL else draft

    def _arm(self, draft: ArmyDraft, units: list[Node]) -> ArmyDraft:
        """The player's units and a force's first were made from no recipe, and so may have no weapon."""
        for id in map(id_of, units):
            if draft.army.find(id):
                draft = self.mender.armed(draft, draft.node(id))
        return draft

    def _add_units(self, draft: ArmyDraft, reserve: float, most: int) -> ArmyDraft:
        """Up to `most` of a kind: in the forces that it has while they have room, and then in new ones."""
        while draft.unspent > reserve and not self.mender.tired:
            forces = list(draft.tree.forces.values())
            larger = self._with_a_unit(draft, forces, most) or self._with_a_force(draft, most)
            if larger is None:
                break
            draft = larger
        return draft

    def _with_a_unit(self, draft: ArmyDraft, forces: list[Node], most: int) -> ArmyDraft | None:
        used = Counter(unit.entry for unit in draft.tree.units)
        ghosts = [
            force.ghost(place)
            for force in forces
            for place in places_under(force)
            if used[place.entry] < most and (id_of(force), place.entry) not in self._refused
        ]
        offers = (ghost for ghost in self.mender.best_first(draft, ghosts) if self._price(draft, ghost) > 0)
        for ghost in islice(offers, 2 * MAX_TRIED):
            larger = self.mender.extend(draft, self.mender.with_unit(draft, ghost))
            if larger and larger.unspent < draft.unspent:
                return larger
            self._refused.add((id_of(ghost.parent), ghost.entry))
        return None

    def _price(self, draft: ArmyDraft, unit: Node) -> float:
        return draft.share(self.mender.recipe(draft, unit).costs)

    def _with_a_force(self, draft: ArmyDraft, most: int) -> ArmyDraft | None:
        """With one more force inside one that it has, and a unit in that."""
        for kind in islice(self._kinds(draft), MAX_TRIED):
            within = -id_of(kind.parent)
            army = edits.add_force(draft.game, draft.army, kind.entry.faction or "", kind.entry.id, within)
            larger = self.mender.extend(draft, army)
            key = army.forces[-1].key
            larger = larger and self._arm(larger, [u for u in larger.tree.forces[key].children if u.unit])
            if larger and larger.unspent >= draft.unspent:
                larger = self._with_a_unit(larger, [larger.tree.forces[key]], most)
            if larger:
                return larger
            self._refused = {refusal for refusal in self._refused if refusal[0] != -key}
            self._refused.add((-within, kind.entry))
        return None

    def _kinds(self, draft: ArmyDraft) -> Iterator[Node]:
        """Those that an army must have come first, then the least used. Any with a price is left out."""
        if len(draft.army.forces) >= MAX_FORCES:
            return
        used = Counter(force.entry for force in draft.tree.forces.values())
        kinds = [f.ghost(Place.of(kind)) for f in draft.tree.forces.values() for kind in f.entry.forces]

        def rank(kind: Node) -> tuple[bool, int]:
            is_staple = used[kind.entry] > 0 and any(limit.side == "min" for limit in kind.entry.limits)
            return not is_staple, used[kind.entry]

        for kind in sorted(kinds, key=rank):
            if self.mender.tired:
                return
            if (
                (id_of(kind.parent), kind.entry) not in self._refused
                and not kind.hidden
                and draft.is_free(kind)
            ):
                yield kind

    def _add_options(self, draft: ArmyDraft, players: bool, rounds: int) -> ArmyDraft:
        """One to each unit in turn."""
        waiting = [
            id_of(unit)
            for unit in draft.tree.units
            if (id_of(unit) in self.mender.players) == players and not draft.is_free(unit)
        ]
        self.mender.dice.shuffle(waiting)
        for _ in range(rounds):
            for id in list(waiting):
                if draft.unspent <= FULL or self.mender.tired:
                    return draft
                larger = self._with_an_option(draft, draft.node(id))
                if larger is None:
                    waiting.remove(id)
                draft = larger or draft
        return draft

    def _with_an_option(self, draft: ArmyDraft, unit: Node) -> ArmyDraft | None:
        # What is bought for one of many like models would make that model the odd one out.
        kinds = Counter(node.entry for node in unit.walk())
        ghosts = [
            node.ghost(place)
            for node in unit.walk()
            if kinds[node.entry] == 1
            for place in places_under(node)
            if (id_of(node), place.entry) not in self._refused
        ]
        self.mender.dice.shuffle(ghosts)
        offers = (
            ghost
            for ghost in ghosts
            if draft.share(draft.costs(ghost)) > 0
            and draft.affords(draft.costs(ghost))
            and room_for(ghost) >= 1
        )
        for ghost in islice(offers, 2):
            larger = self.mender.extend(draft, self.mender.with_option(draft, ghost, more=1))
            if larger and larger.unspent < draft.unspent:
                return larger
            self._refused.add((id_of(ghost.parent), ghost.entry))
        return None

    def _trade_up(self, draft: ArmyDraft) -> ArmyDraft:
        """When no more units fit, one of our own can give way to a dearer one."""
        while draft.unspent > FULL and not self.mender.tired:
            trades = (self._traded(draft, *trade) for trade in self._trades(draft)[:MAX_TRIED])
            dearer = next(filter(None, trades), None)
            if dearer is None:
                break
            draft = dearer
        return draft

    def _trades(self, draft: ArmyDraft) -> list[tuple[Node, Node]]:
        """Each a unit and the ghost of another for its slot. Those that would spend the most come first."""
        used = Counter(unit.entry for unit in draft.tree.units)
        gains: dict[tuple[Node, Node], float] = {}
        for unit in draft.tree.units:
            if id_of(unit) in self.mender.players or draft.is_free(unit) or not unit.parent:
                continue
            for place in places_under(unit.parent):
                ghost = unit.parent.ghost(place)
                alike = (
                    place.entry.slot == unit.entry.slot and (id_of(unit), place.entry) not in self._refused
                )
                if alike and self.mender.has_recipe(ghost):
                    gain = self._price(draft, ghost) - draft.share(draft.costs(unit))
                    fits = not used[place.entry] or room_for(ghost) >= 1
                    if fits and 0 < gain <= draft.unspent + ROUNDING:
                        gains[unit, ghost] = gain
        return sorted(gains, key=lambda trade: (used[trade[1].entry], -gains[trade]))

    def _traded(self, draft: ArmyDraft, unit: Node, ghost: Node) -> ArmyDraft | None:
        self._refused.add((id_of(unit), ghost.entry))
        both = self.mender.with_unit(draft, ghost, after=id_of(unit))
        dearer = self.mender.extend(draft, edits.remove(both, id_of(unit)))
        return dearer if dearer and dearer.unspent < draft.unspent else None

"""One side of an attack or a duel: as the player has set it up, and as the dice then see it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from armybuilder.combat import Fighter, Matchmaker, Pick
from armybuilder.combat.model.fighter import freeze
from armybuilder.combat.reading.abilities import AbilityReading
from armybuilder.rules import Army, Game, Selection, Unit, Value, edits, evaluate, evaluate_unit


@dataclass(frozen=True)
class Combatant:
    """A corner, worked out. That can be slow, so it is done off the window's thread."""

    pick: Pick | Fighter  # unhurt
    settings: Mapping[str, Value]  # those of a list, under which it was worked out
    matchmaker: Matchmaker
    fighter: Fighter
    unit: Unit | None = None  # a typical target has none
    readings: Sequence[tuple[Unit, Sequence[AbilityReading]]] = ()  # of the unit, and of each leader


def work_out(matchmaker: Matchmaker, pick: Pick | Fighter, settings: Mapping[str, Value]) -> Combatant:
    """Raises InputError, naming what cannot fight."""
    if isinstance(pick, Fighter):
        return Combatant(pick, settings, matchmaker, fighter=pick)
    assert isinstance(pick.unit, Selection) and pick.army
    fighter = matchmaker.fighter(pick, settings)
    chosen, army = pick.unit, replace(pick.army, settings=settings)
    units = tuple(chosen if each.id == chosen.id else each for each in army.units)
    unit = evaluate(matchmaker.game, replace(army, units=units)).unit(chosen.id)
    unit = unit or evaluate_unit(matchmaker.game, chosen, army).units[0]
    readings = [(each, matchmaker.readings(each)) for each in (unit, *unit.leaders)]
    return Combatant(pick, settings, matchmaker, fighter, unit, readings)


class Corner:
    """One side. While its unit is in an open list, it follows the edits made there."""

    def __init__(self, unit: Selection | Fighter, army: Army) -> None:
        """A Fighter is a typical target, which belongs to no list."""
        self.conditions: dict[str, Value] = {}
        self.own_settings: dict[str, Value] = {}  # in a duel, they stand in place of those for both sides
        self.allies: list[Corner] = []  # they strike after it, in one attack
        self.known: Combatant | None = None  # as it was last worked out
        self.take(unit, army)

    def take(self, unit: Selection | Fighter, army: Army) -> None:
        """Its conditions stay. What was said of the old unit's own stats, weapons and wounds does not."""
        self.unit, self.army, self.known = unit, army, None
        self.linked = True  # no longer, once its options are changed here
        self.what_if: dict[str, Value] = {}
        self.left: int | None = None
        self.spent: dict[str, int] = {}
        self.unused: set[str] = set()  # the names of the weapons that are ticked off

    def choose(self, game: Game, parent: int, option: str, count: int) -> None:
        """Try an option on, and leave the list as it is."""
        assert isinstance(self.unit, Selection)
        alone = replace(self.army, units=(self.unit,))
        chosen = edits.choose(game, alone, parent, option, count).units[0]
        self.unit, self.linked = chosen, False

    @property
    def whole(self) -> Pick | Fighter:
        """With nothing lost or spent. It is a copy, which another thread may use."""
        if isinstance(self.unit, Fighter):
            return self.unit.with_values(self.conditions) if self.conditions else self.unit
        return Pick(self.unit, self.army, dict(self.what_if), dict(self.conditions))

    @property
    def pick(self) -> Pick | Fighter:
        whole = self.whole
        if isinstance(whole, Fighter):
            return self._hurt(whole)
        return replace(whole, left=self.left, spent=dict(self.spent))

    @property
    def fighter(self) -> Fighter:
        """Once it is `known`."""
        assert self.known
        return self._hurt(self.known.fighter)

    @property
    def armed(self) -> Fighter:
        """Without the weapons that are ticked off."""
        fighter = self.fighter
        kept = [at for at, weapon in enumerate(fighter.weapons) if weapon.name not in self.unused]
        return fighter.armed_with(kept)

    def _hurt(self, fighter: Fighter) -> Fighter:
        return replace(fighter, left=self.left, spent=freeze(self.spent))

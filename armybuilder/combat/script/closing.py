"""The dice of a game that describes in YAML how its sides move, too."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from armybuilder.combat.attack.arming import Salvo
from armybuilder.combat.model.closing import Closing, Pace, Strides
from armybuilder.combat.model.dice import Working
from armybuilder.combat.model.fighter import Fighter, Weapon
from armybuilder.combat.model.steps import Step, TurnOrder
from armybuilder.rules import InputError
from armybuilder.rules.model.duel import Expression

from .dice import Scripted
from .expressions import value_of
from .scope import Scope


class ClosingScript(Closing, Scripted):
    """Sides that take turns each move in their own. Otherwise both move as the round begins."""

    @property
    def suffix(self) -> str:
        assert self.script.movement
        return self.script.movement.suffix

    @property
    def _takes_turns(self) -> bool:
        return not self.script.initiative and self.script.order != "together"

    def movers(self, number: int, order: TurnOrder) -> TurnOrder:
        if not self._takes_turns:
            return super().movers(number, order)
        return (order[1], order[0]) if self.script.order == "alternating" and number % 2 == 0 else order

    def pace(self, side: int, number: int) -> Pace:
        """A reach that belongs to weapons is that of the shortest."""
        movement = self.script.movement
        assert movement

        def measure(formula: Expression, weapon: Weapon | None = None) -> float:
            scope = replace(Scope(self, side, {}), weapon=(side, weapon) if weapon else None)
            value = value_of(formula, scope.values(formula))
            if isinstance(value, str):
                raise InputError(f"The duel's movement “{formula.text}” must be a number, not “{value}”.")
            return max(0.0, float(value))

        if any(name.id in self.script.of_weapon for name in movement.reach.names):
            reaches = [measure(movement.reach, weapon) for weapon in self.fighters[side].weapons]
        else:
            reaches = [measure(movement.reach)]
        return Pace(measure(movement.speed), min(reaches, default=self.distance), measure(movement.charge))

    def _distance_for(self, sides: Sequence[int], strides: Strides) -> float:
        return strides.after[sides[0]] if self._takes_turns else strides.distance

    def round(self, number: int, order: TurnOrder) -> Sequence[Step]:
        steps = super().round(number, order)
        if not self.advancing:
            return steps
        strides, moved = self.strides(number, order), []
        for at, step in enumerate(steps):
            distance = self._distance_for(step.sides, strides)
            moved.append(self.announced(self.standing(distance).round(number, order)[at], strides, distance))
        return moved

    def _once_in_reach(self, side: int) -> "ClosingScript":
        """The sides as that one first has the enemy within reach, or else as both have halted."""
        distances = [self._distance_for([side], strides) for _, strides in self.foreseen()]
        reach = self.pace(side, 1).reach
        return self.standing(next((far for far in distances if far <= reach), distances[-1]))

    def opening_salvo(self, side: int, only: Sequence[int] | None = None) -> Salvo:
        if self.advancing:
            return self._once_in_reach(side).opening_salvo(side, only)
        return super().opening_salvo(side, only)

    def arithmetic(self, me: Fighter, foe: Fighter) -> Iterator[Working]:
        if not self.advancing:
            yield from super().arithmetic(me, foe)
            return
        side = self._side_of(me)
        then = self._once_in_reach(side)
        yield from self.approach(side)
        yield from then.arithmetic(then.fighters[side], then.fighters[1 - side])

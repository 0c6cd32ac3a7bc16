"""One side's attacks in a duel, where they are dealt to models one at a time."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from armybuilder.combat.attack.arming import Salvo, arm, bodies_of
from armybuilder.combat.attack.chances import MAX_WOUNDS, wounds_left
from armybuilder.combat.attack.names import Names, Party
from armybuilder.combat.attack.plan import Body, Volley
from armybuilder.combat.attack.throwing import play
from armybuilder.combat.model.dice import Dice
from armybuilder.combat.model.state import Key, Side
from armybuilder.combat.rolls.exact import TooLarge, distinct
from armybuilder.combat.rolls.roll import Column, Roll
from armybuilder.rules.model.duel import Name

from .scope import names_read


class ModelAttacks:
    """A plan is made once for each *case*: the round, and the counters of both sides that it depends on."""

    def __init__(self, dice: Dice, side: int) -> None:
        assert dice.script
        self.dice, self.script, self.side = dice, dice.script, side
        self.bodies = bodies_of(dice.fighters[1 - side])
        self.salvo = cache(self._salvo)

    @property
    def _keys(self) -> list[Key]:
        return [key for key in self.dice.tracks if key[0] in (self.side, 1 - self.side)]

    def opening(self, only: Sequence[int] | None = None) -> Salvo:
        starts = (self.dice.tracks[key].start for key in self._keys)
        return self.salvo(1, *starts, only=None if only is None else tuple(only))

    def _salvo(self, first_round: int, *counters: int, only: Sequence[int] | None = None) -> Salvo:
        def party(side: int) -> Party:
            own = {id: n for (owner, id), n in zip(self._keys, counters, strict=True) if owner == side}
            return Party(self.dice.fighters[side], own.pop("left"), own)

        me, foe = party(self.side), party(1 - self.side)
        affordable = [
            attack
            for attack in self.script.attacks
            if all(me.counters.get(id, 0) >= cost for id, cost in attack.spend)
        ]
        return arm(
            Names(self.script, self.dice.settings, me, foe, {"first-round": first_round}), affordable, only
        )

    def strike(self, roll: Roll, me: Side, foe: Side, first_round: bool) -> Column:
        """Pay for its attacks, and give the damage that they do."""
        sides = {me.index: me, foe.index: foe}
        case = [int(first_round), *(self._counter(sides[owner], id) for owner, id in self._keys)]
        self._pay(me, case)

        def chances(left: int, *case: int) -> Column:
            return _transitions(self.salvo(*case).volleys, self.bodies)[left, left::-1]

        def thrown(roll: Roll, left: int, *case: int) -> Column:
            return left - play(roll, self.salvo(*case).volleys, self.bodies, np.full(roll.rows, left))

        return roll.by_case(chances, thrown, foe.left, *case)

    def _counter(self, side: Side, id: str) -> Column:
        """Unless a formula asks, a wounded model is as a whole one, which leaves far fewer cases."""
        if id != "left":
            return side[id]
        asked = Name("left", side.index != self.side) in names_read(self.script.attacks)
        return side.was if asked else side.fighter.unhurt(side.was)

    def _pay(self, me: Side, case: Sequence[Column]) -> None:
        for attack in self.script.attacks:
            if attack.spend:
                cases, which = distinct(case)
                salvos = (self.salvo(*map(int, each)) for each in np.broadcast(*cases))
                made = np.array([any(shot.attack is attack for shot in salvo.shots) for salvo in salvos])[
                    which
                ]
                for id, cost in attack.spend:
                    me[id] = me[id] - cost * made


@lru_cache(maxsize=1024)
def _transitions(volleys: tuple[Volley, ...], bodies: tuple[Body, ...]) -> Column:
    strength = sum(body.models * body.wounds for body in bodies)
    if strength > MAX_WOUNDS:
        raise TooLarge
    return wounds_left(volleys, bodies, np.eye(strength + 1))

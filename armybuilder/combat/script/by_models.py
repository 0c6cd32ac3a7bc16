"""One side's attacks in a duel, where they are dealt to models one at a time."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

import numpy as np

from armybuilder.combat.attack.arming import Plans, Salvo, arm, bodies_of
from armybuilder.combat.attack.chances import transitions
from armybuilder.combat.attack.names import AttackNames, Party
from armybuilder.combat.attack.throwing import play
from armybuilder.combat.model.dice import Dice
from armybuilder.combat.model.state import LEFT, Side
from armybuilder.combat.rolls.exact import TooLarge, distinct
from armybuilder.combat.rolls.roll import Column, Roll
from armybuilder.rules import Value

Case = tuple[int, ...]  # whether it is the first round, and then each counter but the target's wounds left


class _Phase(NamedTuple):
    name: str  # empty if the turn has no other
    settings: Mapping[str, Value]
    plans: Plans


class ModelAttacks:
    """A turn is worked out once for each *case*, as a matrix over the wounds that its target has left."""

    def __init__(self, dice: Dice, side: int) -> None:
        assert dice.script
        self.dice, self.script, self.side = dice, dice.script, side
        self.bodies = bodies_of(dice.fighters[1 - side])
        settings = {**dice.settings, **dict(dice.fighters[side].attacking + dice.fighters[1 - side].attacked)}
        self._phases = [_Phase(name, own, {}) for name, own in self.script.phases_under(settings)]
        self._salvos: dict[Hashable, Salvo] = {}

    @cached_property
    def _counters(self) -> list[tuple[int, str]]:
        """Its own, and then its target's."""
        owners = (self.side, 1 - self.side)
        keys = [key for owner in owners for key in self.dice.tracks if key[0] == owner]
        return [key for key in keys if key != LEFT[1 - self.side]]

    def opening(self, only: Sequence[int] | None = None) -> dict[str, Salvo]:
        """The attacks of each phase, as the duel begins."""
        tracks = self.dice.tracks
        case, left = (1, *(tracks[key].start for key in self._counters)), tracks[LEFT[1 - self.side]].start
        chosen = None if only is None else tuple(only)
        return {phase.name: self._salvo(phase, case, left, chosen) for phase in self._phases}

    def _salvo(self, phase: _Phase, case: Case, left: int, only: tuple[int, ...] | None = None) -> Salvo:
        key = phase.name, case, left, only
        if key not in self._salvos:
            first_round, *numbers = case
            counters = dict(zip(self._counters, numbers, strict=True)) | {LEFT[1 - self.side]: left}

            def party(side: int) -> Party:
                own = {id: n for (owner, id), n in counters.items() if owner == side}
                return Party(self.dice.fighters[side], own.pop("left"), own)

            me, foe = party(self.side), party(1 - self.side)
            affordable = [
                attack
                for attack in self.script.attacks
                if all(me.counters.get(id, 0) >= cost for id, cost in attack.spend)
            ]
            names = AttackNames(self.script, phase.settings, me, foe, {"first-round": first_round})
            self._salvos[key] = arm(names, affordable, only, phase.plans)
        return self._salvos[key]

    def strike(self, roll: Roll, me: Side, foe: Side, first_round: bool) -> Column:
        """Pay for its attacks, and give the damage that they do."""
        sides = {me.index: me, foe.index: foe}
        case = [int(first_round)]
        for owner, id in self._counters:
            case.append(self._stands_for[owner][me.was] if id == "left" else sides[owner][id])
        self._pay(me, self._stands_for[foe.index][foe.left], case)
        return roll.by_case(self._chances, self._thrown, foe.left, *case)

    @cached_property
    def _stands_for(self) -> list[Column]:
        """For each side, and each number of wounds left, the number that its plans are made for.

        Unless something asks, a wounded model is as a whole one, which leaves far fewer plans to make.
        """
        tables, asked = [], any("left" in attack.reads for attack in self.script.attacks)
        for side, fighter in enumerate(self.dice.fighters):
            left = np.arange(self.dice.tracks[LEFT[side]].most + 1)
            table = left if asked else left * 0 + fighter.unhurt(left)
            for edge in fighter.damage_edges() if side == self.side else ():
                table = np.where(left <= edge, np.minimum(table, edge), table)
            tables.append(table)
        return tables

    @cached_property
    def _matrices(self) -> dict[Case, Column | None]:
        """None stands for a case that is too large to work out."""
        reads = dict(self.script.labels)
        sides = tuple(self.dice.fighters[side].seen_by(reads) for side in (self.side, 1 - self.side))
        return _shared((self.script, tuple(self.dice.settings.items()), sides))

    def _chances(self, left: int, *case: int) -> Column:
        if case not in self._matrices:
            try:
                self._matrices[case] = self._matrix(case)
            except TooLarge:
                self._matrices[case] = None
        matrix = self._matrices[case]
        if matrix is None:
            raise TooLarge
        return matrix[left, left::-1]

    def _matrix(self, case: Case) -> Column:
        """Row n has the chance of each number of wounds left after a whole turn, for a target that had n."""
        stands_for = self._stands_for[1 - self.side]
        turn = transitions((), self.bodies)
        for phase in self._phases:
            matrix = np.eye(len(turn))
            for left in np.unique(stands_for[1:]).tolist():
                rows = stands_for == left
                matrix[rows] = transitions(self._salvo(phase, case, left).volleys, self.bodies)[rows]
            turn = turn @ matrix
        return turn

    def _thrown(self, roll: Roll, left: int, *case: int) -> Column:
        """Its later phases are planned against what the earlier ones have left."""

        def attack(phase: _Phase, roll: Roll, left: int) -> Column:
            salvo = self._salvo(phase, case, int(self._stands_for[1 - self.side][left]))
            return left - play(roll, salvo.volleys if left else (), self.bodies, np.full(roll.rows, left))

        damage = attack(self._phases[0], roll, left)
        for phase in self._phases[1:]:
            damage = damage + roll.by_case(_too_large, partial(attack, phase), left - damage)
        return damage

    def _pay(self, me: Side, left: Column, case: Sequence[Column]) -> None:
        """A script that spends has only the one phase."""
        for attack in self.script.attacks:
            if attack.spend:
                cases, which = distinct([left, *case])
                numbers = (tuple(map(int, each)) for each in np.broadcast(*cases))
                salvos = (self._salvo(self._phases[0], each[1:], each[0]) for each in numbers)
                made = np.array([any(shot.attack is attack for shot in salvo.shots) for salvo in salvos])
                for id, cost in attack.spend:
                    me[id] = me[id] - cost * made[which]


def _too_large(left: int) -> Column:
    raise TooLarge


@lru_cache(maxsize=512)
def _shared(pairing: Hashable) -> dict[Case, Column | None]:
    """A battle meets each pair of units again and again, and so do the duels beside it."""
    return {}

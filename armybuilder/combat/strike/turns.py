"""One attacker's part in a round of attacks, for each of the two kinds of dice."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace

import numpy as np

from armybuilder.combat.attack.arming import Salvo, bodies_of
from armybuilder.combat.attack.chances import counts_of, wounds_left
from armybuilder.combat.attack.plan import Volley
from armybuilder.combat.attack.throwing import play
from armybuilder.combat.duel.duel import DiceSetup
from armybuilder.combat.model.closing import Closing
from armybuilder.combat.model.dice import Position, Working
from armybuilder.combat.model.fighter import Fighter
from armybuilder.combat.model.state import LEFT, SECOND
from armybuilder.combat.rolls.exact import Branching
from armybuilder.combat.rolls.roll import Column, Roll
from armybuilder.combat.script.dice import Scripted

from .odds import WeaponShare


class AttackTurn(ABC):
    """One attacker's part."""

    cut = False
    advance: Sequence[str] = ()  # a sentence, if it had to move in first
    choices: Sequence[str] = ()
    modelled: Sequence[str] = ()
    not_modelled: Sequence[str] = ()
    warnings: Sequence[str] = ()

    def __init__(
        self, setup: DiceSetup, attacker: Fighter, target: Fighter, only: Sequence[int] | None
    ) -> None:
        self.setup, self.attacker, self.target, self.only = setup, attacker, target, only
        self.dice = dice = setup.dice((attacker, target))
        if isinstance(dice, Closing) and dice.advancing:
            self.dice = there = dice.closed_in()
            self.setup = replace(setup, settings=tuple(there.settings.items()))
            self.attacker, self.target = there.fighters
            if there.distance < dice.distance:
                self.advance = [
                    f"{attacker.name} first advances to a distance of {dice.length(there.distance)}."
                ]
        track = self.dice.tracks[LEFT[SECOND]]
        self.full, self.start = track.most, track.start

    @abstractmethod
    def exactly(self, left: Column) -> Column:
        """From the chance of each number of wounds left, to the same after this turn."""

    @abstractmethod
    def thrown(self, roll: Roll, left: Column) -> Column:
        """From the wounds left in each of some fights, to the same after this turn."""

    @abstractmethod
    def parts(self) -> Iterator[tuple[WeaponShare, AttackTurn]]:
        """Each weapon, with the turn as far as that weapon."""


class PlannedTurn(AttackTurn):
    """In a script whose models have wounds."""

    dice: Scripted

    def __init__(
        self, setup: DiceSetup, attacker: Fighter, target: Fighter, only: Sequence[int] | None
    ) -> None:
        super().__init__(setup, attacker, target, only)
        self.salvo: Salvo = self.dice.opening_salvo(0, only)
        self.volleys: Sequence[Volley] = self.salvo.volleys
        self.choices, self.warnings = self.salvo.choices, self.salvo.left_out
        used = [attacker.weapons[volley.weapon] for volley in self.volleys if volley.weapon is not None]
        self.modelled = [name for weapon in used for name in weapon.modelled]
        self.not_modelled = [name for weapon in used for name in weapon.not_modelled]

    def exactly(self, left: Column) -> Column:
        self.cut = any(counts_of(volley).cut for volley in self.volleys)
        return wounds_left(self.volleys, bodies_of(self.target), left)

    def thrown(self, roll: Roll, left: Column) -> Column:
        return play(roll, self.volleys, bodies_of(self.target), left)

    def parts(self) -> Iterator[tuple[WeaponShare, AttackTurn]]:
        for count, (volley, arithmetic) in enumerate(self.salvo.arithmetic(), 1):
            so_much = copy(self)
            so_much.volleys = self.volleys[:count]
            yield WeaponShare(self.attacker.name, volley.name, volley.carried, 0, arithmetic), so_much


class SteppedTurn(AttackTurn):
    """In any other dice: the attacker's first turn of a duel, with no reply and no test of morale."""

    def __init__(
        self, setup: DiceSetup, attacker: Fighter, target: Fighter, only: Sequence[int] | None
    ) -> None:
        super().__init__(setup, attacker if only is None else attacker.armed_with(only), target, None)
        self.modelled = [name for weapon in self.attacker.weapons for name in weapon.modelled]
        self.not_modelled = [name for weapon in self.attacker.weapons for name in weapon.not_modelled]
        if any(group.leads for group in target.groups):
            self.not_modelled.append("A leader's own defences: its wounds are added to its unit's")

    def _after(self, roll: Roll, left: Column) -> Column:
        state = Position.start(self.dice).state(len(left)) | {LEFT[SECOND]: left}
        for step in self.dice.lone_attack():
            state = step.run(self.dice, state, roll)
        return np.minimum(state[LEFT[SECOND]], left)

    def exactly(self, left: Column) -> Column:
        starts = np.flatnonzero(left)
        roll = Branching(len(starts))
        ends, chances = np.broadcast_arrays(self._after(roll, starts), roll.weight * left[starts])
        return np.bincount(ends.ravel(), chances.ravel(), len(left))

    def thrown(self, roll: Roll, left: Column) -> Column:
        return self._after(roll, left)

    def parts(self) -> Iterator[tuple[WeaponShare, AttackTurn]]:
        attacker, setup = self.attacker, self.setup
        felt = [at for at, weapon in enumerate(attacker.weapons) if weapon.only(setup.reads)]
        if len(felt) < 2:
            name = attacker.weapons[felt[0]].name if felt else "Attack"
            yield WeaponShare(attacker.name, name, 1, 0, self.arithmetic()), self
            return
        for count, at in enumerate(felt, 1):
            alone = SteppedTurn(setup, attacker, self.target, [at])
            carried = int(attacker.carried(at, self.dice.left(attacker)))
            part = WeaponShare(attacker.name, attacker.weapons[at].name, carried, 0, alone.arithmetic())
            yield part, SteppedTurn(setup, attacker, self.target, felt[:count])

    def arithmetic(self) -> list[Working]:
        return list(self.dice.arithmetic(*self.dice.fighters))
